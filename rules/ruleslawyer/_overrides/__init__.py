"""Joins each general rule to the overrides and triggers that other clauses aim at it."""
