Feature: Vehicles

  @VEHICLE.range @VEHICLE.move
  Scenario Outline: Each vehicle has its range
    Given a blank 6 by 1 board
    And Player 1's <vehicle> is in A1
    And it is the <vehicle> step
    When Player 1's <vehicle> travels along <route>
    Then Player 1's <vehicle> is in <end>
    And "Player 1's <vehicle> moves to <beyond>" is illegal by VEHICLE.range
    And "Player 1's <vehicle> stops" is legal

    Examples:
      | vehicle    | route             | end | beyond |
      | bus        | B1 and C1         | C1  | D1     |
      | car        | B1, C1 and D1     | D1  | E1     |
      | helicopter | B1, C1, D1 and E1 | E1  | F1     |

  @VEHICLE.range
  Scenario: One bus's move takes nothing from the next
    Given a blank 3 by 3 board
    And Player 1's bus is in A1
    And Player 2's bus is in A3
    And it is the bus step
    When Player 1's bus travels along B1 and C1
    And Player 1's bus stops
    Then "Player 2's bus travels along B3 and C3" is legal

  @VEHICLE.move
  Scenario: A vehicle goes one hex at a time, or nowhere
    Given a blank 3 by 1 board
    And Player 1's helicopter is in A1
    And it is the helicopter step
    Then "Player 1's helicopter moves to C1" is illegal by VEHICLE.move
    And "Player 1's helicopter moves to A1" is illegal by VEHICLE.move
    And "Player 1's helicopter stops" is legal

  @VEHICLE.reactor
  Scenario Outline: A reactor is closed to the roads, even without a counter
    Given a blank 3 by 2 board
    And reactor 5 is in B1
    And Player 1's <vehicle> is in A1
    And it is the <vehicle> step
    Then "Player 1's <vehicle> moves to B1" is illegal by VEHICLE.reactor
    And "Player 1's <vehicle> moves to A2" is legal

    Examples:
      | vehicle |
      | bus     |
      | car     |

  Rule: Rivals keep apart

    Background:
      Given a blank 5 by 1 board

    @VEHICLE.blocking
    Scenario: A car passes a rival's bus, but can't stop with it
      Given Player 1's car is in A1
      And Player 2's bus is in B1
      And it is the car step
      When Player 1's car moves to B1
      Then "Player 1's car stops" is illegal by VEHICLE.blocking
      When Player 1's car moves to C1
      Then "Player 1's car stops" is legal

    @VEHICLE.blocking
    Scenario: A car can't spend the last of its range on a blocked hex
      Given Player 1's car is in A1
      And Player 2's bus is in D1
      And it is the car step
      When Player 1's car travels along B1 and C1
      Then "Player 1's car moves to D1" is illegal by VEHICLE.blocking

    @VEHICLE.blocking
    Scenario: A car can't drive into a jam that it couldn't leave
      Given Player 1's car is in A1
      And Player 2's bus is in B1
      And Player 3's bus is in C1
      And Player 4's bus is in D1
      And it is the car step
      When Player 1's car moves to B1
      Then "Player 1's car moves to C1" is illegal by VEHICLE.blocking

    @VEHICLE.blocking
    Scenario: A helicopter has the range to clear that jam
      Given Player 1's helicopter is in A1
      And Player 2's bus is in B1
      And Player 3's bus is in C1
      And Player 4's bus is in D1
      And it is the helicopter step
      When Player 1's helicopter travels along B1, C1, D1 and E1
      Then "Player 1's helicopter stops" is legal

    @VEHICLE.blocking
    Scenario: A player's own vehicles share a hex
      Given Player 1's car is in A1
      And Player 1's bus is in B1
      And it is the car step
      When Player 1's car moves to B1
      Then "Player 1's car stops" is legal

    @VEHICLE.airfield
    Scenario: An airfield has room for all
      Given D1 is an airfield
      And Player 1's car is in A1
      And Player 2's bus is in D1
      And Player 3's bus is in D1
      And it is the car step
      When Player 1's car travels along B1, C1 and D1
      Then "Player 1's car stops" is legal
