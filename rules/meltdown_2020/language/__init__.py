"""Meltdown 2020's step language. `ruleslawyer steps meltdown-2020` lists it."""
