"""The table: starting a position, picking, playing, arranging, and undoing."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import groupby
from random import Random
from typing import Any, get_args

from flask import Blueprint, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ruleslawyer._editing.edits import digest
from ruleslawyer._engine.open_game import require_engine
from ruleslawyer._engine.ruleset import Game
from ruleslawyer._formats.model import Scenario, Step
from ruleslawyer._scenarios.suite import GENERATED, clauses_of, rivals_named
from ruleslawyer._scenarios.writer import Record, givens_for
from ruleslawyer._support.cache import adapter
from ruleslawyer._support.errors import Mismatch, RulesLawyerError, input_error
from ruleslawyer._support.game_code import stopping_endless_code
from ruleslawyer._support.text import plain
from ruleslawyer._table.phrases import steps_to_arrange
from ruleslawyer._table.pointing import Pick
from ruleslawyer._table.script import after, roll, until_a_choice
from ruleslawyer._workbench.bench import bench, game, go
from ruleslawyer._workbench.jobs import problems_of
from ruleslawyer._workbench.table_page import TablePage
from ruleslawyer._workbench.table_state import Mode, Table, rule_sets, rules_named

pages = Blueprint("table", __name__)


@pages.get("/table")
def page() -> str:
    if not game().book.has_engine:
        return render_template("table.html", shown=None)
    return render_template("table.html", shown=drawn(Table.load()))


@pages.get("/table/examples")
def examples() -> str:
    found = defaultdict[str, list[Scenario]](list)
    for each in game().suite:
        found[next(iter(clauses_of(each)), "")].append(each)
    return render_template("table_examples.html", examples=found)


@pages.post("/table/<action>")
def act(action: str) -> str:
    require_engine(game().book)
    table = Table.load()
    (_ACTIONS.get(action) or abort(404))(table)
    shown = drawn(table)
    table.keep()  # only now, in case a game's code ends the process in this position
    return shown


@pages.post("/table")
def begin() -> ResponseReturnValue:
    """From an example, or from a witness whose steps another page sends."""
    form = request.form
    if "example" in form:
        table = _from_example(form["example"])
    else:
        table = _from_steps(adapter(list[Step]).validate_json(form["steps"]), form.getlist("rules"))
    table.keep()
    return go(url_for(".page"))


def drawn(table: Table) -> str:
    """Whatever a game's code does, the controls that lead away from that position are shown."""
    values = {"table": table, "rule_sets": rule_sets(), "setups": [], "problems": ()}
    try:
        with stopping_endless_code():
            values["setups"] = [*rules_named(table.rules[0]).setups]
            page = TablePage(table) if table.at else None
            if page and not page.game.begun:
                raise page.lead.refusal or input_error("There is no position yet.")
            return render_template("table_whole.html", page=page, **values)
    except (Exception, SystemExit) as error:
        return render_template(
            "table_whole.html", page=None, **values | {"problems": problems_of(error)}
        )


def _from_steps(steps: Sequence[Step], rules: Sequence[str]) -> Table:
    """It stands after the Givens, so that Redo plays the rest."""
    turns: list[list[Step]] = []
    played = [replace(step, line=0) for step in steps if step.keyword != "then"]
    for run in ([*own] for _, own in groupby(played, lambda step: step.keyword)):
        turns += [run] if run[0].keyword == "given" else [[step] for step in run]
    quoted = [step.text.split('"')[1] for step in steps if step.text.startswith('"')]
    tried = quoted[0] if quoted and len(turns) == 1 else ""
    return Table(turns, min(len(turns), 1), [*rules[:2]] or [""], tried=tried)


def _from_example(address: str) -> Table:
    example = game().scenario_at(address) or abort(404)
    readings = rivals_named(example, game().rules).items()
    table = _from_steps(example.steps, ["+".join(f"reading:{s}={to}" for s, to in readings)])
    table.name, table.clauses, table.example = example.name, clauses_of(example), address
    table.was = digest(example.place.path)
    table.tags = [tag for tag in example.tags if tag not in (*table.clauses, GENERATED)]
    if "update" in request.form:
        _open_to_update(table, example.steps)
    return table


