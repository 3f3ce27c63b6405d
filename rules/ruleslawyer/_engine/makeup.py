"""What a move or a claim is made of. If that is equal in two rule sets, so is its meaning."""

from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._engine.sources import Source
from ruleslawyer._vocabulary.invariants import Claim
from ruleslawyer._vocabulary.rules import Move, Placeholder


def makeup(rules: RuleSet, part: type[Move] | Claim | Source) -> object:
    """All the code and constants that it depends on, or None if these rules lack it."""
    if isinstance(part, Source):
        roots = [[part]]
    elif part not in (*rules.kinds, *rules.claims.values()):
        return None
    elif isinstance(part, Claim):
        roots = [[rules.sources[part]]]
    else:
        roots = [rules.guards[part], rules.effects[part], rules.weights[part]]
    sources = rules.reached(source for group in roots for source in group)
    constants = [
        rules.meaning(source, name)
        for source in sources
        for name in sorted(source.names)
        if isinstance(source.namespace.get(name), Placeholder)
    ]
    return roots, sources, constants
