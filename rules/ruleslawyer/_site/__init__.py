"""The published site: each game's rules with their evidence, and the manual."""
