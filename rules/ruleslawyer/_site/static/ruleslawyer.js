"use strict";
{
  // a block, so that these names stay out of the theme's way
  const statics = new URL(".", document.currentScript.src);
  const root = new URL("..", statics);
  const parameters = new URLSearchParams(location.search);
  const AT_A_TIME = 10; // hits

  function make(tag, properties, ...children) {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children.filter(Boolean));
    return element;
  }

  // Data comes as scripts, because a page that is opened from a folder can't fetch it.
  const loading = new Map();
  function load(url) {
    const add = (onload, onerror) =>
      document.head.append(make("script", { src: url, onload, onerror }));
    if (!loading.has(url.href)) loading.set(url.href, new Promise(add));
    return loading.get(url.href);
  }
  const titles = () => load(new URL("games/titles.js", root)).then(() => ruleslawyerTitles);

  const searches = new Map();
  async function find(question, games) {
    const scripts = ["minisearch.js", "rule-search.js", "rule-hits.js"].map(
      (name) => new URL(name, statics),
    );
    await Promise.all(
      [...scripts, ...games.map((game) => new URL(`games/${game}/search.js`, root))].map(load),
    );
    const found = games.flatMap((game) => {
      const { documents, language } = ruleslawyerGames[game];
      if (!searches.has(game)) searches.set(game, ruleslawyerSearch(documents, language));
      const { hits, marks } = searches.get(game)(question);
      return hits.map((hit) => ({ ...hit, game, marks }));
    });
    return found.sort((a, b) => b.isNamed - a.isNamed || b.score - a.score);
  }

  // The game that this page belongs to, if any.
  const path = decodeURIComponent(location.href.slice(root.href.length).split(/[?#]/)[0]);
  const here = path.match(/^games\/([^/.]+)/)?.[1] ?? parameters.get("game");
  const gamesFor = (all, game) => (Object.hasOwn(all, game) ? [game] : Object.keys(all));

  async function showSearchPage(sphinxResults) {
    const all = await titles();
    const input = make("input", {
      type: "search",
      name: "q",
      value: parameters.get("q") ?? "",
      placeholder: "A question, or a rule’s number",
      ariaLabel: "Search the rules",
    });
    const choice =
      Object.keys(all).length > 1 &&
      make(
        "select",
        { name: "game", ariaLabel: "Game" },
        new Option("All games", ""),
        ...Object.entries(all).map(
          ([game, title]) => new Option(title, game, false, game === here),
        ),
      );
    const form = make("form", { className: "rl-search", role: "search" }, input, choice);
    const status = make("p", { className: "rl-quiet", role: "status" }, "Searching…");
    const list = make("ol");
    const more = make("button", { type: "button", hidden: true }, "More results");
    sphinxResults.before(make("div", { className: "rl rl-found" }, form, status, list, more));
    const firstQuestion = input.value;

    async function update() {
      const [question, game] = [input.value, choice ? choice.value : ""];
      const games = gamesFor(all, game);
      const hits = question.trim() ? await find(question, games) : [];
      if (question !== input.value) return;
      history.replaceState(
        null,
        "",
        `?${new URLSearchParams({ q: question, ...(game && { game }) })}`,
      );
      sphinxResults.hidden = question !== firstQuestion; // until the form is sent
      status.textContent =
        hits.length || !question.trim()
          ? ""
          : "No rule has those words. Try others for the same thing.";
      more.onclick = () => {
        const next = hits.slice(list.children.length, list.children.length + AT_A_TIME);
        list.append(
          ...next.map((hit) => ruleslawyerHit(hit, root, games.length > 1 && all[hit.game])),
        );
        more.hidden = list.children.length === hits.length;
      };
      list.replaceChildren();
      more.onclick();
    }
    form.oninput = update;
    list.onclick = () => localStorage.removeItem("sphinx_highlight_terms"); // they match parts of words
    if (!firstQuestion) input.focus();
    await update();
  }

  // On a narrow screen the theme hides its search box in the menu, so its header gets one.
  function addSearchBox() {
    const form = document.querySelector("form.sidebar-search-container");
    if (form && here) form.append(make("input", { type: "hidden", name: "game", value: here }));
    const header = !sphinxResults && document.querySelector(".mobile-header .header-center");
    if (!form || !header) return;
    header.replaceChildren(
      make(
        "form",
        { className: "rl rl-search", action: form.action, role: "search" },
        make("input", {
          type: "search",
          name: "q",
          placeholder: "Search the rules",
          ariaLabel: "Search",
        }),
        here && make("input", { type: "hidden", name: "game", value: here }),
      ),
    );
  }

  // Opens what the address names, or finds it elsewhere in the game, or says that there is none.
  async function followAnchor() {
    document.querySelector(".rl-lost")?.remove();
    const id = new URLSearchParams(`id=${location.hash.slice(1)}`).get("id");
    const page = document.querySelector(".rl-page h1");
    if (!id || !page) return;
    const target = document.getElementById(id) ?? document.querySelector(":target");
    if (target?.matches(".rl-contents a")) return location.replace(target.href); // a permanent link
    if (target?.matches("details")) {
      for (const other of target.parentElement.querySelectorAll(":scope > details"))
        other.open = false;
      for (let fold = target; fold; fold = fold.parentElement.closest("details")) fold.open = true;
      target.scrollIntoView({ behavior: "instant" });
    }
    if (target) return;
    const alike = [...document.querySelectorAll(".rl-page [id]")].find(
      (each) => each.id.toLowerCase() === id.toLowerCase(),
    );
    if (alike) return location.replace(`#${alike.id}`);
    const clause = id.replace(/--[0-9a-f]{8}$/, ""); // an example that has since been changed
    const hits = await titles()
      .then((all) => find(clause, gamesFor(all, here)))
      .catch(() => []);
    if (hits[0]?.isNamed && !hits[1]?.isNamed) {
      const address = new URL(hits[0].document.address, root);
      if (address.href !== location.href) return location.replace(address);
    }
    page.after(
      make(
        "div",
        { className: "rl rl-found rl-lost" },
        make(
          "p",
          { className: "rl-notice rl-unchecked", role: "alert" },
          `This link names “${id}”, but nothing here has that id.`,
          hits.length && " These rules come closest.",
        ),
        make("ol", {}, ...hits.slice(0, 3).map((hit) => ruleslawyerHit(hit, root))),
      ),
    );
    scrollTo(0, 0);
  }

  const sphinxResults = document.getElementById("search-results");
  if (sphinxResults) showSearchPage(sphinxResults);
  addSearchBox();
  addEventListener("hashchange", followAnchor);
  followAnchor();
}
