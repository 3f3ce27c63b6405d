// The Doomsday Phase: chapter 13. The card's `stage` says how far it has been resolved.
import { factionIn, kill, nearest, supply } from "./board.mjs";
import { endTurn } from "./turn.mjs";

const orNowhere = (hexes) => (hexes.length > 0 ? hexes : [null]);

// DOOMSDAY.clean-hit, DOOMSDAY.dirty-hit, DOOMSDAY.dead-hit
export function hit(game, { hex }) {
  if (hex.marker === "clean") {
    hex.marker = "dirty";
    game.card.stage += 1;
    return;
  }
  if (hex.marker === "dirty") kill(game, hex);
  game.card.spreading = true;
}

// DOOMSDAY.spread, DOOMSDAY.no-clean-hex
export function spread(game, { hex }) {
  if (hex?.marker === "clean") hex.marker = "dirty";
  else if (hex) kill(game, hex);
  game.card.spreading = false;
  game.card.stage += 1;
}

// REFUGEE.*
export function land(game, { hex }) {
  const colour = hex && (factionIn(hex) ?? "neutral");
  if (hex && supply(game, colour, "civilian") > 0) hex[colour].civilian += 1;
  game.card.stage += 1;
}

// DECK.advance, DECK.reshuffle
export function draw(game, { card }) {
  game.deck = drawable(game).filter((other) => other !== card);
  game.card = { ...card, stage: 0, spreading: false };
  endTurn(game);
}

const drawable = (game) => (game.deck.length > 0 ? game.deck : game.cards);

// DOOMSDAY.order
export function doomsdayMoves(game) {
  const { radiation, refugee, stage, spreading } = game.card;
  if (stage < 2 && !spreading) return [{ kind: "hit", hex: radiation[stage] }];
  if (stage < 2) {
    const clean = nearest(game, radiation[stage], "clean");
    const targets = clean.length > 0 ? clean : nearest(game, radiation[stage], "dirty");
    return orNowhere(targets).map((hex) => ({ kind: "spread", hex }));
  }
  if (stage === 2) {
    const shores = refugee.marker === "dead" ? nearest(game, refugee, "dirty") : [refugee];
    return orNowhere(shores).map((hex) => ({ kind: "land", hex }));
  }
  return drawable(game).map((card) => ({ kind: "draw", card }));
}
