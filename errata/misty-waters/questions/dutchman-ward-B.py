"""The payment outlasts the Reset Phase, and lapses when the NPCs have next moved."""

from ruleslawyer import replaces


@replaces(refresh)
def but_keep_the_wards(s: State) -> None:
    paid = [ship for ship in VESSELS if s.warded[ship]]
    refresh(s)
    for ship in paid:
        s.warded[ship] = True


@replaces(begin_weather)
def and_end_the_wards(s: State) -> None:
    begin_weather(s)
    for ship in VESSELS:
        s.warded[ship] = False
