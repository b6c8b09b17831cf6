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
 * The link to this page with some filters changed.
 * @param {Query} changes
 */
export function here(changes) {
  const { parts, query } = route.get();
  return withQuery(`#/${parts.join("/")}`, { ...query, ...changes });
}
