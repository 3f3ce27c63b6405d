"""The limits on input and on search. Each is far above real use; docs/limits.md explains them."""

FORMAT = 1  # the newest version of the file formats that can be read

FILE_BYTES = 2_000_000
NESTING = 32  # lists and tables inside one another, in TOML
CSV_COLUMNS = 100

OUTLINE_ROWS = 5_000  # the Examples rows of one outline
FEATURE_CHARACTERS = 20_000_000  # one feature file, with its Backgrounds and outlines written out

PIECES = 999  # any count or parameter

SEARCH_POSITIONS = 10_000  # the positions that one step may search
SOLVER_SECONDS = 20  # for one proof
