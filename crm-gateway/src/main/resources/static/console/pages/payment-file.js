import { useLive } from "../core/live.js";
import { may, me } from "../core/me.js";
import { html } from "../core/preact.js";
import { totalsOf } from "../records/payment-files.js";
import { Export } from "../ui/export.js";
import { History } from "../ui/history.js";
import { code, Facts, loaded, money, Page, Section, shortId, when } from "../ui/parts.js";
import { table } from "../ui/table.js";
import { t } from "../words/words.js";

/** @param {PageProps} props */
export function PaymentFilePage({ id }) {
  const path = `/v1/payment-files/${id}`;
  /** @type {Live<PaymentFile>} */
  const file = useLive(path, undefined, 0);
  return loaded(file, (one) => {
    const downloads = ["09", "03"].map(
      (version) =>
        html`<${Export} path="${path}/pain.001.001.${version}.xml" name="${id}.xml" label=${t("Download pain.001.001.{version}", { version })} />`,
    );
    const facts = [
      [t("Channel"), one.channel],
      [t("Total"), totalsOf(one)],
      [t("Made by"), one.operator],
      [t("Created"), when(one.created_at)],
      [t("Id"), code(id)],
    ];
    return html`
      <${Page} title="${t("Payment file")} ${shortId(id)}" back=${["#/transfers", t("Manual transfers")]}
        note=${t("Upload it to the bank once. Then mark each withdrawal as paid or failed.")}
        actions=${(may("supervisor") || one.operator === me.get().name) && downloads}>
        <div class="columns">
          <div>
            <${Section} title=${t("Payments")}>
              ${table(one.payments, {
                link: (payment) => `#/procedures/${payment.procedure_id}`,
                empty: "",
                columns: [
                  [t("Procedure"), (payment) => payment.procedure_id],
                  [t("Our reference"), (payment) => code(payment.bank_ref_id)],
                  [t("Date"), (payment) => payment.date],
                  [t("Amount"), (payment) => money(payment.amount, payment.ccy), "number"],
                ],
              })}
            <//>
            <${History} path=${path} />
          </div>
          <${Section} title=${t("Details")}><${Facts} facts=${facts} /><//>
        </div>
      <//>`;
  });
}
