// The conditions on which a person may act on a Procedure, as a refusal quotes them from its table of states.
export default {
  refusals: {
    "; or ": ["；或", "；或"],
    "certainly unsent": ["it has certainly not been sent", "确定尚未发出", "確定尚未發出"],
    "manual channel, and certainly unsent": [
      "its channel is paid by hand, and it has certainly not been sent",
      "属人工通道，且确定尚未发出",
      "屬人手渠道，且確定尚未發出",
    ],
    "certainly unsent, or outcome unknown": [
      "it has certainly not been sent, or its outcome is unknown",
      "确定尚未发出，或结果未知",
      "確定尚未發出，或結果未知",
    ],
    "certainly unsent, and held after a restore": [
      "it has certainly not been sent, and is held after a restore",
      "确定尚未发出，且因恢复备份而暂缓",
      "確定尚未發出，且因還原備份而暫緩",
    ],
    "it has not expired": ["尚未过期", "尚未過期"],
    "it has not expired, `final` is false, and some is left": [
      "it has not expired, and the rest stays held",
      "尚未过期，且余额继续冻结",
      "尚未過期，且餘額繼續凍結",
    ],
    "it is in no payment file": ["未列入付款文件", "未列入付款檔案"],
    "it is held": ["资金处于冻结中", "資金正被凍結"],
    "it has no owner": ["尚无负责人", "尚未有負責人"],
    "manual channel": ["its channel is paid by hand", "属人工通道", "屬人手渠道"],
    "paused automatic channel, within hours": [
      "its automatic channel is paused, and the cut-off has not passed",
      "自动通道已暂停，且在受理时间内",
      "自動渠道已暫停，且在受理時間內",
    ],
    "a statement shows it paid": ["对账单显示已付款", "結單顯示已付款"],
    "outcome unknown": ["its outcome is unknown", "结果未知", "結果未知"],
    "its date has begun": ["交易日已开始", "交易日已開始"],
    "its date has not begun": ["交易日尚未开始", "交易日尚未開始"],
    "outcome unknown, and its date has begun": [
      "its outcome is unknown, and its date has begun",
      "结果未知，且交易日已开始",
      "結果未知，且交易日已開始",
    ],
    "outcome unknown, and its date has not begun": [
      "its outcome is unknown, and its date has not begun",
      "结果未知，且交易日尚未开始",
      "結果未知，且交易日尚未開始",
    ],
    "outcome unknown, or refund overdue": [
      "its outcome is unknown, or the refund is overdue",
      "结果未知，或退款逾期",
      "結果未知，或退款逾期",
    ],
    "some has been captured": ["已部分扣款", "已部分扣款"],
    "any other return_to_payer": [
      "it is a return to a payer whose account is not known",
      "属退回付款人，且其账号未知",
      "屬退回付款人，且其戶口不詳",
    ],
    "return_to_payer, to a known account": [
      "it is a return to a payer whose account is known",
      "属退回付款人，且其账号已知",
      "屬退回付款人，且已知其戶口",
    ],
    "its amounts add up, and its participants are valid": ["金额相符，且参与方有效", "金額相符，且參與方有效"],
    "outside funds": ["its account's funds are in the asset system", "账户资金在资产系统中", "戶口資金在資產系統內"],
  },
};
