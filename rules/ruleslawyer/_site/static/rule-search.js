"use strict";
// Ranks a game's documents for a question. It needs minisearch.js, and touches no page.
//
//   const search = ruleslawyerSearch(documents, language);
//   const { hits, marks } = search("may a soldier march into a Dead hex?");
//
// A hit is { document, score, isNamed, beneath }, and the best comes first. `isNamed` says that the
// question gave its number or id. `beneath` is a clause's example, erratum or open question that
// matches best, if one matches well. `marks(text)` gives the [start, end] of each matching word.
{
  // a block, so that these names stay out of the page's way
  const WEIGHTS = {
    synonym: 0.8, // each is beside 1 for a word as it was typed, in the rule's own text
    guess: 0.6,
    minor: 0.4,
    related: 0.4, // the titles of a clause's examples, errata and open questions
    beneath: 0.3, // the best of those, in full
    pair: 0.15, // these three are added to 1, by `bonus`
    title: 0.2,
    term: 1.5, // the glossary's, when nothing else is asked
  };
  const BM25 = { k: 1.2, b: 0.7, d: 0.5 };
  // A long book gives its general rules first, so its last rule loses this share of its score.
  const [LATE, LONG_BOOK] = [0.3, 1000];
  const KINDS = { introduction: 0.6, glossary: 0.7, faq: 0.85, errata: 0.7 };
  const REREAD = 60; // of the best hits are read again, for words that stand together
  const WELL_MATCHED = 0.6; // the share of a question that an example must have, to be shown
  const LONGEST_QUESTION = 40; // words
  const STEM_LETTERS = 5; // stand in for the stem, in a language with no stemmer

  // A script without spaces is indexed by each character, and by each pair of them.
  const UNSPACED = "\\p{scx=Han}\\p{scx=Hiragana}\\p{scx=Katakana}\\p{sc=Hangul}\\p{sc=Thai}";
  const LETTER = `(?:(?![${UNSPACED}])[\\p{L}\\p{N}]|\\p{M})`;
  const WORD = new RegExp(
    `(?=[\\p{L}\\p{M}])([${UNSPACED}])|([a-z]+n['’]t\\b)|\\d+(?:\\.${LETTER}+)+|${LETTER}+`,
    "giu",
  );
  const unaccented = (word) =>
    word
      .normalize("NFD")
      .replace(/[\u0300-\u036f]/g, "")
      .replaceAll("ł", "l");

  // Gives a function from a text to its words, each with the term that it is indexed under.
  function reader({ stemmers = [], hasStemmer = false, forms = {} }) {
    const terms = new Map();
    const irregular = new Map(Object.entries(forms));
    function termOf(word) {
      const stem = unaccented(
        stemmers.reduce((w, s) => s.stemWord(w), irregular.get(word) ?? word),
      );
      return !hasStemmer && /^[a-z]+$/.test(stem) ? stem.slice(0, STEM_LETTERS) : stem;
    }
    return (text) => {
      const words = [];
      let character;
      for (const { 0: typed, 1: isUnspaced, 2: isNegation, index: start } of text.matchAll(WORD)) {
        const word = isNegation ? "not" : typed.normalize("NFKC").toLowerCase();
        const end = start + typed.length;
        if (!terms.has(word)) terms.set(word, termOf(word));
        if (isUnspaced && character?.end === start) {
          const pair = character.word + word;
          words.push({ word: pair, term: pair, start: character.start, end });
        }
        words.push({ word, term: terms.get(word), start, end, isUnspaced });
        character = isUnspaced && words.at(-1);
      }
      return words;
    };
  }

  globalThis.ruleslawyerSearch = (documents, language = {}) => {
    const read = reader(language);
    const termsOf = (text) => read(text).map((each) => each.term);
    const [stopWords, minorWords] = [language.stopWords, language.minorWords].map(
      (each) => new Set(each),
    );
    // A game may give such a word a meaning of its own, as with "Rule" or "Will".
    for (const d of documents) stopWords.delete(d.title.toLowerCase());
    const synonyms = new Map(); // by a term, or by a phrase's terms with spaces between them
    for (const group of language.synonyms ?? []) {
      const keys = group.map((each) => termsOf(each).join(" "));
      for (const key of keys) synonyms.set(key, [...(synonyms.get(key) ?? []), ...keys]);
    }
    const openers = new Set(
      [...synonyms.keys()].filter((key) => key.includes(" ")).map((key) => key.split(" ")[0]),
    );
    const phraseAt = (terms, n) =>
      openers.has(terms[n]) &&
      [3, 2]
        .map((length) => terms.slice(n, n + length).join(" "))
        .find((key) => key.includes(" ") && synonyms.has(key));
    function tokenize(text) {
      const terms = termsOf(text);
      return [...terms, ...terms.map((_, n) => phraseAt(terms, n)).filter(Boolean)];
    }

    const clauses = new Map(documents.flatMap((d, n) => (d.kind === "clause" ? [[d.id, n]] : [])));
    const parentsOf = (d) => d.clauses.map((id) => clauses.get(id)).filter((n) => n !== undefined);
    const related = documents.map(() => []);
    for (const d of documents.filter((each) => each.clauses)) {
      for (const n of parentsOf(d)) related[n].push(d.title);
    }
    // Examples have their own index, so that their steps don't make a rule's words seem common.
    const [rules, beneathRules] = [0, 1].map(
      () => new MiniSearch({ fields: ["words", "related"], tokenize, processTerm: (term) => term }),
    );
    const names = new Map();
    documents.forEach((d, id) => {
      const words = [d.title, d.title, d.text, d.chapter, d.keywords].join("\n");
      (d.clauses ? beneathRules : rules).add({ id, words, related: related[id].join("\n") });
      for (const name of d.kind === "clause" ? [d.number, d.id] : []) {
        if (name) names.set(name.toLowerCase(), [...(names.get(name.toLowerCase()) ?? []), id]);
      }
    });
    const lookUp = (index, term, options) =>
      index.search(term, {
        tokenize: (whole) => [whole],
        boost: { related: WEIGHTS.related },
        bm25: BM25,
        ...options,
      });
    const isKnown = (term) => lookUp(rules, term).length || lookUp(beneathRules, term).length;

    // For a word that the book lacks: it may be mistyped or, if it is the last, unfinished.
    function guesses(word, term, isLast) {
      const options = {
        fuzzy: word.length < 5 || /\d/.test(word) ? 0 : word.length < 9 ? 1 : 2,
        prefix: isLast && word.length > 2,
      };
      const found = [term, unaccented(word)].flatMap((each) => lookUp(rules, each, options));
      return [...new Set(found.flatMap((each) => each.terms))].slice(0, 5);
    }

    // What a question asks for: for each word or known phrase, the terms that would do, by weight.
    function needsOf(question) {
      const words = read(question).slice(0, LONGEST_QUESTION);
      const hasContent = words.some((each) => !stopWords.has(each.word));
      const asked = words.map((each) => each.term);
      const needs = [];
      for (let n = 0, length; n < words.length; n += length) {
        const { word, term, isUnspaced } = words[n];
        const phrase = phraseAt(asked, n);
        length = phrase ? phrase.split(" ").length : 1;
        const typed = words.slice(n, n + length);
        const own = typed.filter((each) => !(hasContent && stopWords.has(each.word)));
        if (!phrase && !own.length) continue;
        const terms = new Map();
        if (synonyms.has(phrase || term)) {
          for (const each of synonyms.get(phrase || term))
            terms.set(each, phrase ? 1 : WEIGHTS.synonym);
        } else if (!isKnown(term)) {
          for (const each of guesses(word, term, n === words.length - 1))
            terms.set(each, WEIGHTS.guess);
        }
        for (const each of own) terms.set(each.term, phrase ? WEIGHTS.synonym : 1);
        const isMinor = isUnspaced || minorWords.has(typed.map((each) => each.word).join(" "));
        needs.push({ terms, weight: isMinor ? WEIGHTS.minor : 1 });
      }
      return needs;
    }

    // By document: BM25 for its best term for each need, less a share for the needs that it misses.
    function scores(index, needs) {
      const found = new Map();
      for (const { terms, weight } of needs) {
        const best = new Map();
        for (const [term, share] of terms) {
          for (const { id, score } of lookUp(index, term))
            best.set(id, Math.max(best.get(id) ?? 0, score * share));
        }
        for (const [id, score] of best) {
          const { sum = 0, met = 0 } = found.get(id) ?? {};
          found.set(id, { sum: sum + score * weight, met: met + weight });
        }
      }
      const all = needs.reduce((sum, need) => sum + need.weight, 0);
      const least = Math.max(...needs.map((need) => need.weight)); // "not" alone is no match
      return new Map(
        [...found]
          .filter(([, { met }]) => met >= least)
          .map(([id, { sum, met }]) => [
            id,
            { score: sum * Math.sqrt(met / all), share: met / all },
          ]),
      );
    }

    // How much more a document is worth for having the words in a row, or for its whole title.
    function bonus(d, needs) {
      const content = (text) => read(text).filter((each) => !stopWords.has(each.word));
      const meets = (need, word) => word && need.terms.has(word.term);
      const title = content(d.title);
      const words = [...title, null, ...content(d.text)];
      const pairs = needs
        .slice(1)
        .filter((need, n) =>
          words.some(
            (word, m) =>
              meets(needs[n], word) && (meets(need, words[m + 1]) || meets(need, words[m + 2])),
          ),
        );
      const isTitle =
        title.length && title.every((word) => needs.some((need) => meets(need, word)));
      const share = isTitle ? Math.min(1, title.length / needs.length) : 0;
      const isDefinition = d.kind === "glossary" && share === 1;
      return (
        1 + WEIGHTS.pair * pairs.length + (isDefinition ? WEIGHTS.term : WEIGHTS.title * share)
      );
    }

    return (question) => {
      const needs = needsOf(question);
      const spaced = (text) => ` ${termsOf(text).join(" ")} `;
      const phrases = [...question.matchAll(/["“„«]([^"“”„«»]*\p{L}[^"“”„«»]*)["”“»]/gu)].map(
        (each) => spaced(each[1]),
      );
      const hasPhrases = (d) =>
        phrases.every((each) => spaced(d.title).includes(each) || spaced(d.text).includes(each));
      const hits = new Map();
      const hitOn = (n) =>
        hits.get(n) ?? hits.set(n, { document: documents[n], score: 0, isNamed: false }).get(n);

      for (const [n, { score }] of scores(rules, needs)) {
        const lateness = Math.min(1, n / Math.max(clauses.size, LONG_BOOK));
        const worth = (KINDS[documents[n].kind] ?? 1) * (1 - LATE * lateness);
        if (hasPhrases(documents[n])) hitOn(n).score = score * worth;
      }
      const taken = new Set();
      const best = [...scores(beneathRules, needs)].sort((a, b) => b[1].score - a[1].score);
      for (const [m, { score, share }] of best) {
        for (const n of hasPhrases(documents[m]) ? parentsOf(documents[m]) : []) {
          if (taken.has(n)) continue;
          taken.add(n);
          hitOn(n).score += score * WEIGHTS.beneath;
          if (share > WELL_MATCHED) hitOn(n).beneath = documents[m];
        }
      }
      const ranked = () =>
        [...hits.values()].sort((a, b) => b.isNamed - a.isNamed || b.score - a.score);
      for (const hit of ranked().slice(0, REREAD)) hit.score *= bonus(hit.document, needs);

      // A bare "2" names a rule only if it is the whole question.
      const whole = question
        .trim()
        .toLowerCase()
        .replace(/^[#§]\s*|\.$/g, "");
      for (const name of [whole, ...(whole.match(/[\p{L}\p{N}-]+(?:\.[\p{L}\p{N}-]+)+/gu) ?? [])]) {
        for (const n of names.get(name) ?? []) hitOn(n).isNamed = true;
      }
      const isMarked = (word) =>
        needs.some(
          (need) => need.terms.has(word.term) && (need.weight === 1 || needs.length === 1),
        );
      return {
        hits: ranked(),
        marks: (text) =>
          read(text)
            .filter(isMarked)
            .map((each) => [each.start, each.end]),
      };
    };
  };
}
