"""Checks that a built site is whole: its links lead somewhere, and it loads nothing remote."""

import os
import re
from collections.abc import Iterator
from html import unescape
from pathlib import Path
from urllib.parse import unquote, urlsplit

# Text has its angle brackets escaped, so these find only real tags.
_ADDRESS = re.compile(r'<(\w+)\s[^<>]*?\b(?:href|src)="([^"]*)"')
_ID = re.compile(r'<\w+\s(?:[^<>]*?\s)?id="([^"]*)"')


def broken_links(site: Path) -> Iterator[str]:
    pages = {path: path.read_text("utf-8") for path in sorted(site.rglob("*.html"))}
    anchors = {path: {"", *map(unescape, _ID.findall(html))} for path, html in pages.items()}
    for path, html in pages.items():
        for tag, address in dict.fromkeys(_ADDRESS.findall(html)):
            url, page = urlsplit(unescape(address)), path.relative_to(site)
            target = Path(os.path.normpath(path.parent / unquote(url.path))) if url.path else path
            if url.scheme or url.netloc:
                if tag != "a" and url.scheme != "data":
                    yield f"{page} loads {address} from elsewhere."
            elif not (target.is_relative_to(site) and target.is_file()):
                yield f"{page} links to {address}, which isn't in the site."
            elif target in anchors and unquote(url.fragment) not in anchors[target]:
                yield f"{page} links to {address}, but that page has no such place."
