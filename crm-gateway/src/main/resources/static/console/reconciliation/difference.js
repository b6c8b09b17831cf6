import { confirmOwner } from "../acting/credit-actions.js";
// The difference behind a case, and what can be done about a line that only the bank has.
import { post } from "../core/api.js";
import { about, useLive } from "../core/live.js";
import { may } from "../core/me.js";
import { html } from "../core/preact.js";
import { openBadge } from "../records/cases.js";
import { ask, remarkField, saved } from "../ui/form.js";
import { button, code, Facts, loaded, money, Section } from "../ui/parts.js";
import { table } from "../ui/table.js";
import { t, term } from "../words/words.js";

/** @param {{ caseId: string }} props */
export function DifferenceOfCase({ caseId }) {
  /** @type {Live<Page<Difference>>} */
  const found = useLive(`/v1/differences?case_id=${caseId}`, about("case_id", caseId));
  const one = found.data?.data[0];
  if (!one) return null;
  const stray = one.kind === "bank_only" && (one.state === "open" || one.state === "accepted");
  const credit = stray && !one.bank_amount?.startsWith("-");
  const facts = [
    [t("Kind"), html`${term("difference", one.kind)} ${openBadge(one)}`],
    [t("Date"), one.date],
    [t("At the bank"), money(one.bank_amount, one.bank_ccy) ?? t("None")],
    [t("In the books"), money(one.book_amount, one.book_ccy) ?? t("None")],
    [t("Reference"), code(one.reference)],
    [t("Bank's reference"), code(one.bank_reference)],
    [t("Counterparty"), one.counterparty],
    [t("Narrative"), one.narrative],
  ];
  return html`
    <${Section} title=${t("Difference")} aside=${credit && may("operator") && button(t("Book as a deposit"), () => book(one))}>
      <${Facts} facts=${facts} />
    <//>
    ${stray && html`<${Section} title=${t("It may belong to")}><${Suggestions} difference=${one} /><//>`}`;
}

/** @param {{ difference: Difference }} props */
function Suggestions({ difference }) {
  /** @type {Live<Page<Suggestion>>} */
  const suggestions = useLive(`/v1/differences/${difference.id}/suggestions`, undefined, 0);
  return loaded(suggestions, ({ data }) =>
    table(data, {
      link: (one) => `#/procedures/${one.procedure_id}`,
      empty: t("No Procedure looks like this line."),
      columns: [
        [t("Procedure"), (one) => one.procedure_id],
        [t("Holder"), (one) => one.name],
        [t("Same name"), (one) => (one.same_name ? t("Yes") : t("No"))],
        [t("Days apart"), (one) => one.days_apart, "number"],
        ["", (one) => may("operator") && button(t("Match"), () => match(difference, one), "small"), "number"],
      ],
    }),
  );
}

/** @param {Difference} difference */
const book = ({ id, bank_amount, bank_ccy, counterparty }) =>
  confirmOwner({ id, amount: bank_amount ?? "", ccy: bank_ccy ?? "", payer_name: counterparty });

/** @type {(difference: Difference, suggestion: Suggestion) => void} */
const match = ({ id }, { procedure_id }) =>
  ask({
    title: t("Match"),
    children: t("This line is recorded as Procedure {id}'s. No money moves.", { id: procedure_id }),
    fields: [remarkField()],
    submit: (values) => post(`/v1/differences/${id}/actions/match`, { ...values, procedure_id }).then(saved),
  });
