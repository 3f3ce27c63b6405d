Feature: Sea Monsters

  Background:
    Given a blank position

  @MONSTER.strike
  Scenario Outline: What each monster takes
    Given Blue's Sloop and <monster> are alongside
    And Blue's Sloop carries a Captain, a Gunner and a Fencing Master
    And it is the NPC Phase
    When <monster> attacks Blue's Sloop by broadside
    And play moves on to the defender's volley
    Then Blue's Sloop carries <cannons> Cannons, <sailors> Sailors and 1 Captain
    And Blue's Sloop carries <others> Gunners and <others> Fencing Masters

    Examples:
      | monster         | cannons | sailors | others |
      | the Leviathan   | 1       | 1       | 1      |
      | the Megalodon   | 1       | 2       | 1      |
      | the Hydra       | 2       | 0       | 0      |
      | the Sea Serpent | 1       | 2       | 1      |
      | the Sperm Whale | 1       | 2       | 1      |

  @MONSTER.strike
  Scenario: The Kraken's victim picks two of the deck crew
    Given Blue's Sloop and the Kraken are alongside
    And Blue's Sloop carries a Captain
    And it is the NPC Phase
    When the Kraken attacks Blue's Sloop by broadside
    And play moves on to the casualties
    And the defender loses a Captain
    And the defender loses a Sailor
    Then Blue's Sloop carries only 1 Cannon and 1 Sailor
    And play is at the defender's volley

  @MONSTER.npcs @MONSTER.kill @REWARD.npcs
  Scenario: A monster damages a Pirate, which kills it for nothing
    Given Pirate 1 and the Megalodon are alongside
    And the Megalodon is killed by a 5
    And it is the NPC Phase
    When the Megalodon attacks Pirate 1 by broadside
    And the defender rolls 5, 2 and 2
    And the battle ends
    Then Pirate 1 is damaged
    And the Megalodon is gone
    And Blue has nothing
    And Red has nothing
    And the table is clear

  @MONSTER.npcs
  Scenario: A monster takes one Sailor from the Galleass
    Given the Galleass and the Kraken are alongside
    And it is the NPC Phase
    When the Kraken attacks the Galleass by broadside
    And the battle ends
    Then the Galleass carries 9 Sailors

  @MONSTER.kill
  Scenario: Only the roll on its card kills it
    Given Blue's Sloop and the Megalodon are alongside
    And the Megalodon is killed by a 1
    When Blue's Sloop fires on the Megalodon
    And the attacker rolls 6 and 6
    And the battle ends
    Then the Megalodon is undamaged
    And Blue's Sloop carries 1 Cannon

  @MONSTER.shallows @monster-targets=A
  Scenario Outline: No blow lands in the shallows
    Given Blue's Sloop and the Kraken are alongside
    And Blue's Sloop is at <place>
    And the Kraken is killed by a 6
    When Blue's Sloop fires on the Kraken
    And the attacker rolls 2 and 3
    And the battle ends
    Then Blue's Sloop carries 2 Cannons and 2 Sailors

    Examples:
      | place      |
      | island 1   |
      | a Shoal    |
      | the lagoon |

  @MONSTER.shallows @monster-targets=A
  Scenario: A monster can't attack a ship on a Shoal
    Given Blue's Sloop and the Kraken are alongside
    And Blue's Sloop is on a Shoal
    And it is the NPC Phase
    Then "the Kraken attacks Blue's Sloop by broadside" is illegal by MONSTER.shallows

  @MONSTER.shallows @monster-targets=B
  Scenario: A monster attacks a ship on a Shoal
    Given Blue's Sloop and the Megalodon are alongside
    And Blue's Sloop is on a Shoal
    And it is the NPC Phase
    When the Megalodon attacks Blue's Sloop by broadside
    And play moves on to the defender's volley
    Then Blue's Sloop carries 1 Cannon

  @MONSTER.serpent
  Scenario: Sailors fight the Sea Serpent
    Given Blue's Sloop and the Sea Serpent are alongside
    And Blue's Sloop carries 1 Sailor
    When Blue's Sloop fires on the Sea Serpent
    And play moves on to the roll
    Then the attacker has 1 die

  @MONSTER.serpent @BROADSIDE.gunner @serpent-gunner=A
  Scenario: A Gunner adds a die to the Sailors'
    Given Blue's Sloop and the Sea Serpent are alongside
    And Blue's Sloop carries 1 Sailor and a Gunner
    When Blue's Sloop fires on the Sea Serpent
    And play moves on to the roll
    Then the attacker has 2 dice

  @MONSTER.serpent @serpent-gunner=B
  Scenario: A Gunner is no help against the Sea Serpent
    Given Blue's Sloop and the Sea Serpent are alongside
    And Blue's Sloop carries 1 Sailor and a Gunner
    When Blue's Sloop fires on the Sea Serpent
    And play moves on to the roll
    Then the attacker has 1 die

  @MONSTER.serpent @BROADSIDE.npc-dice @serpent-npcs=A
  Scenario: A Fort fires its Cannons at the Sea Serpent
    Given Blue owns island 1
    And the Fort on island 1 and the Sea Serpent are alongside
    When the Fort on island 1 fires on the Sea Serpent
    And play moves on to the volley
    Then "the attacker fires a volley of 4" is legal

  @MONSTER.serpent @serpent-npcs=B
  Scenario: A Fort has no Sailors to fight the Sea Serpent
    Given Blue owns island 1
    And the Fort on island 1 and the Sea Serpent are alongside
    When the Fort on island 1 fires on the Sea Serpent
    And play moves on to the volley
    Then "the attacker fires a volley of 1" is illegal by BROADSIDE.dice

  @MONSTER.strike @spare-officers=A
  Scenario: The Hydra misses a spare officer
    Given Blue's Sloop and the Hydra are alongside
    And Blue's Sloop carries a First-Class Captain and a spare Gunner
    And it is the NPC Phase
    When the Hydra attacks Blue's Sloop by broadside
    And play moves on to the defender's volley
    Then Blue's Sloop carries only 2 Cannons, 1 First-Class Captain and 1 spare Gunner

  @MONSTER.strike
  Scenario: A monster strikes in place of a volley, and nothing else does
    Given Blue's Sloop and the Megalodon are alongside
    And the Megalodon is killed by a 6
    And it is the NPC Phase
    When the Megalodon attacks Blue's Sloop by broadside
    Then "the monster strikes" is illegal by MONSTER.strike
    When play moves on to the volley
    Then "the attacker fires a volley of 0" is illegal by BROADSIDE.dice
    When the monster strikes
    Then "the monster strikes" is illegal by MONSTER.strike
    When the defender rolls 2
    And the battle ends
    Then Blue's Sloop carries 1 Cannon

  @MONSTER.shallows
  Scenario: A monster can't strike back at a Fort
    Given Blue owns island 1
    And the Fort on island 1 and the Megalodon are alongside
    And the Megalodon is killed by a 6
    When the Fort on island 1 fires on the Megalodon
    And the attacker rolls 1, 2, 4 and 5
    And the battle ends
    Then the Fort on island 1 is undamaged
    And the table is clear

  @MONSTER.npcs @BATTLE.defeat
  Scenario: A monster's one marker sinks the Freighter
    Given the Silver Freighter and the Kraken are alongside
    And it is the NPC Phase
    When the Kraken attacks the Silver Freighter by broadside
    And the battle ends
    Then the Silver Freighter is gone
    And the table is clear

  @MONSTER.strike @BATTLE.wind @BROADSIDE.one-sided
  Scenario: At wind 10 a monster strikes, and no ship can fire back
    Given Blue's Sloop and the Megalodon are alongside
    And the wind is 10
    And it is the NPC Phase
    When the Megalodon attacks Blue's Sloop by broadside
    And the battle ends
    Then Blue's Sloop carries 1 Cannon

  @MONSTER.whale
  Scenario: The Sperm Whale's push comes after the counterattack
    Given Red's Sloop is at sea 5
    And the Sperm Whale is at sea 4
    And a route runs N through sea 4, sea 5 and sea 6
    And the Sperm Whale is killed by a 6
    And it is the NPC Phase
    When the Sperm Whale attacks Red's Sloop by broadside
    And the defender rolls 2
    And play moves on to the drift
    And the drift is N
    Then Red's Sloop is at sea 6
    And the table is clear

  @MONSTER.whale
  Scenario: A ship that the Sperm Whale sinks is pushed nowhere
    Given Red's Sloop, Blue's Sloop and the Sperm Whale are alongside
    And Red's Sloop carries 1 Cannon
    And it is the NPC Phase
    When the Sperm Whale attacks Red's Sloop by broadside
    And the battle ends
    Then Red's Sloop is gone
    And the table is clear
