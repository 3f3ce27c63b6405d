Feature: The Round

  Background:
    Given a blank position

  @ROUND.turns
  Scenario: Only the active player's ships act
    Given Red's Sloop is at Puerto Bello
    And Red's Sloop carries a Barrel
    Then "Red's Sloop sells a Barrel" is illegal by ROUND.turns
    When Blue ends the turn
    Then it is Red's turn
    And "Red's Sloop sells a Barrel" is legal

  @ROUND.turns
  Scenario: A battle is finished before anything else
    Given Blue's Sloop and Pirate 1 are alongside
    When Blue's Sloop fires on Pirate 1
    Then "Blue ends the turn" is illegal by ROUND.turns

  @ROUND.outline
  Scenario: The phases come round again
    When Blue ends the turn
    And Red ends the turn
    Then it is the Reset Phase
    When the next phase begins
    Then it is the Wheel of Time Phase
    When the next phase begins
    Then it is the NPC Phase
    When the next phase begins
    Then it is the Weather Phase
    When play goes on to the Drawing Action Cards Phase
    And play goes on to the Player's Turn Phase
    Then it is Red's turn

  @ROUND.actions-last
  Scenario: No attack after an action
    Given Blue's Sloop, Blue's Caravel and Pirate 1 are alongside
    And Blue's Sloop carries 1 Sailor
    Then "Blue's Sloop attacks Pirate 1 by broadside" is legal
    When Blue's Caravel hands a Sailor to Blue's Sloop
    Then "Blue's Sloop attacks Pirate 1 by broadside" is illegal by ROUND.actions-last

  @ROUND.priority @ROUND.turns @ROUND.reset
  Scenario: The token passes left, and play starts from it
    Given the players are Blue, Red and Orange
    And Red has the Priority Token
    And it is Red's turn
    Then "Orange ends the turn" is illegal by ROUND.turns
    When Red ends the turn
    And Orange ends the turn
    And Blue ends the turn
    Then Red has the Priority Token
    When play goes on to the Player's Turn Phase
    Then it is Round 2
    And Orange has the Priority Token
    And it is Orange's turn

  @ROUND.outline @ROUND.turns
  Scenario: Turns and shared phases don't mix
    Given Blue has 1 Silver
    Then "the next phase begins" is illegal by ROUND.outline
    When play goes on to the Reset Phase
    Then "Red ends the turn" is illegal by ROUND.turns
    And "Blue gives Red 1 Silver" is illegal by ROUND.turns

  @ROUND.actions-last
  Scenario: One player's action doesn't bind the next
    Given Red's Sloop and Pirate 1 are alongside
    And Blue has 20 Silver
    When Blue buys the NE Base
    And Blue ends the turn
    Then "Red's Sloop attacks Pirate 1 by broadside" is legal
