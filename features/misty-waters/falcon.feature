Feature: The Aged Falcon

  Background:
    Given a blank position
    And the players are Blue, Red and White
    And the Tavern deck holds Aged Falcon
    And the Falcon's route is 10 spaces long
    And Blue's Sloop is at Puerto Bello
    And Blue has 5 Silver
    And Red has 5 Silver
    And White has 5 Silver

  @FALCON.flight @FALCON.winnings
  Scenario Outline: Five parsecs or fewer is a success
    When Blue's Sloop draws the Aged Falcon card at the Tavern
    And Blue bets on success
    And Red bets on failure
    And the Falcon flies <rolls>
    Then Blue has <Blue> Silver
    And Red has <Red> Silver
    And White has 5 Silver

    Examples:
      | rolls            | Blue | Red |
      | 6, 6             | 10   | 4   |
      | 2, 2, 2, 2, 2    | 10   | 4   |
      | 2, 2, 2, 2, 1, 1 | 4    | 10  |
