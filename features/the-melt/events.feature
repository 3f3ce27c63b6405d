Feature: Events and hardships

  @EVENT.free
  Scenario: An Event is free, and goes to the hand
    Given a blank position
    And the Market holds Event
    And it is Player 1's Buy phase
    When Player 1 buys Event
    Then Player 1's hand holds Event
    And Player 1's discard pile holds nothing

  @EVENT.at-once
  Scenario: Only an Event that was just bought is played in the Buy phase
    Given a blank position
    And the Market holds Event and Horse Team
    And Player 1's hand holds Event and Farmhand
    And it is Player 1's Buy phase
    Then "Player 1 plays Event" is illegal by EVENT.at-once
    When Player 1 buys Event
    Then "Player 1 plays Event" is legal
    And "Player 1 plays Farmhand" is illegal by PHASE.order
    When Player 1 buys Horse Team
    Then "Player 1 plays Event" is illegal by EVENT.at-once

  @EVENT.held @DRAW.keep @held-event=A
  Scenario: A saved Event is on top of the five cards kept
    Given a blank position
    And Player 1's Ice House holds Foreman's Eye
    And Player 1's hand holds Event
    And Player 1's deck holds 6 Farmhands
    And it is Player 1's Collect phase
    When Player 1 collects
    And Player 1 draws a hand
    Then "Player 1 puts Event under the deck" is illegal by DRAW.keep
    When Player 1 puts Farmhand under the deck
    And Player 1 ends the Draw phase
    Then Player 1's hand holds 5 Farmhands and Event

  @EVENT.one-shot
  Scenario: A played Event is gone for good
    Given a blank position
    And the Market holds Event
    And it is Player 1's Buy phase
    When Player 1 buys Event
    And Player 1 plays Event
    Then "Player 1 buys Event" is illegal by EVENT.one-shot
    When Player 1 finishes the turn
    Then 1 Event has left the game
    And the Market holds nothing
    And Player 1's discard pile holds nothing

  @EVENT.no-melting
  Scenario: An Event can't be melted
    Given a blank position
    And Player 1's hand holds Event
    And it is Player 1's Melt phase
    Then "Player 1 melts Event" is illegal by EVENT.no-melting

  @HARDSHIP.sources
  Scenario: A card's hardship spares the one who plays it
    Given a blank position
    And there are 3 players
    And the Event brings a Warm Winter
    And Player 1's hand holds Event
    When Player 1 plays Event
    Then Player 1 faces no Warm Winter
    And Player 2 faces a Warm Winter
    And Player 3 faces a Warm Winter

  @HARDSHIP.sources @CHRONICLE.effect
  Scenario: A Chronicle's hardship strikes everyone
    Given a blank position
    And the stack holds Chronicle 1 of Era I, which brings an Ice Famine
    And a round is beginning
    When Chronicle 1 is revealed
    Then Player 1 faces an Ice Famine
    And Player 2 faces an Ice Famine

  @HARDSHIP.warm-winter
  Scenario: A Warm Winter stops production for one Collect
    Given a blank position
    And Farmhand produces 1 Glory when melted
    And Player 1's Ice House holds Horse Team and Farmhand
    And Player 1 faces a Warm Winter
    And it is Player 1's Collect phase
    When Player 1 collects
    Then Player 1 has 0 Crowns
    And Player 1 has 0 Glory
    When Player 1 finishes the turn
    And Player 2 finishes the turn
    And Player 1 collects
    Then Player 1 has 3 Crowns
    And Player 1 has 1 Glory

  @HARDSHIP.ice-famine
  Scenario Outline: An Ice Famine that costs 2 takes Glory from <before> to <after>
    Given a blank position
    And an Ice Famine costs 2 Glory
    And Player 2 has <before> Glory
    And Player 2 faces an Ice Famine
    Then "Player 1 ends the Play phase" is illegal by HARDSHIP.ice-famine
    When Player 2 takes the Glory loss
    Then Player 2 has <after> Glory
    And "Player 1 ends the Play phase" is legal
    And "Player 2 takes the Glory loss" is illegal by HARDSHIP.ice-famine

    Examples:
      | before | after |
      | 5      | 3     |
      | 1      | 0     |

  @HARDSHIP.ice-famine
  Scenario: A demolition answers an Ice Famine instead
    Given a blank position
    And Player 2 has 5 Glory
    And Player 2's Ice House holds 2 Farmhands
    And Player 2 faces an Ice Famine
    When Player 2 demolishes Farmhand
    Then Player 2 has 5 Glory
    And Player 2's Ice House holds Farmhand
    And Player 2 faces no Ice Famine

  @HARDSHIP.protect
  Scenario: Protect lasts through the rivals' turns, and ends with the next Collect
    Given a blank position
    And Player 1 has 4 Contracts
    When Player 1 spends Contracts on Protect
    And Player 1 finishes the turn
    And Player 2 finishes the turn
    Then Player 1 is protected
    When Player 1 collects
    Then Player 1 is not protected
