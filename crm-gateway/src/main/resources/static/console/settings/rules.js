import { isZero } from "../core/amounts.js";
import { post } from "../core/api.js";
import { named } from "../core/live.js";
import { html, useState } from "../core/preact.js";
import { momentAt, ZONE } from "../core/times.js";
import { openDialog } from "../ui/dialog.js";
import { Form, remarkField } from "../ui/form.js";
import { badge, button, Section } from "../ui/parts.js";
import { list } from "../ui/table.js";
import { t, term } from "../words/words.js";
import { adminOnly } from "./admin-only.js";

export function Rules() {
  /** @type {Column<SplitRule>[]} */
  const columns = [
    [t("Id"), (rule) => rule.id],
    [t("Name"), (rule) => rule.name, "wrap"],
    [t("Currency"), (rule) => rule.ccy],
    [t("Participants"), (rule) => rule.shares.length, "number"],
    [t("In effect"), (rule) => (rule.version_in_effect ? `v${rule.version_in_effect}` : t("None"))],
    [t("Newest version"), (rule) => html`v${rule.version} ${versionBadge(rule, rule)}`],
  ];
  return html`
    <${Section} title=${t("Split rules")} aside=${adminOnly(button(t("Propose a rule"), () => proposeRule()))}>
      ${list("/v1/split-rules", { columns, link: ({ id }) => `#/settings/rules/${id}`, concerns: named("review"), empty: t("No split rules yet.") })}
    <//>`;
}

/** @type {(rule: SplitRule, version: RuleVersion) => View} */
export const versionBadge = (rule, { version, state }) =>
  version === rule.version_in_effect
    ? badge("good", t("In effect"))
    : badge(state === "proposed" ? "warn" : "plain", term("version", state));

/** @param {SplitRule} [rule] to start from, for its next version */
export function proposeRule(rule) {
  openDialog(html`<${Proposal} rule=${rule} />`);
}

/** @param {{ rule?: SplitRule }} props */
function Proposal({ rule }) {
  const [count, setCount] = useState(rule?.shares.length ?? 2);
  const rows = [...Array(count).keys()];
  const [sent, setSent] = useState(rows);
  /** @type {Field[]} */
  const fields = [
    ...(rule ? [] : [{ name: "name", label: t("Name") }]),
    ...rows.flatMap((row) => portionFields(row, sent.indexOf(row), rule?.shares[row])),
    {
      name: "remainder_account_id",
      label: t("Takes the remainder"),
      value: rule?.remainder_account_id ?? "",
      optional: true,
      width: "half",
    },
    {
      name: "fee_account_id",
      label: t("Bears the fee"),
      value: rule?.fee_account_id ?? "",
      optional: true,
      width: "half",
    },
    {
      name: "day",
      sentAs: "effective_from",
      label: t("In effect from 00:00 {zone} on", { zone: ZONE }),
      type: "date",
      optional: true,
    },
    remarkField(),
  ];

  /**
   * @param {import("../ui/form.js").Values} values
   * @param {string} key
   */
  async function submit(values, key) {
    const { name, remainder_account_id, fee_account_id, day, remark } = values;
    /** @param {number} row */
    const typedIn = (row) =>
      ["account_id", "amount", "percent"].map((field) => [field, values[`shares[${row}].${field}`]]);
    const filledIn = rows.filter((row) => typedIn(row).some(([, value]) => value));
    setSent(filledIn);
    const shares = filledIn.map(typedIn).map(Object.fromEntries);
    const body = { name, shares, remainder_account_id, fee_account_id, effective_from: day && momentAt(day), remark };
    const { id } = await post(rule ? `/v1/split-rules/${rule.id}/versions` : "/v1/split-rules", body, key);
    return { link: `#/settings/rules/${id}`, say: t("It now waits for a supervisor.") };
  }

  return html`
    <${Form} title=${rule ? t("Propose a new version") : t("Propose a rule")} fields=${fields} submit=${submit} confirm=${t("Confirm and pass on")}>
      <p>${t("Fixed amounts come first, and percentages apply to what is left. Splits that exist keep their own version.")}</p>
      <p>${button(t("Add a participant"), () => setCount(count + 1), "small")}</p>
    <//>`;
}

/**
 * @param {number} row
 * @param {number} place its number in the request, which leaves out empty rows, and by which a refusal names it
 * @param {Portion} [portion]
 * @returns {Field[]}
 */
function portionFields(row, place, portion) {
  const unlessZero = (value = "") => (isZero(value) ? "" : value);
  return /** @type {const} */ ([
    ["account_id", t("Account id"), portion?.account_id],
    ["amount", t("Fixed amount"), unlessZero(portion?.amount)],
    ["percent", t("Percentage"), unlessZero(portion?.percent)],
  ]).map(([name, label, value]) => ({
    name: `shares[${row}].${name}`,
    sentAs: `shares[${place}].${name}`,
    label: `${label} ${row + 1}`,
    value,
    type: "amount",
    optional: true,
    width: "third",
  }));
}
