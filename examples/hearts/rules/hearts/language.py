"""The kit makes the other phrases, and the picture, from the position's fields."""

from ruleslawyer import Phrase

PHRASES = [Phrase("hearts are broken", "are_hearts_broken()", otherwise="hearts are not broken")]
