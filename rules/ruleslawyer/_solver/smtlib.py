"""Writes terms as SMT-LIB, the text that z3 reads."""

from collections.abc import Iterable, Mapping, Sequence

from ruleslawyer._solver import terms as t
from ruleslawyer._solver.terms import TRUE, Symbol, Term

LINEAR = "; no two unknowns are multiplied"


def script(facts: Sequence[Term], outputs: Sequence[Term] = ()) -> str:
    """Asserts the facts, and names the outputs out0, out1… as integers."""
    names: dict[Term, str] = {}
    declared: dict[Symbol, str] = {}
    terms = list(t.walk([*facts, *outputs], set()))
    lines, bindings = [LINEAR] * all(map(_is_linear, terms)), []
    for term in terms:
        assert not term.free, "a variable has escaped its quantifier"
        sort = "Bool" if term.is_bool else "Int"
        if term.op in ("all", "sum"):
            names[term] = f"q{len(names)}"
            lines.append(f"(declare-const {names[term]} {sort})")
            continue
        if term.op == "apply" and term.data not in declared:
            declared[term.data] = f"f{len(declared)}"
            lines.append(f"(declare-fun {declared[term.data]} ({'Int ' * len(term.args)}) {sort})")
        text = _text(term, names, declared)
        names[term] = f"t{len(names)}" if term.args else text
        if term.args:
            bindings.append(f"(let (({names[term]} {text}))")
    body = [names[fact] for fact in dict.fromkeys(facts) if fact is not TRUE]
    for n, output in enumerate(outputs):
        lines.append(f"(declare-const out{n} Int)")
        body.append(
            f"(= out{n} {f'(ite {names[output]} 1 0)' if output.is_bool else names[output]})"
        )
    return "\n".join(
        [*lines, "(assert", *bindings, _call("and true", body), ")" * len(bindings), ")"]
    )


def _is_linear(term: Term) -> bool:
    return term.op != "*" and (term.op != "div" or _is_nonzero(term.args[1]))


def _is_nonzero(term: Term) -> bool:
    return term.op == "number" and term is not t.ZERO


def _text(term: Term, names: Mapping[Term, str], declared: Mapping[Symbol, str]) -> str:
    args = [names[arg] for arg in term.args]
    match term.op:
        case "number":
            return _number(term.data)
        case "apply":
            return _call(declared[term.data], args)
        case "+":
            scaled = zip(term.data[1:], args, strict=True)
            parts = [arg if n == 1 else f"(* {_number(n)} {arg})" for n, arg in scaled]
            return _call("+", [_number(term.data[0]), *parts])
        case "zero" | "nonpositive":
            return _call("=" if term.op == "zero" else "<=", [*args, "0"])
    return _call(term.op, args)


def _call(operator: str, args: Iterable[str]) -> str:
    text = " ".join([operator, *args])
    return f"({text})" if " " in text else text


def _number(n: int) -> str:
    return str(n) if n >= 0 else f"(- {-n})"
