"""Every tile that leaves the marker on a dangerous box brings its losses."""

from misty_waters.state import State
from misty_waters.weather.overboard import threaten_the_ships
from ruleslawyer import replaces


@replaces(threaten_the_ships)
def moved_or_not(s: State, has_changed: bool) -> None:
    threaten_the_ships(s, True)
