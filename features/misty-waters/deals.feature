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
