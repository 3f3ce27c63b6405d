"""How an erratum moves the odds of the questions that it names."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from ruleslawyer._engine.odds import Odds
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._formats.model import Erratum
from ruleslawyer._odds.distributions import OddsResult, odds
from ruleslawyer._odds.questions import options_of, questions_of, typed
from ruleslawyer._support.errors import InputError, Place, input_error, unknown


@dataclass(frozen=True)
class Shift:
    """A chance, or a mean, that differs. Its values are exact fractions, such as "5/12"."""

    subject: str
    old: str
    new: str


@dataclass(frozen=True)
class OddsShift:
    question: str  # with its options, as on the command line
    shifts: tuple[Shift, ...]
    stand_ins: tuple[str, ...]


def shifts(erratum: Erratum, old: RuleSet, new: RuleSet) -> Iterator[OddsShift]:
    place = erratum.amendment.document.place("odds")
    for text in erratum.odds:
        question = _asked(new, text, place)
        before, after = odds(old, question), odds(new, question)
        was, now = _figures(before), _figures(after)
        pairs = {subject: (was.get(subject, 0), now.get(subject, 0)) for subject in now | was}
        yield OddsShift(
            f"{after.question} {after.options}".strip(),
            tuple(Shift(subject, str(a), str(b)) for subject, (a, b) in pairs.items() if a != b),
            tuple(before.stand_ins | after.stand_ins),
        )


def _figures(result: OddsResult) -> dict[str, Fraction]:
    answer, figures = result.answers[-1], dict[str, Fraction]()
    for tally in answer.tallies:
        figures |= {f"{tally.name}: {each.value}": each.probability for each in tally.chances}
        if tally.mean is not None:
            figures[f"{tally.name}: mean"] = tally.mean
    return figures | {"never finishes": answer.never_finishes}


def _asked(rules: RuleSet, text: str, place: Place) -> Odds:
    name, *rest = text.replace("=", " ").split() or [""]
    if not (kind := questions_of(rules).get(typed(name))):
        raise InputError(unknown("question of chance", name, questions_of(rules), place))
    options, values = {each.flag: each for each in options_of(kind)}, {}
    for flag, value in zip(rest[::2], [*rest[1::2], ""], strict=False):
        if not (option := options.get(flag)):
            raise InputError(unknown(f"option of {name}", flag, options, place))
        if typed(value) not in option.choices:
            raise input_error(f'{flag} can\'t be "{value}".', f"It takes {option.takes}.", place)
        values[option.name] = option.choices[typed(value)]
    return kind(**values)
