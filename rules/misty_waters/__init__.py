"""Misty Waters: ships, battles, the economy and the vote."""
