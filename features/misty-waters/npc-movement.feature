Feature: How Pirates and monsters move

  Background:
    Given a blank position
    And the Direction Dice is marked N, N, E, S, SW and W
    And a route runs N through sea 1, sea 2, sea 3, sea 4, sea 5, sea 6 and sea 7

  Rule: The order of movement

    @NPC.order @ROUND.pirate-rounds
    Scenario: Pirates, then other ships, then the Dutchman, then monsters
      Given Pirate 1, the Silver Freighter, the Flying Dutchman and the Kraken are in play
      And it is Round 3
      And it is the Wheel of Time Phase
      When the next phase begins
      Then "the Silver Freighter sets out" is illegal by NPC.order
      When Pirate 1 rolls N
      And the NPC finishes its move
      Then "Pirate 1 rolls N" is illegal by NPC.order
      And "the Flying Dutchman sets out" is illegal by NPC.order
      When the Silver Freighter sets out
      And the NPC finishes its move
      Then "the Kraken rolls N" is illegal by NPC.order
      When the Flying Dutchman sets out
      And the NPC finishes its move
      Then "the Kraken rolls N" is legal

    @NPC.order @ROUND.pirate-rounds
    Scenario: In other Rounds the Pirates stay put, and the rest move
      Given Pirate 1 and the Silver Freighter are in play
      And it is Round 8
      And it is the Wheel of Time Phase
      When the next phase begins
      Then "Pirate 1 rolls N" is illegal by NPC.order
      And "the Silver Freighter sets out" is legal

    @NPC.order
    Scenario: A die settles the order within a group
      Given the Galleass, the Silver Freighter and Conquistador Caravel 1 are in play
      And the NPCs are about to move
      Then "the Galleass sets out" has a chance of 1 in 3

    @NPC.order
    Scenario: One NPC finishes its move before the next begins
      Given Pirate 1 and Pirate 2 are in play
      And the NPCs are about to move
      When Pirate 2 rolls N
      Then "Pirate 1 rolls N" is illegal by NPC.order

    @NPC.order
    Scenario: Nobody attacks until all have moved
      Given the Kraken and Blue's Sloop are alongside
      And the Hydra and the Megalodon are in play
      And the NPCs are about to move
      When the Kraken rolls N
      And the NPC finishes its move
      Then "the Kraken attacks Blue's Sloop by broadside" is illegal by NPC.order
      And "the Hydra has no target" is illegal by NPC.order

    @NPC.order
    Scenario: The phase waits for a ship that will never attack
      Given the Silver Freighter is in play
      And the NPCs are about to move
      Then "the next phase begins" is illegal by NPC.order

    @NPC.order
    Scenario: A player's Galleass doesn't move with the NPCs
      Given Blue commands the Galleass
      And the NPCs are about to move
      Then "the Galleass sets out" is illegal by NPC.order
      And "the Galleass sets out" is illegal by NPC.arrows
      And "the next phase begins" is legal

    @NPC.order
    Scenario Outline: NPCs don't move later in the Round, or when the game is over
      Given Pirate 1 is in play
      And the NPCs are about to move
      But <circumstance>
      Then "Pirate 1 rolls N" is illegal by NPC.order

      Examples:
        | circumstance                |
        | it is the Weather Phase     |
        | the position's over is true |

    @NPC.direction @NPC.arrows
    Scenario: A Pirate rolls, and a conquistador doesn't
      Given Pirate 1 and the Silver Freighter are in play
      And the NPCs are about to move
      Then "Pirate 1 sets out" is illegal by NPC.arrows
      When Pirate 1 rolls N
      And the NPC finishes its move
      Then "the Silver Freighter rolls N" is illegal by NPC.direction

  Rule: Range

    @NPC.movement @NPC.speeds
    Scenario: A Pirate goes a space at a time, for all of its range
      Given Pirate 1 is at sea 1
      And the NPCs are about to move
      When Pirate 1 rolls N
      Then "the NPC moves to sea 3" is illegal by NPC.movement
      And "the NPC's move ends" is illegal by NPC.movement
      When the NPC finishes its move
      Then Pirate 1 is at sea 5
      And "the NPC's move ends" is illegal by NPC.movement

    @NPC.speeds
    Scenario: A damaged Pirate moves 3
      Given Pirate 1 is at sea 1
      And Pirate 1 is damaged
      And the NPCs are about to move
      When Pirate 1 rolls N
      And the NPC finishes its move
      Then Pirate 1 is at sea 4

    @NPC.speeds @NPC.weather
    Scenario Outline: The wind speeds or slows a Pirate, but not a monster
      Given <npc> is at sea 1
      And the Kraken has a speed of 2
      And the wind changes speed by <change>
      And the NPCs are about to move
      When <npc> rolls N
      And the NPC finishes its move
      Then <npc> is at <end>

      Examples:
        | npc        | change | end   |
        | Pirate 1   | +1     | sea 6 |
        | Pirate 1   | -2     | sea 3 |
        | the Kraken | +1     | sea 3 |

  Rule: The Direction Dice

    @NPC.direction
    Scenario: Each face is as likely as another
      Given Pirate 1 is in play
      And the NPCs are about to move
      Then "Pirate 1 rolls N" has a chance of 1 in 3
      And "Pirate 1 rolls E" has a chance of 1 in 6
      And "Pirate 1 rolls NE" is illegal by NPC.direction

    @NPC.direction @direction-face=A
    Scenario: The rulebook's example: NE, back to N, then NE again
      Given a route runs NE through sea 10, sea 11 and sea 12
      And a route runs NW through sea 10 and sea 13
      And a route runs N through sea 11 and sea 14
      And a route runs NE through sea 14 and sea 15
      And a route runs NW through sea 14 and sea 16
      And Pirate 1 is at sea 10
      And the NPCs are about to move
      When Pirate 1 rolls N
      And the NPC moves to sea 11
      And the NPC moves to sea 14
      And the NPC moves to sea 15
      And the NPC's move ends
      Then Pirate 1 is at sea 15

    @NPC.direction @direction-face=A
    Scenario Outline: North's neighbours are NE and NW
      Given a route runs <way> through sea 10 and sea 11
      And Pirate 1 is at sea 10
      And the NPCs are about to move
      When Pirate 1 rolls N
      And the NPC finishes its move
      Then Pirate 1 is at <end>

      Examples:
        | way | end    |
        | NW  | sea 11 |
        | S   | sea 10 |
        | E   | sea 10 |

    @NPC.direction @other-faces=A
    Scenario: Heading south, the right hand is the west
      Given a route runs SW through sea 10 and sea 11
      And a route runs SE through sea 10 and sea 12
      And Pirate 1 is at sea 10
      And the NPCs are about to move
      When Pirate 1 rolls S
      And the NPC finishes its move
      Then Pirate 1 is at sea 11

  Rule: Where they can go

    @NPC.deep-water
    Scenario Outline: Only spaces At Sea are open
      Given a route runs N through sea 10 and <ahead>
      And <npc> is at sea 10
      And the NPCs are about to move
      When <npc> rolls N
      And the NPC finishes its move
      Then <npc> is at <end>

      Examples:
        | npc        | ahead             | end          |
        | Pirate 1   | Black Ship 1      | Black Ship 1 |
        | the Kraken | Black Ship 1      | Black Ship 1 |
        | Pirate 1   | island 1          | sea 10       |
        | Pirate 1   | Shoal 1           | sea 10       |
        | Pirate 1   | the Hidden Exit   | sea 10       |
        | Pirate 1   | lagoon 1          | sea 10       |
        | the Kraken | the Desert Island | sea 10       |
        | the Kraken | the NE Atoll      | sea 10       |

    @NPC.passage
    Scenario Outline: A Pirate takes the Passage, and a monster doesn't
      Given a route runs N through sea 7 and Paso del Norte
      And a route runs N through Paso del Sur and sea 1
      And the Direction Dice is marked N, NE, E, SE, S and SW
      And <npc> is at <start>
      And the NPCs are about to move
      When <npc> rolls <way>
      And the NPC finishes its move
      Then <npc> is at <end>

      Examples:
        | npc        | start          | way | end            |
        | Pirate 1   | sea 7          | N   | sea 2          |
        | Pirate 1   | sea 1          | S   | sea 6          |
        | Pirate 1   | Paso del Norte | NE  | sea 3          |
        | Pirate 1   | Paso del Sur   | SE  | sea 5          |
        | Pirate 1   | Paso del Sur   | SW  | sea 5          |
        | Pirate 1   | Paso del Norte | S   | sea 4          |
        | Pirate 1   | Paso del Norte | E   | Paso del Norte |
        | the Kraken | Paso del Norte | N   | Paso del Norte |
        | the Kraken | Paso del Sur   | S   | Paso del Sur   |

    @NPC.passing @NPC.contact
    Scenario Outline: A Pirate passes other NPCs, but stops short of one on its last space
      Given Pirate 1 is at sea 1
      And <other> is at <place>
      And the NPCs are about to move
      When Pirate 1 rolls N
      And the NPC finishes its move
      Then Pirate 1 is at <end>
      And <other> is at <place>

      Examples:
        | other        | place | end   |
        | Pirate 2     | sea 2 | sea 5 |
        | the Galleass | sea 3 | sea 5 |
        | the Kraken   | sea 4 | sea 5 |
        | Pirate 2     | sea 5 | sea 4 |

    @NPC.passing
    Scenario Outline: A monster passes another, but stops short of one on its last space
      Given the Kraken is at sea 1
      And the Kraken has a speed of 3
      And the Hydra is at <place>
      And the NPCs are about to move
      When the Kraken rolls N
      And the NPC finishes its move
      Then the Kraken is at <end>

      Examples:
        | place | end   |
        | sea 2 | sea 4 |
        | sea 4 | sea 3 |

    @NPC.passing @NPC.contact @blocked-course=A
    Scenario: In a gale a Pirate steers round a player's ship
      Given a route runs NE through sea 2 and sea 10
      And Pirate 1 is at sea 1
      And Blue's Sloop is at sea 3
      And the wind is 10
      And the NPCs are about to move
      When Pirate 1 rolls N
      And the NPC finishes its move
      Then Pirate 1 is at sea 10

  Rule: Combat contact

    @NPC.contact
    Scenario Outline: Whom a Pirate stops for
      Given a route runs E through sea 3 and <place>
      And Pirate 1 is at sea 1
      And <other> is at <place>
      And the wind is <wind>
      And the NPCs are about to move
      When Pirate 1 rolls N
      And the NPC finishes its move
      Then Pirate 1 is at <end>

      Examples:
        | other        | place        | wind | end   |
        | Blue's Sloop | sea 10       | 9    | sea 3 |
        | Blue's Sloop | sea 10       | 10   | sea 5 |
        | Blue's Sloop | island 1     | 5    | sea 3 |
        | Blue's Sloop | lagoon 1     | 5    | sea 3 |
        | Blue's Sloop | Puerto Bello | 5    | sea 5 |
        | Blue's Sloop | the NE Base  | 5    | sea 5 |

    @NPC.contact
    Scenario: A Pirate sails past a Fort, and the ship at its Docks
      Given a route runs E through sea 3 and island 1
      And Red owns island 1
      And the Fort on island 1 is in play
      And the red arrows of the Fort on island 1 point to sea 3
      And Blue's Sloop is at island 1
      And Pirate 1 is at sea 1
      And the NPCs are about to move
      When Pirate 1 rolls N
      And the NPC finishes its move
      Then Pirate 1 is at sea 5

    @NPC.contact
    Scenario: A Pirate that starts beside a player's Galleass doesn't move
      Given Pirate 1 is at sea 2
      And Blue commands the Galleass
      And the Galleass is at sea 1
      And the NPCs are about to move
      When Pirate 1 rolls N
      Then "the NPC moves to sea 3" is illegal by NPC.contact

    @NPC.contact @monster-targets=A
    Scenario Outline: Which player's ship a monster stops for, even in a gale
      Given a route runs E through sea 2 and <place>
      And the Kraken is at sea 1
      And the Kraken has a speed of 3
      And Blue's Sloop is at <place>
      And the wind is 10
      And the NPCs are about to move
      When the Kraken rolls N
      And the NPC finishes its move
      Then the Kraken is at <end>

      Examples:
        | place    | end   |
        | sea 10   | sea 2 |
        | island 1 | sea 4 |
        | Shoal 1  | sea 4 |

    @NPC.contact
    Scenario: A monster stops for a Pirate
      Given the Kraken is at sea 1
      And the Kraken has a speed of 4
      And Pirate 1 is at sea 3
      And the NPCs are about to move
      When Pirate 1 rolls E
      And the NPC finishes its move
      And the Kraken rolls N
      And the NPC finishes its move
      Then the Kraken is at sea 2

  Rule: Flotsam

    @NPC.flotsam @pirate-repair=A
    Scenario Outline: A Pirate is mended by flotsam, and regains its speed at once
      Given a route runs N through sea 10, Whirlpool 1 and sea 1
      And <flotsam> lies at Whirlpool 1
      And Pirate 1 is at sea 10
      And Pirate 1 is damaged
      And the NPCs are about to move
      When Pirate 1 rolls N
      And the NPC finishes its move
      Then nothing lies at Whirlpool 1
      And Pirate 1 is undamaged
      And Pirate 1 is at sea 3

      Examples:
        | flotsam |
        | 1 Crate |
        | 1 Raft  |

    @NPC.flotsam
    Scenario: An empty Whirlpool mends nothing
      Given a route runs N through sea 10 and Whirlpool 1
      And Pirate 1 is at sea 10
      And Pirate 1 is damaged
      And the NPCs are about to move
      When Pirate 1 rolls N
      And the NPC finishes its move
      Then Pirate 1 is damaged

    @NPC.flotsam
    Scenario: A Caravel clears the flotsam but isn't mended
      Given the white arrows run through sea 10 and Whirlpool 1
      And 1 Crate lies at Whirlpool 1
      And Conquistador Caravel 1 is at sea 10
      And Conquistador Caravel 1 is damaged
      And the NPCs are about to move
      When Conquistador Caravel 1 sets out
      And the NPC finishes its move
      Then nothing lies at Whirlpool 1
      And Conquistador Caravel 1 is damaged
