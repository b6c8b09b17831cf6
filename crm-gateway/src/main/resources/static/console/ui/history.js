import { html } from "../core/preact.js";
import { t } from "../words/words.js";
import { Section } from "./parts.js";
import { Pages } from "./table.js";
import { historyMoment, timeline } from "./timeline.js";

const PAGE_SIZE = 1000;

/** @param {{ path: string, title?: string, concerns?: import("../core/live.js").Concerns, detail?: (data: HistoryEntry["data"]) => View }} props */
export function History({ path, title = t("History"), concerns, detail }) {
  const draw = (/** @type {HistoryEntry[]} */ entries) =>
    timeline(entries.map((entry) => ({ ...historyMoment(entry), detail: detail?.(entry.data) })));
  return html`
    <${Section} title=${title}>
      <${Pages} key=${path} path="${path}/history" size=${PAGE_SIZE} draw=${draw} concerns=${concerns} />
    <//>`;
}
