"""A game's pages, and the files that are published beside them."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache, partial
from hashlib import sha256
from html import escape

from markupsafe import Markup

from ruleslawyer._site.defects import defects
from ruleslawyer._site.export import rules_json
from ruleslawyer._site.game_model import FOLDER, SiteGame
from ruleslawyer._site.markdown import ProseRenderer
from ruleslawyer._site.templating import STATIC, render

# Text has its angle brackets escaped, so these find only real tags.
_LINK = re.compile(r'<a [^>]*?href="((?:page|file):[^"#]*)#?([^"]*)"[^>]*>(.*?)</a>', re.DOTALL)
_TITLE = re.compile(r"<h1>([^<]*)</h1>")
# A position, or its key. A chart has `currentColor` or links, which work only within the page.
_DRAWING = re.compile(
    r'<svg [^>]*?(?P<size>width="[^"]*" height="[^"]*")[^>]*><title>(?P<title>[^<]*)</title>'
    r"(?:(?!currentColor|<a |</svg>).)*+</svg>",
    re.DOTALL,
)
_HEAVY = 100_000  # characters
_prose = cache(ProseRenderer)  # one for each game, as it remembers the pictures that it has shown


def pages_of(
    game: SiteGame, has_own_page: bool = False, is_the_site: bool = False
) -> dict[str, str]:
    """Each page's HTML, by its name in the site. `games/<game>` is the game's own, if any."""
    show = partial(_renderer(game), defects=defects(game), alone=False)
    pages = {name: show("chapter.html", chapter=each) for name, each in game.chapters.items()}
    topics = {
        "components": game.setups or game.spec.components or game.spec.parameters,
        "glossary": game.spec.listed_terms,
        "variants": game.variants,
        "errata": game.errata,
        "questions": game.questions,
        "defects": _has_defects_page(game),
        "invariants": game.result.claims,
        "odds": game.odds,
        "evidence": True,
        "steps": game.book.has_engine,
    }
    for topic in filter(topics.get, topics):
        pages[topic] = show(f"{topic}.html")
        if topic == "errata":
            pages |= dict.fromkeys(game.sheets, "")  # keeps their place in the order
    pages |= {name: show("sheet.html", sheet=each, page=name) for name, each in game.sheets.items()}
    children = [f"{game.folder}/{name}" for name in pages] + [game.folder] * has_own_page
    contents = partial(show, "game.html", pages=set(pages))
    pages["index"] = contents(children=[] if is_the_site else children)
    root = {"index": contents(children=children)} if is_the_site else {}
    return {f"{game.folder}/{name}": page for name, page in pages.items()} | root


def files_of(game: SiteGame) -> dict[str, str | bytes]:
    """The files to download, and `pictures_of` it."""
    show = _renderer(game)
    files = {f"{name}.md": show("sheet.md", sheet=each) for name, each in game.sheets.items()}
    if _has_defects_page(game):
        page = show("defects.html", defects=defects(game), alone=True)
        files[f"{game.book.name}-defects.html"] = _standalone(page, f"{game.folder}/defects")
    files["rules.json"] = rules_json(game)
    found: dict[str, str | bytes] = {f"{game.folder}/{name}": text for name, text in files.items()}
    pictures = _prose(game).pictures
    for what in ("rulebook", "errata") if game.is_printed else ():
        from ruleslawyer._site.pdf import pdf_of  # Typst is large

        found[game.printed(what)] = pdf_of(show(f"print_{what}.html"), game.spec.title, pictures)
    return found | pictures_of(game)


def pictures_of(game: SiteGame) -> dict[str, bytes]:
    """The picture files that its chapters show. Call this after `pages_of`, which finds them."""
    return {name: path.read_bytes() for name, path in _prose(game).pictures.items()}


def lightened(page: str, files: dict[str, str | bytes]) -> str:
    """A heavy page's drawings are added to `files`, and load only when they come into view."""

    def image(drawing: re.Match[str]) -> str:
        name = f"{FOLDER}/drawings/{sha256(drawing[0].encode()).hexdigest()[:16]}.svg"
        files[name] = drawing[0]
        return (
            f'<img src="file:{name}" {drawing["size"]} alt="{drawing["title"]}" loading="lazy" />'
        )

    return _DRAWING.sub(image, page) if len(page) > _HEAVY else page


def game_list(games: Sequence[SiteGame]) -> str:
    """A card for each game."""
    cards = [_renderer(game)("card.html") for game in games]
    return render("game_list.html", cards=cards, games=games)


def _has_defects_page(game: SiteGame) -> bool:
    return not game.result.is_words_alone or bool(game.questions)


def _renderer(game: SiteGame) -> Callable[..., str]:
    levels = Counter(each.level for each in game.result.evidence)
    return partial(render, game=game, result=game.result, prose=_prose(game), levels=levels)


def _standalone(page: str, name: str) -> str:
    """A page as one file to send on. Links to the rest of the site become plain text."""

    def relink(link: re.Match[str]) -> str:
        is_own = link[1] == escape(f"page:{name}")
        return f'<a href="#{link[2]}">{link[3]}</a>' if is_own else link[3]

    return render(
        "standalone.html",
        title=Markup(_TITLE.findall(page)[0]),
        style=Markup((STATIC / "ruleslawyer.css").read_text("utf-8")),
        body=Markup(_LINK.sub(relink, page)),
    )
