// The trial balance and the suspense account.
import { grouped, isZero } from "../core/amounts.js";
import { named, useLive } from "../core/live.js";
import { html, useEffect, useRef } from "../core/preact.js";
import { here, withQuery } from "../core/route.js";
import { bookName } from "../records/procedures.js";
import { Export } from "../ui/export.js";
import { Filters } from "../ui/filters.js";
import { badge, Figures, loaded, money, Section, when } from "../ui/parts.js";
import { list, table } from "../ui/table.js";
import { said, t, term } from "../words/words.js";

const BUCKETS = ["available", "frozen", "in_transit"];

/** @param {PageProps} props */
export function TrialBalance({ query: { date, book, ccy } }) {
  /** @type {Live<TrialBalance>} */
  const balance = useLive(withQuery("/v1/trial-balance", { date }));
  return html`
    <${Filters} filters=${[{ name: "date", label: t("As of the end of"), type: "date" }]}>
      <${Export} path=${withQuery("/v1/trial-balance.csv", { date })} name="trial-balance.csv" />
      <${Export} path=${withQuery("/v1/balances.csv", { date })} name="balances.csv" label=${t("Every balance")} />
      <${Export} path=${withQuery("/v1/general-ledger.csv", { date })} name="general-ledger.csv" label=${t("General ledger")} />
    <//>
    ${loaded(balance, ({ data, totals }) =>
      totals.length === 0
        ? html`<p class="empty">${t("No money has moved yet.")}</p>`
        : totals.map((total) => currency(total, data)),
    )}
    ${book && html`<${HouseEntries} key=${book + ccy} book=${book} ccy=${ccy} to=${date} />`}`;
}

/**
 * @param {Turnover} total
 * @param {Turnover[]} all
 */
function currency(total, all) {
  const rows = all.filter((row) => row.ccy === total.ccy);
  const customers = (/** @type {Turnover} */ row) => BUCKETS.includes(row.account);
  const verdict = isZero(total.balance) ? badge("good", t("Balanced")) : badge("bad", t("Out of balance"));
  /** @type {(row: Turnover, content: View) => View} */
  const cell = (row, content) => (row === total ? html`<b>${content}</b>` : content);
  /** @param {Turnover} row */
  const name = ({ account, ccy }) =>
    BUCKETS.includes(account)
      ? t("Customers: {bucket}", { bucket: bookName(account) })
      : html`<a href=${here({ book: account, ccy })}>${bookName(account)}</a>`;
  return html`
    <${Section} title=${total.ccy} aside=${verdict}>
      ${table([...rows.filter(customers), ...rows.filter((row) => !customers(row)), total], {
        empty: "",
        columns: [
          [t("Account"), (row) => cell(row, row === total ? t("Total") : name(row))],
          [t("Debits"), (row) => cell(row, money(row.debits)), "number"],
          [t("Credits"), (row) => cell(row, money(row.credits)), "number"],
          [t("Debit balances"), (row) => cell(row, money(row.debit_balance)), "number"],
          [t("Credit balances"), (row) => cell(row, money(row.credit_balance)), "number"],
          [t("Balance"), (row) => cell(row, money(row.balance)), "number"],
        ],
      })}
    <//>`;
}

/** @param {{ book: string, ccy?: string, to?: string }} props */
function HouseEntries({ book, ccy, to }) {
  // They lie below every currency's table, which on a phone is out of sight.
  const place = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => place.current?.scrollIntoView(), []);
  const path = `/v1/house-accounts/${encodeURIComponent(book)}/entries`;
  /** @type {Column<HouseEntry>[]} */
  const columns = [
    [t("Procedure"), (entry) => entry.procedure_id],
    [t("Time"), (entry) => when(entry.created_at)],
    [t("Other side"), (entry) => bookName(entry.other_book)],
    [t("Amount"), (entry) => money(entry.amount, entry.ccy), "number"],
  ];
  return html`
    <div class="opened" ref=${place}>
    <${Section} title=${t("{book}, from the first of the month", { book: bookName(book) })}
      aside=${html`<${Export} path=${withQuery(`${path}.csv`, { ccy, to })} name="house-account.csv" />`}>
      ${list(withQuery(path, { ccy, to }), { columns, link: (entry) => `#/procedures/${entry.procedure_id}`, periodMs: 0, empty: t("No money has moved yet.") })}
    <//>
    </div>`;
}

export function Suspense() {
  /** @type {Live<SuspenseAgeing>} */
  const ageing = useLive("/v1/suspense", named("case", "review"));
  return loaded(ageing, ({ data, bands }) => {
    const figures = bands.map(({ band, amount, ccy, items }) => ({
      label: term("age", band),
      value: money(amount, ccy),
      note: t("Items: {count}", { count: grouped(items) }),
    }));
    return html`
      <${Figures} figures=${figures} />
      <${Section} title=${t("Oldest first")} aside=${html`<${Export} path="/v1/suspense.csv" name="suspense.csv" />`}>
        ${table(data, {
          link: (item) => (item.case_id ? `#/cases/${item.case_id}` : `#/procedures/${item.procedure_id}`),
          empty: t("Nothing lies in suspense."),
          columns: [
            [t("Since"), (item) => when(item.since)],
            [t("Amount"), (item) => money(item.amount, item.ccy), "number"],
            [t("Summary"), (item) => said(item.summary), "wrap"],
            [t("Owner"), (item) => item.owner],
            [t("Days"), (item) => item.age_days, "number"],
          ],
        })}
      <//>`;
  });
}
