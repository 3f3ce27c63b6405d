// The Starvation Phase: chapter 6.
import { COLOURS, RANKS, beside, count, enemyOf, supply, support, units } from "./board.mjs";
import { mourn } from "./turn.mjs";

const hasRoom = (game, hex) => units(hex) < support(game, hex);

function* fates(game, from, colour, rank) {
  const enemy = enemyOf(colour);
  const open = beside(game, from).filter((to) => units(to) > 0 && hasRoom(game, to));

  const refuges = open.filter((to) => count(to, enemy) === 0);
  for (const to of refuges) {
    yield { kind: "flee", colour, rank, from, to, stockpiles: 0 };
    if (from.stockpiles > 0) yield { kind: "flee", colour, rank, from, to, stockpiles: 1 };
  }
  if (refuges.length > 0) return; // DEFECT.flee-first

  const hosts = open.filter((to) => count(to, enemy) > 0 && supply(game, enemy, "civilian") > 0);
  for (const to of hosts) yield { kind: "defect", colour, rank, from, to };
  if (hosts.length === 0) yield { kind: "die", colour, rank, from }; // DIE.defect-first
}

export function* starvationMoves(game) {
  const spoiling = game.hexes.filter((hex) => hex.marker === "dead" && hex.stockpiles > 0);
  for (const hex of spoiling) yield { kind: "spoil", hex };
  if (spoiling.length > 0) return; // STARVATION.spoil

  const starving = game.hexes.filter((hex) => units(hex) > support(game, hex));
  if (starving.length === 0) yield { kind: "endStarvation" };
  for (const hex of starving) {
    for (const colour of COLOURS) {
      for (const rank of RANKS) {
        if (hex[colour][rank] > 0) yield* fates(game, hex, colour, rank);
      }
    }
  }
}

export function spoil(game, { hex }) {
  hex.stockpiles = 0;
}

export function flee(game, { colour, rank, from, to, stockpiles }) {
  from[colour][rank] -= 1;
  to[colour][rank] += 1;
  from.stockpiles -= stockpiles;
  to.stockpiles += stockpiles;
}

export function defect(game, move) {
  move.to[enemyOf(move.colour)].civilian += 1;
  die(game, move);
}

export function die(game, { colour, rank, from }) {
  from[colour][rank] -= 1;
  mourn(game, colour);
}

export function endStarvation(game) {
  game.phase = "action";
}
