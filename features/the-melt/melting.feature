Feature: Melting and the Ice House

  Background:
    Given a blank position
    And the usual Melt Limit is 2
    And it is Player 1's Melt phase

  @MELT.limit @MELT.contract
  Scenario: Each melt draws a Contract, up to the limit
    Given Player 1's hand holds 3 Farmhands
    When Player 1 melts Farmhand
    And Player 1 melts Farmhand
    Then Player 1 has 2 Contracts
    And the Contract deck holds 28 Contracts
    And "Player 1 melts Farmhand" is illegal by MELT.limit

  @MELT.limit
  Scenario: The count starts afresh for the next player
    Given 2 cards have been melted this turn
    And Player 2's deck holds Farmhand
    When Player 1 cleans up
    And Player 2 goes on to the Melt phase
    Then "Player 2 melts Farmhand" is legal

  @MELT.extra
  Scenario: An Extra Melt lasts for one turn
    Given Player 1 has 3 Contracts
    When Player 1 spends Contracts on Extra Melt
    Then Player 1's Melt Limit is 3
    When Player 1 cleans up
    Then Player 1's Melt Limit is 2

  @ICE-HOUSE.slots
  Scenario: The fifth card fills the Ice House
    Given Player 1's Ice House holds 4 Farmhands
    And Player 1's hand holds 2 Farmhands
    When Player 1 melts Farmhand
    Then "Player 1 melts Farmhand" is illegal by ICE-HOUSE.slots

  @ICE-HOUSE.slots
  Scenario: Even a card that adds slots needs one to go in
    Given Player 1's Ice House holds 5 Farmhands
    And Player 1's hand holds Grand Ice House
    Then "Player 1 melts Grand Ice House" is illegal by ICE-HOUSE.slots

  @ICE-HOUSE.expansion @sawdust-yakhchal=A
  Scenario Outline: With <cards> melted, there are <slots> slots
    Given Player 1's Ice House holds <cards>
    Then Player 1 has <slots> slots

    Examples:
      | cards                                  | slots     |
      | nothing                                | 5         |
      | Double Walls                           | 7         |
      | Grand Ice House                        | 8         |
      | Sawdust Insulation                     | 8         |
      | Industrial Complex                     | 8         |
      | 2 Small Ice Houses and Grand Ice House | 12        |
      | Ancient Wisdom                         | unlimited |

  @ICE-HOUSE.expansion
  Scenario: A card adds its slots only once it is melted
    Given Player 1's Ice House holds 4 Farmhands
    And Player 1's hand holds Small Ice House and Farmhand
    Then Player 1 has 5 slots
    When Player 1 melts Small Ice House
    Then "Player 1 melts Farmhand" is legal

  @ICE-HOUSE.demolition
  Scenario: Demolishing one card that adds slots can force out another
    Given Player 1's Ice House holds 2 Small Ice Houses and 7 Farmhands
    And Player 1 faces an Ice Famine
    When Player 1 demolishes Small Ice House
    And Player 1 demolishes Small Ice House
    And Player 1 demolishes Farmhand
    Then Player 1 must demolish
    When Player 1 demolishes Farmhand
    Then Player 1's Ice House holds 5 Farmhands
    And "Player 1 cleans up" is legal

  @ICE-HOUSE.demolition
  Scenario: Nothing is demolished without a cause
    Given Player 1's Ice House holds 5 Farmhands
    Then "Player 1 demolishes Farmhand" is illegal by ICE-HOUSE.demolition
