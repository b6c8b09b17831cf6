// What the search box found. A record is opened at once only if nothing else could have been meant.
import { useLive } from "../core/live.js";
import { html, useEffect } from "../core/preact.js";
import { replace, withQuery } from "../core/route.js";
import { accountLayout } from "../records/accounts.js";
import { caseLayout } from "../records/cases.js";
import { noticeLayout } from "../records/credits.js";
import { fileLayout } from "../records/payment-files.js";
import { procedureColumns, procedureLink } from "../records/procedures.js";
import { reviewLayout } from "../records/reviews.js";
import { code, loaded, Page, Section } from "../ui/parts.js";
import { table } from "../ui/table.js";
import { t, term } from "../words/words.js";

/** @returns {[field: string, title: string, layout: import("../ui/table.js").Layout<any>][]} */
const kinds = () => [
  ["procedures", t("Procedures"), { columns: Object.values(procedureColumns()), link: procedureLink, empty: "" }],
  ["accounts", t("Accounts"), accountLayout()],
  [
    "bank_accounts",
    t("Bank accounts"),
    {
      empty: "",
      link: ({ user_id }) => withQuery("#/accounts", { user_id }),
      columns: [
        [t("Account number"), (one) => code(one.number)],
        [t("Holder"), (one) => one.holder_name, "clip"],
        [t("Channel"), (one) => one.channel],
      ],
    },
  ],
  ["reviews", t("Reviews"), reviewLayout()],
  ["cases", t("Cases"), caseLayout()],
  ["payment_files", t("Payment files"), fileLayout()],
  ["deposit_notices", t("Deposit notices"), noticeLayout()],
];

/** @typedef {{ certain: boolean, matches: Strings<"kind" | "id" | "by">[] } & Record<string, any>} Found */

/** @param {PageProps} props */
export function FindPage({ query: { q = "" } }) {
  /** @type {Live<Found>} */
  const found = useLive(withQuery("/v1/search", { q }));
  const groups = kinds()
    .map(([field, title, layout]) => ({ field, title, layout, rows: found.data?.[field] ?? [] }))
    .filter(({ rows }) => rows.length > 0);
  const only = found.data?.certain && groups[0]?.layout.link?.(groups[0].rows[0]);
  useEffect(() => void (only && replace(only)), [only]);
  return html`
    <${Page} title=${t("Results for “{q}”", { q })}>
      ${loaded(found, ({ matches }) =>
        groups.length === 0
          ? html`<p class="empty">${t("Nothing was found. Give a whole name, an amount, the last four digits of a bank account, or a whole id or reference.")}</p>`
          : groups.map(
              ({ field, title, layout, rows }) =>
                html`<${Section} title=${title}>${table(rows, { ...layout, columns: layout.columns.toSpliced(1, 0, foundBy(field, matches)) })}<//>`,
            ),
      )}
    <//>`;
}

/** @type {(field: string, matches: Found["matches"]) => Column<{ id: string }>} */
const foundBy = (field, matches) => [
  t("Found by"),
  (row) =>
    matches
      .filter(({ kind, id }) => kind === field && id === row.id)
      .map(({ by }) => term("found_by", by))
      .join(" · "),
];
