// The lesson's table, in each of its three shapes.

import { coin, coinRow, holds, owners } from "./coins.js";
import { h } from "./dom.js";
import { labels, state } from "./state.js";

/**
 * @import { Look } from "./coins.js"
 * @import { Lesson } from "./reply.js"
 * @typedef {{coins: string[], lesson: Lesson, lookOf: (i: number) => Look, cell: (k: number) => import("./dom.js").View}} Parts
 */

const NEAR_CELLS = 30; // of a long table, so many rows and columns are drawn on each side of the current cell

/**
 * @param {string[]} coins
 * @param {Lesson} lesson
 */
export function tableView(coins, lesson) {
  const owner = owners(lesson.turns ?? []);
  const pointed = lesson.cases?.find(({ name }) => name === state.pointed);
  /** @type {Parts["lookOf"]} */
  const lookOf = (i) => {
    if (owner[i]) return { owner: owner[i] };
    return { light: holds(pointed, i) ? "taken" : holds(pointed?.answer, i) ? "answered" : holds(lesson, i) ? "" : "out" };
  };
  const current = currentCell(lesson);
  /** @type {Parts["cell"]} */
  const cell = (k) => {
    const { name, value, role = "", tag } = lesson.cells[k];
    const lit = role === "read" && pointed && !pointed.reads?.includes(k) ? "" : role;
    const about = role && { write: labels.writing, read: labels.reading, path: labels.onLine }[role];
    return h("td", {},
      h("div", { class: `cell ${lit} ${value ? "" : "blank"}`, title: name, "data-follow": k === current },
        value?.replace("-", "−") ?? (role === "write" && "?"),
        about && h("span", { class: "unseen" }, ` (${about})`),
        lit && tag && h("small", {}, tag)));
  };
  const rows = { line, triangle, states }[lesson.shape]({ coins, lesson, lookOf, cell });
  return [
    lesson.shape === "states" && coinRow(coins, lesson, lookOf),
    h("div", { key: lesson.shape, class: "scroll", tabindex: 0, role: "region", "aria-label": labels.table },
      h("table", { class: lesson.shape, style: { "--count": coins.length + 1 } }, h("tbody", {}, rows))),
  ];
}

/** @param {Lesson} lesson */
function currentCell({ cells }) {
  const writing = cells.findIndex((cell) => cell.role === "write");
  return writing >= 0 ? writing : Math.max(0, cells.findIndex((cell) => cell.role === "path"));
}

/**
 * The indexes below count that are drawn. They change in jumps, so that the table seldom shifts.
 * @param {number} centre
 * @param {number} count
 */
function near(centre, count) {
  const size = Math.min(count, 2 * NEAR_CELLS);
  const first = Math.max(0, Math.min(count - size, 10 * Math.round(centre / 10) - NEAR_CELLS));
  return Array.from({ length: size }, (_, i) => first + i);
}

/**
 * The cells that are drawn of a table of one row, from the start of the game on.
 * @param {Lesson} lesson
 */
function nearCells(lesson) {
  return near(currentCell(lesson), lesson.cells.length).reverse();
}

/** A cell for each coin, under it. @param {Parts} parts */
function line({ coins, lesson, lookOf, cell }) {
  const shown = nearCells(lesson);
  const places = shown.map((k) => lesson.cells[k].from);
  return [
    h("tr", {}, places.map((i) => h("td", {}, i < coins.length && coin(coins[i], lookOf(i))))),
    h("tr", {}, shown.map(cell)),
    names(lesson, shown),
  ];
}

/** A cell for each position of the best line. @param {Parts} parts */
function states({ lesson, cell }) {
  const shown = nearCells(lesson);
  return [h("tr", {}, shown.map(cell)), names(lesson, shown)];
}

/**
 * @param {Lesson} lesson
 * @param {number[]} shown
 */
function names(lesson, shown) {
  return h("tr", {}, shown.map((k) => h("th", { scope: "col" }, lesson.cells[k].name)));
}

/** A cell for each run of coins: the row is its first coin, the column its last. @param {Parts} parts */
function triangle({ coins, lesson, lookOf, cell }) {
  const index = new Map(lesson.cells.map(({ from, to }, k) => [from * coins.length + to - 1, k]));
  const { from = 0, to = 1 } = lesson.cells[currentCell(lesson)] ?? {};
  const columns = near(to - 1, coins.length);
  return [
    h("tr", {}, h("td", {}), columns.map((j) => h("th", { scope: "col" }, h("div", {}, `j=${j}`), coin(coins[j], lookOf(j))))),
    ...near(from, coins.length).map((i) => h("tr", {}, h("th", { scope: "row" }, `i=${i}`), columns.map((j) => {
      const k = index.get(i * coins.length + j);
      return k === undefined ? h("td", {}) : cell(k);
    }))),
  ];
}
