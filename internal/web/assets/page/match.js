// The game against the engine: its settings, its buttons and the engine's turn.

import { action, field, picker } from "./controls.js";
import { h } from "./dom.js";
import { line, ownTurns } from "./line.js";
import { amend, frame, go, labels, NO_PROGRESS, NO_VARIATION, request, state } from "./state.js";

/** @import { Board, Match, Reply } from "./reply.js" */

/** Time in which to see one move before the next. */
const PAUSE = 700;

/**
 * What happens by itself: the engine moves, and a finished game turns back to the first mistake.
 * @param {Reply} reply
 */
export function matchTurn({ board, faults = [] }) {
  const { engine, mistake } = board?.match ?? {};
  if (mistake && !state.link.step && !state.link.vstep) return { after: PAUSE, act: () => amend({ step: String(mistake) }) };
  if (!board || !engine) return undefined;
  const act = () => {
    state.mended.push(...faults.filter((fault) => fault.field === "moves").map(({ text }) => text));
    amend({ game: line([...board.turns, { move: engine }]), step: "" });
  };
  return { after: PAUSE, act };
}

/** @param {Match} match */
export function matchHeading(match) {
  const sides = [{ value: "first", label: labels.first }, { value: "second", label: labels.second }];
  return h("div", { class: "fields settings" },
    field(labels.side, picker("side", match.side, sides, (side) => go({ ...NO_PROGRESS, side }))),
    field(labels.level, picker("level", match.level, frame.levels, (level) => go({ ...(match.result && NO_PROGRESS), level }))));
}

/**
 * @param {Board} board
 * @param {Match} match
 */
export function matchButtons(board, match) {
  const turns = ownTurns(board);
  const mine = turns.findLastIndex((turn) => turn.player === match.side);
  const { reveal } = state.asked;
  return [
    !match.result && action({ id: "hint", "aria-pressed": String(reveal), onclick: () => request({ reveal: !reveal }) }, !match.engine, labels.hint),
    action({ id: "undo", onclick: () => go({ ...NO_VARIATION, game: line(turns.slice(0, mine)), step: "" }) }, mine >= Number(state.link.given), labels.undo),
    action({ id: "new-game", class: match.result && "primary", onclick: () => go(NO_PROGRESS) }, state.link.game, labels.newGame),
  ];
}
