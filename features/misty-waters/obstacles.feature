Feature: Face-up Exploration Cards

  Background:
    Given a blank position
    And the Exploration deck holds cliff, toll, bargain and accident
    And Blue's Sloop is at island 2
    And island 2 has 2 face-down cards
    And a route runs through island 2 and sea 1

  @ISLAND.suspension
  Scenario Outline: A task stays face up, and nobody explores beneath it
    When Blue's Sloop explores and finds the <task> card
    Then the <task> card is face up on island 2
    And 0 resolved cards are in the box
    When Blue's next turn begins
    Then "Blue's Sloop explores" is illegal by ISLAND.suspension

    Examples:
      | task    |
      | cliff   |
      | toll    |
      | bargain |

  @ISLAND.suspension
  Scenario Outline: There must be a card to remove
    Given the cliff card is face up on island 1
    And Blue's Sloop is at <place>
    Then "Blue's Sloop tackles the obstacle" is illegal by ISLAND.suspension
    And "Blue's Sloop declines the task" is illegal by ISLAND.suspension

    Examples:
      | place    |
      | island 2 |
      | sea 1    |

  @ISLAND.suspension @ISLAND.stand-ins
  Scenario: Removing a card leaves the ship free to explore, and to attempt the next
    Given the toll card is face up on island 2
    When Blue's Sloop tackles the obstacle
    Then Blue's Sloop carries only 2 Cannons and 1 Sailor
    And Blue has nothing
    And 1 resolved card is in the box
    And "Blue's Sloop sails to sea 1" is illegal by ROUND.actions-last
    When Blue's Sloop explores and finds the cliff card
    Then "Blue's Sloop tackles the obstacle" is legal

  @CARDS.sacrifices
  Scenario Outline: The rulebook's reward needs its sacrifice
    Given the <task> card is face up on island 2
    And Blue's Sloop carries only 2 Cannons and <load>
    Then "Blue's Sloop tackles the obstacle" is <verdict>

    Examples:
      | task    | load     | verdict                     |
      | bargain | 1 Sailor | illegal by CARDS.sacrifices |
      | bargain | 1 Barrel | legal                       |
      | toll    | 1 Gunner | illegal by CARDS.sacrifices |
      | toll    | 1 Sailor | legal                       |
      | cliff   | 1 Gunner | legal                       |

  @ISLAND.stand-ins @CARDS.sacrifices
  Scenario: A bargain takes one Barrel
    Given the bargain card is face up on island 2
    And Blue's Caravel is at island 3
    And the bargain card is face up on island 3
    And island 3 has 1 face-down card
    And Blue's Caravel carries 2 Barrels
    When Blue's Caravel tackles the obstacle
    Then Blue's Caravel carries only 2 Cannons, 2 Sailors and 1 Barrel
    And Blue has 3 Silver
    And no card is face up on island 3
    And the bargain card is face up on island 2

  @ISLAND.optional
  Scenario: A task without the suspension icon may be declined
    Given the bargain card is face up on island 2
    When Blue's Sloop declines the task
    Then 1 resolved card is in the box
    And Blue has nothing
    And "Blue's Sloop explores" is legal
    And "Blue's Sloop sails to sea 1" is illegal by ROUND.actions-last

  @ISLAND.optional
  Scenario Outline: A task with the icon may not
    Given the <task> card is face up on island 2
    Then "Blue's Sloop declines the task" is illegal by ISLAND.optional

    Examples:
      | task  |
      | cliff |
      | toll  |

  @ISLAND.roll
  Scenario: The roll is for the island of the ship that tries
    Given Blue's Caravel is at island 3
    And the cliff card is face up on island 3
    When Blue's Caravel tackles the obstacle
    And the Exploration die shows 6
    Then no card is face up on island 3

  @ISLAND.finds
  Scenario: Nothing is found away from an island
    Given Blue's Sloop is at sea 1
    And the position's stage is Exploration draw
    Then "the discovery is accident" is illegal by ISLAND.finds

  Rule: Rolling for a task

    Background:
      Given the cliff card is face up on island 2
      And Blue has 4 Experience
      When Blue's Sloop tackles the obstacle

    @ISLAND.roll
    Scenario: A good roll removes the card
      Then "the explorer declares 1 Experience" is illegal by ISLAND.rerolls
      And "the discovery is toll" is illegal by ISLAND.finds
      When the Exploration die shows 4
      Then no card is face up on island 2
      And 1 resolved card is in the box
      And "Blue's Sloop explores" is legal

    @ISLAND.roll @ISLAND.suspension
    Scenario: A failure is tried again on a later turn
      When the Exploration die shows 3
      Then "the Exploration die shows 6" is illegal by ISLAND.roll
      When the explorer gives up
      Then the cliff card is face up on island 2
      And "Blue's Sloop tackles the obstacle" is illegal by ISLAND.suspension
      When Blue's next turn begins
      Then "Blue's Sloop tackles the obstacle" is legal

    @ISLAND.rerolls
    Scenario: All the declared Experience is spent, used or not
      When the Exploration die shows 1
      Then "the explorer declares 5 Experience" is illegal by ISLAND.rerolls
      And "the explorer declares 0 Experience" is illegal by ISLAND.rerolls
      When the explorer declares 4 Experience
      And the Exploration die shows 6
      Then no card is face up on island 2
      And Blue has 0 Experience

    @ISLAND.rerolls
    Scenario: Each token is one reroll, and no more are declared
      When the Exploration die shows 1
      And the explorer declares 3 Experience
      And the Exploration die shows 1
      And the Exploration die shows 1
      And the Exploration die shows 1
      Then "the Exploration die shows 6" is illegal by ISLAND.roll
      And "the explorer declares 1 Experience" is illegal by ISLAND.rerolls
      And Blue has 1 Experience
      When Blue's next turn begins
      And Blue's Sloop tackles the obstacle
      And the Exploration die shows 1
      Then "the explorer declares 1 Experience" is legal
