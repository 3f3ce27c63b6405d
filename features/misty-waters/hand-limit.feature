Feature: The hand limit

  Background:
    Given a blank position
    And the Action deck holds truce, bonus, port, pilot and reprieve

  @DRAFT.hand-limit @hand-limit=A
  Scenario: Seven cards may be kept
    Given Blue holds 6 breeze cards
    And the draft is starting
    When the draft pool is stocked with truce, bonus and port
    And Blue drafts a truce card
    Then "Blue discards a breeze card" is illegal by DRAFT.hand-limit
    When Blue has finished drawing
    Then Blue holds 7 Action Cards

  @DRAFT.hand-limit @DRAFT.discard-pile
  Scenario: An eighth card forces a discard, which the next player may take
    Given Blue holds 7 breeze cards
    And the draft is starting
    When the draft pool is stocked with truce, bonus and port
    And Blue drafts a truce card
    Then "Blue has finished drawing" is illegal by DRAFT.hand-limit
    And "Blue discards a port card" is illegal by DRAFT.hand-limit
    When Blue discards a breeze card
    Then Blue holds 7 Action Cards
    And "Blue discards a breeze card" is illegal by DRAFT.hand-limit
    When Blue has finished drawing
    And Red takes the top discard
    Then Red holds 1 breeze card

  @DRAFT.hand-limit
  Scenario: In a trade, each card forces its own discard
    Given Blue holds 2 truce cards
    And Red holds 7 breeze cards
    When Blue gives Red a truce card
    Then "Blue gives Red a truce card" is illegal
    When Red discards a breeze card
    And Blue gives Red a truce card
    And Red discards a truce card
    Then the Discard Pile holds truce and breeze
    And "Blue ends the turn" is legal

  @DRAFT.hand-limit
  Scenario: Play waits until the hand is down to seven
    Given Red holds 9 breeze cards
    And the position's stage is hand limit
    When Red discards a breeze card
    Then "Blue ends the turn" is illegal
    When Red discards a breeze card
    Then "Blue ends the turn" is legal

  Rule: Additional Action Cards

    Background:
      Given the Additional Action Cards rule is in use
      And the Discard Pile holds fair-wind, long-shot and crew-shot

    # Blue is Bernard, and Red is Alex.
    @OPTIONS.more-cards
    Scenario: The rulebook's Bernard draws four cards and keeps nine
      Given Blue holds 6 breeze cards
      And Blue has 3 Experience
      And the draft is starting
      When the draft pool is stocked with truce, bonus and port
      And Blue drafts a truce card
      Then Blue has 3 Experience
      When Blue drafts a bonus card
      And Blue takes the top discard
      And Blue takes the top discard
      Then Blue holds 10 Action Cards
      And Blue has 0 Experience
      And "Blue has finished drawing" is illegal by DRAFT.hand-limit
      When Blue discards a breeze card
      And Blue has finished drawing
      Then Blue holds 9 Action Cards
      And the Discard Pile holds breeze and crew-shot
      When a pilot card joins the draft
      Then the draft pool holds port and pilot
      And "a reprieve card joins the draft" is illegal by ROUND.draft
      And "Red drafts a pilot card" is legal

    @OPTIONS.more-cards
    Scenario: An extra card needs Experience
      Given the draft is starting
      When the draft pool is stocked with truce, bonus and port
      And Blue drafts a truce card
      Then "Blue drafts a bonus card" is illegal by OPTIONS.more-cards

    @OPTIONS.more-cards @draft-refill=A
    Scenario: One card from the pool is not replaced, even if it was paid for
      Given Blue has 1 Experience
      And the draft is starting
      When the draft pool is stocked with truce, bonus and port
      And Blue takes the top discard
      And Blue drafts a truce card
      And Blue has finished drawing
      Then "a pilot card joins the draft" is illegal by ROUND.draft

    @OPTIONS.more-cards
    Scenario: Each player's own draws are counted, and the last leaves no pool to refill
      Given the players are Blue, Red and White
      And Red has 2 Experience
      And White has 1 Experience
      And the Action deck holds truce, truce, truce, truce, port, port and pilot
      And the draft is starting
      When the draft pool is stocked with truce, truce, truce and truce
      And Blue drafts a truce card
      And Blue has finished drawing
      And Red drafts a truce card
      And Red drafts a truce card
      And Red drafts a truce card
      And Red has finished drawing
      And the draft pool is stocked with port and port
      And White drafts a port card
      And White drafts a port card
      And White has finished drawing
      Then "a pilot card joins the draft" is illegal by ROUND.draft
      And "the next phase begins" is legal

    @OPTIONS.more-cards @DRAFT.hand-limit @hand-limit-timing=A
    Scenario: Cards are drawn to eleven before any is discarded
      Given Blue holds 9 breeze cards
      And Blue has 2 Experience
      And Red has 1 Experience
      And the draft is starting
      When the draft pool is stocked with truce, bonus and port
      And Blue takes the top discard
      And Blue takes the top discard
      Then Blue holds 11 Action Cards
      When Blue discards a breeze card
      And Blue discards a breeze card
      Then "Blue drafts a truce card" is illegal by OPTIONS.more-cards
      When Blue has finished drawing
      And Red drafts a truce card
      Then "Red drafts a bonus card" is legal

    @OPTIONS.more-cards @DRAFT.hand-limit @hand-limit-timing=B
    Scenario: Or else a discard comes between the draws
      Given Blue holds 9 breeze cards
      And Blue has 1 Experience
      And the draft is starting
      When the draft pool is stocked with truce, bonus and port
      And Blue drafts a truce card
      Then "Blue drafts a bonus card" is illegal
      When Blue discards a breeze card
      Then "Blue drafts a bonus card" is legal
