// A check under way: the engine leads the search, and the sandbox runs the cases that it asks for.

import { ask } from "./engine.js";
import { Sandbox } from "./sandbox.js";
import { show } from "./state.js";

/** @import { CheckReply } from "./reply.js" */

export const check = {
  /** @type {"" | "python" | "searching"} */
  phase: "",
  isFixing: false,
  rows: 0,
  /** @type {"" | "stopped" | "silent" | "broken"} Why the last check has no report. */
  trouble: "",
  /** What was checked last. */
  code: "",
  problem: "",
  /** @type {CheckReply["reports"]} */
  reports: undefined,
};

/** The count of rows is drawn anew after so many milliseconds. */
const REDRAW = 250;

let running = new AbortController();

/** @param {Partial<typeof check>} change */
function update(change) {
  Object.assign(check, change);
  show({});
}

/**
 * @param {string} code
 * @param {string} problem
 * @param {boolean} fix
 */
export async function startCheck(code, problem, fix) {
  running.abort();
  const mine = (running = new AbortController());
  const sandbox = new Sandbox(mine.signal);
  update({ code, problem, phase: "searching", isFixing: fix, rows: 0, trouble: "", reports: fix ? check.reports : undefined });

  let [id, drawn] = ["", 0];
  /** @type {typeof check.trouble} */
  let suspect = "silent";
  /** @type {(request: object) => Promise<CheckReply>} */
  const next = async (request) => {
    suspect = "silent";
    const reply = await ask("check", request);
    id = reply.id ?? "";
    mine.signal.throwIfAborted();
    suspect = "broken";
    return reply;
  };
  try {
    let reply = await next({ code, problem, fix });
    while (reply.job) {
      if (!sandbox.isReadyFor(reply.job)) {
        if (reply.job.language === "python") update({ phase: "python" });
        await sandbox.start(reply.job);
      }
      if (performance.now() > drawn + REDRAW || check.phase === "python") {
        drawn = performance.now();
        update({ phase: "searching" });
      }
      const outcomes = await sandbox.run(reply.job);
      check.rows += outcomes.reduce((sum, { answers }) => sum + answers.length, 0);
      reply = await next({ id, outcomes });
    }
    update({ phase: "", reports: reply.reports });
  } catch {
    if (!mine.signal.aborted) update({ phase: "", trouble: suspect });
    if (id) ask("check", { id }).catch(() => {}); // with no outcomes, this ends the search
  } finally {
    mine.abort();
  }
}

export function stopCheck() {
  running.abort();
  update({ phase: "", trouble: "stopped" });
}
