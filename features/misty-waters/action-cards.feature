Feature: Action Cards outside battle

  Background:
    Given a blank position
    And a route runs N through sea 1, sea 2, sea 3 and sea 4
    And Blue's Sloop is at sea 1

  @CARDS.action @CARDS.timing @RANGE.cards
  Scenario: Any number may be played, and each goes to the box
    Given Blue holds 2 breeze cards
    And Blue holds 1 fair-wind card
    When Blue's Sloop plays a breeze card
    Then Blue's Sloop has a range of 6
    When Blue's Sloop plays a breeze card
    And Blue's Sloop plays a fair-wind card
    Then Blue's Sloop has a range of 9
    And the used Action Cards are breeze, breeze and fair-wind
    And the Discard Pile is empty
    And "Blue's Sloop plays a breeze card" is illegal by CARDS.action

  @CARDS.pilot @CARDS.action
  Scenario: A pilot lasts for one turn, used or not
    Given Blue holds 1 pilot card
    When Blue's Sloop plays a pilot card
    Then Blue's Sloop may use Shoals
    And Blue's Sloop has a range of 5
    When Blue's next turn begins
    Then Blue's Sloop may not use Shoals
    And Blue holds 0 Action Cards

  @CARDS.timing
  Scenario: A battle card isn't played in a turn
    Given Blue holds 1 truce card
    Then "Blue's Sloop plays a truce card" is illegal by CARDS.timing

  @CARDS.timing
  Scenario Outline: After an attack, it is too late for a movement card
    Given Blue holds 1 <card> card
    And the Silver Freighter is at sea 2
    When Blue's Sloop fires on the Silver Freighter
    And the attacker rolls 1 and 1
    And the battle ends
    Then "Blue's Sloop plays a <card> card" is <verdict>

    Examples:
      | card      | verdict                 |
      | breeze    | illegal by CARDS.timing |
      | long-shot | legal                   |

  @CARDS.wind-limit
  Scenario Outline: The rulebook's card for Wind Force 1 to 7
    Given Blue holds 1 <card> card
    And the wind is <force>
    Then "Blue's Sloop plays a <card> card" is <verdict>

    Examples:
      | card      | force | verdict                     |
      | long-shot | 7     | legal                       |
      | long-shot | 8     | illegal by CARDS.wind-limit |
      | breeze    | 12    | legal                       |

  @CARDS.reading @CARDS.long-shot
  Scenario: The rulebook's card that fires beyond an Adjacent Space
    Given Blue holds 1 long-shot card
    And a route runs E through sea 1 and sea 5
    And Red's Sloop is at sea 3
    And Red's Caravel is at sea 4
    And the Fort on island 1 is in play
    Then "Blue's Sloop attacks Red's Sloop by broadside" is illegal by BATTLE.adjacent
    When Blue's Sloop plays a long-shot card
    Then "Blue's Sloop attacks Red's Sloop by broadside" is legal
    And "Blue's Sloop attacks Red's Sloop by boarding" is illegal by BATTLE.adjacent
    And "Blue's Sloop attacks Red's Caravel by broadside" is illegal by BATTLE.adjacent
    And "Blue's Sloop attacks the Fort on island 1 by broadside" is illegal by BATTLE.adjacent

  @CARDS.long-shot
  Scenario: A long shot reaches an NPC, but is no help to a Fort
    Given Blue holds 1 long-shot card
    And Pirate 1 is at sea 3
    And Red's Sloop is at sea 4
    And Blue owns island 1
    And the Fort on island 1 is in play
    When Blue's Sloop plays a long-shot card
    Then "Blue's Sloop attacks Pirate 1 by broadside" is legal
    And "the Fort on island 1 attacks Red's Sloop by broadside" is illegal by BATTLE.adjacent

  @CARDS.long-shot
  Scenario: A long shot has no target where a ship used to be
    Given Blue holds 1 long-shot card
    And the Silver Freighter is at sea 3
    And Blue's Caravel is at sea 4
    When Blue's Sloop plays a long-shot card
    And Blue's Caravel fires on the Silver Freighter
    And the attacker rolls 6 and 6
    And the battle ends
    Then "Blue's Sloop attacks the Silver Freighter by broadside" is illegal by BATTLE.adjacent

  Rule: The Saboteur

    Background:
      Given Red owns island 1
      And Blue owns island 2
      And 2 Barrels and 1 Crate lie on island 1

    @CARDS.saboteur
    Scenario: It is an action against a rival's Port
      Given Blue holds 1 port card
      When Blue sabotages island 1
      Then nothing lies on island 1
      And "Blue sabotages island 1" is illegal by CARDS.saboteur
      And "Blue's Sloop sails to sea 2" is illegal by ROUND.actions-last

    @CARDS.saboteur
    Scenario: It needs a rival
      Given Blue holds 1 port card
      Then "Blue sabotages island 2" is illegal by CARDS.saboteur
      And "Blue sabotages island 3" is illegal by CARDS.saboteur
