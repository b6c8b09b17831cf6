// What stands in the way of a Procedure or a review, and is not part of its own record.
import { api } from "../core/api.js";
import { about, useLive } from "../core/live.js";
import { may } from "../core/me.js";
import { html } from "../core/preact.js";
import { useChannels } from "../records/channels.js";
import { notice } from "../ui/parts.js";
import { explained } from "../words/refusals.js";
import { t } from "../words/words.js";

/** A suspension has no event. */
const ACCOUNT_PERIOD_MS = 5000;

/** @param {{ procedure: Procedure }} props */
export function Hindrances({ procedure }) {
  const { account_id } = procedure;
  /** @type {Live<Account>} */
  const account = useLive(account_id ? `/v1/accounts/${account_id}` : null, undefined, ACCOUNT_PERIOD_MS);
  return hindrances(procedure, account.data, useChannels());
}

/**
 * The same, read once.
 * @param {Procedure} procedure
 */
export async function readHindrances(procedure) {
  const [account, channels] = await Promise.all([
    procedure.account_id ? api(`/v1/accounts/${procedure.account_id}`) : undefined,
    api("/v1/channels"),
  ]);
  return hindrances(procedure, account, channels.data);
}

/** @type {(procedure: Procedure, account: Account | undefined, channels: Channel[]) => View} */
function hindrances({ status, account_id, channel }, account, channels) {
  const paused = channels.some(({ name, paused }) => name === channel && paused) && !status.startsWith("end_");
  return html`
    ${account?.status === "suspended" && notice("bad", html`${t("Its account is suspended, so no money can leave it.")} <a href="#/accounts/${account_id}?tab=history">${t("Why")}</a>`)}
    ${paused && notice("warn", t("Its channel, {channel}, is paused.", { channel }))}`;
}

/**
 * Why this person cannot approve an open review.
 * @param {{ review: Review }} props
 */
export function Obstacle({ review }) {
  // A proposal is overtaken by the approval of another, so any review's event may concern it.
  const concerns = review.procedure_id
    ? about("procedure_id", review.procedure_id)
    : (/** @type {Change} */ change) => change.name === "review";
  /** @type {Live<{ detail: MaybeText, detail_code: MaybeText, detail_arguments: string[] }>} */
  const { data } = useLive(may("operator", "admin") ? `/v1/reviews/${review.id}/obstacle` : null, concerns);
  return (
    data?.detail &&
    notice(
      "plain",
      html`<strong>${t("You cannot approve this.")}</strong> ${explained({ ...data, detail: data.detail })}`,
    )
  );
}
