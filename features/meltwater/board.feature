Feature: The board and its pieces
  Who counts as a friend, and what radiation does to a hex.

  @BOARD.map
  Scenario: Antarctica has fifty-six hexes
    Given the Summer setup
    Then the board has 56 hexes

  @UNITS.ranks
  Scenario: A soldier eats as much as a civilian
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 1 blue civilian and 2 blue soldiers
    And it is Blue's Starvation Phase
    Then C3 is starving
    When a blue soldier dies in C3
    Then C3 holds 1 blue civilian and 1 blue soldier
    And C3 is not starving

  @UNITS.ranks
  Scenario: Stockpiles are not mouths to feed
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 3 blue civilians and 2 stockpiles
    And it is Blue's Starvation Phase
    Then C3 is not starving

  @UNITS.friends
  Scenario: A soldier is a friend to civilians of the same colour
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 3 red civilians
    And C4 holds 1 red soldier
    And it is Red's Starvation Phase
    When a red civilian flees from C3 to C4
    Then C4 holds 1 red civilian and 1 red soldier

  @UNITS.friends @neutral-friend=A
  Scenario Outline: Neutrals take in a hungry <colour> civilian
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 3 <colour> civilians
    And C4 holds 1 neutral civilian
    And it is <side>'s Starvation Phase
    When a <colour> civilian flees from C3 to C4
    Then C4 holds 1 <colour> civilian and 1 neutral civilian

    Examples:
      | side | colour |
      | Blue | blue   |
      | Red  | red    |

  @UNITS.enemies
  Scenario Outline: <side> finds an enemy in a <other> civilian
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 3 <colour> civilians
    And C4 holds 1 <other> civilian
    And it is <side>'s Starvation Phase
    Then "a <colour> civilian flees from C3 to C4" is illegal by FLEE.friends
    And "a <colour> civilian defects from C3 to C4" is legal

    Examples:
      | side | colour | other |
      | Blue | blue   | red   |
      | Red  | red    | blue  |

  @UNITS.enemies @DEFECT.enemies
  Scenario: A neutral has no enemy to defect to
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 3 neutral civilians
    And C4 holds 1 red civilian
    And C2 holds 1 blue civilian
    And it is Blue's Starvation Phase
    Then "a neutral civilian defects from C3 to C4" is illegal by DEFECT.enemies
    And "a neutral civilian defects from C3 to C2" is illegal by DEFECT.enemies

  @UNITS.single-faction
  Scenario: Neither a march nor a threat puts Blue and Red together
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 2 blue civilians
    And C4 holds 1 red civilian
    Then "Blue marches 2 civilians from C3 to C4" is illegal by MARCH.enemy-hex
    And "Blue threatens a red civilian in C4 from C3 into C3" is illegal by THREATEN.other-colour

  @UNITS.single-faction @neutral-march=A
  Scenario: Neutrals may share a hex with a faction
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 1 red civilian
    And C4 holds 1 neutral civilian
    And it is Red's Action Phase
    When Red marches 1 civilian from C3 to C4
    Then C4 holds 1 red civilian and 1 neutral civilian

  @RADIATION.dirty
  Scenario: One marker dirties one hex and no more
    Given a blank 7 by 5 board
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at C3 and G1 and a refugee at G5
    When Blue resolves the Doomsday card
    Then C3 is Dirty
    And C2, C4, B2, B3, D2 and D3 are Clean

  @RADIATION.dead
  Scenario: A second dose kills the hex
    Given a blank 7 by 1 board
    And A1 and B1 are Dirty
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at A1 and G1 and a refugee at E1
    When Blue resolves the Doomsday card
    Then A1 is Dead
    And B1 is Dirty

  @RADIATION.ring @spill-order=A
  Scenario: A dying hex dirties all six neighbours
    Given a blank 7 by 5 board
    And C3 is Dirty
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at C3 and G1 and a refugee at G5
    When Blue resolves the Doomsday card, choosing A3
    Then C3 is Dead
    And C2, C4, B2, B3, D2 and D3 are Dirty
    And C1, C5, B1, B4, D1, D4 and E3 are Clean

  @RADIATION.ring @RADIATION.dead @attack-fallout=A
  Scenario: The ring neither kills a Dirty neighbour nor revives a Dead one
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C1 is Dead
    And C3 holds 1 blue soldier
    And C4 holds 1 red soldier
    And D2 is Dirty
    When Blue attacks C4 from C3, choosing C2
    Then C1 and C2 are Dead
    And B1, D1, D2, B2 and C3 are Dirty
    And C4 is Clean

  @RADIATION.occupied
  Scenario: Radiation settles on units and stockpiles alike
    Given a blank 7 by 5 board
    And C3 holds 2 blue civilians and 1 stockpile
    And E3 holds 1 red soldier and 1 neutral civilian
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at C3 and E3 and a refugee at A1
    When Blue resolves the Doomsday card
    Then C3 and E3 are Dirty
    And C3 holds 2 blue civilians and 1 stockpile
    And E3 holds 1 red soldier and 1 neutral civilian

  @RADIATION.occupied
  Scenario: Units outlive their hex, for now
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C2 is Dirty
    And C2 holds 1 red civilian and 1 neutral civilian
    And C3 holds 1 blue soldier
    And C4 holds 1 red soldier
    When Blue attacks C4 from C3
    Then C2 is Dead
    And C2 holds 1 red civilian and 1 neutral civilian

  @RADIATION.stockpiles @stockpile-death=A
  Scenario: Every stockpile in a dying hex leaves the game
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C2 is Dirty
    And C2 holds 1 blue civilian and 2 stockpiles
    And C1 holds 1 stockpile
    And C3 holds 1 blue soldier
    And C4 holds 1 red soldier
    When Blue attacks C4 from C3
    Then C2 holds 1 blue civilian
    And C1 holds 1 stockpile
    And the supply holds 1 stockpile

  @RADIATION.keep-out
  Scenario: No action takes a civilian onto Dead ground
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C4 is Dead
    And C3 holds 1 blue civilian and 1 blue soldier
    And D3 holds 1 neutral civilian
    Then "Blue marches 1 civilian from C3 to C4" is illegal by MARCH.dead-hex
    And "Blue threatens a neutral civilian in D3 from C3 into C4" is illegal by THREATEN.radiation

  @SUPPORT.dead @FLEE.room
  Scenario: Hunger doesn't drive a civilian onto Dead ground either
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C4 is Dead
    And C3 holds 2 blue civilians
    And C4 holds 1 blue soldier
    And it is Blue's Starvation Phase
    Then "a blue civilian flees from C3 to C4" is illegal by FLEE.room
