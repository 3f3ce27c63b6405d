Feature: The chaotic variant

  @CHRONICLE.chaotic
  Scenario: Each round brings a Chronicle, and the last two are active
    Given a blank position
    And there are 4 players
    And the stack holds Chronicle 1 of Era I
    And the stack holds Chronicle 2 of Era II
    And the stack holds Chronicle 3 of Era III
    And Yakhchal belongs to Era I
    And Sherbet Road belongs to Era II
    And the Market holds Yakhchal and Sherbet Road
    And a round is beginning
    When Chronicle 1 is revealed
    And everyone passes for a round
    And Chronicle 2 is revealed
    And everyone prepares
    And Player 1 goes on to the Buy phase
    Then "Player 1 buys Yakhchal" is legal
    And "Player 1 buys Sherbet Road" is legal
    When everyone passes for a round
    And Chronicle 3 is revealed
    And everyone prepares
    And Player 1 goes on to the Buy phase
    Then "Player 1 buys Yakhchal" is illegal by CHRONICLE.era-cards
    And "Player 1 buys Sherbet Road" is legal
