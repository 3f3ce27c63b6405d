Feature: Cargo and transshipment

  Background:
    Given a blank position

  @CARGO.load @CARGO.holds
  Scenario: A Sloop's one hold
    Given Blue's Sloop is at island 1
    And 2 Barrels and 1 Crate lie on island 1
    When Blue's Sloop loads a Barrel
    Then 1 Barrel and 1 Crate lie on island 1
    And "Blue's Sloop loads a Crate" is illegal by CARGO.holds

  @CARGO.cabins @CREW.spare
  Scenario: A second Gunner takes the only cabin
    Given Blue's Sloop is at island 1
    And Blue's Sloop carries a Gunner
    And 1 Gunner and 1 Raft lie on island 1
    When Blue's Sloop embarks a Gunner
    Then Blue's Sloop carries 1 Gunner and 1 spare Gunner
    And "Blue's Sloop embarks a Raft" is illegal by CARGO.cabins

  @CARGO.passenger-card
  Scenario Outline: A Passenger waits for the ship with the card
    Given Blue's Sloop is at island 1
    And Blue's Sloop carries <cards> cabin cards
    And 1 Passenger lies on island 1
    Then "Blue's Sloop embarks a Passenger" is <verdict>

    Examples:
      | cards | verdict                         |
      | 0     | illegal by CARGO.passenger-card |
      | 1     | legal                           |

  @CARGO.unload
  Scenario: Cargo goes ashore at an Anchorage, but Sailors don't
    Given Blue's Sloop is at island 1
    And Blue's Sloop carries a Crate
    When Blue's Sloop unloads a Crate
    Then 1 Crate lies on island 1
    And "Blue's Sloop disembarks a Sailor" is illegal by CARGO.unload
    And "Blue's Sloop unloads a Cannon" is illegal by CARGO.unload

  @CARGO.no-dumping
  Scenario: Loot can't go overboard
    Given Blue's Sloop carries a Crate
    Then "Blue's Sloop unloads a Crate" is illegal by CARGO.no-dumping

  @CARGO.opt-out
  Scenario: A card is given up at a Tavern
    Given Blue's Sloop is at Puerto Bello
    And Blue's Sloop carries a cabin card
    And Blue's Caravel carries a cabin card
    When Blue's Sloop gives up a cabin card
    Then Blue's Sloop carries 0 cabin cards
    And Blue has 0 Silver
    And "Blue's Caravel gives up a cabin card" is illegal by TRADING.posts

  @CARGO.captains-cabin
  Scenario: A full Captain's Cabin still takes a chest
    Given Blue's Sloop and Blue's Caravel are alongside
    And Blue's Sloop carries 3 cabin cards
    And Blue's Caravel carries a cabin card and a Treasure Chest
    Then "Blue's Caravel hands a cabin card to Blue's Sloop" is illegal
    And "Blue's Caravel hands a Treasure Chest to Blue's Sloop" is legal

  @TRANSSHIP.transfer @TRANSSHIP.last-cannon
  Scenario: A Cannon crosses, but not the last
    Given Blue owns the NE Base
    And a Brig has room for 3 Cannons
    And Blue's Sloop and Blue's Brig are at the NE Base
    And Blue's Brig carries 1 Cannon
    When Blue's Sloop hands a Cannon to Blue's Brig
    Then Blue's Brig carries 2 Cannons
    And "Blue's Sloop hands a Cannon to Blue's Brig" is illegal by TRANSSHIP.last-cannon

  @TRANSSHIP.transfer
  Scenario: Out of reach
    Given Blue's Sloop carries a Barrel
    And Blue's Caravel is in play
    Then "Blue's Sloop hands a Barrel to Blue's Caravel" is illegal by TRANSSHIP.transfer

  @TRANSSHIP.consent @TRANSSHIP.exchange @full-exchange=A
  Scenario: Two full Sloops trade cargo, once Red agrees
    Given Blue's Sloop and Red's Sloop are alongside
    And Blue's Sloop carries a Barrel
    And Red's Sloop carries a Crate
    Then "Blue's Sloop trades a Barrel to Red's Sloop for a Crate" is illegal by TRANSSHIP.consent
    When Red grants Blue transshipment for 1 Round
    And Blue's Sloop trades a Barrel to Red's Sloop for a Crate
    Then Blue's Sloop carries 0 Barrels and 1 Crate
    And Red's Sloop carries 1 Barrel and 0 Crates

  @TRANSSHIP.wind
  Scenario Outline: The ban starts at 8, and holds above it
    Given Blue's Sloop and Blue's Caravel are alongside
    And Blue's Sloop is at island 1
    And Blue's Caravel is at <place>
    And Blue's Sloop carries a Barrel
    And the wind is <wind>
    Then "Blue's Sloop hands a Barrel to Blue's Caravel" is <verdict>

    Examples:
      | place   | wind | verdict                   |
      | sea     | 7    | legal                     |
      | sea     | 8    | illegal by TRANSSHIP.wind |
      | sea     | 12   | illegal by TRANSSHIP.wind |
      | a Shoal | 12   | legal                     |

  @TRANSSHIP.card
  Scenario: A Passenger takes the card along
    Given Blue's Sloop and Blue's Caravel are alongside
    And Blue's Sloop carries a Passenger and a cabin card
    Then "Blue's Sloop hands a cabin card to Blue's Caravel" is illegal by TRANSSHIP.card
    When Blue's Sloop hands a Passenger to Blue's Caravel
    Then Blue's Caravel carries 1 Passenger and 1 cabin card
    And Blue's Sloop carries 0 cabin cards
