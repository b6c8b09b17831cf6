// What a customer is told about their money.
export default {
  messages: {
    asking_bank: [
      "We are asking the bank whether it has paid. The money is set aside until we know.",
      "我们正在向银行确认是否已付款。确认之前，这笔资金将被保留。",
      "我們正在向銀行確認是否已付款。確認之前，這筆資金將被保留。",
    ],
    awaiting_calendar: [
      "The money is set aside in your account until we have confirmed the next trading day.",
      "资金已在您的账户中冻结，待确认下一交易日后处理。",
      "資金已在您的戶口中凍結，待確認下一交易日後處理。",
    ],
    withdrawal_in_review: [
      "The money is set aside in your account while we check this withdrawal.",
      "这笔出金正在审核，资金已在您的账户中冻结。",
      "這筆提款正在審批，資金已在您的戶口中凍結。",
    ],
    withdrawal_sent: [
      "The money is on its way to your bank, and is due on {1}.",
      "资金正在转往您的银行，预计 {1} 到账。",
      "資金正在轉往您的銀行，預計 {1} 到賬。",
    ],
    withdrawal_paid: ["The money has been paid to your bank.", "资金已转至您的银行。", "資金已轉至您的銀行。"],
    withdrawal_awaits_refund: [
      "The payment failed. The money returns to your account once the bank has refunded it.",
      "付款失败。银行退款后，资金将退回您的账户。",
      "付款失敗。銀行退款後，資金將退回您的戶口。",
    ],
    withdrawal_rejected: [
      "This withdrawal did not go ahead. The money is in your account.",
      "这笔出金未能完成，资金仍在您的账户中。",
      "這筆提款未能完成，資金仍在您的戶口中。",
    ],
    withdrawal_cancelled: [
      "This withdrawal was cancelled. The money is in your account.",
      "这笔出金已撤销，资金仍在您的账户中。",
      "這筆提款已取消，資金仍在您的戶口中。",
    ],
    withdrawal_reversed: [
      "This payment was undone. The money is back in your account.",
      "这笔付款已冲正，资金已退回您的账户。",
      "這筆付款已沖正，資金已退回您的戶口。",
    ],
    withdrawal_due: [
      "The money is set aside in your account, and is due to be paid on {1}.",
      "资金已在您的账户中预留，预计 {1} 转出。",
      "資金已在您的戶口中預留，預計 {1} 轉出。",
    ],
    deposit_held: [
      "The money is in your account, and is on hold.",
      "资金已入账，目前处于冻结状态。",
      "資金已入賬，目前處於凍結狀態。",
    ],
    deposit_credited: ["The money is in your account.", "资金已存入您的账户。", "資金已存入您的戶口。"],
    deposit_in_suspense: [
      "We received the money and cannot credit it to this account. Our staff are dealing with it.",
      "我们已收到资金，但无法存入此账户，工作人员正在处理。",
      "我們已收到資金，但無法存入此戶口，職員正在處理。",
    ],
    deposit_booked_elsewhere: [
      "This money has been booked under another deposit.",
      "这笔款项已记入另一笔入金。",
      "這筆款項已記入另一筆存款。",
    ],
    deposit_failed: [
      "This deposit did not go through, and the money is not with us.",
      "这笔入金未成功，资金不在我司。",
      "這筆存款未成功，本公司並未收到款項。",
    ],
    deposit_in_review: [
      "We have received the money, and are checking it before we credit your account.",
      "我们已收到资金，核实后将存入您的账户。",
      "我們已收到資金，核實後將存入您的戶口。",
    ],
    pull_awaits_refund: [
      "Your bank took the money and failed to pass it on. We have asked it to refund you.",
      "您的银行已扣款，但未能转出。我们已要求银行向您退款。",
      "您的銀行已扣款，但未能轉出。我們已要求銀行向您退款。",
    ],
    pull_asked: [
      "We have asked your bank for the money, and are waiting for its answer.",
      "我们已向您的银行发起扣款，正在等待答复。",
      "我們已向您的銀行發起扣款，正在等待答覆。",
    ],
    pull_due: [
      "We are collecting the money from your bank. It is due by {1}, or at some banks a trading day later.",
      "我们正在从您的银行扣款，预计最迟 {1} 到账，部分银行会晚一个交易日。",
      "我們正在從您的銀行扣款，預計最遲 {1} 到賬，部分銀行會晚一個交易日。",
    ],
    booked: ["The money has been booked.", "资金已记账。", "資金已記賬。"],
    return_paid: ["The money has been sent back to the payer.", "资金已退回付款人。", "資金已退回付款人。"],
    return_under_way: ["The money is being sent back to the payer.", "资金正在退回付款人。", "資金正在退回付款人。"],
    booking_rejected: [
      "This did not go ahead, and no money moved.",
      "此操作未执行，资金没有变动。",
      "此操作未執行，資金沒有變動。",
    ],
    booking_in_review: [
      "This is waiting for approval. No money has moved yet.",
      "正在等待审批，资金尚未变动。",
      "正在等待審批，資金尚未變動。",
    ],
    opening_held: [
      "The money was carried over from our former system, and is on hold.",
      "资金由原系统迁入，目前处于冻结状态。",
      "資金由原系統遷入，目前處於凍結狀態。",
    ],
    opening_booked: ["This was carried over from our former system.", "此记录由原系统迁入。", "此記錄由原系統遷入。"],
    transfer_done: ["The money has been transferred.", "转账已完成。", "轉賬已完成。"],
    transfer_held: [
      "The money is on hold in the paying account, until it is collected or released.",
      "资金已在付款账户中冻结，直至扣款或解冻。",
      "資金已在付款戶口中凍結，直至扣款或解凍。",
    ],
    transfer_rejected: [
      "This transfer did not go ahead. The money is in the paying account.",
      "这笔转账未能完成，资金仍在付款账户中。",
      "這筆轉賬未能完成，資金仍在付款戶口中。",
    ],
    transfer_in_review: [
      "The money is set aside in the paying account while we check this transfer.",
      "这笔转账正在审核，资金已在付款账户中冻结。",
      "這筆轉賬正在審批，資金已在付款戶口中凍結。",
    ],
    split_done: ["The money has been divided among the participants.", "资金已分给各分账方。", "資金已分給各分賬方。"],
    split_at_provider: [
      "The money is set aside until the provider confirms the split.",
      "资金已冻结，等待服务商确认分账。",
      "資金已凍結，等待服務供應商確認分賬。",
    ],
    split_rejected: [
      "This split did not go ahead. The money is in the paying account.",
      "这笔分账未能完成，资金仍在付款账户中。",
      "這筆分賬未能完成，資金仍在付款戶口中。",
    ],
    split_in_review: [
      "The money is set aside while we check this split.",
      "这笔分账正在审核，资金已冻结。",
      "這筆分賬正在審批，資金已凍結。",
    ],
    refund_done: ["The money has been refunded to your account.", "资金已退回您的账户。", "資金已退回您的戶口。"],
    refund_at_provider: [
      "The refund is on its way, and waits for the provider to confirm it.",
      "退款正在处理，等待服务商确认。",
      "退款正在處理，等待服務供應商確認。",
    ],
    refund_rejected: [
      "This refund did not go ahead, and no money moved.",
      "这笔退款未能完成，资金没有变动。",
      "這筆退款未能完成，資金沒有變動。",
    ],
    refund_being_collected: [
      "We are collecting this refund from those who were paid.",
      "我们正在向各收款方收回这笔退款。",
      "我們正在向各收款方收回這筆退款。",
    ],
    refund_awaits_original: [
      "This refund is paid as soon as the payment itself is confirmed.",
      "原交易确认后将立即退款。",
      "原交易確認後將立即退款。",
    ],
  },
};
