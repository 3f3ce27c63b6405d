"""From the bytes that an editor saved to the text that its author meant."""

import re
import unicodedata
from pathlib import Path

from ruleslawyer._support.errors import InputError, Place, Problem, input_error, suggestion
from ruleslawyer._support.limits import FILE_BYTES, FORMAT

_LINE_END = re.compile("\r\n|[\r\v\x85\u2028\u2029]")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f]")
_PLAIN = str.maketrans(
    dict.fromkeys("‘’‚‛′", "'")
    | dict.fromkeys("“”„‟″", '"')
    | dict.fromkeys("‐‑‒–—―−", "-")
    | dict.fromkeys("\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff", "")
    | dict.fromkeys("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069", "")
    | {"…": "..."}
)
_FORMAT_COMMENT = re.compile(r"#+ ?format ?[:=] ?(\S*\d\S*)", re.IGNORECASE)
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
#: Accents, typography or a word in another script, in UTF-8. Windows-1252 text never has these.
_UTF_8 = re.compile(rb"[\xc2-\xc5][\x80-\xbf]|\xe2[\x80-\xbf]{2}|([\xc6-\xf4][\x80-\xbf]{1,3}){2}")
#: Nor has it a whole word of accented letters, as Cyrillic or Greek in their code pages would seem.
_OTHER_SCRIPT = re.compile(rb"(?!(.)\1)[\xc0-\xff]{5}")
_SAVE_AS_TEXT = "Save it as plain text in UTF-8."


def read_text(path: Path, limit: int = FILE_BYTES) -> str:
    """A text file's contents, with every line ending in a plain newline."""
    from chardet import detect  # slow to import

    content = read_bytes(path, limit)
    encoding = detect(content, max_bytes=limit, include_encodings=_ENCODINGS)["encoding"]
    if encoding == "Windows-1252" and (_UTF_8.search(content) or _OTHER_SCRIPT.search(content)):
        encoding = "utf-8"  # so that it is refused at the first stray byte
    try:
        text = content.decode(encoding or "utf-8").removesuffix("\x1a")  # DOS's end-of-file mark
    except UnicodeDecodeError as error:
        place = Place(path, content.count(b"\n", 0, error.start) + 1)
        cause = "This isn't text in UTF-8, UTF-16 or Windows-1252."
        raise input_error(cause, _SAVE_AS_TEXT, place) from None
    if not re.search("\r[^\r\n]", text):  # unless \r ends lines by itself, this is one ending
        text = text.replace("\r\r\n", "\n")
    text = _LINE_END.sub("\n", text)
    if control := _CONTROL.search(text):
        place = Place(path, text.count("\n", 0, control.start()) + 1)
        raise input_error("This is binary data, not text.", _SAVE_AS_TEXT, place)
    if text.startswith("{\\rtf"):
        raise input_error("This is rich text (RTF).", _SAVE_AS_TEXT, Place(path, 1))
    return text


def plain(text: str) -> str:
    """The text without a word processor's typography, and with single spaces between words."""
    return " ".join(unicodedata.normalize("NFC", text.translate(_PLAIN)).split())


def spaced(name: str) -> str:
    """The name of a kind of move as the rulebook has it: PressGang is Press Gang."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)


def quoted(text: str) -> str:
    """The text as a message quotes it: on one line, and not too long."""
    words = " ".join(text.split())
    return f'"{words}"' if len(words) <= 60 else f'"{words[:57]}..."'


def check_format(version: object, place: Place, newest: int = FORMAT) -> list[Problem]:
    """What is wrong with the format version that a file declares."""
    if type(version) is not int or version < 1:
        return [Problem("The format must be a whole number from 1 up.", f"Write {FORMAT}.", place)]
    if version > newest:
        cause = f"This file's format is newer than format {newest}, which this version reads."
        return [Problem(cause, "To read it, upgrade ruleslawyer.", place)]
    return []


def check_format_comment(comment: str, place: Place) -> list[Problem]:
    """What is wrong with a plain comment line, if it is `# format: N`."""
    if found := _FORMAT_COMMENT.fullmatch(comment):
        return check_format(int(found[1][:9]) if found[1].isdecimal() else found[1], place)
    return []


def missing(what: str, path: Path) -> Problem:
    """The problem of a path that doesn't exist, with a similar name in its folder as the fix."""
    try:
        neighbours = [each.name for each in path.parent.iterdir()]
    except (OSError, ValueError):
        neighbours = []
    fix = suggestion(path.name, neighbours) or "Check the path."
    return Problem(f"There is no such {what}.", fix, Place(path))


def read_bytes(path: Path, limit: int = FILE_BYTES) -> bytes:
    """A file's contents, if it is within the size limit."""
    place = Place(path)
    try:
        if path.is_dir():
            raise input_error("This is a folder, not a file.", "Name a file inside it.", place)
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise InputError(missing("file", path)) from None
    except OSError as error:
        cause = f"This file can't be read: {error.strerror}."
        raise input_error(cause, "Check its path and its permissions.", place) from None
    if len(content) > limit:
        cause = f"This file is larger than the limit of {limit:,} bytes."
        raise input_error(cause, "Split it into smaller files.", place)
    return content
