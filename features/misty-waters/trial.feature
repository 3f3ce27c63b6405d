Feature: The trial, a stand-in for the map

  @TRIAL.outline
  Scenario: Three Rounds, then the vote
    Given the trial setup
    When Blue ends the turn
    And Red ends the turn
    And the next phase begins
    And the islands produce
    And Blue's next turn begins
    And Blue ends the turn
    And Red ends the turn
    And the next phase begins
    And the islands produce
    And Blue's next turn begins
    And Blue ends the turn
    And Red ends the turn
    And the next phase begins
    Then it is the tally

  @TRIAL.sail @TRIAL.meet
  Scenario: A Pirate finds a ship at sea
    Given the trial setup
    When the trial takes Blue's Sloop to sea
    Then "the trial takes Blue's Sloop to island 1" is illegal by TRIAL.sail
    When Blue ends the turn
    And Red ends the turn
    And the next phase begins
    And the islands produce
    And the trial brings on Pirate 1
    And the next phase begins
    Then "Pirate 1 attacks Blue's Sloop by broadside" is legal

  @TRIAL.outline
  Scenario: No such sailing outside the trial
    Given a blank position
    And Blue's Sloop is in play
    Then "the trial takes Blue's Sloop to island 1" is illegal by TRIAL.outline
