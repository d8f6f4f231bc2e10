// The static site's engine: the same Go code as WebAssembly, in a worker so that
// a long row never holds up the page. This file replaces page/engine.js.

const worker = new Worker(new URL("worker.js", import.meta.url));

/** @type {Promise<never>} */
const broken = new Promise((_, reject) => worker.addEventListener("error", () => reject(new Error("the worker stopped"))));

/**
 * @param {Record<string, string | boolean>} request
 * @returns {Promise<import("../page/reply.js").Reply>}
 */
export function ask(request) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(JSON.stringify(request), [port2]);
  const answered = new Promise((resolve, reject) => {
    port1.onmessage = ({ data }) => {
      port1.close();
      if (typeof data === "string") resolve(JSON.parse(data));
      else reject(data);
    };
  });
  return Promise.race([answered, broken]);
}
