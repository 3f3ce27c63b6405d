Feature: Plantations with a Militia

  @MILITIA.raise
  Scenario: A Plantation can have a Militia
    Given a blank position
    And Blue owns island 1
    And the Plantation on island 1 is in play
    And Blue's Sloop is at island 1
    Then "Blue's Sloop sends a Sailor to the Militia" is legal
