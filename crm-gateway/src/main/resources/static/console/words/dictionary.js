// Every area's words as one dictionary. A new area is a file in areas/, imported and listed here.

import accounts from "./areas/accounts.js";
import api from "./areas/api.js";
import archive from "./areas/archive.js";
import books from "./areas/books.js";
import cases from "./areas/cases.js";
import common from "./areas/common.js";
import conditions from "./areas/conditions.js";
import customer from "./areas/customer.js";
import deposits from "./areas/deposits.js";
import errors from "./areas/errors.js";
import errorsCases from "./areas/errors-cases.js";
import errorsFiles from "./areas/errors-files.js";
import errorsMoney from "./areas/errors-money.js";
import errorsSettings from "./areas/errors-settings.js";
import finance from "./areas/finance.js";
import funds from "./areas/funds.js";
import history from "./areas/history.js";
import holidays from "./areas/holidays.js";
import overview from "./areas/overview.js";
import paymentFiles from "./areas/payment-files.js";
import procedures from "./areas/procedures.js";
import reconciliation from "./areas/reconciliation.js";
import remarks from "./areas/remarks.js";
import reviews from "./areas/reviews.js";
import sandbox from "./areas/sandbox.js";
import settings from "./areas/settings.js";
import shell from "./areas/shell.js";
import splits from "./areas/splits.js";
import states from "./areas/states.js";
import trading from "./areas/trading.js";
import troubles from "./areas/troubles.js";

const AREAS = /** @type {const} */ ([
  accounts,
  api,
  books,
  cases,
  common,
  customer,
  deposits,
  errors,
  finance,
  archive,
  funds,
  history,
  overview,
  paymentFiles,
  procedures,
  reconciliation,
  reviews,
  sandbox,
  settings,
  shell,
  splits,
  states,
  trading,
  troubles,
  errorsFiles,
  errorsSettings,
  errorsCases,
  errorsMoney,
  conditions,
  holidays,
  remarks,
]);

/**
 * Each list of texts ends with the Simplified and then the Traditional Chinese.
 * @typedef {object} Area
 * @property {Record<string, string[]>} [words] the console's own, by their English
 * @property {Record<string, Record<string, string[]>>} [terms] the API's codes by kind, English first
 * @property {Record<string, string[]>} [messages] what the server says with a code, English first
 * @property {Record<string, string[]>} [sentences] what history says with no code, by its English
 * @property {Record<string, string[]>} [prefaces] what Sluice puts before a person's remark, by its English
 * @property {Record<string, string[]>} [refusals] errors that have no code, by the server's English
 */

/**
 * @template Each
 * @template {string} Section
 * @typedef {Each extends Record<Section, infer Entries> ? keyof Entries & string : never} KeysOf
 */
/** @typedef {KeysOf<(typeof AREAS)[number], "words">} English */
/** @typedef {KeysOf<(typeof AREAS)[number], "terms">} Kind */

/** @type {readonly Area[]} */
const areas = AREAS;

/** @param {"words" | "messages" | "sentences" | "prefaces" | "refusals"} section */
const merged = (section) => new Map(areas.flatMap((area) => Object.entries(area[section] ?? {})));

export const WORDS = merged("words");
export const MESSAGES = merged("messages");
export const SENTENCES = merged("sentences");
export const PREFACES = merged("prefaces");
export const REFUSALS = merged("refusals");

/** @type {Map<string, Map<string, string[]>>} Several areas may add codes to one kind. */
export const TERMS = new Map();
// The longest list leads, so that a menu shows a kind's main codes before those that other areas add.
const lists = areas.flatMap((area) => Object.entries(area.terms ?? {}));
for (const [kind, codes] of lists.sort(([, a], [, b]) => Object.keys(b).length - Object.keys(a).length)) {
  TERMS.set(kind, new Map([...(TERMS.get(kind) ?? []), ...Object.entries(codes)]));
}
