// Remarks that history keeps as English text, with no code.
export default {
  sentences: {
    "The account's available funds do not cover the amount and fee.": [
      "账户可用资金不足以支付金额和手续费。",
      "戶口可用資金不足以支付金額和手續費。",
    ],
    "The account is suspended.": ["账户已暂停。", "戶口已暫停。"],
    "The bank account's mandate is not open.": ["银行账户的授权未开通。", "銀行戶口的授權未開通。"],
    "The user or the bank account is on the blacklist.": ["用户或银行账户在黑名单中。", "用戶或銀行戶口在黑名單上。"],
    "The bank refused it.": ["银行已拒绝。", "銀行已拒絕。"],
    "The bank took the money and failed to pay it.": ["银行已扣款，但付款失败。", "銀行已扣款，但付款失敗。"],
    "The bank sent the money back.": ["银行已退回资金。", "銀行已退回資金。"],
    "The bank could not be reached before the cut-off.": ["截止时间前未能连接银行。", "截數時間前未能連接銀行。"],
    "The bank named an account or a bank account that is not registered.": [
      "银行指定的账户或银行账户尚未登记。",
      "銀行指定的戶口或銀行戶口尚未登記。",
    ],
    "The bank has given its final word.": ["银行已给出最终结果。", "銀行已給出最終結果。"],
    "The bank has been reached.": ["已连接上银行。", "已連接上銀行。"],
    "The bank has said something new since this was requested.": [
      "申请之后，银行有了新的答复。",
      "申請之後，銀行有了新的答覆。",
    ],
    "The Procedure has moved on to {1}.": ["任务单已流转至 {1}。", "任務單已流轉至 {1}。"],
    "The Procedure has changed since this was requested.": [
      "申请之后，任务单已发生变化。",
      "申請之後，任務單已發生變化。",
    ],
    "A deposit waits for its review.": ["一笔入金正在等待审核。", "一筆存款正在等待審批。"],
    "Procedure {1} claims {2}.": ["任务单 {1} 申请处理 {2}。", "任務單 {1} 申請處理 {2}。"],
    "Procedure {1} has settled {2}.": ["任务单 {1} 已处理 {2}。", "任務單 {1} 已處理 {2}。"],
    "Procedure {1} did not go ahead.": ["任务单 {1} 未执行。", "任務單 {1} 未執行。"],
    "bank_only on {1}: The bank has {2}, and Sluice has no such transfer.": [
      "{1}：银行有 {2}，我方没有对应记录。",
      "{1}：銀行有 {2}，我方沒有對應記錄。",
    ],
    "book_only on {1}: Sluice has booked {2}, and the statement does not have it.": [
      "{1}：我方已记账 {2}，对账单中没有此笔。",
      "{1}：我方已記賬 {2}，結單中沒有此筆。",
    ],
    "amount_mismatch on {1}: The bank has {2}, and the Procedure is for {3}.": [
      "{1}：银行金额为 {2}，任务单金额为 {3}。",
      "{1}：銀行金額為 {2}，任務單金額為 {3}。",
    ],
    "status_mismatch on {1}: The bank's lines come to {2}, and the Procedure is in {3}.": [
      "{1}：银行明细合计 {2}，任务单状态为 {3}。",
      "{1}：銀行明細合計 {2}，任務單狀態為 {3}。",
    ],
    "duplicate on {1}: The bank moved it more than once: {2} in all, against {3} in the books.": [
      "{1}：银行重复划转，合计 {2}，账面为 {3}。",
      "{1}：銀行重複過賬，合計 {2}，賬面為 {3}。",
    ],
    "The bank and the books agree now.": ["银行与账面现已一致。", "銀行與賬面現已一致。"],
    "Its case has closed.": ["其异常工单已关闭。", "其個案已關閉。"],
    "Case {1} is about the same money.": ["异常工单 {1} 处理的是同一笔资金。", "個案 {1} 處理的是同一筆資金。"],
    "Retracted by {1}: {2}": ["已由 {1} 撤回：{2}", "已由 {1} 撤回：{2}"],
    "The SLA was missed.": ["已超过审核时限。", "已超過審批時限。"],
    "It goes to {1}, who is paying it.": ["转交正在付款的 {1}。", "轉交正在付款的 {1}。"],
    "It has been read now.": ["文件现已读取。", "檔案現已讀取。"],
    "Someone in it was blacklisted while it was being reviewed, so it is reviewed again.": [
      "审核期间有相关方被列入黑名单，因此需要重新审核。",
      "審批期間有相關人士被列入黑名單，因此須重新審批。",
    ],
  },
};
