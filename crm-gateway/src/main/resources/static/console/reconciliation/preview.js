// What Sluice read in a file, shown before anything is stored.
import { grouped } from "../core/amounts.js";
import { html } from "../core/preact.js";
import { code, Facts, money, notice, when } from "../ui/parts.js";
import { table } from "../ui/table.js";
import { t } from "../words/words.js";

const STATEMENTS_SHOWN = 5;

/** @param {{ from?: string | null, date?: string | null }} period */
export const daysOf = ({ from, date }) => (from === date ? date : `${from} – ${date}`);

/** @param {{ preview: StatementPreview }} props */
export function Preview({ preview: { statements, statement_count, entries, first_entries } }) {
  const has = (/** @type {string} */ extent) => statements.some((one) => one.extent === extent);
  return html`
    ${statements.slice(0, STATEMENTS_SHOWN).map((one) => html`<${Facts} facts=${factsOf(one)} />`)}
    ${statement_count > STATEMENTS_SHOWN && html`<p>${t("The file has {count} statements, with {entries} entries in all.", { count: grouped(statement_count), entries: grouped(entries) })}</p>`}
    ${statements.some((one) => !one.balanced) && notice("bad", t("The entries do not lead from the opening balance to the closing balance."))}
    ${has("page") && notice("warn", t("A page speaks for its day only once all the other pages have come."))}
    ${has("intraday") && notice("warn", t("An intraday report proves nothing by leaving something out."))}
    ${table(first_entries, {
      empty: t("The file has no entries."),
      columns: [
        [t("Date"), (one) => one.date],
        [t("Reference"), (one) => [one.reference, one.counterparty, one.narrative].filter(Boolean).join(" · "), "wrap"],
        [t("Amount"), (one) => money(one.amount, one.ccy), "number"],
      ],
    })}`;
}

/** @param {StatementPreview["statements"][number]} one */
const factsOf = (one) => [
  [t("Account"), code(one.account) || t("The file does not say")],
  [t("Date"), daysOf(one)],
  [t("Downloaded at"), one.as_of && when(one.as_of)],
  [t("Entries"), grouped(one.entries)],
  [t("Money in"), money(one.credits, one.ccy)],
  [t("Money out"), money(one.debits, one.ccy)],
  [t("Closing balance"), money(one.closing, one.ccy)],
];
