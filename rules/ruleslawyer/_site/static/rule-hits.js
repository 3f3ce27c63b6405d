"use strict";
// Draws one hit of a search, as an item of a list. Its addresses are taken from `root`.
{
  const KINDS = {
    faq: "FAQ", errata: "Errata", glossary: "Glossary", introduction: "Introduction",
    example: "Example", erratum: "Erratum", variant: "Optional rule", question: "Open question",
  };
  const LONGEST_TEXT = 420; // characters of a hit; a longer one is cut to where its words are

  function make(tag, properties, ...children) {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children.filter(Boolean));
    return element;
  }

  function marked(text, marks) {
    const spans = marks(text).sort((a, b) => a[0] - b[0]);
    let [done, end] = [0, text.length];
    if (text.length > LONGEST_TEXT) {
      const within = (from) => spans.filter(([start]) => start >= from && start < from + LONGEST_TEXT - 40).length;
      const sentences = [0, ...[...text.matchAll(/[.!?] |。/g)].map((each) => each.index + each[0].length)];
      done = sentences.reduce((best, from) => (within(from) > within(best) ? from : best));
      end = Math.min(end, Math.max(text.lastIndexOf(" ", done + LONGEST_TEXT), done + LONGEST_TEXT - 40));
    }
    const parts = [done > 0 && "… "];
    for (const [from, to] of spans) {
      if (from < done || to > end) continue;
      parts.push(text.slice(done, from), make("mark", {}, text.slice(from, to)));
      done = to;
    }
    return [...parts, text.slice(done, end), end < text.length && " …"];
  }

  globalThis.ruleslawyerHit = ({ document: found, beneath, marks }, root, gameTitle) => {
    const link = (address, ...words) => make("a", { href: new URL(address, root) }, ...words);
    const where = [gameTitle, KINDS[found.kind] ?? found.chapter].filter(Boolean).join(" · ");
    return make("li", {},
      link(found.address, [found.number, found.title].filter(Boolean).join(" ") || found.id),
      " ", make("span", { className: "rl-quiet" }, where),
      make("p", { className: "rl-prose" }, ...marked(found.text || found.opening || "", marks)),
      beneath && make("p", { className: "rl-quiet" }, `${KINDS[beneath.kind]}: `,
        link(beneath.address ?? `${found.address}--${beneath.id}`, beneath.title)));
  };
}
