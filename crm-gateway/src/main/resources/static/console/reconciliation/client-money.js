// What customers are owed, against the money in the segregated bank accounts.
import { isZero } from "../core/amounts.js";
import { post } from "../core/api.js";
import { useLive } from "../core/live.js";
import { may } from "../core/me.js";
import { html } from "../core/preact.js";
import { withQuery } from "../core/route.js";
import { channelField, isBank, useChannels } from "../records/channels.js";
import { procedureLink } from "../records/procedures.js";
import { Export } from "../ui/export.js";
import { Filters } from "../ui/filters.js";
import { ask, remarkField } from "../ui/form.js";
import { badge, button, Facts, Figures, loaded, money, notice, Section } from "../ui/parts.js";
import { table } from "../ui/table.js";
import { t } from "../words/words.js";

/**
 * @typedef {Strings<"ccy" | "owed" | "lent" | "in_transit" | "suspense" | "outside" | "required" | "segregated" | "surplus" | "shortfall">
 *   & { channels: { channel: string, segregated: boolean, balance: string }[] }} InCurrency
 */

/** @param {PageProps} props */
export function ClientMoney({ query: { date } }) {
  /** @type {Live<{ segregated_channels: string[], data: InCurrency[] }>} */
  const report = useLive(withQuery("/v1/client-money", { date }));
  const banks = useChannels().filter(isBank);
  return html`
    <${Filters} filters=${[{ name: "date", label: t("As of the end of"), type: "date" }]}>
      ${may("operator") && button(t("Move between banks"), () => move(banks))}
      <${Export} path=${withQuery("/v1/client-money.csv", { date })} name="client-money.csv" />
    <//>
    ${loaded(
      report,
      ({ segregated_channels, data }) => html`
        ${segregated_channels.length === 0 && notice("warn", t("No channel is marked as segregated, so nothing counts as cover and no shortfall opens a case."))}
        ${data.length === 0 ? html`<p class="empty">${t("No money has moved yet.")}</p>` : data.map(currency)}`,
    )}`;
}

/** @param {InCurrency} one */
function currency(one) {
  const covered = isZero(one.shortfall);
  const figures = [
    { label: t("Must be segregated"), value: money(one.required) },
    { label: t("In segregated accounts"), value: money(one.segregated) },
    covered
      ? { label: t("Surplus"), value: money(one.surplus) }
      : { label: t("Shortfall"), value: money(one.shortfall) },
    { label: t("Lent to customers"), value: money(one.lent), note: t("Never set against what is owed") },
  ];
  const parts = [
    [t("Owed to customers"), money(one.owed)],
    [t("Of which in transit"), money(one.in_transit)],
    [t("Suspense"), money(one.suspense)],
    [t("Passed to the asset system"), !isZero(one.outside) && money(one.outside)],
  ];
  return html`
    <${Section} title=${one.ccy} aside=${covered ? badge("good", t("No shortfall")) : badge("bad", t("Shortfall"))}>
      <${Figures} figures=${figures} />
      <${Facts} facts=${parts} />
      ${table(one.channels, {
        empty: "",
        columns: [
          [t("Channel"), (bank) => bank.channel],
          [
            t("Kind"),
            (bank) => (bank.segregated ? badge("good", t("Segregated")) : badge("plain", t("The firm's own"))),
          ],
          [t("Money at the bank"), (bank) => money(bank.balance), "number"],
        ],
      })}
    <//>`;
}

/** @param {Channel[]} banks */
function move(banks) {
  ask({
    title: t("Move between banks"),
    children: t("Once a supervisor has approved it, you pay it at the bank and record that."),
    fields: [
      { ...channelField(banks), name: "from_channel", label: t("From") },
      { ...channelField(banks), name: "to_channel", label: t("To") },
      { name: "amount", label: t("Amount"), type: "amount" },
      { name: "ccy", label: t("Currency") },
      remarkField(),
    ],
    confirm: t("Confirm and pass on"),
    submit: async (values, key) => ({ link: procedureLink(await post("/v1/bank-moves", values, key)) }),
  });
}
