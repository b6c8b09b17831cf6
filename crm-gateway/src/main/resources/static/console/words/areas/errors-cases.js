// Why something cannot be done to a case, a review or a statement's line.
export default {
  refusals: {
    "Its case is still being opened.": ["其工单仍在创建中。", "其個案仍在建立中。"],
    "Only a bank_only credit can be booked as a deposit.": [
      "Only money that came in, and that only the bank has, can be booked as a deposit.",
      "只有仅见于银行的收入才能补记为入金。",
      "只有僅見於銀行的收入才能補記為存款。",
    ],
    "Procedure {1} has booked money under an id that this line carries. If it is this money, match the line to it.": [
      "任务单 {1} 已用此明细所带的编号入账。如属同一笔资金，请将明细与其匹配。",
      "任務單 {1} 已用此明細所帶的編號入賬。如屬同一筆資金，請將明細與其配對。",
    ],
    "This line has been booked, or an adjustment has claimed some of its money.": [
      "此明细已入账，或部分资金已被调账申请占用。",
      "此明細已入賬，或部分資金已被調賬申請佔用。",
    ],
    "This line names the pull {1}. Match it to that, and settle the pull by its own actions.": [
      "此明细指向扣款 {1}。请与其匹配，并在该任务单上处理。",
      "此明細指向扣款 {1}。請與其配對，並在該任務單上處理。",
    ],
    "{1} must be an account's id, suspense, fees, bank:CHANNEL or clearing:NAME": [
      "{1}必须是账户编号、suspense、fees、bank:通道名或 clearing:名称",
      "{1}必須是戶口編號、suspense、fees、bank:渠道名或 clearing:名稱",
    ],
    "{1} must differ from from": ["“{1}” must differ from “From”", "{1}不能与转出方相同", "{1}不能與轉出方相同"],
    "Account {1} cannot cover this.": ["账户 {1} 的资金不足。", "戶口 {1} 的資金不足。"],
    "By the bank's evidence, not all of this money came. Book the correction in case {1} first.": [
      "银行记录显示这笔资金并未全数到账。请先在工单 {1} 中调账。",
      "銀行記錄顯示這筆資金並未全數到賬。請先在個案 {1} 中調賬。",
    ],
    "The case no longer holds this money.": ["此工单已不再持有这笔资金。", "此個案已不再持有這筆資金。"],
    "{1} has money in suspense, so the money must come from there": [
      "{1}有挂账资金，因此必须从挂账转出",
      "{1}有暫記款項，因此必須從暫記戶口轉出",
    ],
    "{1} has no money in suspense, so only an adjustment that leaves suspense alone can settle it": [
      "{1}没有挂账资金，只能以不涉及挂账的调账处理",
      "{1}沒有暫記款項，只能以不涉及暫記戶口的調賬處理",
    ],
    "{1} is more than the {2} that this case still holds": ["{1}超过了此工单尚余的 {2}", "{1}超過了此個案尚餘的 {2}"],
    "{1} must be the case's currency, {2}": ["{1}必须是工单的币种 {2}", "{1}必須是個案的貨幣 {2}"],
    "{1} must name a case that has money to settle": ["{1}必须有待处理的资金", "{1}必須有待處理的資金"],
    "{1} owes money to suspense, so only an adjustment to suspense can settle it": [
      "{1}欠挂账一笔资金，只能以转入挂账的调账处理",
      "{1}欠暫記戶口一筆資金，只能以轉入暫記戶口的調賬處理",
    ],
    "Nothing from the bank says that the books are wrong about this money. Upload its statement first.": [
      "银行没有任何记录显示这笔资金的账务有误。请先上传对账单。",
      "銀行沒有任何記錄顯示這筆資金的賬目有誤。請先上載結單。",
    ],
    "Procedure {1} has not ended. Settle it by its own actions first.": [
      "任务单 {1} 尚未结束，请先在该任务单上处理。",
      "任務單 {1} 尚未結束，請先在該任務單上處理。",
    ],
    "Some of this money has been corrected in case {1}, or waits to be, so it cannot be reversed as well.": [
      "这笔资金已有部分在工单 {1} 中调账或正待调账，因此不能再冲正。",
      "這筆資金已有部分在個案 {1} 中調賬或正待調賬，因此不能再沖正。",
    ],
    "{1} and to must narrow what is open, as {2} from {3} to {4} would": [
      "“{1}” and “To” must narrow what is open, as {2} from {3} to {4} would",
      "{1}和转入方必须能缩小未结差额，例如从 {3} 转 {2} 至 {4}",
      "{1}和轉入方必須能縮小未結差額，例如從 {3} 轉 {2} 至 {4}",
    ],
    "{1} is more than the {2} that is open and not yet claimed": [
      "{1}超过了未结且未被占用的 {2}",
      "{1}超過了未結且未被佔用的 {2}",
    ],
    "{1} must be {2}, whose money this is, or one of the firm's own accounts": [
      "{1}必须是资金所属的 {2}，或公司自己的账户",
      "{1}必須是資金所屬的 {2}，或公司自己的戶口",
    ],
    "{1} must not be a second bank. Book each bank's line in its own case, against a clearing account": [
      "{1}不能是另一家银行。请在各自的工单中，以清算账户为对方科目记账",
      "{1}不能是另一家銀行。請在各自的個案中，以清算戶口為對方科目記賬",
    ],
    "{1} names a case in which nothing is open": ["{1} has nothing open", "{1}没有未结差额", "{1}沒有未結差額"],
    "You had a hand in Procedure {1}, so someone else must close its case.": [
      "您曾经手任务单 {1}，其工单须由他人关闭。",
      "您曾經手任務單 {1}，其個案須由他人關閉。",
    ],
    "Procedure {1} has credited a line of this amount to the account. Upload a statement that shows this deposit first.":
      [
        "任务单 {1} 已将一笔相同金额的明细记入此账户。请先上传显示这笔入金的对账单。",
        "任務單 {1} 已將一筆相同金額的明細記入此戶口。請先上載顯示這筆存款的結單。",
      ],
    "This account has Procedure {1}, a credit of the same amount which its statement lacks. Settle case {2} first.": [
      "此账户的任务单 {1} 是一笔相同金额的入账，但对账单上没有。请先处理工单 {2}。",
      "此戶口的任務單 {1} 是一筆相同金額的入賬，但結單上沒有。請先處理個案 {2}。",
    ],
    "Procedure {1} has credited a line that could be this return. Match that line first, or upload a statement that shows the return.":
      [
        "任务单 {1} 已将一笔明细入账，它可能就是这笔退款。请先匹配该明细，或上传显示这笔退款的对账单。",
        "任務單 {1} 已將一筆明細入賬，它可能就是這筆退款。請先配對該明細，或上載顯示這筆退款的結單。",
      ],
    "This account has Procedure {1}, a credit which no statement shows and which this line could be. Match the line to it instead.":
      [
        "此账户的任务单 {1} 是一笔未见于任何对账单的入账，可能就是此明细。请改为将此明细与其匹配。",
        "此戶口的任務單 {1} 是一筆未見於任何結單的入賬，可能就是此明細。請改為將此明細與其配對。",
      ],
    "This may be a payment that was made before a restore. It is reviewed first.": [
      "此笔可能已在恢复备份之前付款，须先审核。",
      "此筆可能已在還原備份之前付款，須先審批。",
    ],
    "The database has lost the time from {1} to {2}, in which {3} may have paid. Reconcile its statements of that time and resume it, or have two supervisors waive them.":
      [
        "数据库丢失了 {1} 至 {2} 的时段，其间 {3} 可能已付款。请核对该时段的对账单后恢复通道，或由两名主管豁免。",
        "數據庫遺失了 {1} 至 {2} 的時段，其間 {3} 可能已付款。請核對該時段的結單後恢復渠道，或由兩名主管豁免。",
      ],
    "This question is no longer open: it is {1}.": ["此疑问已处理，当前状态：{1}。", "此疑問已處理，目前狀態：{1}。"],
    "Procedure {1} was booked or matched from a line of this file. Upload the right statement of {2} first.": [
      "任务单 {1} 是按此文件的明细入账或匹配的。请先上传 {2} 的正确对账单。",
      "任務單 {1} 是按此檔案的明細入賬或配對的。請先上載 {2} 的正確結單。",
    ],
    "This one has failed or been retracted, so it has no lines.": [
      "此对账单已失败或已撤回，没有明细。",
      "此結單已失敗或已撤回，沒有明細。",
    ],
    "Its review needs another supervisor too. Have one approve it first, and then tie it.": [
      "其审核还需要另一位主管。请先由对方批准，再作关联。",
      "其審批還需要另一位主管。請先由對方批准，再作關聯。",
    ],
    "Procedure {1} cannot be recorded as paid now. Reject it, and book the payment in its case.": [
      "任务单 {1} 现在不能记为已付款。请将其拒绝，并在工单中为这笔付款记账。",
      "任務單 {1} 現在不能記為已付款。請將其拒絕，並在個案中為這筆付款記賬。",
    ],
    "Procedure {1} is not in review as one that could be this payment, or the payment is tied already.": [
      "任务单 {1} 并非因可能与此笔相同而在审核，或此笔付款已被关联。",
      "任務單 {1} 並非因可能與此筆相同而在審批，或此筆付款已被關聯。",
    ],
    "This payment is larger, and may be a payment file's total. Book each part of it in its case, and reject the Procedures that ask for a part again.":
      [
        "这笔付款金额较大，可能是付款文件的总额。请在工单中逐笔记账，并拒绝重复申请其中款项的任务单。",
        "這筆付款金額較大，可能是付款檔案的總額。請在個案中逐筆記賬，並拒絕重複申請其中款項的任務單。",
      ],
    "This is only for a bank_only difference.": [
      "This is only for a line that only the bank has.",
      "此操作只适用于仅见于银行的明细。",
      "此操作只適用於僅見於銀行的明細。",
    ],
    "This line has found its Procedure already, or its file has been retracted.": [
      "此明细已匹配到任务单，或其文件已被撤回。",
      "此明細已配對到任務單，或其檔案已被撤回。",
    ],
    "{1} must be a Procedure of this amount and direction, within {2} days or with money open, that has no such line yet":
      [
        "{1} must have this amount and direction, lie within {2} days or have money open, and have no such line yet",
        "{1}的金额和方向必须相同，日期相差不超过 {2} 天或仍有未结差额，且尚未有对应明细",
        "{1}的金額和方向必須相同，日期相差不超過 {2} 天或仍有未結差額，且尚未有對應明細",
      ],
    "Nobody counts twice, and {1} has already waived these statements.": [
      "{1} 已豁免过这些对账单，同一人不能计两次。",
      "{1} 已豁免過這些結單，同一人不能計兩次。",
    ],
    "This case closes itself once its cause is gone. Deal with the cause.": [
      "原因消除后，此工单会自动关闭。请先处理原因。",
      "原因消除後，此個案會自動關閉。請先處理原因。",
    ],
    "This case has {1} on the suspense account. It closes itself once that is settled.": [
      "此工单有 {1} 在挂账中，处理完毕后会自动关闭。",
      "此個案有 {1} 在暫記戶口中，處理完畢後會自動關閉。",
    ],
    "This case is closed.": ["此工单已关闭。", "此個案已關閉。"],
    "Only its requester withdraws a review. A Procedure is cancelled instead.": [
      "只有申请人可以撤回审核。任务单则应撤销。",
      "只有申請人可以撤回審批。任務單則應取消。",
    ],
    "Only the person who has a review can hand it back.": [
      "只有当前处理人可以将审核退回队列。",
      "只有目前處理人可以將審批退回隊列。",
    ],
    "This review is already ESCALATED.": [
      "This review has been escalated already.",
      "此审核已经上报。",
      "此審批已經上報。",
    ],
    "This review is already {1}.": ["This review has ended: {1}.", "此审核已结束：{1}。", "此審批已結束：{1}。"],
    "This review is not about a Procedure.": ["此审核与任务单无关。", "此審批與任務單無關。"],
    "{1} cannot take it. {2}": ["{1}不能接手。{2}", "{1}不能接手。{2}"],
    "{1} must be a reviewer who is on duty": ["{1}必须是在岗的审核人员", "{1}必須是當值的審批人員"],
    "{1} goes only with reassign": ["{1}只适用于转派", "{1}只適用於轉派"],
    "Procedure {1} has this line's id. Match the line to it.": [
      "任务单 {1} 已有此明细的编号，请将明细与其匹配。",
      "任務單 {1} 已有此明細的編號，請將明細與其配對。",
    ],
    "Only {1}, who asked for this move, pays it.": [
      "只有申请这笔调拨的 {1} 可以付款。",
      "只有申請這筆調撥的 {1} 可以付款。",
    ],
    "A number is revealed only for a withdrawal or a return in pending/transfer_manual.": [
      "A number is shown only while a withdrawal or a return is being paid by hand.",
      "只有人工转账中的出金或退款才可查看账号。",
      "只有人手轉賬中的提款或退款才可查看戶口號碼。",
    ],
    "{1} is of no use here, since the bank gave no account for the payer": [
      "{1}在此不适用，因为银行没有提供付款人的账户",
      "{1}在此不適用，因為銀行沒有提供付款人的戶口",
    ],
    "{1} must be {2}, where the money came from": ["{1}必须是资金来源的 {2}", "{1}必須是資金來源的 {2}"],
    "Someone in it has been blacklisted since it was approved, so it must not be paid.": [
      "批准之后有相关方被列入黑名单，因此不得付款。",
      "批准之後有相關方被列入黑名單，因此不得付款。",
    ],
    "A service cancels only the notices that it gave.": [
      "服务只能撤销自己提交的通知。",
      "服務只能取消自己提交的通知。",
    ],
    "This notice is already {1}.": ["此通知已结束：{1}。", "此通知已結束：{1}。"],
    "The asset system may have carried out steps that the database has lost. Resolve case {1} first.": [
      "资产系统可能已执行数据库丢失的步骤，请先处理工单 {1}。",
      "資產系統可能已執行數據庫遺失的步驟，請先處理個案 {1}。",
    ],
    "The payer is not the holder of account {1}, and the policy is to return such money.": [
      "付款人并非账户 {1} 的持有人，按策略须退回此类资金。",
      "付款人並非戶口 {1} 的持有人，按政策須退回此類資金。",
    ],
    "The asset system has been asked to deduct this, and has yet to confirm. Try again shortly.": [
      "已要求资产系统扣款，但尚未得到确认，请稍后重试。",
      "已要求資產系統扣款，但尚未得到確認，請稍後重試。",
    ],
  },
};
