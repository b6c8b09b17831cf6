// Why an uploaded file is refused. A place in the file comes first, and the cause is a sentence within it.
export default {
  refusals: {
    "The file: {1}": ["文件：{1}", "檔案：{1}"],
    "Line {1}: {2}": ["第 {1} 行：{2}", "第 {1} 行：{2}"],
    "Line {1}, column {2}: {3}": ["第 {1} 行，{2} 栏：{3}", "第 {1} 行，{2} 欄：{3}"],
    "Line {1}, field {2}: {3}": ["第 {1} 行，字段 {2}：{3}", "第 {1} 行，欄位 {2}：{3}"],
    "Line {1}, element {2}: {3}": ["第 {1} 行，元素 {2}：{3}", "第 {1} 行，元素 {2}：{3}"],
    "Row {1}: {2}": ["第 {1} 行：{2}", "第 {1} 行：{2}"],
    "Row {1}, column {2}: {3}": ["第 {1} 行，{2} 栏：{3}", "第 {1} 行，{2} 欄：{3}"],
    "Sheet {1}: {2}": ["工作表 {1}：{2}", "工作表 {1}：{2}"],
    "Sheet {1}, row {2}: {3}": ["工作表 {1} 第 {2} 行：{3}", "工作表 {1} 第 {2} 行：{3}"],
    "Sheet {1}, row {2}, column {3}: {4}": ["工作表 {1} 第 {2} 行，{3} 栏：{4}", "工作表 {1} 第 {2} 行，{3} 欄：{4}"],
    "In {1}: {2}": ["{1} 中：{2}", "{1} 中：{2}"],
    "the cell": ["该格", "該格"],
    "the amount": ["金额", "金額"],
    "This is {1}, which Sluice does not read. Export it as CSV or xlsx.": [
      "Sluice 不读取这种文件（{1}），请导出为 CSV 或 xlsx。",
      "Sluice 不讀取這種檔案（{1}），請匯出為 CSV 或 xlsx。",
    ],
    "Its node stopped. Upload the file again.": [
      "处理它的节点已停止，请重新上传文件。",
      "處理它的節點已停止，請重新上載檔案。",
    ],
    "{1} is {2}, but the file has no line or balance of then. It is of {3}": [
      "{1}为 {2}，但文件没有当时的明细或余额。文件的日期是 {3}",
      "{1}為 {2}，但檔案沒有當時的明細或結餘。檔案的日期是 {3}",
    ],
    "{1} must lie between the start of date and now": [
      "{1} must lie between the start of the last day and now",
      "{1}必须在截止日开始之后，且不晚于现在",
      "{1}必須在截止日開始之後，且不晚於現在",
    ],
    "{1} must lie within the year before date": [
      "{1} must lie within the year before the last day",
      "{1}必须在截止日之前一年内",
      "{1}必須在截止日之前一年內",
    ],
    "Too many lines of one day and amount would have to be compared with those seen before. Export the statement with the bank's references.":
      [
        "同日同金额的明细过多，无法与已有明细比对。请导出带有银行流水号的对账单。",
        "同日同金額的明細過多，無法與已有明細比對。請匯出帶有銀行參考編號的結單。",
      ],
    "The file holds more than 1 GiB. Split it.": ["文件超过 1 GiB，请分拆。", "檔案超過 1 GiB，請分拆。"],
    "The file is empty.": ["文件是空的。", "檔案是空的。"],
    "The file is damaged.": ["文件已损坏。", "檔案已損壞。"],
    "The file has more than 100 different headers. Split it.": [
      "文件有超过 100 种表头，请分拆。",
      "檔案有超過 100 種標題列，請分拆。",
    ],
    "The file has more than 10 million lines. Split it.": ["文件超过一千万行，请分拆。", "檔案超過一千萬行，請分拆。"],
    "The file has more than 100,000 statements. Split it.": [
      "文件有超过 100,000 份对账单，请分拆。",
      "檔案有超過 100,000 份結單，請分拆。",
    ],
    "The file has only accounts that this channel is set to leave out.": [
      "文件中只有此通道设为略过的账户。",
      "檔案中只有此渠道設為略過的戶口。",
    ],
    "The entries add up to more than any account can hold.": [
      "明细合计超出任何账户的上限。",
      "明細合計超出任何戶口的上限。",
    ],
    "The statement is of the account {1}, which is not this channel's. If it is, add it to {2}accounts. To leave it out, add it to {3}ignored-accounts.":
      [
        "此对账单属于账户 {1}，并非此通道的账户。如确属此通道，请加入 {2}accounts；如要略过，请加入 {3}ignored-accounts。",
        "此結單屬於戶口 {1}，並非此渠道的戶口。如確屬此渠道，請加入 {2}accounts；如要略過，請加入 {3}ignored-accounts。",
      ],
    "The archive has more than 10,000 files. Split it.": [
      "压缩包内超过 10,000 个文件，请分拆。",
      "壓縮檔內超過 10,000 個檔案，請分拆。",
    ],
    "The archive is empty.": ["压缩包是空的。", "壓縮檔是空的。"],
    "This is a zip archive within another. Unpack it.": [
      "压缩包内还有压缩包，请先解压。",
      "壓縮檔內還有壓縮檔，請先解壓縮。",
    ],
    "This is a zip archive. Unpack it, and send the table itself.": [
      "这是压缩包，请解压后上传其中的表格。",
      "這是壓縮檔，請解壓縮後上載其中的表格。",
    ],
    "This zip archive or xlsx workbook is cut off or damaged, or has a password.": [
      "此压缩包或 xlsx 文件不完整、已损坏或设有密码。",
      "此壓縮檔或 xlsx 檔案不完整、已損壞或設有密碼。",
    ],
    "This is not a whole xlsx workbook: it is cut off or damaged.": [
      "此 xlsx 文件不完整或已损坏。",
      "此 xlsx 檔案不完整或已損壞。",
    ],
    "This is not a whole Excel 97-2003 workbook: it is cut off, damaged or older, or has a password. Save it as xlsx or CSV.":
      [
        "此 Excel 97-2003 文件不完整、已损坏、版本过旧或设有密码。请另存为 xlsx 或 CSV。",
        "此 Excel 97-2003 檔案不完整、已損壞、版本過舊或設有密碼。請另存為 xlsx 或 CSV。",
      ],
    "The .xls workbook has more than 400,000 different texts. Save it as CSV.": [
      "此 .xls 文件有超过 400,000 段不同的文字，请另存为 CSV。",
      "此 .xls 檔案有超過 400,000 段不同的文字，請另存為 CSV。",
    ],
    "The .xls workbook holds more than 32 MiB. Save it as xlsx or CSV.": [
      "此 .xls 文件超过 32 MiB，请另存为 xlsx 或 CSV。",
      "此 .xls 檔案超過 32 MiB，請另存為 xlsx 或 CSV。",
    ],
    "A row of the workbook has more than 16,384 cells.": [
      "工作表有一行超过 16,384 格。",
      "工作表有一行超過 16,384 格。",
    ],
    "The workbook has more than 10,000 parts.": [
      "此 Excel 文件有超过 10,000 个部分。",
      "此 Excel 檔案有超過 10,000 個部分。",
    ],
    "The workbook's shared text and styles need more than 96 MiB. Save it as CSV.": [
      "此 Excel 文件的文字和样式超过 96 MiB，请另存为 CSV。",
      "此 Excel 檔案的文字和樣式超過 96 MiB，請另存為 CSV。",
    ],
    "{1} of the workbook runs on for more than a million characters.": [
      "Excel 文件中的 {1} 超过一百万个字符。",
      "Excel 檔案中的 {1} 超過一百萬個字元。",
    ],
    "{1} runs on for more than a million characters.": ["{1} 超过一百万个字符。", "{1} 超過一百萬個字元。"],
    "Line {1}: one row or value runs on for more than a million characters.": [
      "第 {1} 行：有一行或一个值超过一百万个字符。",
      "第 {1} 行：有一行或一個值超過一百萬個字元。",
    ],
    "Line {1}: this element has more than 1,000 kinds of value.": [
      "第 {1} 行：此元素有超过 1,000 种值。",
      "第 {1} 行：此元素有超過 1,000 種值。",
    ],
    "Line {1}: one entry has more than 100,000 details.": [
      "第 {1} 行：有一条明细的细项超过 100,000 个。",
      "第 {1} 行：有一項明細的細項超過 100,000 個。",
    ],
    "Row {1} has more than 1,000 cells.": ["第 {1} 行超过 1,000 格。", "第 {1} 行超過 1,000 格。"],
    "The HTML table has no end, so the file was cut off.": [
      "HTML 表格没有结尾，文件不完整。",
      "HTML 表格沒有結尾，檔案不完整。",
    ],
    "This XML has no camt.053 statement, camt.052 report or camt.054 notification.": [
      "此 XML 没有 camt.053 对账单、camt.052 报告或 camt.054 通知。",
      "此 XML 沒有 camt.053 結單、camt.052 報告或 camt.054 通知。",
    ],
    "This is an ISO 20022 {1} message. It has no camt.053 statement, camt.052 report or camt.054 notification.": [
      "这是 ISO 20022 {1} 报文，没有 camt.053 对账单、camt.052 报告或 camt.054 通知。",
      "這是 ISO 20022 {1} 訊息，沒有 camt.053 結單、camt.052 報告或 camt.054 通知。",
    ],
    "the XML is cut off or not well-formed.": ["XML 不完整或格式有误。", "XML 不完整或格式有誤。"],
    "the XML has a DOCTYPE, which could bring in entities. Sluice reads none.": [
      "XML 含有 DOCTYPE，可能引入实体，Sluice 不予读取。",
      "XML 含有 DOCTYPE，可能引入實體，Sluice 不予讀取。",
    ],
    "the statement names no currency.": ["对账单没有注明币种。", "結單沒有註明貨幣。"],
    "{1} is not CRDT or DBIT": ["{1} 不是 CRDT 或 DBIT", "{1} 不是 CRDT 或 DBIT"],
    "{1} is not a currency": ["{1} 不是币种", "{1} 不是貨幣"],
    "{1} is not an amount of {2} with at most {3} decimals": [
      "{1} 不是最多 {3} 位小数的 {2} 金额",
      "{1} 不是最多 {3} 位小數的 {2} 金額",
    ],
    "A status report may have 10,000 statuses at most.": [
      "状态报告最多 10,000 个状态。",
      "狀態報告最多 10,000 個狀態。",
    ],
    "A status report may have 16 MiB at most.": ["状态报告最大 16 MiB。", "狀態報告最大 16 MiB。"],
    "This file reports on several payment files. Send each report by itself.": [
      "此文件涉及多个付款文件，请逐份上传报告。",
      "此檔案涉及多個付款檔案，請逐份上載報告。",
    ],
    "This is not an ISO 20022 pain.002 status report. Statements go to /v1/reconciliations.": [
      "This is not an ISO 20022 pain.002 status report. Upload a statement under Reconciliation.",
      "这不是 ISO 20022 pain.002 状态报告。对账单请在“对账”中上传。",
      "這不是 ISO 20022 pain.002 狀態報告。結單請在「對賬」中上載。",
    ],
    "This status report has no OrgnlGrpInfAndSts, so it does not say what it is about.": [
      "此状态报告没有 OrgnlGrpInfAndSts，无法得知它针对哪个文件。",
      "此狀態報告沒有 OrgnlGrpInfAndSts，無法得知它針對哪個檔案。",
    ],
    "the bytes are not {1} text. Name the file's charset with {2}charset, such as GB18030, Big5 or UTF-16.": [
      "内容不是 {1} 文字。请以 {2}charset 指定编码，例如 GB18030、Big5 或 UTF-16。",
      "內容不是 {1} 文字。請以 {2}charset 指定編碼，例如 GB18030、Big5 或 UTF-16。",
    ],
    "the file ends in the middle of this row, so it was cut off.": [
      "文件在此行中途结束，并不完整。",
      "檔案在此行中途結束，並不完整。",
    ],
    "the file ends {1}, so it was cut off.": ["文件不完整（{1}）。", "檔案不完整（{1}）。"],
    "it was saved as one cell. Split it into the header's columns.": [
      "整行被存为一格，请按表头分栏。",
      "整行被存為一格，請按標題列分欄。",
    ],
    "it has the columns {1}, which do not make a header with {2}. Correct, hide or delete it.": [
      "现有的栏为 {1}，不足以构成含 {2} 的表头。请更正、隐藏或删除。",
      "現有的欄為 {1}，不足以構成含 {2} 的標題列。請更正、隱藏或刪除。",
    ],
    "the columns {1} could each be the {2}. Keep or name one of them.": [
      "{1} 各栏都可能是 {2}，请只保留或指定其中一栏。",
      "{1} 各欄都可能是 {2}，請只保留或指定其中一欄。",
    ],
    "No row is a header with {1}.{2}": ["没有一行是含 {1} 的表头。{2}", "沒有一行是含 {1} 的標題列。{2}"],
    "No row is a header with {1}.": ["没有一行是含 {1} 的表头。", "沒有一行是含 {1} 的標題列。"],
    "a quoted value is not closed. The file may be cut off.": [
      "引号没有闭合，文件可能不完整。",
      "引號沒有閉合，檔案可能不完整。",
    ],
    'a quoted value has a quote inside it. Write such a quote twice, as in "A ""B"" C".': [
      '引号内另有引号，请连写两次，例如 "A ""B"" C"。',
      '引號內另有引號，請連寫兩次，例如 "A ""B"" C"。',
    ],
    "{1} was turned into a number by a spreadsheet, which loses digits. Export it again, with the column as text": [
      "{1} 被表格软件转成了数字，位数已丢失。请将该栏设为文字后重新导出",
      "{1} 被表格軟件轉成了數字，位數已遺失。請將該欄設為文字後重新匯出",
    ],
    "{1} is empty": ["{1} 是空的", "{1} 是空的"],
    "{1} is empty, and so is the credit": ["{1} 是空的，贷方也是空的", "{1} 是空的，貸方也是空的"],
    "{1} stands beside a credit. A row has one or the other": [
      "{1} 旁边还有贷方金额，每行只能有其一",
      "{1} 旁邊還有貸方金額，每行只能有其一",
    ],
    "{1} stands under a heading that may not mean whole {2}. If it does, take the brackets off, or give a statement's whole heading in its profile":
      [
        "{1} 的表头未必以整数 {2} 为单位。如是，请去掉括号，或在银行格式中写明完整表头",
        "{1} 的標題列未必以整數 {2} 為單位。如是，請去掉括號，或在銀行格式中寫明完整標題列",
      ],
    "{1} and the next cell look like one amount. Put quotes around a value that holds the separator": [
      "{1} 与下一格看似同一个金额。含分隔符的值须加引号",
      "{1} 與下一格看似同一個金額。含分隔符的值須加引號",
    ],
    "it has more cells than the header. Put quotes around a value that holds the separator.": [
      "格数多于表头。含分隔符的值须加引号。",
      "格數多於標題列。含分隔符的值須加引號。",
    ],
    "it has more cells than the other rows. Put quotes around a value that holds the separator.": [
      "格数多于其他行。含分隔符的值须加引号。",
      "格數多於其他行。含分隔符的值須加引號。",
    ],
    "it needs the column {1}.": ["缺少 {1} 栏。", "缺少 {1} 欄。"],
    "it could be a balance or a movement. Move it to the start or end of its day, or give it a bank reference.": [
      "此行可能是余额，也可能是交易。请移至当天的开头或结尾，或补上银行流水号。",
      "此行可能是結餘，也可能是交易。請移至當日的開頭或結尾，或補上銀行參考編號。",
    ],
    '{1} could be a balance or a movement. Call it "Opening balance" or "Closing balance" and give it one figure, or give it a reference':
      [
        "{1} 可能是余额，也可能是交易。请标明“Opening balance”或“Closing balance”并只填一个数字，或补上流水号",
        "{1} 可能是結餘，也可能是交易。請標明「Opening balance」或「Closing balance」並只填一個數字，或補上參考編號",
      ],
    "{1} does not follow from the amounts and the balance next to it. A row is missing, or an amount or its sign is not what it seems":
      [
        "{1} 与相邻的金额和余额不符。可能缺少一行，或金额、正负号有误",
        "{1} 與相鄰的金額和結餘不符。可能缺少一行，或金額、正負號有誤",
      ],
    "the total {1} is not the sum of the rows. A row is missing, or an amount or its sign is not what it seems.": [
      "合计 {1} 与各行之和不符。可能缺少一行，或金额、正负号有误。",
      "合計 {1} 與各行之和不符。可能缺少一行，或金額、正負號有誤。",
    ],
    "these rows have no reference or narrative, so they may sum up another sheet. Hide or delete their sheet.": [
      "这些行没有流水号或附言，可能是另一工作表的总结。请隐藏或删除该工作表。",
      "這些行沒有參考編號或附言，可能是另一工作表的總結。請隱藏或刪除該工作表。",
    ],
    "The table has more than 1,000 accounts. If its account column is the other party's, add it to {1}.": [
      "表格有超过 1,000 个账户。如账户栏指的是对方账户，请将其加入 {1}。",
      "表格有超過 1,000 個戶口。如戶口欄指的是對方戶口，請將其加入 {1}。",
    ],
    "{1}: the table has too many or too long rows of balances. Split it.": [
      "{1}：余额行过多或过长，请分拆。",
      "{1}：結餘行過多或過長，請分拆。",
    ],
    "{1} could have a decimal mark or a thousands separator. Set {2}decimal-mark to point or comma": [
      "{1} 中的符号可能是小数点，也可能是千位分隔符。请将 {2}decimal-mark 设为 point 或 comma",
      "{1} 中的符號可能是小數點，也可能是千位分隔符。請將 {2}decimal-mark 設為 point 或 comma",
    ],
    "{1} is more than {2}": ["{1} 超过 {2}", "{1} 超過 {2}"],
    "{1} is not an amount in {2}": ["{1} 不是 {2} 金额", "{1} 不是 {2} 金額"],
    "{1} is not an amount such as -1234.50": [
      "{1} 不是金额，金额的写法如 -1234.50",
      "{1} 不是金額，金額的寫法如 -1234.50",
    ],
    "{1} could be more than one date. Set {2}date-order to dmy, mdy or ymd": [
      "{1} 可解作多个日期。请将 {2}date-order 设为 dmy、mdy 或 ymd",
      "{1} 可解作多個日期。請將 {2}date-order 設為 dmy、mdy 或 ymd",
    ],
    "{1} is not a date such as 2027-02-05": [
      "{1} 不是日期，日期的写法如 2027-02-05",
      "{1} 不是日期，日期的寫法如 2027-02-05",
    ],
    "{1} is not a day or time that exists": ["{1} 不是存在的日期或时间", "{1} 不是存在的日期或時間"],
    "{1} could be of an MT910 credit or an MT900 debit: the message has no header, and no ordering customer (field 50)":
      [
        "{1} 可能是 MT910 贷记，也可能是 MT900 借记：报文没有报头，也没有汇款人（字段 50）",
        "{1} 可能是 MT910 貸記，也可能是 MT900 借記：訊息沒有標頭，也沒有匯款人（欄位 50）",
      ],
    "{1} has no amount such as 1234,50": ["{1} 没有金额，金额的写法如 1234,50", "{1} 沒有金額，金額的寫法如 1234,50"],
    "{1} has no currency and amount": ["{1} 没有币种和金额", "{1} 沒有貨幣和金額"],
    "{1} is not C or D, a date, a currency and an amount": [
      "{1} 应依次为 C 或 D、日期、币种和金额",
      "{1} 應依次為 C 或 D、日期、貨幣和金額",
    ],
    "{1} is not a date, C or D, an amount with a decimal comma, and a type": [
      "{1} 应依次为日期、C 或 D、以逗号作小数点的金额和类型",
      "{1} 應依次為日期、C 或 D、以逗號作小數點的金額和類型",
    ],
    "{1} is not a date, a time and an offset, such as 2702051230+0800": [
      "{1} 应为日期、时间和时差，例如 2702051230+0800",
      "{1} 應為日期、時間和時差，例如 2702051230+0800",
    ],
    "{1} begins a statement, and the one before has no closing balance (field 62)": [
      "{1} 开始了新的对账单，但上一份没有期末余额（字段 62）",
      "{1} 開始了新的結單，但上一份沒有期末結餘（欄位 62）",
    ],
    "{1} has no opening balance (field 60) or floor limit (field 34F) before it": [
      "{1} 之前没有期初余额（字段 60）或下限（字段 34F）",
      "{1} 之前沒有期初結餘（欄位 60）或下限（欄位 34F）",
    ],
    "{1} is less than the entries add up to, {2}": ["{1} 少于明细合计 {2}", "{1} 少於明細合計 {2}"],
  },
};
