import { api } from "../core/api.js";
import { useLive } from "../core/live.js";
import { now } from "../core/me.js";
import { html } from "../core/preact.js";
import { here } from "../core/route.js";
import { dayOf } from "../core/times.js";
import { ask, Form, remarkField, saved } from "../ui/form.js";
import { History } from "../ui/history.js";
import { button, loaded, notice, Section, Tabs } from "../ui/parts.js";
import { table } from "../ui/table.js";
import { said, t, term } from "../words/words.js";
import { adminOnly } from "./admin-only.js";

/** @type {(names: string[]) => Option[]} */
const choices = (names) => names.map((name) => [name, name]);

/** @param {PageProps} props */
export function Calendars({ query }) {
  /** @type {Live<Calendars>} */
  const calendars = useLive("/v1/calendars");
  return loaded(calendars, ({ years, special_days }) => {
    const nameOf = (/** @type {CalendarYear} */ { exchange, year }) => `${exchange} ${year}`;
    const wanted = query.year ?? `HKEX ${dayOf(now()).slice(0, 4)}`;
    const shown = years.find((year) => nameOf(year) === wanted) ?? years[0];
    return html`
      <${Section} title=${t("Special days")} aside=${adminOnly(button(t("Change a day"), chooseDay))}>
        ${table(special_days, {
          empty: t("No day has a sudden closure or a cut-off of its own."),
          columns: [
            [t("Market"), (day) => day.market],
            [t("Date"), (day) => day.date],
            [t("Closed"), (day) => (day.closed ? t("Yes") : t("No"))],
            [t("Cut-off, in the market's own time"), (day) => day.cut_off],
          ],
        })}
      <//>
      <${Section} title=${t("Exchange holidays")} aside=${adminOnly(button(t("Upload a year"), uploadYear))}>
        <${Tabs} small tabs=${years.map((year) => [here({ year: nameOf(year) }), nameOf(year), year === shown])} />
        ${shown?.provisional && notice("warn", t("This year is provisional. Upload it again when the exchange confirms it."))}
        ${table(shown?.days ?? [], {
          empty: t("None"),
          columns: [
            [t("Date"), (day) => day.date],
            [t("Kind"), (day) => term("day", day.kind)],
            [t("Name"), (day) => said(day.name), "wrap"],
          ],
        })}
      <//>
      <${History} path="/v1/settings/calendar" detail=${changeOf} />`;
  });
}

/** @param {HistoryEntry["data"]} change of a whole year, or of one day */
function changeOf({ exchange, year, days, market, date, closed, cut_off }) {
  if (exchange) return `${exchange} ${year} · ${t("Days")} ${days.length}`;
  const cutOff = cut_off ? `${t("Cut-off, in the market's own time")} ${cut_off}` : "";
  return [market, date, closed && t("Closed"), cutOff, !closed && !cut_off && t("As the yearly calendar says")]
    .filter(Boolean)
    .join(" · ");
}

/** The day is chosen first, because saving replaces all of it, and so the form must start from what it has now. */
function chooseDay() {
  ask({
    title: t("Change a day"),
    confirm: t("Continue"),
    fields: [
      { name: "market", label: t("Market"), options: choices(["HK", "US", "HKCC"]), width: "half" },
      { name: "date", label: t("Date"), type: "date", value: dayOf(now()), width: "half" },
    ],
    async submit({ market, date }) {
      /** @type {Calendars} */
      const { special_days } = await api("/v1/calendars");
      const present = special_days.find((day) => day.market === market && day.date === date);
      return { show: html`<${ChangeDay} market=${market} date=${date} present=${present} />` };
    },
  });
}

/** @param {{ market: string, date: string, present?: Calendars["special_days"][number] }} props */
function ChangeDay({ market, date, present }) {
  /** @type {Field[]} */
  const fields = [
    { name: "closed", label: t("Closed"), type: "checkbox", value: present?.closed ? "on" : undefined },
    {
      name: "cut_off",
      label: t("Cut-off, in the market's own time"),
      type: "time",
      value: present?.cut_off ?? undefined,
      optional: true,
    },
    remarkField(),
  ];
  const submit = (/** @type {Record<string, string>} */ { closed, ...rest }) =>
    api(`/v1/calendars/markets/${market}/days/${date}`, {
      method: "PUT",
      body: { ...rest, closed: Boolean(closed) },
    }).then(saved);
  return html`
    <${Form} title=${t("Change a day")} fields=${fields} submit=${submit}>
      <p class="subject">${market} · ${date}</p>
      <p>${t("Waiting withdrawals follow at once. With neither a closure nor a cut-off, the day is as the yearly calendar says.")}</p>
    <//>`;
}

function uploadYear() {
  ask({
    title: t("Upload a year"),
    children: t("A CSV file with the columns date, kind (closed or half_day) and name. It replaces that year."),
    fields: [
      { name: "exchange", label: t("Exchange"), options: choices(["HKEX", "NYSE", "SSE"]), width: "half" },
      { name: "year", label: t("Year"), type: "number", width: "half" },
      { name: "file", label: t("File"), type: "file" },
      { name: "provisional", label: t("Provisional"), type: "checkbox" },
    ],
    submit: ({ exchange, year, file, provisional }) =>
      api(`/v1/calendars/${exchange}/${year}?provisional=${Boolean(provisional)}`, { method: "PUT", body: file }).then(
        saved,
      ),
  });
}
