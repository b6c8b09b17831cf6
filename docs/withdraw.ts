// Opens an account, funds it and withdraws from it. The types in sluice.d.ts come from openapi-typescript.
import createClient from "openapi-fetch";
import type { components, paths } from "./sluice.js";

const sluice = createClient<paths>({
  baseUrl: process.env.URL,
  headers: { Authorization: `Bearer ${process.env.TOKEN}` },
});

function answered<T>({ data, error }: { data?: T; error?: components["schemas"]["Problem"] }): T {
  if (data === undefined) throw new Error(`${error?.code}: ${error?.detail}`);
  return data;
}

const customer = { user_id: crypto.randomUUID(), holder_name: "Holder" };
const account = answered(
  await sluice.POST("/v1/accounts", { body: { ...customer, trade_acc_id: customer.user_id, market: "HK", ccy: "HKD" } }),
);
const bankAccount = answered(
  await sluice.POST("/v1/bank-accounts", { body: { ...customer, channel: "airstar", number: "88009999" } }),
);
answered(
  await sluice.POST("/v1/deposits", {
    params: { header: { "Idempotency-Key": `deposit-${account.id}`, Prefer: "wait=30" } },
    body: { account_id: account.id, amount: "500.00", ccy: "HKD", channel: "manual", transaction_id: account.user_id },
  }),
);
const withdrawal = answered(
  await sluice.POST("/v1/withdrawals", {
    params: { header: { "Idempotency-Key": `withdrawal-${account.id}`, Prefer: "wait=30" } },
    body: { account_id: account.id, amount: "100.00", ccy: "HKD", bank_account_id: bankAccount.id },
  }),
);

if (withdrawal.status !== "end_ok") throw new Error(withdrawal.reason ?? withdrawal.customer_message);
console.log(`Withdrawal ${withdrawal.id} has paid ${withdrawal.amount} ${withdrawal.ccy}.`);
