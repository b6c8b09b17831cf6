// Why a setting, a split rule or a webhook is refused.
export default {
  refusals: {
    "{1} leads to {2}, which is not in sluice.webhooks.allowed-hosts": [
      "{1} 指向 {2}，而它不在 sluice.webhooks.allowed-hosts 中",
      "{1} 指向 {2}，而它不在 sluice.webhooks.allowed-hosts 中",
    ],
    "{1} must be an http or https URL, with no user name or fragment": [
      "{1} 必须是 http 或 https 网址，且不含用户名或片段",
      "{1} 必須是 http 或 https 網址，且不含用戶名稱或片段",
    ],
    "{1} only removes an entry, and goes without kind and value": [
      "{1}只用于移除，不能同时填写类别和内容",
      "{1}只用於移除，不能同時填寫類別和內容",
    ],
    '{1} is not UTF-8. Save it as "CSV UTF-8"': [
      "{1}不是 UTF-8 编码，请另存为“CSV UTF-8”",
      "{1}不是 UTF-8 編碼，請另存為「CSV UTF-8」",
    ],
    "{1} needs at least one day": ["{1}至少要有一天", "{1}至少要有一天"],
    "{1} has the day {2}, which is not in this year": ["{1}中的 {2} 不属于此年度", "{1}中的 {2} 不屬於此年度"],
    "{1} must be a time of day such as 12:00": ["{1}必须是时间，例如 12:00", "{1}必須是時間，例如 12:00"],
    "{1} is listed as both closed and half_day": [
      "{1} is listed both as closed and as a half day",
      "{1} 同时被列为休市和半日市",
      "{1} 同時被列為休市和半日市",
    ],
    "{1} has more than 255 characters": ["{1} 超过 255 个字符", "{1} 超過 255 個字元"],
    "{1} must be a day that exists, with its year first, as in 2027-02-05": [
      "{1} 必须是存在的日期，年份在前，例如 2027-02-05",
      "{1} 必須是存在的日期，年份在前，例如 2027-02-05",
    ],
    "This change needs a second person's approval.": ["此修改需要另一人批准。", "此修改需要另一人批准。"],
    "{1} is from another database, or from before a restore. Search again, and use its event_cursor": [
      "{1} is from another database, or from before a restore",
      "{1}来自另一个数据库，或早于备份恢复",
      "{1}來自另一個數據庫，或早於備份還原",
    ],
    "{1} must be 0, an event's id, or an event_cursor": [
      "{1} must be 0 or an event's id",
      "{1}必须是 0 或事件编号",
      "{1}必須是 0 或事件編號",
    ],
    "{1} have percentages that add up to {2}. They must make 100, or less with a remainder_account_id": [
      "{1} have percentages that add up to {2}. They must make 100, or less if someone takes the remainder",
      "{1}的比例合计为 {2}。合计必须为 100；如有余额归属方，则可少于 100",
      "{1}的比例合計為 {2}。合計必須為 100；如有餘數歸屬方，則可少於 100",
    ],
    "{1} must be one of the participants": ["{1}必须是分账方之一", "{1}必須是分賬方之一"],
    "{1} name one account twice. One share may have both an amount and a percent": [
      "{1}中有账户重复。同一分账方可以同时有固定金额和比例",
      "{1}中有戶口重複。同一分賬方可以同時有固定金額和比例",
    ],
    "The rule's fixed amounts come to {1}, and the amount is {2}.": [
      "规则的固定金额合计 {1}，而金额为 {2}。",
      "規則的固定金額合計 {1}，而金額為 {2}。",
    ],
    "The fee is more than the {1} of the participant who bears it.": [
      "手续费超过了承担方分得的 {1}。",
      "手續費超過了承擔方分得的 {1}。",
    ],
    "The rule names nobody to bear a fee.": ["规则没有指定手续费承担方。", "規則沒有指定手續費承擔方。"],
    "{1} must be a decimal from 0 to 100, with six decimals at most": [
      "{1}必须是 0 至 100 的数字，最多六位小数",
      "{1}必須是 0 至 100 的數字，最多六位小數",
    ],
    "{1} must not be more than two_supervisors_above": [
      "“{1}” must not be more than “Two supervisors above”",
      "{1}不能高于双主管审批起点",
      "{1}不能高於雙主管審批門檻",
    ],
    "A rule has {1} versions at most. Propose a new rule.": [
      "一项规则最多 {1} 个版本，请提交新规则。",
      "一項規則最多 {1} 個版本，請提交新規則。",
    ],
    "{1} must be in the rule's one currency, {2}": ["{1}必须使用规则的币种 {2}", "{1}必須使用規則的貨幣 {2}"],
    "{1} must list from 1 to {2} participants": ["{1}必须有 1 至 {2} 个分账方", "{1}必須有 1 至 {2} 個分賬方"],
    "{1} needs an amount, a percent, or both": [
      "{1}须填写固定金额、比例，或两者都填",
      "{1}須填寫固定金額、比例，或兩者都填",
    ],
    "{1} must go on duty themselves: only their own token says what they may review": [
      "{1}须自行设为在岗：只有本人的令牌能说明其审核权限",
      "{1}須自行設為當值：只有本人的權杖能說明其審批權限",
    ],
    "{1} must list at most {2} users": ["{1}最多 {2} 个用户", "{1}最多 {2} 個用戶"],
    "{1} must be a bank's, and {2} carries out splits only": [
      "{1}必须是银行通道，而 {2} 只处理分账",
      "{1}必須是銀行渠道，而 {2} 只處理分賬",
    ],
    "There are {1} webhooks already. Delete one first.": [
      "已有 {1} 个 Webhook，请先移除一个。",
      "已有 {1} 個 Webhook，請先移除一個。",
    ],
    "This key registered the webhook {1}, which has other terms.": [
      "This form has registered the webhook {1} already. Close it and start again.",
      "此表单已登记 Webhook {1}，请关闭后重新填写。",
      "此表格已登記 Webhook {1}，請關閉後重新填寫。",
    ],
    "{1} must list one or more of {2}": ["{1}须至少选择一项：{2}", "{1}須至少選擇一項：{2}"],
  },
};
