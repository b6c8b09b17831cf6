import { useLayoutEffect, useState } from "./preact.js";

/**
 * A value that the whole page shares. A component that calls `use` is drawn again when it changes.
 * @template T
 * @param {T} value
 */
export function cell(value) {
  /** @type {Set<() => void>} */
  const watchers = new Set();

  /** @param {() => void} watcher */
  function watch(watcher) {
    watchers.add(watcher);
    return () => void watchers.delete(watcher);
  }

  return {
    watch,
    get: () => value,
    /** @param {T} next */
    set(next) {
      if (next === value) return;
      value = next;
      for (const watcher of [...watchers]) watcher();
    },
    use() {
      const [, redraw] = useState(0);
      useLayoutEffect(() => watch(() => redraw((count) => count + 1)), []);
      return value;
    },
  };
}
