// A clause's permanent link is on its game's contents page: pass the reader on to the chapter.
function forward() {
  const clause = document.getElementById(decodeURIComponent(location.hash.slice(1)));
  if (clause?.matches(".rl-contents a")) location.replace(clause.href);
}
addEventListener("hashchange", forward);
forward();
