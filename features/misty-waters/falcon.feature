Feature: The Aged Falcon

  Background:
    Given a blank position
    And the players are Blue, Red and White
    And the Tavern deck holds Aged Falcon and Aged Falcon
    And the Falcon's route is 10 spaces long
    And Blue's Sloop is at Puerto Bello
    And Blue has 5 Silver and 2 Experience
    And Red has 5 Silver
    And White has 1 Silver

  @FALCON.bets
  Scenario: One bet each, in turn from the Priority Token, before the first roll
    Given Red has the Priority Token
    Then "Red bets on success" is illegal by FALCON.bets
    When Blue's Sloop draws the Aged Falcon card at the Tavern
    Then "Blue bets on success" is illegal by FALCON.bets
    And "Red pays for the Falcon's success" is illegal by FALCON.bribes
    When Red bets on success
    Then "Red bets on failure" is illegal by FALCON.bets
    When White keeps out of it
    Then "the Falcon rolls a 6" is illegal by FALCON.flight
    When Blue bets on failure
    And the Falcon rolls a 2
    Then "Red bets on failure" is illegal by FALCON.bets

  @FALCON.bets @TRADING.treasury
  Scenario: A stake has to be in the Treasury
    Given Blue has 0 Silver
    When Blue's Sloop draws the Aged Falcon card at the Tavern
    Then "Blue bets on success" is illegal by TRADING.treasury

  @FALCON.flight
  Scenario: It runs even if nobody bets, whatever the wind
    Given the wind is 12
    When Blue's Sloop draws the Aged Falcon card at the Tavern
    And the Falcon flies 4 and 5
    Then the Falcon has flown 9 spaces in 2 parsecs
    When the Falcon flies 1
    Then "Blue ends the turn" is legal
    And Blue has 5 Silver

  @FALCON.bribes @falcon-paid-players=A
  Scenario: With no bets, one roll follows another
    When Blue's Sloop draws the Aged Falcon card at the Tavern
    And the Falcon flies 4
    Then "the Falcon rolls a 5" is legal

  Rule: With bets laid

    Background:
      When Blue's Sloop draws the Aged Falcon card at the Tavern
      And Blue bets on success
      And Red bets on failure

    @FALCON.flight @FALCON.winnings
    Scenario Outline: Five parsecs or fewer is a success
      When the Falcon flies <rolls>
      Then Blue has <Blue> Silver
      And Red has <Red> Silver
      And White has 1 Silver

      Examples:
        | rolls            | Blue | Red |
        | 6, 6             | 10   | 4   |
        | 2, 2, 2, 2, 2    | 10   | 4   |
        | 2, 2, 2, 2, 1, 1 | 4    | 10  |

    @FALCON.bets @FALCON.winnings @falcon-stake=A
    Scenario: Opposite bets gain 4 Silver between them, once
      Then the pool of bets holds 2 Silver
      When the Falcon flies 5 and 5
      Then Blue has 10 Silver
      And Red has 4 Silver
      And 1 resolved card is in the box
      And the Tavern deck holds Aged Falcon

    @FALCON.winnings
    Scenario: Winners share the pool, and an odd coin is lost
      When White bets on success
      And the Falcon flies 5 and 5
      Then Blue has 9 Silver
      And White has 5 Silver

    @FALCON.bribes
    Scenario: After each roll, a coin moves it a space either way
      When the Falcon flies 3
      Then "Red pays for the Falcon's failure" is illegal by FALCON.bribes
      When Blue pays for the Falcon's success
      Then the Falcon has flown 4 spaces in 1 parsec
      And "Blue pays for the Falcon's success" is illegal by FALCON.bribes
      When Red pays for the Falcon's failure
      Then the Falcon has flown 3 spaces in 1 parsec
      And the pool of bets holds 4 Silver
      And Red has 3 Silver

    @FALCON.bribes @FALCON.winnings
    Scenario: A coin can bring it in, and then no more are taken
      When the Falcon flies 3 and 6
      And Blue pays for the Falcon's success
      Then Blue has 10 Silver
      And "Red pays for the Falcon's failure" is illegal by FALCON.bribes
      And "Red keeps out of it" is illegal by FALCON.bets

    @FALCON.bribes @TRADING.treasury
    Scenario: A coin has to be in the Treasury
      When White bets on failure
      And the Falcon flies 3
      And Blue keeps out of it
      And Red keeps out of it
      Then "White pays for the Falcon's failure" is illegal by TRADING.treasury

    @FALCON.bribes
    Scenario: Players may deal between the rolls
      When White bets on success
      And the Falcon flies 3
      And Blue keeps out of it
      And Red keeps out of it
      And Blue gives White 1 Silver
      Then "White pays for the Falcon's success" is legal

    @FALCON.bribes
    Scenario: But not while the die is in hand
      When White keeps out of it
      Then "Blue gives White 1 Silver" is illegal by FALCON.bribes

    @FALCON.bribes @falcon-backwards=A
    Scenario: The Falcon goes no further back than its Tavern
      When the Falcon flies 1
      And Blue pays for the Falcon's failure
      And Red pays for the Falcon's failure
      Then the Falcon has flown 0 spaces in 1 parsec
      And Red has 3 Silver

    @FALCON.bribes @falcon-paid-players=A
    Scenario: Only those who bet may sway the Falcon
      When the Falcon flies 3
      And Blue keeps out of it
      And Red keeps out of it
      Then "White pays for the Falcon's failure" is illegal by FALCON.bribes

    @FALCON.bribes @falcon-paid-players=B
    Scenario: Or else anyone may
      When the Falcon flies 3
      And Blue keeps out of it
      And Red keeps out of it
      And White pays for the Falcon's failure
      Then the Falcon has flown 2 spaces in 1 parsec

    @FALCON.flight @EXPERIENCE.not-in-taverns
    Scenario: Experience buys no reroll
      When the Falcon flies 1
      Then "the attacker declares 1 Experience" is illegal by EXPERIENCE.not-in-taverns
      And "the explorer declares 1 Experience" is illegal

  Rule: Each run stands alone

    @FALCON.bets @FALCON.winnings @falcon-stake=A
    Scenario: A pool that nobody wins is not carried over, and nor is a bet
      Given Blue's Caravel is at Puerto Arturo
      When Blue's Sloop draws the Aged Falcon card at the Tavern
      And Blue bets on failure
      And the Falcon flies 5 and 5
      And Blue's Caravel draws the Aged Falcon card at the Tavern
      Then the pool of bets holds 0 Silver
      And the Falcon has flown 0 spaces in 0 parsecs
      When the Falcon flies 1, 1, 1, 1, 1 and 5
      Then Blue has 4 Silver

    @FALCON.winnings
    Scenario: Four winners each get their stake back
      Given the players are Blue, Red, White and Orange
      And Orange has 1 Silver
      When Blue's Sloop draws the Aged Falcon card at the Tavern
      And Blue bets on success
      And Red bets on success
      And White bets on success
      And Orange bets on success
      And the Falcon flies 5 and 5
      Then Orange has 5 Silver
