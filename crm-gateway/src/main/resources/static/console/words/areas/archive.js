// History that has been moved to files.
export default {
  words: {
    "This Procedure is in archive {name}. It has been fetched from there.": [
      "此任务单已存入归档 {name}，现已从中取回。",
      "此任務單已存入封存檔 {name}，現已從中取回。",
    ],
    "Procedures up to {day} are archived. Find one by its number or a reference.": [
      "截至 {day} 的任务单已归档。请按编号或参考号查找。",
      "截至 {day} 的任務單已封存。請按編號或參考編號搜尋。",
    ],
  },
  refusals: {
    "That time is archived. Have an administrator bring back {1}, with sluice archive --bring-back.": [
      "该时段已归档。请管理员用 sluice archive --bring-back 取回 {1}。",
      "該時段已封存。請管理員用 sluice archive --bring-back 取回 {1}。",
    ],
    "This needs a Procedure in archive {1}, whose file cannot be read.": [
      "此操作需要归档 {1} 中的任务单，但无法读取其文件。",
      "此操作需要封存檔 {1} 中的任務單，但無法讀取其檔案。",
    ],
    "The archive did not answer in time.": ["归档未能及时响应。", "封存檔未能及時回應。"],
  },
};
