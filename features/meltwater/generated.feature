Feature: Positions that the rulebook doesn't describe
  `ruleslawyer mutate` proposed these. Each keeps the invariants, but arises only under a rival
  reading or on a board without a deck, so it records the engine's answer and not the rulebook's.

  @generated @DECK.advance
  Scenario: A card that was never in the deck isn't discarded into it
    Given a blank 1 by 1 board
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at A1 and A1 and a refugee at A1
    And the second token has been placed
    And the position's landed is true
    When Blue places the first radiation token
    Then the position's pile for 1 is absent

  @generated @DOOMSDAY.card
  Scenario: If the refugee has landed, the second token ends the phase
    Given a blank 1 by 1 board
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at A1 and A1 and a refugee at A1
    And the first token has been placed
    And the position's landed is true
    When Blue places the second radiation token
    Then it is Red's Starvation Phase

  @generated @DOOMSDAY.card @DOOMSDAY.order
  Scenario: A refugee who has landed doesn't land again
    Given a blank 1 by 1 board
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at A1 and A1 and a refugee at A1
    And the first token has been placed
    And the second token has been placed
    And the position's landed is true
    Then "Blue lands the refugee in A1" is illegal by DOOMSDAY.card

  @generated @DOOMSDAY.card
  Scenario: If the refugee has landed, the first token doesn't end the phase
    Given a blank 1 by 1 board
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at A1 and A1 and a refugee at A1
    And the position's landed is true
    When Blue places the first radiation token
    Then it is Blue's Doomsday Phase

  @generated @MARCH.dead-cargo @dead-soldier=A
  Scenario: A soldier who hauls nothing leaves a stockpile on Dead ground alone
    Given a blank 1 by 2 board
    And A2 is Dirty
    And A1 is Dead
    And A1 holds 1 stockpile
    And A2 holds 1 blue soldier
    And it is Blue's Action Phase
    When Blue marches 1 soldier from A2 to A1
    Then A1 holds 1 blue soldier and 1 stockpile

  @generated @DOOMSDAY.dead-hit @refugee-timing=A
  Scenario: A token aimed at a Dead hex leaves its stockpile alone
    Given a blank 1 by 1 board
    And A1 is Dead
    And A1 holds 1 stockpile
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at A1 and A1 and a refugee at A1
    When Blue places the first radiation token
    Then A1 holds 1 stockpile

  @generated @DECK.advance
  Scenario: The Next slot's card becomes the Current one
    Given a blank 1 by 1 board
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at A1 and A1 and a refugee at A1
    And the second token has been placed
    And the position's current is 2
    And the position's landed is true
    When Blue places the first radiation token
    Then the position's current is 1
