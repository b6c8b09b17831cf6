// Ticking several rows of a table, to do one thing to all of them.
import { html, useState } from "../core/preact.js";
import { t } from "../words/words.js";
import { button } from "./parts.js";

/**
 * @template T
 * @typedef {{ id: (row: T) => string, actions: [label: string, start: (rows: T[], untick: () => void) => void][] }} Several
 */

/**
 * @template T
 * @typedef {(rows: T[], label: string) => View} Tick draws the box that ticks these rows
 */

/**
 * Rows are ticked by id, so one that arrives later is never ticked, and one that leaves is no longer counted.
 * @template T
 * @param {{ rows: T[], several: Several<T>, draw: (tick: Tick<T>) => View }} props
 */
export function Ticks({ rows, several: { id, actions }, draw }) {
  const [ticked, setTicked] = useState(/** @type {string[]} */ ([]));
  const chosen = rows.filter((row) => ticked.includes(id(row)));
  /** @type {Tick<T>} */
  const tick = (some, label) => {
    const ids = some.map(id);
    const all = ids.every((one) => ticked.includes(one));
    const toggle = () =>
      setTicked((before) => (all ? before.filter((one) => !ids.includes(one)) : [...before, ...ids]));
    return html`<input type="checkbox" aria-label=${label} checked=${all} onChange=${toggle} />`;
  };
  return html`
    ${draw(tick)}
    ${
      chosen.length > 0 &&
      html`
        <div class="chosen actions">
          <strong>${t("Chosen: {count}", { count: chosen.length })}</strong>
          ${actions.map(([label, start]) => button(label, () => start(chosen, () => setTicked([]))))}
          ${button(t("Clear"), () => setTicked([]))}
        </div>`
    }`;
}
