Feature: Sea Adventure Cards

  Background:
    Given a blank position
    And the Sea Adventure deck holds tale, tale, salvage and Megalodon
    And a route runs N through sea 1, sea 2 and sea 3
    And Blue's Caravel is at sea 2

  Rule: Who draws

    Background:
      Given the players are Blue, Red and White
      And Blue's Sloop, Red's Sloop and White's Sloop are in play
      And Red has the Priority Token
      And Sea Adventures are due

    @ADVENTURE.assign
    Scenario: One card each, from the Priority Token round to the left
      Then "Blue's Sloop is assigned a Sea Adventure" is illegal by ADVENTURE.assign
      And "Red's Caravel is assigned a Sea Adventure" is illegal by ADVENTURE.assign
      When Red's Sloop meets the tale card
      Then "Blue's Sloop is assigned a Sea Adventure" is illegal by ADVENTURE.assign
      When White's Sloop meets the tale card
      And Blue's Sloop meets the salvage card
      Then "Blue's Caravel is assigned a Sea Adventure" is illegal by ADVENTURE.assign
      And "the next phase begins" is legal

    @ADVENTURE.assign @CARDS.adventure @adventure-assignment=A
    Scenario: The ship is named before its card is seen
      Then "the Sea Adventure is tale" is illegal by CARDS.adventure
      When Red's Sloop is assigned a Sea Adventure
      Then "the Sea Adventure is tale" has a chance of 1 in 2
      And "the Sea Adventure is leak" is illegal by CARDS.adventure
      And "the Sea Adventure takes effect" is illegal by CARDS.adventure
      When the Sea Adventure is tale
      Then "White's Sloop is assigned a Sea Adventure" is illegal
      And the Sea Adventure deck holds tale, salvage and Megalodon

    @CARDS.empty-deck @empty-decks=A
    Scenario: An empty deck brings no adventure
      Given the Sea Adventure deck holds salvage
      When Red's Sloop meets the salvage card
      And White's Sloop is assigned a Sea Adventure
      Then "Blue's Sloop is assigned a Sea Adventure" is legal

    @OPTIONS.more-adventures
    Scenario: With more adventures, each ship draws once
      Given the More adventures rule is in use
      And Blue has the Priority Token
      When Blue's Sloop meets the tale card
      Then "Blue's Sloop is assigned a Sea Adventure" is illegal by ADVENTURE.assign
      And "Blue's Caravel is assigned a Sea Adventure" is legal

    @ADVENTURE.assign @weather-wreck=A
    Scenario: A ship that the wind has wrecked draws nothing
      Given a wind of 7 takes 0 crew and 2 Cannons
      And a tile of +2 with Thar She Blows is due
      When the Weather Tile is activated
      And the sea breaks over Red's Sloop
      Then "Red's Sloop is assigned a Sea Adventure" is illegal by ADVENTURE.assign

  Rule: Monsters

    Background:
      Given the Megalodon is killed by a 6

    @ADVENTURE.monster
    Scenario: A monster rises beside the ship, and attacks at once
      Given Sea Adventures are due
      When Blue's Caravel meets the Megalodon card
      And the monster is put at sea 3
      Then "the monster is put at sea 1" is illegal by ADVENTURE.monster
      When the defender rolls 1
      And the battle ends
      Then the Megalodon is at sea 3
      And Blue's Caravel carries only 1 Cannon and 2 Sailors
      And the Sea Adventure deck holds tale, tale and salvage
      And 0 resolved cards are in the box
      And it is the Weather Phase

    @ADVENTURE.monster
    Scenario Outline: It needs an empty, adjacent At Sea space
      Given a route runs E through Shoal 1, sea 2 and island 1
      And Pirate 1 is at sea 1
      And Sea Adventures are due
      When Blue's Caravel meets the Megalodon card
      Then "the monster is put at <place>" is illegal by ADVENTURE.monster

      Examples:
        | place    |
        | sea 1    |
        | sea 4    |
        | Shoal 1  |
        | island 1 |
        | nowhere  |

    @ADVENTURE.monster
    Scenario Outline: Only a monster rises, and only beside a player's ship on the map
      Given Pirate 1 is at sea 3
      And <unit> is fighting <target> by broadside, at the monster's arrival
      Then there is no legal move

      Examples:
        | unit          | target         |
        | Pirate 2      | Blue's Caravel |
        | the Megalodon | Pirate 1       |
        | the Megalodon | Red's Sloop    |

    @ADVENTURE.no-room
    Scenario: Without a space it fights, and goes back in the deck
      Given Pirate 1 is at sea 1
      And Pirate 2 is at sea 3
      And Sea Adventures are due
      When Blue's Caravel meets the Megalodon card
      And the monster is put at nowhere
      And the defender rolls 1
      And the battle ends
      Then Blue's Caravel carries 1 Cannon
      And the Megalodon is gone
      And the Sea Adventure deck holds tale, tale, salvage and Megalodon

    @ADVENTURE.no-room
    Scenario: Unless it is killed
      Given Pirate 1 is at sea 1
      And Pirate 2 is at sea 3
      And Sea Adventures are due
      When Blue's Caravel meets the Megalodon card
      And the monster is put at nowhere
      And the defender rolls 6
      And the battle ends
      Then the Sea Adventure deck holds tale, tale and salvage
      And 1 resolved card is in the box

    @WEATHER.depths @CARDS.adventure
    Scenario: A monster's card is ignored in a storm
      Given the wind is 11
      And Sea Adventures are due
      When Blue's Caravel meets the Megalodon card
      Then the Sea Adventure deck holds tale, tale, salvage and Megalodon
      And "the next phase begins" is legal

  Rule: The stand-in cards

    @ADVENTURE.stand-ins @CARDS.adventure
    Scenario Outline: Cards that change the load
      Given the Sea Adventure deck holds <card>
      And a Caravel has room for 3 Cargo Holds
      And Blue's Caravel carries <before>
      And the wind is 11
      And Sea Adventures are due
      When Blue's Caravel meets the <card> card
      Then Blue's Caravel carries only 2 Cannons, 2 Sailors, <after>
      And <boxed> resolved cards are in the box
      And "the next phase begins" is legal

      Examples:
        | card    | before                       | after                        | boxed |
        | tale    | 1 Barrel and 1 Crate         | 1 Barrel, 1 Crate and 1 tale | 0     |
        | tale    | 3 artifacts                  | 3 artifacts                  | 1     |
        | leak    | 1 Barrel, 2 Crates and 1 tale | 1 tale                       | 1     |
        | salvage | 2 Barrels                    | 2 Barrels and 1 Crate        | 1     |
        | salvage | 3 Barrels                    | 3 Barrels                    | 1     |

    @ADVENTURE.drift @ADVENTURE.stand-ins
    Scenario Outline: A current carries the ship only to open water
      Given the Sea Adventure deck holds current
      And Blue's Caravel is at sea 5
      And a route runs N through sea 5 and <ahead>
      And Pirate 1 is at sea 7
      And Sea Adventures are due
      Then "the drift is N" is illegal by ADVENTURE.drift
      When Blue's Caravel meets the current card
      And the drift is N
      Then Blue's Caravel is at <end>
      And "the next phase begins" is legal

      Examples:
        | ahead        | end   |
        | sea 6        | sea 6 |
        | sea 7        | sea 5 |
        | island 1     | sea 5 |
        | Black Ship 1 | sea 5 |

    @ADVENTURE.drift @NPC.dutchman
    Scenario: A ship may drift into the Death Zone
      Given the Sea Adventure deck holds current
      And a route runs N through sea 3 and sea 4
      And the Flying Dutchman is at sea 4
      And Sea Adventures are due
      When Blue's Caravel meets the current card
      And the drift is N
      And the Death Zone takes Blue's Caravel
      Then Blue's Caravel is gone

  Rule: A reprieve

    Background:
      Given Red's Sloop is in play
      And Red has the Priority Token
      And Sea Adventures are due

    @CARDS.reprieve
    Scenario: It cancels an adventure
      Given Red holds 1 reprieve card
      When Red's Sloop is assigned a Sea Adventure
      And the Sea Adventure is tale
      And the Sea Adventure is countered
      Then Red's Sloop carries 0 tales
      And the used Action Cards are reprieve
      And 1 resolved card is in the box
      And "Blue's Caravel is assigned a Sea Adventure" is legal

    @CARDS.reprieve
    Scenario Outline: It is the ship's owner's, and no use against a monster
      Given <player> holds 1 reprieve card
      When Red's Sloop is assigned a Sea Adventure
      And the Sea Adventure is <card>
      Then "the Sea Adventure is countered" is illegal by CARDS.reprieve

      Examples:
        | player | card      |
        | Blue   | tale      |
        | Red    | Megalodon |
