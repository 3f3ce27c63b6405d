Feature: The Galleass under a player's flag

  Background:
    Given a blank position
    And Blue commands the Galleass
    And Blue owns the NE Base

  @SHIPS.fleet
  Scenario: It takes a place in its own fleet only
    Given Blue's Sloop and Red's Sloop are in play
    And Red owns the SW Base
    And Blue has 10 Silver
    And Red has 10 Silver
    Then "Blue's Caravel is bought at the NE Base" is illegal by SHIPS.fleet
    When Blue ends the turn
    Then "Red's Caravel is bought at the SW Base" is legal

  @GALLEASS.player
  Scenario: It never attacks, but Pirates attack it
    Given the Galleass and Pirate 1 are alongside
    Then "the Galleass attacks Pirate 1 by broadside" is illegal by BATTLE.attackers
    Given it is the NPC Phase
    Then "Pirate 1 attacks the Galleass by broadside" is legal

  @AID.grant @AID.sloop
  Scenario: Its defeat is its owner's, and frees its place in the fleet
    Given the Galleass and Red's Sloop are alongside
    And the Galleass carries 1 Sailor
    And it is Red's turn
    When Red's Sloop fires on the Galleass
    And the attacker rolls 1 and 2
    And the battle ends
    And the winner sinks the prize
    Then the Treasure is lost
    And Blue has 5 Silver
    Given it is Blue's turn
    Then "Blue takes the government's Sloop" is legal

  @GALLEASS.speed
  Scenario Outline: Light winds don't slow it
    Given the wind is <wind>
    And the wind changes speed by -1
    Then the Galleass has a range of <range>

    Examples:
      | wind | range |
      | 2    | 4     |
      | 3    | 3     |

  @GALLEASS.speed @RANGE.captain
  Scenario: A Captain speeds it, like any ship
    Given the Galleass carries 1 Captain
    Then the Galleass has a range of 5

  @MAP.hidden-exit
  Scenario: The Hidden Exit is open to it, and no other Shoal
    Given a route runs through lagoon 8, the Hidden Exit and Shoal 1
    And the Galleass is at lagoon 8
    When the Galleass sails to the Hidden Exit
    Then "the Galleass sails to Shoal 1" is illegal by MAP.shoals

  @GALLEASS.ports
  Scenario: It passes through an Anchorage, and can't stop there
    Given a route runs through sea 1, island 1 and sea 2
    And the Galleass is at sea 1
    When the Galleass sails to island 1
    Then play is at the passing through
    And the Galleass is at sea 1
    When the Galleass sails to sea 2
    Then the Galleass is at sea 2

  @GALLEASS.ports @GALLEASS.unblockable
  Scenario: An empty Anchorage at the end of its range doesn't carry it further
    Given a route runs through sea 1, sea 2, sea 3, sea 4, island 1 and sea 5
    And Red commands the Galleass
    And the Galleass is at sea 1
    And it is Red's turn
    When the Galleass sails by way of sea 2, sea 3, sea 4 and island 1
    Then "the Galleass sails to sea 5" is illegal by SAILING.range

  @VICTORY.treasure @GALLEASS.ports
  Scenario: It stops at its own Base, and wins
    Given a route runs through sea 1 and the NE Base
    And the Galleass is at sea 1
    When the Galleass sails to the NE Base
    Then Blue wins

  Rule: Rivals can't block it

    Background:
      Given a route runs through sea 1, sea 2, sea 3, sea 4, sea 5, sea 6, sea 7 and sea 8
      And the Galleass is at sea 1

    @GALLEASS.unblockable @galleass-blocking=A
    Scenario: It stops beyond the last ship in its way
      Given Red's Sloop is at sea 5
      And Red's Caravel is at sea 6
      When the Galleass sails by way of sea 2, sea 3, sea 4, sea 5, sea 6 and sea 7
      Then the Galleass is at sea 7
      And "the Galleass sails to sea 8" is illegal by SAILING.range

    @GALLEASS.unblockable @galleass-blocking=B
    Scenario: By the body of the rules it needs permission, like any ship
      Given Red's Sloop is at sea 2
      Then "the Galleass sails to sea 2" is illegal by SAILING.passing

    @GALLEASS.unblockable
    Scenario Outline: Only a rival's ship lends it more range
      Given <unit> is at sea 5
      When the Galleass sails by way of sea 2, sea 3, sea 4 and sea 5
      Then "the Galleass sails to sea 6" is illegal by SAILING.range

      Examples:
        | unit         |
        | Blue's Sloop |
        | the Kraken   |

    @SAILING.passing
    Scenario: A Pirate still blocks it
      Given Pirate 1 is at sea 2
      Then "the Galleass sails to sea 2" is illegal by SAILING.passing

  Rule: It has little room

    Background:
      Given the Galleass and Blue's Caravel are alongside

    @GALLEASS.board @galleass-transshipment=A
    Scenario: The Galleass is handed a Sailor after its launch
      Given the Galleass carries 9 Sailors
      When Blue's Caravel hands a Sailor to the Galleass
      Then the Galleass carries 10 Sailors

    @GALLEASS.board @TRANSSHIP.transfer
    Scenario Outline: What it can be handed
      Given Blue's Caravel carries 1 <item>
      Then "Blue's Caravel hands a <item> to the Galleass" is <verdict>

      Examples:
        | item           | verdict                 |
        | Captain        | legal                   |
        | Fencing Master | legal                   |
        | Gunner         | illegal by SHIPS.boards |
        | Raft           | illegal by SHIPS.boards |
        | tale           | illegal by SHIPS.boards |
        | Barrel         | illegal by SHIPS.boards |

    @GALLEASS.board
    Scenario: It has ten Sailors, one hold and no Cannon
      Given Blue's Caravel carries 1 Barrel
      Then "Blue's Caravel hands a Sailor to the Galleass" is illegal by SHIPS.boards
      And "Blue's Caravel hands a Cannon to the Galleass" is illegal by SHIPS.boards
      When the Galleass hands a Treasure to Blue's Caravel
      Then "Blue's Caravel hands a Barrel to the Galleass" is legal

    @TRANSSHIP.last-cannon
    Scenario: It keeps its last Sailor, as another ship keeps its last Cannon
      Given the Galleass carries 1 Sailor
      And Blue's Caravel carries 1 Sailor
      Then "the Galleass hands a Sailor to Blue's Caravel" is illegal by TRANSSHIP.last-cannon

  Rule: A Base serves it only in the Extended Variant

    Background:
      Given the Galleass carries 9 Sailors
      And Blue's Sloop is in play
      And Blue has 9 Silver

    @GALLEASS.services @galleass-services=A
    Scenario: In the standard game a Base does nothing for the Galleass
      Given the Galleass carries 0 Treasures and 1 Barrel
      And the Galleass is at the NE Base
      Then "the Galleass recruits a Sailor" is illegal by GALLEASS.services
      And "the Galleass sells a Barrel" is illegal by GALLEASS.services
      And "the Galleass unloads a Barrel" is illegal by GALLEASS.services
      And "the Galleass is scrapped" is illegal by GALLEASS.services

    @GALLEASS.services @galleass-services=B
    Scenario: By the Grand Finale alone, a Base serves it like any ship
      Given the Galleass carries 0 Treasures
      And the Galleass is at the NE Base
      Then "the Galleass recruits a Sailor" is legal

    @GALLEASS.services @OPTIONS.extended
    Scenario: It recruits, trades and is scrapped
      Given the Extended variant is in use
      And the Galleass is at the NE Base
      Then "the Galleass recruits a Sailor" is legal
      And "the Galleass recruits a Gunner" is illegal by SHIPS.boards
      When the Galleass sells a Treasure
      Then Blue has 24 Silver
      When the Galleass is scrapped
      Then the Galleass is gone

    @GALLEASS.board @GALLEASS.services
    Scenario: It loads and unloads cargo there, but nobody embarks or disembarks
      Given the Extended variant is in use
      And the Galleass is at the NE Base
      And the Galleass carries 1 Captain
      And 1 Fencing Master and 1 Crate lie at the NE Base
      Then "the Galleass disembarks a Captain" is illegal by GALLEASS.board
      And "the Galleass embarks a Fencing Master" is illegal by GALLEASS.board
      When the Galleass unloads a Treasure
      And the Galleass loads a Crate
      Then the Galleass carries 0 Treasures and 1 Crate

    @GALLEASS.services
    Scenario: Flotsam is no service of a Base, so an empty hold takes it in any game
      Given the Galleass carries 0 Treasures
      And the Galleass is at Whirlpool 1
      And 1 Crate lies at Whirlpool 1
      When the Galleass loads a Crate
      Then the Galleass carries 1 Crate
