// The lesson, and the quiz, which is the lesson with each cell asked for first.

import { coin } from "./coins.js";
import { bestBadge, field, icon, picker, pointsAt, stepBy, stepper, stepTo, verdictLines } from "./controls.js";
import { h } from "./dom.js";
import { quizParts, tallyView } from "./quiz.js";
import { turnList } from "./record.js";
import { keepsCoins } from "./scene.js";
import { go, labels, request, show, state } from "./state.js";
import { tableView } from "./table.js";
import { treeCard } from "./tree.js";

/** @import { Case, Lesson, Reply, Span } from "./reply.js" */

const STEP_PAUSE = 1800;
const FEW_COINS = 4;

/**
 * @param {Reply} reply
 * @param {Lesson} lesson
 */
export function lessonView(reply, lesson) {
  const coins = reply.coins ?? [];
  const isQuiz = reply.view === "quiz";
  const shownCoins = keepsCoins(lesson.scene) ? coins : lesson.scene?.kind === "coins" ? lesson.scene.items ?? [] : [];
  const title = h("h2", { id: "title", tabindex: -1, "data-focus": !isQuiz || lesson.step === lesson.steps || (lesson.unscored && lesson.quiz?.asking) }, lesson.title);
  return h("div", { key: reply.view, class: `lesson ${lesson.shape} ${reply.view}-view` },
    lesson.tally && tallyView(lesson.tally),
    h("section", { class: "card stage" },
      tableView(coins, lesson),
      h("p", { class: "legend", "aria-hidden": "true" },
        Object.entries({ write: labels.writing, read: labels.reading, path: labels.onLine })
          .map(([role, label]) => h("span", {}, h("i", { class: `cell ${role}` }), label)))),
    h("section", { class: "card panel" },
      stepper(!isQuiz && runButton(lesson)),
      isQuiz && [h("div", { "aria-live": "polite" }, title), ...quizParts(lesson)]),
    h("section", { class: "card step" },
      h("div", { "aria-live": state.running ? "off" : "polite" }, !isQuiz && title, lesson.note && h("p", { id: "note" }, lesson.note)),
      lesson.cases && h("div", { class: "cases" }, lesson.cases.map((one) => caseView(shownCoins, one))),
      lesson.more && h("p", { class: "hint" }, lesson.more),
      lesson.turns && turnList(lesson.turns, lesson.turns.length, { unscored: lesson.unscored }),
      verdictLines(reply),
      !isQuiz && lesson.step === 0 && h("button", { id: "continue", class: "primary", onclick: () => stepBy(1) }, labels.begin, icon("forward"))),
    methodCard(lesson),
    !isQuiz && treeCard(lesson),
    lesson.sheet && h("section", { class: "sheet" }, lesson.sheet.map(({ title: name, lines }) =>
      h("div", {}, h("b", {}, name), lines.map((text) => h("code", {}, text))))));
}

/** @param {Lesson} lesson */
function methodCard({ method, formulas, forms = [], form, tables = [], table = "", step, count }) {
  const onPrint = () => {
    if (state.link.view === "lesson" && step <= count) stepTo(count + 1); // a handout has the whole table
    request({ sheet: true });
  };
  return h("section", { class: "card method" },
    h("div", { class: "heading" }, h("h2", {}, labels.method), h("button", { id: "print", class: "quiet", onclick: onPrint }, icon("print"), labels.print)),
    forms.length > 1 && field(labels.form, picker("form", form, forms, (value) => go({ form: value }))),
    tables.length > 1 && field(labels.cells, picker("table", table, tables, (value) => go({ table: value, step: "" }))),
    h("p", {}, method),
    formulas?.map(({ label, value }) => h("p", { class: "formula" }, h("b", {}, label), value && h("code", {}, value))));
}

/**
 * The next step of a lesson that is running by itself.
 * @param {Reply} reply
 */
export function lessonTurn({ lesson }) {
  if (!lesson || !state.running) return undefined;
  const act = () => {
    state.running = lesson.step + 1 < lesson.steps;
    stepBy(1);
  };
  return lesson.step < lesson.steps ? { after: STEP_PAUSE, act } : { after: 0, act: () => show({ running: false }) };
}

/** @param {Lesson} lesson */
function runButton({ step, steps }) {
  const onclick = () => {
    show({ running: !state.running });
    if (state.running) stepTo(step < steps ? step + 1 : 0);
  };
  const label = state.running ? labels.pause : labels.run;
  return h("button", { id: "run", "aria-label": label, title: label, onclick }, icon(state.running ? "pause" : "run"));
}

/**
 * @param {string[]} coins
 * @param {Case} one
 */
function caseView(coins, one) {
  /** @type {(span: Span, light: string) => import("./dom.js").Child[]} */
  const few = ({ from, to }, light) => [
    ...coins.slice(from, Math.min(to, from + FEW_COINS)).map((value) => coin(value, { light })),
    coins.length > 0 && to - from > FEW_COINS && "…",
  ];
  return h("div", { class: `case ${one.isBest ? "best" : ""}`, tabindex: 0, role: "group", "aria-label": one.name, ...pointsAt(one.name) },
    h("div", { class: "heading" },
      h("b", {}, one.name),
      h("span", { class: "few" }, few(one, ""), one.answer && [h("small", {}, labels.opponent), ...few(one.answer, "answered")]),
      one.isBest && bestBadge()),
    one.working && h("code", {}, one.working.split(/(?= = )/).map((part) => h("span", {}, part))),
    one.reply && h("p", { class: "hint" }, one.reply));
}
