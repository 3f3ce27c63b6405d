"""What can be said of a position: in a scenario, in a witness and in an erratum."""

from functools import partial

from meltdown_2020.language.words import Crowd, Meltdown, seat, standing
from meltdown_2020.moves import ITS
from meltdown_2020.rounds import STEP_OF
from meltdown_2020.state import HEALTHY, LIVING, PLAYERS, Player, Reactor, Step
from ruleslawyer import Consequence, Every, Hex, Phrase, Role, expect

PEOPLE = "({health} )person/people"
RIDERS = f"{PEOPLE}/passenger/passengers"
#: A phrase that lists all the living in some place. In a step, "2 people" are healthy ones.
Census = partial(Phrase, only=True, among={"health": LIVING}, usually={"health": HEALTHY})


def _is_deserted(game: Meltdown, at: Hex) -> None:
    if any(Crowd.on_foot(game.position, at, player) for player in PLAYERS):
        raise ValueError(f"{at} has people in it. Put the reactor in another hex.")


def _is_open_to(game: Meltdown, player: Player, at: Hex) -> None:
    if at in game.position.site.values():
        raise ValueError(f"{at} is a reactor. Put the people in another hex.")
    if there := Crowd.on_foot(game.position, at, player):
        raise ValueError(f"Player {player} already has {there} in {at}. Give them in one step.")


def _begin_step(game: Meltdown, step: Step) -> None:
    s, earlier = game.position, [*Step][: [*Step].index(step)]
    s.hexes_gone = 0
    s.moved = {(p, v): STEP_OF[v] in earlier and h is not None for (p, v), h in s.at.items()}


def _is_under_way(game: Meltdown, step: Step) -> None:
    expect("the game", f"it is the {step} step", standing(game.position))


COUNTRY = [
    Phrase(
        ("the game has {number} player(s)", "there is/are {number} player(s)"),
        "players == number",
        help="A blank board has two, or as many as its steps name.",
    ),
    Phrase(("{hexes} is/are an airfield(s)", "{hexes} is/are airfield(s)"), "airfield[hexes]"),
    Phrase(
        "reactor {reactor} is in {at}(, with {number} counter(s))",
        "site[reactor] == at and counters[reactor] == number",
        before=_is_deserted,
        help="A reactor that no step places is too far off to harm anyone, but takes counters.",
    ),
    Phrase("reactor {reactor} has {number} counter(s)", "counters[reactor] == number"),
    Phrase("the board holds {number} counter(s)", "counters[any] == number"),
    Phrase("{at} is/holds a reactor", "is_reactor(at)"),
    Phrase(
        "the dose in/at {at} is {number} Sv",
        "dose(at) == number",
        help="From all the reactors, were sickness to strike now.",
    ),
    Phrase("the dose in/at {at} would kill a driver", "kills_a_driver(at)"),
]
PIECES = [
    Census(
        "Player {player} has {crowd} in/at {at}",
        {PEOPLE: "people[at, player, health] from in_the_box[player]"},
        otherwise=(
            "Player {player} has nobody in/at {at}",
            "Player {player} has no one in/at {at}",
        ),
        before=_is_open_to,
        after=seat,
        help="Not passengers. At an airfield, they are evacuees. A Given takes them from the box.",
    ),
    Census("{at} holds {crowd} on foot", {PEOPLE: "people[at, any, health]"}, help="Anyone's."),
    Phrase(
        ITS + " has been airlifted( out)",
        "at[player, vehicle] == None and driver[player, vehicle] == rescued",
        after=seat,
    ),
    Phrase(
        ITS + " is in/at {at}", "at[player, vehicle] == at", otherwise=ITS + " has left the board"
    ),
    Phrase("Player {player} has a vehicle in/at {at}", "has_a_vehicle_in(player, at)"),
    Phrase(ITS + " is in/at an airfield", "is_at_an_airfield(player, vehicle)"),
    Census(
        ITS + " carries {crowd}",
        {RIDERS: "aboard[player, vehicle, health] from in_the_box[player]"},
        otherwise=(ITS + " carries nobody", ITS + " carries no one", ITS + " is empty"),
    ),
    Phrase(ITS + " is full", "passengers(player, vehicle) >= seats(vehicle)"),
    Phrase(
        ITS + " driver is {fate}",
        "driver[player, vehicle] == fate",
        help="As a Given, place the vehicle first. A driver is dying only in the sickness step.",
    ),
    Phrase(
        "Player {player} has rescued {number} person/people",
        "rescues(player) == number",
        help="The player's score, with any airlifted drivers.",
    ),
    Phrase(
        "Player {player} has rescued {number} {health} person/people",
        "evacuees(player, health) == number",
    ),
]
ROUND = [
    Phrase("it is round {number}", "round == number"),
    Phrase("Player {player} is the start player", "start_player == player", after=seat),
    Phrase(
        "it is the {step} step",
        "step == step",
        after=_begin_step,
        check=_is_under_way,
        help="A Given starts it. Place the vehicles first: those of earlier steps have now moved.",
    ),
    Phrase(
        ITS + " has moved",
        "moved[player, vehicle]",
        steps_only=True,  # it is false of a vehicle that is still moving
        help="It has finished its move in this round. Say which step it is first.",
    ),
    Phrase(
        (
            "the moving vehicle has gone {number} hex(es)",
            "the vehicle has gone/moved {number} hex(es)",
        ),
        "hexes_gone == number",
        help="In its present move. Say which step it is first.",
    ),
    # These hold only within the sickness step, so a sentence has to ask what the dose is.
    Phrase(
        "{number} Sv is/are falling on {at}",
        "fallout[at] == number",
        steps_only=True,
        after=lambda game: game.arrange("the doses have been measured"),
        help="In the sickness step, once the doses have been measured and before they are taken.",
    ),
    Phrase("the dose in/at {at} will kill a driver", "kills_drivers[at]", steps_only=True),
    Phrase("the doses have been measured", "measured", steps_only=True),
    Phrase("the game has ended with {cause}", "ending == cause"),
]
ROLES = [
    Role("the origin", {"at[player, vehicle]": "where the vehicle is, before this one step"}),
    Role("the destination", "to"),
    Role("the hex", {"h": "", "to": "the one entered", "at[player, vehicle]": "the vehicle's"}),
    Role("the reactor", {"reactor": "", "face": "the one that the die names. An 8 names none"}),
    Role("the die", "face"),
    Role("the person", "health"),
    Every("reactor", Reactor),
    Every("player", Player, "it <= players"),
    Every("opponent", Player, "it <= players and it != player"),
    Every("other player", Player, "it <= players and it != player"),
]
CONSEQUENCES = [
    Consequence(
        "reactor {reactor} gains/gets/receives {number} (more )counter(s)",
        "add_an_extra_counter(reactor)",
        only_if="not over",
        help="which may end the game",
    ),
    Consequence(
        "reactor {reactor} loses/pays {number} (more )counter(s)",
        "remove_counter(reactor)",
        only_if="counters[reactor] > 0 and not over",
    ),
    Consequence(ITS + " unloads", "unload(player, vehicle)"),
    Consequence(
        ITS + " stops",
        "end_move(player, vehicle)",
        only_if="is_to_move(player, vehicle) and may_stop(player, vehicle)",
    ),
    Consequence(ITS + "('s) passengers take {number} Sv", "sicken_aboard(player, vehicle, number)"),
]
