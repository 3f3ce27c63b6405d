"""A page as one file, which can be sent on without the site around it."""

import re
from html import escape

from markupsafe import Markup

from ruleslawyer._site.templating import STATIC, render

# Text has its angle brackets escaped, so these find only real tags.
_LINK = re.compile(r'<a [^>]*?href="((?:page|file):[^"#]*)#?([^"]*)"[^>]*>(.*?)</a>', re.DOTALL)
_TITLE = re.compile(r"<h1>([^<]*)</h1>")


def standalone(page: str, name: str) -> str:
    """Links within the page are kept, and those to the rest of the site become their text."""

    def relink(link: re.Match[str]) -> str:
        is_own = link[1] == escape(f"page:{name}")
        return f'<a href="#{link[2]}">{link[3]}</a>' if is_own else link[3]

    return render(
        "standalone.html",
        title=Markup(_TITLE.findall(page)[0]),
        style=Markup((STATIC / "ruleslawyer.css").read_text("utf-8")),
        body=Markup(_LINK.sub(relink, page)),
    )
