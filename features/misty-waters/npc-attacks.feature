Feature: When NPCs attack

  Background:
    Given a blank position

  @NPC.attack-order
  Scenario: Monsters, then Batteries, then Pirates
    Given the Kraken, Battery 1 and Pirate 1 are in play
    And the NPCs are about to attack
    Then "Battery 1 has no target" is illegal by NPC.attack-order
    When the Kraken has no target
    Then "Pirate 1 has no target" is illegal by NPC.attack-order
    And "the Kraken has no target" is illegal by NPC.attack-order
    When Battery 1 has no target
    Then "the next phase begins" is illegal by NPC.attack-order
    When Pirate 1 has no target
    Then "Pirate 1 has no target" is illegal by NPC.attack-order
    And "the next phase begins" is legal

  @NPC.attack-order
  Scenario: A Pirate holds its fire until the monsters are done
    Given Pirate 1 and Blue's Sloop are alongside
    And the Kraken and the Hydra are in play
    And the NPCs are about to attack
    When the Hydra has no target
    Then "Pirate 1 attacks Blue's Sloop by broadside" is illegal by NPC.attack-order

  @NPC.attack-order @pirate-targets=A
  Scenario Outline: An NPC with a target must attack
    Given <npc> and <target> are alongside
    And the wind is 9
    And the NPCs are about to attack
    Then "<npc> attacks <target> by broadside" is legal
    And "<npc> has no target" is illegal by NPC.attack-order

    Examples:
      | npc        | target               |
      | Pirate 1   | Blue's Sloop         |
      | Pirate 1   | the Fort on island 1 |
      | the Kraken | the Silver Freighter |
      | Battery 1  | Blue's Sloop         |

  @NPC.attack-order @monster-targets=A
  Scenario Outline: A neighbour that is no target
    Given <npc> and <other> are alongside
    And <other> is at <place>
    And the wind is <wind>
    And the NPCs are about to attack
    Then "<npc> has no target" is legal

    Examples:
      | npc        | other                  | place        | wind |
      | Pirate 1   | Conquistador Caravel 1 | sea 1        | 5    |
      | Pirate 1   | Blue's Sloop           | Puerto Bello | 5    |
      | Pirate 1   | Blue's Sloop           | sea 1        | 10   |
      | Pirate 1   | Blue's Sloop           | island 1     | 10   |
      | the Kraken | Blue's Sloop           | Shoal 1      | 5    |
      | the Kraken | the Hydra              | sea 1        | 5    |
      | Battery 1  | the Galleass           | lagoon 2     | 5    |

  @NPC.attack-order
  Scenario: A ship at Docks with its own Fort is no target
    Given a route runs N through sea 1 and island 1
    And Blue owns island 1
    And the Fort on island 1 is in play
    And Blue's Sloop is at island 1
    And Pirate 1 is at sea 1
    And the NPCs are about to attack
    Then "Pirate 1 has no target" is legal

  @NPC.attack-order @npc-attackers=A
  Scenario: The phase doesn't wait for a Caravel to attack
    Given Conquistador Caravel 1 is in play
    And it is the Wheel of Time Phase
    When the next phase begins
    And Conquistador Caravel 1 sets out
    And the NPC finishes its move
    Then "the next phase begins" is legal

  @NPC.attack-order
  Scenario Outline: NPCs attack only in their own phase of a live game
    Given Pirate 1 is in play
    And the NPCs are about to attack
    But <circumstance>
    Then "Pirate 1 has no target" is illegal by NPC.attack-order

    Examples:
      | circumstance                |
      | it is the Weather Phase     |
      | the position's over is true |

  @NPC.attack-order
  Scenario: A Fort out of range is no target
    Given Pirate 1 and the Fort on island 1 are in play
    And the NPCs are about to attack
    Then "Pirate 1 has no target" is legal

  @NPC.attack-order
  Scenario: A Battery must fire on a player's Galleass, even in a gale
    Given Blue commands the Galleass
    And the Galleass is at lagoon 2
    And the Galleass and Battery 1 are alongside
    And the wind is 12
    And the NPCs are about to attack
    Then "Battery 1 has no target" is illegal by NPC.attack-order

  @NPC.attack-order
  Scenario: Of two targets it attacks one, and the others wait for the battle
    Given Pirate 1, Blue's Sloop and Red's Sloop are alongside
    And Pirate 2 is in play
    And Red holds 1 truce card
    And the NPCs are about to attack
    Then "Pirate 1 attacks Blue's Sloop by broadside" is legal
    When Pirate 1 attacks Red's Sloop by broadside
    Then "Pirate 2 has no target" is illegal by NPC.attack-order
    When the defender plays a truce card
    And the battle ends
    And Pirate 2 has no target
    Then "Pirate 1 attacks Blue's Sloop by broadside" is illegal
    And "the next phase begins" is legal

  @NPC.target-die
  Scenario: The die picks one of two targets, and that one is attacked
    Given a route runs through sea 1, sea 2, sea 3 and sea 4
    And Blue's Sloop is at sea 1
    And Pirate 1 is at sea 2
    And Red's Sloop is at sea 3
    And Pirate 2 is at sea 4
    And Pirate 3 is in play
    And the NPCs are about to attack
    Then "Pirate 1 attacks Red's Sloop by broadside" has to wait, by NPC.target-die
    And "the die picks Blue's Sloop for Pirate 1" is legal
    And "the die picks Pirate 2 for Pirate 1" is illegal by NPC.attack-order
    When the die picks Red's Sloop for Pirate 1
    Then the die has picked Red's Sloop for Pirate 1
    And "Pirate 1 attacks Blue's Sloop by broadside" is illegal by NPC.target-die
    And "Pirate 2 attacks Red's Sloop by broadside" is illegal by NPC.target-die
    And "the die picks Blue's Sloop for Pirate 1" is illegal by NPC.target-die
    And "Pirate 3 has no target" is illegal by NPC.target-die
    When Pirate 1 attacks Red's Sloop by broadside
    And the attacker rolls 2, 2, 2 and 2
    And the defender rolls 2 and 2
    And the battle ends
    Then "the die picks Blue's Sloop for Pirate 1" is illegal by BATTLE.once
    And "the die picks Red's Sloop for Pirate 2" is legal

  @NPC.target-die
  Scenario: No die picks a player's target
    Given Pirate 1 and Blue's Sloop are alongside
    Then "the die picks Pirate 1 for Blue's Sloop" is illegal by NPC.attack-order
    And "Blue's Sloop attacks Pirate 1 by broadside" is legal
