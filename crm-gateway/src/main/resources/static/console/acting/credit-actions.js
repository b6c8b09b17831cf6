// What an operator may do with a credit that Sluice did not book by itself.
import { post } from "../core/api.js";
import { html } from "../core/preact.js";
import { channelField, isBank } from "../records/channels.js";
import { procedureLink } from "../records/procedures.js";
import { ask, remarkField } from "../ui/form.js";
import { code, Facts, money } from "../ui/parts.js";
import { t } from "../words/words.js";
import { askForOwner } from "./owner-form.js";

/**
 * @param {Pick<UnmatchedCredit, "id" | "amount" | "ccy" | "payer_name">} credit its id is its difference's
 * @param {string} [accountId]
 */
export function confirmOwner({ id, amount, ccy, payer_name }, accountId) {
  askForOwner(
    {
      title: t("Book as a deposit"),
      children: html`
        <p class="subject">${money(amount, ccy)}</p>
        <p>${t("The money goes into suspense, and reaches the account once someone else approves.")}</p>`,
      fields: [{ name: "account_id", label: t("Account id"), value: accountId }, remarkField()],
      submit: async (values, key) => ({
        link: procedureLink(await post(`/v1/differences/${id}/actions/book_deposit`, values, key)),
      }),
    },
    payer_name,
  );
}

/**
 * @param {UnmatchedCredit} credit
 * @param {Channel[]} channels
 */
export function returnCredit({ case_id, channel, amount, ccy, payer_name, payer_account }, channels) {
  const facts = [
    [t("Payer"), payer_name],
    [
      t("Payer's account"),
      code(payer_account) ?? t("The bank did not give it, so someone must find out and pay by hand."),
    ],
  ];
  ask({
    title: t("Return to payer"),
    children: html`
      <p class="subject">${money(amount, ccy)}</p>
      <${Facts} facts=${facts} />
      <p>${t("No money moves until a supervisor approves.")}</p>`,
    fields: [
      channelField(
        channels.filter((one) => isBank(one) && (!one.automatic || one.name === channel)),
        channel,
      ),
      remarkField(),
    ],
    confirm: t("Confirm and pass on"),
    submit: async (values, key) => ({
      link: procedureLink(await post("/v1/returns-to-payer", { ...values, case_id, amount, ccy }, key)),
    }),
  });
}
