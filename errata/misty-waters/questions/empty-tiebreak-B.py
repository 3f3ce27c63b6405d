"""Without a token, nobody wins."""

from misty_waters.contests import contenders
from misty_waters.ending.votes import crown
from misty_waters.state import State
from ruleslawyer import replaces


@replaces(crown)
def only_with_tokens(s: State) -> None:
    if contenders(s) == 1:
        crown(s)
