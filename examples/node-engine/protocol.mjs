// Translates between the protocol's positions and moves, and this engine's own.
import * as actions from "./actions.mjs";
import { COLOURS, RANKS, supply } from "./board.mjs";
import * as doomsday from "./doomsday.mjs";
import * as starvation from "./starvation.mjs";
import { concede } from "./turn.mjs";

const EFFECTS = { ...actions, ...starvation, ...doomsday, concede };
const TOKENS = ["first", "second"];
const CARDS = Array.from({ length: 28 }, (_, index) => index + 1);

const table = (keys, value) => Object.fromEntries(keys.map((key) => [key, value(key)]));
const total = (game) => game.hexes.reduce((sum, hex) => sum + hex.stockpiles, 0);

export function readPosition(data) {
  const pieces = (counts) => table(COLOURS, (c) => table(RANKS, (r) => counts?.[c]?.[r] ?? 0));
  const hexes = table(data.board, (name) => ({
    name,
    ice: data.ice[name] ?? false,
    marker: data.marker[name] ?? "clean",
    stockpiles: data.stockpiles[name] ?? 0,
    ...pieces(data.units[name]),
  }));
  const named = (name) => hexes[name ?? data.board[0]];
  const faces = table(CARDS, (number) => ({
    number,
    radiation: TOKENS.map((token) => named(data.radiation_at[number]?.[token])),
    refugee: named(data.refugee_at[number]),
  }));
  const cards = CARDS.filter((number) => data.pile[number]).map((number) => faces[number]);
  const stage = TOKENS.filter((token) => data.placed[token]).length;
  const game = {
    loaded: data,
    hexes: Object.values(hexes),
    setAside: pieces(data.out_of_play),
    season: data.season,
    player: data.active,
    phase: data.phase,
    turn: data.turn,
    actionsTaken: data.actions_taken,
    winner: data.winner,
    cards,
    deck: cards.filter((card) => data.pile[card.number] === "deck"),
    card: data.cards_up > 0 ? { ...faces[data.current], stage } : null,
  };
  game.stockpilesDealt = total(game) + data.lost_stockpiles;
  return game;
}

export function writePosition(game) {
  const { loaded, card } = game;
  const byHex = (value) => Object.fromEntries(game.hexes.map((hex) => [hex.name, value(hex)]));
  const pile = (each) =>
    game.deck.includes(each) ? "deck" : each.number === card?.number ? "face_up" : "discards";
  return {
    ...loaded,
    marker: byHex((hex) => hex.marker),
    units: byHex((hex) => table(COLOURS, (colour) => hex[colour])),
    stockpiles: byHex((hex) => hex.stockpiles),
    supply: table(COLOURS, (colour) => table(RANKS, (rank) => supply(game, colour, rank))),
    lost_stockpiles: game.stockpilesDealt - total(game),
    turn: game.turn,
    active: game.player,
    phase: game.phase,
    actions_taken: game.phase === "action" ? game.actionsTaken : 0,
    over: game.winner !== null,
    winner: game.winner,
    pile: Object.fromEntries(game.cards.map((each) => [each.number, pile(each)])),
    cards_up: card ? 1 : 0,
    current: card?.number ?? loaded.upcoming,
    placed: { first: card?.stage > 0, second: card?.stage > 1 },
  };
}

export function writeMove(game, move) {
  const { kind, colour, rank, civilians, soldiers, stockpiles } = move;
  const player = move.player ?? game.player;
  const [origin, to, target, hex, fallout] = ["from", "to", "target", "hex", "fallout"].map(
    (key) => move[key]?.name ?? null,
  );
  return {
    spoil: { Spoil: { at: hex } },
    flee: { Flee: { origin, colour, rank, to, stockpiles } },
    defect: { Defect: { origin, colour, rank, to } },
    die: { Die: { origin, colour, rank } },
    endStarvation: { EndStarvation: { player } },
    march: { March: { player, origin, to, civilians, soldiers, stockpiles } },
    threaten: { Threaten: { player, origin, target, victim: colour, chooser: player, to } },
    pressGang: { PressGang: { player, origin: to, target: origin } },
    militarize: { Militarize: { player, origin: hex, count: civilians } },
    attack: { Attack: { player, origin, target, fallout } },
    pass: { Pass: { player } },
    irradiate: { Irradiate: { player, token: TOKENS[game.card?.stage], to } },
    land: { LandRefugee: { player, to: hex } },
    draw: { Draw: { card: move.card?.number } },
    concede: { Concede: { player } },
  }[kind];
}

export function legalMoves(game) {
  if (game.winner) return []; // END.final
  const concessions = ["blue", "red"].map((player) => ({ kind: "concede", player }));
  const draws = doomsday.draws(game);
  const phase = {
    starvation: starvation.starvationMoves,
    action: actions.actionMoves,
    doomsday: doomsday.doomsdayMoves,
  }[game.phase];
  return [...(draws.length > 0 ? draws : phase(game)), ...concessions];
}

export const play = (game, move) => EFFECTS[move.kind](game, move);
