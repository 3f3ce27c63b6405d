Feature: Event Cards

  Background:
    Given a blank position
    And the Direction Dice is marked N, E, S and W
    And the white arrows run through Paso del Sur, sea 1, sea 2, sea 3, sea 4 and Paso del Norte
    And an Event is due

  Rule: Drawing

    @CARDS.event
    Scenario: One card is drawn at random, and doesn't return to the deck
      Given the Event deck holds Fog, quiet season and quiet season
      Then "the Event is Fog" has a chance of 1 in 3
      And "the Event is Ghost Ship" is illegal by CARDS.event
      When the Event is quiet season
      Then the Event deck holds Fog and quiet season
      And 1 resolved card is in the box
      And "the Event is Fog" is illegal by CARDS.event
      And "the next phase begins" is legal

    @CARDS.event @ROUND.events-first
    Scenario: The Event, with all that it brings, comes before the harvest
      Given the Event deck holds Expresso Tropical
      Then "the next phase begins" is illegal by ROUND.events-first
      When the Event is Expresso Tropical
      Given production is due
      Then "the islands produce" is illegal by ROUND.events-first
      When the Silver Freighter sets out
      Then "the islands produce" is legal

    @CARDS.event
    Scenario: With no card left there is no Event
      Given the Event deck is empty
      Then "the next phase begins" is legal

  Rule: The conquistadors and the Dutchman

    @EVENT.last-transport @last-transport-start=A
    Scenario: The Last Transport is face down at the start, and is the first Event
      Given the Event deck holds Fog and Last Transport
      Then "the Event is Fog" is illegal by EVENT.last-transport
      And Conquistador Caravel 1 is gone

    @EVENT.last-transport @NPC.arrival @NPC.newcomers
    Scenario: A Caravel appears at each exit, and sails the Round after
      Given the Event deck holds Last Transport
      And it is Round 2
      When the Event is Last Transport
      And play goes on to the Weather Phase
      Then Conquistador Caravel 1 is at Paso del Sur
      And Conquistador Caravel 2 is at Paso del Norte
      And the Silver Freighter is gone
      When play goes on to the NPC Phase
      Then "Conquistador Caravel 1 sets out" is legal

    @EVENT.last-transport @NPC.arrival @caravel-start=A
    Scenario: A player's ship is on the exit where a Caravel should appear
      Given the Event deck holds Last Transport
      And Blue's Sloop is at Paso del Sur
      When the Event is Last Transport
      And play goes on to the NPC Phase
      Then Conquistador Caravel 1 is at sea 1

    @EVENT.expresso @NPC.arrival
    Scenario: The Freighter appears on the first free space from the north
      Given the Event deck holds Expresso Tropical
      And Blue's Sloop is at Paso del Norte
      And Pirate 1 is at sea 4
      And Red's Sloop is at sea 2
      And 1 Treasure lies at lagoon 8
      When the Event is Expresso Tropical
      And play goes on to the NPC Phase
      Then the Silver Freighter is at sea 3
      And the Flying Dutchman is gone
      And 1 Treasure lies at lagoon 8

    @EVENT.expresso
    Scenario: A second copy of a card doesn't move a ship that is already out
      Given the Event deck holds Expresso Tropical
      And the Silver Freighter is at sea 3
      When the Event is Expresso Tropical
      Then "the next phase begins" is legal

    @EVENT.ghost-ship @NPC.arrival @event-names=A
    Scenario: The Ghost Ship card brings on the Flying Dutchman
      Given the Event deck holds Ghost Ship
      When the Event is Ghost Ship
      And play goes on to the Weather Phase
      Then the Flying Dutchman is at Paso del Sur

    @EVENT.ghost-ship
    Scenario Outline: The Dutchman appears clear of the players' ships
      Given the Event deck holds Ghost Ship
      And a route runs N through Paso del Sur and the SW Base
      And Blue's Sloop is at <place>
      When the Event is Ghost Ship
      And play goes on to the NPC Phase
      Then the Flying Dutchman is at <start>

      Examples:
        | place        | start        |
        | Paso del Sur | sea 2        |
        | sea 1        | sea 3        |
        | sea 2        | Paso del Sur |
        | the SW Base  | sea 1        |

    @EVENT.ghost-ship @weather-wreck=A
    Scenario: A ship that has sunk doesn't keep the Dutchman off
      Given the Event deck holds Ghost Ship
      And Blue's Sloop is at sea 1
      And Blue's Sloop carries 1 Cannon
      And a wind of 6 takes 0 crew and 1 Cannon
      And a tile of +1 is due
      When the Weather Tile is activated
      And the sea breaks over Blue's Sloop
      Given an Event is due
      When the Event is Ghost Ship
      And the Flying Dutchman sets out
      Then the Flying Dutchman is at Paso del Sur

    @EVENT.ghost-ship @NPC.dutchman @dutchman-arrival=A
    Scenario Outline: The Dutchman appears next to an NPC, and takes it
      Given the Event deck holds Ghost Ship
      And <npc> is at <place>
      When the Event is Ghost Ship
      And the Flying Dutchman sets out
      Then the Flying Dutchman is at Paso del Sur
      And "the next phase begins" is illegal by NPC.dutchman
      And "the Death Zone takes <npc>" is legal

      Examples:
        | npc          | place |
        | Pirate 1     | sea 1 |
        | the Galleass | sea 1 |

    @EVENT.expresso @NPC.dutchman
    Scenario: The Death Zone doesn't touch a ship on spaces where it never appeared
      Given the Event deck holds Expresso Tropical
      And a route runs N through sea 4 and sea 10
      And the Flying Dutchman is at sea 10
      And Red's Sloop is at Paso del Norte
      And Blue's Sloop is at sea 4
      And Blue's Sloop has paid off the Dutchman
      When the Event is Expresso Tropical
      And play goes on to the NPC Phase
      Then the Silver Freighter is at sea 3

  Rule: Fog

    Background:
      Given Blue's Sloop is at sea 1
      And the Event deck holds Fog and quiet season

    @EVENT.fog
    Scenario: In Fog a ship slips through a Pirate
      Given Pirate 1 is at sea 2
      When the Event is Fog
      Given it is Blue's turn
      When Blue's Sloop sails by way of sea 2 and sea 3
      Then Blue's Sloop is at sea 3

    @EVENT.fog
    Scenario: The next Event ends it
      Given there is Fog
      And Pirate 1 is at sea 2
      When the Event is quiet season
      Given it is Blue's turn
      Then "Blue's Sloop sails to sea 2" is illegal by SAILING.passing

    @EVENT.fog @NPC.dutchman
    Scenario: Fog doesn't lift the Death Zone
      Given there is Fog
      And the Flying Dutchman is at sea 3
      And it is Blue's turn
      When Blue's Sloop sails to sea 2
      Then "the Death Zone takes Blue's Sloop" is legal

  Rule: Another Pirate Ship

    @EVENT.pirate
    Scenario Outline: It appears on the card's space, or the next free one clockwise
      Given the Event deck holds Another Pirate Ship (<card>)
      And Pirate 1 is at Black Ship 4
      When the Event is Another Pirate Ship (<card>)
      Then Pirate 2 is at <place>
      And Pirate 3 is gone

      Examples:
        | card  | place        |
        | north | Black Ship 1 |
        | east  | Black Ship 2 |
        | south | Black Ship 3 |
        | west  | Black Ship 1 |

    @EVENT.pirate
    Scenario: It takes the last of the four if it must
      Given the Event deck holds Another Pirate Ship (south)
      And the Kraken is at Black Ship 1
      And the Hydra is at Black Ship 3
      And the Megalodon is at Black Ship 4
      When the Event is Another Pirate Ship (south)
      Then Pirate 1 is at Black Ship 2

    @EVENT.pirate
    Scenario: With all four taken, none appears
      Given the Event deck holds Another Pirate Ship (east)
      And the Leviathan is at Black Ship 1
      And the Kraken is at Black Ship 2
      And the Hydra is at Black Ship 3
      And the Megalodon is at Black Ship 4
      When the Event is Another Pirate Ship (east)
      Then Pirate 1 is gone
      And the Event deck is empty

    @EVENT.pirate @NPC.newcomers @pirate-first-move=A
    Scenario: A new Pirate moves at once, and not again that Round
      Given the Event deck holds Another Pirate Ship (north)
      And a route runs N through Black Ship 1 and sea 10
      And it is Round 3
      When the Event is Another Pirate Ship (north)
      And Pirate 1 rolls N
      And play goes on to the NPC Phase
      Then Pirate 1 is at sea 10
      And "Pirate 1 rolls S" is illegal by NPC.order

    @EVENT.pirate-cap @pirate-redraw=A
    Scenario: One Pirate too many goes back, and another Event is drawn
      Given the Event deck holds Another Pirate Ship (north) and Fog
      And Pirate 1 and Pirate 2 are in play
      Then "the Event is Another Pirate Ship (north)" is illegal by EVENT.pirate-cap
      And "the next phase begins" is illegal by ROUND.events-first
      When the Event is Fog
      Then the Event deck holds Another Pirate Ship (north)

    @EVENT.pirate-cap
    Scenario: Three players may have a third Pirate
      Given the Event deck holds Another Pirate Ship (north)
      And the players are Blue, Red and White
      And Pirate 1 and Pirate 2 are in play
      When the Event is Another Pirate Ship (north)
      Then Pirate 3 is in play

    @EVENT.pirate-cap @only-pirates=A
    Scenario: Every card left in the deck is a Pirate too many
      Given the Event deck holds Another Pirate Ship (north) and Another Pirate Ship (west)
      And Pirate 1 and Pirate 2 are in play
      When the next phase begins
      Then the Event deck holds Another Pirate Ship (north) and Another Pirate Ship (west)
      And "the Event is Another Pirate Ship (west)" is illegal by CARDS.event

  Rule: Terror from the Deep

    Background:
      Given the Event deck holds Terror from the Deep
      And the Sea Adventure deck holds Kraken, Hydra and tale

    @EVENT.terror @NPC.newcomers
    Scenario: The monsters in the deck rise clockwise from the die's Whirlpool, and move that Round
      When the Event is Terror from the Deep
      Then "the Hydra rises at Whirlpool 6" has a chance of 1 in 12
      And "the Megalodon rises at Whirlpool 6" is illegal by EVENT.terror
      And "the Hydra rolls N" is illegal by NPC.direction
      When the Hydra rises at Whirlpool 6
      Then the invariant other-cards-are-conserved holds
      And "the Kraken rises at Whirlpool 2" is illegal by EVENT.terror
      When the Kraken rises at Whirlpool 1
      And the next phase begins
      Then the Hydra is at Whirlpool 6
      And the Kraken is at Whirlpool 1
      And the Sea Adventure deck holds tale
      And "the Kraken rolls N" is legal
      And "the Kraken rises at Whirlpool 2" is illegal by EVENT.terror

    @EVENT.terror
    Scenario: A second Terror rolls afresh
      Given the Sea Adventure deck holds Kraken
      When the Event is Terror from the Deep
      And the Kraken rises at Whirlpool 1
      Given the Event deck holds Terror from the Deep
      And the Sea Adventure deck holds Hydra
      And an Event is due
      When the Event is Terror from the Deep
      Then "the Hydra rises at Whirlpool 5" has a chance of 1 in 6

    @EVENT.terror-occupied
    Scenario Outline: A ship that has left the Whirlpool has no part in it
      Given <ship> is at Whirlpool 3
      And <ship> is at sea 10
      When the Event is Terror from the Deep
      And the Hydra rises at Whirlpool 3
      Then the Hydra is at Whirlpool 3
      And <ship> is at sea 10

      Examples:
        | ship                |
        | the Flying Dutchman |
        | Blue's Sloop        |

    @EVENT.terror @WEATHER.depths
    Scenario: In a storm they stay down
      Given the wind is 11
      When the Event is Terror from the Deep
      Then "the Kraken rises at Whirlpool 1" is illegal by EVENT.terror
      And "the next phase begins" is legal

    @EVENT.terror
    Scenario: No other Event calls them
      Given the Event deck holds Fog
      When the Event is Fog
      Then "the Kraken rises at Whirlpool 1" is illegal by EVENT.terror

    @EVENT.terror-occupied
    Scenario: A player's ship is attacked at once, from a space that its owner picks
      Given a route runs N through sea 10, Whirlpool 3 and sea 11
      And Blue's Sloop is at Whirlpool 3
      When the Event is Terror from the Deep
      And the Hydra rises at Whirlpool 3
      Then "the Kraken rises at Whirlpool 4" is illegal by EVENT.terror
      When the monster is put at sea 11
      And play moves on to the defender's volley
      Then the Hydra is at sea 11
      And Blue's Sloop carries 0 Sailors

    @EVENT.terror-occupied
    Scenario: Flotsam and NPCs are removed
      Given 1 Raft lies at Whirlpool 3
      And Pirate 1 is at Whirlpool 4
      When the Event is Terror from the Deep
      And the Hydra rises at Whirlpool 3
      And the Kraken rises at Whirlpool 4
      Then nothing lies at Whirlpool 3
      And Pirate 1 is gone
      And the Kraken is at Whirlpool 4

    @EVENT.terror-occupied
    Scenario: The Dutchman defeats the monster
      Given the Flying Dutchman is at Whirlpool 3
      When the Event is Terror from the Deep
      And the Hydra rises at Whirlpool 3
      Then the Hydra is gone
      And the Flying Dutchman is at Whirlpool 3
      And 2 resolved cards are in the box
      And "the Hydra rises at Whirlpool 4" is illegal by EVENT.terror

    @EVENT.terror-occupied @terror-galleass=A
    Scenario: A monster rises under the Galleass, and the Treasure is lost without a fight
      Given the Galleass is at Whirlpool 3
      When the Event is Terror from the Deep
      And the Hydra rises at Whirlpool 3
      Then the Galleass is gone
      And the Treasure is lost

    @EVENT.terror-occupied @terror-galleass=B
    Scenario: The Galleass is spared, and the monster stays in the deck
      Given the Galleass is at Whirlpool 3
      When the Event is Terror from the Deep
      And the Hydra rises at Whirlpool 3
      Then the Galleass is at Whirlpool 3
      And the Sea Adventure deck holds Kraken, Hydra and tale
      And "the Kraken rises at Whirlpool 4" is legal
