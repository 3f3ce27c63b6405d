"""Tries to refute a verdict by playing on CPython. It uses neither prover nor move generator."""
