Feature: Exploring and capturing the islands

  Background:
    Given a blank position
    And the Exploration deck holds accident, accident, accident and cliff
    And Blue's Sloop is at island 2

  Rule: Exploring

    Background:
      Given island 2 has 3 face-down cards

    @ISLAND.explore @ISLAND.once
    Scenario: One card for each ship in a Round
      When Blue's Sloop explores and finds the accident card
      Then island 2 has 2 face-down cards
      And no flag flies on island 2
      And Blue has nothing
      And "Blue's Sloop explores" is illegal by ISLAND.once
      When Blue's next turn begins
      Then "Blue's Sloop explores" is legal

    @ISLAND.once
    Scenario: The Official Interpretation's two ships explore two islands
      Given Blue's Caravel is at island 3
      And island 3 has 3 face-down cards
      When Blue's Sloop explores and finds the accident card
      And Blue's Caravel explores and finds the accident card
      Then island 2 has 2 face-down cards
      And island 3 has 2 face-down cards

    @ISLAND.explore
    Scenario Outline: Only an island with a face-down card is explored
      Given Blue's Sloop is at <place>
      Then "Blue's Sloop explores" is illegal by ISLAND.explore

      Examples:
        | place        |
        | island 3     |
        | sea 1        |
        | Puerto Bello |

    @ISLAND.explore @ROUND.actions-last
    Scenario: Exploring is an action
      Given a route runs through island 2 and sea 1
      When Blue's Sloop explores and finds the accident card
      Then "Blue's Sloop sails to sea 1" is illegal by ROUND.actions-last

    @ISLAND.finds
    Scenario: The card comes from the shuffled deck, and ends in the box
      Then "the discovery is accident" is illegal by ISLAND.finds
      When Blue's Sloop explores
      Then "the discovery is accident" has a chance of 3 in 4
      And "the discovery is coins" is illegal by ISLAND.finds
      And "the Exploration die shows 6" is illegal by ISLAND.roll
      When the discovery is accident
      Then the Exploration deck holds accident, accident and cliff
      And 1 resolved card is in the box

    @ISLAND.finds @ISLAND.optional @optional-discoveries=A
    Scenario: A mishap can't be declined
      When Blue's Sloop explores and finds the accident card
      Then "Blue's Sloop declines the task" is illegal
      And Blue's Sloop carries 1 Sailor

    @CARDS.costs
    Scenario: The rulebook's accident takes nothing from a ship without Sailors
      Given Blue's Sloop carries only 2 Cannons and 1 Gunner
      When Blue's Sloop explores and finds the accident card
      Then Blue's Sloop carries only 2 Cannons and 1 Gunner

    @ISLAND.finds @ISLAND.stand-ins
    Scenario Outline: The stand-in finds
      Given the Exploration deck holds <card>
      And Blue's Sloop carries 1 Barrel
      When Blue's Sloop explores and finds the <card> card
      Then Blue's Sloop carries only 2 Cannons, 1 Barrel, <load>
      And Blue has <silver> Silver
      And <boxed> resolved cards are in the box
      And "Blue's Sloop unloads a Barrel" is legal

      Examples:
        | card     | load                     | silver | boxed |
        | coins    | 2 Sailors                | 3      | 1     |
        | artifact | 2 Sailors and 1 artifact | 0      | 0     |
        | tale     | 2 Sailors and 1 tale     | 0      | 0     |
        | accident | 1 Sailor                 | 0      | 1     |

    @ISLAND.stand-ins @ROUND.hourglasses
    Scenario: A fever idles the ship for the next Round
      Given the Exploration deck holds fever and coins
      When Blue's Sloop explores and finds the fever card
      And Blue's next turn begins
      Then "Blue's Sloop explores" is illegal by ROUND.hourglasses
      When Blue's next turn begins
      Then "Blue's Sloop explores" is legal

    @CARDS.empty-deck
    Scenario: A deck too small for the islands leaves nothing to find
      Given the Exploration deck holds accident
      When Blue's Sloop explores and finds the accident card
      And Blue's next turn begins
      Then "Blue's Sloop explores" is illegal by CARDS.empty-deck

    @ISLAND.curse
    Scenario: Without a Skull-Rock, the nearest island is explored like any other
      Given Blue's Sloop is at island 1
      And island 1 has 1 face-down card
      Then "Blue's Sloop explores" is legal

  Rule: The Skull Curse

    # In a blank position, island 1 is the nearest to Blue's Base, and island 2 to Red's.
    Background:
      Given Blue has a Skull-Rock
      And Red has a Skull-Rock
      And island 1 has 1 face-down card
      And island 2 has 1 face-down card

    @ISLAND.curse
    Scenario: A cursed ship may stop, but not explore
      Given Blue's Caravel is at island 1
      And Blue's Caravel carries 1 Barrel
      Then "Blue's Caravel explores" is illegal by ISLAND.curse
      And "Blue's Caravel unloads a Barrel" is legal

    @ISLAND.curse
    Scenario: Another player's capture lifts that island's curse
      When Blue's Sloop explores and finds the accident card
      Then Red has 0 Skull-Rock
      And Blue has 1 Skull-Rock

    @ISLAND.curse @cursed-obstacle=A
    Scenario: The curse keeps a player from the last face-up card
      Given Blue's Caravel is at island 1
      And island 1 has 0 face-down cards
      And the bargain card is face up on island 1
      And Blue's Caravel carries 1 Barrel
      Then "Blue's Caravel tackles the obstacle" is illegal by ISLAND.curse
      And "Blue's Caravel declines the task" is illegal by ISLAND.curse

    @ISLAND.curse @cursed-obstacle=B
    Scenario: Or else the cursed player clears it, and captures
      Given Blue's Caravel is at island 1
      And island 1 has 0 face-down cards
      And the toll card is face up on island 1
      When Blue's Caravel tackles the obstacle
      Then Blue's flag flies on island 1

  Rule: Capturing

    Background:
      Given island 2 has 1 face-down card

    @ISLAND.capture
    Scenario: The last card captures the island
      When Blue's Sloop explores and finds the accident card
      Then Blue's flag flies on island 2
      And Blue has 4 Silver and 1 Experience

    @ISLAND.capture @ISLAND.suspension
    Scenario: A last card that stays face up captures nothing yet
      When Blue's Sloop explores and finds the cliff card
      Then no flag flies on island 2
      When Blue's Sloop tackles the obstacle
      And the Exploration die shows 6
      Then Blue's flag flies on island 2

    @ISLAND.capture @last-obstacle=A
    Scenario: A rival who clears the last card captures the island
      Given Red's Sloop is at island 3
      And the toll card is face up on island 3
      And it is Red's turn
      When Red's Sloop tackles the obstacle
      Then Red's flag flies on island 3
      And Red has 4 Silver and 1 Experience

    @ISLAND.capture @last-obstacle=B
    Scenario: Or else the island is never taken
      Given Blue's Caravel is at island 3
      And the toll card is face up on island 3
      When Blue's Caravel tackles the obstacle
      Then no flag flies on island 3
      And "Blue's Caravel explores" is illegal by ISLAND.explore
      And "Blue's Caravel recaptures the island" is illegal by ISLAND.recapture

    @ISLAND.finds @ISLAND.capture @full-cabin-discovery=A
    Scenario: A find for a full cabin is boxed, and still captures
      Given the Exploration deck holds artifact
      And Blue's Sloop carries 3 tales
      When Blue's Sloop explores and finds the artifact card
      Then Blue's Sloop carries 0 artifacts
      And 1 resolved card is in the box
      And Blue's flag flies on island 2

    @ISLAND.finds @ISLAND.suspension @full-cabin-discovery=B
    Scenario: Or else it stays face up
      Given the Exploration deck holds artifact
      And Blue's Sloop carries 3 tales
      When Blue's Sloop explores and finds the artifact card
      Then the artifact card is face up on island 2
      And no flag flies on island 2

  Rule: Recapturing

    @ISLAND.recapture
    Scenario: An island changes hands with its buildings and goods, for no reward
      Given Red owns island 2
      And the Mine on island 2 and the Plantation on island 2 are in play
      And 2 Crates lie on island 2
      And a route runs through island 2 and sea 1
      When Blue's Sloop recaptures the island
      Then Blue's flag flies on island 2
      And the Mine on island 2 is in play
      And 2 Crates lie on island 2
      And Blue has nothing
      And "Blue's Sloop recaptures the island" is illegal by ISLAND.recapture
      And "Blue's Sloop sails to sea 1" is illegal by ROUND.actions-last

    @ISLAND.recapture
    Scenario Outline: Only a rival's island is recaptured
      Given Red owns the SW Base
      And Blue's Sloop is at <place>
      Then "Blue's Sloop recaptures the island" is illegal by ISLAND.recapture

      Examples:
        | place       |
        | island 2    |
        | the SW Base |
        | lagoon 8    |

    @ISLAND.defended
    Scenario Outline: A defended island is safe
      Given Red owns island 2
      And <defence>
      Then "Blue's Sloop recaptures the island" is illegal by ISLAND.defended

      Examples:
        | defence                         |
        | the Fort on island 2 is in play |
        | island 2 has a Militia of 1     |
