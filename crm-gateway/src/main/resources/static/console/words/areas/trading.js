// Holds, unsettled cash, journals, and closing an account.
export default {
  words: {},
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
    step: { reopened: ["Reopened", "已重新开启", "已重新開啟"] },
  },
  messages: {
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
