"""Writes terms as SMT-LIB, the text that z3 reads."""

from collections.abc import Mapping, Sequence

from ruleslawyer._solver import terms as t
from ruleslawyer._solver.terms import TRUE, Symbol, Term

LINEAR = "; no two unknowns are multiplied"


def script(facts: Sequence[Term], outputs: Sequence[Term] = ()) -> str:
    """Asserts the facts, and names the outputs out0, out1… as integers."""
    names: dict[Term, str] = {}
    declared: dict[Symbol, str] = {}
    lines, bindings, is_linear = list[str](), list[str](), True
    for term in t.walk([*facts, *outputs], set()):
        assert not term.free, "a variable has escaped its quantifier"
        op = term.op
        if op in ("all", "sum"):
            names[term] = name = f"q{len(names)}"
            lines.append(f"(declare-const {name} {_sort(term)})")
            continue
        if op == "apply" and term.data not in declared:
            declared[term.data] = name = f"f{len(declared)}"
            lines.append(f"(declare-fun {name} ({'Int ' * len(term.args)}) {_sort(term)})")
        elif op == "*" or (op == "div" and not _is_nonzero(term.args[1])):
            is_linear = False
        if term.args:
            names[term] = name = f"t{len(names)}"
            bindings.append(f"(let (({name} {_text(term, names, declared)}))")
        else:
            names[term] = declared[term.data] if op == "apply" else _constant(term)
    body = [names[fact] for fact in dict.fromkeys(facts) if fact is not TRUE]
    for n, output in enumerate(outputs):
        lines.append(f"(declare-const out{n} Int)")
        body.append(
            f"(= out{n} {f'(ite {names[output]} 1 0)' if output.is_bool else names[output]})"
        )
    asserted = "(assert", *bindings, f"(and true {' '.join(body)})", ")" * len(bindings), ")"
    return "\n".join([*[LINEAR] * is_linear, *lines, *asserted])


def _sort(term: Term) -> str:
    return "Bool" if term.is_bool else "Int"


def _is_nonzero(term: Term) -> bool:
    return term.op == "number" and term is not t.ZERO


def _text(term: Term, names: Mapping[Term, str], declared: Mapping[Symbol, str]) -> str:
    args = map(names.__getitem__, term.args)
    match term.op:
        case "apply":
            return f"({declared[term.data]} {' '.join(args)})"
        case "+":
            scaled = zip(term.data[1:], args, strict=True)
            parts = [arg if n == 1 else f"(* {_number(n)} {arg})" for n, arg in scaled]
            return f"(+ {_number(term.data[0])} {' '.join(parts)})"
        case "zero":
            return f"(= {next(args)} 0)"
        case "nonpositive":
            return f"(<= {next(args)} 0)"
    return f"({term.op} {' '.join(args)})"


def _constant(term: Term) -> str:
    return _number(term.data) if term.op == "number" else term.op


def _number(n: int) -> str:
    return str(n) if n >= 0 else f"(- {-n})"
