"use strict";
{ // a block, so that these names stay out of the theme's way
  // A clause's permanent link is on its game's contents page: pass the reader on to the chapter.
  function forward() {
    const clause = document.getElementById(decodeURIComponent(location.hash.slice(1)));
    if (clause?.matches(".rl-contents a")) location.replace(clause.href);
  }
  addEventListener("hashchange", forward);
  forward();

  // Sphinx's search finds whole pages. Above its results, show the clauses that have every word.
  function showClauses(clauses) {
    const query = new URLSearchParams(location.search).get("q") ?? "";
    const words = query.toLowerCase().split(/\s+/).filter(Boolean);
    const has = (text) => words.every((word) => text.toLowerCase().includes(word));
    const found = clauses.filter((c) => words.length && has(`${c.id} ${c.title} ${c.text} ${c.game}`));
    found.sort((a, b) => has(b.title) - has(a.title));
    const make = (tag, properties, ...children) => {
      const element = Object.assign(document.createElement(tag), properties);
      element.append(...children);
      return element;
    };
    const entries = found.map((c) =>
      make("div", {},
        make("a", { href: root + c.address }, c.title),
        make("span", { className: "rl-quiet" }, ` ${c.game}`),
        make("p", { className: "rl-prose" }, c.text)));
    if (entries.length) {
      results.before(make("div", { className: "rl rl-found" }, make("h1", {}, "Clauses"), ...entries));
    }
  }
  const results = document.getElementById("search-results");
  const root = document.documentElement.dataset.content_root ?? "";
  if (results) {
    // A script, because a page that is opened from a folder can't fetch data.
    const script = document.createElement("script");
    script.onload = () => showClauses(window.ruleslawyerClauses);
    script.src = `${root}games/clauses.js`;
    document.head.append(script);
  }
}
