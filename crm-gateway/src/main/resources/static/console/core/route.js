// Where the person is, with every filter, is the URL's fragment: #/procedures?status=new
import { cell } from "./cell.js";

function read() {
  const [path = "", search = ""] = location.hash.slice(1).split(/\?(.*)/s);
  return {
    parts: path.split("/").filter((part) => /^[\w-]+$/.test(part)),
    query: Object.fromEntries(new URLSearchParams(search)),
  };
}

export const route = cell(read());

/** What the name of a list's place in its pages starts with. */
export const PAGING = "page-";

/** @type {Map<string, Record<string, string>>} The filters with which each page was last seen. */
const lastSeen = new Map();
const remember = () => lastSeen.set(route.get().parts.join("/"), route.get().query);
route.watch(remember);
remember();
addEventListener("hashchange", () => route.set(read()));

/**
 * Leaves out what is empty.
 * @param {string} path
 * @param {Query} query
 */
export function withQuery(path, query) {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    if (value) search.set(name, String(value));
  }
  return search.size === 0 ? path : `${path}${path.includes("?") ? "&" : "?"}${search}`;
}

/** @param {string} link such as #/cases */
export function go(link) {
  location.hash = link;
}

/**
 * Goes there, and leaves no trace of the present URL in the history.
 * @param {string} link
 */
export function replace(link) {
  history.replaceState(null, "", `/${link}`);
  route.set(read());
}

/**
 * The link to this page with some filters changed. Its lists start again from their first pages.
 * @param {Query} changes
 */
export function here(changes) {
  const { parts, query } = route.get();
  const filters = Object.entries(query).filter(([name]) => !name.startsWith(PAGING));
  return withQuery(`#/${parts.join("/")}`, { ...Object.fromEntries(filters), ...changes });
}

/**
 * The link to a list as the person left it, unless they left it on another tab.
 * @param {string} link such as #/splits?tab=settlements
 */
export function asLeft(link) {
  const [path = "", search] = link.split("?");
  const query = lastSeen.get(path.slice("#/".length));
  const same = query && [...new URLSearchParams(search)].every(([name, value]) => query[name] === value);
  return same ? withQuery(path, query) : link;
}
