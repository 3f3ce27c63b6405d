Feature: x
  @DEAL.cards
  Scenario: y
    Given the standard setup
    When the cards will pass left
    When QS is dealt
    Then "QS is dealt" is illegal by DEAL.cards
