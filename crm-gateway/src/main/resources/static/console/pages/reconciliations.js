import { grouped } from "../core/amounts.js";
import { named } from "../core/live.js";
import { may } from "../core/me.js";
import { html } from "../core/preact.js";
import { withQuery } from "../core/route.js";
import { Suspense, TrialBalance } from "../reconciliation/books.js";
import { ClientMoney } from "../reconciliation/client-money.js";
import { FundsSteps } from "../reconciliation/funds.js";
import { LostPayments } from "../reconciliation/lost.js";
import { daysOf } from "../reconciliation/preview.js";
import { Questions } from "../reconciliation/questions.js";
import { DropZone } from "../reconciliation/upload.js";
import { differenceLayout } from "../records/cases.js";
import { channelOptions, useChannels } from "../records/channels.js";
import { Export } from "../ui/export.js";
import { Filters } from "../ui/filters.js";
import { when } from "../ui/parts.js";
import { TabbedPage } from "../ui/tabbed-page.js";
import { list } from "../ui/table.js";
import { options, t } from "../words/words.js";
import { runBadge } from "./reconciliation.js";

const RUNS_PERIOD_MS = 3000;

/** @param {PageProps} props */
export function ReconciliationsPage({ query }) {
  const tabs = [
    ["statements", t("Statements"), Statements],
    ["differences", t("Differences"), Differences],
    ["questions", t("Lines in doubt"), Questions],
    ["client-money", t("Client money"), ClientMoney],
    ["trial-balance", t("Trial balance"), TrialBalance],
    ["suspense", t("Suspense"), Suspense],
    ["lost", t("Lost payments"), LostPayments],
    ["funds", t("Asset system"), FundsSteps],
  ];
  return html`<${TabbedPage} title=${t("Reconciliation")} tabs=${tabs} query=${query} />`;
}

function Statements() {
  const count = (/** @type {number | null} */ number) => number !== null && grouped(number);
  /** @type {Column<Reconciliation>[]} */
  const columns = [
    [t("Id"), (run) => run.id],
    [t("Channel"), (run) => run.channel],
    [t("Date"), daysOf],
    [t("File"), (run) => run.file_name, "clip"],
    [t("State"), runBadge],
    [t("Lines"), (run) => count(run.lines), "number"],
    [t("Matched"), (run) => count(run.matched), "number"],
    [t("Differences"), (run) => count(run.difference_count), "number"],
    [t("Still open"), (run) => run.state === "done" && count(run.open_differences), "number"],
    [t("Uploaded by"), (run) => run.operator],
    [t("Started"), (run) => when(run.started_at), "number"],
  ];
  return html`
    ${may("operator") && html`<${DropZone} />`}
    ${list("/v1/reconciliations", { columns, link: ({ id }) => `#/reconciliation/${id}`, periodMs: RUNS_PERIOD_MS, empty: t("No statement has been reconciled yet.") })}`;
}

/** @param {PageProps} props */
function Differences({ query: { channel, kind, state } }) {
  const filters = [
    { name: "state", label: t("State"), options: options("standing").filter(([name]) => name !== "closed") },
    { name: "channel", label: t("Channel"), options: channelOptions(useChannels()) },
    { name: "kind", label: t("Kind"), options: options("difference") },
  ];
  const search = { channel, kind, state };
  return html`
    <${Filters} filters=${filters}><${Export} path=${withQuery("/v1/differences.csv", search)} name="differences.csv" /><//>
    ${list(withQuery("/v1/differences", search), { ...differenceLayout(), concerns: named("case") })}`;
}
