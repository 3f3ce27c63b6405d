"""How two revisions of a game play differently: plainly, and under each variant and reading."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from ruleslawyer._authoring.words import listed
from ruleslawyer._checked.digests import imports_as_it_runs, plays_alike
from ruleslawyer._checks.branch_edits import SETUP, Edit, edits_between
from ruleslawyer._compare.compare import FULL, compare
from ruleslawyer._compare.comparison import Change, Comparison
from ruleslawyer._compare.premises import Premises, premises_of
from ruleslawyer._engine.amendments import repealed
from ruleslawyer._engine.rulebook import TODAY, Rulebook, Selection
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._engine.variants import several_of
from ruleslawyer._formats.wording import letters
from ruleslawyer._proofs.induction import shares_proofs
from ruleslawyer._scenarios.suite import readable_suite
from ruleslawyer._support.errors import Place, Problem
from ruleslawyer._support.limits import BRIEF_AUDIT_WORK
from ruleslawyer._support.parallel import RunOptions


@dataclass(frozen=True)
class Behaviour:
    comparison: Comparison
    edits: tuple[Edit, ...]
    faults: tuple[Problem, ...]


class Revisions:
    def __init__(
        self, old: Rulebook, as_it_was: Rulebook, new: Rulebook, reworded: Collection[str]
    ) -> None:
        """`reworded` are the clauses whose change a reader of the rules can see."""
        self.old, self.as_it_was, self.new, self.reworded = old, as_it_was, new, reworded
        self._suite = readable_suite(RuleSet.of(new))

    def compared(self, options: RunOptions) -> list[Behaviour]:
        """The plain game first, and then each variant or reading that has more to show."""
        plain = self._under(TODAY, options)
        if self.old.position_class is not self.new.position_class:
            return [plain]
        mixed = [*several_of([id for id in self.new.variants if self._alters_moves(id)])]
        was, now = _options(self.old, mixed), _options(self.new, mixed)
        shared = [each for each in now if each in was and self._may_differ(each, plain)]
        reworded = {each for each in shared if was[each] != now[each]}
        return [
            plain,
            *options.map(
                "variants and readings",
                lambda each: self._under(each, options, each in reworded),
                shared,
            ),
        ]

    def _alters_moves(self, variant: str) -> bool:
        books, option = (self.old, self.new), Selection(with_=(variant,))
        if any(variant not in book.variants or book.clashes(option) for book in books):
            return False
        return not all(plays_alike(RuleSet.of(book), RuleSet.of(book, option)) for book in books)

    def _may_differ(self, option: Selection, plain: Behaviour) -> bool:
        """Whether comparing the two under it could add to what is known of the plain game."""
        old, new = RuleSet.of(self.old, option), RuleSet.of(self.new, option)
        edits = {edit for each in edits_between(old, new).values() for edit in each}
        if edits - {*plain.edits} or _reshaped(old, new):
            return True
        if not edits or plain.faults:
            return False
        if plain.comparison.verdict == "changes play" and all(map(self._is_excused, edits)):
            return False
        was, now = RuleSet.of(self.old), RuleSet.of(self.new)
        is_plain = plays_alike(was, old) and shares_proofs(now, new)
        return not (is_plain and old.setups == new.setups)

    def _under(
        self, option: Selection, options: RunOptions, is_reworded: bool = False
    ) -> Behaviour:
        old, new = RuleSet.of(self.old, option), RuleSet.of(self.new, option)
        reaching = edits_between(old, new)
        edits = tuple({edit: None for each in reaching.values() for edit in each})
        found = self._comparison(old, new, bool(edits), options)
        reading = "=".join(*option.readings) if option.readings else ""
        found = replace(found, variant=" --with ".join(option.with_), reading=reading)
        own = _own_edits(edits, old, new, is_reworded)
        unexcused = [edit for edit in edits if edit not in own and not self._is_excused(edit)]
        return Behaviour(found, edits, tuple(_faults(found, reaching, unexcused, new)))

    def _comparison(
        self, old: RuleSet, new: RuleSet, is_edited: bool, options: RunOptions
    ) -> Comparison:
        if obstacle := _incomparable(old, new):
            names = dict.fromkeys(kind.__name__ for kind in new.kinds + old.kinds)
            return Comparison(undecided=tuple(names), obstacles=(obstacle,))
        budget = FULL if new.selection == TODAY else replace(FULL, audit=BRIEF_AUDIT_WORK)
        today = premises_of(new, options) if is_edited else Premises(new, [], options)
        before = RuleSet.of(self.as_it_was, new.selection)
        found = compare(old, new, budget, today, options, suite=self._suite, audit_as=before)
        # To the solver, a move whose class has changed is one move lost and another gained.
        if reshaped := _reshaped(old, new):
            changes = tuple(each for each in found.changes if each.move not in reshaped)
            found = replace(
                found,
                changes=changes,
                undecided=tuple(dict.fromkeys((*found.undecided, *reshaped))),
                witness=found.witness if changes or found.setups else None,
                obstacles=(*found.obstacles, _by_eye("moves")),
            )
        return found

    def _is_excused(self, edit: Edit) -> bool:
        return edit.is_data or any(id in self.reworded for id in edit.clauses)


def _options(book: Rulebook, mixtures: Iterable[tuple[str, ...]]) -> dict[Selection, list[str]]:
    """Each variant, each of these mixtures and each rival reading, with its own words."""
    words = {
        Selection(with_=(id,)): [each.title, each.note, *each.amendment.text.values()]
        for id, each in book.variants.items()
    }
    for ids in mixtures:
        words[Selection(with_=ids)] = [w for id in ids for w in words[Selection(with_=(id,))]]
    for slug, question in book.questions.items():
        for letter, reading in question.readings.items():
            if letter != question.default:
                words[TODAY.reading(slug, letter)] = [
                    reading.text,
                    *reading.amendment.text.values(),
                ]
    return {
        option: [*map(letters, each)] for option, each in words.items() if not book.clashes(option)
    }


def _own_edits(edits: Collection[Edit], old: RuleSet, new: RuleSet, is_reworded: bool) -> set[Edit]:
    """A variant's or a reading's TOML is its own text. Its Python needs new words there."""
    chosen = {r: [each for each in r.amendments if not each.is_adopted] for r in (old, new)}
    stated = {f"the parameter {name}" for own in chosen.values() for a in own for name in a.set}
    lifted = [{r.name for a in own for r in repealed(a, [*s.sources])} for s, own in chosen.items()]
    stated |= {f"the rule {name}" for name in lifted[0] ^ lifted[1]}
    if is_reworded:
        sources = (s for rules in (old, new) for each in rules.amenders for s in each.code.sources)
        stated |= {f"the rule {r.name}" for s in sources for r in (s.rule, s.rule.replaces) if r}
    return {edit for edit in edits if edit.what in stated}


def _incomparable(old: RuleSet, new: RuleSet) -> str:
    if old.book.position_class is not new.book.position_class:
        return _by_eye("positions")
    was, now = ([vars(m).get("__source__") for m in r.book.code.modules] for r in (old, new))
    if was != now and any(map(imports_as_it_runs, (old, new))):
        return (
            "Some function imports the game's code as it runs, or has a decorator such as @cache,"
            " so the earlier revision may get today's code. Move such imports to the top of their"
            " files, drop the decorator, and review this by eye."
        )
    return ""


def _reshaped(old: RuleSet, new: RuleSet) -> list[str]:
    was = {kind.__name__: kind for kind in old.kinds}
    return [kind.__name__ for kind in new.kinds if was.get(kind.__name__, kind) is not kind]


def _by_eye(what: str) -> str:
    return f"The two revisions' {what} have different classes, so review it by eye."


def _faults(
    found: Comparison, reaching: Mapping[str, list[Edit]], unexcused: list[Edit], new: RuleSet
) -> Iterator[Problem]:
    code, blamed = Place(new.book.folders.rules), dict[Edit, list[str]]()
    for kind in [change.move for change in found.changes] + [SETUP] * bool(found.setups):
        suspects = [edit for edit in reaching[kind] if edit in unexcused]
        # A chance move may only share its odds with another, which then takes the blame.
        if not reaching[kind] and Change(kind, ("different odds",)) not in found.changes:
            suspects = [Edit("the code around the rules", (), code)]
        for edit in suspects:
            blamed.setdefault(edit, []).append(kind)
    for edit, kinds in blamed.items():
        clauses = " or ".join(edit.clauses) or "any clause"
        yield Problem(
            f"Behaviour changed without its text or an erratum: {edit.what} was edited, and"
            f" {listed(kinds)} {'is' if len(kinds) == 1 else 'are'} different{found.where}.",
            f"Reword {clauses}, publish an erratum for it, or undo the edit."
            " If this one is only tidying, give it a branch of its own.",
            edit.place,
        )
    # What only shares its odds with a change has that change's excuse, or its fault.
    is_known = bool(found.changes) and not found.obstacles and not found.is_refuted
    if open_ := [kind for kind in found.undecided if reaching.get(kind) or not is_known]:
        cause = f"The effect on {listed(open_)}{found.where} is undecided."
        yield Problem(cause, found.remedy, code)
