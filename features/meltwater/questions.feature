Feature: Open questions
  Where the rulebook can be read in more than one way, a scenario shows each reading's result.
  Reading A is the default.

  @neutral-friend=A @UNITS.friends @FLEE.friends
  Scenario: A starving blue civilian is taken in by a neutral
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 3 blue civilians
    And C4 holds 1 neutral civilian
    And it is Blue's Starvation Phase
    When Blue resolves starvation
    Then C3 holds 2 blue civilians
    And C4 holds 1 blue civilian and 1 neutral civilian

  @neutral-friend=B @UNITS.friends @FLEE.friends
  Scenario: A starving blue civilian dies at a neutral's door
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 3 blue civilians
    And C4 holds 1 neutral civilian
    And it is Blue's Starvation Phase
    When Blue resolves starvation
    Then C3 holds 2 blue civilians
    And C4 holds 1 neutral civilian

  @neutral-defect=A @FLEE.friends @neutral-friend=A
  Scenario: A neutral who flees to Blue stays neutral
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 3 neutral civilians
    And C4 holds 1 blue civilian
    And it is Blue's Starvation Phase
    When Blue resolves starvation
    Then C3 holds 2 neutral civilians
    And C4 holds 1 blue civilian and 1 neutral civilian

  @neutral-defect=B @FLEE.friends @neutral-friend=A
  Scenario: A neutral who flees to Blue turns blue
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 3 neutral civilians
    And C4 holds 1 blue civilian
    And it is Blue's Starvation Phase
    When Blue resolves starvation
    Then C3 holds 2 neutral civilians
    And C4 holds 2 blue civilians

  @neutral-defect=C @FLEE.friends
  Scenario: A neutral dies rather than flee to Blue
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 3 neutral civilians
    And C4 holds 1 blue civilian
    And it is Blue's Starvation Phase
    When Blue resolves starvation
    Then C3 holds 2 neutral civilians
    And C4 holds 1 blue civilian

  @neutral-march=A @MARCH.enemy-hex
  Scenario: Marchers move in with a neutral
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 1 blue civilian
    And C4 holds 1 neutral civilian
    When Blue marches 1 civilian from C3 to C4
    Then C4 holds 1 blue civilian and 1 neutral civilian

  @neutral-march=B @MARCH.enemy-hex
  Scenario: A neutral bars the road
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 1 blue civilian
    And C4 holds 1 neutral civilian
    Then "Blue marches 1 civilian from C3 to C4" is illegal

  @threaten-colour=A @THREATEN.other-colour
  Scenario: A neutral blocks the only exit, and the victim dies
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And A2 holds 1 blue soldier
    And A1 holds 1 red civilian
    And B1 holds 1 neutral civilian
    Then "Blue threatens a red civilian in A1 from A2 into B1" is illegal by THREATEN.other-colour
    When Blue threatens a red civilian in A1 from A2 and it dies
    Then A1 is empty
    And B1 holds 1 neutral civilian

  @threaten-colour=B @THREATEN.other-colour
  Scenario: The victim escapes to a neutral's hex
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And A2 holds 1 blue soldier
    And A1 holds 1 red civilian
    And B1 holds 1 neutral civilian
    Then "Blue threatens a red civilian in A1 from A2 and it dies" is illegal by THREATEN.cornered
    When Blue threatens a red civilian in A1 from A2 into B1
    Then B1 holds 1 red civilian and 1 neutral civilian

  @threaten-count=A @THREATEN.outnumber
  Scenario: A neutral hexmate adds nothing to a threat
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 1 blue civilian and 1 neutral civilian
    And C4 holds 1 red civilian
    Then "Blue threatens a red civilian in C4 from C3 into C5" is illegal by THREATEN.outnumber

  @threaten-count=B @THREATEN.outnumber
  Scenario: A neutral hexmate makes up the numbers
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 1 blue civilian and 1 neutral civilian
    And C4 holds 1 red civilian
    When Blue threatens a red civilian in C4 from C3 into C5
    Then C5 holds 1 red civilian

  @press-gang-mixed=A @PRESS-GANG.sheltered
  Scenario: A neutral is not safe from its own hosts
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 1 blue soldier and 1 neutral civilian
    When Blue press gangs a civilian from C3 into C3
    Then C3 holds 1 blue civilian and 1 blue soldier

  @press-gang-mixed=B @PRESS-GANG.sheltered
  Scenario: A neutral who shares a hex is safe from both sides
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 1 blue soldier and 1 neutral civilian
    Then "Blue press gangs a civilian from C3 into C3" is illegal by PRESS-GANG.sheltered

  @stockpile-control=A @SUPPORT.control
  Scenario: Neutrals starve on top of a stockpile
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 3 neutral civilians and 1 stockpile
    And it is Blue's Starvation Phase
    Then C3 supports 2 neutral units
    And C3 is starving

  @stockpile-control=B @SUPPORT.control @mixed-support=A
  Scenario: Neutrals help themselves to a stockpile
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 3 neutral civilians and 1 stockpile
    And it is Blue's Starvation Phase
    Then C3 supports 3 neutral units
    And C3 is not starving

  @stockpile-control=A @SUPPORT.control @neutral-march=A
  Scenario: A stockpile left with a neutral stops feeding Blue
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C2 holds 1 blue civilian and 1 stockpile
    And C3 holds 1 neutral civilian
    When Blue marches 1 civilian and 1 stockpile from C2 to C3
    And Blue marches 1 civilian from C3 to C4
    Then C4 supports 2 blue units

  @stockpile-control=C @SUPPORT.control @neutral-march=A
  Scenario: A neutral minds the stockpile for Blue
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C2 holds 1 blue civilian and 1 stockpile
    And C3 holds 1 neutral civilian
    When Blue marches 1 civilian and 1 stockpile from C2 to C3
    And Blue marches 1 civilian from C3 to C4
    Then C4 supports 3 blue units

  @mixed-support=A @SUPPORT.mixed
  Scenario: One blue civilian earns the extra place for a shared hex
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 1 blue civilian, 2 neutral civilians and 1 stockpile
    And it is Blue's Starvation Phase
    Then C3 is not starving

  @mixed-support=B @SUPPORT.mixed
  Scenario: Neutral guests cost a hex its extra place
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 1 blue civilian, 2 neutral civilians and 1 stockpile
    And it is Blue's Starvation Phase
    Then C3 is starving

  @carried-room=A @FLEE.room @FLEE.stockpile
  Scenario: A full hex stays full, whatever the newcomer carries
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 3 neutral civilians and 1 stockpile
    And C4 holds 2 blue civilians
    And it is Blue's Starvation Phase
    Then "a neutral civilian flees from C3 to C4 with a stockpile" is illegal by FLEE.room

  @carried-room=B @FLEE.room @FLEE.stockpile @mixed-support=A @neutral-cargo=A @neutral-defect=A @neutral-friend=A @stockpile-control=A
  Scenario: A stockpile buys its bearer a place
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 3 neutral civilians and 1 stockpile
    And C4 holds 2 blue civilians
    And it is Blue's Starvation Phase
    When a neutral civilian flees from C3 to C4 with a stockpile
    Then C4 holds 2 blue civilians, 1 neutral civilian and 1 stockpile
    And C4 is not starving

  @stockpile-death=A @RADIATION.stockpiles
  Scenario: The stockpile is gone before anyone can save it
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C2 is Dirty
    And C2 holds 1 blue civilian and 1 stockpile
    And C3 holds 1 blue soldier
    And C4 holds 1 red soldier
    When Blue attacks C4 from C3
    Then C2 holds 1 blue civilian
    And "Blue marches 1 civilian and 1 stockpile from C2 to C1" is illegal by MARCH.party

  @stockpile-death=B @RADIATION.stockpiles
  Scenario: The stockpile can be carried out of the ruins
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C2 is Dirty
    And C2 holds 1 blue civilian and 1 stockpile
    And C3 holds 1 blue soldier
    And C4 holds 1 red soldier
    When Blue attacks C4 from C3
    And Blue marches 1 civilian and 1 stockpile from C2 to C1
    Then C1 holds 1 blue civilian and 1 stockpile

  @stockpile-death=B @STARVATION.spoil
  Scenario: A stockpile left in the ruins lasts until the next Starvation
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C2 is Dirty
    And C2 holds 1 stockpile
    And C3 holds 1 blue soldier
    And C4 holds 1 red soldier
    And the Current card shows radiation at A5 and E5 and a refugee at E1
    When Blue attacks C4 from C3
    And Blue passes
    Then C2 holds 1 stockpile
    When Blue resolves the Doomsday card
    And Red resolves starvation
    Then C2 is empty

  @dead-cargo=A @MARCH.dead-cargo @dead-soldier=A @stockpile-death=A
  Scenario: A soldier hauls a stockpile to its destruction
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C4 is Dead
    And C3 holds 1 blue soldier and 1 stockpile
    When Blue marches 1 soldier and 1 stockpile from C3 to C4
    Then C3 is empty
    And C4 holds 1 blue soldier

  @dead-cargo=B @MARCH.dead-cargo
  Scenario: A soldier must leave the stockpile outside
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C4 is Dead
    And C3 holds 1 blue soldier and 1 stockpile
    Then "Blue marches 1 soldier and 1 stockpile from C3 to C4" is illegal
    And "Blue marches 1 soldier from C3 to C4" is legal

  @dead-cargo=C @MARCH.dead-cargo @dead-soldier=A
  Scenario: A stockpile survives a quick crossing
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C4 is Dead
    And C3 holds 1 blue soldier and 1 stockpile
    When Blue marches 1 soldier and 1 stockpile from C3 to C4
    And Blue marches 1 soldier and 1 stockpile from C4 to C5
    Then C5 holds 1 blue soldier and 1 stockpile

  @lone-token=A @SUPPORT.dirty
  Scenario: A lone marker is enough to cause hunger
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 is Dirty
    And C3 holds 2 blue civilians
    And it is Blue's Starvation Phase
    Then C3 supports 1 blue unit
    And C3 is starving

  @lone-token=B @SUPPORT.dirty
  Scenario: A lone marker costs nothing until a neighbour dies
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 is Dirty
    And C3 holds 2 blue civilians
    And it is Blue's Starvation Phase
    Then C3 supports 2 blue units
    And C3 is not starving

  @starvation-timing=A @STARVATION.whole-board
  Scenario: Blue's crowd starves in Red's turn
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 3 blue civilians
    And the Current card shows radiation at A1 and A5 and a refugee at E1
    When Blue passes
    And Blue resolves the Doomsday card
    And Red resolves starvation
    Then C3 holds 2 blue civilians

  @starvation-timing=B @STARVATION.whole-board
  Scenario: Blue's crowd lasts through Red's turn
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 3 blue civilians
    And the Current card shows radiation at A1 and A5 and a refugee at E1
    When Blue passes
    And Blue resolves the Doomsday card
    And Red resolves starvation
    Then C3 holds 3 blue civilians
    And it is Red's Action Phase

  @starving-pick=A @STARVATION.pick
  Scenario: A blue civilian may be made to defect though a neutral could flee
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 2 blue civilians and 1 neutral civilian
    And C4 holds 1 red civilian
    And it is Blue's Starvation Phase
    When a blue civilian defects from C3 to C4
    Then C3 holds 1 blue civilian and 1 neutral civilian
    And C4 holds 2 red civilians

  @starving-pick=B @STARVATION.pick @neutral-defect=A @neutral-friend=A
  Scenario: The neutral who can flee must go first
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 2 blue civilians and 1 neutral civilian
    And C4 holds 1 red civilian
    And it is Blue's Starvation Phase
    Then "a blue civilian defects from C3 to C4" is illegal
    And "a neutral civilian flees from C3 to C4" is legal

  @dead-soldier=A @SUPPORT.dead @MARCH.dead-hex @starvation-timing=A
  Scenario: A soldier who lingers on Dead ground starves
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C4 is Dead
    And C3 holds 1 blue soldier
    And the Current card shows radiation at A1 and C1 and a refugee at E1
    When Blue marches 1 soldier from C3 to C4
    Then C4 holds 1 blue soldier
    When Blue passes
    And Blue resolves the Doomsday card
    And Red resolves starvation
    Then C4 is empty

  @dead-soldier=B @SUPPORT.dead @MARCH.dead-hex
  Scenario: A soldier camps on Dead ground unharmed
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C4 is Dead
    And C3 holds 1 blue soldier
    And the Current card shows radiation at A1 and C1 and a refugee at E1
    When Blue marches 1 soldier from C3 to C4
    And Blue passes
    And Blue resolves the Doomsday card
    And Red resolves starvation
    Then C4 holds 1 blue soldier

  @dead-soldier=C @MARCH.dead-hex
  Scenario: A soldier dies on setting foot on Dead ground
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C4 is Dead
    And C3 holds 1 blue soldier
    And the Current card shows radiation at A1 and C1 and a refugee at E1
    When Blue marches 1 soldier from C3 to C4
    Then C3 and C4 are empty
    And the supply holds 4 blue soldiers

  @dead-recruit=A @PRESS-GANG.dead-hex
  Scenario: A soldier on Dead ground recruits nobody
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 is Dead
    And C3 holds 1 blue soldier
    And C4 holds 1 neutral civilian
    Then "Blue press gangs a civilian from C4 into C3" is illegal by PRESS-GANG.dead-hex

  @dead-recruit=B @PRESS-GANG.dead-hex
  Scenario: A recruit is placed on Dead ground, not moved there
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 is Dead
    And C3 holds 1 blue soldier
    And C4 holds 1 neutral civilian
    When Blue press gangs a civilian from C4 into C3
    Then C3 holds 1 blue civilian and 1 blue soldier

  @militarize-adjacent=A @MILITARIZE.no-enemies
  Scenario: An enemy civilian prevents militarizing
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 1 blue civilian
    And C4 holds 1 red civilian
    Then "Blue militarizes 1 civilian in C3" is illegal by MILITARIZE.no-enemies

  @militarize-adjacent=B @MILITARIZE.no-enemies
  Scenario: An enemy civilian can only watch
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 1 blue civilian
    And C4 holds 1 red civilian
    When Blue militarizes 1 civilian in C3
    Then C3 holds 1 blue soldier

  @threaten-chooser=A @THREATEN.escape
  Scenario: The threatener points the way
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 1 blue soldier
    And C4 holds 1 red civilian
    Then "Blue threatens a red civilian in C4 from C3 into C5, chosen by Red" is illegal by THREATEN.escape
    When Blue threatens a red civilian in C4 from C3 into C5, chosen by Blue
    Then C5 holds 1 red civilian

  @threaten-chooser=B @THREATEN.escape
  Scenario: The victim's owner picks the way out
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 1 blue soldier
    And C4 holds 1 red civilian
    Then "Blue threatens a red civilian in C4 from C3 into C5, chosen by Blue" is illegal
    When Blue threatens a red civilian in C4 from C3 into C5, chosen by Red
    Then C5 holds 1 red civilian

  @attack-fallout=A @ATTACK.fallout @RADIATION.ring
  Scenario: An attack's ring appears at once
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C2 is Dirty
    And C3 holds 1 blue soldier
    And C4 holds 1 red soldier
    And the Current card shows radiation at A5 and E5 and a refugee at E3
    When Blue attacks C4 from C3
    Then C2 is Dead
    And C1 is Dirty

  @attack-fallout=B @ATTACK.fallout
  Scenario: An attack's ring waits for Doomsday
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C2 is Dirty
    And C3 holds 1 blue soldier
    And C4 holds 1 red soldier
    And the Current card shows radiation at A5 and E5 and a refugee at E3
    When Blue attacks C4 from C3
    Then C2 is Dead
    And C1 is Clean
    When Blue passes
    And Blue resolves the Doomsday card
    Then C1 is Dirty

  @radiation-order=A @DOOMSDAY.order @spill-order=A
  Scenario: The first token's spread sets up the second token's kill
    Given a blank 7 by 1 board
    And A1 is Dirty
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at A1 and C1 and a refugee at G1
    When Blue resolves the Doomsday card
    Then A1 and C1 are Dead
    And B1, D1 and E1 are Dirty

  @radiation-order=B @DOOMSDAY.order @spill-order=A
  Scenario: Both tokens land before either spreads
    Given a blank 7 by 1 board
    And A1 is Dirty
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at A1 and C1 and a refugee at G1
    When Blue resolves the Doomsday card
    Then A1 is Dead
    And B1, C1 and D1 are Dirty
    And E1 is Clean

  @radiation-order=C @DOOMSDAY.order @spill-order=A
  Scenario: The player spares a hex by placing the second token first
    Given a blank 7 by 1 board
    And A1 is Dirty
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at A1 and C1 and a refugee at G1
    Then "Blue places the first radiation token, spreading to C1" is legal
    When Blue places the second radiation token
    And Blue places the first radiation token, spreading to D1
    Then A1 is Dead
    And B1, C1 and D1 are Dirty
    And E1 is Clean

  @spill-order=A @DOOMSDAY.dirty-hit
  Scenario: The leftover token lands beyond the ring
    Given a blank 7 by 1 board
    And A1 is Dirty
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at A1 and G1 and a refugee at E1
    When Blue resolves the Doomsday card
    Then A1 is Dead
    And B1 and C1 are Dirty

  @spill-order=B @DOOMSDAY.dirty-hit
  Scenario: The leftover token becomes part of the ring
    Given a blank 7 by 1 board
    And A1 is Dirty
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at A1 and G1 and a refugee at E1
    When Blue resolves the Doomsday card
    Then A1 is Dead
    And B1 is Dirty
    And C1 is Clean

  @last-spill=A @DOOMSDAY.no-clean-hex
  Scenario: On an all-Dirty board each hit kills two hexes
    Given a blank 5 by 1 board
    And A1, B1, C1, D1 and E1 are Dirty
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at A1 and E1 and a refugee at C1
    When Blue resolves the Doomsday card
    Then A1, B1, D1 and E1 are Dead
    And C1 is Dirty

  @last-spill=B @DOOMSDAY.no-clean-hex
  Scenario: On an all-Dirty board each hit kills one hex
    Given a blank 5 by 1 board
    And A1, B1, C1, D1 and E1 are Dirty
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at A1 and E1 and a refugee at C1
    When Blue resolves the Doomsday card
    Then A1 and E1 are Dead
    And B1, C1 and D1 are Dirty

  @empty-hex=A @DOOMSDAY.spread @RADIATION.occupied
  Scenario: Spreading radiation settles on an occupied hex
    Given a blank 7 by 1 board
    And A1 is Dead
    And C1 holds 1 blue civilian
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at A1 and G1 and a refugee at F1
    When Blue resolves the Doomsday card
    Then C1 is Dirty
    And D1 is Clean

  @empty-hex=B @DOOMSDAY.spread @RADIATION.occupied
  Scenario: Spreading radiation passes an occupied hex by
    Given a blank 7 by 1 board
    And A1 is Dead
    And C1 holds 1 blue civilian
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at A1 and G1 and a refugee at F1
    When Blue resolves the Doomsday card
    Then C1 is Clean
    And D1 is Dirty

  @distance=A @DOOMSDAY.distance
  Scenario: Radiation goes round the bay
    Given a blank 4 by 3 board
    And B1 and B2 are sea
    And A1 is Dead
    And A3 and C1 are Dirty
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at A1 and D3 and a refugee at D1
    When Blue resolves the Doomsday card
    Then B3 is Dirty
    And C2 is Clean

  @distance=B @DOOMSDAY.distance
  Scenario: Radiation blows across the bay
    Given a blank 4 by 3 board
    And B1 and B2 are sea
    And A1 is Dead
    And A3 and C1 are Dirty
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at A1 and D3 and a refugee at D1
    When Blue resolves the Doomsday card
    Then C2 is Dirty
    And B3 is Clean

  @refugee-timing=A @DOOMSDAY.order @REFUGEE.diverted
  Scenario: The refugee sees the hex die and lands next door
    Given a blank 7 by 1 board
    And A1 is Dirty
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at A1 and G1 and a refugee at A1
    When Blue resolves the Doomsday card
    Then A1 is empty
    And B1 holds 1 neutral civilian

  @refugee-timing=B @DOOMSDAY.order @REFUGEE.diverted
  Scenario: The refugee lands, and then the hex dies
    Given a blank 7 by 1 board
    And A1 is Dirty
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at A1 and G1 and a refugee at A1
    When Blue resolves the Doomsday card
    Then A1 is Dead
    And A1 holds 1 neutral civilian
    And B1 is empty

  @refugee-evacuation=A @REFUGEE.diverted @RADIATION.occupied
  Scenario: A resident neutral stays in a dying hex
    Given a blank 7 by 1 board
    And A1 is Dirty
    And A1 holds 1 neutral civilian
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at A1 and G1 and a refugee at E1
    When Blue resolves the Doomsday card
    Then A1 holds 1 neutral civilian
    And B1 is empty

  @refugee-evacuation=B @REFUGEE.diverted @RADIATION.occupied @refugee-timing=A
  Scenario: A resident neutral leaves a dying hex
    Given a blank 7 by 1 board
    And A1 is Dirty
    And A1 holds 1 neutral civilian
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at A1 and G1 and a refugee at E1
    When Blue resolves the Doomsday card
    Then A1 is empty
    And B1 holds 1 neutral civilian

  @refugee-nowhere=A @REFUGEE.diverted
  Scenario: No refugee comes to a Dead world
    Given a blank 3 by 1 board
    And A1, B1 and C1 are Dead
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at A1 and C1 and a refugee at B1
    When Blue resolves the Doomsday card
    Then A1, B1 and C1 are empty

  @refugee-nowhere=B @REFUGEE.diverted
  Scenario: A refugee comes even to a Dead world
    Given a blank 3 by 1 board
    And A1, B1 and C1 are Dead
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at A1 and C1 and a refugee at B1
    When Blue resolves the Doomsday card
    Then B1 holds 1 neutral civilian

  @next-card=A @SETUP.first-card @DECK.advance
  Scenario: One card shows, from first to last
    Given the Winter setup
    Then 1 card is face up
    When the Current card shows radiation at F5 and I4 and a refugee at F3
    And Blue passes
    And Red passes
    And Red resolves the Doomsday card
    Then 1 card is face up

  @next-card=B @SETUP.first-card @DECK.advance
  Scenario: Two cards show, from first to last
    Given the Winter setup
    Then 2 cards are face up
    When the Current card shows radiation at F5 and I4 and a refugee at F3
    And Blue passes
    And Red passes
    And Red resolves the Doomsday card
    Then 2 cards are face up

  @next-card=C @SETUP.first-card @DECK.advance
  Scenario: A second card shows after the first Doomsday
    Given the Winter setup
    Then 1 card is face up
    When the Current card shows radiation at F5 and I4 and a refugee at F3
    And Blue passes
    And Red passes
    And Red resolves the Doomsday card
    Then 2 cards are face up

  @deck-exhaustion=A @DECK.reshuffle @next-card=A
  Scenario: The discards are shuffled and Doomsday goes on
    Given the Winter setup
    And the Current card shows radiation at F5 and I4 and a refugee at F3
    And no cards are left in the deck
    When Blue passes
    And Red passes
    And Red resolves the Doomsday card
    And Blue resolves starvation
    And Blue passes
    Then it is Blue's Doomsday Phase
    And 1 card is face up

  @deck-exhaustion=B @DECK.reshuffle @next-card=A
  Scenario: With the last card, Doomsday is over
    Given the Winter setup
    And the Current card shows radiation at F5 and I4 and a refugee at F3
    And no cards are left in the deck
    When Blue passes
    And Red passes
    And Red resolves the Doomsday card
    And Blue resolves starvation
    And Blue passes
    Then it is Red's Starvation Phase

  @deck-exhaustion=C @DECK.reshuffle @next-card=A
  Scenario: With the last card, the game is drawn
    Given the Winter setup
    And the Current card shows radiation at F5 and I4 and a refugee at F3
    And no cards are left in the deck
    When Blue passes
    And Red passes
    And Red resolves the Doomsday card
    Then the game is drawn

  @defect-supply=A @DEFECT.supply
  Scenario: With no red piece to become, the would-be defector dies
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 3 blue civilians
    And C4 holds 1 red civilian
    And the supply holds 0 red civilians
    And it is Blue's Starvation Phase
    When Blue resolves starvation
    Then C3 holds 2 blue civilians
    And C4 holds 1 red civilian

  @defect-supply=B @DEFECT.supply
  Scenario: The defector changes sides, piece or no piece
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 3 blue civilians
    And C4 holds 1 red civilian
    And the supply holds 0 red civilians
    And it is Blue's Starvation Phase
    When Blue resolves starvation
    Then C3 holds 2 blue civilians
    And C4 holds 2 red civilians

  @recruit-supply=A @PRESS-GANG.supply
  Scenario: With no blue piece to become, the neutral is left alone
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 1 blue soldier
    And C4 holds 1 neutral civilian
    And the supply holds 0 blue civilians
    Then "Blue press gangs a civilian from C4 into C3" is illegal by PRESS-GANG.supply

  @recruit-supply=B @PRESS-GANG.supply
  Scenario: With no blue piece to become, the neutral vanishes
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 1 blue soldier
    And C4 holds 1 neutral civilian
    And the supply holds 0 blue civilians
    When Blue press gangs a civilian from C4 into C3
    Then C3 holds 1 blue soldier
    And C4 is empty

  @recruit-supply=B @MILITARIZE.supply
  Scenario: With no soldier to become, the civilian vanishes
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 2 blue civilians
    And the supply holds 0 blue soldiers
    When Blue militarizes 1 civilian in C3
    Then C3 holds 1 blue civilian

  @refugee-supply=A @REFUGEE.supply
  Scenario: With no blue piece to spare, no refugee joins Blue
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 1 blue civilian
    And the supply holds 0 blue civilians
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at A1 and A5 and a refugee at C3
    When Blue resolves the Doomsday card
    Then C3 holds 1 blue civilian

  @refugee-supply=B @REFUGEE.supply
  Scenario: With no blue piece to spare, the refugee stays neutral
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 1 blue civilian
    And the supply holds 0 blue civilians
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at A1 and A5 and a refugee at C3
    When Blue resolves the Doomsday card
    Then C3 holds 1 blue civilian and 1 neutral civilian

  @winter-a2=A @SETUP.winter
  Scenario: A2 is neutral in Winter
    Given the Winter setup
    Then A2 holds 1 neutral civilian

  @winter-a2=B @SETUP.winter
  Scenario: A2 is blue in Winter too
    Given the Winter setup
    Then A2 holds 1 blue civilian
    And the board holds 5 blue civilians
    And the board holds 8 neutral civilians

  @mutual-kill=A @END.mutual
  Scenario: The last shot wins
    Given a blank 7 by 5 board
    And C3 holds 1 blue soldier
    And C4 holds 1 red soldier
    When Blue attacks C4 from C3
    Then Blue has won

  @mutual-kill=B @END.mutual
  Scenario: The last shot draws
    Given a blank 7 by 5 board
    And C3 holds 1 blue soldier
    And C4 holds 1 red soldier
    When Blue attacks C4 from C3
    Then the game is drawn

  @mutual-kill=C @END.mutual
  Scenario: The last shot loses
    Given a blank 7 by 5 board
    And C3 holds 1 blue soldier
    And C4 holds 1 red soldier
    When Blue attacks C4 from C3
    Then Red has won

  @missing-components=A @BOARD.map @COMPONENTS.cards
  Scenario: The stand-in map and cards agree with what the text gives
    Given the Summer setup
    Then the board has 56 hexes
    And card 18 shows radiation at J7
    And no hex is starving

  @arrival-support=A @FLEE.room
  Scenario: Two neutrals fill a hex, even beside Blue's stockpile
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 4 blue civilians and 1 stockpile
    And C4 holds 2 neutral civilians
    And it is Blue's Starvation Phase
    Then "a blue civilian flees from C3 to C4" is illegal by FLEE.room

  @arrival-support=B @FLEE.room @mixed-support=A @neutral-friend=A
  Scenario: Blue's stockpile makes room for Blue among neutrals
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 4 blue civilians and 1 stockpile
    And C4 holds 2 neutral civilians
    And it is Blue's Starvation Phase
    When a blue civilian flees from C3 to C4
    Then C4 holds 1 blue civilian and 2 neutral civilians
    And C4 is not starving

  @defect-room=A @DEFECT.room
  Scenario: A neutral takes the place that a defector needed
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 3 blue civilians
    And C4 holds 1 red civilian and 1 neutral civilian
    And it is Blue's Starvation Phase
    Then "a blue civilian defects from C3 to C4" is illegal by DEFECT.room

  @defect-room=B @DEFECT.room
  Scenario: A defector squeezes in beside a neutral
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 3 blue civilians
    And C4 holds 1 red civilian and 1 neutral civilian
    And it is Blue's Starvation Phase
    When a blue civilian defects from C3 to C4
    Then C4 holds 2 red civilians and 1 neutral civilian

  @neutral-cargo=A @FLEE.stockpile
  Scenario: A fleeing neutral makes off with a stockpile
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 4 neutral civilians and 1 stockpile
    And C4 holds 1 neutral civilian
    And it is Blue's Starvation Phase
    When a neutral civilian flees from C3 to C4 with a stockpile
    Then C3 holds 3 neutral civilians
    And C4 holds 2 neutral civilians and 1 stockpile

  @neutral-cargo=B @FLEE.stockpile
  Scenario: A fleeing neutral goes empty-handed
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 4 neutral civilians and 1 stockpile
    And C4 holds 1 neutral civilian
    And it is Blue's Starvation Phase
    Then "a neutral civilian flees from C3 to C4 with a stockpile" is illegal by FLEE.stockpile
    And "a neutral civilian flees from C3 to C4" is legal

  @MILITARIZE.civilians @militarize-second=B
  Scenario: A neutral hexmate is armed as the second soldier
    Given a blank 7 by 5 board
    And C3 holds 1 blue civilian and 1 neutral civilian
    When Blue militarizes 2 civilians in C3
    Then C3 holds 2 blue soldiers

  @MILITARIZE.civilians @militarize-second=A
  Scenario: A neutral hexmate can't be the second soldier
    Given a blank 7 by 5 board
    And C3 holds 1 blue civilian and 1 neutral civilian
    Then "Blue militarizes 2 civilians in C3" is illegal by MILITARIZE.civilians
