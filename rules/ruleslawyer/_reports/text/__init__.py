"""Results as text, with a module for each command."""
