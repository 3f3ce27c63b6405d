"""A game's Markdown as HTML, with its references, glossary terms and pictures linked."""

import re
from collections.abc import Iterator
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from urllib.parse import unquote

from markdown_it.token import Token
from markupsafe import Markup

from ruleslawyer._checks.redlines import Redline, redline
from ruleslawyer._formats.chapters import CLAUSE_ID
from ruleslawyer._formats.link_targets import ELSEWHERE, LinkTargets
from ruleslawyer._formats.markdown import parse, parser, shown
from ruleslawyer._formats.terms import Terms
from ruleslawyer._site.game_model import SiteGame

_LINK = Markup('<a href="{}">{}</a>')
_HINT = 200  # characters of a definition that show when the pointer is on its term


def html(markdown: str) -> Markup:
    return _rendered(parse(markdown))


def plain_redline(marked: Redline) -> Redline:
    """The same edit, to the words that a reader sees rather than to their Markdown."""
    old, new = (
        shown(" ".join(words for edit, words in marked.runs if edit != other))
        for other in ("added", "cut")
    )
    return redline(marked.clause, old, new)


def term_anchor(term: str) -> str:
    return f"term-{'-'.join(term.split())}"


class ProseRenderer:
    def __init__(self, game: SiteGame) -> None:
        self.game, self.targets = game, LinkTargets(game.spec)
        self.terms = Terms(game.spec.glossary, any_case=game.spec.has_own_numbers)
        self.hints = {term: shown(text)[:_HINT] for term, text in game.spec.glossary.items()}
        self.files = {c.path.name: game.link(page) for page, c in game.chapters.items()}
        for name, component in game.spec.components.items():
            self.files[component.document.path.name] = game.link("components", f"data-{name}")
        #: Those that have been shown, by their paths in the site.
        self.pictures: dict[str, Path] = {}

    def __call__(self, markdown: str, defining: str = "") -> Markup:
        """Only a term's first use is linked, and never in its own definition."""
        blocks, linked = parse(self.game.rules.with_values(markdown)), {defining}
        for block in blocks:
            if block.children:
                block.children = list(self._inline(block.children, linked))
        return _rendered(blocks)

    def line(self, text: str) -> Markup:
        """Plain words, with their references linked."""
        return self._with_references("", text, set())

    def step(self, text: str) -> Markup:
        """A step's text, with the clause ids in it linked."""
        parts, known = re.split(f"({CLAUSE_ID.pattern})", text), self.game.numbers
        return Markup().join(
            _LINK.format(self.game.clause_link(part), part) if part in known else part
            for part in parts
        )

    def _inline(self, tokens: list[Token], linked: set[str]) -> Iterator[Token]:
        address, is_in_a_link, before = "", False, ""
        for token in tokens:
            if token.type == "link_open":
                address = token.attrs["href"] = self._address(str(token.attrs["href"]))
                is_in_a_link = True
                yield from [token] if address else []
            elif token.type == "link_close":
                yield from [token] if address else []
                is_in_a_link = False
            elif token.type == "image":
                yield _html(self._picture(str(token.attrs["src"]), shown(token.content)))
            elif is_in_a_link:
                yield token
            elif token.type == "code_inline" and token.content in self.game.numbers:
                yield _html(self._clause(token.content))
            elif token.type == "text":
                yield _html(self._with_references(before, token.content, linked))
            else:
                yield token
            before = (before + (token.content or "\n" * token.type.endswith("break")))[-40:]

    def _address(self, href: str) -> str:
        """Empty for a file that isn't published."""
        if href.startswith(ELSEWHERE):
            return href
        if id := self.targets.clause(unquote(href)):
            return self.game.clause_link(id)
        return self.files.get(unquote(href).removeprefix("./").partition("#")[0], "")

    def _picture(self, source: str, description: str) -> Markup:
        """The site loads nothing from elsewhere, so such a picture is only linked."""
        if path := self.targets.picture(unquote(source)):
            name = sha256(path.read_bytes()).hexdigest()[:12] + path.suffix.lower()
            self.pictures[published := f"{self.game.folder}/pictures/{name}"] = path
            source = f"file:{published}"
        elif not source.startswith("data:"):
            words = description or f"[{Path(unquote(source)).name}]"
            return (
                _LINK.format(source, words)
                if source.startswith(ELSEWHERE)
                else Markup("{}").format(words)
            )
        return Markup('<img src="{}" alt="{}" />').format(source, description)

    def _clause(self, id: str) -> Markup:
        name = Markup("&#160;").join(
            filter(None, (self.game.numbers[id], self.game.spec.clauses[id].title))
        )
        return _LINK.format(self.game.clause_link(id), name)

    def _with_references(self, before: str, text: str, linked: set[str]) -> Markup:
        """The words `before` it may say that a number at its start is a rule's."""
        parts, done = [], 0
        for found in self.targets.numbering.in_text(before + text):
            each = replace(found, start=found.start - len(before), end=found.end - len(before))
            if each.clause and each.start >= done:
                link = _LINK.format(self.game.clause_link(each.clause), text[each.start : each.end])
                parts += [self._with_terms(text[done : each.start], linked), link]
                done = each.end
        return Markup().join([*parts, self._with_terms(text[done:], linked)])

    def _definition(self, term: str) -> str:
        return self.game.term_links.get(term) or self.game.link("glossary", term_anchor(term))

    def _with_terms(self, text: str, linked: set[str]) -> Markup:
        parts, done = [], 0
        for term, found in self.terms.uses(text):
            if term not in linked:
                linked.add(term)
                link = Markup('<a class="rl-term" href="{}" title="{}">{}</a>').format(
                    self._definition(term), self.hints[term], found[0]
                )
                parts += [text[done : found.start()], link]
                done = found.end()
        return Markup().join([*parts, text[done:]])


def _rendered(tokens: list[Token]) -> Markup:
    return Markup(parser().renderer.render([*_published(tokens, {})], parser().options, {}))


def _published(tokens: list[Token], notes: dict[str, int]) -> Iterator[Token]:
    """Less comments and the definitions of links. A footnote stays beneath its own text.

    It keeps a number that it was given. One with a name gets asterisks, which `notes` counts.
    """
    for token in tokens:
        if token.type in ("footnote_ref", "footnote_reference_open"):
            opening = Markup('<div class="rl-footnote">' * token.nesting)
            label = token.meta["label"].lower()
            if not label.isdecimal():
                label = "*" * notes.setdefault(label, len(notes) + 1)
            yield _html(opening + Markup("<sup>{}</sup>").format(label))
        elif token.type == "footnote_reference_close":
            yield _html(Markup("</div>"))
        elif token.type == "html_block":
            yield from _published(parse(token.content.partition("-->")[2]), notes)
        elif token.type != "definition":
            token.children = token.children and [*_published(token.children, notes)]
            yield token


def _html(content: Markup) -> Token:
    return Token("html_inline", "", 0, content=str(content))
