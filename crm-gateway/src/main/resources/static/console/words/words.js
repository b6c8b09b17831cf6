// The console's two languages. English is the key of the Chinese dictionary, so the type checker finds a missing entry.

import { grouped } from "../core/amounts.js";
import { cell } from "../core/cell.js";
import { MESSAGES } from "./messages.js";
import { SENTENCES } from "./sentences.js";
import { TERMS } from "./terms.js";
import { ZH } from "./zh.js";

const KEPT = "sluice.language";

export const language = cell(localStorage.getItem(KEPT) ?? (navigator.language.startsWith("zh") ? "zh-CN" : "en"));
document.documentElement.lang = language.get();

export function switchLanguage() {
  const other = chinese() ? "en" : "zh-CN";
  localStorage.setItem(KEPT, other);
  document.documentElement.lang = other;
  language.set(other);
}

export function chinese() {
  return language.get() === "zh-CN";
}

/**
 * @param {keyof typeof ZH} english
 * @param {Record<string, unknown>} [values] for its {names}
 */
export function t(english, values = {}) {
  return (chinese() ? ZH[english] : english).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * One of the API's codes in words. One that this console does not know is shown nearly as it is.
 * @param {keyof typeof TERMS} kind
 * @param {string} code
 */
export function term(kind, code) {
  return knownTerm(kind, code) ?? code.replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase());
}

/**
 * @param {keyof typeof TERMS} kind
 * @param {string} code
 */
export function knownTerm(kind, code) {
  /** @type {Record<string, string[]>} */
  const terms = TERMS[kind];
  return terms[code]?.[chinese() ? 1 : 0];
}

/**
 * Every code of a kind with its words, for a menu.
 * @param {keyof typeof TERMS} kind
 * @returns {Option[]}
 */
export function options(kind) {
  return Object.keys(TERMS[kind]).map((code) => [code, term(kind, code)]);
}

/**
 * What the server says with a code, in the chosen language and with its amounts grouped.
 * @param {string} english for a code that this console does not know
 * @param {string | null | undefined} code
 * @param {string[]} values
 */
export function told(english, code, values) {
  const template = MESSAGES[code ?? ""]?.[chinese() ? 1 : 0];
  return template ? filled(template, values) : said(english);
}

/** @type {(template: string, values: string[]) => string} */
const filled = (template, values) =>
  template.replace(/\{(\d)\}/g, (_, place) =>
    (values[place - 1] ?? "").replace(/(?<=^|[\s-])[\d.]+(?= [A-Z]{3}\b)/g, grouped),
  );

/**
 * A sentence that the server wrote with no code, as in history. A known one is put in the chosen language.
 * @param {string} english
 */
export function said(english) {
  for (const { pattern, templates } of PATTERNS) {
    const places = pattern.exec(english);
    if (places)
      return filled(
        templates[chinese() ? 1 : 0],
        [1, 2, 3, 4].map((place) => places.groups?.[`at${place}`] ?? ""),
      );
  }
  return english;
}

const PATTERNS = [...Object.entries(SENTENCES), ...Object.values(MESSAGES)].map((templates) => {
  const source = templates[0].replace(/[.()?*+[\]]/g, "\\$&").replace(/\{(\d)\}/g, "(?<at$1>.{1,300}?)");
  return { pattern: new RegExp(`^${source}$`), templates };
});
