Feature: The ending

  Background:
    Given a blank 3 by 1 board
    And A1 and C1 are airfields

  @ENDING.meltdown
  Scenario: A fourth counter is safe, and a fifth is not
    Given reactor 6 has 3 counters
    When the outburst die shows 6
    Then the game is not over
    When the outburst die shows 6
    Then the game has ended with a meltdown
    And reactor 6 has 5 counters

  @ENDING.counters
  Scenario: A fifteenth counter is placed, and a sixteenth is not
    Given the reactors have 2, 2, 2, 2, 2, 2 and 2 counters
    When the outburst die shows 1
    Then the game is not over
    When the outburst die shows 2
    Then the game has ended with too many counters
    And the reactors have 3, 2, 2, 2, 2, 2 and 2 counters

  @ENDING.counters
  Scenario: An 8 calls for no counter
    Given the reactors have 4, 4, 4, 3, 0, 0 and 0 counters
    When the outburst die shows 8
    Then the game is not over
    When the outburst die shows 5
    Then the game has ended with too many counters

  @ENDING.at-once
  Scenario: Nobody moves after the end
    Given reactor 1 has 4 counters
    And Player 1's bus is in A1, carrying 2 healthy people
    When the outburst die shows 1
    Then "Player 1's bus drops off 2 healthy people" is illegal by ENDING.at-once
    And "the outburst die shows 2" is illegal by ENDING.at-once
    And there is no legal move

  @ENDING.winner
  Scenario: Only rescues count, at either airfield and in any health
    Given Player 1 has 1 healthy person in A1
    And Player 1 has 5 healthy people in B1
    And Player 1's bus is in A1, carrying 4 healthy people
    And Player 2 has 1 very ill person in A1
    And Player 2 has 1 very ill person in C1
    And reactor 1 has 4 counters
    When the outburst die shows 1
    Then Player 2 wins

  @ENDING.ties
  Scenario Outline: Health breaks a tie
    Given Player 1 has <first> in A1
    And Player 2 has <second> in C1
    And reactor 1 has 4 counters
    When the outburst die shows 1
    Then Player <winner> wins

    Examples:
      | first                                  | second                            | winner |
      | 1 healthy person and 1 very ill person | 2 ill people                      | 1      |
      | 1 healthy person and 1 very ill person | 1 healthy person and 1 ill person | 2      |
      | 2 healthy people                       | 3 very ill people                 | 2      |

  @ENDING.ties
  Scenario: Players who are level all through share the win
    Given Player 1 has 1 ill person in A1
    And Player 2 has 1 very ill person in A1
    And Player 3 has 1 ill person in C1
    And reactor 1 has 4 counters
    When the outburst die shows 1
    Then Players 1 and 3 share the win

  @ENDING.winner
  Scenario: An empty seat doesn't share a win
    Given the game has 1 player
    And reactor 1 has 4 counters
    When the outburst die shows 1
    Then Player 1 wins
