// Holds, unsettled cash, journals, and closing an account.
export default {
  words: {
    Withdrawable: ["可取", "可提取"],
    "Withdrawable from": ["可取日期", "可提取日期"],
    "settles on {date}": ["于 {date} 交收", "於 {date} 交收"],
    Overdrawn: ["已透支", "已透支"],
    "This user can withdraw nothing until these accounts are made good:": [
      "以下账户补足之前，该用户不能出金：",
      "以下戶口補足之前，該用戶不能提款：",
    ],
    "Close account": ["销户", "結束戶口"],
    "Account closed": ["已销户", "戶口已結束"],
    "Payments to and from it are rejected, and a deposit goes to suspense.": [
      "此后转入转出均会被拒绝，入金会转入挂账。",
      "此後轉入轉出均會被拒絕，存款會轉入暫記戶口。",
    ],
    "Reopen account": ["重新开户", "重開戶口"],
    "Money can arrive and leave again.": ["资金可以再次转入和转出。", "資金可以再次轉入和轉出。"],
    Category: ["类别", "類別"],
    "Exchange rate": ["汇率", "匯率"],
    "Still held": ["仍冻结", "仍凍結"],
    "Forced debit": ["强制扣款", "強制扣賬"],
    Legs: ["分录行", "分錄行"],
  },
  terms: {
    type: { journal: ["Journal", "复合分录", "複合分錄"] },
    action: { increase: ["Increase", "追加预授权", "追加預授權"] },
    reason: {
      account_closed: ["Account closed", "账户已销户", "戶口已結束"],
      overdrawn: ["An account is overdrawn", "有账户透支", "有戶口透支"],
    },
    case: { overdraft: ["Overdraft", "透支", "透支"] },
    advice: {
      overdraft: [
        "Ask the customer to pay in, or to move money from another of their accounts. The case then closes by itself.",
        "请客户入金，或从其名下其他账户转入。补足后此工单会自动关闭。",
        "請客戶存款，或從其名下其他戶口轉入。補足後此個案會自動關閉。",
      ],
    },
    scenario: {
      trading_day: [
        "A partial fill, and a sale that has not settled",
        "部分成交，以及尚未交收的卖出",
        "部分成交，以及尚未交收的賣出",
      ],
      overdraft: ["A forced debit overdraws an account", "强制扣款导致透支", "強制扣賬導致透支"],
    },
    step: { reopened: ["Reopened", "已重新开启", "已重新開啟"] },
  },
  messages: {
    deposit_for_closed_account: [
      "Money has arrived for an account that is closed.",
      "已销户的账户收到一笔资金。",
      "已結束的戶口收到一筆資金。",
    ],
    account_overdrawn: [
      "A forced debit has overdrawn account {1}. Its user can withdraw nothing until that is made good.",
      "强制扣款已使账户 {1} 透支。补足之前，该用户不能出金。",
      "強制扣賬已使戶口 {1} 透支。補足之前，該用戶不能提款。",
    ],
  },
  sentences: {
    "The account is closed.": ["账户已销户。", "戶口已結束。"],
    "This account is closed.": ["此账户已销户。", "此戶口已結束。"],
    "Account {1} is closed.": ["账户 {1} 已销户。", "戶口 {1} 已結束。"],
    "One of the user's accounts is overdrawn, and that must be made good first.": [
      "该用户有账户透支，须先补足。",
      "該用戶有戶口透支，須先補足。",
    ],
    "Some of this money has not settled, and cannot be withdrawn or sent to another user yet.": [
      "部分资金尚未交收，暂时不能出金或转给其他用户。",
      "部分資金尚未交收，暫時不能提取或轉給其他用戶。",
    ],
    "The overdraft has been made good.": ["透支已补足。", "透支已補足。"],
    "Procedure {1} has moved money on it.": ["任务单 {1} 使此账户发生了资金变动。", "任務單 {1} 使此戶口有資金變動。"],
    "Only an empty account can be closed. This has {1} available, {2} frozen and {3} in transit.": [
      "只有余额为零的账户才能销户。此账户可用 {1}，冻结 {2}，在途 {3}。",
      "只有結餘為零的戶口才能結束。此戶口可用 {1}，凍結 {2}，在途 {3}。",
    ],
    "This account is suspended. A supervisor must reactivate it before it is closed.": [
      "此账户已暂停，须由主管恢复后才能销户。",
      "此戶口已暫停，須由主管恢復後才能結束。",
    ],
    "Procedure {1} has not ended, and may yet move money on this account.": [
      "任务单 {1} 尚未结束，仍可能使此账户发生资金变动。",
      "任務單 {1} 尚未完結，仍可能使此戶口有資金變動。",
    ],
    "This increase would need a review. Ask for the amount as a new hold, which can have one.": [
      "这次追加需要审核。请就该金额另行发起预授权，以便送审。",
      "這次追加需要審批。請就該金額另行建立預授權，以便送交審批。",
    ],
  },
};
