import { useNow } from "../core/me.js";
import { html } from "../core/preact.js";
import { go, withQuery } from "../core/route.js";
import { session } from "../core/session.js";
import { connection } from "../core/stream.js";
import { time } from "../core/times.js";
import { t, term } from "../words/words.js";
import { sandboxOpen } from "./sandbox.js";

export function TopBar() {
  const state = connection.use();
  const open = sandboxOpen.use();
  return html`
    <header class="top-bar">
      <form role="search" onSubmit=${find}>
        <input id="find" name="q" type="search" maxlength="255" autocomplete="off" aria-label=${t("Search")}
          placeholder=${t("Name, amount, last four digits, id or reference")} /><kbd>/</kbd>
      </form>
      <span class="connection ${state}" role="status">${term("connection", state)}</span>
      <${Clock} />
      ${session.get()?.staff && html`<button class="sandbox-switch" aria-expanded=${String(open)} onClick=${() => sandboxOpen.set(!open)}>${t("Sandbox")}</button>`}
    </header>`;
}

function Clock() {
  return html`<time class="quiet">${time(useNow())}</time>`;
}

/** @param {FormEvent} event */
function find(event) {
  event.preventDefault();
  const q = String(new FormData(event.currentTarget).get("q")).trim();
  if (!q) return;
  event.currentTarget.reset();
  document.getElementById("find")?.blur();
  go(withQuery("#/find", { q }));
}
