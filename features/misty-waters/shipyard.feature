Feature: Buying, selling and the government's Sloop

  Background:
    Given a blank position
    And Blue owns the NE Base

  @SHIPYARD.buy
  Scenario: A player buys only for their own fleet
    Given Blue has 8 Silver
    Then "Red's Sloop is bought at the NE Base" is illegal by SHIPYARD.buy

  @SHIPYARD.own-base
  Scenario: An island is no Base
    Given Blue has 8 Silver
    And Blue owns island 1
    Then "Blue's Sloop is bought at island 1" is illegal by SHIPYARD.own-base

  @SHIPS.ship-of-the-line
  Scenario: A rival's Battleship doesn't stop the sale of other ships
    Given Blue has 8 Silver
    And Red's Heavy Line Battleship is in play
    Then "Blue's Sloop is bought at the NE Base" is legal

  @SHIPYARD.paid-off
  Scenario: A spare officer goes ashore too
    Given Blue's Sloop and Blue's Caravel are at the NE Base
    And Blue's Caravel carries 1 Gunner and 1 spare Gunner
    When Blue's Caravel is sold
    Then 2 Gunners lie at the NE Base

  @AID.sloop
  Scenario: No Sloop while another ship is left
    Given Blue's Sloop and Blue's Caravel are at the NE Base
    And Blue has 2 Silver
    When Blue's Sloop is sold
    Then Blue has 6 Silver
    When Blue's next turn begins
    Then "Blue takes the government's Sloop" is illegal by AID.sloop

  @AID.sloop @sold-last-ship=A
  Scenario: The Sloop is given once, as an action, and the poor keep their coins
    Given Blue's Sloop is at the NE Base
    And a route runs through the NE Base and sea 1
    And Red has 6 Silver
    When Blue's Sloop is sold
    And Blue's next turn begins
    And Blue takes the government's Sloop
    Then Blue has 4 Silver
    And "Blue's Sloop sails to sea 1" is illegal by ROUND.actions-last
    When Red gives Blue 6 Silver
    And Blue's Caravel is bought at the NE Base
    And Blue's Sloop is sold
    And Blue's next turn begins
    Then "Blue takes the government's Sloop" is illegal by AID.sloop

  @AID.sloop @sold-last-ship=A
  Scenario: Nobody is given a second Sloop
    Given Blue's Sloop is at the NE Base
    And Red has 4 Silver
    When Blue's Sloop is sold
    And Blue's next turn begins
    And Red gives Blue 4 Silver
    And Blue's Sloop is bought at the NE Base
    Then "Blue takes the government's Sloop" is illegal by AID.sloop

  @AID.sloop
  Scenario: The loss of a Fort isn't the loss of a last ship
    Given Red owns island 1
    And Red has 7 Silver
    And the Fort on island 1 and Blue's Sloop are alongside
    And the Fort on island 1 is damaged
    When Blue's Sloop fires on the Fort on island 1
    And the attacker rolls 6 and 2
    And the battle ends
    Then the Fort on island 1 is gone
    And Red has 7 Silver

  @AID.sloop @sloop-later=A @sold-last-ship=A
  Scenario: The government's Sloop is kept in reserve behind a bought ship
    Given Blue's Sloop is at the NE Base
    And Red has 6 Silver
    When Blue's Sloop is sold
    And Red gives Blue 6 Silver
    And Blue's Caravel is bought at the NE Base
    And Blue's next turn begins
    And Blue's next turn begins
    Then "Blue takes the government's Sloop" is legal

  @SHIPYARD.scrap @scuttling=A @tavern-fee=A
  Scenario: A last ship is thrown away at a Tavern, with the Treasure
    Given Blue's Sloop is at Puerto Bello
    And Blue's Sloop carries a Treasure
    And Blue has 9 Silver
    When Blue's next turn begins
    Then "Blue's Sloop is scrapped" is illegal by SHIPYARD.last-ship
    And "Blue's Sloop pays the Tavern fee" is legal
    When Blue's Sloop is Lost for overstaying
    Then the Treasure is lost

  @SHIPYARD.sell @SHIPYARD.scrap
  Scenario: Docks scrap a ship, and only a Base buys it
    Given Blue owns island 1
    And the Plantation on island 1 is in play
    And Blue's Sloop is at island 1
    And Blue's Caravel is at the NE Base
    Then "Blue's Sloop is sold" is illegal by SHIPYARD.sell
    When Blue's Caravel is scrapped
    Then Blue has 0 Silver

  Rule: A player who could afford a ship may no longer be able to

    Background:
      Given Blue's Sloop is at the NE Base
      And Blue has 4 Silver

    @AID.sloop @stranded-later=A @free-sloop=A
    Scenario: A player is left with no ship, no Silver and no Sloop to come
      When Blue's Sloop is sold
      And Blue gives Red 8 Silver
      And Blue's next turn begins
      Then "Blue takes the government's Sloop" is illegal by AID.sloop
      And "Blue's Sloop is bought at the NE Base" is illegal by TRADING.treasury

    @AID.sloop @stranded-later=B @free-sloop=A
    Scenario: The government helps whoever is stranded, however it came about
      When Blue's Sloop is sold
      And Blue gives Red 8 Silver
      And Blue's next turn begins
      Then "Blue takes the government's Sloop" is legal

  Rule: Nothing aboard may be destroyed on purpose, but a ship may be

    Background:
      Given Blue owns island 1
      And the Plantation on island 1 is in play
      And Blue's Caravel is at the NE Base
      And Blue's Sloop is at island 1
      And Blue's Sloop carries a Treasure and a Desert Island mission

    @SHIPYARD.scrap @scrapped-cargo=A
    Scenario: Scrapping destroys the Treasure and a mandatory card
      When Blue's Sloop is scrapped
      Then the Treasure is lost
      And 1 resolved card is in the box

    @SHIPYARD.scrap @scrapped-cargo=B
    Scenario: A laden ship can't be scrapped
      Then "Blue's Sloop is scrapped" is illegal by SHIPYARD.scrap
