"""A game's Markdown as HTML, with its clause ids and glossary terms linked."""

import re
from collections.abc import Iterator
from html import unescape
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

from ruleslawyer._checks.redlines import Redline, redline
from ruleslawyer._formats.chapters import CLAUSE_ID, PARAMETER_LINK
from ruleslawyer._site.game_model import SiteGame

# Whatever looks like HTML in a user's text is shown as text.
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])


def html(markdown: str) -> Markup:
    return Markup(_MARKDOWN.render(markdown))


def plain(markdown: str) -> str:
    return " ".join(unescape(re.sub("<[^>]*>", "", _MARKDOWN.render(markdown))).split())


def plain_redline(marked: Redline) -> Redline:
    """The same edit, to the words that a reader sees rather than to their Markdown."""
    old, new = (
        plain(" ".join(words for edit, words in marked.runs if edit != other))
        for other in ("added", "cut")
    )
    return redline(marked.clause, old, new)


def term_anchor(term: str) -> str:
    return f"term-{'-'.join(term.split())}"


class ProseRenderer:
    def __init__(self, game: SiteGame) -> None:
        self.game = game
        self.terms = sorted(filter(str.strip, game.spec.glossary), key=len, reverse=True)
        # "Dead" is a term only with its capital; "unit" is one at the start of a sentence too.
        forms = (
            rf"((?{'i' * term.islower()}:{re.escape(term)}(?:e?s)?))".replace("\\ ", " +")
            for term in self.terms
        )
        self.pattern = re.compile(rf"(?<![\w-])(?:{'|'.join(forms) or '(?!)'})(?![\w-])")
        self.files = {c.path.name: game.link(page) for page, c in game.chapters.items()}
        for name, component in game.spec.components.items():
            self.files[component.document.path.name] = game.link("components", f"data-{name}")

    def __call__(self, markdown: str, defining: str = "") -> Markup:
        """Only a term's first use is linked, and never in its own definition."""
        blocks, linked = _MARKDOWN.parse(PARAMETER_LINK.sub(self._number, markdown)), {defining}
        for block in blocks:
            if block.children:
                block.children = list(self._inline(block.children, linked))
        return Markup(_MARKDOWN.renderer.render(blocks, _MARKDOWN.options, {}))

    def step(self, text: str) -> Markup:
        """A step's text, with the clause ids in it linked."""
        link, known = Markup('<a href="{}">{}</a>'), self.game.numbers
        parts = re.split(f"({CLAUSE_ID.pattern})", text)
        return Markup().join(
            link.format(self.game.clause_link(part), part) if part in known else part
            for part in parts
        )

    def _number(self, link: re.Match[str]) -> str:
        value, usual = self.game.rules.parameters, self.game.spec.parameters
        name = link["name"]
        changed = name in usual and value[name] != usual[name].value
        return str(value[name]).lower() if changed else link["shown"]

    def _inline(self, tokens: list[Token], linked: set[str]) -> Iterator[Token]:
        address = ""
        for token in tokens:
            if token.type == "link_open":
                address = token.attrs["href"] = self._address(str(token.attrs["href"]))
                yield from [token] if address else []
            elif token.type == "link_close":
                yield from [token] if address else []
                address = ""
            elif token.type == "image":  # the site loads nothing from elsewhere
                yield _html(Markup("{}").format(token.content))
            elif address:
                yield token
            elif token.type == "code_inline" and token.content in self.game.numbers:
                yield _html(self._clause(token.content))
            elif token.type == "text":
                yield _html(self._with_terms(token.content, linked))
            else:
                yield token

    def _address(self, href: str) -> str:
        """Empty for a file that isn't published."""
        if href.startswith(("https://", "http://", "mailto:")):
            return href
        file, _, anchor = unquote(href).removeprefix("./").partition("#")
        if anchor in self.game.numbers:
            return self.game.clause_link(anchor)
        return self.files.get(file, "")

    def _clause(self, id: str) -> Markup:
        game = self.game
        link = Markup('<a href="{}">{}&nbsp;{}</a>')
        return link.format(game.clause_link(id), game.numbers[id], game.spec.clauses[id].title)

    def _with_terms(self, text: str, linked: set[str]) -> Markup:
        parts, done = [], 0
        for found in self.pattern.finditer(text):
            if (term := self.terms[(found.lastindex or 0) - 1]) not in linked:
                linked.add(term)
                link = Markup('<a class="rl-term" href="{}" title="{}">{}</a>').format(
                    self.game.link("glossary", term_anchor(term)),
                    plain(self.game.spec.glossary[term]),
                    found[0],
                )
                parts += [text[done : found.start()], link]
                done = found.end()
        return Markup().join([*parts, text[done:]])


def _html(content: Markup) -> Token:
    return Token("html_inline", "", 0, content=str(content))
