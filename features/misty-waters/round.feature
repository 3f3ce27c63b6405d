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

  @ROUND.actions-last @ROUND.outline
  Scenario: Nor does it bind the NPCs, whose battle is finished within their phase
    Given Red's Sloop and Pirate 1 are alongside
    And Red has 20 Silver
    When Blue ends the turn
    And Red buys the NE Base
    And play goes on to the NPC Phase
    And Pirate 1 fires on Red's Sloop
    Then "the next phase begins" is illegal by ROUND.outline

  @ROUND.turns
  Scenario: Nothing changes hands during a battle, or between turns
    Given Blue's Sloop, Blue's Caravel and Pirate 1 are alongside
    And Blue's Sloop carries 1 Sailor
    And Blue has 1 Silver
    And it is the Reset Phase
    Then "Blue's Caravel hands a Sailor to Blue's Sloop" is illegal by ROUND.turns
    Given it is Blue's turn
    When Blue's Sloop fires on Pirate 1
    Then "Blue gives Red 1 Silver" is illegal by ROUND.turns

  @ROUND.turns
  Scenario: A Tavern Card's game isn't left for the next player
    Given a Tavern Card calls for Dice Poker
    When Blue ends the turn
    Then "Dice Poker begins" is illegal

  @ROUND.turns @ROUND.movement
  Scenario: The turn goes no further once the Treasure is home
    Given Blue owns the NE Base
    And Blue has 1 Silver
    And a route runs through the NE Base, sea 1, sea 2 and sea 3
    And Blue's Sloop is at sea 1
    And Blue's Sloop carries 1 Treasure
    And Blue's Caravel is at sea 2
    And Pirate 1 is at sea 3
    When Blue's Sloop sails to the NE Base
    Then Blue wins
    And there is no legal move

  @ROUND.reset @ROUND.outline
  Scenario: The end is checked for before the Priority Token passes
    Given Blue owns island 1, island 2, island 3 and island 4
    When Round 3 begins
    And play goes on to the Reset Phase
    And the next phase begins
    Then Blue wins
    And it is Round 3
    And Red has the Priority Token
    And there is no legal move

  @ROUND.reset
  Scenario: No new Round begins when the game goes to a vote
    Given the Extended variant is in use
    When Round 25 begins
    Then it is the tally
    And it is Round 24

  @ROUND.priority
  Scenario: A traded Priority Token passes left again after one Round
    Given the players are Blue, Red and White
    And the Priority trading rule is in use
    When play goes on to the Reset Phase
    And Red trades the Priority Token to White
    And the next phase begins
    Then White has the Priority Token
    When play goes on to the Reset Phase
    And the next phase begins
    Then Blue has the Priority Token

  @ROUND.reset
  Scenario: Teammates may pass a card again in the next Round
    Given the players are Blue, Red, White and Orange
    And the Team Mode variant is in use
    And Blue holds 2 truce cards
    When Blue gives White a truce card
    And Blue's next turn begins
    Then "Blue gives White a truce card" is legal
