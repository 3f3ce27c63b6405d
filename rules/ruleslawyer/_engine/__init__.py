"""Turns a game's code and files into rule sets that can be played."""
