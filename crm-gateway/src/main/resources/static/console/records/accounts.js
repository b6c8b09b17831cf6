// How accounts look wherever they appear.
import { badge, money } from "../ui/parts.js";
import { t } from "../words/words.js";

/** @param {Account} account */
export const accountBadge = ({ status }) =>
  status === "closed"
    ? badge("plain", t("Account closed"))
    : status === "active"
      ? badge("good", t("Active"))
      : badge("bad", t("Suspended"));

/** @returns {import("../ui/table.js").Layout<Account>} */
export const accountLayout = () => ({
  link: ({ id }) => `#/accounts/${id}`,
  empty: t("No accounts match."),
  columns: [
    [t("Id"), (one) => one.id],
    [t("Holder"), (one) => one.holder_name, "clip"],
    [t("User"), (one) => one.user_id, "clip"],
    [t("Market"), (one) => one.market],
    [t("State"), accountBadge],
    [t("Available"), (one) => (one.funds === "outside" ? t("Outside funds") : money(one.balance.available)), "number"],
    [t("Withdrawable"), (one) => one.funds !== "outside" && money(one.balance.withdrawable), "number"],
    [t("Frozen"), (one) => money(one.balance.frozen), "number"],
    [t("In transit"), (one) => money(one.balance.in_transit), "number"],
    [t("Total"), (one) => money(one.balance.total, one.ccy), "number"],
  ],
});
