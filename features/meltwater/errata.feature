Feature: Errata and clarifications
  Each published correction, shown at work. Where the earlier rule is known, a scenario here fails
  under it.

  @erratum.e01-printed-radiation @erratum.radiation-1 @SETUP.printed-radiation
  Scenario: Every printed symbol counts as a marker
    Given the Summer setup
    Then every hex with printed radiation is Dirty

  @erratum.e03-a2 @SETUP.summer
  Scenario: Blue's outpost stands in A2
    Given the Summer setup
    Then A2 holds 1 blue civilian
    And the board holds 10 blue civilians

  @erratum.e04-next-card @SETUP.first-card @next-card=A
  Scenario: No Next card is turned up at setup
    Given the Summer setup
    Then 1 card is face up

  @erratum.e05-stockpile-reach @erratum.e09-stockpile-reach @SUPPORT.stockpile
  Scenario: A stockpile feeds the hex next door
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 1 blue civilian and 1 stockpile
    And C4 holds 3 blue civilians
    And it is Blue's Starvation Phase
    Then C4 supports 3 blue units
    And C4 is not starving

  @erratum.e06-one-faction @UNITS.single-faction
  Scenario: Red can neither march nor flee into Blue's hex
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 3 red civilians
    And C4 holds 1 blue civilian
    And it is Red's Starvation Phase
    Then "a red civilian flees from C3 to C4" is illegal by FLEE.friends
    When a red civilian defects from C3 to C4
    And Red ends the Starvation Phase
    Then C4 holds 2 blue civilians
    And "Red marches 2 civilians from C3 to C4" is illegal by MARCH.enemy-hex

  @erratum.e07-dead-hexes @PRESS-GANG.dead-hex @RADIATION.keep-out @dead-recruit=A
  Scenario: A press gang can't drag a civilian onto Dead ground
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 is Dead
    And C3 holds 1 blue soldier
    And C4 holds 1 neutral civilian
    Then "Blue press gangs a civilian from C4 into C3" is illegal by PRESS-GANG.dead-hex

  @erratum.e08-first-starvation @TURN.first-starvation
  Scenario: Both players skip their first Starvation
    Given the Summer setup
    Then it is Blue's Action Phase
    When Blue passes
    Then it is Red's Action Phase

  @erratum.e10-march @MARCH.dead-hex
  Scenario: Soldiers march where civilians can't
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C4 is Dead
    And C3 holds 1 blue civilian and 1 blue soldier
    Then "Blue marches 1 soldier from C3 to C4" is legal
    And "Blue marches 1 civilian from C3 to C4" is illegal by MARCH.dead-hex

  @erratum.e11-press-gang @erratum.press-gang-2 @PRESS-GANG.reach @press-gang-mixed=A
  Scenario: Recruits come from next door or from the soldier's own hex
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 1 blue soldier and 1 neutral civilian
    And C4 holds 1 neutral civilian
    When Blue press gangs a civilian from C3 into C3
    And Blue press gangs a civilian from C4 into C3
    Then C3 holds 2 blue civilians and 1 blue soldier
    And C4 is empty

  @erratum.e12-first-doomsday @TURN.first-doomsday
  Scenario: Blue's first turn runs straight into Red's actions
    Given the Summer setup
    When Blue passes
    Then it is Red's Action Phase

  @erratum.card-18 @COMPONENTS.cards
  Scenario: Card 18 strikes J7
    Given the Summer setup
    Then card 18 shows radiation at J7

  @erratum.radiation-2-dirty @DOOMSDAY.dirty-hit @spill-order=A
  Scenario: A lone Dirty hex that is hit leaves seven more behind
    Given a blank 7 by 5 board
    And C3 is Dirty
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at C3 and G1 and a refugee at G5
    When Blue resolves the Doomsday card, choosing E3
    Then C3 is Dead
    And C2, C4, B2, B3, D2, D3 and E3 are Dirty

  @erratum.radiation-2-dead @DOOMSDAY.dead-hit
  Scenario: A token aimed at a Dead hex finds a clean one
    Given a blank 7 by 1 board
    And A1 is Dead
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at A1 and G1 and a refugee at E1
    When Blue resolves the Doomsday card
    Then C1 is Dirty

  @erratum.radiation-2-dead @DOOMSDAY.dead-hit @DOOMSDAY.no-clean-hex
  Scenario: Failing that, it kills a Dirty one
    Given a blank 5 by 1 board
    And A1 and E1 are Dead
    And C1 is Dirty
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at A1 and E1 and a refugee at C1
    When Blue resolves the Doomsday card
    Then B1 and D1 are Dead
    And C1 is Dirty

  @erratum.press-gang-1 @erratum.press-gang-4 @PRESS-GANG.convert
  Scenario: The recruit ends up in the soldier's colour and the soldier's hex
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 1 red soldier
    And C4 holds 1 neutral civilian
    And it is Red's Action Phase
    When Red press gangs a civilian from C4 into C3
    Then C3 holds 1 red civilian and 1 red soldier
    And C4 is empty

  @erratum.press-gang-3 @PRESS-GANG.under-fire
  Scenario: Nobody recruits under an enemy's gun
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 1 blue soldier
    And C4 holds 1 neutral civilian
    And B2 holds 1 red soldier
    Then "Blue press gangs a civilian from C4 into C3" is illegal by PRESS-GANG.under-fire

  @erratum.press-gang-5 @PRESS-GANG.convert
  Scenario: Moving a recruit costs an action like any other march
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 1 blue soldier
    And C4 holds 1 neutral civilian
    When Blue press gangs a civilian from C4 into C3
    And Blue marches 1 civilian from C3 to C2
    Then C2 holds 1 blue civilian
    And Blue has 2 actions left

  @erratum.press-gang-6 @PRESS-GANG.sheltered
  Scenario: A neutral who lives with the enemy is out of reach
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 1 blue soldier
    And C4 holds 1 red civilian and 1 neutral civilian
    Then "Blue press gangs a civilian from C4 into C3" is illegal by PRESS-GANG.sheltered

  @erratum.attacking @ATTACK.clean-fight
  Scenario: A fight on clean snow leaves it clean
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 1 blue soldier
    And C4 holds 1 red soldier
    When Blue attacks C4 from C3
    Then C2, C3, C4, C5, B2, B3, B4, D2, D3 and D4 are Clean

  @erratum.doomsday-1 @TURN.first-doomsday @DOOMSDAY.card
  Scenario: The card that Blue skipped is the one Red resolves
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And it is turn 1
    And the Current card shows radiation at A1 and C3 and a refugee at G1
    When Blue passes
    And Red passes
    And Red resolves the Doomsday card
    Then A1 and C3 are Dirty
    And G1 holds 2 blue civilians

  @erratum.doomsday-2 @DOOMSDAY.spread
  Scenario: Radiation crosses the whole board to reach the one clean hex
    Given a blank 7 by 1 board
    And A1 is Dead
    And C1, D1 and E1 are Dirty
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at F1 and A1 and a refugee at D1
    When Blue resolves the Doomsday card
    Then B1, C1, D1, E1, F1 and G1 are Dirty

  @erratum.doomsday-3 @erratum.player-aids-2 @RADIATION.dirty @RADIATION.ring
  Scenario: The hexes around a death are marked, and feed one fewer
    Given a blank 7 by 1 board
    And A1 is Dirty
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at A1 and G1 and a refugee at E1
    When Blue resolves the Doomsday card
    Then B1 is Dirty
    And B1 supports 1 blue unit
    And A1 supports 0 blue units

  @erratum.doomsday-4 @REFUGEE.diverted @REFUGEE.convert
  Scenario: A refugee bound for a Dead hex is steered to Blue's camp and joins it
    Given a blank 7 by 5 board
    And C3 is Dead
    And C4 holds 1 blue civilian
    And C2 holds 1 red civilian
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at G1 and G5 and a refugee at C3
    When Blue resolves the Doomsday card, choosing C4
    Then C3 is empty
    And C4 holds 2 blue civilians
    And C2 holds 1 red civilian

  @erratum.threaten-1 @THREATEN.radiation
  Scenario: A Dirty hex is no way out
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C5 is Dirty
    And C3 holds 1 blue soldier
    And C4 holds 1 red civilian
    Then "Blue threatens a red civilian in C4 from C3 into C5" is illegal by THREATEN.radiation

  @erratum.threaten-2 @THREATEN.cornered
  Scenario: A victim hemmed in by radiation is killed
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And B3, B4, C5, D3 and D4 are Dirty
    And C3 holds 1 blue soldier
    And C4 holds 1 red civilian
    When Blue threatens a red civilian in C4 from C3 and it dies
    Then C4 is empty
    And the supply holds 19 red civilians

  @erratum.threaten-3 @THREATEN.other-colour
  Scenario: The victim's enemies are no way out
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 1 blue soldier
    And C4 holds 1 red civilian
    And C5 holds 1 blue civilian
    Then "Blue threatens a red civilian in C4 from C3 into C5" is illegal by THREATEN.other-colour

  @erratum.stockpiles-1 @erratum.player-aids-1 @SUPPORT.own-side
  Scenario: Blue's stockpile feeds no red neighbour
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 1 blue civilian and 1 stockpile
    And C4 holds 2 red civilians
    Then C4 supports 2 red units
    And C3 supports 3 blue units

  @erratum.stockpiles-2 @RADIATION.stockpiles @stockpile-death=A
  Scenario: A stockpile goes the moment its hex dies
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C2 is Dirty
    And C2 holds 1 stockpile
    And C3 holds 1 blue soldier
    And C4 holds 1 red soldier
    When Blue attacks C4 from C3
    Then C2 is Dead
    And C2 is empty

  @erratum.stockpiles-3 @SUPPORT.control
  Scenario: An unattended stockpile feeds neither side
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 1 stockpile
    And C2 holds 1 blue civilian
    And C4 holds 1 red civilian
    Then C2 supports 2 blue units
    And C4 supports 2 red units

  @erratum.winter-setup @SETUP.winter @MILITARIZE.civilians
  Scenario: Winter's first soldier has to be made, and takes a whole turn
    Given the Winter setup
    Then the board holds 0 blue soldiers
    And the board holds 0 red soldiers
    And "Blue passes" is legal
    When Blue militarizes 1 civilian in F4
    Then F4 holds 1 blue soldier
    And it is Red's Action Phase
