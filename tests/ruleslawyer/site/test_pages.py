import json
import re
from dataclasses import replace

from bs4 import BeautifulSoup
from markdown_it import MarkdownIt

from ruleslawyer import _public
from ruleslawyer._cli import parser_for
from ruleslawyer._engine.open_game import load_rulebook
from ruleslawyer._engine.project import find_game
from ruleslawyer._engine.rulebook import Selection
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._formats.markdown import shown as plain
from ruleslawyer._play.fuzz import Unreached
from ruleslawyer._site.game_model import site_game
from ruleslawyer._site.pages import lightened, pages_of
from ruleslawyer._site.reference import reference_pages
from ruleslawyer._support.cache import Cache
from ruleslawyer._support.parallel import RunOptions

SHEET, RULES = "changes/first-printing-to-today", "games/camp/rules/rules.html"


def words(element):
    return " ".join(element.get_text().split())


def test_a_clause_has_its_number_source_and_links(site, read):
    clause = read(site, "rules/rules", "PITCH.room")
    assert words(clause.h2) == "1.4 Room¶"
    assert words(clause.select_one(".rl-prose")) == "A hex has room for 2 tents."
    assert words(clause.select_one(".rl-source")) == "PITCH.room · Source: Play"
    links = {a["href"] for a in clause.select("a")}
    assert {"../index.html#PITCH.room", "../errata.html#second-tent"} <= links
    assert "def has_room" in words(clause)
    assert read(site, "rules/rules", "PITCH.privacy").select('a[href$="questions.html#privacy"]')


def test_a_proved_clause_names_its_invariants(site, read):
    rules = json.loads((site / "games/camp/rules.json").read_text("utf-8"))
    statements = {each["id"]: each["statement"] for each in rules["invariants"]}
    proved = [each for each in rules["clauses"] if each["evidence"] == "proved"]
    assert proved
    for clause in proved:
        shown = words(read(site, "rules/rules", clause["id"]))
        assert "Invariant proved" in shown
        assert all(statements[id] in shown for id in clause["invariants"])


def test_an_invariants_entry_is_in_sentences_and_gives_the_proofs_limit(camp):
    rules = RuleSet.of(load_rulebook(find_game("camp", camp)))
    game = site_game(rules, RunOptions(1, Cache(camp.parent / "cache")))
    claim, other, *rest = (each for each in game.result.claims if each.status == "proved")
    game.result = replace(game.result, claims=(replace(claim, assumes=(other.id,)), other, *rest))
    page = BeautifulSoup(pages_of(game)["games/camp/invariants"], "html.parser")
    entry = words(page.find(id=claim.id).find_next(class_="rl-notes"))
    assert "proved of the engine’s code, and not of the printed rules" in entry
    assert other.statement in entry and other.id not in entry and "obligation" not in entry


def test_a_heavy_page_loads_its_drawings_on_demand(site, read):
    light = re.search("<figure.*?</figure>", (site / RULES).read_text("utf-8"), re.DOTALL)[0]
    chart, files = read(site, "odds", "opening").svg, {}
    assert lightened(light, files) == light and not files
    page = BeautifulSoup(lightened(light + " " * 100_000 + str(chart), files), "html.parser")
    assert page.select("svg") == [chart]
    drawn = BeautifulSoup(light, "html.parser").select("svg")
    for image, drawing in zip(page.select("img"), drawn, strict=True):
        assert (image["loading"], image["alt"]) == ("lazy", drawing.title.text)
        assert (
            BeautifulSoup(files[image["src"].removeprefix("file:")], "html.parser").svg == drawing
        )


def test_an_unchecked_clause_is_shown_as_such(site, read):
    assert (
        words(read(site, "rules/manners", "MANNERS.litter").select_one(".rl-badge")) == "Unchecked"
    )
    assert "1 clause unchecked" in words(read(site, "index"))
    assert "Check passed" not in (site / "index.html").read_text("utf-8")


def test_an_example_is_drawn_before_and_after(site, read):
    example = read(site, "rules/rules", "PITCH.tent").select_one("details.rl-example")
    before, after = (picture.title.text for picture in example.select(".rl-figure svg"))
    assert "The move names B2" in before and "tent" not in before
    assert "B2: 1 green tent" in after


def test_an_erratum_has_its_redline_verdict_and_witness(site, read):
    erratum = read(site, "errata", "second-tent")
    assert (erratum.select_one("del").text, erratum.ins.text) == ("1 tent", "2 tents")
    assert "Changes play" in words(erratum)
    _, without, with_ = map(words, erratum.select(".rl-witness > div"))
    assert "Illegal by 1.4 Room" in without and with_.endswith("Legal")
    assert "Not applied" in words(read(site, "errata", "roomier-hexes"))


