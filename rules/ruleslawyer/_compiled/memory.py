"""Where everything lies in a compiled module's memory. The `.wat` files go by the same names."""

from enum import IntEnum

_MEGABYTE = 2**20
POSITION_BYTES = 4 * _MEGABYTE
HEAP_BYTES = 32 * _MEGABYTE  # it comes last, after the constants, so running past it traps


class Register(IntEnum):
    """The words by which Python directs play, and learns how far it went."""

    RULES = 0  # the rule set that is played, as `Program.rule_sets` has it
    RIVAL = 4  # and the one that follows it
    LENGTH = 8  # of the record
    STEP = 12  # the moves of the record that have been replayed
    UNTIL = 16  # the length or the step to stop at
    SEED = 20
    ROLLS = 24  # so far
    EXPLORES = 28  # whether players lean to the moves that they have made least
    LISTS_ALL = 32  # whether every legal move is listed, though a player needs only one kind's
    LISTED = 36  # the end of the list of moves
    WHERE = 40  # the position whose moves are listed for Python
    RESUMES = 44  # whether `follow` has stopped at this step already


class Area(IntEnum):
    """Each runs up to the next."""

    ARGUMENTS = 0x100  # of a rule that is called back
    # A byte for each field: whether the last move changed it, and whether that matters.
    CHANGED = 0x1_000
    WATCHED = 0x4_000
    # For each kind of move: its appeal; whether it is to be listed; its place in the draw.
    APPEAL = 0x8_000
    WANTED = 0x10_000
    OPEN = 0x18_000
    MADE = 0x28_000  # how often each move has been made, by its hash
    # For each branch of the rules: whether the last move took it; whether to stop if one does;
    # and how many moves had been made once one first did.
    RAN = 0x30_000
    AWAITED = 0x50_000
    FIRST = 0x70_000
    # The position; the one before it; and the same two under the rival rules.
    NOW = _MEGABYTE
    BEFORE = NOW + POSITION_BYTES
    OTHER = BEFORE + POSITION_BYTES
    SPARE = OTHER + POSITION_BYTES
    RECORD = SPARE + POSITION_BYTES
    STACK = RECORD + 16 * _MEGABYTE  # the items of the collections that are being made
    MOVES = STACK + 4 * _MEGABYTE  # the legal ones. They run up to the constants
