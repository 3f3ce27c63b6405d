"""Estimates with 95% confidence intervals."""

from collections.abc import Mapping
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

Z = NormalDist().inv_cdf(0.975)
#: A mean of fewer games than this gets no interval.
FEWEST_GAMES = 10
#: Fewer changed games than this can all lean one way by luck, more than one time in twenty.
FEWEST_CHANGES = 6


class Estimate(NamedTuple):
    value: float
    low: float | None = None
    high: float | None = None


def share(count: int, of: int) -> Estimate:
    """Wilson's interval, which holds up near 0 and 1."""
    middle = (count + Z * Z / 2) / (of + Z * Z)
    reach = Z * sqrt(count * (of - count) / of + Z * Z / 4) / (of + Z * Z)
    return Estimate(count / of, middle - reach if count else 0, middle + reach if count < of else 1)


def share_shift(shifts: Mapping[int, int]) -> Estimate:
    """Bonett and Price's interval, from the pairs of games that went down, stayed and went up."""
    n, gained, lost = sum(shifts.values()), shifts.get(1, 0), shifts.get(-1, 0)
    up, down = (gained + 1) / (n + 2), (lost + 1) / (n + 2)
    reach = Z * sqrt((up + down - (up - down) ** 2) / (n + 2))
    return Estimate((gained - lost) / n, max(-1, up - down - reach), min(1, up - down + reach))


def mean(values: Mapping[int, int]) -> Estimate:
    """Student's interval, from how often each value was seen."""
    n, total = sum(values.values()), sum(v * times for v, times in values.items())
    if n < FEWEST_GAMES:
        return Estimate(total / n)
    squares = sum(v * v * times for v, times in values.items())
    reach = _t(n - 1) * sqrt((n * squares - total * total) / (n - 1)) / n
    return Estimate(total / n, total / n - reach, total / n + reach)


def is_noise(estimate: Estimate, shifts: Mapping[int, int]) -> bool:
    if estimate.low is None or estimate.high is None or estimate.low <= 0 <= estimate.high:
        return True
    return sum(times for shift, times in shifts.items() if shift) < FEWEST_CHANGES


def _t(freedom: int) -> float:
    """Student's t, by Fisher's series: within 0.2% from nine degrees of freedom up."""
    return Z + (Z**3 + Z) / (4 * freedom) + (5 * Z**5 + 16 * Z**3 + 3 * Z) / (96 * freedom**2)
