Feature: Chronicles

  Background:
    Given a blank position
    And the stack holds Chronicle 1 of Era I
    And the stack holds Chronicle 2 of Era I
    And the stack holds Chronicle 3 of Era II

  @CHRONICLE.order
  Scenario: Either Chronicle of the earliest Era may come first
    Given a round is beginning
    Then "Chronicle 1 is revealed" is legal
    And "Chronicle 2 is revealed" is legal
    And "Chronicle 3 is revealed" is illegal by CHRONICLE.order
    And "Player 1 collects" is illegal by CHRONICLE.pace

  @CHRONICLE.order @CHRONICLE.pace
  Scenario Outline: With <players> players, each round has a new Chronicle
    Given there are <players> players
    And a round is beginning
    When Chronicle 2 is revealed
    Then "Chronicle 1 is revealed" is illegal by CHRONICLE.pace
    When everyone passes for a round
    Then "Chronicle 2 is revealed" is illegal by CHRONICLE.order
    When Chronicle 1 is revealed
    And everyone passes for a round
    And Chronicle 3 is revealed
    Then it is Era II
    When everyone passes for a round
    Then no Chronicle is due
    And it is Era II

    Examples:
      | players |
      | 2       |
      | 3       |

  @CHRONICLE.pace
  Scenario: With four players, a Chronicle lasts for eight turns
    Given there are 4 players
    And a round is beginning
    When Chronicle 1 is revealed
    And everyone passes for a round
    Then no Chronicle is due
    When everyone passes for a round
    Then a Chronicle is due

  @CHRONICLE.era-cards
  Scenario: Era cards stay while their Era does, and then give way
    Given Yakhchal belongs to Era I
    And Sherbet Road belongs to Era II
    And the Market holds Yakhchal, Sherbet Road and Horse Team
    And a round is beginning
    When Chronicle 1 is revealed
    And everyone passes for a round
    And Chronicle 2 is revealed
    And Player 1 goes on to the Buy phase
    Then "Player 1 buys Yakhchal" is legal
    And "Player 1 buys Sherbet Road" is illegal by CHRONICLE.era-cards
    When Player 1 finishes the turn
    And Player 2 finishes the turn
    And Chronicle 3 is revealed
    And Player 1 goes on to the Buy phase
    Then "Player 1 buys Yakhchal" is illegal by CHRONICLE.era-cards
    And "Player 1 buys Sherbet Road" is legal
    And "Player 1 buys Horse Team" is legal

  @CHRONICLE.chaotic
  Scenario: In the chaotic variant, each round has a Chronicle and the last two are active
    Given there are 4 players
    And the chaotic variant is agreed
    And the stack holds Chronicle 2 of Era III
    And Yakhchal belongs to Era I
    And Sherbet Road belongs to Era II
    And the Market holds Yakhchal and Sherbet Road
    And a round is beginning
    When Chronicle 1 is revealed
    And everyone passes for a round
    And Chronicle 3 is revealed
    And everyone prepares
    And Player 1 goes on to the Buy phase
    Then "Player 1 buys Yakhchal" is legal
    And "Player 1 buys Sherbet Road" is legal
    When everyone passes for a round
    And Chronicle 2 is revealed
    And everyone prepares
    And Player 1 goes on to the Buy phase
    Then "Player 1 buys Yakhchal" is illegal by CHRONICLE.era-cards
    And "Player 1 buys Sherbet Road" is legal
