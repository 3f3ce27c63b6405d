"""Which random games to play: from which setup, with which variants, and by which seed."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import cycle, islice, repeat, takewhile
from random import Random

from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._engine.variants import adding, variants_to_add
from ruleslawyer._scenarios.runner import attempt
from ruleslawyer._scenarios.suite import readable_suite
from ruleslawyer._scenarios.writer import steps
from ruleslawyer._support import limits

#: In place of a setup's name, for the boards that the game's `@generated_setup` makes.
GENERATED = ""
_GAMES_IN_A_RUN = 500
Variants = tuple[str, ...]


@dataclass(frozen=True)
class GamePlan:
    """Everything, besides the rules, that decides how a run of games goes."""

    setup: str
    variants: Variants
    seed: int
    games: int = 1
    is_brief: bool = False  # so it plays fewer games if they are slow


@lru_cache(maxsize=8)
def generator_of(rules: RuleSet) -> Callable[[Random], Iterable[str]] | None:
    """The game's `@generated_setup`. Without one, a partial game starts where its scenarios do."""
    if (own := rules.language.hook("generated setup")) or not rules.book.spec.partial:
        return own
    givens = (
        takewhile(lambda step: step.keyword == "given", s.steps) for s in readable_suite(rules)
    )
    starts = dict.fromkeys(tuple(step.text for step in each) for each in givens)
    usable = [texts for texts in starts if texts and attempt(rules, steps("given", texts))]
    return (lambda random: random.choice(usable)) if usable else None


def offers(rules: RuleSet, setup: str) -> bool:
    if setup == GENERATED:
        return generator_of(rules) is not None
    return setup in rules.setups


class Schedule:
    def __init__(self, rules: RuleSet, seed: int, with_variants: bool = True) -> None:
        self.rules, self.seed, book = rules, seed, rules.book
        self._combine = cache(lambda variants: not book.clashes(adding(rules, variants)))
        ids = sorted(variants_to_add(rules)) if with_variants else []
        #: The rules with each variant by itself.
        self.alone = {
            id: RuleSet.of(book, adding(rules, [id])) for id in ids if self._combine((id,))
        }
        every = (rules, *self.alone.values())
        names = dict.fromkeys([GENERATED, *(name for each in every for name in each.setups)])
        self.setups = [name for name in names if any(offers(each, name) for each in every)]

    @cached_property
    def short_run(self) -> int:
        """How many rounds it takes for every variant to have been played, but at least two."""
        return max(2, *(len(self._covering(setup)) for setup in self.setups))

    def rounds(self, games: int | None) -> list[list[GamePlan]]:
        """For so many games from each setup, or else for the short run that `check` makes.

        A round has a run from each setup. The first goes by the seed as it was given.
        """
        named = [setup for setup in self.setups if setup != GENERATED]
        rounds, boards = self.short_run, games or self.short_run
        if games:  # each run has to compile its variants, so there are fewer of them than games
            rounds = min(games, max(rounds + 2 * len(self.alone), games // _GAMES_IN_A_RUN))
        fewest, most = limits.CHECK_GAMES
        usual = min(most, max(fewest, limits.CHECK_WORK // max(1, len(self.rules.kinds))))
        each = games or max(rounds, -(-usual // max(1, len(named))))
        random = Random(f"{self.seed}")
        seeds = [self.seed, *(random.randrange(10**9) for _ in range(max(rounds, boards) - 1))]
        plans: list[list[GamePlan]] = [[] for _ in seeds]
        for setup in self.setups:
            runs = boards if setup == GENERATED else rounds
            for n, variants in enumerate(islice(self._variants(setup), runs)):
                share = len(range(n, each, runs))
                plans[n].append(GamePlan(setup, variants, seeds[n], share, not games))
        return plans

    def _variants(self, setup: str) -> Iterator[Variants]:
        """`_covering`; then each alone; then by turns a mixture, one alone, and none."""
        ids, random = self._offering(setup), Random(f"{self.seed} {setup}")
        yield from self._covering(setup)
        yield from ((id,) for id in ids)
        for id in cycle(ids):
            yield self._mixed(random.sample(ids, random.randint(min(2, len(ids)), len(ids))))
            yield (id,)
            yield from [()] * offers(self.rules, setup)
        yield from repeat(())

    def _covering(self, setup: str) -> list[Variants]:
        """No variant, and then all of them, in as few games as their exclusions allow."""
        ids = unplayed = self._offering(setup)
        games: list[Variants] = [()] * offers(self.rules, setup)
        while unplayed:
            games.append(self._mixed([*unplayed, *ids]))
            unplayed = [id for id in unplayed if id not in games[-1]]
        return games

    def _offering(self, setup: str) -> list[str]:
        return [id for id, rules in self.alone.items() if offers(rules, setup)]

    def _mixed(self, ids: Sequence[str]) -> Variants:
        """These variants, without each that clashes with an earlier one."""
        mixture: list[str] = []
        for id in dict.fromkeys(ids):
            if all(self._combine((other, id)) for other in mixture):
                mixture.append(id)
        return tuple(mixture)
