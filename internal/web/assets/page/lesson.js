// The lesson, and the quiz, which is the lesson with each cell asked for first.

import { coin } from "./coins.js";
import { bestBadge, icon, pointsAt, stepBy, stepper, stepTo, verdictLines } from "./controls.js";
import { h } from "./dom.js";
import { turnList } from "./record.js";
import { labels, request, show, state } from "./state.js";
import { tableView } from "./table.js";

/** @import { Case, Lesson, Reply, Span } from "./reply.js" */

const STEP_PAUSE = 1800;
const FEW_COINS = 4;

/**
 * @param {Reply} reply
 * @param {Lesson} lesson
 */
export function lessonView(reply, lesson) {
  const coins = reply.coins ?? [];
  const asking = lesson.quiz?.asking;
  const invites = !asking && lesson.step < lesson.steps && (lesson.step === 0 || reply.view === "quiz");
  return h("div", { key: "lesson", class: `lesson ${lesson.shape}` },
    h("section", { class: "card stage" },
      h("div", { class: "bar" }, stepper(reply.view === "lesson" && runButton(lesson))),
      tableView(coins, lesson),
      h("p", { class: "legend", "aria-hidden": "true" },
        Object.entries({ write: labels.writing, read: labels.reading, path: labels.onLine })
          .map(([role, label]) => h("span", {}, h("i", { class: `cell ${role}` }), label)))),
    h("section", { class: "card step" },
      h("div", { "aria-live": state.running ? "off" : "polite" },
        h("h2", { id: "title", tabindex: -1, "data-focus": !asking && !invites }, lesson.title),
        lesson.quiz?.feedback && h("p", { id: "feedback", class: asking ? "fault" : "right" }, lesson.quiz.feedback),
        lesson.note && h("p", { id: "note" }, lesson.note)),
      asking && quizForm(lesson),
      lesson.cases && h("div", { class: "cases" }, lesson.cases.map((one) => caseView(coins, one))),
      lesson.more && h("p", { class: "hint" }, lesson.more),
      lesson.turns && turnList(lesson.turns, lesson.turns.length),
      verdictLines(reply),
      invites && h("button", { id: "continue", class: "primary", "data-focus": true, onclick: () => stepBy(1) },
        lesson.step === 0 ? labels.begin : labels.forward, icon("forward"))),
    h("section", { class: "card method" },
      h("h2", {}, labels.method),
      h("p", {}, lesson.method),
      lesson.formulas?.map(({ label, value }) => h("p", { class: "formula" }, h("b", {}, label), value && h("code", {}, value)))));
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
  return h("button", { id: "run", "aria-label": label, onclick }, icon(state.running ? "pause" : "run"), h("span", {}, label));
}

/** @param {Lesson} lesson */
function quizForm({ step }) {
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const input = /** @type {HTMLInputElement} */ (event.target.elements[0]);
    input.select();
    request({ guess: input.value });
  };
  return h("form", { key: step, class: "quiz", onsubmit },
    h("input", { id: "guess", "aria-label": labels.guess, placeholder: labels.guess, autocomplete: "off", maxlength: 2000, "data-focus": true }),
    h("button", { class: "primary" }, labels.check),
    h("button", { id: "reveal", type: "button", onclick: () => request({ reveal: true }) }, labels.reveal));
}

/**
 * @param {string[]} coins
 * @param {Case} one
 */
function caseView(coins, one) {
  /** @type {(span: Span, light: string) => import("./dom.js").Child[]} */
  const few = ({ from, to }, light) => [
    ...coins.slice(from, Math.min(to, from + FEW_COINS)).map((value) => coin(value, { light })),
    to - from > FEW_COINS && "…",
  ];
  return h("div", { class: `case ${one.isBest ? "best" : ""}`, tabindex: 0, role: "group", "aria-label": one.name, ...pointsAt(one.name) },
    h("div", { class: "heading" },
      h("b", {}, one.name),
      h("span", { class: "few" }, few(one, ""), one.answer && [h("small", {}, labels.opponent), ...few(one.answer, "answered")]),
      one.isBest && bestBadge()),
    one.working && h("code", {}, one.working.split(/(?= = )/).map((part) => h("span", {}, part))),
    one.reply && h("p", { class: "hint" }, one.reply));
}
