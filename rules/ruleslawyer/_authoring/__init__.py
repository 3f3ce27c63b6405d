"""The words that rules, invariants, steps and diagrams are written in."""
