// Signing in, the frame around every page, and the shortcuts.
export default {
  words: {
    Admin: ["管理", "管理"],
    Books: ["账务", "賬目"],
    "Confirm a form": ["提交表单", "提交表格"],
    "Disconnected. What you see may be out of date. Reconnecting…": [
      "连接已断开，显示的内容可能已过时。正在重新连接…",
      "連接已斷開，顯示的內容可能已過時。正在重新連接…",
    ],
    "Go to this page's actions": ["跳到本页的操作按钮", "跳到本頁的操作按鈕"],
    "In the demo, open the link that it printed. Otherwise paste a token from “sluice token”.": [
      "演示环境请打开程序输出的链接；否则请粘贴“sluice token”生成的令牌。",
      "示範環境請打開程式輸出的連結；否則請貼上「sluice token」產生的權杖。",
    ],
    Keys: ["快捷键", "快捷鍵"],
    "Next or previous row": ["下一行或上一行", "下一行或上一行"],
    "Off duty": ["离岗", "休班"],
    "Open the row": ["打开当前行", "打開目前一行"],
    Pages: ["页面", "頁面"],
    Queues: ["待办", "待辦事項"],
    "Results for “{q}”": ["“{q}”的搜索结果", "「{q}」的搜尋結果"],
    Search: ["搜索", "搜尋"],
    "Sign in": ["登录", "登入"],
    "Sign in to the console": ["登录运营控制台", "登入營運控制台"],
    "Sign in with your company account": ["使用公司账号登录", "使用公司賬戶登入"],
    "Sign out": ["退出", "登出"],
    "Signing in failed: {why}": ["登录失败：{why}", "登入失敗：{why}"],
    "Sluice did not answer. It is safe to try again.": [
      "Sluice 没有响应，可以放心重试。",
      "Sluice 沒有回應，可以放心重試。",
    ],
    "Some of this page could not be read, and may be missing or out of date.": [
      "本页部分内容未能读取，可能缺失或已过时。",
      "本頁部分內容未能讀取，可能缺失或已過時。",
    ],
    "There is no such page": ["页面不存在", "頁面不存在"],
    "This link no longer works. Use the one that the demo printed last.": [
      "此链接已失效，请使用演示程序最新输出的链接。",
      "此連結已失效，請使用示範程式最新輸出的連結。",
    ],
    "This page failed: {why}": ["页面出错：{why}", "頁面出錯：{why}"],
    "This sign-in was not started in this tab.": ["这次登录不是在此标签页发起的。", "這次登入不是在此分頁發起的。"],
    Token: ["令牌", "權杖"],
    "Your session has ended. Sign in to carry on where you were.": [
      "会话已结束。重新登录后可从原处继续。",
      "登入時段已結束。重新登入後可從原處繼續。",
    ],
    "Name, amount, last four digits, id or reference": [
      "姓名、金额、账号后四位、编号或流水号",
      "姓名、金額、戶口號碼末四位或編號",
    ],
    "Nothing was found. Give a whole name, an amount, the last four digits of a bank account, or a whole id or reference.":
      [
        "没有找到结果。请输入完整姓名、金额、银行账号后四位，或完整的编号或流水号。",
        "找不到結果。請輸入全名、金額、銀行戶口號碼末四位，或完整的編號。",
      ],
    "Found by": ["匹配依据", "相符項目"],
  },
  terms: {
    found_by: {
      id: ["Id", "编号", "編號"],
      reference: ["Reference", "流水号", "參考編號"],
      holder_name: ["Name", "姓名", "姓名"],
      amount: ["Amount", "金额", "金額"],
      last_four: ["Last four digits", "账号后四位", "末四位"],
    },
    connection: {
      connecting: ["Connecting", "连接中", "連接中"],
      live: ["Live", "实时", "即時"],
      lost: ["Disconnected", "已断开", "已斷開"],
    },
  },
};
