// The record of a line of play: its moves, its mistakes and its chart.

import { expander, sign, stepTo } from "./controls.js";
import { h } from "./dom.js";
import { go, labels, state } from "./state.js";

/** @import { Board, Review, Turn } from "./reply.js" */

const NEAR_TURNS = 40; // of a long line, so many turns are listed on each side of the current one
const CHART = { width: 400, height: 100, margin: 10 };

/** @param {Board} board */
export function recordCard(board) {
  const { turns, step, review } = board;
  const reviewed = review && turns.length > 0;
  return h("section", { class: "card record" },
    h("div", { class: "heading" },
      h("h2", {}, reviewed ? labels.review : labels.line),
      h("div", { class: "buttons" }, review?.variations.map(({ label, moves, step: at }) =>
        h("button", { class: "variation", onclick: () => go({ moves, step: String(at), view: "" }) }, label)))),
    reviewed ? h("p", { id: "summary" }, review.summary) : turns.length === 0 && board.choices.length > 0 && h("p", { class: "hint" }, labels.noMoves),
    reviewed && chart(board, review),
    turns.length > 0 && turnList(turns, step, review && stepTo));
}

/**
 * @param {Turn[]} turns
 * @param {number} step
 * @param {(step: number) => void} [choose] makes each turn a button
 */
export function turnList(turns, step, choose) {
  const near = state.expanded.includes("turns") ? turns.length : NEAR_TURNS;
  const first = Math.max(0, step - near);
  const shown = turns.slice(first, step + near);
  return h("div", { class: "scroll turns" },
    h("ol", { start: first + 1, "aria-label": labels.line }, shown.map((turn, i) => {
      const number = first + i + 1;
      const props = { class: turn.grade?.turning ? "turn turning" : "turn", "aria-current": number === step && "step", "data-follow": number === Math.max(1, step) };
      return h("li", {}, choose
        ? h("button", { ...props, tabindex: !props["data-follow"] && -1, onclick: () => choose(number) }, turnParts(turn, number))
        : h("div", props, turnParts(turn, number)));
    })),
    shown.length < turns.length && expander("turns", turns.length - shown.length));
}

/**
 * @param {Turn} turn
 * @param {number} number
 */
function turnParts({ player, move, takes, first, second, grade }, number) {
  return [
    h("small", {}, String(number)),
    sign(player),
    h("b", {}, move, grade?.mistake && h("span", { class: "mark", "aria-hidden": "true" }, grade.turning ? "!!" : "?")),
    h("span", {}, takes),
    h("span", { class: "tally" }, `${first} : ${second}`),
    grade?.mistake && h("span", { class: "mistake" }, grade.turning && `${labels.turning} `, grade.mistake),
  ];
}

/**
 * The first player's margin under best play: flat while nobody errs.
 * Floats place the points; every number that is written stays a string.
 * @param {Board} board
 * @param {Review} review
 */
function chart({ turns, step }, review) {
  const { width, height, margin } = CHART;
  const margins = [review.opening, ...turns.map((turn) => turn.grade?.outlook ?? "0")];
  const reach = Math.max(...margins.map((text) => Math.abs(Number(text)))) || 1;
  const x = (/** @type {number} */ i) => ((i / turns.length) * width).toFixed(1);
  const y = (/** @type {number} */ i) => (height / 2 - (Number(margins[i]) / reach) * (height / 2 - margin)).toFixed(1);
  const curve = margins.map((_, i) => `${i ? "L" : "M"}${x(i)} ${y(i)}`).join("");
  const area = `${curve}V${height / 2}H0Z`;
  const dots = (/** @type {number[]} */ steps) => steps.map((i) => `M${x(i)} ${y(i)}h0`).join("");
  const half = (/** @type {string} */ player, /** @type {number} */ top) =>
    h("svg", { y: top, width, height: height / 2, viewBox: `0 ${top} ${width} ${height / 2}` }, h("path", { class: `area ${player}`, d: area }));

  /** @param {MouseEvent & {currentTarget: Element}} event */
  const onclick = ({ clientX, currentTarget }) => {
    const box = currentTarget.getBoundingClientRect();
    stepTo(Math.max(0, Math.round(((clientX - box.left) / box.width) * turns.length)));
  };
  return h("figure", { class: "chart" },
    h("div", { class: "axis", "aria-hidden": "true" }, sign("first"), "0", sign("second")),
    h("svg", { viewBox: `0 0 ${width} ${height}`, preserveAspectRatio: "none", "aria-hidden": "true", onclick },
      half("first", 0), half("second", height / 2),
      h("path", { class: "zero", d: `M0 ${height / 2}H${width}M${x(step)} 0V${height}` }),
      h("path", { class: "curve", d: curve }),
      h("path", { class: "now", d: dots([step]) }),
      h("path", { class: "turning", d: dots(turns.flatMap((turn, i) => (turn.grade?.turning ? [i + 1] : []))) })),
    h("figcaption", {}, labels.chart, h("b", {}, margins[step].replace("-", "−"))));
}
