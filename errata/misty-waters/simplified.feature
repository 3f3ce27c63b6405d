Feature: The Simplified Variant

  @OPTIONS.simplified
  Scenario: A player starts with a Sloop alone
    Given the Four Players setup
    When Blue chooses the NE Base
    Then Blue's Sloop is at the NE Base
    And Blue's Caravel is gone
    And Blue's Brig is gone
