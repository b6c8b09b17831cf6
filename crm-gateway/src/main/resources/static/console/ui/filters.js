// A page's filters, which live in its URL.
import { html } from "../core/preact.js";
import { go, here, route } from "../core/route.js";
import { t } from "../words/words.js";

/** @param {{ filters: Field[], children?: View }} props */
export function Filters({ filters, children }) {
  const { query } = route.get();
  const inUse = filters.some(({ name }) => query[name]);
  const cleared = here(Object.fromEntries(filters.map(({ name }) => [name, ""])));
  return html`
    <div class="filters" role="search">
      ${filters.map((filter) => html`<${Filter} key=${filter.name} filter=${filter} value=${query[filter.name] ?? ""} />`)}
      ${inUse && html`<a href=${cleared}>${t("Clear")}</a>`}
      ${children && html`<div class="actions">${children}</div>`}
    </div>`;
}

/** @param {{ filter: Field, value: string }} props */
function Filter({ filter: { name, label, type, options }, value }) {
  const onChange = (/** @type {{ target: HTMLInputElement }} */ { target }) =>
    go(here({ [name]: target.value.trim() }));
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
            <select name=${name} onChange=${onChange}>
              <option value="">${t("Any")}</option>
              ${options.map(([option, words]) => html`<option value=${option} selected=${option === value}>${words}</option>`)}
            </select>`
          : html`<input name=${name} type=${type ?? "text"} ref=${show} onChange=${onChange} />`
      }
    </label>`;
}
