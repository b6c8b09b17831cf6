import { severalReviews } from "../acting/several.js";
import { named, useLive } from "../core/live.js";
import { may, me } from "../core/me.js";
import { html } from "../core/preact.js";
import { withQuery } from "../core/route.js";
import { reviewLayout } from "../records/reviews.js";
import { Filters } from "../ui/filters.js";
import { loaded, notice, Page, Tabs } from "../ui/parts.js";
import { list, table } from "../ui/table.js";
import { options, t } from "../words/words.js";

/** @param {PageProps} props */
export function ReviewsPage({ query }) {
  const show = query.show ?? (may("operator") ? "mine" : "open");
  const views = [...(may("operator") ? [["mine", t("Mine")]] : []), ["open", t("All open")], ["all", t("All")]];
  const filters = [
    { name: "state", label: t("State"), options: options("review") },
    { name: "kind", label: t("Kind"), options: options("question") },
    { name: "assignee", label: t("Assignee") },
  ];
  const { state, kind, assignee } = query;
  const search = withQuery("/v1/reviews", show === "all" ? { state, kind, assignee } : { state: "open" });
  return html`
    <${Page} title=${t("Reviews")}>
      <${Tabs} tabs=${views.map(([name, label]) => [`#/reviews?show=${name}`, label, name === show])} />
      ${show === "all" && html`<${Filters} filters=${filters} />`}
      ${show === "mine" ? html`<${Mine} />` : list(search, { ...reviewLayout(), concerns: named("review"), several: show === "open" ? severalReviews() : undefined })}
    <//>`;
}

/** The nearest deadline first. */
function Mine() {
  const { name, on_duty } = me.use();
  /** @type {Live<Page<Review>>} */
  const mine = useLive(withQuery("/v1/reviews", { state: "open", assignee: name, limit: 200 }), named("review"));
  const byDeadline = (/** @type {Review[]} */ all) =>
    all.toSorted((one, other) => Date.parse(one.decide_by) - Date.parse(other.decide_by));
  return html`
    ${!on_duty && notice("plain", t("You are off duty, so no reviews are given to you. You can still claim one."))}
    ${mine.data?.next_cursor && notice("warn", t("You have more than 200 reviews. The oldest are under “All open”."))}
    ${loaded(mine, ({ data }) => table(byDeadline(data), { ...reviewLayout(), several: severalReviews(), empty: t("Nothing is waiting for you.") }))}`;
}
