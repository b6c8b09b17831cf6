// What a restore has lost: each channel's time, and the payments that statements show of it.
import { post } from "../core/api.js";
import { named, useLive } from "../core/live.js";
import { may } from "../core/me.js";
import { html } from "../core/preact.js";
import { ask, remarkField, saved } from "../ui/form.js";
import { badge, button, code, linkTo, money, Section, when } from "../ui/parts.js";
import { list, table } from "../ui/table.js";
import { t } from "../words/words.js";

/**
 * @typedef {Strings<"channel" | "from" | "until" | "state"> & { waived_by: string[] }} LostTime
 * @typedef {Strings<"id" | "channel" | "date" | "amount" | "ccy" | "reference"> & Maybe<"counterparty" | "procedure_id">} LostPayment
 */

export function LostPayments() {
  /** @type {Column<LostTime>[]} */
  const times = [
    [t("Channel"), (lost) => lost.channel],
    [t("Lost from"), (lost) => when(lost.from)],
    [t("Lost until"), (lost) => when(lost.until)],
    [t("State"), standing],
    [t("Waived by"), (lost) => lost.waived_by.join(", ")],
    [
      "",
      (lost) => lost.state === "open" && may("supervisor") && button(t("Waive statements"), () => waive(lost), "small"),
      "number",
    ],
  ];
  /** @type {Column<LostPayment>[]} */
  const payments = [...paymentColumns(), [t("Tied to"), (one) => linkTo("procedures", one.procedure_id)]];
  return html`
    <${Section} title=${t("Lost times")}>
      ${list("/v1/lost-times", { columns: times, concerns: named("channel"), empty: t("No restore has lost any time.") })}
    <//>
    <${Section} title=${t("Lost payments")}>
      ${list("/v1/lost-payments", { columns: payments, concerns: named("case"), empty: t("No statement shows a lost payment.") })}
    <//>`;
}

/**
 * Shows nothing unless a Procedure in review could be a lost payment.
 * @param {{ procedure: string }} props
 */
export function LostLookalikes({ procedure }) {
  /** @type {Live<Page<LostPayment>>} */
  const { data } = useLive(`/v1/procedures/${procedure}/lost-payments`, named("case", "channel"));
  if (!data?.data.length) return null;
  /** @type {Column<LostPayment>[]} */
  const columns = [
    ...paymentColumns(),
    ["", (one) => may("supervisor") && button(t("This is the same payment"), () => tie(one, procedure)), "number"],
  ];
  return html`
    <${Section} title=${t("Lost payments that this could be")}>
      <p>${t("The bank made these in a time that a restore has lost. Approving this as usual pays it again.")}</p>
      ${table(data.data, { columns, empty: "" })}
    <//>`;
}

/** @returns {Column<LostPayment>[]} */
const paymentColumns = () => [
  [t("Channel"), (one) => one.channel],
  [t("Date"), (one) => one.date],
  [t("Reference"), (one) => html`${code(one.reference)} ${one.counterparty}`, "words"],
  [t("Amount"), (one) => money(one.amount, one.ccy), "number"],
];

/** @param {LostTime} lost */
function standing({ state }) {
  if (state === "open") return badge("bad", t("Awaits statements"));
  return state === "covered" ? badge("good", t("Covered")) : badge("warn", t("Waived"));
}

/** @param {LostTime} lost */
function waive({ channel }) {
  ask({
    title: `${t("Waive statements")} · ${channel}`,
    children: t(
      "Once two supervisors have, the channel can be resumed. A payment that no statement shows may then be made again, so check with the bank first.",
    ),
    fields: [remarkField()],
    danger: true,
    submit: (values) => post(`/v1/lost-times/${channel}/actions/waive`, values).then(saved),
  });
}

/**
 * @param {LostPayment} payment
 * @param {string} procedure
 */
function tie({ id, date, reference, amount, ccy }, procedure) {
  ask({
    title: t("This is the same payment"),
    subject: html`${date} · ${reference} · ${money(amount, ccy)}`,
    children: t("It ends as paid, and nothing is sent to the bank."),
    fields: [remarkField()],
    submit: (values) => post(`/v1/lost-payments/${id}/actions/tie`, { ...values, procedure_id: procedure }).then(saved),
  });
}
