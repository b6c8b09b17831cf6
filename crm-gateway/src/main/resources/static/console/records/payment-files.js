// How payment files look wherever they appear.
import { sum } from "../core/amounts.js";
import { html } from "../core/preact.js";
import { money, shortId, when } from "../ui/parts.js";
import { t } from "../words/words.js";

/** @param {PaymentFile} file */
export function totalsOf({ payments }) {
  return [...Map.groupBy(payments, ({ ccy }) => ccy)].map(
    ([ccy, alike]) => html`<div>${money(sum(alike.map(({ amount }) => amount)), ccy)}</div>`,
  );
}

/** @returns {import("../ui/table.js").Layout<PaymentFile>} */
export const fileLayout = () => ({
  link: ({ id }) => `#/transfers/${id}`,
  empty: t("No payment files yet."),
  columns: [
    [t("Id"), (one) => shortId(one.id)],
    [t("Channel"), (one) => one.channel],
    [t("Payments"), (one) => one.payments.length, "number"],
    [t("Total"), totalsOf, "number"],
    [t("Made by"), (one) => one.operator],
    [t("Created"), (one) => when(one.created_at), "number"],
  ],
});
