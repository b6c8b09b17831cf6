// Withdrawals that people pay: one by one, or together in a payment file.
import { severalTransfers } from "../acting/several.js";
import { api, post } from "../core/api.js";
import { useLive } from "../core/live.js";
import { may } from "../core/me.js";
import { html, useState } from "../core/preact.js";
import { withQuery } from "../core/route.js";
import { dashed } from "../core/times.js";
import { channelField, useLiveChannels } from "../records/channels.js";
import { fileLayout, leftOutTable, totalsOf } from "../records/payment-files.js";
import { procedureColumns, procedureLink } from "../records/procedures.js";
import { openDialog } from "../ui/dialog.js";
import { ask, Form, remarkField } from "../ui/form.js";
import { button, linkTo, loaded, Page, Section } from "../ui/parts.js";
import { list } from "../ui/table.js";
import { t } from "../words/words.js";

export function TransfersPage() {
  const channels = useLiveChannels();
  const manual = channels.data?.data.filter((channel) => !channel.automatic) ?? [];
  const { id, type, amount, state, channel } = procedureColumns();
  /** @type {Column<Procedure>[]} */
  const columns = [
    id,
    type,
    amount,
    [t("Payee"), (one) => one.payee_name, "clip"],
    channel,
    [t("Transaction date"), (one) => dashed(one.transaction_date)],
    state,
  ];
  /** @type {(search: { ext_status: string, channel?: string }, empty: string, ...more: Column<Procedure>[]) => View} */
  const queue = ({ ext_status, channel }, empty, ...more) =>
    list(withQuery("/v1/procedures", { status: "pending", ext_status, channel }), {
      columns: [...columns, ...more],
      link: procedureLink,
      several: ext_status === "deduct_done" ? severalTransfers() : undefined,
      concerns: ({ data }) => data.ext_status === ext_status || data.from_ext_status === ext_status,
      empty,
    });
  // A paused automatic channel's withdrawals wait in the same state, and are not for people to pay.
  const ready = () =>
    manual.length === 0
      ? html`<p class="empty">${t("Nothing is waiting to be paid.")}</p>`
      : queue(
          { ext_status: "deduct_done", channel: manual.map(({ name }) => name).join() },
          t("Nothing is waiting to be paid."),
        );
  const actions = [
    button(t("Make a payment file"), () => openDialog(html`<${NewFile} channels=${manual} />`), "primary"),
    button(t("Upload a status report"), () => uploadReport(manual)),
  ];
  return html`
    <${Page} title=${t("Manual transfers")} actions=${may("operator") && actions}>
      <${Section} title=${t("Ready to pay")}>${loaded(channels, ready)}<//>
      <${Section} title=${t("Being paid")}>
        ${queue({ ext_status: "transfer_manual" }, t("Nobody is paying anything."), [t("Owner"), (one) => one.owner], [t("Payment file"), (one) => linkTo("transfers", one.payment_file_id)])}
      <//>
      <${Section} title=${t("Payment files")}>${list("/v1/payment-files", fileLayout())}<//>
    <//>`;
}

/** @param {Channel[]} channels */
function uploadReport(channels) {
  ask({
    title: t("Upload a status report"),
    children: t(
      "The bank's pain.002 ends the payments that it says are paid. What it rejects is given back once a supervisor approves.",
    ),
    fields: [channelField(channels), { name: "file", label: "pain.002", type: "file" }],
    submit: async ({ channel, file }) => {
      const report = await api(withQuery("/v1/status-reports", { channel }), { method: "POST", body: file });
      return {
        say: t("Paid: {paid}. Rejected: {rejected}. Not recognised: {unknown}.", {
          ...report,
          unknown: report.unknown.length,
        }),
        link: report.payment_file_id ? `#/transfers/${report.payment_file_id}` : undefined,
      };
    },
  });
}

/** @param {{ channels: Channel[] }} props */
function NewFile({ channels }) {
  const [channel, setChannel] = useState("");
  /** @type {Live<{ payments: { amount: string, ccy: string }[], left_out: LeftOut[] }>} */
  const preview = useLive(channel ? withQuery("/v1/payment-files/preview", { channel }) : null);
  /** @type {import("../ui/form.js").Question["submit"]} */
  const submit = async (values, key) => ({ link: `#/transfers/${(await post("/v1/payment-files", values, key)).id}` });
  return html`
    <${Form} title=${t("Make a payment file")} fields=${[channelField(channels), remarkField()]} submit=${submit}
      onEdit=${(/** @type {{ channel?: string }} */ values) => setChannel(values.channel ?? "")}>
      <p>${t("This starts the transfer of the channel's oldest 1,000 waiting withdrawals, and makes you their owner. The money stays in transit until the bank has paid.")}</p>
      ${
        channel &&
        loaded(
          preview,
          (contents) => html`
            <p><strong>${t("Payments that go in: {count}", { count: contents.payments.length })}</strong></p>
            ${totalsOf(contents)}
            ${contents.left_out.length > 0 && html`<p><strong>${t("Left out")}</strong></p>${leftOutTable(contents.left_out)}`}`,
        )
      }
    <//>`;
}
