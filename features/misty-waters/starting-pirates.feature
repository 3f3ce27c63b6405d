Feature: The Pirates at the start

  @SETUP.board @pirate-cap=A
  Scenario: Two players start with four Pirates, twice the erratum's limit
    Given the two players setup
    Then Pirate 4 is at Black Ship 4

  @SETUP.board @pirate-cap=B
  Scenario: Two players start with two Pirates
    Given the two players setup
    Then Pirate 2 is in play
    And Pirate 3 is gone
