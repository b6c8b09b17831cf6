// The types that the console's JSDoc shares: the API's records as far as it reads them, and a few of its own.

type MaybeText = string | null | undefined;
type View = unknown;
type Tone = "good" | "warn" | "bad" | "busy" | "plain";
type Option = [value: string, label: string];
type Query = Record<string, string | number | null | undefined>;
type PageProps = { id: string; query: Record<string, string> };
type Column<T> = [label: string, cell: (row: T) => View, kind?: "number" | "clip" | "wrap" | "words"];
type Live<T> = { data?: T; error?: Error & { code: string } };
type Change = { name: string; data: Record<string, any> };
type FormEvent = Event & { currentTarget: HTMLFormElement };
type Field = {
  name: string;
  label: string;
  type?: "text" | "remark" | "amount" | "number" | "date" | "time" | "file" | "checkbox";
  options?: Option[];
  value?: string;
  optional?: boolean;
  hint?: string;
  /** Its name in the request, if that is another. */
  sentAs?: string;
  width?: "half" | "third";
};

type Provider = { issuer: string; client_id: string; scope: string; audience: MaybeText };
type Renewal = { client: { endpoint: string; id: string }; token: string };
type Session = { token: string; renewal?: Renewal; staff?: Record<string, string> };

type Strings<K extends string> = Record<K, string>;
type Maybe<K extends string> = Partial<Record<K, string | null>>;
type Counts<K extends string> = Record<K, number>;

type Page<T> = { data: T[]; next_cursor: string | null; archived_through?: MaybeText };
type Me = Strings<"name" | "now"> & { roles: string[]; on_duty: boolean; display_name?: MaybeText };
type Queues = Counts<
  | "reviews"
  | "my_reviews"
  | "attention"
  | "to_pay"
  | "being_paid"
  | "cases"
  | "urgent_cases"
  | "differences"
  | "most_counted"
>;
type Activity = Counts<"created" | "succeeded" | "failed"> &
  Record<"median_millis" | "p95_millis", number | null> & { from: string };
type Overview = {
  total: Activity;
  steps: Activity[];
  complete: boolean;
  volumes: Strings<"biz_type" | "ccy" | "amount">[];
  in_transit: Strings<"ccy" | "amount">[];
};
type Sla = Counts<"assigned_in_time" | "due_for_assignment" | "decided_in_time" | "due_for_decision"> &
  Counts<"assign_target_percent" | "decide_target_percent">;

type Offer = { action: string; mode: MaybeText; second_person: boolean };
type Procedure = Maybe<"from_channel" | "to_channel" | "other_half_id"> & {
  customer_message_code: string;
  customer_message_arguments: string[];
} & Strings<
    | "id"
    | "biz_type"
    | "amount"
    | "ccy"
    | "status"
    | "ext_status"
    | "transaction_date"
    | "source"
    | "customer_message"
    | "created_at"
  > &
  Maybe<
    | "user_id"
    | "account_id"
    | "market"
    | "channel"
    | "bank_date"
    | "reason_code"
    | "reason"
    | "attention"
    | "review_id"
    | "bank_ref_id"
    | "transfer_ref_id"
  > &
  Maybe<"payer_account" | "payee_account"> & { matched_by?: string[] | null } & Maybe<
    "payee_name" | "fee" | "margin_amount" | "owner" | "payment_file_id"
  > &
  Maybe<"payer_name" | "expected_amount" | "deposit_type" | "hold_type" | "apply_id"> &
  Maybe<"case_id" | "from" | "to" | "holder_name" | "from_holder_name" | "to_holder_name"> &
  Maybe<"order_id" | "from_account_id" | "to_account_id" | "procedure_id" | "refunded_amount" | "refundable_amount"> &
  Maybe<
    | "expires_at"
    | "captured_amount"
    | "batch_no"
    | "rule_id"
    | "rule_name"
    | "amount_basis"
    | "event_type"
    | "event_id"
    | "fault"
  > &
  Counts<"version" | "retry_count"> & {
    bank_account_id: string | null;
    held?: boolean;
    rule_version?: number;
    shares?: Share[];
    voucher: Maybe<"caller" | "business_key" | "approval_ref">;
    action_details?: Offer[];
    archive?: MaybeText;
  };
type Flow = Strings<"to_status" | "to_ext_status" | "operator" | "created_at"> &
  Maybe<"operator_name" | "from_status" | "from_ext_status" | "remark" | "attention"> &
  Counts<"version">;
