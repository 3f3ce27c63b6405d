// Four in a Row as an ordinary boardgame.io game. It knows nothing of ruleslawyer.
import { INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";

const COLUMNS = 7, ROWS = 6, RUN = 4;
const DIRECTIONS = [[1, 0], [0, 1], [1, 1], [1, -1]];

function hasLine(columns, player) {
  const runsFrom = (x, y, [across, up]) =>
    [...Array(RUN).keys()].every((n) => columns[x + n * across]?.[y + n * up] === player);
  return columns.some((discs, x) => discs.some((_, y) => DIRECTIONS.some((d) => runsFrom(x, y, d))));
}

export const FourInARow = {
  setup: () => ({ columns: Array.from({ length: COLUMNS }, () => []) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    drop({ G, playerID }, column) {
      if (!(G.columns[column]?.length < ROWS)) return INVALID_MOVE;
      G.columns[column].push(playerID);
    },
  },
  endIf({ G, ctx }) {
    if (hasLine(G.columns, ctx.currentPlayer)) return { winner: ctx.currentPlayer };
    if (G.columns.every((discs) => discs.length === ROWS)) return { draw: true };
  },
  ai: {
    enumerate: (G) =>
      G.columns.flatMap((discs, x) => (discs.length < ROWS ? [{ move: "drop", args: [x] }] : [])),
  },
};
