import { may } from "../core/me.js";
import { html } from "../core/preact.js";
import { t } from "../words/words.js";

/**
 * An admin's buttons. Others are told whom to ask.
 * @param {...View} buttons
 */
export function adminOnly(...buttons) {
  return may("admin") ? buttons : html`<span class="quiet">${t("An admin can change this.")}</span>`;
}
