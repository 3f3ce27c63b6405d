Feature: Repairing and recruiting

  Background:
    Given a blank position

  @CREW.repair @SHIPS.boards
  Scenario: Repairs stop when the board is full
    Given Blue owns the NE Base
    And Blue has 3 Silver
    And Blue's Sloop is at the NE Base
    And Blue's Sloop carries 1 Cannon
    When Blue's Sloop repairs a Cannon
    Then Blue has 2 Silver
    And Blue's Sloop carries 2 Cannons
    And "Blue's Sloop repairs a Cannon" is illegal by SHIPS.boards
    And "Blue's Sloop recruits a Sailor" is illegal by SHIPS.boards

  @CREW.recruit @CREW.promote
  Scenario Outline: The Officer Summary and the Quick Reference's prices
    Given Blue has <price> Silver
    And Blue's Sloop is at Puerto Bello
    And Blue's Sloop carries 0 Sailors
    When Blue's Sloop recruits a <recruit>
    Then Blue has 0 Silver
    And Blue's Sloop carries 1 <recruit>

    Examples:
      | recruit                    | price |
      | Sailor                     | 1     |
      | Captain                    | 5     |
      | First-Class Captain        | 8     |
      | Gunner                     | 3     |
      | First-Class Gunner         | 6     |
      | Fencing Master             | 3     |
      | First-Class Fencing Master | 6     |

  @CREW.promote @CREW.shoals
  Scenario: A promoted Captain may use Shoals
    Given Blue has 3 Silver
    And Blue's Sloop is at Puerto Bello
    And Blue's Sloop carries a Captain
    Then Blue's Sloop may not use Shoals
    When Blue's Sloop promotes its Captain
    Then Blue has 0 Silver
    And Blue's Sloop carries 0 Captains and 1 First-Class Captain
    And Blue's Sloop may use Shoals

  @CREW.posts
  Scenario: One Gunner at a time
    Given Blue has 9 Silver
    And Blue's Sloop is at Puerto Bello
    And Blue's Sloop carries a Gunner
    Then "Blue's Sloop recruits a First-Class Gunner" is illegal by CREW.posts
    And "Blue's Sloop recruits a Captain" is legal
    And "Blue's Sloop recruits a Cannon" is illegal by CREW.recruit

  @CREW.spare
  Scenario: A spare Captain takes up the post
    Given Blue's Sloop carries a spare Captain
    When Blue's Sloop reassigns its spare Captain
    Then Blue's Sloop has a range of 6
    And Blue's Sloop carries 1 Captain and 0 spare Captains

  @CREW.losses
  Scenario Outline: The rulebook's three ways to lose two deck crew
    Given Blue's Sloop and Red's Sloop are alongside
    And Red's Sloop carries a Captain and a Gunner
    When Blue's Sloop fires on Red's Sloop
    And the attacker rolls 1 and 1
    And play moves on to the casualties
    And the defender loses a <first>
    And the defender loses a <second>
    Then Red's Sloop carries only 2 Cannons and <left>
    And play is at the volley

    Examples:
      | first   | second | left                   |
      | Sailor  | Sailor | 1 Captain and 1 Gunner |
      | Captain | Gunner | 2 Sailors              |
      | Sailor  | Gunner | 1 Sailor and 1 Captain |

  @SIMPLIFIED.officers
  Scenario: No first class in the Simplified Variant
    Given the Simplified variant is in use
    And Blue has 9 Silver
    And Blue's Sloop is at Puerto Bello
    And Blue's Sloop carries a Gunner
    Then "Blue's Sloop recruits a First-Class Captain" is illegal by SIMPLIFIED.officers
    And "Blue's Sloop promotes its Gunner" is illegal by SIMPLIFIED.officers
    And "Blue's Sloop recruits a Captain" is legal

  @CREW.spare
  Scenario: An officer stands down into a free cabin
    Given Blue's Sloop carries a Gunner and a Captain
    When Blue's Sloop reassigns its Gunner
    Then Blue's Sloop carries 0 Gunners and 1 spare Gunner
    And "Blue's Sloop reassigns its Captain" is illegal by CREW.spare

  @CREW.spare
  Scenario Outline: Only an officer who is aboard changes berth
    Given Blue's Caravel carries 1 Sailor
    Then "Blue's Caravel reassigns its <item>" is illegal by CREW.spare

    Examples:
      | item   |
      | Sailor |
      | Gunner |

  @CREW.spare @TRANSSHIP.transfer
  Scenario: A spare officer who changes ships takes a free post
    Given Blue's Sloop and Blue's Caravel are alongside
    And Blue's Sloop carries a spare Gunner
    When Blue's Sloop hands a spare Gunner to Blue's Caravel
    Then Blue's Caravel carries 1 Gunner and 0 spare Gunners
