import { grouped } from "../core/amounts.js";
import { api, post } from "../core/api.js";
import { useLive } from "../core/live.js";
import { html } from "../core/preact.js";
import { closeDialog } from "../ui/dialog.js";
import { ask, saved } from "../ui/form.js";
import { badge, button, code, loaded, notice, Section, when } from "../ui/parts.js";
import { list } from "../ui/table.js";
import { attempt } from "../ui/toast.js";
import { said, t } from "../words/words.js";

const DELIVERY_PERIOD_MS = 5000;

/** @typedef {{ event_types: string[], allowed_hosts: string[] }} Choices */

export function Webhooks() {
  /** @type {Live<Choices>} */
  const choices = useLive("/v1/webhooks/options", undefined, 0);
  /** @type {Column<Webhook>[]} */
  const columns = [
    ["URL", (hook) => html`${code(hook.url)}<p class="quiet">${hook.description}</p>`, "wrap"],
    [t("Events"), (hook) => hook.event_types.join(", "), "wrap"],
    [t("State"), standing, "wrap"],
    [t("Commits behind"), (hook) => grouped(hook.commits_behind), "number"],
    ["", actions, "number"],
  ];
  return loaded(
    choices,
    (all) => html`
      <${Section} title=${t("Webhooks")} aside=${all.allowed_hosts.length > 0 && button(t("Add"), () => add(all))}>
        ${all.allowed_hosts.length === 0 && notice("plain", t("No host may receive webhooks until it is listed in sluice.webhooks.allowed-hosts."))}
        ${list("/v1/webhooks", { columns, periodMs: DELIVERY_PERIOD_MS, empty: t("No webhooks yet.") })}
      <//>`,
  );
}

/** @param {Webhook} hook */
function standing({ paused, failure, failing_since }) {
  if (paused) return badge("warn", t("Paused"));
  return failure
    ? html`${badge("bad", t("Failing"))} ${when(failing_since)}<p>${said(failure)}</p>`
    : badge("good", t("Healthy"));
}

/** @param {Webhook} hook */
function actions({ id, url, paused }) {
  const path = `/v1/webhooks/${id}`;
  /** @type {(title: string, words: string, fields: Field[], submit: import("../ui/form.js").Question["submit"]) => View} */
  const asking = (title, words, fields, submit) =>
    button(title, () => ask({ title, subject: url, children: words, fields, danger: true, submit }), "small");
  const after = { name: "after", label: t("After the event with this id"), hint: t("0 for the beginning") };
  return html`
    <span class="row-actions">
      ${button(paused ? t("Resume") : t("Pause"), () => attempt(api(path, { method: "PATCH", body: { paused: !paused } })), "small")}
      ${asking(t("Replay"), t("Every later event is sent again."), [after], (values) => post(`${path}/replay`, values).then(saved))}
      ${asking(t("New secret"), t("The receiver must be given the new secret."), [], () => post(`${path}/secret`, undefined).then(showSecret))}
      ${asking(t("Remove"), t("Nothing more is sent to it."), [], () => api(path, { method: "DELETE" }).then(saved))}
    </span>`;
}

/** @param {Choices} choices */
function add({ event_types, allowed_hosts }) {
  /** @type {Field[]} */
  const types = event_types.map((name) => ({ name: `on ${name}`, label: name, type: "checkbox", width: "half" }));
  ask({
    title: t("Add a webhook"),
    fields: [
      { name: "url", label: "URL", hint: allowed_hosts.join(", ") },
      { name: "description", label: t("Description"), optional: true },
      ...types,
    ],
    submit({ url, description, ...ticked }, key) {
      const body = { url, description, event_types: event_types.filter((name) => ticked[`on ${name}`]) };
      return post("/v1/webhooks", body, key).then(showSecret);
    },
  });
}

/** @param {{ secret: string }} hook */
const showSecret = ({ secret }) => ({
  show: html`
    <h2 id="dialog-title">${t("Signing secret")}</h2>
    <p class="aside">${t("Copy it now. It is not shown again.")}</p>
    <pre class="payload">${secret}</pre>
    <footer>${button(t("Close"), closeDialog)}</footer>`,
});
