"""The edits that sentences make to a rule set's rules, and a record of what was understood."""

import ast
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Protocol

from ruleslawyer._authoring.claims import Claim
from ruleslawyer._authoring.rules import Move, Role, Rule, choices_of, replaces, tie
from ruleslawyer._code.source import Source
from ruleslawyer._formats.model import Amendment, ParameterValue
from ruleslawyer._language.step_matcher import Language
from ruleslawyer._sentences import trees as t
from ruleslawyer._sentences.forms import Rest, Sentence
from ruleslawyer._sentences.scope import Scope, is_test_of_kind
from ruleslawyer._support.errors import Place, Problem


class Rules(Protocol):
    """What sentences use of a `RuleSet`, while it is being made."""

    sources: dict[Rule, Source]
    unamended: dict[Rule, Source]
    kinds: tuple[type[Move], ...]
    parameters: Mapping[str, ParameterValue]

    @property
    def language(self) -> Language: ...
    def meaning(self, source: Source, name: str) -> Any: ...
    def reached(self, sources: Iterable[Source]) -> list[Source]: ...


@dataclass(frozen=True, eq=False)
class Line:
    """A sentence in its file."""

    amendment: Amendment
    clause: str
    place: Place
    sentence: Sentence
    number: int  # among all those of the rule set

    def is_before(self, other: "Line") -> bool:
        return self.amendment is other.amendment and self.number < other.number


@dataclass(frozen=True)
class Understood:
    """A sentence, read back in full."""

    clause: str
    sentence: str
    notes: tuple[str, ...] = ()


class Editor:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        #: The guards and effects that have given way to others, each for one kind of move.
        self.detached: set[tuple[Rule, type[Move]]] = set()
        self.understood: dict[Line, Understood] = {}
        #: The rule that stands in for each parameter that has been made conditional.
        self.parameters: dict[str, Rule] = {}
        #: The sentence that each new guard comes from.
        self.restrictions: dict[Rule, Line] = {}
        #: What each consequence reads or changes, and the conflicts between files.
        self.fields: dict[Line, set[str]] = {}
        self.disagreements: list[Problem] = []
        #: The rules that have a copy for some moves, each with the sentence that needed it.
        self.copied: dict[Rule, Line] = {}

    def read(self, line: Line, scope: Scope) -> Rest:
        rest = line.sentence.rest(scope)
        said = f"{line.sentence.opening.said}{rest.said}."
        self.understood.setdefault(line, Understood(line.clause, said))
        for role in rest.roles:
            if role.note:
                self.note(line, f'Here "{role.name}" is {role.note}.')
            elif role.needs and role.name.startswith("the ") and role.name in said:
                text = f"A move may lack {role.name}. Whatever is said of it is then false."
                if all(map(is_test_of_kind, role.needs)):
                    text = f"If {role.name} is of a kind that this can't be so of, it isn't so."
                self.note(line, text)
        return rest

    def note(self, line: Line, text: str) -> None:
        known = self.understood[line]
        self.understood[line] = replace(known, notes=tuple(dict.fromkeys((*known.notes, text))))

    def fields_in(self, body: Sequence[ast.stmt]) -> set[str]:
        called = self.rules.reached(self.rules.sources[rule] for rule in t.rules_in(body))
        own = (getattr(node, "attr", "") for each in body for node in ast.walk(each))
        named = {*own, *(name for source in called for name in source.attributes)}
        return named & self.rules.language.notation.fields.keys()

    def attached(self, role: Role, kind: type[Move]) -> list[Rule]:
        own = (rule for rule in self.rules.sources if rule.role == role and kind in rule.moves)
        return [rule for rule in own if (rule, kind) not in self.detached]

    def in_play(self) -> list[Source]:
        roots = (s for r, s in self.rules.sources.items() if r.moves and not isinstance(r, Claim))
        return self.rules.reached(roots)

    def add(
        self,
        tie: t.Tie,
        title: str,
        arguments: Sequence[str],
        body: Sequence[ast.stmt],
        place: Place,
    ) -> Source:
        source = t.define(tie, self.unique(title), arguments, body, place)
        self.rules.sources[source.rule] = source
        return source

    def attach(
        self,
        line: Line,
        role: Role,
        clauses: tuple[str, ...],
        kind: type[Move],
        body: Sequence[ast.stmt],
    ) -> Rule:
        """Gives a kind of move one more guard or effect, which takes the fields that it names."""
        fields = [name for name in choices_of(kind) if name in t.names_in(body)]
        title = re.sub(r"\W", "_", f"{line.clause}_{kind.__name__}".lower())
        return self.add(
            tie(role, (*clauses, kind)), title, [t.POSITION, *fields], body, line.place
        ).rule

    def detach(self, rule: Rule, kind: type[Move]) -> None:
        self.detached.add((rule, kind))

    def replace(
        self, rule: Rule, line: Line, arguments: Sequence[str], body: Sequence[ast.stmt]
    ) -> None:
        """For everything that uses the rule."""
        old = self.rules.sources[rule]
        new = t.define(
            replaces(rule), self.unique(f"{rule.name}_as_amended"), arguments, body, line.place
        )
        new.rule.function.__defaults__ = old.rule.function.__defaults__
        self.rules.sources[rule] = new

    def keep(self, source: Source) -> Rule:
        """A name by which this very version of a rule can still be called."""
        rule = Rule(source.rule.function, "rule", source.rule.clauses, (), source.rule.provable)
        self.rules.sources[rule] = source
        return rule

    def swap(self, old: Source, new: Source) -> None:
        for table in (self.rules.sources, self.rules.unamended):
            table.update({rule: new for rule, source in table.items() if source is old})

    def unique(self, title: str) -> str:
        taken = {source.rule.name for source in self.rules.sources.values()}
        return next(
            t for n in range(1, len(taken) + 2) if (t := title + f"_{n}" * (n > 1)) not in taken
        )
