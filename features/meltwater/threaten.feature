Feature: Threaten
  Numbers, or a gun, drive a civilian from its hex.

  Background:
    Given a blank 7 by 5 board
    And G1 holds 1 blue civilian
    And G5 holds 1 red civilian

  @THREATEN.escape @THREATEN.outnumber
  Scenario Outline: Two <colour> civilians drive out one <other>
    Given C3 holds 2 <colour> civilians
    And C4 holds 1 <other> civilian
    And it is <side>'s Action Phase
    When <side> threatens a <other> civilian in C4 from C3 into C5
    Then C3 holds 2 <colour> civilians
    And C4 is empty
    And C5 holds 1 <other> civilian
    And the supply holds 18 <other> civilians
    And <side> has 3 actions left

    Examples:
      | side | colour | other |
      | Blue | blue   | red   |
      | Red  | red    | blue  |

  @THREATEN.own-hex
  Scenario Outline: A threat can't come from <whose> hex
    Given C3 holds <pieces>
    And C4 holds 1 neutral civilian
    Then "Blue threatens a neutral civilian in C4 from C3 into C5" is illegal by THREATEN.own-hex

    Examples:
      | whose       | pieces                            |
      | a neutral   | 2 neutral civilians               |
      | an enemy    | 2 red civilians and 1 red soldier |
      | an unmanned | 1 stockpile                       |

  @THREATEN.under-fire
  Scenario Outline: <side> makes no threats beside a <other> soldier
    Given C3 holds 2 <colour> civilians and 1 <colour> soldier
    And C4 holds 1 neutral civilian
    And C2 holds 1 <other> soldier
    And it is <side>'s Action Phase
    Then "<side> threatens a neutral civilian in C4 from C3 into C5" is illegal by THREATEN.under-fire

    Examples:
      | side | colour | other |
      | Blue | blue   | red   |
      | Red  | red    | blue  |

  @THREATEN.under-fire
  Scenario: A soldier shields the civilians in its own hex
    Given C3 holds 3 blue civilians
    And C4 holds 1 red civilian and 1 red soldier
    Then "Blue threatens a red civilian in C4 from C3 into C5" is illegal by THREATEN.under-fire

  @THREATEN.under-fire
  Scenario: A soldier behind the victim is too far off to help
    Given C3 holds 2 blue civilians
    And C2 holds 1 blue soldier
    And C4 holds 1 red civilian
    And C5 holds 1 red soldier
    When Blue threatens a red civilian in C4 from C3 into C5
    Then C5 holds 1 red civilian and 1 red soldier

  @THREATEN.adjacent
  Scenario: A threat carries one hex, no more and no less
    Given C3 holds 1 blue civilian and 1 blue soldier
    And C5 holds 1 red civilian
    Then "Blue threatens a red civilian in C5 from C3 into C4" is illegal by THREATEN.adjacent
    And "Blue threatens a blue civilian in C3 from C3 into C2" is illegal by THREATEN.adjacent

  @THREATEN.outnumber
  Scenario Outline: <mine> against <theirs> is not enough
    Given C3 holds <mine> blue civilians
    And C4 holds <theirs> red civilians
    Then "Blue threatens a red civilian in C4 from C3 into C5" is illegal by THREATEN.outnumber

    Examples:
      | mine | theirs |
      | 2    | 2      |
      | 2    | 3      |

  @THREATEN.outnumber
  Scenario: Everyone in the target counts, whatever their colour or rank
    Given C3 holds 2 blue civilians
    And C4 holds 1 red civilian and 1 neutral civilian
    And C2 holds 1 blue civilian and 1 blue soldier
    Then "Blue threatens a red civilian in C4 from C3 into C5" is illegal by THREATEN.outnumber
    And "Blue threatens a blue civilian in C2 from C3 into C1" is illegal by THREATEN.outnumber

  @THREATEN.outnumber
  Scenario: Stockpiles frighten nobody
    Given C3 holds 1 blue civilian and 2 stockpiles
    And C4 holds 1 red civilian
    Then "Blue threatens a red civilian in C4 from C3 into C5" is illegal by THREATEN.outnumber

  @THREATEN.soldier
  Scenario Outline: One <colour> soldier cows a crowd
    Given C3 holds 1 <colour> soldier
    And C4 holds 3 <other> civilians
    And it is <side>'s Action Phase
    When <side> threatens a <other> civilian in C4 from C3 into C5
    Then C4 holds 2 <other> civilians
    And C5 holds 1 <other> civilian

    Examples:
      | side | colour | other |
      | Blue | blue   | red   |
      | Red  | red    | blue  |

  @THREATEN.soldier
  Scenario: A soldier next door lends no weight
    Given C3 holds 1 blue civilian
    And D3 holds 1 blue soldier
    And C4 holds 1 red civilian
    Then "Blue threatens a red civilian in C4 from C3 into C5" is illegal by THREATEN.outnumber

  @THREATEN.victim
  Scenario Outline: The threatener picks the <colour> civilian out of a shared hex
    Given C3 holds 3 blue civilians
    And C4 holds 1 red civilian and 1 neutral civilian
    When Blue threatens a <colour> civilian in C4 from C3 into C5
    Then C5 holds 1 <colour> civilian
    And C4 holds 1 <left> civilian

    Examples:
      | colour  | left    |
      | red     | neutral |
      | neutral | red     |

  @THREATEN.victim
  Scenario: A player may bully their own civilian, even into the bullies' hex
    Given C3 holds 2 blue civilians
    And C4 holds 1 blue civilian
    When Blue threatens a blue civilian in C4 from C3 into C3
    Then C3 holds 3 blue civilians
    And C4 is empty

  @THREATEN.victim
  Scenario: The victim must be a civilian, and must be there
    Given C3 holds 1 blue soldier
    And C4 holds 1 blue soldier and 1 neutral civilian
    Then "Blue threatens a blue civilian in C4 from C3 into C5" is illegal by THREATEN.victim
    And "Blue threatens a red civilian in C4 from C3 into C5" is illegal by THREATEN.victim

  @THREATEN.escape
  Scenario: The victim runs exactly one hex
    Given C3 holds 2 blue civilians
    And C4 holds 1 red civilian
    Then "Blue threatens a red civilian in C4 from C3 into D3" is legal
    And "Blue threatens a red civilian in C4 from C3 into B4" is legal
    And "Blue threatens a red civilian in C4 from C3 into C2" is illegal by THREATEN.escape
    And "Blue threatens a red civilian in C4 from C3 into C4" is illegal by THREATEN.escape

  @THREATEN.escape
  Scenario: The victim leaves its stockpile behind
    Given C3 holds 2 blue civilians
    And C4 holds 1 red civilian and 1 stockpile
    And C5 holds 1 stockpile
    When Blue threatens a red civilian in C4 from C3 into C5
    Then C4 holds 1 stockpile
    And C5 holds 1 red civilian and 1 stockpile

  @THREATEN.radiation
  Scenario Outline: Nobody is driven into a <marker> hex
    Given C5 is <marker>
    And C3 holds 2 blue civilians
    And C4 holds 1 red civilian
    Then "Blue threatens a red civilian in C4 from C3 into C5" is illegal by THREATEN.radiation

    Examples:
      | marker |
      | Dirty  |
      | Dead   |

  @THREATEN.radiation
  Scenario: A victim may be driven out of radiation
    Given C3 and C4 are Dirty
    And C3 holds 2 blue civilians
    And C4 holds 1 red civilian
    When Blue threatens a red civilian in C4 from C3 into C5
    Then C5 holds 1 red civilian

  @THREATEN.other-colour
  Scenario Outline: A <victim> victim can't be driven onto a <host>
    Given C3 holds 1 blue soldier
    And C4 holds 1 <victim> civilian
    And C5 holds 1 <host>
    Then "Blue threatens a <victim> civilian in C4 from C3 into C5" is illegal by THREATEN.other-colour

    Examples:
      | victim | host          |
      | red    | blue civilian |
      | red    | blue soldier  |
      | blue   | red civilian  |
      | blue   | red soldier   |

  @THREATEN.other-colour @threaten-colour=A
  Scenario: A neutral victim can't be driven into either faction's arms
    Given C3 holds 1 blue soldier
    And C4 holds 1 neutral civilian
    And C5 holds 1 red civilian
    Then "Blue threatens a neutral civilian in C4 from C3 into C5" is illegal by THREATEN.other-colour
    And "Blue threatens a neutral civilian in C4 from C3 into C3" is illegal by THREATEN.other-colour

  @THREATEN.other-colour
  Scenario Outline: A <colour> victim may be driven among its own, however crowded
    Given C3 holds 1 blue soldier
    And C4 holds 1 <colour> civilian
    And C5 holds 2 <colour> civilians
    When Blue threatens a <colour> civilian in C4 from C3 into C5
    Then C5 holds 3 <colour> civilians

    Examples:
      | colour  |
      | red     |
      | neutral |

  @THREATEN.cornered
  Scenario Outline: A <other> civilian caught between guns and radiation dies
    Given B1 is Dirty
    And A2 holds 1 <colour> soldier
    And A1 holds 2 <other> civilians
    And it is <side>'s Action Phase
    When <side> threatens a <other> civilian in A1 from A2 and it dies
    Then A1 holds 1 <other> civilian
    And B1 is empty
    And the supply holds 18 <other> civilians
    And <side> has 3 actions left

    Examples:
      | side | colour | other |
      | Blue | blue   | red   |
      | Red  | red    | blue  |

  @THREATEN.cornered
  Scenario: A single way out saves the victim
    Given B3, B4, C5 and D3 are Dirty
    And C3 holds 2 blue civilians
    And C4 holds 1 red civilian
    Then "Blue threatens a red civilian in C4 from C3 and it dies" is illegal by THREATEN.cornered
    And "Blue threatens a red civilian in C4 from C3 into D4" is legal

  @THREATEN.cornered
  Scenario: A crowded hex of its own colour is still a way out
    Given A2 holds 2 blue civilians
    And A1 holds 1 red civilian
    And B1 holds 2 red civilians
    Then "Blue threatens a red civilian in A1 from A2 and it dies" is illegal by THREATEN.cornered

  @THREATEN.cornered
  Scenario: Even a cornered victim must be outnumbered
    Given A2 holds 1 blue civilian
    And B1 holds 1 blue civilian
    And A1 holds 1 red civilian
    Then "Blue threatens a red civilian in A1 from A2 and it dies" is illegal by THREATEN.outnumber
