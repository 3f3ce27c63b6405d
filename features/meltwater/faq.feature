Feature: Frequently asked questions
  The rulebook's three answers, played out.

  @erratum.faq-1 @STARVATION.whole-board @starvation-timing=A
  Scenario: Blue decides where a starving red civilian runs
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 3 red civilians
    And C2 holds 1 red civilian
    And C4 holds 1 red civilian
    And it is Blue's Starvation Phase
    Then "Blue ends the Starvation Phase" is illegal by STARVATION.end
    And "a red civilian flees from C3 to C2" is legal
    When a red civilian flees from C3 to C4
    And Blue ends the Starvation Phase
    Then C3 holds 2 red civilians
    And C4 holds 2 red civilians
    And C2 holds 1 red civilian

  @erratum.faq-2 @DOOMSDAY.spread @DOOMSDAY.distance
  Scenario: Radiation that enters a Dead hex goes to the nearest clean one, counted in hexes
    Given a blank 7 by 5 board
    And A1 is Dead
    And it is Red's Doomsday Phase
    And the Current card shows radiation at A1 and G1 and a refugee at G5
    Then "Red resolves the Doomsday card, choosing A3" is legal
    And "Red resolves the Doomsday card, choosing B2" is legal
    And "Red resolves the Doomsday card, choosing C1" is legal
    And "Red resolves the Doomsday card, choosing B3" is illegal by DOOMSDAY.spread
    When Red resolves the Doomsday card, choosing C2
    Then C2 is Dirty
    And A3, B2 and C1 are Clean

  @erratum.faq-3 @REFUGEE.diverted
  Scenario: A refugee bound for a Dead hex comes ashore on Dirty ground
    Given a blank 7 by 1 board
    And A1 is Dead
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at E1 and G1 and a refugee at A1
    When Blue resolves the Doomsday card
    Then A1 is empty
    And B1 holds 1 neutral civilian

  @erratum.faq-3 @RADIATION.stockpiles @STARVATION.spoil
  Scenario: A stockpile doesn't survive the Doomsday that kills its hex
    Given a blank 7 by 1 board
    And A1 is Dirty
    And A1 holds 1 stockpile
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at A1 and G1 and a refugee at E1
    When Blue resolves the Doomsday card
    And Red resolves starvation
    Then A1 is empty
