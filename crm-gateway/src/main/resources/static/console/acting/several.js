// One action on several records. Each is its own request, with its own version, so every rule holds as it does for one.
import { sum } from "../core/amounts.js";
import { api, Problem, post } from "../core/api.js";
import { may } from "../core/me.js";
import { html, useEffect, useState } from "../core/preact.js";
import { readHindrances } from "../procedure/hindrances.js";
import { summary } from "../records/cases.js";
import { movements, stateBadge, stateOf } from "../records/procedures.js";
import { reasonsOf, subjectOf } from "../records/reviews.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { Form, remarkField } from "../ui/form.js";
import { badge, button, loaded, money } from "../ui/parts.js";
import { knownTerm, t, term } from "../words/words.js";

/**
 * @typedef {object} Item
 * @property {string} link
 * @property {string} subject
 * @property {MaybeText} amount
 * @property {MaybeText} ccy
 * @property {() => Promise<View>} foresee what doing it would bring about. If this fails, the item is left out.
 * @property {(remark: string) => Promise<View>} act gives what came of it
 *
 * @typedef {{ item: Item, good: boolean, words: View }} Outcome
 */

/** @type {<T extends { id: string }>(actions: string[], itemOf: (row: T, action: string) => Item) => import("../ui/several.js").Several<T> | undefined} */
const several = (actions, itemOf) =>
  may("operator")
    ? {
        id: (row) => row.id,
        actions: actions.map((action) => [
          term("action", action),
          (rows, untick) =>
            openDialog(
              html`<${Together} action=${action} untick=${untick} items=${rows.map((row) => itemOf(row, action))} />`,
            ),
        ]),
      }
    : undefined;

export const severalReviews = () => several(["approve", "reject", "claim"], reviewItem);
export const severalCases = () => several(["claim", "comment", "resolve"], caseItem);
export const severalTransfers = () => several(["start_transfer", "move_next"], procedureItem);

/** The reasons for review whose facts a line shows. Any other, such as a possible duplicate, needs the whole page. */
const PLAIN_REASONS = ["above_threshold", "requested", "payer_not_holder", "unexpected_amount"];
/** The kinds of case that come in floods, and whose summary is all that their page says. */
const PLAIN_CASES = ["statement_missing", "bank_file", "dead_letter"];
/** A request that fails so may have taken effect. */
const UNANSWERED = ["unavailable", "internal_error"];

const done = () => badge("good", t("Done."));
const passedOn = () => badge("warn", t("It now waits for a supervisor."));

const mustBeOpened = () => new Error(t("Open this one to decide it. A line cannot show enough of it."));

/**
 * What the Procedure's own page and form would say before an action.
 * @type {(procedure: Procedure, actionPath: string, later: boolean) => Promise<View>}
 */
async function effect(procedure, actionPath, later) {
  // It may have been paid already, which only its timeline and its case can tell.
  if (procedure.attention) throw mustBeOpened();
  /** @type {Preview} */
  const preview = await api(`${actionPath}/preview`);
  return html`
    ${await readHindrances(procedure)}
    ${procedure.payer_name && html`<div>${t("Payer")} ${procedure.payer_name}</div>`}
    ${procedure.expected_amount && html`<div>${t("Expected amount")} ${money(procedure.expected_amount, procedure.ccy)}</div>`}
    ${later && html`<div>${t("No money moves until a supervisor also approves. Then:")}</div>`}
    ${movements(preview.postings)}
    <div><span class="quiet">${t("New state")}</span> ${stateBadge(stateOf(preview))}</div>
    ${preview.ext_status === "transfer_auto" && html`<div>${t("It is then sent to the bank, and cannot be called back.")}</div>`}`;
}

/** @type {(review: Review, action: string) => Item} */
function reviewItem(review, action) {
  const path = `/v1/reviews/${review.id}`;
  return {
    link: `#/reviews/${review.id}`,
    subject: [subjectOf(review), review.holder_name, reasonsOf(review)].filter(Boolean).join(" · "),
    amount: review.amount,
    ccy: review.ccy,
    async foresee() {
      if (action === "claim") return null;
      if (review.kind !== "procedure" || review.reasons.some((reason) => !PLAIN_REASONS.includes(reason)))
        throw mustBeOpened();
      const later = action === "approve" && review.approvers.length + 1 < review.approvals_needed;
      /** @type {Procedure} */
      const procedure = await api(`/v1/procedures/${review.procedure_id}`);
      // A colleague asked for it, and their reason and their case are what is being reviewed.
      if (procedure.case_id || procedure.to_channel) throw mustBeOpened();
      return effect(procedure, `${path}/actions/${action}`, later);
    },
    async act(remark) {
      /** @type {Review} */
      const after = await post(`${path}/actions/${action}`, { version: review.version, remark });
      return action === "approve" && !after.ended_at ? passedOn() : done();
    },
  };
}

