"""The limits on input and on search. Each is far above real use; docs/limits.md explains them."""

FORMAT = 1  # the newest version of the file formats that can be read

FILE_BYTES = 2_000_000
NESTING = 32  # lists and tables inside one another, in TOML
MARKDOWN_NESTING = 100  # a list inside another counts twice
IMPORT_BYTES = 100_000_000  # a rulebook to import, and a Word file once it is unzipped
PDF_PAGES = 2_000
CHAPTER_BYTES = 400_000  # an imported chapter that is longer goes on in another file
TABLE_COLUMNS = 100
WORKBOOK_BYTES = 20_000_000  # unzipped
WORKBOOK_CELLS = 1_000_000  # from A1 to a sheet's last row and column

OUTLINE_ROWS = 5_000  # the Examples rows of one outline
FEATURE_CHARACTERS = 20_000_000  # one feature file, with its Backgrounds and outlines written out

SENTENCE_WORDS, SENTENCE_BRACKETS = 120, 10  # in one sentence of an erratum; inside one another

LISTED, LISTED_NAME = 2_500, 80  # the things in one data file or track; characters in a name
GRID_SIDE = 26  # squares
EVERY_MAP_SPACES = 60  # on a map whose paths a proof leaves unknown
MOST_HEXES = 2_500  # on one board
PIECES = 999  # any count or parameter
#: How far counts with no bound are listed, when a move has one of them, two, or more.
UNBOUNDED_COUNTS = (PIECES, 20, 4)
LOOP_TURNS = 32  # that a proof follows of a loop whose length it can't work out
FEW_MEMBERS = 16  # an enum with more is a key that the prover treats as it does a number
LONG_SUM = 12  # parts; a sum with as many is regrouped before the solver sees it
SUM_CASES = 32  # that one long sum is split into

SEARCH_POSITIONS = 10_000  # the positions that one step may search
SHRINK_STEPS = 5_000  # that shrinking one example may run
#: Moves played to shorten a game from setup: the first, or the second for each kind if that's more.
ROUTE_MOVES, ROUTE_MOVES_PER_KIND = 1_000, 70
AUDIT_WORK = 250_000  # values that an audit may try, or their worth in moves played
BRIEF_AUDIT_WORK = 10_000  # for each of the many comparisons in one `check` or `mutate`
#: What one of the comparisons in `check` may spend on details, once it has its verdict.
BRIEF_WORK, BRIEF_MOVES = 10_000, 5_000
MIXTURES = 100  # variants are tried in twos, in threes and so on, while there are no more
#: A model starts with this many of its premises. Each round adds those that the last one broke.
ASSERTED_PREMISES = 60
SMALLEST_UNKNOWNS = 150  # for a model with no board to be proved smallest; divided by the round
RANGE_REACH = 20  # values of a parameter, on each side of today's, that `prove --range` covers
RULE_SECONDS = 10  # for one call of a rule, a step or any other code of a game
LENGTHY_TIMES = 30  # as long, for a `leap` in a question of odds
PAGE_SECONDS = 60  # by the clock, after which the workbench starts its worker afresh
TABLE_STEPS = 5_000  # on the workbench's table
SOLVER_SECONDS = 20  # for one proof

#: Left to CPython: a number this large, a longer `while`, or a larger board's distances.
COMPILED_NUMBERS, COMPILED_TURNS, COMPILED_DISTANCES = 2**26, 100_000, 1_000
COMPARED_POSITIONS = 8  # of a sampled game, in which CPython lists the moves too
#: The games of `check`: this many divided by the kinds of move, but within these two.
CHECK_WORK, CHECK_GAMES = 15_000, (100, 1_000)
CHECK_MOVES = 5_000  # on average; longer games are fewer
#: A verdict's games stop at the first, or once their moves times the kinds come to the second.
VERDICT_GAMES, VERDICT_WORK = 400, 10_000_000
ROUTE_GAMES, ROUTE_WORK = 2_000, 10_000_000  # likewise, of a search for a way to a difference
CPYTHON_COST = 50  # compiled moves that one on CPython counts as, in a verdict
PLAYOUTS = 200  # for each choice of a tree search, unless the user says
PLAYOUT_MOVES = 20  # after which a playout's position is evaluated
#: The evaluation is learnt from so many games for each playout, or positions of so many words.
LEARNING_GAMES, LEARNING_WORDS = 5, 60_000_000
STEERED_MOVES = 200  # for which a search leans towards the kinds that it is after
LONGEST_GAME = 20_000  # moves; a game that runs longer is taken not to end
PARTIAL_MOVES = 200  # of each random game, where the engine has no ending
SAMPLE_GAMES, SAMPLE_MOVES = 6, 2_000  # searched for a record of something that the solver found
DRAFT_GAMES = 6  # from each setup, to see a draft come to a stop or break a sampled claim
SAMPLE_TRIES = 12  # moves tried, in each position of those games, to break a claim
#: Random changes tried to what a player can't see; and for how many sampled moves of each kind.
LOOK_ALIKE_TRIES, LOOK_ALIKE_MOVES = 6, 60
#: Choices of a rule's arguments that `no-clashes` covers; and the values tried of a plain int.
CLASH_CASES, CLASH_COUNTS = 5_000, 13
SWAP_TRIES = 3  # pairs of triggers that the audit swaps, for each move
SHRINK_GAMES, SHRINK_MOVES = 300, 5_000  # that Hypothesis may play to shrink one fault
ODDS_STATES = 200_000  # that one question of odds explores
ODDS_ROWS = 200  # values listed of a count that has no end
#: Ways to fill one field of a move, or all that no guard reads. Four cards of 52 have 270,725.
MOVE_WAYS = 300_000
TABLE_ENTRIES = 250_000  # in one field of a position
