// The one event stream. An event only says what to read again, so nothing is replayed after a gap: all is read again.
import { request } from "./api.js";
import { cell } from "./cell.js";

/** The server sends a heartbeat every 10 s. */
const SILENCE_MS = 25_000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;

export const connection = cell(/** @type {"connecting" | "live" | "lost"} */ ("connecting"));

/** @type {Set<(change: Change | null) => void>} */
const listeners = new Set();

/** @param {(change: Change | null) => void} listener hears null when anything may have changed */
export function listen(listener) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export function refreshAll() {
  for (const listener of listeners) listener(null);
}

/**
 * Follows events until the result is called. A hidden tab lets its stream go, because over HTTP/1.1 a browser has six
 * connections for all of its tabs.
 */
export function followEvents() {
  let following = new AbortController();
  const restart = () => {
    following.abort();
    following = new AbortController();
    if (!document.hidden) keepFollowing(following.signal);
  };
  restart();
  document.addEventListener("visibilitychange", restart);
  return () => {
    document.removeEventListener("visibilitychange", restart);
    following.abort();
  };
}

/** @param {AbortSignal} stop */
async function keepFollowing(stop) {
  connection.set("connecting");
  for (let pause = FIRST_RETRY_MS; !stop.aborted; pause = Math.min(2 * pause, LONGEST_RETRY_MS)) {
    // However it ends, the remedy is to connect again.
    await follow(stop).catch(() => {});
    if (stop.aborted) return;
    if (connection.get() === "live") pause = FIRST_RETRY_MS;
    connection.set("lost");
    await new Promise((resolve) => setTimeout(resolve, pause * (0.5 + Math.random())));
  }
}

/** @param {AbortSignal} stop */
async function follow(stop) {
  const silent = new AbortController();
  const watch = () => setTimeout(() => silent.abort(), SILENCE_MS);
  let watchdog = watch();
  const { body } = await request("/v1/events", { signal: AbortSignal.any([stop, silent.signal]) });
  if (!body) return;
  connection.set("live");
  refreshAll();
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    clearTimeout(watchdog);
    watchdog = watch();
    const frames = (unfinished + chunk.value).split("\n\n");
    unfinished = frames.pop() ?? "";
    frames.forEach(deliver);
  }
}

/** @param {string} frame */
function deliver(frame) {
  const [, name, data] = /\nevent: (\w+)\ndata: (.*)/s.exec(frame) ?? [];
  if (!name || !data) return;
  const change = { name, data: JSON.parse(data) };
  for (const listener of listeners) listener(change);
}
