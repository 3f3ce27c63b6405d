Feature: How far the Eras get

  @CHRONICLE.order @chronicle-eras=A
  Scenario: Four players' sixth Chronicle is not of Era V
    Given a blank position
    And there are 4 players
    And the stack holds Chronicle 1 of Era I
    And the stack holds Chronicle 2 of Era I
    And the stack holds Chronicle 3 of Era II
    And the stack holds Chronicle 4 of Era II
    And the stack holds Chronicle 5 of Era III
    And the stack holds Chronicle 6 of Era III
    And the stack holds Chronicle 7 of Era V
    And a round is beginning
    When Chronicle 1 is revealed
    And everyone passes for a round
    And everyone passes for a round
    When Chronicle 2 is revealed
    And everyone passes for a round
    And everyone passes for a round
    When Chronicle 3 is revealed
    And everyone passes for a round
    And everyone passes for a round
    When Chronicle 4 is revealed
    And everyone passes for a round
    And everyone passes for a round
    When Chronicle 5 is revealed
    And everyone passes for a round
    And everyone passes for a round
    Then "Chronicle 7 is revealed" is illegal by CHRONICLE.order
    When Chronicle 6 is revealed
    Then it is Era III
