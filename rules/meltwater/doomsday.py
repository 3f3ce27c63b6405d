"""The Doomsday Phase: two radiation tokens, then a refugee."""

from meltwater.deck import discard
from meltwater.moves import Irradiate, LandRefugee
from meltwater.radiation import add_radiation
from meltwater.state import CIVILIAN, CLEAN, DEAD, DIRTY, State, Token
from meltwater.turn import end_turn
from meltwater.units import holder, place
from ruleslawyer import Hex, effect, guard, or_none, rule


@rule("DOOMSDAY.card")
def hit_by(s: State, token: Token) -> Hex:
    return s.radiation_at[s.current, token]


@guard("DOOMSDAY.card", "DOOMSDAY.order", Irradiate)
def placed_only_once(s: State, token: Token) -> bool:
    return not s.placed[token]


@guard("DOOMSDAY.order", Irradiate)
def first_token_first(s: State, token: Token) -> bool:
    return token is Token.FIRST or s.placed[Token.FIRST]


@rule("DOOMSDAY.distance")
def nearest(s: State, origin: Hex, among: list[Hex]) -> list[Hex]:
    return s.board.nearest(origin, among)


@rule("DOOMSDAY.dirty-hit", "DOOMSDAY.dead-hit")
def token_spreads(s: State, hit: Hex) -> bool:
    return s.marker[hit] is not CLEAN


@rule("DOOMSDAY.dirty-hit")
def stays_clean(s: State, hit: Hex, h: Hex) -> bool:
    """Whether a hex is still clean once the hit hex has died and dirtied its ring."""
    return s.marker[h] is CLEAN and not (s.marker[hit] is DIRTY and h in s.board.near[hit])


@rule("DOOMSDAY.spread")
def spread_sites(s: State, hit: Hex) -> list[Hex]:
    if not token_spreads(s, hit):
        return []
    clean = [h for h in s.board.hexes if stays_clean(s, hit, h)]
    return nearest(s, hit, clean) if clean else last_sites(s, hit)


@rule("DOOMSDAY.no-clean-hex")
def last_sites(s: State, hit: Hex) -> list[Hex]:
    return nearest(s, hit, [h for h in s.board.hexes if h != hit and s.marker[h] is not DEAD])


@guard("DOOMSDAY.spread", "DOOMSDAY.no-clean-hex", Irradiate)
def spreads_to_the_nearest(s: State, token: Token, to: Hex | None) -> bool:
    return to in or_none(spread_sites(s, hit_by(s, token)))


@effect("DOOMSDAY.card", Irradiate)
def irradiate(s: State, token: Token, to: Hex | None) -> None:
    strike(s, hit_by(s, token), to)
    s.placed[token] = True
    finish_card(s)


@rule("DOOMSDAY.dirty-hit", "DOOMSDAY.progress")
def strike(s: State, hit: Hex, spread: Hex | None) -> None:
    add_radiation(s, hit)
    if spread is not None:
        add_radiation(s, spread)


@guard("DOOMSDAY.card", "DOOMSDAY.order", LandRefugee)
def lands_only_once(s: State) -> bool:
    return not s.landed


@guard("DOOMSDAY.order", LandRefugee)
def refugee_last(s: State) -> bool:
    return all(s.placed[token] for token in Token)


@rule("REFUGEE.diverted")
def landing_sites(s: State, h: Hex) -> list[Hex]:
    if s.marker[h] is not DEAD:
        return [h]
    return nearest(s, h, [n for n in s.board.hexes if s.marker[n] is DIRTY])


@guard("REFUGEE.diverted", "REFUGEE.arrive", LandRefugee)
def lands_where_it_can(s: State, to: Hex | None) -> bool:
    return to in or_none(landing_sites(s, s.refugee_at[s.current]))


@effect("REFUGEE.arrive", LandRefugee)
def land_refugee(s: State, to: Hex | None) -> None:
    if to is not None:
        come_ashore(s, to)
    s.landed = True
    finish_card(s)


@rule("REFUGEE.convert", "REFUGEE.supply")
def come_ashore(s: State, h: Hex) -> None:
    colour = holder(s, h)
    if s.supply[colour, CIVILIAN] > 0:
        place(s, h, colour, CIVILIAN)


@rule("DOOMSDAY.card")
def finish_card(s: State) -> None:
    if s.landed and all(s.placed[token] for token in Token):
        s.landed = False
        for token in Token:
            s.placed[token] = False
        discard(s)
        end_turn(s)
