// The user's line of play, and the variation beside it. Nothing here shortens the line.

import { go, state } from "./state.js";

/** @import { Board } from "./reply.js" */

/**
 * Writes moves as a link has them.
 * @param {{move: string, written?: string}[]} turns
 */
export function line(turns) {
  return turns.map((turn) => turn.written ?? turn.move).join(",");
}

/** The user's own turns, whichever line is on the board. @param {Board} board */
export function ownTurns({ turns, fork }) {
  return fork?.isOnBoard ? fork.turns : turns;
}

/** The board has one variation, and the review of a game another. */
function variationField() {
  return state.link.view === "play" ? "gvariation" : "variation";
}

export function noVariation() {
  return { [variationField()]: "", vstep: "" };
}

/**
 * @param {string} moves
 * @param {string} start
 */
function startsWith(moves, start) {
  return start === "" || `${moves},`.startsWith(`${start},`);
}

/**
 * Shows some moves: as the user's line if they are part of it or carry it on, and else as a variation.
 * @param {Board} board
 * @param {string} moves
 * @param {number} step
 */
export function follow(board, moves, step) {
  const own = line(ownTurns(board));
  const variation = state.link[variationField()];
  if (startsWith(own, moves)) go({ step: String(step), vstep: "" });
  else if (startsWith(moves, own)) go({ ...noVariation(), moves, step: step < moves.split(",").length ? String(step) : "" });
  else go({ [variationField()]: startsWith(variation, moves) ? variation : moves, vstep: String(step) });
}
