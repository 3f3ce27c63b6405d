Feature: A boarded ship

  Background:
    Given a blank position
    And Blue's Sloop and Red's Caravel are alongside
    And Blue's Sloop carries 1 Sailor
    And Red's Caravel carries only 2 Cannons, a Captain, a Barrel and a Crate

  @PRIZE.officers @PRIZE.plunder @PRIZE.make-room @REWARD.experience
  Scenario: Seize and sink
    When Blue's Sloop boards Red's Caravel
    And the attacker wins every duel
    And the winner seizes a Barrel
    Then Red's Caravel carries only 1 Crate
    And "the winner seizes a Crate" is illegal by PRIZE.seize
    When Blue's Sloop hands a Barrel to Red's Caravel
    And the winner seizes a Crate
    And the winner sinks the prize
    Then Red's Caravel is gone
    And Blue's Sloop carries 1 Crate
    And Blue has 0 Silver and 1 Experience

  @PRIZE.choices @prize-ship=A
  Scenario: The winner has three choices
    When Blue's Sloop boards Red's Caravel
    And the attacker wins every duel
    And Blue's Sloop hands a Cannon to Red's Caravel
    Then "the winner sinks the prize" is legal
    And "the winner adds the prize to the fleet" is legal
    And "the winner swaps ships" is legal

  @PRIZE.choices @PRIZE.unite @PRIZE.arm
  Scenario: Unite it into the fleet
    When Blue's Sloop boards Red's Caravel
    And the attacker wins every duel
    Then "the winner adds the prize to the fleet" is illegal by PRIZE.arm
    When Blue's Sloop hands a Cannon to Red's Caravel
    And the winner adds the prize to the fleet
    Then Red's Caravel is gone
    And Blue's Caravel carries only 1 Cannon, 1 Barrel and 1 Crate
    And Blue's Sloop carries only 1 Cannon and 1 Sailor

  @PRIZE.arm
  Scenario: A Sailor becomes the prize's Cannon
    When Blue's Sloop boards Red's Caravel
    And the attacker wins every duel
    And the winner makes a Sailor a Cannon on the prize
    And the winner adds the prize to the fleet
    Then Blue's Caravel carries 1 Cannon
    And Blue's Sloop carries only 2 Cannons

  @PRIZE.unite @SHIPS.fleet @SHIPS.one-of-a-type
  Scenario: A full fleet with a Caravel can only sink it
    Given Blue's Caravel is in play
    When Blue's Sloop boards Red's Caravel
    And the attacker wins every duel
    And Blue's Sloop hands a Cannon to Red's Caravel
    Then "the winner adds the prize to the fleet" is illegal by SHIPS.fleet
    And "the winner swaps ships" is illegal by SHIPS.one-of-a-type
    And "the winner sinks the prize" is legal

  @PRIZE.swap
  Scenario: Swap ships
    When Blue's Sloop boards Red's Caravel
    And the attacker wins every duel
    And Blue's Sloop hands a Cannon to Red's Caravel
    And Blue's Sloop hands a Sailor to Red's Caravel
    And the winner swaps ships
    Then Blue's Sloop is gone
    And Red's Caravel is gone
    And Blue's Caravel carries only 2 Cannons, 1 Sailor, 1 Barrel and 1 Crate
