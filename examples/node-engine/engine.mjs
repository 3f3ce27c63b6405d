// A Meltwater engine that speaks ruleslawyer's protocol on standard input and output.
import { createInterface } from "node:readline";
import { isDeepStrictEqual } from "node:util";
import { legalMoves, play, readPosition, writeMove, writePosition } from "./protocol.mjs";

let game;

const answers = {
  start: ({ protocol, game: name }) =>
    protocol === 1 && name === "meltwater"
      ? { protocol: 1, engine: "Meltwater for Node" }
      : { unsupported: "I play only meltwater, by protocol 1" },

  load({ position }) {
    game = readPosition(position);
    return { loaded: true };
  },

  moves: () => ({ moves: legalMoves(game).map((move) => writeMove(game, move)) }),

  play(request) {
    const move = legalMoves(game).find((m) => isDeepStrictEqual(writeMove(game, m), request.move));
    if (!move) return { illegal: true };
    play(game, move);
    return { position: writePosition(game) };
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  console.log(JSON.stringify(answers[request.do](request)));
}
