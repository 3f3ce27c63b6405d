Feature: The turn

  @PHASE.players
  Scenario Outline: A game of <name>s opens with Player 1
    Given the <name> setup
    Then it is Player 1's Collect phase
    And the Contract deck holds 30 Contracts
    And Player <last> has 5 slots

    Examples:
      | name         | last |
      | two player   | 2    |
      | three player | 3    |
      | four player  | 4    |

  @PHASE.players
  Scenario: An empty seat takes no part
    Given a blank position
    And there are 3 players
    And 1 card has been played this turn
    Then "Player 4 follows" is illegal by PHASE.players

  @PHASE.clockwise
  Scenario: Turns go round the table
    Given a blank position
    And there are 3 players
    When Player 1 finishes the turn
    Then it is Player 2's Collect phase
    When Player 2 finishes the turn
    Then it is Player 3's Collect phase
    When Player 3 finishes the turn
    Then it is Player 1's Collect phase

  @PHASE.clockwise
  Scenario: Nobody plays out of turn
    Given a blank position
    And Player 2's hand holds Farmhand
    Then "Player 2 plays Farmhand" is illegal by PHASE.clockwise

  @PHASE.order
  Scenario: The phases come in order
    Given a blank position
    And it is Player 1's Collect phase
    When Player 1 collects
    Then it is Player 1's Draw phase
    When Player 1 ends the Draw phase
    Then it is Player 1's Play phase
    When Player 1 ends the Play phase
    Then it is Player 1's Buy phase
    When Player 1 ends the Buy phase
    Then it is Player 1's Melt phase
    When Player 1 cleans up
    Then it is Player 2's Collect phase

  @PHASE.order
  Scenario Outline: In the <phase> phase, it is not the time for "<move>"
    Given a blank position
    And Player 1's hand holds Farmhand
    And Player 1's deck holds Farmhand
    And the Market holds Horse Team
    And it is Player 1's <phase> phase
    Then "Player 1 <move>" is illegal by PHASE.order

    Examples:
      | phase   | move                   |
      | Collect | draws Farmhand         |
      | Collect | ends the Collect phase |
      | Draw    | collects               |
      | Draw    | plays Farmhand         |
      | Play    | draws Farmhand         |
      | Play    | buys Horse Team        |
      | Play    | melts Farmhand         |
      | Play    | ends the Buy phase     |
      | Buy     | plays Farmhand         |
      | Buy     | cleans up              |
      | Melt    | buys Horse Team        |

  @PHASE.shared
  Scenario: Four players all prepare before the first of them plays
    Given a blank position
    And there are 4 players
    And Player 1's deck holds Farmhand
    And Player 3's Ice House holds Horse Team
    And a round is beginning
    When Player 3 goes on to the Play phase
    And Player 1 goes on to the Play phase
    And Player 4 goes on to the Play phase
    Then Player 3 has 3 Crowns
    And "Player 1 plays Farmhand" is illegal by PHASE.shared
    And "Player 1 ends the Play phase" is illegal by PHASE.shared
    When Player 2 goes on to the Play phase
    Then "Player 1 plays Farmhand" is legal
    And "Player 3 ends the Play phase" is illegal by PHASE.shared

  @PHASE.shared
  Scenario: Of four players, the next goes straight to the Play phase
    Given a blank position
    And there are 4 players
    And Player 2 has 3 Crowns
    When Player 1 finishes the turn
    Then it is Player 2's Play phase
    And Player 2 has 3 Crowns

  @PHASE.shared
  Scenario: Four players prepare again when the round is over
    Given a blank position
    And there are 4 players
    And it is Player 4's Melt phase
    When Player 4 cleans up
    Then it is Player 1's Collect phase
    And Player 4 is in the Collect phase

  @PHASE.shared
  Scenario: Three players prepare one at a time
    Given a blank position
    And there are 3 players
    And a round is beginning
    Then "Player 2 collects" is illegal by PHASE.order

  @PHASE.collect
  Scenario: Only a player's own melted cards produce
    Given a blank position
    And Farmhand produces 1 Crown and 2 Glory when melted
    And Player 1's Ice House holds Farmhand
    And Player 1's discard pile holds Farmhand
    And Player 2's Ice House holds Horse Team
    And it is Player 1's Collect phase
    When Player 1 collects
    Then Player 1 has 1 Crown
    And Player 1 has 2 Glory
    And Player 2 has 0 Crowns

  @PHASE.play
  Scenario: A player may play some cards and keep the rest
    Given a blank position
    And Farmhand gives 1 Crown when played
    And Player 1's hand holds 3 Farmhands
    When Player 1 plays Farmhand
    And Player 1 plays Farmhand
    And Player 1 goes on to the Melt phase
    Then Player 1 has 2 Crowns
    And Player 1's hand holds Farmhand

  @PHASE.play
  Scenario: A card is played only from the hand
    Given a blank position
    And Player 1's discard pile holds Farmhand
    Then "Player 1 plays Farmhand" is illegal by PHASE.play

  @PHASE.crowns @PHASE.glory
  Scenario: Crowns are lost at cleanup, and Glory stays
    Given a blank position
    And Horse Team gives 4 Crowns and 3 Glory when played
    And Player 1's hand holds Horse Team
    When Player 1 plays Horse Team
    And Player 1 finishes the turn
    Then Player 1 has 0 Crowns
    And Player 1 has 3 Glory

  @PHASE.buy
  Scenario: A bought card is paid for and discarded
    Given a blank position
    And Horse Team costs 4 Crowns
    And the Market holds 2 Horse Teams
    And Player 1 has 7 Crowns
    And it is Player 1's Buy phase
    When Player 1 buys Horse Team
    Then Player 1 has 3 Crowns
    And Player 1's discard pile holds Horse Team
    And "Player 1 buys Horse Team" is illegal by PHASE.buy

  @PHASE.buy
  Scenario: The last Crown may be spent, but a sold-out card can't be had
    Given a blank position
    And Horse Team costs 4 Crowns
    And the Market holds Horse Team
    And Player 1 has 4 Crowns
    And it is Player 1's Buy phase
    Then "Player 1 buys Horse Team" is legal
    And "Player 1 buys Farmhand" is illegal by PHASE.buy

  @PHASE.cleanup
  Scenario: Played and unplayed cards are discarded, and Contracts kept
    Given a blank position
    And Player 1's hand holds Farmhand and Horse Team
    And Player 1 has 2 Contracts
    When Player 1 plays Farmhand
    And Player 1 finishes the turn
    Then Player 1's discard pile holds Farmhand and Horse Team
    And Player 1's hand holds nothing
    And Player 1's play area holds nothing
    And Player 1 has 2 Contracts

  @PHASE.target
  Scenario: The target is checked at cleanup
    Given a blank position
    And the Glory target is 10
    And Player 1 has 10 Glory
    When Player 1 goes on to the Melt phase
    Then the game is not over
    When Player 1 cleans up
    Then Player 1 has won
    And there is no legal move

  @PHASE.target
  Scenario: One Glory short, play goes on
    Given a blank position
    And the Glory target is 10
    And Player 1 has 9 Glory
    When Player 1 finishes the turn
    Then the game is not over
