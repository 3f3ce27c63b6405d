Feature: Setup

  @GAME.setup @SETUP.weather @SETUP.decks @SETUP.board @SETUP.options @GAME.components @pirate-cap=A
  Scenario Outline: The table before anyone chooses
    Given the <number> players setup
    Then the players are <players>
    And it is Round 1
    And Blue has the Priority Token
    And no optional rule is in use
    And the wind is 5
    And 24 Weather Tiles are face down
    And the Action deck has 108 cards
    And the Event deck has 30 cards
    And the Exploration deck has 60 cards
    And the Sea Adventure deck has 56 cards
    And the Tavern deck has 42 cards
    And island 1 has 3 face-down cards
    And island 6 has 3 face-down cards
    And only Pirate 1, Pirate 2, Pirate 3, Pirate 4 and Battery 1 are in play
    And Pirate 1 is at Black Ship 1
    And Pirate 2 is at Black Ship 2
    And Pirate 3 is at Black Ship 3
    And Pirate 4 is at Black Ship 4
    And 1 Treasure lies at lagoon 8

    Examples:
      | number | players                     |
      | two    | Blue and Red                |
      | three  | Blue, Red and White         |
      | four   | Blue, Red, White and Orange |

  @SETUP.board @pirate-cap=A
  Scenario Outline: One Battery with the Last Transport, and three without
    Given a blank position
    And the players are Blue, Red, White and Orange
    And the Event deck holds <card>
    When the Treasure and its guards are placed
    Then only Pirate 1, Pirate 2, Pirate 3, Pirate 4, <Batteries> are in play

    Examples:
      | card           | Batteries                          |
      | Last Transport | Battery 1                          |
      | Fog            | Battery 1, Battery 2 and Battery 3 |

  @MAP.spaces @SETUP.weather
  Scenario: The data files reach the table
    Given the two players setup
    Then the map is as its data file says
    And the weather is as its data file says
    And the monsters are as their data file says

  @SETUP.open-bases
  Scenario Outline: The Bases on offer
    Given the <number> players setup
    Then "Blue chooses the NE Base" is legal
    And "Blue chooses the SW Base" is <SW>
    And "Blue chooses the NW Base" is <NW>
    And "Blue chooses the SE Base" is <SE>
    And "Blue chooses the W Base" is <W>
    And "Blue chooses the E Base" is illegal by SETUP.open-bases
    When Blue chooses the NE Base
    Then "Red chooses the NE Base" is illegal by SETUP.open-bases

    Examples:
      | number | SW      | NW      | SE      | W       |
      | two    | legal   | illegal | illegal | illegal |
      | three  | illegal | illegal | legal   | legal   |
      | four   | legal   | legal   | legal   | illegal |

  @SETUP.bases
  Scenario: Round to the left, and back to the right
    Given the four players setup
    Then "Red chooses a flag first" is illegal by SETUP.bases
    When Blue chooses a flag first
    And Red chooses a flag first
    And White chooses a flag first
    And Orange chooses a flag first
    Then "White chooses the NE Base" is illegal by SETUP.bases
    And "Orange chooses a flag first" is illegal by SETUP.bases
    When Orange chooses the NE Base
    And White chooses the NW Base
    And Red chooses the SE Base
    Then "tile 1 is turned up" is illegal by SETUP.bases
    When Blue chooses the SW Base
    Then "tile 1 is turned up" is legal

  @SETUP.bases
  Scenario: Whoever took a Base first is passed over on the way back
    Given the three players setup
    When Blue chooses a flag first
    And Red chooses the W Base
    And White chooses the SE Base
    And Blue chooses the NE Base
    Then Red owns the W Base

  @SETUP.bases
  Scenario: Bases are chosen only during setup
    Given a blank position
    Then "Red chooses the NE Base" is illegal by SETUP.bases

  @SETUP.fleet
  Scenario: The first fleet is a player's only one
    Given the two players setup
    And Blue's Brig is in play
    Then "Blue chooses the NE Base" is illegal by SETUP.fleet

  @GAME.setup @SETUP.players @SETUP.fleet @SETUP.skull-rocks @SETUP.weather @first-tile=A
  Scenario: Two players get under way
    Given the two players setup
    When Blue chooses the SW Base
    And Red chooses the NE Base
    And the cards are dealt and a tile is turned up
    And the next phase begins
    Then it is Blue's turn
    And it is Round 1
    And the wind is 5
    And 23 Weather Tiles are face down
    And the Action deck has 96 cards
    And Blue owns the SW Base
    And Blue has 8 Silver and 2 Experience
    And Blue holds 6 Action Cards
    And Blue's Sloop is at the SW Base
    And Blue's Sloop carries only 2 Cannons and 2 Sailors
    And Blue's Caravel is at the SW Base
    And Blue's Caravel carries only 2 Cannons and 2 Sailors
    And Blue's Brig is gone
    And Blue's Skull-Rock is on the island nearest to the SW Base
    And Red's Skull-Rock is on the island nearest to the NE Base
    And Red has 8 Silver and 2 Experience
    And White has nothing

  @SETUP.players @SETUP.fleet @SETUP.skull-rocks
  Scenario: The last of three players starts like the first
    Given the three players setup
    When Blue chooses the NE Base
    And Red chooses the SE Base
    And White chooses the W Base
    And the cards are dealt and a tile is turned up
    Then the Action deck has 90 cards
    And White has 8 Silver and 2 Experience
    And White holds 6 Action Cards
    And White's Sloop is at the W Base
    And White's Caravel is at the W Base
    And White's Skull-Rock is on the island nearest to the W Base

  @SETUP.players @SETUP.fleet @SETUP.skull-rocks
  Scenario: The last of four players starts like the first
    Given the four players setup
    When Blue chooses the NE Base
    And Red chooses the SE Base
    And White chooses the SW Base
    And Orange chooses the NW Base
    And the cards are dealt and a tile is turned up
    Then the Action deck has 84 cards
    And Orange has 8 Silver and 2 Experience
    And Orange holds 6 Action Cards
    And Orange's Sloop is at the NW Base
    And Orange's Caravel is at the NW Base
    And Orange's Skull-Rock is on the island nearest to the NW Base

  @SETUP.options @options-too-late=A
  Scenario: A variant is settled in time to change the first fleet
    Given the two players setup
    And the Shortened variant is in use
    When Blue chooses the NE Base
    Then Blue's Brig is at the NE Base
    And Blue's Caravel is gone

  Rule: The supply of tokens

    Background:
      Given a blank position
      And Blue owns the NE Base
      And Blue has 5 Silver
      And Blue's Sloop is at the NE Base
      And Red's Sloop carries a First-Class Captain
      And 7 spare Captains lie at the NE Base

    @GAME.components @token-supply=A
    Scenario: A ninth Captain is hired from a box of eight
      When Blue's Sloop recruits a Captain
      Then Blue's Sloop carries 1 Captain

    @GAME.components @token-supply=B
    Scenario: There is no ninth Captain
      Then "Blue's Sloop recruits a Captain" is illegal by GAME.components
      And "Blue's Sloop recruits a Gunner" is legal
