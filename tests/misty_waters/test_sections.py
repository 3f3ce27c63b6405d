"""Each section of the rulebook is behind some clause, whose evidence `check` then demands."""

import re

import pytest

SECTIONS = """
Introduction; Game Summary; Components; Setup; Bases; Main Islands; Labyrinth Islands;
Red Water Lagoon; North-South Passage; Taverns; Desert Island and the Atolls; Black Ships;
Whirlpools; Shoals; Trading Posts; Adjacent Spaces; At Sea; Ports; Anchorages; Docks;
Occupied Spaces; Location and Points of Interests Summary; Rounds; Phase 1; Harvest Rounds;
Free Trade Route; Event Rounds; Pirate Movement Rounds; Gold Coin Rounds; Grand Finale Round;
Phase 2; NPCs and Weather; Direction Dice; NPC Movement Summary; NPC Attacks and Target Priority;
NPC Attack Summary; Phase 3; Weather Marker; Weather Tile Effects; Wind Force Effects;
Weather Refuges; Phase 4; Hand Limit; Phase 5; Phase 6; Action Cards; Event Cards;
Exploration Cards; Sea Adventure Cards; Tavern Cards; Card Description and Icons;
Earning Experience Tokens; Using Experience Tokens for Rerolls;
Using Experience Tokens for Additional Action Cards; Negotiations; Binding Negotiation; Building;
Forts; Plantations; Mines; Infrastructure Summary; Ship Types; Ship Type Summary; Maximum Range;
Speed Modification Summary; Passenger Cabins; Cargo Holds; Captain's Cabin; Repairing; Recruiting;
Officer Summary; Transshipments; Selling Player Ships; Buying Player Ships; Battles;
Broadside Battle Dice Result; End of Battle; Defeated NPC Summary; Defeated Player Ships;
Grand Finale; Victory 1; Victory 2; Victory 3; Advanced Rules; Last Day Temple;
Priority Token Negotiation; Additional Action Cards; Pirate Ship Boarding Battles;
Plantations with a Militia; Non-Binding Negotiations; Variant Rules; Simplified Variant;
Shortened Variant; Extended Variant; Adventure Variant; Team Mode; Quick Reference;
erratum to page 22; erratum to page 37; Official Interpretation; Q & A
"""


def titles(text):
    return {title.strip(" .\n") for title in re.split("[;,]", text)}


@pytest.mark.parametrize("section", sorted(titles(SECTIONS)))
def test_a_clause_cites_the_section(rules, section):
    assert any(section in titles(clause.source) for clause in rules.clauses.values())


def test_no_clause_is_left_uncovered(rules):
    assert [id for id, clause in rules.clauses.items() if clause.not_covered] == []
