Feature: Staying in Port

  Background:
    Given a blank position
    And the wind changes speed by 0
    And Blue's Caravel is in play

  Rule: Taverns

    Background:
      Given a route runs through sea 1, Puerto Bello and sea 2
      And Blue's Sloop is at sea 1

    @TAVERN.first-round @TAVERN.fee @tavern-fee=A
    Scenario: The first Round is free, and each fee covers the turn in which it is paid
      Given Blue has 7 Silver
      When Blue's Sloop sails to Puerto Bello
      Then "Blue's Sloop pays the Tavern fee" is illegal by TAVERN.first-round
      And "Blue's Sloop is Lost for overstaying" is illegal by TAVERN.first-round
      When Blue's next turn begins
      And Blue's Sloop pays the Tavern fee
      Then Blue has 6 Silver
      And "Blue's Sloop pays the Tavern fee" is illegal
      When Blue's next turn begins
      And Blue's Sloop pays the Tavern fee
      Then Blue has 4 Silver
      When Blue's next turn begins
      And Blue's Sloop pays the Tavern fee
      Then Blue has 0 Silver

    @TAVERN.fee @tavern-fee=B
    Scenario: A ship pays for its next turn, and is Lost in it all the same
      Given Blue has 7 Silver
      When Blue's Sloop sails to Puerto Bello
      And Blue's Sloop pays the Tavern fee
      Then Blue has 6 Silver
      When Blue's next turn begins
      Then "Blue ends the turn" is illegal by TAVERN.overstay
      And "Blue's Sloop pays the Tavern fee" is illegal
      And "Blue's Sloop is Lost for overstaying" is legal

    @TAVERN.fee @tavern-fee=A
    Scenario: The fee starts again with each visit
      Given Blue has 2 Silver
      When Blue's Sloop sails to Puerto Bello
      And Blue's next turn begins
      And Blue's Sloop pays the Tavern fee
      And Blue's next turn begins
      Then "Blue's Sloop pays the Tavern fee" is illegal by TRADING.treasury
      When Blue's Sloop sails to sea 2
      And Blue's next turn begins
      And Blue's Sloop sails to Puerto Bello
      And Blue's next turn begins
      And Blue's Sloop pays the Tavern fee
      Then Blue has 0 Silver

    @TAVERN.overstay
    Scenario: A ship that neither leaves nor pays is Lost
      When Blue's Sloop sails to Puerto Bello
      And Blue's next turn begins
      Then "Blue ends the turn" is illegal by TAVERN.overstay
      When Blue's Sloop is Lost for overstaying
      Then Blue's Sloop is gone
      And "Blue ends the turn" is legal

    @TAVERN.no-return
    Scenario: A ship that had to leave can't come back that turn
      When Blue's Sloop sails to Puerto Bello
      And Blue's next turn begins
      And Blue's Sloop sails by way of sea 2
      Then "Blue's Sloop sails to Puerto Bello" is illegal by TAVERN.no-return
      When Blue's next turn begins
      Then "Blue's Sloop sails to Puerto Bello" is legal

    @TAVERN.no-return
    Scenario: It may go to the other Tavern, but not back by way of it
      Given a route runs through sea 2 and Puerto Arturo
      When Blue's Sloop sails to Puerto Bello
      And Blue's next turn begins
      And Blue's Sloop sails by way of sea 2, Puerto Arturo and sea 2
      Then "Blue's Sloop sails to Puerto Bello" is illegal by TAVERN.no-return

    @TAVERN.no-return
    Scenario: A ship that was only passing may turn back
      When Blue's Sloop sails by way of Puerto Bello, sea 2 and Puerto Bello
      Then "Blue ends the turn" is legal

    @TAVERN.blocked
    Scenario: It stays free only when every exit is taken
      When Blue's Sloop sails to Puerto Bello
      And Blue's next turn begins
      Given Red's Sloop is at sea 1
      Then "Blue ends the turn" is illegal by TAVERN.overstay
      Given Red's Caravel is at sea 2
      Then "Blue's Sloop is Lost for overstaying" is illegal by TAVERN.blocked
      And "Blue ends the turn" is legal

    @TAVERN.blocked @tavern-blocked=A
    Scenario: A player's own ship may close the last exit, and save the fee
      Given a route runs through sea 2 and sea 3
      And Blue's Caravel is at sea 3
      And Blue's Sloop is at Puerto Bello
      And Red's Sloop is at sea 1
      When Blue's next turn begins
      Then "Blue ends the turn" is illegal by TAVERN.overstay
      When Blue's Caravel sails to sea 2
      Then "Blue ends the turn" is legal

    @TAVERN.overstay @ROUND.hourglasses
    Scenario: A delayed ship can neither leave nor pay, and is Lost
      Given Blue's Sloop is at Puerto Bello
      And Blue's Sloop is delayed for 2 Rounds
      When Blue's next turn begins
      And Blue's Sloop is Lost for overstaying
      Then "Blue ends the turn" is legal

    @TAVERN.fee @ROUND.actions-last @tavern-fee=A
    Scenario: Paying is an action
      Given Blue's Sloop is at Puerto Bello
      And Blue has 1 Silver
      When Blue's next turn begins
      And Blue's Sloop pays the Tavern fee
      Then "Blue's Sloop sails to sea 1" is illegal by ROUND.actions-last

    @TAVERN.overstay @MAP.occupied
    Scenario: A ship is Lost only after all sailing, and then its place is free
      Given Blue's Sloop is at Puerto Bello
      And Blue's Caravel is at sea 1
      When Blue's next turn begins
      And Blue's Sloop is Lost for overstaying
      Then "Blue's Caravel sails to Puerto Bello" is illegal by ROUND.actions-last
      When Blue's next turn begins
      And Blue's Caravel sails to Puerto Bello
      Then Blue's Caravel is at Puerto Bello

  Rule: A rival's Port

    Background:
      Given Red owns the SW Base, island 1 and island 2
      And the Fort on island 1 and the Plantation on island 2 are in play
      And Blue owns the NE Base and island 4
      And the Fort on island 4 is in play

    @PORT.foreign-stay
    Scenario Outline: One Round at a rival's Base or Docks
      Given a route runs through sea 1 and <port>
      And Blue's Sloop is at sea 1
      When Red grants Blue port rights for 3 Rounds
      And Blue's Sloop sails to <port>
      Then "Blue's Sloop is Lost for overstaying" is illegal by PORT.foreign-stay
      When Blue's next turn begins
      Then "Blue ends the turn" is illegal by PORT.foreign-stay
      When Blue's Sloop is Lost for overstaying
      Then Blue's Sloop is gone

      Examples:
        | port        |
        | the SW Base |
        | island 1    |
        | island 2    |

    @PORT.foreign-stay
    Scenario Outline: No limit anywhere else
      Given Red owns island 3
      And the Mine on island 3 is in play
      And Blue's Sloop is at <place>
      And Blue has 1 Silver
      When Blue's next turn begins
      Then "Blue's Sloop is Lost for overstaying" is illegal by PORT.foreign-stay
      And "Blue's Sloop pays the Tavern fee" is illegal
      And "Blue ends the turn" is legal

      Examples:
        | place       |
        | the NE Base |
        | the W Base  |
        | island 3    |
        | island 4    |
        | sea 1       |

    @PORT.foreign-stay
    Scenario: No fee buys more time there
      Given a route runs through sea 1 and island 2
      And Blue's Sloop is at island 2
      And Blue has 1 Silver
      When Blue's next turn begins
      Then "Blue's Sloop pays the Tavern fee" is illegal

    @PORT.foreign-stay @foreign-return=A
    Scenario: Two steps a turn keep a ship in a rival's Docks for ever
      Given a route runs through sea 1 and island 2
      And Blue's Sloop is at island 2
      When Blue's next turn begins
      And Blue's Sloop sails by way of sea 1 and island 2
      And Blue's next turn begins
      And Blue's Sloop sails by way of sea 1 and island 2
      Then "Blue ends the turn" is legal

    @PORT.foreign-stay @foreign-return=B
    Scenario: A ship that had to leave a rival's Docks can't come back that turn
      Given a route runs through sea 1 and island 2
      And Blue's Sloop is at island 2
      When Blue's next turn begins
      And Blue's Sloop sails to sea 1
      Then "Blue's Sloop sails to island 2" is illegal

    @PORT.foreign-stay @foreign-blockade=A
    Scenario: A ship that is shut in at a rival's Docks is Lost without a shot
      Given a route runs through sea 1 and island 2
      And Blue's Sloop is at island 2
      And Red's Sloop is at sea 1
      When Blue's next turn begins
      Then "Blue's Sloop sails to sea 1" is illegal by SAILING.passing
      And "Blue ends the turn" is illegal by PORT.foreign-stay

    @PORT.foreign-stay @foreign-blockade=B
    Scenario: A ship that is shut in at a rival's Docks may stay
      Given a route runs through sea 1 and island 2
      And Blue's Sloop is at island 2
      And Red's Sloop is at sea 1
      When Blue's next turn begins
      Then "Blue ends the turn" is legal

    @PORT.foreign-stay
    Scenario: The Galleass has no longer than any other ship
      Given Blue commands the Galleass
      And the Galleass is at the SW Base
      When Blue's next turn begins
      Then "Blue ends the turn" is illegal by PORT.foreign-stay
