import { useLive } from "../core/live.js";
import { html, useState } from "../core/preact.js";
import { withQuery } from "../core/route.js";
import { openDialog } from "../ui/dialog.js";
import { Form } from "../ui/form.js";
import { code, Facts } from "../ui/parts.js";
import { t } from "../words/words.js";

/**
 * Asks a question that gives money to an account, and shows whose account the field account_id names as it is typed.
 * @param {import("../ui/form.js").Question} question
 * @param {MaybeText | undefined} payer
 */
export function askForOwner(question, payer) {
  openDialog(html`<${OwnerForm} question=${question} payer=${payer} />`);
}

/** @param {{ question: import("../ui/form.js").Question, payer: MaybeText }} props */
function OwnerForm({ question, payer }) {
  const [id, setId] = useState(question.fields.find(({ name }) => name === "account_id")?.value ?? "");
  /** @type {Live<{ accounts: Account[] }>} */
  const found = useLive(/^\d+$/.test(id) ? withQuery("/v1/search", { q: id }) : null, undefined, 0);
  const account = found.data?.accounts.find((one) => one.id === id);
  const facts = [
    [t("Payer"), payer],
    [t("Holder"), account ? [account.holder_name, ...account.aliases].join(" · ") : "—"],
    [t("Trading account"), account ? code(`${account.trade_acc_id} ${account.market} ${account.ccy}`) : "—"],
  ];
  const onEdit = (/** @type {import("../ui/form.js").Values} */ values) => setId(values.account_id ?? "");
  return html`<${Form} ...${question} onEdit=${onEdit}>${question.children}<${Facts} facts=${facts} /><//>`;
}
