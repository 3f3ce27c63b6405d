Feature: The Flying Dutchman

  Background:
    Given a blank position
    And the Direction Dice is marked N, E, S and W
    And the white arrows run through sea 1, sea 2, sea 3, sea 4, sea 5 and Paso del Norte

  Rule: When the Dutchman moves

    @NPC.dutchman
    Scenario: It takes what is beside it at the start, on the way and at the end
      Given a route runs N through sea 1 and sea 11
      And a route runs N through sea 2 and sea 12
      And the Flying Dutchman is at sea 1
      And Blue's Sloop is at sea 11
      And the Kraken is at sea 12
      And Red's Sloop is at Paso del Norte
      And Red's Caravel is in play
      And the NPCs are about to move
      When the Flying Dutchman sets out
      Then "the NPC moves to sea 2" is illegal by NPC.dutchman
      And "the Death Zone takes the Kraken" is illegal by NPC.dutchman
      When the Death Zone takes Blue's Sloop
      And the NPC moves to sea 2
      And the Death Zone takes the Kraken
      And the NPC moves to sea 3
      And the NPC moves to sea 4
      And the NPC moves to sea 5
      Then "the NPC's move ends" is illegal by NPC.dutchman
      When the Death Zone takes Red's Sloop
      And the NPC's move ends
      Then Blue's Sloop is gone
      And the Kraken is gone
      And Red's Sloop is gone
      And Red's Caravel is in play

    @NPC.dutchman
    Scenario: It takes a neighbour as it leaves the map
      Given the Flying Dutchman is at Paso del Norte
      And Blue's Sloop is at sea 5
      And the NPCs are about to move
      When the Flying Dutchman sets out
      Then "the NPC's move ends" is illegal by NPC.dutchman

    @NPC.dutchman @dutchman-ports=A
    Scenario Outline: The Dutchman takes a ship out of harbour
      Given a route runs N through sea 2 and <port>
      And the Flying Dutchman is at sea 1
      And Blue's Sloop is at <port>
      And the NPCs are about to move
      When the Flying Dutchman sets out
      And the NPC moves to sea 2
      And the Death Zone takes Blue's Sloop
      Then Blue's Sloop is gone

      Examples:
        | port         |
        | the NE Base  |
        | Puerto Bello |

    @NPC.dutchman
    Scenario: If it takes the Galleass, the Treasure is lost
      Given Blue commands the Galleass
      And the Galleass is at sea 2
      And the Flying Dutchman is at sea 1
      And the NPCs are about to move
      When the Flying Dutchman sets out
      And the Death Zone takes the Galleass
      And the NPC finishes its move
      Then the Treasure is lost

    @NPC.dutchman @NPC.ward @NPC.passing
    Scenario: A ship that has paid is passed over, and can't block it
      Given the Flying Dutchman is at sea 1
      And Blue's Sloop is at sea 5
      And Blue's Sloop has paid off the Dutchman
      And the NPCs are about to move
      When the Flying Dutchman sets out
      And the NPC finishes its move
      Then the Flying Dutchman is at Paso del Norte
      And Blue's Sloop is at sea 5

  Rule: When others move

    Background:
      Given the Flying Dutchman is at sea 3

    @NPC.dutchman @dutchman-attack=A
    Scenario: A ship that comes near is taken before it can attack, and earns no grant
      Given Blue's Sloop is at sea 1
      And Blue's Caravel is in play
      When Blue's Sloop sails to sea 2
      Then "Blue's Sloop attacks the Flying Dutchman by broadside" is illegal by BATTLE.targets
      And "Blue's Sloop sails to sea 1" is illegal by NPC.dutchman
      And "Blue ends the turn" is illegal by NPC.dutchman
      When the Death Zone takes Blue's Sloop
      Then Blue's Sloop is gone
      And Blue has nothing
      And "Blue ends the turn" is legal

    @NPC.dutchman
    Scenario: A ship that starts beside it can't sail clear
      Given Blue's Sloop is at sea 2
      When Blue's Sloop sails to sea 1
      Then "the Death Zone takes Blue's Sloop" is legal

    @NPC.dutchman
    Scenario: A ship that is passing another is taken, and the turn goes on
      Given Blue's Sloop is at sea 1
      And Blue's Caravel is at sea 2
      And Blue's Caravel has paid off the Dutchman
      When Blue's Sloop sails to sea 2
      And the Death Zone takes Blue's Sloop
      Then "Blue ends the turn" is legal

    @NPC.dutchman
    Scenario Outline: A Pirate that sails into the zone, or out of it, goes no further
      Given Pirate 1 is at <start>
      And the NPCs are about to move
      When Pirate 1 rolls <way>
      And the NPC moves to <end>
      And the Death Zone takes Pirate 1
      Then Pirate 1 is gone
      And "the Flying Dutchman sets out" is legal

      Examples:
        | start | way | end   |
        | sea 1 | E   | sea 2 |
        | sea 2 | W   | sea 1 |

    @NPC.dutchman @NPC.passage
    Scenario: A Pirate that comes through the Passage onto the Dutchman is taken
      Given the Flying Dutchman is at Paso del Sur
      And Pirate 1 is at Paso del Norte
      And the NPCs are about to move
      When Pirate 1 rolls N
      And the NPC moves to Paso del Sur
      Then "the Death Zone takes Pirate 1" is legal

    @NPC.dutchman
    Scenario: Once the Dutchman has gone, its last space is safe
      Given the Flying Dutchman is at Paso del Norte
      And Blue's Sloop is at sea 4
      And the NPCs are about to move
      When Blue's next turn begins
      And Blue's Sloop sails to sea 5
      Given the Flying Dutchman is at sea 1
      Then "the Death Zone takes Blue's Sloop" is illegal by NPC.dutchman

    @NPC.dutchman
    Scenario Outline: The zone doesn't break into a battle, or outlast the game
      Given Blue's Sloop is at sea 1
      And Red's Sloop is in play
      When Blue's Sloop sails to sea 2
      Given <circumstance>
      Then "the Death Zone takes Blue's Sloop" is illegal by NPC.dutchman

      Examples:
        | circumstance                                                     |
        | Blue's Sloop is fighting Red's Sloop by broadside, at the volley |
        | the position's over is true                                      |

  Rule: Paying 3 Experience

    Background:
      Given the Flying Dutchman is at sea 3
      And Blue's Sloop is at sea 1

    @NPC.ward
    Scenario: It saves one ship, for all of this Round
      Given Blue has 4 Experience
      And Blue's Caravel is at sea 5
      When Blue's Sloop sails to sea 2
      And Blue's Sloop wards off the Dutchman
      And Blue's Sloop sails by way of sea 1 and sea 2
      And Blue's Caravel sails to sea 4
      Then Blue has 1 Experience
      And Red has nothing
      And "the Death Zone takes Blue's Sloop" is illegal by NPC.dutchman
      And "the Death Zone takes Blue's Caravel" is legal

    @NPC.ward
    Scenario: Two are not enough
      Given Blue has 2 Experience
      When Blue's Sloop sails to sea 2
      Then "Blue's Sloop wards off the Dutchman" is illegal by NPC.ward

    @NPC.ward
    Scenario: Only a ship in danger is paid for
      Given Blue has 3 Experience
      And Blue's Caravel is in play
      When Blue's Sloop sails to sea 2
      Then "Blue's Caravel wards off the Dutchman" is illegal by NPC.ward

    @NPC.ward
    Scenario: Nobody pays for the conquistadors
      Given Blue has 3 Experience
      And the Galleass is at sea 5
      And the grey arrows run through sea 5 and sea 4
      And the NPCs are about to move
      When the Galleass sets out
      And the NPC moves to sea 4
      Then "the Galleass wards off the Dutchman" is illegal by NPC.ward

    @NPC.ward
    Scenario: A ship that is saved at its own Base wins with the Treasure
      Given a route runs N through sea 3 and the NE Base
      And a route runs NE through sea 1 and the NE Base
      And Blue owns the NE Base
      And Blue's Sloop carries 1 Treasure
      And Blue has 3 Experience
      When Blue's Sloop sails to the NE Base
      Then the game is not over
      When Blue's Sloop wards off the Dutchman
      Then Blue wins

    @NPC.ward @dutchman-ward=A
    Scenario: A ship pays to stop beside the Dutchman, and is taken before it can move again
      Given Blue has 3 Experience
      And it is Round 4
      When Blue's Sloop sails to sea 2
      And Blue's Sloop wards off the Dutchman
      And play goes on to the NPC Phase
      And the Flying Dutchman sets out
      And the Death Zone takes Blue's Sloop
      Then Blue's Sloop is gone
      And Blue has 0 Experience

    @NPC.ward @dutchman-ward=B
    Scenario: The payment lasts through the Dutchman's next move
      Given Blue has 3 Experience
      And it is Round 4
      When Blue's Sloop sails to sea 2
      And Blue's Sloop wards off the Dutchman
      And play goes on to the Weather Phase
      Then Blue's Sloop is at sea 2
