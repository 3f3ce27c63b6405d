"""Imports a game's code, and reads its rules as syntax trees."""
