// OpenID Connect's code flow with PKCE (RFC 7636), as a public client.
import { t } from "../words/words.js";
import { withQuery } from "./route.js";

const ATTEMPT = "sluice.sign-in";
const REDIRECT = `${location.origin}/`;

/** @returns {Promise<Provider | null>} */
export async function findProvider() {
  return (await (await fetch("/console/sign-in")).json()).provider;
}

/** @param {Provider} provider */
export async function leaveForProvider(provider) {
  const { authorization_endpoint, token_endpoint } = await answerOf(
    fetch(`${provider.issuer.replace(/\/$/, "")}/.well-known/openid-configuration`),
  );
  const [state, verifier] = [randomText(), randomText()];
  const challenge = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(verifier));
  const client = { endpoint: token_endpoint, id: provider.client_id };
  sessionStorage.setItem(ATTEMPT, JSON.stringify({ state, verifier, client, link: location.hash }));
  location.assign(
    withQuery(authorization_endpoint, {
      response_type: "code",
      client_id: provider.client_id,
      redirect_uri: REDIRECT,
      scope: provider.scope,
      audience: provider.audience,
      state,
      code_challenge: base64Url(new Uint8Array(challenge)),
      code_challenge_method: "S256",
    }),
  );
}

/**
 * @param {URLSearchParams} answer what the provider sent the browser back with
 * @returns {Promise<{ session: Session, link: string }>}
 */
export async function returnFromProvider(answer) {
  const attempt = JSON.parse(sessionStorage.getItem(ATTEMPT) ?? "null");
  sessionStorage.removeItem(ATTEMPT);
  if (attempt?.state !== answer.get("state")) throw new Error(t("This sign-in was not started in this tab."));
  const code = answer.get("code");
  if (!code) throw new Error(answer.get("error_description") ?? answer.get("error") ?? "");
  const grant = { grant_type: "authorization_code", code, redirect_uri: REDIRECT, code_verifier: attempt.verifier };
  return { session: await redeem(attempt.client, grant), link: attempt.link };
}

/** @param {Renewal} renewal */
export function renew(renewal) {
  return redeem(renewal.client, { grant_type: "refresh_token", refresh_token: renewal.token });
}

/** 256 random bits. */
export function randomText() {
  return base64Url(crypto.getRandomValues(new Uint8Array(32)));
}

/**
 * @param {Renewal["client"]} client
 * @param {Record<string, string>} grant
 * @returns {Promise<Session>}
 */
async function redeem(client, grant) {
  const body = new URLSearchParams({ ...grant, client_id: client.id });
  const tokens = await answerOf(fetch(client.endpoint, { method: "POST", body }));
  const token = tokens.refresh_token ?? grant.refresh_token;
  return { token: tokens.access_token, renewal: token ? { client, token } : undefined };
}

/** @param {Promise<Response>} request */
async function answerOf(request) {
  const response = await request;
  const body = await response.json();
  if (!response.ok) throw new Error(body.error_description ?? body.error ?? response.statusText);
  return body;
}

/** @param {Uint8Array} bytes */
function base64Url(bytes) {
  return btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}
