Feature: Airfields

  Background:
    Given a blank 3 by 1 board
    And C1 is an airfield

  @AIRFIELD.rescue
  Scenario: Passengers who get off at an airfield are rescued for good
    Given Player 1's bus is in C1, carrying 2 healthy people and 1 very ill person
    And it is the bus step
    When Player 1's bus drops off 2 healthy people
    And Player 1's bus drops off 1 very ill person
    Then Player 1 has rescued 3 people
    And "Player 1's bus picks up 1 healthy person" is illegal by AIRFIELD.rescue

  @AIRFIELD.rescue
  Scenario: Getting off anywhere else is no rescue
    Given Player 1's bus is in B1, carrying 2 healthy people
    And it is the bus step
    When Player 1's bus drops off 2 healthy people
    Then Player 1 has rescued 0 people

  @AIRFIELD.airlift
  Scenario: An airlift saves the driver and the passengers, and ends the move
    Given Player 1's car is in C1, carrying 1 healthy person and 1 ill person
    And Player 2's car is in A1
    And it is the car step
    When Player 1's car is airlifted out
    Then Player 1's car has left the board
    And Player 1's car driver is rescued
    And Player 1 has 1 healthy person and 1 ill person in C1
    And Player 2's car is to move

  @AIRFIELD.airlift
  Scenario: There is no airlift from open country
    Given Player 1's helicopter is in B1
    And it is the helicopter step
    Then "Player 1's helicopter is airlifted out" is illegal by AIRFIELD.airlift

  @AIRFIELD.driver @ENDING.ties @driver-score=A
  Scenario: An airlifted driver counts as healthy
    Given Player 1's bus is in C1
    And Player 2 has 1 ill person in C1
    And reactor 1 has 4 counters
    And it is the bus step
    When Player 1's bus is airlifted out
    And the outburst die shows 1
    Then Player 1 wins
