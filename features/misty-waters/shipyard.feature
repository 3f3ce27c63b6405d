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
    Given Blue's Caravel is at the NE Base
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
