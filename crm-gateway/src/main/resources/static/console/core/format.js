// Amounts stay decimal strings or BigInts from end to end. Times are Hong Kong's, as in the books.
import { t } from "../words/words.js";

export const ZONE = "HKT";
const ZONE_OFFSET = "+08:00";
const ZONE_AHEAD_MS = 8 * 3_600_000;
export const DAY_MS = 24 * 3_600_000;

/**
 * "43210.98" becomes "43,210.98".
 * @param {string | number} decimal a number only for a count
 */
export function grouped(decimal) {
  return String(decimal).replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));
}

/**
 * Takes the commas out of "43,210.98". Any others stay for the server to refuse: "1,50" may have meant one and a half.
 * @param {string} typed
 */
export function ungrouped(typed) {
  return /^\d{1,3}(,\d{3})+(\.\d+)?$/.test(typed) ? typed.replaceAll(",", "") : typed;
}

/** @param {string[]} amounts of one currency, and so with the same number of decimals */
export function sum(amounts) {
  const decimals = amounts[0]?.split(".")[1]?.length ?? 0;
  const total = amounts.reduce((so, amount) => so + BigInt(amount.replace(".", "")), 0n);
  const digits = (total < 0n ? -total : total).toString().padStart(decimals + 1, "0");
  const plain = decimals === 0 ? digits : `${digits.slice(0, -decimals)}.${digits.slice(-decimals)}`;
  return total < 0n ? `-${plain}` : plain;
}

/** @param {string} amount */
export function isZero(amount) {
  return !/[1-9]/.test(amount);
}

/**
 * As 2027-02-05 18:00:00.000.
 * @param {string | number} moment
 */
export function wallClock(moment) {
  return new Date(new Date(moment).getTime() + ZONE_AHEAD_MS).toISOString().slice(0, 23).replace("T", " ");
}

/** @param {string | number} moment */
export function time(moment) {
  return `${wallClock(moment).slice(0, 19)} ${ZONE}`;
}

/** @param {string | number} moment */
export function dayOf(moment) {
  return wallClock(moment).slice(0, 10);
}

/** @param {string} digits YYYYMMDD */
export function dashed(digits) {
  return digits.replace(/^(\d{4})(\d\d)(\d\d)$/, "$1-$2-$3");
}

/**
 * In RFC 3339.
 * @param {string} day
 */
export function momentAt(day, clock = "00:00") {
  return `${day}T${clock}:00${ZONE_OFFSET}`;
}

/** @param {number} millis */
export function duration(millis) {
  const seconds = Math.floor(millis / 1000);
  const [d, h, m, s] = [seconds / 86_400, (seconds / 3600) % 24, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  if (d) return t("{d} d {h} h", { d, h });
  if (h) return t("{h} h {m} min", { h, m });
  if (m) return t("{m} min {s} s", { m, s });
  return seconds ? t("{s} s", { s: Math.floor(millis / 100) / 10 }) : t("{ms} ms", { ms: Math.round(millis) });
}

/**
 * Rounded down, so that 100% means all.
 * @param {number} part
 * @param {number} whole
 */
export function percent(part, whole) {
  return whole === 0 ? "—" : `${Math.floor((1000 * part) / whole) / 10}%`;
}
