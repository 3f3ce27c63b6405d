"""The Galleass has escaped once it reaches an exit."""

from ruleslawyer import replaces


@replaces(is_leaving)
def on_reaching_an_exit(s: State) -> bool:
    return is_leaving(s) or (s.helm == GALLEASS and s.bow in (NORTH_EXIT, SOUTH_EXIT))
