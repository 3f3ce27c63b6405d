Feature: The economy

  Background:
    Given a blank position

  @TRADING.prices @TRADING.castaway @TRADING.treasury
  Scenario Outline: What a trading post pays
    Given Blue's Sloop is at Puerto Arturo
    And Blue's Sloop carries a <good>
    When Blue's Sloop sells a <good>
    Then Blue has <silver> Silver and <rafts> Rafts
    And Blue's Sloop carries only 2 Cannons and 2 Sailors

    Examples:
      | good           | silver | rafts |
      | Barrel         | 2      | 0     |
      | Crate          | 3      | 0     |
      | Raft           | 4      | 1     |
      | Treasure Chest | 7      | 0     |

  @TRADING.not-for-sale
  Scenario: Crew aren't for sale
    Given Blue's Sloop is at Puerto Bello
    And Blue's Sloop carries a Captain
    Then "Blue's Sloop sells a Cannon" is illegal by TRADING.not-for-sale
    And "Blue's Sloop sells a Sailor" is illegal by TRADING.not-for-sale
    And "Blue's Sloop sells a Captain" is illegal by TRADING.not-for-sale

  @BUILDING.build @BUILDING.limits
  Scenario Outline: The Infrastructure Summary's prices
    Given Blue owns island 1
    And Blue has 20 Silver
    And Blue's Sloop is at island 1
    When Blue's Sloop builds a <building>
    Then the <building> on island 1 is in play
    And Blue has <left> Silver
    And "Blue's Sloop builds a <building>" is illegal by BUILDING.limits

    Examples:
      | building   | left |
      | Fort       | 13   |
      | Mine       | 15   |
      | Plantation | 15   |

  @BUILDING.limits
  Scenario: No fourth Mine
    Given Blue owns island 1
    And Blue has 5 Silver
    And Blue's Sloop is at island 1
    And the Mine on island 2, the Mine on island 3 and the Mine on island 4 are in play
    Then "Blue's Sloop builds a Mine" is illegal by BUILDING.limits
    And "Blue's Sloop builds a Plantation" is legal

  @BUILDING.own-island
  Scenario: Not on a rival's island
    Given Red owns island 1
    And the Mine on island 1 is in play
    And Blue has 7 Silver
    And Blue's Sloop is at island 1
    Then "Blue's Sloop builds a Fort" is illegal by BUILDING.own-island
    And "Blue's Sloop demolishes the Mine" is illegal by BUILDING.own-island

  @BUILDING.under-guns
  Scenario Outline: Who stops a Fort from being built
    Given Blue owns island 1
    And Blue has 7 Silver
    And Blue's Sloop is at island 1
    And Blue's Sloop and <neighbour> are alongside
    Then "Blue's Sloop builds a Fort" is <verdict>
    And "Blue's Sloop builds a Mine" is legal

    Examples:
      | neighbour            | verdict                        |
      | Red's Sloop          | illegal by BUILDING.under-guns |
      | Pirate 1             | illegal by BUILDING.under-guns |
      | the Silver Freighter | illegal by BUILDING.under-guns |
      | Blue's Caravel       | legal                          |
      | the Kraken           | legal                          |

  @BUILDING.restore
  Scenario: A Fort is restored
    Given Blue owns island 1
    And Blue has 3 Silver
    And Blue's Sloop is at island 1
    And the Fort on island 1 is in play
    And the Fort on island 1 is damaged
    When Blue's Sloop restores the Fort
    Then the Fort on island 1 is undamaged
    And Blue has 0 Silver

  @BUILDING.under-guns
  Scenario: No restoration with a Pirate offshore
    Given Blue owns island 1
    And Blue has 3 Silver
    And Blue's Sloop is at island 1
    And the Fort on island 1 and Pirate 1 are alongside
    And the Fort on island 1 is damaged
    Then "Blue's Sloop restores the Fort" is illegal by BUILDING.under-guns

  @BUILDING.production @BUILDING.store
  Scenario: Production stops at three
    Given the Mine on island 1, the Plantation on island 1 and the Plantation on island 2 are in play
    And 3 Barrels and 2 Crates lie on island 1
    And production is due
    When the islands produce
    Then 3 Barrels and 3 Crates lie on island 1
    And 1 Barrel lies on island 2
    And nothing lies on island 3
    And "the islands produce" is illegal

  @BUILDING.store
  Scenario: No fourth Barrel is unloaded
    Given 3 Barrels lie on island 1
    And Blue's Sloop is at island 1
    And Blue's Sloop carries a Barrel
    Then "Blue's Sloop unloads a Barrel" is illegal by BUILDING.store

  @TAVERN.first-round @TAVERN.fee @tavern-fee=A
  Scenario: Nothing, then 1, 2 and 4
    Given Blue has 8 Silver
    And Blue's Sloop is at Puerto Bello
    Then "Blue's Sloop pays the Tavern fee" is illegal by TAVERN.first-round
    When Blue's next turn begins
    And Blue's Sloop pays the Tavern fee
    Then Blue has 7 Silver
    When Blue's next turn begins
    And Blue's Sloop pays the Tavern fee
    Then Blue has 5 Silver
    When Blue's next turn begins
    And Blue's Sloop pays the Tavern fee
    Then Blue has 1 Silver

  @TAVERN.overstay
  Scenario: A ship that can't pay is Lost
    Given Blue's Sloop is at Puerto Bello
    And Blue's Caravel is in play
    When Blue's next turn begins
    Then "Blue's Sloop pays the Tavern fee" is illegal by TRADING.treasury
    And "Blue ends the turn" is illegal by TAVERN.overstay
    When Blue's Sloop is Lost for overstaying
    Then Blue's Sloop is gone
    And Blue has 0 Silver
    And "Blue ends the turn" is legal

  @TAVERN.blocked
  Scenario: A ship that is shut in stays free
    Given Blue's Sloop is at Puerto Bello
    And Blue's Sloop is blocked in
    When Blue's next turn begins
    Then "Blue's Sloop is Lost for overstaying" is illegal by TAVERN.blocked
    And "Blue ends the turn" is legal

  @DEALS.treasury @DEALS.experience
  Scenario: Silver for a trophy, in a storm
    Given Blue has 4 Silver and 2 Experience
    And Red has 1 Pirate trophy
    And the wind is 12
    When Blue gives Red 3 Silver
    And Red gives Blue 1 Pirate trophy
    Then Blue has 1 Silver and 1 Pirate trophy
    And Red has 3 Silver and 0 Pirate trophies
    And "Blue gives Red 2 Silver" is illegal by TRADING.treasury
    And "Blue gives Red 1 Experience" is illegal by DEALS.experience

  @DEALS.parties @bystander-deals=A
  Scenario: Two waiting players can't deal
    Given the players are Blue, Red and White
    And Red has 1 Silver
    Then "Red gives White 1 Silver" is illegal by DEALS.parties
    And "Red gives Blue 1 Silver" is legal

  @DEALS.cards
  Scenario: Cards go only to a waiting player
    Given Blue holds a bonus card
    When Blue gives Red a bonus card
    Then Red holds 1 bonus card
    And Blue holds 0 bonus cards
    And "Red gives Blue a bonus card" is illegal by DEALS.cards

  @DEALS.binding @DEALS.terms
  Scenario: Two Rounds of peace
    Given Blue's Sloop and Red's Sloop are alongside
    When Blue grants Red peace for 2 Rounds
    Then "Blue grants Red peace for 1 Round" is illegal by DEALS.binding
    When Blue's next turn begins
    Then "Blue's Sloop attacks Red's Sloop by broadside" is illegal by DEALS.binding
    When Blue's next turn begins
    Then "Blue's Sloop attacks Red's Sloop by broadside" is legal
