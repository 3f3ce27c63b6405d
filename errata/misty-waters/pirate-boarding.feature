Feature: Pirate Ship Boarding Battles

  @PIRATE-BOARDING.allowed
  Scenario: Pirates can be boarded
    Given a blank position
    And Blue's Sloop and Pirate 1 are alongside
    Then "Blue's Sloop attacks Pirate 1 by boarding" is legal
