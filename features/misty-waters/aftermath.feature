Feature: After a battle

  Background:
    Given a blank position

  @REWARD.experience @REWARD.silver @BATTLE.defeat @AID.grant @free-sloop=A
  Scenario Outline: Sinking a player's ship, which never fires back
    Given Blue's Sloop and Red's <type> are alongside
    And Red's <type> carries 1 Cannon
    And Red has 8 Silver
    When Blue's Sloop fires on Red's <type>
    And the attacker rolls 6 and 3
    And the battle ends
    And the winner sinks the prize
    Then Red's <type> is gone
    And Blue has <silver> Silver and 2 Experience
    And Red has 13 Silver

    Examples:
      | type    | silver |
      | Sloop   | 0      |
      | Caravel | 0      |
      | Brig    | 5      |

  @PRIZE.rescue @PRIZE.seize @PRIZE.sink @PRIZE.choices
  Scenario: What can be saved from a sinking ship
    Given Blue's Sloop and Red's Caravel are alongside
    And Blue's Sloop carries 1 Sailor and 3 cabin cards
    And Red's Caravel carries a Captain, a Gunner, a Raft, a Treasure and a cabin card
    When Blue's Sloop fires on Red's Caravel
    And the attacker rolls 6 and 6
    And the battle ends
    And the winner seizes a Sailor
    And the winner seizes a Gunner
    And the winner seizes a Raft
    And the winner seizes a cabin card
    Then "the winner seizes a Sailor" is illegal by PRIZE.seize
    And "the winner seizes a Captain" is illegal by PRIZE.rescue
    And "the winner seizes a Treasure" is illegal by PRIZE.rescue
    And "the winner swaps ships" is illegal by PRIZE.choices
    When the winner sinks the prize
    Then Blue's Sloop carries only 2 Cannons, 2 Sailors, 1 Gunner, 1 Raft and 4 cabin cards
    And the Treasure is lost

  @PRIZE.only-ships @REWARD.caravel
  Scenario Outline: A Fort seizes nothing
    Given Blue owns island 1
    And the Fort on island 1 and <target> are alongside
    When the Fort on island 1 fires on <target>
    And the attacker rolls 6, 6, 6 and 2
    And the battle ends
    Then the battle is over
    And <target> is gone
    And Blue has 2 Experience

    Examples:
      | target                 |
      | Red's Sloop            |
      | Conquistador Caravel 1 |

  @PRIZE.treasure @PRIZE.make-room
  Scenario: Making room for the Treasure
    Given Blue's Sloop and the Galleass are alongside
    And Blue's Sloop carries only 1 Cannon and 1 Barrel
    And the Galleass carries 1 Sailor
    When Blue's Sloop boards the Galleass
    And the attacker rolls 6
    And the defender rolls 1
    And the battle ends
    And Blue's Sloop hands a Barrel to the Galleass
    Then "the winner sinks the prize" is illegal by PRIZE.treasure
    And "the winner swaps ships" is illegal by PRIZE.choices
    When the winner seizes a Treasure
    And the winner sinks the prize
    Then Blue's Sloop carries only 1 Cannon and 1 Treasure
    And Blue has 0 Silver and 1 Experience
    And the Treasure is not lost

  @AID.exorcist
  Scenario Outline: What later defeats bring
    Given Blue's Sloop and Pirate 1 are alongside
    And Blue's Caravel is in play
    And Blue has a Skull-Rock
    And Blue has had <before> defeats
    And it is the NPC Phase
    When Pirate 1 fires on Blue's Sloop
    And the attacker rolls 6, 6, 2 and 2
    And the battle ends
    Then Blue has <silver> Silver
    And Blue has <rocks> Skull-Rock

    Examples:
      | before | silver | rocks |
      | 0      | 5      | 1     |
      | 1      | 0      | 0     |

  @AID.sloop
  Scenario: A stranded player gets a Sloop next turn
    Given Blue's Caravel and Red's Sloop are alongside
    And Blue has 2 Silver
    When Blue's Caravel fires on Red's Sloop
    And the attacker rolls 2 and 2
    And the defender rolls 6 and 6
    And the battle ends
    And the winner sinks the prize
    Then Blue has 5 Silver
    And "Blue takes the government's Sloop" is illegal by AID.sloop
    When Blue's next turn begins
    And Blue takes the government's Sloop
    Then Blue's Sloop is at the NE Base
    And Blue's Sloop carries only 2 Cannons and 2 Sailors

  @AID.sloop @free-sloop=A
  Scenario: A player who can afford a ship gets none
    Given Blue's Sloop and Red's Sloop are alongside
    And Red has 3 Silver
    When Blue's Sloop fires on Red's Sloop
    And the attacker rolls 6 and 6
    And the battle ends
    And the winner sinks the prize
    And Blue ends the turn
    Then Red has 8 Silver
    And "Red takes the government's Sloop" is illegal by AID.sloop

  @AID.sloop @free-sloop=B
  Scenario: Even a rich player gets a Sloop, and loses the riches
    Given Blue's Sloop and Red's Sloop are alongside
    And Red has 20 Silver
    When Blue's Sloop fires on Red's Sloop
    And the attacker rolls 6 and 6
    And the battle ends
    And the winner sinks the prize
    And Blue ends the turn
    Then Red has 5 Silver
    And "Red takes the government's Sloop" is legal

  @AID.sloop @SHIPYARD.sell @sold-last-ship=A
  Scenario: Selling the government's Sloop pays every turn
    Given Blue owns the NE Base
    And Blue's Sloop is at the NE Base
    When Blue's Sloop is sold
    And Blue gives Red 4 Silver
    And Blue's next turn begins
    And Blue takes the government's Sloop
    And Blue's Sloop is sold
    And Blue gives Red 4 Silver
    And Blue's next turn begins
    And Blue takes the government's Sloop
    Then Red has 8 Silver
    And Blue's Sloop is at the NE Base

  @SHIPYARD.sell @sold-last-ship=B
  Scenario: A last ship isn't sold without the price of another
    Given Blue owns the NE Base
    And Blue's Sloop is at the NE Base
    Then "Blue's Sloop is sold" is illegal by SHIPYARD.sell

  @AID.grant @AID.exorcist @free-sloop=A
  Scenario: The grant is paid for the first defeat alone
    Given Blue's Sloop, Blue's Caravel, Pirate 1 and Pirate 2 are alongside
    And Blue has a Skull-Rock
    And it is the NPC Phase
    When Pirate 1 fires on Blue's Sloop
    And the attacker rolls 6, 6, 2 and 2
    And the battle ends
    Then Blue has 5 Silver
    And Blue has 1 Skull-Rock
    Given Blue has 20 Silver
    When Pirate 2 fires on Blue's Caravel
    And the attacker rolls 6, 6, 2 and 2
    And the battle ends
    Then Blue has 20 Silver
    And Blue has 0 Skull-Rock

  @PRIZE.rescue @PRIZE.seize
  Scenario Outline: Who and what is rescued after a broadside
    Given Blue's Caravel and Red's Caravel are alongside
    And Red's Caravel carries a <thing>
    When Blue's Caravel fires on Red's Caravel
    And the attacker rolls 6 and 6
    And the battle ends
    Then "the winner seizes a <thing>" is <verdict>

    Examples:
      | thing               | verdict                 |
      | Fencing Master      | legal                   |
      | First-Class Gunner  | legal                   |
      | spare Gunner        | legal                   |
      | Passenger           | legal                   |
      | Treasure Chest      | legal                   |
      | First-Class Captain | illegal by PRIZE.rescue |
      | spare Captain       | illegal by PRIZE.rescue |
      | Barrel              | illegal by PRIZE.rescue |

  @PRIZE.only-ships @PRIZE.seize @PRIZE.make-room
  Scenario: Nothing is seized before the battle is won, and only what is there
    Given Blue's Sloop and Red's Sloop are alongside
    And Blue's Sloop carries a Barrel
    When Blue's Sloop fires on Red's Sloop
    Then "the winner sinks the prize" is illegal by PRIZE.only-ships
    When the attacker rolls 6 and 6
    And the battle ends
    Then "the winner seizes a Raft" is illegal by PRIZE.seize
    And "Blue's Sloop hands a Barrel to Red's Sloop" is illegal by TRANSSHIP.transfer

  @PRIZE.treasure @PRIZE.sink
  Scenario: A winner who makes no room lets the Treasure sink
    Given Blue's Sloop and the Galleass are alongside
    And Blue's Sloop carries only 1 Cannon and 1 Barrel
    And the Galleass carries 1 Sailor
    When Blue's Sloop boards the Galleass
    And the attacker rolls 6
    And the defender rolls 1
    And the battle ends
    And the winner sinks the prize
    Then the Treasure is lost
    And the table is clear

  @PRIZE.treasure @PRIZE.sink
  Scenario: The Treasure needn't be seized from a player's ship
    Given Blue's Caravel and Red's Sloop are alongside
    And Blue's Caravel carries only 1 Cannon
    And Red's Sloop carries only 1 Cannon and 1 Treasure
    When Blue's Caravel boards Red's Sloop
    And the attacker rolls 6
    And the defender rolls 1
    And the battle ends
    And the winner sinks the prize
    Then the Treasure is lost

  @PRIZE.treasure
  Scenario: A Galleass that is still sailing keeps nobody from sinking a prize
    Given Blue's Sloop and Red's Sloop are alongside
    And the Galleass is in play
    When Blue's Sloop boards Red's Sloop
    And the attacker wins every duel
    And the winner sinks the prize
    Then the Treasure is not lost

  @BATTLE.defeat
  Scenario: The loss of a Fort brings no grant
    Given Red owns island 1
    And Blue's Sloop and the Fort on island 1 are alongside
    And the Fort on island 1 is damaged
    When Blue's Sloop fires on the Fort on island 1
    And the attacker rolls 6 and 2
    And the battle ends
    Then the Fort on island 1 is gone
    And the Fort on island 1 has 0 Damage Markers
    And Red has nothing

  @PRIZE.choices
  Scenario: A Pirate is never armed as a prize
    Given the Pirate boarding rule is in use
    And Blue's Sloop and Pirate 1 are alongside
    When Blue's Sloop boards Pirate 1
    And the defender passes
    Then "the winner makes a Sailor a Cannon on the prize" is illegal by PRIZE.choices

  @PRIZE.only-ships
  Scenario: A Fort's battle offers nothing to seize
    Given Blue owns island 1
    And the Fort on island 1 and Red's Sloop are alongside
    When the Fort on island 1 fires on Red's Sloop
    And the defender passes
    Then "the winner seizes a Sailor" is illegal by PRIZE.only-ships

  @PRIZE.plunder @VICTORY.treasure
  Scenario: A ship that seizes the Treasure at its own Base wins
    Given Blue owns the NE Base
    And Blue's Sloop, Blue's Caravel, Red's Sloop and Pirate 1 are alongside
    And Red's Sloop carries a Treasure
    And Blue's Sloop is at the NE Base
    And Blue's Sloop is blocked in
    When Blue's Sloop boards Red's Sloop
    And the attacker wins every duel
    And the winner seizes a Treasure
    And the winner sinks the prize
    Then Blue wins
    And there is no legal move

  @PRIZE.sink @SHIPYARD.buy @free-sloop=A
  Scenario: A ship that is bought again has nothing of the one that sank
    Given Red owns the SW Base
    And Red has 8 Silver
    And Blue's Sloop and Red's Sloop are alongside
    And Red's Sloop carries a Captain and a Barrel
    And Red's Sloop is delayed for 2 Rounds
    When Blue's Sloop fires on Red's Sloop
    And the attacker rolls 6 and 6
    And the battle ends
    And the winner sinks the prize
    Given it is Red's turn
    When Red's Sloop is bought at the SW Base
    Then Red's Sloop carries only 2 Cannons and 2 Sailors
    And Red's Sloop is delayed for 0 Rounds

  @PRIZE.sink @NPC.attack-order
  Scenario: A Pirate that a monster sinks loses its own attack
    Given Pirate 1 and the Megalodon are alongside
    And Pirate 1 is damaged
    And the NPCs are about to attack
    When the Megalodon attacks Pirate 1 by broadside
    And the battle ends
    Then Pirate 1 is gone
    And "the next phase begins" is legal
