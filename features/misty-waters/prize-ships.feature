Feature: Taking over a prize

  Background:
    Given a blank position
    And it is White's turn
    And White's Sloop and Red's Caravel are alongside
    And Red's Caravel carries only 1 Cannon
    And White's Sloop carries only 1 Cannon and 1 Sailor

  @PRIZE.plunder @PRIZE.officers
  Scenario Outline: What is left to plunder
    Given Red's Caravel carries a <thing>
    When White's Sloop boards Red's Caravel
    And the attacker wins every duel
    Then Red's Caravel carries <left> <thing>
    And "the winner seizes a <thing>" is <verdict>

    Examples:
      | thing          | left | verdict                |
      | Passenger      | 1    | legal                  |
      | Raft           | 1    | legal                  |
      | cabin card     | 1    | legal                  |
      | Treasure Chest | 1    | legal                  |
      | Gunner         | 0    | illegal by PRIZE.seize |
      | spare Gunner   | 0    | illegal by PRIZE.seize |

  @PRIZE.plunder @PRIZE.make-room
  Scenario: A Sailor who has crossed over isn't plunder
    When White's Sloop boards Red's Caravel
    And the attacker wins every duel
    And White's Sloop hands a Sailor to Red's Caravel
    Then "the winner seizes a Sailor" is illegal by PRIZE.plunder

  @PRIZE.make-room
  Scenario: In any wind, the winner hands things to the prize and to no other ship
    Given White's Caravel is alongside
    And White's Caravel carries a Barrel
    And White's Sloop carries a Barrel
    When White's Sloop boards Red's Caravel
    And the attacker wins every duel
    Given the wind is 12
    Then "White's Sloop hands a Barrel to Red's Caravel" is legal
    And "White's Sloop hands a Barrel to White's Caravel" is illegal by TRANSSHIP.transfer
    And "White's Caravel hands a Barrel to Red's Caravel" is illegal by TRANSSHIP.transfer

  @PRIZE.arm
  Scenario: Only one Sailor becomes a Cannon
    Given White's Sloop carries 2 Sailors
    When White's Sloop boards Red's Caravel
    And the attacker wins every duel
    And the winner makes a Sailor a Cannon on the prize
    Then "the winner makes a Sailor a Cannon on the prize" is illegal by PRIZE.arm

  @PRIZE.arm @PRIZE.swap
  Scenario: The exchange is for uniting, and not for a swap
    When White's Sloop boards Red's Caravel
    And the attacker wins every duel
    And the winner makes a Sailor a Cannon on the prize
    Then "the winner swaps ships" is illegal by PRIZE.arm

  @PRIZE.arm
  Scenario: The Sailor may join a Cannon that was handed over
    Given White's Sloop carries 2 Cannons
    When White's Sloop boards Red's Caravel
    And the attacker wins every duel
    And White's Sloop hands a Cannon to Red's Caravel
    And the winner makes a Sailor a Cannon on the prize
    And the winner adds the prize to the fleet
    Then White's Caravel carries only 2 Cannons
    And White's Sloop carries only 1 Cannon

  @PRIZE.arm
  Scenario: No Sailor becomes a Cannon that the prize has no spot for
    Given a Galleon has room for 3 Cannons and 1 Sailor
    And White's Galleon is alongside
    When White's Galleon boards Red's Caravel
    And the attacker wins every duel
    And White's Galleon hands a Cannon to Red's Caravel
    And White's Galleon hands a Cannon to Red's Caravel
    Then "the winner makes a Sailor a Cannon on the prize" is illegal by PRIZE.arm

  @PRIZE.arm
  Scenario: A winner with one Cannon and no Sailor can't arm the prize
    Given White's Sloop carries 0 Sailors
    When White's Sloop boards Red's Caravel
    And the attacker wins every duel
    Then "the winner makes a Sailor a Cannon on the prize" is illegal by PRIZE.arm
    And "White's Sloop hands a Cannon to Red's Caravel" is illegal by TRANSSHIP.last-cannon
    And "the winner adds the prize to the fleet" is illegal by PRIZE.arm

  @PRIZE.unite @BATTLE.once
  Scenario: The prize stays where it lay, with the Treasure, and has had its battle
    Given Red's Caravel is on a Shoal
    And Red's Caravel carries a Treasure and a Crate
    And Pirate 1 is alongside
    When White's Sloop boards Red's Caravel
    And the attacker wins every duel
    And the winner makes a Sailor a Cannon on the prize
    And the winner adds the prize to the fleet
    Then White's Caravel is on a Shoal
    And White's Caravel carries only 1 Cannon, 1 Crate and 1 Treasure
    And the Treasure is not lost
    And 0 resolved cards are in the box
    And "White's Caravel attacks Pirate 1 by broadside" is illegal by BATTLE.once
    And "White's Caravel hands a Crate to White's Sloop" is legal
    And the table is clear

  @PRIZE.unite @SHIPS.one-of-a-type @PRIZE.swap
  Scenario: A prize of the winner's own type may be swapped for, but not added
    Given Red's Sloop is alongside
    And Red's Sloop carries only 1 Cannon and 1 Barrel
    And White's Sloop carries 2 Cannons
    When White's Sloop boards Red's Sloop
    And the attacker wins every duel
    And White's Sloop hands a Cannon to Red's Sloop
    Then "the winner adds the prize to the fleet" is illegal by SHIPS.one-of-a-type
    When the winner swaps ships
    Then White's Sloop carries only 2 Cannons and 1 Barrel
    And Red's Sloop is gone

  @PRIZE.swap
  Scenario: What the winner leaves on the old ship is lost
    Given White's Sloop carries 2 Sailors and a Treasure
    When White's Sloop boards Red's Caravel
    And the attacker wins every duel
    And White's Sloop hands a Sailor to Red's Caravel
    And White's Sloop hands a Sailor to Red's Caravel
    And the winner swaps ships
    Then White's Caravel carries only 1 Cannon and 2 Sailors
    And the Treasure is lost

  @PRIZE.swap @SHIPS.boards
  Scenario: The last Cannon crosses only if there is a spot for it
    Given a Galleon has room for 3 Cannons
    And White's Galleon is alongside
    When White's Galleon boards Red's Caravel
    And the attacker wins every duel
    And White's Galleon hands a Cannon to Red's Caravel
    And White's Galleon hands a Cannon to Red's Caravel
    And the winner swaps ships
    Then White's Caravel carries only 2 Cannons

  @PRIZE.swap @PRIZE.unite
  Scenario: A defender who wins takes the attacker's ship
    Given Orange's Caravel is alongside
    And White's Sloop carries 0 Sailors
    When White's Sloop boards Orange's Caravel
    And the defender wins every duel
    And Orange's Caravel hands a Cannon to White's Sloop
    And the winner adds the prize to the fleet
    Then Orange's Sloop carries only 1 Cannon
    And White's Sloop is gone
    And Orange has 1 Experience

  @PRIZE.unite @PORT.foreign-stay
  Scenario: A prize that is taken at a rival's Docks has the rest of its stay there
    Given Orange owns island 1
    And the Plantation on island 1 is in play
    And Red's Caravel is at island 1
    When White's Sloop boards Red's Caravel
    And the attacker wins every duel
    And the winner makes a Sailor a Cannon on the prize
    And the winner adds the prize to the fleet
    Then White's Caravel is at island 1
    And "White ends the turn" is legal

  @PRIZE.unite @TAVERN.fee @tavern-fee=A
  Scenario: A change of flag doesn't start a Tavern's fees again
    Given Red's Caravel is at Puerto Bello
    And Red has 1 Silver
    And White has 2 Silver
    When Red's next turn begins
    And Red's Caravel pays the Tavern fee
    And Red's next turn begins
    Given Red's Caravel is blocked in
    When Red's Caravel boards White's Sloop
    And the defender wins every duel
    And the winner makes a Sailor a Cannon on the prize
    And the winner adds the prize to the fleet
    Given White's Sloop is at sea 1
    And it is White's turn
    When White's Caravel pays the Tavern fee
    Then White has 0 Silver
