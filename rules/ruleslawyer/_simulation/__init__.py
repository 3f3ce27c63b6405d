"""Plays many games, to see how often something happens and whom it favours."""
