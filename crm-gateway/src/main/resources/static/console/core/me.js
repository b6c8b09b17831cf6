// The signed-in person, and the business clock, which in the demo is not this computer's.
import { cell } from "./cell.js";
import { useEffect, useState } from "./preact.js";

export const me = cell(/** @type {Me} */ ({ name: "", roles: [], on_duty: false, now: "" }));

let clockAheadMs = 0;
me.watch(() => {
  clockAheadMs = Date.parse(me.get().now) - Date.now();
});

/** @param {...string} roles any one of which will do */
export function may(...roles) {
  return roles.some((role) => me.get().roles.includes(role));
}

export function now() {
  return Date.now() + clockAheadMs;
}

/** The business time, drawn again every second. */
export function useNow() {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick((count) => count + 1), 1000);
    return () => clearInterval(timer);
  }, []);
  return now();
}
