Feature: Negotiations

  Background:
    Given a blank position

  @DEALS.parties
  Scenario Outline: A deal takes two players at the table
    Given Blue has 1 Silver
    And White has 1 Silver
    Then "<giver> gives <taker> 1 Silver" is illegal by DEALS.parties

    Examples:
      | giver | taker |
      | Blue  | Blue  |
      | Blue  | White |
      | White | Blue  |

  @DEALS.cards
  Scenario: Nobody gives a card that they lack
    Given Blue holds a bonus card
    Then "Blue gives Red a truce card" is illegal by DEALS.cards

  @DEALS.cards @DRAFT.hand-limit
  Scenario: An eighth card from a deal is discarded at once
    Given Blue holds 2 bonus cards
    And Red holds 6 truce cards
    When Blue gives Red a bonus card
    Then "Blue ends the turn" is legal
    When Blue gives Red a bonus card
    Then play is at the hand limit
    When Red discards a truce card
    Then Red holds 7 Action Cards
    And "Blue ends the turn" is legal

  @DEALS.loans
  Scenario: A loan is lent
    Given Red has 3 Silver
    Then "Red lends Blue 4 Silver" is illegal by TRADING.treasury
    When Red lends Blue 3 Silver
    Then Blue has 3 Silver
    And Red has nothing

  @DEALS.loans @DEALS.binding
  Scenario: A loan is repaid as soon as it can be
    Given Blue has 4 Silver
    When Blue lends Red 3 Silver
    Then "Blue repays Red" is illegal by DEALS.loans
    When Blue ends the turn
    Then "Red ends the turn" is illegal by DEALS.binding
    When Red repays Blue
    Then Blue has 4 Silver
    And Red has nothing
    When Blue gives Red 1 Silver
    Then "Red repays Blue" is illegal by DEALS.loans
    And "Red ends the turn" is legal

  @DEALS.loans
  Scenario: A poor borrower repays what there is, and owes the rest
    Given Red has 9 Silver
    When Red lends Blue 3 Silver
    And Blue gives Red 2 Silver
    And Blue repays Red
    Then Blue has 0 Silver
    And "Blue ends the turn" is legal
    When Red gives Blue 5 Silver
    And Blue repays Red
    Then Blue has 3 Silver

  @DEALS.loans @DEALS.binding
  Scenario: One unpaid lender among several holds up the turn
    Given the players are Blue, Red and White
    And White has 1 Silver
    When White lends Blue 1 Silver
    Then "Blue ends the turn" is illegal by DEALS.binding

  @DEALS.binding
  Scenario: Peace covers a Militia
    Given Red owns island 1
    And island 1 has a Militia of 1
    And Blue's Sloop is at island 1
    When Blue grants Red peace for 1 Round
    Then "Blue's Sloop lands 1 Sailor" is illegal by DEALS.binding
    And "Blue grants Red peace for 1 Round" is illegal by DEALS.binding

  Rule: Under the advanced rule, deals don't bind

    Background:
      Given the Non-binding rule is in use

    @OPTIONS.non-binding
    Scenario: The rulebook's loan goes unpaid
      Given Red has 3 Silver
      When Red lends Blue 3 Silver
      Then "Blue ends the turn" is legal
      And "Blue repays Red" is legal

    @OPTIONS.non-binding
    Scenario: A promise of peace may be broken, or cut short
      Given Red owns island 1
      And island 1 has a Militia of 1
      And Blue's Caravel is at island 1
      And Blue's Sloop and Red's Sloop are alongside
      When Blue grants Red peace for 2 Rounds
      Then "Blue's Sloop attacks Red's Sloop by broadside" is legal
      And "Blue's Caravel lands 1 Sailor" is legal
      And "Blue grants Red peace for 1 Round" is legal

    @OPTIONS.non-binding
    Scenario: A permission may be withdrawn at once
      Given Red owns the SW Base
      And a route runs through sea 1 and the SW Base
      And Blue's Sloop is at sea 1
      When Red grants Blue port rights for 1 Round
      And Red grants Blue port rights for 0 Rounds
      Then "Blue's Sloop sails to the SW Base" is illegal by MAP.foreign-base

  @OPTIONS.priority @DEALS.parties
  Scenario: The Priority Token is paid for when it is traded
    Given the Priority trading rule is in use
    And the players are Blue, Red, White and Orange
    And Blue has 3 Silver
    And Red has 1 Raft
    And White has 3 Silver
    And Orange has 3 Silver
    When play goes on to the Reset Phase
    Then "Orange gives Red 2 Silver" is legal
    And "Red gives Orange 1 Raft" is legal
    And "Blue gives Red 2 Silver" is illegal by DEALS.parties
    And "Orange gives White 2 Silver" is illegal by DEALS.parties
    When Red trades the Priority Token to White
    And White gives Red 2 Silver
    Then Red has 2 Silver
    And "Orange gives Red 2 Silver" is illegal by DEALS.parties

  @ROUND.turns @DEALS.parties
  Scenario: Without that rule, the Reset Phase has no deals
    Given the players are Blue, Red and White
    And White has 3 Silver
    When play goes on to the Reset Phase
    Then "White gives Red 2 Silver" is illegal by ROUND.turns

  @FALCON.bribes @DEALS.parties
  Scenario: Two bettors on the Falcon settle up between rolls
    Given the players are Blue, Red and White
    And the Tavern deck holds Aged Falcon
    And the Falcon's route is 10 spaces long
    And Blue's Sloop is at Puerto Bello
    And Red has 5 Silver
    And White has 1 Silver
    When Blue's Sloop draws the Aged Falcon card at the Tavern
    And Blue keeps out of it
    And Red bets on success
    And White bets on success
    And the Falcon rolls a 2
    Then "Red gives Blue 1 Silver" is legal
    And "Red gives White 1 Silver" is legal

  @DEALS.parties @bystander-deals=B
  Scenario: Two waiting players may deal
    Given the players are Blue, Red and White
    And Red has 1 Silver
    Then "Red gives White 1 Silver" is legal

  @TRADING.treasury
  Scenario: Counting as the rulebook does
    Given Blue has 5 Silver Coins and 2 Experience Tokens
    When Blue gives Red 2 Silver Coins
    And Blue lends Red 1 Silver Coin
    Then Blue has 2 Silver Coins and 2 Experience Tokens
    And Red has 3 Silver

  @TRANSSHIP.transfer @ROUND.actions-last @transship-timing=A
  Scenario: A transshipment with a rival ends the sailing
    Given a route runs through sea 1, sea 2 and sea 3
    And Red's Sloop is at sea 1
    And Blue's Sloop is at sea 2
    And Red's Sloop carries 0 Sailors
    And Blue's Sloop carries 1 Sailor
    When Red grants Blue transshipment for 1 Round
    And Blue's Sloop hands a Sailor to Red's Sloop
    Then "Blue's Sloop sails to sea 3" is illegal by ROUND.actions-last

  @TRANSSHIP.transfer @ROUND.actions-last @transship-timing=B
  Scenario: A transshipment with a rival leaves the ships free to sail
    Given a route runs through sea 1, sea 2 and sea 3
    And Red's Sloop is at sea 1
    And Blue's Sloop is at sea 2
    And Red's Sloop carries 0 Sailors
    And Blue's Sloop carries 1 Sailor
    When Red grants Blue transshipment for 1 Round
    And Blue's Sloop hands a Sailor to Red's Sloop
    Then "Blue's Sloop sails to sea 3" is legal
