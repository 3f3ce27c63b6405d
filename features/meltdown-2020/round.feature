Feature: The round

  Background:
    Given a blank 4 by 3 board
    And Player 1's bus is in A1
    And Player 1's car is in A2
    And Player 1's helicopter is in A3

  @ROUND.steps
  Scenario: A whole round
    When the outburst die shows 8
    Then it is the bus step
    When Player 1's bus stops
    Then it is the second outburst step
    When the outburst die shows 8
    Then it is the car step
    When Player 1's car stops
    Then it is the repair step
    When the repair die shows 8
    Then it is the helicopter step
    When Player 1's helicopter stops
    Then it is the sickness step
    And it is round 1
    When sickness strikes
    Then it is the first outburst step
    And it is round 2
    When the outburst die shows 8
    Then Player 1's bus is to move

  @ROUND.steps
  Scenario Outline: Nothing happens out of its step
    Given it is the <step> step
    Then "<move>" is illegal by ROUND.steps

    Examples:
      | step            | move                        |
      | first outburst  | Player 1's bus moves to B1  |
      | first outburst  | the repair die shows 1      |
      | bus             | Player 1's car moves to B2  |
      | bus             | the outburst die shows 1    |
      | second outburst | sickness strikes            |
      | car             | Player 1's helicopter stops |
      | repair          | the outburst die shows 1    |
      | helicopter      | Player 1's bus stops        |
      | sickness        | the repair die shows 1      |

  @ROUND.order
  Scenario: Buses move in seating order from the start player
    Given Player 2's bus is in C1
    And Player 3's bus is in D1
    And Player 2 is the start player
    And it is the bus step
    Then "Player 1's bus stops" is illegal by ROUND.order
    And "Player 3's bus stops" is illegal by ROUND.order
    When Player 2's bus stops
    Then Player 3's bus is to move
    And "Player 2's bus moves to C2" is illegal by ROUND.order
    When Player 3's bus stops
    Then Player 1's bus is to move
    When Player 1's bus stops
    Then it is the second outburst step

  @ROUND.order
  Scenario: A player without a car is skipped
    Given Player 3's car is in D1
    And it is the car step
    When Player 1's car stops
    Then Player 3's car is to move
    And "Player 2's car stops" is illegal by ROUND.order

  @ROUND.rotate @rotation=A
  Scenario Outline: The start passes round the table
    Given the game has <players> players
    And Player <before> is the start player
    And it is the sickness step
    When sickness strikes
    Then Player <after> is the start player

    Examples:
      | players | before | after |
      | 1       | 1      | 1     |
      | 2       | 2      | 1     |
      | 3       | 1      | 2     |
      | 3       | 3      | 1     |
      | 5       | 4      | 5     |
      | 5       | 5      | 1     |
