Feature: Priority Token Negotiation

  @OPTIONS.priority
  Scenario: The Priority Token can be traded
    Given a blank position
    And the players are Blue, Red and White
    And it is the Reset Phase
    Then "Red trades the Priority Token to White" is legal
