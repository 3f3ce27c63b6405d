"""The one front end: turns a rule set into the checked form, and refuses what it doesn't know."""
