// Keyboard shortcuts. None of them changes anything.
import { html } from "../core/preact.js";
import { go } from "../core/route.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { button, Facts } from "../ui/parts.js";
import { t } from "../words/words.js";
import { places } from "./places.js";

const allPlaces = () => places().flatMap((group) => group.places);

export function followKeys() {
  let last = "";
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    if (event.key === "Escape" && target.id === "find") target.blur();
    if (event.ctrlKey || event.metaKey || event.altKey || target.closest("input, textarea, select, dialog")) return;
    const place = last === "g" && allPlaces().find(({ key }) => key === event.key);
    last = event.key;
    if (place) go(`#/${place.page}`);
    else if (event.key === "/") document.getElementById("find")?.focus();
    else if (event.key === "j" || event.key === "k") moveFocus(event.key === "j" ? 1 : -1);
    else if (event.key === "a") all("main .page-head button")[0]?.focus();
    else if (event.key === "?") showKeys();
    else return;
    event.preventDefault();
  };
  addEventListener("keydown", onKey);
  return () => removeEventListener("keydown", onKey);
}

export function showKeys() {
  /** @type {Option[]} */
  const keys = [
    ["/", t("Search")],
    ["j k", t("Next or previous row")],
    ["Enter", t("Open the row")],
    ["a", t("Go to this page's actions")],
    ["Ctrl Enter", t("Confirm a form")],
    ["Esc", t("Close")],
    ...allPlaces().map(({ key, label }) => /** @type {Option} */ ([`g ${key}`, label])),
  ];
  openDialog(html`
    <h2 id="dialog-title">${t("Keys")}</h2>
    <${Facts} facts=${keys.map(([pressed, label]) => [label, pressed.split(" ").map((key) => html`<kbd>${key}</kbd>`)])} />
    <footer>${button(t("Close"), closeDialog)}</footer>`);
}

/** @param {number} step */
function moveFocus(step) {
  const rows = all("main a.row");
  rows[Math.max(0, rows.indexOf(/** @type {HTMLElement} */ (document.activeElement)) + step)]?.focus();
}

/** @param {string} selector */
const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
