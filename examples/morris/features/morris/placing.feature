Feature: Placing, mills and taking

  Background:
    Given the standard setup

  @SETUP.men
  Scenario: Each player starts with nine men in hand
    Then White's hand is 9
    And Black's hand is 9
    And a1, d2 and g7 are empty
    And it is White's turn

  @PLACE.man @TURN.alternate
  Scenario: Placing a man ends the turn
    When White places a man on d2
    Then d2 holds a white man
    And White's hand is 8
    And it is Black's turn
    And "White places a man on a1" is illegal by TURN.alternate

  @TURN.empty
  Scenario: A point holds one man
    When White places a man on d2
    Then "Black places a man on d2" is illegal by TURN.empty

  @MOVE.man
  Scenario: Nobody moves a man while they have one in hand
    When White places a man on a1
    And Black places a man on g7
    Then "White moves from a1 to a4" is illegal by MOVE.man

  @MILL.close @MILL.take
  Scenario: A mill takes one of the rival's men at once
    Given a1 and a4 hold white men
    And b2 and g7 hold black men
    And White's hand is 7
    And Black's hand is 7
    When White places a man on a7
    Then "White places a man on d1" is illegal by MILL.close
    And "White takes the man on a1" is illegal by MILL.take
    When White takes the man on g7
    Then g7 is empty
    And Black's hand is 7
    And it is Black's turn

  @SETUP.board @MILL.take
  Scenario: No line runs through the corners of the squares
    Given a1 and b2 hold white men
    And g1 and g7 hold black men
    And White's hand is 7
    And Black's hand is 7
    Then "White takes the man on g7" is illegal by MILL.take
    When White places a man on c3
    Then it is Black's turn

  @MILL.close
  Scenario Outline: Two mills at once
    Given a4, a7, d1 and g1 hold white men
    And b2, b4, d6 and f4 hold black men
    And White's hand is 5
    And Black's hand is 5
    When White places a man on a1
    Then the mover is owed <men>

    @double-mill=A
    Examples:
      | men   |
      | 1 man |

    @double-mill=B
    Examples:
      | men   |
      | 2 men |

  @MILL.safe
  Scenario: A man outside a mill is taken first
    Given a1 and a4 hold white men
    And g1, g4, g7 and d2 hold black men
    And White's hand is 4
    And Black's hand is 4
    When White places a man on a7
    Then "White takes the man on g4" is illegal by MILL.safe
    And "White takes the man on d2" is legal

  @MILL.safe @all-in-mills=A
  Scenario: With every man in a mill, any may be taken
    Given a1 and a4 hold white men
    And g1, g4 and g7 hold black men
    And White's hand is 5
    And Black's hand is 5
    When White places a man on a7
    Then "White takes the man on g4" is legal

  @MILL.take @all-in-mills=B
  Scenario: With every man in a mill, none is taken
    Given a1 and a4 hold white men
    And g1, g4 and g7 hold black men
    And White's hand is 5
    And Black's hand is 5
    When White places a man on a7
    Then it is Black's turn
