import { cell } from "../core/cell.js";
import { html } from "../core/preact.js";
import { refreshAll } from "../core/stream.js";

const SHOWN_MS = 6000;

const shown = cell(/** @type {{ text: string, tone: Tone } | null} */ (null));

/**
 * @param {string} text
 * @param {Tone} [tone]
 */
export function toast(text, tone = "good") {
  const message = { text, tone };
  shown.set(message);
  setTimeout(() => shown.get() === message && shown.set(null), SHOWN_MS);
}

/**
 * Does something that needs no confirming, and says so if it fails.
 * @param {Promise<unknown>} work
 * @param {string} [done] what to say if it succeeds
 */
export async function attempt(work, done) {
  try {
    await work;
    if (done) toast(done);
  } catch (failure) {
    toast(/** @type {Error} */ (failure).message, "bad");
  }
  refreshAll();
}

export function clearToast() {
  shown.set(null);
}

export function Toasts() {
  const message = shown.use();
  return html`<div class="toasts" role="status">${message && html`<p class=${message.tone}>${message.text}</p>`}</div>`;
}
