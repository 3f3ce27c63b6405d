Feature: The Action Phase
  Four actions, or fewer.

  Background:
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian

  @ACTION.limit
  Scenario Outline: <side> may march four times, and not a fifth
    Given A1 holds 1 <colour> civilian
    And it is <side>'s Action Phase
    Then <side> has 4 actions left
    When <side> marches 1 civilian from A1 to A2
    And <side> marches 1 civilian from A2 to A3
    And <side> marches 1 civilian from A3 to A4
    Then <side> has 1 action left
    And it is <side>'s Action Phase
    When <side> marches 1 civilian from A4 to A5
    Then it is <side>'s Doomsday Phase
    And <side> has 0 actions left
    And "<side> marches 1 civilian from A5 to A4" is illegal by TURN.phases

    Examples:
      | side | colour |
      | Blue | blue   |
      | Red  | red    |

  @ACTION.limit
  Scenario: A turn may mix a march, a recruit, a threat and an attack
    Given C2 holds 1 blue soldier
    And C4 holds 2 neutral civilians
    And E3 holds 1 blue soldier
    And E4 holds 1 red soldier
    When Blue marches 1 soldier from C2 to C3
    And Blue press gangs a civilian from C4 into C3
    And Blue threatens a neutral civilian in C4 from C3 into C5
    And Blue attacks E4 from E3
    Then it is Blue's Doomsday Phase

  @ACTION.limit
  Scenario Outline: The phase ends when the fourth action <kind>
    Given C3 holds 1 blue soldier
    And C4 holds 1 neutral civilian
    And Blue has taken 3 actions
    When <move>
    Then it is Blue's Doomsday Phase

    Examples:
      | kind      | move                                                    |
      | recruits  | Blue press gangs a civilian from C4 into C3             |
      | threatens | Blue threatens a neutral civilian in C4 from C3 into C5 |

  @ACTION.crowding
  Scenario: Six may crowd into a hex that feeds two
    Given C3 holds 3 blue civilians
    And C4 holds 3 blue civilians
    When Blue marches 3 civilians from C3 to C4
    Then C4 holds 6 blue civilians
    And it is Blue's Action Phase

  @ACTION.crowding
  Scenario: A crowd that breaks up in time loses nobody
    Given C3 holds 2 blue civilians
    And C4 holds 2 blue civilians
    And the Current card shows radiation at A1 and A5 and a refugee at E1
    When Blue marches 2 civilians from C3 to C4
    And Blue marches 2 civilians from C4 to C5
    And Blue passes
    And Blue resolves the Doomsday card
    And Red resolves starvation
    Then C4 holds 2 blue civilians
    And C5 holds 2 blue civilians

  @ACTION.pass
  Scenario Outline: <side> may pass without doing anything
    Given it is <side>'s Action Phase
    When <side> passes
    Then it is <side>'s Doomsday Phase
    And <side> has 0 actions left

    Examples:
      | side |
      | Blue |
      | Red  |

  @ACTION.pass
  Scenario: A pass can't be taken back
    When Blue marches 1 civilian from G1 to F1
    And Blue passes
    Then "Blue marches 1 civilian from F1 to G1" is illegal by TURN.phases
    And F1 holds 1 blue civilian
