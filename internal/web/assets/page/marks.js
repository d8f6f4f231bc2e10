// The quiz's memory: for each question, the last answer and how it went.

import { load, save } from "./store.js";

/**
 * @import { Link } from "./link.js"
 * @typedef {{mark: string, guess: string}} Attempt
 */

/** The letters of Request.Marks in package page. */
export const MARK = { none: "-", wrong: "w", right: "r", late: "l", shown: "s", skipped: "k" };

/** @param {Link} link */
function quizOf({ row, layout, column, decimal, round, pick, rule, problem, form, table }) {
  return JSON.stringify([row.trim(), layout, column, decimal, round, pick, rule, problem, form, table]);
}

/**
 * The attempts at the link's quiz, by cell.
 * @param {Link} link
 * @returns {(Attempt | null | undefined)[]}
 */
function attempts(link) {
  const kept = load("quiz");
  return kept?.quiz === quizOf(link) ? kept.attempts : [];
}

/** @param {Link} link */
export function marksOf(link) {
  return Array.from(attempts(link), (attempt) => attempt?.mark ?? MARK.none).join("");
}

/**
 * What to ask of the engine at a link, so that a question stands as it was left.
 * @param {Link} link
 */
export function recall(link) {
  const attempt = link.view === "quiz" ? attempts(link)[Number(link.step) - 1] : undefined;
  return { guess: attempt?.guess ?? "", reveal: attempt?.mark === MARK.shown };
}

/**
 * Notes how a question went. One that was settled keeps its mark.
 * @param {Link} link
 * @param {number} cell
 * @param {string} mark
 * @param {string} guess
 */
export function remember(link, cell, mark, guess) {
  if (isSettled(marksOf(link)[cell])) return;
  const all = attempts(link);
  all[cell] = { mark: mark === MARK.right && all[cell] ? MARK.late : mark, guess };
  save("quiz", { quiz: quizOf(link), attempts: all });
}

/**
 * Notes that the questions of some cells were passed over.
 * @param {Link} link
 * @param {number} from
 * @param {number} to
 */
export function skip(link, from, to) {
  const all = attempts(link);
  for (let cell = from; cell < to; cell++) {
    if (!isSettled(all[cell]?.mark)) all[cell] = { mark: MARK.skipped, guess: "" };
  }
  save("quiz", { quiz: quizOf(link), attempts: all });
}

/** @param {string | undefined} mark */
function isSettled(mark = "") {
  return [MARK.right, MARK.late, MARK.shown].includes(mark);
}

/** The step at which a quiz goes on: its first open question, or its beginning. @param {Link} link */
export function resumeAt(link) {
  const marks = [...marksOf(link)];
  return marks.some(isSettled) ? String([...marks, ""].findIndex((mark) => !isSettled(mark)) + 1) : "";
}

export function forget() {
  save("quiz", null);
}
