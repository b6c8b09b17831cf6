import { t } from "../words/words.js";

/**
 * The main pages in their groups, each with the key that follows "g" to go there.
 * @returns {{ group?: string, places: { page: string, label: string, key: string, count?: (queues: Queues) => number }[] }[]}
 */
export const places = () => [
  {
    places: [
      { page: "", label: t("Overview"), key: "o" },
      { page: "procedures", label: t("Procedures"), key: "p" },
    ],
  },
  {
    group: t("Queues"),
    places: [
      { page: "reviews", label: t("Reviews"), key: "r", count: (queues) => queues.reviews },
      {
        page: "transfers",
        label: t("Manual transfers"),
        key: "t",
        count: (queues) => queues.to_pay + queues.being_paid,
      },
      { page: "credits", label: t("Incoming money"), key: "i" },
      { page: "cases", label: t("Cases"), key: "c", count: (queues) => queues.cases },
    ],
  },
  {
    group: t("Books"),
    places: [
      { page: "accounts", label: t("Accounts"), key: "a" },
      { page: "splits", label: t("Splits"), key: "l" },
      { page: "reconciliation", label: t("Reconciliation"), key: "e", count: (queues) => queues.differences },
    ],
  },
  { group: t("Admin"), places: [{ page: "settings", label: t("Settings"), key: "s" }] },
];
