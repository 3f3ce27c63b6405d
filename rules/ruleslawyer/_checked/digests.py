"""The one answer to "what changed?". If a digest is equal in two rule sets, so is the meaning."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from functools import cached_property, lru_cache
from secrets import token_hex
from typing import Literal, NamedTuple
from weakref import WeakKeyDictionary

from ruleslawyer._authoring.claims import Claim
from ruleslawyer._authoring.position import fields_of
from ruleslawyer._authoring.rules import Move, Placeholder, Rule
from ruleslawyer._checked.closure import Closure, Closures, digest_of
from ruleslawyer._checked.side_effects import Changes, may_change
from ruleslawyer._code.source import Source
from ruleslawyer._engine.rulebook import Rulebook
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._engine.variants import move_rules
from ruleslawyer._engine.views import peeking
from ruleslawyer._support.files import files_under
from ruleslawyer._support.game_code import despite_game_errors
from ruleslawyer._support.graphs import reachable

#: Room in a cache for the rules with each mixture of variants.
RULE_SETS = 128
_ONLY_READ = ("guard", "invariant", "fact", "promise", "secret")
Part = type[Move] | Claim | Source


class Ingredient(NamedTuple):
    """A rule takes in the constants, classes and plain functions that it names."""

    what: Literal["rule", "parameter", "component"]
    name: str


class _Shared:
    """What all the rule sets of a rulebook have in common."""

    def __init__(self, book: Rulebook) -> None:
        self.closures = Closures(book.folders.rules.name)
        self._folders = book.folders
        self._rules: WeakKeyDictionary[Source, Closure] = WeakKeyDictionary()

    def closure(self, source: Source) -> Closure:
        if source not in self._rules:
            rule, named = source.rule, dict[str, str]()
            own = self.closures.of_code(source.body, rule.function.__globals__)
            values = {
                n: source.namespace[n] for n in sorted(source.names & source.namespace.keys())
            }
            for name, value in (values | {"": rule.function.__defaults__}).items():
                if isinstance(value, Rule):
                    called = value if value is rule.replaces else value.replaces or value
                    named[name] = name_of(called)
                elif isinstance(value, Placeholder):
                    named[name] = repr(value)
                else:
                    own.take_in(closure := self.closures.of(value))
                    named[name] = closure.digest
            code = rule.role, rule.provable, source.text
            own.digest = digest_of(code, named, self.files if own.outside else "")
            self._rules[source] = own
        return self._rules[source]

    @cached_property
    def files(self) -> str:
        """Code that can open files may depend on any of the game's."""
        folders = (self._folders.rules, self._folders.spec)
        paths = [p for each in folders for p in files_under(each) if "__pycache__" not in p.parts]
        return digest_of([(path.name, path.read_bytes()) for path in paths])


_shared: WeakKeyDictionary[Rulebook, _Shared] = WeakKeyDictionary()


def _shared_by(book: Rulebook) -> _Shared:
    return _shared.get(book) or _shared.setdefault(book, _Shared(book))


def closure_of(book: Rulebook, value: object) -> Closure:
    """Of a rule's source by itself, without the rules that it calls; or of any other value."""
    shared = _shared_by(book)
    return shared.closure(value) if isinstance(value, Source) else shared.closures.of(value)


def closures_of(book: Rulebook) -> Closures:
    return _shared_by(book).closures


@lru_cache(maxsize=RULE_SETS)
def unseen_changes(rules: RuleSet) -> Mapping[Source, Changes]:
    """What each guard, weight or claim that proofs may do without could change as it runs."""
    fields, closures, found = fields_of(rules.book.position_class), closures_of(rules.book), {}
    unproved = unproved_rules(rules)
    for rule, root in rules.sources.items():
        only_reads = rule.role in _ONLY_READ or rule.public
        if rule.role == "weight" or (only_reads and root.rule in unproved):
            reached = rules.reached([root])
            named = [rules.meaning(s, n) for s in reached for n in s.names & s.namespace.keys()]
            values = [each for each in named if not isinstance(each, Source)]
            found[root] = may_change(closures, [s.tree for s in reached], values, fields)
    return found


def unproved_rules(rules: RuleSet) -> frozenset[Rule]:
    """Those that opt out of proofs, or may come to call one that does."""
    used = (source.rule for source in rules.reached(rules.sources.values()))
    return dependents(rules, *(rule for rule in used if not rule.provable))


def imports_as_it_runs(rules: RuleSet) -> bool:
    """Such code gets whichever import of its own game is installed at the time."""
    ways = {"", rules.book.folders.rules.name, "__import__", "importlib", "sys"}
    code = (*rules.sources.values(), *rules.book.code.classes)
    return any(ways & closure_of(rules.book, each).outside for each in code)


def name_of(rule: Rule) -> str:
    return f"{rule.function.__module__}.{rule.name}"


