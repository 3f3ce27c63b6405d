Feature: Cards, output and Wilds

  @CARD.sides @PHASE.play
  Scenario: A played card gives its Frozen side and not its passive
    Given a blank position
    And Horse Team gives 2 Crowns and 1 Glory when played
    And Player 1's hand holds Horse Team
    When Player 1 plays Horse Team
    Then Player 1 has 2 Crowns
    And Player 1 has 1 Glory
    And Player 1's play area holds Horse Team

  @CARD.sides @MELT.from-hand
  Scenario: A melted card goes to the Ice House and gives nothing yet
    Given a blank position
    And Horse Team gives 2 Crowns when played
    And Player 1's hand holds Horse Team
    And it is Player 1's Melt phase
    When Player 1 melts Horse Team
    Then Player 1's Ice House holds Horse Team
    And Player 1's hand holds nothing
    And Player 1 has 0 Crowns

  @CARD.types
  Scenario: Melted cards are counted by type
    Given a blank position
    And Farmhand is a Worker
    And Small Ice House is a Storage card
    And Player 1's Ice House holds 2 Farmhands and Small Ice House
    Then Player 1 has 2 melted Workers
    And Player 1 has 1 melted Storage card
    And Player 1 has 0 melted Trade Routes

  @CARD.list @PHASE.buy
  Scenario: A card travels from the Market to the Ice House, and is never copied
    Given a blank position
    And Horse Team costs 1 Crown
    And the Market holds 2 Horse Teams
    And Player 1 has 1 Crown
    And it is Player 1's Buy phase
    When Player 1 buys Horse Team
    And Player 1 finishes the turn
    And Player 2 finishes the turn
    And Player 1 goes on to the Melt phase
    And Player 1 melts Horse Team
    Then the Market holds Horse Team
    And Player 1's Ice House holds Horse Team
    And Player 1's discard pile holds nothing
    And Player 1's deck holds nothing

  @OUTPUT.primary @OUTPUT.boost @CARD.sawdust-insulation @sawdust-yakhchal=A
  Scenario Outline: Sawdust Insulation boosts a Storage card that produces <passive>
    Given a blank position
    And Small Ice House is a Storage card
    And Small Ice House produces <passive> when melted
    And Player 1's Ice House holds Small Ice House and Sawdust Insulation
    And it is Player 1's Collect phase
    When Player 1 collects
    Then Player 1 has <crowns> Crowns
    And Player 1 has <glory> Glory

    Examples:
      | passive             | crowns | glory |
      | 2 Crowns            | 3      | 0     |
      | 1 Glory             | 0      | 2     |
      | 1 Crown and 1 Glory | 2      | 1     |
      | nothing             | 0      | 0     |

  @OUTPUT.boost
  Scenario: A boost passes over cards of another type
    Given a blank position
    And Horse Team is a Worker
    And Player 1's Ice House holds Horse Team and Sawdust Insulation
    And it is Player 1's Collect phase
    When Player 1 collects
    Then Player 1 has 3 Crowns

  @WILD.declaring
  Scenario: A Wild needs a type, and no other card takes one
    Given a blank position
    And Player 1's hand holds Wild and Farmhand
    Then "Player 1 plays Wild" is illegal by WILD.declaring
    And "Player 1 plays Farmhand as Storage" is illegal by WILD.declaring
    And "Player 1 plays Wild as Tool" is legal

  @WILD.declaring
  Scenario: A Wild can't be melted without a type
    Given a blank position
    And Player 1's hand holds Wild
    And it is Player 1's Melt phase
    Then "Player 1 melts Wild" is illegal by WILD.declaring

  @WILD.played @CARD.type-counters
  Scenario Outline: A Wild played as a <type> counts as one for the turn
    Given a blank position
    And Player 1's hand holds Wild
    When Player 1 plays Wild as <type>
    Then 1 <type> has been played this turn
    When Player 1 finishes the turn
    Then 0 <type> cards have been played this turn

    Examples:
      | type        |
      | Worker      |
      | Tool        |
      | Storage     |
      | Trade Route |

  @WILD.melted
  Scenario: Each melted Wild keeps its own type
    Given a blank position
    And the usual Melt Limit is 2
    And Player 1's hand holds 2 Wilds
    And it is Player 1's Melt phase
    When Player 1 melts Wild as Storage
    And Player 1 melts Wild as Worker
    And Player 1 cleans up
    Then Player 1's Ice House holds Wild as Storage and Wild as Worker

  @WILD.melted @ICE-HOUSE.demolition
  Scenario: The Wild that is demolished is the one with that mark
    Given a blank position
    And Player 1's Ice House holds Wild as Storage and Wild as Worker
    And Player 1 faces an Ice Famine
    Then "Player 1 demolishes Wild as Tool" is illegal by WILD.melted
    When Player 1 demolishes Wild as Worker
    Then Player 1's Ice House holds Wild as Storage
