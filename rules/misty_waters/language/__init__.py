"""The phrases that scenarios and records are written in."""
