Feature: Wind Force effects

  Background:
    Given a blank position

  Rule: Overboard

    Background:
      Given a wind of 10 takes 1 crew and 0 Cannons
      And Blue's Sloop carries only 2 Cannons, 2 Sailors and 1 Gunner

    @WEATHER.overboard @WEATHER.effects
    Scenario Outline: The rulebook's example: a wind of 10 takes a Sailor or an officer
      Given the wind is 9
      And a tile of +1 is due
      When the Weather Tile is activated
      Then "the next phase begins" is illegal by WEATHER.activate
      And "a Sailor goes overboard" is illegal by WEATHER.overboard
      When the sea breaks over Blue's Sloop
      Then "a Cannon goes overboard" is illegal by WEATHER.overboard
      And "a Captain goes overboard" is illegal by WEATHER.overboard
      When a <victim> goes overboard
      Then Blue's Sloop carries only 2 Cannons and <left>
      And "the sea breaks over Blue's Sloop" is illegal by WEATHER.overboard
      And "the next phase begins" is legal

      Examples:
        | victim | left                  |
        | Sailor | 1 Sailor and 1 Gunner |
        | Gunner | 2 Sailors             |

    @WEATHER.overboard @WEATHER.effects
    Scenario: The rulebook's example: a ship that puts to sea later loses nobody
      Given a route runs N through island 1 and sea 1
      And Blue's Sloop is at island 1
      And the wind is 9
      And a tile of +1 is due
      When Blue's next turn begins
      And Blue's Sloop sails to sea 1
      Then the wind is 10
      And Blue's Sloop carries 2 Sailors and 1 Gunner

    @WEATHER.overboard @NPC.weather
    Scenario: NPCs and a player's Galleass lose nothing
      Given Blue's Sloop is at lagoon 1
      And Red commands the Galleass
      And Pirate 1 is in play
      And the wind is 9
      And a tile of +1 is due
      When the Weather Tile is activated
      Then "the next phase begins" is legal
      And the Galleass carries 10 Sailors
      And Pirate 1 is undamaged

    @WEATHER.overboard @WEATHER.effects
    Scenario: Only the marker's own box counts
      Given a wind of 11 takes 0 crew and 1 Cannon
      And the wind is 9
      And a tile of +2 is due
      When the Weather Tile is activated
      And the sea breaks over Blue's Sloop
      Then Blue's Sloop carries only 1 Cannon, 2 Sailors and 1 Gunner
      And "the next phase begins" is legal

    @WEATHER.overboard
    Scenario: Each ship takes its whole loss in turn, or as much as it has
      Given a wind of 12 takes 2 crew and 1 Cannon
      And Red's Caravel carries only 2 Cannons and 1 Sailor
      And the wind is 10
      And a tile of +2 is due
      When the Weather Tile is activated
      And the sea breaks over Blue's Sloop
      And a Sailor goes overboard
      Then "the sea breaks over Red's Caravel" is illegal by WEATHER.activate
      When a Sailor goes overboard
      And the sea breaks over Red's Caravel
      And a Sailor goes overboard
      Then Blue's Sloop carries only 1 Cannon and 1 Gunner
      And Red's Caravel carries only 1 Cannon
      And "the next phase begins" is legal

    @WEATHER.overboard @CARDS.reprieve
    Scenario: A card spares one ship
      Given Blue holds 1 reprieve card
      And Blue's Caravel is in play
      And the wind is 9
      And a tile of +1 is due
      Then "Blue's Sloop rides out the storm" is illegal by WEATHER.overboard
      When the Weather Tile is activated
      And Blue's Sloop rides out the storm
      Then Blue holds 0 reprieve cards
      And "the sea breaks over Blue's Sloop" is illegal by WEATHER.overboard
      And "Blue's Caravel rides out the storm" is illegal by CARDS.reprieve

    @WEATHER.overboard @WEATHER.activate @weather-order=A
    Scenario: The losses come before the tile's Sea Adventure
      Given the wind is 9
      And a tile of +1 with Thar She Blows is due
      When the Weather Tile is activated
      Then "Blue's Sloop is assigned a Sea Adventure" is illegal by WEATHER.overboard

    @WEATHER.overboard @still-marker=A
    Scenario: A tile with no number leaves the wind at 10, and nobody is lost
      Given the wind is 10
      And a tile of 0 is due
      When the Weather Tile is activated
      Then "the sea breaks over Blue's Sloop" is illegal by WEATHER.overboard

    @WEATHER.overboard @still-marker=B
    Scenario: A wind that stays at 10 takes its toll again
      Given the wind is 10
      And a tile of 0 is due
      When the Weather Tile is activated
      Then "the sea breaks over Blue's Sloop" is legal

  Rule: The last Cannon

    Background:
      Given a wind of 11 takes 1 crew and 1 Cannon
      And Blue's Sloop carries only 1 Cannon and 2 Sailors
      And the wind is 10
      And a tile of +1 is due

    @WEATHER.wreck @weather-wreck=A
    Scenario: The wind takes a ship's last Cannon, with no battle to settle its fate
      When the Weather Tile is activated
      And the sea breaks over Blue's Sloop
      Then Blue's Sloop is gone
      And Blue has 5 Silver
      And "the next phase begins" is legal

    @WEATHER.wreck @weather-wreck=B
    Scenario: The wind spares a ship's last Cannon
      When the Weather Tile is activated
      And the sea breaks over Blue's Sloop
      And a Sailor goes overboard
      Then Blue's Sloop carries only 1 Cannon and 1 Sailor

  Rule: What holds from a box upwards

    @WEATHER.sweep
    Scenario Outline: From wind 9 the flotsam is swept away
      Given 1 Crate lies at Whirlpool 1
      And 1 Raft lies at Whirlpool 6
      And the wind is 7
      And a tile of <number> is due
      When the Weather Tile is activated
      Then <left> Crates lie at Whirlpool 1
      And <left> Rafts lie at Whirlpool 6

      Examples:
        | number | left |
        | +1     | 1    |
        | +2     | 0    |
        | +3     | 0    |

    @WEATHER.depths
    Scenario Outline: From wind 11 the monsters go back to the deck
      Given the Kraken is in play
      And the wind is 9
      And a tile of <number> is due
      When the Weather Tile is activated
      Then the Kraken is <state>
      And the Sea Adventure deck <deck>

      Examples:
        | number | state   | deck         |
        | +1     | in play | is empty     |
        | +2     | gone    | holds Kraken |
        | +3     | gone    | holds Kraken |

    @WEATHER.hunker-down @hunker-down=A
    Scenario Outline: A hurricane takes an island's Crates and Rafts, and leaves its Barrels
      Given 2 Barrels, 2 Crates and 1 Raft lie on island 6
      And the wind is 10
      And a tile of <number> is due
      When the Weather Tile is activated
      Then <left> lie on island 6

      Examples:
        | number | left                           |
        | +1     | 2 Barrels, 2 Crates and 1 Raft |
        | +2     | 2 Barrels                      |

    @WEATHER.hunker-down @hunker-down=B
    Scenario: A hurricane takes an island's Crates and Barrels
      Given 2 Barrels, 2 Crates and 1 Raft lie on island 6
      And the wind is 10
      And a tile of +2 is due
      When the Weather Tile is activated
      Then 1 Raft lies on island 6

    @WEATHER.fog @WEATHER.effects
    Scenario Outline: The rulebook's example: there is no Fog at 7 or above
      Given a route runs N through sea 1, sea 2 and sea 3
      And Blue's Sloop is at sea 1
      And Pirate 1 is at sea 2
      And there is Fog
      And the wind is <before>
      And a tile of <number> is due
      When Blue's next turn begins
      Then "Blue's Sloop sails to sea 2" is <verdict>

      Examples:
        | before | number | verdict |
        | 6      | +1     | illegal |
        | 6      | +2     | illegal |
        | 7      | -1     | legal   |

    @WEATHER.effects
    Scenario: The rulebook's example: at wind 10 a ship can fire again from an Anchorage
      Given a route runs N through sea 1, island 1 and sea 2
      And a route runs E through sea 1 and sea 2
      And Blue's Sloop is at sea 1
      And Red's Sloop is at sea 2
      And the wind is 9
      And a tile of +1 is due
      When Blue's next turn begins
      Then "Blue's Sloop attacks Red's Sloop by broadside" is illegal by BATTLE.wind
      When Blue's Sloop sails to island 1
      Then "Blue's Sloop attacks Red's Sloop by broadside" is legal
