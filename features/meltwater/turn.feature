Feature: The turn
  Starvation, Actions, Doomsday, and then the other side.

  Background:
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian

  @TURN.phases @TURN.alternate
  Scenario Outline: <side> plays three phases and hands over to <enemy>
    Given it is <side>'s Starvation Phase
    And the Current card shows radiation at A1 and A5 and a refugee at D3
    When <side> resolves starvation
    Then it is <side>'s Action Phase
    And <side> has 4 actions left
    When <side> passes
    Then it is <side>'s Doomsday Phase
    When <side> resolves the Doomsday card
    Then it is <enemy>'s Starvation Phase

    Examples:
      | side | enemy |
      | Blue | Red   |
      | Red  | Blue  |

  @TURN.phases
  Scenario Outline: No action can be taken in the <phase> Phase
    Given C3 holds 1 blue civilian and 1 blue soldier
    And C4 holds 1 neutral civilian
    And E3 holds 1 blue soldier
    And E4 holds 1 red soldier
    And it is Blue's <phase> Phase
    And the Current card shows radiation at A1 and A5 and a refugee at E1
    Then "Blue marches 1 civilian from C3 to C2" is illegal by TURN.phases
    And "Blue threatens a neutral civilian in C4 from C3 into C5" is illegal by TURN.phases
    And "Blue press gangs a civilian from C4 into C3" is illegal by TURN.phases
    And "Blue militarizes 1 civilian in C3" is illegal by TURN.phases
    And "Blue attacks E4 from E3" is illegal by TURN.phases
    And "Blue passes" is illegal by TURN.phases
    And Blue has 0 actions left

    Examples:
      | phase      |
      | Starvation |
      | Doomsday   |

  @TURN.phases
  Scenario Outline: Nobody flees, defects or dies of hunger in the <phase> Phase
    Given C3 holds 3 blue civilians
    And C4 holds 1 blue civilian
    And A1 holds 3 blue civilians
    And A2 holds 1 red civilian
    And E3 holds 3 blue civilians
    And it is Blue's <phase> Phase
    And the Current card shows radiation at A5 and C1 and a refugee at E1
    Then "a blue civilian flees from C3 to C4" is illegal by TURN.phases
    And "a blue civilian defects from A1 to A2" is illegal by TURN.phases
    And "a blue civilian dies in E3" is illegal by TURN.phases

    Examples:
      | phase    |
      | Action   |
      | Doomsday |

  @TURN.phases
  Scenario Outline: The Starvation Phase can't be ended from the <phase> Phase
    Given it is Blue's <phase> Phase
    And the Current card shows radiation at A1 and A5 and a refugee at D3
    Then "Blue ends the Starvation Phase" is illegal by TURN.phases

    Examples:
      | phase    |
      | Action   |
      | Doomsday |

  @TURN.phases
  Scenario Outline: Doomsday doesn't come early, in the <phase> Phase
    Given it is Blue's <phase> Phase
    And the Current card shows radiation at A1 and A5 and a refugee at D3
    Then "Blue resolves the Doomsday card" is illegal by TURN.phases
    And "Blue places the first radiation token" is illegal by TURN.phases
    And "Blue lands the refugee in D3" is illegal by TURN.phases

    Examples:
      | phase      |
      | Starvation |
      | Action     |

  @TURN.active-player
  Scenario: Red takes no action in Blue's turn
    Given C3 holds 1 red civilian and 1 red soldier
    And C4 holds 1 neutral civilian
    And E3 holds 1 red soldier
    And E4 holds 1 blue soldier
    Then "Red marches 1 civilian from C3 to C2" is illegal by TURN.active-player
    And "Red threatens a neutral civilian in C4 from C3 into C5" is illegal by TURN.active-player
    And "Red press gangs a civilian from C4 into C3" is illegal by TURN.active-player
    And "Red militarizes 1 civilian in C3" is illegal by TURN.active-player
    And "Red attacks E4 from E3" is illegal by TURN.active-player
    And "Red passes" is illegal by TURN.active-player

  @TURN.active-player
  Scenario: Blue can't close Red's Starvation Phase
    Given it is Red's Starvation Phase
    Then "Blue ends the Starvation Phase" is illegal by TURN.active-player
    And "Red ends the Starvation Phase" is legal

  @TURN.active-player
  Scenario: Blue can't resolve Red's card
    Given it is Red's Doomsday Phase
    And the Current card shows radiation at A1 and A5 and a refugee at D3
    Then "Blue resolves the Doomsday card" is illegal by TURN.active-player
    And "Red resolves the Doomsday card" is legal

  @TURN.alternate
  Scenario: Unused actions don't carry over
    Given the Current card shows radiation at A1 and A5 and a refugee at D3
    When Blue marches 1 civilian from G1 to F1
    And Blue passes
    And Blue resolves the Doomsday card
    And Red resolves starvation
    Then Red has 4 actions left
    And Blue has 0 actions left

  @TURN.first-starvation
  Scenario: Red's first turn opens with actions, however crowded the board
    Given it is turn 1
    And C3 holds 3 red civilians
    And E3 holds 3 blue civilians
    When Blue passes
    Then it is Red's Action Phase
    And Red has 4 actions left
    And C3 holds 3 red civilians
    And E3 holds 3 blue civilians

  @TURN.first-starvation
  Scenario: Hunger begins on Blue's second turn
    Given it is Red's Action Phase
    And it is turn 2
    And C3 holds 3 blue civilians
    And the Current card shows radiation at A1 and A5 and a refugee at E3
    When Red passes
    And Red resolves the Doomsday card
    Then it is Blue's Starvation Phase
    And C3 is starving

  @TURN.first-doomsday
  Scenario: Blue's first card waits for Red
    Given it is turn 1
    And the Current card shows radiation at A1 and A5 and a refugee at D3
    When Blue passes
    Then A1 and A5 are Clean
    And D3 is empty
    When Red passes
    Then it is Red's Doomsday Phase
    When Red resolves the Doomsday card
    Then A1 and A5 are Dirty
    And D3 holds 1 neutral civilian

  @TURN.first-doomsday
  Scenario: Blue's first Doomsday is skipped after a fourth action too
    Given it is turn 1
    And Blue has taken 3 actions
    When Blue marches 1 civilian from G1 to F1
    Then it is Red's Action Phase
    And Red has 4 actions left

  @TURN.first-doomsday
  Scenario: Blue's first Doomsday is skipped after militarizing too
    Given it is turn 1
    When Blue militarizes 1 civilian in G1
    Then it is Red's Action Phase
    And "Red militarizes 1 civilian in G5" is legal

  @TURN.first-doomsday @TURN.first-starvation
  Scenario: From the third turn on, nothing is skipped
    Given it is turn 3
    And the Current card shows radiation at A1 and A5 and a refugee at D3
    When Blue passes
    Then it is Blue's Doomsday Phase
    When Blue resolves the Doomsday card
    Then it is Red's Starvation Phase
