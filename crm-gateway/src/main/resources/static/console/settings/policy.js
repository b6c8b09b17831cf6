import { api } from "../core/api.js";
import { named, useLive } from "../core/live.js";
import { may } from "../core/me.js";
import { html, useState } from "../core/preact.js";
import { ask, remarkField } from "../ui/form.js";
import { History } from "../ui/history.js";
import { button, Facts, linkTo, loaded, money, notice, Section } from "../ui/parts.js";
import { table } from "../ui/table.js";
import { options, t, term } from "../words/words.js";
import { adminOnly } from "./admin-only.js";

/**
 * One set of thresholds: everyone's if the user is empty, and a user's who has yet to be named if it is null.
 * @typedef {{ user: string | null, ccy: string }} Row
 */

/** @type {(policy: Policy, user: string | null) => Thresholds} */
const thresholdsOf = (policy, user) => (user === "" ? policy.currencies : (policy.users[user ?? ""] ?? {}));

const inMinutes = (/** @type {string} */ name) => name.endsWith("_minutes");

export function Policy() {
  /** @type {Live<Policy>} */
  const policy = useLive("/v1/policy", named("review"));
  return loaded(policy, (now) => {
    const buttons = adminOnly(
      button(t("Add a currency"), () => changeThresholds(now, { user: "", ccy: "" })),
      button(t("Add a user's own"), () => changeThresholds(now, { user: null, ccy: "" })),
      button(t("Change the SLA"), () => changeSla(now)),
      button(t("Money from third parties"), () => changeThirdParties(now)),
    );
    /** @type {(row: Row) => View} */
    const changes = (row) => html`
      ${button(t("Change"), () => changeThresholds(now, row), "small")}
      ${row.user && button(t("Remove"), () => removeOwn(row), "small")}`;
    /** @type {Column<Row>[]} */
    const change = may("admin") ? [["", changes, "number"]] : [];
    return html`
      <${Waiting} />
      <${Section} title=${t("Version {version}", { version: now.version })} aside=${buttons}>
        ${policyTables(now, change)}
      <//>
      <${History} path="/v1/settings/policy" concerns=${named("review")} detail=${(/** @type {HistoryEntry["data"]} */ data) => html`<${PastVersion} data=${data} />`} />`;
  });
}

/** Each proposal is a whole policy, so approving one leaves the others out of date. */
function Waiting() {
  /** @type {Live<Page<Review>>} */
  const { data } = useLive("/v1/reviews?kind=policy&state=open", named("review"));
  return (
    data?.data[0] &&
    notice(
      "warn",
      html`${t("A proposal is waiting already. Once one is approved, any other must be proposed anew.")} ${linkTo("reviews", data.data[0].id)}`,
    )
  );
}

/**
 * Its values are read only when asked for, since there may be hundreds of versions.
 * @param {{ data: HistoryEntry["data"] }} props
 */
