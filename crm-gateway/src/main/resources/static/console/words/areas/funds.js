// Accounts whose funds another system keeps.
export default {
  words: {
    "Asset system": ["资产系统", "資產系統"],
    "Outside funds": ["外部资金", "外部資金"],
    "The asset system was asked nothing on this day.": ["当日没有向资产系统发出请求。", "當日沒有向資產系統發出請求。"],
    "Its balance is in the asset system. These figures are only the money that is on its way.": [
      "余额由资产系统保管。以下数字仅为在途资金。",
      "結餘由資產系統保管。以下數字只是在途資金。",
    ],
  },
  terms: {
    book: { outside: ["Asset system", "资产系统", "資產系統"] },
    funds_step: {
      freeze: ["Freeze", "冻结", "凍結"],
      deduct: ["Deduct", "扣款", "扣款"],
      release: ["Release", "解冻", "解凍"],
      credit: ["Credit", "入账", "入賬"],
      debit: ["Debit", "扣回", "扣回"],
    },
    funds_outcome: {
      pending: ["No answer yet", "尚未答复", "尚未答覆"],
      done: ["Done", "已完成", "已完成"],
      refused: ["Refused", "已拒绝", "已拒絕"],
    },
    attention: { funds_unanswered: ["Asset system silent", "资产系统未答复", "資產系統未答覆"] },
    case: {
      funds_unanswered: ["Asset system silent", "资产系统未答复", "資產系統未答覆"],
      funds_restored: ["Steps lost in a restore", "恢复备份丢失了步骤", "還原備份遺失了步驟"],
    },
    reason: { funds_refused: ["Refused by the asset system", "资产系统拒绝", "資產系統拒絕"] },
    advice: {
      funds_unanswered: [
        "Sluice keeps asking, and goes on by itself once there is an answer. Tell whoever runs the asset system.",
        "系统会持续请求，收到答复后自动继续。请通知资产系统的负责人。",
        "系統會持續請求，收到答覆後自動繼續。請通知資產系統的負責人。",
      ],
      funds_restored: [
        "Export the steps under Reconciliation, and give them to whoever runs the asset system. Resolve this only when every other step is undone there.",
        "请在对账页面导出步骤，交给资产系统的负责人。其余步骤全部撤销后，方可结案。",
        "請在對賬頁面匯出步驟，交給資產系統的負責人。其餘步驟全部撤銷後，方可結案。",
      ],
    },
  },
  messages: {
    awaiting_freeze: [
      "We are checking that your account covers this withdrawal.",
      "我们正在确认您的账户资金是否足够支付这笔出金。",
      "我們正在確認您的戶口資金是否足夠支付這筆提款。",
    ],
    awaiting_credit: ["The money is on its way to your account.", "资金正在转入您的账户。", "資金正在轉入您的戶口。"],
    awaiting_release: [
      "This withdrawal is not going ahead. Any money that was set aside for it is on its way back to your account.",
      "这笔出金不会继续办理，为此预留的资金正在退回您的账户。",
      "這筆提款不會繼續辦理，為此預留的資金正在退回您的戶口。",
    ],
    awaiting_debit: [
      "This money is being taken back from your account.",
      "这笔资金正从您的账户中扣回。",
      "這筆資金正從您的戶口中扣回。",
    ],
    step_unanswered: [
      "The asset system has not answered the {1} of {2}, step {3}. Sluice goes on asking. The last call: {4}",
      "资产系统尚未答复步骤 {3}（{1}，{2}）。系统会继续请求。最近一次请求：{4}",
      "資產系統尚未答覆步驟 {3}（{1}，{2}）。系統會繼續請求。最近一次請求：{4}",
    ],
    debit_refused: [
      "The asset system refused to take {1} from the customer, so suspense bears it and the account was suspended. It said: {2}",
      "资产系统拒绝从客户扣回 {1}，差额已记入挂账，账户已暂停。其答复：{2}",
      "資產系統拒絕從客戶扣回 {1}，差額已記入暫記戶口，戶口已暫停。其答覆：{2}",
    ],
    steps_forgotten: [
      "The database has lost the time since {1}, so the asset system is sent nothing. Have it undo each step since then that Sluice's export lacks, and then resolve this case.",
      "数据库丢失了 {1} 之后的记录，因此暂停向资产系统发送请求。请让资产系统撤销此后所有不在导出文件中的步骤，然后结案。",
      "數據庫遺失了 {1} 之後的記錄，因此暫停向資產系統發送請求。請讓資產系統撤銷此後所有不在匯出檔案中的步驟，然後結案。",
    ],
  },
};
