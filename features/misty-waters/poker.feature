Feature: Dice Poker

  Background:
    Given a blank position
    And a Tavern Card calls for Dice Poker

  @POKER.scores @POKER.best-row
  Scenario Outline: The table of hands
    When Dice Poker begins
    And Red throws <roll>
    Then Red's hand scores <score>

    Examples:
      | roll          | score | note               |
      | 3, 3, 1, 5, 6 | 6     | Pair               |
      | 2, 2, 5, 5, 6 | 14    | Two Pairs          |
      | 4, 4, 4, 1, 2 | 22    | Three of a Kind    |
      | 1, 3, 4, 5, 6 | 33    | Straight           |
      | 2, 2, 2, 6, 6 | 38    | Full House         |
      | 5, 5, 5, 5, 1 | 45    | Four of a Kind     |
      | 1, 2, 3, 4, 5 | 45    | Poker              |
      | 2, 3, 4, 5, 6 | 50    | Poker              |
      | 5, 6, 1, 2, 3 | 0     | no run from 6 to 1 |
      | 1, 2, 3, 4, 6 | 25    | lowest Straight    |
      | 1, 1, 1, 2, 2 | 27    | lowest Full House  |
      | 1, 1, 1, 1, 6 | 29    | Four of a Kind     |

  @POKER.scores @POKER.winner
  Scenario: The rulebook's two 4s beat two low pairs
    When Dice Poker begins
    And Red throws 1, 1, 2, 2 and 6
    And Blue throws 4, 4, 1, 2 and 6
    Then Red's hand scores 6
    And Blue's hand scores 8
    And Blue wins at Dice Poker
    And the table is clear

  @POKER.reroll @EXPERIENCE.not-in-taverns
  Scenario: One reroll, and no help
    Given Red has 2 Experience
    When Dice Poker begins
    And the attacker rolls 6, 6, 6, 1 and 2
    And Red picks up poker die 5
    And Red keeps the rest
    And a die shows 2
    Then "Red picks up poker die 4" is illegal by POKER.reroll
    And "the attacker declares 1 Experience" is illegal by EXPERIENCE.not-in-taverns
    When Red scores the hand
    Then Red's hand scores 42

  @POKER.order @POKER.winner
  Scenario: Only the tied players play again, in the same order
    Given the players are Blue, Red and White
    When Dice Poker begins
    And Red throws 1, 1, 2, 4 and 6
    And White throws 5, 5, 1, 2 and 6
    And Blue throws 5, 5, 1, 3 and 6
    Then "Blue throws 6, 6, 1, 2 and 4" is illegal by POKER.order
    When White throws 1, 2, 3, 5 and 6 and rerolls 5 and 6, getting 4 and 6
    And Blue throws 6, 6, 1, 2 and 4
    Then White wins at Dice Poker

  @POKER.general @general-score=A
  Scenario: The lowest General beats the best Poker
    When Dice Poker begins
    And Red throws 1, 1, 1, 1 and 1
    And Blue throws 2, 3, 4, 5 and 6
    Then Red's hand scores 51
    And Red wins at Dice Poker

  @POKER.general @general-score=B
  Scenario: The best Poker beats the lowest General
    When Dice Poker begins
    And Red throws 1, 1, 1, 1 and 1
    And Blue throws 2, 3, 4, 5 and 6
    Then Blue wins at Dice Poker

  @POKER.best-row @poker-overlap=A
  Scenario: A Straight's Pair adds nothing
    When Dice Poker begins
    And Red throws 1, 2, 3, 4 and 4
    Then Red's hand scores 25

  @POKER.best-row @poker-overlap=B
  Scenario: A Straight's Pair is added to it
    When Dice Poker begins
    And Red throws 1, 2, 3, 4 and 4
    Then Red's hand scores 33

  @POKER.order
  Scenario: One card calls for one game
    When Dice Poker begins
    And Red throws 1, 1, 2, 4 and 6
    And Blue throws 5, 5, 1, 2 and 6
    Then "Dice Poker begins" is illegal by POKER.order

  @POKER.reroll @POKER.scores
  Scenario: A hand is rolled, rerolled and only then scored
    When Dice Poker begins
    Then the attacker has 5 dice
    And the defender has 0 dice
    And "Red keeps the rest" is illegal by POKER.reroll
    When the attacker rolls 6, 6, 6, 1 and 2
    Then "Red scores the hand" is illegal by POKER.scores
    And "Blue keeps the rest" is illegal by POKER.order
    And "Red picks up poker die 6" is illegal by POKER.reroll
    When Red picks up poker die 5
    Then "Red picks up poker die 5" is illegal by POKER.reroll
    And "a die shows 6" is illegal by DICE.roll

  @POKER.winner
  Scenario: A beaten hand doesn't count against a lower second hand
    Given the players are Blue, Red and White
    When Dice Poker begins
    And Red throws 4, 4, 1, 2 and 6
    And White throws 5, 5, 1, 2 and 6
    And Blue throws 5, 5, 1, 3 and 6
    And White throws 1, 1, 2, 4 and 6
    And Blue throws 2, 2, 1, 4 and 6
    Then Blue wins at Dice Poker

  @POKER.order @POKER.winner @ROUND.actions-last
  Scenario: A game is an action, and each game has its own winner
    Given Blue's Sloop and Pirate 1 are alongside
    When Dice Poker begins
    And Red throws 1, 1, 2, 4 and 6
    And Blue throws 5, 5, 1, 2 and 6
    Then "Blue's Sloop attacks Pirate 1 by broadside" is illegal by ROUND.actions-last
    Given a Tavern Card calls for Dice Poker
    When Dice Poker begins
    Then nobody has won at Dice Poker
