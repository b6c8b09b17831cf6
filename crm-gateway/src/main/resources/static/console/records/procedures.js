// How Procedures and their postings look wherever they appear.
import { html } from "../core/preact.js";
import { withQuery } from "../core/route.js";
import { badge, code, linkTo, money, when } from "../ui/parts.js";
import { t, term } from "../words/words.js";

/** @param {{ status: string, ext_status: string }} record */
export const stateOf = ({ status, ext_status }) => `${status}/${ext_status}`;

/** @param {Flow} flow */
export const stateAfter = ({ to_status, to_ext_status }) => `${to_status}/${to_ext_status}`;

/**
 * @param {string} state
 * @returns {Tone}
 */
export function toneOf(state) {
  if (state.startsWith("end_ok")) return "good";
  if (state.startsWith("end_reject")) return "bad";
  if (state.startsWith("end_")) return "plain";
  return /manual|deduct_done/.test(state) ? "warn" : "busy";
}

/** @param {string} state */
export const stateBadge = (state) => badge(toneOf(state), term("state", state), state);

/** @param {Procedure} procedure */
export const standing = (procedure) =>
  html`${stateBadge(stateOf(procedure))}${procedure.attention && badge("bad", term("attention", procedure.attention))}`;

/** @param {{ id: string }} procedure */
export const procedureLink = ({ id }) => `#/procedures/${id}`;

/** @returns {Record<"id" | "type" | "amount" | "state" | "user" | "channel" | "reference" | "created", Column<Procedure>>} */
export const procedureColumns = () => ({
  id: [t("Id"), (one) => one.id],
  type: [t("Type"), (one) => term("type", one.biz_type)],
  amount: [t("Amount"), (one) => money(one.amount, one.ccy), "number"],
  state: [t("State"), standing, "words"],
  user: [t("Customer"), (one) => one.holder_name ?? one.user_id, "clip"],
  channel: [t("Channel"), (one) => one.channel],
  reference: [t("Reference"), (one) => code(one.voucher.business_key ?? one.bank_ref_id), "clip"],
  created: [t("Created"), (one) => when(one.created_at), "number"],
});

/** @param {string} book such as frozen or bank:airstar */
export function bookName(book) {
  const [kind = "", name] = book.split(":");
  return name ? `${term("book", kind)} ${name}` : term("book", kind);
}

/**
 * @param {MaybeText} side an account's id, or a house account's name
 * @param {MaybeText} [holder]
 */
export const sideLink = (side, holder) =>
  side && (/^\d/.test(side) ? html`${holder && `${holder} · `}${linkTo("accounts", side)}` : bookName(side));

/** @param {MaybeText} id */
export const orderLink = (id) => id && html`<a href=${withQuery("#/splits/order", { id })}>${id}</a>`;

/** @param {Posting[]} postings */
export function movements(postings) {
  const severalAccounts = new Set(postings.map((posting) => posting.account_id).filter(Boolean)).size > 1;
  return html`
    <ul class="movements">
      ${postings.map(
        ({ amount, ccy, from, to, account_id }) => html`
          <li>
            ${money(amount, ccy)}<span>${bookName(from)} → ${bookName(to)}</span>
            ${severalAccounts && account_id && html`<span class="quiet">${t("Account {id}", { id: account_id })}</span>`}
          </li>`,
      )}
    </ul>`;
}
