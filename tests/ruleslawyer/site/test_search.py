"""What search finds and how it ranks it, asked of its script in Chromium."""

import tomllib
from pathlib import Path

import pytest

from ruleslawyer import load
from ruleslawyer._engine.open_game import open_game
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._site.search import search_documents, search_script
from ruleslawyer._site.templating import STATIC

pytestmark = pytest.mark.slow
QUESTIONS = tomllib.loads(Path(__file__).with_name("questions.toml").read_text("utf-8"))


@pytest.fixture(scope="module")
def searching(browser, tmp_path_factory):
    """Takes some documents, and gives a function from a question to its hits."""

    def searching(documents):
        folder = tmp_path_factory.mktemp("search")
        (folder / "game.js").write_text(search_script("game", documents), "utf-8")
        scripts = (STATIC / "minisearch.js", STATIC / "rule-search.js", folder / "game.js")
        tags = "".join(f'<script src="{each.as_uri()}"></script>' for each in scripts)
        (folder / "index.html").write_text(f'<meta charset="utf-8">{tags}')
        browser.get((folder / "index.html").as_uri())
        browser.execute_script(
            "const { documents, language } = ruleslawyerGames.game;"
            "globalThis.search = ruleslawyerSearch(documents, language)"
        )
        script = "return search(arguments[0]).hits.map(({ marks, ...hit }) => hit)"
        return lambda question: browser.execute_script(script, question)

    return searching


def ids(hits):
    return [hit["document"]["id"] for hit in hits]


def clauses(*texts):
    return [
        {"kind": "clause", "id": f"R.r{n}", "title": "", "text": t} for n, t in enumerate(texts)
    ]


def test_nine_questions_in_ten_are_answered_in_the_first_three(searching, request):
    missed = []
    for game, questions in QUESTIONS.items():
        search = searching(search_documents(load(game, project=request.config.rootpath)))
        missed += [q for q, right in questions.items() if not {*right} & {*ids(search(q))[:3]}]
    assert sum(map(len, QUESTIONS.values())) == 30 and len(missed) <= 3, missed


def test_a_players_look_ups_in_meltwater(searching, meltwater_rules):
    search = searching(search_documents(meltwater_rules))
    for question in (
        "may a soldier march into a Dead hex?",
        "marching dead hex",
        '"dead hex"',
        "solider marchs into dead hex",
        "8.4",
        "what does rule 8.4 say?",
        "march.DEAD-HEX",
    ):
        assert ids(search(question))[0] == "MARCH.dead-hex", question
    assert ids(search("can’t march"))[:2] == ["MARCH.enemy-hex", "MARCH.dead-hex"]
    assert "END.last-unit" in ids(search("how to win"))[:2]
    assert ids(ice := search("ice"))[0] == "SUPPORT.ice" and "END.credits" not in ids(ice)
    example = search("dirty ice stockpile")[0]["beneath"]
    assert example["title"] == "Dirty ice beside a stockpile feeds three"
    assert "faction" in ids(search("faction"))[:3]  # the glossary's
    assert not search("") and not search("?!") and not search("constructor __proto__")


def test_a_common_word_counts_if_the_book_defines_it(searching):
    documents = clauses("A town is a space.", "A town of yours is a place to trade.")
    documents[1]["title"] = "Rule"
    assert ids(searching(documents)("which town do I rule?"))[0] == "R.r1"


def test_quotes_ask_for_words_in_a_row(searching):
    search = searching(clauses("The hex is dead.", "It is in the dead hexes.", "Not a hex."))
    assert ids(search("“dead hex”")) == ["R.r1"] and len(search("dead hex")) == 3


@pytest.mark.parametrize(
    ("question", "other", "answer"),
    [
        (
            "Darf ich Häuser bauen?",
            "Die Karten werden gemischt.",
            "Ein Haus wird auf dem Feld gebaut.",
        ),
        ("deplacer les chevaux", "On pioche une carte.", "Le joueur déplace un cheval de la case."),
        ("¿puedo mover los barcos?", "Se roba una carta.", "El barco se detiene en el puerto."),
        ("можно ставить палатки?", "Игрок берёт карту.", "Соперник не ставит палатку рядом."),
        ("ile żołnierzy", "Gracz dobiera karty.", "Żołnierze wracają razem."),
        ("テントを置けますか", "カードを一枚引く。", "隣のマスにはテントを置けない。"),
        ("士兵可以移动吗", "玩家抽一张牌。", "士兵每回合移动一格。"),
        ("палаткой", "It is one of the cards.", "A tent is in a hex. Это палатка."),
    ],
)
def test_other_languages_are_found_in_any_inflection(searching, question, other, answer):
    assert ids(searching(clauses(other, answer))(question))[0] == "R.r1"


def test_an_imported_book_is_searched_by_its_own_numbers_faq_and_glossary(
    searching, command, tmp_path
):
    rules = "".join(
        f"# {c}. Part {c}\n\n"
        + "".join(
            f"{c}.{n} A player may keep {c * n} acorns in nest {n}.\n\n" for n in range(1, 101)
        )
        for c in range(1, 31)
    )
    rules += "30.101 A squirrel sleeps through the winter.\n\n# Glossary\n\n**Drey**: A home.\n"
    (tmp_path / "woods.md").write_text(rules)
    (tmp_path / "faq.md").write_text("Q: Do owls hunt by day?\n\nA: No, see 30.101.\n")
    assert command("import", "woods.md", "--faq", "faq.md").status == 0
    documents = search_documents(RuleSet.of(open_game("woods", tmp_path / "woods")))
    assert len(documents) > 3000
    search = searching(documents)
    assert search("when do squirrels sleep?")[0]["document"]["number"] == "30.101"
    assert search("17.42")[0]["document"]["text"] == "A player may keep 714 acorns in nest 42."
    assert search("can an owl hunt")[0]["document"]["kind"] == "faq"
    assert search("drey")[0]["document"]["kind"] == "glossary"
