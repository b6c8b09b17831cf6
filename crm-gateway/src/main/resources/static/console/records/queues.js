import { grouped } from "../core/amounts.js";
import { cell } from "../core/cell.js";

/** The sidebar reads these for every page. */
export const queues = cell(/** @type {Live<Queues>} */ ({}));

/**
 * The server stops counting somewhere.
 * @param {number} count
 */
export function counted(count) {
  return grouped(count) + (count >= (queues.get().data?.most_counted ?? Infinity) ? "+" : "");
}
