"""Small books of our own, in the forms that publishers keep theirs."""

import json
from pathlib import Path

import docx
import pytest
import typst
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

LONG = "A ferry that has reached the far bank waits there until every passenger has left it"


def test_wrapped_text_with_contents_pages_and_lists(imported):
    page = "\n\nFerries, page {}\n\f"
    book = imported(
        "a.txt",
        "FERRIES\n\nContents\n1. Sailing ........ 2\n2. Tolls .......... 3\nGlossary ......... 3"
        + page.format(1)
        + "1. Sailing\n\n1.1 A ferry that has reached the far bank waits there, as in rule\n"
        "2.1 until every passenger has left it, and then it may be loaded\n"
        "again by whichever player has the turn.\nExample: Red waits."
        + page.format(2)
        + "2. Tolls\n\n2.1 Pay one of:\n  * a coin\n  * a *ticket*\n\nRiver   Toll\nWide   2\n\n"
        "Glossary\n\nDock\nA space on a bank.\n\nFerry\nA boat.\n"
        "\nErrata\n\n1.1 Red needn't wait.\n\n3.2 Delete this." + page.format(3),
    )
    assert (book.spec.title, book.numbers) == ("FERRIES", ["1", "1.1", "2", "2.1"])
    assert "rule 2.1 until" in book.text("1.1") and "\n\nExample: Red" in book.rules["1.1"].text
    assert "- a coin\n- a \\*ticket\\*\n\n| River | Toll |" in book.rules["2.1"].text
    assert book.spec.glossary == {"Dock": "A space on a bank.", "Ferry": "A boat."}
    assert "Ferries, page 2" in book.left_out and "2. Tolls ..." in book.left_out
    done = book.run("check")
    assert "cites 3.2" in done and 'term "Dock"' in done and 'term "Ferry"' not in done
    assert "Corrections 1.1 Red needn't wait." in book.run("show", "1.1")


def test_a_web_page_with_tags_left_open(imported, png):
    book = imported(
        "a.html",
        """<title>Ferries</title><script>var x</script><nav><a href="#s">1.0 Sailing</a></nav>
        <h2 id=s>1.0 SAILING</h2><p>Boats go (<a href="#1.1">1.1</a>).
        <h3 id=t>1.1 Tolls</h3><p><b>Pay:</b>one coin <img src=map.png alt=Map><img src=lost.png>
        <ol start=3><li>Row<ul><li>hard</ul><li>Land</ol>
        <aside><h4>Note</h4><p>1.2 Not a rule.</aside>
        <table><tr><th>River<th>Toll<tr><td>Wide | deep<td>2</table>
        <h3>1.2 Fog</h3>As for <a href="#t">tolls</a>.
        <h2>Key Terms</h2><dl><dt>Toll<dd>A fee (1.1).</dl>""",
    )
    text = book.rules["1.1"].text
    assert (book.spec.title, book.numbers) == ("Ferries", ["1.0", "1.1", "1.2"])
    assert "**Pay**:one coin ![Map](pictures/" in text and "3. Row\n   - hard\n4. Land" in text
    assert "> 1.2 Not a rule." in text and "| Wide \\| deep | 2 |" in text
    assert book.rules["1.2"].text == f"As for [tolls](#{book.rules['1.1'].id})."
    assert "lost.png" in book.left_out and book.spec.glossary == {"Toll": "A fee (1.1)."}
    [picture] = Path("book/spec/book/pictures").iterdir()
    assert picture.read_bytes() == png.read_bytes()


def test_markdown_without_numbers_is_split_by_its_headings(imported):
    book = imported(
        "a.md",
        """
        ---
        title: "Ferries: the rules"
        ---
        # Ferries
        ## Setup
        Lay the river.[^1]
        ### Three players
        <div class="box">Use both banks.</div>

        ## Play
        Source: the spring.
        ## FAQ
        **Can I pass?** No.

        [^1]: Blue side up.
        """,
    )
    assert [(c.title, c.depth) for c in book.spec.clauses.values()] == [
        *(("Ferries", 0), ("Setup", 0), ("Three players", 1), ("Play", 0))
    ]
    assert book.spec.title == "Ferries: the rules" and book.text("Play") == "Source: the spring."
    assert book.entries("faq") == {"Can I pass?": "No."}
    assert book.rules["Setup"].text == "Lay the river.\\[1\\]\n\n> \\[1\\] Blue side up."


