// Who may move an account's money by themselves: its banks, and merchants.
import { post } from "../core/api.js";
import { named } from "../core/live.js";
import { may } from "../core/me.js";
import { withQuery } from "../core/route.js";
import { ask, remarkField, saved } from "../ui/form.js";
import { badge, button, code, linkTo, money, when } from "../ui/parts.js";
import { list } from "../ui/table.js";
import { t, term } from "../words/words.js";

/** @param {Account} account */
export function bankAccounts({ user_id }) {
  /** @type {Column<BankAccount>[]} */
  const columns = [
    [t("Account number"), (one) => code(one.number)],
    [t("Holder"), (one) => one.holder_name, "clip"],
    [t("Channel"), (one) => one.channel],
    [t("Bank code"), (one) => one.bank_code],
    [t("Address"), ({ address }) => address && [...address.lines, address.town, address.country].join(", "), "clip"],
    [t("Mandate"), (one) => badge(one.mandate === "open" ? "good" : "plain", term("mandate", one.mandate))],
    [
      "",
      (one) =>
        may("supervisor") && one.mandate === "open" && button(t("Close mandate"), () => closeMandate(one), "small"),
      "number",
    ],
  ];
  return list(withQuery("/v1/bank-accounts", { user_id }), {
    columns,
    concerns: named("mandate"),
    empty: t("This user has no bank accounts."),
  });
}

/** @param {BankAccount} bankAccount */
function closeMandate({ id }) {
  ask({
    title: t("Close mandate"),
    children: t("No more money is sent to this bank account, or collected from it, automatically."),
    fields: [remarkField()],
    danger: true,
    submit: (values) => post(`/v1/bank-accounts/${id}/actions/close_mandate`, values).then(saved),
  });
}

/** @param {Account} account */
export function authorisations({ id }) {
  /** @type {Column<Authorisation>[]} */
  const columns = [
    [t("Merchant"), (one) => linkTo("accounts", one.merchant_account_id)],
    [t("Limit"), (one) => money(one.limit, one.ccy), "number"],
    [t("Period"), (one) => term("period", one.period)],
    [t("Remaining"), (one) => money(one.remaining, one.ccy), "number"],
    [t("State"), (one) => badge(one.state === "active" ? "good" : "plain", term("authorisation", one.state))],
    [t("Expires"), (one) => when(one.expires_at)],
    [
      "",
      (one) => may("operator") && one.state === "active" && button(t("Revoke"), () => revoke(one), "small"),
      "number",
    ],
  ];
  return list(`/v1/authorisations?account_id=${id}`, { columns, empty: t("No merchant may debit this account.") });
}

/** @param {Authorisation} authorisation */
function revoke({ id }) {
  ask({
    title: t("Revoke"),
    children: t("The merchant can make no more debits. Its holds can still be captured."),
    fields: [remarkField()],
    danger: true,
    submit: (values) => post(`/v1/authorisations/${id}/actions/revoke`, values).then(saved),
  });
}
