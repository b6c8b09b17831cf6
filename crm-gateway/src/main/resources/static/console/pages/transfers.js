// Withdrawals that people pay: one by one, or together in a payment file.
import { post } from "../core/api.js";
import { may } from "../core/me.js";
import { html } from "../core/preact.js";
import { withQuery } from "../core/route.js";
import { dashed } from "../core/times.js";
import { channelField, useLiveChannels } from "../records/channels.js";
import { fileLayout } from "../records/payment-files.js";
import { procedureColumns, procedureLink } from "../records/procedures.js";
import { ask, remarkField } from "../ui/form.js";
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
  return html`
    <${Page} title=${t("Manual transfers")} actions=${may("operator") && button(t("Make a payment file"), () => makeFile(manual), "primary")}>
      <${Section} title=${t("Ready to pay")}>${loaded(channels, ready)}<//>
      <${Section} title=${t("Being paid")}>
        ${queue({ ext_status: "transfer_manual" }, t("Nobody is paying anything."), [t("Owner"), (one) => one.owner], [t("Payment file"), (one) => linkTo("transfers", one.payment_file_id)])}
      <//>
      <${Section} title=${t("Payment files")}>${list("/v1/payment-files", fileLayout())}<//>
    <//>`;
}

/** @param {Channel[]} channels */
function makeFile(channels) {
  ask({
    title: t("Make a payment file"),
    children: t(
      "This starts the transfer of the channel's oldest 1,000 waiting withdrawals, and makes you their owner. The money stays in transit until each is marked as paid.",
    ),
    fields: [channelField(channels), remarkField()],
    submit: async (values, key) => ({ link: `#/transfers/${(await post("/v1/payment-files", values, key)).id}` }),
  });
}
