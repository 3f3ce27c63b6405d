Feature: Promises that the other rules don't keep

  Background:
    Given a blank position
    And the usual Melt Limit is 2

  @MELT.from-hand @CARD.conveyor-melt @conveyor=A
  Scenario: A card that was just bought melts after all, by Conveyor
    Given Player 1's Ice House holds Conveyor
    And the Market holds Horse Team
    And it is Player 1's Buy phase
    When Player 1 buys Horse Team
    And Player 1 ends the Buy phase
    And Player 1 melts Horse Team from the discard pile
    Then the invariant only-cards-in-hand-melt is broken

  @CARD.conveyor-return @ICE-HOUSE.demolition @conveyor=A
  Scenario: Returning a card that adds slots frees none
    Given Player 1's Ice House holds Conveyor, Small Ice House and 5 Farmhands
    And it is Player 1's Melt phase
    When Player 1 returns Small Ice House to the discard pile
    Then the invariant returning-frees-a-slot is broken
    And Player 1 must demolish

  @CARD.sawdust-bag @PHASE.crowns @sawdust-bag=A
  Scenario: A Sawdust Bag's Crown from the Melt phase comes too late to spend
    Given Horse Team costs 1 Crown
    And the Market holds Horse Team
    And Player 1's Ice House holds Sawdust Bag
    And Player 1's hand holds Farmhand
    And it is Player 1's Melt phase
    When Player 1 melts Farmhand
    Then Player 1 has 1 Crown
    And "Player 1 buys Horse Team" is illegal by PHASE.order
    When Player 1 cleans up
    Then Player 1 has 0 Crowns

  @CONTRACT.shadow @ICE-HOUSE.slots @contract-zone=A
  Scenario: Two melts a turn fill a starting Ice House in the third turn
    Given Player 1's deck holds 15 Farmhands
    And it is Player 1's Collect phase
    When Player 1 goes on to the Melt phase
    And Player 1 melts Farmhand
    And Player 1 melts Farmhand
    And Player 1 cleans up
    And Player 2 finishes the turn
    And Player 1 goes on to the Draw phase
    And Player 1 draws a hand
    And Player 1 goes on to the Melt phase
    And Player 1 melts Farmhand
    And Player 1 melts Farmhand
    And Player 1 cleans up
    And Player 2 finishes the turn
    And Player 1 goes on to the Melt phase
    And Player 1 melts Farmhand
    Then "Player 1 melts Farmhand" is illegal by ICE-HOUSE.slots
    And Player 1 has 5 Contracts
