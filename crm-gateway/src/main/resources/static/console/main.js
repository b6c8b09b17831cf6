import { html, render } from "./core/preact.js";
import { restoreSession, session } from "./core/session.js";
import { Shell } from "./shell/shell.js";
import { SignIn } from "./shell/sign-in.js";
import { language } from "./words/words.js";

function Console() {
  const chosen = language.use();
  return session.use() ? html`<${Shell} key=${chosen} />` : html`<${SignIn} key=${chosen} />`;
}

await restoreSession();
render(html`<${Console} />`, /** @type {HTMLElement} */ (document.getElementById("console")));
