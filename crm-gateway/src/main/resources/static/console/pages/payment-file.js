import { post } from "../core/api.js";
import { useLive } from "../core/live.js";
import { may, me } from "../core/me.js";
import { html } from "../core/preact.js";
import { fileBadge, leftOutTable, totalsOf } from "../records/payment-files.js";
import { Export } from "../ui/export.js";
import { ask, remarkField } from "../ui/form.js";
import { History } from "../ui/history.js";
import { button, code, Facts, linkTo, loaded, money, notice, Page, Section, shortId, when } from "../ui/parts.js";
import { table } from "../ui/table.js";
import { said, t } from "../words/words.js";

/** @param {PageProps} props */
export function PaymentFilePage({ id }) {
  const path = `/v1/payment-files/${id}`;
  /** @type {Live<PaymentFile>} */
  const file = useLive(path, ({ data }) =>
    Boolean(file.data?.payments.some((one) => one.procedure_id === data.procedure_id)),
  );
  return loaded(file, (one) => {
    const mayDownload = one.downloadable && (may("supervisor") || one.operator === me.get().name);
    const downloads = ["09", "03"].map(
      (version) =>
        html`<${Export} path="${path}/pain.001.001.${version}.xml" name="${id}.xml" label=${t("Download pain.001.001.{version}", { version })} />`,
    );
    const waiting = one.payments.filter(({ state }) => state === "pending");
    const results = [
      button(t("The bank paid them"), () => recordResult(path, "paid", waiting)),
      button(t("The bank rejected them"), () => recordResult(path, "rejected", waiting)),
    ];
    const review = one.payments.find(({ review_id }) => review_id)?.review_id;
    const facts = [
      [t("State"), fileBadge(one)],
      [t("Channel"), one.channel],
      [t("Total"), totalsOf(one)],
      [t("Made by"), one.operator],
      [t("Created"), when(one.created_at)],
      [t("Message id"), code(one.message_id)],
      [t("Id"), code(id)],
    ];
    return html`
      <${Page} title="${t("Payment file")} ${shortId(id)}" back=${["#/transfers", t("Manual transfers")]}
        note=${one.downloadable ? t("Upload it to the bank once. The bank's statement or status report then ends each withdrawal.") : waiting.length > 0 && t("Do not upload it to the bank. Its payments wait for the bank's statement or status report.")}
        actions=${html`${mayDownload && downloads}${may("operator") && waiting.length > 0 && results}`}>
        ${review && notice("plain", html`${t("Giving money back waits for approval in review")} ${linkTo("reviews", review)}`)}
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
                  [t("State"), fileBadge],
                  [t("Why"), (payment) => payment.reason && said(payment.reason), "clip"],
                ],
              })}
            <//>
            ${one.left_out.length > 0 && html`<${Section} title=${t("Left out")}>${leftOutTable(one.left_out)}<//>`}
            <${History} path=${path} />
          </div>
          <${Section} title=${t("Details")}><${Facts} facts=${facts} /><//>
        </div>
      <//>`;
  });
}

/**
 * @param {string} path
 * @param {"paid" | "rejected"} action
 * @param {PaymentFile["payments"]} waiting
 */
function recordResult(path, action, waiting) {
  const paid = action === "paid";
  ask({
    title: paid ? t("The bank paid them") : t("The bank rejected them"),
    danger: !paid,
    children: html`
      <p>${paid ? t("This ends the waiting payments as paid: {count}, less any that you list.", { count: waiting.length }) : t("Once a supervisor approves, this gives back the waiting payments: {count}, less any that you list.", { count: waiting.length })}</p>
      ${totalsOf({ payments: waiting })}`,
    fields: [
      { name: "except", label: t("Except these Procedures"), optional: true, hint: t("Their ids, such as 41, 57") },
      remarkField(),
    ],
    submit: async ({ except = "", remark }) => {
      const outcome = await post(`${path}/actions/${action}`, {
        remark,
        except: except.split(/[\s,，、]+/).filter(Boolean),
      });
      return outcome.review_id ? { link: `#/reviews/${outcome.review_id}` } : { say: t("Done.") };
    },
  });
}
