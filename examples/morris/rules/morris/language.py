"""The kit makes the other phrases, and the picture, from the position's fields."""

from ruleslawyer import Phrase

PHRASES = [Phrase("the mover is owed {number} man/men", "owed == number")]
