import { isZero } from "../core/amounts.js";
import { useLive } from "../core/live.js";
import { html } from "../core/preact.js";
import { withQuery } from "../core/route.js";
import { dashed } from "../core/times.js";
import { bookName } from "../records/procedures.js";
import { code, Facts, linkTo, money, when } from "../ui/parts.js";
import { t } from "../words/words.js";

/** @param {{ procedure: Procedure }} props */
export function Details({ procedure: one }) {
  /** @type {Live<BankAccount>} */
  const { data: bankAccount } = useLive(
    one.bank_account_id && `/v1/bank-accounts/${one.bank_account_id}`,
    undefined,
    0,
  );
  const unlessZero = (/** @type {MaybeText} */ amount) => amount && !isZero(amount) && money(amount, one.ccy);
  const side = (/** @type {MaybeText} */ name) =>
    name && (/^\d/.test(name) ? linkTo("accounts", name) : bookName(name));
  const facts = [
    [t("Account"), linkTo("accounts", one.account_id)],
    [t("User"), one.user_id && html`<a href=${withQuery("#/procedures", { user_id: one.user_id })}>${one.user_id}</a>`],
    [t("Market"), one.market],
    [t("Channel"), one.channel],
    [t("Bank account"), code(bankAccount?.number)],
    [t("Payee"), one.payee_name],
    [t("Payer"), one.payer_name],
    [t("From"), side(one.from)],
    [t("To"), side(one.to)],
    [t("Case"), linkTo("cases", one.case_id)],
    [t("Fee"), unlessZero(one.fee)],
    [t("Paid from credit"), unlessZero(one.margin_amount)],
    [t("Expected amount"), money(one.expected_amount, one.ccy)],
    [t("Deposit type"), code(one.deposit_type)],
    [t("Hold"), one.held && code(`${one.hold_type} ${one.apply_id}`)],
    [t("Transaction date"), dashed(one.transaction_date)],
    [t("Date at the bank"), one.bank_date],
    [t("Business key"), code(one.voucher.business_key)],
    [t("Our reference"), code(one.bank_ref_id)],
    [t("Bank's reference"), code(one.transfer_ref_id)],
    [t("Approval reference"), code(one.voucher.approval_ref)],
    [t("Retries"), one.retry_count],
    [t("Owner"), one.owner],
    [t("Payment file"), linkTo("transfers", one.payment_file_id)],
    [t("Requested by"), one.source === "bank" ? t("The customer, at their bank") : one.voucher.caller],
    [t("Created"), when(one.created_at)],
    [t("Version"), one.version],
  ];
  return html`<div class="particulars"><${Facts} facts=${facts} /></div>`;
}
