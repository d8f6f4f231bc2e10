// Coins, one by one and in a row.

import { expander, signed } from "./controls.js";
import { h } from "./dom.js";
import { labels, state } from "./state.js";

/**
 * @import { Part, Span, Turn } from "./reply.js"
 * @typedef {object} Look
 * @property {string} [owner] "first" or "second"
 * @property {string} [light] "taken" by the move in question, "answered" by its reply, or "out" of play
 * @property {object} [props]
 */

const LONG_ROW = 48;
const NEAR_END = 14; // coins shown inside each end of what remains of a long row
const BEYOND_END = 5;

/**
 * @param {Part | undefined} span
 * @param {number} i
 * @param {number} [count] of a circle's coins, round which a span may run on past the last
 */
export function holds(span, i, count = Infinity) {
  if (span?.places) return span.places.includes(i);
  return span !== undefined && ((span.from <= i && i < span.to) || i + count < span.to);
}

/**
 * Who has taken each coin.
 * @param {Turn[]} turns
 */
export function owners(turns) {
  /** @type {string[]} */
  const byCoin = [];
  for (const { from, to, player } of turns) {
    for (let i = from; i < to; i++) byCoin[i] = player;
  }
  return byCoin;
}

/**
 * @param {string} value
 * @param {Look} look
 */
export function coin(value, { owner = "", light = "" }) {
  const size = value.length > 5 ? "long" : `digits-${value.length}`;
  return h("span", { class: `coin ${size} ${owner} ${light} ${value.startsWith("-") ? "negative" : ""}` },
    signed(value),
    owner && h("span", { class: "unseen" }, ` (${labels[owner]})`));
}

/**
 * Draws a row. Of a long one it draws the two ends of what remains, where the play is.
 * @param {string[]} coins
 * @param {Span} remain
 * @param {(i: number) => Look} lookOf
 */
export function coinRow(coins, remain, lookOf) {
  const whole = coins.length <= LONG_ROW || state.expanded.includes("coins");
  const left = { from: remain.from - BEYOND_END, to: remain.from + NEAR_END };
  const right = { from: remain.to - NEAR_END, to: remain.to + BEYOND_END };
  const isShown = (/** @type {number} */ i) => whole || holds(left, i) || holds(right, i) || holds(right, i + coins.length);

  const places = [];
  for (let i = 0; i < coins.length; ) {
    const from = i++;
    if (isShown(from)) {
      const look = lookOf(from);
      places.push(h("li", { key: "coin", ...look.props }, coin(coins[from], look), h("small", { "aria-hidden": "true" }, String(from))));
    } else {
      while (i < coins.length && !isShown(i)) i++;
      places.push(h("li", { key: "gap" }, expander("coins", i - from)));
    }
  }
  const size = coins.length > 24 ? "small" : coins.length > 10 ? "medium" : "large";
  return h("ol", { class: `coins ${size}`, "aria-label": labels.coins, style: { "--count": coins.length } },
    coins.length > 0 ? places : h("li", { class: "empty" }, labels.noCoins));
}
