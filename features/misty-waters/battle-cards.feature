Feature: Cards and rerolls in battle

  Background:
    Given a blank position
    And Blue's Sloop and Red's Sloop are alongside

  @BATTLE-CARDS.turns @BATTLE-CARDS.first-shot
  Scenario: The defender plays first, and two first shots cancel
    Given Blue holds a first-shot card
    And Red holds a first-shot card
    When Blue's Sloop fires on Red's Sloop
    Then "the attacker plays a first-shot card" is illegal by BATTLE-CARDS.turns
    When the defender plays a first-shot card
    And the attacker plays a first-shot card
    And play moves on to the volley
    Then "the attacker fires a volley of 2" is legal

  @BATTLE-CARDS.first-shot @BATTLE.defeat
  Scenario: The defender fires first, and wins
    Given Red holds a first-shot card
    When Blue's Sloop fires on Red's Sloop
    And the defender plays a first-shot card
    And the defender rolls 6 and 6
    And the battle ends
    And the winner sinks the prize
    Then Blue's Sloop is gone
    And Red has 2 Experience

  @BATTLE-CARDS.pass @erratum.combat-cards
  Scenario: A pass is final
    Given Blue holds a first-shot card
    And Blue holds a truce card
    And Red holds a first-shot card
    When Blue's Sloop fires on Red's Sloop
    And the defender passes
    And the attacker plays a first-shot card
    Then "the defender plays a first-shot card" is illegal
    And "the attacker plays a truce card" is legal

  @BATTLE-CARDS.prevent @BATTLE.end
  Scenario: A prevented attack is used up, and so is the card
    Given Red holds a truce card
    And Pirate 1 is alongside
    When Blue's Sloop fires on Red's Sloop
    And the defender plays a truce card
    And the battle ends
    Then Red holds 0 truce cards
    And "Blue's Sloop attacks Pirate 1 by broadside" is illegal by BATTLE.once

  @BATTLE-CARDS.openers @BATTLE-CARDS.no-copies @BATTLE-CARDS.stand-ins
  Scenario: No opener, and no copy, after a crew-shot
    Given Red holds 2 crew-shot cards
    And Red holds a truce card
    When Blue's Sloop boards Red's Sloop
    And the defender plays a crew-shot card
    And the attacker passes
    Then Blue's Sloop carries 1 Sailor
    And "the defender plays a truce card" is illegal by BATTLE-CARDS.openers
    And "the defender plays a crew-shot card" is illegal by BATTLE-CARDS.no-copies

  @BATTLE-CARDS.applicable
  Scenario: A card that doesn't suit the battle, or isn't held, can't be played
    Given Red holds a port card
    And Red holds a bonus card
    When Blue's Sloop boards Red's Sloop
    Then "the defender plays a port card" is illegal by BATTLE-CARDS.applicable
    And "the defender plays a bonus card" is illegal by BATTLE-CARDS.applicable
    And "the defender plays a truce card" is illegal by BATTLE-CARDS.applicable

  @BATTLE-CARDS.after-roll @erratum.combat-cards
  Scenario: After the dice, the defender may answer the attacker's rerolls
    Given Blue has 1 Experience
    And Red holds a bonus card
    And Blue's Sloop carries only 1 Cannon
    And Red's Sloop carries only 1 Cannon
    When Blue's Sloop boards Red's Sloop
    And the attacker rolls 1
    And the defender rolls 3
    And the attacker spends 1 Experience
    And the attacker rerolls a 1, getting 4
    And the attacker passes
    And the defender plays a bonus card
    Then duel 1 is 4 against 4

  @BATTLE-CARDS.after-roll @BATTLE-CARDS.stand-ins
  Scenario: An extra shot after the rerolls
    Given Blue holds an extra-shot card
    When Blue's Sloop fires on Red's Sloop
    And the attacker rolls 2 and 3
    And play moves on to the attacker's after-roll cards
    And the attacker plays an extra-shot card
    And the attacker rolls 6
    And play moves on to the defender's volley
    Then Red's Sloop carries 1 Cannon

  @BATTLE-CARDS.pirate-crew @erratum.pirate-crew-shots
  Scenario: No shot at a Pirate's crew
    Given the Pirate boarding rule is in use
    And Pirate 1 is alongside
    And Blue holds a crew-shot card
    When Blue's Sloop boards Pirate 1
    And the defender passes
    Then "the attacker plays a crew-shot card" is illegal by BATTLE-CARDS.pirate-crew

  @DICE.roll
  Scenario: Nothing goes on with a die in hand
    When Blue's Sloop fires on Red's Sloop
    And the attacker rolls 6
    Then "the volley lands" is illegal by DICE.roll

  @EXPERIENCE.reroll @EXPERIENCE.declare
  Scenario: The same die twice, and a token wasted
    Given Blue has 4 Experience
    When Blue's Sloop fires on Red's Sloop
    And the attacker rolls 2 and 3
    And the attacker spends 3 Experience
    And the attacker rerolls a 2, getting 2
    And the attacker rerolls a 2, getting 6
    Then "the attacker declares 1 Experience" is illegal by EXPERIENCE.declare
    When the defender rolls 2
    And the battle ends
    Then Blue has 1 Experience
    And Red's Sloop carries 1 Cannon

  @EXPERIENCE.reroll
  Scenario: One token, one reroll
    Given Blue has 1 Experience
    When Blue's Sloop fires on Red's Sloop
    And the attacker rolls 2 and 3
    And play moves on to the attacker's Experience
    Then "the attacker declares 2 Experience" is illegal by EXPERIENCE.reroll
    When the attacker declares 1 Experience
    And the attacker rerolls a 2, getting 3
    Then "the attacker picks up die 1" is illegal by EXPERIENCE.reroll

  @DICE.order @BROADSIDE.first-class
  Scenario: The Gunner's rerolls, then Experience
    Given Blue's Sloop carries a First-Class Gunner
    And Blue has 1 Experience
    When Blue's Sloop fires on Red's Sloop
    And the attacker rolls 6, 2 and 3
    Then "the attacker declares 1 Experience" is illegal
    When the attacker's officer rerolls 2 and 3, getting 1 and 2
    Then "the attacker picks up die 2" is illegal by DICE.order
    When the attacker spends 1 Experience
    And the attacker rerolls a 2, getting 6
    Then the attacker's dice are 6, 6 and 1

  @BATTLE-CARDS.applicable
  Scenario Outline: Which stand-in cards come before the dice
    Given Red holds a <card> card
    When Blue's Sloop attacks Red's Sloop by <style>
    Then "the defender plays a <card> card" is <verdict>

    Examples:
      | style     | card       | verdict                            |
      | broadside | truce      | legal                              |
      | broadside | first-shot | legal                              |
      | broadside | crew-shot  | illegal by BATTLE-CARDS.applicable |
      | boarding  | truce      | legal                              |
      | boarding  | first-shot | illegal by BATTLE-CARDS.applicable |
      | boarding  | crew-shot  | legal                              |

  @BATTLE-CARDS.applicable @BATTLE-CARDS.after-roll
  Scenario: It is too late for a truce once the dice are down
    Given Blue holds a truce card
    When Blue's Sloop fires on Red's Sloop
    And the attacker rolls 2 and 3
    Then "the attacker plays a truce card" is illegal by BATTLE-CARDS.applicable
    When play moves on to the attacker's after-roll cards
    Then "the attacker plays a truce card" is illegal by BATTLE-CARDS.applicable

  @BATTLE-CARDS.applicable
  Scenario: An NPC plays nobody's cards
    Given Pirate 1 is alongside
    And Red holds a truce card
    When Blue's Sloop fires on Pirate 1
    Then "the defender plays a truce card" is illegal by BATTLE-CARDS.applicable

  @BATTLE-CARDS.after-roll @BATTLE-CARDS.stand-ins
  Scenario: An extra shot is one more die, for the side that is firing
    Given Red holds an extra-shot card
    And Red's Sloop carries 1 Cannon
    When Blue's Sloop fires on Red's Sloop
    And the attacker rolls 2 and 3
    And play moves on to the defender's after-roll cards
    Then "the defender plays an extra-shot card" is illegal by BATTLE-CARDS.applicable
    When the defender rolls 3
    And play moves on to the defender's after-roll cards
    And the defender plays an extra-shot card
    And the defender rolls 6
    Then the defender's dice are 3 and 6

  @BATTLE-CARDS.stand-ins @BROADSIDE.gunner
  Scenario: The greatest volley is of ten Cannons, a Gunner and an extra shot
    Given a Galleon has room for 10 Cannons
    And Blue's Galleon is alongside
    And Blue's Galleon carries a Gunner
    And Blue holds an extra-shot card
    When Blue's Galleon fires on Red's Sloop
    And the attacker rolls 2, 2, 2, 2, 2, 2, 2, 2, 2, 2 and 2
    And play moves on to the attacker's after-roll cards
    And the attacker plays an extra-shot card
    Then the attacker has 12 dice

  @BATTLE-CARDS.pass @BATTLE-CARDS.after-roll @BATTLE-CARDS.openers @erratum.combat-cards
  Scenario: Those who passed before the dice may play after them
    Given Blue holds a bonus card
    And Red holds a bonus card
    And Red holds a crew-shot card
    And Red's Sloop carries 1 Sailor
    When Blue's Sloop boards Red's Sloop
    And the defender plays a crew-shot card
    And the attacker rolls 3, 3 and 3
    And the defender rolls 2, 2 and 2
    And play moves on to the defender's after-roll cards
    And the defender plays a bonus card
    And the attacker plays a bonus card
    Then duel 1 is 4 against 3
    And play is at the defender's after-roll cards

  @BATTLE-CARDS.pirate-crew @BATTLE-CARDS.prevent
  Scenario: Other cards may be played against a Pirate
    Given Pirate 1 is alongside
    And Blue holds a truce card
    And it is the NPC Phase
    When Pirate 1 fires on Blue's Sloop
    And the defender plays a truce card
    And the battle ends
    Then the table is clear

  @BATTLE-CARDS.stand-ins @BATTLE.defeat
  Scenario: A crew-shot that takes the Galleass's last Sailor wins the battle
    Given the Galleass is alongside
    And the Galleass carries 1 Sailor
    And Blue holds a crew-shot card
    When Blue's Sloop boards the Galleass
    And the defender passes
    And the attacker plays a crew-shot card
    Then play is at the verdict
    When the battle is settled
    Then Blue has 1 Experience

  @BATTLE-CARDS.no-copies @BATTLE.end
  Scenario: A copy may be played in the next battle
    Given Blue's Caravel is alongside
    And Red holds 2 truce cards
    When Blue's Sloop fires on Red's Sloop
    And the defender plays a truce card
    And the battle ends
    And Blue's Caravel fires on Red's Sloop
    Then "the defender plays a truce card" is legal

  @DICE.roll
  Scenario: No die is rolled before the volley is declared
    When Blue's Sloop fires on Red's Sloop
    Then the attacker has 0 dice
    And the defender has 0 dice
    And "a die shows 6" is illegal by DICE.roll

  @BROADSIDE.first-class @DICE.order @DICE.roll
  Scenario: A Gunner picks up each die once, and rolls them together
    Given Blue's Sloop carries a First-Class Gunner
    When Blue's Sloop fires on Red's Sloop
    And the attacker rolls 2, 2 and 3
    And the attacker picks up die 1
    Then 0 rerolls are left
    And "the attacker picks up die 1" is illegal by DICE.order
    And "the attacker picks up die 4" is illegal by DICE.order
    And "a die shows 6" is illegal by DICE.roll
    When the attacker passes
    And a die shows 6
    Then the attacker's dice are 6, 2 and 2
    When play moves on to the defender's volley
    And the defender rolls 2
    And the battle ends
    Then the table is clear

  @EXPERIENCE.reroll @EXPERIENCE.declare
  Scenario: Two tokens buy two rerolls, one after the other
    Given Blue has 2 Experience
    And Red has 2 Experience
    When Blue's Sloop fires on Red's Sloop
    And the attacker rolls 2 and 3
    And play moves on to the attacker's Experience
    Then "the attacker declares 0 Experience" is illegal by EXPERIENCE.declare
    When the attacker declares 2 Experience
    And the attacker picks up die 1
    Then 1 reroll is left
    And "the attacker picks up die 2" is illegal by EXPERIENCE.reroll
    And "the attacker passes" is illegal by DICE.roll
    When a die shows 1
    And the attacker rerolls a 2, getting 6
    Then the attacker's dice are 1 and 6
    And Blue has 0 Experience
    And Red has 2 Experience

  @EXPERIENCE.reroll @EXPERIENCE.declare @BROADSIDE.counterattack
  Scenario: A defender rerolls its counterattack, and an unused token is lost
    Given Red has 2 Experience
    When Blue's Sloop fires on Red's Sloop
    And the attacker rolls 2 and 3
    And the defender rolls 2 and 3
    And the defender spends 2 Experience
    And the defender rerolls a 2, getting 6
    And the defender passes
    Then play is at the defender's after-roll cards
    And "the defender picks up die 1" is illegal by EXPERIENCE.reroll
    When the battle ends
    Then Blue's Sloop carries 1 Cannon
    And Red has 0 Experience
    And the table is clear

  @EXPERIENCE.reroll
  Scenario: An NPC has no Experience
    Given Pirate 1 is alongside
    And Blue has 2 Experience
    And it is the NPC Phase
    When Pirate 1 fires on Blue's Sloop
    And the attacker rolls 2, 2, 3 and 3
    And play moves on to the attacker's Experience
    Then "the attacker declares 1 Experience" is illegal by EXPERIENCE.reroll

  @CARDS.saboteur @BATTLE-CARDS.stand-ins
  Scenario: A Saboteur has a use in battle, but not against a Port
    Given Blue's Sloop and Red's Sloop are alongside
    And a Sloop has room for 3 Cargo Holds
    And Blue's Sloop carries 2 Barrels and 1 Crate
    And Red's Sloop carries 1 Crate
    And Blue owns island 1
    And 1 Barrel lies at island 1
    And Red holds 2 port cards
    When Blue's Sloop fires on Red's Sloop
    Then "Red sabotages island 1" is illegal by ROUND.turns
    When the defender plays a port card
    Then Blue's Sloop carries 0 Barrels and 0 Crates
    And Red's Sloop carries 1 Crate
    And 1 Barrel lies at island 1
    And Red holds 1 port card
