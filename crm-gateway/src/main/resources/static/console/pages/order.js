// Everything about one order: its transfers, splits and refunds, oldest first.

import { about, useLive } from "../core/live.js";
import { html } from "../core/preact.js";
import { withQuery } from "../core/route.js";
import { Details } from "../procedure/details.js";
import { story } from "../procedure/story.js";
import { caseLayout } from "../records/cases.js";
import { procedureLink, standing } from "../records/procedures.js";
import { reviewLayout } from "../records/reviews.js";
import { sharesTable } from "../records/shares.js";
import { loaded, money, notice, Page, Section } from "../ui/parts.js";
import { table } from "../ui/table.js";
import { timeline } from "../ui/timeline.js";
import { t, term } from "../words/words.js";

/** @param {PageProps} props */
export function OrderPage({ query: { id = "" } }) {
  /** @type {Live<Page<OrderStep>>} */
  const trace = useLive(withQuery("/v1/order-trace", { order_id: id }), about("order_id", id));
  return html`
    <${Page} title=${id} back=${["#/splits", t("Order")]}>
      ${trace.data?.next_cursor && notice("plain", t("Only the newest 100 Procedures are shown."))}
      ${loaded(trace, ({ data }) => (data.length === 0 ? html`<p class="empty">${t("No Procedures match.")}</p>` : data.toReversed().map(step)))}
    <//>`;
}

/** @param {OrderStep} step */
function step({ procedure, flows, bank_messages, reviews, cases }) {
  const aside = html`<b>${money(procedure.amount, procedure.ccy)}</b>${standing(procedure)}<a href=${procedureLink(procedure)}>${t("Open the Procedure")}</a>`;
  return html`
    <${Section} title="${term("type", procedure.biz_type)} ${procedure.id}" aside=${aside}>
      <${Details} procedure=${procedure} />
      ${procedure.shares && html`<div class="aside">${sharesTable(procedure.shares, procedure.ccy)}</div>`}
      ${timeline(story({ flows, messages: bank_messages, postings: [], reviews, cases, steps: [] }))}
      ${reviews.length > 0 && table(reviews, reviewLayout())}
      ${cases.length > 0 && table(cases, caseLayout())}
    <//>`;
}
