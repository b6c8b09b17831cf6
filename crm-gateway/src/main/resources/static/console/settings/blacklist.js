import { post } from "../core/api.js";
import { may } from "../core/me.js";
import { html } from "../core/preact.js";
import { ask, remarkField, saved } from "../ui/form.js";
import { History } from "../ui/history.js";
import { button, Section } from "../ui/parts.js";
import { list } from "../ui/table.js";
import { options, t, term } from "../words/words.js";
import { adminOnly } from "./admin-only.js";

export function Blacklist() {
  /** @type {Column<Listing>[]} */
  const columns = [
    [t("Kind"), (entry) => term("listing", entry.kind)],
    [t("Value"), (entry) => entry.value, "wrap"],
    ["", (entry) => may("admin") && button(t("Remove"), () => remove(entry), "small"), "number"],
  ];
  return html`
    <${Section} title=${t("Blacklist")} aside=${adminOnly(button(t("Add"), add))}>
      ${list("/v1/blacklist", { columns, empty: t("The blacklist is empty.") })}
    <//>
    <${History} path="/v1/settings/blacklist" detail=${changeOf} />`;
}

/** @param {HistoryEntry["data"]} change */
const changeOf = ({ listed, kind, value }) =>
  `${listed ? t("Add") : t("Remove")} · ${term("listing", kind)} · ${value}`;

function add() {
  ask({
    title: t("Add to the blacklist"),
    children: t("Any money that moves to or from it then needs a supervisor."),
    fields: [
      { name: "kind", label: t("Kind"), options: options("listing") },
      { name: "value", label: t("Value"), hint: t("A user's id, a bank account's number, or a payer's name") },
      remarkField(),
    ],
    submit: (values) => post("/v1/blacklist/add", values).then(saved),
  });
}

/** @param {Listing} entry */
function remove({ id, kind, value }) {
  ask({
    title: t("Remove from the blacklist"),
    subject: `${term("listing", kind)} · ${value}`,
    fields: [remarkField()],
    submit: (values) => post("/v1/blacklist/remove", { id, ...values }).then(saved),
  });
}
