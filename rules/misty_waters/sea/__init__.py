"""The map, and how players' ships get about it."""
