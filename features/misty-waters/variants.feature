Feature: Advanced rules and variants in play

  Background:
    Given a blank position

  @TRADING.not-for-sale
  Scenario: In the standard game nobody buys the Treasure
    Given Red owns the SW Base
    And Blue's Sloop is at the SW Base
    And Blue's Sloop carries a Treasure
    When Red grants Blue port rights for 1 Round
    Then "Blue's Sloop sells a Treasure" is illegal by TRADING.not-for-sale

  @OPTIONS.simplified @OPTIONS.more-cards @simplified-extra-cards=A
  Scenario: With no pool, Experience buys a further card from the deck
    Given the Simplified variant is in use
    And the Additional Action Cards rule is in use
    And the Action deck holds bonus and truce
    And Blue has 1 Experience
    And it is the Drawing Action Cards Phase
    When Blue draws from the deck
    And Blue is dealt a bonus card
    And Blue draws from the deck
    Then Blue has 0 Experience

  Rule: The Extended Variant

    Background:
      Given the Extended variant is in use
      And Blue owns the NE Base

    @OPTIONS.extended
    Scenario: A third ship, but no fourth
      Given Blue's Caravel and Blue's Galleon are in play
      And Blue has 22 Silver
      When Blue's Sloop is bought at the NE Base
      Then "Blue's Brig is bought at the NE Base" is illegal by SHIPS.fleet

    @OPTIONS.extended
    Scenario: The Treasure doesn't win, and is sold at a Base only
      Given a route runs through Puerto Bello and the NE Base
      And Blue's Caravel is at Puerto Bello
      And Blue's Caravel carries a Treasure and a Barrel
      Then "Blue's Caravel sells a Treasure" is illegal by TRADING.not-for-sale
      When Blue's Caravel sails to the NE Base
      And Blue's Caravel sells a Treasure
      And Blue's Caravel sells a Barrel
      Then Blue has 17 Silver
      And the Treasure is lost

    @OPTIONS.extended @VICTORY.conquest
    Scenario: A conquest still ends it
      Given the players are Blue, Red and White
      And Red owns island 1, island 2 and island 3
      When Round 3 begins
      And Round 4 begins
      Then Red wins

    @OPTIONS.extended
    Scenario: The vote follows Round 24
      When Round 24 begins
      Then it is the Wheel of Time Phase
      When Round 25 begins
      Then it is the tally

  Rule: The Adventure Variant

    Background:
      Given the Adventure variant is in use
      And a route runs through sea 1, Black Ship 1 and sea 2
      And Blue's Sloop is at sea 1
      And the Sea Adventure deck holds tale

    @OPTIONS.black-ships
    Scenario: A ship meets an adventure on a Black Ship space, and sails on
      When Blue's Sloop sails to Black Ship 1
      Then "Blue's Sloop sails to sea 2" is illegal
      When the Sea Adventure is tale
      And the Sea Adventure takes effect
      And Blue's Sloop sails to sea 2
      Then Blue's Sloop carries 1 tale

    @OPTIONS.black-ships
    Scenario: Not if it has a mission there
      Given Blue's Sloop carries a Black Ship mission
      When Blue's Sloop sails by way of Black Ship 1 and sea 2
      Then "Blue ends the turn" is legal

    @OPTIONS.black-ships
    Scenario: The Galleass draws no card
      Given Blue commands the Galleass
      And the Galleass is at sea 2
      When the Galleass sails to Black Ship 1
      Then "Blue ends the turn" is legal

    @OPTIONS.black-ships @NPC.dutchman
    Scenario: The Dutchman takes a ship before it meets any adventure
      Given the Flying Dutchman is at sea 2
      When Blue's Sloop sails to Black Ship 1
      Then "the Death Zone takes Blue's Sloop" is legal

    @OPTIONS.black-ships @black-ship-passing=A
    Scenario: A ship that passes through an occupied Black Ship space draws no card
      Given the Kraken is at Black Ship 1
      When Blue's Sloop sails by way of Black Ship 1 and sea 2
      Then the Sea Adventure deck holds tale

    @OPTIONS.black-ships
    Scenario: The Atolls stay closed
      Given a route runs through sea 1 and the NE Atoll
      Then "Blue's Sloop sails to the NE Atoll" is illegal by MAP.special-spaces

    @OPTIONS.adventure
    Scenario Outline: A Captain's Cabin takes five cards
      Given Blue's Sloop and Blue's Caravel are alongside
      And Blue's Sloop carries 1 tale
      And Blue's Caravel carries <cards> tales
      Then "Blue's Sloop hands a tale to Blue's Caravel" is <verdict>

      Examples:
        | cards | verdict                 |
        | 4     | legal                   |
        | 5     | illegal by SHIPS.boards |

  Rule: Trading the Priority Token

    Background:
      Given the players are Blue, Red and White

    @OPTIONS.priority
    Scenario: The next holder passes it on, once
      Given the Priority trading rule is in use
      And it is the Reset Phase
      When Red trades the Priority Token to White
      Then "Red trades the Priority Token to White" is illegal by OPTIONS.priority
      When the next phase begins
      Then White has the Priority Token
      When Round 3 begins
      Then Blue has the Priority Token

    @OPTIONS.priority
    Scenario Outline: Only the next holder, and only to a third player
      Given the Priority trading rule is in use
      And it is the Reset Phase
      Then "<seller> trades the Priority Token to <buyer>" is illegal by OPTIONS.priority

      Examples:
        | seller | buyer  |
        | Red    | Blue   |
        | Red    | Red    |
        | Red    | Orange |
        | Blue   | White  |

    @OPTIONS.priority
    Scenario Outline: Only under the rule, in the Reset Phase, and not between teams
      Given the <first> rule is in use
      And the <second> rule is in use
      And it is the <phase>
      Then "Red trades the Priority Token to White" is illegal by OPTIONS.priority

      Examples:
        | first            | second    | phase               |
        | Militia          | Extended  | Reset Phase         |
        | Priority trading | Extended  | Player's Turn Phase |
        | Priority trading | Team Mode | Reset Phase         |

    @OPTIONS.priority @DEALS.treasury
    Scenario: The buyer pays in the first turn of the new Round
      Given the Priority trading rule is in use
      And White has 2 Silver
      And it is the Reset Phase
      When Red trades the Priority Token to White
      And play goes on to the Player's Turn Phase
      And White gives Red 2 Silver
      Then Red has 2 Silver

    @OPTIONS.priority
    Scenario: Not once the game is won
      Given the Priority trading rule is in use
      And Blue owns island 1, island 2 and island 3
      When Round 3 begins
      And Round 4 begins
      Then Blue wins
      And "White trades the Priority Token to Blue" is illegal by OPTIONS.priority
