import { html } from "../core/preact.js";
import { withQuery } from "../core/route.js";
import { Schedules, Settlements } from "../payments/settlements.js";
import { orderLink, procedureColumns, procedureLink } from "../records/procedures.js";
import { Export } from "../ui/export.js";
import { Filters } from "../ui/filters.js";
import { linkTo, money } from "../ui/parts.js";
import { TabbedPage } from "../ui/tabbed-page.js";
import { list } from "../ui/table.js";
import { t } from "../words/words.js";

/** @param {PageProps} props */
export function SplitsPage({ query }) {
  const tabs = [
    ["splits", t("Splits"), Splits],
    ["refunds", t("Refunds"), Refunds],
    ["settlements", t("Settlements"), Settlements],
    ["schedules", t("Schedules"), Schedules],
  ];
  return html`<${TabbedPage} title=${t("Splits")} tabs=${tabs} query=${query} />`;
}

/** @param {PageProps} props */
const Splits = ({ query }) =>
  payments("split", query, [
    [
      t("Rule"),
      (one) => html`<a href="#/settings/rules/${one.rule_id}">${one.rule_name} v${one.rule_version}</a>`,
      "clip",
    ],
    [t("Channel"), (one) => one.channel ?? t("On the ledger")],
    [t("Refunded"), (one) => money(one.refunded_amount), "number"],
  ]);

/** @param {PageProps} props */
const Refunds = ({ query }) =>
  payments("refund", query, [[t("Original"), (one) => linkTo("procedures", one.procedure_id)]]);

/**
 * @param {string} biz_type
 * @param {Record<string, string>} query
 * @param {Column<Procedure>[]} more
 */
function payments(biz_type, { reference, account_id }, more) {
  const { id, user, amount, state, created } = procedureColumns();
  const search = { biz_type, reference, account_id };
  const filters = [
    { name: "reference", label: t("Order") },
    { name: "account_id", label: t("Account") },
  ];
  return html`
    <${Filters} filters=${filters}><${Export} path=${withQuery("/v1/procedures.csv", search)} name="${biz_type}s.csv" /><//>
    ${list(withQuery("/v1/procedures", search), {
      columns: [id, [t("Order"), (one) => orderLink(one.order_id), "clip"], user, amount, state, ...more, created],
      link: procedureLink,
      concerns: ({ data }) => data.biz_type === "split" || data.biz_type === "refund",
      empty: t("No Procedures match."),
    })}`;
}
