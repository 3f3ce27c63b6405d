// The Doomsday Phase: chapter 13. A card's `stage` counts the tokens that have been placed.
import { factionIn, kill, nearest, supply } from "./board.mjs";
import { endTurn } from "./turn.mjs";

const orNowhere = (hexes) => (hexes.length > 0 ? hexes : [null]);

function addRadiation(game, hex) {
  if (hex.marker === "clean") hex.marker = "dirty";
  else if (hex.marker === "dirty") kill(game, hex);
}

// DOOMSDAY.spread, DOOMSDAY.no-clean-hex. The hit comes first, so it is tried on a copy.
function spreads(game, hit) {
  if (hit.marker === "clean") return [];
  const copy = { hexes: game.hexes.map((hex) => ({ ...hex, original: hex })) };
  const start = copy.hexes.find((hex) => hex.original === hit);
  addRadiation(copy, start);
  const clean = nearest(copy, start, "clean");
  return (clean.length > 0 ? clean : nearest(copy, start, "dirty")).map((hex) => hex.original);
}

// DOOMSDAY.order, REFUGEE.diverted
export function doomsdayMoves(game) {
  if (!game.card) return [];
  const { radiation, refugee, stage } = game.card;
  if (stage < 2) {
    return orNowhere(spreads(game, radiation[stage])).map((to) => ({ kind: "irradiate", to }));
  }
  const shores = refugee.marker === "dead" ? nearest(game, refugee, "dirty") : [refugee];
  return orNowhere(shores).map((hex) => ({ kind: "land", hex }));
}

// DOOMSDAY.clean-hit, DOOMSDAY.dirty-hit, DOOMSDAY.dead-hit
export function irradiate(game, { to }) {
  addRadiation(game, game.card.radiation[game.card.stage]);
  if (to) addRadiation(game, to);
  game.card.stage += 1;
}

// REFUGEE.arrive, REFUGEE.convert, REFUGEE.supply, DECK.reshuffle
export function land(game, { hex }) {
  const colour = hex && (factionIn(hex) ?? "neutral");
  if (hex && supply(game, colour, "civilian") > 0) hex[colour].civilian += 1;
  game.card = null;
  if (game.deck.length === 0) game.deck = game.cards;
  endTurn(game);
}

// SETUP.first-card, DECK.advance
export const draws = (game) => (game.card ? [] : game.deck.map((card) => ({ kind: "draw", card })));

export function draw(game, { card }) {
  game.deck = game.deck.filter((other) => other !== card);
  game.card = { ...card, stage: 0 };
}
