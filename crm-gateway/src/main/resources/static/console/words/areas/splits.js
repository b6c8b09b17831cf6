// Splits, their rules, and merchant settlement.
export default {
  words: {
    "Account {id}'s matured sales, less its refunds, are sent to its bank as one withdrawal.": [
      "账户 {id} 已到期的销售额扣除退款后，将作为一笔出金转至其银行。",
      "戶口 {id} 已到期的銷售額扣除退款後，將作為一筆提款轉至其銀行。",
    ],
    "Add a participant": ["添加分账方", "新增分賬方"],
    "Bears the fee": ["手续费承担方", "手續費承擔方"],
    "By percentage": ["按比例", "按比例"],
    "Check a day": ["核对某一天", "核對某一天"],
    "Dry run": ["试算", "試算"],
    "Enter an amount to see its shares. No money moves.": [
      "输入金额即可查看分账结果，资金不会变动。",
      "輸入金額即可查看分賬結果，資金不會變動。",
    ],
    "Fixed amount": ["固定金额", "固定金額"],
    "Fixed amounts come first, and percentages apply to what is left. Splits that exist keep their own version.": [
      "先分固定金额，剩余部分再按比例分配。已有的分账仍使用原版本。",
      "先分固定金額，剩餘部分再按比例分配。已有的分賬仍使用原版本。",
    ],
    "Holds providers' splits against the books, and looks for failed payouts. No money moves. Each difference opens a case.":
      [
        "将服务商的分账结果与账面核对，并检查失败的结算。资金不会变动，每项差异会生成一个异常工单。",
        "將服務供應商的分賬結果與賬面核對，並檢查失敗的結算。資金不會變動，每項差異會產生一宗個案。",
      ],
    "In effect": ["生效中", "生效中"],
    "In effect from 00:00 {zone} on": ["生效日（自 00:00 {zone} 起）", "生效日（自 00:00 {zone} 起）"],
    "It failed, and a later settlement took its lines over:": [
      "本次结算失败，其明细已并入之后的结算单：",
      "本次結算失敗，其明細已併入之後的結算單：",
    ],
    Minimum: ["起付金额", "最低付款額"],
    Net: ["净额", "淨額"],
    "Newest version": ["最新版本", "最新版本"],
    "Next run": ["下次结算", "下次結算"],
    "No account has a settlement schedule.": ["没有账户设置了结算计划。", "沒有戶口設定了結算計劃。"],
    "No merchant has been paid yet.": ["暂无商户结算。", "暫無商戶結算。"],
    "No split rules yet.": ["暂无分账规则。", "暫無分賬規則。"],
    "Nothing was paid. Less than the minimum is due, or an unfinished refund needs the money.": [
      "未付款。应付金额低于最低限额，或有未完成的退款需要这笔资金。",
      "未付款。應付金額低於最低限額，或有未完成的退款需要這筆資金。",
    ],
    "On the ledger": ["内部记账", "內部記賬"],
    "Only the newest 100 Procedures are shown.": ["仅显示最新的 100 个任务单。", "僅顯示最新的 100 個任務單。"],
    Participants: ["分账方", "分賬方"],
    "Pay now": ["立即结算", "立即結算"],
    Percentage: ["比例", "比例"],
    "Propose a new version": ["提交新版本", "提交新版本"],
    "Propose a rule": ["提交新规则", "提交新規則"],
    Refunds: ["退款", "退款"],
    Sales: ["销售额", "銷售額"],
    Schedule: ["结算周期", "結算週期"],
    Schedules: ["结算计划", "結算計劃"],
    "Settlement {id}": ["结算单 {id}", "結算單 {id}"],
    Settlements: ["商户结算", "商戶結算"],
    Share: ["分得金额", "分得金額"],
    "Split rule {id}": ["分账规则 {id}", "分賬規則 {id}"],
    "Takes the remainder": ["余额归属方", "餘數歸屬方"],
  },
  terms: {
    version: {
      proposed: ["In review", "审核中", "審批中"],
      approved: ["Approved", "已通过", "已通過"],
      rejected: ["Rejected", "已拒绝", "已拒絕"],
    },
    basis: {
      list_price: ["The list price", "标价", "標價"],
      paid: ["What was paid", "实付金额", "實付金額"],
      net_of_refunds: ["Net of refunds", "扣除退款后的净额", "扣除退款後的淨額"],
    },
  },
};
