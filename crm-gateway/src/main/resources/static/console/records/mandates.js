// Who may move an account's money by themselves: its banks, and merchants.

import { post } from "../core/api.js";
import { named } from "../core/live.js";
import { may } from "../core/me.js";
import { html } from "../core/preact.js";
import { withQuery } from "../core/route.js";
import { ask, remarkField, saved } from "../ui/form.js";
import { badge, button, code, money, when } from "../ui/parts.js";
import { list } from "../ui/table.js";
import { t, term } from "../words/words.js";
import { sideLink } from "./procedures.js";

/** @param {Account} account */
export function bankAccounts({ user_id }) {
  /** @type {Column<BankAccount>[]} */
  const columns = [
    [
      t("Account number"),
      (one) => html`${code(one.number)} ${one.status === "retired" && badge("warn", t("Retired"))}`,
    ],
    [t("Holder"), (one) => one.holder_name, "clip"],
    [t("Channel"), (one) => one.channel],
    [t("Bank code"), (one) => one.bank_code],
    [t("Address"), ({ address }) => address && [...address.lines, address.town, address.country].join(", "), "clip"],
    [t("Mandate"), (one) => badge(one.mandate === "open" ? "good" : "plain", term("mandate", one.mandate))],
    ["", actions, "number"],
  ];
  return list(withQuery("/v1/bank-accounts", { user_id }), {
    columns,
    concerns: named("mandate"),
    empty: t("This user has no bank accounts."),
  });
}

/** @param {BankAccount} one */
function actions(one) {
  if (one.status === "retired") {
    return may("operator") && button(t("Reinstate"), () => propose(one, "reinstate", t("Reinstate"), []), "small");
  }
  /** @type {Field[]} */
  const corrections = [
    { name: "holder_name", label: t("Holder"), value: one.holder_name },
    { name: "bank_code", label: t("Bank code"), value: one.bank_code ?? undefined, optional: true },
  ];
  return html`
    ${may("supervisor") && one.mandate === "open" && button(t("Close mandate"), () => closeMandate(one), "small")}
    ${may("operator") && button(t("Correct"), () => propose(one, "correct", t("Correct"), corrections), "small")}
    ${may("supervisor") && button(t("Retire"), () => retire(one), "small")}`;
}

/** @type {(bankAccount: BankAccount, action: string, title: string, fields: Field[]) => void} */
function propose({ id, number }, action, title, fields) {
  ask({
    title,
    subject: number,
    children: t("Nothing changes until a supervisor approves."),
    fields: [...fields, remarkField()],
    confirm: t("Confirm and pass on"),
    submit: async (values, key) => {
      const { review_id } = await post(`/v1/bank-accounts/${id}/actions/${action}`, values, key);
      return { link: `#/reviews/${review_id}` };
    },
  });
}

/** @param {BankAccount} bankAccount */
function retire({ id, number }) {
  ask({
    subject: number,
    title: t("Retire"),
    children: t("Nothing more is paid to this bank account. Withdrawals to it that have not been sent are rejected."),
    fields: [remarkField()],
    danger: true,
    submit: (values) => post(`/v1/bank-accounts/${id}/actions/retire`, values).then(saved),
  });
}

/** @param {BankAccount} bankAccount */
function closeMandate({ id, number }) {
  ask({
    subject: number,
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
    [t("Merchant"), (one) => sideLink(one.merchant_account_id, one.merchant_holder_name)],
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
function revoke({ id, merchant_account_id, merchant_holder_name }) {
  ask({
    subject: sideLink(merchant_account_id, merchant_holder_name),
    title: t("Revoke"),
    children: t("The merchant can make no more debits. Its holds can still be captured."),
    fields: [remarkField()],
    danger: true,
    submit: (values) => post(`/v1/authorisations/${id}/actions/revoke`, values).then(saved),
  });
}
