import { download } from "../core/api.js";
import { may } from "../core/me.js";
import { html, useState } from "../core/preact.js";
import { t } from "../words/words.js";
import { attempt } from "./toast.js";

/** @param {{ path: string, name: string, label?: string }} props */
export function Export({ path, name, label = t("Export CSV") }) {
  const [busy, setBusy] = useState(false);
  const start = async () => {
    setBusy(true);
    await attempt(download(path, name));
    setBusy(false);
  };
  return (
    may("operator", "admin") &&
    html`<button disabled=${busy} onClick=${start}>${busy ? t("Exporting…") : label}</button>`
  );
}
