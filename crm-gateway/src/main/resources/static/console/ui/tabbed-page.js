import { html } from "../core/preact.js";
import { route } from "../core/route.js";
import { Page, Tabs } from "./parts.js";

/**
 * A page of tabs, each with filters of its own. The first is the usual one.
 * @param {{ title: string, tabs: [name: string, label: string, content: Function][], query: Record<string, string> }} props
 */
export function TabbedPage({ title, tabs, query }) {
  const current = tabs.find(([name]) => name === query.tab) ?? tabs[0];
  const page = route.get().parts[0];
  return html`
    <${Page} title=${title}>
      <${Tabs} tabs=${tabs.map((tab) => [`#/${page}?tab=${tab[0]}`, tab[1], tab === current])} />
      <${current?.[2]} query=${query} />
    <//>`;
}
