"""The one way in for every file that a user writes."""
