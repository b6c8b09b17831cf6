// Which page each URL shows.
import { html } from "../core/preact.js";
import { AccountPage } from "../pages/account.js";
import { AccountsPage } from "../pages/accounts.js";
import { CasePage } from "../pages/case.js";
import { CasesPage } from "../pages/cases.js";
import { CreditsPage } from "../pages/credits.js";
import { FindPage } from "../pages/find.js";
import { OrderPage } from "../pages/order.js";
import { OverviewPage } from "../pages/overview.js";
import { PaymentFilePage } from "../pages/payment-file.js";
import { ProcedurePage } from "../pages/procedure.js";
import { ProceduresPage } from "../pages/procedures.js";
import { ReconciliationPage } from "../pages/reconciliation.js";
import { ReconciliationsPage } from "../pages/reconciliations.js";
import { ReviewPage } from "../pages/review.js";
import { ReviewsPage } from "../pages/reviews.js";
import { RulePage } from "../pages/rule.js";
import { SettingsPage } from "../pages/settings.js";
import { SettlementPage } from "../pages/settlement.js";
import { SplitsPage } from "../pages/splits.js";
import { TransfersPage } from "../pages/transfers.js";
import { Page } from "../ui/parts.js";
import { t } from "../words/words.js";

const PAGES = new Map(
  Object.entries({
    "": OverviewPage,
    find: FindPage,
    procedures: ProceduresPage,
    "procedures/*": ProcedurePage,
    reviews: ReviewsPage,
    "reviews/*": ReviewPage,
    transfers: TransfersPage,
    "transfers/*": PaymentFilePage,
    credits: CreditsPage,
    cases: CasesPage,
    "cases/*": CasePage,
    accounts: AccountsPage,
    "accounts/*": AccountPage,
    reconciliation: ReconciliationsPage,
    "reconciliation/*": ReconciliationPage,
    splits: SplitsPage,
    "splits/order": OrderPage,
    "splits/settlements/*": SettlementPage,
    settings: SettingsPage,
    "settings/rules/*": RulePage,
  }),
);

/** @param {string[]} parts */
export function pageAt(parts) {
  return PAGES.get(parts.join("/")) ?? PAGES.get([...parts.slice(0, -1), "*"].join("/")) ?? NoPage;
}

function NoPage() {
  return html`<${Page} title=${t("There is no such page")}><a href="#/">${t("Overview")}</a><//>`;
}
