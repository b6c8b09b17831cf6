import { post } from "../core/api.js";
import { named } from "../core/live.js";
import { may } from "../core/me.js";
import { html } from "../core/preact.js";
import { here } from "../core/route.js";
import { healthBadge, useLiveChannels } from "../records/channels.js";
import { ask, remarkField, saved } from "../ui/form.js";
import { History } from "../ui/history.js";
import { button, loaded, Tabs } from "../ui/parts.js";
import { table } from "../ui/table.js";
import { t } from "../words/words.js";

/** @param {PageProps} props */
export function Channels({ query }) {
  return loaded(useLiveChannels(), ({ data }) => {
    const shown = data.find(({ name }) => name === query.channel) ?? data.find(({ paused }) => paused) ?? data[0];
    return html`
      <section>${channelsTable(data)}</section>
      <${Tabs} small tabs=${data.map((channel) => [here({ channel: channel.name }), channel.name, channel === shown])} />
      ${shown && html`<${History} path="/v1/channels/${shown.name}" title="${t("History")} · ${shown.name}" concerns=${named("channel")} />`}`;
  });
}

/** @param {Channel[]} channels */
function channelsTable(channels) {
  const yesOrNo = (/** @type {boolean} */ answer) => (answer ? t("Yes") : t("No"));
  return table(channels, {
    empty: t("None"),
    columns: [
      [t("Channel"), (channel) => channel.name],
      [t("State"), healthBadge],
      [t("Pays out"), (channel) => yesOrNo(channel.withdrawals)],
      [t("Collects"), (channel) => yesOrNo(channel.pulls)],
      ["", (channel) => may("supervisor") && pausing(channel), "number"],
    ],
  });
}

/** @param {Channel} channel */
function pausing({ name, paused, automatic }) {
  const [resuming, holding] = automatic
    ? [
        t("Everything that has been waiting is sent to the bank at once."),
        t("Nothing more is sent to this bank. New withdrawals are deducted, and wait."),
      ]
    : [
        t("Operators can start transfers and make payment files again."),
        t("Only a supervisor can then start a transfer, and no payment file is made."),
      ];
  const [action, label, children] = paused ? ["resume", t("Resume"), resuming] : ["pause", t("Pause"), holding];
  const submit = (/** @type {object} */ values) => post(`/v1/channels/${name}/actions/${action}`, values).then(saved);
  return button(
    label,
    () => ask({ title: `${label} ${name}`, children, fields: [remarkField()], danger: !paused, submit }),
    "small",
  );
}
