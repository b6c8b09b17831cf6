// Why something cannot be done to a Procedure, an account or a payment file.
export default {
  refusals: {
    "{1} is not allowed in {2}.": [
      "“{1}” is not possible while it is “{2}”.",
      "状态为“{2}”时不能“{1}”。",
      "狀態為「{2}」時不能「{1}」。",
    ],
    "{1} is allowed in {2} only if: {3}.": [
      "“{1}” is possible while it is “{2}” only if: {3}.",
      "状态为“{2}”时，“{1}”须符合条件：{3}。",
      "狀態為「{2}」時，「{1}」須符合條件：{3}。",
    ],
    "{1} is no longer allowed in {2}.": [
      "“{1}” is no longer possible, since it is now “{2}”.",
      "状态已是“{2}”，不能再“{1}”。",
      "狀態已是「{2}」，不能再「{1}」。",
    ],
    "Another action waits for approval in review {1}. Decide that first.": [
      "另一项操作正在审核 {1} 中等待批准，请先处理该项。",
      "另一項操作正在審批 {1} 中等待批准，請先處理該項。",
    ],
    "Another outcome waits for approval in review {1}. Decide that first.": [
      "另一个结果正在审核 {1} 中等待批准，请先处理该项。",
      "另一個結果正在審批 {1} 中等待批准，請先處理該項。",
    ],
    "{1} goes only with transfer_done, or force with complete": [
      "{1} goes only with marking it as paid",
      "{1}只适用于确认已转账",
      "{1}只適用於確認已轉賬",
    ],
    "{1} must be rollback or complete for force, and goes with no other action": [
      "{1}只适用于强制回滚或强制完成",
      "{1}只適用於強制回滾或強制完成",
    ],
    "{1} belongs only to an action that says the bank has paid": [
      "{1}只适用于确认银行已付款的操作",
      "{1}只適用於確認銀行已付款的操作",
    ],
    "{1} goes only with capture, and must be above zero and at most {2}": [
      "{1} must be above zero and at most {2}",
      "{1}必须大于零，且不超过 {2}",
      "{1}必須大於零，且不超過 {2}",
    ],
    "{1} is required: it is the bank's reference for the payment": ["{1}为必填项", "{1}為必填項目"],
    "{1} The bank may have this transfer, so it cannot be rejected.": [
      "{1} 银行可能已收到这笔转账，因此不能拒绝。",
      "{1} 銀行可能已收到這筆轉賬，因此不能拒絕。",
    ],
    "A statement shows that the bank has moved this money, so it cannot be paid again, postponed or failed. Record the payment with transfer_done.":
      [
        "A statement shows that the bank has moved this money, so it cannot be paid again, postponed or failed. Mark it as paid.",
        "对账单显示银行已划转这笔资金，因此不能再次付款、顺延或记为失败。请确认已转账。",
        "結單顯示銀行已過賬這筆資金，因此不能再次付款、順延或記為失敗。請確認已轉賬。",
      ],
    "{1} It may have been paid, so it waits for its statement, or for a supervisor to close its case.": [
      "{1} 此笔可能已付款，须等待对账单，或由主管关闭其工单。",
      "{1} 此筆可能已付款，須等待結單，或由主管關閉其個案。",
    ],
    "The bank may have this transfer. Its money stays put until the bank says that it has not.": [
      "银行可能已收到这笔转账。在银行确认没有收到之前，资金保持不动。",
      "銀行可能已收到這筆轉賬。在銀行確認沒有收到之前，資金保持不動。",
    ],
    "{1} This was started by hand before, so only two people can give it back.": [
      "{1} 此笔曾开始人工转账，因此须两人同意才能退回。",
      "{1} 此筆曾開始人手轉賬，因此須兩人同意才能退回。",
    ],
    "It would now count towards the withdrawals of {1}, whose total needs review. Use move_next, which has it reviewed.":
      [
        "It would now count towards the withdrawals of {1}, whose total needs review. Defer it, which has it reviewed.",
        "此笔将计入 {1} 的出金，而其总额需要审核。请顺延，以便送审。",
        "此筆將計入 {1} 的提款，而其總額需要審批。請順延，以便送審。",
      ],
    "Only {1}, who started this transfer, knows that it is still unpaid.": [
      "只有开始这笔转账的 {1} 才知道是否仍未付款。",
      "只有開始這筆轉賬的 {1} 才知道是否仍未付款。",
    ],
    "Only the operator who started this transfer may see the number.": [
      "只有开始这笔转账的操作员可以查看账号。",
      "只有開始這筆轉賬的操作員可以查看戶口號碼。",
    ],
    "The payer or the payee has been blacklisted since this hold was made.": [
      "预授权之后，付款人或收款人已被列入黑名单。",
      "預授權之後，付款人或收款人已被列入黑名單。",
    ],
    "The paying account is suspended, so no money may leave it.": [
      "付款账户已暂停，资金不能转出。",
      "付款戶口已暫停，資金不能轉出。",
    ],
    "The customer's own cash does not cover this deposit.": [
      "客户的自有资金不足以冲正这笔入金。",
      "客戶的自有資金不足以沖正這筆存款。",
    ],
    "By the bank's evidence this money never came. Reject the deposit, or see case {1}.": [
      "银行记录显示这笔资金从未到账。请拒绝这笔入金，或查看工单 {1}。",
      "銀行記錄顯示這筆資金從未到賬。請拒絕這筆存款，或查看個案 {1}。",
    ],
    "{1} would take the balance past {2}": ["{1}会使余额超过 {2}", "{1}會使結餘超過 {2}"],
    "{1} must be the account's currency, {2}": ["{1}必须是账户的币种 {2}", "{1}必須是戶口的貨幣 {2}"],
    "{1} has no open mandate: it is {2}": ["{1}没有已开通的授权，当前状态：{2}", "{1}沒有已開通的授權，目前狀態：{2}"],
    "{1} must be the bank account's own, or a manual one": [
      "{1}必须是该银行账户自己的通道，或人工通道",
      "{1}必須是該銀行戶口自己的渠道，或人手渠道",
    ],
    "{1} names no bank account of this account's user": ["{1}不是此用户的银行账户", "{1}不是此用戶的銀行戶口"],
    "Bank account {1} was altered in the database, so it is not used. Run `sluice verify`.": [
      "银行账户 {1} 在数据库中被改动，因此不予使用。请运行 sluice verify。",
      "銀行戶口 {1} 在數據庫中被改動，因此不予使用。請執行 sluice verify。",
    ],
    "A bank account on a manual channel has no mandate.": [
      "人工通道的银行账户没有授权。",
      "人手渠道的銀行戶口沒有授權。",
    ],
    "{1} must list at most {2} names": ["{1}最多 {2} 个名称", "{1}最多 {2} 個名稱"],
    "{1} must be 0 with outside funds: the asset system decides what can be paid": [
      "资金由外部管理时，{1}必须为 0：可付金额由资产系统决定",
      "資金由外部管理時，{1}必須為 0：可付金額由資產系統決定",
    ],
    "{1} must be at most {2} lines": ["{1}最多 {2} 行", "{1}最多 {2} 行"],
    "{1} must be an ISO 3166 code of two letters, such as HK": [
      "{1}必须是两个字母的 ISO 3166 代码，例如 HK",
      "{1}必須是兩個字母的 ISO 3166 代碼，例如 HK",
    ],
    "{1} must be a BIC, or a clearing code: Hong Kong's 3 digits (6 with the branch), a valid ABA number of 9, or CNAPS's 12":
      [
        "{1}必须是 BIC 或清算代码：香港 3 位（连分行 6 位）、有效的 9 位 ABA 号码，或 12 位 CNAPS 号码",
        "{1}必須是 BIC 或清算代碼：香港 3 位（連分行 6 位）、有效的 9 位 ABA 號碼，或 12 位 CNAPS 號碼",
      ],
    "{1} has the form of an IBAN, and its checksum is wrong": [
      "{1}形似 IBAN，但核对码不正确",
      "{1}形似 IBAN，但核對碼不正確",
    ],
    "{1} must have 4 to 34 digits and letters": ["{1}必须是 4 至 34 位数字或字母", "{1}必須是 4 至 34 位數字或字母"],
    "A statement shows that the bank has paid Procedure {1}. List it under except.": [
      "A statement shows that the bank has paid Procedure {1}. List it as an exception.",
      "对账单显示银行已支付任务单 {1}，请将其列为除外。",
      "結單顯示銀行已支付任務單 {1}，請將其列為除外。",
    ],
    "An outcome for Procedure {1} waits for approval in review {2}. Decide that first, or list it under except.": [
      "An outcome for Procedure {1} waits for approval in review {2}. Decide that first, or list it as an exception.",
      "任务单 {1} 的结果正在审核 {2} 中等待批准。请先处理该项，或将其列为除外。",
      "任務單 {1} 的結果正在審批 {2} 中等待批准。請先處理該項，或將其列為除外。",
    ],
    "Another outcome for Procedure {1} waits for approval in review {2}. Decide that first.": [
      "任务单 {1} 的另一个结果正在审核 {2} 中等待批准，请先处理该项。",
      "任務單 {1} 的另一個結果正在審批 {2} 中等待批准，請先處理該項。",
    ],
    "None of these payments is still waiting for its result.": ["这些付款都已有结果。", "這些付款都已有結果。"],
    "This file has not been sent, so the bank has not paid it.": [
      "此文件尚未发送，银行不可能已付款。",
      "此檔案尚未發送，銀行不可能已付款。",
    ],
    "{1} must list only Procedures that are in this file": [
      "{1}只能列出此文件中的任务单",
      "{1}只能列出此檔案中的任務單",
    ],
    "{1} is not set up for payment files: {2}": ["{1}尚未设置付款文件：{2}", "{1}尚未設定付款檔案：{2}"],
    "This file was altered in the database, so it is not given out. Run `sluice verify`.": [
      "此文件在数据库中被改动，因此不予提供。请运行 sluice verify。",
      "此檔案在數據庫中被改動，因此不予提供。請執行 sluice verify。",
    ],
    "Procedure {1} in this file has been given back to the customer, so the file must not go to the bank.": [
      "此文件中的任务单 {1} 已退还客户，因此文件不得交给银行。",
      "此檔案中的任務單 {1} 已退還客戶，因此檔案不得交給銀行。",
    ],
    "Sluice uploads this file itself, so nobody else may.": [
      "此文件由 Sluice 自行上传，其他人不得上传。",
      "此檔案由 Sluice 自行上載，其他人不得上載。",
    ],
    "The bank has this file, so it must not be uploaded again.": [
      "银行已收到此文件，不得再次上传。",
      "銀行已收到此檔案，不得再次上載。",
    ],
    "The bank has paid Procedure {1}. Reject this, and ask again without it.": [
      "银行已支付任务单 {1}。请拒绝此申请，剔除该笔后重新申请。",
      "銀行已支付任務單 {1}。請拒絕此申請，剔除該筆後重新申請。",
    ],
    "{1} is paused, so no file is made for it. A supervisor can resume it.": [
      "{1} 已暂停，不能生成付款文件。主管可以将其恢复。",
      "{1} 已暫停，不能產生付款檔案。主管可以將其恢復。",
    ],
    "{1} must be a manual one": ["{1}必须是人工通道", "{1}必須是人手渠道"],
    "{1} must be a manual one, since an operator pays it": [
      "{1}必须是人工通道，因为须由操作员付款",
      "{1}必須是人手渠道，因為須由操作員付款",
    ],
    "{1} was used for a file on another channel": [
      "{1}: this form has made a file on another channel already. Close it and start again",
      "{1}：此表单已为另一个通道生成文件，请关闭后重新填写",
      "{1}：此表格已為另一個渠道產生檔案，請關閉後重新填寫",
    ],
    "No withdrawal on this channel is ready to be paid.": ["此通道没有待付款的出金。", "此渠道沒有待付款的提款。"],
    "{1} must be one that pays by files": ["{1}必须是以文件付款的通道", "{1}必須是以檔案付款的渠道"],
    "Sluice has not sent payment file {1}, so this is not the bank's report on it.": [
      "Sluice 并未发送付款文件 {1}，因此这不是银行对它的报告。",
      "Sluice 並未發送付款檔案 {1}，因此這不是銀行對它的報告。",
    ],
    "The provider {1} gave no usable answer.": ["服务商 {1} 没有给出有效应答。", "服務供應商 {1} 沒有給出有效回應。"],
    "A payout is not made on credit": ["结算不能动用融资。", "結算不能動用孖展。"],
    "Another run, or a change of the schedule, came first.": [
      "另一次结算或结算计划的修改已先行生效。",
      "另一次結算或結算計劃的修改已先行生效。",
    ],
    "Its outcome is decided, and waits for the asset system to confirm its last step.": [
      "结果已定，正等待资产系统确认最后一步。",
      "結果已定，正等待資產系統確認最後一步。",
    ],
    "The asset system has yet to confirm that this money has left the customer.": [
      "资产系统尚未确认已从客户扣除这笔资金。",
      "資產系統尚未確認已從客戶扣除這筆資金。",
    ],
    "The asset system refused to take this money from the customer. Settle case {1} first.": [
      "资产系统拒绝从客户扣除这笔资金，请先处理工单 {1}。",
      "資產系統拒絕從客戶扣除這筆資金，請先處理個案 {1}。",
    ],
    "Account {1} has its funds outside, in the firm's asset system, so Sluice makes no transfer, split, hold or opening balance on it.":
      [
        "账户 {1} 的资金由公司的资产系统管理，Sluice 不为其办理转账、分账、预授权或期初余额。",
        "戶口 {1} 的資金由公司的資產系統管理，Sluice 不為其辦理轉賬、分賬、預授權或期初結餘。",
      ],
    "{1} goes only with capture": ["{1}只适用于完成预授权", "{1}只適用於完成預授權"],
    "{1} is required to increase a hold, or to capture a part of it": [
      "追加预授权或部分扣款时，{1}为必填项",
      "追加預授權或部分扣款時，{1}為必填項目",
    ],
    "{1} goes only with capture or increase, and must be above zero": [
      "{1} must be above zero",
      "{1}必须大于零",
      "{1}必須大於零",
    ],
    "Account {1} is closed.": ["账户 {1} 已注销。", "戶口 {1} 已結束。"],
    "Only an empty account can be closed. This has {1} available, {2} frozen and {3} in transit.": [
      "只有空账户可以注销。此账户有可用 {1}、冻结 {2}、在途 {3}。",
      "只有空戶口可以結束。此戶口有可用 {1}、凍結 {2}、在途 {3}。",
    ],
    "This account is suspended. A supervisor must reactivate it before it is closed.": [
      "此账户已暂停，须由主管恢复后才能注销。",
      "此戶口已暫停，須由主管恢復後才能結束。",
    ],
    "Procedure {1} has not ended, and may yet move money on this account.": [
      "任务单 {1} 尚未结束，仍可能变动此账户的资金。",
      "任務單 {1} 尚未結束，仍可能變動此戶口的資金。",
    ],
    "This account is closed.": ["此账户已注销。", "此戶口已結束。"],
    "{1} must be at most the {2} that is held": ["{1}不能超过已冻结的 {2}", "{1}不能超過已凍結的 {2}"],
    "{1} would take the hold past {2}": ["{1}会使预授权超过 {2}", "{1}會使預授權超過 {2}"],
    "This increase would need a review. Ask for the amount as a new hold, which can have one.": [
      "此次追加需要审核。请就该金额另建一笔预授权，以便送审。",
      "此次追加需要審批。請就該金額另建一筆預授權，以便送審。",
    ],
    "Procedure {1} in this file pays a bank account that has been retired, so the file must not go to the bank.": [
      "此文件中的任务单 {1} 付款至已停用的银行账户，因此文件不得交给银行。",
      "此檔案中的任務單 {1} 付款至已停用的銀行戶口，因此檔案不得交給銀行。",
    ],
    "{1} must differ from from_channel": [
      "“{1}” must differ from “From”",
      "{1}不能与转出方相同",
      "{1}不能與轉出方相同",
    ],
    "{1} names a bank account that has been retired": ["{1}已停用", "{1}已停用"],
    "{1} is that of bank account {2}, which has been retired. Ask for it to be reinstated": [
      "{1}属于已停用的银行账户 {2}，请申请重新启用",
      "{1}屬於已停用的銀行戶口 {2}，請申請重新啟用",
    ],
    "This bank account has been retired.": ["此银行账户已停用。", "此銀行戶口已停用。"],
    "The bank account has changed since this was asked for. Reject it, and ask anew.": [
      "申请之后，银行账户已有变更。请拒绝此申请，再重新提交。",
      "申請之後，銀行戶口已有變更。請拒絕此申請，再重新提交。",
    ],
    "Procedure {1} is under way for this bank account as it is. Let that end, or stop it, before the bank account is corrected.":
      [
        "任务单 {1} 正按此银行账户的现有资料处理。请待其结束或将其终止，再作更正。",
        "任務單 {1} 正按此銀行戶口的現有資料處理。請待其結束或將其終止，再作更正。",
      ],
    "The bank account is like that already.": ["银行账户的资料已是如此。", "銀行戶口的資料已是如此。"],
    "{1} such exports are running already.": ["已有 {1} 项同类导出正在进行。", "已有 {1} 項同類匯出正在進行。"],
    "{1} must not be after to": [
      "The first day (“{1}”) must not be after the last",
      "{1}不能晚于截止日",
      "{1}不能晚於截止日",
    ],
  },
};
