// How reviews look wherever they appear.
import { html } from "../core/preact.js";
import { badge, Countdown, money, shortId, when } from "../ui/parts.js";
import { t, term } from "../words/words.js";

/** @type {Record<string, Tone>} */
const TONES = { PENDING: "warn", ASSIGNED: "busy", ESCALATED: "bad", APPROVED: "good", REJECTED: "bad" };

/** @param {Review} review */
export const reviewBadge = ({ state }) => badge(TONES[state] ?? "plain", term("review", state));

/** @param {{ action: string, mode: MaybeText }} offer */
export const actionCode = ({ action, mode }) => (mode ? `${action}_${mode}` : action);

/**
 * What is to be decided, in a few words.
 * @param {Review} review
 */
export function subjectOf({ action, facts, kind, procedure_id }) {
  const about = facts.biz_type ? `${term("type", facts.biz_type)} ${procedure_id}` : term("question", kind);
  return action ? `${term("action", actionCode({ action: action.name, mode: action.mode }))} · ${about}` : about;
}

/** @param {Review} review */
export const reasonsOf = ({ reasons }) => reasons.map((reason) => term("concern", reason)).join(" · ");

/** @param {Review} review */
export const signatures = ({ tier, approvers, approvals_needed }) =>
  term("tier", tier) + (approvals_needed > 1 ? ` ${approvers.length}/${approvals_needed}` : "");

/** @returns {import("../ui/table.js").Layout<Review>} */
export const reviewLayout = () => ({
  link: ({ id }) => `#/reviews/${id}`,
  empty: t("No reviews here."),
  columns: [
    [t("Id"), (one) => shortId(one.id)],
    [t("Subject"), subjectOf, "words"],
    [t("Customer"), (one) => one.holder_name, "clip"],
    [t("Amount"), (one) => money(one.amount, one.ccy), "number"],
    [t("Why"), reasonsOf, "words"],
    [t("Needs"), signatures, "words"],
    [t("State"), reviewBadge],
    [t("Assignee"), (one) => one.assignee_name ?? one.assignee, "words"],
    [
      t("Deadline"),
      (one) => (one.ended_at ? when(one.ended_at) : html`<${Countdown} until=${one.decide_by} />`),
      "number",
    ],
  ],
});
