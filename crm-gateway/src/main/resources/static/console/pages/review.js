import { reviewActions } from "../acting/review-actions.js";
import { about, useLive } from "../core/live.js";
import { html } from "../core/preact.js";
import { dashed } from "../core/times.js";
import { Obstacle } from "../procedure/hindrances.js";
import { ProcedureUnderReview, RequestersRemark, RuleUnderReview } from "../procedure/under-review.js";
import { LostLookalikes } from "../reconciliation/lost.js";
import { reasonsOf, reviewBadge, signatures, subjectOf } from "../records/reviews.js";
import { ProposedPolicy } from "../settings/policy.js";
import { History } from "../ui/history.js";
import { Countdown, code, Facts, linkTo, loaded, money, notice, Page, person, Section, when } from "../ui/parts.js";
import { t, term } from "../words/words.js";

/** @param {PageProps} props */
export function ReviewPage({ id }) {
  const path = `/v1/reviews/${id}`;
  const concerns = about("review_id", id);
  /** @type {Live<Review>} */
  const review = useLive(path, concerns);
  /** @type {Live<Page<string>>} */
  const allowed = useLive(`${path}/actions`, concerns);
  return loaded(
    review,
    (one) => html`
      <${Page} title=${subjectOf(one)} back=${["#/reviews", `${t("Review")} · ${subjectOf(one)}`]}
        heading=${html`${money(one.amount, one.ccy) ?? subjectOf(one)}${reviewBadge(one)}`}
        actions=${reviewActions(one, allowed.data?.data ?? [])}>
        <div class="columns">
          <div>
            ${one.reasons.length > 0 && notice(one.ended_at ? "plain" : "warn", html`<strong>${t("Why")}</strong> ${reasonsOf(one)}`)}
            ${!one.ended_at && html`<${Obstacle} key=${one.version} review=${one} />`}
            ${!one.action && html`<${RequestersRemark} review=${one} />`}
            ${one.procedure_id && !one.ended_at && html`<${LostLookalikes} procedure=${one.procedure_id} />`}
            ${one.action && html`<${Section} title=${t("What was asked for")}><${Facts} facts=${requested(one, one.action)} /><//>`}
            ${one.procedure_id && html`<${ProcedureUnderReview} id=${one.procedure_id} />`}
            ${one.kind === "split_rule" && html`<${RuleUnderReview} facts=${one.facts} />`}
            ${one.policy && html`<${Section} title=${t("Proposed policy")}><${ProposedPolicy} policy=${one.policy} open=${!one.ended_at} /><//>`}
            ${Object.keys(one.facts).length > 0 && html`<${Section} title=${t("Facts when it was opened")}><${Facts} facts=${snapshot(one)} /><//>`}
            ${one.payload && html`<${Section} title=${t("Payload")}><pre class="payload">${JSON.stringify(one.payload, null, 2)}</pre><//>`}
            <${History} path=${path} concerns=${concerns} />
          </div>
          <${Section} title=${t("Details")}><${Facts} facts=${details(one)} /><//>
        </div>
      <//>`,
  );
}

/** @param {Review} one */
const details = (one) => [
  [t("Deadline"), one.ended_at ? when(one.decide_by) : html`<${Countdown} until=${one.decide_by} />`],
  [t("Needs"), signatures(one)],
  [t("Approved by"), one.approvers.map((subject, index) => person(subject, one.approver_names[index])).join(", ")],
  [t("Assignee"), person(one.assignee, one.assignee_name)],
  [t("Requested by"), person(one.requester, one.requester_name)],
  [t("May not decide it"), one.involved.join(", ")],
  [t("Opened"), when(one.created_at)],
  [t("Ended"), when(one.ended_at)],
  [t("Policy version"), one.policy_version],
  [t("Id"), code(one.id)],
];

/** @type {(review: Review, action: NonNullable<Review["action"]>) => [string, View][]} */
const requested = (review, action) => [
  [t("Action"), subjectOf(review)],
  [t("Bank's reference"), code(action.transfer_ref_id)],
  [t("Remark"), html`<span class="typed">${action.remark}</span>`],
];

/** @param {Review} review */
function snapshot({ facts, ccy }) {
  /** @type {Record<string, (value: string) => View>} */
  const known = {
    procedure_id: (value) => linkTo("procedures", value),
    biz_type: (value) => term("type", value),
    state: (value) => term("state", value),
    account_id: (value) => linkTo("accounts", value),
    user_id: String,
    holder_name: String,
    bank_account_holder: String,
    bank_account_number: code,
    channel: String,
    payment_file_id: (value) => linkTo("transfers", value),
    reconciliation_id: (value) => linkTo("reconciliation", value),
    source: (value) => term("source", value),
    available: (value) => money(value, ccy),
    weighed_amount: (value) => money(value, ccy),
    transaction_date: dashed,
    // The table above shows them, with their holders.
    shares: () => null,
    rule_id: (value) => linkTo("settings/rules", value),
    effective_from: (value) => (value === "approval" ? t("Its approval") : when(value)),
  };
  const names = new Set([...Object.keys(known), ...Object.keys(facts)]);
  return [...names].map((name) => [term("fact", name), facts[name] && (known[name] ?? String)(facts[name])]);
}
