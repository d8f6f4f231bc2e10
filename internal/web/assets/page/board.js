// The analysis board, and the game against the engine, which is the same board
// with less on show.

import { coinRow, holds, owners } from "./coins.js";
import { action, bestBadge, expander, field, option, pointsAt, sign, stepper, verdictLines } from "./controls.js";
import { h } from "./dom.js";
import { recordCard } from "./record.js";
import { amend, go, labels, request, state } from "./state.js";

/** @import { Board, Choice, Match, Reply, Turn } from "./reply.js" */

const FEW_CHOICES = 4; // of a long list, so many stay at each end of the row, and so many best ones
const ENGINE_PAUSE = 700;

/**
 * @param {Reply} reply
 * @param {Board} board
 */
export function boardView(reply, board) {
  return h("div", { key: reply.view, class: "board" },
    h("section", { class: "card stage" },
      h("div", { class: "heading" }, board.match ? matchHeading(reply, board.match) : verdictLines(reply), scores(board)),
      boardCoins(reply.coins ?? [], board),
      h("div", { class: "bar" }, board.review && stepper(), h("div", { class: "buttons" }, board.match ? matchButtons(board, board.match) : lineButtons()))),
    choicesCard(reply, board),
    recordCard(board));
}

/**
 * The engine's move, if it has one to make, after a pause in which to see one's own.
 * @param {Reply} reply
 */
export function engineTurn({ board, faults }) {
  if (faults?.some((fault) => fault.field === "moves")) return undefined; // a move would wipe out the message
  const move = board?.match?.engine;
  return move ? { after: ENGINE_PAUSE, act: () => amend({ moves: line(board.turns, move), step: "" }) } : undefined;
}

/**
 * @param {Turn[]} turns
 * @param {string[]} more
 */
export function line(turns, ...more) {
  return [...turns.map((turn) => turn.move), ...more].join(",");
}

/**
 * Plays a move. The rest of the line stays if this is its next move.
 * @param {Board} board
 * @param {Choice} choice
 */
function play({ turns, step }, { move }) {
  if (state.waiting) return; // the board on show is about to change
  if (turns[step]?.move === move) go({ step: String(step + 1) });
  else go({ moves: line(turns.slice(0, step), move), step: "" });
}

/** @param {Board} board */
function scores({ turns, step, mover, match }) {
  return h("div", { class: "scores", role: "group", "aria-label": labels.score },
    /** @type {const} */ (["first", "second"]).map((player) =>
      h("div", { class: `score ${player}`, "aria-current": mover === player && "true" },
        h("span", {}, h("span", { class: `sign ${player}` }), labels[player], match && ` · ${match.side === player ? labels.you : labels.engine}`),
        h("b", { id: `score-${player}` }, turns[step - 1]?.[player] ?? "0"))));
}

/**
 * @param {string[]} coins
 * @param {Board} board
 */
function boardCoins(coins, board) {
  const owner = owners(board.turns.slice(0, board.step));
  const choices = board.match?.engine ? [] : board.choices;
  const pointed = choices.find((choice) => choice.move === state.pointed);

  // A click on a coin plays the shortest move whose last coin it is.
  /** @type {Choice[]} */
  const reaching = [];
  for (const choice of shortestFirst(choices)) {
    reaching[choice.from === board.from ? choice.to - 1 : choice.from] ??= choice;
  }
  return coinRow(coins, board, (i) => ({
    owner: owner[i],
    light: holds(pointed, i) ? "taken" : "",
    props: reaching[i] ? { ...pointsAt(reaching[i].move), class: "playable", onclick: () => play(board, reaching[i]) } : pointsAt(""),
  }));
}

/**
 * @param {Reply} reply
 * @param {Board} board
 */
function choicesCard(reply, board) {
  const valued = board.choices.some((choice) => choice.worth);
  const shown = state.expanded.includes("choices") ? board.choices : fewChoices(board);
  return h("section", { class: "card" },
    h("div", { role: "status" },
      h("h2", { id: "status", tabindex: -1, "data-focus": true }, board.mover && h("span", { class: `sign ${board.mover}` }), board.status),
      h("p", { class: "hint" }, board.outlook),
      board.step > 0 && h("p", { class: "unseen" }, sign(board.turns[board.step - 1].player), `${labels.takes} ${board.turns[board.step - 1].takes}`)),
    h("div", { id: "choices" }, shown.map((choice) => choiceButton(board, choice))),
    shown.length < board.choices.length && expander("choices", board.choices.length - shown.length),
    valued && h("p", { class: "hint small" }, labels.worthHelp),
    board.match?.result && verdictLines(reply));
}

/** @param {Choice[]} choices */
function shortestFirst(choices) {
  return choices.toSorted((a, b) => a.to - a.from - (b.to - b.from));
}

/** @param {Board} board */
function fewChoices({ choices }) {
  const shortest = shortestFirst(choices).slice(0, 2 * FEW_CHOICES);
  const best = choices.filter((choice) => choice.isBest).slice(0, FEW_CHOICES);
  return choices.filter((choice) => shortest.includes(choice) || best.includes(choice) || choice.move === state.pointed);
}

/**
 * @param {Board} board
 * @param {Choice} choice
 */
function choiceButton(board, choice) {
  const classes = `choice ${choice.isBest ? "best" : ""} ${choice.move === state.pointed ? "pointed" : ""}`;
  return action({ class: classes, "data-move": choice.move, onclick: () => play(board, choice), ...pointsAt(choice.move) }, !board.match?.engine,
    h("b", { class: "move" }, choice.move),
    h("span", { class: "what" }, h("span", {}, `${labels.takes} ${choice.takes}`),
      choice.result && h("small", {}, choice.result, choice.isBest && bestBadge())),
    choice.worth && h("span", { class: "worth" }, h("small", {}, labels.worth), choice.worth.replace("-", "−")));
}

function lineButtons() {
  return [
    h("button", { id: "greedy", onclick: () => go({ moves: "greedy", step: "" }) }, labels.greedy),
    action({ id: "clear", onclick: () => go({ moves: "", step: "" }) }, state.link.moves, labels.clear),
  ];
}

/**
 * @param {Reply} reply
 * @param {Match} match
 */
function matchHeading(reply, match) {
  if (match.result) return h("div", { class: "verdict", role: "status" }, h("h2", { id: "result" }, match.result));
  /** @type {(name: "level" | "side", items: import("./reply.js").Item[]) => import("./dom.js").View} */
  const select = (name, items) =>
    h("select", { id: name, value: match[name], onchange: (/** @type {{target: HTMLSelectElement}} */ { target }) => go({ [name]: target.value }) }, items.map(option));
  return h("div", { key: "match", class: "fields" },
    field(labels.side, select("side", [{ value: "first", label: labels.first }, { value: "second", label: labels.second }])),
    field(labels.level, select("level", reply.frame.levels)));
}

/**
 * @param {Board} board
 * @param {Match} match
 */
function matchButtons({ turns, review }, match) {
  const mine = turns.findLastIndex((turn) => turn.player === match.side);
  const { reveal } = state.asked;
  return [
    !review && action({ id: "hint", "aria-pressed": String(reveal), onclick: () => request({ reveal: !reveal }) }, !match.engine, labels.hint),
    action({ id: "undo", onclick: () => go({ moves: line(turns.slice(0, mine)), step: "" }) }, mine >= 0, labels.undo),
    action({ id: "new-game", class: review && "primary", onclick: () => go({ moves: "", step: "" }) }, state.link.moves, labels.newGame),
  ];
}
