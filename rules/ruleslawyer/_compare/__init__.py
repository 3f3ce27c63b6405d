"""Compares two rule sets."""
