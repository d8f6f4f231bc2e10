// The link: all that says which position is shown. Its form is kept for good,
// and docs/page.md states it.

const FIELDS = /** @type {const} */ (["row", "layout", "column", "pick", "rule", "problem", "moves", "view", "step", "level", "side", "lang"]);
const FIRST_ROW = "3 2 6 9 1 4 7 2";

/** More than the engine accepts, so a text that was cut is refused and never misread. */
const LONGEST = 260_000;

/** Browsers ration changes to the history, so a run of them is written once it pauses. */
const PAUSE = 250;

/** @typedef {Record<typeof FIELDS[number], string>} Link */

/**
 * Reads the address. The fragment is the link's own place, since no server sees
 * it or limits its length; a query is read where there is no fragment.
 * @returns {Link}
 */
export function readLink() {
  const given = new URLSearchParams(location.hash.slice(1) || location.search);
  const link = Object.fromEntries(FIELDS.map((name) => [name, given.get(name) ?? ""]));
  return /** @type {Link} */ ({ ...link, row: given.get("row") ?? FIRST_ROW });
}

/**
 * @param {Link} link
 * @returns {Link}
 */
export function clip(link) {
  return /** @type {Link} */ (Object.fromEntries(FIELDS.map((name) => [name, link[name].slice(0, LONGEST)])));
}

/** @param {Link} link */
export function address(link) {
  const fields = Object.entries(clip(link)).filter(([name, value]) => value || name === "row");
  const fragment = String(new URLSearchParams(fields)).replaceAll("%2C", ",").replaceAll("%3A", ":");
  return `${location.origin}${location.pathname}#${fragment}`;
}

let timer = 0;
/** @type {Link | undefined} */
let unwritten;

/** @param {Link} link */
export function pushLink(link) {
  writeNow();
  history.pushState(null, "", address(link));
}

/** @param {Link} link */
export function replaceLink(link) {
  clearTimeout(timer);
  unwritten = link;
  timer = setTimeout(writeNow, PAUSE);
}

function writeNow() {
  if (unwritten) history.replaceState(null, "", address(unwritten));
  unwritten = undefined;
}

/** @param {(link: Link) => void} listener hears of the back button, and of a link pasted in */
export function onNavigate(listener) {
  addEventListener("popstate", () => {
    unwritten = undefined;
    listener(readLink());
  });
}
