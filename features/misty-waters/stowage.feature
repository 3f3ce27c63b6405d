Feature: What goes ashore, and what crosses between ships

  Background:
    Given a blank position

  @CARGO.unload
  Scenario: Unloading takes one thing off the ship
    Given Blue's Caravel is at island 1
    And Blue's Caravel carries 2 Barrels and 1 spare Gunner
    When Blue's Caravel unloads a Barrel
    And Blue's Caravel disembarks a spare Gunner
    Then Blue's Caravel carries 1 Barrel and 0 spare Gunners
    And 1 Barrel and 1 Gunner lie on island 1

  @CARGO.unload
  Scenario Outline: What is in the Captain's Cabin stays aboard
    Given Blue's Caravel is at island 1
    And Blue's Caravel carries 1 <item>
    Then "Blue's Caravel unloads a <item>" is illegal by CARGO.unload

    Examples:
      | item           |
      | Treasure Chest |
      | cabin card     |
      | artifact       |

  @CARGO.load
  Scenario: There is nothing to load on open water, and no Cannon is loaded anywhere
    Given Blue's Sloop is in play
    And Blue's Caravel is at island 1
    And Blue's Caravel carries 1 Cannon
    And 1 Cannon lies on island 1
    Then "Blue's Sloop loads a Barrel" is illegal by CARGO.load
    And "Blue's Caravel loads a Cannon" is illegal by CARGO.load

  @CARGO.load @officers-ashore=A
  Scenario: An officer who is left ashore joins whoever calls next
    Given a route runs through sea 1, island 1 and sea 2
    And Blue's Sloop is at island 1
    And Blue's Sloop carries 1 Captain
    And Red's Sloop is at sea 1
    When Blue's Sloop disembarks a Captain
    And Blue's next turn begins
    And Blue's Sloop sails to sea 2
    And Red's next turn begins
    And Red's Sloop sails to island 1
    And Red's Sloop embarks a Captain
    Then Red's Sloop carries 1 Captain

  @CARGO.load @CARGO.cabins
  Scenario: A Raft and a Crate are picked up At Sea, and can't be put back
    Given Blue's Sloop is at Whirlpool 1
    And 1 Raft and 1 Crate lie at Whirlpool 1
    When Blue's Sloop embarks a Raft
    And Blue's Sloop loads a Crate
    Then nothing lies at Whirlpool 1
    And "Blue's Sloop disembarks a Raft" is illegal by CARGO.no-dumping
    And "Blue's Sloop unloads a Crate" is illegal by CARGO.no-dumping

  @CARGO.opt-out
  Scenario: A card that is given up goes back in the box
    Given Blue's Caravel is at Puerto Bello
    And Blue's Caravel carries 1 Passenger, 1 cabin card, 1 tale and 1 Barrel
    When Blue's Caravel gives up a tale
    Then 1 resolved card is in the box
    And "Blue's Caravel gives up a tale" is illegal by CARGO.opt-out
    And "Blue's Caravel gives up a Barrel" is illegal by CARGO.opt-out

  @CARGO.captains-cabin @TRANSSHIP.transfer
  Scenario: The Captain's Cabin takes a third card, and no fourth
    Given Blue's Sloop and Blue's Caravel are alongside
    And Blue's Sloop carries 2 cabin cards
    And Blue's Caravel carries 1 tale and 1 artifact
    When Blue's Sloop hands a cabin card to Blue's Caravel
    Then "Blue's Sloop hands a cabin card to Blue's Caravel" is illegal by SHIPS.boards

  @TRANSSHIP.card
  Scenario: A Passenger can't cross if there is no room for the card
    Given Blue's Sloop and Blue's Caravel are alongside
    And Blue's Sloop carries 1 Passenger and 1 cabin card
    And Blue's Caravel carries 3 tales
    Then "Blue's Sloop hands a Passenger to Blue's Caravel" is illegal by TRANSSHIP.card

  @TRANSSHIP.transfer
  Scenario Outline: Only between players' ships, one of them the active player's
    Given the players are Blue, Red and White
    And Blue's Sloop, Red's Sloop, White's Sloop and the Galleass are alongside
    And Blue's Sloop carries 1 Sailor
    And White's Sloop carries 1 Sailor
    And the Galleass carries 9 Sailors
    When Red grants Blue transshipment for 1 Round
    And White grants Blue transshipment for 1 Round
    Then "<giver> hands a Sailor to <taker>" is <verdict>

    Examples:
      | giver        | taker         | verdict                       |
      | Red's Sloop  | Blue's Sloop  | legal                         |
      | Red's Sloop  | White's Sloop | illegal by TRANSSHIP.transfer |
      | Blue's Sloop | the Galleass  | illegal by TRANSSHIP.transfer |
      | the Galleass | Blue's Sloop  | illegal by TRANSSHIP.transfer |

  @TRANSSHIP.consent
  Scenario: Nothing is taken from a rival who hasn't agreed
    Given Blue's Sloop and Red's Sloop are alongside
    And Red's Sloop carries a Barrel
    Then "Red's Sloop hands a Barrel to Blue's Sloop" is illegal by TRANSSHIP.consent

  @TRANSSHIP.wind
  Scenario: One ship At Sea is enough for the ban
    Given Blue's Sloop and Blue's Caravel are alongside
    And Blue's Caravel is at island 1
    And Blue's Sloop carries a Barrel
    And the wind is 8
    Then "Blue's Sloop hands a Barrel to Blue's Caravel" is illegal by TRANSSHIP.wind

  @TRANSSHIP.exchange
  Scenario: An exchange is one for one
    Given Blue's Caravel and Red's Caravel are alongside
    And Blue's Caravel carries 2 Barrels
    And Red's Caravel carries 2 Crates
    When Red grants Blue transshipment for 1 Round
    And Blue's Caravel trades a Barrel to Red's Caravel for a Crate
    Then Blue's Caravel carries 1 Barrel and 1 Crate
    And Red's Caravel carries 1 Barrel and 1 Crate

  @TRANSSHIP.exchange
  Scenario Outline: Two full ships exchange whatever takes the same kind of spot
    Given Blue's Sloop and Red's Sloop are alongside
    And Blue's Sloop carries <ours>
    And Red's Sloop carries <theirs>
    When Red grants Blue transshipment for 1 Round
    And Blue's Sloop trades a <item> to Red's Sloop for a <other>
    Then Blue's Sloop carries only 2 Cannons, 2 Sailors, <theirs>
    And Red's Sloop carries only 2 Cannons, 2 Sailors, <ours>

    Examples:
      | item      | other               | ours                         | theirs                           |
      | Raft      | spare Gunner        | 1 Raft and 1 Gunner          | 1 spare Gunner and 1 Gunner      |
      | Captain   | First-Class Captain | 1 Captain and 1 Raft         | 1 First-Class Captain and 1 Raft |
      | Passenger | Raft                | 1 Passenger and 1 cabin card | 1 Raft                           |
      | Raft      | Passenger           | 1 Raft                       | 1 Passenger and 1 cabin card     |

  @TRANSSHIP.exchange @TRANSSHIP.card
  Scenario Outline: Full Captain's Cabins exchange cards, if no Passenger depends on them
    Given Blue's Sloop and Blue's Caravel are alongside
    And Blue's Sloop carries 3 cabin cards
    And Blue's Caravel carries 3 tales
    When <exchange>
    Then Blue's Sloop carries 2 cabin cards and 1 tale
    And Blue's Caravel carries 1 cabin card and 2 tales

    Examples:
      | exchange                                                      |
      | Blue's Sloop trades a cabin card to Blue's Caravel for a tale |
      | Blue's Caravel trades a tale to Blue's Sloop for a cabin card |

  @TRANSSHIP.exchange @TRANSSHIP.card
  Scenario: No exchange parts a Passenger from the card
    Given Blue's Sloop and Blue's Caravel are alongside
    And Blue's Sloop carries 1 Passenger and 1 cabin card
    And Blue's Caravel carries 1 Raft and 3 tales
    Then "Blue's Sloop trades a Passenger to Blue's Caravel for a Raft" is illegal by TRANSSHIP.card
    And "Blue's Caravel trades a Raft to Blue's Sloop for a Passenger" is illegal by TRANSSHIP.card
    And "Blue's Sloop trades a cabin card to Blue's Caravel for a tale" is illegal by TRANSSHIP.card
    And "Blue's Caravel trades a tale to Blue's Sloop for a cabin card" is illegal by TRANSSHIP.card

  @TRANSSHIP.transfer @ROUND.hourglasses
  Scenario: A delayed ship neither gives nor takes
    Given Blue's Sloop and Blue's Caravel are alongside
    And Blue's Sloop carries 1 Barrel
    And Blue's Caravel carries 1 Crate
    And Blue's Caravel is delayed for 1 Round
    Then "Blue's Sloop hands a Barrel to Blue's Caravel" is illegal by ROUND.hourglasses
    And "Blue's Sloop trades a Barrel to Blue's Caravel for a Crate" is illegal by ROUND.hourglasses
    And "Blue's Caravel trades a Crate to Blue's Sloop for a Barrel" is illegal by ROUND.hourglasses

  @TRANSSHIP.exchange
  Scenario Outline: An exchange is for something else, which is there and takes the same spot
    Given Blue's Sloop and Blue's Caravel are alongside
    And Blue's Sloop carries 1 Barrel
    And Blue's Caravel carries 1 Barrel
    Then "Blue's Sloop trades a <item> to Blue's Caravel for a <other>" is illegal by TRANSSHIP.exchange

    Examples:
      | item   | other  |
      | Sailor | Barrel |
      | Barrel | Sailor |
      | Barrel | Barrel |
      | Barrel | Crate  |

  @TRADING.prices
  Scenario: Selling goods touches neither the cards nor the Treasure
    Given Blue's Caravel is at Puerto Bello
    And Blue's Caravel carries 1 Crate
    When Blue's Caravel sells a Crate
    Then 0 resolved cards are in the box
    And the Treasure is not lost

  Rule: What crosses to or from a prize is part of the battle

    Background:
      Given Blue's Caravel and Red's Caravel are alongside
      And Blue's Caravel carries 2 Barrels
      And Red's Caravel carries only 1 Cannon, 1 Crate, 1 Passenger and 1 cabin card
      And Red's Caravel is delayed for 1 Round
      And Blue's Sloop is in play

    @TRANSSHIP.transfer @ROUND.actions-last
    Scenario Outline: It is no action, so another ship may still attack
      Given the red arrows of Battery 1 point to sea 1
      And Battery 1 is in play
      And Blue's Sloop is at sea 1
      When Blue's Caravel boards Red's Caravel
      And the attacker wins every duel
      And the battle ends
      And Blue's Caravel <transfer>
      And the winner sinks the prize
      Then "Blue's Sloop attacks Battery 1 by broadside" is legal

      Examples:
        | transfer                                     |
        | hands a Barrel to Red's Caravel              |
        | trades a Barrel to Red's Caravel for a Crate |

    @TRANSSHIP.card
    Scenario: A Passenger whose card was seized first brings no second card
      When Blue's Caravel boards Red's Caravel
      And the attacker wins every duel
      And the battle ends
      And the winner seizes a cabin card
      And the winner seizes a Passenger
      Then Blue's Caravel carries 1 Passenger and 1 cabin card
