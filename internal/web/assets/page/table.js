// The lesson's table, in each of its three shapes. Of a large one the engine
// sends the cells around the current one.

import { coin, holds, owners } from "./coins.js";
import { signed } from "./controls.js";
import { h } from "./dom.js";
import { MARK, marksOf } from "./marks.js";
import { keepsCoins, sceneView } from "./scene.js";
import { labels, state } from "./state.js";

/**
 * @import { Cell, Lesson } from "./reply.js"
 * @import { LookOf } from "./scene.js"
 * @typedef {{coins: string[], cells: Cell[], lookOf: LookOf, cell: (cell: Cell) => import("./dom.js").View}} Parts
 */

/**
 * @param {string[]} coins
 * @param {Lesson} lesson
 */
export function tableView(coins, lesson) {
  const { cells, shape, scene } = lesson;
  const owner = keepsCoins(scene) ? owners(lesson.turns ?? []) : [];
  const pointed = lesson.cases?.find(({ name }) => name === state.pointed);
  const marks = state.link.view === "quiz" ? marksOf(state.link) : "";
  /** @type {LookOf} */
  const lookOf = (i) => {
    if (owner[i]) return { owner: owner[i] };
    if (holds(pointed, i)) return { light: "taken", count: pointed?.count };
    return { light: holds(pointed?.answer, i) ? "answered" : !keepsCoins(scene) || holds(lesson, i, coins.length) ? "" : "out" };
  };
  /** @type {Parts["cell"]} */
  const cell = ({ index = 0, name, value, role = "", tag }) => {
    const lit = role === "read" && pointed && !pointed.reads?.includes(index) ? "" : role;
    const about = role && { write: labels.writing, read: labels.reading, path: labels.onLine }[role];
    const mark = value && { [MARK.right]: "earned", [MARK.late]: "earned", [MARK.skipped]: "skipped" }[marks[index]];
    return h("div", { class: `cell ${lit} ${value ? mark ?? "" : "blank"}`, title: name, "data-follow": index === lesson.current },
      value ? signed(value) : role === "write" && "?",
      about && h("span", { class: "unseen" }, ` (${about})`),
      lit && tag && h("small", {}, tag));
  };
  const standsApart = shape === "states" || scene !== undefined || coins.length === 0;
  const parts = { coins: standsApart ? [] : coins, cells, lookOf, cell };
  return [
    standsApart && sceneView(coins, lesson, lookOf),
    cells.length > 0 && h("div", { key: shape, class: "scroll", tabindex: 0, role: "region", "aria-label": labels.table, style: { "--count": coins.length + 1 } },
      shape === "triangle" ? h("table", { class: shape }, h("tbody", {}, triangle(parts))) : list(parts, shape)),
  ];
}

/**
 * The cells from the start of the game on, each under its coin if it has one.
 * @param {Parts} parts
 * @param {string} shape
 */
function list({ coins, cells, lookOf, cell }, shape) {
  return h("ol", { class: `cells ${shape}` }, cells.toReversed().map((one) =>
    h("li", {}, one.from < coins.length && coin(coins[one.from], lookOf(one.from)), cell(one), h("span", { class: "name" }, one.name))));
}

/** A cell for each run of coins: the row is its first coin, the column its last. @param {Parts} parts */
function triangle({ coins, cells, lookOf, cell }) {
  const byPlace = new Map(cells.map((one) => [`${one.from} ${one.to - 1}`, one]));
  const sorted = (/** @type {number[]} */ indexes) => [...new Set(indexes)].sort((a, b) => a - b);
  const columns = sorted(cells.map(({ to }) => to - 1));
  return [
    h("tr", {}, h("td", {}), columns.map((j) => h("th", { scope: "col" }, h("div", {}, `j=${j}`), j < coins.length && coin(coins[j], lookOf(j))))),
    ...sorted(cells.map(({ from }) => from)).map((i) => h("tr", {}, h("th", { scope: "row" }, `i=${i}`), columns.map((j) => {
      const one = byPlace.get(`${i} ${j}`);
      return h("td", {}, one && cell(one));
    }))),
  ];
}
