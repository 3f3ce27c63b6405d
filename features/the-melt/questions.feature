Feature: Open questions
  A scenario shows the result of each reading. Reading A is the default.

  Background:
    Given a blank position
    And the usual Melt Limit is 2

  @conveyor=A @CARD.conveyor-return @CARD.conveyor-melt
  Scenario: The Conveyor runs both ways
    Given Player 1's Ice House holds Conveyor and Farmhand
    And Player 1's discard pile holds Horse Team
    And it is Player 1's Melt phase
    Then "Player 1 returns Farmhand to the discard pile" is legal
    And "Player 1 melts Horse Team from the discard pile" is legal

  @conveyor=B @CARD.conveyor-return @CARD.conveyor-melt
  Scenario: The Conveyor only returns cards
    Given Player 1's Ice House holds Conveyor and Farmhand
    And Player 1's discard pile holds Horse Team
    And it is Player 1's Melt phase
    Then "Player 1 returns Farmhand to the discard pile" is legal
    And "Player 1 melts Horse Team from the discard pile" is illegal by CARD.conveyor-melt

  @conveyor=C @CARD.conveyor-return @CARD.conveyor-melt
  Scenario: The Conveyor only melts cards
    Given Player 1's Ice House holds Conveyor and Farmhand
    And Player 1's discard pile holds Horse Team
    And it is Player 1's Melt phase
    Then "Player 1 returns Farmhand to the discard pile" is illegal by CARD.conveyor-return
    And "Player 1 melts Horse Team from the discard pile" is legal

  @conveyor-uses=A @CARD.conveyor-uses @conveyor=A
  Scenario: A Conveyor rests after one card
    Given Player 1's Ice House holds Conveyor and 2 Farmhands
    And it is Player 1's Melt phase
    When Player 1 returns Farmhand to the discard pile
    Then "Player 1 returns Farmhand to the discard pile" is illegal by CARD.conveyor-uses

  @conveyor-uses=B @CARD.conveyor-uses @conveyor=A
  Scenario: A Conveyor carries a second card
    Given Player 1's Ice House holds Conveyor and 2 Farmhands
    And it is Player 1's Melt phase
    When Player 1 returns Farmhand to the discard pile
    Then "Player 1 returns Farmhand to the discard pile" is legal

  @primary-output=A @OUTPUT.primary @sawdust-yakhchal=A
  Scenario: Glory, listed first, is boosted
    Given Small Ice House is a Storage card
    And Small Ice House produces 1 Glory and 1 Crown when melted
    And Player 1's Ice House holds Small Ice House and Sawdust Insulation
    And it is Player 1's Collect phase
    When Player 1 collects
    Then Player 1 has 2 Glory
    And Player 1 has 1 Crown

  @primary-output=B @OUTPUT.primary @sawdust-yakhchal=A
  Scenario: Crowns, listed second, are boosted
    Given Small Ice House is a Storage card
    And Small Ice House produces 1 Glory and 1 Crown when melted
    And Player 1's Ice House holds Small Ice House and Sawdust Insulation
    And it is Player 1's Collect phase
    When Player 1 collects
    Then Player 1 has 1 Glory
    And Player 1 has 2 Crowns

  @sawdust-yakhchal=A @ICE-HOUSE.expansion @CARD.sawdust-insulation @CARD.yakhchal
  Scenario: Sawdust Insulation and Yakhchal add slots and produce
    Given Horse Team is a Storage card
    And Player 1's Ice House holds Yakhchal, Sawdust Insulation and Horse Team
    And it is Player 1's Collect phase
    When Player 1 collects
    Then Player 1 has unlimited slots
    And Player 1 has 4 Crowns
    And Player 1 has 1 Glory

  @sawdust-yakhchal=B @ICE-HOUSE.expansion @CARD.sawdust-insulation @CARD.yakhchal
  Scenario: Sawdust Insulation and Yakhchal only add slots
    Given Horse Team is a Storage card
    And Player 1's Ice House holds Yakhchal, Sawdust Insulation and Horse Team
    And it is Player 1's Collect phase
    When Player 1 collects
    Then Player 1 has unlimited slots
    And Player 1 has 3 Crowns
    And Player 1 has 0 Glory

  @sawdust-yakhchal=C @ICE-HOUSE.expansion @CARD.sawdust-insulation @CARD.yakhchal
  Scenario: Sawdust Insulation and Yakhchal only produce
    Given Horse Team is a Storage card
    And Player 1's Ice House holds Yakhchal, Sawdust Insulation and Horse Team
    And it is Player 1's Collect phase
    When Player 1 collects
    Then Player 1 has 5 slots
    And Player 1 has 4 Crowns
    And Player 1 has 1 Glory

  @bought-draw-cap=A @DRAW.cap @DRAW.bought
  Scenario: At the cap, no draw can be bought
    Given Player 1's deck holds 10 Farmhands
    And Player 1 has 3 Contracts
    And it is Player 1's Draw phase
    And Player 1's Draw Bonus is 3
    Then "Player 1 spends Contracts on Extra Draw" is illegal by DRAW.cap

  @bought-draw-cap=B @DRAW.cap @DRAW.bought
  Scenario: A bought draw passes the cap
    Given Player 1's deck holds 10 Farmhands
    And Player 1 has 3 Contracts
    And it is Player 1's Draw phase
    And Player 1's Draw Bonus is 3
    When Player 1 spends Contracts on Extra Draw
    And Player 1 draws a hand
    Then Player 1's hand holds 9 Farmhands
    And the invariant draw-cap-holds is broken

  @bought-draw-cap=C @DRAW.cap @DRAW.bought
  Scenario: A bought draw overflows into a Crown
    Given Player 1's deck holds 10 Farmhands
    And Player 1 has 3 Contracts
    And it is Player 1's Draw phase
    And Player 1's Draw Bonus is 3
    When Player 1 spends Contracts on Extra Draw
    And Player 1 draws a hand
    Then Player 1's hand holds 8 Farmhands
    And Player 1 has 1 Crown

  @simultaneous-draw=A @CONTRACT.own-turn @PHASE.shared
  Scenario: Player 3 buys a draw in the shared phase
    Given there are 4 players
    And Player 3's deck holds 6 Farmhands
    And Player 3 has 3 Contracts
    And a round is beginning
    When Player 3 collects
    Then "Player 3 spends Contracts on Extra Draw" is legal

  @simultaneous-draw=B @CONTRACT.own-turn @PHASE.shared
  Scenario: Player 3 can't buy a draw in the shared phase
    Given there are 4 players
    And Player 3's deck holds 6 Farmhands
    And Player 3 has 3 Contracts
    And a round is beginning
    When Player 3 collects
    Then "Player 3 spends Contracts on Extra Draw" is illegal by CONTRACT.own-turn

  @protect-timing=A @HARDSHIP.protect @CONTRACT.own-turn
  Scenario: It is too late for Protect once the famine strikes
    Given the Event brings an Ice Famine
    And Player 1's hand holds Event
    And Player 2 has 4 Contracts
    And Player 2 has 5 Glory
    When Player 1 plays Event
    Then "Player 2 spends Contracts on Protect" is illegal by CONTRACT.own-turn

  @protect-timing=B @HARDSHIP.protect @CONTRACT.own-turn
  Scenario: Protect answers a famine out of turn
    Given the Event brings an Ice Famine
    And Player 1's hand holds Event
    And Player 2 has 4 Contracts
    And Player 2 has 5 Glory
    When Player 1 plays Event
    And Player 2 spends Contracts on Protect
    And Player 2 takes the Glory loss
    Then Player 2 has 5 Glory

  @protect-famine=A @HARDSHIP.protect @HARDSHIP.ice-famine
  Scenario: A protected player gets off free
    Given Player 1's Ice House holds Farmhand
    And Player 1 has 5 Glory
    And Player 1 is protected
    And Player 1 faces an Ice Famine
    When Player 1 takes the Glory loss
    Then Player 1 has 5 Glory
    And Player 1's Ice House holds Farmhand

  @protect-famine=B @HARDSHIP.protect @HARDSHIP.ice-famine
  Scenario: A protected player still has to demolish
    Given Player 1's Ice House holds Farmhand
    And Player 1 has 5 Glory
    And Player 1 is protected
    And Player 1 faces an Ice Famine
    Then "Player 1 takes the Glory loss" is illegal by HARDSHIP.protect
    And "Player 1 demolishes Farmhand" is legal

  @melt-played=A @MELT.from-hand
  Scenario: A played card can't be melted
    Given Player 1's hand holds Farmhand
    When Player 1 plays Farmhand
    And Player 1 goes on to the Melt phase
    Then "Player 1 melts Farmhand" is illegal by MELT.from-hand

  @melt-played=B @MELT.from-hand
  Scenario: A played card is melted
    Given Player 1's hand holds Farmhand
    When Player 1 plays Farmhand
    And Player 1 goes on to the Melt phase
    And Player 1 melts Farmhand
    Then Player 1's Ice House holds Farmhand
    And Player 1's play area holds nothing

  @mass-melt-room=A @CARD.tudors-fleet @ICE-HOUSE.slots
  Scenario: The mass melt stops when full, and takes the hand first
    Given Player 1's Ice House holds 3 Horse Teams
    And Player 1's hand holds Tudor's Fleet and 2 Farmhands
    And Player 1's discard pile holds 2 Farmhands
    When Player 1 plays Tudor's Fleet
    Then Player 1 has 2 Contracts
    And Player 1's hand holds nothing
    And Player 1's discard pile holds 2 Farmhands

  @mass-melt-room=B @CARD.tudors-fleet @ICE-HOUSE.slots
  Scenario: The mass melt overfills the Ice House
    Given Player 1's Ice House holds 3 Horse Teams
    And Player 1's hand holds Tudor's Fleet and 2 Farmhands
    And Player 1's discard pile holds 2 Farmhands
    When Player 1 plays Tudor's Fleet
    Then Player 1 has 4 Contracts
    And Player 1's Ice House holds 3 Horse Teams and 4 Farmhands
    And Player 1 must demolish

  @mass-melt-room=C @CARD.tudors-fleet @ICE-HOUSE.slots
  Scenario: The mass melt stops when full, and takes the discards first
    Given Player 1's Ice House holds 3 Horse Teams
    And Player 1's hand holds Tudor's Fleet and 2 Farmhands
    And Player 1's discard pile holds 2 Farmhands
    When Player 1 plays Tudor's Fleet
    Then Player 1 has 2 Contracts
    And Player 1's hand holds 2 Farmhands
    And Player 1's discard pile holds nothing

  @baltazar-limit=A @CARD.baltazar-played @MELT.limit
  Scenario: Baltazar's melts count, and may pass the limit
    Given Player 1's hand holds Baltazar Ushca and 4 Farmhands
    When Player 1 plays Baltazar Ushca
    And Player 1 melts Farmhand
    And Player 1 melts Farmhand
    And Player 1 melts Farmhand
    And Player 1 goes on to the Melt phase
    Then "Player 1 melts Farmhand" is illegal by MELT.limit

  @baltazar-limit=B @CARD.baltazar-played @MELT.limit
  Scenario: Baltazar's melts don't count
    Given Player 1's hand holds Baltazar Ushca and 4 Farmhands
    When Player 1 plays Baltazar Ushca
    And Player 1 melts Farmhand
    And Player 1 melts Farmhand
    And Player 1 melts Farmhand
    And Player 1 goes on to the Melt phase
    Then "Player 1 melts Farmhand" is legal

  @baltazar-limit=C @CARD.baltazar-played @MELT.limit
  Scenario: Baltazar's melts stop at the limit
    Given Player 1's hand holds Baltazar Ushca and 4 Farmhands
    When Player 1 plays Baltazar Ushca
    And Player 1 melts Farmhand
    And Player 1 melts Farmhand
    Then "Player 1 melts Farmhand" is illegal by MELT.limit

  @contract-zone=A @CONTRACT.deck @DRAW.keep
  Scenario: Contracts take up no room in the hand
    Given Player 1's deck holds 5 Farmhands
    And Player 1 has 2 Contracts
    And it is Player 1's Draw phase
    When Player 1 draws a hand
    Then "Player 1 ends the Draw phase" is legal

  @contract-zone=B @CONTRACT.deck @DRAW.keep
  Scenario: Two Contracts leave room for three cards
    Given Player 1's deck holds 5 Farmhands
    And Player 1 has 2 Contracts
    And it is Player 1's Draw phase
    When Player 1 draws a hand
    Then "Player 1 ends the Draw phase" is illegal by DRAW.keep
    When Player 1 puts Farmhand under the deck
    And Player 1 puts Farmhand under the deck
    Then "Player 1 ends the Draw phase" is legal

  @held-event=A @EVENT.held @PHASE.cleanup
  Scenario: A saved Event stays in the hand
    Given the Market holds Event
    And it is Player 1's Buy phase
    When Player 1 buys Event
    And Player 1 finishes the turn
    Then Player 1's hand holds Event
    When Player 2 finishes the turn
    And Player 1 goes on to the Play phase
    Then "Player 1 plays Event" is legal

  @held-event=B @EVENT.held @PHASE.cleanup
  Scenario: A saved Event is discarded
    Given the Market holds Event
    And it is Player 1's Buy phase
    When Player 1 buys Event
    And Player 1 finishes the turn
    Then Player 1's hand holds nothing
    And Player 1's discard pile holds Event

  @tudors-empire=A @CARD.tudors-empire
  Scenario: The melted Empire has the higher limit
    Given Player 1's hand holds Tudor's Fleet
    And Player 2's Ice House holds Tudor's Empire
    When Player 1 plays Tudor's Fleet
    Then Player 1's Melt Limit is 2
    And Player 2's Melt Limit is 4

  @tudors-empire=B @CARD.tudors-empire
  Scenario: The played Fleet has the higher limit
    Given Player 1's hand holds Tudor's Fleet
    And Player 2's Ice House holds Tudor's Empire
    When Player 1 plays Tudor's Fleet
    Then Player 1's Melt Limit is 4
    And Player 2's Melt Limit is 2

  @extra-melt-overrun=A @MELT.overrun @MELT.extra
  Scenario: No Extra Melt is sold over the limit
    Given Player 1's hand holds Farmhand
    And Player 1 has 6 Contracts
    And it is Player 1's Melt phase
    And 3 cards have been melted this turn
    Then "Player 1 spends Contracts on Extra Melt" is illegal by MELT.overrun

  @extra-melt-overrun=B @MELT.overrun @MELT.extra
  Scenario: Two Extra Melts make room for a fourth melt
    Given Player 1's hand holds Farmhand
    And Player 1 has 6 Contracts
    And it is Player 1's Melt phase
    And 3 cards have been melted this turn
    When Player 1 spends Contracts on Extra Melt
    Then "Player 1 melts Farmhand" is illegal by MELT.limit
    When Player 1 spends Contracts on Extra Melt
    Then "Player 1 melts Farmhand" is legal

  @winter-overflow=A @DRAW.overflow @HARDSHIP.warm-winter
  Scenario: Overflow is paid in a Warm Winter
    Given Player 1's Ice House holds 2 Eagle's Views
    And Player 1 faces a Warm Winter
    And it is Player 1's Collect phase
    When Player 1 collects
    Then Player 1 has 1 Crown

  @winter-overflow=B @DRAW.overflow @HARDSHIP.warm-winter
  Scenario: Overflow is lost in a Warm Winter
    Given Player 1's Ice House holds 2 Eagle's Views
    And Player 1 faces a Warm Winter
    And it is Player 1's Collect phase
    When Player 1 collects
    Then Player 1 has 0 Crowns
    And the invariant no-overflow-lost is broken

  @sawdust-bag=A @CARD.sawdust-bag
  Scenario: A played Sawdust Bag pays nothing for a melt
    Given Player 1's hand holds Sawdust Bag and Farmhand
    When Player 1 plays Sawdust Bag
    And Player 1 goes on to the Melt phase
    And Player 1 melts Farmhand
    Then Player 1 has 0 Crowns

  @sawdust-bag=B @CARD.sawdust-bag
  Scenario: A played Sawdust Bag pays for a melt
    Given Player 1's hand holds Sawdust Bag and Farmhand
    When Player 1 plays Sawdust Bag
    And Player 1 goes on to the Melt phase
    And Player 1 melts Farmhand
    Then Player 1 has 1 Crown

  @demolished-card=A @ICE-HOUSE.demolition
  Scenario: A demolished card leaves the game
    Given Player 1's Ice House holds Farmhand
    And Player 1 faces an Ice Famine
    When Player 1 demolishes Farmhand
    Then 1 Farmhand has left the game
    And Player 1's discard pile holds nothing

  @demolished-card=B @ICE-HOUSE.demolition
  Scenario: A demolished card is discarded
    Given Player 1's Ice House holds Farmhand
    And Player 1 faces an Ice Famine
    When Player 1 demolishes Farmhand
    Then nothing has left the game
    And Player 1's discard pile holds Farmhand

  @chronicle-repeat=A @CHRONICLE.effect
  Scenario: A Chronicle's second round is mild
    Given there are 4 players
    And the stack holds Chronicle 1 of Era I, which brings a Warm Winter
    And a round is beginning
    When Chronicle 1 is revealed
    And everyone passes for a round
    Then Player 1 faces no Warm Winter

  @chronicle-repeat=B @CHRONICLE.effect
  Scenario: A Chronicle strikes again in its second round
    Given there are 4 players
    And the stack holds Chronicle 1 of Era I, which brings a Warm Winter
    And a round is beginning
    When Chronicle 1 is revealed
    And everyone passes for a round
    Then Player 1 faces a Warm Winter