type Leg = Strings<"from_account_id" | "to_account_id" | "amount" | "ccy"> & Labelled;
/** What a trading system can say of a transfer or a leg. */
type Labelled = Maybe<"category" | "description" | "withdrawable_on"> & { force?: boolean };
type Traded = Labelled & Maybe<"rate" | "held_amount"> & { legs?: Leg[] };
type Balance = Strings<"available" | "frozen" | "in_transit" | "total"> & Maybe<"withdrawable">;
type Posting = Strings<"procedure_id" | "from" | "to" | "amount" | "ccy" | "created_at"> &
  Maybe<"account_id"> &
  Counts<"version"> &
  Record<"balance_before" | "balance_after", Balance | null>;
type BankMessage = Strings<"kind" | "result" | "created_at"> & Maybe<"sent" | "received">;
type Preview = Strings<"status" | "ext_status" | "transaction_date"> & { postings: Posting[] };
type Machine = { initial: string; transitions: Strings<"from" | "to">[] };
type HistoryEntry = Strings<"action" | "operator" | "created_at"> &
  Maybe<"remark" | "operator_name"> & { data: Record<string, any> };

type Review = Strings<"id" | "kind" | "state" | "requester" | "tier" | "created_at" | "decide_by"> &
  Maybe<
    "procedure_id" | "amount" | "ccy" | "assignee" | "assignee_name" | "requester_name" | "ended_at" | "holder_name"
  > &
  Counts<"version" | "policy_version" | "approvals_needed"> & {
    action: (Strings<"name" | "remark"> & Record<"mode" | "transfer_ref_id", MaybeText>) | null;
    policy: Policy | null;
    payload: unknown;
    reasons: string[];
    approvers: string[];
    approver_names: MaybeText[];
    involved: string[];
    facts: Record<string, string>;
  };
type Reviewer = Strings<"person" | "role"> & Maybe<"person_name">;
type Case = Strings<"id" | "kind" | "priority" | "state" | "summary" | "first_seen_at"> &
  Maybe<
    | "procedure_id"
    | "account_id"
    | "channel"
    | "amount"
    | "reserved_amount"
    | "ccy"
    | "owner"
    | "resolution"
    | "closed_at"
    | "summary_code"
    | "holder_name"
    | "bank_amount"
    | "booked_amount"
    | "open_amount"
  > & {
    in_suspense: boolean;
    accepted: boolean;
    summary_arguments: string[];
    correction?: Strings<"from" | "to" | "amount" | "ccy"> | null;
    payer_name?: MaybeText;
    payer_account?: MaybeText;
    candidates?: Candidate[];
  };

type Candidate = Strings<"account_id" | "trade_acc_id" | "market" | "holder_name"> & { reasons: string[] };
type UnmatchedCredit = Strings<"id" | "case_id" | "channel" | "date" | "amount" | "ccy" | "reference" | "why"> &
  Maybe<"payer_name" | "payer_account" | "narrative"> & { candidates: Candidate[] };
type DepositNotice = Strings<
  "id" | "account_id" | "user_id" | "amount" | "ccy" | "state" | "reference" | "created_at" | "expires_at"
> &
  Maybe<"procedure_id" | "holder_name">;

type Account = Strings<
  "id" | "user_id" | "trade_acc_id" | "market" | "ccy" | "holder_name" | "status" | "credit_limit" | "funds"
> & {
  aliases: string[];
  balance: Balance;
  unsettled: Strings<"withdrawable_on" | "amount">[];
  overdrawn_account_ids: string[];
};
type BankAccount = Strings<"id" | "channel" | "number" | "holder_name" | "mandate" | "status"> &
  Maybe<"bank_code"> & { address: { country: string; town: string; lines: string[] } | null };
type PaymentFile = Strings<"id" | "channel" | "operator" | "created_at" | "message_id" | "state"> & {
  downloadable: boolean;
  payments: (Strings<"procedure_id" | "bank_ref_id" | "amount" | "ccy" | "date" | "state"> &
    Maybe<"reason" | "review_id">)[];
  left_out: LeftOut[];
};

type Reconciliation = Strings<"id" | "channel" | "from" | "date" | "state" | "operator" | "started_at"> &
  Maybe<"failure" | "speaks_until" | "file_name"> &
  Record<"lines" | "new_lines" | "matched" | "difference_count", number | null> & {
    open_questions: number;
    open_differences: number;
    retracted: boolean;
    statements: (Strings<"account" | "ccy"> &
      Maybe<"opening" | "closing" | "discrepancy"> & { entries: number; balanced: boolean })[];
    balances: Strings<"ccy" | "closing" | "house" | "in_between" | "unexplained">[];
  };
