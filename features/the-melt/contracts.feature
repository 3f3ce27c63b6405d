Feature: Contracts

  @CONTRACT.deck
  Scenario: The last Contract is drawn, and then none
    Given a blank position
    And the usual Melt Limit is 2
    And Player 2 has 29 Contracts
    And Player 1's hand holds 2 Farmhands
    And it is Player 1's Melt phase
    When Player 1 melts Farmhand
    And Player 1 melts Farmhand
    Then Player 1 has 1 Contract
    And the Contract deck holds 0 Contracts

  @CONTRACT.spending @MELT.extra @HARDSHIP.protect
  Scenario Outline: <benefit> returns <cost> Contracts to the deck
    Given a blank position
    And Player 1 has <cost> Contracts
    When Player 1 spends Contracts on <benefit>
    Then Player 1 has 0 Contracts
    And the Contract deck holds 30 Contracts
    And "Player 1 spends Contracts on <benefit>" is illegal by CONTRACT.spending

    Examples:
      | benefit    | cost |
      | Extra Melt | 3    |
      | Protect    | 4    |

  @CONTRACT.spending
  Scenario: Three Contracts are too few for Protect
    Given a blank position
    And Player 1 has 3 Contracts
    Then "Player 1 spends Contracts on Protect" is illegal by CONTRACT.spending

  @CONTRACT.own-turn
  Scenario Outline: Contracts may be spent in the <phase> phase
    Given a blank position
    And Player 1 has 4 Contracts
    And it is Player 1's <phase> phase
    Then "Player 1 spends Contracts on Protect" is legal

    Examples:
      | phase   |
      | Collect |
      | Draw    |
      | Play    |
      | Buy     |
      | Melt    |

  @CONTRACT.glory
  Scenario: Contracts are traded for Glory
    Given a blank position
    And 1 Glory usually costs 5 Contracts
    And Player 1 has 6 Contracts
    When Player 1 spends Contracts on Glory
    Then Player 1 has 1 Glory
    And Player 1 has 1 Contract

  @CONTRACT.follow
  Scenario: A Contract earned by Following waits for its owner's turn
    Given a blank position
    And there are 3 players
    And Player 1's hand holds Farmhand
    And Player 2 has 3 Contracts
    When Player 1 plays Farmhand
    And Player 2 follows
    Then Player 2 has 4 Contracts
    And "Player 1 follows" is illegal by CONTRACT.follow
    And "Player 2 spends Contracts on Protect" is illegal by CONTRACT.own-turn
    When Player 1 finishes the turn
    Then "Player 2 spends Contracts on Protect" is legal

  @CONTRACT.follow-cue
  Scenario: Each rival Follows once in a turn, after a card is played
    Given a blank position
    And there are 3 players
    And Player 1's hand holds Farmhand
    And Player 2's deck holds Farmhand
    Then "Player 3 follows" is illegal by CONTRACT.follow-cue
    When Player 1 plays Farmhand
    And Player 3 follows
    Then "Player 3 follows" is illegal by CONTRACT.follow-cue
    And "Player 2 follows" is legal
    When Player 1 finishes the turn
    And Player 2 goes on to the Play phase
    And Player 2 plays Farmhand
    Then "Player 3 follows" is legal

  @CONTRACT.shadow
  Scenario Outline: With <players> players, <played> cards played give the next player <contracts>
    Given a blank position
    And there are <players> players
    And <played> cards have been played this turn
    When Player 1 finishes the turn
    Then Player 2 has <contracts> Contracts
    And Player 1 has 0 Contracts

    Examples:
      | players | played | contracts |
      | 2       | 2      | 0         |
      | 2       | 3      | 1         |
      | 2       | 5      | 1         |
      | 3       | 3      | 0         |

  @CONTRACT.shadow
  Scenario: Rival's Shadow falls both ways
    Given a blank position
    And it is Player 2's Melt phase
    And 3 cards have been played this turn
    When Player 2 cleans up
    Then Player 1 has 1 Contract
