"""Seeded random play."""
