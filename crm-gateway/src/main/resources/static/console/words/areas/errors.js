// Why a request was refused.
export default {
  sentences: {
    "There is no such Procedure.": ["没有这个任务单。", "沒有這個任務單。"],
    "There is no such account.": ["没有这个账户。", "沒有這個戶口。"],
    "There is no such review.": ["没有这项审核。", "沒有這項審批。"],
    "There is no such case.": ["没有这个异常工单。", "沒有這宗個案。"],
    "This needs the role {1}.": ["此操作需要 {1} 角色。", "此操作需要 {1} 角色。"],
    "Nobody decides what they requested.": ["不能审批自己提出的申请。", "不能審批自己提出的申請。"],
    "Only a supervisor may take this review.": ["只有主管可以处理这项审核。", "只有主管可以處理這項審批。"],
    "This case is closed.": ["此工单已关闭。", "此個案已關閉。"],
    "No withdrawal on this channel is ready to be paid.": ["此通道没有待付款的出金。", "此渠道沒有待付款的提款。"],
    "The customer's own cash does not cover this deposit.": [
      "客户的自有资金不足以冲正这笔入金。",
      "客戶的自有資金不足以沖正這筆存款。",
    ],
    "The database did not answer in time.": ["数据库未及时响应。", "數據庫未及時回應。"],
    "{1} must be a plain decimal such as 100.00": [
      "{1} 必须是普通小数，例如 100.00",
      "{1} 必須是普通小數，例如 100.00",
    ],
    "{1} is not an id that Sluice has given out": ["{1} 不是有效的编号", "{1} 不是有效的編號"],
    "{1} is required": ["{1} 为必填项", "{1} 為必填項目"],
    "from and to must narrow what is open, as {1} from {2} to {3} would": [
      "调账方向必须缩小未结差额，例如从 {2} 转 {1} 至 {3}",
      "調賬方向必須縮小未結差額，例如從 {2} 轉 {1} 至 {3}",
    ],
  },
};
