// Choosing the row and the rule, with each fault beside its field.

import { field, icon, option } from "./controls.js";
import { h } from "./dom.js";
import { go, labels, request, state } from "./state.js";

/**
 * @import { Link } from "./link.js"
 * @import { Reply } from "./reply.js"
 * @typedef {{target: HTMLInputElement}} Edit
 */

const NEW_GAME = { moves: "", step: "" };
const NEW_ROW = { ...NEW_GAME, layout: "", column: "", pick: "" };

/** @param {Reply} reply */
export function setupView(reply) {
  const { link } = state;
  return h("section", { id: "setup" },
    h("div", { class: "fields" },
      field(labels.row, h("textarea", {
        id: "row", value: link.row, rows: Math.min(4, link.row.split("\n", 4).length),
        spellcheck: "false", autocapitalize: "off", autocomplete: "off", ...validity(reply, "row"),
        oninput: (/** @type {Edit} */ { target }) => go({ ...NEW_GAME, pick: "", row: target.value }, "row"),
      })),
      ruleField(reply),
      examplesField(reply),
      h("button", { id: "random", "aria-label": labels.random, onclick: () => go({ ...NEW_ROW, row: reply.frame.random }) },
        icon("die"), h("span", {}, labels.random))),
    h("div", { class: "fields extra" }, readingFields(reply), ruleNameField(reply)),
    h("div", { id: "faults", role: "alert" },
      reply.faults?.map((fault) => h("p", { class: "fault" }, ["link", "moves"].includes(fault.field) && `${labels.inLink} `, fault.text)),
      state.offline && h("p", { class: "fault" }, labels.offline, h("button", { onclick: () => request({}) }, labels.retry))),
    h("div", { id: "notes", role: "status" }, reply.notes?.map((note) => h("p", { class: "note" }, note))),
    h("p", { id: "about" }, reply.about));
}

/**
 * @param {Reply} reply
 * @param {string} name
 */
function validity(reply, name) {
  const invalid = reply.faults?.some((fault) => fault.field === name) ?? false;
  return { "aria-invalid": String(invalid), "aria-describedby": "faults" };
}

/**
 * The list's last rule stands for every rule that has to be typed.
 * @param {Reply} reply
 */
function isTyped({ rule, frame }) {
  const listed = frame.rules.slice(0, -1).some((item) => item.value === rule);
  return !state.link.problem && (!listed || document.activeElement?.id === "rule-name");
}

/** @param {Reply} reply */
function ruleField(reply) {
  const { rules, problems } = reply.frame;
  /** @param {Edit} edit */
  const onchange = ({ target: { value } }) => {
    const isProblem = problems.some((item) => item.value === value);
    go({ ...NEW_GAME, rule: isProblem ? "" : value, problem: isProblem ? value : "" });
  };
  const value = state.link.problem.toLowerCase() || (isTyped(reply) ? rules[rules.length - 1].value : reply.rule);
  return field(labels.rule, h("select", { id: "rule", value, onchange, ...validity(reply, "rule") },
    rules.map(option), h("optgroup", { label: labels.problems }, problems.map(option))));
}

/** @param {Reply} reply */
function ruleNameField(reply) {
  return isTyped(reply) && field(labels.ruleName, input("rule", { id: "rule-name", ...validity(reply, "rule") }));
}

/** @param {Reply} reply */
function examplesField({ frame: { examples } }) {
  /** @param {Edit} edit */
  const onchange = ({ target }) => {
    const example = examples.find(({ row }) => row === target.value);
    if (example) go({ ...NEW_ROW, row: example.row, rule: example.rule, moves: example.moves, problem: "" });
  };
  // An example's name could give a quiz away, so it stays only while the arrow keys may need it.
  const chosen = document.activeElement?.id === "examples" && examples.some(({ row }) => row === state.link.row);
  return h("select", { id: "examples", "aria-label": labels.examples, value: chosen ? state.link.row : "", onchange },
    h("option", { value: "", disabled: true }, labels.examples),
    examples.map(({ row, label }) => option({ value: row, label })));
}

/**
 * What settles a text that can be read in several ways, shown only for such a text.
 * @param {Reply} reply
 */
function readingFields(reply) {
  const { layout, column, pick } = state.link;
  const inUse = ["layout", "column"].includes(document.activeElement?.id ?? "");
  const wanted = Boolean(layout || column || inUse || reply.ambiguous || reply.rows > 1);
  const layouts = { "": labels.auto, row: labels.oneRow, rows: labels.rows, counted: labels.counted };
  /** @param {Edit} edit */
  const onchange = ({ target }) => go({ ...NEW_GAME, pick: "", layout: target.value });
  return [
    (reply.rows > 1 || pick) && field(labels.pick, input("pick", { type: "number", min: 1, max: reply.rows, placeholder: "1" })),
    wanted && field(labels.layout, h("select", { id: "layout", value: layout, onchange },
      Object.entries(layouts).map(([value, label]) => option({ value, label })))),
    wanted && field(labels.column, input("column", {})),
  ];
}

/**
 * @param {keyof Link} name
 * @param {object} props
 */
function input(name, props) {
  /** @param {Edit} edit */
  const oninput = ({ target }) => go({ ...NEW_GAME, [name]: target.value }, name);
  return h("input", { id: name, value: state.link[name], spellcheck: "false", autocapitalize: "off", autocomplete: "off", oninput, ...props });
}
