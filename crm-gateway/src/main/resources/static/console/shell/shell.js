// What surrounds every page once someone is signed in.
import { outdated, useLive } from "../core/live.js";
import { me } from "../core/me.js";
import { html, useEffect, useErrorBoundary, useLayoutEffect } from "../core/preact.js";
import { route } from "../core/route.js";
import { session, signOut } from "../core/session.js";
import { connection, followEvents } from "../core/stream.js";
import { Dialogs } from "../ui/dialog.js";
import { button, loaded, notice } from "../ui/parts.js";
import { Toasts } from "../ui/toast.js";
import { t } from "../words/words.js";
import { followKeys } from "./keys.js";
import { pageAt } from "./pages.js";
import { Sandbox } from "./sandbox.js";
import { Sidebar } from "./sidebar.js";
import { TopBar } from "./top-bar.js";

export function Shell() {
  const { token, staff } = session.use() ?? {};
  return html`
    <div class="shell">
      <${Workplace} key=${staff ? token : ""} />
      ${staff && html`<${Sandbox} staff=${staff} />`}
    </div>
    <${Toasts} />`;
}

/** It starts afresh when the sandbox switches person. */
function Workplace() {
  useEffect(followEvents, []);
  useEffect(followKeys, []);
  /** @type {Live<Me>} */
  const who = useLive("/v1/me", undefined, 10_000);
  if (!who.data) {
    return html`<div class="sign-in">${loaded(who, () => null)}${who.error && button(t("Sign out"), () => signOut())}</div>`;
  }
  me.set(who.data);
  return html`
    <${Sidebar} />
    <div class="work"><${TopBar} /><${Staleness} /><${Main} /></div>
    <${Dialogs} />`;
}

function Main() {
  const { parts, query } = route.use();
  return html`<main><${Guarded} key=${parts.join("/")} parts=${parts} query=${query} /></main>`;
}

function Staleness() {
  const lost = connection.use() === "lost";
  const behind = outdated.use() > 0;
  const words = lost
    ? t("Disconnected. What you see may be out of date. Reconnecting…")
    : t("Some of this page could not be read, and may be missing or out of date.");
  return (lost || behind) && html`<div class="disconnected" role="alert">${words}</div>`;
}

/** @param {{ parts: string[], query: Record<string, string> }} props */
function Guarded({ parts, query }) {
  const [failure] = useErrorBoundary(console.error);
  useLayoutEffect(() => void scrollTo(0, 0), []);
  if (failure) return notice("bad", t("This page failed: {why}", { why: failure.message }));
  return html`<${pageAt(parts)} id=${parts.at(-1)} query=${query} />`;
}
