import { findProvider, leaveForProvider } from "../core/oidc.js";
import { html, useEffect, useState } from "../core/preact.js";
import { session, trouble } from "../core/session.js";
import { button, notice } from "../ui/parts.js";
import { t } from "../words/words.js";
import { LanguageSwitch } from "./sidebar.js";

/** @param {Error} failure */
const report = (failure) => trouble.set(t("Signing in failed: {why}", { why: failure.message }));

export function SignIn() {
  const why = trouble.use();
  const [provider, setProvider] = useState(/** @type {Provider | null | undefined} */ (undefined));
  useEffect(() => {
    document.title = "Sluice";
    findProvider().then(setProvider, report);
  }, []);
  return html`
    <main class="sign-in">
      <div class="brand"><img src="/console/icon.svg" alt="" />Sluice</div>
      <h1>${t("Sign in to the console")}</h1>
      ${why && notice("bad", why)}
      ${provider && button(t("Sign in with your company account"), () => leaveForProvider(provider).catch(report), "primary")}
      ${provider === null && html`<${PastedToken} />`}
      <div class="links"><${LanguageSwitch} /></div>
    </main>`;
}

function PastedToken() {
  /** @param {FormEvent} event */
  function onSubmit(event) {
    event.preventDefault();
    trouble.set("");
    session.set({ token: String(new FormData(event.currentTarget).get("token")).trim() });
  }
  return html`
    <form onSubmit=${onSubmit}>
      <label class="field">
        <span>${t("Token")}</span>
        <input name="token" type="password" required pattern="\\s*[\\w.\\-]+\\s*" autocomplete="off" />
        <small>${t("In the demo, open the link that it printed. Otherwise paste a token from “sluice token”.")}</small>
      </label>
      <button class="primary">${t("Sign in")}</button>
    </form>`;
}
