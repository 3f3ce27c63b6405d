Feature: Moving, and the end of the game

  Background:
    Given a blank position

  @MOVE.man @MOVE.line @PLACE.man
  Scenario: A man moves to the next point on a line
    Given a1, b4, d6 and f2 hold white men
    And c3, e5 and g7 hold black men
    Then "White places a man on d1" is illegal by PLACE.man
    And "White moves from g7 to g4" is illegal by MOVE.man
    And "White moves from a1 to a7" is illegal by MOVE.line
    And "White moves from a1 to b2" is illegal by MOVE.line
    When White moves from a1 to a4
    Then a1 is empty
    And a4 holds a white man
    And it is Black's turn

  @MOVE.line
  Scenario Outline: Three men, and flying
    Given a1, b4 and d6 hold white men
    And c3, e5, f2 and g7 hold black men
    Then "White moves from a1 to e4" is <ruling>

    @flying=A
    Examples:
      | ruling |
      | legal  |

    @flying=B
    Examples:
      | ruling               |
      | illegal by MOVE.line |

  @MILL.close
  Scenario Outline: A mill is opened and closed again
    Given a1, a4, a7 and f2 hold white men
    And c3, e5, f6 and g4 hold black men
    When White moves from a4 to b4
    And Black moves from e5 to d5
    And White moves from b4 to a4
    Then the mover is owed <men>

    @same-mill=A
    Examples:
      | men   |
      | 1 man |

    @same-mill=B
    Examples:
      | men    |
      | no men |

  @END.loss
  Scenario: Two men are too few
    Given a1, b4, a7 and f2 hold white men
    And c3, e5 and g4 hold black men
    When White moves from b4 to a4
    And White takes the man on c3
    Then White has won

  @END.loss
  Scenario: A player who is shut in loses
    Given a1, a7, g1 and g7 hold black men
    And a4, d1, d7 and f4 hold white men
    When White moves from f4 to g4
    Then White has won

  @END.draw @draws=A
  Scenario: The hundredth quiet turn draws the game
    Given a1, b4, d6 and f2 hold white men
    And c3, e5, f6 and g7 hold black men
    And the number of quiet turns is 98
    When White moves from a1 to a4
    Then the game is not over
    When Black moves from g7 to g4
    Then the game is over
    And there is no winner

  @END.draw @draws=B
  Scenario: The fortieth quiet turn draws the game
    Given a1, b4, d6 and f2 hold white men
    And c3, e5, f6 and g7 hold black men
    And the number of quiet turns is 39
    When White moves from a1 to a4
    Then the game is over
    And there is no winner

  @END.draw @draws=C
  Scenario: The two hundredth turn draws the game, though a man was taken in it
    Given a1, b4, a7 and f2 hold white men
    And c3, e5, f6 and g4 hold black men
    And the position's turns is 199
    When White moves from b4 to a4
    Then the game is not over
    When White takes the man on c3
    Then the game is over
    And there is no winner

  @END.draw
  Scenario: Taking a man starts the count again
    Given a1, b4, a7 and f2 hold white men
    And c3, e5, f6 and g4 hold black men
    And the number of quiet turns is 30
    When White moves from b4 to a4
    And White takes the man on c3
    Then the number of quiet turns is 0
