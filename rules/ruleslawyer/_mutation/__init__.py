"""Plants faults in the rules, to measure what the scenarios would catch."""
