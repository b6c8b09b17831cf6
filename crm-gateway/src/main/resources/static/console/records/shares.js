// How the shares of a split, a refund or a rule look.
import { isZero } from "../core/amounts.js";
import { html } from "../core/preact.js";
import { badge, money } from "../ui/parts.js";
import { table } from "../ui/table.js";
import { t } from "../words/words.js";
import { sideLink } from "./procedures.js";

/**
 * A refund's shares have only their amounts.
 * @param {Share[]} shares
 * @param {string} ccy
 */
export function sharesTable(shares, ccy) {
  /** @type {(label: string, field: keyof Share) => Column<Share>[]} */
  const ifAny = (label, field) =>
    shares.some((share) => !isZero(share[field] ?? "")) ? [[label, (share) => money(share[field]), "number"]] : [];
  const fee = ifAny(t("Fee"), "fee");
  return table(shares, {
    empty: t("None"),
    columns: [
      [t("Account"), (share) => sideLink(share.account_id, share.holder_name), "wrap"],
      ...ifAny(t("Fixed amount"), "fixed_amount"),
      ...ifAny(t("By percentage"), "proportional_amount"),
      [t("Share"), (share) => html`<b>${money(share.amount, ccy)}</b>`, "number"],
      ...fee,
      ...(fee.length > 0 ? ifAny(t("Net"), "net_amount") : []),
    ],
  });
}

/**
 * @param {Formula} formula
 * @param {string} ccy
 */
export function formulaTable({ shares, remainder_account_id, remainder_holder_name, fee_account_id }, ccy) {
  // Whoever takes the remainder need have no share of their own, and is a participant all the same.
  const more =
    remainder_account_id && !shares.some(({ account_id }) => account_id === remainder_account_id)
      ? [{ account_id: remainder_account_id, holder_name: remainder_holder_name, amount: "", percent: "0" }]
      : [];
  /** @param {Portion} portion */
  const duties = ({ account_id }) => html`
    ${account_id === remainder_account_id && badge("plain", t("Takes the remainder"))}
    ${account_id === fee_account_id && badge("plain", t("Bears the fee"))}`;
  return table([...shares, ...more], {
    empty: t("None"),
    columns: [
      [t("Account"), (portion) => sideLink(portion.account_id, portion.holder_name), "wrap"],
      [t("Fixed amount"), (portion) => money(portion.amount, ccy), "number"],
      [t("Percentage"), (portion) => `${portion.percent}%`, "number"],
      ["", duties],
    ],
  });
}
