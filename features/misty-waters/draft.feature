Feature: Drawing Action Cards

  Background:
    Given a blank position
    And the Action deck holds truce, bonus, port, pilot, breeze and reprieve

  Rule: The pool

    @ROUND.draft
    Scenario Outline: The pool has one card more than there are players
      Given the players are <players>
      And the draft is starting
      When the draft pool is stocked with <all but one>
      Then "Blue drafts a truce card" is illegal by DRAFT.deal
      When a reprieve card joins the draft
      Then "a breeze card joins the draft" is illegal by ROUND.draft
      And "Blue drafts a truce card" is legal

      Examples:
        | players                     | all but one                  |
        | Blue and Red                | truce and bonus              |
        | Blue, Red and White         | truce, bonus and port        |
        | Blue, Red, White and Orange | truce, bonus, port and pilot |

    @ROUND.draft @DRAFT.deal
    Scenario: The pool comes from the deck
      Given the Action deck holds truce, truce, bonus and port
      And the draft is starting
      Then "a truce card joins the draft" has a chance of 1 in 2
      And "a pilot card joins the draft" is illegal by DRAFT.deal
      When the draft pool is stocked with truce, truce and port
      Then the draft pool holds truce, truce and port
      And the Action deck holds bonus

    @DRAFT.discard-pile
    Scenario: There may be no discard to take
      Given the draft is starting
      When the draft pool is stocked with truce, bonus and port
      Then "Blue takes the top discard" is illegal by DRAFT.discard-pile
      And "Blue draws from the deck" is illegal by OPTIONS.simplified

    @ROUND.draft
    Scenario: Each Round has a draft of its own
      When play goes on to the Drawing Action Cards Phase
      And the draft pool is stocked with truce, bonus and port
      And Red drafts a truce card
      And Red has finished drawing
      And Blue drafts a bonus card
      And Blue has finished drawing
      And a leftover port card is discarded
      And play goes on to the Reset Phase
      And play goes on to the Drawing Action Cards Phase
      And the draft pool is stocked with pilot, breeze and reprieve
      Then "Blue drafts a pilot card" is legal

    @DRAFT.pick
    Scenario: Nothing is drawn during a turn
      Given the Discard Pile holds breeze
      Then "Blue takes the top discard" is illegal by DRAFT.pick
      And "Blue has finished drawing" is illegal by DRAFT.pick

  Rule: Picking

    Background:
      Given the players are Blue, Red and White
      And Red has the Priority Token
      And the Discard Pile holds breeze and reprieve
      And the draft is starting
      When the draft pool is stocked with truce, bonus, port and pilot

    @ROUND.draft @DRAFT.pick
    Scenario: The Priority Token picks first, and the pool goes left
      Then "Blue drafts a truce card" is illegal by DRAFT.pick
      When Red drafts a truce card
      And Red has finished drawing
      Then Red holds 1 truce card
      And "White drafts a truce card" is illegal by DRAFT.pick
      And "Blue drafts a bonus card" is illegal by DRAFT.pick
      When White drafts a bonus card
      And White has finished drawing
      And Blue drafts a port card
      Then the draft pool holds pilot

    @DRAFT.pick
    Scenario: One card each
      Given Red has 2 Experience
      When Red drafts a truce card
      Then "Red drafts a bonus card" is illegal by DRAFT.pick
      And "Red takes the top discard" is illegal by DRAFT.pick

    @DRAFT.pick @draft-optional=A
    Scenario: A player may take nothing
      When Red has finished drawing
      Then Red holds 0 Action Cards
      And "White drafts a truce card" is legal

    @DRAFT.pick @draft-optional=B
    Scenario: Or else a card must be taken
      Then "Red has finished drawing" is illegal by DRAFT.pick
      When Red drafts a truce card
      Then "Red has finished drawing" is legal

    @DRAFT.discard-pile
    Scenario: The top discard may be taken instead
      When Red takes the top discard
      Then Red holds 1 breeze card
      And the Discard Pile holds reprieve
      And the draft pool holds truce, bonus, port and pilot
      And "Red drafts a truce card" is illegal by DRAFT.pick

    @DRAFT.leftovers
    Scenario: The last player discards what is left, in any order
      When Red takes the top discard
      And Red has finished drawing
      And White drafts a truce card
      Then "a leftover pilot card is discarded" is illegal by DRAFT.leftovers
      And "the next phase begins" is illegal by DRAFT.leftovers
      When White has finished drawing
      And Blue drafts a port card
      And Blue has finished drawing
      Then "the next phase begins" is illegal by DRAFT.leftovers
      And "a leftover port card is discarded" is illegal by DRAFT.pick
      And "Red drafts a pilot card" is illegal by DRAFT.pick
      When a leftover pilot card is discarded
      And a leftover bonus card is discarded
      Then the Discard Pile holds bonus, pilot and reprieve
      And the draft pool is empty
      When the next phase begins
      Then it is Red's turn

  Rule: The deck runs out

    Background:
      Given the players are Blue, Red, White and Orange
      And the Action deck holds truce, bonus, port and pilot
      And the Discard Pile holds breeze and reprieve
      And the draft is starting
      When the draft pool is stocked with truce, bonus, port and pilot

    @CARDS.empty-deck @action-deck-dry=A
    Scenario: Four players find only four cards, as in Round 18
      Then the Action deck is empty
      When Blue drafts a truce card
      And Blue has finished drawing
      Then the draft pool holds bonus, port and pilot
      And the Discard Pile holds breeze and reprieve

    @CARDS.empty-deck @action-deck-dry=B
    Scenario: Or else the discards make a new deck
      Then "Blue drafts a truce card" is illegal by CARDS.empty-deck
      When the Discard Pile is reshuffled
      And a breeze card joins the draft
      Then the Action deck holds reprieve
      And the Discard Pile is empty
      And "Blue drafts a breeze card" is legal

  Rule: The Simplified Variant has no draft

    Background:
      Given the Simplified variant is in use

    @OPTIONS.simplified @DRAFT.deal
    Scenario: Each player draws from the deck or the Discard Pile
      Given the Discard Pile holds long-shot
      And the draft is starting
      Then "a truce card joins the draft" is illegal by ROUND.draft
      And "Red draws from the deck" is illegal by DRAFT.pick
      When Blue draws from the deck
      Then "Blue has finished drawing" is illegal by DRAFT.deal
      And "Red is dealt a truce card" is illegal by DRAFT.deal
      When Blue is dealt a truce card
      Then Blue holds 1 truce card
      And the Action deck holds bonus, port, pilot, breeze and reprieve
      And "Blue is dealt a bonus card" is illegal by DRAFT.deal
      And "Blue takes the top discard" is illegal by DRAFT.pick
      When Blue has finished drawing
      And Red takes the top discard
      And Red has finished drawing
      Then Red holds 1 long-shot card
      And "the next phase begins" is legal

    @OPTIONS.simplified @CARDS.empty-deck
    Scenario: An empty deck has nothing to draw
      Given the Action deck holds truce
      And the draft is starting
      When Blue draws from the deck
      And Blue is dealt a truce card
      And Blue has finished drawing
      Then "Red draws from the deck" is illegal by OPTIONS.simplified
      And "the next phase begins" is illegal by DRAFT.leftovers

    @OPTIONS.simplified @DRAFT.hand-limit
    Scenario: The new card is seen before one is discarded
      Given Blue holds 7 breeze cards
      And the draft is starting
      When Blue draws from the deck
      Then "Blue discards a breeze card" is illegal by DRAFT.deal
      And "Blue has finished drawing" is illegal by DRAFT.hand-limit
      When Blue is dealt a truce card
      And Blue discards a truce card
      Then Blue holds 7 Action Cards
