Feature: Ports

  Background:
    Given a blank position

  @PORT.repairs @PORT.recruits @TRADING.posts
  Scenario Outline: What each place offers, as in the Quick Reference
    Given Blue owns the NE Base, island 1, island 2 and island 3
    And the Fort on island 1, the Plantation on island 2 and the Mine on island 3 are in play
    And Blue has 9 Silver
    And Blue's Sloop is at <place>
    And Blue's Sloop carries 1 Cannon, 1 Sailor and 1 Barrel
    Then "Blue's Sloop recruits a Sailor" is <recruit>
    And "Blue's Sloop repairs a Cannon" is <repair>
    And "Blue's Sloop sells a Barrel" is <trade>
    Given Blue's Sloop carries 0 Barrels
    Then "Blue's Sloop is sold" is <sell>

    Examples:
      | place        | recruit | repair  | sell    | trade   |
      | the NE Base  | legal   | legal   | legal   | legal   |
      | Puerto Bello | legal   | illegal | illegal | legal   |
      | island 1     | legal   | legal   | illegal | illegal |
      | island 2     | legal   | legal   | illegal | illegal |
      | island 3     | illegal | illegal | illegal | illegal |
      | sea          | illegal | illegal | illegal | illegal |

  @PORT.permission @DEALS.terms
  Scenario Outline: A rival's Port needs permission
    Given Red owns the SW Base, island 1 and island 2
    And the Fort on island 1 is in play
    And island 2 has a Militia of 1
    And Blue has 1 Silver
    And Blue's Sloop is at <place>
    And Blue's Sloop carries 1 Cannon
    Then "Blue's Sloop repairs a Cannon" is illegal by PORT.permission
    When Red grants Blue port rights for 1 Round
    Then "Blue's Sloop repairs a Cannon" is legal

    Examples:
      | place       |
      | the SW Base |
      | island 1    |
      | island 2    |

  @PORT.permission
  Scenario: An unguarded Plantation and Mine are open to all
    Given Red owns island 1
    And the Plantation on island 1 and the Mine on island 1 are in play
    And 1 Crate lies on island 1
    And Blue has 1 Silver
    And Blue's Sloop is at island 1
    And Blue's Sloop carries 1 Cannon
    When Blue's Sloop repairs a Cannon
    And Blue's Sloop loads a Crate
    Then Blue's Sloop carries 2 Cannons and 1 Crate

  @PORT.docks @BUILDING.demolish
  Scenario: Docks revert to an Anchorage
    Given Blue owns island 1
    And the Plantation on island 1 is in play
    And 2 Barrels lie on island 1
    And Blue has 1 Silver
    And Blue's Sloop is at island 1
    And Blue's Sloop carries 1 Cannon
    When Blue's Sloop demolishes the Plantation
    Then the Plantation on island 1 is gone
    And 2 Barrels lie on island 1
    And Blue has 1 Silver
    And "Blue's Sloop repairs a Cannon" is illegal by PORT.repairs

  @PORT.permission
  Scenario: Restoring a rival's Fort needs permission too
    Given Red owns island 1
    And the Fort on island 1 is in play
    And the Fort on island 1 is damaged
    And Blue has 3 Silver
    And Blue's Sloop is at island 1
    Then "Blue's Sloop restores the Fort" is illegal by PORT.permission

  @PORT.kinds
  Scenario Outline: Rough water stops a transfer only At Sea
    Given a route runs through island 1 and <place>
    And Blue's Sloop is at island 1
    And Blue's Sloop carries 1 Sailor
    And Blue's Caravel is at <place>
    And the wind is 8
    Then "Blue's Caravel hands a Sailor to Blue's Sloop" is <verdict>

    Examples:
      | place             | verdict |
      | Whirlpool 1       | illegal |
      | Black Ship 1      | illegal |
      | Paso del Sur      | illegal |
      | Puerto Bello      | legal   |
      | lagoon 8          | legal   |
      | Shoal 1           | legal   |
      | the NE Atoll      | legal   |
      | the Desert Island | legal   |
