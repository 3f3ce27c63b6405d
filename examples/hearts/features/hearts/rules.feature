Feature: The rules

  @DEAL.cards @DEAL.hidden
  Scenario: Cards are dealt face down, starting with North
    Given the standard setup
    When the cards will pass left
    And QS is dealt
    And 2C is dealt
    Then North's hand holds QS
    And East's hand holds 2C
    And the deck holds 50 cards
    And "QS is dealt" is illegal by DEAL.cards
    And "3C is dealt" has a chance of 1 in 50
    And South would see "3C is dealt"
    And North would not see "3C is dealt"
    And North can see North's hand
    And East can't see North's hand
    And North can't see the deck

  @DEAL.cards @SCORE.points
  Scenario: The queen of spades
    Given the standard setup
    Then QS's suit is spades
    And QS has 13 points

  @PASS.three
  Scenario: Three of one's own cards are laid down
    Given a blank position
    And the phase is pass
    And North's hand holds 2C, 5D, QS and AH
    Then "North passes 2C, 5D and KS" is illegal by PASS.three
    And "North passes 2C and 5D" is illegal by PASS.three
    When North passes 5D, QS and AH
    Then North's hand holds 2C
    And it is East's turn

  @PASS.three @LEAD.two
  Scenario Outline: The cards change hands once everyone has chosen
    Given a blank position
    And the phase is pass
    And the way is <way>
    And it is West's turn
    And West's hand holds 2C, 5D, QS and AH
    When West passes 2C, 5D and QS
    Then <receiver>'s hand holds 2C, 5D and QS
    And it is <receiver>'s turn

    Examples:
      | way    | receiver |
      | left   | North    |
      | across | East     |
      | right  | South    |

  @PASS.three @LEAD.two
  Scenario: Nobody passes in a hold deal
    Given a blank position
    And the phase is deal
    And the way is nowhere
    And it is West's turn
    And South's hand holds 2C and 3C
    And the deck holds AS
    When AS is dealt
    Then "South plays 2C" is legal
    And "South plays 3C" is illegal by LEAD.two

  Rule: Tricks
    Background:
      Given a blank position
      And the phase is play

    @TRICK.turn @TRICK.follow @TRICK.win @SCORE.points
    Scenario: The highest card of the suit led takes the trick
      Given West's tricks hold 2C
      And North's hand holds 5D and 3C
      And East's hand holds KD and 4C
      And South's hand holds AH and 5C
      And West's hand holds QS and 6C
      Then "East plays KD" is illegal by TRICK.turn
      And "North plays KD" is illegal by TRICK.turn
      And East would see "North plays 5D"
      When North plays 5D
      Then "East plays 4C" is illegal by TRICK.follow
      When East plays KD
      And South plays AH
      And West plays QS
      Then East's tricks hold 5D, KD, AH and QS
      And East has 14 points
      And it is East's turn
      And the game is not over

    @TRICK.first @first-trick=A
    Scenario: Points stay off the first trick
      Given North's hand holds 2C
      And East's hand holds QS, 4H and 9D
      When North plays 2C
      Then "East plays QS" is illegal by TRICK.first
      And "East plays 4H" is illegal by TRICK.first
      And "East plays 9D" is legal

    @TRICK.first
    Scenario: A hand of nothing but points has to play one
      Given North's hand holds 2C
      And East's hand holds QS and 4H
      When North plays 2C
      Then "East plays QS" is legal

    @TRICK.first @first-trick=B
    Scenario: Some tables allow points on the first trick
      Given North's hand holds 2C
      And East's hand holds QS and 9D
      When North plays 2C
      Then "East plays QS" is legal

    @LEAD.broken
    Scenario Outline: A heart may be led only once hearts are broken
      Given West's tricks hold <taken>
      And North's hand holds <hand>
      Then "North plays 4H" is <ruling>

      Examples:
        | taken | hand      | ruling                 |
        | 2C    | 4H and 9D | illegal by LEAD.broken |
        | 2H    | 4H and 9D | legal                  |
        | 2C    | 4H and 9H | legal                  |

    @LEAD.broken @queen-breaks=A
    Scenario: The queen of spades breaks hearts
      Given West's tricks hold QS
      Then hearts are broken

    @LEAD.broken @queen-breaks=B
    Scenario: At some tables only a heart breaks hearts
      Given West's tricks hold QS
      Then hearts are not broken

    @LEAD.broken @queen-and-hearts=A
    Scenario: With the queen of spades and hearts, the queen must be led
      Given West's tricks hold 2C
      And North's hand holds 4H and QS
      Then "North plays 4H" is illegal by LEAD.broken

    @LEAD.broken @queen-and-hearts=B
    Scenario: Some tables spare the holder of the queen
      Given West's tricks hold 2C
      And North's hand holds 4H and QS
      Then "North plays 4H" is legal

  Rule: The last trick
    Background:
      Given a blank position
      And the phase is play
      And North's tricks hold 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH QS
      And East's hand holds 3D
      And South's hand holds 4D
      And West's hand holds AH

    @SCORE.points @SCORE.moon
    Scenario: One heart stops a shot at the moon
      Given North's hand holds 2D
      When North plays 2D
      And East plays 3D
      And South plays 4D
      And West plays AH
      Then the game is over
      And North has 25 points
      And South has 1 point
      And East has 0 points

    @SCORE.moon @moon=A
    Scenario: Shooting the moon
      Given North's hand holds AD
      When North plays AD
      And East plays 3D
      And South plays 4D
      And West plays AH
      Then North has 0 points
      And East has 26 points
      And West has 26 points

    @SCORE.moon @moon=B
    Scenario: At some tables the shooter's score goes down instead
      Given North's hand holds AD
      When North plays AD
      And East plays 3D
      And South plays 4D
      And West plays AH
      Then the position's points for North is -26
      And East has 0 points
