Feature: Edge cases
  Corners of the rules in which `ruleslawyer mutate` showed that a fault would go unseen.

  @START.pieces
  Scenario: Every vehicle starts with its driver, and nobody is left in the box
    Given the two player setup
    Then Player 1's bus driver is driving
    And Player 2's helicopter driver is driving
    And the position's in_the_box for 1 is 0

  @ROUND.order
  Scenario: Player 1 waits for a start player who sits further on
    Given a blank 3 by 1 board
    And Player 1's bus is in A1
    And Player 2's bus is in C1
    And Player 2 is the start player
    And it is the bus step
    Then "Player 1's bus stops" is illegal by ROUND.order
    And "Player 2's bus stops" is legal

  @VEHICLE.range
  Scenario: The second bus goes no further than the first could
    Given a blank 5 by 1 board
    And Player 1's bus is in E1
    And Player 2's bus is in A1
    And it is the bus step
    When Player 1's bus stops
    And Player 2's bus travels along B1 and C1
    Then "Player 2's bus moves to D1" is illegal by VEHICLE.range

  @VEHICLE.blocking @VEHICLE.reactor
  Scenario: A reactor is no way out of a jam
    Given a blank 4 by 1 board
    And reactor 1 is in D1
    And Player 1's car is in A1
    And Player 2's bus is in B1
    And Player 3's bus is in C1
    And it is the car step
    When Player 1's car moves to B1
    Then "Player 1's car moves to C1" is illegal by VEHICLE.blocking

  @VEHICLE.blocking
  Scenario: Turning back is a way out of a jam
    Given a blank 5 by 1 board
    And Player 1's helicopter is in A1
    And Player 2's bus is in B1
    And Player 3's bus is in C1
    And Player 4's bus is in D1
    And Player 5's bus is in E1
    And it is the helicopter step
    When Player 1's helicopter travels along B1, C1, B1 and A1
    Then "Player 1's helicopter stops" is legal

  @PASSENGER.drop-off
  Scenario: A drop-off needs somebody to get off
    Given a blank 2 by 1 board
    And Player 1's bus is in A1, carrying 1 healthy person
    And it is the bus step
    Then "Player 1's bus drops off 0 healthy people" is illegal by PASSENGER.drop-off

  @AIRFIELD.airlift @VEHICLE.move @PASSENGER.pick-up
  Scenario: An airlifted bus has nowhere to drive and nobody to pick up
    Given a blank 2 by 1 board
    And Player 1's bus has been airlifted
    And Player 1 has 1 healthy person in A1
    And Player 2's bus is in B1
    And it is the bus step
    Then "Player 1's bus moves to A1" is illegal by VEHICLE.move
    And "Player 1's bus picks up 1 healthy person" is illegal by PASSENGER.pick-up
    And "Player 1's bus is airlifted out" is illegal by AIRFIELD.airlift

  @SICKNESS.wreck
  Scenario: Whoever is still aboard an abandoned bus is left in its hex
    Given a blank 2 by 1 board
    And Player 1's bus is in B1, carrying 2 ill people
    And it is the sickness step
    And Player 1's bus driver is dying
    When Player 1's bus is abandoned
    Then Player 1 has 2 ill people in B1
    And Player 1's bus carries nobody
