import { useLive } from "../core/live.js";
import { html } from "../core/preact.js";
import { go, PAGING, replace, route, withQuery } from "../core/route.js";
import { t } from "../words/words.js";
import { loaded } from "./parts.js";
import { Ticks } from "./several.js";

const PAGE_SIZE = 50;
/** With more columns, a phone shows each row as a block of labelled values. */
const MOST_ON_A_PHONE = 3;

/**
 * @template T
 * @typedef {{ columns: Column<T>[], link?: (row: T) => string, empty: string, several?: import("./several.js").Several<T> }} Layout
 */

/**
 * With a link, a row opens on a click, and its first cell takes the keyboard's focus.
 * @template T
 * @param {T[]} rows
 * @param {Layout<T>} layout
 */
export function table(rows, layout) {
  if (rows.length === 0) return html`<p class="empty">${layout.empty}</p>`;
  if (!layout.several) return grid(rows, layout);
  return html`<${Ticks} rows=${rows} several=${layout.several} draw=${(/** @type {Tick<T>} */ tick) => grid(rows, layout, tick)} />`;
}

/**
 * @template T
 * @typedef {import("./several.js").Tick<T>} Tick
 */

/**
 * @template T
 * @param {T[]} rows
 * @param {Layout<T>} layout
 * @param {Tick<T>} [tick]
 */
function grid(rows, { columns, link }, tick) {
  return html`
    <div class="scroller">
      <table class=${columns.length > MOST_ON_A_PHONE ? "broad" : ""}>
        <thead><tr>${tick && html`<th class="tick">${tick(rows, t("Choose all"))}</th>`}${columns.map(([label, , kind]) => html`<th class=${kind} scope="col">${label}</th>`)}</tr></thead>
        <tbody>
          ${rows.map((row, index) => {
            const href = link?.(row);
            return html`
              <tr key=${href ? href + (isRecord(row) ? "" : index) : index} class=${href && "opens"} onClick=${href && opener(href)}>
                ${tick && html`<td class="tick">${tick([row], t("Choose this row"))}</td>`}
                ${columns.map(([label, cell, kind], column) => {
                  const value = cell(row);
                  const content = href && column === 0 ? html`<a class="row" href=${href}>${value}</a>` : value;
                  return html`<td class=${kind} data-label=${label} title=${kind === "clip" && typeof value === "string" ? value : null}>${content}</td>`;
                })}
              </tr>`;
          })}
        </tbody>
      </table>
    </div>`;
}

/**
 * One of the API's lists, a page at a time, kept up to date.
 * @template T
 * @param {string} path
 * @param {Layout<T> & { concerns?: import("../core/live.js").Concerns, periodMs?: number }} layout
 */
export function list(path, layout) {
  const draw = (/** @type {T[]} */ rows) => table(rows, layout);
  return html`<${Pages} key=${path} path=${path} draw=${draw} concerns=${layout.concerns} periodMs=${layout.periodMs} />`;
}

/** @param {{ path: string, draw: (rows: any[]) => View, size?: number, concerns?: import("../core/live.js").Concerns, periodMs?: number }} props */
export function Pages({ path, draw, size = PAGE_SIZE, concerns, periodMs }) {
  // The cursors are in the URL, so Back and a reload keep the page. A page may hold several lists, so each has a name.
  const { parts, query } = route.use();
  const name = PAGING + shortName(path);
  const cursors = query[name]?.split(" ") ?? [];
  const setCursors = (/** @type {string[]} */ next) =>
    replace(withQuery(`#/${parts.join("/")}`, { ...query, [name]: next.join(" ") }));
  /** @type {Live<Page<unknown>>} */
  const page = useLive(withQuery(path, { limit: size, cursor: cursors.at(-1) }), concerns, periodMs);
  return loaded(
    page,
    ({ data, next_cursor, archived_through }) => html`
      ${draw(data)}
      ${!next_cursor && archived_through && html`<p class="quiet">${t("Procedures up to {day} are archived. Find one by its number or a reference.", { day: archived_through })}</p>`}
      ${
        (next_cursor || cursors.length > 0) &&
        html`
          <div class="pager">
            <span class="quiet">${t("Page {number}", { number: cursors.length + 1 })}</span>
            <button disabled=${cursors.length === 0} onClick=${() => setCursors(cursors.slice(0, -1))}>${t("Previous")}</button>
            <button disabled=${!next_cursor} onClick=${() => setCursors([...cursors, next_cursor ?? ""])}>${t("Next")}</button>
          </div>`
      }`,
  );
}

/**
 * Such a row keeps its place in the page, and the focus, while others come and go.
 * @param {unknown} row
 */
const isRecord = (row) => Object.hasOwn(Object(row), "id");

/** @param {string} href */
function opener(href) {
  return (/** @type {MouseEvent} */ event) => {
    const ownTarget = /** @type {Element} */ (event.target).closest("a, button, .tick");
    if (!ownTarget && getSelection()?.isCollapsed) go(href);
  };
}

/** @param {string} path */
function shortName(path) {
  return [...path].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) >>> 0, 0).toString(36);
}
