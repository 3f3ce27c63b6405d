"""Compares rule sets, and gathers all the evidence about a game."""
