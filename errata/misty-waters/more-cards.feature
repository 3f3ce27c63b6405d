Feature: Additional Action Cards

  @OPTIONS.more-cards
  Scenario: A hand may have nine cards
    Given a blank position
    And Blue holds a bonus card
    And Red holds 8 truce cards
    When Blue gives Red a bonus card
    Then "Blue ends the turn" is legal
