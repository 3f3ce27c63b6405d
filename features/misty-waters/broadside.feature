Feature: Broadside Battles

  Background:
    Given a blank position

  Scenario Outline: The rulebook's 3 Cannons and 2 Sailors
    Given a Brig has room for 3 Cannons and 2 Sailors
    And Blue's Brig and Red's Brig are alongside
    When Blue's Brig attacks Red's Brig by <style>
    And play moves on to the roll
    Then the attacker has <dice> dice

    @BROADSIDE.dice
    Examples:
      | style     | dice |
      | broadside | 3    |

    @BOARDING.dice
    Examples:
      | style    | dice |
      | boarding | 5    |

  @BROADSIDE.dice @BROADSIDE.gunner
  Scenario: A Gunner's die is there to be taken or left
    Given Blue's Sloop and Red's Sloop are alongside
    And Blue's Sloop carries a Gunner
    When Blue's Sloop fires on Red's Sloop
    And play moves on to the volley
    Then "the attacker fires a volley of 4" is illegal by BROADSIDE.dice
    And "the attacker fires a volley of 1" is legal
    When the attacker fires a volley of 3
    And the attacker rolls 2, 2 and 3
    Then "the attacker picks up die 1" is illegal by DICE.order

  @BROADSIDE.npc-dice
  Scenario Outline: The table of Cannons, at full strength
    Given Red owns island 1
    And the Last Day Temple rule is in use
    And Blue's Sloop and <target> are alongside
    When Blue's Sloop fires on <target>
    And the attacker rolls 3 and 3
    And play moves on to the defender's volley
    Then "the defender fires a volley of <dice>" is legal
    And "the defender fires a volley of <more>" is illegal

    Examples:
      | target                 | dice | more |
      | the Fort on island 1   | 4    | 5    |
      | Pirate 1               | 4    | 5    |
      | Conquistador Caravel 1 | 2    | 3    |
      | Battery 1              | 2    | 3    |
      | the Galleass           | 0    | 1    |
      | the Silver Freighter   | 0    | 1    |
      | the Temple             | 0    | 1    |

  @BROADSIDE.npc-dice @TARGET.sturdy
  Scenario Outline: Two sixes give one marker, and cost the target a die
    Given Red owns island 1
    And Blue's Sloop and <target> are alongside
    When Blue's Sloop fires on <target>
    And the attacker rolls 6 and 6
    And the defender rolls <reply>
    And the battle ends
    Then <target> is damaged
    And the table is clear

    Examples:
      | target                 | reply      |
      | the Fort on island 1   | 2, 2 and 2 |
      | Pirate 1               | 2, 2 and 2 |
      | Conquistador Caravel 1 | 2          |

  @BROADSIDE.npc-dice
  Scenario: A Pirate holds nothing back
    Given Blue's Sloop and Pirate 1 are alongside
    And it is the NPC Phase
    When Pirate 1 fires on Blue's Sloop
    And play moves on to the volley
    Then "the attacker fires a volley of 3" is illegal by BROADSIDE.npc-dice

  @BROADSIDE.hull @BROADSIDE.crew @BROADSIDE.miss @BROADSIDE.counterattack
  Scenario: A hit ship fires back with what is left
    Given Blue's Sloop and Red's Sloop are alongside
    When Blue's Sloop fires on Red's Sloop
    And the attacker rolls 6 and 1
    And the defender rolls 3
    And the battle ends
    Then Red's Sloop carries only 1 Cannon and 1 Sailor
    And Blue's Sloop carries only 2 Cannons and 2 Sailors

  @BROADSIDE.crew @spare-officers=A
  Scenario: A 1 does nothing to an empty deck
    Given Blue's Sloop and Red's Sloop are alongside
    And Red's Sloop carries 0 Sailors and 1 spare Gunner
    When Blue's Sloop fires on Red's Sloop
    And the attacker rolls 1 and 1
    And the defender rolls 2 and 2
    And the battle ends
    Then Red's Sloop carries only 2 Cannons and 1 spare Gunner

  @BROADSIDE.crew @spare-officers=B
  Scenario: A 1 finds the officer in the Passenger Cabin
    Given Blue's Sloop and Red's Sloop are alongside
    And Red's Sloop carries 0 Sailors and 1 spare Gunner
    When Blue's Sloop fires on Red's Sloop
    And the attacker rolls 1 and 1
    And play moves on to the defender's volley
    Then Red's Sloop carries only 2 Cannons

  @BROADSIDE.ricochet
  Scenario: A ball skips until it hits or misses
    Given Blue's Sloop and Red's Sloop are alongside
    When Blue's Sloop fires on Red's Sloop
    And the attacker rolls 4, 2, 5, 4 and 6
    Then the attacker's dice are 6 and 2

  @BROADSIDE.ricochet
  Scenario Outline: No ricochet with land or a monster, or at the Freighter
    Given Red owns island 1
    And the Last Day Temple rule is in use
    And Blue's Sloop and <target> are alongside
    When Blue's Sloop fires on <target>
    And the attacker rolls 4 and 5
    Then the attacker's dice are 4 and 5

    Examples:
      | target               |
      | the Fort on island 1 |
      | Battery 1            |
      | the Temple           |
      | the Hydra            |
      | the Silver Freighter |

  @BROADSIDE.ricochet
  Scenario: No ricochet from a Fort
    Given Blue owns island 1
    And the Fort on island 1 and Pirate 1 are alongside
    When the Fort on island 1 fires on Pirate 1
    And the attacker rolls 4, 5, 1 and 1
    And the defender rolls 4, 4, 5 and 5
    And the battle ends
    Then Pirate 1 is undamaged
    And the Fort on island 1 is undamaged

  @BROADSIDE.ricochet @reroll-ricochet=A
  Scenario: A rerolled 4 bounces
    Given Blue's Sloop and Red's Sloop are alongside
    And Blue's Sloop carries a First-Class Gunner
    When Blue's Sloop fires on Red's Sloop
    And the attacker rolls 2, 2 and 3
    And the attacker's officer rerolls 3, getting 4 and 6
    Then the attacker's dice are 2, 2 and 6

  @BROADSIDE.ricochet @reroll-ricochet=B
  Scenario: A rerolled 4 misses
    Given Blue's Sloop and Red's Sloop are alongside
    And Blue's Sloop carries a First-Class Gunner
    When Blue's Sloop fires on Red's Sloop
    And the attacker rolls 2, 2 and 3
    And the attacker's officer rerolls 3, getting 4
    Then the attacker's dice are 2, 2 and 4

  @TARGET.sturdy @TARGET.battery @TARGET.temple @REWARD.experience @REWARD.silver @REWARD.trophies @REWARD.caravel
  Scenario Outline: The Defeated NPC Summary, by three sixes
    Given Red owns island 1
    And the Last Day Temple rule is in use
    And the Hydra is killed by a 6
    And Blue's Sloop and <target> are alongside
    And Blue's Sloop carries a Gunner
    When Blue's Sloop fires on <target>
    And the attacker rolls 6, 6 and 6
    And the battle ends
    Then <target> is gone
    And Blue has <silver> Silver, <tokens> Experience, <pirates> Pirate trophies and <monsters> Monster trophies
    And Blue's Sloop carries <chests> Treasure Chests

    Examples:
      | target                 | silver | tokens | pirates | monsters | chests |
      | the Fort on island 1   | 0      | 2      | 0       | 0        | 0      |
      | Conquistador Caravel 1 | 0      | 2      | 0       | 0        | 1      |
      | the Silver Freighter   | 5      | 2      | 0       | 0        | 0      |
      | Pirate 1               | 5      | 2      | 1       | 0        | 0      |
      | the Hydra              | 5      | 2      | 0       | 1        | 0      |
      | Battery 1              | 0      | 1      | 0       | 0        | 0      |
      | the Temple             | 5      | 2      | 0       | 0        | 0      |

  @TARGET.sturdy @TARGET.battery
  Scenario: One 6 finishes a damaged Pirate, or a Battery
    Given Blue's Sloop, Blue's Caravel, Pirate 1 and Battery 1 are alongside
    And Pirate 1 is damaged
    When Blue's Sloop fires on Pirate 1
    And the attacker rolls 6 and 2
    And the battle ends
    And Blue's Caravel fires on Battery 1
    And the attacker rolls 6 and 2
    And the battle ends
    Then Pirate 1 is gone
    And Battery 1 is gone

  @TARGET.temple
  Scenario: No Temple without its rule
    Given Blue's Sloop and the Temple are alongside
    Then "Blue's Sloop attacks the Temple by broadside" is illegal by TARGET.temple

  @TARGET.freighter @REWARD.freighter
  Scenario: A disabled Freighter gives up its chest
    Given Blue's Sloop and the Silver Freighter are alongside
    When Blue's Sloop fires on the Silver Freighter
    And the attacker rolls 2 and 1
    And the battle ends
    Then the Silver Freighter is gone
    And Blue has 5 Silver and 2 Experience
    And Blue's Sloop carries 1 Treasure Chest

  @REWARD.freighter @freighter-two-and-six=A
  Scenario: A 6 sinks the chest that a 2 would have won
    Given Blue's Sloop and the Silver Freighter are alongside
    When Blue's Sloop fires on the Silver Freighter
    And the attacker rolls 2 and 6
    And the battle ends
    Then Blue's Sloop carries 0 Treasure Chests

  @REWARD.freighter @freighter-two-and-six=B
  Scenario: Any 2 wins the chest
    Given Blue's Sloop and the Silver Freighter are alongside
    When Blue's Sloop fires on the Silver Freighter
    And the attacker rolls 2 and 6
    And the battle ends
    Then Blue's Sloop carries 1 Treasure Chest

  @TARGET.galleass
  Scenario: Only a 1 hurts the Galleass
    Given Blue's Sloop and the Galleass are alongside
    When Blue's Sloop fires on the Galleass
    And the attacker rolls 6 and 1
    And the battle ends
    Then the Galleass carries 9 Sailors
    And the Galleass is undamaged

  @TARGET.galleass @PRIZE.sink
  Scenario: A broadside sends the Treasure to the bottom
    Given Blue's Sloop and the Galleass are alongside
    And the Galleass carries 1 Sailor
    When Blue's Sloop fires on the Galleass
    And the attacker rolls 1 and 2
    And the battle ends
    Then the Galleass is gone
    And the Treasure is lost
    And Blue has 5 Silver and 2 Experience

  @TARGET.galleass @BATTLE.defeat
  Scenario: The Galleass sails on with its last Sailor
    Given Blue's Sloop and the Galleass are alongside
    And the Galleass carries 3 Sailors
    When Blue's Sloop fires on the Galleass
    And the attacker rolls 1 and 1
    And the battle ends
    Then the Galleass carries 1 Sailor
    And the table is clear

  @TARGET.sturdy @TARGET.battery @TARGET.freighter @MONSTER.kill
  Scenario Outline: The markers that one volley leaves
    Given the Last Day Temple rule is in use
    And the Hydra is killed by a 6
    And Blue's Sloop and <target> are alongside
    And Blue's Sloop carries a Gunner
    When Blue's Sloop fires on <target>
    And the attacker rolls <roll>
    And play moves on to the result
    And the volley lands
    Then <target> has <markers> Damage Markers
    And play is at the <next>

    Examples:
      | target               | roll    | markers | next    |
      | the Temple           | 1, 2, 3 | 0       | volley  |
      | the Temple           | 6, 6, 1 | 1       | volley  |
      | the Temple           | 6, 6, 6 | 2       | verdict |
      | Battery 1            | 1, 2, 3 | 0       | volley  |
      | Battery 1            | 6, 6, 6 | 1       | verdict |
      | the Silver Freighter | 1, 1, 3 | 0       | volley  |
      | the Silver Freighter | 2, 2, 3 | 1       | verdict |
      | the Hydra            | 6, 6, 6 | 1       | verdict |

  @BROADSIDE.npc-dice @TARGET.temple
  Scenario: A damaged Temple has no Cannons to lose
    Given the Last Day Temple rule is in use
    And Blue's Sloop and the Temple are alongside
    When Blue's Sloop fires on the Temple
    And the attacker rolls 6 and 2
    And the battle ends
    Then the Temple is damaged

  @TARGET.sturdy
  Scenario: Three sixes at a damaged Pirate give only the marker that it lacks
    Given Blue's Sloop and Pirate 1 are alongside
    And Blue's Sloop carries a Gunner
    And Pirate 1 is damaged
    When Blue's Sloop fires on Pirate 1
    And the attacker rolls 6, 6 and 6
    And play moves on to the verdict
    Then Pirate 1 has 2 Damage Markers

  @MONSTER.kill @REWARD.caravel
  Scenario: A 2 wins a chest from the Freighter alone
    Given Blue's Sloop and the Hydra are alongside
    And the Hydra is killed by a 2
    When Blue's Sloop fires on the Hydra
    And the attacker rolls 2 and 3
    And the battle ends
    Then the Hydra is gone
    And Blue's Sloop carries 0 Treasure Chests

  @REWARD.freighter @BATTLE.end
  Scenario: The Freighter has only one chest to give
    Given Blue's Sloop, Blue's Caravel, Red's Sloop and the Silver Freighter are alongside
    When Blue's Sloop fires on the Silver Freighter
    And the attacker rolls 2 and 3
    And the battle ends
    And Blue's Caravel fires on Red's Sloop
    And the attacker rolls 6 and 6
    And the battle ends
    Then Blue's Sloop carries 1 Treasure Chest
    And Blue's Caravel carries 0 Treasure Chests

  @BROADSIDE.dice @BROADSIDE.counterattack
  Scenario: A ship that holds its fire is still fired on
    Given Blue's Sloop and Red's Sloop are alongside
    When Blue's Sloop fires on Red's Sloop
    And play moves on to the volley
    And the attacker fires a volley of 0
    And the defender rolls 6 and 3
    And the battle ends
    Then Blue's Sloop carries 1 Cannon
    And the table is clear

  @BROADSIDE.dice @BROADSIDE.counterattack
  Scenario: Each side has one volley, with fresh dice
    Given Blue's Sloop and Red's Sloop are alongside
    When Blue's Sloop fires on Red's Sloop
    Then "the defender fires a volley of 2" is illegal by BROADSIDE.dice
    When the attacker rolls 2 and 3
    Then "the attacker fires a volley of 2" is illegal by BROADSIDE.dice
    When play moves on to the defender's volley
    Then the attacker has 0 dice
    And the defender has 0 dice

  @BROADSIDE.hull @DICE.order
  Scenario: The volley lands only when rerolls and cards are done
    Given Blue's Sloop and Red's Sloop are alongside
    When Blue's Sloop fires on Red's Sloop
    And the attacker rolls 6 and 3
    Then "the volley lands" is illegal by BROADSIDE.hull
    When play moves on to the result
    Then "the duels are fought" is illegal by BOARDING.duel
    And "the battle is settled" is illegal by BATTLE.end
    And "the attacker passes" is illegal by BATTLE-CARDS.pass
    And "the volley lands" is legal

  @BROADSIDE.crew @CREW.losses
  Scenario: The owner picks who falls to each 1
    Given Blue's Sloop and Red's Sloop are alongside
    And Red's Sloop carries a Captain and a Raft
    When Blue's Sloop fires on Red's Sloop
    And the attacker rolls 1 and 1
    Then "the defender loses a Sailor" is illegal by CREW.losses
    When play moves on to the casualties
    Then "the attacker loses a Sailor" is illegal by CREW.losses
    And "the defender loses a Cannon" is illegal by CREW.losses
    And "the defender loses a Raft" is illegal by CREW.losses
    And "the defender loses a Gunner" is illegal by CREW.losses
    When the defender loses a Captain
    And the defender loses a Sailor
    Then Red's Sloop carries only 2 Cannons, 1 Sailor and 1 Raft
    And play is at the defender's volley

  @BROADSIDE.one-sided @BATTLE.wind
  Scenario: A Fort fires in any wind, and a Pirate At Sea can't answer
    Given Blue owns island 1
    And the Fort on island 1 and Pirate 1 are alongside
    And the wind is 10
    When the Fort on island 1 fires on Pirate 1
    And the attacker rolls 6, 2, 2 and 2
    And the battle ends
    Then Pirate 1 is damaged
    And the Fort on island 1 is undamaged
