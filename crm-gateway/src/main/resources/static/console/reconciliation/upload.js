import { grouped } from "../core/amounts.js";
import { api } from "../core/api.js";
import { now } from "../core/me.js";
import { html, useState } from "../core/preact.js";
import { withQuery } from "../core/route.js";
import { dayOf } from "../core/times.js";
import { channelField, isBank, useChannels } from "../records/channels.js";
import { openDialog } from "../ui/dialog.js";
import { Form } from "../ui/form.js";
import { t } from "../words/words.js";

export function DropZone() {
  const channels = useChannels().filter(isBank);
  const [over, setOver] = useState(false);
  /** @param {FileList | null | undefined} files */
  const take = (files) => files?.[0] && openDialog(html`<${Upload} file=${files[0]} channels=${channels} />`);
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
      <input type="file" disabled=${channels.length === 0} onChange=${onChoose} />
      <strong>${t("Drop a bank statement here, or choose a file")}</strong>
      <span class="quiet">${t("camt.053, MT940, CSV or xlsx. Uploading one twice does no harm.")}</span>
    </label>`;
}

/** @param {{ file: File, channels: Channel[] }} props */
function Upload({ file, channels }) {
  const [sending, setSending] = useState(false);
  const named = channels.find(({ name }) => file.name.toLowerCase().includes(name));
  /** @type {Field[]} */
  const fields = [
    channelField(channels, named?.name),
    { name: "from", label: t("First day"), type: "date", optional: true, width: "half" },
    {
      name: "date",
      label: t("Last day"),
      type: "date",
      value: /\d{4}-\d\d-\d\d/.exec(file.name)?.[0] ?? dayOf(now()),
      width: "half",
    },
  ];
  /** @param {Query} values */
  async function submit(values) {
    setSending(true);
    const call = { method: "POST", body: file, headers: { Prefer: "wait=1" } };
    const run = await api(withQuery("/v1/reconciliations", values), call).finally(() => setSending(false));
    return { link: `#/reconciliation/${run.id}` };
  }
  return html`
    <${Form} title=${t("Reconcile")} fields=${fields} submit=${submit}>
      <p class="subject">${file.name} · ${grouped(Math.ceil(file.size / 1024))} KiB</p>
      <p>${t("No money moves. Each difference opens a case.")}</p>
      ${sending && html`<p>${t("Sending and reading the file…")}</p><progress />`}
    <//>`;
}
