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
  Scenario: The rulebook's Saboteur: an effect on a Port has no place in battle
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
