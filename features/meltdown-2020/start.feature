Feature: The country and the start

  @COUNTRY.tiles @COUNTRY.sites
  Scenario: The board
    Given the two player setup
    Then the board has 84 hexes
    And the board has 7 reactors and 2 airfields

  @START.players @START.pieces
  Scenario Outline: Everyone who plays has a full set of pieces
    Given the <name> player setup
    Then the game has <number> players
    And Player 1 has 20 people and 3 vehicles in the country
    And Player <number> has 20 people and 3 vehicles in the country
    And Player <number> has 20 healthy people on foot
    And Player <number>'s bus carries nobody
    And Player <number> has rescued 0 people
    And Player 1 is the start player

    Examples:
      | name  | number |
      | one   | 1      |
      | two   | 2      |
      | three | 3      |
      | four  | 4      |
      | five  | 5      |

  @START.players
  Scenario: An empty seat has no pieces
    Given the two player setup
    Then Player 3 has 0 people and 0 vehicles in the country

  @START.counters @ROUND.steps @starting-counters=A
  Scenario: The game opens with an outburst on clean reactors
    Given the three player setup
    Then the reactors have 0, 0, 0, 0, 0, 0 and 0 counters
    And it is round 1
    And it is the first outburst step
    And "the outburst die shows 1" is legal
    And "the repair die shows 1" is illegal by ROUND.steps
