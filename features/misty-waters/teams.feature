Feature: Team Mode

  Background:
    Given a blank position
    And the Team Mode rule is in use
    And the players are Blue, Red, White and Orange

  @TEAMS.treasury
  Scenario Outline: Teammates spend the same Silver, and keep their own Experience
    Given <first> has 9 Silver and 2 Experience
    And <second> owns the NE Base
    And it is <second>'s turn
    When <second>'s Sloop is bought at the NE Base
    Then <first> has 1 Silver and 2 Experience
    And <second> has 1 Silver and 0 Experience

    Examples:
      | first | second |
      | Blue  | White  |
      | Red   | Orange |

  @TEAMS.treasury @ROUND.gold @team-income=A
  Scenario: Each teammate's Gold Coin goes into the one Treasury
    When Round 6 begins
    Then Blue has 10 Silver
    And Orange has 10 Silver

  @TEAMS.treasury @AID.sloop @team-bail-out=A @sold-last-ship=A
  Scenario: One player's bail-out trims the team's Treasury
    Given Blue owns the NE Base
    And Blue's Sloop is at the NE Base
    And White's Caravel is in play
    And White has 3 Silver
    When Blue's Sloop is sold
    Then White has 5 Silver

  @TEAMS.treasury @AID.sloop @sold-last-ship=A
  Scenario: One teammate sells a free Sloop every Round, and the other spends the takings
    Given Blue owns the NE Base
    And Blue's Sloop is at the NE Base
    And White's Caravel is at the NE Base
    When Blue's Sloop is sold
    And White's next turn begins
    And White's Caravel recruits a Gunner
    And Blue's next turn begins
    And Blue takes the government's Sloop
    And Blue's Sloop is sold
    Then White has 5 Silver

  @TEAMS.treasury @TRADING.castaway
  Scenario: Trophies are shared too
    Given White's Sloop is at Puerto Bello
    And White's Sloop carries a Raft
    And it is White's turn
    When White's Sloop sells a Raft
    Then Blue has 4 Silver and 1 Raft
    And Red has nothing

  @SHIPYARD.own-base @teammate-shipyard=A
  Scenario: A new ship doesn't start at a teammate's Base
    Given White owns the SW Base
    And Blue has 8 Silver
    Then "Blue's Sloop is bought at the SW Base" is illegal by SHIPYARD.own-base

  @SHIPYARD.own-base @teammate-shipyard=B
  Scenario: A new ship may start at a teammate's Base
    Given White owns the SW Base
    And Blue has 8 Silver
    Then "Blue's Sloop is bought at the SW Base" is legal

  @TEAMS.ports @BUILDING.restore
  Scenario: A teammate's Fort is open, and its owner's ship is no enemy
    Given White owns island 1
    And Blue's Sloop is at island 1
    And the Fort on island 1 and White's Sloop are alongside
    And the Fort on island 1 is damaged
    And Blue has 3 Silver
    When Blue's Sloop restores the Fort
    Then the Fort on island 1 is undamaged

  @TEAMS.ports @SAILING.passing
  Scenario: Only Ports are open unasked: a teammate's ship is passed by agreement
    Given a route runs through sea 1, sea 2 and sea 3
    And Blue's Sloop is at sea 1
    And White's Sloop is at sea 2
    Then "Blue's Sloop sails to sea 2" is illegal by SAILING.passing
    When White grants Blue passage for 1 Round
    Then "Blue's Sloop sails to sea 2" is legal

  @TEAMS.peace
  Scenario: Nobody fires on a teammate's Fort
    Given White owns island 1
    And the Fort on island 1 and Blue's Sloop are alongside
    Then "Blue's Sloop attacks the Fort on island 1 by broadside" is illegal by TEAMS.peace

  @TEAMS.cards
  Scenario: One card a Round for a teammate, and any number for others
    Given Blue holds 4 bonus cards
    When Blue gives Red a bonus card
    And Blue gives White a bonus card
    Then "Blue gives White a bonus card" is illegal by TEAMS.cards
    And "Blue gives Red a bonus card" is legal
    When Blue's next turn begins
    Then "Blue gives White a bonus card" is legal

  @TEAMS.ports @teammate-stay=A
  Scenario: A teammate's Base is open, for as long as one likes
    Given White owns the SW Base
    And a route runs through sea 1 and the SW Base
    And Blue's Sloop is at sea 1
    And Blue's Sloop carries a Barrel
    When Blue's Sloop sails to the SW Base
    And Blue's next turn begins
    Then "Blue's Sloop sells a Barrel" is legal
    And "Blue ends the turn" is legal

  @TEAMS.peace @TEAMS.seats
  Scenario Outline: The players on either side are opponents, and the one opposite isn't
    Given Blue's Sloop and <other>'s Sloop are alongside
    And <other> owns island 1
    And Blue's Caravel is at island 1
    Then "Blue's Sloop attacks <other>'s Sloop by broadside" is <verdict>
    And "Blue's Caravel recaptures the island" is <verdict>

    Examples:
      | other  | verdict                |
      | Red    | legal                  |
      | White  | illegal by TEAMS.peace |
      | Orange | legal                  |

  @MILITIA.landing @OPTIONS.teams
  Scenario: On a teammate's island a player neither lands nor builds
    Given White owns island 1
    And island 1 has a Militia of 1
    And Blue's Sloop is at island 1
    And Blue has 5 Silver
    Then "Blue's Sloop lands 1 Sailor" is illegal by MILITIA.landing
    And "Blue's Sloop builds a Mine" is illegal by BUILDING.own-island

  @TEAMS.labyrinth @TEAMS.victory @conquest-threshold=A
  Scenario: The Labyrinth is the fourth island of a team's conquest
    Given Blue owns island 1
    And White owns island 2 and island 3
    And Blue's Sloop is at lagoon 8
    When Round 3 begins
    Given it is Blue's turn
    When Blue's Sloop recaptures the island
    And Round 4 begins
    Then the game is not over
    When Round 5 begins
    Then Blue and White win

  @TEAMS.labyrinth
  Scenario Outline: An opponent's flag there is replaced, and a teammate's isn't
    Given <holder> owns lagoon 8
    And Blue's Sloop is at lagoon 8
    And Blue's Caravel is at lagoon 7
    Then "Blue's Sloop recaptures the island" is <verdict>
    And "Blue's Caravel recaptures the island" is illegal by TEAMS.labyrinth

    Examples:
      | holder | verdict                    |
      | Red    | legal                      |
      | White  | illegal by TEAMS.labyrinth |

  @TEAMS.peace
  Scenario: A flag on the Labyrinth makes no friend of the conquistadors' guns
    Given Blue owns lagoon 8
    And Battery 3 and Blue's Sloop are alongside
    Then "Blue's Sloop attacks Battery 3 by broadside" is legal

  @TEAMS.labyrinth
  Scenario: The Galleass raises the flag there like any ship
    Given Blue commands the Galleass
    And the Galleass is at lagoon 8
    Then "the Galleass recaptures the island" is legal

  @TEAMS.victory
  Scenario: The Treasure wins at a teammate's Base
    Given White owns the SW Base
    And a route runs through sea 1 and the SW Base
    And Blue's Sloop is at sea 1
    And Blue's Sloop carries a Treasure
    When Blue's Sloop sails to the SW Base
    Then Blue and White win

  @TEAMS.votes @TEAMS.labyrinth
  Scenario: A team pools its Votes and bids as one, for the Labyrinth too
    Given Blue's Sloop, White's Sloop and Orange's Sloop are in play
    And Red owns lagoon 8
    And Orange has 1 Silver
    And it is the tally
    When the Votes are tallied
    Then Blue has 8 Votes
    And Red has 4 Votes
    And "White bids 0 Silver" is illegal by VOTES.auction
    When Blue bids 0 Silver
    And Red bids 1 Silver
    Then Red and Orange win