type StatementProfile = Strings<"name" | "title">;
type StatementPreview = Maybe<"from" | "date"> & {
  entries: number;
  statement_count: number;
  statements: (Strings<"extent" | "account" | "ccy" | "credits" | "debits"> &
    Maybe<"from" | "date" | "as_of" | "closing"> & { entries: number; balanced: boolean })[];
  first_entries: Strings<"date" | "amount" | "ccy" | "reference" | "narrative" | "counterparty">[];
};
type StatementQuestion = Strings<
  "id" | "reconciliation_id" | "earlier_reconciliation_id" | "channel" | "date" | "amount" | "ccy"
> &
  Maybe<"reference" | "narrative" | "counterparty">;
type Difference = Strings<"id" | "kind" | "state" | "channel" | "date" | "reference" | "case_id"> &
  Maybe<
    | "procedure_id"
    | "bank_amount"
    | "bank_ccy"
    | "book_amount"
    | "book_ccy"
    | "bank_reference"
    | "counterparty"
    | "narrative"
  >;
type Suggestion = Strings<"procedure_id" | "name"> & { same_name: boolean; days_apart: number };
type Turnover = Strings<"ccy" | "account" | "debits" | "credits" | "balance" | "debit_balance" | "credit_balance">;
type TrialBalance = { data: Turnover[]; totals: Turnover[] };
type HouseEntry = Strings<"created_at" | "procedure_id" | "other_book" | "amount" | "ccy">;
type SuspenseAgeing = {
  data: (Strings<"amount" | "ccy" | "since" | "summary"> &
    Maybe<"case_id" | "procedure_id" | "owner"> &
    Counts<"age_days">)[];
  bands: (Strings<"ccy" | "band" | "amount"> & Counts<"items">)[];
};

type Thresholds = Record<string, Record<string, string>>;
type Policy = {
  version: number;
  currencies: Thresholds;
  users: Record<string, Thresholds>;
  sla: Record<string, number>;
  third_party_deposits: string;
};
type Listing = Strings<"id" | "kind" | "value">;
type Channel = Record<"automatic" | "withdrawals" | "pulls" | "paused", boolean> & {
  name: string;
  healthy: boolean | null;
};
type CalendarYear = { exchange: string; year: number; provisional: boolean; days: Strings<"date" | "kind" | "name">[] };
type Calendars = {
  years: CalendarYear[];
  special_days: (Strings<"market" | "date"> & Maybe<"cut_off"> & { closed: boolean })[];
};
type Webhook = Strings<"id" | "url"> &
  Maybe<"description" | "failure" | "failing_since"> & {
    event_types: string[];
    paused: boolean;
    commits_behind: number;
  };

type Share = Strings<"account_id" | "amount"> &
  Maybe<"fixed_amount" | "proportional_amount" | "fee" | "net_amount" | "holder_name">;
type Portion = Strings<"account_id" | "amount" | "percent"> & Maybe<"holder_name">;
type Formula = Maybe<"remainder_account_id" | "fee_account_id" | "remainder_holder_name"> & { shares: Portion[] };
type RuleVersion = Formula & Strings<"state" | "review_id"> & Maybe<"effective_from"> & Counts<"version">;
type SplitRule = RuleVersion &
  Strings<"id" | "name" | "ccy"> & { version_in_effect: number | null; versions: RuleVersion[] };
type OrderStep = {
  procedure: Procedure;
  flows: Flow[];
  bank_messages: BankMessage[];
  reviews: Review[];
  cases: Case[];
};
type Schedule = Strings<"account_id" | "minimum" | "ccy" | "run_at"> &
  Maybe<"next_run_at" | "holder_name"> & { trading_days: number; paused: boolean };
type Settlement = Strings<
  | "id"
  | "account_id"
  | "amount"
  | "ccy"
  | "sales"
  | "refunds"
  | "disputed_amount"
  | "charges"
  | "status"
  | "ext_status"
  | "created_at"
> &
  Maybe<"carried_into" | "holder_name"> &
  Counts<"lines">;
type SettlementLine = Strings<"procedure_id" | "biz_type" | "amount" | "ccy" | "created_at"> & Maybe<"order_id">;
type Authorisation = Strings<"id" | "merchant_account_id" | "limit" | "remaining" | "ccy" | "period" | "state"> &
  Maybe<"expires_at" | "merchant_holder_name">;

type LeftOut = {
  procedure_id: string;
  why: string;
};
