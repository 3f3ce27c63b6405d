Feature: The vote for Viceroy

  Background:
    Given a blank position
    And it is the tally

  @VOTES.tally @VOTES.buildings @VOTES.officers @VOTES.crew @VOTES.trophies
  Scenario Outline: The table of Votes, beside a Sloop's four
    Given Blue owns island 1
    And Blue's Sloop is in play
    And <holding>
    When the Votes are tallied
    Then Blue has <votes> Votes
    And Red has 0 Votes

    Examples:
      | holding                                                   | votes |
      | the Fort on island 1 and the Mine on island 1 are in play | 14    |
      | island 1 has a Militia of 2                               | 11    |
      | Blue's Sloop carries a First-Class Captain                | 9     |
      | Blue's Sloop carries a Gunner and a Fencing Master        | 10    |
      | Blue's Sloop carries a spare Captain                      | 4     |
      | Blue's Sloop carries a Raft                               | 4     |
      | 1 Captain lies on island 1                                | 4     |
      | Blue has 1 Pirate trophy and 1 Monster trophy             | 14    |
      | Blue has 2 Rafts and 9 Silver                             | 12    |

  @VOTES.auction @VOTES.tied-bids @VOTES.viceroy
  Scenario: Three islands, three auctions
    Given Blue owns island 1, island 2 and island 3
    And Blue has 5 Silver and 1 Raft
    And Red has 6 Silver
    When the Votes are tallied
    And Blue bids 2 Silver
    And Red bids 2 Silver
    And Red bids 0 Silver
    And Blue bids 0 Silver
    Then Blue has 4 Votes
    And Red has 0 Votes
    And "Blue bids 4 Silver" is illegal by TRADING.treasury
    When Blue bids 3 Silver
    And Red bids 4 Silver
    Then Blue has 0 Silver
    And Red has 5 Votes
    And Red wins
    And the game is over

  @VOTES.tie-break
  Scenario: The lowest die loses a token, until one pool is left
    Given the players are Blue, Red and White
    And Blue's Sloop carries only 1 Cannon
    And Red's Sloop carries only 1 Cannon and 1 Sailor
    And White's Sloop carries only 1 Cannon
    And Blue has 1 Pirate trophy
    And Red has 1 Raft
    And White has 1 Monster trophy
    When the Votes are tallied
    And Red rolls a 3 in the tie-break
    And White rolls a 3 in the tie-break
    And Blue rolls a 3 in the tie-break
    Then Red has 2 tokens in the pool
    When Red rolls a 1 in the tie-break
    And White rolls a 1 in the tie-break
    And Blue rolls a 2 in the tie-break
    Then White has 0 tokens in the pool
    And the game is not over
    When Red rolls a 4 in the tie-break
    And Blue rolls a 5 in the tie-break
    Then Blue wins

  @VOTES.empty-pools @empty-tiebreak=A
  Scenario: Tied players without tokens share the win
    When the Votes are tallied
    Then Blue and Red win

  @VOTES.empty-pools @empty-tiebreak=B
  Scenario: Tied players without tokens both lose
    When the Votes are tallied
    Then the game is over
    And nobody wins

  @VOTES.tally @VOTES.auction
  Scenario: The tally comes first, and only once
    Given Blue owns island 1
    Then "Blue bids 0 Silver" is illegal by VOTES.auction
    When the Votes are tallied
    Then "the Votes are tallied" is illegal by VOTES.tally
    And "Red rolls a 3 in the tie-break" is illegal by VOTES.tie-break

  @VOTES.auction
  Scenario: One bid each, and a single Silver can win
    Given Blue owns island 1
    And Blue has 3 Silver
    When the Votes are tallied
    And Blue bids 1 Silver
    Then "Blue bids 2 Silver" is illegal by VOTES.auction
    And "White bids 0 Silver" is illegal by VOTES.auction
    When Red bids 0 Silver
    Then Blue has 5 Votes
    And Blue has 2 Silver
    And Blue wins
    And there is no legal move

  @VOTES.viceroy
  Scenario: Votes decide, and not the size of a crew
    Given Blue has 1 Pirate trophy
    And Red's Sloop is in play
    When the Votes are tallied
    Then Blue has 5 Votes
    And Red has 4 Votes
    And Blue wins

  @VOTES.tie-break
  Scenario: Only the tied players roll, each in turn
    Given the players are Blue, Red and White
    And Blue's Sloop and Red's Sloop are in play
    And White's Sloop carries only 2 Cannons
    When the Votes are tallied
    Then Blue has 4 tokens in the pool
    And White has 0 tokens in the pool
    And "White rolls a 3 in the tie-break" is illegal by VOTES.tie-break
    And "Blue rolls a 3 in the tie-break" is illegal by VOTES.tie-break
    And "Red bids 0 Silver" is illegal by VOTES.auction
    When Red rolls a 2 in the tie-break
    And Blue rolls a 3 in the tie-break
    Then Red has 3 tokens in the pool
    And Blue has 4 tokens in the pool
    And White has 0 tokens in the pool

  @VOTES.tie-break
  Scenario: A tied player without a token is out at once
    Given Blue has 1 Raft
    And Red's Sloop is in play
    When the Votes are tallied
    Then Red wins

  @VOTES.tie-break
  Scenario: Of three different rolls, only the lowest loses
    Given the players are Blue, Red and White
    And Blue's Sloop, Red's Sloop and White's Sloop are in play
    When the Votes are tallied
    And Red rolls a 2 in the tie-break
    And White rolls a 3 in the tie-break
    And Blue rolls a 4 in the tie-break
    Then Red has 3 tokens in the pool
    And White has 4 tokens in the pool
    And Blue has 4 tokens in the pool

  @VOTES.tie-break
  Scenario: A player who is out has no more to lose
    Given the players are Blue, Red and White
    And Blue's Sloop carries only 2 Cannons and a Gunner
    And Red's Sloop carries only 2 Cannons and a Gunner
    And White's Sloop carries only 1 Cannon
    And White has 1 Raft
    When the Votes are tallied
    And Red rolls a 2 in the tie-break
    And White rolls a 1 in the tie-break
    And Blue rolls a 2 in the tie-break
    And Red rolls a 3 in the tie-break
    And Blue rolls a 4 in the tie-break
    Then White has 0 tokens in the pool
    And Red has 1 token in the pool
    And Blue has 2 tokens in the pool

  @VOTES.crew @VOTES.officers
  Scenario: The crew of a player's Galleass votes
    Given the Galleass carries a Captain
    And Red commands the Galleass
    When the Votes are tallied
    Then Red has 15 Votes
    And Blue has 0 Votes

  @VOTES.tally @VOTES.auction @VOTES.viceroy @TEAMS.votes
  Scenario: Teammates pool their Votes, bid as one and win together
    Given the players are Blue, Red, White and Orange
    And the Team Mode variant is in use
    And Blue's Sloop, White's Sloop and Orange's Sloop are in play
    And White owns island 1
    And island 1 has a Militia of 2
    When the Votes are tallied
    Then Blue has 15 Votes
    And Red has 4 Votes
    And "White bids 0 Silver" is illegal by VOTES.auction
    When Blue bids 0 Silver
    And Red bids 0 Silver
    Then Blue and White win
