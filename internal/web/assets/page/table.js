// The lesson's table, in each of its three shapes.

import { coin, coinRow, holds, owners } from "./coins.js";
import { h } from "./dom.js";
import { labels, state } from "./state.js";

/**
 * @import { Look } from "./coins.js"
 * @import { Lesson } from "./reply.js"
 * @typedef {{coins: string[], lesson: Lesson, lookOf: (i: number) => Look, cell: (k: number) => import("./dom.js").View}} Parts
 */

// Of a long table, so many columns are drawn around the current cell; of a triangle, so many rows too.
const ROW_CELLS = 60;
const TRIANGLE_CELLS = 24;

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
  /** @type {Parts["cell"]} */
  const cell = (k) => {
    const { name, value, role = "", tag } = lesson.cells[k];
    const lit = role === "read" && pointed && !pointed.reads?.includes(k) ? "" : role;
    const about = role && { write: labels.writing, read: labels.reading, path: labels.onLine }[role];
    return h("td", {},
      h("div", { class: `cell ${lit} ${value ? "" : "blank"}`, title: name, "data-follow": k === lesson.current },
        value?.replace("-", "−") ?? (role === "write" && "?"),
        about && h("span", { class: "unseen" }, ` (${about})`),
        lit && tag && h("small", {}, tag)));
  };
  const rows = { line, triangle, states }[lesson.shape]({ coins, lesson, lookOf, cell });
  return [
    (lesson.shape === "states" || coins.length === 0) && coinRow(coins, lesson, lookOf),
    lesson.cells.length > 0 && h("div", { key: lesson.shape, class: "scroll", tabindex: 0, role: "region", "aria-label": labels.table },
      h("table", { class: lesson.shape, style: { "--count": coins.length + 1 } }, h("tbody", {}, rows))),
  ];
}

/**
 * The indexes below count that are drawn. They change in jumps, so that the table seldom shifts.
 * @param {number} centre
 * @param {number} count
 * @param {number} most
 */
function near(centre, count, most) {
  const size = Math.min(count, most);
  const jump = most / 4;
  const first = Math.max(0, Math.min(count - size, jump * Math.round(centre / jump) - most / 2));
  return Array.from({ length: size }, (_, i) => first + i);
}

/**
 * The cells that are drawn of a table of one row, from the start of the game on.
 * @param {Lesson} lesson
 */
function nearCells(lesson) {
  return near(lesson.current, lesson.cells.length, ROW_CELLS).reverse();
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
  const { from = 0, to = 1 } = lesson.cells[lesson.current] ?? {};
  const columns = near(to - 1, coins.length, TRIANGLE_CELLS);
  return [
    h("tr", {}, h("td", {}), columns.map((j) => h("th", { scope: "col" }, h("div", {}, `j=${j}`), coin(coins[j], lookOf(j))))),
    ...near(from, coins.length, TRIANGLE_CELLS).map((i) => h("tr", {}, h("th", { scope: "row" }, `i=${i}`), columns.map((j) => {
      const k = index.get(i * coins.length + j);
      return k === undefined ? h("td", {}) : cell(k);
    }))),
  ];
}
