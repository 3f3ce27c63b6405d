"""Both tokens go down before either spreads, so one on a clean hex is settled first."""

from meltwater.doomsday import first_token_first, hit_by
from meltwater.state import CLEAN, State, Token
from ruleslawyer import replaces


@replaces(first_token_first)
def clean_hex_first(s: State, token: Token) -> bool:
    if any(s.placed[each] for each in Token):
        return True
    first, second = s.marker[hit_by(s, Token.FIRST)], s.marker[hit_by(s, Token.SECOND)]
    return token is (Token.SECOND if first is not CLEAN and second is CLEAN else Token.FIRST)
