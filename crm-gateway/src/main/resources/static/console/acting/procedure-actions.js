// What this person may do to a Procedure. The server lists the actions, from the state machine's table.
import { api, post } from "../core/api.js";
import { me } from "../core/me.js";
import { html } from "../core/preact.js";
import { withQuery } from "../core/route.js";
import { flowMoment } from "../procedure/story.js";
import { actionCode } from "../records/reviews.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { remarkField } from "../ui/form.js";
import { button, code, Facts, money } from "../ui/parts.js";
import { attempt } from "../ui/toast.js";
import { knownTerm, t, term } from "../words/words.js";
import { Decision } from "./decision.js";
import { startOnReview } from "./review-actions.js";

const FORWARD = ["manual_confirm", "start_transfer", "transfer_done", "release_hold", "capture"];

/**
 * These go to the review, under its version. Another signature changes what a vote does, and not the Procedure's version.
 * @type {Record<string, string | undefined>}
 */
const VOTES = { manual_confirm: "approve", manual_reject: "reject" };

/**
 * @param {Procedure} procedure
 * @param {Review[]} reviews all that it has had
 */
export function procedureActions(procedure, reviews) {
  const paying =
    procedure.ext_status === "transfer_manual" && procedure.owner === me.get().name && !procedure.to_channel;
  const confirmation = reviews.find((review) => review.kind === "procedure" && !review.ended_at);
  return html`
    ${paying && button(t("Show payee"), () => attempt(showPayee(procedure)))}
    ${procedure.action_details?.map((offer) => {
      // While something is in doubt, no answer is put forward as the usual one.
      const kind = FORWARD.includes(offer.action) && !procedure.attention ? "primary" : "";
      const label = term("action", actionCode(offer));
      const vote = VOTES[offer.action];
      if (!vote) return button(label, () => confirm(procedure, offer), kind);
      return confirmation && button(label, () => attempt(startOnReview(confirmation, vote)), kind);
    })}`;
}

/**
 * @param {Procedure} procedure
 * @param {Offer} offer
 */
function confirm(procedure, offer) {
  const later = offer.second_person;
  const path = `/v1/procedures/${procedure.id}`;
  const name = actionCode(offer);
  /** @type {import("./decision.js").Choice} */
  const choice = {
    title: term("action", name),
    children: html`
      <p class="subject">${term("type", procedure.biz_type)} ${procedure.id} · ${money(procedure.amount, procedure.ccy)}</p>
      <p>${knownTerm("caution", name)}</p>`,
    fields: [...extraFields(name), remarkField()],
    // A button that says only "Cancel" would be taken for the way out of the form.
    confirm: name === "cancel" ? t("Cancel this Procedure") : undefined,
    danger: !FORWARD.includes(offer.action),
    version: procedure.version,
    later,
    preview: ({ amount }) => withQuery(`${path}/actions/${offer.action}/preview`, { mode: offer.mode, amount }),
    async submit(values, version) {
      await post(`${path}/actions/${offer.action}`, { ...values, version, mode: offer.mode ?? undefined });
      return { say: later ? t("It now waits for a supervisor.") : t("Done.") };
    },
    async since(version) {
      /** @type {Procedure} */
      const current = await api(path);
      /** @type {Page<Flow>} */
      const flows = await api(`${path}/flows?cursor=${version}`);
      return {
        version: current.version,
        moments: flows.data.map((flow) => flowMoment(flow, [])),
        possible: current.action_details?.some((other) => actionCode(other) === name) ?? false,
      };
    },
  };
  openDialog(html`<${Decision} ...${choice} />`);
}

/**
 * @param {string} action
 * @returns {Field[]}
 */
function extraFields(action) {
  if (action === "capture")
    return [{ name: "amount", label: t("Amount"), type: "amount", optional: true, hint: t("All of it, unless given") }];
  const paid = action === "transfer_done" || action === "force_complete";
  return paid ? [{ name: "transfer_ref_id", label: t("Bank's reference"), optional: action === "force_complete" }] : [];
}

/** @param {Procedure} procedure */
async function showPayee({ id, amount, ccy, bank_ref_id }) {
  const { number, holder_name, bank_code } = await post(`/v1/procedures/${id}/reveal`, {});
  const facts = [
    [t("Holder"), holder_name],
    [t("Account number"), code(number)],
    [t("Bank code"), code(bank_code)],
    [t("Amount"), money(amount, ccy)],
    [t("Our reference"), code(bank_ref_id)],
  ];
  openDialog(html`
    <h2 id="dialog-title">${t("Payee")}</h2>
    <${Facts} facts=${facts} />
    <p class="quiet">${t("The bank account's history now records that you saw this.")}</p>
    <footer>${button(t("Close"), closeDialog)}</footer>`);
}
