// One statement, while it is reconciled and afterwards.

import { grouped, isZero } from "../core/amounts.js";
import { post } from "../core/api.js";
import { named, useLive } from "../core/live.js";
import { may, useNow } from "../core/me.js";
import { html, useRef } from "../core/preact.js";
import { duration } from "../core/times.js";
import { daysOf } from "../reconciliation/preview.js";
import { Questions } from "../reconciliation/questions.js";
import { differenceLayout } from "../records/cases.js";
import { Export } from "../ui/export.js";
import { ask, remarkField, saved } from "../ui/form.js";
import { badge, button, code, Figures, loaded, money, notice, Page, Section, when } from "../ui/parts.js";
import { list, table } from "../ui/table.js";
import { explained } from "../words/refusals.js";
import { said, t, term } from "../words/words.js";

const PROGRESS_PERIOD_MS = 1500;

/** @param {Reconciliation} run */
export const runBadge = ({ state, retracted }) =>
  retracted
    ? badge("plain", t("Retracted"))
    : badge(state === "done" ? "good" : state === "failed" ? "bad" : "busy", term("run", state));

/** @param {PageProps} props */
export function ReconciliationPage({ id }) {
  const ended = useRef(false);
  /** @type {Live<Reconciliation>} */
  const run = useLive(`/v1/reconciliations/${id}`, undefined, ended.current ? undefined : PROGRESS_PERIOD_MS);
  ended.current = run.data !== undefined && run.data.state !== "running";
  return loaded(run, (one) => {
    const title = `${one.channel} · ${daysOf(one)}`;
    return html`
      <${Page} title=${title} back=${["#/reconciliation", t("Reconciliation")]} heading=${html`${title}${runBadge(one)}`}
        note=${html`${one.file_name && `${one.file_name} · `}${one.operator} · ${when(one.started_at)}`}
        actions=${one.state === "done" && may("supervisor") && button(t("Retract"), () => retract(one))}>
        ${one.state === "running" && html`<${Matching} since=${one.started_at} />`}
        ${one.failure && notice(one.retracted ? "plain" : "bad", one.retracted ? said(one.failure) : explained({ detail: one.failure }))}
        ${one.state === "done" && result(one)}
      <//>`;
  });
}

/** @param {{ since: string }} props */
function Matching({ since }) {
  const elapsed = duration(Math.max(0, Math.round((useNow() - Date.parse(since)) / 1000) * 1000));
  return notice(
    "busy",
    html`<p>${t("The file has been read. Matching its lines with the books, for {elapsed} so far.", { elapsed })}</p><progress />`,
  );
}

/** @param {Reconciliation} run */
function result(run) {
  const path = `/v1/reconciliations/${run.id}`;
  const figures = [
    {
      label: t("Lines"),
      value: grouped(run.lines ?? 0),
      note: t("{count} not seen before", { count: grouped(run.new_lines ?? 0) }),
    },
    { label: t("Matched"), value: grouped(run.matched ?? 0) },
    {
      label: t("Differences"),
      value: grouped(run.difference_count ?? 0),
      tone: Boolean(run.difference_count) && "warn",
    },
  ];
  const unexplained = run.balances
    .filter((one) => !isZero(one.unexplained))
    .map((one) =>
      notice(
        "bad",
        html`${t("The closing balance differs from the books, and nothing explains")} ${money(one.unexplained, one.ccy)}`,
      ),
    );
  return html`
    ${unexplained}
    <${Figures} figures=${figures} />
    <p class="quiet">${run.speaks_until ? html`${t("It speaks up to")} ${when(run.speaks_until)}` : t("It proves nothing by leaving something out: it is an intraday report, or pages are missing.")}</p>
    ${run.open_questions > 0 && html`<${Section} title=${t("Lines in doubt")}><${Questions} reconciliation=${run.id} /><//>`}
    <${Section} title=${t("Differences")} aside=${html`<${Export} path="${path}/differences.csv" name="differences-${run.id}.csv" />`}>
      ${list(`${path}/differences`, { ...differenceLayout(), concerns: named("case"), empty: t("No line differs from the books.") })}
    <//>
    <${Section} title=${t("Statements in the file")}>
      ${table(run.statements, {
        empty: t("None"),
        columns: [
          [t("Account"), (one) => code(one.account) || "—"],
          [t("Entries"), (one) => grouped(one.entries), "number"],
          [t("Opening balance"), (one) => money(one.opening, one.ccy) ?? "—", "number"],
          [t("Closing balance"), (one) => money(one.closing, one.ccy) ?? "—", "number"],
          [
            t("Adds up"),
            (one) =>
              !one.opening || !one.closing
                ? "—"
                : one.balanced
                  ? badge("good", t("Yes"))
                  : html`${badge("bad", t("No"))} ${money(one.discrepancy, one.ccy)}`,
            "number",
          ],
        ],
      })}
    <//>
    ${
      run.balances.length > 0 &&
      html`
        <${Section} title=${t("Closing balance against the books")} aside=${html`<${Export} path="${path}/items.csv" name="items-${run.id}.csv" label=${t("Export what lies in between")} />`}>
          ${table(run.balances, {
            empty: "",
            columns: [
              [t("Currency"), (one) => one.ccy],
              [t("At the bank"), (one) => money(one.closing), "number"],
              [t("In the books"), (one) => money(one.house), "number"],
              [t("In between"), (one) => money(one.in_between), "number"],
              [t("Unexplained"), (one) => money(one.unexplained), "number"],
            ],
          })}
        <//>`
    }`;
}

/** @param {Reconciliation} run */
function retract({ id }) {
  ask({
    title: t("Retract"),
    children: t(
      "Its lines go, unless another statement shows them too, and the differences are worked out again. No money moves.",
    ),
    fields: [remarkField()],
    danger: true,
    submit: (values) => post(`/v1/reconciliations/${id}/actions/retract`, values).then(saved),
  });
}
