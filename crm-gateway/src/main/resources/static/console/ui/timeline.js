import { html } from "../core/preact.js";
import { remarked, t, term } from "../words/words.js";
import { person, when } from "./parts.js";

/**
 * @typedef {object} Moment
 * @property {string} at
 * @property {View} title
 * @property {MaybeText} [by]
 * @property {MaybeText} [remark]
 * @property {View} [detail]
 * @property {Tone} [tone]
 */

/** @param {Moment[]} moments oldest first */
export function timeline(moments) {
  if (moments.length === 0) return html`<p class="empty">${t("Nothing has happened yet.")}</p>`;
  return html`
    <ol class="timeline">
      ${moments.map(
        ({ at, title, by, remark, detail, tone }) => html`
          <li class=${tone}>
            <div class="line"><span>${title}</span>${by !== "system" && html`<span class="quiet">${by}</span>`}${when(at)}</div>
            ${detail}
            ${remark && html`<blockquote>${remarked(remark, by)}</blockquote>`}
          </li>`,
      )}
    </ol>`;
}

/**
 * A line of any record's history.
 * @param {HistoryEntry} entry
 * @returns {Moment}
 */
export function historyMoment({ action, operator, operator_name, remark, created_at, data }) {
  const title = action === "assigned" ? t("Assigned to {person}", { person: data.assignee }) : term("step", action);
  return { at: created_at, title, by: person(operator, operator_name), remark };
}
