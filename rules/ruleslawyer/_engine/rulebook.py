"""A game's four folders, read and loaded, and the amendments that each selection stands for."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import dropwhile
from pathlib import Path
from typing import Any

from ruleslawyer._authoring.claims import Claim
from ruleslawyer._authoring.overrides import NO_CLASHES, NO_TRIGGER_CLASHES, Override
from ruleslawyer._authoring.position import Position
from ruleslawyer._authoring.secrets import NO_LEAKS
from ruleslawyer._code.declarations import Code
from ruleslawyer._code.importer import Package
from ruleslawyer._engine.amendments import Amender, conflicts
from ruleslawyer._engine.project import Folders
from ruleslawyer._formats.errata import check_wording, read_errata, read_erratum, read_questions
from ruleslawyer._formats.model import (
    Amendment,
    Document,
    Erratum,
    ParameterValue,
    Question,
    Reading,
    Spec,
)
from ruleslawyer._support.errors import InputError, Place, Problem, input_error, refuse, unknown


@dataclass(frozen=True)
class Selection:
    """Which rule set is meant, in the terms of the command line."""

    with_: tuple[str, ...] = ()
    without: tuple[str, ...] = ()
    readings: tuple[tuple[str, str], ...] = ()

    def reading(self, slug: str, letter: str) -> "Selection":
        others = tuple(each for each in self.readings if each[0] != slug)
        return replace(self, readings=(*others, (slug, letter)))

    def __str__(self) -> str:
        flags = [f"--with {name}" for name in self.with_]
        flags += [f"--without {name}" for name in self.without]
        return " ".join(flags + [f"--reading {slug}={to}" for slug, to in self.readings])


TODAY = Selection()


@dataclass(eq=False, repr=False)
class Rulebook:
    """`load_rulebook` makes one, and `RuleSet.of` makes its rule sets."""

    folders: Folders
    read_at: int  # in nanoseconds
    spec: Spec
    package: Package | None  # None if the game has no code yet
    code: Code
    import_amendment: Callable[[Path], Code]
    rule_set_cache: dict[Selection, Any] = field(default_factory=dict)
    _drafts: dict[Path, Erratum] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return self.folders.game

    @property
    def has_engine(self) -> bool:
        return bool(self.code.moves)

    @property
    def draws_on_loading(self) -> bool:
        return bool(self.package and self.package.draws)

    def altered(self) -> Mapping[Hashable, str]:
        """The constants that its code has changed since it was loaded."""
        return self.package.snapshot.altered() if self.package else {}

    @cached_property
    def position_class(self) -> type[Position]:
        found = self.code.subclasses(Position)
        if len(found) != 1:
            cause = f"{self.name} has {len(found)} subclasses of Position."
            raise input_error(cause, "Give it exactly one.", Place(self.folders.rules))
        return found[0]

    @cached_property
    def errata(self) -> Mapping[str, Erratum]:
        return {id: each for id, each in self._filed.items() if not each.is_variant}

    @cached_property
    def adopted(self) -> list[Erratum]:
        """In order. A game with none can be played without reading its errata."""
        ids, place = self.spec.adopted, Place(self.spec.folder / "game.toml")
        published = {id: each for id, each in self.errata.items() if each.published} if ids else {}
        refuse(unknown("published erratum", i, published, place) for i in ids if i not in published)
        return [published[id] for id in dict.fromkeys(ids)]

    @cached_property
    def variants(self) -> Mapping[str, Erratum]:
        """The game's optional rules. They are filed with its errata, and in the same form."""
        return {id: each for id, each in self._filed.items() if each.is_variant}

    @cached_property
    def _filed(self) -> Mapping[str, Erratum]:
        filed = read_errata(self.folders.errata, self.spec)
        refuse(problem for each in filed.values() for problem in self._misworded(each.amendment))
        return filed

    @cached_property
    def questions(self) -> Mapping[str, Question]:
        return read_questions(self.folders.errata, self.spec)

    def erratum(self, name: str) -> Erratum:
        """An erratum or a variant of the game by its id, or a draft by its path."""
        path = Path(name).resolve()
        if name in self._filed:
            erratum = self._filed[name]
        elif path.suffix.lower() == ".toml" or path.is_file():
            if path not in self._drafts:
                same = [e for e in self._filed.values() if e.amendment.document.path == path]
                draft = same[0] if same else read_erratum(path, self.spec)
                refuse(self._misworded(draft.amendment))
                self._drafts[path] = draft
            erratum = self._drafts[path]
        else:
            what = "erratum or variant" if self.variants else "erratum"
            raise InputError(unknown(what, name, [*self._filed, *self.spec.rule_sets]))
        if erratum.waives or erratum.excludes:
            self._check_names(erratum)
        return erratum

    def _check_names(self, erratum: Erratum) -> None:
        claims = [s.rule.id for s in self.code.sources if isinstance(s.rule, Claim)]
        claims += [NO_LEAKS] * self.code.has_secrets
        claims += [NO_CLASHES, NO_TRIGGER_CLASHES] * self._has_overrides(erratum)
        place = erratum.amendment.document.place("waives")
        refuse(unknown("invariant", id, claims, place) for id in erratum.waives if id not in claims)
        place, variants = erratum.amendment.document.place("excludes"), self.variants
        refuse(
            unknown("variant", id, variants, place) for id in erratum.excludes if id not in variants
        )

    def _has_overrides(self, erratum: Erratum) -> bool:
        own = self.code_of(erratum.amendment).sources if erratum.waives else ()
        return any(isinstance(source.rule, Override) for source in (*self.code.sources, *own))

    def _misworded(self, amendment: Amendment) -> Iterator[Problem]:
        """Numbers in its wording that differ from those that it, or its readings, set."""
        values: dict[str, ParameterValue] = {}
        for slug, letter in amendment.readings.items():
            if slug in self.questions and letter in self.questions[slug].readings:
                values |= self.questions[slug].readings[letter].amendment.set
        return check_wording(amendment, self.spec, values)

    def clashes(self, selection: Selection) -> list[Problem]:
        """Why these amendments can't be combined, if they can't."""
        chosen = {each.id: each for each in map(self.erratum, self.spelt_out(selection).with_)}
        excluded = {
            frozenset((id, other)): Problem(
                f"The variants {id} and {other} can't be played together.",
                "Choose one of them.",
                chosen[id].amendment.document.place("excludes"),
            )
            for id in sorted(chosen)
            for other in chosen[id].excludes
            if other in chosen
        }
        return list(excluded.values()) or conflicts(self.code, self.amenders(selection))

    def amenders(self, selection: Selection) -> list[Amender]:
        selection = self.spelt_out(selection)
        added, removed = (
            {id(erratum): erratum for erratum in map(self.erratum, names)}
            for names in (selection.with_, selection.without)
        )
        for both in added.keys() & removed.keys():
            raise input_error(f"{added[both].id} is both added and taken out.", "Drop one flag.")
        # Variants go last and by name, so that the order of their flags makes no difference.
        ordered = sorted(added.values(), key=lambda each: each.id if each.is_variant else "")
        amendments = [each.after for each in self.adopted_in(selection) if each.after]
        amendments += [each.amendment for each in ordered if not each.published]
        amendments += self._undoing([each for each in removed.values() if each.published])
        for slug, letter in selection.readings:
            flag = Document(Path("--reading"), {})
            amendments.append(Amendment(f"{slug}={letter}", flag, readings={slug: letter}))
        refuse(problem for each in amendments for problem in self._unknown_readings(each))
        chosen = {(slug, to): None for each in amendments for slug, to in each.readings.items()}
        amendments += [self._reading(slug, to, amendments) for slug, to in chosen]
        return [Amender(each, self.code_of(each)) for each in amendments]

    def adopted_in(self, selection: Selection) -> list[Erratum]:
        """Those that the selection neither takes out nor supersedes."""
        selection = self.spelt_out(selection)
        removed = [*map(self.erratum, selection.without)]
        kept = [each for each in self.adopted if each not in removed]
        added = [*map(self.erratum, selection.with_)]
        return [each for each in kept if all(each.id not in e.supersedes for e in (*kept, *added))]

    def adopted_over(self, erratum: Erratum) -> list[str]:
        """The errata that were adopted after this one, and have changed the same thing again."""
        own = erratum.amendment
        later = [*dropwhile(lambda each: each is not erratum, self.adopted)][1:]
        later = later if erratum in self.adopted else self.adopted * erratum.published
        return [
            each.id
            for each in later
            if erratum.id in each.supersedes
            or own.set.keys() & each.amendment.set.keys()
            or own.text.keys() & each.amendment.text.keys()
        ]

    def _undoing(self, errata: Sequence[Erratum]) -> Iterator[Amendment]:
        """Where one was adopted on top of another, what held before the earlier one holds."""
        order = {each.id: n for n, each in enumerate(self.adopted, 1)}
        for erratum in errata:
            own, age = erratum.amendment, order.get(erratum.id, 0)
            earlier = [each.amendment for each in errata if order.get(each.id, 0) < age]
            set = {k: v for k, v in own.set.items() if all(k not in each.set for each in earlier)}
            text = {k: v for k, v in own.text.items() if all(k not in e.text for e in earlier)}
            yield own if (set, text) == (own.set, own.text) else replace(own, set=set, text=text)

    def _reading(self, slug: str, letter: str, others: Sequence[Amendment]) -> Amendment:
        """A reading, in the words of any erratum that chooses it and rewords its clauses."""
        reading = self.questions[slug].readings[letter].amendment
        if any(each.is_adopted and each.readings.get(slug) == letter for each in others):
            return replace(reading, set={}, text={}, is_adopted=True)
        worded = (pair for each in others if slug in each.readings for pair in each.text.items())
        own = {*reading.text, *reading.rules}
        text = {**reading.text, **{id: words for id, words in worded if id in own}}
        return reading if text == reading.text else replace(reading, text=text)

    def spelt_out(self, selection: Selection) -> Selection:
        """The selection, with each named rule set replaced by the errata that it lacks."""
        named = self.spec.rule_sets
        kept = tuple(name for name in selection.with_ if name not in named)
        lacking = [id for name in selection.with_ for id in named.get(name, ()) if id not in kept]
        return replace(selection, with_=kept, without=(*selection.without, *lacking))

    def _unknown_readings(self, amendment: Amendment) -> Iterator[Problem]:
        for slug, letter in amendment.readings.items():
            place = amendment.place("readings", slug) if amendment.document.data else None
            if slug not in self.questions:
                yield unknown("open question", slug, self.questions, place)
            elif letter not in (readings := self.questions[slug].readings):
                yield unknown(f"{slug} reading", letter, readings, place)

    def code_of(self, amendment: Amendment) -> Code:
        return self.import_amendment(amendment.code) if amendment.code else Code()

    def clause_ids(self) -> set[str]:
        """With those that any erratum, variant, reading or draft adds."""
        added = (id for each in self._amendments(self._drafts) for id in (*each.rules, *each.text))
        return {*self.spec.clauses, *added}

    def _amendments(self, drafts: Mapping[Path, Erratum]) -> list[Amendment]:
        readings = (each for q in self.questions.values() for each in q.readings.values())
        owners: list[Erratum | Reading] = [*self._filed.values(), *readings, *drafts.values()]
        return [each.amendment for each in owners]

    def all_code(self) -> list[Code]:
        """The game's own, and that of every erratum, variant and reading."""
        return [self.code, *map(self.code_of, self._amendments({}))]
