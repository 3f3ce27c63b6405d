Feature: Passengers

  Background:
    Given a blank 4 by 1 board

  @PASSENGER.pick-up @PASSENGER.drop-off
  Scenario: A bus loads and unloads before, during and after its journey
    Given Player 1's bus is in A1
    And Player 1 has 2 healthy people in A1
    And Player 1 has 1 ill person and 1 very ill person in B1
    And it is the bus step
    When Player 1's bus picks up 2 healthy people
    And Player 1's bus moves to B1
    And Player 1's bus picks up 1 very ill person
    And Player 1's bus moves to C1
    And Player 1's bus drops off 1 healthy person
    And Player 1's bus stops
    Then Player 1 has nobody in A1
    And Player 1 has 1 ill person in B1
    And Player 1 has 1 healthy person in C1
    And Player 1's bus carries 1 healthy person and 1 very ill person

  @PASSENGER.pick-up
  Scenario: A bus takes only its owner's people, and only from its own hex
    Given Player 1's bus is in A1
    And Player 2 has 1 healthy person in A1
    And Player 1 has 1 healthy person in B1
    And it is the bus step
    Then "Player 1's bus picks up 1 healthy person" is illegal by PASSENGER.pick-up
    And "Player 1's bus picks up 0 healthy people" is illegal by PASSENGER.pick-up

  @PASSENGER.drop-off
  Scenario: Only those aboard can get off
    Given Player 1's bus is in A1, carrying 2 ill people
    And it is the bus step
    Then "Player 1's bus drops off 3 ill people" is illegal by PASSENGER.drop-off
    And "Player 1's bus drops off 1 healthy person" is illegal by PASSENGER.drop-off
    And "Player 1's bus drops off 2 ill people" is legal

  @PASSENGER.seats
  Scenario Outline: Each vehicle has its seats
    Given Player 1's <vehicle> is in A1, carrying 1 ill person
    And Player 1 has 5 healthy people in A1
    And it is the <vehicle> step
    Then "Player 1's <vehicle> picks up <seats> healthy people" is illegal by PASSENGER.seats
    When Player 1's <vehicle> drops off 1 ill person
    And Player 1's <vehicle> picks up <seats> healthy people
    Then Player 1's <vehicle> carries <seats> healthy people
    And "Player 1's <vehicle> picks up 1 ill person" is illegal by PASSENGER.seats

    Examples:
      | vehicle    | seats |
      | bus        | 4     |
      | car        | 3     |
      | helicopter | 2     |

  @PASSENGER.pick-up @PASSENGER.drop-off
  Scenario: A car takes over from a bus
    Given Player 1's bus is in A1, carrying 1 healthy person
    And Player 1's car is in A1
    And it is the bus step
    When Player 1's bus drops off 1 healthy person
    And Player 1's bus stops
    And the outburst die shows 8
    And Player 1's car picks up 1 healthy person
    Then Player 1's car carries 1 healthy person
    And "Player 1's bus picks up 1 healthy person" is illegal by ROUND.steps
