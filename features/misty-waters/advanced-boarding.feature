Feature: Boarding Pirates and Militias

  Background:
    Given a blank position
    And the Pirate boarding rule is in use
    And the Militia rule is in use

  @PIRATE-BOARDING.allowed @PIRATE-BOARDING.dice @PIRATE-BOARDING.damage
  Scenario Outline: What a Pirate's lost duels cost it
    Given Blue's Sloop and Pirate 1 are alongside
    When Blue's Sloop boards Pirate 1
    And the attacker rolls <roll>
    And the defender rolls 3, 3, 3 and 3
    And the battle ends
    Then Pirate 1 is <state>
    And Blue has 0 Silver, <won> Experience and <won> Pirate trophies

    Examples:
      | roll       | state     | won |
      | 1, 1, 1, 6 | undamaged | 0   |
      | 1, 1, 6, 6 | damaged   | 0   |
      | 1, 6, 6, 6 | damaged   | 0   |
      | 6, 6, 6, 6 | gone      | 1   |

  @PIRATE-BOARDING.dice @PIRATE-BOARDING.damage
  Scenario: A damaged Pirate has three dice, and falls to two losses
    Given Blue's Sloop and Pirate 1 are alongside
    And Pirate 1 is damaged
    And Blue's Sloop carries 1 Sailor
    When Blue's Sloop boards Pirate 1
    And the attacker rolls 1, 6 and 6
    And the defender rolls 3, 3 and 3
    And the battle ends
    Then Pirate 1 is gone

  @BOARDING.npc-row @duel-cap=A
  Scenario: A Pirate backs its weakest die with its best
    Given Blue's Sloop and Pirate 1 are alongside
    And Blue's Sloop carries 0 Sailors
    When Blue's Sloop boards Pirate 1
    And the attacker rolls 6 and 5
    And the defender rolls 1, 2, 3 and 6
    Then "the defender puts die 1 behind duel 2" is illegal by BOARDING.npc-row
    When play moves on to the result
    Then duel 1 is 6 against 7
    And duel 2 is 5 against 5

  @PIRATE-BOARDING.damage @pirate-duels=A
  Scenario: Two duels cost a Pirate all four dice, and the battle
    Given Blue's Sloop and Pirate 1 are alongside
    And Blue's Sloop carries 0 Sailors
    When Blue's Sloop boards Pirate 1
    And the attacker rolls 6 and 6
    And the defender rolls 1, 1, 2 and 2
    And the battle ends
    Then Pirate 1 is gone

  @PIRATE-BOARDING.damage @pirate-duels=B
  Scenario: A Pirate without dice has lost only two duels
    Given Blue's Sloop and Pirate 1 are alongside
    And Blue's Sloop carries 0 Sailors
    When Blue's Sloop boards Pirate 1
    And the attacker rolls 6 and 6
    And the defender rolls 1, 1, 2 and 2
    And the battle ends
    Then Pirate 1 is damaged

  @MILITIA.raise @MILITIA.fort
  Scenario: A Militia is raised, and disbanded by a Fort
    Given Blue owns island 1
    And the Plantation on island 1 is in play
    And Blue has 9 Silver
    And Blue's Sloop is at island 1
    When Blue's Sloop recruits a Sailor for the Militia
    And Blue's Sloop sends a Sailor to the Militia
    Then island 1 has a Militia of 2
    And Blue has 8 Silver
    And Blue's Sloop carries 1 Sailor
    And "Blue's Sloop sends a Sailor to the Militia" is illegal by MILITIA.raise
    When Blue's Sloop builds a Fort
    Then island 1 has a Militia of 0
    And "Blue's Sloop sends a Sailor to the Militia" is illegal by MILITIA.fort

  @MILITIA.landing @MILITIA.ship-keeper @REWARD.experience
  Scenario: A landing in a storm, without the Fencing Master
    Given Red owns island 1
    And island 1 has a Militia of 2
    And Blue's Sloop is at island 1
    And Blue's Sloop carries a Fencing Master
    And the wind is 12
    Then "Blue's Sloop lands 2 Cannons" is illegal by MILITIA.ship-keeper
    And "Blue's Sloop attacks the Militia on island 1 by broadside" is illegal
    When Blue's Sloop lands 1 Sailor and 1 Cannon
    And the attacker rolls 4 and 4
    And the defender rolls 3 and 3
    Then duel 1 is 4 against 3
    When the battle ends
    Then island 1 has a Militia of 0
    And the Plantation on island 1 is in play
    And Blue has nothing
    And Blue's Sloop carries 2 Cannons and 2 Sailors

  @MILITIA.repulsed
  Scenario: A failed landing loses even its winners
    Given Red owns island 1
    And island 1 has a Militia of 2
    And Blue's Sloop is at island 1
    And Blue's Sloop carries a Fencing Master
    When Blue's Sloop lands 1 Sailor, 1 Cannon and a Fencing Master
    And the attacker rolls 1 and 3
    And the defender rolls 6 and 3
    And the battle ends
    Then island 1 has a Militia of 1
    And Blue's Sloop carries only 1 Cannon and 1 Sailor
