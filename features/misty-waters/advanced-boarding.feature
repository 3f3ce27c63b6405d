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

  @BOARDING.npc-row @npc-second-row=A
  Scenario: The Galleass puts its second best die behind its second worst
    Given a Galleon has room for 3 Cannons
    And Blue's Galleon and the Galleass are alongside
    And Blue's Galleon carries only 3 Cannons
    And the Galleass carries 5 Sailors
    When Blue's Galleon boards the Galleass
    And the attacker rolls 6, 5 and 4
    And the defender rolls 1, 2, 3, 4 and 5
    Then "the defender puts die 2 behind duel 3" is illegal by BOARDING.npc-row
    And "the defender puts its 4 behind its 2" is legal

  @BOARDING.npc-row @npc-second-row=B
  Scenario: Whoever rolls for the Galleass places its second spare die
    Given a Galleon has room for 3 Cannons
    And Blue's Galleon and the Galleass are alongside
    And Blue's Galleon carries only 3 Cannons
    And the Galleass carries 5 Sailors
    When Blue's Galleon boards the Galleass
    And the attacker rolls 6, 5 and 4
    And the defender rolls 1, 2, 3, 4 and 5
    Then "the defender puts its 4 behind its 3" is legal
    And "the defender puts die 1 behind duel 3" is illegal by BOARDING.npc-row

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

  @PIRATE-BOARDING.allowed @BATTLE.boardable
  Scenario Outline: The rule opens only Pirates to boarding
    Given Red owns island 1
    And Blue's Sloop and <target> are alongside
    Then "Blue's Sloop attacks <target> by boarding" is illegal by BATTLE.boardable

    Examples:
      | target                 |
      | Conquistador Caravel 1 |
      | the Fort on island 1   |

  @PIRATE-BOARDING.allowed
  Scenario: A Pirate never starts a boarding
    Given Blue's Sloop and Pirate 1 are alongside
    And it is the NPC Phase
    Then "Pirate 1 attacks Blue's Sloop by boarding" is illegal by PIRATE-BOARDING.allowed

  Rule: A landing on island 3, where Red has a Militia of 2

    Background:
      Given Red owns island 3
      And island 3 has a Militia of 2
      And a Galleon has room for 4 Cannons and 4 Sailors
      And Blue's Galleon is at island 3
      And Blue's Galleon carries 3 Cannons and 2 Sailors

    @MILITIA.landing @MILITIA.ship-keeper
    Scenario Outline: Who may go ashore from a ship of 3 Cannons and 2 Sailors
      Then "Blue's Galleon lands <party>" is <verdict>

      Examples:
        | party                         | verdict                        |
        | 1 Sailor                      | legal                          |
        | 1 Cannon                      | legal                          |
        | 2 Sailors and 2 Cannons       | legal                          |
        | 3 Sailors                     | illegal by MILITIA.landing     |
        | 3 Cannons                     | illegal by MILITIA.ship-keeper |
        | nothing                       | illegal by MILITIA.landing     |
        | 1 Sailor and a Fencing Master | illegal by MILITIA.landing     |

    @MILITIA.landing
    Scenario: There is no landing against one's own Militia, or against none
      Given Blue owns island 3
      And Red owns island 2
      And Blue's Sloop is at island 2
      Then "Blue's Galleon lands 1 Sailor" is illegal by MILITIA.landing
      And "Blue's Sloop lands 1 Sailor" is illegal by MILITIA.landing

    @MILITIA.landing @BOARDING.losses @MILITIA.repulsed @BATTLE.once
    Scenario: Only those ashore fall, and the ship doesn't try again
      When Blue's Galleon lands 2 Cannons
      And the attacker rolls 1 and 6
      And the defender rolls 3 and 3
      And play moves on to the verdict
      Then Blue's Galleon carries 2 Cannons and 2 Sailors
      When the battle is settled
      Then Blue's Galleon carries 1 Cannon and 2 Sailors
      And island 3 has a Militia of 1
      And the table is clear
      And "Blue's Galleon lands 1 Sailor" is illegal by BATTLE.once

    @MILITIA.repulsed
    Scenario: A party that only ties is lost to the last Sailor
      Given Blue's Galleon carries a Fencing Master
      When Blue's Galleon lands 2 Sailors
      And the attacker rolls 3 and 3
      And the defender rolls 3 and 3
      And the attacker rolls 4 and 4
      And the defender rolls 4 and 4
      And the battle ends
      Then Blue's Galleon carries only 3 Cannons and 1 Fencing Master
      And island 3 has a Militia of 2
      And the table is clear

    @MILITIA.landing @BOARDING.first-class @BOARDING.fencing-master
    Scenario Outline: A Fencing Master helps only by going ashore
      Given Blue's Galleon carries a First-Class Fencing Master
      When Blue's Galleon lands <party>
      And the attacker rolls 4 and 4
      And the defender rolls 3 and 3
      And play moves on to the attacker's officer rerolls
      Then duel 1 is <total> against 3
      And "the attacker picks up die 1" is <verdict>
      When the battle ends
      Then Blue's Galleon carries only 3 Cannons, 2 Sailors and 1 First-Class Fencing Master
      And the table is clear

      Examples:
        | party                          | total | verdict               |
        | 2 Sailors and a Fencing Master | 5     | legal                 |
        | 2 Sailors                      | 4     | illegal by DICE.order |

    @MILITIA.repulsed @BATTLE-CARDS.prevent @prevented-landing=A
    Scenario: A landing that a card prevents loses nobody
      Given Red holds a truce card
      When Blue's Galleon lands 2 Sailors and 1 Cannon
      And the defender plays a truce card
      And the battle ends
      Then Blue's Galleon carries 3 Cannons and 2 Sailors

    @MILITIA.repulsed @prevented-landing=B
    Scenario: A landing that a card prevents has failed
      Given Red holds a truce card
      When Blue's Galleon lands 2 Sailors and 1 Cannon
      And the defender plays a truce card
      And the battle ends
      Then Blue's Galleon carries only 2 Cannons

    @BATTLE-CARDS.applicable
    Scenario: A crew-shot is for boarding a ship
      Given Red holds a crew-shot card
      When Blue's Galleon lands 2 Sailors
      Then "the defender plays a crew-shot card" is illegal by BATTLE-CARDS.applicable
