// Draws a state machine from its table, with one Procedure's path on it.
import { html, useMemo } from "../core/preact.js";
import { toneOf } from "../records/procedures.js";
import { t, term } from "../words/words.js";

const WIDTH = 380;
const NODE = { width: 112, height: 24 };
const ROW_HEIGHT = 44;
const GAP = 16;
const COLUMN_WIDTH = NODE.width + GAP;
const COLUMNS = [0, 1, 2];
const DETOURS = /confirm|manual|move_next|waiting_trade/;

/** @typedef {{ x: number, y: number }} Point */

/** @param {{ machine: Machine, path: string[] }} props the path is the state after each Flow */
export function MachineDrawing({ machine, path }) {
  const places = useMemo(() => layOut(machine), [machine]);
  const taken = new Set(path.slice(1).map((state, index) => `${path[index]} ${state}`));
  const edges = [
    ...new Set(machine.transitions.filter(({ from, to }) => from !== to).map(({ from, to }) => `${from} ${to}`)),
  ];
  const current = path.at(-1) ?? "";
  const height = Math.max(...[...places.values()].map(({ y }) => y)) + NODE.height;
  const label = t("Its path: {states}", { states: path.map((state) => term("state", state)).join(", ") });
  return html`
    <svg class="machine" viewBox="0 0 ${WIDTH} ${height}" role="img" aria-label=${label}>
      <marker id="arrow" viewBox="0 0 6 6" refX="5" refY="3" markerWidth="4.5" markerHeight="4.5" orient="auto"><path d="M0 0L6 3L0 6z" /></marker>
      ${edges
        .sort((one, other) => Number(taken.has(one)) - Number(taken.has(other)))
        .map((edge) => {
          const [from, to] = edge.split(" ").map((state) => places.get(state));
          const kind = taken.has(edge) ? "taken" : edge.startsWith(`${current} `) ? "next" : "";
          // Every long way out, drawn at once, would be a tangle. Each shows once it is taken, or could be next.
          return (
            from &&
            to &&
            (kind || to.y - from.y === ROW_HEIGHT) &&
            html`<path class="edge ${kind}" d=${curve(from, to, [...places.values()])} />`
          );
        })}
      ${[...places].map(
        ([state, { x, y }]) => html`
          <g class="node ${state === current ? `current ${toneOf(state)}` : path.includes(state) ? "visited" : ""}">
            <title>${state}</title>
            <rect x=${x - NODE.width / 2} y=${y - NODE.height / 2} width=${NODE.width} height=${NODE.height} rx="6" />
            <text x=${x} y=${y + 4}>${term("state", state)}</text>
          </g>`,
      )}
    </svg>`;
}

/**
 * Each state lies one row below the lowest state that leads to it, loops aside. The usual path runs down the left,
 * detours down the middle, and failure down the right.
 * @param {Machine} machine
 * @returns {Map<string, Point>}
 */
function layOut({ initial, transitions }) {
  const rows = new Map([[initial, 0]]);
  /** @type {Map<string, number>} steps to success */
  const distances = new Map();
  /** @param {string[]} trail */
  const walk = (trail) => {
    const state = trail.at(-1) ?? "";
    rows.set(state, Math.max(rows.get(state) ?? 0, trail.length - 1));
    if (state.startsWith("end_ok")) {
      for (const [index, passed] of trail.entries()) {
        distances.set(passed, Math.min(distances.get(passed) ?? Infinity, trail.length - index));
      }
    }
    for (const to of new Set(transitions.filter(({ from }) => from === state).map((row) => row.to))) {
      if (!trail.includes(to)) walk([...trail, to]);
    }
  };
  walk([initial]);

  const places = new Map();
  let y = NODE.height / 2 + 2;
  for (let row = 0; row <= Math.max(...rows.values()); row++) {
    const states = [...rows.keys()].filter((state) => rows.get(state) === row);
    states.sort((one, other) => (distances.get(one) ?? 0) - (distances.get(other) ?? 0));
    const free = new Set(COLUMNS);
    for (const state of states) {
      if (free.size === 0) {
        for (const column of COLUMNS) free.add(column);
        y += ROW_HEIGHT;
      }
      const liked = state.startsWith("end_reverse")
        ? 0
        : !distances.has(state) || state === "pending/return"
          ? 2
          : DETOURS.test(state)
            ? 1
            : 0;
      const [column = 0] = [...free].sort((one, other) => Math.abs(one - liked) - Math.abs(other - liked));
      free.delete(column);
      places.set(state, { x: NODE.width / 2 + 1 + column * COLUMN_WIDTH, y });
    }
    y += ROW_HEIGHT;
  }
  return places;
}

/**
 * A way that would pass behind another state keeps to the gap between two columns, lest it seem to pass through it.
 * @param {Point} from
 * @param {Point} to
 * @param {Point[]} all
 */
function curve(from, to, all) {
  if (to.y <= from.y) {
    const side = from.x > to.x ? 1 : from.x < to.x ? -1 : 0;
    const [start, end] = [from.x - ((side || -1) * NODE.width) / 2, to.x + ((side || 1) * NODE.width) / 2];
    const bend = side ? (start + end) / 2 : start + GAP;
    return `M${start} ${from.y}C${bend} ${from.y} ${bend} ${to.y} ${end} ${to.y}`;
  }
  const [start, end] = [from.y + NODE.height / 2, to.y - NODE.height / 2];
  /** @type {(x1: number, y1: number, x2: number, y2: number) => string} */
  const cross = (x1, y1, x2, y2) => `C${x1} ${y2} ${x2} ${y1} ${x2} ${y2}`;
  const [turn, arrow] = [ROW_HEIGHT - NODE.height, 5];
  if (to.y - from.y === ROW_HEIGHT) return `M${from.x} ${start}${cross(from.x, start, to.x, end - arrow)}V${end}`;
  const right = Math.max(from.x, to.x);
  const blocked = all.some(({ x, y }) => x === right && y > from.y && y < to.y);
  const lane = !blocked ? right : right > COLUMN_WIDTH ? right - COLUMN_WIDTH / 2 : right + COLUMN_WIDTH / 2;
  return `M${from.x} ${start}${cross(from.x, start, lane, start + turn)}V${end - turn}${cross(lane, end - turn, to.x, end - arrow)}V${end}`;
}
