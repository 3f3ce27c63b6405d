"""Checks engines in other languages against ours."""
