"""The five decks."""