/** @type {(found: Case, action: string) => Item} */
function caseItem(found, action) {
  const path = `/v1/cases/${found.id}`;
  return {
    link: `#/cases/${found.id}`,
    subject: `${term("case", found.kind)} · ${summary(found)}`,
    amount: found.amount,
    ccy: found.ccy,
    async foresee() {
      /** @type {[Case, Page<string>]} */
      const [now, allowed] = await Promise.all([api(path), api(`${path}/actions`)]);
      if (!allowed.data.includes(action)) throw new Error(t("You cannot do this to it now."));
      // Resolving any other may accept a loss, or let payments go to a bank or the asset system.
      if (action === "resolve" && !PLAIN_CASES.includes(now.kind)) throw mustBeOpened();
      return html`
        ${now.owner && html`<div>${t("With {person}", { person: now.owner })}</div>`}
        ${action === "resolve" && knownTerm("advice", now.kind)}`;
    },
    act: (remark) => post(`${path}/actions/${action}`, { remark }).then(done),
  };
}

/** @type {(procedure: Procedure, action: string) => Item} */
function procedureItem({ id, biz_type, payee_name, channel, amount, ccy, version }, action) {
  const path = `/v1/procedures/${id}/actions/${action}`;
  return {
    link: `#/procedures/${id}`,
    subject: [`${term("type", biz_type)} ${id}`, payee_name, channel].filter(Boolean).join(" · "),
    amount,
    ccy,
    async foresee() {
      /** @type {Procedure} */
      const now = await api(`/v1/procedures/${id}`);
      return effect(now, path, Boolean(now.action_details?.find((offer) => offer.action === action)?.second_person));
    },
    async act(remark) {
      /** @type {Procedure} */
      const after = await post(path, { version, remark });
      return after.review_id ? passedOn() : stateBadge(stateOf(after));
    },
  };
}

/** @param {{ action: string, items: Item[], untick: () => void }} props */
function Together({ action, items, untick }) {
  const [foreseen, setForeseen] = useState(/** @type {Outcome[] | undefined} */ (undefined));
  useEffect(() => void inTurn(items, (item) => item.foresee()).then(setForeseen), []);
  const possible = foreseen?.filter(({ good }) => good).map(({ item }) => item) ?? [];
  const title = term("action", action);

  /** @param {import("../ui/form.js").Values} values */
  async function submit({ remark }) {
    const acted = await inTurn(possible, (item) => item.act(remark).catch(sayIfUnknown));
    untick();
    const all = (foreseen ?? []).map((before) => acted.find(({ item }) => item === before.item) ?? before);
    const count = acted.filter(({ good }) => good).length;
    return {
      show: html`
        <h2 id="dialog-title">${title} · ${t("{count} of {all} went through", { count, all: all.length })}</h2>
        ${lines(all)}
        <footer>${button(t("Close"), closeDialog)}</footer>`,
    };
  }

  return html`
    <${Form} title=${title} confirm=${`${title} (${possible.length})`} fields=${[remarkField()]} danger=${action === "reject"}
      blocked=${possible.length === 0} submit=${submit}>
      <p>${knownTerm("caution", action)}</p>
      ${loaded({ data: foreseen }, lines)}
      ${totals(possible)}
    <//>`;
}

/** @type {(failure: Error) => never} */
function sayIfUnknown(failure) {
  const unknown = failure instanceof Problem && UNANSWERED.includes(failure.code);
  throw unknown ? new Error(t("It is not known whether this went through. Open it to see.")) : failure;
}

/**
 * One after another, so that a full page of rows cannot use up the person's rate limit at a stroke.
 * @type {(items: Item[], step: (item: Item) => Promise<View>) => Promise<Outcome[]>}
 */
async function inTurn(items, step) {
  const outcomes = [];
  for (const item of items) {
    outcomes.push(
      await step(item).then(
        (words) => ({ item, good: true, words }),
        (failure) => ({ item, good: false, words: failure.message }),
      ),
    );
  }
  return outcomes;
}

/** @param {Outcome[]} outcomes */
const lines = (outcomes) => html`
  <ul class="outcomes">
    ${outcomes.map(
      ({ item, good, words }) => html`
        <li>
          <div class="line"><a href=${item.link}>${item.subject}</a><b>${money(item.amount, item.ccy)}</b></div>
          ${good ? words : html`<span class="missed">${words}</span>`}
        </li>`,
    )}
  </ul>`;

/** @param {Item[]} items */
function totals(items) {
  const byCurrency = Map.groupBy(
    items.filter(({ amount }) => amount),
    ({ ccy }) => ccy,
  );
  return [...byCurrency].map(
    ([ccy, alike]) =>
      html`<p class="subject">${t("Total")} ${money(sum(alike.map(({ amount }) => amount ?? "")), ccy)}</p>`,
  );
}
