Feature: Edge cases
  Corners of the rules in which `ruleslawyer mutate` showed that a fault would go unseen.

  @PHASE.players @CARD.list @CHRONICLE.chaotic
  Scenario Outline: A game of <name> is set up for <number>, without the chaotic variant
    Given the <name> player setup
    Then the position's players is <number>
    And the position's chaotic is false
    And the table is laid out as the components list it

    Examples:
      | name  | number |
      | two   | 2      |
      | three | 3      |
      | four  | 4      |

  @CARD.list @CARD.horse-team
  Scenario: In a real game, a Horse Team produces what the FAQ says
    Given the two player setup
    Then the position's passive for Horse Team, Crowns is 3

  Rule: Within a turn

    Background:
      Given a blank position

    @OUTPUT.primary @OUTPUT.boost @sawdust-yakhchal=A
    Scenario: A card that produces only Crowns has them boosted, wherever they are listed
      Given Small Ice House is a Storage card
      And Small Ice House produces 0 Glory and 2 Crowns when melted
      And Player 1's Ice House holds Small Ice House and Sawdust Insulation
      And it is Player 1's Collect phase
      When Player 1 collects
      Then Player 1 has 3 Crowns
      And Player 1 has 0 Glory

    @ICE-HOUSE.demolition @HARDSHIP.ice-famine
    Scenario: A demolition that only brings the Ice House within its slots answers no Ice Famine
      Given Player 2's Ice House holds 6 Farmhands
      And Player 2 faces an Ice Famine
      When Player 2 demolishes Farmhand
      Then Player 2 faces an Ice Famine
      When Player 2 demolishes Farmhand
      Then Player 2 faces no Ice Famine

    @PHASE.buy
    Scenario: A card without a badge is on sale in any Era
      Given there are 4 players
      And the chaotic variant is agreed
      And the position's era is 2
      And the position's lingering_era is 1
      And the Market holds Farmhand
      And it is Player 1's Buy phase
      Then "Player 1 buys Farmhand" is legal

    @EVENT.free @PHASE.buy
    Scenario: Of the cards in the Market, only an Event is free
      Given the Market holds Event, Farmhand and Wild
      And Event costs 2 Crowns
      And Farmhand costs 2 Crowns
      And Wild costs 2 Crowns
      And it is Player 1's Buy phase
      When Player 1 buys Event
      Then Player 1 has 0 Crowns
      And "Player 1 buys Farmhand" is illegal by PHASE.buy
      And "Player 1 buys Wild" is illegal by PHASE.buy

    @EVENT.one-shot @EVENT.at-once
    Scenario: Playing the Event just bought leaves a saved one in the hand, to wait
      Given the Market holds Event
      And Player 1's hand holds Event
      And it is Player 1's Buy phase
      When Player 1 buys Event
      And Player 1 plays Event
      Then Player 1's hand holds Event
      And "Player 1 plays Event" is illegal by EVENT.at-once

    @EVENT.at-once
    Scenario: An Event can't be played once the Buy phase is over
      Given the Market holds Event
      And it is Player 1's Buy phase
      When Player 1 buys Event
      And Player 1 ends the Buy phase
      Then "Player 1 plays Event" is illegal by EVENT.at-once

    @HARDSHIP.sources
    Scenario: A hardship passes an empty seat by
      Given the Event brings an Ice Famine
      And Player 1's hand holds Event
      When Player 1 plays Event
      And Player 2 takes the Glory loss
      Then "Player 1 ends the Play phase" is legal

    @HARDSHIP.ice-famine @CONTRACT.own-turn
    Scenario: No Contract is spent while a rival is answering an Ice Famine
      Given Player 1 has 3 Contracts
      And Player 2 faces an Ice Famine
      Then "Player 1 spends Contracts on Extra Melt" is illegal

    @HARDSHIP.protect
    Scenario: Protect costs four Contracts, whatever Glory costs
      Given 1 Glory usually costs 6 Contracts
      And Player 1 has 4 Contracts
      When Player 1 spends Contracts on Protect
      Then Player 1 has 0 Contracts

    @DRAW.cap @DRAW.bought
    Scenario: An Extra Draw may take the bonus up to the cap
      Given Player 1's deck holds 12 Farmhands
      And it is Player 1's Draw phase
      And Player 1's Draw Bonus is 2
      And Player 1 has 6 Contracts
      When Player 1 spends Contracts on Extra Draw
      Then Player 1's Draw Bonus is 3
      And "Player 1 spends Contracts on Extra Melt" is legal

    @MELT.overrun @CONTRACT.spending
    Scenario: A player who is over the Melt Limit may still buy Protect
      Given the usual Melt Limit is 2
      And 3 cards have been melted this turn
      And Player 1 has 4 Contracts
      Then "Player 1 spends Contracts on Protect" is legal

    @DRAW.keep
    Scenario: Only a card in the hand goes under the deck
      Given Player 1's hand holds 6 Farmhands
      And it is Player 1's Draw phase
      And Player 1's Draw Bonus is 1
      And Player 1 has drawn 6 cards
      Then "Player 1 puts Horse Team under the deck" is illegal by DRAW.keep

    @DRAW.keep @DRAW.hand
    Scenario: Cards come off the bottom of the deck into the hand, in their order
      Given Player 1's deck bottom holds Wild, Horse Team and Sawdust Bag
      And it is Player 1's Draw phase
      When Player 1 draws Wild
      Then Player 1's hand holds Wild
      And Player 1's deck bottom holds Horse Team and Sawdust Bag
      And Player 1's deck holds nothing
      And "Player 1 draws Sawdust Bag" is illegal by DRAW.keep

    @CARD.conveyor-melt @ICE-HOUSE.slots @conveyor=A
    Scenario: The Conveyor fills the last slot from the discard pile, and then has no room
      Given Player 1's Ice House holds 2 Conveyors and 2 Farmhands
      And Player 1's discard pile holds Horse Team and Farmhand
      And it is Player 1's Melt phase
      When Player 1 melts Horse Team from the discard pile
      Then Player 1's discard pile holds Farmhand
      And "Player 1 melts Farmhand from the discard pile" is illegal by ICE-HOUSE.slots

    @CARD.conveyor-return @MELT.limit @conveyor=A
    Scenario: At the Melt Limit, the Conveyor only returns cards
      Given the usual Melt Limit is 2
      And Player 1's Ice House holds Conveyor and Farmhand
      And Player 1's discard pile holds Horse Team
      And it is Player 1's Melt phase
      And 2 cards have been melted this turn
      Then "Player 1 melts Horse Team from the discard pile" is illegal by MELT.limit
      And "Player 1 returns Farmhand to the discard pile" is legal

    @PHASE.target
    Scenario: Nothing is bought once the game is won
      Given the Glory target is 5
      And Player 1 has 5 Glory
      And Player 1 has 4 Contracts
      When Player 1 finishes the turn
      Then "Player 1 spends Contracts on Protect" is illegal by PHASE.target

  Rule: From turn to turn

    Background:
      Given a blank position

    @CONTRACT.shadow
    Scenario: Cards played count towards Rival's Shadow once each, and for one turn
      Given Player 1's hand holds 2 Farmhands
      And Player 2's deck holds 2 Farmhands
      When Player 1 plays Farmhand
      And Player 1 plays Farmhand
      And Player 1 finishes the turn
      And Player 2 goes on to the Play phase
      And Player 2 plays Farmhand
      And Player 2 plays Farmhand
      And Player 2 finishes the turn
      Then Player 1 has 0 Contracts
      And Player 2 has 0 Contracts

    @PHASE.cleanup @PHASE.clockwise @DRAW.hand
    Scenario: The next turn starts afresh, with a hand of five
      Given Player 1's deck holds 9 Farmhands
      And Player 1's Draw Bonus is 1
      When Player 1 finishes the turn
      Then Player 1 is in the Waiting phase
      And Player 1's Draw Bonus is 0
      And 0 cards have been melted this turn
      When Player 2 finishes the turn
      And Player 1 goes on to the Play phase
      Then Player 1's hand holds 5 Farmhands

    @CARD.conveyor-uses @conveyor-uses=A @conveyor=A
    Scenario: One player's Conveyor takes nothing from the next player's, and adds nothing
      Given Player 1's Ice House holds Conveyor and Farmhand
      And Player 2's Ice House holds Conveyor and 2 Farmhands
      And it is Player 1's Melt phase
      When Player 1 returns Farmhand to the discard pile
      And Player 1 cleans up
      And Player 2 goes on to the Melt phase
      And Player 2 returns Farmhand to the discard pile
      Then "Player 2 returns Farmhand to the discard pile" is illegal by CARD.conveyor-uses

    @CHRONICLE.era-cards @CHRONICLE.chaotic
    Scenario: Without the chaotic variant, four players lose an Era's cards with its Chronicle
      Given there are 4 players
      And the position's era is 1
      And the stack holds Chronicle 3 of Era II
      And the Market holds Horse Team
      And Horse Team belongs to Era I
      And a round is beginning
      When Chronicle 3 is revealed
      And everyone prepares
      And Player 1 goes on to the Buy phase
      Then "Player 1 buys Horse Team" is illegal by CHRONICLE.era-cards

    @CHRONICLE.chaotic
    Scenario: In the chaotic variant, the older Chronicle goes even if no new one comes
      Given there are 4 players
      And the chaotic variant is agreed
      And the position's era is 2
      And the stack holds Chronicle 5 of Era III
      And the Market holds Horse Team and Wild
      And Horse Team belongs to Era II
      And Wild belongs to Era I
      And a round is beginning
      When Chronicle 5 is revealed
      And everyone passes for a round
      And everyone prepares
      And Player 1 goes on to the Buy phase
      Then "Player 1 buys Horse Team" is illegal by CHRONICLE.era-cards
      And "Player 1 buys Wild" is illegal by CHRONICLE.era-cards

    @CHRONICLE.chaotic @CHRONICLE.era-cards
    Scenario: The chaotic variant keeps no older Era on sale for three players
      Given there are 3 players
      And the chaotic variant is agreed
      And the position's era is 1
      And the stack holds Chronicle 3 of Era II
      And the Market holds Horse Team
      And Horse Team belongs to Era I
      And a round is beginning
      When Chronicle 3 is revealed
      And everyone prepares
      And Player 1 goes on to the Buy phase
      Then "Player 1 buys Horse Team" is illegal by CHRONICLE.era-cards
