import { grouped } from "../core/amounts.js";
import { api } from "../core/api.js";
import { useLive } from "../core/live.js";
import { now } from "../core/me.js";
import { html, useState } from "../core/preact.js";
import { withQuery } from "../core/route.js";
import { dayOf, momentAt } from "../core/times.js";
import { channelField, isBank, useChannels } from "../records/channels.js";
import { openDialog } from "../ui/dialog.js";
import { Form } from "../ui/form.js";
import { said, t } from "../words/words.js";
import { Preview } from "./preview.js";

export function DropZone() {
  const channels = useChannels().filter(isBank);
  /** @type {Live<{ data: StatementProfile[] }>} */
  const profiles = useLive("/v1/statement-profiles");
  const [over, setOver] = useState(false);
  /** @param {FileList | null | undefined} files */
  const take = (files) =>
    files?.[0] &&
    openDialog(html`<${Read} file=${files[0]} channels=${channels} profiles=${profiles.data?.data ?? []} />`);
  /** @param {DragEvent} event */
  const onDrag = (event) => {
    event.preventDefault();
    setOver(event.type === "dragover");
    if (event.type === "drop") take(event.dataTransfer?.files);
  };
  /** @param {{ target: HTMLInputElement }} event */
  const onChoose = ({ target }) => {
    take(target.files);
    // So that choosing the same file again is a change.
    target.value = "";
  };
  return html`
    <label class="drop-zone ${over ? "over" : ""}" onDragOver=${onDrag} onDragLeave=${onDrag} onDrop=${onDrag}>
      <input type="file" disabled=${channels.length === 0 || !profiles.data} onChange=${onChoose} />
      <strong>${t("Drop a bank statement here, or choose a file")}</strong>
      <span class="quiet">${t("ISO 20022, SWIFT, CSV, Excel or a zip of those. Uploading one twice does no harm.")}</span>
    </label>`;
}

/** @param {File} file */
const subject = (file) => html`<p class="subject">${file.name} · ${grouped(Math.ceil(file.size / 1024))} KiB</p>`;

/** @param {{ file: File, channels: Channel[], profiles: StatementProfile[] }} props */
function Read({ file, channels, profiles }) {
  // One channel's name may be a part of another's, and the longer one is then meant.
  const [named] = channels
    .filter(({ name }) => file.name.toLowerCase().includes(name))
    .sort((one, other) => other.name.length - one.name.length);
  /** @type {Option[]} */
  const layouts = profiles.map(({ name, title }) => [name, said(title)]);
  /** @type {Field[]} */
  const fields = [
    channelField(channels, named?.name),
    {
      name: "profile",
      label: t("Bank's layout"),
      options: [["", t("As the channel is set up")], ...layouts],
      optional: true,
    },
  ];
  /** @param {Query} chosen */
  async function submit(chosen) {
    const preview = await api(withQuery("/v1/statement-previews", chosen), { method: "POST", body: file });
    return { show: html`<${Upload} file=${file} chosen=${chosen} preview=${preview} />` };
  }
  return html`
    <${Form} title=${t("Read the file")} fields=${fields} submit=${submit}>
      ${subject(file)}
      <p>${t("Nothing is stored until you have seen what was read.")}</p>
    <//>`;
}

/** @param {{ file: File, chosen: Query, preview: StatementPreview }} props */
function Upload({ file, chosen, preview }) {
  const [sending, setSending] = useState(false);
  const today = dayOf(now());
  const last = preview.date ?? /\d{4}-\d\d-\d\d/.exec(file.name)?.[0] ?? today;
  /** @type {Field[]} */
  const fields = [
    {
      name: "from",
      label: t("First day"),
      type: "date",
      value: preview.from ?? undefined,
      optional: true,
      width: "half",
    },
    { name: "date", label: t("Last day"), type: "date", value: last, width: "half" },
    {
      name: "clock",
      sentAs: "as_of",
      label: t("Downloaded at"),
      type: "time",
      optional: true,
      hint: t(
        "If it was downloaded during its last day. Without a time, today's file speaks only up to its last line.",
      ),
    },
  ];
  /** @param {Record<string, string>} values */
  async function submit({ from, date = last, clock }) {
    setSending(true);
    const query = {
      ...chosen,
      file_name: file.name,
      from,
      date,
      as_of: clock && new Date(momentAt(date, clock)).toISOString(),
    };
    const call = { method: "POST", body: file, headers: { Prefer: "wait=1" } };
    const run = await api(withQuery("/v1/reconciliations", query), call).finally(() => setSending(false));
    return { link: `#/reconciliation/${run.id}` };
  }
  return html`
    <${Form} title=${t("Reconcile")} fields=${fields} submit=${submit}>
      ${subject(file)}
      <${Preview} preview=${preview} />
      <p>${t("No money moves. Each difference opens a case.")}</p>
      ${sending && html`<p>${t("Sending and reading the file…")}</p><progress />`}
    <//>`;
}
