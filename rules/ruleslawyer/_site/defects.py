"""The defects of a game's text, worst first, each with the best witness that there is."""

from collections.abc import Iterator
from dataclasses import dataclass

from ruleslawyer._formats.model import Erratum, Question
from ruleslawyer._scenarios.writer import Example, Record
from ruleslawyer._simulation.simulate import Figure
from ruleslawyer._site.defect_witnesses import (
    Divergence,
    ScenarioGroup,
    counterexample_to,
    divergences,
    witnesses_for,
)
from ruleslawyer._site.game_model import SiteGame

#: What goes wrong, worst first: its name on a page, and exactly what it means.
HARMS = {
    "halt": ("Play stalls", "The text asks for what can't be done, or leaves a game unsettled."),
    "exploit": ("Exploit", "The text lets a player gain without end."),
    "waste": ("Wasted payment", "The text lets a player pay for nothing."),
    "contradiction": ("Contradiction", "Two passages disagree."),
    "promise": ("Broken promise", "The text says that something is so, and its own rules undo it."),
    "clarification": ("Hidden change", "What is offered as a clarification changes play."),
    "gap": ("Gap", "The text is silent on something that can come up."),
    "unclear": ("Unclear", "A passage can be read in more than one way."),
}


@dataclass(frozen=True)
class Defect:
    id: str
    title: str
    harm: str
    sections: tuple[str, ...]
    clauses: tuple[str, ...]
    problem: str
    question: Question | None = None
    erratum: Erratum | None = None
    scenario_groups: tuple[ScenarioGroup, ...] = ()
    divergences: tuple[Divergence, ...] = ()
    counterexample: Example | None = None
    record: Record | None = None  # a game that comes to it
    arises: Figure | None = None  # the share of simulated games that do

    @property
    def has_witness(self) -> bool:
        return bool(self.scenario_groups or self.divergences or self.counterexample)

    @property
    def setup(self) -> str:
        """The setup that one of its scenarios is played from, with nothing arranged by hand."""
        setups = (each.setup for group in self.scenario_groups for each in group.scenarios)
        return next(filter(None, setups), "")

    @property
    def reached(self) -> bool:
        return bool(self.record or self.setup or (self.arises and self.arises.count))

    @property
    def standing(self) -> str:
        """Whether play reaches it. A question with only one reading isn't searched for."""
        if self.reached:
            return "Reached"
        return "Not sought" if self.question and len(self.question.readings) == 1 else "Not seen"


def defects(game: SiteGame) -> list[Defect]:
    """By harm, then by how often each arises, then those reached from setup, then as read."""
    harms, clauses = list(HARMS), list(game.spec.clauses)
    return sorted(
        [*_questions(game), *_promises(game), *_clarifications(game)],
        key=lambda each: (
            harms.index(each.harm),
            -each.arises.value if each.arises else 0,
            not each.reached,
            [clauses.index(id) for id in each.clauses[:1]],
            each.id,
        ),
    )


def _questions(game: SiteGame) -> Iterator[Defect]:
    shares = {each.subject: each for each in game.measured.of("question")} if game.measured else {}
    for question in (each for each in game.questions if each.kind in HARMS):
        judged = game.result_of(question)
        found = {
            each.letter: each.comparison.witness
            for each in (judged.readings if judged else ())
            if each.comparison and each.comparison.witness
        }
        written, solved = witnesses_for(game, question, found)
        yield Defect(
            question.slug,
            question.title,
            question.impact or question.kind,
            question.sections,
            question.clauses,
            question.problem,
            question=question,
            scenario_groups=written,
            divergences=solved,
            record=next(filter(None, (each.example.reached for each in found.values())), None),
            arises=shares.get(question.slug),
        )


def _promises(game: SiteGame) -> Iterator[Defect]:
    """The claims that are marked as known to be false, unless they turn out to be proved."""
    for claim in game.result.claims:
        if claim.known_false and claim.status != "proved":
            clauses = tuple(id for id in claim.clauses if id in game.spec.clauses)
            found = claim.example if claim.status == "broken" else None
            written, solved = counterexample_to(game, game.rules.claims[claim.id], found)
            yield Defect(
                f"promise.{claim.id}",
                f"Not always so: {claim.statement.removesuffix('.')}",
                "promise",
                _sources(game, clauses),
                clauses,
                claim.known_false,
                scenario_groups=written,
                counterexample=solved,
                record=found.reached if found else None,
            )


def _clarifications(game: SiteGame) -> Iterator[Defect]:
    for erratum in game.errata:
        judged = game.verdict_on(erratum)
        offered = erratum.published and (erratum.offered_as or erratum.kind) == "clarification"
        if offered and judged and judged.comparison and judged.verdict == "changes play":
            witness = judged.comparison.witness
            yield Defect(
                f"erratum.{erratum.id}",
                erratum.title,
                "clarification",
                (erratum.source,) if erratum.source else _sources(game, erratum.clauses),
                erratum.clauses,
                erratum.note,
                erratum=erratum,
                divergences=divergences("Without it", {"With it": witness} if witness else {}),
                record=witness.example.reached if witness else None,
            )


def _sources(game: SiteGame, clauses: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(game.spec.clauses[id].source for id in clauses))
