"""What can be said of a position: in a scenario, in a witness and in an erratum."""

from misty_waters.language.charting import bring_into_play
from misty_waters.language.givens import inspect_ships, on_the_map
from misty_waters.pieces import GALLEASS
from misty_waters.places import LAGOON, PORTS
from misty_waters.state import DUELS, MOST, TILES
from ruleslawyer import Phrase


def _deck(name: str, field: str, help: str = "") -> Phrase:
    return Phrase(
        f"the {name} holds/has {{cards}}",
        {"({card} )card(s)": f"{field}[card]", "{card}": f"{field}[card]"},
        only=True,
        otherwise=f"the {name} is empty",
        help=help,
    )


TABLE = [
    Phrase("the {option} rule/variant is in use", "in_use[option]"),
    Phrase("no optional rule is in use", "not in_use[any]"),
    Phrase(
        "a {hull} has room for {spaces}",
        {"{space}": "room[hull, space]"},
        after=inspect_ships,
        help="So that a scenario needn't rely on a stand-in ship board.",
    ),
    Phrase("{monster} is killed by a {face}", "killing_roll[monster] == face"),
    Phrase(
        "{monster} has a speed of {speed}",
        "monster_speed[monster] == speed",
        among={"speed": range(1, MOST)},
    ),
    Phrase(
        "it is Round {number}",
        "round == number",
        among={"number": range(1, MOST)},
        help="Counted from 1, and on past 12.",
    ),
    Phrase("it is {player}'s turn", "phase == turns and active == player"),
    Phrase("it is the {phase}", "phase == phase"),
    Phrase("{player} is the active player", "active == player"),
    Phrase("an Attack has been made this turn", "engaged"),
    Phrase("an action has been taken this turn", "acted"),
    Phrase("production is due", "harvest"),
    Phrase("an Event is due", "phase == wheel and event_due"),
]
WEATHER = [
    Phrase("the wind is {force}", "wind == force"),
    Phrase("there is Fog", "is_foggy()", otherwise="there is no Fog"),
    Phrase(
        "a wind of {force} takes {crew} crew and {cannons} Cannon(s)",
        "crew_overboard[force] == crew and cannons_overboard[force] == cannons",
        help="What goes overboard in that box of the track.",
    ),
    Phrase(
        "the forecast is tile {top}", "top_tile == top and middle_tile == 0", among={"top": TILES}
    ),
    Phrase(
        "the forecast is tile {middle} and then tile {top}",
        "top_tile == top and middle_tile == middle",
        among={"top": TILES, "middle": TILES},
        help="The tile in the middle, and the one that is face up on the stack.",
    ),
]
PLAYERS = [
    Phrase("{player} has the Priority Token", "priority == player", late=True),
    Phrase("{player} has {number} {asset}(s)", "holding(player, asset) == number"),
    Phrase("{player} has {number} (Player )ship(s)", "fleet_size(player) == number"),
    Phrase(
        "{player} has a Skull-Rock",
        "skull_rock[player]",
        otherwise="{player} has no/0/zero Skull-Rock",
    ),
    Phrase("{player} has been defeated", "was_defeated[player]"),
    Phrase("{player} has {number} token(s) in the pool", "pool[player] == number"),
    Phrase("{player} is seen to have bid {silver} Silver", "opened_bid[player] == silver"),
    Phrase("the Treasure is lost", "treasure_lost", otherwise="the Treasure is not lost"),
]
PLACES = [
    Phrase(
        "{heading} of {place} lies {other}",
        "way[place, heading] == other",
        late=True,
        help="One direction of a route, for a generated scenario.",
    ),
    Phrase("{player} owns {places}", "flag[places] == player"),
    Phrase(
        "{player}'s flag flies on {place}",
        "flag[place] == player",
        otherwise="no flag flies on {place}",
    ),
    Phrase(
        "{place} has a {building}", "stands(place, building)", otherwise="{place} has no {building}"
    ),
    Phrase("{island} has a Militia of {sailors}", "militia[island] == sailors"),
    Phrase(
        "{items} lies/lie at/on {place}",
        {"{item}": "ashore[place, item]"},
        only=True,
        help="As a Then, that is all that lies there.",
    ),
]
UNITS = [
    Phrase("{unit} is a {kind}", "is_a(unit, kind)"),
    Phrase("{ship} is a {hull}", "hull_of(ship) == hull"),
    Phrase("{unit} belongs to {player}", "owner(unit) == player"),
    Phrase("{unit} is at/in/on {place}", "present[unit] and at[unit] == place"),
    Phrase("{unit} is At Sea", "present[unit] and at_sea(unit)"),
    Phrase("{unit} is in Port", f"present[unit] and at[unit] < {PORTS.stop}"),
    Phrase(
        "{unit} is in the lagoon",
        f"present[unit] and at[unit] >= {LAGOON.start} and at[unit] < {LAGOON.stop}",
    ),
    Phrase("{unit} is in play", "present[unit]", otherwise="{unit} is gone"),
    Phrase("{unit} is adjacent/next to {other}", "adjacent(unit, other) and adjacent(other, unit)"),
    Phrase(
        "{unit} is not adjacent to {other}",
        "not adjacent(unit, other) and not adjacent(other, unit)",
    ),
    Phrase(
        "{unit} carries/has {number} {item}(s)",
        "count_of_any_class(unit, item) == number",
        help="In an erratum, a First-Class officer counts as an officer too. An NPC has nothing.",
    ),
    Phrase(
        "{unit} has {number} Damage Marker(s)",
        "damage[unit] == number",
        help="A defeated unit keeps them until the battle is settled. A Player Ship takes none.",
    ),
    Phrase(
        "{player}'s {hull} shows {number} face-down mission(s)",
        "face_down_missions(player, hull) == number",
    ),
    Phrase("{ship} may use Shoals", "crosses_shoals(ship)"),
    Phrase("{ship} may not use Shoals", "present[ship] and not crosses_shoals(ship)"),
    Phrase(
        "cards add {speed} to the speed of {unit}",
        "card_speed[unit] == speed",
        among={"speed": range(4)},
        before=on_the_map,
    ),
    Phrase("{unit} has sailed {number} space(s)( this Round)", "sailed[unit] == number"),
    Phrase("the die has picked {target} for {unit}", "aiming == unit and quarry == target"),
    Phrase("{unit} has attacked( this Round)", "attacked[unit]"),
    Phrase(
        "{ship} is delayed for {rounds} Round(s)",
        "delay[ship] == rounds",
        help="By a card's Hourglass, with this number showing.",
    ),
    Phrase("{ship} has paid off the Dutchman", "warded[ship]", help="For this Round."),
    Phrase(
        "{player} commands the Galleass",
        "galleass_owner == player",
        before=lambda game: bring_into_play(game, GALLEASS),
        help="A Given puts it in play, with its Sailors and the Treasure.",
    ),
]
# A witness first says who is fighting whom, and what the dice show.
BATTLES = [
    Phrase("play is at the {stage}", "stage == stage", late=True),
    Phrase("play is at the {side}'s {stage}", "stage == stage and acting == side", late=True),
    Phrase(
        "the {side} has {number} die/dice",
        "dice[side] == number",
        late=True,
        help="On the table, or in hand for this throw.",
    ),
    Phrase(
        "the {side} has {number} die/dice in reserve",
        "reserve[side] == number",
        late=True,
        help="For the second clash or, in the Simplified variant, the later duels.",
    ),
    Phrase("the {side} has lost {number} die/dice", "dice_lost[side] == number", late=True),
    Phrase(
        "die {die} is behind duel {duel}", "behind[die] == duel", among={"duel": DUELS}, late=True
    ),
    Phrase("the {side} has passed", "passed[side]", late=True),
    Phrase("{number} reroll(s) is/are left", "rerolls == number", late=True),
]
CARDS = [
    Phrase(
        "{player} holds/has {cards}",
        {"{card} card(s)": "hand[player, card]", "Action Card(s)": "hand[player, any]"},
    ),
    _deck("Action deck", "action_deck", "Chance decides their order, as in every deck."),
    _deck("Event deck", "event_deck"),
    _deck("Exploration deck", "exploration_deck", "With those that lie face down on the islands."),
    _deck("Sea Adventure deck", "adventure_deck"),
    _deck("Tavern deck", "tavern_deck"),
    _deck("draft pool", "drafted"),
    Phrase("the used Action Cards are {cards}", {"{card}": "used[card]"}, only=True),
    Phrase(
        "{number} resolved card(s) is/are in the box",
        "boxed == number",
        help="Of every deck but the Action deck.",
    ),
    Phrase("{player} is to be dealt {number} card(s)", "to_deal[player] == number"),
    Phrase(
        "{island} has {number} face-down card(s)",
        "unexplored[island] == number",
        help="Stock the Exploration deck too.",
    ),
    Phrase(
        "the {card} card is face up on {island}",
        "obstacle[island] == card",
        otherwise="no card is face up on {island}",
    ),
]
TAVERN_GAMES = [
    Phrase("a Tavern Card calls for Dice Poker", "poker_card"),
    Phrase(
        "{player} wins at Dice Poker",
        "poker_winner == player",
        otherwise="nobody has won at Dice Poker",
    ),
    Phrase(
        "the Falcon's route is {spaces} space(s) long",
        "falcon_route == spaces",
        among={"spaces": range(1, 100)},
    ),
    Phrase(
        "the Falcon has flown {spaces} space(s) in {parsecs} parsec(s)",
        "flown == spaces and parsecs == parsecs",
    ),
    Phrase("the pool of bets holds {silver} Silver( Coin/Coins)", "pot == silver"),
]
