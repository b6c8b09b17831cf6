import { ungrouped } from "../core/amounts.js";
import { Problem } from "../core/api.js";
import { randomText } from "../core/oidc.js";
import { html, useEffect, useMemo, useRef, useState } from "../core/preact.js";
import { go } from "../core/route.js";
import { refreshAll } from "../core/stream.js";
import { explained } from "../words/refusals.js";
import { t } from "../words/words.js";
import { closeDialog, openDialog } from "./dialog.js";
import { notice } from "./parts.js";
import { toast } from "./toast.js";

/**
 * @typedef {Record<string, any>} Values what was typed, by field; an empty field is left out
 * @typedef {{ say?: string, link?: string, show?: View }} Afterwards
 *
 * @typedef {object} Question
 * @property {string} title
 * @property {View} [subject] which record it is about, since the dialog covers the row that was chosen
 * @property {View} [children] what confirming will do
 * @property {Field[]} fields
 * @property {string} [confirm] the button's words, if they are not the title
 * @property {boolean} [danger]
 * @property {boolean} [blocked] it cannot be confirmed now
 * @property {(values: Values) => void} [onEdit]
 * @property {(values: Values, key: string) => Promise<Afterwards | null>} submit gives null to keep the form open.
 *   The key stays the same for as long as the form is open, so that trying again cannot create something twice.
 */

/** @param {Question} question */
export function ask(question) {
  openDialog(html`<${Form} ...${question} />`);
}

/** @returns {Field} */
export const remarkField = () => ({ name: "remark", label: t("Remark"), type: "remark" });

/** @returns {Afterwards} */
export const saved = () => ({ say: t("Saved.") });

/** @param {Question} props */
export function Form({ title, subject, children, fields, confirm, danger, blocked, onEdit, submit }) {
  const key = useMemo(randomText, []);
  const [busy, setBusy] = useState(false);
  const gone = useRef(false);
  useEffect(
    () => () => {
      gone.current = true;
    },
    [],
  );
  const [problem, setProblem] = useState(/** @type {(Error & { field?: string }) | null} */ (null));

  /** @param {FormEvent} event */
  async function onSubmit(event) {
    event.preventDefault();
    if (busy || blocked) return;
    setBusy(true);
    setProblem(null);
    try {
      const afterwards = await submit(valuesOf(event.currentTarget, fields), key);
      // Leaving the page closes a form that is still waiting. Its outcome is told all the same.
      if (afterwards && !gone.current) finish(afterwards);
      else if (afterwards?.show) openDialog(afterwards.show);
      else if (gone.current)
        toast(
          afterwards
            ? (afterwards.say ?? t("Done."))
            : t("This changed while you were deciding. This attempt did nothing."),
          afterwards ? "good" : "bad",
        );
    } catch (failure) {
      if (gone.current) toast(/** @type {Error} */ (failure).message, "bad");
      setProblem(/** @type {Error} */ (failure));
    }
    setBusy(false);
    refreshAll();
  }

  /** @param {KeyboardEvent & FormEvent} event */
  function onKeyDown(event) {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) event.currentTarget.requestSubmit();
  }

  const wrong = fields.filter((field) => problem?.field && isAbout(problem.field, field));
  const [only] = wrong.length === 1 ? wrong : [];
  const onInput = (/** @type {FormEvent} */ event) => onEdit?.(valuesOf(event.currentTarget, fields));
  // Not every way of choosing from a menu fires "input".
  const onChoice = (/** @type {FormEvent} */ event) => event.target instanceof HTMLSelectElement && onInput(event);
  return html`
    <form onSubmit=${onSubmit} onKeyDown=${onKeyDown} onInput=${onInput} onChange=${onChoice} aria-busy=${busy}>
      <h2 id="dialog-title">${title}</h2>
      <div class="consequence">${subject && html`<p class="subject">${subject}</p>`}${children}</div>
      <div class="fields">
        ${fields.map((field, index) => html`<${Input} key=${field.name} field=${field} first=${index === 0} wrong=${wrong.includes(field)} />`)}
      </div>
      ${problem && notice("bad", only && problem instanceof Problem ? explained(problem.body, only.label) : problem.message)}
      <footer>
        <button type="button" disabled=${busy} onClick=${closeDialog}>${t("Close")}</button>
        <button type="submit" class=${danger ? "danger" : "primary"} disabled=${busy || blocked}>${confirm ?? title}</button>
      </footer>
    </form>`;
}

/**
 * The API may name the field by a longer path, as in sla.warn_before_minutes, or name its whole row, as in shares[1].
 * @param {string} path
 * @param {Field} field
 */
function isAbout(path, { name, sentAs = name }) {
  return path === sentAs || path.endsWith(`.${sentAs}`) || sentAs.startsWith(`${path}.`);
}

/** @param {Afterwards} afterwards */
function finish({ say, link, show }) {
  if (show) openDialog(show);
  else closeDialog();
  if (say) toast(say);
  if (link) go(link);
}

/** @param {{ field: Field, first: boolean, wrong: boolean }} props */
function Input({ field: { name, label, type = "text", options, value, optional, hint, width }, first, wrong }) {
  const common = { name, required: !optional, autofocus: first, "aria-invalid": wrong };
  let input;
  if (options) {
    input = html`
      <select ...${common}>
        ${options.map(([option, words]) => html`<option value=${option} defaultSelected=${option === value}>${words}</option>`)}
      </select>`;
  } else if (type === "remark") {
    input = html`<textarea ...${common} rows="3" maxlength="2000" />`;
  } else if (type === "checkbox") {
    input = html`<input ...${common} type="checkbox" required=${false} defaultChecked=${Boolean(value)} />`;
  } else {
    const kind = type === "amount" ? { inputmode: "decimal" } : { type };
    input = html`<input ...${common} ...${kind} defaultValue=${value ?? ""} autocomplete="off" />`;
  }
  return html`
    <label class="field ${type} ${width ?? ""}">
      <span>${label}${optional && width !== "third" && html` <small>${t("optional")}</small>`}</span>${input}${hint && html`<small>${hint}</small>`}
    </label>`;
}

/**
 * @param {HTMLFormElement} form
 * @param {Field[]} fields
 */
function valuesOf(form, fields) {
  const typed = new FormData(form);
  /** @type {Values} */
  const values = {};
  for (const { name, type } of fields) {
    const entry = typed.get(name);
    const value = typeof entry === "string" ? entry.trim() : entry;
    if (value) values[name] = type === "amount" ? ungrouped(String(value)) : value;
  }
  return values;
}
