// What a trading system has said of a transfer or a journal, and a journal's legs.
import { html } from "../core/preact.js";
import { sideLink } from "../records/procedures.js";
import { badge, Facts, money, Section } from "../ui/parts.js";
import { table } from "../ui/table.js";
import { t } from "../words/words.js";

/** @param {Procedure & Traded} one */
export function tradingDetails(one) {
  const facts = [
    [t("Category"), one.category],
    [t("Description"), one.description],
    [t("Exchange rate"), one.rate],
    [t("Withdrawable from"), one.withdrawable_on],
    [t("Still held"), one.ext_status === "held" && money(one.held_amount, one.ccy)],
    [t("Forced debit"), one.force && t("Yes")],
  ];
  return html`
    ${facts.some(([, value]) => value) && html`<div class="particulars"><${Facts} facts=${facts} /></div>`}
    ${one.legs && html`<${Section} title=${t("Legs")}>${legsTable(one.legs)}<//>`}`;
}

/** @param {Leg[]} legs */
function legsTable(legs) {
  /** @type {(label: string, field: "category" | "description" | "withdrawable_on") => Column<Leg>[]} */
  const ifAny = (label, field) => (legs.some((leg) => leg[field]) ? [[label, (leg) => leg[field]]] : []);
  return table(legs, {
    empty: t("None"),
    columns: [
      [t("From"), (leg) => html`${sideLink(leg.from_account_id)} ${leg.force && badge("warn", t("Forced debit"))}`],
      [t("To"), (leg) => sideLink(leg.to_account_id)],
      [t("Amount"), (leg) => html`<b>${money(leg.amount, leg.ccy)}</b>`, "number"],
      ...ifAny(t("Withdrawable from"), "withdrawable_on"),
      ...ifAny(t("Category"), "category"),
      ...ifAny(t("Description"), "description"),
    ],
  });
}
