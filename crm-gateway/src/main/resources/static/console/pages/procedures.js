import { ungrouped } from "../core/amounts.js";
import { named } from "../core/live.js";
import { html } from "../core/preact.js";
import { withQuery } from "../core/route.js";
import { DAY_MS, dayOf, momentAt } from "../core/times.js";
import { channelOptions, useChannels } from "../records/channels.js";
import { procedureColumns, procedureLink } from "../records/procedures.js";
import { Export } from "../ui/export.js";
import { Filters } from "../ui/filters.js";
import { Page } from "../ui/parts.js";
import { list } from "../ui/table.js";
import { options, t } from "../words/words.js";

/** @param {PageProps} props */
export function ProceduresPage({ query }) {
  // An empty ext_status is a state's name, and withQuery would leave it out.
  const searched = (/** @type {string} */ path) =>
    withQuery(query.state?.endsWith("/") ? `${path}?ext_status=` : path, searchOf(query));
  /** @type {Field[]} */
  const filters = [
    { name: "biz_type", label: t("Type"), options: options("type") },
    { name: "state", label: t("State"), options: [...options("status"), ...options("state")] },
    { name: "attention", label: t("Attention"), options: [["any", t("Needs attention")], ...options("attention")] },
    { name: "channel", label: t("Channel"), options: channelOptions(useChannels()) },
    { name: "holder_name", label: t("Holder") },
    { name: "last_four", label: t("Last four digits") },
    { name: "user_id", label: t("User") },
    { name: "account_id", label: t("Account") },
    { name: "amount", label: t("Amount") },
    { name: "reference", label: t("Reference") },
    { name: "from", label: t("First day"), type: "date" },
    { name: "to", label: t("Last day"), type: "date" },
  ];
  return html`
    <${Page} title=${t("Procedures")} actions=${html`<${Export} path=${searched("/v1/procedures.csv")} name="procedures.csv" />`}>
      <${Filters} filters=${filters} />
      ${list(searched("/v1/procedures"), {
        columns: Object.values(procedureColumns()),
        link: procedureLink,
        concerns: named("procedure"),
        empty: t("No Procedures match."),
      })}
    <//>`;
}

/**
 * The URL's filters as the API's. Both days are included.
 * @param {Record<string, string>} query
 */
function searchOf({
  biz_type,
  state = "",
  attention,
  channel,
  holder_name,
  last_four,
  user_id,
  account_id,
  amount = "",
  reference,
  from,
  to = "",
}) {
  const [status, ext_status] = state.split("/");
  const lastDay = Date.parse(momentAt(to));
  return {
    biz_type,
    status,
    ext_status,
    attention,
    channel,
    holder_name,
    last_four,
    user_id,
    account_id,
    amount: ungrouped(amount),
    reference,
    created_from: from && momentAt(from),
    created_to: Number.isNaN(lastDay) ? to : momentAt(dayOf(lastDay + DAY_MS)),
  };
}
