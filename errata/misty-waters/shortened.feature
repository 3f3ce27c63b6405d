Feature: The Shortened Variant

  @OPTIONS.shortened
  Scenario: A player starts richer, with a Brig
    Given the Four Players setup
    When Blue chooses the NE Base
    Then Blue's Sloop is at the NE Base
    And Blue's Brig is at the NE Base
    And Blue's Caravel is gone
    And Blue has 10 Silver and 4 Experience

  @OPTIONS.shortened @OPTIONS.simplified
  Scenario: The Brig stays when the variant is simplified too
    Given the Four Players setup
    And the Simplified variant is in use
    When Blue chooses the NE Base
    Then Blue's Brig is at the NE Base
