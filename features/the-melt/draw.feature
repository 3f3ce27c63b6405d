Feature: Drawing

  @DRAW.hand
  Scenario: A hand is five cards, no fewer and no more
    Given a blank position
    And Player 1's deck holds 7 Farmhands
    And it is Player 1's Draw phase
    Then "Player 1 ends the Draw phase" is illegal by DRAW.hand
    When Player 1 draws a hand
    Then Player 1's hand holds 5 Farmhands
    And "Player 1 draws Farmhand" is illegal by DRAW.hand

  @DRAW.hand
  Scenario: A player with three cards draws three
    Given a blank position
    And Player 1's deck holds 3 Farmhands
    And it is Player 1's Draw phase
    When Player 1 goes on to the Play phase
    Then Player 1's hand holds 3 Farmhands

  @DRAW.reshuffle
  Scenario: The discard pile is shuffled only once the deck is empty
    Given a blank position
    And Player 1's deck holds Horse Team
    And Player 1's discard pile holds 6 Farmhands
    And it is Player 1's Draw phase
    Then "Player 1 shuffles the discard pile" is illegal by DRAW.reshuffle
    And "Player 1 draws Farmhand" is illegal by DRAW.hand
    When Player 1 draws a hand
    Then Player 1's hand holds Horse Team and 4 Farmhands
    And Player 1's deck holds 2 Farmhands
    And Player 1's discard pile holds nothing

  @DRAW.reshuffle
  Scenario: A deck that runs out on the last draw is not shuffled yet
    Given a blank position
    And Player 1's deck holds 5 Farmhands
    And Player 1's discard pile holds Horse Team
    And it is Player 1's Draw phase
    When Player 1 draws a hand
    Then "Player 1 shuffles the discard pile" is illegal

  @DRAW.sources
  Scenario Outline: A melted <card> grants Draw +<bonus>
    Given a blank position
    And there are 3 players
    And Player 1's Ice House holds <card>
    And it is Player 1's Collect phase
    When Player 1 collects
    Then Player 1's Draw Bonus is <bonus>

    Examples:
      | card               | bonus |
      | All-Weather Gear   | 1     |
      | Bureaucracy        | 1     |
      | Foreman's Eye      | 1     |
      | Master's Touch     | 1     |
      | Royal Warrant      | 1     |
      | Surveyed Field     | 1     |
      | Thaw Bonus         | 1     |
      | Eagle's View       | 2     |
      | Industrial Complex | 2     |
      | Horse Team         | 0     |

  @DRAW.bonus @DRAW.keep
  Scenario: With Draw +2, seven are drawn and five kept
    Given a blank position
    And Player 1's Ice House holds Foreman's Eye and Royal Warrant
    And Player 1's deck holds 9 Farmhands
    And it is Player 1's Collect phase
    When Player 1 collects
    And Player 1 draws a hand
    Then Player 1's hand holds 7 Farmhands
    When Player 1 puts Farmhand under the deck
    Then "Player 1 ends the Draw phase" is illegal by DRAW.keep
    When Player 1 puts Farmhand under the deck
    Then "Player 1 puts Farmhand under the deck" is illegal by DRAW.keep
    And "Player 1 ends the Draw phase" is legal
    And Player 1's deck bottom holds 2 Farmhands

  @DRAW.keep
  Scenario: The whole draw is seen before any card goes under
    Given a blank position
    And Player 1's hand holds 6 Farmhands
    And Player 1's deck holds Horse Team
    And it is Player 1's Draw phase
    And Player 1's Draw Bonus is 2
    And Player 1 has drawn 6 cards
    Then "Player 1 puts Farmhand under the deck" is illegal by DRAW.keep

  @DRAW.keep
  Scenario: Cards put under the deck come back last, in the order chosen
    Given a blank position
    And Player 1's hand holds 5 Farmhands, Horse Team and Wild
    And Player 1's deck holds Sawdust Bag
    And it is Player 1's Draw phase
    And Player 1's Draw Bonus is 2
    And Player 1 has drawn 7 cards
    When Player 1 puts Wild under the deck
    And Player 1 puts Horse Team under the deck
    And Player 1 finishes the turn
    And Player 2 finishes the turn
    And Player 1 collects
    Then "Player 1 draws Wild" is illegal by DRAW.keep
    When Player 1 draws Sawdust Bag
    Then "Player 1 draws Horse Team" is illegal by DRAW.keep
    And "Player 1 shuffles the discard pile" is illegal by DRAW.reshuffle
    When Player 1 draws Wild
    Then "Player 1 draws Horse Team" is legal

  @DRAW.keep
  Scenario: A card put under a short deck is not drawn again that turn
    Given a blank position
    And Player 1's Ice House holds Eagle's View
    And Player 1's deck holds 6 Farmhands
    And it is Player 1's Collect phase
    When Player 1 collects
    And Player 1 draws a hand
    And Player 1 puts Farmhand under the deck
    Then "Player 1 draws Farmhand" is illegal by DRAW.hand
    And "Player 1 ends the Draw phase" is legal

  @DRAW.cap @DRAW.overflow
  Scenario Outline: With <cards> melted, <crowns> of the bonus overflows
    Given a blank position
    And Player 1's Ice House holds <cards>
    And Player 1's deck holds 12 Farmhands
    And it is Player 1's Collect phase
    When Player 1 collects
    And Player 1 draws a hand
    Then Player 1's hand holds 8 Farmhands
    And Player 1 has <crowns> Crowns

    Examples:
      | cards                                  | crowns |
      | Eagle's View and Foreman's Eye         | 0      |
      | 2 Eagle's Views                        | 1      |
      | 2 Eagle's Views and Industrial Complex | 3      |

  @DRAW.bought @CONTRACT.spending
  Scenario: Three Contracts buy a sixth card to choose from
    Given a blank position
    And Player 1's deck holds 9 Farmhands
    And Player 1 has 6 Contracts
    And it is Player 1's Draw phase
    When Player 1 spends Contracts on Extra Draw
    And Player 1 draws a hand
    Then Player 1's hand holds 6 Farmhands
    And Player 1 has 3 Contracts
    And "Player 1 ends the Draw phase" is illegal by DRAW.keep
    And "Player 1 spends Contracts on Extra Draw" is illegal by DRAW.bought

  @DRAW.bought @contract-zone=A
  Scenario: An Extra Draw lasts for one turn
    Given a blank position
    And Player 1's deck holds 5 Farmhands
    And Player 1 has 6 Contracts
    And it is Player 1's Draw phase
    When Player 1 spends Contracts on Extra Draw
    And Player 1 finishes the turn
    And Player 2 finishes the turn
    And Player 1 collects
    Then Player 1's Draw Bonus is 0
    And "Player 1 spends Contracts on Extra Draw" is legal

  @DRAW.bought
  Scenario Outline: An Extra Draw is refused in the <phase> phase with <deck> to draw
    Given a blank position
    And Player 1's deck holds <deck>
    And Player 1 has 3 Contracts
    And it is Player 1's <phase> phase
    Then "Player 1 spends Contracts on Extra Draw" is illegal by DRAW.bought

    Examples:
      | phase | deck     |
      | Play  | Farmhand |
      | Draw  | nothing  |
