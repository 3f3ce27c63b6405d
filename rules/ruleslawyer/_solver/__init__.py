"""Translates rules to logic, and puts questions about them to z3."""
