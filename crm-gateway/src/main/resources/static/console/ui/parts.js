// The small pieces that every page is made of.

import { grouped } from "../core/amounts.js";
import { useNow } from "../core/me.js";
import { html, useEffect } from "../core/preact.js";
import { asLeft } from "../core/route.js";
import { duration, time, wallClock, ZONE } from "../core/times.js";
import { t } from "../words/words.js";

/** @param {{ title: string, heading?: View, back?: Option, note?: View, actions?: View, children: View }} props */
export function Page({ title, heading, back, note, actions, children }) {
  useEffect(() => {
    document.title = `${title} · Sluice`;
  }, [title]);
  return html`
    <header class="page-head">
      <div>
        ${back && html`<a class="back" href=${asLeft(back[0])}>${back[1]}</a>`}
        <h1>${heading ?? title}</h1>
        ${note && html`<p class="quiet">${note}</p>`}
      </div>
      <div class="actions">${actions}</div>
    </header>
    ${children}`;
}

/** @param {{ title: string, aside?: View, children: View }} props */
export function Section({ title, aside, children }) {
  return html`
    <section aria-label=${title}>
      <header><h2>${title}</h2><div class="actions">${aside}</div></header>
      ${children}
    </section>`;
}

/** @param {{ tabs: [link: string, label: string, current: boolean][], small?: boolean }} props */
export function Tabs({ tabs, small }) {
  return html`
    <nav class=${small ? "segments" : "tabs"}>
      ${tabs.map(([link, label, current]) => html`<a href=${link} aria-current=${current ? "page" : null}>${label}</a>`)}
    </nav>`;
}

/**
 * Labels with their values. One with no value is left out.
 * @param {{ facts: [string, View][] }} props
 */
export function Facts({ facts }) {
  return html`
    <dl class="facts">
      ${facts.filter(([, value]) => value).map(([label, value]) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`)}
    </dl>`;
}

/** @param {{ figures: { label: string, value: View, note?: View, link?: string, tone?: Tone | false }[] }} props */
export function Figures({ figures }) {
  return html`
    <div class="figures">
      ${figures.map(
        ({ label, value, note, link, tone }) => html`
          <${link ? "a" : "div"} class="figure ${tone || ""}" href=${link}>
            <span>${label}</span><strong>${value}</strong>${note && html`<small>${note}</small>`}
          <//>`,
      )}
    </div>`;
}

/**
 * Draws what has been read, or else why there is nothing yet.
 * @template T
 * @param {Live<T>} live
 * @param {(data: T) => View} draw
 */
export function loaded({ data, error }, draw) {
  if (data !== undefined) return draw(data);
  return error ? notice("bad", error.message) : html`<p class="loading" aria-busy="true">${t("Loading…")}</p>`;
}

/** @type {(tone: Tone, content: View) => View} */
export const notice = (tone, content) =>
  html`<div class="notice ${tone}" role=${tone === "bad" ? "alert" : "status"}>${content}</div>`;

/** @type {(tone: Tone, label: string, hint?: string) => View} */
export const badge = (tone, label, hint) => html`<span class="badge ${tone}" title=${hint}>${label}</span>`;

/** @type {(amount: MaybeText, ccy?: MaybeText) => View} */
export const money = (amount, ccy) =>
  amount && html`<span class="money">${grouped(amount)}${ccy && html` <small>${ccy}</small>`}</span>`;

/** @type {(moment: MaybeText) => View} */
export function when(moment) {
  if (!moment) return null;
  // A narrow column may break the line after the day, and nowhere else.
  const [day, clock] = time(moment).split(/ (.*)/);
  return html`<time datetime=${moment} title="${wallClock(moment)} ${ZONE}"><span>${day}</span> <span>${clock}</span></time>`;
}

/** @type {(text: MaybeText) => View} */
export const code = (text) => text && html`<code>${text}</code>`;

/**
 * A link to a record. A UUID is shown by its first part.
 * @type {(page: string, id: MaybeText) => View}
 */
export const linkTo = (page, id) => id && html`<a href="#/${page}/${id}">${shortId(id)}</a>`;

/** @param {string} id */
export const shortId = (id) => id.split("-")[0];

/** @type {(label: string, onClick: () => unknown, kind?: "primary" | "danger" | "small" | "") => View} */
export const button = (label, onClick, kind) =>
  html`<button type="button" class=${kind} onClick=${onClick}>${label}</button>`;

/** @param {{ until: string }} props */
export function Countdown({ until }) {
  const left = Math.round((Date.parse(until) - useNow()) / 1000) * 1000;
  return left < 0
    ? badge("bad", t("{time} overdue", { time: duration(-left) }), time(until))
    : badge(left < 15 * 60_000 ? "warn" : "plain", t("{time} left", { time: duration(left) }), time(until));
}

/**
 * The subject is always shown, since only it tells two people apart.
 * @param {MaybeText | undefined} subject
 * @param {MaybeText | undefined} name
 */
export const person = (subject, name) => (subject && name && name !== subject ? `${name} (${subject})` : subject);
