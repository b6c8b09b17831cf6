// What the search box found. A single record is opened at once.
import { useLive } from "../core/live.js";
import { html, useEffect } from "../core/preact.js";
import { replace, withQuery } from "../core/route.js";
import { accountLayout } from "../records/accounts.js";
import { caseLayout } from "../records/cases.js";
import { fileLayout } from "../records/payment-files.js";
import { procedureColumns, procedureLink } from "../records/procedures.js";
import { reviewLayout } from "../records/reviews.js";
import { loaded, Page, Section } from "../ui/parts.js";
import { table } from "../ui/table.js";
import { t } from "../words/words.js";

/** @returns {[field: string, title: string, layout: import("../ui/table.js").Layout<any>][]} */
const kinds = () => [
  ["procedures", t("Procedures"), { columns: Object.values(procedureColumns()), link: procedureLink, empty: "" }],
  ["accounts", t("Accounts"), accountLayout()],
  ["reviews", t("Reviews"), reviewLayout()],
  ["cases", t("Cases"), caseLayout()],
  ["payment_files", t("Payment files"), fileLayout()],
];

/** @param {PageProps} props */
export function FindPage({ query: { q = "" } }) {
  /** @type {Live<Record<string, unknown[]>>} */
  const found = useLive(withQuery("/v1/search", { q }));
  const groups = kinds()
    .map(([field, title, layout]) => ({ title, layout, rows: found.data?.[field] ?? [] }))
    .filter(({ rows }) => rows.length > 0);
  const links = groups.flatMap(({ rows, layout }) => rows.map((row) => layout.link?.(row)));
  const only = links.length === 1 ? links[0] : undefined;
  useEffect(() => void (only && replace(only)), [only]);
  return html`
    <${Page} title=${t("Results for “{q}”", { q })}>
      ${loaded(found, () =>
        groups.length === 0
          ? html`<p class="empty">${t("Nothing has this id or reference. It must be whole, and in the same letter case.")}</p>`
          : groups.map(({ title, layout, rows }) => html`<${Section} title=${title}>${table(rows, layout)}<//>`),
      )}
    <//>`;
}
