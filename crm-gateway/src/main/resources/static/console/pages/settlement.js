import { grouped, isZero } from "../core/amounts.js";
import { about, useLive } from "../core/live.js";
import { html } from "../core/preact.js";
import { orderLink, sideLink, stateBadge, stateOf } from "../records/procedures.js";
import { Export } from "../ui/export.js";
import { Figures, linkTo, loaded, money, notice, Page, when } from "../ui/parts.js";
import { list } from "../ui/table.js";
import { t, term } from "../words/words.js";

/** @param {PageProps} props */
export function SettlementPage({ id }) {
  const path = `/v1/settlements/${id}`;
  /** @type {Live<Settlement>} */
  const settlement = useLive(path, about("procedure_id", id));
  /** @type {Column<SettlementLine>[]} */
  const columns = [
    [t("Procedure"), (line) => line.procedure_id],
    [t("Type"), (line) => term("type", line.biz_type)],
    [t("Order"), (line) => orderLink(line.order_id), "clip"],
    [t("Amount"), (line) => money(line.amount, line.ccy), "number"],
    [t("Created"), (line) => when(line.created_at), "number"],
  ];
  return loaded(settlement, (one) => {
    const title = t("Settlement {id}", { id });
    /** @type {(label: string, amount: string) => object[]} */
    const unlessZero = (label, amount) =>
      isZero(amount) ? [] : [{ label, value: money(amount, one.ccy), note: t("Taken off the payout") }];
    const figures = [
      { label: t("Sales"), value: money(one.sales, one.ccy) },
      { label: t("Refunds"), value: money(one.refunds, one.ccy) },
      ...unlessZero(t("Disputed by the provider"), one.disputed_amount),
      ...unlessZero(t("Banks' charges"), one.charges),
      { label: t("Lines"), value: grouped(one.lines) },
    ];
    return html`
      <${Page} title=${title} back=${["#/splits?tab=settlements", title]} heading=${html`${money(one.amount, one.ccy)}${stateBadge(stateOf(one))}`}
        note=${html`${t("Account")} ${sideLink(one.account_id, one.holder_name)} · ${t("Procedure")} ${linkTo("procedures", id)} · ${when(one.created_at)}`}
        actions=${html`<${Export} path="${path}/lines.csv" name="settlement-${id}.csv" />`}>
        ${one.carried_into && notice("warn", html`${t("It failed, and a later settlement took its lines over:")} ${linkTo("splits/settlements", one.carried_into)}`)}
        <${Figures} figures=${figures} />
        ${list(`${path}/lines`, { columns, link: (line) => `#/procedures/${line.procedure_id}`, periodMs: 0, empty: t("None") })}
      <//>`;
  });
}
