Feature: Militarize
  A whole turn's work turns civilians into soldiers.

  Background:
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian

  @MILITARIZE.civilians
  Scenario Outline: A <colour> civilian takes up arms
    Given C3 holds 2 <colour> civilians, 1 neutral civilian and 1 stockpile
    And it is <side>'s Action Phase
    When <side> militarizes 1 civilian in C3
    Then C3 holds 1 <colour> civilian, 1 <colour> soldier, 1 neutral civilian and 1 stockpile
    And the supply holds 18 <colour> civilians
    And the supply holds 3 <colour> soldiers

    Examples:
      | side | colour |
      | Blue | blue   |
      | Red  | red    |

  @MILITARIZE.civilians
  Scenario: Soldiers, neutrals and enemies can't be armed
    Given C3 holds 1 blue soldier
    And A1 holds 1 neutral civilian
    And E1 holds 1 red civilian
    Then "Blue militarizes 1 civilian in C3" is illegal by MILITARIZE.civilians
    And "Blue militarizes 1 civilian in A1" is illegal by MILITARIZE.civilians
    And "Blue militarizes 1 civilian in E1" is illegal by MILITARIZE.civilians

  @MILITARIZE.civilians
  Scenario: Somebody has to be armed
    Given C3 holds 1 blue civilian
    Then "Blue militarizes 0 civilians in C3" is illegal by MILITARIZE.civilians

  @MILITARIZE.civilians @militarize-second=A
  Scenario: Both recruits must come from the same hex
    Given C3 holds 1 blue civilian and 1 neutral civilian
    And C4 holds 1 blue civilian
    Then "Blue militarizes 2 civilians in C3" is illegal by MILITARIZE.civilians

  @MILITARIZE.first-action
  Scenario: After one march it is too late
    Given C3 holds 1 blue civilian
    Then "Blue militarizes 1 civilian in C3" is legal
    When Blue marches 1 civilian from G1 to F1
    Then "Blue militarizes 1 civilian in C3" is illegal by MILITARIZE.first-action

  @MILITARIZE.first-action
  Scenario: It can't be saved for last
    Given C3 holds 1 red civilian
    And it is Red's Action Phase
    And Red has taken 3 actions
    Then "Red militarizes 1 civilian in C3" is illegal by MILITARIZE.first-action

  @MILITARIZE.only-action
  Scenario: A new soldier does nothing until next turn
    Given C3 holds 1 blue civilian
    When Blue militarizes 1 civilian in C3
    Then it is Blue's Doomsday Phase
    And Blue has 0 actions left
    And "Blue marches 1 soldier from C3 to C4" is illegal by TURN.phases

  @MILITARIZE.no-enemies
  Scenario Outline: A <other> soldier next door stops the drill
    Given C3 holds 1 <colour> civilian
    And D2 holds 1 <other> soldier
    And it is <side>'s Action Phase
    Then "<side> militarizes 1 civilian in C3" is illegal by MILITARIZE.no-enemies

    Examples:
      | side | colour | other |
      | Blue | blue   | red   |
      | Red  | red    | blue  |

  @MILITARIZE.no-enemies @militarize-adjacent=A
  Scenario: Even an unarmed enemy next door stops the drill
    Given C3 holds 2 red civilians
    And B3 holds 1 blue civilian
    And it is Red's Action Phase
    Then "Red militarizes 1 civilian in C3" is illegal by MILITARIZE.no-enemies

  @MILITARIZE.no-enemies
  Scenario: Neutrals, friends and distant enemies may watch
    Given C3 holds 1 blue civilian
    And C2 holds 1 neutral civilian
    And D3 holds 1 blue soldier
    And C5 holds 1 red soldier
    Then "Blue militarizes 1 civilian in C3" is legal

  @MILITARIZE.season
  Scenario: Summer arms two, but not three
    Given it is Summer
    And C3 holds 3 blue civilians
    Then "Blue militarizes 3 civilians in C3" is illegal by MILITARIZE.season
    When Blue militarizes 2 civilians in C3
    Then C3 holds 1 blue civilian and 2 blue soldiers
    And the supply holds 18 blue civilians
    And the supply holds 2 blue soldiers

  @MILITARIZE.season
  Scenario: Winter arms one, but not two
    Given it is Winter
    And C3 holds 2 red civilians
    And it is Red's Action Phase
    Then "Red militarizes 2 civilians in C3" is illegal by MILITARIZE.season
    When Red militarizes 1 civilian in C3
    Then C3 holds 1 red civilian and 1 red soldier

  @MILITARIZE.supply @recruit-supply=A
  Scenario: One spare soldier arms one civilian
    Given C3 holds 2 blue civilians and 3 blue soldiers
    Then "Blue militarizes 2 civilians in C3" is illegal by MILITARIZE.supply
    When Blue militarizes 1 civilian in C3
    Then C3 holds 1 blue civilian and 4 blue soldiers
    And the supply holds 0 blue soldiers

  @MILITARIZE.supply
  Scenario: Red doesn't need Blue's rifles
    Given C3 holds 2 red civilians and 2 red soldiers
    And A1 holds 4 blue soldiers
    And it is Red's Action Phase
    When Red militarizes 2 civilians in C3
    Then C3 holds 4 red soldiers
