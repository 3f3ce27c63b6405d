"""A module for each of an editor's jobs."""
