Feature: Boarding Battles

  Background:
    Given a blank position
    And a Galleon has room for 6 Cannons and 6 Sailors
    And Blue's Galleon and Red's Galleon are alongside

  @BOARDING.limits @BOARDING.dice
  Scenario: The rulebook's twelve against two
    Given Red's Galleon carries 1 Cannon, 1 Sailor and a Captain
    When Blue's Galleon boards Red's Galleon
    And play moves on to the roll
    Then the attacker has 4 dice
    And the defender has 2 dice

  @BOARDING.limits @BOARDING.clashes
  Scenario: Twelve a side fight with ten
    When Blue's Galleon boards Red's Galleon
    And the attacker rolls 6, 6, 6, 6 and 6
    And the defender rolls 1, 1, 1, 1 and 1
    And the attacker rolls 6, 6, 6, 6 and 6
    And the defender rolls 1, 1, 1, 1 and 1
    And the battle ends
    Then Red's Galleon carries only 2 Cannons

  @BOARDING.clashes
  Scenario Outline: The rulebook's six against four, and against three
    Given Blue's Galleon carries 0 Sailors
    And Red's Galleon carries only <crew> Cannons
    When Blue's Galleon boards Red's Galleon
    And the attacker rolls 6, 5 and 4
    And the defender rolls 1 and 1
    And the attacker puts its 6 behind its 4
    And play moves on to the roll
    Then the attacker has <attack> dice
    And the defender has <defence> dice

    Examples:
      | crew | attack | defence |
      | 4    | 3      | 2       |
      | 3    | 2      | 1       |

  @BOARDING.clashes @BOARDING.fencing-master
  Scenario: The odd die fights first, and a bonus lasts
    Given Blue's Galleon carries 1 Sailor and a Fencing Master
    And Red's Galleon carries 1 Sailor
    When Blue's Galleon boards Red's Galleon
    And the attacker rolls 2, 2, 2 and 2
    And the defender rolls 2, 2, 2 and 2
    And the attacker rolls 2, 2 and 2
    And the defender rolls 2, 2 and 2
    And the battle ends
    Then Red's Galleon carries nothing
    And Blue's Galleon carries 6 Cannons and 1 Sailor

  @BOARDING.arrange @BOARDING.second-row @BOARDING.duel @BOARDING.losses @BOARDING.ties @boarding-ties=A
  Scenario: The rulebook's long example, with Red for green
    # The text gives the 5, the 1 and each result. The other pips are chosen to fit.
    Given Blue's Galleon carries 2 Cannons and 3 Sailors
    And Red's Galleon carries 3 Cannons and 1 Sailor
    When Blue's Galleon boards Red's Galleon
    And the attacker rolls 1, 2, 3, 4 and 5
    And the defender rolls 6, 5, 3 and 2
    And the attacker puts its 5 behind its 1
    Then duel 1 is 6 against 6
    And duel 2 is 2 against 5
    And duel 3 is 3 against 3
    And duel 4 is 4 against 2
    When play moves on to the roll
    Then Blue's Galleon carries 2 Sailors
    And Red's Galleon carries 0 Sailors
    And the attacker has 3 dice
    And the defender has 2 dice
    When the attacker rolls 1, 2 and 3
    And the defender rolls 6 and 2
    And the attacker puts its 3 behind its 2
    And the battle ends
    Then Blue's Galleon carries only 2 Cannons and 1 Sailor
    And Red's Galleon carries only 2 Cannons

  @BOARDING.arrange @BOARDING.second-row @duel-cap=A
  Scenario: The long example's 5 could have won a duel
    Given Blue's Galleon carries 2 Cannons and 3 Sailors
    And Red's Galleon carries 3 Cannons and 1 Sailor
    When Blue's Galleon boards Red's Galleon
    And the attacker rolls 1, 2, 3, 4 and 5
    And the defender rolls 6, 5, 3 and 2
    Then "the defender puts die 1 behind duel 1" is illegal
    When the attacker puts its 5 behind its 2
    Then duel 1 is 1 against 6
    And duel 2 is 7 against 5

  @BOARDING.arrange
  Scenario: With equal dice, the defender lines up first
    Given Blue's Galleon carries only 2 Cannons
    And Red's Galleon carries only 2 Cannons
    When Blue's Galleon boards Red's Galleon
    And the attacker rolls 5 and 1
    And the defender rolls 2 and 4
    Then duel 1 is 1 against 4
    And duel 2 is 5 against 2

  @BOARDING.second-row @BOARDING.duel
  Scenario: A larger defender's second row falls with the front
    Given Blue's Galleon carries only 1 Cannon
    And Red's Galleon carries only 2 Cannons
    When Blue's Galleon boards Red's Galleon
    And the attacker rolls 6
    And the defender rolls 2 and 3
    And the defender puts its 3 behind its 2
    And the battle ends
    Then Red's Galleon carries nothing
    And play is at the spoils

  @BOARDING.duel-size @duel-size=A
  Scenario: One die behind each, at most
    Given Blue's Galleon carries only 4 Cannons
    And Red's Galleon carries only 2 Cannons
    When Blue's Galleon boards Red's Galleon
    And the attacker rolls 1, 2, 3 and 4
    And the defender rolls 6 and 6
    And the attacker puts die 1 behind duel 1
    Then "the attacker puts die 2 behind duel 1" is illegal by BOARDING.duel-size
    And "the attacker puts die 2 behind duel 2" is legal

  @BOARDING.duel-size @duel-size=B @duel-cap=A
  Scenario: Two dice behind one
    Given Blue's Galleon carries only 4 Cannons
    And Red's Galleon carries only 2 Cannons
    When Blue's Galleon boards Red's Galleon
    And the attacker rolls 1, 2, 3 and 4
    And the defender rolls 6 and 6
    And the attacker puts die 1 behind duel 1
    And the attacker puts die 2 behind duel 1
    Then duel 1 is 8 against 6

  @BOARDING.ties
  Scenario: A second tie stands
    Given Blue's Galleon carries only 1 Cannon
    And Red's Galleon carries only 1 Cannon
    When Blue's Galleon boards Red's Galleon
    And the attacker rolls 3
    And the defender rolls 3
    And the attacker rolls 5
    And the defender rolls 5
    And the battle ends
    Then the battle is over
    And Blue's Galleon carries 1 Cannon
    And Red's Galleon carries 1 Cannon

  @BOARDING.ties @boarding-ties=B
  Scenario: After a tie, the winning dice are rolled again too
    Given Blue's Galleon carries only 3 Cannons
    And Red's Galleon carries only 3 Cannons
    When Blue's Galleon boards Red's Galleon
    And the attacker rolls 1, 3 and 6
    And the defender rolls 1, 3 and 6
    And play moves on to the roll
    Then the attacker has 2 dice
    And the defender has 2 dice

  @BOARDING.first-class @DICE.order
  Scenario: The defender rerolls first, and the die keeps its duel
    Given Blue's Galleon carries only 2 Cannons and a First-Class Fencing Master
    And Red's Galleon carries only 2 Cannons and a First-Class Fencing Master
    When Blue's Galleon boards Red's Galleon
    And the attacker rolls 1 and 3
    And the defender rolls 2 and 1
    Then "the attacker picks up die 1" is illegal by DICE.order
    When the defender's officer rerolls 1, getting 5
    And the attacker's officer rerolls 1, getting 4
    Then duel 1 is 5 against 3
    And duel 2 is 4 against 6

  @BOARDING.cap @BOARDING.fencing-master
  Scenario: A Fencing Master can't raise a 6
    Given Blue's Galleon carries only 1 Cannon and a Fencing Master
    And Red's Galleon carries only 1 Cannon
    When Blue's Galleon boards Red's Galleon
    And the attacker rolls 6
    And the defender rolls 6
    Then duel 1 is 6 against 6

  @BOARDING.cap @erratum.boarding-die-cap @duel-cap=A
  Scenario: The erratum's stack of twelve
    Given Blue's Galleon carries only 2 Cannons and a Fencing Master
    And Red's Galleon carries only 1 Cannon
    When Blue's Galleon boards Red's Galleon
    And the attacker rolls 6 and 5
    And the defender rolls 6
    And the attacker puts its 6 behind its 5
    Then duel 1 is 12 against 6
    When the battle ends
    Then Red's Galleon carries nothing

  @BOARDING.cap @duel-cap=B
  Scenario: A stack of two sixes only ties with one
    Given Blue's Galleon carries only 2 Cannons
    And Red's Galleon carries only 1 Cannon
    When Blue's Galleon boards Red's Galleon
    And the attacker rolls 6 and 6
    And the defender rolls 6
    And the attacker puts its 6 behind its 6
    Then duel 1 is 6 against 6

  @SIMPLIFIED.duels
  Scenario: Three duels in a row, of which one is tied
    Given the Simplified variant is in use
    And Blue's Galleon carries only 1 Cannon and 2 Sailors
    And Red's Galleon carries only 1 Cannon and 1 Sailor
    When Blue's Galleon boards Red's Galleon
    And the attacker rolls 4
    And the defender rolls 4
    And the attacker rolls 1
    And the defender rolls 2
    And the attacker rolls 6
    And the defender rolls 2
    And the battle ends
    Then Blue's Galleon carries only 1 Cannon and 1 Sailor
    And Red's Galleon carries only 1 Cannon

  @SIMPLIFIED.duels
  Scenario: The duels stop when a side has no dice
    Given the Simplified variant is in use
    And Red's Galleon carries only 1 Cannon
    When Blue's Galleon boards Red's Galleon
    And the attacker rolls 5
    And the defender rolls 4
    And the battle ends
    Then play is at the spoils

  @SIMPLIFIED.duels
  Scenario: A die that wins or ties is kept for the next duel
    Given the Simplified variant is in use
    And Blue's Galleon carries only 3 Cannons
    And Red's Galleon carries only 4 Cannons
    When Blue's Galleon boards Red's Galleon
    And the attacker rolls 5
    And the defender rolls 4
    And play moves on to the roll
    Then the attacker has 2 dice in reserve
    And the defender has 2 dice in reserve
    When the attacker rolls 1
    And the defender rolls 4
    And play moves on to the roll
    Then the attacker has 1 die in reserve
    And the defender has 2 dice in reserve
    When the attacker rolls 3
    And the defender rolls 3
    And the attacker rolls 3
    And the defender rolls 3
    And the battle ends
    Then Blue's Galleon carries 2 Cannons
    And Red's Galleon carries 3 Cannons
    And the table is clear

  @SIMPLIFIED.duels @BATTLE.defeat
  Scenario: The duels stop when the attacker has no dice
    Given the Simplified variant is in use
    And Blue's Galleon carries only 1 Cannon
    When Blue's Galleon boards Red's Galleon
    And the attacker rolls 4
    And the defender rolls 5
    And the battle ends
    And the winner sinks the prize
    Then Blue's Galleon is gone
    And Red has 1 Experience
    And the table is clear

  @BOARDING.limits @BOARDING.clashes
  Scenario Outline: How the dice are shared between two clashes
    Given Blue's Galleon carries only <attackers>
    And Red's Galleon carries only <defenders>
    When Blue's Galleon boards Red's Galleon
    And play moves on to the roll
    Then the attacker has <attack> dice
    And the defender has <defence> dice
    And the attacker has <attack later> dice in reserve
    And the defender has <defence later> dice in reserve

    Examples:
      | attackers               | defenders               | attack | defence | attack later | defence later |
      | 5 Cannons               | 5 Cannons               | 5      | 5       | 0            | 0             |
      | 5 Cannons               | 6 Cannons               | 3      | 3       | 2            | 3             |
      | 2 Cannons               | 6 Cannons               | 2      | 4       | 0            | 0             |
      | 4 Cannons               | 6 Cannons and 3 Sailors | 2      | 4       | 2            | 4             |
      | 6 Cannons and 5 Sailors | 6 Cannons and 3 Sailors | 5      | 5       | 5            | 4             |

  @BOARDING.clashes @BOARDING.limits
  Scenario: A larger defender's second clash is trimmed too
    Given Blue's Galleon carries only 3 Cannons
    And Red's Galleon carries only 6 Cannons
    When Blue's Galleon boards Red's Galleon
    And the attacker rolls 1 and 1
    And the defender rolls 6, 5 and 4
    And the defender puts its 6 behind its 4
    And play moves on to the roll
    Then the attacker has 1 die
    And the defender has 2 dice

  @BOARDING.clashes @BOARDING.ties @boarding-ties=A
  Scenario: Each clash replays its own ties
    Given Blue's Galleon carries only 6 Cannons
    And Red's Galleon carries only 6 Cannons
    When Blue's Galleon boards Red's Galleon
    And the attacker rolls 3, 6 and 6
    And the defender rolls 3, 1 and 1
    And the attacker rolls 2
    And the defender rolls 2
    And the attacker rolls 3, 6 and 6
    And the defender rolls 3, 1 and 1
    And the attacker rolls 1
    And the defender rolls 2
    And the battle ends
    Then Blue's Galleon carries 5 Cannons
    And Red's Galleon carries 2 Cannons
    And Red's Galleon is undamaged
    And the table is clear

  @BOARDING.second-row
  Scenario: Only a die that is left over goes in the second row, and only once
    Given Blue's Galleon carries only 3 Cannons
    And Red's Galleon carries only 2 Cannons
    When Blue's Galleon boards Red's Galleon
    And the attacker rolls 1, 2 and 3
    Then "the attacker puts die 1 behind duel 1" is illegal by BOARDING.second-row
    When the defender rolls 6 and 6
    Then "the attacker puts die 2 behind duel 1" is illegal by BOARDING.second-row
    And "the attacker puts die 1 behind duel 3" is illegal by BOARDING.second-row
    And "the duels are fought" is illegal by BOARDING.duel

  @BOARDING.second-row
  Scenario: A die in the second row stays where it was put
    Given Blue's Galleon carries only 2 Cannons
    And Red's Galleon carries only 4 Cannons
    When Blue's Galleon boards Red's Galleon
    And the attacker rolls 6 and 6
    And the defender rolls 1, 2, 3 and 4
    Then "the defender puts die 1 behind duel 3" is illegal by BOARDING.second-row
    When the defender puts die 1 behind duel 1
    Then "the defender puts die 1 behind duel 2" is illegal by BOARDING.second-row
    And play is at the defender's second row

  @BOARDING.duel @DICE.order
  Scenario: The duels are fought only when rerolls and cards are done
    Given Blue's Galleon carries only 1 Cannon
    And Red's Galleon carries only 1 Cannon
    When Blue's Galleon boards Red's Galleon
    And the attacker rolls 4
    And the defender rolls 3
    Then "the duels are fought" is illegal by BOARDING.duel
    When play moves on to the result
    Then "the volley lands" is illegal by BROADSIDE.hull
    And "the duels are fought" is legal

  @BOARDING.first-class
  Scenario Outline: No other officer rerolls in a boarding
    Given Blue's Galleon carries only 1 Cannon
    And Red's Galleon carries only 1 Cannon and a <officer>
    When Blue's Galleon boards Red's Galleon
    And the attacker rolls 4
    And the defender rolls 1
    Then "the defender picks up die 1" is illegal by DICE.order

    Examples:
      | officer            |
      | Fencing Master     |
      | First-Class Gunner |

  @SIMPLIFIED.officers
  Scenario: A boarder's Sailors are recruited as usual in the variant
    Given the Simplified variant is in use
    And Blue has 1 Silver
    And Blue's Galleon is at Puerto Bello
    And Blue's Galleon carries 1 Sailor
    Then "Blue's Galleon recruits a Sailor" is legal
