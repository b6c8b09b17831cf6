// The console's three languages. English is the key of its own words, so the type checker finds a missing entry.

import { grouped } from "../core/amounts.js";
import { cell } from "../core/cell.js";
import { MESSAGES, PREFACES, SENTENCES, TERMS, WORDS } from "./dictionary.js";

import { matched, patternsOf } from "./patterns.js";

/** @import { English, Kind } from "./dictionary.js" */

const KEPT = "sluice.language";

/** The authors in history whose remarks Sluice wrote. */
const NOT_PEOPLE = ["system", "bank", "restore"];
/** Each by its own name, in the order of a dictionary's texts. */
export const LANGUAGES = { en: "English", "zh-CN": "简体", "zh-HK": "繁體" };

export const language = cell(localStorage.getItem(KEPT) ?? nearestTo(navigator.language));
document.documentElement.lang = language.get();

/** @param {string} tag one of LANGUAGES */
export function chooseLanguage(tag) {
  localStorage.setItem(KEPT, tag);
  document.documentElement.lang = tag;
  language.set(tag);
}

/** @param {string} tag the browser's, such as zh-TW */
export function nearestTo(tag) {
  const { language, script } = new Intl.Locale(tag).maximize();
  if (language !== "zh" && language !== "yue") return "en";
  return script === "Hant" ? "zh-HK" : "zh-CN";
}

/** @param {string[] | undefined} texts in every language */
export const chosen = (texts) => texts?.[Object.keys(LANGUAGES).indexOf(language.get())];

/**
 * @param {English} english
 * @param {Record<string, unknown>} [values] for its {names}
 */
export function t(english, values = {}) {
  const template = chosen([english, ...(WORDS.get(english) ?? [])]) ?? english;
  return template.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * One of the API's codes in words. One that this console does not know is shown nearly as it is.
 * @param {Kind} kind
 * @param {string} code
 */
export function term(kind, code) {
  return knownTerm(kind, code) ?? code.replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase());
}

/**
 * @param {Kind} kind
 * @param {string} code
 */
export function knownTerm(kind, code) {
  return chosen(TERMS.get(kind)?.get(code));
}

/**
 * Every code of a kind with its words, for a menu.
 * @param {Kind} kind
 * @returns {Option[]}
 */
export function options(kind) {
  return [...(TERMS.get(kind)?.keys() ?? [])].map((code) => [code, term(kind, code)]);
}

/**
 * What the server says with a code, in the chosen language and with its amounts grouped.
 * @param {string} english for a code that this console does not know
 * @param {string | null | undefined} code
 * @param {string[]} values
 */
export function told(english, code, values) {
  const template = chosen(MESSAGES.get(code ?? ""));
  return template ? filled(template, values) : said(english);
}

/** @param {string} value a blank's, which may be a code of the API's, or another sentence */
const inWords = (value) =>
  knownTerm("state", value) ??
  knownTerm("result", value) ??
  (knownTerm("funds_step", value) ?? knownTerm("field", value))?.toLowerCase() ??
  said(value);

/** @type {(template: string, values: string[]) => string} */
const filled = (template, values) =>
  template.replace(/\{(\d)\}/g, (_, place) =>
    inWords(values[place - 1] ?? "").replace(/(?<=^|[\s-])[\d.]+(?= [A-Z]{3}\b)/g, grouped),
  );

/**
 * A sentence that the server wrote with no code, as in history. A known one is put in the chosen language.
 * Of several in a row, each is.
 * @param {string} english
 * @returns {string}
 */
export function said(english) {
  const found = matched(PATTERNS, english);
  if (found) return filled(chosen(found.texts) ?? english, found.values);
  const sentences = english.trimEnd().split(/(?<=\.) /);
  return sentences.length > 1 || english.endsWith(" ") ? sentences.map(said).join(" ") : english;
}

/**
 * A remark in history. A person's stays as they typed it, though Sluice may have begun it with a sentence of its own,
 * such as "Matched to Procedure 12."
 * @param {string} remark
 * @param {MaybeText | undefined} author
 */
export function remarked(remark, author) {
  if (NOT_PEOPLE.includes(author ?? "")) return said(remark);
  const found = matched(PREFACED, remark);
  return chosen(found?.texts)?.replace(/\{(\d)\}/g, (_, place) => found?.values[place - 1] ?? "") ?? remark;
}

const PATTERNS = patternsOf(
  [...[...SENTENCES].map((entry) => entry.flat()), ...MESSAGES.values()].map((texts) => [texts[0] ?? "", texts]),
);
const PREFACED = patternsOf([...PREFACES].map(([english, texts]) => [english, [english, ...texts]]));
