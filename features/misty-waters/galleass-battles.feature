Feature: A player's Galleass in battle

  Background:
    Given a blank position
    And Blue's Caravel and the Galleass are alongside
    And Red commands the Galleass
    And Red has 20 Silver

  @BATTLE.targets
  Scenario Outline: Pirates and Batteries no longer spare it
    Given <npc> is alongside
    And it is the NPC Phase
    Then "<npc> attacks the Galleass by broadside" is legal

    Examples:
      | npc       |
      | Pirate 1  |
      | Battery 1 |

  @BATTLE.attackers
  Scenario: It never attacks
    Given it is Red's turn
    Then "the Galleass attacks Blue's Caravel by broadside" is illegal by BATTLE.attackers

  @TARGET.galleass @BROADSIDE.crew
  Scenario: A 1 takes a Sailor, and never an officer
    Given the Galleass carries a Captain
    When Blue's Caravel fires on the Galleass
    And the attacker rolls 1 and 6
    And the battle ends
    Then the Galleass carries 9 Sailors and 1 Captain

  @PRIZE.rescue @PRIZE.treasure @REWARD.silver @AID.grant @free-sloop=A
  Scenario: After a broadside its Fencing Master is saved, but not the Treasure
    Given the Galleass carries 1 Sailor and a Fencing Master
    When Blue's Caravel fires on the Galleass
    And the attacker rolls 1 and 2
    And the battle ends
    Then "the winner seizes a Treasure" is illegal by PRIZE.rescue
    When the winner seizes a Fencing Master
    And the winner sinks the prize
    Then the Treasure is lost
    And Blue has 5 Silver and 2 Experience
    And Red has 25 Silver

  @PRIZE.choices @PRIZE.officers @PRIZE.treasure
  Scenario: After a boarding it is plundered and sunk, and never taken over
    Given the Galleass carries 2 Sailors and a Captain
    When Blue's Caravel boards the Galleass
    And the attacker wins every duel
    Then the Galleass carries only 1 Treasure
    And "the winner adds the prize to the fleet" is illegal by PRIZE.choices
    And "the winner makes a Sailor a Cannon on the prize" is illegal by PRIZE.choices
    When the winner seizes a Treasure
    And the winner sinks the prize
    Then the Galleass is gone
    And the Treasure is not lost

  @PRIZE.only-ships @galleass-prize=A
  Scenario: A boarder that the Galleass beats is sunk
    When Blue's Caravel boards the Galleass
    And the defender wins every duel
    Then Blue's Caravel is gone
    And Red has 1 Experience
    And the table is clear

  @MONSTER.npcs @galleass-monsters=A
  Scenario: Any monster takes one Sailor from a player's Galleass
    Given the Hydra is alongside
    And it is the NPC Phase
    When the Hydra attacks the Galleass by broadside
    And the battle ends
    Then the Galleass carries 9 Sailors

  @MONSTER.npcs @galleass-monsters=B
  Scenario: The Hydra sinks a player's Galleass at a blow
    Given the Hydra is alongside
    And it is the NPC Phase
    When the Hydra attacks the Galleass by broadside
    And the battle ends
    Then the Galleass is gone
