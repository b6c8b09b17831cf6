// Client money, account statements, customers' bank accounts and the firm's own.
export default {
  words: {
    "Change in balance": ["余额变动", "結餘變動"],
    "No shortfall": ["足额", "足額"],
    "Client money": ["客户资金", "客戶款項"],
    "Owed to customers": ["应付客户", "應付客戶"],
    "Of which in transit": ["其中在途", "其中在途"],
    "Passed to the asset system": ["已转入资产系统", "已轉入資產系統"],
    "Must be segregated": ["应存入专户", "須獨立存放"],
    "In segregated accounts": ["专户实有", "獨立戶口實有"],
    "Lent to customers": ["客户欠款", "客戶欠款"],
    "Never set against what is owed": ["不与应付款轧差", "不與應付款項抵銷"],
    Surplus: ["盈余", "盈餘"],
    Shortfall: ["短缺", "短缺"],
    Segregated: ["客户资金专户", "獨立客戶戶口"],
    "The firm's own": ["公司自有", "公司自有"],
    "Money at the bank": ["银行存款", "銀行存款"],
    "No channel is marked as segregated, so nothing counts as cover and no shortfall opens a case.": [
      "没有通道被标记为客户资金专户，因此不计任何备付资金，短缺也不会生成工单。",
      "沒有渠道標記為獨立客戶戶口，因此不計任何備付款項，短缺亦不會建立個案。",
    ],
    "Move between banks": ["银行间划转", "銀行間調撥"],
    "Once a supervisor has approved it, you pay it at the bank and record that.": [
      "主管批准后，由您在银行付款并记录。",
      "主管批准後，由您在銀行付款並記錄。",
    ],
    "Other half": ["对应任务单", "對應任務單"],
    "Every balance": ["全部账户余额", "全部戶口結餘"],
    "General ledger": ["总账分录", "總賬分錄"],
    "Debit balances": ["借方余额", "借方結餘"],
    "Credit balances": ["贷方余额", "貸方結餘"],
    Retired: ["已停用", "已停用"],
    Retire: ["停用", "停用"],
    Reinstate: ["恢复使用", "恢復使用"],
    Correct: ["更正", "更正"],
    "Nothing more is paid to this bank account. Withdrawals to it that have not been sent are rejected.": [
      "不再向此银行账户付款，尚未发出的出金将被拒绝。",
      "不再向此銀行戶口付款，尚未發出的提款將被拒絕。",
    ],
    "Nothing changes until a supervisor approves.": ["主管批准之前不会有任何变更。", "主管批准之前不會有任何變更。"],
    "Freezes and releases": ["冻结与解冻", "凍結與解凍"],
    "Leave out": ["不显示", "不顯示"],
  },
  terms: {
    type: {
      bank_move: ["Move between banks", "银行间划出", "銀行間調出"],
      bank_move_in: ["Arrival from another bank", "银行间划入", "銀行間調入"],
    },
    entry: {
      outside: ["Asset system", "资产系统", "資產系統"],
      bucket_move: ["Within the account", "账户内部变动", "戶口內部變動"],
      fee: ["Fee", "手续费", "手續費"],
      reversal: ["Reversal", "冲正", "沖正"],
    },
    book: {
      between_banks: ["Between banks", "银行间过渡", "銀行間過渡"],
    },
    attention: {
      payee_retired: ["Bank account retired", "银行账户已停用", "銀行戶口已停用"],
    },
    reason: {
      bank_account_retired: ["Bank account retired", "银行账户已停用", "銀行戶口已停用"],
    },
    case: {
      client_money_shortfall: ["Client money short", "客户资金短缺", "客戶款項短缺"],
      payee_retired: ["Retired while being paid by hand", "人工付款期间银行账户被停用", "人手付款期間銀行戶口被停用"],
    },
    advice: {
      client_money_shortfall: [
        "Move the firm's own money in, under Reconciliation, Client money. A supervisor then resolves this case.",
        "请在“对账”的“客户资金”中划入公司自有资金。之后由主管解决此工单。",
        "請在「對賬」的「客戶款項」中調入公司資金。之後由主管結案。",
      ],
      payee_retired: [
        "Do not pay it. If it has been paid, record that. If not, have it given back.",
        "请勿付款。如已付款，请予记录；如未付款，请申请退回。",
        "請勿付款。如已付款，請予記錄；如未付款，請申請退回。",
      ],
    },
    question: {
      bank_account: ["Change to a bank account", "银行账户变更", "銀行戶口變更"],
    },
    fact: {
      to_channel: ["To channel", "转入通道", "轉入渠道"],
      bank_account_id: ["Bank account id", "银行账户编号", "銀行戶口編號"],
      new_holder_name: ["New holder", "新户名", "新戶名"],
      old_holder_name: ["Present holder", "原户名", "原戶名"],
      new_bank_code: ["New bank code", "新银行代码", "新銀行代碼"],
      old_bank_code: ["Present bank code", "原银行代码", "原銀行代碼"],
      new_address: ["New address", "新地址", "新地址"],
      old_address: ["Present address", "原地址", "原地址"],
      new_status: ["New status", "新状态", "新狀態"],
      old_status: ["Present status", "原状态", "原狀態"],
    },
    step: {
      retired: ["Retired", "已停用", "已停用"],
      corrected: ["Corrected", "已更正", "已更正"],
      reinstated: ["Reinstated", "已恢复使用", "已恢復使用"],
    },
  },
  messages: {
    withdrawal_late: [
      "This withdrawal is late: it was due on {1}. The money is still set aside for you.",
      "这笔出金已延误，原定 {1} 转出。资金仍为您保留。",
      "這筆提款已延誤，原定 {1} 轉出。資金仍為您保留。",
    ],
    withdrawal_unconfirmed: [
      "This withdrawal is late: it was due on {1}, and the bank has not confirmed it yet.",
      "这笔出金已延误，原定 {1} 到账，银行尚未确认。",
      "這筆提款已延誤，原定 {1} 到賬，銀行尚未確認。",
    ],
    pull_late: [
      "We expected this money by {1}, and are still waiting for your bank.",
      "这笔款项原定 {1} 到账，我们仍在等待您的银行。",
      "這筆款項原定 {1} 到賬，我們仍在等待您的銀行。",
    ],
    being_checked: [
      "We are checking this, and cannot confirm it yet.",
      "我们正在核实这笔款项，暂时无法确认。",
      "我們正在核實這筆款項，暫時無法確認。",
    ],
    disputed: [
      "The bank's records of this money differ from ours, so we cannot confirm where it is. Our staff know of this.",
      "银行对这笔款项的记录与我司不符，暂时无法确认资金去向。工作人员已知悉。",
      "銀行對這筆款項的記錄與本公司不符，暫時無法確認資金去向。職員已知悉。",
    ],
    corrected: [
      "The bank's records of this money differed from ours, and we have corrected ours. Your statement shows any change to your balance.",
      "银行对这笔款项的记录曾与我司不符，我们已作更正。余额如有变动，请见您的对账单。",
      "銀行對這筆款項的記錄曾與本公司不符，我們已作更正。結餘如有變動，請見您的結單。",
    ],
    move_under_way: [
      "The money is being moved between the firm's own bank accounts.",
      "资金正在公司自有银行账户之间划转。",
      "資金正在公司自己的銀行戶口之間調撥。",
    ],
    client_money_short: [
      "At the end of {1}, the segregated bank accounts lacked {2}: they held {3}, and had to hold {4}. Move the firm's own money into them.",
      "{1} 日终，客户资金专户短缺 {2}：实有 {3}，应有 {4}。请以公司自有资金补足。",
      "{1} 日終，獨立客戶戶口短缺 {2}：實有 {3}，應有 {4}。請以公司資金補足。",
    ],
    retired_while_paying: [
      "The bank account has been retired. Do not pay this. If it has been paid, record that; if not, ask for it to be given back.",
      "该银行账户已停用，请勿付款。如已付款，请予记录；如未付款，请申请退回。",
      "該銀行戶口已停用，請勿付款。如已付款，請予記錄；如未付款，請申請退回。",
    ],
  },
  refusals: {
    "{1} is more than the {2} by which the segregated accounts exceed what customers are owed": [
      "{1}超过了客户资金专户多于应付客户款的 {2}",
      "{1}超過了獨立客戶戶口多於應付客戶款項的 {2}",
    ],
    "This move rests on an earlier day's surplus of client money. Reject it, and ask again.": [
      "这笔划转依据的是之前某日的客户资金盈余。请驳回后重新申请。",
      "這筆調撥依據的是之前某日的客戶款項盈餘。請拒絕後重新申請。",
    ],
    "This channel has statements, so only the time after the restore can be waived. Reconcile those up to the restore first.":
      [
        "该通道有对账单，因此只能豁免恢复之后的时段。请先核对截至恢复时的对账单。",
        "該渠道有結單，因此只可豁免還原之後的時段。請先核對截至還原時的結單。",
      ],
  },
};
