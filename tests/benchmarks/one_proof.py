"""Prints the CPU time to translate March and prove that it keeps single-faction, uncached."""

import time

import z3  # noqa: F401  (loading is not timed)

import ruleslawyer
from ruleslawyer._proofs.obligations import Obligation, discharge
from ruleslawyer._support.parallel import RunOptions

rules = ruleslawyer.load("meltwater")
march = next(kind for kind in rules.kinds if kind.__name__ == "March")
assumed = [rules.claims["never-overdrawn"], rules.claims["neutrals-stay-out"]]
start = time.process_time()
finding = discharge(rules, RunOptions(), Obligation(rules.claims["single-faction"], march), assumed)
assert finding.status == "proved", finding
print(time.process_time() - start)
