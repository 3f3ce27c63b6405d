Feature: Every purchase and port service is an action

  Background:
    Given a blank position
    And Blue owns island 1 and the NE Base
    And Blue has 40 Silver
    And Blue's Sloop and Pirate 1 are alongside

  @ROUND.actions-last @scrapped-cargo=A
  Scenario Outline: Business at the Docks ends the attacks
    Given island 1 has a Militia of 1
    And Blue's Caravel is at island 1
    And Blue's Caravel carries only 1 Cannon, 1 Sailor, 1 Gunner and 1 Barrel
    And 1 Crate lies on island 1
    Then "Blue's Sloop attacks Pirate 1 by broadside" is legal
    When Blue's Caravel <action>
    Then "Blue's Sloop attacks Pirate 1 by broadside" is illegal by ROUND.actions-last

    Examples:
      | action                            |
      | repairs a Cannon                  |
      | recruits a Sailor                 |
      | promotes its Gunner               |
      | reassigns its Gunner              |
      | loads a Crate                     |
      | unloads a Barrel                  |
      | builds a Mine                     |
      | demolishes the Plantation         |
      | recruits a Sailor for the Militia |
      | sends a Sailor to the Militia     |
      | is scrapped                       |

  @ROUND.actions-last @scrapped-cargo=A
  Scenario Outline: So does business at a Base
    Given Blue's Caravel is at the NE Base
    And Blue's Caravel carries 1 Barrel and 1 tale
    When Blue's Caravel <action>
    Then "Blue's Sloop attacks Pirate 1 by broadside" is illegal by ROUND.actions-last

    Examples:
      | action          |
      | sells a Barrel  |
      | gives up a tale |
      | is sold         |

  @ROUND.actions-last @SHIPYARD.buy
  Scenario: So does buying a ship
    When Blue's Caravel is bought at the NE Base
    Then "Blue's Sloop attacks Pirate 1 by broadside" is illegal by ROUND.actions-last

  @ROUND.actions-last @BUILDING.restore
  Scenario: So does restoring a Fort
    Given the Fort on island 1 is in play
    And the Fort on island 1 is damaged
    And Blue's Caravel is at island 1
    When Blue's Caravel restores the Fort
    Then "Blue's Sloop attacks Pirate 1 by broadside" is illegal by ROUND.actions-last

  @ROUND.actions-last @TRANSSHIP.exchange
  Scenario: So does exchanging cargo
    Given Blue's Caravel is alongside
    And Blue's Sloop carries 1 Barrel
    And Blue's Caravel carries 2 Crates
    When Blue's Sloop trades a Barrel to Blue's Caravel for a Crate
    Then "Blue's Sloop attacks Pirate 1 by broadside" is illegal by ROUND.actions-last
