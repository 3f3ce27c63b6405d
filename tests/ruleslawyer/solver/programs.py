"""Writes rule programs at random from grammar.txt. The same seed always gives the same program."""

import ast
import re
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from random import Random

#: The kind of a new name, by its letter.
NAMES = {"n": "int", "m": "int", "h": "hex", "u": "suit", "d": "side", "r": "rank", "c": "card"}
NAMES |= {"t": "tile"}
#: A rule that uses one of these starts by giving it a value of this kind.
LOCALS = {
    "i": "int",
    "j": "int",
    "ok": "bool",
    "trump": "suit",
    "best": "maybe_int",
    "xs": "list",
    "purse": "purse",
}
#: The fields that a move may have: each one's kind and its annotation.
CHOICES = {
    "count": ("int", "int"),
    "pips": ("int", "Annotated[int, range(1, 4)]"),
    "eager": ("bool", "bool"),
    "led": ("suit", "Suit"),
    "bid": ("rank", "Rank"),
    "at": ("hex", "Hex"),
    "to": ("maybe_hex", "Hex | None"),
    "raised": ("maybe_int", "int | None"),
    "wager": ("maybe_int", "Annotated[int, range(-1, 2)] | None"),
    "laid": ("tile", "Tile"),
    "named": ("maybe_suit", "Suit | None"),
}
#: What helpers take and return, and a default for each that can have one.
PASSED = {
    "int": "LIMIT",
    "bool": "True",
    "suit": "Suit.COINS",
    "maybe_int": "None",
    "pair": "(3, 1)",
    "ints": "PRIMES",
    "card": "DECK[1]",
    "hex": None,
    "hexes": None,
    "purse": None,
}
LITERALS = {"int": "7", "bool": "False", "test": "True", "maybe_int": "None", None: "None"}
STATEMENTS = ("simple", "change", "compound", "changing", "search", "sweep")
VERBATIM = (*STATEMENTS, "order", "step")
#: The tables that a loop over the whole board writes, and so may read only at its own hex.
SWEPT = ("s.tally", "s.camp", "s.post", "s.owner")
HOLE = re.compile(r"<([a-z_]+)((?: \w+)*)>")


@cache
def grammar():
    text = re.sub(r"(?m)^#.*\n", "", Path(__file__).with_name("grammar.txt").read_text("utf-8"))
    _, *parts = re.split(r"(?m)^\[(\w+)\]\n", text)
    return {
        kind: body.strip().split("\n\n" if "\n\n" in body.strip() else "\n")
        for kind, body in zip(parts[::2], parts[1::2], strict=True)
    }


@dataclass(frozen=True)
class Program:
    seed: int
    move: str  # the name of its class
    text: str
    searches: bool  # it has a loop over the whole board that may return early


@dataclass(frozen=True)
class Scope:
    """What may be written at some place in a rule."""

    names: dict[str, str]  # and their kinds
    returns: str | None
    writes: bool = False
    calls: dict[str, list[str]] = field(default_factory=dict)  # of helpers, by what they give
    depth: int = 2  # how much further expressions may nest
    blocks: int = 2  # and statements
    in_loop: bool = False
    here: str = ""  # the hex of the loop over the whole board that this is in
    hidden: tuple[str, ...] = ()  # what mustn't be mentioned


class Writer:
    """Fills the holes in a template."""

    def __init__(self, seed, productions):
        self.random, self.productions = Random(seed), productions
        self.kinds_used, self._new_names = set(), 0

    def filled(self, template, scope):
        self._new_names += 1
        template = re.sub(r"\$(\w)", rf"\g<1>{self._new_names}", template)
        return "\n".join(self._line(line, scope) for line in template.splitlines())

    def _line(self, line, scope):
        def fill(hole):
            names = {name: NAMES[name[0]] for name in hole[2].split()}
            inner = replace(scope, names=scope.names | names)
            if hole[1] == "sweep" and names:
                inner = self._sweeping(inner, here=next(iter(names)))
            return self.one(hole[1], inner)

        margin = line.removesuffix(line.lstrip())
        return HOLE.sub(fill, line.replace("@", scope.here)).replace("\n", "\n" + margin)

    def _sweeping(self, scope, here):
        # Now and then one hex may affect another, which the checker has to refuse.
        if self.random.random() < 0.05:
            return replace(scope, here=here)
        return replace(scope, here=here, hidden=SWEPT, calls={})

    def one(self, kind, scope):
        self.kinds_used.add(kind)
        match kind:
            case "block":
                inner = replace(scope, blocks=scope.blocks - 1)
                return self.block(inner, self.random.randint(1, 2))
            case "turn":
                return self.one("block", replace(scope, in_loop=True, depth=1))
            case "exit" if scope.in_loop and self.random.random() < 0.7:
                return self.random.choice(["break", "continue"])
            case "exit":
                return f"return {self.one(scope.returns, scope) if scope.returns else ''}"
            case "constant":
                return LITERALS[scope.returns]
            case _ if kind in VERBATIM:
                return self.filled(self._statement(kind, scope), scope)
        inner = replace(scope, depth=scope.depth - 1)
        return f"({self.filled(self._expression(kind, scope), inner)})"

    def block(self, scope, length):
        kinds = ["simple"] + ["change"] * 2 * scope.writes
        if scope.blocks > 0:
            kinds += ["compound"] * 2 + ["changing"] * (scope.writes and not scope.in_loop)
        return "\n".join(self.one(self.random.choice(kinds), scope) for _ in range(length))

    def _statement(self, kind, scope):
        if kind in scope.calls and self.random.random() < 0.3:
            return self.random.choice(scope.calls[kind])
        options = self.productions[kind]
        if scope.returns not in LITERALS:
            options = [each for each in options if each != "<search>"]
        if scope.in_loop:  # or the formulas would grow too big to be quick
            options = [each for each in options if not re.search(r"<list>|range\(<|while i", each)]
        return self.random.choice(options)

    def _expression(self, kind, scope):
        options = self.productions[kind]
        options = [each for each in options if not any(word in each for word in scope.hidden)]
        leaves = [each for each in options if not HOLE.search(each)]
        names = [name for name in scope.names if scope.names[name] == kind]
        if scope.depth <= 0 or self.random.random() < 0.15 or leaves == options:
            return self.random.choice(names if names and self.random.random() < 0.6 else leaves)
        if kind in scope.calls and self.random.random() < 0.25:
            return self.random.choice(scope.calls[kind])
        option = self.random.choice([each for each in options if each not in leaves])
        # A kind that only stands for another is no deeper than it.
        if alone := HOLE.fullmatch(option):
            return self._expression(alone[1], scope)
        return option


