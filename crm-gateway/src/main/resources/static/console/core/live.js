import { api, Problem } from "./api.js";
import { cell } from "./cell.js";
import { useEffect, useRef, useState } from "./preact.js";
import { listen } from "./stream.js";

const SHORTEST_REST_MS = 700;
/** After a slow read it rests this many times as long, so that an open page cannot keep the database busy. */
const REST_RATIO = 4;
const LONGEST_REST_MS = 20_000;
const USUAL_PERIOD_MS = 30_000;

const PASSING = ["unavailable", "rate_limited"];

/** A first read that is refused so has had its answer, which the page shows in its place. */
const ANSWERED = ["not_found", "invalid_request", "forbidden"];

/** How many things on the page could not be read, and so are missing or may be out of date. */
export const outdated = cell(0);

/** @typedef {(change: Change) => boolean} Concerns */

/** @type {(...names: string[]) => Concerns} */
export const named =
  (...names) =>
  (change) =>
    names.includes(change.name);

/** @type {(field: string, value: string) => Concerns} */
export const about = (field, value) => (change) => change.data[field] === value;

/**
 * Reads something, and reads it again when an event concerns it. However many events come, one read is under way at
 * most, and one more follows the last event.
 * @param {string | null} path null for nothing
 * @param {Concerns} [concerns]
 * @param {number} [periodMs] it is also read this often, for changes that have no event; 0 for never
 * @returns {Live<any>}
 */
export function useLive(path, concerns, periodMs = USUAL_PERIOD_MS) {
  const [state, setState] = useState(/** @type {Live<unknown> & { path?: string }} */ ({}));
  const latestConcerns = useRef(concerns);
  latestConcerns.current = concerns;

  useEffect(() => {
    if (path === null) return;
    const gone = new AbortController();
    let reading = false;
    let stale = false;
    let urgent = false;
    /** @type {number | null} */
    let resting = null;

    const read = async () => {
      [reading, stale, urgent, resting] = [true, false, false, null];
      const began = performance.now();
      const answer = await api(path, { signal: gone.signal }).then(
        (data) => ({ data }),
        (error) => ({ error: error instanceof Problem ? error : new Problem({ code: "", detail: error.message }) }),
      );
      if (gone.signal.aborted) return;
      setState((before) => ({ path, data: before.path === path ? before.data : undefined, ...answer }));
      reading = false;
      stale ||= "error" in answer && PASSING.includes(answer.error.code);
      const rest = Math.max(SHORTEST_REST_MS, Math.min(LONGEST_REST_MS, REST_RATIO * (performance.now() - began)));
      resting = setTimeout(rested, urgent ? 0 : rest);
    };
    const rested = () => {
      resting = null;
      if (stale) read();
    };
    /** @param {boolean} atOnce */
    const ask = (atOnce) => {
      stale = true;
      urgent ||= atOnce;
      if (reading || (resting !== null && !atOnce)) return;
      clearTimeout(resting ?? undefined);
      read();
    };

    read();
    const stopListening = listen((change) => {
      if (change === null || latestConcerns.current?.(change)) ask(change === null);
    });
    const period = periodMs ? setInterval(() => document.hidden || ask(false), periodMs) : undefined;
    return () => {
      gone.abort();
      stopListening();
      clearInterval(period);
      clearTimeout(resting ?? undefined);
    };
  }, [path, periodMs]);

  /** @type {Live<unknown>} */
  const shown = state.path === path ? state : {};
  useRedBar(shown.error !== undefined && (shown.data !== undefined || !ANSWERED.includes(shown.error.code)));
  return shown;
}

/** @param {boolean} behind whether something on the page could not be read */
export function useRedBar(behind) {
  useEffect(() => {
    if (!behind) return;
    outdated.set(outdated.get() + 1);
    return () => outdated.set(outdated.get() - 1);
  }, [behind]);
}
