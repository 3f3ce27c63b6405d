Feature: The ships that follow arrows

  Background:
    Given a blank position
    And the white arrows run through Paso del Sur, sea 1, sea 2, sea 3, sea 4, sea 5 and sea 6
    And the white arrows run through sea 6, sea 7, sea 8, sea 9, sea 10 and Paso del Norte

  @NPC.arrows @NPC.speeds @NPC.weather
  Scenario Outline: Which way each goes, and how far
    Given <ship> is at <start>
    And the wind changes speed by <change>
    And the NPCs are about to move
    When <ship> sets out
    And the NPC finishes its move
    Then <ship> is at <end>

    Examples:
      | ship                   | start  | change | end   |
      | Conquistador Caravel 1 | sea 1  | 0      | sea 5 |
      | Conquistador Caravel 2 | sea 10 | +1     | sea 5 |
      | the Silver Freighter   | sea 10 | 0      | sea 2 |
      | the Silver Freighter   | sea 10 | -3     | sea 5 |
      | the Flying Dutchman    | sea 1  | -3     | sea 5 |

  @NPC.speeds
  Scenario: A damaged Caravel moves 3
    Given Conquistador Caravel 1 is at sea 1
    And Conquistador Caravel 1 is damaged
    And the NPCs are about to move
    When Conquistador Caravel 1 sets out
    And the NPC finishes its move
    Then Conquistador Caravel 1 is at sea 4

  @NPC.passing
  Scenario: It passes a player's ship, and overshoots those on its last space
    Given Conquistador Caravel 1 is at sea 1
    And Blue's Sloop is at sea 2
    And Red's Sloop is at sea 5
    And Red's Caravel is at sea 6
    And the NPCs are about to move
    When Conquistador Caravel 1 sets out
    And the NPC finishes its move
    Then Conquistador Caravel 1 is at sea 7

  @NPC.passage
  Scenario Outline: With a space to spare, it sails off the map
    Given <ship> is at <start>
    And the NPCs are about to move
    When <ship> sets out
    And the NPC finishes its move
    Then <ship> is gone

    Examples:
      | ship                 | start          |
      | the Silver Freighter | sea 7          |
      | the Flying Dutchman  | sea 8          |
      | the Flying Dutchman  | Paso del Norte |

  @NPC.passage
  Scenario: With none to spare, it waits at the exit
    Given the Silver Freighter is at sea 8
    And the NPCs are about to move
    When the Silver Freighter sets out
    And the NPC finishes its move
    Then the Silver Freighter is at Paso del Sur

  @NPC.passage @NPC.passing
  Scenario: A ship on the exit only hurries it out
    Given the Silver Freighter is at sea 8
    And Blue's Sloop is at Paso del Sur
    And the NPCs are about to move
    When the Silver Freighter sets out
    And the NPC finishes its move
    Then the Silver Freighter is gone
    And Blue's Sloop is at Paso del Sur

  Rule: The Caravels' delivery

    Background:
      Given a route runs NE through sea 5 and lagoon 1
      And Conquistador Caravel 1 is at sea 2

    @NPC.delivery
    Scenario: A Caravel becomes the westernmost missing Battery
      Given Battery 1 is in play
      And the NPCs are about to move
      When Conquistador Caravel 1 sets out
      And the NPC finishes its move
      Then Conquistador Caravel 1 is gone
      And Battery 2 is in play
      And Battery 3 is gone

    @NPC.delivery @NPC.attack-order
    Scenario: It delivers past a ship in the way, and the Battery fires that Round
      Given Blue's Sloop is at sea 5
      And Red's Sloop is at lagoon 2
      And the red arrows of Battery 1 point to lagoon 2
      And the NPCs are about to move
      When Conquistador Caravel 1 sets out
      And the NPC finishes its move
      Then Conquistador Caravel 1 is gone
      And "Battery 1 attacks Red's Sloop by broadside" is legal
      And "the next phase begins" is illegal by NPC.attack-order

    @NPC.delivery
    Scenario: Another ship sails past the lagoon
      Given the Silver Freighter is at sea 9
      And the NPCs are about to move
      When the Silver Freighter sets out
      And the NPC finishes its move
      Then the Silver Freighter is at sea 1
      And Battery 1 is gone

    @NPC.delivery @NPC.dutchman
    Scenario: The Death Zone takes a Caravel before it can deliver
      Given the Flying Dutchman is at sea 6
      And the NPCs are about to move
      When Conquistador Caravel 1 sets out
      And the NPC moves to sea 3
      And the NPC moves to sea 4
      And the NPC moves to sea 5
      And the Death Zone takes Conquistador Caravel 1
      Then Battery 1 is gone

  Rule: The Galleass

    Background:
      Given the grey arrows run through lagoon 8, lagoon 7, lagoon 1 and sea 20
      And the grey arrows run through lagoon 7, the Hidden Exit, sea 21 and sea 22
      And the grey arrows run through sea 22, sea 23, sea 24, sea 25 and Paso del Norte

    @NPC.arrival @NPC.newcomers
    Scenario: It appears beside the X, and waits a Round
      Given 1 Treasure lies at lagoon 8
      And it is Round 11
      And it is the Reset Phase
      When play goes on to the NPC Phase
      Then the Galleass is at lagoon 8
      And the Galleass carries only 10 Sailors and 1 Treasure
      And "the Galleass sets out" is illegal by NPC.order

    @NPC.arrival
    Scenario: If a ship is there, it appears further along
      Given 1 Treasure lies at lagoon 8
      And Blue's Sloop is at lagoon 8
      And it is Round 11
      And it is the Reset Phase
      When play goes on to the NPC Phase
      Then the Galleass is at lagoon 7

    @NPC.arrows @NPC.deep-water
    Scenario: A die chooses at a fork, and the Hidden Exit is open to it
      Given the Galleass is at lagoon 8
      And the NPCs are about to move
      When the Galleass sets out
      And the NPC moves to lagoon 7
      Then "the NPC moves to lagoon 1" has a chance of 1 in 2
      When the NPC moves to the Hidden Exit
      And the NPC finishes its move
      Then the Galleass is at sea 21

    @NPC.weather
    Scenario Outline: Light airs don't slow it
      Given the Galleass is at sea 21
      And the wind is <wind>
      And the wind changes speed by -1
      Then the Galleass has a range of <range>

      Examples:
        | wind | range |
        | 2    | 4     |
        | 3    | 3     |

    @NPC.passage
    Scenario: It escapes with the Treasure
      Given the Galleass is at sea 23
      And the NPCs are about to move
      When the Galleass sets out
      And the NPC finishes its move
      Then the Galleass is gone
      And the Treasure is lost

    @NPC.passage @galleass-exit=A
    Scenario: The Galleass reaches the exit with no range left, and stays a Round more
      Given the Galleass is at sea 22
      And the NPCs are about to move
      When the Galleass sets out
      And the NPC finishes its move
      Then the Galleass is at Paso del Norte
      And the Treasure is not lost

    @NPC.passage @galleass-exit=B
    Scenario: The Galleass escapes as soon as it reaches the exit
      Given the Galleass is at sea 22
      And the NPCs are about to move
      When the Galleass sets out
      And the NPC finishes its move
      Then the Galleass is gone
      And the Treasure is lost
