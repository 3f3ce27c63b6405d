Feature: March
  One hex at a time, alone or together.

  Background:
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian

  @MARCH.party
  Scenario Outline: A whole <colour> camp moves for one action
    Given C3 holds 2 <colour> civilians, 2 <colour> soldiers and 2 stockpiles
    And it is <side>'s Action Phase
    When <side> marches 2 civilians, 2 soldiers and 2 stockpiles from C3 to C4
    Then C3 is empty
    And C4 holds 2 <colour> civilians, 2 <colour> soldiers and 2 stockpiles
    And <side> has 3 actions left
    And the supply holds 17 <colour> civilians
    And the supply holds 2 <colour> soldiers
    And the supply holds 2 stockpiles

    Examples:
      | side | colour |
      | Blue | blue   |
      | Red  | red    |

  @MARCH.party
  Scenario: Some go, some stay, and the arrivals join those already there
    Given C3 holds 3 blue civilians, 2 blue soldiers and 2 stockpiles
    And C4 holds 1 blue civilian, 1 blue soldier and 1 stockpile
    When Blue marches 2 civilians, 1 soldier and 1 stockpile from C3 to C4
    Then C3 holds 1 blue civilian, 1 blue soldier and 1 stockpile
    And C4 holds 3 blue civilians, 2 blue soldiers and 2 stockpiles

  @MARCH.party
  Scenario: Nobody marches who isn't there
    Given C3 holds 2 blue civilians, 1 blue soldier and 1 stockpile
    Then "Blue marches 3 civilians from C3 to C4" is illegal by MARCH.party
    And "Blue marches 2 soldiers from C3 to C4" is illegal by MARCH.party
    And "Blue marches 1 civilian and 2 stockpiles from C3 to C4" is illegal by MARCH.party

  @MARCH.party
  Scenario: Neutral hexmates stay behind
    Given C3 holds 1 blue civilian and 1 neutral civilian
    Then "Blue marches 2 civilians from C3 to C4" is illegal by MARCH.party
    When Blue marches 1 civilian from C3 to C4
    Then C3 holds 1 neutral civilian
    And C4 holds 1 blue civilian

  @MARCH.party
  Scenario: The enemy's soldiers take no orders
    Given C3 holds 1 blue soldier
    And it is Red's Action Phase
    Then "Red marches 1 soldier from C3 to C4" is illegal by MARCH.party

  @MARCH.adjacent
  Scenario: Six ways lead out of a high column
    Given C3 holds 1 blue civilian
    Then "Blue marches 1 civilian from C3 to C2" is legal
    And "Blue marches 1 civilian from C3 to C4" is legal
    And "Blue marches 1 civilian from C3 to B2" is legal
    And "Blue marches 1 civilian from C3 to B3" is legal
    And "Blue marches 1 civilian from C3 to D2" is legal
    And "Blue marches 1 civilian from C3 to D3" is legal
    And "Blue marches 1 civilian from C3 to B4" is illegal by MARCH.adjacent
    And "Blue marches 1 civilian from C3 to D4" is illegal by MARCH.adjacent

  @MARCH.adjacent
  Scenario: Six ways lead out of a low column
    Given D3 holds 1 blue civilian
    Then "Blue marches 1 civilian from D3 to D2" is legal
    And "Blue marches 1 civilian from D3 to D4" is legal
    And "Blue marches 1 civilian from D3 to C3" is legal
    And "Blue marches 1 civilian from D3 to C4" is legal
    And "Blue marches 1 civilian from D3 to E3" is legal
    And "Blue marches 1 civilian from D3 to E4" is legal
    And "Blue marches 1 civilian from D3 to C2" is illegal by MARCH.adjacent
    And "Blue marches 1 civilian from D3 to E2" is illegal by MARCH.adjacent

  @MARCH.adjacent
  Scenario: A march neither leaps a hex nor marks time
    Given C3 holds 1 blue soldier
    Then "Blue marches 1 soldier from C3 to C5" is illegal by MARCH.adjacent
    And "Blue marches 1 soldier from C3 to C3" is illegal by MARCH.adjacent

  @MARCH.enemy-hex
  Scenario Outline: One <other> <rank> stops a <colour> column
    Given C3 holds 3 <colour> civilians and 1 <colour> soldier
    And C4 holds 1 <other> <rank>
    And it is <side>'s Action Phase
    Then "<side> marches 3 civilians and 1 soldier from C3 to C4" is illegal by MARCH.enemy-hex
    And "<side> marches 3 civilians and 1 soldier from C3 to D3" is legal

    Examples:
      | side | colour | other | rank     |
      | Blue | blue   | red   | civilian |
      | Blue | blue   | red   | soldier  |
      | Red  | red    | blue  | civilian |
      | Red  | red    | blue  | soldier  |

  @MARCH.dead-hex
  Scenario Outline: A <colour> soldier may enter a Dead hex, but can't bring a civilian
    Given C4 is Dead
    And C3 holds 1 <colour> civilian and 1 <colour> soldier
    And it is <side>'s Action Phase
    Then "<side> marches 1 soldier from C3 to C4" is legal
    And "<side> marches 1 civilian from C3 to C4" is illegal by MARCH.dead-hex
    And "<side> marches 1 civilian and 1 soldier from C3 to C4" is illegal by MARCH.dead-hex

    Examples:
      | side | colour |
      | Blue | blue   |
      | Red  | red    |

  @MARCH.dead-hex
  Scenario: Civilians may march out of a Dead hex and into a Dirty one
    Given C3 is Dead
    And C3 holds 2 blue civilians
    When Blue marches 2 civilians from C3 to C4
    Then C3 is empty
    And C4 holds 2 blue civilians
    And C4 is Dirty

  @MARCH.escort
  Scenario: A stockpile doesn't walk, even between friends
    Given C3 holds 1 blue civilian and 1 stockpile
    And C4 holds 1 blue civilian
    Then "Blue marches 1 stockpile from C3 to C4" is illegal by MARCH.escort

  @MARCH.escort
  Scenario Outline: One <rank> can haul every stockpile in the world
    Given C3 holds 1 blue <rank> and 4 stockpiles
    When Blue marches 1 <rank> and 4 stockpiles from C3 to C4
    Then C3 is empty
    And C4 holds 1 blue <rank> and 4 stockpiles

    Examples:
      | rank     |
      | civilian |
      | soldier  |

  @MARCH.dead-cargo @dead-cargo=A @dead-soldier=A @stockpile-death=A
  Scenario: What is hauled onto Dead ground is lost, and what stays behind is not
    Given C4 is Dead
    And C3 holds 1 red soldier and 3 stockpiles
    And it is Red's Action Phase
    When Red marches 1 soldier and 2 stockpiles from C3 to C4
    Then C4 holds 1 red soldier
    And C3 holds 1 stockpile
    And the supply holds 1 stockpile

  @MARCH.dead-cargo
  Scenario: Dirty ground does a stockpile no harm
    Given C4 is Dirty
    And C3 holds 1 blue civilian and 1 stockpile
    When Blue marches 1 civilian and 1 stockpile from C3 to C4
    Then C4 holds 1 blue civilian and 1 stockpile
