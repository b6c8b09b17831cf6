import { may } from "../core/me.js";
import { html } from "../core/preact.js";
import { Blacklist } from "../settings/blacklist.js";
import { Calendars } from "../settings/calendars.js";
import { Channels } from "../settings/channels.js";
import { Policy } from "../settings/policy.js";
import { Reviewers } from "../settings/reviewers.js";
import { Rules } from "../settings/rules.js";
import { Webhooks } from "../settings/webhooks.js";
import { TabbedPage } from "../ui/tabbed-page.js";
import { t } from "../words/words.js";

/** @param {PageProps} props */
export function SettingsPage({ query }) {
  const tabs = [
    ["policy", t("Review policy"), Policy],
    ["blacklist", t("Blacklist"), Blacklist],
    ["calendars", t("Calendars"), Calendars],
    ["channels", t("Channels"), Channels],
    ["rules", t("Split rules"), Rules],
    ["reviewers", t("Reviewers"), Reviewers],
    ...(may("admin") ? [["webhooks", t("Webhooks"), Webhooks]] : []),
  ];
  return html`<${TabbedPage} title=${t("Settings")} tabs=${tabs} query=${query} />`;
}
