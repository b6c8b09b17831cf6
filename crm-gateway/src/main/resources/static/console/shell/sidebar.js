import { api } from "../core/api.js";
import { useLive } from "../core/live.js";
import { may, me } from "../core/me.js";
import { html } from "../core/preact.js";
import { route } from "../core/route.js";
import { signOut } from "../core/session.js";
import { counted, queues } from "../records/queues.js";
import { button } from "../ui/parts.js";
import { attempt } from "../ui/toast.js";
import { chooseLanguage, LANGUAGES, language, t, term } from "../words/words.js";
import { showKeys } from "./keys.js";
import { places } from "./places.js";

export function Sidebar() {
  const current = route.use().parts[0] ?? "";
  /** @type {Live<Queues>} */
  const live = useLive("/v1/queues", () => true);
  const { data } = live;
  queues.set(live);
  return html`
    <aside class="sidebar">
      <a class="brand" href="#/"><img src="/console/icon.svg" alt="" />Sluice</a>
      <nav aria-label=${t("Pages")}>
        ${places().map(
          ({ group, places }) => html`
            ${group && html`<h2>${group}</h2>`}
            ${places.map(({ page, label, count }) => {
              const waiting = data && count ? count(data) : 0;
              return html`
                <a href="#/${page}" aria-current=${page === current ? "page" : null}>
                  ${label}${waiting > 0 && html`<span class="count">${counted(waiting)}</span>`}
                </a>`;
            })}`,
        )}
      </nav>
      <${Person} />
    </aside>`;
}

function Person() {
  const { name, display_name, roles, on_duty } = me.use();
  const shown = roles.filter((role) => role !== "operator" || !may("supervisor"));
  const changeDuty = () => attempt(api("/v1/duty", { method: "PUT", body: { on_duty: !on_duty } }));
  return html`
    <footer>
      ${display_name && html`<span>${display_name}</span>`}
      <strong class="person">${name}</strong>
      <span class="quiet">${shown.map((role) => term("role", role)).join(", ")}</span>
      ${may("operator") && html`<button role="switch" aria-checked=${String(on_duty)} onClick=${changeDuty}>${on_duty ? t("On duty") : t("Off duty")}</button>`}
      <div class="links"><${LanguageSwitch} />${button(t("Keys"), showKeys)}${button(t("Sign out"), () => signOut())}</div>
    </footer>`;
}

export function LanguageSwitch() {
  return Object.entries(LANGUAGES)
    .filter(([tag]) => tag !== language.get())
    .map(([tag, name]) => html`<button lang=${tag} onClick=${() => chooseLanguage(tag)}>${name}</button>`);
}
