import { useLive } from "../core/live.js";
import { html } from "../core/preact.js";
import { t } from "../words/words.js";
import { loaded, notice, Section } from "./parts.js";
import { historyMoment, timeline } from "./timeline.js";

const MOST_SHOWN = 1000;

/** @param {{ path: string, concerns?: import("../core/live.js").Concerns, detail?: (data: HistoryEntry["data"]) => View }} props */
export function History({ path, concerns, detail }) {
  /** @type {Live<Page<HistoryEntry>>} */
  const history = useLive(`${path}/history?limit=${MOST_SHOWN}`, concerns);
  return html`
    <${Section} title=${t("History")}>
      ${loaded(history, (page) => timeline(page.data.map((entry) => ({ ...historyMoment(entry), detail: detail?.(entry.data) }))))}
      ${history.data?.next_cursor && notice("plain", t("Only the first 1,000 steps are shown."))}
    <//>`;
}
