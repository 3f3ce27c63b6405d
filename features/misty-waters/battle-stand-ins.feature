Feature: Stand-in figures for battles and Dice Poker
  These figures aren't in the rulebook. When the real ones are known, only this file changes.

  Background:
    Given a blank position

  @BATTLE.wind
  Scenario Outline: The stand-in wind that stops boarding
    Given Blue's Sloop and Red's Sloop are alongside
    And the wind is <wind>
    Then "Blue's Sloop attacks Red's Sloop by boarding" is <verdict>

    Examples:
      | wind | verdict                |
      | 8    | legal                  |
      | 9    | illegal by BATTLE.wind |

  @POKER.prize
  Scenario: The stand-in prize goes to the winner alone
    Given a Tavern Card calls for Dice Poker
    When Dice Poker begins
    And Red throws 5, 5, 1, 2 and 6
    And Blue throws 1, 1, 2, 4 and 6
    Then Red has 4 Silver and 0 Experience
    And Blue has nothing
