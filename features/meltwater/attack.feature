Feature: Attack
  Nobody wins a firefight, least of all the land.

  Background:
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian

  @ATTACK.both-die
  Scenario Outline: <side> trades a soldier for a soldier
    Given C3 holds 1 <colour> soldier
    And C4 holds 1 <other> soldier
    And it is <side>'s Action Phase
    When <side> attacks C4 from C3
    Then C3 and C4 are empty
    And the supply holds 4 blue soldiers
    And the supply holds 4 red soldiers
    And <side> has 3 actions left

    Examples:
      | side | colour | other |
      | Blue | blue   | red   |
      | Red  | red    | blue  |

  @ATTACK.both-die
  Scenario: Only one soldier falls on each side, and bystanders live
    Given C3 holds 1 blue civilian, 2 blue soldiers and 1 stockpile
    And C4 holds 1 red civilian, 3 red soldiers, 1 neutral civilian and 1 stockpile
    When Blue attacks C4 from C3
    Then C3 holds 1 blue civilian, 1 blue soldier and 1 stockpile
    And C4 holds 1 red civilian, 2 red soldiers, 1 neutral civilian and 1 stockpile
    And the supply holds 3 blue soldiers
    And the supply holds 2 red soldiers

  @ATTACK.soldiers
  Scenario: Civilians can't attack
    Given C3 holds 3 blue civilians
    And C4 holds 1 red soldier
    Then "Blue attacks C4 from C3" is illegal by ATTACK.soldiers

  @ATTACK.soldiers
  Scenario: Only an enemy soldier can be attacked
    Given C3 holds 1 blue soldier
    And C4 holds 1 red civilian
    And C2 holds 1 blue soldier
    And D3 holds 1 neutral civilian
    Then "Blue attacks C4 from C3" is illegal by ATTACK.soldiers
    And "Blue attacks C2 from C3" is illegal by ATTACK.soldiers
    And "Blue attacks D3 from C3" is illegal by ATTACK.soldiers
    And "Blue attacks B3 from C3" is illegal by ATTACK.soldiers

  @ATTACK.soldiers
  Scenario: The enemy can't be ordered to fire
    Given C3 holds 1 red soldier
    And C4 holds 1 red soldier
    And C2 holds 1 blue soldier
    Then "Blue attacks C4 from C3" is illegal by ATTACK.soldiers
    And "Blue attacks C2 from C3" is illegal by ATTACK.soldiers

  @ATTACK.adjacent
  Scenario: Two hexes is out of range
    Given C3 holds 1 blue soldier
    And C5 holds 1 red soldier
    Then "Blue attacks C5 from C3" is illegal by ATTACK.adjacent

  @ATTACK.fallout
  Scenario Outline: A Dirty hex dies when it lies <where>
    Given <hex> is Dirty
    And C3 holds 1 blue soldier
    And C4 holds 1 red soldier
    When Blue attacks C4 from C3
    Then <hex> is Dead

    Examples:
      | hex | where               |
      | C3  | under the attacker  |
      | C4  | under the defender  |
      | C2  | behind the attacker |
      | C5  | behind the defender |
      | D3  | beside both         |

  @ATTACK.fallout
  Scenario: The attacker picks one Dirty hex, and only that one dies
    Given C2 and C5 are Dirty
    And C3 holds 1 red soldier
    And C4 holds 1 blue soldier
    And it is Red's Action Phase
    Then "Red attacks C4 from C3, choosing C2" is legal
    When Red attacks C4 from C3, choosing C5
    Then C5 is Dead
    And C2 is Dirty

  @ATTACK.fallout
  Scenario: The chosen hex must be Dirty and close to the fight
    Given C1 is Dead
    And E3 is Dirty
    And C3 holds 1 blue soldier
    And C4 holds 1 red soldier
    Then "Blue attacks C4 from C3, choosing D3" is illegal by ATTACK.fallout
    And "Blue attacks C4 from C3, choosing E3" is illegal by ATTACK.fallout
    And "Blue attacks C4 from C3, choosing C2" is legal

  @ATTACK.fallout
  Scenario: A hex that is already Dead can't take the fallout
    Given C2 is Dead
    And C3 holds 1 blue soldier
    And C4 holds 1 red soldier
    Then "Blue attacks C4 from C3, choosing C2" is illegal by ATTACK.fallout

  @ATTACK.fallout @RADIATION.ring @attack-fallout=A
  Scenario: Fallout makes a ring, and nothing spreads beyond it
    Given C3 is Dirty
    And C3 holds 1 blue soldier
    And C4 holds 1 red soldier
    When Blue attacks C4 from C3
    Then C2, C4, B2, B3, D2 and D3 are Dirty
    And C1, C5, B1, B4, D1, D4, A2, A3, A4, E2, E3 and E4 are Clean

  @ATTACK.clean-fight
  Scenario: Radiation two hexes off is left alone
    Given C1 and E4 are Dirty
    And C3 holds 1 blue soldier
    And C4 holds 1 red soldier
    When Blue attacks C4 from C3
    Then C1 and E4 are Dirty
    And C2, C3, C4, C5, B2, B3, B4, D2, D3 and D4 are Clean

  @ATTACK.clean-fight
  Scenario: A clean fight gives the attacker nothing to choose
    Given C1 is Dirty
    And C3 holds 1 blue soldier
    And C4 holds 1 red soldier
    Then "Blue attacks C4 from C3, choosing C3" is illegal by ATTACK.clean-fight
    And "Blue attacks C4 from C3, choosing C1" is illegal by ATTACK.clean-fight

  @ATTACK.clean-fight
  Scenario: Where everything near is Dead, nothing more can die
    Given A1, A2, A3, B1 and B2 are Dead
    And A1 holds 1 blue soldier
    And A2 holds 1 red soldier
    When Blue attacks A2 from A1
    Then A1 and A2 are empty
    And A4, B3, C1, C2 and C3 are Dirty
