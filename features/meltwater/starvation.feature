Feature: The Starvation Phase
  A starving unit flees if it can, defects if it must, and otherwise dies.

  Background:
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian

  @STARVATION.spoil
  Scenario: Stockpiles on Dead ground spoil as the phase opens, and those on Dirty ground keep
    Given C3 is Dead
    And C3 holds 2 stockpiles
    And C4 holds 1 stockpile
    And it is Blue's Starvation Phase
    When Blue resolves starvation
    Then C3 is empty
    And C4 holds 1 stockpile
    And the supply holds 1 stockpile

  @STARVATION.spoil @COMPONENTS.stockpiles
  Scenario: A lone stockpile spoils too, and goes back to the box
    Given C3 is Dead
    And C3 holds 1 stockpile
    And C4 holds 1 stockpile
    And it is Blue's Starvation Phase
    Then "the stockpile in C4 spoils" is illegal by STARVATION.spoil
    When the stockpile in C3 spoils
    Then C3 is empty
    And the supply holds 2 stockpiles
    And the invariant pieces-conserved holds

  @STARVATION.spoil
  Scenario: Stockpiles spoil before anyone starves
    Given C3 is Dead
    And C3 holds 1 stockpile
    And E3 holds 3 blue civilians
    And it is Blue's Starvation Phase
    Then "a blue civilian dies in E3" has to wait, by STARVATION.spoil

  @STARVATION.starving
  Scenario: Nobody leaves a hex that can feed them
    Given C3 holds 2 blue civilians
    And C4 holds 1 blue civilian
    And A1 holds 2 blue civilians
    And A2 holds 1 red civilian
    And E3 holds 2 blue civilians
    And it is Blue's Starvation Phase
    Then no hex is starving
    And "a blue civilian flees from C3 to C4" is illegal by STARVATION.starving
    And "a blue civilian defects from A1 to A2" is illegal by STARVATION.starving
    And "a blue civilian dies in E3" is illegal by STARVATION.starving

  @STARVATION.starving
  Scenario: The hex is counted again after each death
    Given C3 holds 4 blue civilians
    And it is Blue's Starvation Phase
    When a blue civilian dies in C3
    Then C3 is starving
    When a blue civilian dies in C3
    Then C3 is not starving
    And C3 holds 2 blue civilians
    And "a blue civilian dies in C3" is illegal by STARVATION.starving

  @STARVATION.starving @FLEE.stockpile
  Scenario: Carrying the stockpile off can leave another hex starving
    Given C3 holds 4 blue civilians and 1 stockpile
    And C2 holds 3 blue civilians
    And C4 holds 1 blue civilian
    And it is Blue's Starvation Phase
    Then C2 is not starving
    When a blue civilian flees from C3 to C4 with a stockpile
    Then C2 is starving
    And C3 is not starving

  @STARVATION.whole-board @starvation-timing=A
  Scenario Outline: <side> settles hunger for every colour
    Given A1 holds 3 blue civilians
    And C3 holds 3 red civilians
    And E3 holds 3 neutral civilians
    And it is <side>'s Starvation Phase
    When <side> resolves starvation
    Then A1 holds 2 blue civilians
    And C3 holds 2 red civilians
    And E3 holds 2 neutral civilians
    And it is <side>'s Action Phase

    Examples:
      | side |
      | Blue |
      | Red  |

  @STARVATION.pick
  Scenario Outline: The active player may give up any occupant, such as the <unit>
    Given C3 holds 1 blue civilian, 1 blue soldier and 1 neutral civilian
    And it is Blue's Starvation Phase
    When a <unit> dies in C3
    Then C3 holds <left>
    And the supply holds <supply>

    Examples:
      | unit             | left                                   | supply               |
      | blue civilian    | 1 blue soldier and 1 neutral civilian  | 19 blue civilians    |
      | blue soldier     | 1 blue civilian and 1 neutral civilian | 4 blue soldiers      |
      | neutral civilian | 1 blue civilian and 1 blue soldier     | 20 neutral civilians |

  @STARVATION.pick
  Scenario: The chosen unit has to be there
    Given C3 holds 3 blue civilians
    And C4 holds 1 blue civilian
    And A1 holds 3 blue civilians
    And A2 holds 1 red civilian
    And E3 holds 3 blue civilians
    And it is Blue's Starvation Phase
    Then "a blue soldier flees from C3 to C4" is illegal by STARVATION.pick
    And "a blue soldier defects from A1 to A2" is illegal by STARVATION.pick
    And "a blue soldier dies in E3" is illegal by STARVATION.pick
    And "a red civilian dies in E3" is illegal by STARVATION.pick
    And "a neutral civilian dies in E3" is illegal by STARVATION.pick

  @STARVATION.next-door
  Scenario: Help two hexes away is no help
    Given C3 holds 3 blue civilians
    And C5 holds 1 blue civilian
    And C1 holds 1 red civilian
    And it is Blue's Starvation Phase
    Then "a blue civilian flees from C3 to C5" is illegal by STARVATION.next-door
    And "a blue civilian defects from C3 to C1" is illegal by STARVATION.next-door
    And "a blue civilian dies in C3" is legal

  @STARVATION.next-door
  Scenario: A civilian may flee from a Dead hex
    Given C4 is ice
    And C3 is Dead
    And C3 holds 1 blue civilian
    And C4 holds 1 blue civilian
    And it is Blue's Starvation Phase
    When a blue civilian flees from C3 to C4
    Then C3 is empty
    And C4 holds 2 blue civilians

  @STARVATION.empty-hex
  Scenario: Nobody walks out into the empty snow
    Given C3 holds 3 blue civilians
    And it is Blue's Starvation Phase
    Then "a blue civilian flees from C3 to C4" is illegal by STARVATION.empty-hex
    And "a blue civilian defects from C3 to C4" is illegal by STARVATION.empty-hex
    And "a blue civilian dies in C3" is legal

  @STARVATION.empty-hex
  Scenario: A stockpile is not company
    Given C3 holds 3 red civilians
    And C4 holds 1 stockpile
    And it is Red's Starvation Phase
    Then "a red civilian flees from C3 to C4" is illegal by STARVATION.empty-hex

  @STARVATION.end
  Scenario: Actions wait until the last hex is fed
    Given C3 holds 3 blue civilians
    And E3 holds 3 neutral civilians
    And it is Blue's Starvation Phase
    Then "Blue ends the Starvation Phase" is illegal by STARVATION.end
    When a blue civilian dies in C3
    Then "Blue ends the Starvation Phase" is illegal by STARVATION.end
    When a neutral civilian dies in E3
    And Blue ends the Starvation Phase
    Then it is Blue's Action Phase
    And Blue has 4 actions left

  @FLEE.friends
  Scenario Outline: A fleeing <colour> <rank> keeps its colour and rank
    Given C3 holds 3 <colour> <rank>s
    And C4 holds 1 <colour> civilian
    And it is <side>'s Starvation Phase
    When a <colour> <rank> flees from C3 to C4
    Then C3 holds 2 <colour> <rank>s
    And C4 holds <refuge>
    And the supply holds <supply>
    And it is <side>'s Starvation Phase

    Examples:
      | side | colour  | rank     | refuge                           | supply               |
      | Blue | blue    | civilian | 2 blue civilians                 | 15 blue civilians    |
      | Red  | red     | soldier  | 1 red civilian and 1 red soldier | 1 red soldier        |
      | Red  | neutral | civilian | 2 neutral civilians              | 16 neutral civilians |

  @FLEE.friends
  Scenario: One enemy spoils a refuge, even with a neutral in it
    Given C4 is ice
    And C3 holds 3 blue civilians
    And C4 holds 1 red soldier and 1 neutral civilian
    And it is Blue's Starvation Phase
    Then "a blue civilian flees from C3 to C4" is illegal by FLEE.friends

  @FLEE.room
  Scenario: A full hex turns the hungry away
    Given C3 holds 3 blue civilians
    And C4 holds 2 blue civilians
    And it is Blue's Starvation Phase
    Then "a blue civilian flees from C3 to C4" is illegal by FLEE.room
    And "a blue civilian dies in C3" is legal

  @FLEE.room
  Scenario: Neutrals take up room in a refuge
    Given C3 holds 3 blue civilians
    And C4 holds 1 blue civilian and 1 neutral civilian
    And it is Blue's Starvation Phase
    Then "a blue civilian flees from C3 to C4" is illegal by FLEE.room

  @FLEE.room
  Scenario: Hunger can't be passed from one starving hex to the next
    Given C3 holds 3 red civilians
    And C4 holds 3 red civilians
    And it is Red's Starvation Phase
    Then "a red civilian flees from C3 to C4" is illegal by FLEE.room
    And "a red civilian flees from C4 to C3" is illegal by FLEE.room

  @FLEE.room
  Scenario: A stockpile beyond the refuge makes room for a third
    Given C3 holds 3 blue civilians
    And C4 holds 2 blue civilians
    And C5 holds 1 blue civilian and 1 stockpile
    And it is Blue's Starvation Phase
    When a blue civilian flees from C3 to C4
    Then C4 holds 3 blue civilians
    And no hex is starving

  @FLEE.room @DIE.remove
  Scenario: The first to flee takes the last place, and the second dies
    Given C3 holds 4 blue civilians
    And C4 holds 1 blue civilian
    And it is Blue's Starvation Phase
    When Blue resolves starvation
    Then C3 holds 2 blue civilians
    And C4 holds 2 blue civilians
    And the supply holds 15 blue civilians

  @FLEE.stockpile
  Scenario: A fleeing unit may take one stockpile, but not two
    Given C3 holds 4 red civilians and 2 stockpiles
    And C4 holds 1 red civilian
    And it is Red's Starvation Phase
    Then "a red civilian flees from C3 to C4 with 2 stockpiles" is illegal by FLEE.stockpile
    When a red civilian flees from C3 to C4 with a stockpile
    Then C3 holds 3 red civilians and 1 stockpile
    And C4 holds 2 red civilians and 1 stockpile
    And the supply holds 2 stockpiles

  @FLEE.stockpile
  Scenario: The stockpile may be left behind
    Given C3 holds 4 blue civilians and 1 stockpile
    And C4 holds 1 blue civilian
    And it is Blue's Starvation Phase
    When a blue civilian flees from C3 to C4
    Then C3 holds 3 blue civilians and 1 stockpile
    And C4 holds 2 blue civilians

  @FLEE.stockpile
  Scenario: Nobody carries a stockpile that isn't there
    Given C3 holds 3 blue civilians
    And C4 holds 1 blue civilian
    And it is Blue's Starvation Phase
    Then "a blue civilian flees from C3 to C4 with a stockpile" is illegal by FLEE.stockpile

  @DEFECT.flee-first
  Scenario: With friends in reach, nobody turns traitor
    Given C3 holds 3 blue civilians
    And C2 holds 1 blue civilian
    And C4 holds 1 red civilian
    And it is Blue's Starvation Phase
    Then "a blue civilian defects from C3 to C4" is illegal by DEFECT.flee-first
    And "a blue civilian flees from C3 to C2" is legal

  @DEFECT.flee-first
  Scenario: With friends in reach, nobody lies down to die
    Given C3 holds 3 red civilians
    And D3 holds 1 red civilian
    And it is Red's Starvation Phase
    Then "a red civilian dies in C3" is illegal by DEFECT.flee-first

  @DEFECT.flee-first
  Scenario: Friends with no room don't prevent a defection
    Given C3 holds 3 blue civilians
    And C2 holds 2 blue civilians
    And C4 holds 1 red civilian
    And it is Blue's Starvation Phase
    Then "a blue civilian defects from C3 to C4" is legal

  @DEFECT.enemies
  Scenario: Nobody defects to friends or to neutrals
    Given C3 holds 3 blue civilians
    And C2 holds 1 blue civilian
    And C4 holds 1 neutral civilian
    And it is Blue's Starvation Phase
    Then "a blue civilian defects from C3 to C2" is illegal by DEFECT.enemies
    And "a blue civilian defects from C3 to C4" is illegal by DEFECT.enemies

  @DEFECT.enemies
  Scenario: A lone enemy soldier can take a surrender
    Given C3 holds 3 blue civilians
    And C4 holds 1 red soldier
    And it is Blue's Starvation Phase
    When a blue civilian defects from C3 to C4
    Then C4 holds 1 red civilian and 1 red soldier

  @DEFECT.room
  Scenario: A full enemy hex takes no defectors
    Given C3 holds 3 blue civilians
    And C4 holds 2 red civilians
    And it is Blue's Starvation Phase
    Then "a blue civilian defects from C3 to C4" is illegal by DEFECT.room
    And "a blue civilian dies in C3" is legal

  @DEFECT.room
  Scenario: The enemy's stockpile makes room for a defector
    Given C3 holds 3 blue civilians
    And C4 holds 2 red civilians and 1 stockpile
    And it is Blue's Starvation Phase
    When a blue civilian defects from C3 to C4
    Then C4 holds 3 red civilians and 1 stockpile

  @DEFECT.room
  Scenario: The defector's own stockpile makes no room among the enemy
    Given C3 holds 4 blue civilians and 1 stockpile
    And C4 holds 2 red civilians
    And it is Blue's Starvation Phase
    Then "a blue civilian defects from C3 to C4" is illegal by DEFECT.room

  @DEFECT.replace
  Scenario Outline: A <colour> defector comes out <other>
    Given C3 holds 3 <colour> civilians
    And C4 holds 1 <other> civilian
    And it is <side>'s Starvation Phase
    When a <colour> civilian defects from C3 to C4
    Then C3 holds 2 <colour> civilians
    And C4 holds 2 <other> civilians
    And the supply holds 17 <colour> civilians
    And the supply holds 17 <other> civilians

    Examples:
      | side | colour | other |
      | Blue | blue   | red   |
      | Red  | red    | blue  |

  @DEFECT.replace
  Scenario: A defecting soldier leaves both gun and stockpile behind
    Given C3 holds 3 blue civilians, 1 blue soldier and 1 stockpile
    And C4 holds 1 red civilian
    And it is Blue's Starvation Phase
    When a blue soldier defects from C3 to C4
    Then C3 holds 3 blue civilians and 1 stockpile
    And C4 holds 2 red civilians
    And the supply holds 4 blue soldiers
    And the supply holds 4 red soldiers

  @DEFECT.supply @defect-supply=A
  Scenario: The enemy's last spare civilian is enough for one defection only
    Given C4 is ice
    And C3 holds 4 blue civilians
    And C4 holds 1 red civilian
    And the supply holds 1 red civilian
    And it is Blue's Starvation Phase
    When a blue civilian defects from C3 to C4
    Then the supply holds 0 red civilians
    And "a blue civilian defects from C3 to C4" is illegal by DEFECT.supply
    And "a blue civilian dies in C3" is legal

  @DEFECT.supply
  Scenario: The defector's own supply doesn't matter
    Given C3 holds 3 red civilians
    And C4 holds 1 blue civilian
    And the supply holds 0 red civilians
    And it is Red's Starvation Phase
    When a red civilian defects from C3 to C4
    Then C4 holds 2 blue civilians
    And the supply holds 1 red civilian

  @DIE.defect-first
  Scenario Outline: A <colour> civilian would sooner defect than die
    Given C3 holds 3 <colour> civilians
    And B2 holds 1 <other> civilian
    And it is <side>'s Starvation Phase
    Then "a <colour> civilian dies in C3" is illegal by DIE.defect-first

    Examples:
      | side | colour | other |
      | Blue | blue   | red   |
      | Red  | red    | blue  |

  @DIE.remove
  Scenario: With nowhere to go, one unit dies and the stockpile stays
    Given C3 holds 4 red civilians and 1 stockpile
    And it is Red's Starvation Phase
    When a red civilian dies in C3
    Then C3 holds 3 red civilians and 1 stockpile
    And the supply holds 16 red civilians
    And it is Red's Starvation Phase

  @DIE.remove
  Scenario: Everyone stranded in a Dead hex dies
    Given C3 is Dead
    And C3 holds 2 blue civilians and 1 neutral civilian
    And it is Blue's Starvation Phase
    When Blue resolves starvation
    Then C3 is empty
    And the supply holds 19 blue civilians
    And the supply holds 20 neutral civilians