def program(seed):
    writer, move = Writer(seed, grammar()), f"Move{seed}"
    random, calls, rules = writer.random, {}, []
    for n in range(random.choice([0, 0, 1, 1, 2])):
        rules.append(_helper(writer, f"helper{seed}_{n}", calls))
    choices = random.sample(sorted(CHOICES), 3)
    names = {name: CHOICES[name][0] for name in choices}
    fields = "".join(f"\n    {name}: {CHOICES[name][1]}" for name in choices)
    answer = random.choice(["bool"] * 4 + ["test", "optional"])
    guard = Scope(names, answer, calls=calls, depth=3, blocks=1)
    effect = Scope(names, None, writes=True, calls=calls)
    arguments = ", ".join(["s", *choices])
    rules += [
        f'class {move}(Move, clause="PITCH.tent"):{fields}',
        f'@guard("PITCH.room", {move})\ndef guard{seed}({arguments}):\n'
        + _body(writer, guard, random.randint(0, 1)),
        f'@effect("PITCH.tent", {move})\ndef effect{seed}({arguments}):\n'
        + _body(writer, effect, random.randint(1, 3)),
    ]
    text = ast.unparse(ast.parse("\n".join(rules)))
    return Program(seed, move, text, "search" in writer.kinds_used)


def _helper(writer, name, calls):
    """Its text. The ways to call it are added to `calls`."""
    random = writer.random
    writes = random.random() < 0.4
    returns = random.choice([None, "int", "pair"] if writes else ["int", "bool", *PASSED])
    first = random.choice(sorted(PASSED))
    second = random.choice([kind for kind in PASSED if PASSED[kind]])
    scope = Scope({"first": first, "second": second}, returns, writes, dict(calls), blocks=1)
    body = _body(writer, scope, random.randint(writes, 2))
    ways = [
        f"{name}(s, <{first}>)",
        f"{name}(s, <{first}>, <{second}>)",
        f"{name}(s, second=<{second}>, first=<{first}>)",
    ]
    if writes:
        targets = {None: [""], "int": ["", "i = ", "s.row[s.a % 3] = "], "pair": ["s.a, j = "]}
        ways = [target + way for target in targets[returns] for way in ways]
    kind = "change" if writes else returns
    calls[kind] = calls.get(kind, []) + ways
    return f'@rule("PITCH.tent")\ndef {name}(s, first, second={PASSED[second]}):\n{body}'


def _body(writer, scope, length):
    text = writer.block(scope, length)
    # What became of the locals has to show.
    shown = [name for name in ("i", "j") if re.search(rf"\b{name}\b", text)]
    shown += [value for name, value in _SHOWN.items() if re.search(rf"\b{name}\b", text)]
    if shown and scope.writes:
        text += "\ns.split[True] += " + " + ".join(f"{n} * {x}" for n, x in enumerate(shown, 1))
    if scope.returns:
        text += "\n" + writer.one("exit", scope)
    start = replace(scope, depth=0, hidden=("ok", "trump", "best", "xs", "purse"))
    for name, kind in LOCALS.items():
        if re.search(rf"\b{name}\b", text):
            value = writer.random.choice(["s.a", "s.b", "1"]) if kind == "int" else f"<{kind}>"
            # A few are left without a value in some positions.
            condition = "if s.die: " if writer.random.random() < 0.03 else ""
            text = writer.filled(f"{condition}{name} = {value}", start) + "\n" + text
    return "\n".join("    " + line for line in text.splitlines() if line)


_SHOWN = {
    "ok": "ok",
    "trump": "trump.value",
    "best": "(9 if best is None else best)",
    "xs": "sum(n * x for n, x in enumerate(xs, 1))",
    "purse": "purse[s.suit]",
}
