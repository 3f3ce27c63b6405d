Feature: Sickness

  Background:
    Given a blank 7 by 1 board
    And it is the sickness step

  @SICKNESS.dose @dose-distance=A
  Scenario Outline: The dose falls by 1 Sv a ring
    Given reactor 1 is in A1, with <counters> counters
    Then the dose in B1 is <beside> Sv
    And the dose in C1 is <second> Sv
    And the dose in D1 is <third> Sv
    And the dose in E1 is <fourth> Sv
    And the dose in F1 is 0 Sv

    Examples:
      | counters | beside | second | third | fourth |
      | 0        | 0      | 0      | 0     | 0      |
      | 1        | 1      | 0      | 0     | 0      |
      | 2        | 2      | 1      | 0     | 0      |
      | 3        | 3      | 2      | 1     | 0      |
      | 4        | 4      | 3      | 2     | 1      |

  @SICKNESS.dose
  Scenario: The doses are measured once, and then taken
    Given reactor 1 is in A1, with 2 counters
    Then "everyone takes their dose" is illegal by SICKNESS.dose
    When the doses are measured
    Then 2 Sv are falling on B1
    And "the doses are measured" is illegal by SICKNESS.dose
    When everyone takes their dose
    Then 0 Sv are falling on B1

  @SICKNESS.several
  Scenario: Two reactors add up, and a distant one takes nothing away
    Given reactor 1 is in A1, with 1 counter
    And reactor 2 is in C1, with 1 counter
    And reactor 3 is in G1, with 1 counter
    And Player 1 has 1 healthy person in B1
    When sickness strikes
    Then Player 1 has 1 very ill person in B1

  @SICKNESS.illness
  Scenario Outline: Each sievert is one stage
    Given reactor 1 is in A1, with <dose> counters
    And Player 2 has 1 healthy person, 2 ill people and 4 very ill people in B1
    When sickness strikes
    Then Player 2 has <survivors> in B1
    And Player 2 has lost <dead> people

    Examples:
      | dose | survivors                                            | dead |
      | 0    | 1 healthy person, 2 ill people and 4 very ill people | 0    |
      | 1    | 1 ill person and 2 very ill people                   | 4    |
      | 2    | 1 very ill person                                    | 6    |
      | 3    | nobody                                               | 7    |
      | 4    | nobody                                               | 7    |

  @SICKNESS.illness @empty-board=A
  Scenario: Doses add up from round to round
    Given reactor 1 is in A1, with 1 counter
    And Player 1 has 1 healthy person in B1
    When sickness strikes
    And a quiet round passes
    Then Player 1 has 1 very ill person in B1
    When a quiet round passes
    Then Player 1 has lost 1 person

  @SICKNESS.illness @PASSENGER.pick-up
  Scenario: The dead can't be picked up
    Given reactor 1 is in A1, with 1 counter
    And Player 1 has 1 very ill person in B1
    And Player 1's bus is in B1
    When sickness strikes
    And the outburst die shows 8
    Then "Player 1's bus picks up 1 dead person" is illegal by SICKNESS.illness

  @SICKNESS.passengers @PASSENGER.seats @passenger-dose=A
  Scenario: A passenger who dies gives up a seat
    Given reactor 1 is in A1, with 1 counter
    And Player 1's bus is in B1, carrying 3 healthy people and 1 very ill person
    And Player 1 has 1 healthy person in B1
    When sickness strikes
    And the outburst die shows 8
    And Player 1's bus picks up 1 ill person
    Then Player 1's bus carries 4 ill people
    And Player 1 has lost 1 person

  @SICKNESS.passengers @passenger-dose=A
  Scenario: Passengers who wait at an airfield aren't safe yet
    Given reactor 1 is in A1, with 2 counters
    And B1 is an airfield
    And Player 1's car is in B1, carrying 1 healthy person
    When sickness strikes
    Then Player 1's car carries 1 very ill person

  @SICKNESS.driver
  Scenario Outline: It takes 3 Sv from one reactor to kill a driver
    Given reactor 1 is in A1, with <west> counters
    And reactor 2 is in C1, with <east> counters
    And Player 1's car is in B1
    When sickness strikes
    Then Player 1's car driver is <fate>

    Examples:
      | west | east | fate    |
      | 2    | 0    | driving |
      | 2    | 2    | driving |
      | 3    | 0    | dead    |
      | 0    | 4    | dead    |

  @SICKNESS.driver
  Scenario: A driver's doses don't add up
    Given reactor 1 is in A1, with 2 counters
    And Player 1's bus is in B1
    When sickness strikes
    And a quiet round passes
    Then Player 1's bus driver is driving

  @SICKNESS.wreck @passenger-dose=A @empty-board=A
  Scenario: A dose that kills the driver kills the passengers too
    Given reactor 1 is in A1, with 3 counters
    And Player 1's bus is in B1, carrying 2 healthy people
    When sickness strikes
    Then Player 1 has lost 2 people
    And Player 1 has nobody in B1
    When the outburst die shows 8
    Then it is the second outburst step

  @SICKNESS.wreck @passenger-dose=B
  Scenario: Passengers who outlive their driver are left on foot
    Given reactor 1 is in A1, with 3 counters
    And Player 1's bus is in B1, carrying 2 healthy people
    When sickness strikes
    Then Player 1 has 2 healthy people in B1
    And Player 1's bus carries nobody

  @SICKNESS.wreck
  Scenario: The round ends only when every driverless vehicle is abandoned
    Given reactor 1 is in B1, with 3 counters
    And Player 1's bus is in A1
    And Player 2's car is in C1
    And Player 2's bus is in G1
    When the doses are measured
    And everyone takes their dose
    Then "the doses are measured" is illegal by SICKNESS.wreck
    And "Player 2's bus is abandoned" is illegal by SICKNESS.wreck
    When Player 2's car is abandoned
    Then it is the sickness step
    When Player 1's bus is abandoned
    Then it is round 2
