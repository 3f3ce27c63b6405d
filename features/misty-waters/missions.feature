Feature: Tavern Cards and missions

  Background:
    Given a blank position
    And the Tavern deck holds Atoll mission, Atoll mission, Passenger and Dice Poker
    And Blue owns the NE Base
    And a route runs through Puerto Bello, sea 1 and the NE Base
    And Blue's Caravel is at Puerto Bello

  Rule: Drawing

    @CARDS.tavern @ISLAND.once
    Scenario: Each ship at a Tavern draws one card a Round, as an action
      Given Blue's Sloop is at Puerto Arturo
      When Blue's Caravel draws the Atoll mission card at the Tavern
      Then "Blue's Caravel draws a Tavern Card" is illegal by ISLAND.once
      And "Blue's Caravel sails to sea 1" is illegal by ROUND.actions-last
      When Blue's Sloop draws the Atoll mission card at the Tavern
      Then Blue's Sloop carries 1 Atoll mission

    @CARDS.tavern
    Scenario: A Base has no Tavern Cards
      Given Blue's Sloop is at the NE Base
      Then "Blue's Sloop draws a Tavern Card" is illegal by CARDS.tavern

    @CARDS.empty-deck @empty-decks=A
    Scenario: An empty Tavern deck offers nothing
      Given the Tavern deck holds Atoll mission
      And Blue's Sloop is at Puerto Arturo
      When Blue's Caravel draws the Atoll mission card at the Tavern
      Then "Blue's Sloop draws a Tavern Card" is illegal by CARDS.empty-deck

    @MISSION.offers
    Scenario: A mission goes from the shuffled deck to the cabin
      Then "the Tavern Card is Passenger" is illegal by MISSION.offers
      When Blue's Caravel draws a Tavern Card
      Then "the Tavern Card is Atoll mission" has a chance of 1 in 2
      And "the Tavern Card is Aged Falcon" is illegal by MISSION.offers
      When the Tavern Card is Atoll mission
      Then Blue's Caravel carries only 2 Cannons, 2 Sailors and 1 Atoll mission
      And "the Tavern Card is Passenger" is illegal by MISSION.offers
      And the Tavern deck holds Atoll mission, Passenger and Dice Poker
      And nothing lies at Puerto Bello
      And 0 resolved cards are in the box
      And "Dice Poker begins" is illegal by POKER.order

    @MISSION.offers
    Scenario: Nothing is offered away from a Tavern
      Given Blue's Sloop is at sea 1
      And the position's stage is Tavern draw
      Then "the Tavern Card is Passenger" is illegal by MISSION.offers

    @MISSION.offers @POKER.order
    Scenario: A game's card goes to the box
      When Blue's Caravel draws the Dice Poker card at the Tavern
      Then 1 resolved card is in the box
      And "Dice Poker begins" is legal

    @MISSION.offers @MISSION.passenger
    Scenario: A full cabin gets neither the card nor its Passenger
      Given Blue's Caravel carries 3 tales
      When Blue's Caravel draws the Passenger card at the Tavern
      Then 1 resolved card is in the box
      And nothing lies at Puerto Bello

  Rule: Completing

    @MISSION.passenger @MISSION.rewards
    Scenario: The rulebook's Passenger pays with an artifact, which sells for 5
      When Blue's Caravel draws the Passenger card at the Tavern
      Then 1 Passenger lies at Puerto Bello
      When Blue's Caravel embarks a Passenger
      Then "Blue's Caravel completes its cabin card" is illegal by MISSION.passenger
      When Blue's next turn begins
      And Blue's Caravel sails by way of sea 1 and the NE Base
      And Blue's Caravel completes its cabin card
      Then Blue's Caravel carries only 2 Cannons, 2 Sailors and 1 artifact
      And Blue has nothing
      When Blue's Caravel sells a artifact
      Then Blue has 5 Silver
      And 1 resolved card is in the box

    @MISSION.passenger @MISSION.complete
    Scenario Outline: Both the Passenger and the card must be aboard
      Given Blue's Caravel is at the NE Base
      And Blue's Caravel carries <load>
      Then "Blue's Caravel completes its <card>" is illegal by MISSION.complete

      Examples:
        | load                            | card          |
        | 1 cabin card                    | cabin card    |
        | 1 Passenger                     | cabin card    |
        | 1 Passenger and 1 Atoll mission | Atoll mission |

    @MISSION.complete @MISSION.rewards
    Scenario Outline: A mission is completed where it says, and paid elsewhere
      Given Blue's Caravel carries 1 <mission>, 1 cabin card and 1 Passenger
      And Blue's Caravel is at <place>
      And a route runs through <place> and sea 2
      When Blue's Caravel completes its <mission>
      Then Blue's Caravel carries 0 <mission>s, 1 artifact and 1 Passenger
      And "Blue's Caravel sells a artifact" is illegal by TRADING.posts
      And "Blue's Caravel sails to sea 2" is illegal by ROUND.actions-last

      Examples:
        | mission               | place             |
        | Atoll mission         | the SW Atoll      |
        | Desert Island mission | the Desert Island |
        | Black Ship mission    | Black Ship 2      |

    @MISSION.complete
    Scenario Outline: It is completed nowhere else
      Given Blue's Caravel carries 1 <card>
      And Blue's Caravel is at <place>
      Then "Blue's Caravel completes its <card>" is illegal by MISSION.complete

      Examples:
        | card                  | place             |
        | Atoll mission         | the Desert Island |
        | Desert Island mission | the NE Atoll      |
        | Black Ship mission    | sea 1             |
        | tale                  | Black Ship 1      |

    @MISSION.complete
    Scenario: Only the ship with the card completes it
      Given Blue's Caravel carries 1 Atoll mission
      And Blue's Sloop is at the NE Atoll
      Then "Blue's Sloop completes its Atoll mission" is illegal by MISSION.complete

    @MISSION.tales
    Scenario: A tale with two tankards earns 4 Silver, at a Tavern only
      Given Blue's Caravel carries 1 tale
      And Blue's Sloop is at the NE Base
      And Blue's Sloop carries 1 tale
      When Blue's Caravel sells a tale
      Then Blue has 4 Silver
      And "Blue's Sloop sells a tale" is illegal by MISSION.tales

    @MISSION.mandatory @mandatory-missions=A
    Scenario: A mandatory mission can be put off, but not given up
      Given Blue's Caravel carries 1 Desert Island mission and 1 Atoll mission
      Then "Blue's Caravel gives up a Desert Island mission" is illegal by MISSION.mandatory
      And "Blue's Caravel gives up a Atoll mission" is legal
      And "Blue ends the turn" is legal
