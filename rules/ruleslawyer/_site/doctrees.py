"""Turns a rendered page into a doctree, so that Sphinx can list, search and refer to it.

A page is HTML, in which three things are special:
- `<h1>` and `<h2 id="…">` begin sections, and the latter's `data-label` is a target for `ref`;
- `<toctree>` lists the pages beneath this one, a line each;
- a link to `page:NAME` or `file:PATH` gets its address when the page is written.
"""

import re
from collections.abc import Iterator
from html import escape, unescape
from urllib.parse import quote

from docutils import nodes
from sphinx import addnodes
from sphinx.parsers import Parser
from sphinx.util.osutil import relative_uri
from sphinx.writers.html5 import HTML5Translator

_HEADING = re.compile(r'<h2 id="([^"]*)"(?: data-label="([^"]*)")?>([^<]*)</h2>')
_TITLE = re.compile(r"<h1>([^<]*)</h1>")
_TOCTREE = re.compile(r'<toctree(?: caption="([^"]*)")?>([^<]*)</toctree>')
_LINK = re.compile(r'(<a [^>]*?href="|<img src=")(page|file):([^"#]*)#?([^"]*)')
_UNSEARCHED = re.compile(r"<(svg|pre)\b.*?</\1>|<[^>]*>", re.DOTALL)


class Fragment(nodes.paragraph):
    """Finished HTML. Its text is what search sees, and all that other builders show."""


class PageParser(Parser):
    supported = ("rulebook",)

    def parse(self, inputstring: str, document: nodes.document) -> None:
        docname = document.settings.env.docname
        _, title, rest = _TITLE.split(inputstring, maxsplit=1)
        opening, *parts = _HEADING.split(rest)
        document += (page := _section("top", title, opening, docname))
        page["classes"].append("rl-page")
        for id, label, heading, body in zip(*[iter(parts)] * 4, strict=True):
            page += (section := _section(unescape(id), heading, body, docname))
            if label:
                section["names"].append(nodes.fully_normalize_name(unescape(label)))
                document.note_explicit_target(section)


def content(html: str, docname: str) -> Iterator[nodes.Element]:
    body = _TOCTREE.sub("", html)
    words = " ".join(unescape(_UNSEARCHED.sub(" ", body)).split())
    yield Fragment("", words, html=body, support_smartquotes=False)
    for caption, lines in _TOCTREE.findall(html):
        pages = [unescape(line.strip()) for line in lines.strip().splitlines()]
        toctree = addnodes.toctree(
            parent=docname,
            entries=[(None, page) for page in pages],
            includefiles=pages,
            caption=caption or None,
            maxdepth=1,
            hidden=True,
            glob=False,
        )
        yield nodes.compound("", toctree, classes=["toctree-wrapper"])


def write_fragment(translator: HTML5Translator, node: Fragment) -> None:
    builder, pages = translator.builder, dict[str, str]()

    def address(link: re.Match[str]) -> str:
        start, kind, target, anchor = link[1], link[2], unescape(link[3]), unescape(link[4])
        here = builder.current_docname
        if kind == "page":
            uri = pages.get(target) or pages.setdefault(
                target, builder.get_relative_uri(here, target)
            )
        else:
            uri = relative_uri(builder.get_target_uri(here), quote(target))
        return start + escape(f"{uri}#{quote(anchor)}" if anchor else uri)

    translator.body.append(f'<div class="rl">{_LINK.sub(address, node["html"])}</div>')
    raise nodes.SkipNode


def _section(id: str, heading: str, html: str, docname: str) -> nodes.section:
    title = nodes.title("", " ".join(unescape(heading).split()), support_smartquotes=False)
    return nodes.section("", title, *content(html, docname), ids=[id])
