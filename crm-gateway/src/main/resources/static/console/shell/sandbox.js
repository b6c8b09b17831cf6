// The demo's controls. They use the admin's token, whoever is signed in.
import { download, post } from "../core/api.js";
import { cell } from "../core/cell.js";
import { useLive } from "../core/live.js";
import { now } from "../core/me.js";
import { html, useState } from "../core/preact.js";
import { go, route } from "../core/route.js";
import { session } from "../core/session.js";
import { DAY_MS, dayOf, momentAt } from "../core/times.js";
import { isBank, useChannels } from "../records/channels.js";
import { button, Section } from "../ui/parts.js";
import { attempt } from "../ui/toast.js";
import { t, term } from "../words/words.js";

const OUTAGE_SECONDS = 30;

export const sandboxOpen = cell(false);

/** @param {{ staff: Record<string, string> }} props */
export function Sandbox({ staff }) {
  return (
    sandboxOpen.use() &&
    html`
      <aside class="sandbox" aria-label=${t("Sandbox")}>
        <${People} staff=${staff} /><${Clock} /><${HeldTransfer} /><${Banks} /><${Scenarios} />
      </aside>`
  );
}

/** @param {{ staff: Record<string, string> }} props */
function People({ staff }) {
  const current = session.use()?.token;
  const people = Object.entries(staff).filter(([name]) => name !== "service");
  return html`
    <${Section} title=${t("Be someone else")}>
      <div class="choices">
        ${people.map(([name, token]) => html`<button aria-pressed=${String(token === current)} onClick=${() => session.set({ token, staff })}>${name}</button>`)}
      </div>
    <//>`;
}

function Clock() {
  /** @param {number} moment */
  const moveTo = (moment) =>
    attempt(post("/sandbox/clock", { now: new Date(moment).toISOString() }), t("The clock has moved."));
  /** @param {string} clock */
  const next = (clock) => {
    const today = Date.parse(momentAt(dayOf(now()), clock));
    return today > now() ? today : today + DAY_MS;
  };
  return html`
    <${Section} title=${t("Move the clock")}>
      <div class="choices">
        ${[1, 15, 60].map((m) => button(t("+{m} min", { m }), () => moveTo(now() + m * 60_000)))}
        ${button(t("Past the cut-off"), () => moveTo(next("16:16")))}
        ${button(t("Next morning"), () => moveTo(next("09:30")))}
      </div>
    <//>`;
}

function Scenarios() {
  /** @type {Live<Page<string>>} */
  const { data } = useLive("/sandbox/scenarios", undefined, 0);
  /** @param {string} name */
  async function play(name) {
    const { procedure_id, reconciliation_id } = await post(`/sandbox/scenarios/${name}`, {});
    if (procedure_id) go(`#/procedures/${procedure_id}`);
    else go(reconciliation_id ? `#/reconciliation/${reconciliation_id}` : "#/cases");
  }
  return html`
    <${Section} title=${t("Start a scenario")}>
      <div class="scenarios">${data?.data.map((name) => button(term("scenario", name), () => attempt(play(name))))}</div>
    <//>`;
}

/** Only while the Procedure on screen is one that its bank keeps processing. */
function HeldTransfer() {
  const [page, id] = route.use().parts;
  /** @type {Live<Procedure>} */
  const { data: procedure } = useLive(page === "procedures" && id ? `/v1/procedures/${id}` : null);
  const atBank = useBanks().some(({ name }) => name === procedure?.channel);
  const transfers = `/sandbox/banks/${procedure?.channel}/transfers`;
  const reference = atBank && procedure?.bank_ref_id;
  /** @type {Live<Page<{ state: string }>>} */
  const { data: book } = useLive(reference ? `${transfers}?reference=${reference}` : null, undefined, 3000);
  /** @param {string} outcome */
  const resolve = (outcome) =>
    attempt(post(`${transfers}/${reference}/resolve`, { outcome }), t("The bank will say so when it is next asked."));
  return (
    book?.data[0]?.state === "processing" &&
    html`
      <${Section} title=${t("The bank is holding this transfer")}>
        <div class="choices">${button(t("Make it pay"), () => resolve("paid"))}${button(t("Make it refuse"), () => resolve("refused"))}</div>
      <//>`
  );
}

function Banks() {
  const banks = useBanks();
  const [chosen, choose] = useState("");
  const bank = chosen || banks[0]?.name;
  const outage = () =>
    attempt(post(`/sandbox/banks/${bank}/outage`, { seconds: OUTAGE_SECONDS }), t("{bank} is down.", { bank }));
  const statement = () => attempt(download(`/sandbox/banks/${bank}/statement`, `${bank}-${dayOf(now())}.csv`));
  return html`
    <${Section} title=${t("Simulated banks")}>
      <div class="choices">
        ${banks.map(({ name }) => html`<button aria-pressed=${String(name === bank)} onClick=${() => choose(name)}>${name}</button>`)}
      </div>
      <div class="scenarios">
        ${button(t("Take it down for {s} s", { s: OUTAGE_SECONDS }), outage)}${button(t("Download today's statement"), statement)}
      </div>
    <//>`;
}

const useBanks = () => useChannels().filter((channel) => channel.automatic && isBank(channel));
