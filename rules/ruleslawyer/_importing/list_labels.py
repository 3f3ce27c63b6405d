"""How a list writes the count of an item."""

_NUMERALS = (
    ("c", 100),
    ("xc", 90),
    ("l", 50),
    ("xl", 40),
    ("x", 10),
    ("ix", 9),
    ("v", 5),
    ("iv", 4),
    ("i", 1),
)


def label(count: int, style: str) -> str:
    """The styles have Word's names, such as lowerLetter and upperRoman."""
    if style.endswith("Letter") and 0 < count < 999:
        text = chr(ord("a") + (count - 1) % 26) * ((count - 1) // 26 + 1)
    elif style.endswith("Roman") and 0 < count < 400:
        text = ""
        for numeral, worth in _NUMERALS:
            text, count = text + numeral * (count // worth), count % worth
    else:
        text = "" if style == "none" else f"{count:02}" if style == "decimalZero" else str(count)
    return text.upper() if style.startswith("upper") else text