class Digests:
    def __init__(self, rules: RuleSet) -> None:
        self.rules = rules
        self._own: dict[Source, Mapping[Ingredient, str]] = {}
        self._whole: dict[Part, str] = {}

    def of(self, part: Part) -> str:
        """Of all the code and constants that it depends on. It is empty if these rules lack it."""
        if part not in self._whole:
            self._whole[part] = self._worked_out(part)
        return self._whole[part]

    def of_each(self, parts: Iterable[Part]) -> list[str]:
        return [self.of(part) for part in parts]

    @cached_property
    def play(self) -> str:
        """Of every move, claim and secret, so that only the setups are left out."""
        rules = self.rules
        parts = self.of_each((*rules.kinds, *rules.claims.values()))
        if rules.secrets:
            parts += map(self.known_to_mover, rules.kinds)
        if rules.unordered:
            parts.append(digest_of([[*map(name_of, pair)] for pair in rules.unordered]))
        return digest_of(*parts)

    def known_to_mover(self, kind: type[Move]) -> str:
        """Of who makes a kind of move, what they see, and which of its guards may peek."""
        mover = self.rules.secrets and self.rules.secrets.movers.get(kind)
        who = (mover.names, mover.source and self.of(mover.source)) if mover else ()
        return digest_of(self.sight, who, self.of_each(peeking(self.rules, kind)))

    @cached_property
    def sight(self) -> str:
        """Of who sees what. It is empty if there are no secrets."""
        if not (secrets := self.rules.secrets):
            return ""
        names = [field.name for field in secrets.fields]
        types = repr([*secrets.arguments.values()])
        seen = [[kind.__name__ for kind in kinds] for kinds in secrets.moves.values()]
        return digest_of(names, types, seen, self.of_each(secrets.sources))

    def ingredients(self, source: Source) -> Mapping[Ingredient, str]:
        """Of one rule, without those that it calls."""
        if source not in self._own:
            values = [(Ingredient("rule", name_of(source.rule)), source)]
            values += [
                (Ingredient(p.table, p.name), self.rules.value_of(p)) for p in source.placeholders
            ]
            self._own[source] = _as_dict(*((each, self._digest(x)) for each, x in values))
        return self._own[source]

    def within(self, roots: Iterable[Source]) -> dict[Ingredient, tuple[Source, str]]:
        """The ingredients of all the rules that these may run, each with a rule that has it."""
        reached = self.rules.reached(roots)
        return {each: (s, code) for s in reached for each, code in self.ingredients(s).items()}

    def alteration(self, value: object, *names: Hashable) -> str:
        """The name of something that it rests on, and that the game's code changes as it runs."""
        reads = self._altered and {*closure_of(self.rules.book, value).reads, *names}
        return next((name for key, name in self._altered.items() if key in reads), "")

    @cached_property
    def _altered(self) -> Mapping[Hashable, str]:
        with despite_game_errors():  # a setup that raises is reported where it is needed
            _ = self.rules.setups
        seen = dict(self.rules.altered())
        for source in self.rules.reached(self.rules.sources.values()):
            seen |= closure_of(self.rules.book, source).changes
        for source in (each for each in self.rules.sources.values() if each.placeholders):
            named = {id(source.namespace.get(name)): name for name in source.names}
            for each in (each for each in source.placeholders if id(each) in seen):
                seen[id(self.rules.value_of(each))] = named[id(each)]
        for source, changes in unseen_changes(self.rules).items():
            seen = dict.fromkeys(map(id, changes.data), f"data of {source.rule.name}'s") | seen
        return seen

    def _digest(self, value: object) -> str:
        """What may have been altered can't be known to equal anything."""
        closure = closure_of(self.rules.book, value)
        if self.alteration(value) or "__subclasses__" in closure.outside:
            return token_hex()
        return closure.digest

    def _worked_out(self, part: Part) -> str:
        rules = self.rules
        if isinstance(part, Source):
            return digest_of(*[[*self.ingredients(each).items()] for each in rules.reached([part])])
        if isinstance(part, Claim):
            return self.of(rules.sources[part]) if part in rules.sources else ""
        if part not in rules.guards:
            return ""
        classes = map(self._digest, (part, rules.book.position_class))
        return digest_of(*classes, *self.of_each(move_rules(rules, [part])))


@lru_cache(maxsize=20_000)
def _as_dict(*pairs: tuple[Ingredient, str]) -> Mapping[Ingredient, str]:
    """Most rules are the same in every rule set, so one dict can serve them all."""
    return dict(pairs)


digests_of = lru_cache(maxsize=RULE_SETS)(Digests)


def digest(rules: RuleSet, part: Part) -> str:
    return digests_of(rules).of(part)


def plays_alike(one: RuleSet, other: RuleSet) -> bool:
    """Whether every move and claim is the same code and numbers, so only setups can differ."""
    if one is other:
        return True
    same_names = (one.kinds, one.marks, one.waived) == (other.kinds, other.marks, other.waived)
    return same_names and digests_of(one).play == digests_of(other).play


@lru_cache(maxsize=RULE_SETS)
def dependents(rules: RuleSet, *called: Rule) -> frozenset[Rule]:
    """The rules whose digests change with these: they, and each that may come to call them."""
    return frozenset(reachable(called, _callers(rules).__getitem__))


@lru_cache(maxsize=4)
def _callers(rules: RuleSet) -> Mapping[Rule, set[Rule]]:
    callers = defaultdict[Rule, set[Rule]](set)
    for source in rules.reached(rules.sources.values()):
        for name in source.calls:
            callers[rules.meaning(source, name).rule].add(source.rule)
    return callers
