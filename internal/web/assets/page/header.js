// The header: the views, the link, the language and the theme.

import { line } from "./board.js";
import { icon } from "./controls.js";
import { h } from "./dom.js";
import { address } from "./link.js";
import { go, labels, show, state } from "./state.js";

/** @param {import("./reply.js").Reply} reply */
export function headerView(reply) {
  const otherLang = reply.frame.lang === "zh" ? "en" : "zh";
  const copy = state.copied ? labels.copied : labels.copy;
  return h("header", {},
    h("h1", {}, h("img", { src: "icon.svg", alt: "", width: 28, height: 28 }), "coinline", h("small", {}, labels.tagline)),
    h("nav", { "aria-label": labels.views },
      Object.entries({ board: labels.board, lesson: labels.lesson, quiz: labels.quiz, play: labels.play })
        .map(([view, label]) => tab(reply, view, label))),
    h("div", { class: "tools" },
      // Browsers offer the clipboard only on localhost and over HTTPS.
      navigator.clipboard && h("button", { id: "copy", class: "quiet", "aria-label": copy, onclick: copyLink },
        icon(state.copied ? "check" : "link"), h("span", {}, copy)),
      h("button", { id: "lang", class: "quiet", lang: otherLang, onclick: () => go({ lang: otherLang }) }, labels.lang),
      h("button", { id: "theme", class: "quiet", "aria-label": labels.theme, title: labels.theme, onclick: switchTheme }, icon("theme"))));
}

/**
 * @param {import("./reply.js").Reply} reply
 * @param {string} view
 * @param {string} label
 */
function tab(reply, view, label) {
  const current = view === reply.view;
  const keepsStep = current || (reply.lesson && (view === "lesson" || view === "quiz"));
  // A game goes on from the position on the board, not from the end of its line.
  const moves = view === "play" && !current && reply.board ? line(reply.board.turns.slice(0, reply.board.step)) : state.link.moves;
  const change = { view: view === "board" ? "" : view, step: keepsStep ? state.link.step : "", moves };
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(change);
  };
  return h("a", { id: `tab-${view}`, href: address({ ...state.link, ...change }), "aria-current": current && "page", onclick }, label);
}

async function copyLink() {
  show({ copied: await navigator.clipboard.writeText(address(state.link)).then(() => true, () => false) });
}

function switchTheme() {
  const { dataset } = document.documentElement;
  const dark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = dark ? "light" : "dark";
}
