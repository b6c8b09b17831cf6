// Draws a state machine from its table, with one Procedure's path on it.
import { html, useMemo } from "../core/preact.js";
import { toneOf } from "../records/procedures.js";
import { t, term } from "../words/words.js";

const WIDTH = 380;
const NODE = { width: 112, height: 24 };
const ROW_HEIGHT = 40;
const COLUMN_WIDTH = 128;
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
            html`<path class="edge ${kind}" d=${curve(from, to)} />`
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
 * @param {Point} from
 * @param {Point} to
 */
function curve(from, to) {
  if (to.y <= from.y) {
    const [start, end] = [from.x + NODE.width / 2, to.x + NODE.width / 2];
    const bend = Math.max(start, end) + COLUMN_WIDTH / 2;
    return `M${start} ${from.y}C${bend} ${from.y} ${bend} ${to.y} ${end} ${to.y}`;
  }
  const [start, end] = [from.y + NODE.height / 2, to.y - NODE.height / 2];
  const turn = Math.min(ROW_HEIGHT, end - start);
  // A long way runs down the column that is further right, which is the emptier.
  const top = from.x > to.x ? end - turn : start;
  return `M${from.x} ${start}V${top}C${from.x} ${top + turn / 2} ${to.x} ${top + turn / 2} ${to.x} ${top + turn}V${end}`;
}
