import { named } from "../core/live.js";
import { html } from "../core/preact.js";
import { withQuery } from "../core/route.js";
import { accountLayout } from "../records/accounts.js";
import { Filters } from "../ui/filters.js";
import { Page } from "../ui/parts.js";
import { list } from "../ui/table.js";
import { t } from "../words/words.js";

/** @param {PageProps} props */
export function AccountsPage({ query: { holder_name, last_four, user_id, trade_acc_id } }) {
  const filters = [
    { name: "holder_name", label: t("Holder") },
    { name: "last_four", label: t("Last four digits") },
    { name: "user_id", label: t("User") },
    { name: "trade_acc_id", label: t("Trading account") },
  ];
  return html`
    <${Page} title=${t("Accounts")}>
      <${Filters} filters=${filters} />
      ${list(withQuery("/v1/accounts", { holder_name, last_four, user_id, trade_acc_id }), { ...accountLayout(), concerns: named("procedure") })}
    <//>`;
}
