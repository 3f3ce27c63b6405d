Feature: The map

  Background:
    Given a blank position
    And the wind changes speed by 0

  Rule: Bases

    Background:
      Given a route runs through sea 1, the NE Base and sea 2
      And Blue's Sloop is at sea 1

    @MAP.bases @MAP.foreign-base
    Scenario: An undeclared Base is closed until it is bought, from any distance
      Given Blue has 41 Silver
      Then "Blue's Sloop sails to the NE Base" is illegal by MAP.foreign-base
      When Blue buys the NE Base
      And Blue buys the W Base
      Then Blue has 1 Silver
      And Blue owns the NE Base and the W Base
      When Blue's next turn begins
      Then "Blue's Sloop sails to the NE Base" is legal

    @MAP.bases @TRADING.treasury
    Scenario Outline: A Base costs 20
      Given Blue has <silver> Silver
      Then "Blue buys the NE Base" is <verdict>

      Examples:
        | silver | verdict |
        | 19     | illegal |
        | 20     | legal   |

    @MAP.bases @ROUND.turns
    Scenario: A Base never changes hands
      Given Red owns the NE Base
      And Blue has 20 Silver
      And Red has 20 Silver
      Then "Blue buys the NE Base" is illegal by MAP.bases
      And "Red buys the W Base" is illegal by ROUND.turns

    @MAP.foreign-base
    Scenario: A rival's Base is entered by agreement
      Given Red owns the NE Base
      Then "Blue's Sloop sails to the NE Base" is illegal by MAP.foreign-base
      When Red grants Blue port rights for 1 Round
      Then "Blue's Sloop sails to the NE Base" is legal

    @MAP.occupied @MAP.adjacent
    Scenario: A Base holds several ships, which are adjacent
      Given Blue owns the NE Base
      And Blue's Caravel is at the NE Base
      And Blue's Caravel carries 1 Sailor
      When Blue's Sloop sails to the NE Base
      And Blue's Sloop hands a Sailor to Blue's Caravel
      Then Blue's Sloop is at the NE Base
      And Blue's Caravel is at the NE Base

  Rule: The lagoon

    Background:
      Given a route runs through sea 1, sea 2, sea 3, sea 4, lagoon 1, lagoon 2 and lagoon 3
      And a route runs through lagoon 3, lagoon 4, lagoon 5, the Hidden Exit, sea 5 and sea 6

    @MAP.lagoon
    Scenario: Entering ends the move
      Given Blue's Sloop is at sea 4
      When Blue's Sloop sails to lagoon 1
      Then "Blue's Sloop sails to lagoon 2" is illegal by MAP.lagoon
      And "Blue's Sloop sails to sea 4" is illegal by MAP.lagoon
      When Blue's next turn begins
      Then "Blue's Sloop sails to lagoon 2" is legal

    @MAP.lagoon
    Scenario: Only the first red space is a way in
      Given a route runs through sea 4 and lagoon 2
      And Blue's Sloop is at sea 4
      Then "Blue's Sloop sails to lagoon 2" is illegal by MAP.lagoon

    @MAP.lagoon
    Scenario: A ship can't pass through another on the first red space
      Given Blue's Sloop is at sea 4
      And Blue's Caravel is at lagoon 1
      When Blue's Sloop sails to lagoon 1
      Then "Blue's Sloop sails to lagoon 2" is illegal by MAP.lagoon
      When Blue's Sloop stops short
      Then Blue's Sloop is at sea 4

    @RANGE.lagoon @lagoon-entry=A
    Scenario: The way to the lagoon isn't capped
      Given Blue's Sloop is at sea 1
      When Blue's Sloop sails by way of sea 2, sea 3, sea 4 and lagoon 1
      Then Blue's Sloop is at lagoon 1

    @RANGE.lagoon @lagoon-entry=B
    Scenario: The way to the lagoon is capped
      Given Blue's Sloop is at sea 1
      When Blue's Sloop sails by way of sea 2, sea 3 and sea 4
      Then "Blue's Sloop sails to lagoon 1" is illegal by SAILING.range

    @RANGE.lagoon
    Scenario: Three spaces within it, whatever the wind
      Given the wind changes speed by -3
      And Blue's Sloop is at lagoon 1
      When Blue's Sloop sails by way of lagoon 2, lagoon 3 and lagoon 4
      Then "Blue's Sloop sails to lagoon 5" is illegal by SAILING.range

    @RANGE.lagoon @ROUND.reset
    Scenario: Three spaces on the way out, and full speed after
      Given Blue's Sloop is at lagoon 1
      When Blue's Sloop sails by way of sea 4, sea 3 and sea 2
      Then "Blue's Sloop sails to sea 1" is illegal by SAILING.range
      When Blue's next turn begins
      And Blue's Sloop sails by way of sea 1, sea 2, sea 3, sea 4 and sea 3
      Then Blue's Sloop is at sea 3

    @MAP.lagoon
    Scenario: The first red space doesn't stop a ship that is leaving
      Given Blue's Sloop is at lagoon 2
      When Blue's Sloop sails by way of lagoon 1 and sea 4
      Then Blue's Sloop is at sea 4

    @MAP.hidden-exit
    Scenario: The Hidden Exit takes a First-Class Captain, and leads only out
      Given Blue's Sloop is at lagoon 5
      Then "Blue's Sloop sails to the Hidden Exit" is illegal by MAP.hidden-exit
      Given Blue's Sloop carries a First-Class Captain
      When Blue's Sloop sails to the Hidden Exit
      Then "Blue's Sloop sails to lagoon 5" is illegal by MAP.lagoon
      When Blue's Sloop sails to sea 5
      Then "Blue's Sloop sails to the Hidden Exit" is illegal by MAP.hidden-exit

    @MAP.hidden-exit
    Scenario: The Galleass may use the Hidden Exit, but no other Shoal
      Given Blue commands the Galleass
      And the Galleass is at lagoon 5
      And a route runs through sea 5 and Shoal 1
      When the Galleass sails by way of the Hidden Exit and sea 5
      Then "the Galleass sails to Shoal 1" is illegal by MAP.shoals

  Rule: Other spaces

    Background:
      Given Blue's Sloop is at sea 1

    @MAP.shoals @CREW.shoals
    Scenario Outline: Who may sail onto a Shoal
      Given a route runs through sea 1 and Shoal 1
      And Blue's Sloop carries a <officer>
      Then "Blue's Sloop sails to Shoal 1" is <verdict>

      Examples:
        | officer                   | verdict               |
        | Captain                   | illegal by MAP.shoals |
        | spare First-Class Captain | illegal by MAP.shoals |
        | First-Class Captain       | legal                 |

    @MAP.shoals @ROUND.reset
    Scenario: A card opens the Shoals for one turn, and anyone may sail off one
      Given a route runs through sea 1 and Shoal 1
      And Blue holds 1 pilot card
      When Blue's Sloop plays a pilot card
      And Blue's Sloop sails to Shoal 1
      And Blue's next turn begins
      And Blue's Sloop sails to sea 1
      Then "Blue's Sloop sails to Shoal 1" is illegal by MAP.shoals

    @MAP.special-spaces
    Scenario Outline: Each closed space takes its own mission
      Given a route runs through sea 1 and <place>
      And Blue's Sloop carries 1 <other> mission and 1 First-Class Captain
      Then "Blue's Sloop sails to <place>" is illegal by MAP.special-spaces
      Given Blue's Sloop carries 0 <other> missions and 1 <own> mission
      Then "Blue's Sloop sails to <place>" is legal

      Examples:
        | place             | own           | other         |
        | the NE Atoll      | Atoll         | Desert Island |
        | the SW Atoll      | Atoll         | Black Ship    |
        | the Desert Island | Desert Island | Atoll         |
        | Black Ship 1      | Black Ship    | Atoll         |
        | Black Ship 4      | Black Ship    | Desert Island |

    @MAP.spaces
    Scenario: Whirlpools, Taverns and a rival's islands are open to all
      Given a route runs through sea 1, Whirlpool 1, island 1, Puerto Bello and island 2
      And Red owns island 1 and island 2
      And the Fort on island 2 is in play
      When Blue's Sloop sails by way of Whirlpool 1, island 1, Puerto Bello and island 2
      Then Blue's Sloop is at island 2

    @MAP.passage @passage-move=A
    Scenario: Crossing the Passage is one step, either way
      Given a route runs through sea 1 and Paso del Norte
      Then "Blue's Sloop sails to Paso del Sur" is illegal by SAILING.routes
      When Blue's Sloop sails by way of Paso del Norte, Paso del Sur, Paso del Norte and sea 1
      And Blue's Sloop sails to Paso del Norte
      Then "Blue's Sloop sails to Paso del Sur" is illegal by SAILING.range

    @SAILING.routes @passage-move=B
    Scenario: The exits aren't adjacent, so no ship sails between them
      Given Blue's Sloop is at Paso del Norte
      Then "Blue's Sloop sails to Paso del Sur" is illegal by SAILING.routes

    @MAP.adjacent
    Scenario: Nothing is fired or handed across the Passage
      Given Blue's Sloop is at Paso del Norte
      And Blue's Caravel is at Paso del Sur
      And Blue's Caravel carries 1 Sailor
      Then "Blue's Sloop hands a Sailor to Blue's Caravel" is illegal
      Given Blue's Caravel is at sea 1
      And Red's Sloop is at Paso del Sur
      Then "Blue's Sloop attacks Red's Sloop by broadside" is illegal

    @MAP.adjacent
    Scenario Outline: Any line makes two spaces adjacent
      Given a route runs through sea 1, <between> and sea 2
      And Red's Sloop is at <between>
      And Red's Caravel is at sea 2
      Then "Blue's Sloop attacks Red's Sloop by broadside" is legal
      And "Blue's Sloop attacks Red's Caravel by broadside" is illegal

      Examples:
        | between      |
        | sea 3        |
        | Shoal 1      |
        | the NE Atoll |

    @MAP.red-arrows
    Scenario Outline: Red arrows say what is adjacent to a Fort or a Battery
      Given Red owns island 1
      And <unit> is in play
      And a route runs through sea 1 and island 1
      And the red arrows of <unit> point to sea 2, sea 3, sea 4 and sea 5
      Then "Blue's Sloop attacks <unit> by broadside" is illegal
      Given Blue's Sloop is at sea 5
      Then "Blue's Sloop attacks <unit> by broadside" is legal

      Examples:
        | unit                 |
        | the Fort on island 1 |
        | Battery 1            |

    @MAP.red-arrows @MAP.adjacent
    Scenario Outline: Without an arrow, only an island's own Port is adjacent to what stands there
      Given <unit> is in play
      And Blue's Sloop is at <place>
      Then Blue's Sloop is <adjacent> to <unit>

      Examples:
        | unit                 | place    | adjacent     |
        | the Fort on island 1 | island 1 | adjacent     |
        | the Fort on island 1 | island 2 | not adjacent |
        | Battery 3            | island 6 | not adjacent |
        | Battery 1            | lagoon 8 | not adjacent |

    @MAP.adjacent
    Scenario: Nothing is adjacent to itself, or to what isn't there
      Given Blue's Sloop is at island 1
      And the Fort on island 2 and Battery 1 are in play
      Then Blue's Sloop is not adjacent to Blue's Sloop
      And Blue's Sloop is not adjacent to the Fort on island 1
      And Battery 1 is not adjacent to the Fort on island 2

    @MAP.special-spaces
    Scenario: The Adventure variant opens the Black Ship spaces, and no others
      Given the Adventure variant is in use
      And a route runs through Black Ship 1, sea 1 and the NE Atoll
      Then "Blue's Sloop sails to Black Ship 1" is legal
      And "Blue's Sloop sails to the NE Atoll" is illegal by MAP.special-spaces
