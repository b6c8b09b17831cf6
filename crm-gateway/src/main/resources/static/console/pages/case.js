import { caseActions } from "../acting/case-actions.js";
import { isZero } from "../core/amounts.js";
import { about, useLive } from "../core/live.js";
import { html } from "../core/preact.js";
import { DifferenceOfCase } from "../reconciliation/difference.js";
import { openBadge, priorityBadge, summary } from "../records/cases.js";
import { useChannels } from "../records/channels.js";
import { candidateList } from "../records/credits.js";
import { sideLink } from "../records/procedures.js";
import { History } from "../ui/history.js";
import { code, Facts, linkTo, loaded, money, notice, Page, Section, when } from "../ui/parts.js";
import { knownTerm, said, t, term } from "../words/words.js";

/** @param {PageProps} props */
export function CasePage({ id }) {
  const path = `/v1/cases/${id}`;
  const concerns = about("case_id", id);
  /** @type {Live<Case>} */
  const found = useLive(path, concerns);
  /** @type {Live<Page<string>>} */
  const allowed = useLive(`${path}/actions`, concerns);
  const channels = useChannels();
  return loaded(found, (one) => {
    const advice = one.state === "open" && knownTerm("advice", one.kind);
    const procedure =
      one.procedure_id && html` <a href="#/procedures/${one.procedure_id}">${t("Open the Procedure")}</a>`;
    return html`
      <${Page} title=${term("case", one.kind)} back=${["#/cases", t("Case")]} heading=${html`${term("case", one.kind)}${priorityBadge(one)}${openBadge(one)}`}
        actions=${caseActions(one, allowed.data?.data ?? [], channels)}>
        <div class="columns">
          <div>
            <div class="whereabouts"><h2>${t("Summary")}</h2><p>${summary(one)}</p></div>
            ${one.open_amount && html`<${Exposure} found=${one} />`}
            ${advice && notice("plain", html`<strong>${t("What to do")}</strong> ${advice}${procedure}`)}
            ${one.candidates?.length ? html`<${Section} title=${t("Likely owners")}>${candidateList(one.candidates)}<//>` : null}
            ${one.open_amount && html`<${DifferenceOfCase} caseId=${id} />`}
            <${History} path=${path} concerns=${concerns} />
          </div>
          <${Section} title=${t("Details")}><${Facts} facts=${details(one)} /><//>
        </div>
      <//>`;
  });
}

/** @param {{ found: Case }} props */
function Exposure({ found: { bank_amount, booked_amount, open_amount, ccy, correction } }) {
  const facts = [
    [t("At the bank"), money(bank_amount, ccy)],
    [t("In the books"), money(booked_amount, ccy)],
    [t("Open amount"), money(open_amount, ccy)],
    [
      t("Correction"),
      correction &&
        html`${money(correction.amount, correction.ccy)} · ${code(correction.from)} → ${code(correction.to)}`,
    ],
  ];
  return html`<${Section} title=${t("The bank and the books")}><${Facts} facts=${facts} /><//>`;
}

/** @param {Case} one */
const details = (one) => [
  [one.in_suspense ? t("In suspense") : t("Still to settle"), money(one.amount, one.ccy)],
  [t("Being settled"), !isZero(one.reserved_amount ?? "") && money(one.reserved_amount, one.ccy)],
  [t("Payer"), one.payer_name],
  [t("Payer's account"), code(one.payer_account)],
  [t("Procedure"), linkTo("procedures", one.procedure_id)],
  [t("Account"), sideLink(one.account_id, one.holder_name)],
  [t("Channel"), one.channel],
  [t("Owner"), one.owner ?? t("Unassigned")],
  [t("First seen"), when(one.first_seen_at)],
  [t("Ended"), when(one.closed_at)],
  [t("Resolution"), one.resolution && said(one.resolution)],
  [t("Id"), code(one.id)],
];
