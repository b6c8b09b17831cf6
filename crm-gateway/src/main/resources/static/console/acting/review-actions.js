// What this person may do to a review.
import { api, post } from "../core/api.js";
import { html } from "../core/preact.js";
import { subjectOf } from "../records/reviews.js";
import { openDialog } from "../ui/dialog.js";
import { remarkField } from "../ui/form.js";
import { button, money } from "../ui/parts.js";
import { historyMoment } from "../ui/timeline.js";
import { attempt } from "../ui/toast.js";
import { knownTerm, t, term } from "../words/words.js";
import { Decision } from "./decision.js";

const ORDER = ["approve", "reject", "claim", "escalate", "hand_back", "reassign", "withdraw", "comment"];

/**
 * @param {Review} review
 * @param {string[]} allowed
 */
export function reviewActions(review, allowed) {
  return ORDER.filter((action) => allowed.includes(action)).map((action) =>
    button(term("action", action), () => attempt(startOnReview(review, action)), action === "approve" ? "primary" : ""),
  );
}

/**
 * @param {Review} review
 * @param {string} action
 */
export async function startOnReview(review, action) {
  const path = `/v1/reviews/${review.id}`;
  if (action === "claim") return post(`${path}/actions/claim`, { version: review.version });
  const vote = action === "approve" || action === "reject";
  /** @type {import("./decision.js").Choice} */
  const choice = {
    title: term("action", action),
    children: html`
      <p class="subject">${subjectOf(review)}${review.amount && " · "}${money(review.amount, review.ccy)}</p>
      <p>${!vote && knownTerm("caution", action)}</p>`,
    fields: action === "reassign" ? [await assigneeField(review), remarkField()] : [remarkField()],
    danger: action === "reject",
    version: review.version,
    later: action === "approve" && review.approvers.length + 1 < review.approvals_needed,
    preview: vote && review.procedure_id ? () => `${path}/actions/${action}/preview` : undefined,
    async submit(values, version) {
      /** @type {Review} */
      const after = await post(`${path}/actions/${action}`, { ...values, version });
      return { say: action === "approve" && !after.ended_at ? t("It now waits for a supervisor.") : t("Done.") };
    },
    async since(version) {
      /** @type {[Review, Page<HistoryEntry>, Page<string>]} */
      const [current, history, allowed] = await Promise.all([
        api(path),
        api(`${path}/history?limit=1000`),
        api(`${path}/actions`),
      ]);
      return {
        version: current.version,
        moments: history.data.filter((entry) => entry.data.version > version).map(historyMoment),
        possible: allowed.data.includes(action),
        later: action === "approve" && current.approvers.length + 1 < current.approvals_needed,
      };
    },
  };
  openDialog(html`<${Decision} ...${choice} />`);
}

/**
 * @param {Review} review
 * @returns {Promise<Field>}
 */
async function assigneeField(review) {
  /** @type {Page<Reviewer>} */
  const { data } = await api("/v1/duty");
  const others = data.filter(({ person }) => person !== review.assignee);
  return {
    name: "assignee",
    label: t("Assignee"),
    options: others.map(({ person, person_name, role }) => [
      person,
      `${person_name ?? person} · ${term("role", role)}`,
    ]),
  };
}
