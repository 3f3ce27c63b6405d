Feature: Setup
  The two deployments, and how a game begins.

  @SETUP.summer
  Scenario: Blue's Summer stations
    Given the Summer setup
    Then A2 holds 1 blue civilian
    And B3 holds 1 blue civilian
    And E1 holds 1 blue civilian
    And F3 holds 1 blue civilian
    And F4 holds 1 blue civilian, 1 blue soldier and 1 stockpile
    And F5 holds 1 blue civilian
    And F7 holds 2 blue civilians
    And G6 holds 1 blue civilian, 1 blue soldier and 1 stockpile
    And G7 holds 1 blue civilian
    And the board holds 10 blue civilians
    And the board holds 2 blue soldiers

  @SETUP.summer
  Scenario: Red's Summer stations
    Given the Summer setup
    Then H1 holds 1 red civilian, 1 red soldier and 1 stockpile
    And H2 holds 1 red civilian
    And H5 holds 1 red civilian
    And I3 holds 1 red civilian
    And I4 holds 1 red civilian
    And I5 holds 2 red civilians
    And I6 holds 1 red civilian
    And J2 holds 1 red civilian
    And J5 holds 1 red soldier
    And J6 holds 1 red civilian
    And K4 holds 2 red civilians and 1 stockpile
    And the board holds 12 red civilians
    And the board holds 2 red soldiers

  @SETUP.summer
  Scenario: The neutral stations in Summer
    Given the Summer setup
    Then E2 holds 1 neutral civilian
    And F1 holds 1 neutral civilian
    And F6 holds 1 neutral civilian
    And G1 holds 1 neutral civilian
    And I1 holds 1 neutral civilian
    And J3 holds 1 neutral civilian
    And J4 holds 2 neutral civilians
    And J7 holds 1 neutral civilian
    And K5 holds 1 neutral civilian
    And the board holds 10 neutral civilians

  @SETUP.summer @MILITARIZE.season
  Scenario: The Summer deployment plays by Summer's rules
    Given the Summer setup
    When Blue militarizes 2 civilians in F7
    Then F7 holds 2 blue soldiers

  @SETUP.winter @winter-a2=A
  Scenario: Blue's Winter skeleton crew
    Given the Winter setup
    Then B3 holds 1 blue civilian
    And E1 holds 1 blue civilian
    And F4 holds 1 blue civilian
    And G6 holds 1 blue civilian and 1 stockpile
    And the board holds 4 blue civilians
    And the board holds 0 blue soldiers

  @SETUP.winter
  Scenario: Red's Winter skeleton crew
    Given the Winter setup
    Then H1 holds 1 red civilian and 1 stockpile
    And I5 holds 1 red civilian
    And J2 holds 1 red civilian
    And J4 holds 1 red civilian
    And K4 holds 1 red civilian
    And the board holds 5 red civilians
    And the board holds 0 red soldiers

  @SETUP.winter @winter-a2=A
  Scenario: The neutral stations in Winter
    Given the Winter setup
    Then A2 holds 1 neutral civilian
    And E2 holds 1 neutral civilian
    And F1 holds 1 neutral civilian
    And F6 holds 1 neutral civilian
    And G1 holds 1 neutral civilian
    And I1 holds 1 neutral civilian
    And J3 holds 1 neutral civilian
    And J7 holds 1 neutral civilian
    And K5 holds 1 neutral civilian
    And the board holds 9 neutral civilians

  @SETUP.winter @MILITARIZE.season
  Scenario: The Winter deployment plays by Winter's rules
    Given the Winter setup
    Then "Blue militarizes 2 civilians in F4" is illegal by MILITARIZE.season
    And "Blue militarizes 1 civilian in F4" is legal

  @SETUP.supply
  Scenario: Summer's spare pieces
    Given the Summer setup
    Then the supply holds 10 blue civilians
    And the supply holds 8 red civilians
    And the supply holds 10 neutral civilians
    And the supply holds 2 blue soldiers
    And the supply holds 2 red soldiers
    And the supply holds 0 stockpiles

  @SETUP.supply @winter-a2=A
  Scenario: Winter's spare pieces
    Given the Winter setup
    Then the supply holds 16 blue civilians
    And the supply holds 15 red civilians
    And the supply holds 11 neutral civilians
    And the supply holds 4 blue soldiers
    And the supply holds 4 red soldiers
    And the supply holds 2 stockpiles

  @SETUP.sides
  Scenario: Each player commands one colour, and nobody commands the neutrals
    Given a blank 7 by 5 board
    And A1 holds 1 blue civilian
    And C3 holds 1 red civilian
    And E3 holds 1 neutral civilian
    Then "Blue marches 1 civilian from A1 to A2" is legal
    And "Blue marches 1 civilian from C3 to C4" is illegal by MARCH.party
    And "Blue marches 1 civilian from E3 to E4" is illegal by MARCH.party
    And "Neutral concedes" is illegal by SETUP.sides

  @SETUP.printed-radiation
  Scenario Outline: Printed radiation is there from the start in <season>
    Given the <season> setup
    Then every hex with printed radiation is Dirty

    Examples:
      | season |
      | Summer |
      | Winter |

  @BOARD.map @COMPONENTS.cards
  Scenario: The board and the deck are as they were printed
    Given the Summer setup
    Then the ice lies where the map shows it
    And every card shows its printed hexes

  @SETUP.first-card @DECK.advance
  Scenario: Nobody moves until a card is face up
    Given the Summer setup
    Then "Blue passes" has to wait, by DECK.advance

  @SETUP.first-card @next-card=A
  Scenario: One card is turned up before the first move
    Given the Summer setup
    When card 7 is drawn
    Then 1 card is face up
    And the position's pile for 7 is face_up
    And the deck holds 27 cards

  @SETUP.first-player
  Scenario Outline: Blue opens the game in <season>
    Given the <season> setup
    Then it is Blue's Action Phase
    And Blue has 4 actions left
    And the game is not over
    And "Red passes" is illegal by TURN.active-player

    Examples:
      | season |
      | Summer |
      | Winter |

  @SETUP.nobody-starves
  Scenario Outline: Everyone is fed when <season> begins
    Given the <season> setup
    Then no hex is starving

    Examples:
      | season |
      | Summer |
      | Winter |
