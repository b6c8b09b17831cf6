// A page's filters, which live in its URL.
import { html, useRef } from "../core/preact.js";
import { here, replace, route } from "../core/route.js";
import { t } from "../words/words.js";

/** @param {{ filters: Field[], children?: View }} props */
export function Filters({ filters, children }) {
  const { query } = route.get();
  const inUse = filters.some(({ name }) => query[name]);
  const cleared = here(Object.fromEntries(filters.map(({ name }) => [name, ""])));
  return html`
    <div class="filters" role="search">
      ${filters.map((filter) => html`<${Filter} key=${filter.name} filter=${filter} value=${query[filter.name] ?? filter.value ?? ""} />`)}
      ${inUse && html`<a href=${cleared}>${t("Clear")}</a>`}
      ${children && html`<div class="actions">${children}</div>`}
    </div>`;
}

/** @param {{ filter: Field, value: string }} props */
function Filter({ filter: { name, label, type, options }, value }) {
  const page = route.get().parts;
  /**
   * Filters leave no trail in the history, so Back leaves the list.
   * @param {{ target: HTMLInputElement }} event
   */
  function apply({ target }) {
    // Leaving the page takes the focus away too, and must not put this filter on the next page.
    if (route.get().parts.join() !== page.join()) return;
    if (target.validity.badInput) target.value = value;
    else if (target.value.trim() !== value) replace(here({ [name]: target.value.trim() }));
  }
  // A date "changes" at every key, through years such as 0002. One that is typed waits for Enter or for the focus to leave.
  const typing = useRef(false);
  const dateEvents = type === "date" && {
    onKeyDown(/** @type {KeyboardEvent & { target: HTMLInputElement }} */ event) {
      typing.current = true;
      if (event.key === "Enter") apply(event);
    },
    onMouseDown() {
      typing.current = false;
    },
    onChange: (/** @type {{ target: HTMLInputElement }} */ event) => typing.current || apply(event),
    onBlur: (/** @type {{ target: HTMLInputElement }} */ event) => typing.current && apply(event),
  };
  // Set through the element, and only when the URL changes, so that a redraw never undoes someone's typing.
  const show = (/** @type {HTMLInputElement | null} */ input) => {
    if (input && input.dataset.shown !== value) input.value = input.dataset.shown = value;
  };
  return html`
    <label class=${value ? "set" : ""}>
      <span>${label}</span>
      ${
        options
          ? html`
            <select name=${name} onChange=${apply}>
              <option value="">${t("Any")}</option>
              ${options.map(([option, words]) => html`<option value=${option} selected=${option === value}>${words}</option>`)}
            </select>`
          : html`<input name=${name} type=${type ?? "text"} ref=${show} onChange=${apply} ...${dateEvents} />`
      }
    </label>`;
}
