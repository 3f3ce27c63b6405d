Feature: The Adventure Variant

  @OPTIONS.adventure
  Scenario: Each island has four cards
    Given the Two Players setup
    Then island 1 has 4 face-down cards
    And island 6 has 4 face-down cards
