// How cases and differences look wherever they appear.
import { badge, code, linkTo, money, shortId, when } from "../ui/parts.js";
import { t, term, told } from "../words/words.js";

/** @param {Case} found */
export const priorityBadge = ({ priority }) =>
  badge(priority === "P0" ? "bad" : priority === "P1" ? "warn" : "plain", priority);

/** @param {Case} found */
export const summary = (found) => told(found.summary, found.summary_code, found.summary_arguments);

/** @param {{ state: string, accepted?: boolean }} record */
export function openBadge({ state, accepted }) {
  const standing = accepted ? "accepted" : state;
  return badge(standing === "open" || standing === "accepted" ? "warn" : "good", term("standing", standing));
}

/** @returns {import("../ui/table.js").Layout<Case>} */
export const caseLayout = () => ({
  link: ({ id }) => `#/cases/${id}`,
  empty: t("No cases here."),
  columns: [
    [t("Id"), (one) => shortId(one.id)],
    [t("Priority"), priorityBadge],
    [t("Kind"), (one) => term("case", one.kind), "words"],
    [t("Customer"), (one) => one.holder_name, "clip"],
    [t("Summary"), (one) => summary(one), "wrap"],
    [t("Amount"), (one) => money(one.amount, one.ccy), "number"],
    [t("Procedure"), (one) => linkTo("procedures", one.procedure_id)],
    [t("Owner"), (one) => one.owner, "clip"],
    [t("First seen"), (one) => when(one.first_seen_at), "number"],
  ],
});

/**
 * A difference is worked in its case.
 * @returns {import("../ui/table.js").Layout<Difference>}
 */
export const differenceLayout = () => ({
  link: ({ case_id }) => `#/cases/${case_id}`,
  empty: t("No differences."),
  columns: [
    [t("Kind"), (one) => term("difference", one.kind)],
    [t("Channel"), (one) => one.channel],
    [t("Date"), (one) => one.date],
    [t("Reference"), (one) => code(one.reference), "clip"],
    [t("At the bank"), (one) => money(one.bank_amount, one.bank_ccy), "number"],
    [t("In the books"), (one) => money(one.book_amount, one.book_ccy), "number"],
    [t("Procedure"), (one) => linkTo("procedures", one.procedure_id)],
    [t("State"), openBadge],
  ],
});
