import { isZero } from "../core/amounts.js";
import { useLive } from "../core/live.js";
import { html } from "../core/preact.js";
import { withQuery } from "../core/route.js";
import { dashed } from "../core/times.js";
import { clueBadges } from "../records/credits.js";
import { orderLink, sideLink } from "../records/procedures.js";
import { code, Facts, linkTo, money, when } from "../ui/parts.js";
import { t, term } from "../words/words.js";

/** @param {{ procedure: Procedure }} props */
export function Details({ procedure: one }) {
  /** @type {Live<BankAccount>} */
  const { data: bankAccount } = useLive(
    one.bank_account_id && `/v1/bank-accounts/${one.bank_account_id}`,
    undefined,
    0,
  );
  const unlessZero = (/** @type {MaybeText} */ amount) => amount && !isZero(amount) && money(amount, one.ccy);
  const facts = [
    [t("Account"), !one.from_account_id && !one.to_account_id && sideLink(one.account_id, one.holder_name)],
    [t("User"), one.user_id && html`<a href=${withQuery("#/procedures", { user_id: one.user_id })}>${one.user_id}</a>`],
    [t("Market"), one.market],
    [t("Channel"), one.channel],
    [t("Bank account"), code(bankAccount?.number)],
    [t("Payee"), one.payee_name],
    [t("Payee's account"), code(one.payee_account)],
    [t("Payer"), one.payer_name],
    [t("Payer's account"), code(one.payer_account)],
    [t("Matched by"), one.matched_by && clueBadges(one.matched_by)],
    [
      one.order_id && one.biz_type !== "refund" ? t("Payer") : t("From"),
      sideLink(one.from ?? one.from_account_id, one.from_holder_name),
    ],
    [t("To"), sideLink(one.to ?? one.to_account_id, one.to_holder_name)],
    [t("From"), one.from_channel],
    [t("To"), one.to_channel],
    [t("Other half"), linkTo("procedures", one.other_half_id)],
    [t("Case"), linkTo("cases", one.case_id)],
    [t("Order"), orderLink(one.order_id)],
    [t("Batch"), one.batch_no],
    [
      t("Rule"),
      one.rule_id && html`<a href="#/settings/rules/${one.rule_id}">${one.rule_name} v${one.rule_version}</a>`,
    ],
    [t("The amount is"), one.amount_basis && term("basis", one.amount_basis)],
    [t("Event"), code([one.event_type, one.event_id].filter(Boolean).join(" "))],
    [t("Original"), linkTo("procedures", one.procedure_id)],
    [
      t("Refunded"),
      unlessZero(one.refunded_amount) &&
        html`<a href="#/splits?tab=refunds&reference=${one.id}">${unlessZero(one.refunded_amount)}</a>`,
    ],
    [t("Left to refund"), unlessZero(one.refunded_amount) && money(one.refundable_amount, one.ccy)],
    [t("Held at first"), one.captured_amount && money(one.amount, one.ccy)],
    [t("Captured"), money(one.captured_amount, one.ccy)],
    [t("Expires"), one.ext_status === "held" && when(one.expires_at)],
    [t("Fee"), unlessZero(one.fee)],
    [t("Paid from credit"), unlessZero(one.margin_amount)],
    [t("Expected amount"), money(one.expected_amount, one.ccy)],
    [t("Deposit type"), code(one.deposit_type)],
    [t("Hold"), one.held && code(`${one.hold_type} ${one.apply_id}`)],
    [t("Transaction date"), dashed(one.transaction_date)],
    [t("Date at the bank"), one.bank_date],
    [t("Business key"), !one.order_id && code(one.voucher.business_key)],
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
