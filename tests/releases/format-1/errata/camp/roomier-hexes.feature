# Generated. Check the expected result against the rulebook, then drop @generated.
Feature: Roomier hexes

  @generated @PITCH.room
  Scenario: Roomier hexes
    Given a blank 1 by 1 board
    And A1 holds 2 green tents
    And it is Green's turn
    Then "Green pitches a tent in A1" is legal
