// Times are Hong Kong's, as in the books, wherever the browser is.
import { t } from "../words/words.js";

export const ZONE = "HKT";
const ZONE_OFFSET = "+08:00";
const ZONE_AHEAD_MS = 8 * 3_600_000;
export const DAY_MS = 24 * 3_600_000;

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
  if (d) return h ? t("{d} d {h} h", { d, h }) : t("{d} d", { d });
  if (h) return m ? t("{h} h {m} min", { h, m }) : t("{h} h", { h });
  if (m) return s ? t("{m} min {s} s", { m, s }) : t("{m} min", { m });
  return seconds ? t("{s} s", { s: Math.floor(millis / 100) / 10 }) : t("{ms} ms", { ms: Math.round(millis) });
}
