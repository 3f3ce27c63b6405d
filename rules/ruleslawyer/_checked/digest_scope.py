"""Whether a rule set's digests mean the same in another process, so that they can be cache keys."""

from functools import lru_cache

from ruleslawyer._checked.digests import RULE_SETS, closure_of
from ruleslawyer._engine.rulebook import Rulebook
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._support.cache import Cache, kit_key

_HARMLESS = {"_thread"}  # the lock inside a `cached_property`


@lru_cache(maxsize=RULE_SETS)
def digest_scope(rules: RuleSet) -> str | None:
    """A key for all that the digests take for granted. None if no key can cover it.

    A digest knows another library's function or class only by name, and that may be edited.
    """
    book, sources = rules.book, rules.reached(rules.sources.values())
    values = [rules.value_of(each) for source in sources for each in source.placeholders]
    closures = (closure_of(book, p) for p in (*sources, *values, *rules.kinds, book.position_class))
    if book.draws_on_loading or any(each.outside - _HARMLESS or each.varies for each in closures):
        return None
    return Cache.key(_code_key(book), closure_of(book, book.position_class).digest)


@lru_cache(maxsize=4)
def _code_key(book: Rulebook) -> str:
    """With the game's own code, so that a digest only ever has to tell its amendments apart."""
    return Cache.key(kit_key(), *(vars(each).get("__source__", "") for each in book.code.modules))
