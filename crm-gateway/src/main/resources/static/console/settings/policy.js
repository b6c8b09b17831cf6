import { api } from "../core/api.js";
import { named, useLive } from "../core/live.js";
import { may } from "../core/me.js";
import { html } from "../core/preact.js";
import { ask, remarkField } from "../ui/form.js";
import { History } from "../ui/history.js";
import { button, Facts, loaded, money, Section } from "../ui/parts.js";
import { table } from "../ui/table.js";
import { options, t } from "../words/words.js";
import { adminOnly } from "./admin-only.js";

const inMinutes = (/** @type {string} */ name) => name.endsWith("_minutes");

export function Policy() {
  /** @type {Live<Policy>} */
  const policy = useLive("/v1/policy", named("review"));
  return loaded(policy, (now) => {
    const buttons = adminOnly(
      button(t("Add a currency"), () => changeThresholds(now, "")),
      button(t("Change the SLA"), () => changeSla(now)),
    );
    /** @type {Column<string>[]} */
    const change = may("admin")
      ? [["", (ccy) => button(t("Change"), () => changeThresholds(now, ccy), "small"), "number"]]
      : [];
    return html`
      <${Section} title=${t("Version {version}", { version: now.version })} aside=${buttons}>
        ${policyTables(now, change)}
        
      <//>
      <${History} path="/v1/settings/policy" concerns=${named("review")} />`;
  });
}

/**
 * A proposal, with what it would replace struck out.
 * @param {{ policy: Policy, open: boolean }} props
 */
export function ProposedPolicy({ policy, open }) {
  /** @type {Live<Policy>} */
  const current = useLive(open ? "/v1/policy" : null, named("review"));
  return policyTables(policy, [], current.data);
}

/**
 * @param {Policy} policy
 * @param {Column<string>[]} more
 */
function policyTables({ currencies, sla }, more, before = { currencies, sla }) {
  /** @type {<T>(old: T, proposed: T, draw: (value: T) => View) => View} */
  const compared = (old, proposed, draw) =>
    old === proposed ? draw(proposed) : html`<del>${draw(old)}</del><ins>${draw(proposed)}</ins>`;
  /** @type {Column<string>[]} */
  const thresholds = options("threshold").map(([name, label]) => [
    label,
    (ccy) => compared(before.currencies[ccy]?.[name], currencies[ccy]?.[name], money),
    "number",
  ]);
  const limits = options("limit").map(([name, label]) => [
    label,
    compared(before.sla[name], sla[name], (m) => (inMinutes(name) ? t("{m} min", { m }) : `${m}%`)),
  ]);
  return html`
    <div class="policy">
      ${table(Object.keys({ ...before.currencies, ...currencies }), { columns: [[t("Currency"), String], ...thresholds, ...more], empty: t("None") })}
      <p class="quiet aside">${t("In any other currency, everything goes to a supervisor.")}</p>
      <${Facts} facts=${limits} />
    </div>`;
}

/**
 * @param {Policy} policy
 * @param {string} known the currency, or nothing for a new one
 */
function changeThresholds({ currencies }, known) {
  /** @type {Field[]} */
  const amounts = options("threshold").map(([name, label]) => ({
    name,
    label,
    type: "amount",
    value: currencies[known]?.[name],
    width: "half",
  }));
  propose(
    known ? amounts : [{ name: "ccy", label: t("Currency") }, ...amounts],
    known,
    ({ ccy = known, ...limits }, latest) => ({
      currencies: { ...latest.currencies, [ccy.toUpperCase()]: limits },
      sla: latest.sla,
    }),
  );
}

/** @param {Policy} policy */
function changeSla({ sla }) {
  /** @type {Field[]} */
  const fields = options("limit").map(([name, label]) => ({
    name,
    label,
    type: "number",
    value: String(sla[name]),
    hint: inMinutes(name) ? t("In minutes") : t("In percent"),
  }));
  propose(fields, "SLA", (values, { currencies }) => ({
    currencies,
    sla: Object.fromEntries(Object.entries(values).map(([name, value]) => [name, Number(value)])),
  }));
}

/** @type {(fields: Field[], part: string, policyOf: (values: import("../ui/form.js").Values, latest: Policy) => object) => void} */
const propose = (fields, part, policyOf) =>
  ask({
    title: [t("Propose a change"), part].filter(Boolean).join(" · "),
    children: t("It takes effect once a supervisor approves."),
    fields: [...fields, remarkField()],
    confirm: t("Confirm and pass on"),
    async submit({ remark, ...values }) {
      // A proposal is a whole policy, and the rest of it may have changed since the form was opened.
      const body = { ...policyOf(values, await api("/v1/policy")), remark };
      const { review_id } = await api("/v1/policy", { method: "PUT", body });
      return { link: `#/reviews/${review_id}` };
    },
  });
