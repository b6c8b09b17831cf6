// What the server tells people, by its code: the English, and the Simplified Chinese. {1} is the first argument.
/** @type {Record<string, [string, string]>} */
export const MESSAGES = {
  asking_bank: [
    "We are asking the bank whether it has paid. The money is set aside until we know.",
    "我们正在向银行确认是否已付款。确认之前，这笔资金将被保留。",
  ],
  awaiting_calendar: [
    "The money is set aside in your account until we have confirmed the next trading day.",
    "资金已在您的账户中冻结，待确认下一交易日后处理。",
  ],
  withdrawal_in_review: [
    "The money is set aside in your account while we check this withdrawal.",
    "这笔出金正在审核，资金已在您的账户中冻结。",
  ],
  withdrawal_sent: [
    "The money is on its way to your bank, and is due on {1}.",
    "资金正在转往您的银行，预计 {1} 到账。",
  ],
  withdrawal_paid: ["The money has been paid to your bank.", "资金已转至您的银行。"],
  withdrawal_awaits_refund: [
    "The payment failed. The money returns to your account once the bank has refunded it.",
    "付款失败。银行退款后，资金将退回您的账户。",
  ],
  withdrawal_rejected: [
    "This withdrawal did not go ahead. The money is in your account.",
    "这笔出金未能完成，资金仍在您的账户中。",
  ],
  withdrawal_cancelled: [
    "This withdrawal was cancelled. The money is in your account.",
    "这笔出金已撤销，资金仍在您的账户中。",
  ],
  withdrawal_reversed: [
    "This payment was undone. The money is back in your account.",
    "这笔付款已冲正，资金已退回您的账户。",
  ],
  withdrawal_due: [
    "The money is set aside in your account, and is due to be paid on {1}.",
    "资金已在您的账户中预留，预计 {1} 转出。",
  ],
  deposit_held: ["The money is in your account, and is on hold.", "资金已入账，目前处于冻结状态。"],
  deposit_credited: ["The money is in your account.", "资金已存入您的账户。"],
  deposit_in_suspense: [
    "We received the money and cannot credit it to this account. Our staff are dealing with it.",
    "我们已收到资金，但无法存入此账户，工作人员正在处理。",
  ],
  deposit_booked_elsewhere: ["This money has been booked under another deposit.", "这笔款项已记入另一笔入金。"],
  deposit_failed: ["This deposit did not go through, and the money is not with us.", "这笔入金未成功，资金不在我司。"],
  deposit_in_review: [
    "We have received the money, and are checking it before we credit your account.",
    "我们已收到资金，核实后将存入您的账户。",
  ],
  pull_awaits_refund: [
    "Your bank took the money and failed to pass it on. We have asked it to refund you.",
    "您的银行已扣款，但未能转出。我们已要求银行向您退款。",
  ],
  pull_asked: [
    "We have asked your bank for the money, and are waiting for its answer.",
    "我们已向您的银行发起扣款，正在等待答复。",
  ],
  pull_due: [
    "We are collecting the money from your bank. It is due by {1}, or at some banks a trading day later.",
    "我们正在从您的银行扣款，预计最迟 {1} 到账，部分银行会晚一个交易日。",
  ],
  booked: ["The money has been booked.", "资金已记账。"],
  return_paid: ["The money has been sent back to the payer.", "资金已退回付款人。"],
  return_under_way: ["The money is being sent back to the payer.", "资金正在退回付款人。"],
  booking_rejected: ["This did not go ahead, and no money moved.", "此操作未执行，资金没有变动。"],
  booking_in_review: ["This is waiting for approval. No money has moved yet.", "正在等待审批，资金尚未变动。"],
  opening_held: [
    "The money was carried over from our former system, and is on hold.",
    "资金由原系统迁入，目前处于冻结状态。",
  ],
  opening_booked: ["This was carried over from our former system.", "此记录由原系统迁入。"],
  transfer_done: ["The money has been transferred.", "资金已转出。"],
  transfer_held: [
    "The money is on hold in your account, until it is collected or released.",
    "资金已在您的账户中冻结，直至扣款或解冻。",
  ],
  transfer_rejected: [
    "This transfer did not go ahead. The money is in your account.",
    "这笔转账未能完成，资金仍在您的账户中。",
  ],
  transfer_in_review: [
    "The money is set aside in your account while we check this transfer.",
    "这笔转账正在审核，资金已在您的账户中冻结。",
  ],
  split_done: ["The money has been divided among the participants.", "资金已分给各分账方。"],
  split_at_provider: [
    "The money is set aside until the provider confirms the split.",
    "资金已冻结，等待服务商确认分账。",
  ],
  split_rejected: [
    "This split did not go ahead. The money is in the paying account.",
    "这笔分账未能完成，资金仍在付款账户中。",
  ],
  split_in_review: ["The money is set aside while we check this split.", "这笔分账正在审核，资金已冻结。"],
  refund_done: ["The money has been refunded to your account.", "资金已退回您的账户。"],
  refund_at_provider: [
    "The refund is on its way, and waits for the provider to confirm it.",
    "退款正在处理，等待服务商确认。",
  ],
  refund_rejected: ["This refund did not go ahead, and no money moved.", "这笔退款未能完成，资金没有变动。"],
  refund_being_collected: [
    "We are collecting this refund from those who were paid.",
    "我们正在向各收款方收回这笔退款。",
  ],
  refund_awaits_original: [
    "This refund is paid as soon as the payment itself is confirmed.",
    "原交易确认后将立即退款。",
  ],
  outcome_unknown: [
    "The bank has not said what became of {1}. The money stays put, and polling goes on.",
    "银行尚未告知 {1} 的结果。资金保持不动，系统继续查询。",
  ],
  bank_out_of_reach: ["The bank has been out of reach since {1}.", "自 {1} 起无法连接银行。"],
  refund_unconfirmed: ["The bank has still not confirmed the refund.", "银行仍未确认退款。"],
  payer_not_refunded: ["The bank has still not refunded the payer.", "银行仍未向付款人退款。"],
  cut_off_missed: ["The cut-off has passed, and it is still unpaid.", "已过截止时间，仍未付款。"],
  suspended_while_paying: [
    "The account has been suspended. Do not pay this. If it has been paid, record that; if not, ask for it to be given back.",
    "账户已被暂停，请勿付款。如已付款，请登记；否则请申请退回资金。",
  ],
  no_calendar: ["No calendar covers its transaction date.", "没有日历覆盖其交易日。"],
  provider_paused: ["The provider's channel is paused.", "服务商的通道已暂停。"],
  split_unconfirmed: ["The split that it refunds has still not been confirmed.", "所退的分账仍未确认。"],
  payee_blacklisted: [
    "The user of account {1} is on the blacklist. The refund goes ahead by itself once nothing is in its way.",
    "账户 {1} 的用户在黑名单中。障碍消除后，退款将自动执行。",
  ],
  payee_suspended: [
    "Account {1} is suspended. The refund goes ahead by itself once nothing is in its way.",
    "账户 {1} 已暂停。障碍消除后，退款将自动执行。",
  ],
  payee_short: [
    "Account {1} cannot cover its part. The refund goes ahead by itself once nothing is in its way.",
    "账户 {1} 的资金不足以退回其份额。障碍消除后，退款将自动执行。",
  ],
  split_stopped: ["{1} The first split has been stopped.", "{1} 第一笔分账已被终止。"],
  split_repeated: ["{1} The first split is in {2}.", "{1} 第一笔分账的状态为 {2}。"],
  second_word: ["The bank said {1} and now says {2}.", "银行先前的结果为 {1}，现在却为 {2}。"],
  other_amount: ["The bank says {1}, for {2} instead of {3}.", "银行的结果为 {1}，但金额是 {2}，而不是 {3}。"],
  other_account: [
    "The bank says {1}, for the account {2} instead of {3}.",
    "银行的结果为 {1}，但账户是 {2}，而不是 {3}。",
  ],
  other_bank_account: [
    "The bank says {1}, for the bank account {2} instead of {3}.",
    "银行的结果为 {1}，但银行账户是 {2}，而不是 {3}。",
  ],
  meaningless_word: ["The bank says {1}, which has no meaning here.", "银行的结果为 {1}，此结果不适用于该任务单。"],
  never_arrived: [
    "The bank says that it took the money and did not pay it, and the books have it as paid.",
    "账面已记为付款，但银行称已扣款而未付出。",
  ],
  not_sent_by_us: ["The bank says {1}, though Sluice has not sent it.", "银行的结果为 {1}，但我方并未发送。"],
  shared_reference: ["Procedure {1} already has the bank's reference {2}.", "任务单 {1} 已使用银行流水号 {2}。"],
  other_money: ["This is not the money of Procedure {1} after all.", "这笔款项并非任务单 {1} 的资金。"],
  like_credited_line: [
    "The bank has given this money back, and Procedure {1} has already credited a statement's line of the same amount. The account was suspended. If that line is this return, match it.",
    "银行已退回这笔款项，而任务单 {1} 已将对账单中一笔相同金额的流水入账。账户已暂停。如该流水即为此退款，请进行匹配。",
  ],
  restored: [
    "The database was restored from an older backup, and this may have been paid since. Look for it on the bank's statement, and then resolve this case.",
    "数据库已从较早的备份恢复，此笔可能已在备份之后付款。请先核对银行对账单，再关闭此工单。",
  ],
  may_repeat_lost: [
    "This may repeat a transfer that was made in a time which the database has lost, so it has not been sent. If it does, end it. Resolving this case sends it.",
    "此笔可能与数据库丢失时段内已完成的一笔重复，因此尚未发送。如确属重复，请终止此笔。关闭此工单即会发送。",
  ],
  line_only: [
    "The statement of {1} for {2} has {3} ({4}), and Sluice has no such transfer.",
    "{1} 在 {2} 的对账单中有 {3}（{4}），我方没有对应记录。",
  ],
  line_gone: [
    "A line at {1} has been retracted, or has found its Procedure. Its corrections of {2} must be undone.",
    "{1} 的一条明细已被撤回，或已匹配到任务单，其调账 {2} 必须冲回。",
  ],
  not_on_statement: [
    "{1} at {2}: Sluice has booked {4}, and the statement does not have it.",
    "{2} 的 {1}：我方已记账 {4}，对账单中没有此笔。",
  ],
  figures_differ: [
    "{1} at {2}: the bank has moved {3}, and the books have {4}.",
    "{2} 的 {1}：银行划转 {3}，账面为 {4}。",
  ],
  customer_overpaid: [
    "{1} at {2}: the bank has moved {3}, and the books have {4}. A customer holds more than their due, so the account was suspended.",
    "{2} 的 {1}：银行划转 {3}，账面为 {4}。客户多得了资金，账户已被暂停。",
  ],
  unknown_order: [
    "{1} at {2}: the provider has done it, with the lines {3}, and Sluice does not know it.",
    "{2} 的 {1}：服务商已执行，明细为 {3}，我方没有对应记录。",
  ],
  provider_differs: [
    "{1} at {2}: the provider's lines and the books differ by {3}.",
    "{2} 的 {1}：服务商明细与账面相差 {3}。",
  ],
  deposit_turned_down: ["A review turned this deposit down.", "这笔入金未通过审核。"],
  deposit_unmatched: [
    "Money has arrived for an account that is not registered.",
    "收到一笔资金，但对应的账户尚未登记。",
  ],
  pull_came_late: ["A pull that was given up came after all.", "已放弃的扣款最终到账。"],
  deposit_reversed: ["This deposit was reversed.", "这笔入金已冲正。"],
  deposit_spent: [
    "The bank took back a deposit that the customer had already used.",
    "银行收回了一笔客户已动用的入金。",
  ],
  taken_back: ["The bank took the money back.", "银行已收回资金。"],
  passed_on: [
    "The bank took back money that has also been passed on from suspense.",
    "银行收回了一笔已从挂账转出的资金。",
  ],
  claim_uncovered: [
    "The bank took back money that a return or an allocation has claimed. Do not pay that: cancel it, or use transfer_failed.",
    "银行收回的资金已被退款或分配申请占用。请勿付款：撤销该申请，或标记为转账失败。",
  ],
  corrected_into_suspense: ["A correction has put this money into suspense.", "一笔调账将此资金转入了挂账。"],
  statement_missing: ["The statement of {1} for {2} has not come: {3}", "{1} 在 {2} 的对账单未收到：{3}"],
  lines_in_doubt: [
    "Lines of {1} for {2} cannot be told from stored ones, and wait for an answer: {3}.",
    "{1} 在 {2} 有 {3} 条明细无法与已保存的明细区分，等待确认。",
  ],
  balance_unexplained: [
    "The closing balance at {1} differs from its house account by {2} that no item explains.",
    "{1} 的期末余额与其内部账户相差 {2}，没有未达账项可以解释。",
  ],
  payee_incomplete: [
    "It was left out of a payment file, for want of a usable {1}. Complete bank account {2}, or give the money back.",
    "因缺少可用的 {1}，未列入付款文件。请补全银行账户 {2} 的资料，或退回资金。",
  ],
  file_not_on_statement: [
    "Payment file {1} has payments that the statement of {2} does not show: {3}.",
    "付款文件 {1} 中有 {3} 笔付款未出现在 {2} 的对账单上。",
  ],
  file_statement_overdue: [
    "Payment file {1} has payments that wait for the statement of {2}, which is overdue: {3}.",
    "付款文件 {1} 中有 {3} 笔付款在等待 {2} 的对账单，该对账单已逾期。",
  ],
  report_unmatched: [
    "A status report from {1} names what Sluice does not know: {2}. Of the whole file it says: {3}",
    "{1} 的状态报告提到了 Sluice 无法识别的编号：{2}。整个文件的状态为：{3}",
  ],
  exchange_failing: ["Files have not been exchanged with {1} since {2}: {3}", "自 {2} 起未能与 {1} 交换文件：{3}"],
  bank_file_unused: ["The file {2} from {1} was not used: {3}", "来自 {1} 的文件 {2} 未被采用：{3}"],
};
