// An account's statement.
import { isZero } from "../core/amounts.js";
import { useLive } from "../core/live.js";
import { html } from "../core/preact.js";
import { withQuery } from "../core/route.js";
import { Export } from "../ui/export.js";
import { Filters } from "../ui/filters.js";
import { Facts, money, when } from "../ui/parts.js";
import { list } from "../ui/table.js";
import { knownTerm, t, term } from "../words/words.js";
import { bookName } from "./procedures.js";

/** @typedef {Posting & Strings<"type" | "change"> & Maybe<"category" | "description">} Entry */

/** @param {{ id: string, query: PageProps["query"], concerns: import("../core/live.js").Concerns, periodMs: number }} props */
export function Statement({ id, query: { from, to, bucket_moves }, concerns, periodMs }) {
  const path = `/v1/accounts/${id}/entries`;
  const period = { from, to, bucket_moves };
  /** @type {Live<Strings<"opening_balance" | "closing_balance">>} */
  const { data: ends } = useLive(withQuery(path, { from, to, limit: 1 }), concerns, periodMs);
  const filters = [
    { name: "from", label: t("First day"), type: "date" },
    { name: "to", label: t("Last day"), type: "date" },
    { name: "bucket_moves", label: t("Freezes and releases"), options: [["false", t("Leave out")]] },
  ];
  const balances = [
    [t("Opening balance"), money(ends?.opening_balance)],
    [t("Closing balance"), money(ends?.closing_balance)],
  ];
  return html`
    <${Filters} filters=${filters}><${Export} path=${withQuery(`${path}.csv`, period)} name="statement-${id}.csv" /><//>
    ${(from || to) && html`<${Facts} facts=${balances} />`}
    ${list(withQuery(path, period), { ...layout(), concerns, periodMs })}`;
}

/** @returns {import("../ui/table.js").Layout<Entry>} */
const layout = () => ({
  link: (entry) => `#/procedures/${entry.procedure_id}`,
  empty: t("No money has moved yet."),
  columns: [
    [t("Procedure"), (entry) => entry.procedure_id],
    [t("Time"), (entry) => when(entry.created_at)],
    [
      t("Kind"),
      ({ type, category, description }) =>
        [knownTerm("entry", type) ?? term("type", type), category, description].filter(Boolean).join(" · "),
      "clip",
    ],
    [t("Movement"), (entry) => `${bookName(entry.from)} → ${bookName(entry.to)}`, "words"],
    [t("Amount"), (entry) => money(entry.amount), "number"],
    [t("Change in balance"), (entry) => !isZero(entry.change) && html`<b>${money(entry.change)}</b>`, "number"],
    [t("Available"), (entry) => money(entry.balance_after?.available), "number"],
    [t("Total"), (entry) => money(entry.balance_after?.total), "number"],
  ],
});
