Feature: The Last Day Temple

  @OPTIONS.temple
  Scenario: The Temple is set up on the X
    Given the Two Players setup
    Then the Temple is undamaged
