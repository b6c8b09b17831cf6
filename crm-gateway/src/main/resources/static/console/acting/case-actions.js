// What this person may do to a case, and to the money that it holds.

import { isZero, sum } from "../core/amounts.js";
import { post } from "../core/api.js";
import { may } from "../core/me.js";
import { html } from "../core/preact.js";
import { channelField } from "../records/channels.js";
import { procedureLink } from "../records/procedures.js";
import { ask, remarkField } from "../ui/form.js";
import { button } from "../ui/parts.js";
import { attempt } from "../ui/toast.js";
import { knownTerm, t, term } from "../words/words.js";
import { askForOwner } from "./owner-form.js";

/**
 * @param {Case} found
 * @param {string[]} allowed
 * @param {Channel[]} channels
 */
export function caseActions(found, allowed, channels) {
  return html`${may("operator") && moneyActions(found, channels)}${allowed.map((action) => button(term("action", action), () => work(found, action)))}`;
}

/**
 * @param {Case} found
 * @param {string} action
 */
function work({ id, correction }, action) {
  const path = `/v1/cases/${id}/actions/${action}`;
  if (action === "claim") return attempt(post(path, { remark: t("Claimed.") }));
  ask({
    title: term("action", action),
    children:
      action === "resolve" && correction
        ? t("The open amount stays listed as accepted, and can still be booked.")
        : knownTerm("caution", action),
    fields: [remarkField()],
    submit: (values) => post(path, values).then(() => ({ say: t("Done.") })),
  });
}

/**
 * @param {Case} found
 * @param {Channel[]} channels
 */
function moneyActions(found, channels) {
  const { id, state, amount, reserved_amount, ccy, in_suspense, channel, correction } = found;
  if (!amount || !(correction || (in_suspense && state === "open"))) return null;
  const unclaimed = sum([amount.replace("-", ""), `-${reserved_amount}`]);
  if (isZero(unclaimed) || unclaimed.startsWith("-")) return null;

  /** @type {(title: string, path: string, words: string, fields: Field[], kind?: "primary") => View} */
  const settle = (title, path, words, fields, kind) => {
    /** @type {import("../ui/form.js").Question} */
    const question = {
      title,
      children: html`<p>${words}</p><p>${t("No money moves until a supervisor approves.")}</p>`,
      fields: [
        ...fields,
        {
          name: "amount",
          label: `${t("Amount")} (${ccy})`,
          type: "amount",
          value: correction && isZero(reserved_amount ?? "") ? correction.amount : unclaimed,
        },
        remarkField(),
      ],
      confirm: t("Confirm and pass on"),
      submit: async (values, key) => ({ link: procedureLink(await post(path, { ccy, ...values, case_id: id }, key)) }),
    };
    const allocates = fields.some(({ name }) => name === "account_id");
    return button(title, () => (allocates ? askForOwner(question, found.payer_name) : ask(question)), kind);
  };

  const lying = in_suspense && !amount.startsWith("-");
  const manual = channels.filter((one) => !one.automatic || (one.name === channel && found.payer_account));
  const hint = t("An account's id, suspense, fees or bank:CHANNEL");
  return html`
    ${lying && settle(t("Allocate"), "/v1/allocations", t("Moves the money from suspense into an account's available balance."), [{ name: "account_id", label: t("Account id") }], "primary")}
    ${lying && settle(t("Return to payer"), "/v1/returns-to-payer", t("It is then paid back out of suspense, by hand or in a payment file."), [channelField(manual, channel)])}
    ${settle(t("Adjust"), "/v1/adjustments", t("Moves the money from one account to another."), [
      { name: "from", label: t("From"), hint, value: correction?.from ?? (lying ? "suspense" : "") },
      { name: "to", label: t("To"), hint, value: correction?.to ?? (lying ? "" : "suspense") },
      ...(in_suspense || ccy !== "CNH" ? [] : [yuanField(correction?.ccy ?? ccy)]),
    ])}`;
}

/**
 * A statement does not tell the two apart, and an account is in one of them.
 * @param {string} value
 * @returns {Field}
 */
function yuanField(value) {
  return { name: "ccy", label: t("Currency"), value, options: ["CNH", "CNY"].map((code) => [code, code]) };
}
