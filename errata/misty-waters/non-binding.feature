Feature: Non-Binding Negotiations

  @OPTIONS.non-binding
  Scenario: A debt needn't be paid
    Given a blank position
    And Red has 1 Silver
    When Red lends Blue 1 Silver
    Then "Blue ends the turn" is legal
