"""The mistakes that can be made in declaring an override."""

from collections.abc import Iterator, Mapping, Sequence
from types import NoneType

from ruleslawyer._authoring.overrides import Override
from ruleslawyer._authoring.rules import Move, Rule, choices_of
from ruleslawyer._code.source import Source
from ruleslawyer._language.meanings import signature_of, takes_position
from ruleslawyer._support.errors import Problem, unknown

_AIMS = {
    "allows": "a guard, or a @rule that returns a bool",
    "overrides": "one @rule that returns an answer",
    "trigger": "a kind of move, an effect or a @rule",
}


def arguments_of(rule: Rule, sources: Mapping[Rule, Source]) -> tuple[str, ...]:
    """What it is given after the position. An amendment may have renamed a `@rule`'s."""
    is_positional = rule.role == "rule" and not isinstance(rule, Override)
    return (*signature_of(rule)[0],)[1:] if is_positional else sources[rule].choices


def kinds_lifted(override: Override, guard: Rule) -> Sequence[type[Move]]:
    return [kind for kind in guard.moves if kind in (override.kinds or guard.moves)]


def mistakes(
    override: Override, sources: Mapping[Rule, Source], kinds: Sequence[type[Move]]
) -> Iterator[Problem]:
    """Those of one stage only, since each stage takes the last to be sound."""
    yield from (
        [*_misaimed(override, sources, kinds)]
        or [*_misranked(override), *_wrong_arguments(override, sources)]
    )


def _misaimed(
    override: Override, sources: Mapping[Rule, Source], kinds: Sequence[type[Move]]
) -> Iterator[Problem]:
    name, decorator, place = override.name, override.decorator, override.place
    usual = f"Give @{decorator} {_AIMS[decorator]}."
    if not override.clauses:
        yield Problem(f"{name} is tied to no clause.", "Name its own in its decorator.", place)
    if not (override.targets or (decorator == "trigger" and override.kinds)):
        yield Problem(f"{name} is aimed at no rule.", usual, place)
    elif decorator == "overrides" and (override.targets[1:] or override.kinds):
        yield Problem(f"{name} is aimed at more than one thing.", usual, place)
    for kind in override.kinds if override.targets or decorator == "trigger" else ():
        if kind not in kinds:
            yield Problem(f"{kind.__name__} is no kind of move in these rules.", usual, place)
        elif decorator == "allows" and all(kind not in each.moves for each in override.targets):
            cause = f"{name} names {kind.__name__}, but no guard of that move."
            yield Problem(cause, "Name the guard that it lifts.", place)
    for target in override.targets:
        if target not in sources:
            yield Problem(f"{target.name} is not among these rules.", usual, place)
        elif why := _unfit(override, target):
            yield Problem(f"{name} is aimed at {target.name}, {why[0]}.", why[1] or usual, place)


def _unfit(override: Override, target: Rule) -> tuple[str, str] | None:
    """What is wrong with aiming at this rule, and any special fix."""
    decorator = override.decorator
    if isinstance(target, Override):
        return "which is itself an override", "Aim both at one rule, with beats= or after=."
    if target.role == "guard" and decorator == "overrides":
        return "which is a guard", "Lift it with @allows, or forbid more with a new @guard."
    if target.role not in ("rule", {"allows": "guard", "trigger": "effect"}.get(decorator)):
        return f"which is marked @{target.role}", ""
    if decorator == "allows" and override.kinds and not kinds_lifted(override, target):
        return "which guards none of the moves that it names", "Leave one or the other out."
    if target.role != "rule":
        return None
    if not takes_position(target):
        return "which isn't given the position", "Make that its first argument, and annotate it."
    result = signature_of(target)[1]
    if decorator == "allows" and result is not bool:
        return "which isn't annotated -> bool", "Use @overrides for any other answer."
    if decorator == "overrides" and result in (None, NoneType):
        return "whose annotation shows no answer", "Annotate it, or follow it with a @trigger."
    return None


def _misranked(override: Override) -> Iterator[Problem]:
    for other in override.above:
        if not (
            isinstance(other, Override)
            and other.decorator == override.decorator
            and other.subjects & override.subjects
        ):
            cause = (
                f"{other.name} is no @{override.decorator} of the same thing as {override.name}."
            )
            yield Problem(cause, "Leave it out of beats= or after=.", override.place)


def _wrong_arguments(override: Override, sources: Mapping[Rule, Source]) -> Iterator[Problem]:
    source = sources[override]
    place, types = source.rule.place, [*signature_of(source.rule)[0].values()]
    if not types or (types[0] and not takes_position(source.rule)):
        cause = f"{source.rule.name} doesn't take the position."
        yield Problem(cause, "Make that its first argument.", place)
    offered: dict[str, Sequence[str]] = {}
    kinds = [*override.kinds] if override.decorator == "trigger" else []
    for target in override.targets:
        if target.role == "guard" and target.moves:
            kinds += kinds_lifted(override, target)
        else:
            offered[f"argument of {target.name}"] = arguments_of(target, sources)
    offered |= {f"field of {kind.__name__}": [*choices_of(kind)] for kind in kinds}
    for what, names in offered.items():
        yield from (unknown(what, n, names, place) for n in source.choices if n not in names)
