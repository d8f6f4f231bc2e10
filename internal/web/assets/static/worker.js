// Runs engine.wasm, and answers each message on the port that comes with it.

/** wasm_exec.js adds Go to this scope, and engine.wasm adds answer. */
const scope = /** @type {any} */ (self);
scope.importScripts("wasm_exec.js");

const started = (async () => {
  const go = new scope.Go();
  // Not instantiateStreaming, which fails on a host that does not know the file's type.
  const code = await (await fetch("engine.wasm")).arrayBuffer();
  const { instance } = await WebAssembly.instantiate(code, go.importObject);
  go.run(instance);
})();

onmessage = async ({ data, ports: [port] }) => {
  try {
    await started;
    port.postMessage(scope.answer(data));
  } catch (error) {
    port.postMessage(new Error(String(error)));
  }
};
