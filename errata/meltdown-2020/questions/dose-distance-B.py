"""Beyond the first ring, the dose falls by the whole distance."""

from meltdown_2020.sickness import falloff
from ruleslawyer import replaces


@replaces(falloff)
def by_steps(ring: int) -> int:
    return 0 if ring == 1 else ring
