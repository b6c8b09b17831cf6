import { findProvider, leaveForProvider } from "../core/oidc.js";
import { html, useEffect, useState } from "../core/preact.js";
import { session, trouble } from "../core/session.js";
import { button, notice } from "../ui/parts.js";
import { t } from "../words/words.js";
import { LanguageSwitch } from "./sidebar.js";

/** @param {Error} failure */
function report(failure) {
  // That is how a request with no answer fails, in the browser's own English.
  const why = failure instanceof TypeError ? t("There was no answer. Reload the page to try again.") : failure.message;
  trouble.set(t("Signing in failed: {why}", { why }));
}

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
  async function onSubmit(event) {
    event.preventDefault();
    trouble.set("");
    const token = String(new FormData(event.currentTarget).get("token")).trim();
    const answer = await fetch("/v1/me", { headers: { Authorization: `Bearer ${token}` } }).catch(report);
    if (answer?.status === 401) trouble.set(t("Sluice does not accept that token."));
    else if (answer) session.set({ token });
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
