import { severalCases } from "../acting/several.js";
import { named } from "../core/live.js";
import { html } from "../core/preact.js";
import { here, withQuery } from "../core/route.js";
import { caseLayout } from "../records/cases.js";
import { Filters } from "../ui/filters.js";
import { Page, Tabs } from "../ui/parts.js";
import { list } from "../ui/table.js";
import { options, t, term } from "../words/words.js";

/** @param {PageProps} props */
export function CasesPage({ query: { state = "open", kind, priority } }) {
  const filters = [
    { name: "priority", label: t("Priority"), options: ["P0", "P1", "P2"].map((name) => [name, name]) },
    { name: "kind", label: t("Kind"), options: options("case") },
  ];
  return html`
    <${Page} title=${t("Cases")}>
      <${Tabs} tabs=${["open", "accepted", "closed"].map((name) => [here({ state: name }), term("standing", name), name === state])} />
      <${Filters} filters=${filters} />
      ${list(withQuery("/v1/cases", { ...(state === "accepted" ? { accepted: "true" } : { state }), kind, priority }), { ...caseLayout(), concerns: named("case"), several: state === "open" ? severalCases() : undefined })}
    <//>`;
}
