Feature: Named cards

  Background:
    Given a blank position
    And the usual Melt Limit is 2

  @CARD.conveyor @CARD.conveyor-return @conveyor=A
  Scenario: The Conveyor returns a card, and frees its slot
    Given Player 1's Ice House holds Conveyor and 4 Farmhands
    And Player 1's hand holds Horse Team
    And it is Player 1's Melt phase
    When Player 1 returns Farmhand to the discard pile
    Then Player 1's discard pile holds Farmhand
    And Player 1 has 0 Contracts
    And "Player 1 melts Horse Team" is legal

  @CARD.conveyor
  Scenario: The Conveyor works only when melted
    Given Player 1's hand holds Ice Elevator
    And Player 1's Ice House holds Farmhand
    And it is Player 1's Melt phase
    Then "Player 1 returns Farmhand to the discard pile" is illegal by CARD.conveyor

  @CARD.conveyor
  Scenario: The Conveyor waits for the Melt phase
    Given Player 1's Ice House holds Conveyor and Farmhand
    Then "Player 1 returns Farmhand to the discard pile" is illegal by CARD.conveyor

  @CARD.conveyor-return @CARD.conveyor-melt
  Scenario: The Conveyor carries only a card that is there
    Given Player 1's Ice House holds Conveyor
    And Player 1's hand holds Farmhand
    And it is Player 1's Melt phase
    Then "Player 1 returns Farmhand to the discard pile" is illegal by CARD.conveyor-return
    And "Player 1 melts Farmhand from the discard pile" is illegal by CARD.conveyor-melt

  @CARD.conveyor-melt @ICE-HOUSE.slots
  Scenario: The Conveyor needs an empty slot, and room under the limit
    Given Player 1's Ice House holds Conveyor and 4 Farmhands
    And Player 1's discard pile holds Horse Team
    And it is Player 1's Melt phase
    And 2 cards have been melted this turn
    Then "Player 1 melts Horse Team from the discard pile" is illegal by ICE-HOUSE.slots
    And "Player 1 melts Horse Team from the discard pile" is illegal by MELT.limit

  @CARD.conveyor-uses @conveyor=A
  Scenario: Two Conveyors carry two cards
    Given Player 1's Ice House holds 2 Conveyors and 3 Farmhands
    And it is Player 1's Melt phase
    When Player 1 returns Farmhand to the discard pile
    And Player 1 returns Farmhand to the discard pile
    Then Player 1's discard pile holds 2 Farmhands

  @CARD.tudors-fleet @MELT.contract
  Scenario: Tudor's Fleet melts the Farmhands in hand and in the discard pile
    Given Player 1's hand holds Tudor's Fleet, 2 Farmhands and Horse Team
    And Player 1's discard pile holds 2 Farmhands and Wild
    And Player 1's deck holds Farmhand
    When Player 1 plays Farmhand
    And Player 1 plays Tudor's Fleet
    Then Player 1's Ice House holds 3 Farmhands
    And Player 1 has 3 Contracts
    And Player 1's hand holds Horse Team
    And Player 1's discard pile holds Wild
    And Player 1's deck holds Farmhand
    And Player 1's play area holds Farmhand and Tudor's Fleet

  @CARD.tudors-fleet @MELT.overrun @tudors-empire=A
  Scenario Outline: After a mass melt of <count>, another melt is <verdict>
    Given Player 1's hand holds Tudor's Fleet and Horse Team
    And Player 1's discard pile holds <count> Farmhands
    When Player 1 plays Tudor's Fleet
    And Player 1 goes on to the Melt phase
    Then "Player 1 melts Horse Team" is <verdict>

    Examples:
      | count | verdict               |
      | 1     | legal                 |
      | 2     | illegal by MELT.limit |
      | 3     | illegal by MELT.limit |

  @CARD.tudors-fleet @CARD.yakhchal @sawdust-yakhchal=A
  Scenario: With unlimited slots, the whole mass melt fits
    Given Player 1's Ice House holds Yakhchal
    And Player 1's hand holds Tudor's Fleet
    And Player 1's discard pile holds 7 Farmhands
    When Player 1 plays Tudor's Fleet
    Then Player 1's Ice House holds Yakhchal and 7 Farmhands

  @CARD.tudors-empire @tudors-empire=A
  Scenario: Tudor's Empire allows four melts
    Given Player 1's Ice House holds Tudor's Empire
    And Player 1's hand holds 5 Farmhands
    And it is Player 1's Melt phase
    And 3 cards have been melted this turn
    When Player 1 melts Farmhand
    Then "Player 1 melts Farmhand" is illegal by MELT.limit

  @CARD.baltazar-played
  Scenario: Baltazar's offer ends when another card is played
    Given Player 1's hand holds Baltazar Ushca and 3 Farmhands
    When Player 1 plays Baltazar Ushca
    And Player 1 melts Farmhand
    And Player 1 plays Farmhand
    Then "Player 1 melts Farmhand" is illegal by CARD.baltazar-played

  @CARD.baltazar-played
  Scenario: Baltazar's offer ends with the Play phase
    Given Player 1's hand holds Baltazar Ushca and Farmhand
    When Player 1 plays Baltazar Ushca
    And Player 1 ends the Play phase
    Then "Player 1 melts Farmhand" is illegal by CARD.baltazar-played

  @CARD.sawdust-bag @sawdust-bag=A
  Scenario: Two Sawdust Bags pay twice for each card in a mass melt
    Given Player 1's Ice House holds 2 Sawdust Bags
    And Player 1's hand holds Tudor's Fleet and 2 Farmhands
    When Player 1 plays Tudor's Fleet
    Then Player 1 has 4 Crowns

  @CARD.sawdust-bag
  Scenario: A Sawdust Bag doesn't pay for its own melting
    Given Player 1's hand holds Sawdust Bag
    And it is Player 1's Melt phase
    When Player 1 melts Sawdust Bag
    Then Player 1 has 0 Crowns

  @CARD.yakhchal @sawdust-yakhchal=A
  Scenario Outline: Yakhchal with <others> other cards produces <glory> Glory
    Given Player 1's Ice House holds Yakhchal and <others> Farmhands
    And it is Player 1's Collect phase
    When Player 1 collects
    Then Player 1 has <glory> Glory

    Examples:
      | others | glory |
      | 1      | 0     |
      | 2      | 1     |
      | 4      | 1     |
