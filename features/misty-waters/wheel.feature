Feature: The Wheel of Time

  Background:
    Given a blank position
    And Blue owns island 1
    And the Mine on island 1 is in play

  @ROUND.wheel @ROUND.harvest @ROUND.gold
  Scenario Outline: Harvests and Gold
    When Round <round> begins
    And play goes on to the NPC Phase
    Then it is Round <round>
    And <crates> Crates lie on island 1
    And Blue has <silver> Silver
    And Red has <silver> Silver
    And White has 0 Silver

    Examples:
      | round | crates | silver |
      | 2     | 0      | 0      |
      | 5     | 0      | 0      |
      | 6     | 1      | 5      |
      | 7     | 0      | 0      |
      | 8     | 1      | 0      |
      | 9     | 0      | 0      |
      | 10    | 1      | 0      |
      | 11    | 0      | 0      |
      | 12    | 0      | 5      |
      | 18    | 1      | 5      |
      | 24    | 0      | 5      |

  @ROUND.wheel @ROUND.harvest @harvest-round-one=A @page-references=A
  Scenario: Round I has a harvest when the wheel comes round again
    When Round 13 begins
    Then "the next phase begins" is illegal by ROUND.outline
    When the islands produce
    Then 1 Crate lies on island 1
    And "the islands produce" is illegal

  @ROUND.events
  Scenario Outline: Event Rounds
    Given the Event deck holds Fog
    When Round <round> begins
    Then "the Event is Fog" is <verdict>

    Examples:
      | round | verdict |
      | 2     | legal   |
      | 3     | illegal |
      | 4     | legal   |
      | 6     | illegal |
      | 7     | legal   |
      | 10    | legal   |
      | 13    | illegal |
      | 14    | legal   |

  @ROUND.pirate-rounds
  Scenario Outline: Pirate Rounds
    Given the Direction Dice is marked N
    And a route runs N through sea 1 and sea 2
    And Pirate 1 is at sea 1
    When Round <round> begins
    And play goes on to the NPC Phase
    Then "Pirate 1 rolls N" is <verdict>

    Examples:
      | round | verdict |
      | 2     | illegal |
      | 3     | legal   |
      | 4     | illegal |
      | 5     | legal   |
      | 9     | legal   |
      | 10    | illegal |
      | 11    | legal   |
      | 15    | legal   |

  @ROUND.events @ROUND.outline
  Scenario: An Event that can't be drawn isn't owed later
    When Round 2 begins
    And the next phase begins
    Given the Event deck holds Fog
    Then "the next phase begins" is legal

  @ROUND.wheel
  Scenario Outline: The Galleass sets out in the first Round XII, if the Treasure is still there
    Given the grey arrows run through lagoon 8 and lagoon 7
    And <left> Treasure lies at lagoon 8
    When Round <round> begins
    Then "the Galleass sets out" is <verdict>

    Examples:
      | round | left | verdict |
      | 11    | 1    | illegal |
      | 12    | 1    | legal   |
      | 12    | 0    | illegal |
      | 24    | 1    | illegal |

  Rule: Round X has an Event and a harvest

    Background:
      Given the Event deck holds Terror from the Deep

    @ROUND.events-first @event-ends-phase=A
    Scenario: The harvest follows the Event
      When Round 10 begins
      Then "the islands produce" is illegal by ROUND.events-first
      When the Event is Terror from the Deep
      And the islands produce
      Then 1 Crate lies on island 1

    @ROUND.events-first @event-ends-phase=B
    Scenario: An immediate Event ends the phase, and the harvest is lost
      When Round 10 begins
      And the Event is Terror from the Deep
      Then "the islands produce" is illegal
      When the next phase begins
      Then nothing lies on island 1

  Rule: Free Trade Routes

    @ROUND.free-trade
    Scenario: A harvest is sold instead of stored, island by island
      Given a route runs through island 1, Puerto Bello and island 2
      And Red owns island 2
      And the Plantation on island 1 and the Plantation on island 2 are in play
      And 2 Crates lie on island 1
      Then "the harvest of island 1 is sold" is illegal
      When Round 8 begins
      And the harvest of island 1 is sold
      Then Blue has 5 Silver
      And "the harvest of island 1 is sold" is illegal by ROUND.free-trade
      When the islands produce
      Then 2 Crates lie on island 1
      And 1 Barrel lies on island 2
      And Red has 0 Silver
      When Round 10 begins
      And the harvest of island 1 is sold
      And the harvest of island 2 is sold
      Then Blue has 10 Silver
      And Red has 2 Silver

    @ROUND.free-trade
    Scenario: It takes an owner, and a Mine or a Plantation
      Given a route runs through island 2, Puerto Bello and island 3
      And Blue owns island 2
      And the Fort on island 2 and the Mine on island 3 are in play
      When Round 8 begins
      Then "the harvest of island 2 is sold" is illegal by ROUND.free-trade
      And "the harvest of island 3 is sold" is illegal by ROUND.free-trade

    @ROUND.trade-route
    Scenario Outline: Ten steps at most
      Given a route runs through island 1, sea 1, sea 2, sea 3, sea 4, sea 5, sea 6 and sea 7
      And a route runs through sea 7, sea 8, <rest> and Puerto Arturo
      When Round 8 begins
      Then "the harvest of island 1 is sold" is <verdict>

      Examples:
        | rest          | verdict                      |
        | sea 9         | legal                        |
        | sea 9, sea 10 | illegal by ROUND.trade-route |

    @ROUND.trade-route
    Scenario Outline: Spaces that it can't cross
      Given a route runs through island 1, <place> and Puerto Bello
      When Round 8 begins
      Then "the harvest of island 1 is sold" is illegal by ROUND.trade-route

      Examples:
        | place        |
        | Shoal 1      |
        | the SW Atoll |
        | Black Ship 1 |

    @ROUND.trade-route
    Scenario Outline: Who blocks it
      Given a route runs through island 1, sea 1 and Puerto Bello
      And <unit> is at <place>
      When Round 8 begins
      Then "the harvest of island 1 is sold" is <verdict>

      Examples:
        | unit                 | place        | verdict                      |
        | Red's Sloop          | sea 1        | illegal by ROUND.trade-route |
        | Red's Sloop          | island 1     | illegal by ROUND.trade-route |
        | Pirate 8             | sea 1        | illegal by ROUND.trade-route |
        | the Silver Freighter | sea 1        | illegal by ROUND.trade-route |
        | Red's Sloop          | Puerto Bello | legal                        |
        | Blue's Sloop         | sea 1        | legal                        |
        | the Leviathan        | sea 1        | legal                        |

    @ROUND.trade-route
    Scenario: It may go round a blockade, even by the Passage
      Given a route runs through Paso del Norte, island 1, sea 1, Puerto Bello and Paso del Sur
      And Red's Sloop is at sea 1
      When Round 8 begins
      Then "the harvest of island 1 is sold" is legal

    @ROUND.trade-route @trade-route-spaces=A
    Scenario: A route runs through spaces that no ship of its owner's could enter
      Given a route runs through island 1, the Desert Island, the W Base and Puerto Bello
      When Round 8 begins
      And the harvest of island 1 is sold
      Then Blue has 3 Silver

    @ROUND.trade-route @trade-route-spaces=B
    Scenario: A route keeps to spaces that its owner's ships could enter
      Given a route runs through island 1, the Desert Island and Puerto Bello
      And a route runs through island 1, the W Base and Puerto Bello
      When Round 8 begins
      Then "the harvest of island 1 is sold" is illegal by ROUND.trade-route

    @ROUND.trade-route
    Scenario: A ship that has been Lost blocks nothing
      Given a route runs through island 1 and Puerto Bello
      And the Plantation on island 1 is in play
      And Red's Sloop is at island 1
      When Round 3 begins
      And Red's next turn begins
      And Red's Sloop is Lost for overstaying
      And Round 8 begins
      Then "the harvest of island 1 is sold" is legal
