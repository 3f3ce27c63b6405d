"""Saving what is on the table as a scenario, with what the editor claims should be true."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from ruleslawyer._editing.edits import digest
from ruleslawyer._editing.scenarios import in_place_of, new_scenario
from ruleslawyer._scenarios.runner import run_scenario
from ruleslawyer._scenarios.writer import steps
from ruleslawyer._support.errors import InputError, Problem, input_error, refuse
from ruleslawyer._table.script import tidy
from ruleslawyer._workbench.bench import game, write
from ruleslawyer._workbench.table_state import Table, rules_named
from ruleslawyer._workbench.views.table import drawn

pages = Blueprint("scenarios", __name__)


@pages.post("/scenario")
def edit() -> ResponseReturnValue:
    table, form, own = Table.load(), request.form, game()
    typed, ids = form.get("another", "").strip(), form.getlist("clauses")
    added = [id for id in own.spec.clauses if typed in (id, own.name_of(id))][:1]
    added = [own.clause_named(typed)] if typed and "do" in form else added
    table.clauses = [*dict.fromkeys(id for id in (*ids, *added) if id in own.spec.clauses)]
    table.name, table.claims = form["name"], [*dict.fromkeys(form.getlist("claims"))]
    table.keep()
    if form.get("do") in ("save", "replace"):
        return _save(table, form["do"] == "replace")
    return drawn(table) if added else ("", 204)


def _save(table: Table, replaces: bool) -> str:
    own, parts = game(), [*filter(None, table.rules[0].split("+"))]
    needs = {
        "Give it a name.": table.name.strip(),
        "Tick at least one thing that should be true.": table.claims,
        "Choose at least one clause that it shows.": table.clauses,
        "A scenario is for today’s rules, or for another reading. Choose those as the first"
        " rules.": all(part.startswith("reading:") for part in parts),
    }
    needs["These rules can’t play all the steps. Undo some first."] = not table.played()[0].refusal
    refuse(Problem(need) for need, is_met in needs.items() if not is_met)
    tags = [*table.clauses, *(part.removeprefix("reading:") for part in parts)]
    slugs = {tag.partition("=")[0] for tag in tags}
    tags += (tag for tag in table.tags if replaces and tag.partition("=")[0] not in slugs)
    script = table.steps if replaces else tidy(rules_named(table.rules[0]), table.steps)
    script += steps("then", table.claims)
    edit, scenario = new_scenario(own.book.folders.features, table.name, tags, script)
    result = run_scenario(own.rules, scenario)
    if result.failure and result.outcome == "unreadable":
        raise InputError(Problem(f"{result.failure.step}: {result.failure.message}"))
    old = own.scenario_at(table.example) if replaces else None
    if replaces and not (old and digest(old.place.path) == table.was):
        cause = "That example's file has been changed by something else since you opened it."
        raise input_error(cause, "Nothing was written. Open it again, or save yours as a new one.")
    written = write(*(in_place_of(old, edit, scenario) if old else [edit]))
    clauses, table.name, table.claims, table.example = table.clauses, "", [], ""
    table.keep()
    game()
    return render_template("saved.html", saved=result, written=written, ids=clauses) + drawn(table)
