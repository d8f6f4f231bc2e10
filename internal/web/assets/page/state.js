// The page's state, and the three ways to change it: go, request and show.

import { ask } from "./engine.js";
import { clip, onNavigate, pushLink, readLink, replaceLink } from "./link.js";

/**
 * @import { Link } from "./link.js"
 * @import { Reply } from "./reply.js"
 */

export const state = {
  link: readLink(),
  /** What is asked of the engine at this link only. */
  asked: { guess: "", reveal: false },
  /** @type {Reply | undefined} */
  reply: undefined,
  /** @type {Reply | undefined} The last reply with coins, which stays in sight while a row is half typed. */
  drawable: undefined,
  waiting: false,
  offline: false,
  /** The move or the case under the pointer or the focus. */
  pointed: "",
  /** Whether the lesson is running by itself. */
  running: false,
  /** The long lists that were opened in full. */
  expanded: /** @type {string[]} */ ([]),
  copied: false,
};

/** The texts of the latest reply, by name. @type {Record<string, string>} */
export const labels = {};

/** @type {(isNewReply: boolean) => void} */
let draw;
let lastRun = "";
let outdated = false;

/** @param {typeof draw} drawPage */
export function start(drawPage) {
  draw = drawPage;
  onNavigate((link) => {
    lastRun = "";
    state.running = false;
    arrive(link);
  });
  request({});
}

/**
 * Goes to another link. Changes of one run, such as the keys of one edit, share
 * an entry in the history.
 * @param {Partial<Link>} change
 * @param {string} [run]
 */
export function go(change, run = "") {
  const link = { ...state.link, ...change };
  if (JSON.stringify(link) !== JSON.stringify(state.link)) {
    if (run && run === lastRun) replaceLink(link);
    else pushLink(link);
    lastRun = run;
  }
  state.running &&= run === "step";
  arrive(link);
}

/**
 * Changes the link with no new entry in the history, which the back button could not get past.
 * @param {Partial<Link>} change
 */
export function amend(change) {
  replaceLink({ ...state.link, ...change });
  arrive({ ...state.link, ...change });
}

/** @param {Link} link */
function arrive(link) {
  if (link.row !== state.link.row) state.expanded = [];
  Object.assign(state, { link, copied: false });
  request({ guess: "", reveal: false });
}

/**
 * Asks the engine. Only one request is out at a time and the newest goes next,
 * so replies cannot overtake each other, and fast typing cannot pile up work.
 * @param {Partial<typeof state.asked>} asked
 */
export async function request(asked) {
  Object.assign(state.asked, asked);
  outdated = true;
  if (state.waiting) return;
  state.waiting = true;
  document.getElementById("page")?.setAttribute("aria-busy", "true");
  while (outdated) {
    outdated = false;
    const link = clip(state.link);
    const reply = await ask({ ...link, ...state.asked, lang: link.lang || navigator.language }).catch(() => undefined);
    Object.assign(labels, reply?.frame.labels);
    Object.assign(state, { reply: reply ?? state.reply, offline: !reply, waiting: outdated });
    if (reply?.coins) state.drawable = reply;
    draw(true);
  }
}

/**
 * Changes how the same reply is shown.
 * @param {Partial<typeof state>} change
 */
export function show(change) {
  Object.assign(state, change);
  // Not at once: removing a focused element fires blur in the middle of drawing.
  queueMicrotask(() => draw(false));
}
