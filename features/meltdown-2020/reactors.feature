Feature: Reactors

  Background:
    Given a blank 3 by 3 board
    And the reactors have 0, 1, 2, 0, 0, 0 and 3 counters

  @REACTOR.outburst
  Scenario Outline: An outburst adds a counter
    Given it is the <which> outburst step
    When the outburst die shows <face>
    Then the reactors have <result> counters

    Examples:
      | which  | face | result                 |
      | first  | 1    | 1, 1, 2, 0, 0, 0 and 3 |
      | first  | 7    | 0, 1, 2, 0, 0, 0 and 4 |
      | second | 3    | 0, 1, 3, 0, 0, 0 and 3 |
      | first  | 8    | 0, 1, 2, 0, 0, 0 and 3 |
      | second | 8    | 0, 1, 2, 0, 0, 0 and 3 |

  @REACTOR.repair
  Scenario Outline: A repair takes a counter off, if there is one
    Given it is the repair step
    When the repair die shows <face>
    Then the reactors have <result> counters

    Examples:
      | face | result                 |
      | 2    | 0, 0, 2, 0, 0, 0 and 3 |
      | 7    | 0, 1, 2, 0, 0, 0 and 2 |
      | 1    | 0, 1, 2, 0, 0, 0 and 3 |
      | 8    | 0, 1, 2, 0, 0, 0 and 3 |

  @ROUND.order @REACTOR.outburst
  Scenario: With no bus left, one outburst follows the other
    When the outburst die shows 4
    Then it is the second outburst step
    When the outburst die shows 4
    Then reactor 4 has 2 counters
