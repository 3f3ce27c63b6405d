Feature: The Grand Finale

  Background:
    Given a blank position
    And 1 Treasure lies at lagoon 8

  @VICTORY.finale
  Scenario: The Galleass appears in Round XII, and sails in the next
    Given the grey arrows run through lagoon 8, lagoon 7 and lagoon 6
    When Round 12 begins
    And the Galleass sets out
    Then the Galleass is at lagoon 8
    And the Galleass carries only 10 Sailors and 1 Treasure
    And nothing lies at lagoon 8
    When Red's next turn begins
    Then the Galleass is at lagoon 8
    When Round 13 begins
    And play goes on to the Weather Phase
    Then the Galleass is at lagoon 6

  @VICTORY.finale
  Scenario Outline: In no other Round
    When Round <round> begins
    Then "the Galleass sets out" is illegal

    Examples:
      | round |
      | 11    |
      | 13    |
      | 24    |

  @VICTORY.finale @VICTORY.commandeer
  Scenario: A ship on the X in Round XII has waited too long, and the Galleass starts beyond it
    Given the grey arrows run through lagoon 8, lagoon 7 and lagoon 6
    And Blue's Sloop is at lagoon 8
    When Round 12 begins
    And the Galleass sets out
    And the NPC finishes its move
    Then the Galleass is at lagoon 7
    And the Galleass carries only 10 Sailors and 1 Treasure
    When Blue's next turn begins
    Then "Blue's Sloop takes over the Galleass" is illegal by VICTORY.commandeer
    And "Blue's Sloop loads a Treasure" is illegal by CARGO.load

  @VICTORY.finale @VICTORY.commandeer
  Scenario: A Galleass that a player has launched doesn't appear again
    Given Blue's Sloop is at lagoon 8
    When Blue's Sloop takes over the Galleass
    And Round 12 begins
    Then "the Galleass sets out" is illegal
    And nothing lies at lagoon 8

  @VICTORY.loading
  Scenario: Cargo is left at the X to make room for the Treasure
    Given Blue's Sloop is at lagoon 8
    And Blue's Sloop carries 1 Barrel and 1 Raft
    Then "Blue's Sloop loads a Treasure" is illegal by CARGO.holds
    And "Blue's Sloop unloads a Raft" is illegal by CARGO.unload
    When Blue's Sloop unloads a Barrel
    And Blue's Sloop loads a Treasure
    Then Blue's Sloop carries 1 Treasure
    And 1 Barrel lies at lagoon 8
    And "Blue's Sloop unloads a Treasure" is illegal by CARGO.unload

  @VICTORY.loading @VICTORY.commandeer
  Scenario: Only from the last red space
    Given Blue's Sloop is at lagoon 7
    And Blue's Sloop carries 1 Barrel
    Then "Blue's Sloop unloads a Barrel" is illegal by CARGO.unload
    And "Blue's Sloop takes over the Galleass" is illegal by VICTORY.commandeer

  @VICTORY.finale
  Scenario: Loading anything else doesn't forestall the Galleass
    Given Blue's Sloop is at island 1
    And 1 Crate lies on island 1
    When Blue's Sloop loads a Crate
    And Round 12 begins
    Then "the Galleass sets out" is legal

  @VICTORY.finale @VICTORY.commandeer
  Scenario: A player who loads the Treasure forestalls the Galleass
    Given Blue's Caravel is at lagoon 8
    And 1 Crate and 1 Treasure lie at lagoon 8
    When Blue's Caravel loads a Treasure
    And Blue's Caravel loads a Crate
    Then "Blue's Caravel takes over the Galleass" is illegal by VICTORY.commandeer
    When Round 12 begins
    Then "the Galleass sets out" is illegal

  @VICTORY.finale @VICTORY.vote @endless-game=A
  Scenario: A player keeps the Treasure, and no Round ends the game
    Given Blue's Sloop is at lagoon 8
    When Blue's Sloop loads a Treasure
    And Round 12 begins
    Then "the Galleass sets out" is illegal
    When Round 500 begins
    Then it is the Wheel of Time Phase
    And the game is not over

  @VICTORY.vote @endless-game=B
  Scenario: Round 24 is the last in any game
    When Round 25 begins
    Then it is the tally

  @VICTORY.commandeer
  Scenario: A ship is abandoned for the Galleass
    Given Blue's Caravel is at lagoon 8
    And Blue's Caravel carries 1 Captain, 1 Gunner, 1 First-Class Fencing Master and 1 Crate
    And a route runs through lagoon 8 and lagoon 7
    When Blue's Caravel takes over the Galleass
    Then Blue's Caravel is gone
    And the Galleass is at lagoon 8
    And the Galleass carries only 10 Sailors, 1 Captain, 1 First-Class Fencing Master and 1 Treasure
    And "the Galleass sails to lagoon 7" is illegal by ROUND.actions-last
    When Blue's next turn begins
    Then "the Galleass sails to lagoon 7" is legal

  Rule: The Last Day Temple bars the way

    Background:
      Given the Last Day Temple rule is in use
      And the Temple is in play
      And the Temple is damaged
      And the red arrows of the Temple point to lagoon 8
      And Blue's Caravel is at lagoon 8
      And Blue's Caravel carries 1 Barrel

    @OPTIONS.temple
    Scenario: The X opens when the walls fall
      Then "Blue's Caravel loads a Treasure" is illegal by OPTIONS.temple
      And "Blue's Caravel unloads a Barrel" is illegal by OPTIONS.temple
      And "Blue's Caravel takes over the Galleass" is illegal by OPTIONS.temple
      When Blue's Caravel fires on the Temple
      And the attacker rolls 6 and 2
      And the battle ends
      Then "Blue's Caravel loads a Treasure" is legal
      And "Blue's Caravel takes over the Galleass" is legal

    @OPTIONS.temple
    Scenario: It hinders no other Port
      Given Blue's Sloop is at island 1
      And 1 Crate lies on island 1
      Then "Blue's Sloop loads a Crate" is legal

    @OPTIONS.temple @VICTORY.finale @temple-finale=A
    Scenario: The conquistadors fetch the Treasure from under a standing Temple
      Given Blue's Caravel is at lagoon 1
      When Round 12 begins
      And the Galleass sets out
      Then the Galleass carries 1 Treasure
      And the Temple is in play

  Rule: The Shortened Variant brings it forward

    Background:
      Given Blue's Sloop is at island 4
      And island 4 has 1 face-down card
      And the Exploration deck holds coins

    @OPTIONS.early-finale @early-finale-timing=A
    Scenario: The fourth island launches the Galleass
      Given the Shortened variant is in use
      And Red owns island 1, island 2 and island 3
      When Blue's Sloop explores and finds the coins card
      Then the Galleass is at lagoon 8
      And the Galleass carries 1 Treasure

    @OPTIONS.early-finale
    Scenario Outline: The third doesn't, nor the fourth without the variant
      Given the <option> variant is in use
      And Red owns <islands>
      When Blue's Sloop explores and finds the coins card
      Then the Galleass is gone

      Examples:
        | option    | islands                         |
        | Shortened | island 1 and island 2           |
        | Extended  | island 1, island 2 and island 3 |

    @OPTIONS.early-finale
    Scenario: Nor once a player has the Treasure
      Given the Shortened variant is in use
      And Red owns island 1, island 2 and island 3
      And Blue's Caravel is at lagoon 8
      When Blue's Caravel loads a Treasure
      And Blue's Sloop explores and finds the coins card
      Then the Galleass is gone
      And "Blue ends the turn" is legal

    @OPTIONS.early-finale
    Scenario: It starts beyond a ship on the X, and the turn goes on
      Given the Shortened variant is in use
      And the grey arrows run through lagoon 8, lagoon 7 and lagoon 6
      And Red's Sloop is at lagoon 8
      And Red owns island 1, island 2 and island 3
      When Blue's Sloop explores and finds the coins card
      And the NPC finishes its move
      Then the Galleass is at lagoon 7
      And "Blue ends the turn" is legal

    @OPTIONS.early-finale
    Scenario: A team's flag on the Labyrinth isn't one of the four
      Given the Shortened variant is in use
      And the Team Mode rule is in use
      And the players are Blue, Red, White and Orange
      And Red owns island 1, island 2 and lagoon 8
      When Blue's Sloop explores and finds the coins card
      Then the Galleass is gone
