Feature: Team Mode

  @TEAMS.treasury @TEAMS.seats
  Scenario: A team starts with 8 Silver between its players
    Given the Four Players setup
    Then Blue has 8 Silver and 2 Experience
    And White has 8 Silver and 2 Experience
    And the position's treasury for White, Silver is 0

  @TEAMS.bases
  Scenario: Teammates take opposite corners
    Given the Four Players setup
    When Blue chooses the NE Base
    Then "Red chooses the SW Base" is illegal by TEAMS.bases
    When Red chooses the NW Base
    Then "White chooses the SE Base" is illegal by TEAMS.bases
    And "White chooses the E Base" is illegal by SETUP.open-bases
    When White chooses the SW Base
    Then "Orange chooses the SE Base" is legal
