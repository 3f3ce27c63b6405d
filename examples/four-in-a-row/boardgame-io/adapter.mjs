// After `npm install` here: ruleslawyer conform four-in-a-row -- node adapter.mjs
// For another boardgame.io game, rewrite `ourMove` and `position`.
import { createInterface } from "node:readline";
import { isDeepStrictEqual } from "node:util";
import { Client } from "boardgame.io/dist/cjs/client.js";
import { FourInARow as game } from "./game.mjs";

const PLAYERS = ["red", "yellow"];
const square = (x, y) => `${"abcdefg"[x]}${y + 1}`;

const ourMove = ({ G, ctx }, { args: [x] }) => ({
  Drop: { player: PLAYERS[ctx.currentPlayer], to: square(x, G.columns[x].length) },
});

const position = ({ G, ctx }) => ({
  discs: Object.fromEntries(G.columns.flatMap((discs, x) => discs.map((p, y) => [square(x, y), PLAYERS[p]]))),
  over: Boolean(ctx.gameover),
  winner: PLAYERS[ctx.gameover?.winner] ?? null,
});

let client;
const legal = ({ G, ctx }) => (ctx.gameover ? [] : game.ai.enumerate(G, ctx));
const answers = {
  start: () => ({ protocol: 1, engine: "Four in a Row on boardgame.io", begins: ["standard"] }),
  begin() {
    client = Client({ game, numPlayers: PLAYERS.length, debug: false });
    return { position: position(client.getState()) };
  },
  moves: (_, state) => ({ moves: legal(state).map((each) => ourMove(state, each)) }),
  play({ move }, state) {
    const found = legal(state).find((each) => isDeepStrictEqual(ourMove(state, each), move));
    if (found) client.moves[found.move](...found.args);
    const next = client.getState();
    return next._stateID === state._stateID ? { illegal: true } : { position: position(next) };
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  console.log(JSON.stringify(answers[request.do](request, client?.getState())));
}
