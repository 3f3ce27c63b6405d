// The board and its pieces: chapters 1, 3 and 5 of spec/meltwater.
//
// A game is { hexes, season, player, phase, turn, actionsTaken, card, deck, winner }, and a hex is
// { name, ice, marker, stockpiles, blue, red, neutral }, each colour being { civilian, soldier }.

export const FACTIONS = ["blue", "red"];
export const COLOURS = [...FACTIONS, "neutral"];
export const RANKS = ["civilian", "soldier"];

export const enemyOf = (colour) => ({ blue: "red", red: "blue" })[colour];
export const count = (hex, colour) => (colour ? hex[colour].civilian + hex[colour].soldier : 0);
export const units = (hex) => COLOURS.reduce((sum, colour) => sum + count(hex, colour), 0);
export const factionIn = (hex) => FACTIONS.find((faction) => count(hex, faction) > 0);

function touch(a, b) {
  const columns = Math.abs(a.name.charCodeAt(0) - b.name.charCodeAt(0));
  // Columns B, D, F… sit half a hex lower.
  const height = ({ name }) => 2 * Number(name.slice(1)) + ((name.charCodeAt(0) - 65) % 2);
  const rise = Math.abs(height(a) - height(b));
  return (columns === 0 && rise === 2) || (columns === 1 && rise === 1);
}

export const beside = (game, hex) => game.hexes.filter((other) => touch(hex, other));

// DOOMSDAY.distance
export function nearest(game, start, marker) {
  const seen = new Set([start]);
  for (let ring = [start]; ring.length > 0; ) {
    const found = ring.filter((hex) => hex.marker === marker);
    if (found.length > 0) return found;
    ring = [...new Set(ring.flatMap((hex) => beside(game, hex)))].filter((hex) => !seen.has(hex));
    ring.forEach((hex) => seen.add(hex));
  }
  return [];
}

// COMPONENTS.supply
export function supply(game, colour, rank) {
  const boxed = rank === "civilian" ? 20 : colour === "neutral" ? 0 : 4;
  const owned = boxed - game.setAside[colour][rank];
  return game.hexes.reduce((left, hex) => left - hex[colour][rank], owned);
}

// RADIATION.dead, RADIATION.ring, RADIATION.stockpiles
export function kill(game, hex) {
  hex.marker = "dead";
  hex.stockpiles = 0;
  for (const other of beside(game, hex)) {
    if (other.marker === "clean") other.marker = "dirty";
  }
}

// SUPPORT.*. A hex of neutrals has no faction, so no stockpile feeds it.
export function support(game, hex) {
  if (hex.marker === "dead") return 0;
  const faction = factionIn(hex);
  const near = [hex, ...beside(game, hex)];
  const stocked = near.some((other) => other.stockpiles > 0 && count(other, faction) > 0);
  return (hex.ice ? 3 : 2) + (stocked ? 1 : 0) - (hex.marker === "dirty" ? 1 : 0);
}
