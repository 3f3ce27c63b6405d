Feature: Support
  How many mouths a hex can feed.

  Background:
    Given a blank 7 by 5 board

  @SUPPORT.snow
  Scenario: Snow feeds two of any colour
    Then C3 supports 2 blue units
    And C3 supports 2 red units
    And C3 supports 2 neutral units

  @SUPPORT.snow
  Scenario: The third unit on snow goes hungry
    Given C3 holds 2 blue civilians
    And E3 holds 3 blue civilians
    And it is Blue's Starvation Phase
    Then C3 is not starving
    And E3 is starving

  @SUPPORT.ice
  Scenario: Ice feeds three of any colour, and does nothing for its neighbours
    Given C3 is ice
    Then C3 supports 3 blue units
    And C3 supports 3 red units
    And C3 supports 3 neutral units
    And C4 supports 2 blue units

  @SUPPORT.ice
  Scenario: The fourth unit on ice goes hungry
    Given C3 and E3 are ice
    And C3 holds 3 red civilians
    And E3 holds 4 red civilians
    And it is Red's Starvation Phase
    Then C3 is not starving
    And E3 is starving

  @SUPPORT.stockpile
  Scenario: A stockpile feeds one more in its own hex and in all six around it
    Given C3 holds 1 blue civilian and 1 stockpile
    Then C3 supports 3 blue units
    And C2 supports 3 blue units
    And C4 supports 3 blue units
    And B2 supports 3 blue units
    And B3 supports 3 blue units
    And D2 supports 3 blue units
    And D3 supports 3 blue units

  @SUPPORT.stockpile
  Scenario: Two hexes away is too far to be fed
    Given C3 holds 1 blue civilian and 1 stockpile
    Then C5 supports 2 blue units
    And B4 supports 2 blue units
    And D4 supports 2 blue units
    And E3 supports 2 blue units

  @SUPPORT.own-side
  Scenario Outline: A <colour> stockpile feeds neither <other> nor neutral
    Given C3 holds 1 <colour> civilian and 1 stockpile
    Then C4 supports 3 <colour> units
    And C4 supports 2 <other> units
    And C4 supports 2 neutral units

    Examples:
      | colour | other |
      | blue   | red   |
      | red    | blue  |

  @SUPPORT.own-side
  Scenario: Red starves next door to Blue's stores
    Given C3 holds 1 blue civilian and 1 stockpile
    And C4 holds 3 red civilians
    And it is Red's Starvation Phase
    Then C4 is starving

  @SUPPORT.control
  Scenario: A lone soldier holds a stockpile as well as a civilian does
    Given C3 holds 1 red soldier and 1 stockpile
    Then C3 supports 3 red units
    And C4 supports 3 red units

  @SUPPORT.control
  Scenario: Walking away from a stockpile loses its food
    Given C3 holds 1 blue civilian and 1 stockpile
    When Blue marches 1 civilian from C3 to C4
    Then C4 supports 2 blue units
    And C2 supports 2 red units

  @SUPPORT.control
  Scenario: An abandoned stockpile serves whoever walks in
    Given C3 holds 1 stockpile
    And C4 holds 1 red civilian
    And it is Red's Action Phase
    When Red marches 1 civilian from C4 to C3
    Then C3 holds 1 red civilian and 1 stockpile
    And C4 supports 3 red units
    And C4 supports 2 blue units

  @SUPPORT.dirty
  Scenario: Beside a Dead hex, snow feeds one and ice two
    Given C4 is ice
    And C3 is Dead
    Then C2 supports 1 blue unit
    And C2 supports 1 red unit
    And C2 supports 1 neutral unit
    And C4 supports 2 blue units
    And C5 supports 2 blue units

  @SUPPORT.dirty
  Scenario: A Dirty hex doesn't taint its neighbours' food
    Given C3 is Dirty
    Then C4 supports 2 blue units

  @SUPPORT.dead
  Scenario: A Dead hex feeds nobody
    Given C3 is Dead
    And C3 holds 1 blue civilian
    And it is Blue's Starvation Phase
    Then C3 supports 0 blue units
    And C3 is starving

  @SUPPORT.dead
  Scenario: Neither ice nor a stockpile helps a Dead hex
    Given C3 is ice
    And C3 is Dead
    And C4 holds 1 red civilian and 1 stockpile
    Then C3 supports 0 red units
    And C3 supports 0 blue units
    And C3 supports 0 neutral units

  @SUPPORT.modifiers
  Scenario: Ice and a stockpile add up to four
    Given C3 is ice
    And C3 holds 1 blue civilian and 1 stockpile
    Then C3 supports 4 blue units

  @SUPPORT.modifiers
  Scenario: Dirty ice beside a stockpile feeds three
    Given C3 is ice
    And C2 is Dead
    And C4 holds 1 blue civilian and 1 stockpile
    Then C3 supports 3 blue units
    And B3 supports 3 blue units

  @SUPPORT.modifiers
  Scenario: Extra stockpiles feed nobody extra
    Given C3 holds 1 blue civilian and 2 stockpiles
    And C4 holds 1 blue civilian and 1 stockpile
    And C2 holds 1 blue civilian and 1 stockpile
    Then C3 supports 3 blue units
    And D3 supports 3 blue units

  @SUPPORT.modifiers
  Scenario: Two Dead neighbours are no worse than one
    Given C2 and C4 are Dead
    Then C3 supports 1 blue unit

  @SUPPORT.mixed @mixed-support=A
  Scenario: Neutrals eat from their hosts' stockpile
    Given C3 holds 1 red civilian and 2 neutral civilians
    And C4 holds 1 red civilian and 1 stockpile
    And it is Red's Starvation Phase
    Then C3 supports 3 red units
    And C3 is not starving

  @SUPPORT.mixed
  Scenario: Neutrals and their hosts are counted together
    Given C3 holds 2 blue civilians and 1 neutral civilian
    And E3 holds 1 blue civilian and 1 neutral civilian
    And it is Blue's Starvation Phase
    Then C3 is starving
    And E3 is not starving
