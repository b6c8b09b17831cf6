// The steps that the firm's asset system has been asked for.

import { about, named, useLive } from "../core/live.js";
import { now } from "../core/me.js";
import { html } from "../core/preact.js";
import { withQuery } from "../core/route.js";
import { dayOf } from "../core/times.js";
import { Export } from "../ui/export.js";
import { Filters } from "../ui/filters.js";
import { badge, money, Section, when } from "../ui/parts.js";
import { list, table } from "../ui/table.js";
import { t, term } from "../words/words.js";

/** @typedef {Strings<"id" | "kind" | "outcome" | "amount" | "ccy" | "procedure_id" | "trade_acc_id" | "asked_at"> & Maybe<"reason">} FundsStep */

/** @returns {Column<FundsStep>[]} */
const columns = () => [
  [t("Time"), (step) => when(step.asked_at)],
  [t("Kind"), (step) => term("funds_step", step.kind)],
  [t("Amount"), (step) => money(step.amount, step.ccy), "number"],
  [
    t("State"),
    ({ outcome }) =>
      badge(outcome === "done" ? "good" : outcome === "refused" ? "bad" : "warn", term("funds_outcome", outcome)),
  ],
  [t("Id"), (step) => step.id, "wrap"],
];

/** @param {PageProps} props */
export function FundsSteps({ query }) {
  const date = query.date ?? dayOf(now());
  /** @type {Column<FundsStep>[]} */
  const whose = [
    [t("Procedure"), (step) => step.procedure_id],
    [t("Trading account"), (step) => step.trade_acc_id, "clip"],
  ];
  return html`
    <${Filters} filters=${[{ name: "date", label: t("Date"), type: "date", value: date }]}>
      <${Export} path=${withQuery("/v1/funds/steps.csv", { date })} name="funds-steps-${date}.csv" />
    <//>
    ${list(withQuery("/v1/funds/steps", { date }), { columns: [...whose, ...columns()], link: (step) => `#/procedures/${step.procedure_id}`, concerns: named("procedure"), empty: t("The asset system was asked nothing on this day.") })}`;
}

/**
 * Nothing, unless its account's funds are outside.
 * @param {{ procedure: string }} props
 */
export function StepsOfProcedure({ procedure }) {
  /** @type {Live<Page<FundsStep>>} */
  const { data: steps } = useLive(`/v1/funds/steps?procedure_id=${procedure}`, about("procedure_id", procedure));
  return steps?.data.length
    ? html`<${Section} title=${t("Asset system")}>${table(steps.data, { columns: columns(), empty: "" })}<//>`
    : null;
}
