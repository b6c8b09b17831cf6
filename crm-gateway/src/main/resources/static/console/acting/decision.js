// The form behind every action on a Procedure or a review: what it will do, and what to do if someone was quicker.
import { api, Problem } from "../core/api.js";
import { html, useEffect, useState } from "../core/preact.js";
import { movements, stateBadge, stateOf } from "../records/procedures.js";
import { Form } from "../ui/form.js";
import { button, loaded, money, notice } from "../ui/parts.js";
import { timeline } from "../ui/timeline.js";
import { t } from "../words/words.js";

/**
 * @typedef {import("../ui/form.js").Values} Values
 * @typedef {{ version: number, moments: import("../ui/timeline.js").Moment[], possible: boolean, later?: boolean }} News
 *
 * @typedef {object} Choice
 * @property {string} title
 * @property {View} [children]
 * @property {Field[]} fields
 * @property {string} [confirm]
 * @property {boolean} [danger]
 * @property {number} version the one that the person was looking at
 * @property {(values: Values) => string} [preview] where to ask what it would do
 * @property {boolean} [later] it takes effect only once someone else agrees
 * @property {(values: Values, version: number) => Promise<import("../ui/form.js").Afterwards>} submit
 * @property {(version: number) => Promise<News>} since what has happened after a version
 */

/** @param {Choice} props */
export function Decision({ title, children, fields, danger, version, preview, submit, since, ...choice }) {
  const [news, setNews] = useState(/** @type {News | null} */ (null));
  const [typed, setTyped] = useState(/** @type {Values} */ ({}));
  const seen = news?.version ?? version;
  const later = news?.later ?? choice.later;
  const possible = news?.possible ?? true;
  const [tries, setTries] = useState(0);
  const outcome = usePreview(possible ? preview?.(typed) : undefined, `${seen} ${tries}`);

  /** @param {Values} values */
  async function decide(values) {
    try {
      return await submit(values, seen);
    } catch (failure) {
      if (!(failure instanceof Problem && failure.code === "version_conflict")) throw failure;
      setNews(await since(version));
      return null;
    }
  }

  const waiting = preview !== undefined && !outcome.data;
  return html`
    <${Form} title=${title} fields=${fields} danger=${danger} blocked=${!possible || waiting} onEdit=${setTyped} submit=${decide}
      confirm=${later ? t("Confirm and pass on") : choice.confirm}>
      ${news && conflict(news)}
      ${possible && html`${children}${preview && loaded(outcome, (data) => effect(data, later))}`}
      ${outcome.error && button(t("Try again"), () => setTries(tries + 1))}
    <//>`;
}

/**
 * Read once for each version, and not kept live: it must stay what the person is confirming.
 * @param {string | undefined} path
 * @param {string} round it is read again when this changes
 */
function usePreview(path, round) {
  const asked = `${round} ${path}`;
  const [answer, setAnswer] = useState(/** @type {Live<Preview> & { asked?: string }} */ ({}));
  useEffect(() => {
    let wanted = true;
    if (path) {
      api(path).then(
        (data) => wanted && setAnswer({ asked, data }),
        (error) => wanted && setAnswer({ asked, error }),
      );
    }
    return () => {
      wanted = false;
    };
  }, [asked]);
  return answer.asked === asked ? answer : {};
}

/** @param {News} news */
function conflict({ moments, possible }) {
  return notice(
    "warn",
    html`
      <strong>${t("This changed while you were deciding. This attempt did nothing.")}</strong>
      ${timeline(moments)}
      <p>${possible ? t("Your remark is kept. Check again, and confirm if you still want to.") : t("You can no longer do this. Your remark is kept for you to copy.")}</p>`,
  );
}

/**
 * @param {Preview} preview
 * @param {boolean} [later]
 */
function effect(preview, later) {
  const { postings } = preview;
  const own = postings.filter((posting) => posting.account_id && posting.account_id === postings[0]?.account_id);
  const [before, after] = [own[0]?.balance_before?.available, own.at(-1)?.balance_after?.available];
  return html`
    <div class="effect">
      <h3>${later ? t("No money moves until a supervisor also approves. Then:") : t("What happens to the money")}</h3>
      ${postings.length === 0 ? html`<p>${t("No money moves.")}</p>` : movements(postings)}
      ${before !== after && html`<p><span class="quiet">${t("Available balance")}</span> ${money(before)} → ${money(after, own[0]?.ccy)}</p>`}
      <p><span class="quiet">${t("New state")}</span> ${stateBadge(stateOf(preview))}</p>
      ${preview.ext_status === "transfer_auto" && html`<p>${t("It is then sent to the bank, and cannot be called back.")}</p>`}
    </div>`;
}
