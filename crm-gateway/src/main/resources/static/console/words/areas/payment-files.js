// Manual transfers and payment files.
export default {
  words: {
    "Being paid": ["付款中", "付款中"],
    "Do not upload it to the bank. Its payments wait for the bank's statement or status report.": [
      "请勿向银行上传此文件。其中的付款正在等待银行的对账单或状态报告。",
      "請勿向銀行上載此檔案。其中的付款正在等待銀行的結單或狀態報告。",
    ],
    "Download pain.001.001.{version}": ["下载 pain.001.001.{version}", "下載 pain.001.001.{version}"],
    "Except these Procedures": ["以下任务单除外", "以下任務單除外"],
    "Giving money back waits for approval in review": ["退回资金正在等待审批：", "退回資金正在等待審批："],
    "Left out": ["未列入", "未列入"],
    "Made by": ["制单人", "製表人"],
    "Make a payment file": ["生成付款文件", "產生付款檔案"],
    "Message id": ["报文编号", "訊息編號"],
    "No payment files yet.": ["暂无付款文件。", "暫無付款檔案。"],
    "Nobody is paying anything.": ["没有正在付款的任务单。", "沒有正在付款的任務單。"],
    "Nothing is waiting to be paid.": ["没有待付款的任务单。", "沒有待付款的任務單。"],
    "Once a supervisor approves, this gives back the waiting payments: {count}, less any that you list.": [
      "主管批准后，将退回 {count} 笔等待中的付款，您列出的除外。",
      "主管批准後，將退回 {count} 筆等待中的付款，您列出的除外。",
    ],
    "Paid: {paid}. Rejected: {rejected}. Not recognised: {unknown}.": [
      "已付款：{paid}。已拒绝：{rejected}。无法识别：{unknown}。",
      "已付款：{paid}。已拒絕：{rejected}。無法識別：{unknown}。",
    ],
    Payments: ["付款明细", "付款明細"],
    "Payments that go in: {count}": ["列入的付款：{count} 笔", "列入的付款：{count} 筆"],
    "Ready to pay": ["待付款", "待付款"],
    "The bank paid them": ["银行已付款", "銀行已付款"],
    "The bank rejected them": ["银行已拒绝", "銀行已拒絕"],
    "The bank's pain.002 ends the payments that it says are paid. What it rejects is given back once a supervisor approves.":
      [
        "银行的 pain.002 中显示已付的款项将直接结束；被拒绝的款项在主管批准后退回。",
        "銀行的 pain.002 中顯示已付的款項將直接結束；被拒絕的款項在主管批准後退回。",
      ],
    "This ends the waiting payments as paid: {count}, less any that you list.": [
      "此操作将 {count} 笔等待中的付款记为已付款，您列出的除外。",
      "此操作將 {count} 筆等待中的付款記為已付款，您列出的除外。",
    ],
    "This starts the transfer of the channel's oldest 1,000 waiting withdrawals, and makes you their owner. The money stays in transit until the bank has paid.":
      [
        "此操作将对该通道最早的 1,000 笔待付出金开始转账，并由您负责。银行付款之前，资金保持在途。",
        "此操作將對該渠道最早的 1,000 筆待付提款開始轉賬，並由您負責。銀行付款之前，資金保持在途。",
      ],
    "Upload a status report": ["上传状态报告", "上載狀態報告"],
    "Upload it to the bank once. The bank's statement or status report then ends each withdrawal.": [
      "请向银行上传一次。之后银行的对账单或状态报告会结束每笔出金。",
      "請向銀行上載一次。之後銀行的結單或狀態報告會結束每筆提款。",
    ],
  },
  terms: {
    left_out: {
      awaits_approval: ["A request about it waits for approval", "有相关请求待审批", "有相關請求待審批"],
      may_be_paid: ["The bank may have paid it", "银行可能已付款", "銀行可能已付款"],
      needs_review: ["It needs another review", "需要重新审核", "需要重新審批"],
      failed_last_check: ["Suspended or blacklisted", "账户已暂停或已列入黑名单", "戶口已暫停或已列入黑名單"],
      payee_incomplete: ["Bank account incomplete", "银行账户资料不全", "銀行戶口資料不全"],
    },
    file: {
      created: ["Created", "已生成", "已產生"],
      at_bank: ["At the bank", "银行处理中", "銀行處理中"],
      paid: ["Paid", "已付款", "已付款"],
      partly_paid: ["Partly paid", "部分已付款", "部分已付款"],
      rejected: ["Rejected", "已拒绝", "已拒絕"],
      pending: ["Waiting", "等待中", "等待中"],
      returned: ["Returned", "已退回", "已退回"],
    },
    source: {
      status_report: ["An uploaded status report", "上传的状态报告", "上載的狀態報告"],
      statement: ["An uploaded statement", "上传的对账单", "上載的結單"],
      operator: ["An operator", "操作员", "操作員"],
    },
  },
  messages: {
    payee_incomplete: [
      "It was left out of a payment file, for want of a usable {1}. Complete bank account {2}, or give the money back.",
      "因缺少可用的 {1}，未列入付款文件。请补全银行账户 {2} 的资料，或退回资金。",
      "因缺少可用的 {1}，未列入付款檔案。請補全銀行戶口 {2} 的資料，或退回資金。",
    ],
    file_not_on_statement: [
      "Payment file {1} has payments that the statement of {2} does not show: {3}.",
      "付款文件 {1} 中有 {3} 笔付款未出现在 {2} 的对账单上。",
      "付款檔案 {1} 中有 {3} 筆付款未出現在 {2} 的結單上。",
    ],
    file_statement_overdue: [
      "Payment file {1} has payments that wait for the statement of {2}, which is overdue: {3}.",
      "付款文件 {1} 中有 {3} 笔付款在等待 {2} 的对账单，该对账单已逾期。",
      "付款檔案 {1} 中有 {3} 筆付款在等待 {2} 的結單，該結單已逾期。",
    ],
    report_unmatched: [
      "A status report from {1} names what Sluice does not know: {2}. Of the whole file it says: {3}",
      "{1} 的状态报告提到了 Sluice 无法识别的编号：{2}。整个文件的状态为：{3}",
      "{1} 的狀態報告提到了 Sluice 無法識別的編號：{2}。整個檔案的狀態為：{3}",
    ],
    exchange_failing: [
      "Files have not been exchanged with {1} since {2}: {3}",
      "自 {2} 起未能与 {1} 交换文件：{3}",
      "自 {2} 起未能與 {1} 交換檔案：{3}",
    ],
    bank_file_unused: [
      "The file {2} from {1} was not used: {3}",
      "来自 {1} 的文件 {2} 未被采用：{3}",
      "來自 {1} 的檔案 {2} 未被採用：{3}",
    ],
  },
};
