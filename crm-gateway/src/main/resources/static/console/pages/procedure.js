import { procedureActions } from "../acting/procedure-actions.js";
import { api } from "../core/api.js";
import { about, useLive, useRedBar } from "../core/live.js";
import { html, useEffect, useState } from "../core/preact.js";
import { Details } from "../procedure/details.js";
import { Hindrances, Obstacle } from "../procedure/hindrances.js";
import { MachineDrawing } from "../procedure/machine.js";
import { story } from "../procedure/story.js";
import { tradingDetails } from "../procedure/trading.js";
import { StepsOfProcedure } from "../reconciliation/funds.js";
import { LostLookalikes } from "../reconciliation/lost.js";
import { standing, stateAfter, stateOf, toneOf } from "../records/procedures.js";
import { reasonsOf, signatures, subjectOf } from "../records/reviews.js";
import { sharesTable } from "../records/shares.js";
import { Countdown, loaded, money, notice, Page, Section } from "../ui/parts.js";
import { timeline } from "../ui/timeline.js";
import { explained } from "../words/refusals.js";
import { knownTerm, said, t, term, told } from "../words/words.js";

/** A poll that learns nothing has no event, and still adds a bank message. */
const MESSAGES_PERIOD_MS = 5000;

/** @param {PageProps} props */
export function ProcedurePage({ id }) {
  const path = `/v1/procedures/${id}`;
  const concerns = about("procedure_id", id);
  /** @type {Live<Procedure>} */
  const procedure = useLive(path, concerns);
  const found = procedure.data !== undefined;
  /** @type {Live<unknown>["error"]} */
  let error;
  /** @type {(list: string, periodMs?: number) => Page<any> | undefined} */
  const useAll = (list, periodMs) => {
    const live = useLive(found ? `${list}limit=1000` : null, concerns, periodMs);
    error ??= live.error;
    return live.data;
  };
  const flows = useAll(`${path}/flows?`);
  const messages = useAll(`${path}/bank-messages?`, MESSAGES_PERIOD_MS);
  const postings = useAll(`${path}/postings?`)?.data;
  /** @type {Review[] | undefined} */
  const reviews = useAll(`/v1/reviews?procedure_id=${id}&`)?.data;
  const cases = useAll(`/v1/cases?procedure_id=${id}&`)?.data;
  const steps = useSteps(reviews, cases);
  /** @type {Live<Machine>} */
  const { data: machine } = useLive(
    procedure.data ? `/v1/state-machines/${procedure.data.biz_type}` : null,
    undefined,
    0,
  );

  return loaded(procedure, (one) => {
    const review = reviews?.find((other) => other.id === one.review_id);
    const title = `${term("type", one.biz_type)} ${one.id}`;
    const records = flows &&
      messages &&
      postings &&
      reviews &&
      cases && { flows: flows.data, messages: messages.data, postings, reviews, cases, steps };
    return html`
      <${Page} title=${title} back=${["#/procedures", title]} heading=${html`${money(one.captured_amount ?? one.amount, one.ccy)}${standing(one)}`}
        actions=${reviews && procedureActions(one, reviews)}>
        ${whereabouts(one)}
        ${one.attention && notice("bad", html`<strong>${term("attention", one.attention)}</strong> ${knownTerm("advice", one.attention)}`)}
        ${one.archive && notice("plain", t("This Procedure is in archive {name}. It has been fetched from there.", { name: one.archive }))}
        <${Hindrances} procedure=${one} />
        ${review && openReview(review)}
        ${review && html`<${Obstacle} key=${review.version} review=${review} />`}
        ${review && html`<${LostLookalikes} procedure=${one.id} />`}
        <${Details} procedure=${one} />
        ${tradingDetails(one)}
        <div class="columns">
          <div>
            ${one.fault && notice("bad", explained({ detail: one.fault }))}
            ${one.shares?.length ? html`<${Section} title=${t("Shares")}>${sharesTable(one.shares, one.ccy)}<//>` : null}
            <${StepsOfProcedure} procedure=${one.id} />
            <${Section} title=${t("Timeline")}>
              ${loaded({ data: records, error }, (all) => timeline(story(all)))}
              ${(flows?.next_cursor || messages?.next_cursor) && notice("plain", t("Only the first 1,000 steps are shown."))}
            <//>
          </div>
          <${Section} title=${t("Path")}>
            ${machine && flows && html`<${MachineDrawing} machine=${machine} path=${flows.data.map(stateAfter)} />`}
          <//>
        </div>
      <//>`;
  });
}

/**
 * The histories of its reviews and cases, read again whenever those are.
 * @param {Review[] | undefined} reviews
 * @param {Case[] | undefined} cases
 */
function useSteps(reviews, cases) {
  const [steps, setSteps] = useState(/** @type {HistoryEntry[]} */ ([]));
  const [failed, setFailed] = useState(false);
  useRedBar(failed);
  useEffect(() => {
    const gone = new AbortController();
    const paths = [
      ...(reviews ?? []).map(({ id }) => `/v1/reviews/${id}`),
      ...(cases ?? []).map(({ id }) => `/v1/cases/${id}`),
    ];
    Promise.all(paths.map((path) => api(`${path}/history?limit=1000`, { signal: gone.signal }))).then(
      (pages) => {
        setSteps(pages.flatMap((page) => page.data));
        setFailed(false);
      },
      // What is shown stays, until the next reading.
      () => gone.signal.aborted || setFailed(true),
    );
    return () => gone.abort();
  }, [reviews, cases]);
  return steps;
}

/** @param {Procedure} procedure */
function whereabouts(procedure) {
  const { customer_message, customer_message_code, customer_message_arguments, reason, reason_code } = procedure;
  const why = reason_code && term("reason", reason_code);
  return html`
    <div class="whereabouts ${toneOf(stateOf(procedure))}">
      <h2>${t("Where the money is, in words for the customer")}</h2>
      <p>${told(customer_message, customer_message_code, customer_message_arguments)}</p>
      </div>
    ${why && notice("plain", html`<strong>${t("For staff only")}</strong> ${why} · ${said(reason ?? "")}`)}`;
}

/** @param {Review} review */
function openReview(review) {
  const holder = review.assignee
    ? t("With {person}", { person: review.assignee_name ?? review.assignee })
    : t("Unassigned");
  return notice(
    "warn",
    html`
      <div class="line">
        <a href="#/reviews/${review.id}">${t("In review")}${review.action && ` · ${subjectOf(review)}`}</a>
        <span>${reasonsOf(review)} · ${signatures(review)} · ${holder}</span>
        <${Countdown} until=${review.decide_by} />
      </div>`,
  );
}
