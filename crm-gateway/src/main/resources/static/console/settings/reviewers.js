import { api } from "../core/api.js";
import { useLive } from "../core/live.js";
import { may } from "../core/me.js";
import { html } from "../core/preact.js";
import { History } from "../ui/history.js";
import { button, loaded, person as shown } from "../ui/parts.js";
import { table } from "../ui/table.js";
import { attempt } from "../ui/toast.js";
import { t, term } from "../words/words.js";

export function Reviewers() {
  return html`
    <section><${OnDuty} /></section>
    <${History} path="/v1/settings/duty" detail=${changeOf} />`;
}

/** @param {HistoryEntry["data"]} change */
const changeOf = ({ person, on_duty }) => `${person} · ${on_duty ? t("On duty") : t("Off duty")}`;

function OnDuty() {
  /** @type {Live<Page<Reviewer>>} */
  const duty = useLive("/v1/duty");
  const relieve = (/** @type {Reviewer} */ { person }) =>
    attempt(api("/v1/duty", { method: "PUT", body: { person, on_duty: false } }));
  return loaded(duty, ({ data }) =>
    table(data, {
      empty: t("Nobody is on duty, so reviews wait to be claimed."),
      columns: [
        [t("On duty"), (reviewer) => shown(reviewer.person, reviewer.person_name), "words"],
        [t("Role"), (reviewer) => term("role", reviewer.role)],
        ["", (reviewer) => may("supervisor") && button(t("Take off duty"), () => relieve(reviewer), "small"), "number"],
      ],
    }),
  );
}
