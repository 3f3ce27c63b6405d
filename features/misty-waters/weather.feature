Feature: The Weather Tiles

  Background:
    Given a blank position

  Rule: The marker

    @WEATHER.lull
    Scenario Outline: A storm eases before the tile is activated
      Given the wind is <before>
      And it is the NPC Phase
      When the next phase begins
      Then the wind is <after>
      And "the next phase begins" is illegal by WEATHER.activate

      Examples:
        | before | after |
        | 10     | 10    |
        | 11     | 8     |
        | 12     | 9     |

    @WEATHER.marker @WEATHER.activate
    Scenario Outline: A move that would leave the track is made the other way
      Given the wind is <before>
      And a tile of <number> is due
      When the Weather Tile is activated
      Then the wind is <after>
      And "the Weather Tile is activated" is illegal by WEATHER.activate

      Examples:
        | before | number | after |
        | 5      | +2     | 7     |
        | 5      | 0      | 5     |
        | 10     | +2     | 12    |
        | 10     | +3     | 7     |
        | 2      | -1     | 1     |
        | 1      | -1     | 2     |
        | 2      | -3     | 5     |

  Rule: The forecast

    @WEATHER.forecast @WEATHER.activate
    Scenario: The top tile goes to the middle, and another is turned up
      Given there are 5 Weather Tiles with 3 and 4 face down
      And a tile of +1 is due
      And the forecast is tile 1 and then tile 2
      Then "tile 3 is turned up" is illegal by WEATHER.forecast
      When the Weather Tile is activated
      Then "the next phase begins" is illegal by WEATHER.forecast
      And "tile 3 is turned up" has a chance of 1 in 2
      And "tile 5 is turned up" is illegal by WEATHER.forecast
      When tile 3 is turned up
      Then the forecast is tile 2 and then tile 3
      And only tile 4 is face down
      And "tile 4 is turned up" is illegal by WEATHER.forecast
      And "the next phase begins" is legal

    @WEATHER.forecast
    Scenario: No tile is turned up in a turn
      Given there are 3 Weather Tiles with 1, 2 and 3 face down
      Then "tile 1 is turned up" is illegal by WEATHER.forecast

    @WEATHER.forecast
    Scenario: The forecast waits for a Sea Adventure to be resolved
      Given there are 3 Weather Tiles with 3 face down
      And the Sea Adventure deck holds tale
      And Blue's Sloop is in play
      And a tile of 0 with Thar She Blows is due
      When the Weather Tile is activated
      And Blue's Sloop is assigned a Sea Adventure
      Then "tile 3 is turned up" is illegal by WEATHER.forecast

    @WEATHER.activate @WEATHER.forecast
    Scenario Outline: The weather changes only in its own phase of a live game
      Given there are 3 Weather Tiles with 3 face down
      And a tile of +1 is due
      But <circumstance>
      Then "the Weather Tile is activated" is illegal by WEATHER.activate
      And "tile 3 is turned up" is illegal by WEATHER.forecast

      Examples:
        | circumstance                |
        | it is Blue's turn           |
        | the position's over is true |

    @WEATHER.first-tile @first-tile=A
    Scenario: Setup turns up one tile, so Round II has none to activate
      Given there are 3 Weather Tiles with 1, 2 and 3 face down
      And tile 1 shows +2
      And Blue owns the NE Base
      And Red owns the SW Base
      And it is the setup
      When tile 1 is turned up
      Then "tile 2 is turned up" is illegal by WEATHER.forecast
      When play goes on to the Weather Phase
      And the Weather Tile is activated
      And tile 2 is turned up
      Then the wind is 5
      And the forecast is tile 1 and then tile 2

    @WEATHER.first-tile @first-tile=B
    Scenario: Setup turns up two tiles, and the first is activated in Round II
      Given there are 3 Weather Tiles with 1, 2 and 3 face down
      And tile 1 shows +2
      And Blue owns the NE Base
      And Red owns the SW Base
      And it is the setup
      When tile 1 is turned up
      And tile 2 is turned up
      And play goes on to the Weather Phase
      And the Weather Tile is activated
      Then the wind is 7

    @WEATHER.last-tile @last-tile=A
    Scenario: With no tile left to turn up, the used ones are shuffled
      Given there are 4 Weather Tiles
      And a tile of +1 is due
      And the forecast is tile 1 and then tile 2
      When the Weather Tile is activated
      Then "tile 1 is turned up" has a chance of 1 in 3
      And "tile 2 is turned up" is illegal by WEATHER.last-tile
      When tile 3 is turned up
      Then only tiles 1 and 4 are face down

    @WEATHER.last-tile
    Scenario: Two tiles take turns
      Given there are 2 Weather Tiles
      And a tile of +1 is due
      And the forecast is tile 1 and then tile 2
      When the Weather Tile is activated
      And tile 1 is turned up
      Then the forecast is tile 2 and then tile 1

  Rule: The pictures

    @WEATHER.crops @WEATHER.tiles
    Scenario Outline: Abundant Crops, unless the tile brings the wind to 12
      Given Blue owns island 1 and island 6
      And the Plantation on island 1 and the Mine on island 6 are in play
      And the wind is 10
      And a tile of <number> with Abundant Crops is due
      When the Weather Tile is activated
      Then <barrels> lies on island 1
      And <crates> lies on island 6
      And "the harvest of island 1 is sold" is illegal
      And "the next phase begins" is legal

      Examples:
        | number | barrels  | crates  |
        | -2     | 1 Barrel | 1 Crate |
        | +1     | 1 Barrel | 1 Crate |
        | +2     | nothing  | nothing |

    @WEATHER.tiles
    Scenario: A tile with no picture brings nothing
      Given Blue owns island 1
      And the Mine on island 1 and Blue's Sloop are in play
      And a tile of +1 is due
      When the Weather Tile is activated
      Then nothing lies on island 1
      And "the Whirlpool die shows 1" is illegal by WEATHER.flotsam
      And "the next phase begins" is legal

    @WEATHER.adventure
    Scenario: Thar She Blows calls on the ships At Sea
      Given Blue's Sloop is at island 1
      And Red's Sloop is in play
      And the wind is 9
      And a tile of +1 with Thar She Blows is due
      When the Weather Tile is activated
      Then "Blue's Sloop is assigned a Sea Adventure" is illegal
      And "Red's Sloop is assigned a Sea Adventure" is legal
      And "the next phase begins" is illegal by WEATHER.activate

    @WEATHER.adventure @weather-wreck=A
    Scenario: A ship that sinks before its draw leaves none for its successor
      Given Blue's Sloop carries 1 Cannon
      And a wind of 6 takes 0 crew and 1 Cannon
      And a tile of +1 with Thar She Blows is due
      And it is Round 4
      When Blue's next turn begins
      Given Blue's Sloop is in play
      When play goes on to the Weather Phase
      Then "Blue's Sloop is assigned a Sea Adventure" is illegal

    @WEATHER.adventure
    Scenario: There is no adventure at wind 11
      Given Blue's Sloop is in play
      And the wind is 10
      And a tile of +1 with Thar She Blows is due
      When the Weather Tile is activated
      Then "the next phase begins" is legal

    @WEATHER.flotsam
    Scenario Outline: A die says where the flotsam washes up
      Given the wind is 9
      And a tile of -1 with <picture> is due
      When the Weather Tile is activated
      Then "the next phase begins" is illegal by WEATHER.activate
      When the Whirlpool die shows <die>
      Then <flotsam> lies at Whirlpool <die>
      And nothing lies at Whirlpool 2
      And "the next phase begins" is legal

      Examples:
        | picture     | die | flotsam |
        | Ship Debris | 1   | 1 Crate |
        | Castaway    | 6   | 1 Raft  |

    @WEATHER.flotsam
    Scenario: Nothing washes up at wind 9
      Given the wind is 8
      And a tile of +1 with Castaway is due
      When the Weather Tile is activated
      Then "the Whirlpool die shows 1" is illegal by WEATHER.flotsam

    @WEATHER.whirlpools
    Scenario: Flotsam moves on from an occupied Whirlpool to the next
      Given Pirate 1 is at Whirlpool 3
      And a tile of 0 with Castaway is due
      When the Weather Tile is activated
      And the Whirlpool die shows 3
      Then 1 Raft lies at Whirlpool 4

  Rule: Crowded Whirlpools

    Background:
      Given Blue's Sloop is at Whirlpool 5
      And the Kraken is at Whirlpool 6
      And 1 Raft lies at Whirlpool 1
      And 1 Crate lies at Whirlpool 2
      And Pirate 1 is at Whirlpool 3
      And a tile of 0 with Ship Debris is due

    @WEATHER.whirlpools
    Scenario: Flotsam goes clockwise to the first empty one
      When the Weather Tile is activated
      And the Whirlpool die shows 5
      Then 1 Crate lies at Whirlpool 4
      And 1 Raft lies at Whirlpool 1
      And nothing lies at Whirlpool 5

    @WEATHER.whirlpools
    Scenario: If none is empty, nothing is placed
      Given Red's Sloop is at Whirlpool 4
      When the Weather Tile is activated
      And the Whirlpool die shows 4
      Then nothing lies at Whirlpool 4
      And 1 Crate lies at Whirlpool 2
      And "the next phase begins" is legal
