Feature: Ships

  Background:
    Given a blank position

  @SHIPS.types @SHIPYARD.buy @RANGE.speed
  Scenario Outline: The Ship Type Summary
    Given Blue owns the NE Base
    And Blue has 20 Silver
    When Blue's <type> is bought at the NE Base
    Then Blue has <left> Silver
    And Blue's <type> is at the NE Base
    And Blue's <type> carries only 2 Cannons and 2 Sailors
    And Blue's <type> has a range of <speed>
    And a <type> has room for <room> Cargo Holds and <room> Passenger Cabins

    Examples:
      | type    | left | speed | room |
      | Sloop   | 12   | 5     | 1    |
      | Caravel | 10   | 4     | 2    |

  @SHIPS.types
  Scenario: What the table gives of the Brig
    Given Blue owns the NE Base
    And Blue has 14 Silver
    And a Brig has room for 2 Sailors
    When Blue's Brig is bought at the NE Base
    Then Blue has 0 Silver
    And Blue's Brig has a range of 6

  @SHIPS.empires
  Scenario: The Fluyt belongs to the expansion
    Given Blue owns the NE Base
    And Blue has 20 Silver
    And Red's Fluyt is in play
    Then "Blue's Fluyt is bought at the NE Base" is illegal by SHIPS.empires
    And Red's Fluyt has a range of 5
    And a Fluyt has room for 2 Cannons, 2 Sailors, 2 Cargo Holds and 2 Passenger Cabins

  @SHIPS.fleet
  Scenario: No third ship
    Given Blue owns the NE Base
    And Blue has 20 Silver
    And Blue's Sloop and Blue's Caravel are in play
    Then "Blue's Brig is bought at the NE Base" is illegal by SHIPS.fleet

  @SHIPS.fleet @SHIPS.boards
  Scenario Outline: A prize joins only a fleet with room, and may be given an officer
    Given Blue's Caravel and Red's Sloop are alongside
    And <other> is in play
    And Blue's Caravel carries 1 Captain
    And Red's Sloop carries only 1 Cannon
    When Blue's Caravel boards Red's Sloop
    And the attacker wins every duel
    And the battle ends
    And Blue's Caravel hands a Cannon to Red's Sloop
    And Blue's Caravel hands a Captain to Red's Sloop
    Then "the winner adds the prize to the fleet" is <verdict>

    Examples:
      | other       | verdict                |
      | Red's Brig  | legal                  |
      | Blue's Brig | illegal by SHIPS.fleet |

  @SHIPS.one-of-a-type @TRADING.treasury
  Scenario: No second Sloop, and no ship on credit
    Given Blue owns the NE Base
    And Blue has 9 Silver
    And Blue's Sloop is in play
    Then "Blue's Sloop is bought at the NE Base" is illegal by SHIPS.one-of-a-type
    And "Blue's Caravel is bought at the NE Base" is illegal by TRADING.treasury

  @SHIPS.ship-of-the-line
  Scenario: The Battleship is for sale again once it is Lost
    Given Blue owns the NE Base
    And Blue has 999 Silver
    And Blue's Sloop and Red's Heavy Line Battleship are alongside
    And Red's Heavy Line Battleship carries 1 Cannon
    Then "Blue's Heavy Line Battleship is bought at the NE Base" is illegal by SHIPS.ship-of-the-line
    When Blue's Sloop fires on Red's Heavy Line Battleship
    And the attacker rolls 6 and 2
    And the battle ends
    And the winner sinks the prize
    Then "Blue's Heavy Line Battleship is bought at the NE Base" is legal

  @SHIPYARD.own-base
  Scenario: Not at a rival's Base, even with permission
    Given Red owns the SW Base
    And Blue has 8 Silver
    When Red grants Blue port rights for 1 Round
    Then "Blue's Sloop is bought at the SW Base" is illegal by SHIPYARD.own-base

  @SHIPYARD.sell @SHIPYARD.paid-off
  Scenario: A sold ship's officer waits for the next
    Given Blue owns the NE Base
    And Blue's Sloop and Blue's Caravel are at the NE Base
    And Blue's Caravel carries a Captain
    When Blue's Caravel is sold
    Then Blue's Caravel is gone
    And Blue has 5 Silver
    And 1 Captain lies at the NE Base
    When Blue's Sloop embarks a Captain
    Then Blue's Sloop carries only 2 Cannons, 2 Sailors and 1 Captain

  @SHIPYARD.scrap @SHIPYARD.last-ship
  Scenario: Scrapping at Docks
    Given Blue owns island 1 and the NE Base
    And the Plantation on island 1 is in play
    And Blue's Sloop is at island 1
    And Blue's Caravel is at the NE Base
    When Blue's Sloop is scrapped
    Then Blue's Sloop is gone
    And Blue has 0 Silver
    And "Blue's Caravel is scrapped" is illegal by SHIPYARD.last-ship

  @SHIPYARD.scrap
  Scenario: No scuttling
    Given Blue's Sloop is at sea
    And Blue's Caravel is at Puerto Bello
    Then "Blue's Sloop is scrapped" is illegal by PORT.repairs
    And "Blue's Caravel is scrapped" is illegal by PORT.repairs

  @RANGE.no-sailors
  Scenario: The rulebook's Sloop without Sailors
    Given Blue's Sloop carries 0 Sailors
    Then Blue's Sloop has a range of 4

  @RANGE.speed @RANGE.captain @RANGE.wind @RANGE.cards @RANGE.minimum
  Scenario Outline: The Speed Modification Summary
    Given Blue's Caravel carries <crew>
    And the wind changes speed by <wind>
    And cards add <cards> to the speed of Blue's Caravel
    Then Blue's Caravel has a range of <range>

    Examples:
      | crew                  | wind | cards | range |
      | a Captain             | 0    | 0     | 5     |
      | a First-Class Captain | 0    | 0     | 5     |
      | a spare Captain       | 0    | 0     | 4     |
      | 1 Sailor              | -1   | 0     | 3     |
      | 1 Sailor              | -2   | 1     | 3     |
      | a Captain             | +1   | 2     | 8     |
      | 0 Sailors             | -3   | 0     | 1     |

  @RANGE.wind
  Scenario: The rulebook's ship of speed 3 enters and leaves Port with a fair wind
    Given Blue's Caravel carries 0 Sailors
    And Red's Caravel is at Puerto Bello
    And Red's Caravel carries 0 Sailors
    And the wind changes speed by +1
    Then Blue's Caravel has a range of 4 by way of Puerto Arturo
    And Red's Caravel has a range of 4 by way of sea
    And Red's Caravel has a range of 3

  @RANGE.lagoon
  Scenario: Leaving the lagoon
    Given Blue's Sloop is in the lagoon
    And the wind changes speed by +1
    Then Blue's Sloop has a range of 3 by way of sea
