"""The Melt, as far as a fragment of its rulebook describes it."""
