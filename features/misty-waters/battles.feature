Feature: Starting a battle

  Background:
    Given a blank position

  @BATTLE.adjacent @BATTLE.declare
  Scenario: Only an adjacent target
    Given Blue's Sloop and Pirate 1 are alongside
    And Pirate 2 is in play
    Then "Blue's Sloop attacks Pirate 2 by broadside" is illegal by BATTLE.adjacent
    When Blue's Sloop attacks Pirate 1 by broadside
    Then play is at the before-roll cards

  @BATTLE.once @BATTLE.end
  Scenario: Each ship attacks once, and the damage stays
    Given Blue's Sloop, Blue's Caravel and Pirate 1 are alongside
    When Blue's Sloop fires on Pirate 1
    And the attacker rolls 6 and 2
    And the defender rolls 2, 3 and 3
    And the battle ends
    Then the battle is over
    And Pirate 1 is damaged
    And "Blue's Sloop attacks Pirate 1 by broadside" is illegal by BATTLE.once
    And "Blue's Caravel attacks Pirate 1 by broadside" is legal
    When play goes on to the NPC Phase
    And Pirate 1 fires on Blue's Caravel
    And the attacker rolls 2, 2 and 2
    And the defender rolls 2 and 2
    And the battle ends
    And Blue's next turn begins
    Then "Blue's Sloop attacks Pirate 1 by broadside" is legal

  @BATTLE.attackers
  Scenario Outline: The NPC Attack Summary's attackers
    Given Blue's Sloop and <npc> are alongside
    And it is the NPC Phase
    Then "<npc> attacks Blue's Sloop by broadside" is <verdict>
    And "<npc> attacks Blue's Sloop by boarding" is illegal

    Examples:
      | npc                 | verdict                     |
      | Pirate 1            | legal                       |
      | Battery 1           | legal                       |
      | the Hydra           | legal                       |
      | the Flying Dutchman | illegal by BATTLE.attackers |

  @BATTLE.attackers @npc-attackers=A
  Scenario Outline: The conquistadors only defend
    Given Blue's Sloop and <npc> are alongside
    And it is the NPC Phase
    Then "<npc> attacks Blue's Sloop by broadside" is illegal by BATTLE.attackers

    Examples:
      | npc                    |
      | Conquistador Caravel 1 |
      | the Galleass           |
      | the Silver Freighter   |

  @BATTLE.attackers @npc-attackers=B
  Scenario: A Conquistador Caravel attacks
    Given Blue's Sloop and Conquistador Caravel 1 are alongside
    And it is the NPC Phase
    Then "Conquistador Caravel 1 attacks Blue's Sloop by broadside" is legal

  @BATTLE.targets
  Scenario Outline: What a player can't attack
    Given Red owns island 1
    And Blue's Sloop and <target> are alongside
    Then "Blue's Sloop attacks <target> by broadside" is illegal by BATTLE.targets

    Examples:
      | target                     |
      | Blue's Caravel             |
      | the Flying Dutchman        |
      | the Mine on island 1       |
      | the Plantation on island 1 |

  @BATTLE.targets
  Scenario Outline: NPCs spare their own
    Given <npc> and <target> are alongside
    And it is the NPC Phase
    Then "<npc> attacks <target> by broadside" is illegal by BATTLE.targets

    Examples:
      | npc       | target       |
      | Pirate 1  | Pirate 2     |
      | Pirate 1  | the Galleass |
      | the Hydra | the Kraken   |
      | Battery 1 | the Galleass |

  @BATTLE.targets @pirate-targets=A
  Scenario: Pirates attack Forts and monsters
    Given Red owns island 1
    And Pirate 1, the Fort on island 1 and the Hydra are alongside
    And it is the NPC Phase
    Then "Pirate 1 attacks the Fort on island 1 by broadside" is legal
    And "Pirate 1 attacks the Hydra by broadside" is legal

  @BATTLE.targets @pirate-targets=B
  Scenario: Pirates leave monsters alone
    Given Pirate 1 and the Hydra are alongside
    And it is the NPC Phase
    Then "Pirate 1 attacks the Hydra by broadside" is illegal by BATTLE.targets

  @BATTLE.shelter
  Scenario Outline: Where a ship is safe
    Given Red owns the SW Base, island 1 and island 2
    And the Fort on island 1 and the Plantation on island 2 are in play
    And Blue's Sloop and Red's Sloop are alongside
    And Red's Sloop is at <place>
    Then "Blue's Sloop attacks Red's Sloop by broadside" is <verdict>

    Examples:
      | place        | verdict                   |
      | the SW Base  | illegal by BATTLE.shelter |
      | Puerto Bello | illegal by BATTLE.shelter |
      | island 1     | illegal by BATTLE.shelter |
      | island 2     | legal                     |
      | island 3     | legal                     |
      | a Shoal      | legal                     |

  @BATTLE.shelter @BATTLE.adjacent
  Scenario: A Fort fires on a guest at its own Docks
    Given Blue owns island 1
    And the Fort on island 1 is in play
    And Red's Sloop is at island 1
    Then "the Fort on island 1 attacks Red's Sloop by broadside" is legal

  @BATTLE.break-out @BROADSIDE.counterattack
  Scenario: A blocked ship fires from a Tavern, and is fired on
    Given Blue's Sloop and Red's Sloop are alongside
    And Blue's Sloop is at Puerto Bello
    Then "Blue's Sloop attacks Red's Sloop by broadside" is illegal by BATTLE.break-out
    Given Blue's Sloop is blocked in
    When Blue's Sloop fires on Red's Sloop
    And the attacker rolls 2 and 3
    And the defender rolls 6 and 2
    And the battle ends
    Then Blue's Sloop carries 1 Cannon

  @BATTLE.wind
  Scenario Outline: The sea is too rough
    Given Blue's Sloop and Red's Sloop are alongside
    And the wind is <wind>
    Then "Blue's Sloop attacks Red's Sloop by <style>" is <verdict>

    Examples:
      | wind | style     | verdict                |
      | 9    | broadside | legal                  |
      | 10   | broadside | illegal by BATTLE.wind |
      | 5    | boarding  | legal                  |
      | 12   | boarding  | illegal by BATTLE.wind |

  @BATTLE.wind @BROADSIDE.one-sided
  Scenario: The rulebook's ship at an Anchorage fires at wind 10
    Given Blue's Sloop and Red's Sloop are alongside
    And Blue's Sloop is at island 1
    And the wind is 10
    When Blue's Sloop fires on Red's Sloop
    And the attacker rolls 6 and 3
    And the battle ends
    Then Red's Sloop carries 1 Cannon
    And the battle is over

  @BATTLE.boardable @PIRATE-BOARDING.allowed
  Scenario Outline: The table of boarding dice: who can be boarded
    Given Red owns island 1
    And the Last Day Temple rule is in use
    And Blue's Sloop and <target> are alongside
    Then "Blue's Sloop attacks <target> by boarding" is <verdict>
    And "Blue's Sloop attacks <target> by broadside" is legal

    Examples:
      | target                 | verdict                     |
      | Red's Sloop            | legal                       |
      | the Galleass           | legal                       |
      | the Fort on island 1   | illegal by BATTLE.boardable |
      | Pirate 1               | illegal by BATTLE.boardable |
      | Conquistador Caravel 1 | illegal by BATTLE.boardable |
      | the Silver Freighter   | illegal by BATTLE.boardable |
      | the Hydra              | illegal by BATTLE.boardable |
      | Battery 1              | illegal by BATTLE.boardable |
      | the Temple             | illegal by BATTLE.boardable |

  @BATTLE.declare @ROUND.turns
  Scenario: One battle is finished before the next begins
    Given Blue's Sloop, Blue's Caravel and Pirate 1 are alongside
    When Blue's Sloop fires on Pirate 1
    Then "Blue's Caravel attacks Pirate 1 by broadside" is illegal by ROUND.turns

  @BATTLE.attackers
  Scenario: Each side attacks in its own time
    Given Blue's Sloop, Red's Sloop and Pirate 1 are alongside
    Then "Red's Sloop attacks Pirate 1 by broadside" is illegal by BATTLE.attackers
    And "Pirate 1 attacks Blue's Sloop by broadside" is illegal by BATTLE.attackers
    Given it is the NPC Phase
    Then "Blue's Sloop attacks Pirate 1 by broadside" is illegal by BATTLE.attackers
    Given it is the Reset Phase
    Then "Blue's Sloop attacks Pirate 1 by broadside" is illegal by ROUND.turns

  @BATTLE.attackers
  Scenario Outline: Of an island's works, only the Fort attacks
    Given Blue owns island 1
    And island 1 has a Militia of 2
    And the Mine on island 1 is in play
    And Red's Sloop is at island 1
    Then "the <works> on island 1 attacks Red's Sloop by broadside" is illegal by BATTLE.attackers

    Examples:
      | works      |
      | Mine       |
      | Plantation |
      | Militia    |

  @BATTLE.adjacent
  Scenario: A sunk ship neither attacks nor is attacked
    Given Blue's Sloop, Blue's Caravel and Red's Sloop are alongside
    When Blue's Sloop fires on Red's Sloop
    And the attacker rolls 6 and 6
    And the battle ends
    And the winner sinks the prize
    Then "Blue's Caravel attacks Red's Sloop by broadside" is illegal by BATTLE.targets
    And "Blue's Caravel attacks Red's Sloop by broadside" is illegal by BATTLE.adjacent
    Given it is Red's turn
    Then "Red's Sloop attacks Blue's Sloop by broadside" is illegal by BATTLE.attackers
    And "Red's Sloop attacks Blue's Sloop by broadside" is illegal by BATTLE.adjacent

  @BATTLE.adjacent
  Scenario: No ship is adjacent to itself
    Given Blue's Sloop is in play
    Then "Blue's Sloop attacks Blue's Sloop by broadside" is illegal by BATTLE.adjacent

  @BATTLE.adjacent
  Scenario: A ship beside the X is in a Battery's reach only by its red arrows
    Given Battery 1 is in play
    And Blue's Sloop is at lagoon 8
    Then "Blue's Sloop attacks Battery 1 by broadside" is illegal by BATTLE.adjacent

  @BATTLE.targets
  Scenario: Every Fort is a target, and no Militia is fired on
    Given Red owns island 1 and island 6
    And island 1 has a Militia of 2
    And the Fort on island 6 is in play
    And Blue's Sloop is at island 6
    And Blue's Caravel is at island 1
    Then "Blue's Sloop attacks the Fort on island 6 by broadside" is legal
    And "Blue's Caravel attacks the Militia on island 1 by broadside" is illegal by BATTLE.targets

  @BATTLE.shelter
  Scenario Outline: A Fort's shelter holds against all but its owner
    Given Red owns island 1
    And the Fort on island 1 is in play
    And Blue's Sloop, Red's Sloop, White's Sloop and Pirate 1 are alongside
    And White's Sloop is at island 1
    And it is <time>
    Then "<attacker> attacks White's Sloop by broadside" is <verdict>

    Examples:
      | attacker     | time          | verdict                   |
      | Red's Sloop  | Red's turn    | legal                     |
      | Blue's Sloop | Blue's turn   | illegal by BATTLE.shelter |
      | Pirate 1     | the NPC Phase | illegal by BATTLE.shelter |

  @BATTLE.wind
  Scenario: Two ships in the shallows may board in any wind
    Given Blue's Sloop and Red's Sloop are alongside
    And Blue's Sloop and Red's Sloop are in the lagoon
    And the wind is 12
    Then "Blue's Sloop attacks Red's Sloop by boarding" is legal

  @BATTLE.wind
  Scenario: A ship At Sea can't board one in harbour in a storm
    Given Blue's Sloop and Red's Sloop are alongside
    And Red's Sloop is at island 1
    And the wind is 12
    Then "Blue's Sloop attacks Red's Sloop by boarding" is illegal by BATTLE.wind

  @BATTLE.wind @boarding-wind=A
  Scenario: A ship in harbour can't board one At Sea in a storm
    Given Blue's Sloop and Red's Sloop are alongside
    And Blue's Sloop is at island 1
    And the wind is 12
    Then "Blue's Sloop attacks Red's Sloop by boarding" is illegal by BATTLE.wind

  @BATTLE.wind @boarding-wind=B
  Scenario: A ship in harbour boards one At Sea in a storm
    Given Blue's Sloop and Red's Sloop are alongside
    And Blue's Sloop is at island 1
    And the wind is 12
    Then "Blue's Sloop attacks Red's Sloop by boarding" is legal

  @ROUND.actions-last @BATTLE.attackers
  Scenario: A player's actions end that player's attacks, and not a Pirate's
    Given Blue's Sloop and Pirate 1 are alongside
    And Blue's Caravel is at Puerto Bello
    And Blue has 5 Silver
    When Blue's Caravel recruits a Captain
    Then "Blue's Sloop attacks Pirate 1 by broadside" is illegal by ROUND.actions-last
    Given it is the NPC Phase
    Then "Pirate 1 attacks Blue's Sloop by broadside" is legal

  @BATTLE.adjacent @MAP.red-arrows
  Scenario: A Fort and a ship bear on each other along its red arrows
    Given Red owns island 1
    And the Fort on island 1 is in play
    And Blue's Sloop and the Fort on island 1 are alongside
    And Blue's Caravel is at island 2
    Then "Blue's Sloop attacks the Fort on island 1 by broadside" is legal
    And "Blue's Caravel attacks the Fort on island 1 by broadside" is illegal by BATTLE.adjacent
    Given it is Red's turn
    Then "the Fort on island 1 attacks Blue's Sloop by broadside" is legal
    And "the Fort on island 1 attacks Blue's Caravel by broadside" is illegal by BATTLE.adjacent

  @BATTLE.adjacent
  Scenario: A Fort fires on nothing that stands on land
    Given Blue owns island 1
    And Red owns island 2
    And the Fort on island 1, the Fort on island 2 and Battery 1 are in play
    Then "the Fort on island 1 attacks the Fort on island 2 by broadside" is illegal by BATTLE.adjacent
    And "the Fort on island 1 attacks Battery 1 by broadside" is illegal by BATTLE.adjacent

  @BATTLE.shelter
  Scenario: No Pirate is the owner of a Fort
    Given the Fort on island 1 is in play
    And Blue's Sloop and Pirate 1 are alongside
    And Blue's Sloop is at island 1
    And it is the NPC Phase
    Then "Pirate 1 attacks Blue's Sloop by broadside" is illegal by BATTLE.shelter

  @BATTLE.break-out
  Scenario: One open exit is enough to keep a ship from firing
    Given Blue's Sloop, Red's Sloop and Pirate 1 are alongside
    And Blue's Sloop is at Puerto Bello
    Then "Blue's Sloop attacks Pirate 1 by broadside" is illegal by BATTLE.break-out

  @BATTLE.targets @MILITIA.landing @TEAMS.peace
  Scenario: Teammates don't fight
    Given the players are Blue, Red, White and Orange
    And the Team Mode variant is in use
    And White owns island 1
    And island 1 has a Militia of 1
    And Blue's Sloop, Red's Sloop and White's Sloop are alongside
    And Blue's Caravel is at island 1
    Then "Blue's Sloop attacks White's Sloop by broadside" is illegal by BATTLE.targets
    And "Blue's Caravel lands 1 Sailor" is illegal by MILITIA.landing
    And "Blue's Sloop attacks Red's Sloop by broadside" is legal
