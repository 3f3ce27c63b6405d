"""The phrases of a game: its steps, and what they say of a position."""
