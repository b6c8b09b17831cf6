import { post } from "../core/api.js";
import { may } from "../core/me.js";
import { html } from "../core/preact.js";
import { ask, remarkField, saved } from "../ui/form.js";
import { badge, button, code, money, when } from "../ui/parts.js";
import { t, term } from "../words/words.js";
import { sideLink } from "./procedures.js";

/** @type {Record<string, Tone>} */
const TONES = { account: "good", name: "good", reference: "good", notice: "good", other_name: "bad", matched: "good" };

/** @param {string[]} clues */
export const clueBadges = (clues) => clues.map((clue) => badge(TONES[clue] ?? "warn", term("clue", clue)));

/**
 * A credit's likeliest owners, each with the reasons.
 * @param {Candidate[]} candidates
 * @param {(candidate: Candidate) => View} [action]
 */
export function candidateList(candidates, action) {
  if (candidates.length === 0) return html`<span class="quiet">${t("No account looks like the owner.")}</span>`;
  return html`
    <ol class="candidates">
      ${candidates.map(
        (one) => html`
          <li key=${one.account_id}>
            <div>
              <a href="#/accounts/${one.account_id}">${one.holder_name}</a> ${code(`${one.trade_acc_id} ${one.market}`)}
              <div>${clueBadges(one.reasons)}</div>
            </div>
            ${action?.(one)}
          </li>`,
      )}
    </ol>`;
}

/** @returns {import("../ui/table.js").Layout<DepositNotice>} */
export const noticeLayout = () => ({
  link: (one) =>
    one.procedure_id ? `#/procedures/${one.procedure_id}` : `#/credits?tab=notices&reference=${one.reference}`,
  empty: t("No deposit notices."),
  columns: [
    [t("Reference"), (one) => one.reference],
    [t("Account"), (one) => sideLink(one.account_id, one.holder_name), "words"],
    [t("User"), (one) => one.user_id],
    [t("Amount"), (one) => money(one.amount, one.ccy), "number"],
    [t("State"), (one) => badge(TONES[one.state] ?? "plain", term("notice", one.state))],
    [t("Created"), (one) => when(one.created_at)],
    [t("Expires"), (one) => one.state === "waiting" && when(one.expires_at)],
    [
      "",
      (one) => one.state === "waiting" && may("operator") && button(t("Cancel the notice"), () => cancel(one), "small"),
      "number",
    ],
  ],
});

/** @param {DepositNotice} notice */
const cancel = ({ id, reference, amount, ccy }) =>
  ask({
    title: t("Cancel the notice"),
    subject: html`${reference} · ${money(amount, ccy)}`,
    fields: [remarkField()],
    submit: (values) => post(`/v1/deposit-notices/${id}/actions/cancel`, values).then(saved),
  });
