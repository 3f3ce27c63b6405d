Feature: The FAQ

  Background:
    Given a blank position
    And the usual Melt Limit is 2

  @MELT.from-hand
  Scenario: A card that was just bought can't be melted
    Given the Market holds Horse Team
    And it is Player 1's Buy phase
    When Player 1 buys Horse Team
    And Player 1 ends the Buy phase
    Then "Player 1 melts Horse Team" is illegal by MELT.from-hand

  @MELT.from-hand
  Scenario: A card that wasn't played can be melted
    Given Player 1's hand holds Farmhand and Horse Team
    When Player 1 plays Farmhand
    And Player 1 goes on to the Melt phase
    Then "Player 1 melts Horse Team" is legal

  @ICE-HOUSE.demolition
  Scenario: Losing slots forces more demolition, of the player's choice
    Given Player 1's Ice House holds Grand Ice House, 5 Farmhands and 2 Horse Teams
    And Player 1 faces an Ice Famine
    When Player 1 demolishes Grand Ice House
    Then Player 1 has 5 slots
    And "Player 1 ends the Play phase" is illegal by ICE-HOUSE.demolition
    When Player 1 demolishes Horse Team
    And Player 1 demolishes Farmhand
    Then Player 1's Ice House holds 4 Farmhands and Horse Team
    And "Player 1 demolishes Farmhand" is illegal by ICE-HOUSE.demolition
    And "Player 1 ends the Play phase" is legal

  @CARD.yakhchal @CARD.sawdust-insulation @sawdust-yakhchal=A
  Scenario: Yakhchal and Sawdust Insulation work together
    Given Small Ice House is a Storage card
    And Small Ice House produces 1 Crown when melted
    And Player 1's Ice House holds Yakhchal, Sawdust Insulation, 2 Small Ice Houses and 2 Farmhands
    And it is Player 1's Collect phase
    When Player 1 collects
    Then Player 1 has 4 Crowns
    And Player 1 has 2 Glory

  @MELT.multiples @CARD.horse-team
  Scenario: Two Horse Teams produce six Crowns
    Given Player 1's Ice House holds 2 Horse Teams
    And it is Player 1's Collect phase
    When Player 1 collects
    Then Player 1 has 6 Crowns

  @WILD.melted @CARD.type-counters @sawdust-yakhchal=A
  Scenario Outline: A Wild melted as <type> serves Norway-London or Sawdust Insulation, not both
    Given Wild produces 1 Crown when melted
    And Player 1's Ice House holds Sawdust Insulation
    And Player 1's hand holds Wild
    And it is Player 1's Melt phase
    When Player 1 melts Wild as <type>
    And Player 1 cleans up
    And Player 2 finishes the turn
    And Player 1 collects
    Then Player 1 has <routes> melted Trade Routes
    And Player 1 has <crowns> Crowns

    Examples:
      | type        | routes | crowns |
      | Trade Route | 1      | 1      |
      | Storage     | 0      | 2      |

  @CONTRACT.spending @MELT.extra
  Scenario: Contracts are returned before the Extra Melt
    Given Player 1's hand holds Farmhand
    And Player 1 has 3 Contracts
    And it is Player 1's Melt phase
    And 2 cards have been melted this turn
    Then "Player 1 melts Farmhand" is illegal by MELT.limit
    When Player 1 spends Contracts on Extra Melt
    And Player 1 melts Farmhand
    Then Player 1 has 1 Contract

  @CONTRACT.own-turn
  Scenario: Contracts aren't spent in a rival's turn
    Given Player 2 has 4 Contracts
    Then "Player 2 spends Contracts on Protect" is illegal by CONTRACT.own-turn

  @CONTRACT.shadow
  Scenario: Two players can't Follow, but can earn three Contracts a round
    Given Player 1's hand holds 2 Farmhands
    And Player 2's deck holds 3 Farmhands
    And it is Player 1's Melt phase
    When Player 1 melts Farmhand
    And Player 1 melts Farmhand
    And Player 1 cleans up
    And Player 2 goes on to the Play phase
    And Player 2 plays Farmhand
    Then "Player 1 follows" is illegal by CONTRACT.shadow
    When Player 2 plays Farmhand
    And Player 2 plays Farmhand
    And Player 2 finishes the turn
    Then Player 1 has 3 Contracts

  @CARD.conveyor-melt @MELT.contract @conveyor=A
  Scenario: The Conveyor melts from the discard pile
    Given Player 1's Ice House holds Conveyor Belt
    And Player 1's discard pile holds Horse Team
    And it is Player 1's Melt phase
    When Player 1 melts Horse Team from the discard pile
    Then Player 1's Ice House holds Conveyor and Horse Team
    And 1 card has been melted this turn
    And Player 1 has 1 Contract

  @CARD.baltazar-played @CARD.sawdust-bag @baltazar-limit=A @sawdust-bag=A
  Scenario: Baltazar melts three cards, each with its Contract and its Crown
    Given Player 1's Ice House holds Sawdust Bag
    And Player 1's hand holds Baltazar Ushca and 4 Farmhands
    When Player 1 plays Baltazar Ushca
    And Player 1 melts Farmhand
    And Player 1 melts Farmhand
    And Player 1 melts Farmhand
    Then Player 1 has 3 Contracts
    And Player 1 has 3 Crowns
    And "Player 1 melts Farmhand" is illegal by CARD.baltazar-played

  @CARD.baltazar-melted @WILD.melted
  Scenario: A melted Baltazar rewards Workers, and sells Glory for three Contracts
    Given Farmhand is a Worker
    And Baltazar Ushca is a Tool
    And 1 Glory usually costs 5 Contracts
    And Player 1's Ice House holds Baltazar Ushca, 2 Farmhands and Wild as Worker
    And Player 1 has 3 Contracts
    And it is Player 1's Collect phase
    When Player 1 collects
    Then Player 1 has 3 Glory
    When Player 1 spends Contracts on Glory
    Then Player 1 has 4 Glory
    And Player 1 has 0 Contracts

  @EVENT.at-once
  Scenario: An Event is bought and played in one turn
    Given Event gives 2 Glory when played
    And the Market holds Event
    And it is Player 1's Buy phase
    When Player 1 buys Event
    And Player 1 plays Event
    Then Player 1 has 2 Glory
    And it is Player 1's Buy phase

  @HARDSHIP.protect @HARDSHIP.warm-winter
  Scenario: Protect undoes a rival's Warm Winter
    Given the Event brings a Warm Winter
    And Player 1's hand holds Event
    And Player 2's Ice House holds Horse Team
    And Player 2 is protected
    When Player 1 plays Event
    And Player 1 finishes the turn
    And Player 2 collects
    Then Player 2 has 3 Crowns

  @HARDSHIP.protect @HARDSHIP.ice-famine
  Scenario: Protect keeps Glory from a Chronicle's Ice Famine
    Given an Ice Famine costs 2 Glory
    And the stack holds Chronicle 1 of Era I, which brings an Ice Famine
    And Player 1 has 5 Glory
    And Player 2 has 5 Glory
    And Player 1 is protected
    And a round is beginning
    When Chronicle 1 is revealed
    And Player 1 takes the Glory loss
    And Player 2 takes the Glory loss
    Then Player 1 has 5 Glory
    And Player 2 has 3 Glory

  @HARDSHIP.protect @HARDSHIP.ice-famine
  Scenario: Protect doesn't save a card that its owner chooses to demolish
    Given Player 1's Ice House holds Farmhand
    And Player 1 has 4 Contracts
    And Player 2's hand holds Event
    And the Event brings an Ice Famine
    When Player 1 spends Contracts on Protect
    And Player 1 finishes the turn
    And Player 2 goes on to the Play phase
    And Player 2 plays Event
    And Player 1 demolishes Farmhand
    Then Player 1's Ice House holds nothing
