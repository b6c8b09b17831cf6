import { grouped, percent } from "../core/amounts.js";
import { named, useLive } from "../core/live.js";
import { html } from "../core/preact.js";
import { here } from "../core/route.js";
import { duration } from "../core/times.js";
import { healthBadge, useLiveChannels } from "../records/channels.js";
import { procedureColumns, procedureLink } from "../records/procedures.js";
import { counted, queues } from "../records/queues.js";
import { Chart } from "../ui/chart.js";
import { Facts, Figures, loaded, money, notice, Page, Section, Tabs } from "../ui/parts.js";
import { table } from "../ui/table.js";
import { options, t, term } from "../words/words.js";

const [BLUE, PALE_BLUE, RED, GREEN] = ["#2f7bd0", "#a3c4ea", "#d9483b", "#1f9462"];
/** The server's figures may be a second old, so the read after the last event is not the last word. */
const FIGURES_PERIOD_MS = 5000;
/** A withdrawal takes milliseconds or days. */
const DURATION_TICKS_MS = [10, 1000, 60_000, 3_600_000, 86_400_000];

/** @param {PageProps} props */
export function OverviewPage({ query: { window = "hour" } }) {
  /** @type {Live<Overview>} */
  const overview = useLive(`/v1/overview?window=${encodeURIComponent(window)}`, named("procedure"), FIGURES_PERIOD_MS);
  const windows = options("window").map(([name, label]) => [here({ window: name }), label, name === window]);
  const channels = useLiveChannels();
  return html`
    <${Page} title=${t("Overview")}>
      <${Section} title=${t("Needs a person now")}><${Waiting} /><//>
      <${Section} title=${t("Activity")} aside=${html`<${Tabs} small tabs=${windows} />`}>${loaded(overview, charts)}<//>
      <div class="columns slim">
        <${Section} title=${t("Newest Procedures")} aside=${html`<a href="#/procedures">${t("See all")}</a>`}><${Newest} /><//>
        <div>
          <${Section} title=${t("Money")}>${loaded(overview, amounts)}<//>
          <${Section} title=${t("Channels")}>${loaded(channels, health)}<//>
          <${Section} title=${t("Review SLA, 30 days")}><${Attainment} /><//>
        </div>
      </div>
    <//>`;
}

/** @param {{ data: Channel[] }} channels */
function health({ data }) {
  const facts = data.filter(({ automatic }) => automatic).map((channel) => [channel.name, healthBadge(channel)]);
  return facts.length === 0
    ? html`<p class="quiet">${t("No automatic channels.")}</p>`
    : html`<div class="health"><${Facts} facts=${facts} /></div>`;
}

function Waiting() {
  return loaded(queues.use(), (all) => {
    /** @type {(label: string, count: number, note: string, link: string, tone?: Tone) => object} */
    const figure = (label, count, note, link, tone = "warn") => ({
      label,
      value: counted(count),
      note,
      link,
      tone: count > 0 && tone,
    });
    const figures = [
      figure(
        t("Open reviews"),
        all.reviews,
        t("{count} with you", { count: counted(all.my_reviews) }),
        "#/reviews?show=open",
      ),
      figure(t("Needs attention"), all.attention, t("Unknown, stuck or disputed"), "#/procedures?attention=any", "bad"),
      figure(
        t("To pay by hand"),
        all.to_pay,
        t("{count} being paid", { count: counted(all.being_paid) }),
        "#/transfers",
      ),
      figure(
        t("Open cases"),
        all.cases,
        t("{count} at P0", { count: counted(all.urgent_cases) }),
        "#/cases",
        all.urgent_cases ? "bad" : "warn",
      ),
      figure(
        t("Differences"),
        all.differences,
        t("Between banks and books"),
        "#/reconciliation?tab=differences&state=open",
      ),
    ];
    return html`<${Figures} figures=${figures} />`;
  });
}

/** @param {Overview} overview */
function charts({ total, steps, complete }) {
  const times = steps.map((step) => step.from);
  /** @type {(label: string, colour: string, value: (step: Activity) => number | null, bars?: boolean) => object} */
  const series = (label, colour, value, bars) => ({ label, colour, bars, values: steps.map(value) });
  const rate = (/** @type {Activity} */ { succeeded, failed }) =>
    succeeded + failed ? (100 * succeeded) / (succeeded + failed) : null;
  return html`
    <div class="charts">
      <${Chart} title=${t("Volume")} headline=${grouped(total.created)} times=${times} format=${grouped}
        series=${[series(t("All"), PALE_BLUE, (step) => step.created, true), series(t("Failed"), RED, (step) => step.failed, true)]} />
      <${Chart} title=${t("Success rate")} headline=${percent(total.succeeded, total.succeeded + total.failed)} times=${times} scale=${{ top: 104 }}
        format=${(/** @type {number} */ value) => percent(value, 100)} series=${[series(t("Of those finished"), GREEN, rate)]} />
      <${Chart} title=${t("Time to finish a withdrawal")} headline=${total.median_millis === null ? "—" : duration(total.median_millis)} times=${times} format=${duration} scale=${{ logTicks: DURATION_TICKS_MS }}
        series=${[series(t("Median"), BLUE, (step) => step.median_millis), series(t("95th percentile"), PALE_BLUE, (step) => step.p95_millis)]} />
    </div>
    ${!complete && notice("plain", t("There is more in this window than the charts can hold. Its start is left out."))}`;
}

/** @param {Overview} overview */
function amounts({ in_transit, volumes }) {
  const facts = [
    [
      t("In transit now"),
      in_transit.length === 0
        ? t("None")
        : in_transit.map(({ amount, ccy }) => html`<div><b>${money(amount, ccy)}</b></div>`),
    ],
    ...volumes.map(({ biz_type, amount, ccy }) => [
      t("{type}, completed", { type: term("type", biz_type) }),
      money(amount, ccy),
    ]),
  ];
  return html`<${Facts} facts=${facts} />`;
}

function Newest() {
  /** @type {Live<Page<Procedure>>} */
  const newest = useLive("/v1/procedures?limit=12", named("procedure"));
  const { id, type, amount, state, channel, created } = procedureColumns();
  const layout = {
    columns: [id, type, amount, state, channel, created],
    link: procedureLink,
    empty: t("No Procedures yet."),
  };
  return loaded(newest, ({ data }) => table(data, layout));
}

function Attainment() {
  /** @type {Live<Sla>} */
  const sla = useLive("/v1/reviews/sla", named("review"));
  /** @type {(met: number, due: number, target: number) => View} */
  const share = (met, due, target) =>
    html`<b class=${100 * met < target * due ? "missed" : ""}>${percent(met, due)}</b> <span class="quiet">${t("target {target}%", { target })}</span>`;
  return loaded(sla, (all) => {
    const facts = [
      [t("Assigned in time"), share(all.assigned_in_time, all.due_for_assignment, all.assign_target_percent)],
      [t("Decided in time"), share(all.decided_in_time, all.due_for_decision, all.decide_target_percent)],
    ];
    return html`<${Facts} facts=${facts} />`;
  });
}
