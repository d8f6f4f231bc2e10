// The header: the views, the link, the language and the theme.

import { icon } from "./controls.js";
import { h } from "./dom.js";
import { address } from "./link.js";
import { resumeAt } from "./marks.js";
import { frame, go, labels, show, state } from "./state.js";
import { load, save } from "./store.js";

/** @import { Reply } from "./reply.js" */

const { dataset } = document.documentElement;
if (load("theme")) dataset.theme = load("theme");

/** @param {Reply} reply */
export function headerView(reply) {
  const otherLang = frame.lang === "zh" ? "en" : "zh";
  const copy = state.copied ? labels.copied : labels.copy;
  return h("header", {},
    h("h1", {}, h("img", { src: "icon.svg", alt: "", width: 28, height: 28 }), "coinline", h("small", {}, labels.tagline)),
    h("nav", { "aria-label": labels.views },
      Object.entries({ board: labels.board, lesson: labels.lesson, quiz: labels.quiz, play: labels.play, check: labels.check })
        .map(([view, label]) => tab(reply, view, label))),
    h("div", { class: "tools" },
      // Browsers offer the clipboard only on localhost and over HTTPS.
      navigator.clipboard && h("button", { id: "copy", class: "quiet", "aria-label": copy, onclick: copyLink },
        icon(state.copied ? "check" : "link"), h("span", {}, copy)),
      h("button", { id: "lang", class: "quiet", lang: otherLang, onclick: () => go({ lang: otherLang }) }, labels.lang),
      h("button", { id: "theme", class: "quiet", "aria-label": labels.theme, title: labels.theme, onclick: switchTheme }, icon("theme"))));
}

/**
 * What changes in the link on the way to another view. The board's line and the game both stay, each with its variation.
 * @param {Reply} reply
 * @param {string} view
 * @returns {Partial<import("./link.js").Link>}
 */
function wayTo(reply, view) {
  const { link } = state;
  const change = { view: view === "board" ? "" : view, step: "", vstep: "" };
  if (view === reply.view) return {};
  if (view === "quiz") return { ...change, step: resumeAt(link) };
  if (view === "lesson" && reply.view === "quiz") return { ...change, step: link.step };
  if (view === "board" && reply.view === "play" && !link.moves) return { ...change, moves: link.game, variation: link.gvariation };
  return change;
}

/**
 * @param {Reply} reply
 * @param {string} view
 * @param {string} label
 */
function tab(reply, view, label) {
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(wayTo(reply, view));
  };
  const href = address({ ...state.link, ...wayTo(reply, view) });
  return h("a", { id: `tab-${view}`, href, "aria-current": view === reply.view && "page", onclick }, label);
}

async function copyLink() {
  show({ copied: await navigator.clipboard.writeText(address(state.link)).then(() => true, () => false) });
}

function switchTheme() {
  const dark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = dark ? "light" : "dark";
  save("theme", dataset.theme);
}
