"""Proves a game's claims by induction over its moves."""
