// A Procedure's Flows, postings, bank messages, reviews and cases as one timeline.
import { html } from "../core/preact.js";
import { time } from "../core/times.js";
import { movements, stateAfter, toneOf } from "../records/procedures.js";
import { subjectOf } from "../records/reviews.js";
import { badge, person, when } from "../ui/parts.js";
import { said, t, term } from "../words/words.js";

/**
 * @typedef {import("../ui/timeline.js").Moment} Moment
 * @typedef {{ flows: Flow[], postings: Posting[], messages: BankMessage[], reviews: Review[], cases: Case[], steps: HistoryEntry[] }} Records
 */

/**
 * What shares a commit shares its time. The sort is stable, so there the bank's word or a vote comes before the Flows
 * that it set off, and what they opened comes after them.
 * @param {Records} records
 * @returns {Moment[]}
 */
export function story({ flows, postings, messages, reviews, cases, steps }) {
  const opening = (/** @type {HistoryEntry} */ step) => step.action === "opened" || step.operator === "system";
  const stepMoment = (/** @type {HistoryEntry} */ step) => recordMoment(step, reviews, cases);
  return [
    ...runsOf(messages).map(messageMoment),
    ...steps.filter((step) => !opening(step)).map(stepMoment),
    ...flows.map((flow) => flowMoment(flow, postings)),
    ...steps.filter(opening).map(stepMoment),
  ].sort((one, other) => Date.parse(one.at) - Date.parse(other.at));
}

/**
 * @param {Flow} flow
 * @param {Posting[]} postings
 * @returns {Moment}
 */
export function flowMoment(flow, postings) {
  const state = stateAfter(flow);
  const moved = state !== `${flow.from_status}/${flow.from_ext_status}`;
  const own = postings.filter((posting) => posting.version === flow.version);
  const flagged = flow.attention && badge("bad", term("attention", flow.attention));
  return {
    at: flow.created_at,
    title: html`<b>${moved || !flagged ? term("state", state) : t("Needs attention")}</b> ${flagged} <code>${state}</code>`,
    by: person(flow.operator, flow.operator_name),
    remark: flow.remark,
    detail: own.length > 0 && movements(own),
    tone: flagged ? "bad" : state.startsWith("end_") ? toneOf(state) : "busy",
  };
}

/**
 * Polls that keep getting the same answer take one line.
 * @param {BankMessage[]} messages
 */
function runsOf(messages) {
  /** @type {[BankMessage, ...BankMessage[]][]} */
  const runs = [];
  for (const message of messages) {
    const run = runs.at(-1);
    if (message.kind === "query" && run?.[0].kind === "query" && run[0].result === message.result) run.push(message);
    else runs.push([message]);
  }
  return runs;
}

/**
 * @param {[BankMessage, ...BankMessage[]]} run
 * @returns {Moment}
 */
function messageMoment(run) {
  const [{ kind, result, created_at }] = run;
  const repeats =
    run.length > 1 &&
    ` · ${t("{count} times, last at {time}", { count: run.length, time: time(run.at(-1)?.created_at ?? created_at) })}`;
  return {
    at: created_at,
    title: html`
      <details>
        <summary>${term("call", kind)} · ${term("result", result)}${repeats}</summary>
        ${run.map(
          ({ sent, received, created_at }) => html`
            ${sent && html`<h3>${t("Sent")} ${when(created_at)}</h3><pre>${sent}</pre>`}
            ${received && html`<h3>${t("Received")}</h3><pre>${received}</pre>`}`,
        )}
      </details>`,
  };
}

/**
 * @param {HistoryEntry} step of a review or a case
 * @param {Review[]} reviews
 * @param {Case[]} cases
 * @returns {Moment}
 */
function recordMoment({ action, operator, operator_name, remark, created_at, data }, reviews, cases) {
  const review = reviews.find(({ id }) => id === data.review_id);
  const found = cases.find(({ id }) => id === data.case_id);
  const link = review
    ? html`<a href="#/reviews/${review.id}" title=${subjectOf(review)}>${t("Review")}</a>`
    : html`<a href="#/cases/${found?.id}" title=${said(found?.summary ?? "")}>${t("Case")} · ${term("case", data.kind)}</a>`;
  const words = action === "assigned" ? t("Assigned to {person}", { person: data.assignee }) : term("step", action);
  return { at: created_at, title: html`${link} · ${words}`, by: person(operator, operator_name), remark, tone: "warn" };
}
