"""Tells a page's running heads and its number from its text."""

import re
from collections import Counter
from collections.abc import Sequence

_PAGE_NUMBER = re.compile(
    r"(?i)[-–— \[]*(?:page |p\. ?)?(?:\d{1,4}|[ivx]{1,5})(?: ?(?:of|/) ?\d+)?[-–— \]]*"
)


def is_page_number(text: str) -> bool:
    return bool(_PAGE_NUMBER.fullmatch(text))


def running_heads(edges: Sequence[Sequence[str]]) -> list[set[str]]:
    """Of the lines at the top and the bottom of each page, those that come back on other pages."""
    # The end of a sentence may come back too, by chance.
    forms = ({_form(e) for e in lines if not (e[:1].islower() and e[-1] == ".")} for lines in edges)
    counts = Counter(form for own in forms for form in own)
    often = 3 if len(edges) > 4 else 2
    return [{e for e in lines if is_page_number(e) or counts[_form(e)] >= often} for lines in edges]


def _form(line: str) -> str:
    """Less any page number. A rule's own number stays, so that "2.1 Setup" isn't "3.1 Setup"."""
    return re.sub(r"(?<![\d.])\d+(?![\d.])", "", " ".join(line.split()))
