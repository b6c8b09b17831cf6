// The rarer remarks and summaries that are kept as English text, and the clauses that fill their blanks.
export default {
  sentences: {
    "The asset system refused it.": ["资产系统已拒绝。", "資產系統已拒絕。"],
    "The bank account's record was altered in the database.": [
      "数据库中的银行账户记录被改动过。",
      "數據庫中的銀行戶口記錄曾被改動。",
    ],
    "A review turned it down.": ["审核未通过。", "審批不獲通過。"],
    "An operator rejected it.": ["操作员已拒绝。", "操作員已拒絕。"],
    "It was cancelled.": ["已撤销。", "已取消。"],
    "An operator found that the transfer had failed.": ["操作员确认转账已失败。", "操作員確認轉賬已失敗。"],
    "A supervisor rolled it back.": ["主管已回滚。", "主管已回滾。"],
    "A supervisor reversed it.": ["主管已冲正。", "主管已沖正。"],
    "The payer is not the holder, and the policy is to return such money.": [
      "付款人并非账户持有人，按策略须退回。",
      "付款人並非戶口持有人，按政策須退回。",
    ],
    "A report of the same money has already been credited.": [
      "同一笔资金已按另一份报告入账。",
      "同一筆款項已按另一份報告入賬。",
    ],
    "The customer's authorisation was revoked, or has expired.": [
      "客户的授权已撤销或已过期。",
      "客戶的授權已撤銷或已過期。",
    ],
    "It is more than the customer's authorisation has left.": ["超出客户授权的剩余额度。", "超出客戶授權的剩餘額度。"],
    "The hold was voided.": ["预授权已撤销。", "預授權已撤銷。"],
    "The hold expired before it was captured.": ["预授权在扣款前已过期。", "預授權在扣款前已過期。"],
    "The same order and batch was asked for again, with other content.": [
      "同一订单和批次被再次提交，但内容不同。",
      "同一訂單和批次再次提交，但內容不同。",
    ],
    "The provider refused it.": ["服务商已拒绝。", "服務商已拒絕。"],
    "The split that it refunds did not go ahead.": ["所退的分账未执行。", "所退的分賬未有執行。"],
    "The bank collected this in a time that the database has lost.": [
      "银行在数据库丢失的时段内已扣收此款。",
      "銀行在數據庫遺失的時段內已收取此款。",
    ],
    "Procedure {1} has already credited this money.": [
      "任务单 {1} 已将这笔资金入账。",
      "任務單 {1} 已將這筆款項入賬。",
    ],
    "The bank says {1} of Procedure {2}, which is the same money.": [
      "银行称任务单 {2} {1}，两者是同一笔资金。",
      "銀行稱任務單 {2} {1}，兩者是同一筆款項。",
    ],
    "Reported as arrived by {1}.": ["{1} 报告已到账。", "{1} 報告已到賬。"],
    "Each of the file's credits has been booked, or the file was retracted.": [
      "文件中的来账均已记账，或文件已撤回。",
      "檔案中的收款均已記賬，或檔案已撤回。",
    ],
    "Set aside by {1}, to be returned.": ["由 {1} 挂账，等待退回。", "由 {1} 暫記，等待退回。"],
    "The bank's statement shows it paid.": ["银行对账单显示已付款。", "銀行結單顯示已付款。"],
    "The bank's statement shows it returned in full.": ["银行对账单显示已全额退回。", "銀行結單顯示已全數退回。"],
    "The bank's statement dates this {1}.": ["银行对账单上的日期为 {1}。", "銀行結單上的日期為 {1}。"],
    "Procedure {1} asks the asset system for {2}.": [
      "任务单 {1} 向资产系统请求扣回 {2}。",
      "任務單 {1} 向資產系統要求扣回 {2}。",
    ],
    "The asset system has {1} the debit of Procedure {2}.": [
      "资产系统{1}任务单 {2} 的扣回。",
      "資產系統{1}任務單 {2} 的扣回。",
    ],
    "The asset system has {1} the {2}.": ["资产系统{1}{2}。", "資產系統{1}{2}。"],
    confirmed: ["已确认", "已確認"],
    "It refused, which it may not.": ["对方拒绝了不可拒绝的步骤。", "對方拒絕了不可拒絕的步驟。"],
    "The asset system has answered.": ["资产系统已答复。", "資產系統已答覆。"],
    "Its transaction date is now {1}.": ["交易日现为 {1}。", "交易日現為 {1}。"],
    "The account has been reactivated.": ["账户已恢复。", "戶口已恢復。"],
    "The bank account has been reinstated.": ["银行账户已恢复使用。", "銀行戶口已恢復使用。"],
    "The calendar has changed, and the cut-off is ahead again.": [
      "日历已变更，现在尚未到截止时间。",
      "日曆已變更，現在尚未到截數時間。",
    ],
    "The bank reports a mandate from {1} for the trading account {2}, which is not one user's.": [
      "银行报告 {1} 对交易账户 {2} 的授权，但该账户无法对应到唯一用户。",
      "銀行報告 {1} 對交易戶口 {2} 的授權，但該戶口未能對應單一用戶。",
    ],
    "Procedure {1} now covers what was due.": ["应付款项现由任务单 {1} 支付。", "應付款項現由任務單 {1} 支付。"],
    "The account lacks {1}, which a deposit would make good.": [
      "账户尚缺 {1}，入金即可补足。",
      "戶口尚欠 {1}，存款即可補足。",
    ],
    "{1} is due to the merchant, and could not be paid out. {2}": [
      "应付商户 {1}，未能付出。{2}",
      "應付商戶 {1}，未能付出。{2}",
    ],
    "{1} was due to the merchant, and its withdrawal {2} is in {3}.": [
      "应付商户 {1}，其出金 {2} 的状态为 {3}。",
      "應付商戶 {1}，其提款 {2} 的狀態為 {3}。",
    ],
    "The merchant's settlement run has failed, and is being tried again.": [
      "商户结算运行失败，正在重试。",
      "商戶結算執行失敗，正在重試。",
    ],
    "{1} asked for this order and batch again, with {2} from account {3} under rule {4}, version {5}.": [
      "{1} 再次提交此订单和批次：金额 {2}，付款账户 {3}，规则 {4} 第 {5} 版。",
      "{1} 再次提交此訂單和批次：金額 {2}，付款戶口 {3}，規則 {4} 第 {5} 版。",
    ],
    "No answer was recorded in time.": ["未能及时记录到答复。", "未能及時記錄到答覆。"],
    "The transfer has been sent again since this was requested.": [
      "申请之后，这笔转账已再次发出。",
      "申請之後，這筆轉賬已再次發出。",
    ],
    "The bank reports a transfer that Sluice does not know: {1}": [
      "银行报告了一笔我方没有记录的转账：{1}",
      "銀行報告了一筆我方沒有記錄的轉賬：{1}",
    ],
    "It is about Procedure {1}, which has been reported since.": [
      "此事涉及其后上报的任务单 {1}。",
      "此事涉及其後報告的任務單 {1}。",
    ],
    "The database was restored from an older backup, and this may have been sent since.": [
      "数据库已从较早的备份恢复，此笔可能在备份之后已发出。",
      "數據庫已從較早的備份還原，此筆可能在備份之後已發出。",
    ],
    "The statement has come.": ["对账单已收到。", "已收到結單。"],
    "No line of that day is in doubt.": ["当日已没有存疑的明细。", "當日已沒有存疑的明細。"],
    "No standing statement's closing balance differs.": [
      "有效对账单的期末余额均已相符。",
      "有效結單的期末結餘均已相符。",
    ],
    "The provider has listed its orders.": ["服务商已提供订单清单。", "服務商已提供訂單清單。"],
    "It was paid on {1}, in a time that the database has lost: line {2} of {3}'s statements.": [
      "已于 {1} 付款，该时段的数据已丢失：见 {3} 对账单的明细 {2}。",
      "已於 {1} 付款，該時段的數據已遺失：見 {3} 結單的明細 {2}。",
    ],
    "The calendar now covers {1}.": ["日历现已涵盖 {1} 年。", "日曆現已涵蓋 {1} 年。"],
    "{1} has no calendar for {2}, so its automatic withdrawals will wait. Upload one for {3}.": [
      "{1} 没有 {2} 年的日历，其自动出金将暂缓。请上传 {3} 的日历。",
      "{1} 沒有 {2} 年的日曆，其自動提款將暫緩。請上載 {3} 的日曆。",
    ],
    "The bank sent a notice that cannot be used, about {1}": [
      "银行发来的通知无法使用，内容涉及{1}",
      "銀行發來的通知無法使用，內容涉及{1}",
    ],
    "a mandate for {1}, in its notice {2}": ["{1} 的授权（通知 {2}）", "{1} 的授權（通知 {2}）"],
    "a transfer with no reference or no amount: {1}": [
      "一笔缺少参考号或金额的转账：{1}",
      "一筆欠缺參考編號或金額的轉賬：{1}",
    ],
    "Nothing was done for the Kafka message in {1}, partition {2}, offset {3}.": [
      "未处理 {1} 中的 Kafka 消息（分区 {2}，偏移量 {3}）。",
      "未有處理 {1} 中的 Kafka 訊息（分區 {2}，偏移量 {3}）。",
    ],
    "The nightly check now has no findings.": ["夜间检查现已没有发现问题。", "夜間檢查現已沒有發現問題。"],
    "The nightly check has {1} findings; `sluice verify` lists them.": [
      "夜间检查发现 {1} 个问题，可用 `sluice verify` 列出。",
      "夜間檢查發現 {1} 個問題，可用 `sluice verify` 列出。",
    ],
    "The check has now run.": ["检查现已完成。", "檢查現已完成。"],
    "The merchants' check of {1} has not run.": ["{1} 的商户核对尚未运行。", "{1} 的商戶核對尚未執行。"],
    "no upload has its {1}.": ["已上传的文件中没有 {1} 的部分。", "已上載的檔案中沒有 {1} 的部分。"],
    "nobody has uploaded it.": ["尚无人上传。", "尚未有人上載。"],
    "upload {1} was retracted.": ["上传记录 {1} 已撤回。", "上載記錄 {1} 已撤回。"],
    "fetching it failed ({1}).": ["获取失败（{1}）。", "下載失敗（{1}）。"],
    "The step has now run.": ["该步骤现已执行。", "該步驟現已執行。"],
    "Its next automatic step keeps failing: {1}": ["下一个自动步骤持续失败：{1}", "下一個自動步驟持續失敗：{1}"],
    "None of its payments is overdue now.": ["其中已没有逾期的付款。", "其中已沒有逾期的付款。"],
    "This node was held up.": ["本节点曾发生停顿。", "本節點曾經停頓。"],
    "No usable answer: {1}": ["无有效应答：{1}", "無有效回應：{1}"],
    "Event {1} was answered with HTTP {2}": ["事件 {1} 收到的应答为 HTTP {2}", "事件 {1} 收到的回應為 HTTP {2}"],
    "Event {1} was answered with HTTP {2}, so the webhook has been paused": [
      "事件 {1} 收到的应答为 HTTP {2}，因此推送已暂停",
      "事件 {1} 收到的回應為 HTTP {2}，因此推送已暫停",
    ],
    "Event {1} got no answer: {2}": ["事件 {1} 未获应答：{2}", "事件 {1} 未獲回應：{2}"],
    "滙豐 HSBC Hong Kong, online banking": ["汇丰香港，网上理财", "HSBC 香港，網上理財"],
    "German banks, with S and H": ["德国银行，以 S 和 H 表示借贷", "德國銀行，以 S 和 H 表示借貸"],
    "微信支付 WeChat Pay, fund bill": ["微信支付，资金账单", "微信支付，資金賬單"],
    "A running node has found commits missing.": ["运行中的节点发现有提交丢失。", "運行中的節點發現有提交遺失。"],
    "The database is a copy, and nobody has run `sluice moved` on it.": [
      "数据库是副本，且尚未对其运行 `sluice moved`。",
      "數據庫是副本，且尚未對其執行 `sluice moved`。",
    ],
    "The database has a new timeline, and not every node can show that it is whole.": [
      "数据库进入了新的时间线，且并非所有节点都能证明其完整。",
      "數據庫進入了新的時間線，且並非所有節點都能證明其完整。",
    ],
    "{1} reports {2}, which has not been issued.": [
      "{1} 报告了 {2}，但我方并未发出过该编号。",
      "{1} 報告了 {2}，但我方從未發出該編號。",
    ],
  },
  prefaces: {
    "Set aside as deposit {1}, to be returned. {2}": [
      "已挂账为入金 {1}，等待退回。{2}",
      "已暫記為存款 {1}，等待退回。{2}",
    ],
    "Booked as deposit {1}. {2}": ["已记为入金 {1}。{2}", "已記為存款 {1}。{2}"],
    "Matched to Procedure {1}. {2}": ["已匹配至任务单 {1}。{2}", "已配對至任務單 {1}。{2}"],
    "Payment file {1}: {2}": ["付款文件 {1}：{2}", "付款檔案 {1}：{2}"],
  },
  terms: {
    step: {
      paused: ["Paused", "已暂停", "已暫停"],
      resumed: ["Resumed", "已恢复", "已恢復"],
      answered: ["Answered", "已答复", "已答覆"],
      registered: ["Registered", "已登记", "已登記"],
      retracted: ["Retracted", "已撤回", "已撤回"],
    },
  },
};
