// A split rule: its versions, and what one would make of an amount.

import { ungrouped } from "../core/amounts.js";
import { named, useLive } from "../core/live.js";
import { html } from "../core/preact.js";
import { withQuery } from "../core/route.js";
import { formulaTable, sharesTable } from "../records/shares.js";
import { adminOnly } from "../settings/admin-only.js";
import { proposeRule, versionBadge } from "../settings/rules.js";
import { Filters } from "../ui/filters.js";
import { History } from "../ui/history.js";
import { button, loaded, notice, Page, Section, when } from "../ui/parts.js";
import { explained } from "../words/refusals.js";
import { t } from "../words/words.js";

/** @param {PageProps} props */
export function RulePage({ id, query }) {
  const path = `/v1/split-rules/${id}`;
  /** @type {Live<SplitRule>} */
  const rule = useLive(path, named("review"));
  return loaded(
    rule,
    (one) => html`
      <${Page} title=${one.name} back=${["#/settings?tab=rules", t("Split rule {id}", { id })]}
        actions=${adminOnly(button(t("Propose a new version"), () => proposeRule(one)))}>
        <div class="columns even">
          <div>${one.versions.toReversed().map((version) => versionSection(one, version))}</div>
          <div>
            <${Section} title=${t("Dry run")}><${DryRun} rule=${one} query=${query} /><//>
            <${History} path=${path} concerns=${named("review")} />
          </div>
        </div>
      <//>`,
  );
}

/** @type {(rule: SplitRule, version: RuleVersion) => View} */
const versionSection = (rule, version) => html`
  <${Section} title=${t("Version {version}", { version: version.version })}
    aside=${html`<span class="quiet">${when(version.effective_from)}</span><a href="#/reviews/${version.review_id}">${t("Review")}</a>${versionBadge(rule, version)}`}>
    ${formulaTable(version, rule.ccy)}
  <//>`;

/** @param {{ rule: SplitRule, query: Record<string, string> }} props */
function DryRun({ rule, query: { amount, fee = "", version } }) {
  /** @type {Live<{ shares: Share[], fault: MaybeText }>} */
  const result = useLive(
    amount
      ? withQuery(`/v1/split-rules/${rule.id}/dry-run`, { amount: ungrouped(amount), fee: ungrouped(fee), version })
      : null,
  );
  const filters = [
    { name: "amount", label: t("Amount") },
    { name: "fee", label: t("Fee") },
    { name: "version", label: t("Version") },
  ];
  return html`
    <${Filters} filters=${filters} />
    ${
      amount
        ? loaded(result, ({ shares, fault }) =>
            fault ? notice("bad", explained({ detail: fault })) : sharesTable(shares, rule.ccy),
          )
        : html`<p class="empty">${t("Enter an amount to see its shares. No money moves.")}</p>`
    }`;
}
