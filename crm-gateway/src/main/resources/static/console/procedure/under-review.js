// What a review is about, as it is now. The review's own facts are only a few, and are of when it was opened.
import { about, named, useLive } from "../core/live.js";
import { html } from "../core/preact.js";
import { summary } from "../records/cases.js";
import { procedureLink, standing } from "../records/procedures.js";
import { formulaTable, sharesTable } from "../records/shares.js";
import { loaded, notice, person, Section } from "../ui/parts.js";
import { explained } from "../words/refusals.js";
import { t, term } from "../words/words.js";
import { Details } from "./details.js";
import { Hindrances } from "./hindrances.js";

/** @param {{ id: string }} props */
export function ProcedureUnderReview({ id }) {
  /** @type {Live<Procedure>} */
  const procedure = useLive(`/v1/procedures/${id}`, about("procedure_id", id));
  /** @type {Live<Case>} */
  const { data: found } = useLive(
    procedure.data?.case_id ? `/v1/cases/${procedure.data.case_id}` : null,
    named("case"),
  );
  return loaded(
    procedure,
    (one) => html`
      <${Hindrances} procedure=${one} />
      <${Section} title="${term("type", one.biz_type)} ${id}" aside=${html`${standing(one)}<a href=${procedureLink(one)}>${t("Open the Procedure")}</a>`}>
        ${found && notice("plain", html`<strong>${t("Case")}</strong> ${summary(found)}`)}
        ${one.fault && notice("bad", explained({ detail: one.fault }))}
        <${Details} procedure=${one} />
        ${one.shares?.length ? sharesTable(one.shares, one.ccy) : null}
      <//>`,
  );
}

/** @param {{ facts: Review["facts"] }} props */
export function RuleUnderReview({ facts }) {
  /** @type {Live<SplitRule>} */
  const rule = useLive(`/v1/split-rules/${facts.rule_id}`, undefined, 0);
  return html`
    <${Section} title=${t("Shares")}>
      ${loaded(rule, ({ versions, ccy }) => versions.filter(({ version }) => String(version) === facts.version).map((one) => formulaTable(one, ccy)))}
    <//>`;
}

/**
 * A person who asks for a booking gives their reason to its Procedure. Anyone else gives it to the review.
 * @param {{ review: Review }} props
 */
export function RequestersRemark({ review: { id, kind, procedure_id, requester, requester_name } }) {
  /** @type {Live<Page<Flow | HistoryEntry>>} */
  const { data } = useLive(
    kind === "procedure" ? `/v1/procedures/${procedure_id}/flows?limit=1` : `/v1/reviews/${id}/history?limit=1`,
    undefined,
    0,
  );
  const first = data?.data[0];
  return (
    first?.operator === requester &&
    first.remark &&
    notice(
      "plain",
      html`<strong>${person(requester, requester_name)}</strong> <span class="typed">${first.remark}</span>`,
    )
  );
}
