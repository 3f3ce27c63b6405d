// The turn and the end of the game: chapters 4 and 14.
import { count, enemyOf } from "./board.mjs";

// TURN.alternate, TURN.first-starvation
export function endTurn(game) {
  game.player = enemyOf(game.player);
  game.turn += 1;
  game.actionsTaken = 0;
  game.phase = game.turn <= 2 ? "action" : "starvation";
}

// TURN.first-doomsday
export function endActions(game) {
  if (game.turn === 1) endTurn(game);
  else game.phase = "doomsday";
}

// ACTION.limit
export function spendAction(game) {
  game.actionsTaken += 1;
  if (game.actionsTaken === 4) endActions(game);
}

// END.last-unit: call it when a unit of this colour has left the board.
export function mourn(game, colour) {
  if (colour === "neutral" || game.winner) return;
  if (game.hexes.every((hex) => count(hex, colour) === 0)) game.winner = enemyOf(colour);
}

// END.concede
export function concede(game, { player }) {
  game.winner = enemyOf(player);
}
