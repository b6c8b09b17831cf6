// The console's two languages. English is the key of the Chinese dictionary, so the type checker finds a missing entry.

import { grouped } from "../core/amounts.js";
import { cell } from "../core/cell.js";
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
 * A sentence that the server wrote. A known one is put in the chosen language, with its amounts grouped.
 * @param {string} english
 */
export function said(english) {
  for (const [pattern, translation] of PATTERNS) {
    const match = pattern.exec(english);
    if (!match) continue;
    const sentence = chinese() ? translation.replace(/\{(\d)\}/g, (_, index) => match[Number(index)] ?? "") : english;
    return sentence.replace(/(?<=^|[\s-])[\d.]+(?= [A-Z]{3}\b)/g, grouped);
  }
  return english;
}

const PATTERNS = Object.entries(SENTENCES).map(([english, translation]) => {
  const source = english.replace(/[.()?*+[\]]/g, "\\$&").replace(/\{\d\}/g, "(.{1,300}?)");
  return /** @type {const} */ ([new RegExp(`^${source}$`), translation]);
});
