"""Exact probabilities, from the engine's own chance moves."""
