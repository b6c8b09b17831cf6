// What an account's holder can take out, what keeps them from the rest, and closing the account.
import { isZero } from "../core/amounts.js";
import { post } from "../core/api.js";
import { html } from "../core/preact.js";
import { ask, remarkField, saved } from "../ui/form.js";
import { button, linkTo, money, notice } from "../ui/parts.js";
import { t } from "../words/words.js";

/**
 * None with outside funds, where only the asset system knows.
 * @param {Account} account
 */
export function withdrawableFigure({ funds, balance, ccy, unsettled }) {
  const lots = unsettled.map(
    ({ amount, withdrawable_on }) =>
      html`<div>${money(amount)} ${t("settles on {date}", { date: withdrawable_on })}</div>`,
  );
  const figure = { label: t("Withdrawable"), value: money(balance.withdrawable, ccy), note: lots.length > 0 && lots };
  return funds === "outside" ? [] : [figure];
}

/** @param {Account} account */
export const overdraftNotice = ({ overdrawn_account_ids: ids }) =>
  ids.length > 0 &&
  notice(
    "bad",
    html`
      <strong>${t("Overdrawn")}</strong> ${t("This user can withdraw nothing until these accounts are made good:")}
      ${ids.map((id) => html` ${linkTo("accounts", id)}`)}`,
  );

/**
 * The button that closes an empty account, or opens a closed one.
 * @param {Account} account
 */
export function closing({ id, status, balance }) {
  /** @type {(action: string, title: string, children: string) => View} */
  const offer = (action, title, children) =>
    button(title, () =>
      ask({
        title,
        children,
        fields: [remarkField()],
        danger: action === "close",
        submit: (values) => post(`/v1/accounts/${id}/actions/${action}`, values).then(saved),
      }),
    );
  if (status === "closed") return offer("reopen", t("Reopen account"), t("Money can arrive and leave again."));
  return (
    status === "active" &&
    [balance.available, balance.frozen, balance.in_transit].every(isZero) &&
    offer("close", t("Close account"), t("Payments to and from it are rejected, and a deposit goes to suspense."))
  );
}
