// Recognises a sentence that the server wrote with no code. {1} in its English stands for any text.

/** @typedef {{ pattern: RegExp, texts: string[] }} Pattern */

/**
 * One that is short, or begins with a blank, may also fit another's sentence, so those come last.
 * @param {[english: string, texts: string[]][]} entries
 * @returns {Pattern[]}
 */
export const patternsOf = (entries) =>
  entries
    .toSorted(
      ([one], [other]) => Number(one.startsWith("{")) - Number(other.startsWith("{")) || other.length - one.length,
    )
    .map(([english, texts]) => {
      const source = english.replace(/[.()?*+[\]$^|\\]/g, "\\$&").replace(/\{(\d)\}/g, "(?<at$1>.{1,300}?)");
      return { pattern: new RegExp(`^${source}$`), texts };
    });

/**
 * @param {Pattern[]} patterns
 * @param {string} sentence
 */
export function matched(patterns, sentence) {
  for (const { pattern, texts } of patterns) {
    const places = pattern.exec(sentence);
    if (places) return { texts, values: [1, 2, 3, 4, 5].map((place) => places.groups?.[`at${place}`] ?? "") };
  }
  return undefined;
}
