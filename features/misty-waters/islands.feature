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
