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
from sphinx.application import Sphinx
from sphinx.builders.singlehtml import SingleFileHTMLBuilder
from sphinx.parsers import Parser
from sphinx.util.osutil import relative_uri
from sphinx.writers.html5 import HTML5Translator

_HEADING = re.compile(r'<h2 id="([^"]*)"(?: data-label="([^"]*)")?>([^<]*)</h2>')
_TITLE = re.compile(r'<h1(?: id="([^"]*)")?>([^<]*)</h1>')
_TOCTREE = re.compile(r'<toctree(?: caption="([^"]*)")?>([^<]*)</toctree>')
_LINK = re.compile(r'(<a [^>]*?href="|<img src=")(page|file):([^"#]*)#?([^"]*)')
_ANCHOR = re.compile(r'(<\w+ (?:[^<>]*? )?(?:id="|href="#))')
_DOWNLOAD = re.compile(r'<a [^>]*?href="file:[^>]*>(.*?)</a>', re.DOTALL)
_UNSEARCHED = re.compile(r"<(svg|pre)\b.*?</\1>|<[^>]*>", re.DOTALL)


class Fragment(nodes.paragraph):
    """Finished HTML. Its text is what search sees, and all that other builders show."""


class PageParser(Parser):
    supported = ("rulebook",)

    def parse(self, inputstring: str, document: nodes.document) -> None:
        docname = document.settings.env.docname
        _, top, title, rest = _TITLE.split(inputstring, maxsplit=1)
        opening, *parts = _HEADING.split(rest)
        document += (page := _section(unescape(top or "top"), title, opening, docname))
        page["classes"].append("rl-page")
        for id, label, heading, body in zip(*[iter(parts)] * 4, strict=True):
            page += (section := _section(unescape(id), heading, body, docname))
            if label:
                section["names"].append(nodes.fully_normalize_name(unescape(label)))
                document.note_explicit_target(section)


def as_part_of_one_page(name: str, page: str) -> str:
    """For singlehtml, where the pages' ids would clash: each begins with its page's name."""

    def relink(link: re.Match[str]) -> str:
        return f"{link[1]}#{link[3]}/{link[4]}" if link[2] == "page" and link[4] else link[0]

    page = page.replace("<h1>", '<h1 id="top">', 1)
    return _LINK.sub(relink, _ANCHOR.sub(lambda start: f"{start[1]}{escape(name)}/", page))


def mend_references(_: Sphinx, doctree: nodes.document, __: str) -> None:
    """In singlehtml, Sphinx leaves a reference to a clause with two anchors. The second will do."""
    for each in doctree.findall(nodes.reference):
        if found := re.fullmatch(r"#document-([^#]+)(#\1/.+)", each.get("refuri", "")):
            each["refuri"] = found[2]


def without_downloads(page: str) -> str:
    """For an e-book, which can't hold other files."""
    return _DOWNLOAD.sub(r"\1", page)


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
        elif isinstance(builder, SingleFileHTMLBuilder):
            uri = relative_uri(builder.config.root_doc, quote(target))
        else:
            uri = relative_uri(builder.get_target_uri(here), quote(target))
        return start + escape(f"{uri}#{quote(anchor)}" if anchor else uri)

    translator.body.append(f'<div class="rl">{_LINK.sub(address, node["html"])}</div>')
    raise nodes.SkipNode


def _section(id: str, heading: str, html: str, docname: str) -> nodes.section:
    title = nodes.title("", " ".join(unescape(heading).split()), support_smartquotes=False)
    return nodes.section("", title, *content(html, docname), ids=[id])
