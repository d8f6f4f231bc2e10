// The sandbox's frame. It starts the one worker that runs a user's code. The
// worker inherits this frame's policy, which allows no request, and its origin,
// which is not the page's.

addEventListener("message", ({ source, data, ports }) => {
  if (source !== parent) return;
  new Worker(URL.createObjectURL(new Blob([data], { type: "text/javascript" }))).postMessage(null, [...ports]);
}, { once: true });
