Feature: A Sea Adventure for every ship

  @OPTIONS.more-adventures
  Scenario: Both ships draw
    Given a blank position
    And Blue's Sloop and Blue's Caravel are in play
    And Sea Adventures are due
    When Blue's Sloop is assigned a Sea Adventure
    Then "Blue's Caravel is assigned a Sea Adventure" is legal
