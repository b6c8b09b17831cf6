// Lines that cannot be told from one that is stored.
import { post } from "../core/api.js";
import { named } from "../core/live.js";
import { may } from "../core/me.js";
import { html } from "../core/preact.js";
import { withQuery } from "../core/route.js";
import { ask, remarkField, saved } from "../ui/form.js";
import { button, linkTo, money } from "../ui/parts.js";
import { list } from "../ui/table.js";
import { t } from "../words/words.js";

/** @param {{ reconciliation?: string }} props */
export function Questions({ reconciliation }) {
  /** @type {Column<StatementQuestion>[]} */
  const columns = [
    [t("Channel"), (one) => one.channel],
    [t("Date"), (one) => one.date],
    [t("Reference"), (one) => [one.reference, one.counterparty, one.narrative].filter(Boolean).join(" · "), "wrap"],
    [t("Amount"), (one) => money(one.amount, one.ccy), "number"],
    [t("In upload"), (one) => linkTo("reconciliation", one.reconciliation_id)],
    [t("Like a line of upload"), (one) => linkTo("reconciliation", one.earlier_reconciliation_id)],
    [
      t("Action"),
      (one) =>
        may("operator") &&
        html`<div class="stacked">${button(t("The same movement"), () => same(one), "small")}${button(t("Another movement"), () => separate(one), "small")}</div>`,
    ],
  ];
  const path = withQuery("/v1/statement-questions", { state: "open", reconciliation_id: reconciliation });
  return list(path, { columns, concerns: named("case"), empty: t("No line is in doubt.") });
}

/** @param {StatementQuestion} question */
const same = (question) =>
  answer(question, "same", t("The same movement"), t("The stored line stands for both. No money moves."));

/** @param {StatementQuestion} question */
const separate = (question) =>
  answer(
    question,
    "separate",
    t("Another movement"),
    t("It is stored as a line of its own, and can then be booked. Check with the bank first."),
  );

/**
 * @param {StatementQuestion} question
 * @param {string} action
 * @param {string} title
 * @param {string} consequence
 */
function answer({ id, date, reference, amount, ccy }, action, title, consequence) {
  ask({
    title,
    subject: html`${[date, reference].filter(Boolean).join(" · ")} · ${money(amount, ccy)}`,
    children: consequence,
    fields: [remarkField()],
    submit: (values) => post(`/v1/statement-questions/${id}/actions/${action}`, values).then(saved),
  });
}