def test_a_variant_is_an_optional_rule_and_not_an_erratum(site, read):
    variant = read(site, "variants", "big-tents")
    assert "It can’t be played with Open house." in words(variant)
    assert "Illegal by 1.4 Room" in words(variant.select(".rl-witness > div")[-1])
    assert "Big tents" not in words(read(site, "errata"))
    clause = read(site, "rules/rules", "PITCH.room")
    assert "Optional rule Big tents" in words(clause.select_one(".rl-notes"))
    example = words(clause.select("details.rl-example")[-1])
    assert example.startswith("One big tent fills a hex Optional rule With the optional rule")
    rules = json.loads((site / "games/camp/rules.json").read_text("utf-8"))
    assert [each["excludes"] for each in rules["variants"]] == [["open-house"], ["big-tents"]]


def test_scenarios_that_a_variant_turns_are_not_shown_as_failing(camp):
    rules = RuleSet.of(load_rulebook(find_game("camp", camp)), Selection(with_=("big-tents",)))
    game = site_game(rules, RunOptions(1, Cache(camp.parent / "cache")), [("today", "big-tents")])
    pages = pages_of(game)
    assert "room for a second tent" not in pages["games/camp/rules/rules"]
    assert game.result.passed and "rl-failing" not in pages["games/camp/rules/rules"]
    assert "In force" in pages["games/camp/variants"]
    sheet = pages["games/camp/changes/today-to-today-with-big-tents"]
    assert "Optional rules</h2>" in sheet and "Errata</h2>" not in sheet


def test_what_random_play_never_reached_is_listed(camp, site, read):
    assert "It reached 1 of 1 kind of move" in words(read(site, "evidence"))
    assert not read(site, "evidence", "unreached")
    game = site_game(
        RuleSet.of(load_rulebook(find_game("camp", camp))),
        RunOptions(1, Cache(camp.parent / "cache")),
    )
    missed = (Unreached("PITCH.room", ("StrikeCamp",), ("has_room",)),)
    game.result = replace(game.result, play=replace(game.result.play, unreached=missed))
    page = BeautifulSoup(pages_of(game)["games/camp/evidence"], "html.parser")
    cells = page.find(id="unreached").find_next("table").select("td")
    assert [words(cell).lower() for cell in cells] == ["1.4 room", "strike camp", "has room"]
    assert page.select('a[href$="evidence#unreached"]')


def test_titles_come_out_as_text(site, read, awkward):
    assert f"Clause {awkward}" in words(read(site, "rules/manners", "MANNERS.quiet").h2)
    assert f"Scenario {awkward}" in words(read(site, "rules/rules", "PITCH.tent"))
    assert f"Erratum {awkward}" in words(read(site, "errata", "second-tent").h2)
    assert not any("<script>alert" in page.read_text("utf-8") for page in site.rglob("*.html"))
    markdown = (site / f"games/camp/{SHEET}.md").read_text("utf-8")
    assert f"Erratum {awkward}" in plain(markdown)
    assert "<script>" not in MarkdownIt().render(markdown)


def test_prose_links_clauses_and_each_term_once(site, read):
    prose = read(site, "rules/manners", "MANNERS.quiet").select_one(".rl-prose")
    assert words(prose) == "Hush near a rival, <b>always</b> & see 1.4 Room. Rivals owl."
    links = [a["href"] for a in prose.select("a")]
    assert links == [
        "../glossary.html#term-rival",
        "rules.html#PITCH.room",
        "https://example.org/owl.png",
    ]


def test_a_named_rule_set_gets_a_sheet(site, read):
    was, now = map(words, read(site, SHEET, "errata").select("td"))
    assert (was, now) == ("A hex has room for 1 tent.", "A hex has room for 2 tents. 1.4 Room")
    markdown = (site / f"games/camp/{SHEET}.md").read_text("utf-8")
    assert "- Was: A hex has room for 1 tent.\n- Now: A hex has room for 2 tents." in markdown
    assert "Roomier" not in markdown


def test_odds_have_a_chart_and_their_figures(site, read):
    odds = read(site, "odds", "opening")
    assert "100.0%" in odds.svg.text
    assert [cell.text for cell in odds.select("td")] == [
        "yes",
        "0.000000",
        "0",
        "no",
        "1.000000",
        "1",
    ]


def test_the_game_keeps_its_own_page(site):
    assert "rainy day" in (site / "games/camp.html").read_text("utf-8")
    assert 'href="games/camp.html"' in (site / "index.html").read_text("utf-8")


def test_the_reference_is_read_off_the_code(site, read):
    assert "pitches a tent in" in words(read(site, "steps", "when"))
    assert not (site / "reference").exists()  # the manual goes only with our own games
    pages = reference_pages({"docs": parser_for("docs")})
    assert "--compare OLD NEW" in pages["reference/commands"]
    assert all(f'id="{name}"' in pages["reference/api"] for name in _public.__all__)
