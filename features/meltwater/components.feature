Feature: Components
  What is in the box, and what happens when it runs short.

  @COMPONENTS.soldiers
  Scenario: Each side owns four soldiers
    Given a blank 7 by 5 board
    Then the supply holds 4 blue soldiers
    And the supply holds 4 red soldiers

  @COMPONENTS.civilians
  Scenario: Each side owns twenty civilians
    Given a blank 7 by 5 board
    Then the supply holds 20 blue civilians
    And the supply holds 20 red civilians

  @COMPONENTS.refugees
  Scenario: Twenty refugees wait in the box
    Given a blank 7 by 5 board
    Then the supply holds 20 neutral civilians

  @COMPONENTS.soldiers @COMPONENTS.refugees
  Scenario: No soldier is neutral
    Given a blank 7 by 5 board
    Then the position's supply for neutral, soldier is 0

  @COMPONENTS.stockpiles
  Scenario: The world has four stockpiles left
    Given a blank 7 by 5 board
    Then the supply holds 4 stockpiles

  @COMPONENTS.cards @next-card=A
  Scenario: Turning up one card leaves twenty-seven
    Given the Summer setup
    When card 28 is drawn
    Then the deck holds 27 cards

  @SETUP.supply
  Scenario: Pieces on the board are missing from the supply
    Given a blank 7 by 5 board
    And C3 holds 2 blue civilians, 1 blue soldier and 1 stockpile
    And E3 holds 3 red civilians, 2 red soldiers and 4 neutral civilians
    Then the supply holds 18 blue civilians
    And the supply holds 3 blue soldiers
    And the supply holds 17 red civilians
    And the supply holds 2 red soldiers
    And the supply holds 16 neutral civilians
    And the supply holds 3 stockpiles

  @COMPONENTS.soldiers @MILITARIZE.supply @recruit-supply=A
  Scenario: There is no fifth soldier
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And C3 holds 1 blue civilian and 4 blue soldiers
    Then "Blue militarizes 1 civilian in C3" is illegal by MILITARIZE.supply

  @COMPONENTS.civilians @PRESS-GANG.supply @recruit-supply=A
  Scenario: There is no twenty-first civilian
    Given a blank 7 by 5 board
    And C3 holds 20 red civilians and 1 red soldier
    And C4 holds 1 neutral civilian
    And it is Red's Action Phase
    Then "Red press gangs a civilian from C4 into C3" is illegal by PRESS-GANG.supply

  @COMPONENTS.refugees @REFUGEE.supply
  Scenario: There is no twenty-first refugee
    Given a blank 7 by 5 board
    And C3 holds 20 neutral civilians
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at A1 and G1 and a refugee at E3
    When Blue resolves the Doomsday card
    Then E3 is empty
    And the board holds 20 neutral civilians

  @COMPONENTS.supply
  Scenario: A piece that has left the board can come back
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And A1 holds 3 blue civilians
    And C3 holds 1 blue soldier
    And C4 holds 1 neutral civilian
    And the supply holds 0 blue civilians
    And it is Blue's Starvation Phase
    When a blue civilian dies in A1
    Then the supply holds 1 blue civilian
    When Blue ends the Starvation Phase
    And Blue press gangs a civilian from C4 into C3
    Then C3 holds 1 blue civilian and 1 blue soldier
    And the supply holds 0 blue civilians
