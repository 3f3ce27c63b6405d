"""The Weather Phase."""
