Feature: Press Gang
  A soldier makes a neutral choose a side.

  Background:
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian

  @PRESS-GANG.convert
  Scenario Outline: One neutral puts on <colour> and joins the soldier
    Given C3 holds 1 <colour> soldier
    And C4 holds 2 neutral civilians and 1 stockpile
    And it is <side>'s Action Phase
    When <side> press gangs a civilian from C4 into C3
    Then C3 holds 1 <colour> soldier and 1 <colour> civilian
    And C4 holds 1 neutral civilian and 1 stockpile
    And the supply holds 19 neutral civilians
    And the supply holds 18 <colour> civilians
    And <side> has 3 actions left

    Examples:
      | side | colour |
      | Blue | blue   |
      | Red  | red    |

  @PRESS-GANG.convert
  Scenario: A soldier may recruit more mouths than the hex can feed
    Given C3 holds 1 blue civilian and 1 blue soldier
    And C4 holds 2 neutral civilians
    When Blue press gangs a civilian from C4 into C3
    And Blue press gangs a civilian from C4 into C3
    Then C3 holds 3 blue civilians and 1 blue soldier
    And C4 is empty
    And Blue has 2 actions left

  @PRESS-GANG.soldier
  Scenario: Civilians can't recruit, even with a soldier next door
    Given C3 holds 3 blue civilians
    And D3 holds 1 blue soldier
    And C4 holds 1 neutral civilian
    Then "Blue press gangs a civilian from C4 into C3" is illegal by PRESS-GANG.soldier

  @PRESS-GANG.soldier
  Scenario: The enemy's soldier won't recruit for you
    Given C3 holds 1 red soldier
    And C4 holds 1 neutral civilian
    Then "Blue press gangs a civilian from C4 into C3" is illegal by PRESS-GANG.soldier

  @PRESS-GANG.under-fire
  Scenario Outline: <side> can't recruit beside a <other> soldier
    Given C3 holds 1 <colour> soldier
    And C4 holds 1 neutral civilian
    And C2 holds 1 <other> soldier
    And it is <side>'s Action Phase
    Then "<side> press gangs a civilian from C4 into C3" is illegal by PRESS-GANG.under-fire

    Examples:
      | side | colour | other |
      | Blue | blue   | red   |
      | Red  | red    | blue  |

  @PRESS-GANG.under-fire
  Scenario: Enemy civilians, friendly soldiers and a gun beyond the recruit are no hindrance
    Given C3 holds 1 blue soldier
    And C4 holds 1 neutral civilian
    And C2 holds 2 red civilians
    And B2 holds 1 blue soldier
    And C5 holds 1 red soldier
    Then "Blue press gangs a civilian from C4 into C3" is legal

  @PRESS-GANG.reach @press-gang-mixed=A
  Scenario: A soldier may recruit a hexmate
    Given C3 holds 1 red soldier and 2 neutral civilians
    And it is Red's Action Phase
    When Red press gangs a civilian from C3 into C3
    Then C3 holds 1 red civilian, 1 red soldier and 1 neutral civilian
    And the supply holds 19 neutral civilians

  @PRESS-GANG.reach
  Scenario: Two hexes away, a neutral is safe
    Given C3 holds 1 blue soldier
    And C5 holds 1 neutral civilian
    Then "Blue press gangs a civilian from C5 into C3" is illegal by PRESS-GANG.reach

  @PRESS-GANG.neutral
  Scenario: Only a neutral can be recruited
    Given C3 holds 1 blue soldier
    And C4 holds 1 blue civilian
    And C2 holds 1 red civilian
    Then "Blue press gangs a civilian from C4 into C3" is illegal by PRESS-GANG.neutral
    And "Blue press gangs a civilian from C2 into C3" is illegal by PRESS-GANG.neutral
    And "Blue press gangs a civilian from D3 into C3" is illegal by PRESS-GANG.neutral

  @PRESS-GANG.sheltered
  Scenario Outline: A <other> hexmate shelters a neutral from <side>
    Given C3 holds 1 <colour> soldier
    And C4 holds 1 neutral civilian and 1 <other> civilian
    And it is <side>'s Action Phase
    Then "<side> press gangs a civilian from C4 into C3" is illegal by PRESS-GANG.sheltered

    Examples:
      | side | colour | other |
      | Blue | blue   | red   |
      | Red  | red    | blue  |

  @PRESS-GANG.sheltered @press-gang-mixed=A
  Scenario: The recruiter's own civilians give no shelter
    Given C3 holds 1 blue soldier
    And C4 holds 1 blue civilian and 1 neutral civilian
    When Blue press gangs a civilian from C4 into C3
    Then C3 holds 1 blue civilian and 1 blue soldier
    And C4 holds 1 blue civilian

  @PRESS-GANG.supply @recruit-supply=A
  Scenario: The last spare civilian makes the last recruit
    Given C3 holds 1 blue soldier
    And C4 holds 2 neutral civilians
    And the supply holds 1 blue civilian
    When Blue press gangs a civilian from C4 into C3
    Then the supply holds 0 blue civilians
    And "Blue press gangs a civilian from C4 into C3" is illegal by PRESS-GANG.supply

  @PRESS-GANG.supply
  Scenario: Other colours may run out without stopping a recruiter
    Given C3 holds 1 red soldier
    And C4 holds 1 neutral civilian
    And the supply holds 0 blue civilians
    And the supply holds 0 neutral civilians
    And the supply holds 0 red soldiers
    And it is Red's Action Phase
    Then "Red press gangs a civilian from C4 into C3" is legal

  @PRESS-GANG.dead-hex @dead-recruit=A
  Scenario: Nobody is recruited onto Dead ground
    Given C3 is Dead
    And C3 holds 1 red soldier
    And C4 holds 1 neutral civilian
    And it is Red's Action Phase
    Then "Red press gangs a civilian from C4 into C3" is illegal by PRESS-GANG.dead-hex

  @PRESS-GANG.dead-hex
  Scenario: A soldier on Dirty ground may pull a neutral off Dead ground
    Given C4 is Dead
    And C3 holds 1 blue soldier
    And C4 holds 1 neutral civilian
    When Blue press gangs a civilian from C4 into C3
    Then C3 holds 1 blue civilian and 1 blue soldier
    And C4 is empty
