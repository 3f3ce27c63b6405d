"""Chooses what to show as the witness of a defect, from what the check has already found."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from ruleslawyer._authoring.claims import Claim
from ruleslawyer._authoring.pictures import Picture
from ruleslawyer._compare.witness import Side, Witness
from ruleslawyer._engine.claims import holds
from ruleslawyer._formats.model import Question, Scenario, Step
from ruleslawyer._scenarios.runner import attempt
from ruleslawyer._scenarios.shrink import shrink
from ruleslawyer._scenarios.suite import clauses_of, readings_of
from ruleslawyer._scenarios.writer import Example
from ruleslawyer._site.examples import IllustratedScenario, with_same_areas
from ruleslawyer._site.game_model import SiteGame

#: A position that takes more steps to arrange is harder to follow than a written scenario.
_READABLE = 12


@dataclass(frozen=True)
class Divergence:
    """A position and a move, and what each of some rule sets makes of them."""

    position: tuple[Step, ...]
    pictures: tuple[Picture, ...]
    move: str  # empty if it is the setups that differ
    sides: tuple[tuple[str, Side], ...]


@dataclass(frozen=True)
class ScenarioGroup:
    """Scenarios that arrange one position, with the steps and the picture that they share."""

    opening: tuple[Step, ...]
    pictures: tuple[Picture, ...]
    scenarios: tuple[IllustratedScenario, ...]


def scenario_groups(scenarios: Iterable[IllustratedScenario]) -> tuple[ScenarioGroup, ...]:
    alike: dict[tuple[object, ...], list[IllustratedScenario]] = {}
    for shown in scenarios:
        givens = (_wording(step) for step in shown.scenario.steps if step.keyword == "given")
        alike.setdefault(tuple(givens), []).append(shown)
    return tuple(map(_scenario_group, alike.values()))


def _scenario_group(alike: Sequence[IllustratedScenario]) -> ScenarioGroup:
    rows = zip(*(each.scenario.steps for each in alike), strict=False)
    same = takewhile(lambda row: len({*map(_wording, row)}) == 1, rows)
    opening = takewhile(lambda step: step.keyword != "then", (row[0] for row in same))
    # A reading may alter the setup itself, and then the same Givens make different positions.
    starts = [each.run.start.position if each.run and each.run.start else None for each in alike]
    shared = alike[0].pictures[:1] if all(each == starts[0] for each in starts) else ()
    return ScenarioGroup(tuple(opening), shared, tuple(alike))


def _wording(step: Step) -> Step:
    return replace(step, line=0)


def divergences(label: str, rivals: Mapping[str, Witness]) -> tuple[Divergence, ...]:
    """One for each position and move at which some rivals differ from the rule set `label`."""
    sides: dict[Divergence, list[tuple[str, Side]]] = {}
    for rival, witness in rivals.items():
        position = [step for step in witness.example.steps if step.keyword != "then"]
        # The last When is the move itself, unless it is a Then that tries the move.
        if witness.move and not witness.example.steps[-1].text.startswith(f'"{witness.move}"'):
            position.pop()
        divergence = Divergence(
            tuple(position), witness.example.pictures, witness.move, ((label, witness.old),)
        )
        sides.setdefault(divergence, [*divergence.sides]).append((rival, witness.new))
    return tuple(replace(divergence, sides=tuple(each)) for divergence, each in sides.items())


def witnesses_for(
    game: SiteGame, question: Question, found: Mapping[str, Witness]
) -> tuple[tuple[ScenarioGroup, ...], tuple[Divergence, ...]]:
    """The written scenarios, and the solver's witnesses (`found`, by reading), to show.

    Written scenarios are easier to follow. They are shown alone if every reading has one, and they
    share a position, include the question's own witness, or the solver's is long. Otherwise they
    are shown only for the readings that the solver has no witness for.
    """
    in_force, written = game.rules.reading_of(question.slug), _scenarios_for(game, question)
    solved = divergences(f"Under {in_force}", {f"Under {letter}": w for letter, w in found.items()})
    named = [each for each in written if each.scenario.name == question.witness]
    is_long = any(len(each.position) > _READABLE for each in solved)
    groups = scenario_groups(written)
    if not solved or (
        len(written) == len(question.readings) and (len(groups) == 1 or named or is_long)
    ):
        return groups, ()
    others = [each for each in written[len(named) :] if each.letter(question.slug) != in_force]
    return scenario_groups(
        named + [e for e in others if e.letter(question.slug) not in found]
    ), solved


def _scenarios_for(game: SiteGame, question: Question) -> tuple[IllustratedScenario, ...]:
    """At most one for each reading: the question's own witness first, then those most like it."""
    slug = question.slug
    left = [each for each in game.examples if each.passed and is_about(each.scenario, question)]
    # A rival's scenario was written to show the question. The default's may just depend on it.
    first = min(
        left,
        key=lambda each: (
            each.scenario.name != question.witness,
            each.letter(slug) == question.default,
            len(each.scenario.steps),
        ),
        default=None,
    )
    if not first:
        return ()
    steps = {step.text for step in first.scenario.steps}
    left.sort(key=lambda each: len(steps ^ {step.text for step in each.scenario.steps}))
    chosen = {each.letter(slug): each for each in reversed([first, *left])}
    return tuple(
        sorted(
            chosen.values(),
            key=lambda each: (each.scenario.name != question.witness, each.letter(slug)),
        )
    )


def is_about(scenario: Scenario, question: Question) -> bool:
    """Whether it shows the question, and isn't just a scenario that depends on its default."""
    return question.slug in readings_of(scenario) and (
        scenario.name == question.witness
        or len(question.readings) == 1
        or readings_of(scenario)[question.slug] != question.default
        or not {*clauses_of(scenario)}.isdisjoint(question.clauses)
    )


def counterexample_to(
    game: SiteGame, claim: Claim, found: Example | None
) -> tuple[tuple[ScenarioGroup, ...], Example | None]:
    """A scenario written to break the claim, or the solver's example, or any that breaks it."""
    verdict = f"the invariant {claim.id} is broken"

    def says_so(shown: IllustratedScenario) -> bool:
        return any(step.text.casefold() == verdict for step in shown.scenario.steps)

    near = (e for e in game.examples if {*clauses_of(e.scenario)} & {*claim.clauses})
    for shown in sorted(near, key=lambda each: (not says_so(each), len(each.scenario.steps))):
        if (says_so(shown) or not found) and breaks(shown, claim):
            return scenario_groups([shown]), None
    if not found:
        return (), None
    script, pictures = found.steps, found.pictures
    # Its last step fails unless the claim is broken, so no Given that matters can be dropped.
    if len(script) > _READABLE and script[-1].text == verdict:
        givens = [*takewhile(lambda step: step.keyword == "given", script)]
        rest = script[len(givens) :]
        script = (*shrink(game.rules, givens, lambda s: attempt(game.rules, [*s, *rest])), *rest)
        pictures = tuple(run.pictures()) if (run := attempt(game.rules, script)) else pictures
    return (), Example(
        tuple(step for step in script if step.text != verdict), with_same_areas(pictures)
    )


def breaks(shown: IllustratedScenario, claim: Claim) -> bool:
    """Whether the claim is false in the scenario. A failed `argument` shows no such thing."""
    if claim.argument or shown.rivals or not shown.passed:
        return False
    return not all(
        holds(game.rules, claim, game.position, game.previous, *game.record[-1:])
        for game in shown.replay
    )
