"""Errata in plain sentences: read in a game's phrases, and compiled to rules."""
