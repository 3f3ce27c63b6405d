"""The open questions, each with its readings side by side."""

from flask import Blueprint, abort, render_template

from ruleslawyer._checks.baseline import Baseline, suite_of
from ruleslawyer._checks.questions import QuestionResult, weigh_all
from ruleslawyer._workbench.bench import game, start
from ruleslawyer._workbench.jobs import Task
from ruleslawyer._workbench.open_game import OpenGame
from ruleslawyer._workbench.verdicts import LANE

pages = Blueprint("questions", __name__)


@pages.get("/questions")
def index() -> str:
    game()
    return render_template("question_list.html")


@pages.get("/questions/<slug>")
def question(slug: str) -> str:
    own = game().book.questions.get(slug) or abort(404)
    is_compared = game().book.has_engine and len(own.readings) > 1
    job = None
    if is_compared and slug not in game().rules.readings:
        job = start(LANE, ("question", slug), _weigh, slug, template="readings.html")
    return render_template("question.html", question=own, job=job)


def _weigh(task: Task, game: OpenGame, slug: str) -> QuestionResult:
    suite = suite_of(game.rules, task.options.cache)
    return weigh_all(Baseline(game.rules, task.options, suite), [slug])[0]
