// Calls to Sluice's public API.
import { explained } from "../words/refusals.js";
import { t } from "../words/words.js";
import { replaceToken, session } from "./session.js";

/** An RFC 9457 problem, or no answer at all. */
export class Problem extends Error {
  /**
   * @param {import("../words/refusals.js").Refusal & { code: string }} body
   * @param {string} [message] if it needs no explaining
   */
  constructor(body, message = explained(body)) {
    super(message);
    this.body = body;
    this.code = body.code;
    this.field = body.field;
  }
}

/**
 * @typedef {object} Call
 * @property {string} [method]
 * @property {unknown} [body] a file goes as it is, and anything else as JSON
 * @property {Record<string, string>} [headers]
 * @property {AbortSignal} [signal]
 */

/**
 * @param {string} path
 * @param {Call} call
 * @returns {Promise<Response>} only a successful one
 */
export async function request(path, call = {}, renewed = false) {
  const { token = "", staff } = session.get() ?? {};
  const file = call.body instanceof Blob ? call.body : null;
  const response = await fetch(path, {
    method: call.method,
    signal: call.signal,
    body: file ?? JSON.stringify(call.body),
    headers: {
      Authorization: `Bearer ${path.startsWith("/sandbox/") ? staff?.admin : token}`,
      "Content-Type": file ? "application/octet-stream" : "application/json",
      ...call.headers,
    },
  }).catch(() => {
    throw noAnswer();
  });
  if (response.ok) return response;
  if (response.status === 401 && !renewed && (await replaceToken(token))) return request(path, call, true);
  const body = await response.json().catch(() => null);
  throw body?.code ? new Problem(body) : noAnswer();
}

/**
 * @param {string} path
 * @param {Call} [call]
 * @returns {Promise<any>}
 */
export async function api(path, call) {
  const response = await request(path, call);
  return response.status === 204 ? null : JSON.parse(await response.text(), keepDigits);
}

/**
 * @param {string} path
 * @param {unknown} body
 * @param {string} [key] the idempotency key, for a call that creates something
 */
export function post(path, body, key) {
  return api(path, { method: "POST", body, headers: key ? { "Idempotency-Key": key } : {} });
}

/**
 * A plain link cannot carry the token, so the file is fetched and then handed to the browser.
 * @param {string} path
 * @param {string} name
 */
export async function download(path, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await (await request(path)).blob());
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Another system's payload may hold an amount as a JSON number. One that a double would change keeps its own digits.
 * @type {(key: string, value: unknown, context?: { source?: string }) => unknown}
 */
const keepDigits = (_key, value, context) =>
  typeof value === "number" && context?.source && context.source !== String(value) ? context.source : value;

function noAnswer() {
  return new Problem({ code: "unavailable", detail: "" }, t("Sluice did not answer. It is safe to try again."));
}
