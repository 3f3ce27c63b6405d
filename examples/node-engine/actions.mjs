// The Action Phase: chapters 7 to 12.
import { COLOURS, beside, count, enemyOf, kill, supply, units } from "./board.mjs";
import { endActions, mourn, spendAction } from "./turn.mjs";

const upTo = (most) => Array.from({ length: most + 1 }, (_, number) => number);

const underFire = (game, hex) =>
  beside(game, hex).some((other) => other[enemyOf(game.player)].soldier > 0);

function* marches(game, from) {
  const own = from[game.player];
  for (const to of beside(game, from)) {
    if (count(to, enemyOf(game.player)) > 0) continue; // MARCH.enemy-hex
    for (const civilians of upTo(to.marker === "dead" ? 0 : own.civilian)) {
      for (const soldiers of upTo(own.soldier)) {
        if (civilians + soldiers === 0) continue; // MARCH.escort
        for (const stockpiles of upTo(from.stockpiles)) {
          yield { kind: "march", from, to, civilians, soldiers, stockpiles };
        }
      }
    }
  }
}

function* threats(game, from) {
  if (underFire(game, from)) return; // THREATEN.under-fire
  const armed = from[game.player].soldier > 0;
  for (const target of beside(game, from)) {
    if (!armed && count(from, game.player) <= units(target)) continue; // THREATEN.outnumber
    for (const colour of COLOURS.filter((victim) => target[victim].civilian > 0)) {
      const escapes = beside(game, target).filter(
        (to) => to.marker === "clean" && units(to) === count(to, colour),
      );
      for (const to of escapes) yield { kind: "threaten", from, target, colour, to };
      if (escapes.length === 0) yield { kind: "threaten", from, target, colour, to: null };
    }
  }
}

function* pressGangs(game, to) {
  if (to[game.player].soldier === 0 || to.marker === "dead" || underFire(game, to)) return;
  if (supply(game, game.player, "civilian") <= 0) return;
  for (const from of [to, ...beside(game, to)]) {
    const sheltered = count(from, enemyOf(game.player)) > 0;
    if (from.neutral.civilian > 0 && !sheltered) yield { kind: "pressGang", from, to };
  }
}

function* militias(game, hex) {
  if (game.actionsTaken > 0) return; // MILITARIZE.first-action
  if (beside(game, hex).some((other) => count(other, enemyOf(game.player)) > 0)) return;
  const most = Math.min(
    game.season === "winter" ? 1 : 2,
    hex[game.player].civilian,
    supply(game, game.player, "soldier"),
  );
  for (const civilians of upTo(most).slice(1)) yield { kind: "militarize", hex, civilians };
}

function* attacks(game, from) {
  if (from[game.player].soldier === 0) return;
  for (const target of beside(game, from)) {
    if (target[enemyOf(game.player)].soldier === 0) continue;
    const near = new Set([...beside(game, from), ...beside(game, target)]);
    const dirty = [...near].filter((hex) => hex.marker === "dirty");
    for (const fallout of dirty) yield { kind: "attack", from, target, fallout };
    if (dirty.length === 0) yield { kind: "attack", from, target, fallout: null };
  }
}

export function* actionMoves(game) {
  yield { kind: "pass" };
  for (const hex of game.hexes.filter((held) => count(held, game.player) > 0)) {
    for (const options of [marches, threats, pressGangs, militias, attacks]) {
      yield* options(game, hex);
    }
  }
}

export function march(game, { from, to, civilians, soldiers, stockpiles }) {
  from[game.player].civilian -= civilians;
  to[game.player].civilian += civilians;
  from[game.player].soldier -= soldiers;
  to[game.player].soldier += soldiers;
  from.stockpiles -= stockpiles;
  if (to.marker !== "dead") to.stockpiles += stockpiles; // MARCH.dead-cargo
  spendAction(game);
}

export function threaten(game, { target, colour, to }) {
  target[colour].civilian -= 1;
  if (to) to[colour].civilian += 1;
  else mourn(game, colour);
  spendAction(game);
}

export function pressGang(game, { from, to }) {
  from.neutral.civilian -= 1;
  to[game.player].civilian += 1;
  spendAction(game);
}

export function militarize(game, { hex, civilians }) {
  hex[game.player].civilian -= civilians;
  hex[game.player].soldier += civilians;
  endActions(game);
}

export function attack(game, { from, target, fallout }) {
  const enemy = enemyOf(game.player);
  from[game.player].soldier -= 1;
  target[enemy].soldier -= 1;
  if (fallout) kill(game, fallout);
  mourn(game, enemy); // END.mutual: the defender is counted first.
  mourn(game, game.player);
  spendAction(game);
}

export const pass = endActions;
