import { isZero } from "../core/amounts.js";
import { post } from "../core/api.js";
import { about, useLive } from "../core/live.js";
import { may } from "../core/me.js";
import { html } from "../core/preact.js";
import { here } from "../core/route.js";
import { accountBadge } from "../records/accounts.js";
import { authorisations, bankAccounts } from "../records/mandates.js";
import { procedureColumns, procedureLink } from "../records/procedures.js";
import { Statement } from "../records/statement.js";
import { closing, overdraftNotice, withdrawableFigure } from "../records/withdrawable.js";
import { ask, remarkField, saved } from "../ui/form.js";
import { History } from "../ui/history.js";
import { button, Figures, loaded, money, notice, Page, Tabs } from "../ui/parts.js";
import { list } from "../ui/table.js";
import { t } from "../words/words.js";

/** A change to an account's terms has no event. */
const PERIOD_MS = 5000;

/** @param {PageProps} props */
export function AccountPage({ id, query }) {
  const { tab = "statement" } = query;
  const path = `/v1/accounts/${id}`;
  /** @type {import("../core/live.js").Concerns} */
  const concerns = (change) => about("account_id", id)(change) || Boolean(change.data.other_account_ids?.includes(id));
  /** @type {Live<Account>} */
  const account = useLive(path, concerns, PERIOD_MS);
  return loaded(account, (one) => {
    /** @type {[string, string, () => View][]} */
    const tabs = [
      [
        "statement",
        t("Statement"),
        () => html`<${Statement} id=${id} query=${query} concerns=${concerns} periodMs=${PERIOD_MS} />`,
      ],
      [
        "procedures",
        t("Procedures"),
        () =>
          list(`/v1/procedures?account_id=${id}`, {
            columns: Object.values(procedureColumns()),
            link: procedureLink,
            concerns,
            empty: t("No Procedures yet."),
          }),
      ],
      ["banks", t("Bank accounts"), () => bankAccounts(one)],
      ["authorisations", t("Authorisations"), () => authorisations(one)],
      ["history", t("History"), () => html`<${History} path=${path} />`],
    ];
    const { available, frozen, in_transit, total } = one.balance;
    const figures = [
      {
        label: t("Available"),
        value: money(available, one.ccy),
        note: !isZero(one.credit_limit) && html`${t("Credit limit")} ${money(one.credit_limit)}`,
      },
      ...withdrawableFigure(one),
      { label: t("Frozen"), value: money(frozen, one.ccy) },
      { label: t("In transit"), value: money(in_transit, one.ccy) },
      { label: t("Total"), value: money(total, one.ccy) },
    ];
    return html`
      <${Page} title=${one.holder_name} back=${["#/accounts", t("Account {id}", { id })]} heading=${html`${one.holder_name}${accountBadge(one)}`}
        note=${[`${t("User")} ${one.user_id}`, `${t("Trading account")} ${one.trade_acc_id}`, one.market, ...one.aliases].join(" · ")}
        actions=${html`${may("supervisor") && one.status !== "closed" && suspension(one)}${may("supervisor") && closing(one)}`}>
        ${one.funds === "outside" && notice("plain", html`<strong>${t("Outside funds")}</strong> ${t("Its balance is in the asset system. These figures are only the money that is on its way.")}`)}
        ${overdraftNotice(one)}
        <${Figures} figures=${figures} />
        <${Tabs} tabs=${tabs.map(([name, label]) => [here({ tab: name }), label, name === tab])} />
        ${tabs.find(([name]) => name === tab)?.[2]()}
      <//>`;
  });
}

/** @param {Account} account */
function suspension({ id, status }) {
  /** @type {(action: string, title: string, children: string) => View} */
  const offer = (action, title, children) =>
    button(title, () =>
      ask({
        title,
        children,
        fields: [remarkField()],
        danger: action === "suspend",
        submit: (values) => post(`/v1/accounts/${id}/actions/${action}`, values).then(saved),
      }),
    );
  return status === "active"
    ? offer(
        "suspend",
        t("Suspend"),
        t("Money can still arrive, and none can leave. Withdrawals that have not been sent are rejected."),
      )
    : html`
      ${offer("reactivate", t("Reactivate"), t("Money can leave this account again."))}
      ${offer("suspend", t("Add a reason"), t("The account stays suspended, and its history records this reason too."))}`;
}