def test_markdown_whose_rules_are_a_nested_list(imported):
    book = imported(
        "a.md",
        """
        # Regulations
        ## <article-1> Article 1: Crews
        - 1a) A crew has a pilot.
            - 1a1) The pilot steers (see [Regulation A1](regulations:A1)).
        - 1b) Crews don't mix.
        ## Article A: Racing
        - A1) Start together.
            - A1a) Not before [Regulation 1c](regulations:1c).
        """,
    )
    assert book.numbers == ["1", "1a", "1a1", "1b", "A", "A1", "A1a"]
    assert "A1a cites 1c" in book.run("check") and "1 mistake" in book.run("check")


def test_nested_yaml_and_its_faq(imported):
    Path("faq.yml").write_text("- q: May I drift?\n  a: No.\n  rules: ['1.1', '1.10', '2.1']\n")
    book = imported(
        "a.yml",
        """
        - name: Sailing
          color: '#fff'
          children:
            - name: Aid.
              text: Use **one** `item:oar`, but see `rule:2.1`.
        - name: Variants
          appendix: V
          children:
            - text: Sail by night.
        """,
        *("--faq", "faq.yml"),
    )
    assert book.numbers == ["1", "1.1", "V", "V.1"] and "color: #fff" in book.left_out
    assert book.rules["1.1"].text == "Use **one** *oar*, but see [V.1](#V.1)."
    assert "FAQ May I drift? No." in book.run("show", "V.1")
    assert "cites 1.10" in book.run("check") and "1 mistake" in book.run("check")


def test_word_with_automatic_numbering(imported, png):
    document, ns = docx.Document(), nsdecls("w")
    levels = "".join(
        f'<w:lvl w:ilvl="{n}"><w:start w:val="1"/><w:numFmt w:val="{form}"/>'
        f'<w:lvlText w:val="{text}"/></w:lvl>'
        for n, (form, text) in enumerate(
            [("decimal", "%1."), ("decimal", "%1.%2"), ("lowerLetter", "%1.%2%3")]
        )
    )
    numbering = document.part.numbering_part.element
    numbering.insert(
        0, parse_xml(f'<w:abstractNum {ns} w:abstractNumId="90">{levels}</w:abstractNum>')
    )
    id = numbering.add_num(90).numId
    document.sections[0].header.paragraphs[0].text = "Draft only"
    for depth, text in zip(
        (0, 1, 2, 2, 1, 0, 1), ("Sailing", *[f"{LONG}."] * 4, "Tolls", "Pay."), strict=True
    ):
        own = document.add_paragraph(text, None if depth else "Heading 1")._p.get_or_add_pPr()
        own.get_or_add_numPr().get_or_add_numId().val = id
        own.numPr.get_or_add_ilvl().val = depth
    document.add_paragraph("A coin", "List Bullet")
    document.add_picture(str(png))
    document.save("a.docx")
    book = imported("a.docx")
    assert book.numbers == ["1", "1.1", "1.1a", "1.1b", "1.2", "2", "2.1"]
    assert "- A coin\n\n![](pictures/" in book.rules["2.1"].text and "Draft only" in book.left_out


