// Why a request was refused, in the chosen language and by the names that the screen gives to things.
import { REFUSALS } from "./dictionary.js";
import { matched, patternsOf } from "./patterns.js";
import { chosen, knownTerm, language, said, t, term, told } from "./words.js";

/** @typedef {{ detail: string, field?: string, detail_code?: MaybeText, detail_arguments?: string[] }} Refusal */

/** A clause has a full stop or not, as it stands alone or within another. */
const unstopped = (/** @type {string} */ sentence) => sentence.replace(/\.$/, "");

/** An entry gives its own English only where the server's names something as the API does. */
const PATTERNS = patternsOf(
  [...REFUSALS].map(([sent, texts]) => [unstopped(sent), texts.length === 3 ? texts : [sent, ...texts]]),
);

/** Between the conditions of a transition. */
const OR = "; or ";

/** Stands for the field in a sentence that begins with it. No text from the server holds it. */
const SUBJECT = "\0";

/**
 * @param {Refusal} refusal
 * @param {string} [label] of the form's field that is at fault
 */
export function explained({ detail, field, detail_code, detail_arguments = [] }, label) {
  if (detail_code) return told(detail, detail_code, detail_arguments);
  const sentence = field && detail.startsWith(`${field} `) ? SUBJECT + detail.slice(field.length) : detail;
  const words = known(sentence) ?? (language.get() === "en" ? sentence : t("It was refused: {why}", { why: sentence }));
  const whole = /[.。]$/.test(words) ? words : words + (language.get() === "en" ? "." : "。");
  return whole.replace(SUBJECT, () => label ?? labelOf(field ?? ""));
}

/**
 * @param {string} sentence
 * @returns {string | undefined}
 */
function known(sentence) {
  const found = matched(PATTERNS, unstopped(sentence));
  if (!found) return said(sentence) === sentence ? undefined : said(sentence);
  return chosen(found.texts)?.replace(/\{(\d)\}/g, (_, place) => inWords(found.values[place - 1] ?? ""));
}

/**
 * A blank may hold a code of the API's, or another sentence.
 * @param {string} value
 * @returns {string}
 */
function inWords(value) {
  if (value.includes(OR)) return value.split(OR).map(inWords).join(known(OR));
  const code = value.replace("force with ", "force_");
  return (
    knownTerm("state", code) ??
    knownTerm("action", code) ??
    knownTerm("review", code) ??
    knownTerm("role", code) ??
    knownTerm("mandate", code) ??
    known(value) ??
    value
  );
}

/** @param {string} field such as amount, shares[1].percent or sla.warn_before_minutes */
function labelOf(field) {
  const name =
    field
      .split(".")
      .at(-1)
      ?.replace(/\[\d+\]/, "") ?? "";
  const row = /\[(\d+)\]/.exec(field)?.[1];
  if (/^[A-Z]{3}$/i.test(name) && field.includes(".")) return `${term("field", "ccy")} ${name}`;
  return (
    (knownTerm("threshold", name) ?? knownTerm("limit", name) ?? term("field", name)) +
    (row ? ` ${Number(row) + 1}` : "")
  );
}
