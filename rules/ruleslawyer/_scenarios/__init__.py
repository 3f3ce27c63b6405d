"""Runs scenarios, and writes positions back out as scenarios."""
