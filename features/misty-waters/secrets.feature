Feature: Who sees what

  Background:
    Given a blank position
    And the players are Blue, Red and White

  @SECRET.hands
  Scenario: A hand is its holder's secret, but not its size
    Given Red holds 2 truce cards and 1 bonus card
    Then Red can see the position's hand for Red, truce
    And Blue can't see the position's hand for Red, truce
    And Red holds 3 Action Cards

  @SECRET.hands @SECRET.treasury
  Scenario: Teammates share a Treasury, and not their hands
    Given the players are Blue, Red, White and Orange
    And the Team Mode rule is in use
    Then White can see the position's treasury for Blue, Silver
    And Red can't see the position's treasury for Blue, Silver
    And Red can see the position's treasury for Blue, Experience
    And White can't see the position's hand for Blue, truce

  @SECRET.treasury
  Scenario Outline: A Treasury is its owner's secret
    Then Red can see the position's treasury for Red, <asset>
    And Blue can't see the position's treasury for Red, <asset>

    Examples:
      | asset         |
      | Silver        |
      | Experience    |
      | Pirate trophy |

  @SECRET.hands @SECRET.decks
  Scenario: A card is dealt face down
    Given the Action deck holds 1 truce card
    And Red is to be dealt 1 card
    Then Red would see "Red is dealt a truce card"
    And Blue would not see "Red is dealt a truce card"
    And Red can't see the position's action_deck for truce

  @SECRET.hands
  Scenario: A card is given face down
    Given Blue holds a truce card
    Then Blue would see "Blue gives Red a truce card"
    And Red would see "Blue gives Red a truce card"
    And White would not see "Blue gives Red a truce card"

  @SECRET.draft @SECRET.hands @draft-optional=A
  Scenario: The pool is seen by each drafter in turn, and its leftovers by all
    Given the Action deck holds 2 truce cards and 2 bonus cards
    And the draft is starting
    Then Blue would see "a truce card joins the draft"
    And Red would not see "a truce card joins the draft"
    When the draft pool is stocked with truce, truce, bonus and bonus
    Then Blue can see the position's drafted for truce
    And Red can't see the position's drafted for truce
    And Red would not see "Blue drafts a truce card"
    When Blue drafts a truce card
    And Blue has finished drawing
    Then Red can see the position's drafted for truce
    And Blue can't see the position's drafted for truce
    When Red has finished drawing
    And White has finished drawing
    Then Blue would see "a leftover bonus card is discarded"

  @GAME.secrets
  Scenario: Cards are played and Silver is spent in the open
    Given Blue owns the NE Base
    And Blue's Sloop is at the NE Base
    And Blue's Sloop carries 0 Sailors
    And Blue has 1 Silver
    And Blue holds a breeze card
    Then Red would see "Blue's Sloop plays a breeze card"
    And Red would see "Blue's Sloop recruits a Sailor"

  @MISSION.secret @SECRET.decks
  Scenario: Only a card with a padlock is drawn in secret
    Given the Tavern deck holds Atoll mission, Passenger and Dice Poker
    And Blue's Sloop is at Puerto Bello
    When Blue's Sloop draws a Tavern Card
    Then Blue would see "the Tavern Card is Atoll mission"
    And Red would not see "the Tavern Card is Atoll mission"
    And Red would see "the Tavern Card is Passenger"
    And Red would see "the Tavern Card is Dice Poker"
    And Blue can't see the position's tavern_deck for Passenger

  @MISSION.secret
  Scenario: A mission lies face down until it is completed
    Given Blue's Sloop is at the NE Atoll
    And Blue's Sloop carries 1 Atoll mission, 1 Desert Island mission and 1 tale
    Then Blue can see the position's aboard for 0, Atoll mission
    And Red can't see the position's aboard for 0, Atoll mission
    And Red can see the position's aboard for 0, tale
    And Blue's Sloop shows 2 face-down missions
    And Red would see "Blue's Sloop completes its Atoll mission"

  @MISSION.secret
  Scenario: A mission is given up unseen
    Given Blue's Sloop is at Puerto Bello
    And Blue's Sloop carries 1 Atoll mission and 1 tale
    Then Red would not see "Blue's Sloop gives up an Atoll mission"
    And Red would see "Blue's Sloop gives up a tale"

  @MISSION.secret
  Scenario: A mission that changes ships is seen by the two owners
    Given Blue's Sloop and Red's Sloop are alongside
    And Blue's Sloop carries 1 Atoll mission and 1 tale
    And Red's Sloop carries 1 Black Ship mission and 1 artifact
    When Red grants Blue transshipment for 1 Round
    Then Red would see "Blue's Sloop hands an Atoll mission to Red's Sloop"
    And White would not see "Blue's Sloop hands an Atoll mission to Red's Sloop"
    And White would see "Blue's Sloop hands a tale to Red's Sloop"
    And Red would see "Blue's Sloop trades a tale to Red's Sloop for a Black Ship mission"
    And White would not see "Blue's Sloop trades a tale to Red's Sloop for a Black Ship mission"
    And White would not see "Blue's Sloop trades an Atoll mission to Red's Sloop for an artifact"
    And White would see "Blue's Sloop trades a tale to Red's Sloop for an artifact"

  @MISSION.secret
  Scenario: So is one that is seized
    Given Blue's Sloop and Red's Sloop are alongside
    And Red's Sloop carries only 1 Cannon, 1 Atoll mission and 1 tale
    When Blue's Sloop boards Red's Sloop
    And the attacker wins every duel
    Then Blue would see "the winner seizes an Atoll mission"
    And Red would see "the winner seizes an Atoll mission"
    And White would not see "the winner seizes an Atoll mission"
    And White would see "the winner seizes a tale"

  @VOTES.sealed
  Scenario: Bids are sealed until the last is in, even in the last auction
    Given Blue owns island 1
    And Blue has 4 Silver
    And Red has 3 Silver
    And it is the tally
    Then Red can see the position's mark for Blue
    When the Votes are tallied
    Then Red would not see "Blue bids 2 Silver"
    When Blue bids 2 Silver
    And White bids 0 Silver
    Then Blue can see the position's mark for Blue
    And Red can't see the position's mark for Blue
    And Blue is seen to have bid 0 Silver
    When Red bids 3 Silver
    Then Blue is seen to have bid 2 Silver
    And Red is seen to have bid 3 Silver
    And White is seen to have bid 0 Silver

  @VOTES.sealed
  Scenario: A team knows its own bid
    Given the players are Blue, Red, White and Orange
    And the Team Mode rule is in use
    And Blue owns island 1 and island 2
    And White's Sloop is in play
    And Blue has 4 Silver
    And the position's mark for White is 9
    And it is the tally
    When the Votes are tallied
    Then White would see "Blue bids 2 Silver"
    When Blue bids 2 Silver
    Then White can see the position's mark for Blue
    When Red bids 0 Silver
    Then White is seen to have bid 0 Silver
