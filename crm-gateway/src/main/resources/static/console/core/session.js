// Who is signed in. The token lasts as long as the tabs that hold it, and is never in a cookie or a query string.
import { t } from "../words/words.js";
import { cell } from "./cell.js";
import { renew, returnFromProvider } from "./oidc.js";
import { replace } from "./route.js";

const KEPT = "sluice.session";
const DEMO_LINK = "#sandbox=";
const DEMO_PERSON = "supervisor1";
const WAIT_FOR_TABS_MS = 150;

export const session = cell(/** @type {Session | null} */ (JSON.parse(sessionStorage.getItem(KEPT) ?? "null")));
session.watch(() => sessionStorage.setItem(KEPT, JSON.stringify(session.get())));

/** Why the person is not signed in, if something went wrong. */
export const trouble = cell("");

// A link that opens in a new tab is signed in by the others, and signing out in one tab signs out of all.
const tabs = new BroadcastChannel(KEPT);
tabs.onmessage = ({ data }) => {
  const mine = session.get();
  if (data.asking && mine) tabs.postMessage({ offer: mine });
  else if (data.offer && mine?.token === data.replaces) session.set(data.offer);
  else if (data.leaving) session.set(null);
};

/** Signs in from the demo's link, the provider's answer or another tab. */
export async function restoreSession() {
  const answer = new URLSearchParams(location.search);
  try {
    if (location.hash.startsWith(DEMO_LINK)) {
      await enterSandbox();
    } else if (answer.has("state")) {
      replace("#/");
      const signedIn = await returnFromProvider(answer);
      session.set(signedIn.session);
      replace(signedIn.link);
    } else if (!session.get()) {
      tabs.postMessage({ asking: true });
      await new Promise((resolve) => setTimeout(resolve, WAIT_FOR_TABS_MS));
    }
  } catch (failure) {
    signOut(/** @type {Error} */ (failure).message);
  }
}

addEventListener("hashchange", () => location.hash.startsWith(DEMO_LINK) && restoreSession());

async function enterSandbox() {
  const headers = { Authorization: `Bearer ${location.hash.slice(DEMO_LINK.length)}` };
  replace("#/");
  const response = await fetch("/sandbox/staff", { headers });
  if (!response.ok) throw new Error(t("This link no longer works. Use the one that the demo printed last."));
  /** @type {Page<{ name: string, token: string }>} */
  const { data } = await response.json();
  const staff = Object.fromEntries(data.map((member) => [member.name, member.token]));
  session.set({ token: staff[DEMO_PERSON] ?? "", staff });
}

/** @param {string} [why] left out if the person chose to */
export function signOut(why = "") {
  if (!why) tabs.postMessage({ leaving: true });
  trouble.set(why);
  session.set(null);
}

/**
 * Gets a token in place of one that was refused, or signs out.
 * @param {string} refused
 * @returns {Promise<boolean>} whether there is another token to try
 */
export async function replaceToken(refused) {
  const renewal = session.get()?.renewal;
  // A refresh token may be good only once, so requests and tabs take turns.
  if (renewal) {
    await navigator.locks.request(KEPT, async () => {
      if (session.get()?.token !== refused) return;
      const offer = await renew(renewal).catch(() => null);
      if (!offer) return;
      session.set(offer);
      tabs.postMessage({ offer, replaces: refused });
    });
  }
  if (session.get()?.token === refused) signOut(t("Your session has ended. Sign in to carry on where you were."));
  return session.get() !== null;
}