def _open_to_update(table: Table, steps: Sequence[Step]) -> None:
    """It is played as far as it still can be. Its Thens along the way stay, if they still hold."""
    last = max(n for n, step in enumerate(steps) if step.keyword != "then")
    now: Game[Any] = Game(rules_named(table.rules[0]))
    table.turns, table.mode, table.tried = [], "scenario", ""
    table.claims = [step.text for step in steps[last + 1 :]]
    for step in steps[: last + 1]:
        try:
            now = after(now, [step])
        except (RulesLawyerError, AssertionError):
            bench().notices.append(f"“{step.text}” no longer holds, so it is left out.")
            if step.keyword != "then":
                bench().notices[-1] += " So is all that came after it."
                table.tried, table.claims = step.text * (step.keyword == "when"), []
                break
        else:
            is_new = step.keyword == "when" or not table.turns
            table.turns += [[]] * is_new
            table.turns[-1].append(replace(step, line=0))
    table.at = len(table.turns)


def _start(table: Table) -> None:
    form = request.form
    if "example" in form:
        fresh = _from_example(form["example"])
    else:
        size = f"{form.get('columns')} by {form.get('rows')} board"
        blank = [Step("given", f"a blank {size if 'rows' in form else 'position'}")]
        steps = Record(form["setup"], ()).steps if "setup" in form else blank
        fresh = Table([steps], 1, table.rules, mode="play" if "setup" in form else "arrange")
        if refusal := fresh.played()[0].refusal:
            raise refusal
    vars(table).update(vars(fresh))


def _afresh(table: Table) -> None:
    now = TablePage(table).game
    if not (givens := givens_for(now.rules, now.position)):
        raise input_error("The game's phrases can't describe this position.")
    table.turns, table.at, table.example = [givens], 1, ""


def _pick(table: Table) -> None:
    label, _, piece = request.form["pick"].replace("\r", "").partition("\n")
    pick, table.tried = Pick(label, piece), ""
    if not label or pick in table.picks:
        table.picks = [each for each in table.picks if label and each != pick]
        return
    table.picks = [*table.picks, pick]
    if table.picks[1:] and (table.mode == "arrange" or not TablePage(table).go_together()):
        table.picks = [pick]


def _play(table: Table, move: str = "") -> None:
    """It is made if either rule set allows it. Otherwise the page says why not."""
    page, move = TablePage(table), move or request.form["line"]
    if page.allowing(move):
        table.add([Step("when", move)])
        table.picks = []
    else:
        table.tried = move


def _roll(table: Table) -> None:
    if move := roll(TablePage(table).game, Random()):
        table.add([Step("when", str(move))])


def _play_on(table: Table) -> None:
    table.add([*until_a_choice(TablePage(table).game, Random())])
    table.picks = []


def _arrange(table: Table, line: str = "") -> None:
    now = TablePage(table).game
    steps = steps_to_arrange(now, line or request.form["line"])
    after(now, steps)
    table.add(steps)


def _claim(table: Table, line: str) -> None:
    with suppress(Mismatch, AssertionError):  # it has to be readable, but needn't be so
        after(TablePage(table).game, [Step("then", line)])
    table.claims = [*dict.fromkeys([*table.claims, line])]


def _say(table: Table) -> None:
    """A phrase with its gaps filled, which is a move, a Given or a claim as the mode has it."""
    form = TablePage(table).forms.get(table.phrase) or abort(404)
    words = {name: word for name in form.gaps if (word := plain(request.form.get(name, "")))}
    for name in (name for name in form.needed if name not in words):
        raise input_error(f"The gap for the {name} is empty.", "Fill it in.")
    {"play": _play, "arrange": _arrange, "scenario": _claim}[table.mode](table, form.filled(words))


def _step(by: int) -> Callable[[Table], None]:
    def step(table: Table) -> None:
        table.at = max(min(table.at + by, len(table.turns)), min(len(table.turns), 1))
        table.tried = ""

    return step


def _choose(table: Table) -> None:
    form = request.form
    if "rules" in form:
        table.rules = [key for key in form.getlist("rules")[:2] if key != "none"]
    if (mode := form.get("mode")) in get_args(Mode):
        table.mode, table.phrase = mode, ""  # type: ignore[assignment]
        table.picks = table.picks[-1:] if mode == "arrange" else table.picks
    if form.get("viewer", table.viewer) != table.viewer:
        table.viewer, table.picks, table.tried = form["viewer"], [], ""
    table.phrase = form.get("phrase", table.phrase)


_ACTIONS: dict[str, Callable[[Table], None]] = {
    "start": _start,
    "afresh": _afresh,
    "pick": _pick,
    "play": _play,
    "roll": _roll,
    "play-on": _play_on,
    "arrange": _arrange,
    "say": _say,
    "undo": _step(-1),
    "redo": _step(1),
    "choose": _choose,
}