function PastVersion({ data: { version, review_id } }) {
  const [open, setOpen] = useState(false);
  /** @type {Live<Review>} */
  const review = useLive(open && review_id ? `/v1/reviews/${review_id}` : null, undefined, 0);
  return html`
    <details onToggle=${() => setOpen(true)}>
      <summary>${t("Version {version}", { version })} · ${t("Its values")}</summary>
      ${open && review_id && loaded(review, ({ policy }) => policy && policyTables(policy, []))}
    </details>`;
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
 * @param {Column<Row>[]} more
 */
function policyTables(policy, more, before = policy) {
  const users = ["", ...Object.keys({ ...before.users, ...policy.users })];
  const rows = users.flatMap((user) =>
    Object.keys({ ...thresholdsOf(before, user), ...thresholdsOf(policy, user) }).map((ccy) => ({ user, ccy })),
  );
  /** @type {Column<Row>[]} */
  const whose = [
    [t("User"), ({ user }) => user || t("Everyone")],
    [t("Currency"), ({ ccy }) => ccy],
  ];
  /** @type {<T>(old: T, proposed: T, draw: (value: T) => View) => View} */
  const compared = (old, proposed, draw) =>
    old === proposed ? draw(proposed) : html`<del>${draw(old)}</del><ins>${draw(proposed)}</ins>`;
  /** @type {Column<Row>[]} */
  const thresholds = options("threshold").map(([name, label]) => [
    label,
    ({ user, ccy }) =>
      compared(thresholdsOf(before, user)[ccy]?.[name], thresholdsOf(policy, user)[ccy]?.[name], money),
    "number",
  ]);
  const limits = options("limit").map(([name, label]) => [
    label,
    compared(before.sla[name], policy.sla[name], (m) => (inMinutes(name) ? t("{m} min", { m }) : `${m}%`)),
  ]);
  limits.push([
    t("Money from third parties"),
    compared(before.third_party_deposits, policy.third_party_deposits, (way) => term("third_parties", way)),
  ]);
  return html`
    <div class="policy">
      ${table(rows, { columns: [...whose, ...thresholds, ...more], empty: t("None") })}
      <p class="quiet aside">${t("In any other currency, everything goes to a supervisor.")}</p>
      <${Facts} facts=${limits} />
    </div>`;
}

/**
 * @param {Policy} policy
 * @param {Row} known its currency is empty for a new one
 */
function changeThresholds(policy, known) {
  /** @type {Field[]} */
  const amounts = options("threshold").map(([name, label]) => ({
    name,
    label,
    type: "amount",
    value: thresholdsOf(policy, known.user)[known.ccy]?.[name],
    width: "half",
  }));
  const naming = [
    ...(known.user === null ? [{ name: "user", label: t("User") }] : []),
    ...(known.ccy ? [] : [{ name: "ccy", label: t("Currency") }]),
  ];
  propose([...naming, ...amounts], known.ccy, ({ user = known.user, ccy = known.ccy, ...limits }, latest) => {
    const changed = { ...thresholdsOf(latest, user), [ccy.toUpperCase()]: limits };
    return user ? { users: { ...latest.users, [user]: changed } } : { currencies: changed };
  });
}

/** @param {Row} row */
function removeOwn({ user, ccy }) {
  propose([], `${t("Remove")} · ${user} · ${ccy}`, (_values, latest) => {
    const { [ccy]: _removed, ...rest } = thresholdsOf(latest, user);
    const users = Object.entries({ ...latest.users, [String(user)]: rest });
    return { users: Object.fromEntries(users.filter(([, own]) => Object.keys(own).length > 0)) };
  });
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
  propose(fields, "SLA", (values) => ({
    sla: Object.fromEntries(Object.entries(values).map(([name, value]) => [name, Number(value)])),
  }));
}

/** @param {Policy} policy */
function changeThirdParties({ third_party_deposits: value }) {
  const label = t("Money from third parties");
  propose([{ name: "third_party_deposits", label, options: options("third_parties"), value }], "", (values) => values);
}

/** @type {(fields: Field[], part: string, policyOf: (values: import("../ui/form.js").Values, latest: Policy) => object) => void} */
const propose = (fields, part, policyOf) =>
  ask({
    title: [t("Propose a change"), part].filter(Boolean).join(" · "),
    children: html`<p>${t("It takes effect once a supervisor approves.")}</p><${Waiting} />`,
    fields: [...fields, remarkField()],
    confirm: t("Confirm and pass on"),
    async submit({ remark, ...values }, key) {
      // A proposal is a whole policy, and the rest of it may have changed since the form was opened.
      const latest = await api("/v1/policy");
      const body = { currencies: latest.currencies, sla: latest.sla, ...policyOf(values, latest), remark };
      const { review_id } = await api("/v1/policy", { method: "PUT", body, headers: { "Idempotency-Key": key } });
      return { link: `#/reviews/${review_id}` };
    },
  });
