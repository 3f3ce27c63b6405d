Feature: Buildings and Militias

  Background:
    Given a blank position
    And Blue owns island 2

  @BUILDING.own-island
  Scenario: Nothing is built at a Base
    Given Blue owns the NE Base
    And Blue has 7 Silver
    And Blue's Sloop is at the NE Base
    Then "Blue's Sloop builds a Mine" is illegal by BUILDING.own-island
    And "Blue's Sloop builds a Fort" is illegal by BUILDING.own-island
    And "Blue's Sloop restores the Fort" is illegal by BUILDING.restore

  @BUILDING.limits
  Scenario: The third Mine may be built
    Given the Mine on island 3 and the Mine on island 4 are in play
    And Blue has 5 Silver
    And Blue's Sloop is at island 2
    When Blue's Sloop builds a Mine
    Then the Mine on island 2 is in play

  @BUILDING.limits @BUILDING.demolish
  Scenario: A demolished Mine can be built elsewhere, and its Crates stay
    Given Blue owns island 1
    And the Mine on island 1, the Mine on island 3 and the Mine on island 4 are in play
    And 2 Crates lie on island 1
    And Blue has 5 Silver
    And Blue's Caravel is at island 1
    And Blue's Sloop is at island 2
    When Blue's Caravel demolishes the Mine
    Then Blue has 5 Silver
    And 2 Crates lie on island 1
    And "Blue's Sloop builds a Mine" is legal

  @BUILDING.demolish @BUILDING.build
  Scenario: A Fort that is rebuilt is at full strength
    Given the Fort on island 2 is in play
    And the Fort on island 2 is damaged
    And Blue has 7 Silver
    And Blue's Sloop is at island 2
    When Blue's Sloop demolishes the Fort
    And Blue's Sloop builds a Fort
    Then the Fort on island 2 has 0 Damage Markers

  @BUILDING.restore @TRADING.treasury
  Scenario: A restoration isn't given on credit
    Given the Fort on island 2 is in play
    And the Fort on island 2 is damaged
    And Blue has 2 Silver
    And Blue's Sloop is at island 2
    Then "Blue's Sloop restores the Fort" is illegal by TRADING.treasury

  @BUILDING.demolish @demolished-militia=A
  Scenario: A Militia goes with its Plantation
    Given island 2 has a Militia of 2
    And Blue's Sloop is at island 2
    When Blue's Sloop demolishes the Plantation
    Then island 2 has a Militia of 0
    And the Militia on island 2 is gone

  @BUILDING.demolish @demolished-militia=B
  Scenario: A Militia outlasts its Plantation
    Given island 2 has a Militia of 2
    And Blue's Sloop is at island 2
    When Blue's Sloop demolishes the Plantation
    Then island 2 has a Militia of 2

  @BUILDING.demolish @MILITIA.fort
  Scenario: A Mine comes and goes, and the Militia stays
    Given island 2 has a Militia of 2
    And Blue has 5 Silver
    And Blue's Sloop is at island 2
    When Blue's Sloop builds a Mine
    And Blue's Sloop demolishes the Mine
    Then island 2 has a Militia of 2

  @MILITIA.raise
  Scenario: One Sailor makes a Militia, hired or sent
    Given the Militia rule is in use
    And the Plantation on island 2 is in play
    And Blue has 1 Silver
    And Blue's Sloop is at island 2
    And Blue's Sloop carries 1 Sailor
    Then "Blue's Sloop recruits a Sailor for the Militia" is legal
    When Blue's Sloop sends a Sailor to the Militia
    Then the Militia on island 2 is in play

  @MILITIA.raise
  Scenario Outline: A Militia takes both the rule and a Plantation
    Given <one>
    And Blue's Sloop is at island 2
    Then "Blue's Sloop sends a Sailor to the Militia" is illegal by MILITIA.raise

    Examples:
      | one                                   |
      | the Militia rule is in use            |
      | the Plantation on island 2 is in play |

  @MILITIA.raise @militia-owner=A
  Scenario: No Militia is raised on a rival's Plantation
    Given the Militia rule is in use
    And Red owns island 1
    And the Plantation on island 1 is in play
    And Blue's Sloop is at island 1
    Then "Blue's Sloop sends a Sailor to the Militia" is illegal by BUILDING.own-island

  @BUILDING.store
  Scenario Outline: The store holds three of each of the goods, and any Rafts
    Given <stock> lie on island 2
    And Blue's Caravel is at island 2
    And Blue's Caravel carries 1 <item>
    Then "Blue's Caravel unloads a <item>" is <verdict>

    Examples:
      | stock     | item   | verdict                   |
      | 2 Barrels | Barrel | legal                     |
      | 3 Barrels | Crate  | legal                     |
      | 3 Crates  | Crate  | illegal by BUILDING.store |
      | 3 Rafts   | Raft   | legal                     |
