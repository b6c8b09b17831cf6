import { named, useLive } from "../core/live.js";
import { badge } from "../ui/parts.js";
import { t } from "../words/words.js";

/** A line that goes down has no event, so health is also read every few seconds. */
const HEALTH_PERIOD_MS = 5000;

/** @returns {Live<{ data: Channel[] }>} */
export const useLiveChannels = () => useLive("/v1/channels", named("channel"), HEALTH_PERIOD_MS);

/** For a menu. It is empty until they have been read, so nothing may be concluded from that. */
export const useChannels = () => useLiveChannels().data?.data ?? [];

/** @type {(channels: Channel[]) => Option[]} */
export const channelOptions = (channels) => channels.map(({ name }) => [name, name]);

/**
 * It starts empty, unless there is a reason to propose one.
 * @type {(channels: Channel[], proposed?: MaybeText) => Field}
 */
export const channelField = (channels, proposed) => ({
  name: "channel",
  label: t("Channel"),
  options: [["", ""], ...channelOptions(channels)],
  value: proposed ?? undefined,
});

/** @param {Channel} channel */
export function healthBadge({ automatic, paused, healthy }) {
  if (paused) return badge("warn", t("Paused"));
  if (!automatic) return badge("plain", t("By hand"));
  return healthy ? badge("good", t("Healthy")) : badge("bad", t("Not answering"));
}

/**
 * A split provider is a channel too, and has no bank accounts and no statements.
 * @param {Channel} channel
 */
export const isBank = ({ withdrawals, pulls }) => withdrawals || pulls;
