Feature: The three victories

  Background:
    Given a blank position
    And Blue owns the NE Base and the W Base
    And Red owns the SW Base

  Rule: The Treasure wins at its owner's Base

    @VICTORY.treasure
    Scenario Outline: At the starting Base or a purchased one
      Given a route runs through sea 1 and <base>
      And Blue's Sloop is at sea 1
      And Blue's Sloop carries a Treasure
      When Blue's Sloop sails to <base>
      Then Blue wins

      Examples:
        | base        |
        | the NE Base |
        | the W Base  |

    @VICTORY.treasure
    Scenario Outline: Not at a rival's Base, at an island, or without it
      Given a route runs through sea 1 and <port>
      And Blue owns island 1
      And Blue's Sloop is at sea 1
      And Blue's Sloop carries a <cargo>
      When Red grants Blue port rights for 1 Round
      And Blue's Sloop sails to <port>
      Then the game is not over

      Examples:
        | port        | cargo    |
        | the SW Base | Treasure |
        | island 1    | Treasure |
        | the NE Base | Crate    |

    @VICTORY.treasure
    Scenario: It is loaded at the Base, where a guest left it
      Given Blue's Sloop is at the NE Base
      And 1 Treasure lies at the NE Base
      When Blue's Sloop loads a Treasure
      Then Blue wins

    @VICTORY.treasure
    Scenario Outline: It is handed in from outside
      Given Blue's Sloop and Blue's Caravel are alongside
      And Blue's Caravel is at the NE Base
      And Blue's Sloop carries a Treasure
      And Blue's Caravel carries a Barrel
      When <transfer>
      Then Blue wins

      Examples:
        | transfer                                                      |
        | Blue's Sloop hands a Treasure to Blue's Caravel               |
        | Blue's Sloop trades a Treasure to Blue's Caravel for a Barrel |
        | Blue's Caravel trades a Barrel to Blue's Sloop for a Treasure |

    @VICTORY.treasure @PRIZE.seize
    Scenario: It is seized by a ship that breaks out of its Base
      Given Blue's Caravel and Red's Sloop are alongside
      And Blue's Caravel is at the NE Base
      And Blue's Caravel is blocked in
      And Red's Sloop carries 1 Cannon, 0 Sailors and 1 Treasure
      When Blue's Caravel boards Red's Sloop
      And the attacker wins every duel
      And the battle ends
      And the winner seizes a Treasure
      And the winner sinks the prize
      Then Blue wins

    @VICTORY.treasure @NPC.ward
    Scenario: A ship has to survive the Death Zone first
      Given a route runs through sea 2, sea 1 and the NE Base
      And the Flying Dutchman is at sea 2
      And Blue's Sloop is at sea 1
      And Blue's Sloop carries a Treasure
      And Blue has 3 Experience
      When Blue's Sloop sails to the NE Base
      Then the game is not over
      When Blue's Sloop wards off the Dutchman
      Then Blue wins

  Rule: Islands held for two Rounds win

    @VICTORY.conquest
    Scenario: Three islands, with three players
      Given the players are Blue, Red and White
      And White owns island 1, island 2 and island 3
      When Round 3 begins
      Then the game is not over
      When Round 4 begins
      Then White wins
      And it is Round 3

    @VICTORY.conquest
    Scenario: Two are too few
      Given the players are Blue, Red and White
      And Blue owns island 1 and island 2
      When Round 3 begins
      And Round 4 begins
      Then the game is not over

    @VICTORY.conquest @conquest-threshold=A
    Scenario: Two players need four
      Given Blue owns island 1, island 2 and island 3
      When Round 3 begins
      And Round 4 begins
      Then the game is not over
      Given Blue owns island 4
      When Round 5 begins
      Then the game is not over
      When Round 6 begins
      Then Blue wins

    @VICTORY.conquest @conquest-threshold=B
    Scenario: By the Quick Reference, three are enough for two players
      Given Blue owns island 1, island 2 and island 3
      When Round 3 begins
      And Round 4 begins
      Then Blue wins

    @VICTORY.conquest
    Scenario Outline: A lost island must be made up for before the Round ends
      Given the players are Blue, Red and White
      And Blue owns island 1, island 2 and island 3
      When Round 3 begins
      Given Red owns island 1
      And <player> owns island 4
      When Round 4 begins
      Then the game is <state>

      Examples:
        | player | state    |
        | Blue   | over     |
        | White  | not over |

    @VICTORY.tied-conquest
    Scenario: Two conquerors go to a vote without the third player
      Given the players are Blue, Red and White
      And Blue owns island 1, island 2 and island 3
      And White owns island 4, island 5 and island 6
      When Round 3 begins
      And Round 4 begins
      Then the game is not over
      When the Votes are tallied
      Then "Blue bids 0 Silver" is legal
      And "White bids 0 Silver" is legal
      And "Red bids 0 Silver" is illegal by VOTES.auction

  Rule: The loss of the Treasure brings on the vote

    Background:
      Given Blue's Sloop is at the NE Base
      And Blue's Caravel is in play
      And Red's Caravel and the Galleass are alongside
      And the Galleass carries 1 Sailor
      And it is Red's turn

    @VICTORY.vote
    Scenario: The Round is finished first, and everyone votes
      When Red's Caravel fires on the Galleass
      And the attacker rolls 1 and 2
      And the battle ends
      Then it is Red's turn
      When Red ends the turn
      And the next phase begins
      Then it is the tally
      When the Votes are tallied
      Then Blue wins

    @VICTORY.vote @VICTORY.conquest
    Scenario: A conquest in the same Round comes first
      Given Red owns island 1, island 2, island 3 and island 4
      When Round 3 begins
      Given it is Red's turn
      When Red's Caravel fires on the Galleass
      And the attacker rolls 1 and 2
      And the battle ends
      And Round 4 begins
      Then Red wins
      And it is the Reset Phase

    @VICTORY.vote @OPTIONS.extended
    Scenario: Not in the Extended Variant
      Given the Extended variant is in use
      When Red's Caravel fires on the Galleass
      And the attacker rolls 1 and 2
      And the battle ends
      And Round 3 begins
      Then it is the Wheel of Time Phase
