// What outlasts a reload. A browser may forbid storage; the page then only forgets sooner.

/** @type {Map<string, any>} */
const values = new Map();

/** Only the theme is shared between tabs and visits: the next user of a school's computer gets nobody's code or answers. */
function storage(/** @type {string} */ name) {
  return name === "theme" ? localStorage : sessionStorage;
}

/** @param {"theme" | "quiz" | "draft"} name */
export function load(name) {
  try {
    if (!values.has(name)) values.set(name, JSON.parse(storage(name).getItem(`coinline.${name}`) ?? "null"));
  } catch {
    // Nothing was kept.
  }
  return values.get(name);
}

/**
 * @param {"theme" | "quiz" | "draft"} name
 * @param {unknown} value
 */
export function save(name, value) {
  values.set(name, value);
  try {
    storage(name).setItem(`coinline.${name}`, JSON.stringify(value));
  } catch {
    // It lasts until the page closes.
  }
}
