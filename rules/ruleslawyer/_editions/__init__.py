"""Two editions of a rulebook's words: which rule is which, and what changed."""
