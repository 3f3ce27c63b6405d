Feature: The end of the game
  The last side with anyone left wins.

  Background:
    Given a blank 7 by 5 board

  @END.last-unit
  Scenario Outline: <side> wins by shooting the last enemy
    Given C3 holds 1 <colour> soldier and 1 <colour> civilian
    And C4 holds 1 <other> soldier
    And it is <side>'s Action Phase
    When <side> attacks C4 from C3
    Then <side> has won

    Examples:
      | side | colour | other |
      | Blue | blue   | red   |
      | Red  | red    | blue  |

  @END.last-unit
  Scenario: Spending your last unit on an attack loses the game
    Given C3 holds 1 blue soldier
    And C4 holds 1 red soldier
    And G5 holds 1 red civilian
    When Blue attacks C4 from C3
    Then Red has won

  @END.last-unit
  Scenario: Neutrals and stockpiles don't keep a side alive
    Given A2 holds 2 blue civilians
    And B1 holds 1 blue civilian
    And A1 holds 1 red civilian and 1 stockpile
    And G5 holds 2 neutral civilians
    When Blue threatens a red civilian in A1 from A2 and it dies
    Then Blue has won

  @END.last-unit
  Scenario Outline: A single <rank> keeps a side in the game
    Given A2 holds 2 blue civilians
    And B1 holds 1 blue civilian
    And A1 holds 1 red civilian
    And G5 holds 1 red <rank>
    When Blue threatens a red civilian in A1 from A2 and it dies
    Then the game is not over

    Examples:
      | rank     |
      | civilian |
      | soldier  |

  @END.last-unit
  Scenario: A side can starve to death in its own turn
    Given C3 is Dead
    And C3 holds 1 blue civilian
    And G5 holds 1 red civilian
    And it is Blue's Starvation Phase
    When a blue civilian dies in C3
    Then Red has won

  @END.last-unit
  Scenario: The last defector ends the war
    Given C4 is ice
    And C3 is Dead
    And C3 holds 1 red civilian
    And C4 holds 1 blue civilian
    And it is Red's Starvation Phase
    When a red civilian defects from C3 to C4
    Then Blue has won

  @END.last-unit @starvation-timing=A
  Scenario: When both sides are doomed, the one that starves second wins
    Given C3 and E3 are Dead
    And C3 holds 1 blue civilian
    And E3 holds 1 red civilian
    And it is Blue's Starvation Phase
    When a red civilian dies in E3
    Then Blue has won
    And C3 holds 1 blue civilian

  @MILITARIZE.civilians
  Scenario: Arming your last civilian is not losing it
    Given C3 holds 1 blue civilian
    And G5 holds 1 red civilian
    When Blue militarizes 1 civilian in C3
    Then the game is not over

  @FLEE.friends @neutral-friend=A
  Scenario: The last unit can flee without ending the game
    Given C4 is ice
    And C3 is Dead
    And C3 holds 1 blue civilian
    And C4 holds 1 neutral civilian
    And G5 holds 1 red civilian
    And it is Blue's Starvation Phase
    When a blue civilian flees from C3 to C4
    Then the game is not over

  @END.last-unit
  Scenario: Nobody wins when the last neutral dies
    Given C3 is Dead
    And C3 holds 1 neutral civilian
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And it is Blue's Starvation Phase
    When a neutral civilian dies in C3
    Then the game is not over

  @END.mutual @mutual-kill=A
  Scenario Outline: When the last two soldiers fall, <side> wins for firing first
    Given C3 holds 1 <colour> soldier
    And C4 holds 1 <other> soldier
    And it is <side>'s Action Phase
    When <side> attacks C4 from C3
    Then <side> has won

    Examples:
      | side | colour | other |
      | Blue | blue   | red   |
      | Red  | red    | blue  |

  @END.concede
  Scenario Outline: <loser> may concede in <side>'s <phase> Phase
    Given G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And it is <side>'s <phase> Phase
    When <loser> concedes
    Then <winner> has won

    Examples:
      | loser | winner | side | phase      |
      | Blue  | Red    | Blue | Action     |
      | Red   | Blue   | Blue | Starvation |
      | Blue  | Red    | Red  | Doomsday   |

  @END.final
  Scenario: After the last shot, nobody moves and nobody concedes
    Given C3 holds 1 blue civilian and 1 blue soldier
    And C4 holds 1 red soldier
    When Blue attacks C4 from C3
    Then "Blue marches 1 civilian from C3 to C4" is illegal by END.final
    And "Blue passes" is illegal by END.final
    And "Blue concedes" is illegal by END.final
    And "Red concedes" is illegal by END.final

  @END.final
  Scenario: Once the game is over, nobody starves
    Given C3 holds 3 blue civilians
    And G5 holds 1 red civilian
    And it is Blue's Starvation Phase
    When Red concedes
    Then "a blue civilian dies in C3" is illegal by END.final
