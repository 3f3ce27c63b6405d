Feature: The Doomsday Phase
  Two doses of radiation and one more mouth. A board of one row makes distances easy to count.

  @DOOMSDAY.card @DOOMSDAY.clean-hit @REFUGEE.arrive
  Scenario Outline: <side> dirties two hexes and lands a refugee
    Given a blank 7 by 5 board
    And it is <side>'s Doomsday Phase
    And the Current card shows radiation at C3 and E5 and a refugee at A1
    When <side> resolves the Doomsday card
    Then C3 and E5 are Dirty
    And A1 is Clean
    And A1 holds 1 neutral civilian
    And C3 and E5 are empty
    And the supply holds 19 neutral civilians
    And it is <enemy>'s Starvation Phase

    Examples:
      | side | enemy |
      | Blue | Red   |
      | Red  | Blue  |

  @DOOMSDAY.card @refugee-timing=A
  Scenario: The card can't be left half done
    Given a blank 7 by 5 board
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at C3 and E5 and a refugee at A1
    When Blue places the first radiation token
    And Blue places the second radiation token
    Then it is Blue's Doomsday Phase
    And "Blue lands no refugee" is illegal
    When Blue lands the refugee in A1
    Then it is Red's Starvation Phase

  @DOOMSDAY.order @radiation-order=A @refugee-timing=A
  Scenario: First token, second token, refugee, and each only once
    Given a blank 7 by 5 board
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at C3 and E5 and a refugee at A1
    Then "Blue places the second radiation token" is illegal by DOOMSDAY.order
    And "Blue lands the refugee in A1" is illegal by DOOMSDAY.order
    When Blue places the first radiation token
    Then C3 is Dirty
    And E5 is Clean
    And "Blue places the first radiation token" is illegal by DOOMSDAY.order
    And "Blue lands the refugee in A1" is illegal by DOOMSDAY.order
    When Blue places the second radiation token
    Then E5 is Dirty
    And "Blue places the second radiation token" is illegal by DOOMSDAY.order

  @DOOMSDAY.order @radiation-order=A @spill-order=A
  Scenario: The first token's ring can make the second token deadly
    Given a blank 7 by 1 board
    And A1 is Dirty
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at A1 and B1 and a refugee at G1
    When Blue resolves the Doomsday card
    Then A1 and B1 are Dead
    And C1 and D1 are Dirty
    And E1 is Clean

  @DOOMSDAY.order
  Scenario: Choices are made in the card's order
    Given a blank 9 by 3 board
    And C2 and G2 are Dead
    And it is Red's Doomsday Phase
    And the Current card shows radiation at C2 and G2 and a refugee at E1
    When Red resolves the Doomsday card, choosing A2 then I2
    Then A2 and I2 are Dirty
    And E2 is Clean

  @DOOMSDAY.clean-hit
  Scenario: A token that finds a clean hex goes no further
    Given a blank 7 by 5 board
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at C3 and E5 and a refugee at A1
    Then "Blue places the first radiation token, spreading to C4" is illegal
    And "Blue resolves the Doomsday card, choosing C4" is illegal

  @DOOMSDAY.dirty-hit @spill-order=A
  Scenario: The hex dies, its ring turns Dirty, and the token lands beyond
    Given a blank 7 by 1 board
    And A1 is Dirty
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at A1 and G1 and a refugee at E1
    When Blue resolves the Doomsday card
    Then A1 is Dead
    And B1 and C1 are Dirty
    And D1 is Clean

  @DOOMSDAY.dirty-hit @refugee-timing=A @spill-order=A
  Scenario: The leftover token can't hide in the new ring
    Given a blank 7 by 5 board
    And C3 is Dirty
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at G1 and C3 and a refugee at G5
    When Blue places the first radiation token
    Then "Blue places the second radiation token, spreading to C4" is illegal by DOOMSDAY.spread
    When Blue places the second radiation token, spreading to D4
    Then C3 is Dead
    And C4 and D4 are Dirty
    And B4 is Clean

  @DOOMSDAY.dead-hit
  Scenario: A Dead hex passes the token on
    Given a blank 7 by 1 board
    And A1 is Dead
    And it is Red's Doomsday Phase
    And the Current card shows radiation at G1 and A1 and a refugee at E1
    When Red resolves the Doomsday card
    Then A1 is Dead
    And B1 and C1 are Dirty
    And D1 is Clean

  @DOOMSDAY.spread
  Scenario Outline: The active player picks among equally near hexes, here <picked>
    Given a blank 7 by 1 board
    And D1 is Dead
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at D1 and G1 and a refugee at A1
    When Blue resolves the Doomsday card, choosing <picked>
    Then <picked> is Dirty
    And <spared> is Clean

    Examples:
      | picked | spared |
      | B1     | F1     |
      | F1     | B1     |

  @DOOMSDAY.spread
  Scenario: The token goes to nothing farther, and to nothing already marked
    Given a blank 7 by 5 board
    And C3 is Dead
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at C3 and G1 and a refugee at G5
    Then "Blue resolves the Doomsday card, choosing E3" is legal
    And "Blue resolves the Doomsday card, choosing F3" is illegal by DOOMSDAY.spread
    And "Blue resolves the Doomsday card, choosing C4" is illegal by DOOMSDAY.spread
    And "Blue resolves the Doomsday card, choosing C3" is illegal by DOOMSDAY.spread

  @DOOMSDAY.spread @radiation-order=A @refugee-timing=A
  Scenario: A spreading token can't be thrown away
    Given a blank 7 by 1 board
    And A1 is Dead
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at A1 and G1 and a refugee at E1
    Then "Blue places the first radiation token" is illegal
    And "Blue places the first radiation token, spreading to C1" is legal

  @DOOMSDAY.spread @DOOMSDAY.no-clean-hex
  Scenario: The last clean hex is used up before anything more dies
    Given a blank 7 by 1 board
    And A1 and B1 are Dead
    And D1, E1 and F1 are Dirty
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at A1 and B1 and a refugee at E1
    When Blue resolves the Doomsday card
    Then G1, F1, E1 and D1 are Dirty
    And C1 is Dead

  @DOOMSDAY.no-clean-hex
  Scenario: With nothing clean, each token kills the nearest Dirty hex
    Given a blank 7 by 1 board
    And A1 and G1 are Dead
    And C1, D1 and E1 are Dirty
    And F1 holds 1 blue civilian
    And it is Red's Doomsday Phase
    And the Current card shows radiation at A1 and G1 and a refugee at D1
    When Red resolves the Doomsday card
    Then B1 and F1 are Dead
    And C1, D1 and E1 are Dirty
    And F1 holds 1 blue civilian

  @DOOMSDAY.no-clean-hex
  Scenario: The active player picks which of the nearest hexes dies
    Given a blank 7 by 1 board
    And A1 and D1 are Dead
    And F1 and G1 are Dirty
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at D1 and A1 and a refugee at G1
    Then "Blue resolves the Doomsday card, choosing C1" is legal
    And "Blue resolves the Doomsday card, choosing F1" is illegal by DOOMSDAY.no-clean-hex
    And "Blue resolves the Doomsday card, choosing D1" is illegal by DOOMSDAY.no-clean-hex
    When Blue resolves the Doomsday card, choosing E1
    Then E1 and B1 are Dead
    And C1, F1 and G1 are Dirty

  @DOOMSDAY.no-clean-hex @DOOMSDAY.dirty-hit @last-spill=A @refugee-timing=A @spill-order=A
  Scenario: When the ring takes the last clean hex, the leftover token kills
    Given a blank 3 by 1 board
    And A1 and C1 are Dirty
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at A1 and C1 and a refugee at B1
    When Blue places the first radiation token, spreading to B1
    Then A1 and B1 are Dead
    And C1 is Dirty

  @DOOMSDAY.no-clean-hex @RADIATION.stockpiles @refugee-timing=A @stockpile-death=A
  Scenario: A hex that a spreading token kills loses its stockpile
    Given a blank 7 by 1 board
    And A1 and G1 are Dead
    And C1, D1 and E1 are Dirty
    And B1 holds 1 red civilian and 1 stockpile
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at A1 and G1 and a refugee at D1
    When Blue places the first radiation token, spreading to B1
    Then B1 is Dead
    And B1 holds 1 red civilian

  @DOOMSDAY.distance
  Scenario: The count runs straight through Dead hexes
    Given a blank 11 by 1 board
    And C1, D1 and E1 are Dead
    And G1 and H1 are Dirty
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at E1 and K1 and a refugee at J1
    When Blue resolves the Doomsday card, choosing A1
    Then A1 is Dirty
    And I1 is Clean

  @DOOMSDAY.distance @distance=A
  Scenario: The count follows the shore of a bay
    Given a blank 4 by 3 board
    And B1 and B2 are sea
    And A1 is Dead
    And A3 is Dirty
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at A1 and D3 and a refugee at D1
    When Blue resolves the Doomsday card
    Then B3 is Dirty
    And C1 and C2 are Clean

  @DOOMSDAY.progress
  Scenario: The last Dirty hex dies, however far from the card's hexes
    Given a blank 7 by 1 board
    And A1, B1, C1, D1, E1 and F1 are Dead
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at A1 and B1 and a refugee at C1
    When Blue resolves the Doomsday card
    Then G1 is Dead
    And it is Red's Starvation Phase

  @DOOMSDAY.progress
  Scenario: On a wholly Dead board the card does nothing and play goes on
    Given a blank 3 by 1 board
    And A1, B1 and C1 are Dead
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at A1 and C1 and a refugee at B1
    When Blue resolves the Doomsday card
    Then A1, B1 and C1 are Dead
    And it is Red's Starvation Phase

  @REFUGEE.arrive
  Scenario: A refugee joins other neutrals, however crowded or Dirty the hex
    Given a blank 7 by 5 board
    And A1 is Dirty
    And A1 holds 2 neutral civilians
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at C3 and E5 and a refugee at A1
    When Blue resolves the Doomsday card
    Then A1 holds 3 neutral civilians
    And A1 is Dirty
    And the supply holds 17 neutral civilians

  @REFUGEE.arrive @refugee-timing=A
  Scenario: The refugee lands where the card says and nowhere else
    Given a blank 7 by 5 board
    And A2 is Dirty
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at C3 and E5 and a refugee at A1
    When Blue places the first radiation token
    And Blue places the second radiation token
    Then "Blue lands the refugee in A2" is illegal
    And "Blue lands the refugee in B1" is illegal
    And "Blue lands the refugee in A1" is legal

  @REFUGEE.convert
  Scenario Outline: A refugee who lands beside a <colour> <rank> turns <colour>, in <side>'s turn too
    Given a blank 7 by 5 board
    And A1 holds 1 <colour> <rank>
    And it is <side>'s Doomsday Phase
    And the Current card shows radiation at C3 and E5 and a refugee at A1
    When <side> resolves the Doomsday card
    Then A1 holds <after>
    And the supply holds <left> <colour> civilians
    And the supply holds 20 neutral civilians

    Examples:
      | side | colour | rank     | after                            | left |
      | Red  | blue   | civilian | 2 blue civilians                 | 18   |
      | Blue | red    | soldier  | 1 red soldier and 1 red civilian | 19   |

  @REFUGEE.convert
  Scenario: In a shared hex only the newcomer takes the faction's colour
    Given a blank 7 by 5 board
    And A1 holds 1 blue civilian and 1 neutral civilian
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at C3 and E5 and a refugee at A1
    When Blue resolves the Doomsday card
    Then A1 holds 2 blue civilians and 1 neutral civilian

  @REFUGEE.convert
  Scenario: A stockpile and a neighbour convert nobody
    Given a blank 7 by 5 board
    And A1 holds 1 stockpile
    And A2 holds 1 blue civilian
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at C3 and E5 and a refugee at A1
    When Blue resolves the Doomsday card
    Then A1 holds 1 neutral civilian and 1 stockpile

  @REFUGEE.diverted
  Scenario: The active player steers the boat to one of the nearest Dirty hexes
    Given a blank 7 by 5 board
    And C3 is Dead
    And E3 is Dirty
    And it is Red's Doomsday Phase
    And the Current card shows radiation at G1 and G5 and a refugee at C3
    Then "Red resolves the Doomsday card, choosing E3" is illegal by REFUGEE.diverted
    And "Red resolves the Doomsday card, choosing C3" is illegal by REFUGEE.diverted
    And "Red resolves the Doomsday card, choosing C5" is illegal by REFUGEE.diverted
    When Red resolves the Doomsday card, choosing B2
    Then B2 holds 1 neutral civilian
    And C3 is empty

  @REFUGEE.diverted @REFUGEE.convert
  Scenario: A diverted refugee takes the colour of the hex it reaches
    Given a blank 7 by 1 board
    And A1 and B1 are Dead
    And A1 holds 1 blue soldier
    And C1 holds 1 red civilian
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at E1 and G1 and a refugee at A1
    When Blue resolves the Doomsday card
    Then C1 holds 2 red civilians
    And A1 holds 1 blue soldier

  @REFUGEE.diverted @refugee-nowhere=A @refugee-timing=A
  Scenario: With no Dirty hex left, the boat never lands
    Given a blank 3 by 1 board
    And A1, B1 and C1 are Dead
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at A1 and C1 and a refugee at B1
    When Blue places the first radiation token
    And Blue places the second radiation token
    Then "Blue lands the refugee in B1" is illegal by REFUGEE.diverted
    When Blue lands no refugee
    Then B1 is empty
    And the supply holds 20 neutral civilians
    And it is Red's Starvation Phase

  @REFUGEE.supply
  Scenario Outline: The last <colour> civilian in the supply may land
    Given a blank 7 by 5 board
    And A1 holds 1 <colour> civilian
    And the supply holds 1 <colour> civilian
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at C3 and E5 and a refugee at A1
    When Blue resolves the Doomsday card
    Then A1 holds 2 <colour> civilians
    And the supply holds 0 <colour> civilians

    Examples:
      | colour  |
      | neutral |
      | red     |

  @REFUGEE.supply @refugee-supply=A
  Scenario Outline: With no <colour> civilian to spare, nobody lands
    Given a blank 7 by 5 board
    And A1 holds 1 <colour> civilian
    And the supply holds 0 <colour> civilians
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at C3 and E5 and a refugee at A1
    When Blue resolves the Doomsday card
    Then A1 holds 1 <colour> civilian
    And C3 and E5 are Dirty
    And it is Red's Starvation Phase

    Examples:
      | colour  |
      | neutral |
      | red     |

  @REFUGEE.supply
  Scenario: A convert needs no neutral piece
    Given a blank 7 by 5 board
    And A1 holds 1 blue civilian
    And the supply holds 0 neutral civilians
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at C3 and E5 and a refugee at A1
    When Blue resolves the Doomsday card
    Then A1 holds 2 blue civilians

  @DECK.advance @next-card=A
  Scenario: A resolved card makes way for the next
    Given the Winter setup
    When the Current card shows radiation at F5 and I4 and a refugee at F3
    And Blue passes
    And Red passes
    And Red resolves the Doomsday card
    And card 18 is drawn
    Then 1 card is face up
    And the deck holds 26 cards
    And it is Blue's Starvation Phase

  @DECK.advance
  Scenario: Each Doomsday brings a card of its own
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at A1 and A5 and a refugee at C3
    When Blue resolves the Doomsday card
    And the Current card shows radiation at C1 and C5 and a refugee at E3
    And Red resolves starvation
    And Red passes
    And Red resolves the Doomsday card
    Then A1, A5, C1 and C5 are Dirty
    And C3 holds 1 neutral civilian
    And E3 holds 1 neutral civilian

  @DECK.advance @DOOMSDAY.card @next-card=A
  Scenario: The card that is drawn is the one resolved, and it doesn't go back in the deck
    Given a blank 7 by 5 board
    And card 7 shows radiation at A1 and A5 and a refugee at C3
    And card 8 shows radiation at G1 and G5 and a refugee at E3
    When card 8 is drawn
    Then "card 7 is drawn" is illegal by DECK.advance
    When Blue passes
    And Blue resolves the Doomsday card
    Then G1 and G5 are Dirty
    And A1 and A5 are Clean
    And E3 holds 1 neutral civilian
    And "card 8 is drawn" is illegal by DECK.advance
    And "card 7 is drawn" is legal

  @DOOMSDAY.card
  Scenario: Without a card, no radiation falls
    Given a blank 7 by 5 board
    And it is Blue's Doomsday Phase
    Then "Blue places the first radiation token" is illegal by DOOMSDAY.card

  @DOOMSDAY.card @refugee-timing=A
  Scenario: Each of the two hexes takes one token, and no more
    Given a blank 7 by 1 board
    And it is Blue's Doomsday Phase
    And the Current card shows radiation at A1 and G1 and a refugee at E1
    When Blue places the first radiation token
    Then "Blue places the first radiation token, spreading to C1" is illegal by DOOMSDAY.card

  @DECK.reshuffle @deck-exhaustion=A @next-card=A
  Scenario: The new deck is made of the discards and nothing else
    Given a blank 7 by 5 board
    And card 7 shows radiation at A1 and A5 and a refugee at C3
    When card 7 is drawn
    And Blue passes
    And Blue resolves the Doomsday card
    Then "card 7 is drawn" is legal
    And "card 8 is drawn" is illegal by DECK.advance

  @DECK.reshuffle @deck-exhaustion=A @next-card=A
  Scenario: Once the deck is spent, the discards come round again
    Given the Winter setup
    And the Current card shows radiation at F5 and I4 and a refugee at F3
    And no cards are left in the deck
    When Blue passes
    And Red passes
    And Red resolves the Doomsday card
    And card 18 is drawn
    Then the deck holds 27 cards
    And the game is not over
