Feature: Open questions
  Where the description can be read in more than one way, a scenario shows each reading's result.
  Reading A is the default.

  @SICKNESS.dose
  Scenario Outline: The second ring from a reactor
    Given a blank 3 by 1 board
    And reactor 1 is in A1, with 3 counters
    Then the dose in B1 is 3 Sv
    And the dose in C1 is <dose> Sv

    @dose-distance=A
    Examples:
      | dose |
      | 2    |

    @dose-distance=B
    Examples:
      | dose |
      | 1    |

  @SICKNESS.dose @dose-distance=A
  Scenario Outline: A hex across a gap in the board
    Given a blank 3 by 2 board
    And B1 is off the board
    And reactor 1 is in A1, with 4 counters
    Then the dose in C1 is <dose> Sv

    @dose-gaps=A
    Examples:
      | dose |
      | 3    |

    @dose-gaps=B
    Examples:
      | dose |
      | 1    |

  @AIRFIELD.safe
  Scenario Outline: An evacuee beside a reactor
    Given a blank 2 by 1 board
    And reactor 1 is in A1, with 1 counter
    And B1 is an airfield
    And Player 1 has 1 ill person in B1
    And it is the sickness step
    When sickness strikes
    Then Player 1 has 1 <health> person in B1

    @evacuated-position=A
    Examples:
      | health |
      | ill    |

    @evacuated-position=B
    Examples:
      | health   |
      | very ill |

  @SICKNESS.passengers
  Scenario Outline: A passenger beside a reactor
    Given a blank 2 by 1 board
    And reactor 1 is in A1, with 1 counter
    And Player 1's car is in B1, carrying 1 healthy person
    And it is the sickness step
    When sickness strikes
    Then Player 1's car carries 1 <health> person

    @passenger-dose=A
    Examples:
      | health |
      | ill    |

    @passenger-dose=B
    Examples:
      | health  |
      | healthy |

  @SICKNESS.wreck
  Scenario Outline: A bus comes to where a rival's driver died
    Given a blank 4 by 1 board
    And reactor 1 is in A1, with 3 counters
    And Player 1's car is in B1
    And Player 2's bus is in C1
    And it is the sickness step
    When sickness strikes
    And the outburst die shows 8
    And Player 2's bus moves to B1
    Then Player 1's car <place>
    And "Player 2's bus stops" is <ruling>

    @driver-death=A
    Examples:
      | place              | ruling |
      | has left the board | legal  |

    @driver-death=B
    Examples:
      | place    | ruling                      |
      | is in B1 | illegal by VEHICLE.blocking |

  @AIRFIELD.driver
  Scenario Outline: An empty bus is airlifted
    Given a blank 1 by 1 board
    And A1 is an airfield
    And Player 1's bus is in A1
    And it is the bus step
    When Player 1's bus is airlifted out
    Then Player 1 has rescued <number> people

    @driver-score=A
    Examples:
      | number |
      | 1      |

    @driver-score=B
    Examples:
      | number |
      | 0      |

  @AIRFIELD.rescue
  Scenario Outline: A loaded bus reaches an airfield
    Given a blank 2 by 1 board
    And B1 is an airfield
    And Player 1's bus is in A1, carrying 2 healthy people
    And it is the bus step
    When Player 1's bus moves to B1
    Then Player 1 has rescued <number> people

    @rescue-moment=A
    Examples:
      | number |
      | 0      |

    @rescue-moment=B
    Examples:
      | number |
      | 2      |

  @AIRFIELD.airlift
  Scenario Outline: A bus reaches an airfield with the last of its range
    Given a blank 3 by 1 board
    And C1 is an airfield
    And Player 1's bus is in A1
    And it is the bus step
    When Player 1's bus travels along B1 and C1
    Then "Player 1's bus is airlifted out" is <ruling>

    @airlift-timing=A
    Examples:
      | ruling |
      | legal  |

    @airlift-timing=B
    Examples:
      | ruling                      |
      | illegal by AIRFIELD.airlift |

  @VEHICLE.blocking
  Scenario Outline: A bus joins a rival's car that has yet to move
    Given a blank 2 by 1 board
    And Player 1's bus is in A1
    And Player 2's car is in B1
    And it is the bus step
    When Player 1's bus moves to B1
    Then "Player 1's bus stops" is <ruling>

    @vehicle-blocking=A
    Examples:
      | ruling                      |
      | illegal by VEHICLE.blocking |

    @vehicle-blocking=B
    Examples:
      | ruling |
      | legal  |

  @VEHICLE.reactor
  Scenario Outline: A reactor lies in a helicopter's way
    Given a blank 3 by 1 board
    And reactor 1 is in B1
    And Player 1's helicopter is in A1
    And it is the helicopter step
    Then "Player 1's helicopter travels along B1 and C1" is <ruling>

    @helicopter-reactor=A
    Examples:
      | ruling                     |
      | illegal by VEHICLE.reactor |

    @helicopter-reactor=B
    Examples:
      | ruling |
      | legal  |

  @VEHICLE.reactor @helicopter-reactor=B
  Scenario: A helicopter over a reactor must fly on
    Given a blank 3 by 1 board
    And reactor 1 is in B1
    And Player 1's helicopter is in A1, carrying 1 healthy person
    And it is the helicopter step
    When Player 1's helicopter moves to B1
    Then "Player 1's helicopter stops" is illegal
    And "Player 1's helicopter drops off 1 healthy person" is illegal by VEHICLE.reactor

  @ENDING.counters @ENDING.meltdown
  Scenario Outline: The sixteenth counter is rolled for a reactor with four
    Given a blank 1 by 1 board
    And the reactors have 4, 4, 4, 3, 0, 0 and 0 counters
    When the outburst die shows 1
    Then the game has ended with <cause>
    And reactor 1 has 4 counters

    @double-ending=A
    Examples:
      | cause                            |
      | a meltdown and too many counters |

    @double-ending=B
    Examples:
      | cause             |
      | too many counters |

  @ENDING.counters
  Scenario Outline: One of fifteen counters is repaired before the next outburst
    Given a blank 1 by 1 board
    And Player 1 has 1 healthy person in A1
    And the reactors have 3, 2, 2, 2, 2, 2 and 2 counters
    And it is the repair step
    When the repair die shows 1
    And sickness strikes
    And the outburst die shows 2
    Then the game is <state>

    @counter-limit=A
    Examples:
      | state    |
      | not over |

    @counter-limit=B
    Examples:
      | state |
      | over  |

  @ENDING.at-once
  Scenario Outline: The last person in the country dies
    Given a blank 2 by 1 board
    And reactor 1 is in A1, with 1 counter
    And Player 1 has 1 very ill person in B1
    And it is the sickness step
    When sickness strikes
    Then the game is <state>

    @empty-board=A
    Examples:
      | state    |
      | not over |

    @empty-board=B
    Examples:
      | state |
      | over  |

  @ENDING.ties
  Scenario Outline: One tied player has the healthier evacuee, and the other more left behind
    Given a blank 2 by 1 board
    And A1 is an airfield
    And Player 1 has 1 healthy person in A1
    And Player 2 has 1 ill person in A1
    And Player 2 has 2 healthy people in B1
    And reactor 1 has 4 counters
    When the outburst die shows 1
    Then Player <winner> wins

    @final-tie=A
    Examples:
      | winner |
      | 1      |

    @final-tie=B
    Examples:
      | winner |
      | 2      |

  @ROUND.rotate
  Scenario Outline: The first round of three players ends
    Given a blank 1 by 1 board
    And Player 3 has 1 healthy person in A1
    When a quiet round passes
    Then Player <next> is the start player

    @rotation=A
    Examples:
      | next |
      | 2    |

    @rotation=B
    Examples:
      | next |
      | 3    |

  @START.counters @starting-counters=B
  Scenario: The reactors are leaking before the first roll
    Given the one player setup
    Then the reactors have 1, 1, 1, 1, 1, 1 and 1 counters
