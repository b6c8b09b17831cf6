// Money that has come and has no owner yet, and money that has been announced.
import { confirmOwner, returnCredit } from "../acting/credit-actions.js";
import { named } from "../core/live.js";
import { may } from "../core/me.js";
import { html } from "../core/preact.js";
import { withQuery } from "../core/route.js";
import { channelOptions, isBank, useChannels } from "../records/channels.js";
import { candidateList, noticeLayout } from "../records/credits.js";
import { Filters } from "../ui/filters.js";
import { button, code, money, Page, Tabs } from "../ui/parts.js";
import { list } from "../ui/table.js";
import { options, t, term } from "../words/words.js";

/** @param {PageProps} props */
export function CreditsPage({ query }) {
  const notices = query.tab === "notices";
  const tabs = [
    ["#/credits", t("Unmatched credits"), !notices],
    ["#/credits?tab=notices", t("Deposit notices"), notices],
  ];
  return html`
    <${Page} title=${t("Incoming money")}>
      <${Tabs} tabs=${tabs} />
      <${notices ? Notices : Unmatched} query=${query} />
    <//>`;
}

/** @param {PageProps} props */
function Unmatched({ query: { channel } }) {
  const channels = useChannels();
  const works = may("operator");
  /** @type {Column<UnmatchedCredit>[]} */
  const columns = [
    [t("Amount"), (one) => html`${money(one.amount, one.ccy)}<div class="quiet">${one.channel} · ${one.date}</div>`],
    [
      t("Payer"),
      (one) =>
        html`<div>${one.payer_name} ${code(one.payer_account)}</div><div class="quiet">${one.narrative ?? one.reference}</div>`,
      "wrap",
    ],
    [t("Why"), (one) => html`<a href="#/cases/${one.case_id}">${term("unmatched", one.why)}</a>`, "wrap"],
    [
      t("Likely owners"),
      (one) =>
        candidateList(
          one.candidates,
          ({ account_id }) => works && button(t("Confirm"), () => confirmOwner(one, account_id), "small"),
        ),
      "wrap",
    ],
    [
      "",
      (one) =>
        works &&
        html`<div class="stacked">${button(t("Another account"), () => confirmOwner(one), "small")}${button(t("Return"), () => returnCredit(one, channels), "small")}</div>`,
    ],
  ];
  return html`
    <${Filters} filters=${[{ name: "channel", label: t("Channel"), options: channelOptions(channels.filter(isBank)) }]} />
    ${list(withQuery("/v1/unmatched-credits", { channel }), { columns, empty: t("Every credit has its owner."), concerns: named("case", "deposit_notice") })}`;
}

/** @param {PageProps} props */
function Notices({ query: { state, reference, user_id } }) {
  const filters = [
    { name: "state", label: t("State"), options: options("notice") },
    { name: "reference", label: t("Reference") },
    { name: "user_id", label: t("User") },
  ];
  return html`
    <${Filters} filters=${filters} />
    ${list(withQuery("/v1/deposit-notices", { state, reference, user_id }), { ...noticeLayout(), concerns: named("deposit_notice") })}`;
}
