Feature: Edge cases
  Restrictions that `ruleslawyer mutate` showed were never the only reason for a refusal.

  Background:
    Given a blank position

  @TRADING.treasury
  Scenario Outline: With <short> Silver, no ship <buys>
    Given Blue owns the NE Base
    And Blue has <short> Silver
    And Red has 9 Silver
    And Blue's Sloop is at the NE Base
    And Blue's Sloop carries 1 Cannon, 0 Sailors and a Captain
    Then "Blue's Sloop <buys>" is illegal by TRADING.treasury

    Examples:
      | buys                 | short |
      | repairs a Cannon     | 0     |
      | recruits a Sailor    | 0     |
      | recruits a Gunner    | 2     |
      | promotes its Captain | 2     |

  @CREW.promote
  Scenario: Only a basic officer who is aboard is promoted
    Given Blue has 9 Silver
    And Blue's Sloop is at Puerto Bello
    And Blue's Sloop carries a First-Class Captain
    Then "Blue's Sloop promotes its Gunner" is illegal by CREW.promote
    And "Blue's Sloop promotes its First-Class Captain" is illegal by CREW.promote

  @CREW.recruit
  Scenario: Cargo can't be recruited
    Given Blue has 9 Silver
    And Blue's Sloop is at Puerto Bello
    Then "Blue's Sloop recruits a Barrel" is illegal by CREW.recruit

  @CARGO.load @SHIPS.boards @CARGO.opt-out
  Scenario: What isn't there is not loaded, unloaded or given up
    Given Blue's Sloop is at Puerto Bello
    Then "Blue's Sloop loads a Barrel" is illegal by CARGO.load
    And "Blue's Sloop unloads a Barrel" is illegal by SHIPS.boards
    And "Blue's Sloop gives up a cabin card" is illegal by CARGO.opt-out

  @DEALS.treasury
  Scenario: A gift is of one Silver or more
    Given Blue has 1 Silver
    Then "Blue gives Red 0 Silver" is illegal by DEALS.treasury
    And "Blue gives Red 1 Silver" is legal

  Rule: On a player's own island

    Background:
      Given Blue owns island 1
      And Blue's Sloop is at island 1

    @TRADING.treasury @BUILDING.build
    Scenario Outline: <short> Silver doesn't build a <building>
      Given Blue has <short> Silver
      Then "Blue's Sloop builds a <building>" is illegal by TRADING.treasury

      Examples:
        | building   | short |
        | Fort       | 6     |
        | Mine       | 4     |
        | Plantation | 4     |

    @BUILDING.demolish @BUILDING.restore
    Scenario: A Fort that was never built is neither demolished nor restored
      Given Blue has 3 Silver
      Then "Blue's Sloop demolishes the Fort" is illegal by BUILDING.demolish
      And "Blue's Sloop restores the Fort" is illegal by BUILDING.restore

    @BUILDING.restore @TRADING.treasury
    Scenario: A new Fort needs no restoring, and leaves no Silver for it
      Given Blue has 9 Silver
      When Blue's Sloop builds a Fort
      Then "Blue's Sloop restores the Fort" is illegal by BUILDING.restore
      And "Blue's Sloop restores the Fort" is illegal by TRADING.treasury

    @MILITIA.raise @TRADING.treasury
    Scenario: A Militia grows only by a Sailor who is paid for or sent ashore
      Given island 1 has a Militia of 1
      And Blue has 0 Silver
      And Blue's Sloop carries 0 Sailors
      Then "Blue's Sloop recruits a Sailor for the Militia" is illegal by TRADING.treasury
      And "Blue's Sloop sends a Sailor to the Militia" is illegal by MILITIA.raise