@pytest.mark.slow
def test_a_pdf_in_two_columns_with_running_heads(imported, png):
    rules = "".join(f"\n\n== 1.{n} Stage {n}\n{LONG}, in stage {n}. {LONG}." for n in range(1, 41))
    Path("a.typ").write_text(
        '#set page(columns: 2, header: [Ferries, second printing], numbering: "1")\n= 1. Sailing'
        f'{rules}\n#image("map.png", width: 3cm)\n#table(columns: 2, [River], [Toll], [Wide], [2])'
    )
    typst.compile("a.typ", "a.pdf")
    book = imported("a.pdf")
    assert book.numbers == ["1", *(f"1.{n}" for n in range(1, 41))]
    for n in range(1, 40):
        assert book.rules[f"1.{n}"].text == f"{LONG}, in stage {n}. {LONG}."
    assert "![](pictures/" in book.rules["1.40"].text and "| Wide | 2 |" in book.rules["1.40"].text
    assert "second printing" in book.left_out


@pytest.mark.parametrize(
    ("name", "content", "says"),
    [
        ("a.pdf", None, "scans"),
        ("a.pdf", b"%PDF-1.4 cut short", "can't be read as a .pdf"),
        ("a.docx", b"PK", "can't be read as a .docx"),
        ("a.doc", b"x", "Save it as"),
        ("a.txt", b"\n", "no text"),
        ("a.txt", b"\x89PNG\0\0\1", "a.txt"),
        ("a.yml", b"- a: [1\n- b", "isn't valid YAML"),
        ("a.yml", b"- &a [x]\n- [*a, *a]", "a.yml:2: This repeats"),
        ("a.md", b">" * 200 + b" deep", "nested"),
    ],
)
def test_what_cannot_be_read_leaves_no_project(command, png, name, content, says):
    if content is None:
        from PIL import Image

        Image.open(png).save(name)
    else:
        Path(name).write_bytes(content)
    done = command("import", name)
    assert (done.status, says in done) == (2, True), done.output
    assert sorted(path.name for path in Path().iterdir()) == [name, "map.png"]


def test_a_word_that_the_writer_loses_is_reported(command, monkeypatch):
    monkeypatch.setattr("ruleslawyer._importing.book.markdown_of", lambda *_: "Sail.")
    Path("a.txt").write_text("1. Play\n\n1.1 Sail.\n\n1.2 Sail upstream.\n")
    assert 'words that found no place (1), such as "upstream"' in command("import", "a.txt")


def test_a_long_chapter_goes_on_in_another_file(imported, monkeypatch):
    monkeypatch.setattr("ruleslawyer._importing.book.CHAPTER_BYTES", 300)
    book = imported("a.txt", "1. Play\n\n" + "".join(f"1.{n} {LONG}.\n\n" for n in range(1, 7)))
    assert [each.title for each in book.spec.chapters] == ["Play", "1 Play, from 1.4"]
    assert "0 mistakes, and 0 worth a look" in book.run("check")


@pytest.mark.slow
def test_the_site_and_the_pdf_are_the_publishers_own(imported, png):
    import pdfplumber

    book = imported(
        "a.md",
        """
        # Паромы
        ## 4. Переправа
        4.1 Sail <img src="map.png" alt="a map"> &lt;b>&#35;set *far* (see 4.1.1).

        4.1.1 Pay the toll, as in rule 4.9.
        ## FAQ
        Q: Must I?

        A: Yes (4.1.1).
        """,
    )
    assert book.run("docs", "--out", "site", "--pdf").status == 0
    pages = {path.name: path.read_text("utf-8") for path in Path("site").rglob("*.html")}
    assert not any("ruleslawyer<" in page or "Meltwater" in page for page in pages.values())
    page, id = pages["переправа.html"], book.rules["4.1.1"].id
    assert "<title>4 Переправа - Паромы</title>" in page and f'#{id}">4.1.1</a>)' in page
    assert '<img src="../pictures/' in page and "&lt;b&gt;#set" in page and "Must I?" in page
    assert json.loads(Path("site/games/book/rules.json").read_text("utf-8"))["faq"][0][
        "clauses"
    ] == [id]
    with pdfplumber.open("site/games/book/book-rulebook.pdf") as pdf:
        text = " ".join(each.extract_text() for each in pdf.pages)
        assert any(each.images for each in pdf.pages)
    assert "4 Переправа" in text and "<b>#set far (see 4.1.1)" in text
