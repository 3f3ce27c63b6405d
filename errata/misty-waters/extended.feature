Feature: The Extended Variant

  @OPTIONS.extended
  Scenario: Round 24 is the last
    Given a blank position
    When Round 25 begins
    Then it is the tally
