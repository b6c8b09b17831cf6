// How payment files look wherever they appear.
import { sum } from "../core/amounts.js";
import { html } from "../core/preact.js";
import { badge, money, shortId, when } from "../ui/parts.js";
import { table } from "../ui/table.js";
import { t, term } from "../words/words.js";

/** @param {{ payments: { amount: string, ccy: string }[] }} file */
export function totalsOf({ payments }) {
  return [...Map.groupBy(payments, ({ ccy }) => ccy)].map(
    ([ccy, alike]) => html`<div>${money(sum(alike.map(({ amount }) => amount)), ccy)}</div>`,
  );
}

/** @param {{ state: string }} one a file, or one of its payments */
export const fileBadge = ({ state }) =>
  badge(
    state === "paid" ? "good" : state === "rejected" || state === "returned" ? "bad" : "plain",
    term("file", state),
  );

/** @param {LeftOut[]} all */
export const leftOutTable = (all) =>
  table(all, {
    link: (one) => `#/procedures/${one.procedure_id}`,
    empty: "",
    columns: [
      [t("Procedure"), (one) => one.procedure_id],
      [t("Why"), (one) => term("left_out", one.why), "wrap"],
    ],
  });

/** @returns {import("../ui/table.js").Layout<PaymentFile>} */
export const fileLayout = () => ({
  link: ({ id }) => `#/transfers/${id}`,
  empty: t("No payment files yet."),
  columns: [
    [t("Id"), (one) => shortId(one.id)],
    [t("Channel"), (one) => one.channel],
    [t("State"), fileBadge],
    [t("Payments"), (one) => one.payments.length, "number"],
    [t("Total"), totalsOf, "number"],
    [t("Made by"), (one) => one.operator],
    [t("Created"), (one) => when(one.created_at), "number"],
  ],
});
