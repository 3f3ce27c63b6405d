Feature: Sailing

  Background:
    Given a blank position
    And the wind changes speed by 0
    And a route runs E through sea 1, sea 2, sea 3, sea 4, sea 5, sea 6, sea 7 and sea 8
    And Blue's Caravel is at sea 1

  @SAILING.routes
  Scenario: One space at a time, along a route
    Then "Blue's Caravel sails to sea 3" is illegal by SAILING.routes
    And "Blue's Caravel sails to sea 1" is illegal by SAILING.routes
    And "Blue's Caravel sails to Paso del Norte" is illegal by SAILING.routes
    And "Blue's Caravel sails to nowhere" is illegal by SAILING.routes
    When Blue's Caravel sails by way of sea 2, sea 3 and sea 2
    Then Blue's Caravel is at sea 2

  @SAILING.range @RANGE.speed
  Scenario: A Caravel sails four spaces a Round
    When Blue's Caravel sails by way of sea 2, sea 3, sea 4 and sea 5
    Then "Blue's Caravel sails to sea 6" is illegal by SAILING.range
    When Blue's next turn begins
    And Blue's Caravel sails by way of sea 4, sea 3, sea 2 and sea 1
    Then "Blue's Caravel sails to sea 2" is illegal by SAILING.range

  @SAILING.range @ROUND.movement
  Scenario: Ships may take turns, each within its own range
    Given Blue's Sloop is at sea 8
    When Blue's Caravel sails by way of sea 2 and sea 3
    And Blue's Sloop sails by way of sea 7, sea 6 and sea 7
    And Blue's Caravel sails by way of sea 4 and sea 5
    Then "Blue's Caravel sails to sea 6" is illegal by SAILING.range
    And "Blue's Sloop sails to sea 6" is legal

  @ROUND.movement
  Scenario: No sailing after an attack
    Given Blue's Sloop and Pirate 1 are alongside
    When Blue's Sloop fires on Pirate 1
    Then "Blue's Caravel sails to sea 2" is illegal by ROUND.movement
    When the attacker rolls 1 and 1
    And the defender rolls 1, 1, 1 and 1
    And the battle ends
    Then "Blue's Caravel sails to sea 2" is illegal by ROUND.movement
    When Blue ends the turn
    Given it is Blue's turn
    Then "Blue's Caravel sails to sea 2" is legal

  @ROUND.actions-last @MAP.bases
  Scenario: No sailing after an action
    Given Blue has 20 Silver
    When Blue buys the NE Base
    Then "Blue's Caravel sails to sea 2" is illegal by ROUND.actions-last

  @ROUND.movement
  Scenario: No sailing outside the Player's Turn Phase
    Given it is the Reset Phase
    Then "Blue's Caravel sails to sea 2" is illegal by ROUND.movement

  @SAILING.passing @MAP.occupied
  Scenario Outline: A ship passes through its own fleet, and through NPCs without Cannons
    Given <unit> is at sea 2
    When Blue's Caravel sails by way of sea 2 and sea 3
    Then Blue's Caravel is at sea 3
    And <unit> is at sea 2

    Examples:
      | unit                 |
      | Blue's Sloop         |
      | the Leviathan        |
      | the Sperm Whale      |
      | the Galleass         |
      | the Silver Freighter |

  @SAILING.passing
  Scenario Outline: Armed NPCs bar the way, except in Fog
    Given <unit> is at sea 2
    Then "Blue's Caravel sails to sea 2" is illegal by SAILING.passing
    Given there is Fog
    Then "Blue's Caravel sails to sea 2" is legal

    Examples:
      | unit                   |
      | Pirate 1               |
      | Conquistador Caravel 1 |

  @SAILING.passing
  Scenario: A rival's ship is passed only by agreement, even in Fog
    Given Red's Sloop is at sea 2
    And there is Fog
    Then "Blue's Caravel sails to sea 2" is illegal by SAILING.passing
    When Red grants Blue passage for 1 Round
    And Blue's Caravel sails by way of sea 2 and sea 3
    Then Blue's Caravel is at sea 3

  @SAILING.passing
  Scenario: Nothing else happens while a ship is passing through
    Given the Kraken is at sea 2
    And Blue's Sloop is at sea 4
    When Blue's Caravel sails to sea 2
    Then "Blue's Sloop sails to sea 3" is illegal by SAILING.passing
    And "Blue's Sloop stops short" is illegal by SAILING.stop-short
    And "Blue ends the turn" is illegal by ROUND.turns

  @SAILING.stop-short @MAP.occupied
  Scenario: A move that would end on an occupied space ends before it
    Given the Kraken is at sea 5
    Then "Blue's Caravel stops short" is illegal by SAILING.stop-short
    When Blue's Caravel sails by way of sea 2, sea 3, sea 4 and sea 5
    Then "Blue's Caravel sails to sea 6" is illegal by SAILING.range
    When Blue's Caravel stops short
    Then Blue's Caravel is at sea 4
    And the Kraken is at sea 5
    And "Blue ends the turn" is legal

  @SAILING.stop-short
  Scenario: A ship that has stopped short has ended its move
    Given the Kraken is at sea 2
    When Blue's Caravel sails to sea 2
    And Blue's Caravel stops short
    Then "Blue's Caravel sails to sea 2" is illegal by SAILING.stop-short

  @SAILING.passing @MAP.occupied
  Scenario: Neighbours can't simply change places
    Given Blue's Sloop is at sea 2
    When Blue's Caravel sails by way of sea 2 and sea 3
    And Blue's Sloop sails to sea 1
    And Blue's Caravel sails by way of sea 2 and sea 3
    Then "Blue's Caravel sails to sea 2" is illegal by SAILING.range

  @RANGE.wind @SAILING.range
  Scenario: The wind counts if only the middle of a move is At Sea
    Given the wind changes speed by -1
    And a route runs through island 1, sea 9, island 2, island 3 and island 4
    And Blue's Caravel is at island 1
    When Blue's Caravel sails by way of sea 9, island 2 and island 3
    Then "Blue's Caravel sails to island 4" is illegal by SAILING.range

  @RANGE.wind @SAILING.range
  Scenario: A foul wind may leave a ship one step out of Port
    Given the wind changes speed by -3
    And a route runs through island 1, sea 9 and island 2
    And Blue's Caravel is at island 1
    When Blue's Caravel sails to sea 9
    Then "Blue's Caravel sails to island 2" is illegal by SAILING.range

  @RANGE.wind @SAILING.range
  Scenario: The wind counts if only the start is At Sea
    Given the wind changes speed by -2
    And a route runs through sea 1, island 1, island 2 and island 3
    When Blue's Caravel sails by way of island 1 and island 2
    Then "Blue's Caravel sails to island 3" is illegal by SAILING.range

  @RANGE.wind @SAILING.range
  Scenario: The wind counts if only the end is At Sea
    Given the wind changes speed by -3
    And a route runs through sea 1, island 1, island 2 and island 3
    And Blue's Caravel is at island 2
    When Blue's Caravel sails to island 1
    Then "Blue's Caravel sails to sea 1" is illegal by SAILING.range
    And "Blue's Caravel sails to island 2" is legal

  @RANGE.wind @ROUND.reset
  Scenario: Last Round's open water doesn't count
    Given the wind changes speed by -3
    And a route runs through sea 1, island 1, island 2 and island 3
    When Blue's Caravel sails to island 1
    And Blue's next turn begins
    And Blue's Caravel sails by way of island 2 and island 3
    Then Blue's Caravel is at island 3

  @RANGE.minimum
  Scenario: A ship can always make one space
    Given the wind changes speed by -3
    And Blue's Caravel carries 0 Sailors
    When Blue's Caravel sails to sea 2
    Then "Blue's Caravel sails to sea 3" is illegal by SAILING.range

  @ROUND.hourglasses
  Scenario: An Hourglass of 2 holds a ship for two turns
    Given Blue's Caravel is delayed for 2 Rounds
    Then "Blue's Caravel sails to sea 2" is illegal by ROUND.hourglasses
    When Blue's next turn begins
    Then Blue's Caravel is delayed for 1 Round
    And "Blue's Caravel sails to sea 2" is illegal by ROUND.hourglasses
    When Blue's next turn begins
    Then Blue's Caravel is delayed for 0 Rounds
    And "Blue's Caravel sails to sea 2" is legal

  @ROUND.hourglasses
  Scenario: A delayed ship neither attacks nor acts
    Given Blue's Sloop, Blue's Caravel and Pirate 1 are alongside
    And Blue's Caravel carries 1 Sailor
    And Blue's Sloop is delayed for 1 Round
    Then "Blue's Sloop attacks Pirate 1 by broadside" is illegal by ROUND.hourglasses
    And "Blue's Sloop hands a Sailor to Blue's Caravel" is illegal by ROUND.hourglasses
    And "Blue's Caravel attacks Pirate 1 by broadside" is legal

  @SAILING.routes @ROUND.turns
  Scenario: Each player sails in their own turn
    Given Red's Sloop is at sea 8
    Then "Red's Sloop sails to sea 7" is illegal by ROUND.turns
    When Blue ends the turn
    And Red's Sloop sails to sea 7
    Then Red's Sloop is at sea 7

  @ROUND.movement
  Scenario: No sailing while a card is being carried out
    Given the Adventure variant is in use
    And the Sea Adventure deck holds leak
    And a route runs through sea 2 and Black Ship 1
    When Blue's Caravel sails by way of sea 2 and Black Ship 1
    Then "Blue's Caravel sails to sea 2" is illegal by ROUND.movement

  @SAILING.passing @SAILING.range @galleass-blocking=A
  Scenario: A player's Galleass needs nobody's leave, and runs on past the last ship in its way
    Given Blue commands the Galleass
    And the Galleass is at sea 2
    And Red's Sloop is at sea 6
    When the Galleass sails by way of sea 3, sea 4, sea 5, sea 6 and sea 7
    Then the Galleass is at sea 7
    And "the Galleass sails to sea 8" is illegal by SAILING.range

  @ROUND.reset
  Scenario: What a card adds lasts one Round
    Given Blue holds 1 long-shot card
    And cards add 2 to the speed of Blue's Caravel
    And Red's Sloop is at sea 3
    When Blue's Caravel plays a long-shot card
    Then "Blue's Caravel attacks Red's Sloop by broadside" is legal
    When Blue's next turn begins
    Then Blue's Caravel has a range of 4
    And "Blue's Caravel attacks Red's Sloop by broadside" is illegal
