// Merchants' payouts and their schedules.

import { grouped, isZero } from "../core/amounts.js";
import { post, request } from "../core/api.js";
import { named } from "../core/live.js";
import { may, now } from "../core/me.js";
import { html } from "../core/preact.js";
import { withQuery } from "../core/route.js";
import { dayOf, ZONE } from "../core/times.js";
import { sideLink, stateBadge, stateOf } from "../records/procedures.js";
import { Filters } from "../ui/filters.js";
import { ask } from "../ui/form.js";
import { badge, button, money, when } from "../ui/parts.js";
import { list } from "../ui/table.js";
import { t } from "../words/words.js";

/** @param {PageProps} props */
export function Settlements({ query: { account_id } }) {
  /** @type {Column<Settlement>[]} */
  const columns = [
    [t("Id"), (one) => one.id],
    [t("Account"), (one) => sideLink(one.account_id, one.holder_name), "words"],
    [t("Lines"), (one) => grouped(one.lines), "number"],
    [t("Sales"), (one) => money(one.sales), "number"],
    [t("Refunds"), (one) => money(one.refunds), "number"],
    [t("Disputed by the provider"), (one) => !isZero(one.disputed_amount) && money(one.disputed_amount), "number"],
    [t("Banks' charges"), (one) => !isZero(one.charges) && money(one.charges), "number"],
    [t("Amount"), (one) => money(one.amount, one.ccy), "number"],
    [t("State"), (one) => stateBadge(stateOf(one))],
    [t("Created"), (one) => when(one.created_at), "number"],
  ];
  return html`
    <${Filters} filters=${[{ name: "account_id", label: t("Account") }]}>${may("operator") && button(t("Check a day"), check)}<//>
    ${list(withQuery("/v1/settlements", { account_id }), {
      columns,
      link: ({ id }) => `#/splits/settlements/${id}`,
      concerns: named("procedure"),
      empty: t("No merchant has been paid yet."),
    })}`;
}

export function Schedules() {
  /** @type {Column<Schedule>[]} */
  const columns = [
    [t("Account"), (one) => sideLink(one.account_id, one.holder_name)],
    [t("Schedule"), (one) => `T+${one.trading_days} · ${one.run_at} ${ZONE}`],
    [t("Minimum"), (one) => money(one.minimum, one.ccy), "number"],
    [t("State"), (one) => (one.paused ? badge("warn", t("Paused")) : badge("good", t("Active")))],
    [t("Next run"), (one) => when(one.next_run_at)],
    ["", (one) => may("supervisor") && button(t("Pay now"), () => payNow(one), "small"), "number"],
  ];
  return list("/v1/settlement-schedules", { columns, empty: t("No account has a settlement schedule.") });
}

/** @param {Schedule} schedule */
function payNow({ account_id, holder_name }) {
  ask({
    title: t("Pay now"),
    children: t("Account {id}'s matured sales, less its refunds, are sent to its bank as one withdrawal.", {
      id: holder_name ? `${account_id} (${holder_name})` : account_id,
    }),
    fields: [],
    async submit(_values, key) {
      const response = await request(`/v1/accounts/${account_id}/settlement-schedule/actions/run`, {
        method: "POST",
        headers: { "Idempotency-Key": key },
      });
      if (response.status === 204)
        return { say: t("Nothing was paid. Less than the minimum is due, or an unfinished refund needs the money.") };
      return { link: `#/splits/settlements/${(await response.json()).id}` };
    },
  });
}

function check() {
  ask({
    title: t("Check a day"),
    children: t(
      "Holds providers' splits against the books, and looks for failed payouts. No money moves. Each difference opens a case.",
    ),
    fields: [{ name: "date", label: t("Date"), type: "date", value: dayOf(now()) }],
    async submit(values) {
      const { data } = await post(withQuery("/v1/merchant-checks", values), undefined);
      return data.length === 0 ? { say: t("No differences.") } : { link: "#/cases" };
    },
  });
}
