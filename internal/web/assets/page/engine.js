// The engine behind the page: here, the server that sent it.

/**
 * @param {Record<string, string | boolean>} request
 * @returns {Promise<import("./reply.js").Reply>}
 */
export async function ask(request) {
  const response = await fetch("answer", { method: "POST", body: JSON.stringify(request) });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}
