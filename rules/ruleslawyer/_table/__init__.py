"""A table to try things on by pointing, for any game, from its own picture and phrases."""
