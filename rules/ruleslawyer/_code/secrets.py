"""What a rule set declares about secrets, and the mistakes that can be made in declaring them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from ruleslawyer._authoring.board import Hex
from ruleslawyer._authoring.claims import Claim
from ruleslawyer._authoring.field_types import FieldType, field_type_of
from ruleslawyer._authoring.position import Field, Position, fields_of
from ruleslawyer._authoring.rules import Move, Rule
from ruleslawyer._authoring.secrets import NO_LEAKS, Secret
from ruleslawyer._code.movers import Mover, annotations_of, movers_of
from ruleslawyer._code.source import Source
from ruleslawyer._support.errors import InputError, Problem, input_error, refuse, unknown


@dataclass(frozen=True)
class Secrets:
    player: FieldType
    #: The rule that says who sees each secret field, as amended.
    fields: Mapping[Field, Source]
    public: Sequence[Source]
    #: The types of what each of those rules, and each that names a mover, takes after the position.
    arguments: Mapping[Source, tuple[FieldType, ...]]
    movers: Mapping[type[Move], Mover]
    #: The rules that say who sees a move made, with the kinds that each is about.
    moves: Mapping[Source, tuple[type[Move], ...]]

    @property
    def sources(self) -> list[Source]:
        return [*self.arguments, *self.moves]


def secrets_in(
    sources: Mapping[Rule, Source], kinds: Sequence[type[Move]], position: type[Position]
) -> Secrets:
    """For rules of which at least one is a `Secret`."""
    declared = [rule for rule in sources if isinstance(rule, Secret)]
    player = _player(declared[0])
    fields: dict[Field, Source] = {}
    for rule in declared:
        if _player(rule) != player:
            cause = f"The viewers of {rule.name} and {declared[0].name} are of different types."
            raise input_error(cause, "Use one type for the players.", rule.place)
        if bool(rule.fields) == bool(rule.moves):
            cause = f"{rule.name} must be about either a field or some kinds of move."
            raise input_error(cause, "Name one or the other in its decorator.", rule.place)
    for rule, name in ((each, name) for each in declared for name in each.fields):
        field = _field(rule, name, position)
        if _keys(field, sources[rule]) != _keys(
            _field(rule, rule.fields[0], position), sources[rule]
        ):
            cause = f"{name} and {rule.fields[0]} have different keys."
            raise input_error(cause, "Give each a rule of its own.", rule.place)
        if field in fields:
            cause = f"{fields[field].rule.name} already says who sees {field.name}."
            raise input_error(cause, "Join the two rules with `or`.", rule.place)
        fields[field] = sources[rule]
    public = {sources[rule]: _public_arguments(rule, position) for rule in sources if rule.public}
    arguments = {source: (player, *_keys(field, source)) for field, source in fields.items()}
    arguments |= public
    movers = movers_of(kinds, sources, position, fields, player)
    arguments |= {each.source: each.takes for each in movers.values() if each.source}
    moves = {sources[rule]: rule.moves for rule in declared if rule.moves}
    secrets = Secrets(player, fields, [*public], arguments, movers, moves)
    refuse([*_miscounted(secrets), *_clashes(sources)])
    return secrets


def _keys(field: Field, source: Source) -> tuple[FieldType, ...]:
    """A rule may speak of a whole set or list, or of each thing in it."""
    return field.dict_keys if len(source.arguments) == 2 + len(field.dict_keys) else field.keys


def _player(rule: Secret) -> FieldType:
    kind = next(map(field_type_of, annotations_of(rule)[0][1:]), None)
    if not kind or not kind.finite or kind.optional or kind.base in (bool, Hex):
        cause = f"{rule.name} doesn't say what type a viewer is."
        fix = "Annotate its second argument with the players' enum, or with a ranged int."
        raise input_error(cause, fix, rule.place)
    return kind


def _field(rule: Secret, name: str, position: type[Position]) -> Field:
    fields = fields_of(position)
    if name not in fields:
        raise InputError(unknown("field", name, fields, rule.place))
    if name == "over":
        raise input_error("Whether the game is over can't be a secret.", "", rule.place)
    if not fields[name].kind:
        cause = f"{name} has a type that can't be kept secret."
        fix = "Give it one of the types that the manual lists for fields."
        raise input_error(cause, fix, rule.place)
    return fields[name]


def _public_arguments(rule: Rule, position: type[Position]) -> tuple[FieldType, ...]:
    taken, result = annotations_of(rule)
    kinds = [kind for kind in map(field_type_of, taken[1:]) if kind and kind.finite]
    if taken[:1] != [position] or len(kinds) < len(taken) - 1 or not field_type_of(result):
        cause = f"{rule.name} is public, but its annotations don't say what there is to show."
        fix = (
            f"Have it take a {position.__name__} and then only enums, bools, hexes or ranged "
            "ints, and return one of those or an int."
        )
        raise input_error(cause, fix, rule.place)
    return tuple(kinds)


def _miscounted(secrets: Secrets) -> Iterator[Problem]:
    for source, kinds in secrets.arguments.items():
        if len(source.arguments) != 1 + len(kinds):
            names = ", ".join(kind.base.__name__ for kind in kinds) or "nothing else"
            cause = f"{source.rule.name} has the wrong number of arguments."
            yield Problem(cause, f"It must take the position, then: {names}.", source.rule.place)


def _clashes(sources: Mapping[Rule, Source]) -> Iterator[Problem]:
    for rule in (rule for rule in sources if isinstance(rule, Claim) and rule.id == NO_LEAKS):
        yield Problem(f"A game with secrets has {NO_LEAKS} built in.", "Rename this.", rule.place)
