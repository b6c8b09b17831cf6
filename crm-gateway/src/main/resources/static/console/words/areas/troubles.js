// What a case says has gone wrong.
export default {
  messages: {
    outcome_unknown: [
      "The bank has not said what became of {1}. The money stays put, and polling goes on.",
      "银行尚未告知 {1} 的结果。资金保持不动，系统继续查询。",
      "銀行尚未告知 {1} 的結果。資金保持不動，系統繼續查詢。",
    ],
    bank_out_of_reach: [
      "The bank has been out of reach since {1}.",
      "自 {1} 起无法连接银行。",
      "自 {1} 起無法連接銀行。",
    ],
    refund_unconfirmed: ["The bank has still not confirmed the refund.", "银行仍未确认退款。", "銀行仍未確認退款。"],
    payer_not_refunded: [
      "The bank has still not refunded the payer.",
      "银行仍未向付款人退款。",
      "銀行仍未向付款人退款。",
    ],
    cut_off_missed: [
      "The cut-off has passed, and it is still unpaid.",
      "已过截止时间，仍未付款。",
      "已過截數時間，仍未付款。",
    ],
    suspended_while_paying: [
      "The account has been suspended. Do not pay this. If it has been paid, record that; if not, ask for it to be given back.",
      "账户已被暂停，请勿付款。如已付款，请登记；否则请申请退回资金。",
      "戶口已被暫停，請勿付款。如已付款，請登記；否則請申請退回資金。",
    ],
    no_calendar: ["No calendar covers its transaction date.", "没有日历覆盖其交易日。", "沒有日曆覆蓋其交易日。"],
    provider_paused: ["The provider's channel is paused.", "服务商的通道已暂停。", "服務供應商的渠道已暫停。"],
    split_unconfirmed: [
      "The split that it refunds has still not been confirmed.",
      "所退的分账仍未确认。",
      "所退的分賬仍未確認。",
    ],
    payee_blacklisted: [
      "The user of account {1} is on the blacklist. The refund goes ahead by itself once nothing is in its way.",
      "账户 {1} 的用户在黑名单中。障碍消除后，退款将自动执行。",
      "戶口 {1} 的用戶在黑名單上。障礙消除後，退款將自動執行。",
    ],
    payee_suspended: [
      "Account {1} is suspended. The refund goes ahead by itself once nothing is in its way.",
      "账户 {1} 已暂停。障碍消除后，退款将自动执行。",
      "戶口 {1} 已暫停。障礙消除後，退款將自動執行。",
    ],
    payee_short: [
      "Account {1} cannot cover its part. The refund goes ahead by itself once nothing is in its way.",
      "账户 {1} 的资金不足以退回其份额。障碍消除后，退款将自动执行。",
      "戶口 {1} 的資金不足以退回其份額。障礙消除後，退款將自動執行。",
    ],
    split_stopped: ["{1} The first split has been stopped.", "{1} 第一笔分账已被终止。", "{1} 第一筆分賬已被終止。"],
    split_repeated: ["{1} The first split is in {2}.", "{1} 第一笔分账的状态为 {2}。", "{1} 第一筆分賬的狀態為 {2}。"],
    second_word: [
      "The bank said {1} and now says {2}.",
      "银行先前的结果为 {1}，现在却为 {2}。",
      "銀行先前的結果為 {1}，現在卻為 {2}。",
    ],
    other_amount: [
      "The bank says {1}, for {2} instead of {3}.",
      "银行的结果为 {1}，但金额是 {2}，而不是 {3}。",
      "銀行的結果為 {1}，但金額是 {2}，而不是 {3}。",
    ],
    other_account: [
      "The bank says {1}, for the account {2} instead of {3}.",
      "银行的结果为 {1}，但账户是 {2}，而不是 {3}。",
      "銀行的結果為 {1}，但戶口是 {2}，而不是 {3}。",
    ],
    other_bank_account: [
      "The bank says {1}, for the bank account {2} instead of {3}.",
      "银行的结果为 {1}，但银行账户是 {2}，而不是 {3}。",
      "銀行的結果為 {1}，但銀行戶口是 {2}，而不是 {3}。",
    ],
    meaningless_word: [
      "The bank says {1}, which has no meaning here.",
      "银行的结果为 {1}，此结果不适用于该任务单。",
      "銀行的結果為 {1}，此結果不適用於該任務單。",
    ],
    never_arrived: [
      "The bank says that it took the money and did not pay it, and the books have it as paid.",
      "账面已记为付款，但银行称已扣款而未付出。",
      "賬面已記為付款，但銀行稱已扣款而未付出。",
    ],
    not_sent_by_us: [
      "The bank says {1}, though Sluice has not sent it.",
      "银行的结果为 {1}，但我方并未发送。",
      "銀行的結果為 {1}，但我方並未發送。",
    ],
    shared_reference: [
      "Procedure {1} already has the bank's reference {2}.",
      "任务单 {1} 已使用银行流水号 {2}。",
      "任務單 {1} 已使用銀行參考編號 {2}。",
    ],
    other_money: [
      "This is not the money of Procedure {1} after all.",
      "这笔款项并非任务单 {1} 的资金。",
      "這筆款項並非任務單 {1} 的資金。",
    ],
    own_upload: [
      "The only statement that shows this payment is upload {1}, from someone who had a hand in it. Have someone else upload the bank's statement, or a supervisor close this case.",
      "只有第 {1} 次上传的对账单显示这笔付款，而上传人曾经手此付款。请由他人上传银行对账单，或由主管关闭此工单。",
      "只有第 {1} 次上載的結單顯示這筆付款，而上載者曾經手此付款。請由他人上載銀行結單，或由主管關閉此個案。",
    ],
    list_awaited: [
      "The provider's list differed from the books before the upgrade. The next merchants' check of that day says by how much.",
      "升级前，服务商的清单与账簿不符。下次核对该日商户时会得出差额。",
      "升級前，服務商的清單與賬簿不符。下次核對該日商戶時會得出差額。",
    ],
    like_credited_line: [
      "The bank has given this money back, and Procedure {1} has already credited a statement's line of this amount, or of most of it. The account was suspended. If that line is this return, match it.",
      "银行已退回这笔款项，而任务单 {1} 已将对账单中一笔金额相同或略少的流水入账。账户已暂停。如该流水即为此退款，请进行匹配。",
      "銀行已退回這筆款項，而任務單 {1} 已將結單中一筆金額相同或略少的交易入賬。戶口已暫停。如該交易即為此退款，請進行配對。",
    ],
    restored: [
      "The database was restored from an older backup, and this may have been paid since. Look for it on the bank's statement, and then resolve this case.",
      "数据库已从较早的备份恢复，此笔可能已在备份之后付款。请先核对银行对账单，再关闭此工单。",
      "數據庫已從較早的備份還原，此筆可能已在備份之後付款。請先核對銀行結單，再關閉此個案。",
    ],
    may_repeat_lost: [
      "This may repeat a transfer that was made in a time which the database has lost, so it has not been sent. If it does, end it. Resolving this case sends it.",
      "此笔可能与数据库丢失时段内已完成的一笔重复，因此尚未发送。如确属重复，请终止此笔。关闭此工单即会发送。",
      "此筆可能與數據庫遺失時段內已完成的一筆重複，因此尚未發送。如確屬重複，請終止此筆。關閉此個案即會發送。",
    ],
  },
};
