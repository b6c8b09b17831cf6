-- Schema version 6

COPY account (id, revision, available, frozen, in_transit, credit_limit, suspended, user_id, trade_acc_id, market, ccy, holder_name, aliases, day_totals) FROM stdin;
1	2	100000000	0	0	0	f	demo	demo	HK	HKD	Demo customer demo	\N	
5	2	100	0	0	0	f	webhook	webhook	HK	HKD	Holder	\N	
8	3	30000	2500	0	0	f	imported	imported	HK	HKD	Holder	\N	
44	5	23600	0	0	0	f	platform	platform	HK	HKD	Holder	\N	
19	6	9000	0	0	0	f	quoted_key	quoted_key	HK	HKD	Holder	\N	20260302=1000
35	8	285333	0	0	0	f	buyer	buyer	HK	HKD	Holder	\N	
23	7	10000	0	0	0	f	refused	refused	HK	HKD	Holder	\N	
14	9	96900	0	0	0	f	finished	finished	HK	HKD	Holder	\N	20260302=10000
38	11	0	0	0	0	f	payout_paid	payout_paid	HK	HKD	Holder	\N	20260302=191067
54	9	20000	0	0	0	f	return_credited_twice	return_credited_twice	HK	HKD	Holder	\N	
61	8	10000	0	0	0	t	contradiction_open	contradiction_open	HK	HKD	Holder	\N	
65	9	7000	0	0	0	t	contradiction_partly_adjusted	contradiction_partly_adjusted	HK	HKD	Holder	\N	
71	8	10000	0	0	0	t	contradiction_adjustment_waiting	contradiction_adjustment_waiting	HK	HKD	Holder	\N	
86	2	6000	0	0	0	f	book_only	book_only	HK	HKD	Holder	\N	
113	1	0	0	0	0	f	split_at_provider-merchant	split_at_provider-merchant	HK	HKD	Holder	\N	
105	4	80000	100000	0	0	f	split_at_provider	split_at_provider	HK	HKD	Holder	\N	
134	1	0	0	0	0	f	hold-payee	hold-payee	HK	HKD	Holder	\N	
77	4	0	0	0	0	f	split_completed_then_refused	split_completed_then_refused	HK	HKD	Holder	\N	
80	2	12000	0	0	0	f	split_completed_then_refused-platform	split_completed_then_refused-platform	HK	HKD	Holder	\N	
88	3	55000	0	0	0	f	short_deposit_adjusted_wrongly	short_deposit_adjusted_wrongly	HK	HKD	Holder	\N	
90	3	45000	0	0	0	f	short_deposit_adjusted_rightly	short_deposit_adjusted_rightly	HK	HKD	Holder	\N	
92	3	16000	0	0	0	f	bank_only_credited_twice	bank_only_credited_twice	HK	HKD	Holder	\N	
101	5	3000	0	7000	0	f	unknown_outcome	unknown_outcome	HK	HKD	Holder	\N	20260303=7000
108	5	0	0	20000	0	f	payout_at_bank	payout_at_bank	HK	HKD	Holder	\N	20260303=20000
81	2	88000	0	0	0	f	split_completed_then_refused-merchant	split_completed_then_refused-merchant	HK	HKD	Holder	\N	
114	1	0	0	0	0	f	split_at_provider-platform	split_at_provider-platform	HK	HKD	Holder	\N	
120	1	0	0	0	0	f	pull_at_bank	pull_at_bank	HK	HKD	Holder	\N	
123	8	50000000	850000000	0	0	f	half_signed	half_signed	HK	HKD	Holder	\N	20260303=850000000
131	3	5800	4200	0	0	f	hold	hold	HK	HKD	Holder	\N	
137	5	3500	0	6500	0	f	payment_file	payment_file	HK	HKD	Holder	\N	20260303=6500
141	2	1500	0	0	0	f	action_waiting	action_waiting	HK	HKD	Holder	\N	
144	5	4500	0	5500	0	f	call_under_way	call_under_way	HK	HKD	Holder	\N	20260303=5500
\.

COPY audit_entry (batch_id, seal, created_at, ordinal, topic, subject_id, action, operator, remark, data) FROM stdin;
2	-6148792659089607992	2026-03-02 02:00:06.145+00	0	account	1	opened	service	\N	{"account_id":"1","aliases":[],"credit_limit":"0.00","holder_name":"Demo customer demo","status":"active","user_id":"demo"}
4	741612498572524229	2026-03-02 02:00:06.294+00	0	mandate	3	registered	service	\N	{"bank_account_id":"3","channel":"airstar","mandate":"pending","number":"****1234","user_id":"demo"}
5	5220559011790884254	2026-03-02 02:00:06.323+00	0	mandate	3	open	system	\N	{"bank_account_id":"3","channel":"airstar","mandate":"open","number":"****1234","user_id":"demo"}
7	6390649183307731080	2026-03-02 02:00:08.238+00	0	setting	webhook:1	registered	admin	\N	{"event_types":["procedure.end_ok"],"host":"127.0.0.1:43379","paused":false}
8	-8535859110860722794	2026-03-02 02:00:08.282+00	0	account	5	opened	service	\N	{"account_id":"5","aliases":[],"credit_limit":"0.00","holder_name":"Holder","status":"active","user_id":"webhook"}
9	726417458112111286	2026-03-02 02:00:08.305+00	0	mandate	6	registered	service	\N	{"bank_account_id":"6","channel":"manual","mandate":"none","number":"****1234","user_id":"webhook"}
11	-363420902437077738	2026-03-02 02:00:08.561+00	0	setting	webhook:1	changed	admin	\N	{"paused":true}
12	-357804557810799311	2026-03-02 02:00:08.585+00	0	setting	blacklist	changed	admin	Fraud	{"kind":"user","listed":true,"value":"blacklisted"}
13	-16163493308356218	2026-03-02 02:00:08.615+00	0	channel	boc_fps	paused	supervisor1	Maintenance	{"channel":"boc_fps","paused":true}
14	-2350374248099747520	2026-03-02 02:00:08.685+00	0	setting	calendar	changed	admin	\N	{"days":["2031-01-01 closed","2031-12-24 half_day"],"exchange":"HKEX","year":2031}
15	2280355952796160692	2026-03-02 02:00:08.713+00	0	setting	calendar	changed	admin	Storm	{"closed":false,"cut_off":"12:00","date":"2026-12-01","market":"HK"}
16	-1881078623369505604	2026-03-02 02:00:08.743+00	0	setting	duty	changed	operator2	\N	{"on_duty":true,"person":"operator2"}
17	-1542019280736655028	2026-03-02 02:00:08.766+00	0	setting	duty	changed	operator2	\N	{"on_duty":false,"person":"operator2"}
18	-1007331089358698716	2026-03-02 02:00:08.804+00	0	review	84bb470e-ccac-3cde-81be-cc55039a8b61	opened	admin	Yearly review	{"kind":"policy","requester":"admin","review_id":"84bb470e-ccac-3cde-81be-cc55039a8b61","state":"PENDING","tier":"supervisor","version":1}
20	5010257198386271645	2026-03-02 02:00:08.88+00	0	review	84bb470e-ccac-3cde-81be-cc55039a8b61	claimed	supervisor1	\N	{"assignee":"supervisor1","kind":"policy","requester":"admin","review_id":"84bb470e-ccac-3cde-81be-cc55039a8b61","state":"ASSIGNED","tier":"supervisor","version":2}
20	3244820270909322720	2026-03-02 02:00:08.88+00	1	review	84bb470e-ccac-3cde-81be-cc55039a8b61	approved	supervisor1	Checked	{"assignee":"supervisor1","kind":"policy","requester":"admin","review_id":"84bb470e-ccac-3cde-81be-cc55039a8b61","state":"APPROVED","tier":"supervisor","version":3}
20	1252662417883071611	2026-03-02 02:00:08.88+00	2	setting	policy	changed	supervisor1	Checked	{"review_id":"84bb470e-ccac-3cde-81be-cc55039a8b61","version":2}
21	-6175581474346569335	2026-03-02 02:00:08.955+00	0	review	2a591219-6ecb-35aa-90d7-3317bcafe31a	opened	operator1	\N	{"kind":"import","requester":"operator1","review_id":"2a591219-6ecb-35aa-90d7-3317bcafe31a","state":"PENDING","tier":"supervisor","transaction_id":"import-1","version":1}
22	2067302655296899039	2026-03-02 02:00:08.992+00	0	review	2a591219-6ecb-35aa-90d7-3317bcafe31a	claimed	supervisor1	\N	{"assignee":"supervisor1","kind":"import","requester":"operator1","review_id":"2a591219-6ecb-35aa-90d7-3317bcafe31a","state":"ASSIGNED","tier":"supervisor","transaction_id":"import-1","version":2}
22	6289474547331061674	2026-03-02 02:00:08.992+00	1	review	2a591219-6ecb-35aa-90d7-3317bcafe31a	approved	supervisor1	Checked	{"assignee":"supervisor1","kind":"import","requester":"operator1","review_id":"2a591219-6ecb-35aa-90d7-3317bcafe31a","state":"APPROVED","tier":"supervisor","transaction_id":"import-1","version":3}
23	-4653889982104277721	2026-03-02 02:00:09.299+00	0	account	8	opened	operator1	\N	{"account_id":"8","aliases":[],"credit_limit":"0.00","holder_name":"Holder","status":"active","user_id":"imported"}
28	-5334317527703004761	2026-03-02 02:00:09.363+00	0	mandate	12	registered	operator1	Import 1, review 2a591219-6ecb-35aa-90d7-3317bcafe31a	{"bank_account_id":"12","channel":"manual","mandate":"none","number":"****1234","user_id":"imported"}
30	4845038814947355072	2026-03-02 02:00:09.419+00	0	account	14	opened	service	\N	{"account_id":"14","aliases":[],"credit_limit":"0.00","holder_name":"Holder","status":"active","user_id":"finished"}
31	1609558990072617294	2026-03-02 02:00:09.432+00	0	mandate	15	registered	service	\N	{"bank_account_id":"15","channel":"airstar","mandate":"pending","number":"****1234","user_id":"finished"}
32	3332602561288646310	2026-03-02 02:00:09.445+00	0	mandate	15	open	system	\N	{"bank_account_id":"15","channel":"airstar","mandate":"open","number":"****1234","user_id":"finished"}
39	1556061168764174368	2026-03-02 02:00:09.593+00	0	account	19	opened	service	\N	{"account_id":"19","aliases":[],"credit_limit":"0.00","holder_name":"Holder","status":"active","user_id":"quoted_key"}
40	-5907360243735960454	2026-03-02 02:00:09.606+00	0	mandate	20	registered	service	\N	{"bank_account_id":"20","channel":"airstar","mandate":"pending","number":"****1234","user_id":"quoted_key"}
41	6425786387955212438	2026-03-02 02:00:09.616+00	0	mandate	20	open	system	\N	{"bank_account_id":"20","channel":"airstar","mandate":"open","number":"****1234","user_id":"quoted_key"}
45	4060384238209624735	2026-03-02 02:00:09.694+00	0	account	23	opened	service	\N	{"account_id":"23","aliases":[],"credit_limit":"0.00","holder_name":"Holder","status":"active","user_id":"refused"}
46	-1873348368534942274	2026-03-02 02:00:09.705+00	0	mandate	24	registered	service	\N	{"bank_account_id":"24","channel":"airstar","mandate":"pending","number":"****0001","user_id":"refused"}
47	5795256026245316094	2026-03-02 02:00:09.714+00	0	mandate	24	open	system	\N	{"bank_account_id":"24","channel":"airstar","mandate":"open","number":"****0001","user_id":"refused"}
51	5887403388803811496	2026-03-02 02:00:09.792+00	0	review	e524ee3a-4bd2-3062-abf8-f675ffcf7bce	opened	service	\N	{"account_id":"14","amount":"90.00","biz_type":"cash_deposit","ccy":"HKD","channel":"manual","kind":"procedure","procedure_id":"27","requester":"service","review_id":"e524ee3a-4bd2-3062-abf8-f675ffcf7bce","state":"PENDING","tier":"operator","user_id":"finished","version":1}
55	2720311143113198434	2026-03-02 02:00:09.84+00	0	review	e524ee3a-4bd2-3062-abf8-f675ffcf7bce	claimed	supervisor1	\N	{"account_id":"14","amount":"90.00","assignee":"supervisor1","biz_type":"cash_deposit","ccy":"HKD","channel":"manual","kind":"procedure","procedure_id":"27","requester":"service","review_id":"e524ee3a-4bd2-3062-abf8-f675ffcf7bce","state":"ASSIGNED","tier":"operator","user_id":"finished","version":2}
55	-5501780462023884662	2026-03-02 02:00:09.84+00	1	review	e524ee3a-4bd2-3062-abf8-f675ffcf7bce	rejected	supervisor1	Checked	{"account_id":"14","amount":"90.00","assignee":"supervisor1","biz_type":"cash_deposit","ccy":"HKD","channel":"manual","kind":"procedure","procedure_id":"27","requester":"service","review_id":"e524ee3a-4bd2-3062-abf8-f675ffcf7bce","state":"REJECTED","tier":"operator","user_id":"finished","version":3}
55	-8759553939569510025	2026-03-02 02:00:09.84+00	2	case	d0c0d180-f595-3b89-a6be-9311d838d1fc	opened	system	\N	{"account_id":"14","case_id":"d0c0d180-f595-3b89-a6be-9311d838d1fc","channel":"manual","kind":"suspense","priority":"P2","procedure_id":"27","state":"open","summary":"A review turned this deposit down."}
58	5592384570503067259	2026-03-02 02:00:09.892+00	0	case	d0c0d180-f595-3b89-a6be-9311d838d1fc	revised	system	Procedure 30 claims 30.00 HKD.	{"account_id":"14","case_id":"d0c0d180-f595-3b89-a6be-9311d838d1fc","channel":"manual","kind":"suspense","priority":"P2","procedure_id":"27","state":"open","summary":"A review turned this deposit down."}
58	-1532385871607125588	2026-03-02 02:00:09.892+00	1	review	6c78243a-24f4-39b5-8222-ad44ec671b3c	opened	operator1	\N	{"account_id":"14","amount":"30.00","biz_type":"allocate","ccy":"HKD","kind":"procedure","procedure_id":"30","requester":"operator1","review_id":"6c78243a-24f4-39b5-8222-ad44ec671b3c","state":"PENDING","tier":"supervisor","user_id":"finished","version":1}
74	-3586434088604815400	2026-03-02 02:00:10.012+00	0	review	0dceee90-038b-3f3c-b6a1-791ecafde3b0	claimed	supervisor1	\N	{"amount":"20.00","assignee":"supervisor1","biz_type":"return_to_payer","ccy":"HKD","channel":"manual","kind":"procedure","procedure_id":"34","requester":"operator1","review_id":"0dceee90-038b-3f3c-b6a1-791ecafde3b0","state":"ASSIGNED","tier":"supervisor","version":2}
74	-351206053672212148	2026-03-02 02:00:10.012+00	1	review	0dceee90-038b-3f3c-b6a1-791ecafde3b0	approved	supervisor1	Checked	{"amount":"20.00","assignee":"supervisor1","biz_type":"return_to_payer","ccy":"HKD","channel":"manual","kind":"procedure","procedure_id":"34","requester":"operator1","review_id":"0dceee90-038b-3f3c-b6a1-791ecafde3b0","state":"APPROVED","tier":"supervisor","version":3}
79	3554338993944913802	2026-03-02 02:00:10.277+00	0	account	35	opened	service	\N	{"account_id":"35","aliases":[],"credit_limit":"0.00","holder_name":"Holder","status":"active","user_id":"buyer"}
80	4572256116223562208	2026-03-02 02:00:10.289+00	0	mandate	36	registered	service	\N	{"bank_account_id":"36","channel":"manual","mandate":"none","number":"****1234","user_id":"buyer"}
85	6217921789945600759	2026-03-02 02:00:10.375+00	0	settlement	38	scheduled	service	\N	{"account_id":"38","bank_account_id":"39","minimum":"0.00","paused":true,"trading_days":0}
86	7985909041447085693	2026-03-02 02:00:10.395+00	0	authorisation	263bfcd0-490c-3fda-b7c3-608046d27d83	granted	service	\N	{"account_id":"35","authorisation_id":"263bfcd0-490c-3fda-b7c3-608046d27d83","ccy":"HKD","limit":"500.00","merchant_account_id":"38","period":"total"}
91	-5672439214201549019	2026-03-02 02:00:10.484+00	0	account	44	opened	service	\N	{"account_id":"44","aliases":[],"credit_limit":"0.00","holder_name":"Holder","status":"active","user_id":"platform"}
104	2119076373616326248	2026-03-02 02:00:10.742+00	0	settlement	38	run	service	\N	{"account_id":"38","amount":"1910.67","carries":[],"ccy":"HKD","lines":5,"procedure_id":"53"}
128	-5896456036633176109	2026-03-03 02:03:11.425+00	0	case	a95f38ab-1fb6-3a3e-ab38-38058040b434	revised	system	Procedure 60 claims 100.00 HKD.	{"account_id":"54","case_id":"a95f38ab-1fb6-3a3e-ab38-38058040b434","channel":"airstar","kind":"reconciliation","priority":"P0","procedure_id":"57","state":"open","summary":"status_mismatch on airstar, 2026-03-03, ASBBST000000057: The bank's lines come to 0.00 HKD, and the Procedure is in end_ok/transfer_done."}
128	-5844329355085075392	2026-03-03 02:03:11.425+00	1	review	f8be267b-11dc-37fd-9d73-5ac5b6e2f404	opened	operator1	\N	{"account_id":"54","amount":"100.00","biz_type":"adjustment","ccy":"HKD","kind":"procedure","procedure_id":"60","requester":"operator1","review_id":"f8be267b-11dc-37fd-9d73-5ac5b6e2f404","state":"PENDING","tier":"supervisor","user_id":"return_credited_twice","version":1}
146	2260526872697084271	2026-03-03 02:05:12.04+00	0	mandate	62	registered	service	\N	{"bank_account_id":"62","channel":"cmb","mandate":"pending","number":"****0003","user_id":"contradiction_open"}
64	-7863365779367200064	2026-03-02 02:00:09.941+00	0	review	6c78243a-24f4-39b5-8222-ad44ec671b3c	claimed	supervisor1	\N	{"account_id":"14","amount":"30.00","assignee":"supervisor1","biz_type":"allocate","ccy":"HKD","kind":"procedure","procedure_id":"30","requester":"operator1","review_id":"6c78243a-24f4-39b5-8222-ad44ec671b3c","state":"ASSIGNED","tier":"supervisor","user_id":"finished","version":2}
64	-6510592508275727311	2026-03-02 02:00:09.941+00	1	review	6c78243a-24f4-39b5-8222-ad44ec671b3c	approved	supervisor1	Checked	{"account_id":"14","amount":"30.00","assignee":"supervisor1","biz_type":"allocate","ccy":"HKD","kind":"procedure","procedure_id":"30","requester":"operator1","review_id":"6c78243a-24f4-39b5-8222-ad44ec671b3c","state":"APPROVED","tier":"supervisor","user_id":"finished","version":3}
64	-4624413699003217029	2026-03-02 02:00:09.941+00	2	case	d0c0d180-f595-3b89-a6be-9311d838d1fc	revised	system	Procedure 30 has settled 30.00 HKD.	{"account_id":"14","case_id":"d0c0d180-f595-3b89-a6be-9311d838d1fc","channel":"manual","kind":"suspense","priority":"P2","procedure_id":"27","state":"open","summary":"A review turned this deposit down."}
68	-3152985174935104210	2026-03-02 02:00:09.969+00	0	case	d0c0d180-f595-3b89-a6be-9311d838d1fc	revised	system	Procedure 34 claims 20.00 HKD.	{"account_id":"14","case_id":"d0c0d180-f595-3b89-a6be-9311d838d1fc","channel":"manual","kind":"suspense","priority":"P2","procedure_id":"27","state":"open","summary":"A review turned this deposit down."}
68	7471355087209733615	2026-03-02 02:00:09.969+00	1	review	0dceee90-038b-3f3c-b6a1-791ecafde3b0	opened	operator1	\N	{"amount":"20.00","biz_type":"return_to_payer","ccy":"HKD","channel":"manual","kind":"procedure","procedure_id":"34","requester":"operator1","review_id":"0dceee90-038b-3f3c-b6a1-791ecafde3b0","state":"PENDING","tier":"supervisor","version":1}
75	5993753066556335143	2026-03-02 02:00:10.156+00	0	case	d9197cd1-e07f-362c-81a3-a92650067a0a	opened	system	\N	{"case_id":"d9197cd1-e07f-362c-81a3-a92650067a0a","channel":"boc_fps","kind":"reconciliation","priority":"P1","state":"open","summary":"bank_only on boc_fps, 2026-03-02, WRONG1: The bank has 5.00 HKD, and Sluice has no such transfer."}
78	4285886377662208626	2026-03-02 02:00:10.26+00	0	case	d9197cd1-e07f-362c-81a3-a92650067a0a	closed	system	A later statement, a retraction or a change to the books has explained it.	{"case_id":"d9197cd1-e07f-362c-81a3-a92650067a0a","channel":"boc_fps","kind":"reconciliation","priority":"P1","state":"closed","summary":"bank_only on boc_fps, 2026-03-02, WRONG1: The bank has 5.00 HKD, and Sluice has no such transfer."}
83	3805370184533397575	2026-03-02 02:00:10.333+00	0	mandate	39	registered	service	\N	{"bank_account_id":"39","channel":"airstar","mandate":"pending","number":"****1234","user_id":"payout_paid"}
92	3028197852031356982	2026-03-02 02:00:10.5+00	0	review	2297ebc2-452b-308d-8a05-79107b24b1bb	opened	admin	\N	{"kind":"split_rule","requester":"admin","review_id":"2297ebc2-452b-308d-8a05-79107b24b1bb","state":"PENDING","tier":"supervisor","version":1}
92	1307074934329308057	2026-03-02 02:00:10.5+00	1	split_rule	45	proposed	admin	\N	{"name":"Marketplace","review_id":"2297ebc2-452b-308d-8a05-79107b24b1bb","rule_id":"45","shares":["44: 0.00 + 12%","38: 0.00 + 88%"],"version":1}
115	2264951367067594460	2026-03-03 02:00:11.138+00	0	mandate	55	registered	service	\N	{"bank_account_id":"55","channel":"airstar","mandate":"pending","number":"****0005","user_id":"return_credited_twice"}
116	-7239162746148016145	2026-03-03 02:00:11.162+00	0	mandate	55	open	system	\N	{"bank_account_id":"55","channel":"airstar","mandate":"open","number":"****0005","user_id":"return_credited_twice"}
124	-8350387330240362405	2026-03-03 02:03:11.377+00	0	case	a95f38ab-1fb6-3a3e-ab38-38058040b434	opened	system	\N	{"account_id":"54","case_id":"a95f38ab-1fb6-3a3e-ab38-38058040b434","channel":"airstar","kind":"reconciliation","priority":"P0","procedure_id":"57","state":"open","summary":"status_mismatch on airstar, 2026-03-03, ASBBST000000057: The bank's lines come to 0.00 HKD, and the Procedure is in end_ok/transfer_done."}
145	-2847797811970204503	2026-03-03 02:05:12.03+00	0	account	61	opened	service	\N	{"account_id":"61","aliases":[],"credit_limit":"0.00","holder_name":"Holder","status":"active","user_id":"contradiction_open"}
156	9083756155669461779	2026-03-03 02:05:32.173+00	0	case	a95f38ab-1fb6-3a3e-ab38-38058040b434	revised	system	A later statement, a retraction or a change to the books has explained it.	{"account_id":"54","case_id":"a95f38ab-1fb6-3a3e-ab38-38058040b434","channel":"airstar","kind":"reconciliation","priority":"P0","procedure_id":"57","state":"closed","summary":"status_mismatch on airstar, 2026-03-03, ASBBST000000057: The bank's lines come to 0.00 HKD, and the Procedure is in end_ok/transfer_done."}
156	-6238733931913157270	2026-03-03 02:05:32.173+00	1	case	653530dd-5c49-30a3-87dc-9f89e88a394b	opened	system	\N	{"account_id":"54","case_id":"653530dd-5c49-30a3-87dc-9f89e88a394b","channel":"airstar","kind":"reconciliation","priority":"P0","procedure_id":"57","state":"open","summary":"The adjustments of case a95f38ab-1fb6-3a3e-ab38-38058040b434 are 100.00 HKD more than its difference has turned out to be. Undo that."}
77	-7370461184488980161	2026-03-02 02:00:10.243+00	0	setting	reconciliation:1	retracted	supervisor1	Another bank's file	{"channel":"boc_fps","lines_removed":1}
82	3412183324079712186	2026-03-02 02:00:10.323+00	0	account	38	opened	service	\N	{"account_id":"38","aliases":[],"credit_limit":"0.00","holder_name":"Holder","status":"active","user_id":"payout_paid"}
84	-6026250983192002315	2026-03-02 02:00:10.341+00	0	mandate	39	open	system	\N	{"bank_account_id":"39","channel":"airstar","mandate":"open","number":"****1234","user_id":"payout_paid"}
94	-4688016185627723312	2026-03-02 02:00:10.544+00	0	review	2297ebc2-452b-308d-8a05-79107b24b1bb	claimed	supervisor1	\N	{"assignee":"supervisor1","kind":"split_rule","requester":"admin","review_id":"2297ebc2-452b-308d-8a05-79107b24b1bb","state":"ASSIGNED","tier":"supervisor","version":2}
94	-7699228396702109773	2026-03-02 02:00:10.544+00	1	review	2297ebc2-452b-308d-8a05-79107b24b1bb	approved	supervisor1	Checked	{"assignee":"supervisor1","kind":"split_rule","requester":"admin","review_id":"2297ebc2-452b-308d-8a05-79107b24b1bb","state":"APPROVED","tier":"supervisor","version":3}
94	8624630405668391739	2026-03-02 02:00:10.544+00	2	split_rule	45	approved	supervisor1	Checked	{"name":"Marketplace","review_id":"2297ebc2-452b-308d-8a05-79107b24b1bb","rule_id":"45","shares":["44: 0.00 + 12%","38: 0.00 + 88%"],"version":1}
109	1601010738038296918	2026-03-03 02:00:11.084+00	0	account	54	opened	service	\N	{"account_id":"54","aliases":[],"credit_limit":"0.00","holder_name":"Holder","status":"active","user_id":"return_credited_twice"}
137	-6743080408830414388	2026-03-03 02:03:11.503+00	0	review	f8be267b-11dc-37fd-9d73-5ac5b6e2f404	claimed	supervisor1	\N	{"account_id":"54","amount":"100.00","assignee":"supervisor1","biz_type":"adjustment","ccy":"HKD","kind":"procedure","procedure_id":"60","requester":"operator1","review_id":"f8be267b-11dc-37fd-9d73-5ac5b6e2f404","state":"ASSIGNED","tier":"supervisor","user_id":"return_credited_twice","version":2}
137	-7899172455005286023	2026-03-03 02:03:11.503+00	1	review	f8be267b-11dc-37fd-9d73-5ac5b6e2f404	approved	supervisor1	Checked	{"account_id":"54","amount":"100.00","assignee":"supervisor1","biz_type":"adjustment","ccy":"HKD","kind":"procedure","procedure_id":"60","requester":"operator1","review_id":"f8be267b-11dc-37fd-9d73-5ac5b6e2f404","state":"APPROVED","tier":"supervisor","user_id":"return_credited_twice","version":3}
137	-2822464153020386994	2026-03-03 02:03:11.503+00	2	case	a95f38ab-1fb6-3a3e-ab38-38058040b434	closed	system	Procedure 60 has settled 100.00 HKD.	{"account_id":"54","case_id":"a95f38ab-1fb6-3a3e-ab38-38058040b434","channel":"airstar","kind":"reconciliation","priority":"P0","procedure_id":"57","state":"closed","summary":"status_mismatch on airstar, 2026-03-03, ASBBST000000057: The bank's lines come to 0.00 HKD, and the Procedure is in end_ok/transfer_done."}
147	-2468023780644207786	2026-03-03 02:05:12.053+00	0	mandate	62	open	system	\N	{"bank_account_id":"62","channel":"cmb","mandate":"open","number":"****0003","user_id":"contradiction_open"}
163	3396255846685668801	2026-03-03 02:06:12.395+00	0	case	bcb4481b-574e-3292-bba1-dccb195fcb12	opened	system	\N	{"account_id":"61","case_id":"bcb4481b-574e-3292-bba1-dccb195fcb12","channel":"cmb","kind":"outcome_unknown","priority":"P1","procedure_id":"64","state":"open","summary":"The bank has not said what became of CMBBST000000064. The money stays put, and polling goes on."}
167	6298339084506503781	2026-03-03 02:06:12.493+00	0	review	f6503ce3-dc7b-3989-a21f-b20740e36b49	opened	operator1	Checked	{"account_id":"61","amount":"70.00","biz_type":"cash_withdraw","ccy":"HKD","channel":"cmb","kind":"action","procedure_id":"64","requester":"operator1","review_id":"f6503ce3-dc7b-3989-a21f-b20740e36b49","state":"PENDING","tier":"supervisor","user_id":"contradiction_open","version":1}
172	-2314018627193264462	2026-03-03 02:06:12.528+00	0	review	f6503ce3-dc7b-3989-a21f-b20740e36b49	claimed	supervisor1	\N	{"account_id":"61","amount":"70.00","assignee":"supervisor1","biz_type":"cash_withdraw","ccy":"HKD","channel":"cmb","kind":"action","procedure_id":"64","requester":"operator1","review_id":"f6503ce3-dc7b-3989-a21f-b20740e36b49","state":"ASSIGNED","tier":"supervisor","user_id":"contradiction_open","version":2}
172	4807681670863335923	2026-03-03 02:06:12.528+00	1	review	f6503ce3-dc7b-3989-a21f-b20740e36b49	approved	supervisor1	Checked	{"account_id":"61","amount":"70.00","assignee":"supervisor1","biz_type":"cash_withdraw","ccy":"HKD","channel":"cmb","kind":"action","procedure_id":"64","requester":"operator1","review_id":"f6503ce3-dc7b-3989-a21f-b20740e36b49","state":"APPROVED","tier":"supervisor","user_id":"contradiction_open","version":3}
172	6182010026594764376	2026-03-03 02:06:12.528+00	2	case	bcb4481b-574e-3292-bba1-dccb195fcb12	closed	system	The Procedure has moved on to pending/return.	{"account_id":"61","case_id":"bcb4481b-574e-3292-bba1-dccb195fcb12","channel":"cmb","kind":"outcome_unknown","priority":"P1","procedure_id":"64","state":"closed","summary":"The bank has not said what became of CMBBST000000064. The money stays put, and polling goes on."}
182	8559336841843906769	2026-03-03 02:06:32.585+00	0	account	61	suspended	system	Procedure 64: The bank says paid, and the Procedure is in end_reject/.	{"account_id":"61","aliases":[],"credit_limit":"0.00","holder_name":"Holder","status":"suspended","user_id":"contradiction_open"}
182	-7251439563635435505	2026-03-03 02:06:32.585+00	1	case	5fb5fcfa-e9a7-3849-b555-8eeac8be0c73	opened	system	\N	{"account_id":"61","case_id":"5fb5fcfa-e9a7-3849-b555-8eeac8be0c73","channel":"cmb","kind":"bank_contradiction","priority":"P0","procedure_id":"64","state":"open","summary":"The bank says paid, and the Procedure is in end_reject/. The account has been suspended."}
184	952069377625892159	2026-03-03 02:06:32.687+00	0	account	65	opened	service	\N	{"account_id":"65","aliases":[],"credit_limit":"0.00","holder_name":"Holder","status":"active","user_id":"contradiction_partly_adjusted"}
185	4971924883547573390	2026-03-03 02:06:32.705+00	0	mandate	66	registered	service	\N	{"bank_account_id":"66","channel":"cmb","mandate":"pending","number":"****0003","user_id":"contradiction_partly_adjusted"}
186	8138269962037676570	2026-03-03 02:06:32.714+00	0	mandate	66	open	system	\N	{"bank_account_id":"66","channel":"cmb","mandate":"open","number":"****0003","user_id":"contradiction_partly_adjusted"}
199	-946536727622295592	2026-03-03 02:07:33.02+00	0	case	51833c3e-ef6a-3448-b633-922e628562ae	opened	system	\N	{"account_id":"65","case_id":"51833c3e-ef6a-3448-b633-922e628562ae","channel":"cmb","kind":"outcome_unknown","priority":"P1","procedure_id":"68","state":"open","summary":"The bank has not said what became of CMBBST000000068. The money stays put, and polling goes on."}
203	3849996082543981822	2026-03-03 02:07:33.132+00	0	review	3d4784e9-b109-3566-b873-0daad808d34b	opened	operator1	Checked	{"account_id":"65","amount":"70.00","biz_type":"cash_withdraw","ccy":"HKD","channel":"cmb","kind":"action","procedure_id":"68","requester":"operator1","review_id":"3d4784e9-b109-3566-b873-0daad808d34b","state":"PENDING","tier":"supervisor","user_id":"contradiction_partly_adjusted","version":1}
208	-1442494009906028298	2026-03-03 02:07:33.159+00	0	review	3d4784e9-b109-3566-b873-0daad808d34b	claimed	supervisor1	\N	{"account_id":"65","amount":"70.00","assignee":"supervisor1","biz_type":"cash_withdraw","ccy":"HKD","channel":"cmb","kind":"action","procedure_id":"68","requester":"operator1","review_id":"3d4784e9-b109-3566-b873-0daad808d34b","state":"ASSIGNED","tier":"supervisor","user_id":"contradiction_partly_adjusted","version":2}
208	7422771173923984765	2026-03-03 02:07:33.159+00	1	review	3d4784e9-b109-3566-b873-0daad808d34b	approved	supervisor1	Checked	{"account_id":"65","amount":"70.00","assignee":"supervisor1","biz_type":"cash_withdraw","ccy":"HKD","channel":"cmb","kind":"action","procedure_id":"68","requester":"operator1","review_id":"3d4784e9-b109-3566-b873-0daad808d34b","state":"APPROVED","tier":"supervisor","user_id":"contradiction_partly_adjusted","version":3}
208	3665264245222510138	2026-03-03 02:07:33.159+00	2	case	51833c3e-ef6a-3448-b633-922e628562ae	closed	system	The Procedure has moved on to pending/return.	{"account_id":"65","case_id":"51833c3e-ef6a-3448-b633-922e628562ae","channel":"cmb","kind":"outcome_unknown","priority":"P1","procedure_id":"68","state":"closed","summary":"The bank has not said what became of CMBBST000000068. The money stays put, and polling goes on."}
212	5339833676664193909	2026-03-03 02:07:53.206+00	0	account	65	suspended	system	Procedure 68: The bank says paid, and the Procedure is in end_reject/.	{"account_id":"65","aliases":[],"credit_limit":"0.00","holder_name":"Holder","status":"suspended","user_id":"contradiction_partly_adjusted"}
212	-4271130354036201473	2026-03-03 02:07:53.206+00	1	case	81c17abc-8274-380f-abab-43fa01fbd19b	opened	system	\N	{"account_id":"65","case_id":"81c17abc-8274-380f-abab-43fa01fbd19b","channel":"cmb","kind":"bank_contradiction","priority":"P0","procedure_id":"68","state":"open","summary":"The bank says paid, and the Procedure is in end_reject/. The account has been suspended."}
220	-6183456110776974316	2026-03-03 02:07:53.315+00	0	case	81c17abc-8274-380f-abab-43fa01fbd19b	revised	system	Procedure 70 claims 30.00 HKD.	{"account_id":"65","case_id":"81c17abc-8274-380f-abab-43fa01fbd19b","channel":"cmb","kind":"bank_contradiction","priority":"P0","procedure_id":"68","state":"open","summary":"The bank says paid, and the Procedure is in end_reject/. The account has been suspended."}
220	2275471339019121706	2026-03-03 02:07:53.315+00	1	review	7c1fdecb-56ff-3fd2-b8ff-930c9f405b09	opened	operator1	\N	{"account_id":"65","amount":"30.00","biz_type":"adjustment","ccy":"HKD","kind":"procedure","procedure_id":"70","requester":"operator1","review_id":"7c1fdecb-56ff-3fd2-b8ff-930c9f405b09","state":"PENDING","tier":"supervisor","user_id":"contradiction_partly_adjusted","version":1}
227	1117867070405957625	2026-03-03 02:07:53.359+00	0	account	71	opened	service	\N	{"account_id":"71","aliases":[],"credit_limit":"0.00","holder_name":"Holder","status":"active","user_id":"contradiction_adjustment_waiting"}
229	5653749011243183785	2026-03-03 02:07:53.377+00	0	mandate	72	open	system	\N	{"bank_account_id":"72","channel":"cmb","mandate":"open","number":"****0003","user_id":"contradiction_adjustment_waiting"}
242	7279031064904755525	2026-03-03 02:08:53.687+00	0	case	f5f3b735-5113-3d6d-b8f9-c7831eca2199	opened	system	\N	{"account_id":"71","case_id":"f5f3b735-5113-3d6d-b8f9-c7831eca2199","channel":"cmb","kind":"outcome_unknown","priority":"P1","procedure_id":"74","state":"open","summary":"The bank has not said what became of CMBBST000000074. The money stays put, and polling goes on."}
246	8520506820538267825	2026-03-03 02:08:53.8+00	0	review	fd9b05a4-5468-3a8f-9d5c-9f94d44486c7	opened	operator1	Checked	{"account_id":"71","amount":"70.00","biz_type":"cash_withdraw","ccy":"HKD","channel":"cmb","kind":"action","procedure_id":"74","requester":"operator1","review_id":"fd9b05a4-5468-3a8f-9d5c-9f94d44486c7","state":"PENDING","tier":"supervisor","user_id":"contradiction_adjustment_waiting","version":1}
260	382428990746313472	2026-03-03 02:09:13.916+00	0	account	71	suspended	system	Procedure 74: The bank says paid, and the Procedure is in end_reject/.	{"account_id":"71","aliases":[],"credit_limit":"0.00","holder_name":"Holder","status":"suspended","user_id":"contradiction_adjustment_waiting"}
260	7859946368998844726	2026-03-03 02:09:13.916+00	1	case	ff8b88e8-1bd7-3093-87b9-2632e5bdb0cb	opened	system	\N	{"account_id":"71","case_id":"ff8b88e8-1bd7-3093-87b9-2632e5bdb0cb","channel":"cmb","kind":"bank_contradiction","priority":"P0","procedure_id":"74","state":"open","summary":"The bank says paid, and the Procedure is in end_reject/. The account has been suspended."}
265	-2109981739765591370	2026-03-03 02:09:14.002+00	0	case	ff8b88e8-1bd7-3093-87b9-2632e5bdb0cb	revised	system	Procedure 76 claims 70.00 HKD.	{"account_id":"71","case_id":"ff8b88e8-1bd7-3093-87b9-2632e5bdb0cb","channel":"cmb","kind":"bank_contradiction","priority":"P0","procedure_id":"74","state":"open","summary":"The bank says paid, and the Procedure is in end_reject/. The account has been suspended."}
265	7521308075124232365	2026-03-03 02:09:14.002+00	1	review	85c90a95-2315-3773-b381-844669f34ba9	opened	operator1	\N	{"account_id":"71","amount":"70.00","biz_type":"adjustment","ccy":"HKD","kind":"procedure","procedure_id":"76","requester":"operator1","review_id":"85c90a95-2315-3773-b381-844669f34ba9","state":"PENDING","tier":"supervisor","user_id":"contradiction_adjustment_waiting","version":1}
267	2922126943389438009	2026-03-03 02:09:14.024+00	0	mandate	78	registered	service	\N	{"bank_account_id":"78","channel":"manual","mandate":"none","number":"****1234","user_id":"split_completed_then_refused"}
275	4207777854787356389	2026-03-03 02:09:14.12+00	0	review	a902321e-3dbd-3f94-bc33-2ae35eae5885	claimed	supervisor1	\N	{"assignee":"supervisor1","kind":"split_rule","requester":"admin","review_id":"a902321e-3dbd-3f94-bc33-2ae35eae5885","state":"ASSIGNED","tier":"supervisor","version":2}
275	-3377470226195749879	2026-03-03 02:09:14.12+00	1	review	a902321e-3dbd-3f94-bc33-2ae35eae5885	approved	supervisor1	Checked	{"assignee":"supervisor1","kind":"split_rule","requester":"admin","review_id":"a902321e-3dbd-3f94-bc33-2ae35eae5885","state":"APPROVED","tier":"supervisor","version":3}
275	5380393405758527912	2026-03-03 02:09:14.12+00	2	split_rule	83	approved	supervisor1	Checked	{"name":"Marketplace","review_id":"a902321e-3dbd-3f94-bc33-2ae35eae5885","rule_id":"83","shares":["80: 0.00 + 12%","81: 0.00 + 88%"],"version":1}
304	-5895717443785144401	2026-03-03 02:10:34.698+00	0	account	86	opened	service	\N	{"account_id":"86","aliases":[],"credit_limit":"0.00","holder_name":"Holder","status":"active","user_id":"book_only"}
309	-3017133630241742919	2026-03-03 02:10:34.752+00	0	mandate	91	registered	service	\N	{"bank_account_id":"91","channel":"manual","mandate":"none","number":"****1234","user_id":"short_deposit_adjusted_rightly"}
311	-4954265669744148142	2026-03-03 02:10:34.778+00	0	mandate	93	registered	service	\N	{"bank_account_id":"93","channel":"manual","mandate":"none","number":"****1234","user_id":"bank_only_credited_twice"}
315	-899155277739708690	2026-03-03 02:10:34.904+00	0	case	9391b888-d905-3fa7-a540-91d947e813ce	opened	system	\N	{"case_id":"9391b888-d905-3fa7-a540-91d947e813ce","channel":"hase","kind":"reconciliation","priority":"P1","state":"open","summary":"bank_only on hase, 2026-03-03, CREDIT1: The bank has 80.00 HKD, and Sluice has no such transfer."}
318	4597445809731374207	2026-03-03 02:10:34.914+00	0	case	ae1f73bf-f535-3314-b46d-e43dafc29248	opened	system	\N	{"case_id":"ae1f73bf-f535-3314-b46d-e43dafc29248","channel":"hase","kind":"reconciliation","priority":"P1","state":"open","summary":"bank_only on hase, 2026-03-03, CHARGE1: The bank has -25.00 HKD, and Sluice has no such transfer."}
318	2890540739151658132	2026-03-03 02:10:34.914+00	1	case	6c2a908c-84b5-3e9f-90bd-fbb09e3062e6	opened	system	\N	{"account_id":"90","case_id":"6c2a908c-84b5-3e9f-90bd-fbb09e3062e6","channel":"hase","kind":"reconciliation","priority":"P0","procedure_id":"96","state":"open","summary":"amount_mismatch on hase, 2026-03-03, SHORT2: The bank has 450.00 HKD, and the Procedure is for 500.00 HKD."}
226	-3733349672819325463	2026-03-03 02:07:53.348+00	0	review	7c1fdecb-56ff-3fd2-b8ff-930c9f405b09	claimed	supervisor1	\N	{"account_id":"65","amount":"30.00","assignee":"supervisor1","biz_type":"adjustment","ccy":"HKD","kind":"procedure","procedure_id":"70","requester":"operator1","review_id":"7c1fdecb-56ff-3fd2-b8ff-930c9f405b09","state":"ASSIGNED","tier":"supervisor","user_id":"contradiction_partly_adjusted","version":2}
226	1890157348742021693	2026-03-03 02:07:53.348+00	1	review	7c1fdecb-56ff-3fd2-b8ff-930c9f405b09	approved	supervisor1	Checked	{"account_id":"65","amount":"30.00","assignee":"supervisor1","biz_type":"adjustment","ccy":"HKD","kind":"procedure","procedure_id":"70","requester":"operator1","review_id":"7c1fdecb-56ff-3fd2-b8ff-930c9f405b09","state":"APPROVED","tier":"supervisor","user_id":"contradiction_partly_adjusted","version":3}
226	-6190371824801445087	2026-03-03 02:07:53.348+00	2	case	81c17abc-8274-380f-abab-43fa01fbd19b	revised	system	Procedure 70 has settled 30.00 HKD.	{"account_id":"65","case_id":"81c17abc-8274-380f-abab-43fa01fbd19b","channel":"cmb","kind":"bank_contradiction","priority":"P0","procedure_id":"68","state":"open","summary":"The bank says paid, and the Procedure is in end_reject/. The account has been suspended."}
228	4040921392645665641	2026-03-03 02:07:53.368+00	0	mandate	72	registered	service	\N	{"bank_account_id":"72","channel":"cmb","mandate":"pending","number":"****0003","user_id":"contradiction_adjustment_waiting"}
270	-992428007227912887	2026-03-03 02:09:14.062+00	0	account	81	opened	service	\N	{"account_id":"81","aliases":[],"credit_limit":"0.00","holder_name":"Holder","status":"active","user_id":"split_completed_then_refused-merchant"}
273	7226541828018656551	2026-03-03 02:09:14.097+00	0	review	a902321e-3dbd-3f94-bc33-2ae35eae5885	opened	admin	\N	{"kind":"split_rule","requester":"admin","review_id":"a902321e-3dbd-3f94-bc33-2ae35eae5885","state":"PENDING","tier":"supervisor","version":1}
273	7546151465606528026	2026-03-03 02:09:14.097+00	1	split_rule	83	proposed	admin	\N	{"name":"Marketplace","review_id":"a902321e-3dbd-3f94-bc33-2ae35eae5885","rule_id":"83","shares":["80: 0.00 + 12%","81: 0.00 + 88%"],"version":1}
288	5387754293702051105	2026-03-03 02:10:14.419+00	0	case	6a7e6184-1260-30f6-b77b-4c03ae9b750a	opened	system	\N	{"account_id":"77","case_id":"6a7e6184-1260-30f6-b77b-4c03ae9b750a","channel":"split_provider","kind":"outcome_unknown","priority":"P1","procedure_id":"85","state":"open","summary":"The bank has not said what became of SPLIT000000085. The money stays put, and polling goes on."}
299	-2577687500988063788	2026-03-03 02:10:14.556+00	0	review	f4ed806c-9f9e-34cc-a719-d60ca4612cee	claimed	supervisor1	\N	{"account_id":"77","amount":"1000.00","assignee":"supervisor1","biz_type":"split","ccy":"HKD","channel":"split_provider","kind":"action","procedure_id":"85","requester":"operator1","review_id":"f4ed806c-9f9e-34cc-a719-d60ca4612cee","state":"ASSIGNED","tier":"supervisor","user_id":"split_completed_then_refused","version":2}
299	-3132002707556242149	2026-03-03 02:10:14.556+00	1	review	f4ed806c-9f9e-34cc-a719-d60ca4612cee	approved	supervisor1	Checked	{"account_id":"77","amount":"1000.00","assignee":"supervisor1","biz_type":"split","ccy":"HKD","channel":"split_provider","kind":"action","procedure_id":"85","requester":"operator1","review_id":"f4ed806c-9f9e-34cc-a719-d60ca4612cee","state":"APPROVED","tier":"supervisor","user_id":"split_completed_then_refused","version":3}
299	-1628495322210736639	2026-03-03 02:10:14.556+00	2	case	6a7e6184-1260-30f6-b77b-4c03ae9b750a	closed	system	The Procedure has moved on to end_ok/split_done.	{"account_id":"77","case_id":"6a7e6184-1260-30f6-b77b-4c03ae9b750a","channel":"split_provider","kind":"outcome_unknown","priority":"P1","procedure_id":"85","state":"closed","summary":"The bank has not said what became of SPLIT000000085. The money stays put, and polling goes on."}
303	-4623380306016619597	2026-03-03 02:10:34.608+00	0	case	ceabfb8a-ed9a-3a1b-99c1-6e46042dd5b3	opened	system	\N	{"account_id":"77","case_id":"ceabfb8a-ed9a-3a1b-99c1-6e46042dd5b3","channel":"split_provider","kind":"bank_contradiction","priority":"P0","procedure_id":"85","state":"open","summary":"The bank says refused, and the Procedure is in end_ok/split_done."}
305	-8203703336688341727	2026-03-03 02:10:34.709+00	0	mandate	87	registered	service	\N	{"bank_account_id":"87","channel":"manual","mandate":"none","number":"****1234","user_id":"book_only"}
317	-827694885188965342	2026-03-03 02:10:34.909+00	0	case	4d18eaff-e795-3c3d-b7df-c1b62384179f	opened	system	\N	{"account_id":"86","case_id":"4d18eaff-e795-3c3d-b7df-c1b62384179f","channel":"hase","kind":"reconciliation","priority":"P1","procedure_id":"94","state":"open","summary":"book_only on hase, 2026-03-03, MISSING1: Sluice has booked 60.00 HKD, and the statement does not have it."}
332	-5761398943253541705	2026-03-03 02:10:35.05+00	0	review	cbc10ec9-95fd-35eb-a464-5d59f3ca1ba5	claimed	supervisor1	\N	{"account_id":"90","amount":"50.00","assignee":"supervisor1","biz_type":"adjustment","ccy":"HKD","kind":"procedure","procedure_id":"98","requester":"operator1","review_id":"cbc10ec9-95fd-35eb-a464-5d59f3ca1ba5","state":"ASSIGNED","tier":"supervisor","user_id":"short_deposit_adjusted_rightly","version":2}
332	-6393436235262192903	2026-03-03 02:10:35.05+00	1	review	cbc10ec9-95fd-35eb-a464-5d59f3ca1ba5	approved	supervisor1	Checked	{"account_id":"90","amount":"50.00","assignee":"supervisor1","biz_type":"adjustment","ccy":"HKD","kind":"procedure","procedure_id":"98","requester":"operator1","review_id":"cbc10ec9-95fd-35eb-a464-5d59f3ca1ba5","state":"APPROVED","tier":"supervisor","user_id":"short_deposit_adjusted_rightly","version":3}
332	4945090763972637976	2026-03-03 02:10:35.05+00	2	case	6c2a908c-84b5-3e9f-90bd-fbb09e3062e6	closed	system	Procedure 98 has settled 50.00 HKD.	{"account_id":"90","case_id":"6c2a908c-84b5-3e9f-90bd-fbb09e3062e6","channel":"hase","kind":"reconciliation","priority":"P0","procedure_id":"96","state":"closed","summary":"amount_mismatch on hase, 2026-03-03, SHORT2: The bank has 450.00 HKD, and the Procedure is for 500.00 HKD."}
341	-7911359319841951058	2026-03-03 02:10:35.171+00	0	mandate	102	registered	service	\N	{"bank_account_id":"102","channel":"cmb","mandate":"pending","number":"****0003","user_id":"unknown_outcome"}
347	7150423894027999923	2026-03-03 02:10:35.238+00	0	mandate	106	registered	service	\N	{"bank_account_id":"106","channel":"manual","mandate":"none","number":"****1234","user_id":"split_at_provider"}
358	-463961892460860219	2026-03-03 02:10:35.348+00	0	account	114	opened	service	\N	{"account_id":"114","aliases":[],"credit_limit":"0.00","holder_name":"Holder","status":"active","user_id":"split_at_provider-platform"}
361	7615793246454393394	2026-03-03 02:10:35.375+00	0	review	b271a9ed-1af7-356f-8904-4b3855cce9f1	claimed	supervisor1	\N	{"assignee":"supervisor1","kind":"split_rule","requester":"admin","review_id":"b271a9ed-1af7-356f-8904-4b3855cce9f1","state":"ASSIGNED","tier":"supervisor","version":2}
361	5701264027140355772	2026-03-03 02:10:35.375+00	1	review	b271a9ed-1af7-356f-8904-4b3855cce9f1	approved	supervisor1	Checked	{"assignee":"supervisor1","kind":"split_rule","requester":"admin","review_id":"b271a9ed-1af7-356f-8904-4b3855cce9f1","state":"APPROVED","tier":"supervisor","version":3}
361	-4770462286969867325	2026-03-03 02:10:35.375+00	2	split_rule	115	approved	supervisor1	Checked	{"name":"Marketplace","review_id":"b271a9ed-1af7-356f-8904-4b3855cce9f1","rule_id":"115","shares":["114: 0.00 + 12%","113: 0.00 + 88%"],"version":1}
367	-249286358946309948	2026-03-03 02:10:35.418+00	0	account	120	opened	service	\N	{"account_id":"120","aliases":[],"credit_limit":"0.00","holder_name":"Holder","status":"active","user_id":"pull_at_bank"}
251	-5551573795275903222	2026-03-03 02:08:53.83+00	0	review	fd9b05a4-5468-3a8f-9d5c-9f94d44486c7	claimed	supervisor1	\N	{"account_id":"71","amount":"70.00","assignee":"supervisor1","biz_type":"cash_withdraw","ccy":"HKD","channel":"cmb","kind":"action","procedure_id":"74","requester":"operator1","review_id":"fd9b05a4-5468-3a8f-9d5c-9f94d44486c7","state":"ASSIGNED","tier":"supervisor","user_id":"contradiction_adjustment_waiting","version":2}
251	-3875742191369398648	2026-03-03 02:08:53.83+00	1	review	fd9b05a4-5468-3a8f-9d5c-9f94d44486c7	approved	supervisor1	Checked	{"account_id":"71","amount":"70.00","assignee":"supervisor1","biz_type":"cash_withdraw","ccy":"HKD","channel":"cmb","kind":"action","procedure_id":"74","requester":"operator1","review_id":"fd9b05a4-5468-3a8f-9d5c-9f94d44486c7","state":"APPROVED","tier":"supervisor","user_id":"contradiction_adjustment_waiting","version":3}
251	1347450008870417251	2026-03-03 02:08:53.83+00	2	case	f5f3b735-5113-3d6d-b8f9-c7831eca2199	closed	system	The Procedure has moved on to pending/return.	{"account_id":"71","case_id":"f5f3b735-5113-3d6d-b8f9-c7831eca2199","channel":"cmb","kind":"outcome_unknown","priority":"P1","procedure_id":"74","state":"closed","summary":"The bank has not said what became of CMBBST000000074. The money stays put, and polling goes on."}
266	8433098918593348151	2026-03-03 02:09:14.014+00	0	account	77	opened	service	\N	{"account_id":"77","aliases":[],"credit_limit":"0.00","holder_name":"Holder","status":"active","user_id":"split_completed_then_refused"}
269	242542135896518371	2026-03-03 02:09:14.053+00	0	account	80	opened	service	\N	{"account_id":"80","aliases":[],"credit_limit":"0.00","holder_name":"Holder","status":"active","user_id":"split_completed_then_refused-platform"}
271	-271414190104407662	2026-03-03 02:09:14.071+00	0	mandate	82	registered	service	\N	{"bank_account_id":"82","channel":"manual","mandate":"none","number":"****1234","user_id":"split_completed_then_refused-merchant"}
272	-3940294039094509778	2026-03-03 02:09:14.087+00	0	settlement	81	scheduled	service	\N	{"account_id":"81","bank_account_id":"82","minimum":"0.00","paused":true,"trading_days":0}
292	372654428044406606	2026-03-03 02:10:14.524+00	0	review	f4ed806c-9f9e-34cc-a719-d60ca4612cee	opened	operator1	Checked	{"account_id":"77","amount":"1000.00","biz_type":"split","ccy":"HKD","channel":"split_provider","kind":"action","procedure_id":"85","requester":"operator1","review_id":"f4ed806c-9f9e-34cc-a719-d60ca4612cee","state":"PENDING","tier":"supervisor","user_id":"split_completed_then_refused","version":1}
306	-6650418587256130798	2026-03-03 02:10:34.722+00	0	account	88	opened	service	\N	{"account_id":"88","aliases":[],"credit_limit":"0.00","holder_name":"Holder","status":"active","user_id":"short_deposit_adjusted_wrongly"}
307	1431638356310348952	2026-03-03 02:10:34.73+00	0	mandate	89	registered	service	\N	{"bank_account_id":"89","channel":"manual","mandate":"none","number":"****1234","user_id":"short_deposit_adjusted_wrongly"}
308	-822043431481182348	2026-03-03 02:10:34.745+00	0	account	90	opened	service	\N	{"account_id":"90","aliases":[],"credit_limit":"0.00","holder_name":"Holder","status":"active","user_id":"short_deposit_adjusted_rightly"}
310	-1481031881992363066	2026-03-03 02:10:34.767+00	0	account	92	opened	service	\N	{"account_id":"92","aliases":[],"credit_limit":"0.00","holder_name":"Holder","status":"active","user_id":"bank_only_credited_twice"}
316	7701547242217953407	2026-03-03 02:10:34.907+00	0	case	de5aeccf-6610-386d-99e9-a2b39ef1c486	opened	system	\N	{"account_id":"88","case_id":"de5aeccf-6610-386d-99e9-a2b39ef1c486","channel":"hase","kind":"reconciliation","priority":"P0","procedure_id":"95","state":"open","summary":"amount_mismatch on hase, 2026-03-03, SHORT1: The bank has 450.00 HKD, and the Procedure is for 500.00 HKD."}
325	6674566525481035359	2026-03-03 02:10:34.984+00	0	review	82b6bb60-9d89-3cae-9343-90826761b11c	claimed	supervisor1	\N	{"account_id":"88","amount":"50.00","assignee":"supervisor1","biz_type":"adjustment","ccy":"HKD","kind":"procedure","procedure_id":"97","requester":"operator1","review_id":"82b6bb60-9d89-3cae-9343-90826761b11c","state":"ASSIGNED","tier":"supervisor","user_id":"short_deposit_adjusted_wrongly","version":2}
325	3183821341508474658	2026-03-03 02:10:34.984+00	1	review	82b6bb60-9d89-3cae-9343-90826761b11c	approved	supervisor1	Checked	{"account_id":"88","amount":"50.00","assignee":"supervisor1","biz_type":"adjustment","ccy":"HKD","kind":"procedure","procedure_id":"97","requester":"operator1","review_id":"82b6bb60-9d89-3cae-9343-90826761b11c","state":"APPROVED","tier":"supervisor","user_id":"short_deposit_adjusted_wrongly","version":3}
325	3389196141363784939	2026-03-03 02:10:34.984+00	2	case	de5aeccf-6610-386d-99e9-a2b39ef1c486	closed	system	Procedure 97 has settled 50.00 HKD.	{"account_id":"88","case_id":"de5aeccf-6610-386d-99e9-a2b39ef1c486","channel":"hase","kind":"reconciliation","priority":"P0","procedure_id":"95","state":"closed","summary":"amount_mismatch on hase, 2026-03-03, SHORT1: The bank has 450.00 HKD, and the Procedure is for 500.00 HKD."}
340	6262580423624792199	2026-03-03 02:10:35.163+00	0	account	101	opened	service	\N	{"account_id":"101","aliases":[],"credit_limit":"0.00","holder_name":"Holder","status":"active","user_id":"unknown_outcome"}
342	-2665375981646508231	2026-03-03 02:10:35.181+00	0	mandate	102	open	system	\N	{"bank_account_id":"102","channel":"cmb","mandate":"open","number":"****0003","user_id":"unknown_outcome"}
349	-3967044693911513382	2026-03-03 02:10:35.266+00	0	account	108	opened	service	\N	{"account_id":"108","aliases":[],"credit_limit":"0.00","holder_name":"Holder","status":"active","user_id":"payout_at_bank"}
350	154048167986139294	2026-03-03 02:10:35.274+00	0	mandate	109	registered	service	\N	{"bank_account_id":"109","channel":"airstar","mandate":"pending","number":"****0003","user_id":"payout_at_bank"}
352	-4059999027209775489	2026-03-03 02:10:35.295+00	0	settlement	108	scheduled	service	\N	{"account_id":"108","bank_account_id":"109","minimum":"0.00","paused":true,"trading_days":0}
355	5470436703768480355	2026-03-03 02:10:35.324+00	0	settlement	108	run	service	\N	{"account_id":"108","amount":"200.00","carries":[],"ccy":"HKD","lines":1,"procedure_id":"112"}
402	-8497823531472619161	2026-03-03 02:11:35.744+00	0	case	a77f30c6-1298-3077-b6e4-bc2429292667	opened	system	\N	{"account_id":"105","case_id":"a77f30c6-1298-3077-b6e4-bc2429292667","channel":"split_provider","kind":"outcome_unknown","priority":"P1","procedure_id":"117","state":"open","summary":"The bank has not said what became of SPLIT000000117. The money stays put, and polling goes on."}
404	5695820472621166799	2026-03-03 02:11:35.754+00	0	case	c06b5279-d2dd-316f-b866-f40b353d030e	opened	system	\N	{"account_id":"108","case_id":"c06b5279-d2dd-316f-b866-f40b353d030e","channel":"airstar","kind":"outcome_unknown","priority":"P1","procedure_id":"112","state":"open","summary":"The bank has not said what became of ASBBST000000112. The money stays put, and polling goes on."}
414	1320370567531670258	2026-03-03 02:12:35.889+00	0	mandate	124	registered	service	\N	{"bank_account_id":"124","channel":"airstar","mandate":"pending","number":"****1234","user_id":"half_signed"}
415	-7473354070949737936	2026-03-03 02:12:35.896+00	0	mandate	124	open	system	\N	{"bank_account_id":"124","channel":"airstar","mandate":"open","number":"****1234","user_id":"half_signed"}
319	578890276108887251	2026-03-03 02:10:34.943+00	0	case	de5aeccf-6610-386d-99e9-a2b39ef1c486	revised	system	Procedure 97 claims 50.00 HKD.	{"account_id":"88","case_id":"de5aeccf-6610-386d-99e9-a2b39ef1c486","channel":"hase","kind":"reconciliation","priority":"P0","procedure_id":"95","state":"open","summary":"amount_mismatch on hase, 2026-03-03, SHORT1: The bank has 450.00 HKD, and the Procedure is for 500.00 HKD."}
319	788515252519523322	2026-03-03 02:10:34.943+00	1	review	82b6bb60-9d89-3cae-9343-90826761b11c	opened	operator1	\N	{"account_id":"88","amount":"50.00","biz_type":"adjustment","ccy":"HKD","kind":"procedure","procedure_id":"97","requester":"operator1","review_id":"82b6bb60-9d89-3cae-9343-90826761b11c","state":"PENDING","tier":"supervisor","user_id":"short_deposit_adjusted_wrongly","version":1}
326	77685922103427941	2026-03-03 02:10:35.011+00	0	case	6c2a908c-84b5-3e9f-90bd-fbb09e3062e6	revised	system	Procedure 98 claims 50.00 HKD.	{"account_id":"90","case_id":"6c2a908c-84b5-3e9f-90bd-fbb09e3062e6","channel":"hase","kind":"reconciliation","priority":"P0","procedure_id":"96","state":"open","summary":"amount_mismatch on hase, 2026-03-03, SHORT2: The bank has 450.00 HKD, and the Procedure is for 500.00 HKD."}
326	-8956676905931986798	2026-03-03 02:10:35.011+00	1	review	cbc10ec9-95fd-35eb-a464-5d59f3ca1ba5	opened	operator1	\N	{"account_id":"90","amount":"50.00","biz_type":"adjustment","ccy":"HKD","kind":"procedure","procedure_id":"98","requester":"operator1","review_id":"cbc10ec9-95fd-35eb-a464-5d59f3ca1ba5","state":"PENDING","tier":"supervisor","user_id":"short_deposit_adjusted_rightly","version":1}
333	1790603450321764834	2026-03-03 02:10:35.087+00	0	case	ae1f73bf-f535-3314-b46d-e43dafc29248	closed	operator1	The bank's charge	{"case_id":"ae1f73bf-f535-3314-b46d-e43dafc29248","channel":"hase","kind":"reconciliation","priority":"P1","state":"closed","summary":"bank_only on hase, 2026-03-03, CHARGE1: The bank has -25.00 HKD, and Sluice has no such transfer."}
334	-44704228439278334	2026-03-03 02:10:35.107+00	0	case	9391b888-d905-3fa7-a540-91d947e813ce	revised	system	Procedure 99 claims 80.00 HKD.	{"case_id":"9391b888-d905-3fa7-a540-91d947e813ce","channel":"hase","kind":"reconciliation","priority":"P1","state":"open","summary":"bank_only on hase, 2026-03-03, CREDIT1: The bank has 80.00 HKD, and Sluice has no such transfer."}
334	-2383225891577332410	2026-03-03 02:10:35.107+00	1	review	2eea210a-5275-32c6-b740-8b35a4f55bd0	opened	operator1	\N	{"account_id":"92","amount":"80.00","biz_type":"adjustment","ccy":"HKD","kind":"procedure","procedure_id":"99","requester":"operator1","review_id":"2eea210a-5275-32c6-b740-8b35a4f55bd0","state":"PENDING","tier":"supervisor","user_id":"bank_only_credited_twice","version":1}
338	-7104033891832882976	2026-03-03 02:10:35.139+00	0	review	2eea210a-5275-32c6-b740-8b35a4f55bd0	claimed	supervisor1	\N	{"account_id":"92","amount":"80.00","assignee":"supervisor1","biz_type":"adjustment","ccy":"HKD","kind":"procedure","procedure_id":"99","requester":"operator1","review_id":"2eea210a-5275-32c6-b740-8b35a4f55bd0","state":"ASSIGNED","tier":"supervisor","user_id":"bank_only_credited_twice","version":2}
338	-8605718109349413661	2026-03-03 02:10:35.139+00	1	review	2eea210a-5275-32c6-b740-8b35a4f55bd0	approved	supervisor1	Checked	{"account_id":"92","amount":"80.00","assignee":"supervisor1","biz_type":"adjustment","ccy":"HKD","kind":"procedure","procedure_id":"99","requester":"operator1","review_id":"2eea210a-5275-32c6-b740-8b35a4f55bd0","state":"APPROVED","tier":"supervisor","user_id":"bank_only_credited_twice","version":3}
338	-3575134990593322788	2026-03-03 02:10:35.139+00	2	case	9391b888-d905-3fa7-a540-91d947e813ce	closed	system	Procedure 99 has settled 80.00 HKD.	{"case_id":"9391b888-d905-3fa7-a540-91d947e813ce","channel":"hase","kind":"reconciliation","priority":"P1","state":"closed","summary":"bank_only on hase, 2026-03-03, CREDIT1: The bank has 80.00 HKD, and Sluice has no such transfer."}
345	-307716835778070929	2026-03-03 02:10:35.228+00	0	account	105	opened	service	\N	{"account_id":"105","aliases":[],"credit_limit":"0.00","holder_name":"Holder","status":"active","user_id":"split_at_provider"}
351	5459531409292169188	2026-03-03 02:10:35.281+00	0	mandate	109	open	system	\N	{"bank_account_id":"109","channel":"airstar","mandate":"open","number":"****0003","user_id":"payout_at_bank"}
357	2465261468364133466	2026-03-03 02:10:35.342+00	0	account	113	opened	service	\N	{"account_id":"113","aliases":[],"credit_limit":"0.00","holder_name":"Holder","status":"active","user_id":"split_at_provider-merchant"}
359	-471061415441111529	2026-03-03 02:10:35.357+00	0	review	b271a9ed-1af7-356f-8904-4b3855cce9f1	opened	admin	\N	{"kind":"split_rule","requester":"admin","review_id":"b271a9ed-1af7-356f-8904-4b3855cce9f1","state":"PENDING","tier":"supervisor","version":1}
359	-3779940224923437267	2026-03-03 02:10:35.357+00	1	split_rule	115	proposed	admin	\N	{"name":"Marketplace","review_id":"b271a9ed-1af7-356f-8904-4b3855cce9f1","rule_id":"115","shares":["114: 0.00 + 12%","113: 0.00 + 88%"],"version":1}
368	6150114602907267054	2026-03-03 02:10:35.428+00	0	mandate	121	registered	service	\N	{"bank_account_id":"121","channel":"hsbc_edda","mandate":"pending","number":"****0003","user_id":"pull_at_bank"}
382	7261217745250169736	2026-03-03 02:10:55.547+00	0	case	9391b888-d905-3fa7-a540-91d947e813ce	revised	system	A later statement, a retraction or a change to the books has explained it.	{"case_id":"9391b888-d905-3fa7-a540-91d947e813ce","channel":"hase","kind":"reconciliation","priority":"P1","state":"closed","summary":"bank_only on hase, 2026-03-03, CREDIT1: The bank has 80.00 HKD, and Sluice has no such transfer."}
382	-2023822150941699592	2026-03-03 02:10:55.547+00	1	case	7ba099f3-99ad-376a-a5db-2f1903032259	opened	system	\N	{"case_id":"7ba099f3-99ad-376a-a5db-2f1903032259","channel":"hase","kind":"reconciliation","priority":"P0","state":"open","summary":"The adjustments of case 9391b888-d905-3fa7-a540-91d947e813ce are 80.00 HKD more than its difference has turned out to be. Undo that."}
422	-3492244372947064173	2026-03-03 02:12:35.984+00	0	review	41eda8da-9a3f-32ce-aa1f-d827deb2b7c3	claimed	supervisor1	\N	{"account_id":"123","amount":"8500000.00","assignee":"supervisor1","biz_type":"cash_withdraw","ccy":"HKD","channel":"airstar","kind":"procedure","procedure_id":"130","requester":"service","review_id":"41eda8da-9a3f-32ce-aa1f-d827deb2b7c3","state":"ASSIGNED","tier":"two_supervisors","user_id":"half_signed","version":2}
422	1297219161750280178	2026-03-03 02:12:35.984+00	1	review	41eda8da-9a3f-32ce-aa1f-d827deb2b7c3	approved	supervisor1	Checked	{"account_id":"123","amount":"8500000.00","biz_type":"cash_withdraw","ccy":"HKD","channel":"airstar","kind":"procedure","procedure_id":"130","requester":"service","review_id":"41eda8da-9a3f-32ce-aa1f-d827deb2b7c3","state":"PENDING","tier":"two_supervisors","user_id":"half_signed","version":3}
426	-2211032105924159361	2026-03-03 02:12:36.027+00	0	account	134	opened	service	\N	{"account_id":"134","aliases":[],"credit_limit":"0.00","holder_name":"Holder","status":"active","user_id":"hold-payee"}
442	586777155180526067	2026-03-03 02:12:36.251+00	0	review	2c9d572a-6034-3c85-9ed2-4cee7b2679ff	opened	service	\N	{"amount":"5.00","ccy":"USD","kind":"outside","requester":"service","review_id":"2c9d572a-6034-3c85-9ed2-4cee7b2679ff","state":"PENDING","tier":"operator","transaction_id":"t1","version":1}
446	8357368768521115791	2026-03-03 02:12:36.497+00	0	mandate	145	registered	service	\N	{"bank_account_id":"145","channel":"minsheng","mandate":"pending","number":"****0002","user_id":"call_under_way"}
369	7547120524787184773	2026-03-03 02:10:35.436+00	0	mandate	121	open	system	\N	{"bank_account_id":"121","channel":"hsbc_edda","mandate":"open","number":"****0003","user_id":"pull_at_bank"}
403	1019525326834192154	2026-03-03 02:11:35.746+00	0	case	15d170a4-b3ad-3b5a-be50-12d02081b33e	opened	system	\N	{"account_id":"101","case_id":"15d170a4-b3ad-3b5a-be50-12d02081b33e","channel":"cmb","kind":"outcome_unknown","priority":"P1","procedure_id":"104","state":"open","summary":"The bank has not said what became of CMBBST000000104. The money stays put, and polling goes on."}
411	-6968030035675310531	2026-03-03 02:12:35.868+00	0	account	123	opened	service	\N	{"account_id":"123","aliases":[],"credit_limit":"0.00","holder_name":"Holder","status":"active","user_id":"half_signed"}
423	4312426356180562345	2026-03-03 02:12:35.993+00	0	account	131	opened	service	\N	{"account_id":"131","aliases":[],"credit_limit":"0.00","holder_name":"Holder","status":"active","user_id":"hold"}
427	-3216005250063353324	2026-03-03 02:12:36.035+00	0	mandate	135	registered	service	\N	{"bank_account_id":"135","channel":"manual","mandate":"none","number":"****1234","user_id":"hold-payee"}
429	-5280022322647299545	2026-03-03 02:12:36.06+00	0	account	137	opened	service	\N	{"account_id":"137","aliases":[],"credit_limit":"0.00","holder_name":"Holder","status":"active","user_id":"payment_file"}
434	2740437222754378514	2026-03-03 02:12:36.128+00	0	payment_file	2dfe7ee4-6e14-301f-b68c-6c0429503071	created	operator1	\N	{"channel":"hsbc","procedure_ids":["140"]}
435	2889042275877906284	2026-03-03 02:12:36.145+00	0	account	141	opened	service	\N	{"account_id":"141","aliases":[],"credit_limit":"0.00","holder_name":"Holder","status":"active","user_id":"action_waiting"}
444	1580489639051338920	2026-03-03 02:12:36.471+00	0	payment_file	2dfe7ee4-6e14-301f-b68c-6c0429503071	downloaded	operator1	\N	{"channel":"hsbc","procedure_ids":["140"]}
445	8958260083548700135	2026-03-03 02:12:36.488+00	0	account	144	opened	service	\N	{"account_id":"144","aliases":[],"credit_limit":"0.00","holder_name":"Holder","status":"active","user_id":"call_under_way"}
421	940895615534358633	2026-03-03 02:12:35.965+00	0	review	41eda8da-9a3f-32ce-aa1f-d827deb2b7c3	opened	service	\N	{"account_id":"123","amount":"8500000.00","biz_type":"cash_withdraw","ccy":"HKD","channel":"airstar","kind":"procedure","procedure_id":"130","requester":"service","review_id":"41eda8da-9a3f-32ce-aa1f-d827deb2b7c3","state":"PENDING","tier":"two_supervisors","user_id":"half_signed","version":1}
424	-9041994769519701669	2026-03-03 02:12:36.001+00	0	mandate	132	registered	service	\N	{"bank_account_id":"132","channel":"manual","mandate":"none","number":"****1234","user_id":"hold"}
430	8178649579089361556	2026-03-03 02:12:36.07+00	0	mandate	138	registered	service	\N	{"bank_account_id":"138","channel":"hsbc","mandate":"none","number":"****1234","user_id":"payment_file"}
436	-6421182054119181261	2026-03-03 02:12:36.152+00	0	mandate	142	registered	service	\N	{"bank_account_id":"142","channel":"manual","mandate":"none","number":"****1234","user_id":"action_waiting"}
440	-6072433815976738839	2026-03-03 02:12:36.198+00	0	review	c314aaa0-facf-36a1-8318-7c576a993b3c	opened	supervisor2	Checked	{"account_id":"141","amount":"15.00","biz_type":"cash_deposit","ccy":"HKD","channel":"manual","kind":"action","procedure_id":"143","requester":"supervisor2","review_id":"c314aaa0-facf-36a1-8318-7c576a993b3c","state":"PENDING","tier":"supervisor","user_id":"action_waiting","version":1}
441	2150216348462557698	2026-03-03 02:12:36.236+00	0	review	1d66a599-9a98-3287-a893-1c445ff1e896	opened	operator1	\N	{"kind":"import","requester":"operator1","review_id":"1d66a599-9a98-3287-a893-1c445ff1e896","state":"PENDING","tier":"supervisor","transaction_id":"import-2","version":1}
447	-3346226774475085990	2026-03-03 02:12:36.505+00	0	mandate	145	open	system	\N	{"bank_account_id":"145","channel":"minsheng","mandate":"open","number":"****0002","user_id":"call_under_way"}
\.

COPY bank_account (id, revision, user_id, channel, number_cipher, number_digest, number_masked, holder_name, bank_code, mandate, closing, last_notice) FROM stdin;
3	2	demo	airstar	KbtriwLyonLXK3n0Ed7Eqj0WXuUtaF73OG6xhfJCNNzQgAQx	B4A25w0loo4GUEzrlbci/EbCDWM/HXjwkja3o8pPlIM	****1234	Demo customer demo	\N	open	f	0
6	1	webhook	manual	2ftmUj+2nMmcBPGCHYUrL9zQ/0pi8t6sYGQj4R57Y8ZNs6+rV9rdEg	kKfqs9Q7TDNStv+IliOVd392/qJ8IGuQpz64ry553GQ	****1234	Holder	\N	none	f	0
12	1	imported	manual	bO81LAhvr73tYstkzw74/GkoHzuzOhlYDQQ+tZrm8nSag28MfXdhow	beYl/veUoNJnHNo5HwfvHshBJENSKBUyR7fnz8z+Uig	****1234	Holder	\N	none	f	0
15	2	finished	airstar	2ftmUj+2nMmcBPGCHYUrL9zQ/0pi8t6sYGQj4R57Y8ZNs6+rV9rdEg	kKfqs9Q7TDNStv+IliOVd392/qJ8IGuQpz64ry553GQ	****1234	Holder	\N	open	f	0
20	2	quoted_key	airstar	2ftmUj+2nMmcBPGCHYUrL9zQ/0pi8t6sYGQj4R57Y8ZNs6+rV9rdEg	kKfqs9Q7TDNStv+IliOVd392/qJ8IGuQpz64ry553GQ	****1234	Holder	\N	open	f	0
24	2	refused	airstar	8xungutfTIpjUWvkwXYhkbJ+UEHdkLvXwIXbDoFZNzacPCqs0NKu7w	wm0mbjm0UgrN7MFx1aYofwuSC3jkEIt2WyTXFZ4JbbE	****0001	Holder	\N	open	f	0
36	1	buyer	manual	2ftmUj+2nMmcBPGCHYUrL9zQ/0pi8t6sYGQj4R57Y8ZNs6+rV9rdEg	kKfqs9Q7TDNStv+IliOVd392/qJ8IGuQpz64ry553GQ	****1234	Holder	\N	none	f	0
39	2	payout_paid	airstar	2ftmUj+2nMmcBPGCHYUrL9zQ/0pi8t6sYGQj4R57Y8ZNs6+rV9rdEg	kKfqs9Q7TDNStv+IliOVd392/qJ8IGuQpz64ry553GQ	****1234	Holder	\N	open	f	0
55	2	return_credited_twice	airstar	snYF4/q7rvUm6R0djUc6MOLLZqJoM9Q6L00JGocf8iKUzGF2B/FAuA	osAPQWsxwbX620fhS5CPoVHD4WRrowSvOw1SCxPROk4	****0005	Holder	\N	open	f	0
62	2	contradiction_open	cmb	/xv+6PA5fDoO2IFUUHhMZXab7nvHitkYP14r0IwkpxsugntIacog7Q	f4BEJH4Vhq72Bdp/PqZRQoLnrSlLsKelsXKu1/qpfcA	****0003	Holder	\N	open	f	0
66	2	contradiction_partly_adjusted	cmb	/xv+6PA5fDoO2IFUUHhMZXab7nvHitkYP14r0IwkpxsugntIacog7Q	f4BEJH4Vhq72Bdp/PqZRQoLnrSlLsKelsXKu1/qpfcA	****0003	Holder	\N	open	f	0
72	2	contradiction_adjustment_waiting	cmb	/xv+6PA5fDoO2IFUUHhMZXab7nvHitkYP14r0IwkpxsugntIacog7Q	f4BEJH4Vhq72Bdp/PqZRQoLnrSlLsKelsXKu1/qpfcA	****0003	Holder	\N	open	f	0
78	1	split_completed_then_refused	manual	2ftmUj+2nMmcBPGCHYUrL9zQ/0pi8t6sYGQj4R57Y8ZNs6+rV9rdEg	kKfqs9Q7TDNStv+IliOVd392/qJ8IGuQpz64ry553GQ	****1234	Holder	\N	none	f	0
82	1	split_completed_then_refused-merchant	manual	2ftmUj+2nMmcBPGCHYUrL9zQ/0pi8t6sYGQj4R57Y8ZNs6+rV9rdEg	kKfqs9Q7TDNStv+IliOVd392/qJ8IGuQpz64ry553GQ	****1234	Holder	\N	none	f	0
87	1	book_only	manual	2ftmUj+2nMmcBPGCHYUrL9zQ/0pi8t6sYGQj4R57Y8ZNs6+rV9rdEg	kKfqs9Q7TDNStv+IliOVd392/qJ8IGuQpz64ry553GQ	****1234	Holder	\N	none	f	0
89	1	short_deposit_adjusted_wrongly	manual	2ftmUj+2nMmcBPGCHYUrL9zQ/0pi8t6sYGQj4R57Y8ZNs6+rV9rdEg	kKfqs9Q7TDNStv+IliOVd392/qJ8IGuQpz64ry553GQ	****1234	Holder	\N	none	f	0
91	1	short_deposit_adjusted_rightly	manual	2ftmUj+2nMmcBPGCHYUrL9zQ/0pi8t6sYGQj4R57Y8ZNs6+rV9rdEg	kKfqs9Q7TDNStv+IliOVd392/qJ8IGuQpz64ry553GQ	****1234	Holder	\N	none	f	0
93	1	bank_only_credited_twice	manual	2ftmUj+2nMmcBPGCHYUrL9zQ/0pi8t6sYGQj4R57Y8ZNs6+rV9rdEg	kKfqs9Q7TDNStv+IliOVd392/qJ8IGuQpz64ry553GQ	****1234	Holder	\N	none	f	0
102	2	unknown_outcome	cmb	/xv+6PA5fDoO2IFUUHhMZXab7nvHitkYP14r0IwkpxsugntIacog7Q	f4BEJH4Vhq72Bdp/PqZRQoLnrSlLsKelsXKu1/qpfcA	****0003	Holder	\N	open	f	0
106	1	split_at_provider	manual	2ftmUj+2nMmcBPGCHYUrL9zQ/0pi8t6sYGQj4R57Y8ZNs6+rV9rdEg	kKfqs9Q7TDNStv+IliOVd392/qJ8IGuQpz64ry553GQ	****1234	Holder	\N	none	f	0
109	2	payout_at_bank	airstar	/xv+6PA5fDoO2IFUUHhMZXab7nvHitkYP14r0IwkpxsugntIacog7Q	f4BEJH4Vhq72Bdp/PqZRQoLnrSlLsKelsXKu1/qpfcA	****0003	Holder	\N	open	f	0
121	2	pull_at_bank	hsbc_edda	/xv+6PA5fDoO2IFUUHhMZXab7nvHitkYP14r0IwkpxsugntIacog7Q	f4BEJH4Vhq72Bdp/PqZRQoLnrSlLsKelsXKu1/qpfcA	****0003	Holder	\N	open	f	0
124	2	half_signed	airstar	2ftmUj+2nMmcBPGCHYUrL9zQ/0pi8t6sYGQj4R57Y8ZNs6+rV9rdEg	kKfqs9Q7TDNStv+IliOVd392/qJ8IGuQpz64ry553GQ	****1234	Holder	\N	open	f	0
132	1	hold	manual	2ftmUj+2nMmcBPGCHYUrL9zQ/0pi8t6sYGQj4R57Y8ZNs6+rV9rdEg	kKfqs9Q7TDNStv+IliOVd392/qJ8IGuQpz64ry553GQ	****1234	Holder	\N	none	f	0
135	1	hold-payee	manual	2ftmUj+2nMmcBPGCHYUrL9zQ/0pi8t6sYGQj4R57Y8ZNs6+rV9rdEg	kKfqs9Q7TDNStv+IliOVd392/qJ8IGuQpz64ry553GQ	****1234	Holder	\N	none	f	0
138	1	payment_file	hsbc	2ftmUj+2nMmcBPGCHYUrL9zQ/0pi8t6sYGQj4R57Y8ZNs6+rV9rdEg	kKfqs9Q7TDNStv+IliOVd392/qJ8IGuQpz64ry553GQ	****1234	Holder	\N	none	f	0
142	1	action_waiting	manual	2ftmUj+2nMmcBPGCHYUrL9zQ/0pi8t6sYGQj4R57Y8ZNs6+rV9rdEg	kKfqs9Q7TDNStv+IliOVd392/qJ8IGuQpz64ry553GQ	****1234	Holder	\N	none	f	0
145	2	call_under_way	minsheng	GyM27AUgbstztXCCPG7FRrvNGAI8JaoH3X04JlaC1gJq2OPU6hHSPA	1hQpSOPyJ2f9v3o4KOieaLtD+Y77Y/bX2C80pF6fGnY	****0002	Holder	\N	open	f	0
\.

COPY bank_date (procedure_id, day) FROM stdin;
\.

COPY bank_message (procedure_id, created_at, revision, kind, result, sent, received) FROM stdin;
17	2026-03-02 02:00:09.537+00	2	submit	paid	submit {"reference":"ASBBST000000017","direction":"withdrawal","amount":"100.00","ccy":"HKD","account_number":"****1234","holder_name":"Holder","date":"2026-03-02"}	{"code":"PAID","reference":"ASBBST000000017","bank_reference":"SIM100000000","request_id":"hpn00uyf2p","amount":"100.00","ccy":"HKD","account_number":"****1234"}
18	2026-03-02 02:00:09.578+00	2	submit	paid	submit {"reference":"ASBBST000000018","direction":"deposit","amount":"40.00","ccy":"HKD","account_number":"****1234","holder_name":"Holder","date":"2026-03-02"}	{"code":"PAID","reference":"ASBBST000000018","bank_reference":"SIM100000001","request_id":"hpn00uyf2q","amount":"40.00","ccy":"HKD","account_number":"****1234"}
22	2026-03-02 02:00:09.681+00	2	submit	paid	submit {"reference":"ASBBST000000022","direction":"withdrawal","amount":"10.00","ccy":"HKD","account_number":"****1234","holder_name":"Holder","date":"2026-03-02"}	{"code":"PAID","reference":"ASBBST000000022","bank_reference":"SIM100000002","request_id":"hpn00uyf2r","amount":"10.00","ccy":"HKD","account_number":"****1234"}
26	2026-03-02 02:00:09.772+00	2	submit	refused	submit {"reference":"ASBBST000000026","direction":"withdrawal","amount":"10.00","ccy":"HKD","account_number":"****0001","holder_name":"Holder","date":"2026-03-02"}	{"code":"REFUSED","reference":"ASBBST000000026","bank_reference":"SIM100000003","request_id":"hpn00uyf2s","amount":"10.00","ccy":"HKD","account_number":"****0001","message":"The bank account does not accept this transfer."}
49	2026-03-02 02:00:10.624+00	2	submit	paid	submit {"reference":"SPLIT000000049","order_id":"order-2","payer":"35","amount":"1000.00","ccy":"HKD","lines":[{"participant":"44","amount":"120.00"},{"participant":"38","amount":"880.00"}]}	{"code":"PAID","reference":"SPLIT000000049","bank_reference":"SIM100000000","request_id":"hpn00vhtdl","amount":"1000.00","ccy":"HKD"}
51	2026-03-02 02:00:10.673+00	2	submit	paid	submit {"reference":"SPLIT000000051","refunds":"SPLIT000000049","order_id":"order-2","payer":"35","amount":"33.33","ccy":"HKD","lines":[{"participant":"44","amount":"4.00"},{"participant":"38","amount":"29.33"}]}	{"code":"PAID","reference":"SPLIT000000051","bank_reference":"SIM100000001","request_id":"hpn00vhtdm","amount":"33.33","ccy":"HKD"}
53	2026-03-02 02:00:10.762+00	2	submit	paid	submit {"reference":"ASBBST000000053","direction":"withdrawal","amount":"1910.67","ccy":"HKD","account_number":"****1234","holder_name":"Holder","date":"2026-03-02"}	{"code":"PAID","reference":"ASBBST000000053","bank_reference":"SIM100000004","request_id":"hpn00uyf2t","amount":"1910.67","ccy":"HKD","account_number":"****1234"}
57	2026-03-03 02:03:11.271+00	2	submit	paid	submit {"reference":"ASBBST000000057","direction":"withdrawal","amount":"100.00","ccy":"HKD","account_number":"****0005","holder_name":"Holder","date":"2026-03-03"}	{"code":"PAID","reference":"ASBBST000000057","bank_reference":"SIM100000005","request_id":"hpn00uyf2v","amount":"100.00","ccy":"HKD","account_number":"****0005"}
57	2026-03-03 02:05:11.97+00	3	report	returned	\N	{"kind":"status","sequence":1,"code":"RETURNED","reference":"ASBBST000000057","bank_reference":"SIM100000005","request_id":"hpn00uyf2w","amount":"100.00","ccy":"HKD","account_number":"****0005"}
64	2026-03-03 02:05:12.112+00	2	submit	accepted	submit {"reference":"CMBBST000000064","direction":"withdrawal","amount":"70.00","ccy":"HKD","account_number":"****0003","holder_name":"Holder","date":"2026-03-03"}	{"re":6,"body":{"code":"PROCESSING","reference":"CMBBST000000064","bank_reference":"SIM100000000","request_id":"hpn00vfo7u","amount":"70.00","ccy":"HKD","account_number":"****0003"}}\n{"item":0,"items":1,"hidden_digest":"EwC5YvppGnTt01XJwKHHF7mXyxsyGQCZ1OoSDaGO2CI=","path":"","signature":"MEUCIQDp0nKusPgdlemh0ff4bHRzTxIkMoPVpWYZ4Z+niFvlYgIgK4WShrJU8Yb6/MUueF5p81ByQI9wqol/bSsAqh3pmKA="}
64	2026-03-03 02:05:32.139+00	4	query	accepted	query {"reference":"CMBBST000000064"}	{"re":7,"body":{"code":"PROCESSING","reference":"CMBBST000000064","bank_reference":"SIM100000000","request_id":"hpn00vfo7v","amount":"70.00","ccy":"HKD","account_number":"****0003"}}\n{"item":0,"items":1,"hidden_digest":"0sJ0/O2yhZE256Uvd0pSdx3wCEbrVM6fslM2VP3cu48=","path":"","signature":"MEUCIG5zLR4GMDSHVBeYFJvjGZwC6fJbaapMtMXjurXXCSE+AiEAxbLMsmxQ0ElClJue4V/c9VlVhmgWiHuDXjuFWcuyodo="}
64	2026-03-03 02:05:52.258+00	6	query	accepted	query {"reference":"CMBBST000000064"}	{"re":8,"body":{"code":"PROCESSING","reference":"CMBBST000000064","bank_reference":"SIM100000000","request_id":"hpn00vfo7w","amount":"70.00","ccy":"HKD","account_number":"****0003"}}\n{"item":0,"items":1,"hidden_digest":"jkc5Dbpb5f4c2QgvVheiU7Nyck3cBr+eBj64t28dxGc=","path":"","signature":"MEYCIQC52ETZueL6YHYHlJXIHgFWgDATcvAjWXbp3dpWWf8ETAIhAIGLx1sBvgalRyTlwQDQaN6v71ai4lJj5jn8b9uhqh25"}
64	2026-03-03 02:06:12.395+00	8	query	accepted	query {"reference":"CMBBST000000064"}	{"re":9,"body":{"code":"PROCESSING","reference":"CMBBST000000064","bank_reference":"SIM100000000","request_id":"hpn00vfo7x","amount":"70.00","ccy":"HKD","account_number":"****0003"}}\n{"item":0,"items":1,"hidden_digest":"ZtUgrkJcC834iT1A+wr2kerLnFQyS2Lv+vSep47T6io=","path":"","signature":"MEQCIF850n4CkVDVVc9Bmarh2zn3ghxkm664fqpzcKK/CSkKAiB8bBMIOoOaa4YHnclYUo3eaL3jFMDF/KpbWk7TgrnX3w=="}
64	2026-03-03 02:06:32.585+00	12	report	paid	\N	{"verb":"report","body":{"kind":"status","sequence":1,"code":"PAID","reference":"CMBBST000000064","bank_reference":"SIM100000000","request_id":"hpn00vfo7y","amount":"70.00","ccy":"HKD","account_number":"****0003"}}\n{"item":0,"items":1,"hidden_digest":"iWet2ZxW+0Cqy/S7iMboS/S3eQlxd6D5v8ASS6cxsdY=","path":"","signature":"MEUCIBHzBX1gvELdO/Xe9swZXO/O04db0utNymdc+s03lN3CAiEAx5/lMAl8D3MboQnLMPxgAlYIX79pra7rIiGpBZJryqk="}
64	2026-03-03 02:06:32.596+00	13	query	paid	query {"reference":"CMBBST000000064"}	{"re":10,"body":{"code":"PAID","reference":"CMBBST000000064","bank_reference":"SIM100000000","request_id":"hpn00vfo7z","amount":"70.00","ccy":"HKD","account_number":"****0003"}}\n{"item":0,"items":1,"hidden_digest":"zeBoYwypeihE3hz/bN2dwo8+8wz+daZmpODTqGTQ/4k=","path":"","signature":"MEUCIFmWHbHGCGABPA+3xleDGQbqIvcdc87zjkcroYNEc9L4AiEAj+Rvmc5RQPPGJznHNdXB34UfDyvYmfeNS+knWvLtU4Q="}
68	2026-03-03 02:06:32.768+00	2	submit	accepted	submit {"reference":"CMBBST000000068","direction":"withdrawal","amount":"70.00","ccy":"HKD","account_number":"****0003","holder_name":"Holder","date":"2026-03-03"}	{"re":12,"body":{"code":"PROCESSING","reference":"CMBBST000000068","bank_reference":"SIM100000001","request_id":"hpn00vfo80","amount":"70.00","ccy":"HKD","account_number":"****0003"}}\n{"item":0,"items":1,"hidden_digest":"9b6dAbqnzgfuKZvleOqPwpf0e5JGj1Vd4VLCm9A2tbw=","path":"","signature":"MEUCIQDbu538cgcGhnipLjx6wdz9XSNyVuC7tDtpOHFyz2zpoQIgVdTXTHPpRsy1AJ/NPLd6zzvsJcbmF1nZp+lVepSmus4="}
68	2026-03-03 02:06:52.791+00	4	query	accepted	query {"reference":"CMBBST000000068"}	{"re":13,"body":{"code":"PROCESSING","reference":"CMBBST000000068","bank_reference":"SIM100000001","request_id":"hpn00vfo81","amount":"70.00","ccy":"HKD","account_number":"****0003"}}\n{"item":0,"items":1,"hidden_digest":"r8ZP51LWkXsFBU63lnuqmui0GcDvSyWNqX8m+SJNDjU=","path":"","signature":"MEUCIDFXCJQgffgizIOP6ZwIjBgNLw/DsSukJJ5lnTz9GJ+FAiEAr9ji2tJUot8BK00MfFfgAFaizHJ9tNSkp2Qhbkm3DKQ="}
112	2026-03-03 02:12:35.883+00	10	query	accepted	query {"reference":"ASBBST000000112"}	{"code":"PROCESSING","reference":"ASBBST000000112","bank_reference":"SIM100000006","request_id":"hpn00uyf31","amount":"200.00","ccy":"HKD","account_number":"****0003"}
68	2026-03-03 02:07:12.92+00	6	query	accepted	query {"reference":"CMBBST000000068"}	{"re":14,"body":{"code":"PROCESSING","reference":"CMBBST000000068","bank_reference":"SIM100000001","request_id":"hpn00vfo82","amount":"70.00","ccy":"HKD","account_number":"****0003"}}\n{"item":0,"items":1,"hidden_digest":"g93mVcIoVtxF5Eqa+Oc5Pr6+6QAJCWGatjSlvk5v4w4=","path":"","signature":"MEYCIQDVFtkCDLg3Vv2liy6gzWj8QwcdSLag49AtaTOqVppuYAIhAOWzQIfAQxyga6r5g9DOZ56KUkofSd1MgwkFsjQM0/BI"}
68	2026-03-03 02:07:33.02+00	8	query	accepted	query {"reference":"CMBBST000000068"}	{"re":15,"body":{"code":"PROCESSING","reference":"CMBBST000000068","bank_reference":"SIM100000001","request_id":"hpn00vfo83","amount":"70.00","ccy":"HKD","account_number":"****0003"}}\n{"item":0,"items":1,"hidden_digest":"NlXiL/9i5n3a185/Hez6SfbDWU6SH6clLubxe6POjfw=","path":"","signature":"MEYCIQDnKgfgCvUVpA/smsVSwL+/hI/wexrLpvp3Wuu9YvxujAIhAOIR3XX3Wvn6mI0vFdJ1KTEKHLaQowzX9oZjouK7sNOt"}
68	2026-03-03 02:07:53.206+00	12	query	paid	query {"reference":"CMBBST000000068"}	{"re":16,"body":{"code":"PAID","reference":"CMBBST000000068","bank_reference":"SIM100000001","request_id":"hpn00vfo84","amount":"70.00","ccy":"HKD","account_number":"****0003"}}\n{"item":0,"items":1,"hidden_digest":"k0BljC1zzRiBPkVLgpzsmGcMTu4S0xsgqKM+xzTBZ9I=","path":"","signature":"MEQCIDftJc/nXXhZfXUyx0FhRqWh2KXozCiXK41qdlMR2h5lAiAWQWPYDdjh0m2PeMqovz8O8VRNa1FhfSdY74zFvmOyHw=="}
74	2026-03-03 02:07:53.423+00	2	submit	accepted	submit {"reference":"CMBBST000000074","direction":"withdrawal","amount":"70.00","ccy":"HKD","account_number":"****0003","holder_name":"Holder","date":"2026-03-03"}	{"re":18,"body":{"code":"PROCESSING","reference":"CMBBST000000074","bank_reference":"SIM100000002","request_id":"hpn00vfo86","amount":"70.00","ccy":"HKD","account_number":"****0003"}}\n{"item":0,"items":1,"hidden_digest":"3lwWzlPPGLWsBS9wRTtC0yXL3CcIbZuEjKGohB6w2jg=","path":"","signature":"MEUCIDI+ouoQTytvYHrBVOAENuZnWcRzTpRyQ3PWxjO/er6fAiEAkWVNGJW3m6InA7Y67x8pecBKrN1v27+9XtgLo4KgEmc="}
74	2026-03-03 02:08:13.454+00	4	query	accepted	query {"reference":"CMBBST000000074"}	{"re":19,"body":{"code":"PROCESSING","reference":"CMBBST000000074","bank_reference":"SIM100000002","request_id":"hpn00vfo87","amount":"70.00","ccy":"HKD","account_number":"****0003"}}\n{"item":0,"items":1,"hidden_digest":"eisObx3OwISWzyGtjw06y4mcx7oM8qGbcUeqeYR5Exw=","path":"","signature":"MEUCIQCLspo6XUPbGVt5Ts1cXhcstncfLOKXeEGyaYocUnsgXwIgMKOD6qFTjsq1bn3kriRUyCM7MgRM5p/NDN5Y0FdQWKc="}
74	2026-03-03 02:08:33.568+00	6	query	accepted	query {"reference":"CMBBST000000074"}	{"re":20,"body":{"code":"PROCESSING","reference":"CMBBST000000074","bank_reference":"SIM100000002","request_id":"hpn00vfo88","amount":"70.00","ccy":"HKD","account_number":"****0003"}}\n{"item":0,"items":1,"hidden_digest":"h8Yt5B69B9y63aMf9RzRkysFaO4WXqhxiMxDyxUr/kY=","path":"","signature":"MEUCIQDdLAjTJh14mnl19O24wo3EFwnQRrFltfP9Fo1KODPP7QIgKI7x10Uj9xRO3JZIVSK3UBPP27HbswLk5BK2h6y1kBg="}
74	2026-03-03 02:08:53.687+00	8	query	accepted	query {"reference":"CMBBST000000074"}	{"re":21,"body":{"code":"PROCESSING","reference":"CMBBST000000074","bank_reference":"SIM100000002","request_id":"hpn00vfo89","amount":"70.00","ccy":"HKD","account_number":"****0003"}}\n{"item":0,"items":1,"hidden_digest":"WJbIweAugMiFCC8c3AeBOasEomcjMDStnx6ZgGLiVVQ=","path":"","signature":"MEQCIGe/et+h3VN3aGqXVYLeAOUEi1PVm8fYeKMyqAUnHHAwAiBSBmEIucGtcVjpt5O32bJaFGzh17j4NWiDyQsk6tIibA=="}
74	2026-03-03 02:09:13.916+00	12	query	paid	query {"reference":"CMBBST000000074"}	{"re":22,"body":{"code":"PAID","reference":"CMBBST000000074","bank_reference":"SIM100000002","request_id":"hpn00vfo8b","amount":"70.00","ccy":"HKD","account_number":"****0003"}}\n{"item":0,"items":1,"hidden_digest":"mQaWQkanLP6S3TnfJ5POBnwfdAgvqTbLxDy4L99fmRo=","path":"","signature":"MEYCIQCNdSctsC48jPZEQtUTl0n7+jUPtQ46T+rpETEO6MeAtgIhANRcCsPmNh38o4oAHTAT9FcSBJie0ZL4bNVdXn444B/I"}
68	2026-03-03 02:07:53.232+00	13	report	paid	\N	{"verb":"report","body":{"kind":"status","sequence":2,"code":"PAID","reference":"CMBBST000000068","bank_reference":"SIM100000001","request_id":"hpn00vfo85","amount":"70.00","ccy":"HKD","account_number":"****0003"}}\n{"item":0,"items":1,"hidden_digest":"uEAA7fHyVRIVYDct29AmI0st61YH594PS5W3x3HS0Rw=","path":"","signature":"MEUCIQCgIcgKh/UwylxEsSyJITah9wC5CLeWQGlep/I6ZmuN6QIgHQTpp19K8NIpg81MUESSt0U1s+hog/NHvOMfdBm25gw="}
74	2026-03-03 02:09:13.924+00	13	report	paid	\N	{"verb":"report","body":{"kind":"status","sequence":3,"code":"PAID","reference":"CMBBST000000074","bank_reference":"SIM100000002","request_id":"hpn00vfo8a","amount":"70.00","ccy":"HKD","account_number":"****0003"}}\n{"item":0,"items":1,"hidden_digest":"yBGKcjU1H0j267YdNvM9WJ7/sUvza73+sO0zpZcqFOI=","path":"","signature":"MEYCIQCBPgBEcQMllY+NKNNbm5PX6qriwC2yjZoE/707mf5IIwIhAPmUpTLLXa4mB3znemzxzsOZxrsq2mMqUIGGKxKTc3HD"}
85	2026-03-03 02:09:14.148+00	2	submit	accepted	submit {"reference":"SPLIT000000085","order_id":"refused@0003","payer":"77","amount":"1000.00","ccy":"HKD","lines":[{"participant":"80","amount":"120.00"},{"participant":"81","amount":"880.00"}]}	{"code":"PROCESSING","reference":"SPLIT000000085","bank_reference":"SIM100000002","request_id":"hpn00vhtdn","amount":"1000.00","ccy":"HKD"}
85	2026-03-03 02:09:34.175+00	4	query	accepted	query {"reference":"SPLIT000000085"}	{"code":"PROCESSING","reference":"SPLIT000000085","bank_reference":"SIM100000002","request_id":"hpn00vhtdo","amount":"1000.00","ccy":"HKD"}
85	2026-03-03 02:09:54.295+00	6	query	accepted	query {"reference":"SPLIT000000085"}	{"code":"PROCESSING","reference":"SPLIT000000085","bank_reference":"SIM100000002","request_id":"hpn00vhtdp","amount":"1000.00","ccy":"HKD"}
85	2026-03-03 02:10:14.419+00	8	query	accepted	query {"reference":"SPLIT000000085"}	{"code":"PROCESSING","reference":"SPLIT000000085","bank_reference":"SIM100000002","request_id":"hpn00vhtdq","amount":"1000.00","ccy":"HKD"}
85	2026-03-03 02:10:34.608+00	12	query	refused	query {"reference":"SPLIT000000085"}	{"code":"REFUSED","reference":"SPLIT000000085","bank_reference":"SIM100000002","request_id":"hpn00vhtdr","amount":"1000.00","ccy":"HKD"}
104	2026-03-03 02:10:35.23+00	2	submit	accepted	submit {"reference":"CMBBST000000104","direction":"withdrawal","amount":"70.00","ccy":"HKD","account_number":"****0003","holder_name":"Holder","date":"2026-03-03"}	{"re":24,"body":{"code":"PROCESSING","reference":"CMBBST000000104","bank_reference":"SIM100000003","request_id":"hpn00vfo8c","amount":"70.00","ccy":"HKD","account_number":"****0003"}}\n{"item":0,"items":1,"hidden_digest":"m2c+CNeAISmF8kyypgdv+7cggCXKtrPoNojM1XS1KzM=","path":"","signature":"MEUCIQCjHjHfYyBx6ujAUAQA3BBfzFQNNeyqdnLNVuujcK7a6QIgKxvx1/DoQDimppykNPdibla9DUXibbqbhm/runG287U="}
112	2026-03-03 02:10:35.34+00	2	submit	accepted	submit {"reference":"ASBBST000000112","direction":"withdrawal","amount":"200.00","ccy":"HKD","account_number":"****0003","holder_name":"Holder","date":"2026-03-03"}	{"code":"PROCESSING","reference":"ASBBST000000112","bank_reference":"SIM100000006","request_id":"hpn00uyf2x","amount":"200.00","ccy":"HKD","account_number":"****0003"}
117	2026-03-03 02:10:35.399+00	2	submit	accepted	submit {"reference":"SPLIT000000117","order_id":"slow@0003","payer":"105","amount":"1000.00","ccy":"HKD","lines":[{"participant":"114","amount":"120.00"},{"participant":"113","amount":"880.00"}]}	{"code":"PROCESSING","reference":"SPLIT000000117","bank_reference":"SIM100000003","request_id":"hpn00vhtds","amount":"1000.00","ccy":"HKD"}
122	2026-03-03 02:10:35.478+00	2	submit	accepted	submit {"reference":"HSBCEDDA000000122","direction":"deposit","amount":"45.00","ccy":"HKD","account_number":"****0003","holder_name":"Holder","date":"2026-03-03"}	{"code":"PROCESSING","reference":"HSBCEDDA000000122","bank_reference":"SIM100000000","request_id":"hpn00vgunm","amount":"45.00","ccy":"HKD","account_number":"****0003"}
112	2026-03-03 02:10:55.506+00	4	query	accepted	query {"reference":"ASBBST000000112"}	{"code":"PROCESSING","reference":"ASBBST000000112","bank_reference":"SIM100000006","request_id":"hpn00uyf2y","amount":"200.00","ccy":"HKD","account_number":"****0003"}
104	2026-03-03 02:10:55.529+00	4	query	accepted	query {"reference":"CMBBST000000104"}	{"re":25,"body":{"code":"PROCESSING","reference":"CMBBST000000104","bank_reference":"SIM100000003","request_id":"hpn00vfo8d","amount":"70.00","ccy":"HKD","account_number":"****0003"}}\n{"item":0,"items":1,"hidden_digest":"9qF1r3Yv697H9hTQsldWibNYN+N0v8D6rDXmzxb2S6o=","path":"","signature":"MEYCIQDYA2693dAZdADH0Pouj3wtZIvLC9gjzf7IOB2aesqn3wIhAIeudKRJUXB8u+s1Bp+6HnANcvOyeYs0b6ObwyQncbeT"}
117	2026-03-03 02:10:55.531+00	5	query	accepted	query {"reference":"SPLIT000000117"}	{"code":"PROCESSING","reference":"SPLIT000000117","bank_reference":"SIM100000003","request_id":"hpn00vhtdt","amount":"1000.00","ccy":"HKD"}
112	2026-03-03 02:11:15.645+00	6	query	accepted	query {"reference":"ASBBST000000112"}	{"code":"PROCESSING","reference":"ASBBST000000112","bank_reference":"SIM100000006","request_id":"hpn00uyf2z","amount":"200.00","ccy":"HKD","account_number":"****0003"}
104	2026-03-03 02:11:15.657+00	6	query	accepted	query {"reference":"CMBBST000000104"}	{"re":26,"body":{"code":"PROCESSING","reference":"CMBBST000000104","bank_reference":"SIM100000003","request_id":"hpn00vfo8e","amount":"70.00","ccy":"HKD","account_number":"****0003"}}\n{"item":0,"items":1,"hidden_digest":"EV6VjN6l+uuWge6sUPGUdA8un8EkoiAORBCyNbjA1I0=","path":"","signature":"MEUCIHxtkTDznlhztBosc1V17ZAUay0JX7hFFVHp7hZHD5rpAiEA2sCYQ8acWJ96FWsQcYTZuHDlkA5H8w5d6wmh0nlySdQ="}
85	2026-03-03 02:11:15.657+00	13	report	refused	\N	{"kind":"status","sequence":1,"code":"REFUSED","reference":"SPLIT000000085","bank_reference":"SIM100000002","request_id":"hpn00vhtdu","amount":"1000.00","ccy":"HKD"}
117	2026-03-03 02:11:15.658+00	7	query	accepted	query {"reference":"SPLIT000000117"}	{"code":"PROCESSING","reference":"SPLIT000000117","bank_reference":"SIM100000003","request_id":"hpn00vhtdv","amount":"1000.00","ccy":"HKD"}
104	2026-03-03 02:11:35.746+00	8	query	accepted	query {"reference":"CMBBST000000104"}	{"re":27,"body":{"code":"PROCESSING","reference":"CMBBST000000104","bank_reference":"SIM100000003","request_id":"hpn00vfo8f","amount":"70.00","ccy":"HKD","account_number":"****0003"}}\n{"item":0,"items":1,"hidden_digest":"9suw0s3BZnawqqkFmhBFftoJfAgQpOMk6+Hys7r3OSY=","path":"","signature":"MEUCIQCMvDDCbOMD73Ec+sg/VLIcjU2Ix/Pqm3o0LV5OzBcjrgIgCdlDMi1PaYOFeZ2m0IySHkCDpCl+86vjWTNJj4vdhqY="}
117	2026-03-03 02:11:35.744+00	9	query	accepted	query {"reference":"SPLIT000000117"}	{"code":"PROCESSING","reference":"SPLIT000000117","bank_reference":"SIM100000003","request_id":"hpn00vhtdw","amount":"1000.00","ccy":"HKD"}
112	2026-03-03 02:11:35.754+00	8	query	accepted	query {"reference":"ASBBST000000112"}	{"code":"PROCESSING","reference":"ASBBST000000112","bank_reference":"SIM100000006","request_id":"hpn00uyf30","amount":"200.00","ccy":"HKD","account_number":"****0003"}
104	2026-03-03 02:12:35.881+00	10	query	accepted	query {"reference":"CMBBST000000104"}	{"re":29,"body":{"code":"PROCESSING","reference":"CMBBST000000104","bank_reference":"SIM100000003","request_id":"hpn00vfo8g","amount":"70.00","ccy":"HKD","account_number":"****0003"}}\n{"item":0,"items":1,"hidden_digest":"jZOZjRagJKVi43K+WiJRC57LK4INah9eJYh9HDK2vrI=","path":"","signature":"MEUCIQCzrYEkWr4/v7PiDtNVIiNkdi+NfsZySgnN/YTeGJwwDQIgGO4st871A0AQ+0u5BCeVAjM3cN7isiVpKtLg83sbxGg="}
117	2026-03-03 02:12:35.889+00	11	query	accepted	query {"reference":"SPLIT000000117"}	{"code":"PROCESSING","reference":"SPLIT000000117","bank_reference":"SIM100000003","request_id":"hpn00vhtdx","amount":"1000.00","ccy":"HKD"}
\.

COPY batch (id, "position", content, flows, entries, mac, chain) FROM stdin;
2	1	-6148792659089607992	\\x	["account 1 opened"]	\\xf6eadd3fcd6e855f497e963f821b0f6f03d1c05204523937f9441394f78ee3b2	\\x2e7101c1fd3159043840b2d836b98045d41a072e3f23829dbce752cf14a1286e
343	187	-7114105079288389547	\\x00000000000000670000000100000003	\N	\\xa041e6089fa64fc06f3aaa2b0c1f91d0d3a41c20de4307c93786a389e086885c	\\x678d3f6b6ca0ec3451a09150a690bd1a5f3381001a21cf9ae0abedcec64d59a6
3	2	8904370562410738444	\\x00000000000000020000000100000003	\N	\\x1f7d0913c1bb135412a17105b742c7580a37620dfd74f342f2b7e2ec8ad85ce3	\\x16567aa1dcb157651547e195b981bfa203f17601d0d489879f95db5cde27d1cd
4	3	741612498572524229	\\x	["mandate 3 registered"]	\\xb0159a5ec12d7ea2f8a6997b65707c8b9ef98700f582b722cfe74eb3887de06e	\\xef9fe572b0ffe217bcabb9547bcaeb888c90894b58733183ab30917933118ffc
5	4	5220559011790884254	\\x	["mandate 3 open"]	\\x357105326098695a78d73c754afbfcfb09b9b473c3a14706f830f122e5b2c408	\\x25d4811f3e1bb66ae7b098fea55740e753302e24fc246a35037dacf5cb6ca548
7	5	6390649183307731080	\\x	["setting webhook:1 registered"]	\\x0a46893a0690582d903f06a0b4e2393940d8bf2f1fe679152148f645962ff718	\\xff09305d234b140fcc20673f6e00e2db899559a1c3f1caebefce3d4ce1696bb6
8	6	-8535859110860722794	\\x	["account 5 opened"]	\\x81fd1893bd0c6c3d02271e0f48e422b62a58a9d20d7e60545cf6689d14c5b26a	\\xd0c27e3527922e722e3e707403ee375ca074a538d62a3babd202af261605d956
9	7	726417458112111286	\\x	["mandate 6 registered"]	\\xcf37a77c8f431226480e44ac4059277a8cf79bb88ae18f555b648c35f2bf10ba	\\xdd84f8fe2ff26a3c0238f2e38e9f69fe550342516cf2b88d5a79d923bfa9d661
10	8	-1954467584927323153	\\x00000000000000070000000100000003	\N	\\xb6a2041fd350814c974a70fc9d7e4483f53e8d1c3c9681b83a8e5d1741666a22	\\xde7ebe6a94981fb3fa2b17836da2af87de5cda9ef56955f41901b7b20701eb99
11	9	-363420902437077738	\\x	["setting webhook:1 changed"]	\\xe6d578ceadbb0a1a1074a3f89a85b41e494da9708d193bb671260672cdac8a45	\\x60779588c7033cb6454ec55750f3be3b745ec4a15857d89c02b83071cb68f43c
12	10	-357804557810799311	\\x	["setting blacklist changed"]	\\xda707f962146f72d1d24219a023acba270665633207c3d5ee286c5db8bd205b8	\\x915fa3606cb55aab70e5cb80221f3f19a1133863498935c938a5b212440fa905
13	11	-16163493308356218	\\x	["channel boc_fps paused"]	\\x084fc4b25c2b25c2dc41d6772efba1a632ccfd9073264b3737ecc28c3cb8f769	\\x7f1fbf512496f2820765af44c5d18e711b8b40a5e5a3713066e0833f7e9ab8ee
14	12	-2350374248099747520	\\x	["setting calendar changed"]	\\x52be97f7bd08c98f30dc106b3e82f241e898c0e5c6708817a560f2b9f414ca1a	\\xa5a7ff058b1a153fb8711a3afc969ad63a5faf9c1850ba450c21ebeecde48126
15	13	2280355952796160692	\\x	["setting calendar changed"]	\\xf72618f15c1a087b7d0d512848a316ec8df29105b150e1f642d178a30a28183a	\\xf6ef3706bddd1b7d5dfb799f697217cf6188d831bf5ebe99323f690915a5e35a
16	14	-1881078623369505604	\\x	["setting duty changed"]	\\x7e453df07b6013f4fbb1f46a623ec31b7da9d1b87245b76902558c6fc7da6900	\\x43af269fbf963b408d4993da8d81221b3365aab9c4d8dccab5be2eb4e88b838f
17	15	-1542019280736655028	\\x	["setting duty changed"]	\\xeb79238effbec4d3dd9a0ee278dc1e0cd58098abb482024354988afc41ed851a	\\xe3bf2ca0451ee07b20c234fd6febe340641585734a9c28ddec7a09681272cc73
18	16	-1007331089358698716	\\x	["review 84bb470e-ccac-3cde-81be-cc55039a8b61 opened"]	\\xe4914a19ad5bb24e4ea089fcf7253dc2bd33a4152cf33e5637ff1c8fbc174993	\\x20f7df0e81fb623daff67a3e4a7db112d5a66b84ec2125e675a82fe88592f43f
20	17	8785873531419632646	\\x	["review 84bb470e-ccac-3cde-81be-cc55039a8b61 claimed","review 84bb470e-ccac-3cde-81be-cc55039a8b61 approved","setting policy changed"]	\\x3c318b9a12b621f9c3106fa90161abefff4aabd3fbcf07c0dea851464fd2de49	\\x1fbf1f970962d9bfcd9896d9101560db98ee298bc9d47dda8e24c95b9d930a95
21	18	-6175581474346569335	\\x	["review 2a591219-6ecb-35aa-90d7-3317bcafe31a opened"]	\\xeaa58ef18388be86847c28c3b10099f6f12186d80626fd3bb4ce5edd19a44e26	\\x343f8f311c85b517d5d80c0a7db444e67938e1754c5d7dd041babc0b22685894
22	19	5474190255931707509	\\x	["review 2a591219-6ecb-35aa-90d7-3317bcafe31a claimed","review 2a591219-6ecb-35aa-90d7-3317bcafe31a approved"]	\\xc0edd5bb333ea18bf2fc4143b298ae57ae8ef12c6ab1043a139040344cb6b18f	\\xa3ccb5d07efdd67b680ef9d4468c7f1eb307af3d3ba6be98946d75bfc879d803
23	20	-4653889982104277721	\\x	["account 8 opened"]	\\xee61d9f458ad713ab433be4558fc1770da45691b32694c3a5d6dc9f8841a9475	\\xe7e98ca823d4e82c1772c75df9ffea2b29c4e49f87a4901ed3b5108185c2fa4f
24	21	2533946884285723680	\\x00000000000000090000000100000002	\N	\\xea6db2f972ab0d2ce1d4e0fadad096ba64aa7d4eea34632c399a414cbbb10859	\\x4cf33b653b5dd4460662b1685bbea16119098baf59ffe163d47144a1d10f3e03
26	22	-4385162827884092748	\\x000000000000000a0000000100000002	\N	\\x86de36976cd67e4977cbdb13d3bc6bd665f49b54e0894a4f2f8fbece05a419ad	\\x7b488b45e7b3b6b021fcf0a557ff8aeef2fc68fa7cc31091a13b05d422615a7c
27	23	8812270573733319112	\\x000000000000000b0000000100000002	\N	\\xcf200b5703aa718a36e8841dd2961a2a9ec64fe0c32422a02542cd0b4a11f1f5	\\xf8fe143fcd3f95fe101fa171419b53af459743bb70173213a21eea55c9a1d802
28	24	-5334317527703004761	\\x	["mandate 12 registered"]	\\xf177300b4768f3e421b856096d634c78cb8292ed4149419a34b20fa311b8e251	\\xf0cc6d6b7502314f02148cab185a21d40e7ad78393d69cb23006c40541135078
29	25	-367555606145194565	\\x000000000000000d0000000100000002	\N	\\x566420af0db14023721a46d8fcc1f323e2492a82487583e4e38859301bd737e7	\\xbcdf0099c0f84a48e12a80d95f1608b447045f953216d5dd106439785a15d894
30	26	4845038814947355072	\\x	["account 14 opened"]	\\x1ead47c11354e034e76ebe5db0d479e09378d7335dae89b019fb4065149c03e3	\\x57425ddba47694aec353a16eef7cb18a40d204c8824ed263c74bbf0c00e55697
31	27	1609558990072617294	\\x	["mandate 15 registered"]	\\x824a80d492e9f8e9a5ebe4df6bd54a7493b1a579f85f5e01b88e31051cff95c8	\\x022929429cabc834590a4e30cccae77d609c154917288ccafde3e2ffb4894864
32	28	3332602561288646310	\\x	["mandate 15 open"]	\\x7e3f25c2b8fcb3df7a6daf359d1d315e2c2dc17a1be0a85bb32b434994a81384	\\x2e858ad5a5da2c3295580ca7d9a60f07083c46f9820deb4d38481e2934ff904b
33	29	-7552474136704753094	\\x00000000000000100000000100000003	\N	\\x42f29431e1bfbab7505aaea02cddef2941a0911f03465a96027ddc9de33237ac	\\xcf96d03611ec5a1e868118470679bda535f22014265e1a230f77a2e9da7f65ac
34	30	1864492438801475217	\\x00000000000000110000000100000005	\N	\\xfba4ec06d1f0b5e01029bcc7679182c8db5ec9a0d695454967fb2759fda490c5	\\x07ae96372730cfcc9e23f3ff112833b587df95fdc868c125397f9a9135a4358f
35	31	6694707286262542033	\\x00000000000000110000000600000006	\N	\\xb2ceca83c34f84d804a67ec7cd8ba9bda6f3c4e9d791f3b9cd99d9b4a70e67bf	\\xf03be283c337c29101f1682e73b61ad61b5e391b8db8c97da854b98be4803808
36	32	5165614888640905366	\\x00000000000000120000000100000001	\N	\\x4bc10e39348c59b54eb79daf684d5c21bd8becf90b78e94f5965c79103f4d8fa	\\x0ed8c70655745f5af6f0d9d9e387ca3234130b6d5cce26812ca9c5e43d170725
38	33	6357987625271916598	\\x00000000000000120000000200000003	\N	\\x7c13a2116d4d5b8febd530540f934809a069c522563143fd254ad8784e1be09d	\\x922191777c2b58783043056f550ac878ac360a8080f80b7850779062c59964d1
39	34	1556061168764174368	\\x	["account 19 opened"]	\\x7b0273f9d8a6ddfe94d996f08db20e6252e3655b335fd79fde4aeecb6d32a78b	\\x83e5bc5020ca3eeefcb2702cd74cc8f95d3287104c5865640c9bf7cb40099aaa
40	35	-5907360243735960454	\\x	["mandate 20 registered"]	\\x33f65a5c20323c9184594154609516cd8e9af7121473ba65db39d0921dc3106a	\\xa82779667a66c32fa67b53d78a4662f215028e3a9c91c4d57888f6a481dbc179
41	36	6425786387955212438	\\x	["mandate 20 open"]	\\xa5227a35abeac9e5e4df41015d12b3085ea4977ce51029a6e314c1b75d22388e	\\xa1dbd54a3368ae6ff71700ed4a48a28b22c9c338c5b8c239e3f43e39124672f1
42	37	2399112094496260878	\\x00000000000000150000000100000003	\N	\\xe5272bb1d3d94e8e751acf696f715925c8fcaeb993e95c6cceae64dffe4e56b5	\\x8c47efd2a73a5e5d8b0d1a444eea22aab57164fce56b47f1b9b7a044141ee6ac
43	38	-6518024067220278499	\\x00000000000000160000000100000005	\N	\\x06c649c56cf54f34442cfb798c072f4a2d139ce2d054e6fbdb6bc0ccf43ce606	\\x2d99fd0084b51790268d41d1d8f31e24d6f199aecdf07dd35403b5d99b002173
44	39	4051700411494599585	\\x00000000000000160000000600000006	\N	\\x17c2f97307dc55c23a35a13354350262e8e4974edc798067627598afd6902868	\\xf20027ce5ab7b7d123c65728d3a67d009d7a1fbb8458bfcb02a6703d994624dd
45	40	4060384238209624735	\\x	["account 23 opened"]	\\x9344895caddc592be91d05aa999a538d94cbc37ebdde334c757adacfbc02a8fb	\\x31f807b8247cd30ceb34f4c47eb882dad5972c81fb623964fc1ca0bd53531248
46	41	-1873348368534942274	\\x	["mandate 24 registered"]	\\xcf851af9639a6aa4737f29bb786342f598427dd1b4367cf25d3bcec2d00631d8	\\x222811bee894d25b7e8da44c2dc19da2825a52db38f9f613faf28f09395a90c1
47	42	5795256026245316094	\\x	["mandate 24 open"]	\\x9ab3553192d068dd6da1b1d41c5536344a5603ecdbea491f80074cfb53f42b6b	\\x881ef8a881567856c6849694af6231f2fd1a67dd07141dded4a4faa3bbe792c9
48	43	8618140316298776812	\\x00000000000000190000000100000003	\N	\\x802041f0d8bfd28a4d750a001e6547b2df30b19287d9f4b7e02ef962a7f2ffd3	\\x07da742326b10e57cad03533ffa18036447a8c6e6450e19a15e3e714ea1d83b5
49	44	-3068356299133886302	\\x000000000000001a0000000100000005	\N	\\xf07a5cf139848a3932c4d63bce14cbc7eddd21f1d0d299f72a4b7a8ec368f90d	\\x26e73c185fb1db21eae460b8313015b39d3f278c5c080ac2fa47b9f9f5c3d554
50	45	2616300924102862291	\\x000000000000001a0000000600000008	\N	\\x640d0755f0ca47a00de1bf0a1791cf24192bda40c699efc34c80af3d125149cf	\\x2356db177fb6617c1c1e9404c4887a770a5c4112a9356082f85b8f806f97a59b
51	46	-42832467661160063	\\x000000000000001b0000000100000002	["review e524ee3a-4bd2-3062-abf8-f675ffcf7bce opened"]	\\x852580565a96d3a334a2cf6eb1a7d31f2d8d67dd3a48e8726b25b6fc300605d5	\\x3f73403ab013f0fe3352f825f0e73cb705223802ef77e3392fab315e0475d3db
55	47	-8843114385679014859	\\x000000000000001b0000000300000003	["review e524ee3a-4bd2-3062-abf8-f675ffcf7bce claimed","review e524ee3a-4bd2-3062-abf8-f675ffcf7bce rejected","case d0c0d180-f595-3b89-a6be-9311d838d1fc opened"]	\\x8d37e7202d8e34ef719cfe95e2ee358dbd715f58eb669982ef8fd3d7c9618996	\\xab644a5aa6228de3273932e16b65c54fecb7384d135efde223736a3ab59aa72d
58	48	7577638647790273765	\\x000000000000001e0000000100000002	["case d0c0d180-f595-3b89-a6be-9311d838d1fc revised","review 6c78243a-24f4-39b5-8222-ad44ec671b3c opened"]	\\x16947bc4fd93b28f6d684c08af6b9eba13b852cbe37aafc564a49faf5d55b658	\\xf204c68ed894cbdbb5940fd18e4129e808d000ddeebe6367ae8b6ee1c7ee519d
68	50	5571005939885936009	\\x00000000000000220000000100000002	["case d0c0d180-f595-3b89-a6be-9311d838d1fc revised","review 0dceee90-038b-3f3c-b6a1-791ecafde3b0 opened"]	\\xd18d469c96db9571fd2b53be4b89d7961d0770e9c87e300ead515733c593ac3b	\\x812f068a5d25514fa1cbe9b010647d0143f1419f32cc18be959bdc3d4cca7cd9
64	49	-1304077807603848758	\\x000000000000001e0000000300000003	["review 6c78243a-24f4-39b5-8222-ad44ec671b3c claimed","review 6c78243a-24f4-39b5-8222-ad44ec671b3c approved","case d0c0d180-f595-3b89-a6be-9311d838d1fc revised"]	\\xd2ab14e06ae04f82eb7a793d2ea32b1dfab52f91da94229f4ed3338d00a5e3ac	\\xb0583deed128ddd710453b2a71aede59df6d774f083ad00d8f7bc7144c1e4219
74	51	519772107741756229	\\x00000000000000220000000300000003	["review 0dceee90-038b-3f3c-b6a1-791ecafde3b0 claimed","review 0dceee90-038b-3f3c-b6a1-791ecafde3b0 approved"]	\\x996fbc402d0a5feeb0fd0f7c3fbeb430a0a0a96d37aefaa45351b8c4bd685e21	\\x3f9a1eba4ce800267ae9f8ca66180f4306cd675f41b2a15eb48883ad00d4abab
163	97	1687819939224603010	\\x00000000000000400000000600000006	["case bcb4481b-574e-3292-bba1-dccb195fcb12 opened"]	\\x1361fba82058f1804d8c8c1178be086502832e105e9ab0a1eddc88fa02504ae6	\\xbbf6bbd0d59b53d6c851fc3eb634c5214031568b4ef67b7f6e9a5e9c58fa6685
326	178	-2540999459650144264	\\x00000000000000620000000100000002	["case 6c2a908c-84b5-3e9f-90bd-fbb09e3062e6 revised","review cbc10ec9-95fd-35eb-a464-5d59f3ca1ba5 opened"]	\\xe7cce52707c07adf4828a1032e55d487bd33bdb27d937d709daad3a2ba111316	\\x842d9ab9da13c8035818da9c78d4152ce3e9066abfd93289e1b6a2843cb64614
344	188	-6188527864374582324	\\x00000000000000680000000100000005	\N	\\x0bf589837dfed2177f6cc9e8360a9e37690a9d842c2568445e35bd491039473a	\\x7443c72a9f9b6cb1a4c4e7f9a9b440cd0dca4f4c20ef90be8414f60607b6b44b
346	190	0	\\x	\N	\\x0964e03e19bc67ee565298d1287e80ec2d7684b4b32d9e08eba3835590e07a17	\\xa5ae585ad0d6868998c98fbaa1ac0017f4d44face5b6882a9733e21d70e1689a
347	191	7150423894027999923	\\x	["mandate 106 registered"]	\\xcd98fce9583533fc0a92adfe382bfe7410f3074397b71a85781e8f89003be411	\\x748ea44192777e60718fe8337276ac5aba00d8de82e09d66994c4103c66ad015
359	202	3673952438526087482	\\x	["review b271a9ed-1af7-356f-8904-4b3855cce9f1 opened","split_rule 115 proposed"]	\\xd27822e3d3500a48a669b8cc0b7c128401941a71cf46760584e7014c501296b6	\\x522f96b7be302b145ed2656f2db3de4f3e390d1ae355bc4c7ef2ad7463e43330
361	203	-7249204245024395443	\\x	["review b271a9ed-1af7-356f-8904-4b3855cce9f1 claimed","review b271a9ed-1af7-356f-8904-4b3855cce9f1 approved","split_rule 115 approved"]	\\x6119c55b4ed4860104eb56c0ee5563ef7f207459231806f05340861f5e07460e	\\xf0e598875b61bd9c4a5681bc7ba872be25629aa39b3b57fb09ee3f72eb4dadd4
366	206	-1584478533274205841	\\x00000000000000770000000100000001	\N	\\x0aa1b4c4113ee01e20442af5c40158e0e327b6125f947de23501c31e885ce784	\\x9f00fc4d1228cda0369621e0618f2fe89c44789b6e9e1d3dda85d6c72ebe4c56
367	207	-249286358946309948	\\x	["account 120 opened"]	\\x79d6ba7bc9da17d48684eb5528db001822e1e6c57a6739050a5d5bae0dabd83f	\\x0f0e2ba85c7004bd273b72e5576bd35f9e9fdab9a33b7f02593c2d621e190363
368	208	6150114602907267054	\\x	["mandate 121 registered"]	\\x92d0b5cd3a70119ffafbc828b499e4547c1109fcaa2d6fafb7fa15fa2dc3941d	\\x040c1ad7d117d6bb1b3e38452abb59e6e310516cb3c9479645291d616bc65772
369	209	7547120524787184773	\\x	["mandate 121 open"]	\\x4950e5770d9463690a7a789dc773aacb6d9b65efb40619ea5f78f2bff031d2e0	\\xb04e349ec61b2e7448172c3ef362edb92db2431a130ca7b8b0a89173a6e44c2b
370	210	-9037910307582507535	\\x000000000000007a0000000100000001	\N	\\xbb0a524d2bce4ea45010db4098a119234a38982f30adf1c1ac8f7c0dae3b9a9a	\\xe8da3c6b264b1c4cfee1b529a3b251df9ecf50f5650f50f5f906bdfc8e2baf77
372	211	0	\\x	\N	\\xb3c021a625c5bb57eb88b5829cea3aeca43471749744c478d3d295310aa399f7	\\xd927fda7917cbcb12fc34f6441e3411af5af6c7efd134531db813156a47237b0
375	212	0	\\x	\N	\\x16221049b1e4e3e9b3980c8ba4c66e09e049f3e282d7791ac7df30e4212d807e	\\x500c9ec2488142c6e745f40d6dc890d36c7fcf0178223598d9e104af18269d74
376	213	0	\\x	\N	\\xf588cc06395519ddc1e009478a29b79aaef408b1c21e96f32611778e9cb17dad	\\xc083da9d57f97a49323ff2bff9737ef861e977c4219b5215e76c93011085ec81
378	214	0	\\x	\N	\\xb53d96de23a66d7d7315aada674edb7ca03c8b30ce8ff5dfc1de4001483e55f0	\\x87dd17e6f7dab2312f0fc4aa00c689e116a5ecf474648cedbf49352588866ee1
379	215	0	\\x	\N	\\xf4b212fc4bb21b2fb132d60e8c8fc06d4448bf735d12ab06e36bc8efa375163a	\\xbaaf773aadb3778acabbc3de82c54d90abcfa2751b90b9a0a1ced1faebe706cb
380	216	0	\\x	\N	\\xb1b92978e072c4e623613d203dd3c3f92143303d35bdece1c9e0d36661aafcde	\\xdca2e23c4d2128298f7efce06e7890b52b2cc46bd152accb8c61159c5f57fc02
382	217	-8706311950832000400	\\x	["case 9391b888-d905-3fa7-a540-91d947e813ce revised","case 7ba099f3-99ad-376a-a5db-2f1903032259 opened"]	\\x0652c7b0e5ae357e6a0cdbd042ab6dd220b45747ea5713473982fd55c4c80b81	\\x4a573f2ad88c51b5b36bb85f91c1ced1d932f79ffd7ba7eac11fd78c1ebda9d7
386	218	0	\\x	\N	\\x6e8d3b313e950878bb53cf24b5eec88e6192b4beed6926f15723260c5607342d	\\x399c76ee0236abb8859b92fe5d7a0ce3a1b43b521f48d9a40eb36abb030525d3
387	219	0	\\x	\N	\\x5e349a86cc1f7c595bde4b0658a8f26331f3bbb75c95c758bf1fd73cfd409684	\\x07b1ee169146edb059b6a881a86deaa5308cf68f2cd04e897de2583e2c5acd3a
391	220	0	\\x	\N	\\xf6dfb6469af5da9120d02f795521e95e1cfe82f47fefd3801def005798215167	\\xeb50e118169779b5f0572d3070be5ffe2cdbd3d4de59dc77ec10e93ba57344d4
393	221	0	\\x	\N	\\x413e47c6c48329d542b12972d34ab2996246f8f76e18955f89030bc80e572d7f	\\x86b2079faa8dd33b0c6e40409f90b46853cc38c0e64bb35fc1873136636df62d
394	222	0	\\x	\N	\\x707b879370fb63d9fd38ffa3c36bfecda50fd6f9eb267558d45636262ee84986	\\x3d3db28b9fb9d74029ba4e16834203c64f8f6fb7c779658c0819d969872f403d
397	223	0	\\x	\N	\\x15ae1c02911acd042988294e6d022aacc5e82820c04153a8c603db87a2eaf5dc	\\xfc4f3aa5f040e12e0b4c0c47df9cba730c961ea3db090a6abfa88a6cd33af0a9
399	224	0	\\x	\N	\\x68255bed8b125ff14d0c408144548c84bbebaaca73c567365176b7b581a916d3	\\xbe0e89746ea60d9c11d953f408b38646c7da1ee26dda4ad215a6e1f6ee8d61b6
402	225	-6034311206480055621	\\x00000000000000750000000400000004	["case a77f30c6-1298-3077-b6e4-bc2429292667 opened"]	\\xb890b3215b3685a97065da4e74eabeba128112a1b971f14882ebab8170238d0c	\\xe07ef0218b2eb6f12f3f793373fe6d824fae99134f503f127707c6e57d51eff6
403	226	445422307795426231	\\x00000000000000680000000600000006	["case 15d170a4-b3ad-3b5a-be50-12d02081b33e opened"]	\\xba5b03af40baf57b2350cfb6b0aaeb7ac555a37b7fd86abd18794cfed867dd43	\\x51167b01ef77c707e53dd48b1f6aa70279da6326c826772b48351e7c419a0f67
404	227	5450155322269371576	\\x00000000000000700000000600000006	["case c06b5279-d2dd-316f-b866-f40b353d030e opened"]	\\x5b90f1eb733cfa06b0634b3a52ef9ca6555edcf9bce0e8fbe85b90ec3b0060f5	\\x7f26d66571ff6ef65e7c31afb3bdd16d68aaad2e46171bd5a82ffe71bf4f97d8
409	228	0	\\x	\N	\\xa54260497c889338c42eaab945a5feaac73d080b123b5d40d6151db8facd1bc3	\\x8a02c267bdcbad444abde5c2a86adaf13635d9496854ce3599cf440ca581bc87
410	229	0	\\x	\N	\\x18fb0a64a81edd875cf09be2b04e7d1763d8b878bbee8b3b95e964bfecb952ea	\\x51dc913086745f5b5c0e35b8ed4c9129139cc9ce84018932ba63378779454bb7
411	230	-6968030035675310531	\\x	["account 123 opened"]	\\x2067da22a3a3617b3e851e8a0f72d3f4025a96a84a045de1f54305ca2320f4de	\\x2f1b942d72a3126f697f26d185b0358a410da4eb299812ce6f873d51c7d5b07e
412	231	0	\\x	\N	\\x2752f80132487d99c2dad556a091e5df88ffa515af66e5881f9ad1ca72aecea4	\\xe60118b48c9ced16930446b7e7d0a7b2503b446aa2df8dd7f4f866f2d500e25c
413	232	0	\\x	\N	\\x9c7702904bec64c7b07d3fddc388495e9f8be19ab74d9c6f631aaa83c9b00698	\\xc47f0abe0081708ef13840673862ca5c356ac5bac621763d9a7067d0c8a33e29
414	233	1320370567531670258	\\x	["mandate 124 registered"]	\\x5ce61d54d8d99a9a8e2b4bf5e64c85e3b5d884c7f90b13864659bf3bf2913daf	\\x74abdc8829b3af307ee38891bdda8775cf6be71a26024461eee912d1985c5322
415	234	-7473354070949737936	\\x	["mandate 124 open"]	\\xb3518fd7d07b147622846fb3ccf2fab1c329948be38435839d2ba746aba8f640	\\x13caa09818ed17d17321fa25744cc74c9dcda78f20fa2214a5d6df9373903c65
416	235	-915619630200396479	\\x000000000000007d0000000100000003	\N	\\x5a755f8690be3aa715cac2a7d65ffbea6054c5d8dd86f658d42d4a6bc13b0a56	\\x0a8c0a4dae6415b6bb665c62c3e87393501c85119968ce8dcbecd31bd07aacaf
417	236	3203202904173861237	\\x000000000000007e0000000100000003	\N	\\x417758f419eec29ec9264f8cfab73044d462cc3c487a7422ab72bffc29e2d1ad	\\x4804f21a10c96e86b5d5639da716af3be02e15d49b30509239a0847d6bfdb89f
418	237	-3551588672393788390	\\x000000000000007f0000000100000003	\N	\\xc671d315355be43d4c61e5f406597c11cd8b18705feb59052034033cefc60450	\\x51b6cae73ee72abe091a13013019d98eca2d8d25f540c9ea6ff5a0d6b90f55bf
419	238	-2536775473101492710	\\x00000000000000800000000100000003	\N	\\x1c2a7ed061797f09bb6b55e2b348012095e486848da76c7296b37c9b46994269	\\x1f75729813be629372130f5dd129180107704b1a3162ce884f48d80c7e63aec2
420	239	2913644045163502700	\\x00000000000000810000000100000003	\N	\\xea501435ecfe537b0d30d4cf52b534df90ed2438587f292bcd74fff341e38a85	\\xc90bba33bb66bf9e03a60a7dac19af59a0fe29c814bb4a1e04eb17d7d30ad1c1
421	240	-5378068892492868331	\\x00000000000000820000000100000003	["review 41eda8da-9a3f-32ce-aa1f-d827deb2b7c3 opened"]	\\xb63bb162be46e893d5d48a1af6ffdc4f5d7e477b434e69b8ecf29db7ad9af40e	\\x26ab74ce7d32277d9bad3cede7c203aa6c7d45a3ef49902c7a426e431158afe0
422	241	-2483264832320127647	\\x	["review 41eda8da-9a3f-32ce-aa1f-d827deb2b7c3 claimed","review 41eda8da-9a3f-32ce-aa1f-d827deb2b7c3 approved"]	\\xa913c7f87aaaef808e924cfd07c451674a20d2aea69e5c768e4068f663869327	\\x012b630debb17e3ae6972cc0892e3edecc315a5b63a413fa05280134aa6289f3
423	242	4312426356180562345	\\x	["account 131 opened"]	\\xfb596018c358990241293577516deaccdc0ecbc1e9f281d00e9a31d9f5391840	\\xff78ad260f042ce0e0750b8e287efe0cc3ac001ba2f17566ce04ca66217d645c
424	243	-9041994769519701669	\\x	["mandate 132 registered"]	\\xaf580d6942020333af5eb752afcf8b8f7b83be4476c3859caeccfad3cad02dca	\\x60ab56678a6aaba0c039df32679d64a8be7017e516e94939a0d07fe65d076e91
425	244	-4526064889502383969	\\x00000000000000850000000100000003	\N	\\x95fccde0d1b26947613d8406da954c1eab914c78678f1aad5426c23c483b27de	\\x55bad84509b56fb3f90dec64cea3720431b4aae213e5e526f29133e25cfe17c8
426	245	-2211032105924159361	\\x	["account 134 opened"]	\\xa231581885cfd8ba2857f3ae06b4877c7f8ef0d01148a9bf385fd7e4ebeca758	\\x105c32d54ac9f7d64f5f494adb1482efa6daabd12c958ea7dce4cc80c3d648a9
427	246	-3216005250063353324	\\x	["mandate 135 registered"]	\\x2be1008fa8b622f7131932e35c8afbd6680a43ccc4035d573d26dba7af9535bc	\\x85e69d5a0edbcea7861ad943683fa164398d24289d0e9e5dd34b0a84b2282cc7
75	52	5993753066556335143	\\x	["case d9197cd1-e07f-362c-81a3-a92650067a0a opened"]	\\xb4a50429002b62177f84c299883136e226c143fb826b65321e00fd24bc2f89c3	\\x0f75136dc22552d9baef6f9baf0c18f8a704fa9326efab903a5f71419e2f7576
77	53	-7370461184488980161	\\x	["setting reconciliation:1 retracted"]	\\x71e894778134aac64190e5538149f918c65652630024f6220414c1fcf43943cd	\\xaa8d1f790a11e086a20c05aa9f72061c6acf07a5216c5adfaeaf89a1d67b98f2
167	98	6298339084506503781	\\x	["review f6503ce3-dc7b-3989-a21f-b20740e36b49 opened"]	\\x06a826bc2780fb354f256a33a58254b9aee5381c3b0404eed7b6a23399307c14	\\x87696b5d1a0703965e1225bfc7e0b971b8ec5ee60ed388fe64a9d0cce12e75fb
78	54	4285886377662208626	\\x	["case d9197cd1-e07f-362c-81a3-a92650067a0a closed"]	\\xe3da732ca5fa535df18d60f638ad1e35af5abf28564616597f6e36db44b88351	\\xfc70f04218ef107d2ac633708e967c335be4be92236461ef87ba05b0f1515447
79	55	3554338993944913802	\\x	["account 35 opened"]	\\x8390ae8c90348707bf938a65583156e036b5bc43c2b3613e03f895ca35cd7298	\\x4187e686fe45522a72b04ed24c7fe1cd372e1aad16be9f4ede25ab93397055c2
82	58	3412183324079712186	\\x	["account 38 opened"]	\\x2739d3b77a071609d0cf38f0771104abb088aac79576c6edb3d415751d1e584f	\\xe61a57d98f7a01ec55713ba431eb882592850f18e6946ba52ca2ac7dd4d47564
83	59	3805370184533397575	\\x	["mandate 39 registered"]	\\xb59dd8ef9e1db1078a21ea970bdfcc072d877810c66b287dad788dccde500b37	\\xae5386083f3a9ccd7c3bd9f769b70e3d65dcc7397c0bfce85f9dbc8a1ddc2854
84	60	-6026250983192002315	\\x	["mandate 39 open"]	\\x9d66df3f9c89b9d3e02c9e100bcbf6424047d9a5003fe5a75ab7a91eabb6308d	\\x24230fc8789588d44ac804382b9da8a0094c0ddb84e7453e7e547b88ed6c835d
185	104	4971924883547573390	\\x	["mandate 66 registered"]	\\xbfa2bf6f8acd6f78abfa5fc3c1256efedad514c4466f2f33f2131b1f60f28367	\\xaef0c94be32121fe5df07a55c18137ceeed7b882695906fd1e456d96df5c56a0
92	66	4045912917444256687	\\x	["review 2297ebc2-452b-308d-8a05-79107b24b1bb opened","split_rule 45 proposed"]	\\xa0136293ee20ac9e054725fbcc7286ebbad10429ba9c76b82c91dceade972dbf	\\x66e635b8d771c13e1ee612a889405453030ab8f0e9ac7db50be6c648fa6beeb6
101	71	-1854515056016165747	\\x00000000000000330000000100000002	\N	\\x5694a8c8a25ce3f90d4148a09691d0690c21c7b32f7db5ac7527a4de11621cc2	\\x7ee20cb20687057b181920c6232af2e41e5e7a77e29e0b8fe31b927f318be39e
186	105	8138269962037676570	\\x	["mandate 66 open"]	\\xde4f6dcad420ce191c8d619debb58c37ed5e18664487ca117edc8576beabdad3	\\xcb3b0fe69db2c8787f0f3d9f48f1a4aca3afc9ae60e23ee8a0e16eb453910dc3
115	76	2264951367067594460	\\x	["mandate 55 registered"]	\\x461b47411deae86b1d345bed974edaf212135ca7c2e46ebcd95d2de070db11ac	\\xd9fb5a54c2e3717ebfeabc842000dda376afe5c506d02de3d7ae8971214f8fc2
116	77	-7239162746148016145	\\x	["mandate 55 open"]	\\x63c3afb69732fd94c2ba56d78b8f939f759c2de8f4abe89ecdb249cfeb9cc995	\\xfb76e31252154f1930410c116fe7a582c8a224020f1a790e2d23e6a84f16b4ee
251	135	578153366824999466	\\x000000000000004a0000000700000009	["review fd9b05a4-5468-3a8f-9d5c-9f94d44486c7 claimed","review fd9b05a4-5468-3a8f-9d5c-9f94d44486c7 approved","case f5f3b735-5113-3d6d-b8f9-c7831eca2199 closed"]	\\xb6013ceb982bb61ef58a579cf874a8604d290ff1ac9472168506df643d2dbd6b	\\x65be5b62fe049cf905d0951e1fca9525bcfffb88347b4ad499fa436ce5bf273b
124	81	-8350387330240362405	\\x	["case a95f38ab-1fb6-3a3e-ab38-38058040b434 opened"]	\\xba13d563e3e22a189d5bc16cb23813cdb740ac2c6bbce18f4ca3dbfca2c6aa47	\\x36241c6ffef7234bfa929d40e71f3428e4c637b17fff831a1c75072f4848b909
144	84	-5727400537692974500	\\x00000000000000390000000700000007	\N	\\xe5a4f9d3cd67793e3a86ced1c4097e7eb55b4e7385e69e7c4aa8a719d67cc91c	\\xa124fe6b3d71ef3066d1f3e9b160626cb8f941163868df3f4592477a7d657cc7
262	138	0	\\x	\N	\\x01c6d0fe7e35ffc71c234dae1575e58a6c01911e88504238aba1983cb681a550	\\x79ac681735a80b999f09650290d3f6b32ea43c5f7a3e68846ae3c04f3b99ebc2
145	85	-2847797811970204503	\\x	["account 61 opened"]	\\xd8c11df5cff728c6e42ad11d96c4abb19ab92ceb2763c84f6463992925216f62	\\xc3cfcbf7aaa4ff82398d764071e4ca59bd6fd6383e5e66787830e51e651c7362
156	93	-2926094476972532103	\\x	["case a95f38ab-1fb6-3a3e-ab38-38058040b434 revised","case 653530dd-5c49-30a3-87dc-9f89e88a394b opened"]	\\xfff3b0027ac2a971b4ad341db6f54946f8768617bd21a63a959c10288d228b9b	\\x641cd8fcba93226c367dc1107b0dff8bf1eab46b8686817999015edf913a3ed1
266	140	8433098918593348151	\\x	["account 77 opened"]	\\x23282da2c0f8f0bb5fa973d90611e5922a59c7f1607cc3fc7abdc1040f802308	\\x6d27fcbc8b0356d408a5bc32082e89529e151f211261115fad5917d1598c4b0b
269	143	242542135896518371	\\x	["account 80 opened"]	\\x427bcaffad798b80e774460c91eca29285052d3b464e7dec3595e6ac8592052c	\\xc59935a33a451d93be7ad45efc8174bb927bb6387854cdf56490e216a4927f4b
271	145	-271414190104407662	\\x	["mandate 82 registered"]	\\x2d103719da7972f65e6ac1e967fd13af93dc0d82947775dd21442ce2e2d1f196	\\x50bf47cdcb0352835d5544a1ce1c77d2b387e79a704742776168be236469516e
272	146	-3940294039094509778	\\x	["settlement 81 scheduled"]	\\x8d7bac9072c1cdd5ad9515e690da0781107ff891ca6c196334f2bf31342f1566	\\xa8e386d8dc5e59844a8b0b6c36084a819464501308c1cc3d2a1eeccadb2097c1
292	157	372654428044406606	\\x	["review f4ed806c-9f9e-34cc-a719-d60ca4612cee opened"]	\\x5d884c1697918af8e5c1ae85f486033ddf8fe82949db78aa1457ff6b1d77b4cc	\\x3c6de78440918b387ccdbc35786ce89a24673cc356e51c147a0d5930f4ec98c6
306	163	-6650418587256130798	\\x	["account 88 opened"]	\\xef7314b6c0381d6dc577c08892ea63e77540050bed6b7df2b3413461c44d549e	\\xda94339cb789af457a6c4509bbaeb596bab242ed6c844a9d3c1463e733e4f72d
307	164	1431638356310348952	\\x	["mandate 89 registered"]	\\x66b19c5ca7364a49eb1205fd22beda410201f7e05cc8571a97a3d070eff68f80	\\x56ec3f90d42640d64ccd4ed1332c72b4005fc0f624eacf6373ee566a0ba39b7d
308	165	-822043431481182348	\\x	["account 90 opened"]	\\x23092043c5af338f0d9d7e5cb369051640b1f8fabf008a43bbb52935d01e0e1d	\\x0dc845ed166eaccfd4cb1b3c27d3e6da1d5142c0db9b9cc2c27939a5388f4445
310	167	-1481031881992363066	\\x	["account 92 opened"]	\\x11aa82c0c88f86631650e8ad88969cee0e5a839b2bb2299461177145fcc9eade	\\xd3255b1f5300370c085edf6e305cdedc98270006c9dcb3ea97b441ee63830a3e
316	173	7701547242217953407	\\x	["case de5aeccf-6610-386d-99e9-a2b39ef1c486 opened"]	\\x9f64b4ee6b6ab0b3fd9f567c717515925832f56ffd5ecd1083144ca1f87e0478	\\x9067317c3edeba1bc90967e13373426628af1e48d0e76235e3f471cfdea9226c
325	177	2253331614917537475	\\x00000000000000610000000300000003	["review 82b6bb60-9d89-3cae-9343-90826761b11c claimed","review 82b6bb60-9d89-3cae-9343-90826761b11c approved","case de5aeccf-6610-386d-99e9-a2b39ef1c486 closed"]	\\x33e326e192e39a0016f5cf4cb80a2db7f1542640ec2c3e503f10d9908baed345	\\xd1b10914e1481991be3e65e79d9c57a87ff7cc0c18d592b4940cab50825a6ea5
334	181	8604372735965652807	\\x00000000000000630000000100000002	["case 9391b888-d905-3fa7-a540-91d947e813ce revised","review 2eea210a-5275-32c6-b740-8b35a4f55bd0 opened"]	\\x11d0327ff3f30460d1798be5773ad4dafd862ea56245b8df1f5626f669921e78	\\xdf4a71b4c696a01e6561a00d29aa5bb3e1f8d0315442b3d330cb0139ac8163eb
338	182	4287443888305202494	\\x00000000000000630000000300000003	["review 2eea210a-5275-32c6-b740-8b35a4f55bd0 claimed","review 2eea210a-5275-32c6-b740-8b35a4f55bd0 approved","case 9391b888-d905-3fa7-a540-91d947e813ce closed"]	\\x338597a39e0b70af85f129f75f9173119abb520039fc0d2235590a623ffc6804	\\x3241946dc4219e92bbf5c676c41ce8049305771056d5701b0e7b669268f5da44
339	183	4504065208065581806	\\x00000000000000640000000100000003	\N	\\x7dec96511fb98297886767eea9af337ad55394ac2581d04a018dc1f803318d22	\\x219938ad73276c46aab4aa2075ba457bb78c0ad9d7358abaac69976d776adcda
340	184	6262580423624792199	\\x	["account 101 opened"]	\\xf4ef0a1ecdc3283e3f48c89b128a6f6fddfe6289fa06f6aa056e4f3849223fe4	\\xa2791aa6e853f9a19daed84f6923499acbf853f058b1d70797230a0618c73e79
342	186	-2665375981646508231	\\x	["mandate 102 open"]	\\x6538db2bcc7d1b94f21d9bd5237383d575e4d07d2c7bbd188212315bd18ee0f9	\\x9f2363d3ef39f0a98989ddddf5e2b6d92255468fcbb07effadf7870203b1eba8
345	189	-307716835778070929	\\x	["account 105 opened"]	\\x5376f7b35c0c64d79684c23e8451794223e8bc90832f0a4056053bc9ebb6584c	\\xf52a2db4f8320d4fb2d3f946ca3954f04883a9a0612d543749064118cdd2525a
348	192	-6621776498472972510	\\x000000000000006b0000000100000003	\N	\\x5653cd3e04b9f2d3a2f63d3063bea5381a32ae4e4f59fea2d36055153f28af61	\\x82fa4b931a7fc953502a978ef29e8f595805221763d46dd57085d30afb617d00
349	193	-3967044693911513382	\\x	["account 108 opened"]	\\x3a0ee7f799539d5006569ea5b723290dc0a13f281e33f08ab7f094e0196e41d2	\\x6db16f04e41977bbd49b96dad1aca5d994f12482c191e2553486d1c2751238f3
350	194	154048167986139294	\\x	["mandate 109 registered"]	\\x2500c770b747e39b7ef85db5990eaa31c35650bb5cad67b16b493b3433544828	\\xea44063b835d24077f626b08cb563f19a21380765f3896324dff79b7753ecaaf
351	195	5459531409292169188	\\x	["mandate 109 open"]	\\x0b4b79aa19e83aea153491cc23f8a96e453610f114a4652420fb46221c7961ac	\\x08a43bef7fd0388d36369407cdd610cdb3b963da06fb0d03ac01763fd905fac3
352	196	-4059999027209775489	\\x	["settlement 108 scheduled"]	\\x63554b8b2abb47d3ed1f0e07d40f985eab7f7dbb1abff00ddb9fc9c7a88c0b4f	\\x99c224dff708903b0617d06f217fb44412f3fe16d0ee7975154d72ef9670e491
353	197	-2204869293470586422	\\x000000000000006e0000000100000002	\N	\\xec7cb1f23d9d3d32fee7cd9eecd6b5c3d33b6bab1dba3950da6df900a7f1bfd8	\\xd9ee85232d2aa18225c2fcbdb287cd24975d361821dc777f5f10717ccbe0006e
355	198	7734881154015662153	\\x00000000000000700000000100000005	["settlement 108 run"]	\\x3fdb79badb300f18e174f0761cb4aa75e9a81f37ed579aaebe19c72d255297fa	\\xabb420ec6dd96a8701b5de6fb6cb42ab318406b541a59c340df120b00fb863d4
356	199	0	\\x	\N	\\x75e3a555eb0448d15ce3058de09684e65f2fb51be80dadb132d9249280e5bb11	\\x94eb5ca57d10fcc73ee9a5cefe47b9b62713fc350b5aead4228f8df5b8fac65d
357	200	2465261468364133466	\\x	["account 113 opened"]	\\x57f8226ebd4c763413369965803da78d8feb52855d9edab15bbbd453a5dd0c51	\\xc6ec9291e0c0043b393bb2c5aaeac6dc0bc181c995721b346506112f5a553e00
358	201	-463961892460860219	\\x	["account 114 opened"]	\\xeef477e4696547e76cbc7f76496fbeb0fe457497b4d65f72996ddff30dd5dcc1	\\xac00e177c643fc5775b1cb03b48157ece390fd1041b1ffe093ff131afdb7af28
363	204	7068013929443040182	\\x00000000000000750000000100000002	\N	\\xeffd0359437c43b69fa28568a522c406ed7e50e4094864ed6a4bd2a4c3630e40	\\x253458d43cf856d6b7378fe3552bb349f89812def15459afc9de154a7544b1d0
364	205	4535241843905647800	\\x00000000000000750000000300000003	\N	\\x1dbfbc07058bacd2d36a39aab97e5cd0e73e029d251074aec566d16f449499ce	\\xaa787afd5a2fd65434c3c2503c6fdef53c129a7f65363a6f8393a065ce5093af
80	56	4572256116223562208	\\x	["mandate 36 registered"]	\\x7d37095a5fac7e582a67339e88dc3b49f01a30a9b8ad5da3ca3db8af2558f324	\\x0b27936af1f2850a95c7bc1dce13b0f64b73b1fc731a07f08953541aef730d15
172	99	14979104443354432	\\x00000000000000400000000700000009	["review f6503ce3-dc7b-3989-a21f-b20740e36b49 claimed","review f6503ce3-dc7b-3989-a21f-b20740e36b49 approved","case bcb4481b-574e-3292-bba1-dccb195fcb12 closed"]	\\x4bdced3afb5266041fd8f25df6d8a76bb0e6cf06607e8cbbe341fb313c93ba5c	\\xde122e8067a4c38f2b0d41e5b12e923642ef988f45bc217bdf501a907376059f
81	57	-4046168197457641362	\\x00000000000000250000000100000003	\N	\\x6b1b3410527970e08f0fc63dc559b76766beb51bc66fedd9fae8116d5341c1d4	\\x4b7a675b225f033a4722d3454c504402c9efb30e4e82053435c37bad36bd3390
85	61	6217921789945600759	\\x	["settlement 38 scheduled"]	\\x84eb73a01f46a28f74f5db884eaa807a5afae35e64f9a1053572840de4ab8e7c	\\xbb76ac083d3c0a721efdca7e24522f66632b401e52c6dd65c409f39a89559275
177	100	0	\\x	\N	\\x402d79752d5fb81a90ab93d336d2d6a102c25619e09e89d608ba039905ac1d25	\\x9ea7dc01dad8babc07d6515a8758175dc80702126572c02a06a483c7646617f0
86	62	7985909041447085693	\\x	["authorisation 263bfcd0-490c-3fda-b7c3-608046d27d83 granted"]	\\x9c9ad272b1969c9e62a7ed45722020756b8090bae36e947cccb906983b1f0c8d	\\x2abbde12e408b333f7137c7c8e84617fae6ee9ddc19873639a387c8212365478
87	63	-2059879908292815977	\\x00000000000000280000000100000002	\N	\\x4d64b918c881199d6b25df50c02ba1afc716c1d6fd976ee52abf81ccd65dce59	\\xd5842069156f667e2845468122f231bc32f539e84f726770b173739a5f3753a6
183	102	0	\\x	\N	\\xa0afe2579fc4f2d2c484f6b47b441b1050198c2e33cd3dd421a4e588ff999bca	\\x0e123e82880c5e03fec538a5d8775de5e263192549b3cd9f86ed660d5dae7cc1
90	64	-7254427132983571316	\\x000000000000002b0000000100000002	\N	\\x236f470e6dc8cdf4728b9aca84cf23d408c3413c2a0a16a959f58ddc49aaba1e	\\x221f97eb86debe72ae328802f4c424ed7e7b1ca1433aa5e91fb65eb1606f9dbe
91	65	-5672439214201549019	\\x	["account 44 opened"]	\\xf017de163173040f23706096d39cff54265297924893612acbdcff6b822d4e82	\\xd0e228bb817450afa8a315ec549ba8a23f2f9266fffc59bb2a0f67323bebb760
217	119	0	\\x	\N	\\x080a00eac16b475b517f73adc354e3608aefac3a12c429d0d2242a9d36bdccf4	\\xaed065f91d395b414da471fcae821b945b6993a1fa731a0fcd7cb2071bff2dbb
96	68	-839284628185722888	\\x000000000000002f0000000100000002	\N	\\x4847633cbc19db086d67b741b59ce11d14b726f2f9cdd3ebd8dff88b4d1776bc	\\x86ba6e9cb06138369d599d19942f1b8e41d7c77b5fefbc2f29d1fc626eb1488e
98	69	6032058874823652674	\\x00000000000000310000000100000002	\N	\\xb19538fb774699ecb47e8be3765b370cd402aff8bb175a51971b0a761e7dcb33	\\xd958ce205057a128b3750642157198ed415a7c965bf50a8dc0b0c368884bae2b
226	121	-3529060467454892783	\\x00000000000000460000000300000003	["review 7c1fdecb-56ff-3fd2-b8ff-930c9f405b09 claimed","review 7c1fdecb-56ff-3fd2-b8ff-930c9f405b09 approved","case 81c17abc-8274-380f-abab-43fa01fbd19b revised"]	\\xc95fa0820114ff5c2553ebed499fad88e7191f7906f1fff89b302b11b21c1606	\\x008e8497bc2d21ad9b70894bb59f12f9ea653272d21c7a8ca695f0dd21063197
99	70	-4680027630539345407	\\x00000000000000310000000300000004	\N	\\x2ef1916dee7bae57b9ce798fb29e76864da9ef77d03961cfe81ed1f819a793b6	\\xfcc4dd8ac56c8b492a19097964161427c1a8cff3ca362d384446d82c0c5ed5b4
102	72	-2367917238732030959	\\x00000000000000330000000300000004	\N	\\x4024470ece75cac5228d97bfdd461d9ccf24b9d6de8fc1dd7326a6b12e1543e4	\\x81e78441e087c2c17d7c13ffc023d985bcfa13bb038bcb0071760dae9b49c7d3
228	123	4040921392645665641	\\x	["mandate 72 registered"]	\\x63027d67c09a17440cdf7d28e508c91486bb53c949eaac644f1a97cef0403ad9	\\x999b331d3e707e67d9fd8bcacd78cd9a87f0b780671d8d8524517f12edb7d576
104	73	9200546983186654090	\\x00000000000000350000000100000005	["settlement 38 run"]	\\xb33ebd7b51e2d2783a2583b6d463af3c6b1ea3c1c9d46a8c89eff366243eea48	\\x72d2dbb57be255ae5196570a35ab33dd274e93acef61c6518dee75acf1be783f
105	74	-4350736567186280411	\\x00000000000000350000000600000006	\N	\\x08e148a39091e80438dee359b78fc140b69c5b5cecbb874e0d61618d039b53e3	\\x95f49fe9175ca544d02242ab474602fdc72ca50b6c8bb38839a7d48eb88959ac
268	142	3860937847725980165	\\x000000000000004f0000000100000003	\N	\\x59775fe1b631a277e0ac01aa1bdf1ba182452de9cb2f61b36c71d8dd5ebb129b	\\x545969be2fcbcfbcb4868b130a1dff3f452c24b722f6ea7d088b83c27388cf7b
119	78	-5678001640179915420	\\x00000000000000380000000100000003	\N	\\x15cd1c222637f3e0af32ade4fb28744cb11eee69080d4ff497d05f4361b79c17	\\xec95d2727781504ae61cbfd4fee85b602ceb063c58920eb295d2dd4443da69a6
122	79	-3655257684584505111	\\x00000000000000390000000100000005	\N	\\x22ae4a1b6c2daf018dd134646201ddd40cc110da34cb5b7810e5a66218f9c528	\\xfe4a45120f6ce9fd295fa2e504cd0cab3b45f3d1261c0fd67f49018b647a227e
270	144	-992428007227912887	\\x	["account 81 opened"]	\\x55063d3f931d5ebda9068af785864bf25f401e421c1a7740ce28305339f013f7	\\xb4892945fa235ad4df69c1642f7a371c5e752432401224ac4d8b141bbf2b16d5
123	80	-4974485672509981265	\\x00000000000000390000000600000006	\N	\\x53d5df2186b0afce8d877df8f65ee72ee60c51a1ba1f9e8e671d587fa7fd67fc	\\x6165633553171ea422d45d016cf5db40ced0e3e3374abf1cec9fab6e61ab74d6
128	82	8461227369396219609	\\x000000000000003c0000000100000002	["case a95f38ab-1fb6-3a3e-ab38-38058040b434 revised","review f8be267b-11dc-37fd-9d73-5ac5b6e2f404 opened"]	\\xd905ce20da0f379190a685af2ab3c31936fc8928b030cce55bd3504ccc034138	\\xbee169b2c23a857eaa0cc91f23bf4754551d27fde7027b8704884d544ab85ef3
273	147	932391666835843389	\\x	["review a902321e-3dbd-3f94-bc33-2ae35eae5885 opened","split_rule 83 proposed"]	\\xcc545ef2f0b946064b00849c5fcb2ed6b0ab80f627b67d788b8534debda094d4	\\xd469e3307c369309f4bbb06e3eec0d0814409e696d5ca3f2e4d18109f44ebd8b
146	86	2260526872697084271	\\x	["mandate 62 registered"]	\\x15626761e18238b9d6601e361ce29bb3caa44f53ab7b52eeb5c4052bcf4d1cb9	\\x6f3f411a40197ee44f04511657a0bbc5e0365f9c8ea0c9c7d00dc8b6ac48583e
148	88	-1240382667003650735	\\x000000000000003f0000000100000003	\N	\\xa3a31ba0641fcf775f7ec94b3b6a3d347227d1bd206945a6d701b0ebfcb37a4f	\\x87fc485a32f9a716d83c37a567176959444df450bc1a84cee2d72ae70e21ccd3
277	149	5647850403492110819	\\x00000000000000550000000100000002	\N	\\xb222efa47a1ef3a1664953d179176afe95c730697236f321259f20a26f01575f	\\x650665da14dad34a655d81e82b149fd25f19a1005bec1880ede2f8856fe20584
149	89	-6989955978941857685	\\x00000000000000400000000100000005	\N	\\xb4f623a2ccfbc4509930de4bf9f8ad97e259f3210b51748493d29fd62179c043	\\xb1353738637f4435ab120ccf6cd3e629914d94eaa149b70081cd704bad33b8e1
150	90	0	\\x	\N	\\x0e8fa592ed510f9926def30edc2ab85eb464979053e645a5b57e0d66ea45cc96	\\xb50d7a14fd42dc9da6d69207bdd637f802124f7033ff03b89c5ac6f92bdb7fac
278	150	2932968836521517363	\\x00000000000000550000000300000003	\N	\\x629203e3b8bcb0b7fcb0ab0f9fbd7f215fd68dd49efe6ecff96d68fe475f201d	\\x190f2fcab6b89a1795968a2ce0cad524cb152ba7856c0dbd8cd0bb1f6ab5bc7a
152	91	0	\\x	\N	\\x670fa6b834b92f4a6f9743636e3216756d0e3c1ac109419d6584089372703e33	\\x666ec3089088651b5bec28266bc1eb545ad1bd8e0779d8bb5ca8d83679c775cd
153	92	0	\\x	\N	\\x945f7316c93a96b337e8f790df9e50e3ef8af3e0353470d668f22125669065e1	\\x672c2d244abcbdca5a009d8f5ba3e1ce6ff79a2e79318853c3613f8350f9c63c
280	151	0	\\x	\N	\\x407afb26d4d25692abbe0c2afab26e244f1f797f6f5a08a4d745b3b660beb27f	\\x76bb0d0544f57c46a8e1638c41cca05503c968533fccaaf85f4e05e45817e231
158	94	0	\\x	\N	\\x39a17b369eb7fa3ee5a6537c4234ce761eee34d12545f458c19cc2696ebbea3a	\\x81d2a235fe1fe5313d08aea58d81a888b8b58f6468cd875b08b37676fb6c6804
159	95	0	\\x	\N	\\xfdda99c6026a716a0aaa5d6e4b3dc052241035d65771394a1d4269b16951361d	\\xb6d8132b290cfe9782908ecb7edafe0684ddd12e26844dde3b50eab9bdf212b6
281	152	0	\\x	\N	\\xe19d161df6a21d8cfd6b285f66e1af0d2d76158e40298a7bf06bc1e0f0a44c81	\\xbba0585bd5dc6bde74bc1c38fd0634b6a4f947649f5ed0f706ebe3c2712658ff
161	96	0	\\x	\N	\\x19033c9319db345bbe2fb9678673acf8c86d672e940834b1913c531fb9e73000	\\x8805bc3f156c5af1d22633bc79cca8365f0145b9a29a9142230004cfbb739f68
283	153	0	\\x	\N	\\xbb485ec21112de6ffd574ca1db0b373c1c64d11a5c73209fc74d0efd89a5c995	\\x4bea416f3c12b3e76fde6c1b968c82ce59e9adce231bfbb2769719d02a7fedfd
284	154	0	\\x	\N	\\x7c21fb23f9125b2570d5e1cd2127ac97440d1358b2b3afc25696ebc81d4ffee4	\\x32640b21c1d0b3653a5101708d89c82c14f745b191ee97f32b7de22d831b1517
286	155	0	\\x	\N	\\x7ec1cbb7290892684ada4a8b63560b599422afdc0baeb1344769a5f1e3693294	\\x0de25b9eab5dffc911878bb7a019fe3f5b5a5ebc729a88049784f89061c4d3ef
288	156	5207306367196338946	\\x00000000000000550000000400000004	["case 6a7e6184-1260-30f6-b77b-4c03ae9b750a opened"]	\\xa0478c862a8d88a243886a673d3adcebaf7c617a6cab4924a67c256e9882e687	\\xd53c4f76155b6f7155e1985942fe6fb3691587cd20edc40d85f1740d3f653b47
299	158	-7833356673496020039	\\x00000000000000550000000500000005	["review f4ed806c-9f9e-34cc-a719-d60ca4612cee claimed","review f4ed806c-9f9e-34cc-a719-d60ca4612cee approved","case 6a7e6184-1260-30f6-b77b-4c03ae9b750a closed"]	\\x0371cfd04ebe9ba4f5d6bd9435ac3c4657df766fdc5823402f4f365247a88eaa	\\x2f33b9848585db033e546629c8c6c7462863f27545c9007827ab02c212ec51b7
301	159	0	\\x	\N	\\x75e5835f3ab0513fe725981fd79cacba1c723a07fd8a455264c5a9979633b9b9	\\xe796d0fd1c191d70fc280cf7d04bc6608ffe701665c2a1b9a5213a1dd57387d4
303	160	642129583640065082	\\x00000000000000550000000600000006	["case ceabfb8a-ed9a-3a1b-99c1-6e46042dd5b3 opened"]	\\x6970fd661894ee0d0192efd82554335284db5cabcfa50a8df331a8174d2bec63	\\x525f27f222586a10fddf13b136839d3dc2077e915abfd1ccbe4b6331a0548c74
305	162	-8203703336688341727	\\x	["mandate 87 registered"]	\\x085f873590bbfe32dcd77ec6aceed11f853c3c0b0cb61b4099e1f1467d10cfff	\\xd282082a865eeb7dfeb61079253ce9dc604fae89ee261c3e304881daa6dfe861
317	174	-827694885188965342	\\x	["case 4d18eaff-e795-3c3d-b7df-c1b62384179f opened"]	\\x33747d61a1b92106110f22053728e1fb151990bb0316ff59ca2f3a035ebac1df	\\xde17588ae624cde83f95a9b1db337ae3e2532b65289d45b01e6f563d6bc68588
332	179	7818350788131278457	\\x00000000000000620000000300000003	["review cbc10ec9-95fd-35eb-a464-5d59f3ca1ba5 claimed","review cbc10ec9-95fd-35eb-a464-5d59f3ca1ba5 approved","case 6c2a908c-84b5-3e9f-90bd-fbb09e3062e6 closed"]	\\x5a53872308d216b0d5069ace09207d8b20071b60eb0f0ddd3523fd0b9bc3eaeb	\\x380e8f13a0d76e3ac1943b67c3a89deb8adb0957c494ec6b27f6c9842eaaa273
341	185	-7911359319841951058	\\x	["mandate 102 registered"]	\\x444b86f1ce053802702bbb99707a9827e4827da137041a1dd99f53cdfdcfa8b7	\\x155cda9c18bbf69162d9ffac265190129b8e8d6e3fec3d8c53614231d30095fb
94	67	6658252256195714392	\\x	["review 2297ebc2-452b-308d-8a05-79107b24b1bb claimed","review 2297ebc2-452b-308d-8a05-79107b24b1bb approved","split_rule 45 approved"]	\\x0517c83040a82265c1edd5bbed8b0b676ff8db5fb3ead7771124238e90c13def	\\x115a20ba34ee6c0fe29e9f5aa9d85adb64519ef35917629e704bcbd39b7a53b2
182	101	4868657454687160562	\\x00000000000000400000000a0000000a	["account 61 suspended","case 5fb5fcfa-e9a7-3849-b555-8eeac8be0c73 opened"]	\\xfee5bc32221334f2b07a3a2a24fe98aaa633bf411bbf4df28d55cf7c9f93605a	\\x9dc40495e2ebcf0924f13d815c356d8e9a6d703a2d27d6994910df525e2fd322
109	75	1601010738038296918	\\x	["account 54 opened"]	\\x04a37e2bbe5fdc7ddb974665c75d2688af42e56b47d5cc9d5093b8d1278d9885	\\x7a54ff9afafabb8e03e458c4f0ca15d0a375d32a2530942fc69dbcbfaeed093d
137	83	-5408892669696912378	\\x000000000000003c0000000300000003	["review f8be267b-11dc-37fd-9d73-5ac5b6e2f404 claimed","review f8be267b-11dc-37fd-9d73-5ac5b6e2f404 approved","case a95f38ab-1fb6-3a3e-ab38-38058040b434 closed"]	\\xe745d00c9d8ca4d0c10994f304e08b39a08e0710cd7fb378edc55286e67661ac	\\x835d09e70e28b129943e7f64f00b19d6462f39682f00ab4c3c664e47b8968c81
184	103	952069377625892159	\\x	["account 65 opened"]	\\x258a9a9560d245fda3ef8a31a5b3028fdbda84249b12e2cc61989a9334b9bd29	\\xceb3e420ce6f8b13b60ac502e1fea797646b1b3cd4034ff55a713e957a2d8685
147	87	-2468023780644207786	\\x	["mandate 62 open"]	\\x443efccc4d9b0cf2a6b3c96cc3fe597ccc86209a740286e7f925181eb3426fc6	\\x21c3d86a812be82f8055ea79933636eec5544da049bc1c511afcaf5b8ad8c687
187	106	6114712718742746239	\\x00000000000000430000000100000003	\N	\\xb69bea0b086fb855e7de7fef1b22f760e3524feebbc2838bab9f257675170a81	\\x27791b22f9d24b4d42d1b391b07233851a8afedf9296b22ac9f7edf59b9cf6e8
188	107	7420553516589641863	\\x00000000000000440000000100000005	\N	\\x38ef27df9fd80c3042d4dce7cd2dccc8fdee47b8e0f84e10bf67a620dbc79a56	\\xa6c7cdaefcfe1922267c2e715ef31c3fa336ff3c613126644a4401b234d98843
189	108	0	\\x	\N	\\xee1db88041f59b198135dc4e6b6b873ac33f1b62ef2b5dfdb5ea0200815e71e5	\\xaec6b551090fa437a2768521ee36202d4f11cdecb6a73c8f20eef3d33cb42dc6
191	109	0	\\x	\N	\\x4353bc5ea553d1710b963b096a92b3f643cfd4737cbc72b0cb7dd8dd2c772340	\\xfdae5eeea4406851c8e058eeb7813705edca6a4a9b57e3c0d660cdf39f181d93
192	110	0	\\x	\N	\\xa96e88511aedc40872570fde64224a3cbe9687a01d92dac0a4d68d0e45ea2d3a	\\x786ffb80f9026273ece6455f9291a27934afa3a76553489d567bc8b389cbb2a7
194	111	0	\\x	\N	\\xcd73b99ae3a20223452d0111ae400c97a6a69c1abcad1d33a03ea55b3cdbb38c	\\xc114eba4be99262fbe2a9fe1dc1490db81931ab0405364fd10b33083ada7a654
195	112	0	\\x	\N	\\xe89ea92681ef49e2baf15a66cd0f66b632adf37e5990e1d489c13dd44fbe179a	\\x3048a91e8f2a5cb1de08464d9ddbd54307e8d9d11c3e70d8a57e2c37d4500c6e
197	113	0	\\x	\N	\\x57acd2788473b7da81abf9c9a79b2c1be724cf7f90de6614d55e6b00956d38ed	\\xb5ea7a4c3d90c8963a943bc34a1a6e6b194b474e23d6462656f07d8bd21626a8
199	114	2561870416395055140	\\x00000000000000440000000600000006	["case 51833c3e-ef6a-3448-b633-922e628562ae opened"]	\\x0806db1d09fb0e996da70798d1b9f693baa8373a296d93e948557b8ccf6fc80d	\\x30b799a43811862061eaf660b699173666f691b649fd86f9767b868d6a9d6772
203	115	3849996082543981822	\\x	["review 3d4784e9-b109-3566-b873-0daad808d34b opened"]	\\x1df4eb6bd88f9621f1ce4fef9d0bf31ba22f70ecb6cf9379c4ab97cda75ad71c	\\x8aebe9d8e7c335d7fbf822589409eef977cbf3fcc8d0cbf6340f7963c9a1db81
208	116	1432216241175929288	\\x00000000000000440000000700000009	["review 3d4784e9-b109-3566-b873-0daad808d34b claimed","review 3d4784e9-b109-3566-b873-0daad808d34b approved","case 51833c3e-ef6a-3448-b633-922e628562ae closed"]	\\xf4e062375dabdaabdc380bf0aab145764d5d41bb65fcf1592ebd20f5a4312e55	\\xbf064fd7a81f2d4a2a65dd6764d209d7a5d00c826dfc901d1c37c9447ead4f43
210	117	0	\\x	\N	\\xa1550cebf1732576e08603846c88c549fd31f217b7945eb605bcc91f1ee18a62	\\x0f6ce019ccadc619fc313b89f0c3f73210cc51fe22db3bcf39e349cc4a7b0725
212	118	7126235240311856171	\\x00000000000000440000000a0000000a	["account 65 suspended","case 81c17abc-8274-380f-abab-43fa01fbd19b opened"]	\\xf0605826ee4cd05ff0ff9b10d80be95b1ad2e0885a62bc37dea8bb78c8914a91	\\xe2186d284fa89d45f2bc058191a24accbb064aa6c4aafd147ee757f0efc47502
220	120	-3959090435587819649	\\x00000000000000460000000100000002	["case 81c17abc-8274-380f-abab-43fa01fbd19b revised","review 7c1fdecb-56ff-3fd2-b8ff-930c9f405b09 opened"]	\\xc24d5ca5b47646b5cfb67badcaeb8b835f50bcdbad4a56b67171088581acee01	\\x5aa454de1032b8d4713d4e4f7af09a6ed4030c39bc7acdc7ac115a65441e0717
227	122	1117867070405957625	\\x	["account 71 opened"]	\\xa778ec3d2d683597041283bfd9a2b3c911772078b1fc60c6d59fd7317abae511	\\xbe49fdc90fbe573983e4bc4f9d749dcfa292f4bd2a66a1e8645bc26b0375cf86
229	124	5653749011243183785	\\x	["mandate 72 open"]	\\x9182159c05914fb2e1e31bad84c206974e8ff30b268a5cf9aded81a7f26e39b4	\\x39be5417949d87936ef3524993c44b8cb54d2bdb9eb42e85d5c9bd0c9070a374
230	125	-3513145300930192549	\\x00000000000000490000000100000003	\N	\\x3804680d140182835b3b3a744a75f5cf608c526ff00f16dc17d480d676c055c4	\\xe0ba5d504c4e8897335593622fad316a5fa6950f62ad130566477552abe9471b
231	126	4269279405118935622	\\x000000000000004a0000000100000005	\N	\\x67c8c3c2e3fc49469e0c7a66dc4a927d4f0e818854ea11b068f3f665b7ef6314	\\x28cb95c846c8f3058834f5e0c3e9eefb8cae0dd84399bc0f5f3d3224c40886ff
232	127	0	\\x	\N	\\x4835e6e09064e361b25b899575096d6b94777b8beb82648bf7516f7d1ef8c5f6	\\x1027e71ad3d320ad79e9560959ad6b2cecfa4461c84b29a742ccad6ee6c4df9d
234	128	0	\\x	\N	\\x0842e4fa762ae02c79a69c464802a539890de2c22e7eba18ba35df21ea45c1ad	\\xe142f60001aedb3a0049c3a63ed15fafd90b37326503803b25b7da1d60b4b594
235	129	0	\\x	\N	\\xe98145c4c2974ceccbc6c214dce55b3267bd0e8bea5bdb35f35124888d349979	\\x8346f0376d57b26faab418cc5bdac23c03eb8506d2e3f417d72dd8d7b17e118c
237	130	0	\\x	\N	\\xef7133c0cbcbc849b1d1aa605ea49a3fd676496d9e286804562126a6f5d218f1	\\x9538c35fb2ff242eee788647214ad81458d5a72c4a362e384873d43ff827a1ed
238	131	0	\\x	\N	\\xa791aaeedd8044de47c294e1f3c01c33e4b891f017472e2bf748f2fd16fd2e64	\\xd9e7784f8d7b95a97bb83ac1526627997c0b9b52f70bd91dd51924e84e04f347
240	132	0	\\x	\N	\\x3f947cdf4695d38a1289eb34811908ad620710c8c97ad2f95d068bfb0d6f39f0	\\xad9fa5dccad958effb519f2d84fca55bd06d0bb1b4991e4f645b9190f9124146
242	133	-1545961849802853487	\\x000000000000004a0000000600000006	["case f5f3b735-5113-3d6d-b8f9-c7831eca2199 opened"]	\\x318d272f0df4e47508ff8622fff9bd84ec947b24b5c15aad82f198c78b776c9c	\\xd3dd91e4cd70149b5eb7627fdd8796b4a62e2cca09201622125b689296e9e2cc
246	134	8520506820538267825	\\x	["review fd9b05a4-5468-3a8f-9d5c-9f94d44486c7 opened"]	\\xde7a1a05b374ba3dc53fb070642854615078e70c6dfc03681712bedf7410274e	\\x7b356f079b6e3d28cb82f00d4a91be6a972686da61d7e9c93729cd60d373d5c2
253	136	0	\\x	\N	\\xd7ba6f227972970dda1c363f52c148b62698a17fe0474024f8ad212830ceb4f4	\\x75a3bc42b8f65375463c025f8ae56f9c9255ec9139346339160d552de81bb5bc
260	137	7319902096242108484	\\x000000000000004a0000000a0000000a	["account 71 suspended","case ff8b88e8-1bd7-3093-87b9-2632e5bdb0cb opened"]	\\xd4ce81ba334c5ebd63dcc30e830b044a14fbf50dd8af5df0d4c1900f4aef341e	\\x57c81f3671a56378598520e7d2d3220f88a593b43cc871b70036692ca8443c77
265	139	-5018295886137164689	\\x000000000000004c0000000100000002	["case ff8b88e8-1bd7-3093-87b9-2632e5bdb0cb revised","review 85c90a95-2315-3773-b381-844669f34ba9 opened"]	\\x0bf6610fc34cfc7ee945655a68475bed470f0df3db5474036493ba85f3d9963d	\\x188dd396766afc041ee174bb2766a53ca352d5ba29297df9c9e26f225de9ab3a
267	141	2922126943389438009	\\x	["mandate 78 registered"]	\\xac425d668705e7beed990c4d5640b6a6bb10cc9a4372f2c4a70d99863d3b0c6d	\\x11ea39b4b30f69febbdafb9057465238cd76dfaafcd174e9c6ed54e4fe24628f
275	148	-6778154552015668412	\\x	["review a902321e-3dbd-3f94-bc33-2ae35eae5885 claimed","review a902321e-3dbd-3f94-bc33-2ae35eae5885 approved","split_rule 83 approved"]	\\xcdf35b1ebed858bcc0545d8b64a16b2da1b563e5288bf848fe95babf83a36f7c	\\x9f03bb4fa30ca0ce61182c5a959a8c18defa4fe9948fdf1999e5482f293116a4
304	161	-5895717443785144401	\\x	["account 86 opened"]	\\x7b5687a41be8c2ef22edbfaf83b8679847605d958a0eafd531a5c010b113444c	\\xa264a327682812d87b8c6d2fb4b96934ffef4c233f523c82390b4ca064b5745a
309	166	-3017133630241742919	\\x	["mandate 91 registered"]	\\xe6e436d093421a69bc0928849243e7cf9cfa3a1c1fc87fdcd58fc0e60f8d0654	\\x0ba2c6b70753cf548b29e666fdd17c8abd54260f3e75b17d8d496b7f88ce6942
311	168	-4954265669744148142	\\x	["mandate 93 registered"]	\\x37a3dc3832394ae8b7aeadf95920a68b66b2ae9d906bde6d8819fa8ea0b64fcf	\\x130c6206def651811b5824ff13fdff7ee6a7988d7ec8d3240a9266ab4de3500c
312	169	-6820913147599413529	\\x000000000000005e0000000100000003	\N	\\x41c80de2160467df9b2a39d8cb7820982e6deeed26097ac96d70520db737c9b7	\\x7ac235217047e57854af1f97415823840669a148d13bb12b8ddbce22e2dcd0d8
313	170	-950430640762858244	\\x000000000000005f0000000100000003	\N	\\x741b93280ab2cb8158410c98830a2a52cacb26d1c47a5a44bd062a68fe2f44d2	\\x8eaf94fd5544066d83a086330d97b1aa3eded678947965dc9584982e1403b643
314	171	1931097651783176619	\\x00000000000000600000000100000003	\N	\\x10ff416fc30a21d73794f38dfc0dc5488f5d1915d6c9287a4204c179ded769f2	\\xa34a76701100e02c696f654a7cf2025dd99cb565d12fac8379e78bd44169b442
315	172	-899155277739708690	\\x	["case 9391b888-d905-3fa7-a540-91d947e813ce opened"]	\\xb18d3d74f955123c02b5d733485442af828b978bfb894f3fc02bfb021d5e58d3	\\xf367656f097624493b3d3f0bbb47c8488aae0aeffc8f4820c97c5bf8116cfb43
318	175	1715919732500623595	\\x	["case ae1f73bf-f535-3314-b46d-e43dafc29248 opened","case 6c2a908c-84b5-3e9f-90bd-fbb09e3062e6 opened"]	\\x0a3e72859b6ecab6ef3868e15d834a454ffc17a6e700fc3bafcc940e2ac63ef8	\\x92ddada14c0fd7be7426574897b952b30ca314e46e8761292479edbefa21d042
319	176	-4776229646866407989	\\x00000000000000610000000100000002	["case de5aeccf-6610-386d-99e9-a2b39ef1c486 revised","review 82b6bb60-9d89-3cae-9343-90826761b11c opened"]	\\x0654559823c75a35989711b1df2e978c2c4ba8a52ebb36d7dd70be585dcc6d7d	\\x9516ac1d6da7fd1736baf326a56b2f09effa9a8e43a16d7122e3bb1ff5162cca
333	180	1790603450321764834	\\x	["case ae1f73bf-f535-3314-b46d-e43dafc29248 closed"]	\\xea365a5c43c78e3927c9e02c7ef8c10c5bf0335b31016a500d70652f946adc26	\\xbb2dfe12c06a190141f223af77a4bfe88bdc43db3efd7f8f875b25347da180e5
429	248	-5280022322647299545	\\x	["account 137 opened"]	\\xf5d70c383328f555a87fa311364999c53473d539396ebf440fea9a38f20c14d2	\\x3457518eb7075c87589e5d54038c8d4252ec737ea3f8ef195702e42978c446f2
434	252	7619329932906086039	\\x000000000000008c0000000500000005	["payment_file 2dfe7ee4-6e14-301f-b68c-6c0429503071 created"]	\\x02143628c9dbbdbf90b7c002cafebf7a06a3802d1f2e3812975ff31358690cb2	\\x14ba256a8b8d994291e6aaaaacc04b3e1df2c1cf2242c532b2d2e10e62d2d5ff
435	253	2889042275877906284	\\x	["account 141 opened"]	\\x9370502572a6c84760800fbfcdbf7d847ff2b3e2d95feef2e5f711bc42e1bd12	\\xfada51a5d3120b49c3559b12311d492fb098b5bebc7790e9a876f0a067da9481
437	255	-2863198443594649863	\\x000000000000008f0000000100000003	\N	\\x167e0bec09c4a8409069a90db6352039ba8596fb11c8383cf42e04089770dbe4	\\xe0bce432dec68fbb58e2b8264afa898f35020c00b36b897926a5f654ed798716
444	259	1580489639051338920	\\x	["payment_file 2dfe7ee4-6e14-301f-b68c-6c0429503071 downloaded"]	\\x7fbf0d33f83ec9813e58a9a57da7abf23e1c3b863fdcdd98f2810f1c4f45f655	\\x8501d5a89d7a44685f008f95d98ed770f9b6017ed8367a70d444cbe78c39ba6a
445	260	8958260083548700135	\\x	["account 144 opened"]	\\xdd4753fa4d496cebd9c53ef46230421eba8bb0079616c817533ea338e12837fa	\\x1617b8db710ddf5b2f0cfda381a21e80b026d188d1d2cb905d065e4c43545d08
448	263	-7168109261027549918	\\x00000000000000920000000100000003	\N	\\x52aec56f8b66291875fae4bc542ce4391186376cadf1583af66142d74dd1416e	\\xfe26ba3f410537358af2e38dcdb00a7ab201f42f7a64d21da7011f912fb7d3ef
449	264	-5887667270027197462	\\x00000000000000930000000100000005	\N	\\xc0b8544ec0dec1e8783276d6de97bf4b55ae350fe61c206004a2be207691d24b	\\x0a715fbd0df6109925bee341222b788c7e3c513842c3eedd9258c44c420050e0
428	247	8591662961071239287	\\x00000000000000880000000100000002	\N	\\x97906a6c90c5d20c4b03ff3873366f839e811772faccc074ea47dd26ea2367bc	\\x27ea53918a1ccf6cdedd616b8983035d994a200b138431d491cf974ab4ec5df0
430	249	8178649579089361556	\\x	["mandate 138 registered"]	\\xa14160e96ce2616d2159c0465a5811fa4d2132b9dcec4312d643a71e87e8b363	\\x7adc86da9154cdb41dd74da7ea8a80340e8fcb83fd8bdcfeb7d16af7032e934a
431	250	3051790034843312530	\\x000000000000008b0000000100000003	\N	\\xa7703706e8ce678b62f32f431fe8198d4c9f0fd842be9e5816b3d21042bd0c9e	\\xe6dda6404f8d6d86ce31df503f29c2ce43792eb0388422ec4be351d13e963725
432	251	667821476757559658	\\x000000000000008c0000000100000004	\N	\\xd8364ca1191993c1a77ef7da7473ade13fc4b988a870af5077b4f4e8d26d4158	\\x10a0a752298126816e9db4c1e14265abbae28184c3f03a6202b1fdda02050d98
436	254	-6421182054119181261	\\x	["mandate 142 registered"]	\\x193be0eaa1fcd9e63365fc49c3d9340f834a66f5dd61669798a8f6705cd2ff80	\\x991f25c7f2f5f2307b08d78f4ac2b82bf24493ab01566f7b5adfcbdd8ff68b70
440	256	-6072433815976738839	\\x	["review c314aaa0-facf-36a1-8318-7c576a993b3c opened"]	\\x6d813c1b2f4ee0386422895032885dcc628657d30992d9c68cbed9530c030f55	\\xc93bbd667d7ee8a10ca340a224eb4cc9ff02840d1fe2bb4fadc471cb5371c70b
441	257	2150216348462557698	\\x	["review 1d66a599-9a98-3287-a893-1c445ff1e896 opened"]	\\xb4b51065bba7a21c2b607182ff9e4079b50ae1d32e2810001886c6aaebade62b	\\x32c05333fe140102d1d6d447287012525a43db34cb763f7c56c86465f0035f09
442	258	586777155180526067	\\x	["review 2c9d572a-6034-3c85-9ed2-4cee7b2679ff opened"]	\\x7a0091f69cb5f7d6a39cfd4545138beab5e311e188841e452d63d4dd215738fe	\\x9f2d985a6bcaa2562ef28d970ea0f911406bf463ebd5e395946d542121bfdbfa
446	261	8357368768521115791	\\x	["mandate 145 registered"]	\\x1fcc2bf1f40a428b55219f5a1c6d1f06b0f946ad1d522a64791fb9357e268534	\\x8244d8d5de7664ae68bd66a94a1e30d81b19f9ec9962be661039716c588aefd9
447	262	-3346226774475085990	\\x	["mandate 145 open"]	\\x852af03352e6b95eaa5e227388523be3f900f4d2181084c431b8dd12037f5f79	\\x14b3660b07742562eeda2130b979df3377de78747b6531216b4435d40f1a7b10
\.

COPY day_total (day, ccy, from_book, to_book, amount) FROM stdin;
2026-03-02	HKD	available	between_accounts	142000
2026-03-02	HKD	available	frozen	306500
2026-03-02	HKD	bank:airstar	available	4000
2026-03-02	HKD	bank:manual	available	100620100
2026-03-02	HKD	bank:manual	opening	32500
2026-03-02	HKD	bank:manual	suspense	9000
2026-03-02	HKD	between_accounts	available	245333
2026-03-02	HKD	frozen	between_accounts	103333
2026-03-02	HKD	frozen	in_transit	203167
2026-03-02	HKD	in_transit	available	1000
2026-03-02	HKD	in_transit	bank:airstar	202067
2026-03-02	HKD	in_transit	fees	100
2026-03-02	HKD	opening	available	30000
2026-03-02	HKD	opening	frozen	2500
2026-03-02	HKD	suspense	available	3000
2026-03-03	HKD	in_transit	bank:airstar	10000
2026-03-03	HKD	bank:airstar	available	20000
2026-03-03	HKD	available	bank:cmb	3000
2026-03-03	HKD	in_transit	available	21000
2026-03-03	HKD	available	bank:hase	5000
2026-03-03	HKD	available	between_accounts	20000
2026-03-03	HKD	available	frozen	258000
2026-03-03	HKD	bank:hase	available	127000
2026-03-03	HKD	bank:manual	available	350000
2026-03-03	HKD	between_accounts	available	120000
2026-03-03	HKD	frozen	between_accounts	100000
2026-03-03	HKD	frozen	in_transit	58000
\.

COPY day_total_mark (only_row, through) FROM stdin;
t	410
\.

COPY difference (id, procedure_id, line_id, version, day, explained, told, channel, kind, case_id, body) FROM stdin;
1	0	1	0	2026-03-02	t	t	boc_fps	bank_only	d9197cd1-e07f-362c-81a3-a92650067a0a	{"kind":"BANK_ONLY","channel":"boc_fps","day":"2026-03-02","reference":"WRONG1","bank":{"minor_units":500,"ccy":"HKD"},"theirs":{"id":1,"day":"2026-03-02"}}
2	57	0	6	2026-03-03	t	t	airstar	status_mismatch	a95f38ab-1fb6-3a3e-ab38-38058040b434	{"kind":"STATUS_MISMATCH","channel":"airstar","day":"2026-03-03","reference":"ASBBST000000057","bank":{"minor_units":0,"ccy":"HKD"},"book":{"minor_units":-10000,"ccy":"HKD"},"ours":{"id":"57","version":6,"state":"TRANSFER_DONE","account_id":"54","amount":{"minor_units":-10000,"ccy":"HKD"},"corrected":false}}
4	0	3004	0	2026-03-03	f	t	hase	bank_only	ae1f73bf-f535-3314-b46d-e43dafc29248	{"kind":"BANK_ONLY","channel":"hase","day":"2026-03-03","reference":"CHARGE1","bank":{"minor_units":-2500,"ccy":"HKD"},"theirs":{"id":3004,"day":"2026-03-03","narrative":"Monthly charge"}}
5	94	0	3	2026-03-03	f	t	hase	book_only	4d18eaff-e795-3c3d-b7df-c1b62384179f	{"kind":"BOOK_ONLY","channel":"hase","day":"2026-03-03","reference":"MISSING1","book":{"minor_units":6000,"ccy":"HKD"},"ours":{"id":"94","version":3,"state":"DEPOSIT_OK","account_id":"86","amount":{"minor_units":6000,"ccy":"HKD"},"corrected":false}}
6	95	0	3	2026-03-03	f	t	hase	amount_mismatch	de5aeccf-6610-386d-99e9-a2b39ef1c486	{"kind":"AMOUNT_MISMATCH","channel":"hase","day":"2026-03-03","reference":"SHORT1","bank":{"minor_units":45000,"ccy":"HKD"},"book":{"minor_units":50000,"ccy":"HKD"},"ours":{"id":"95","version":3,"state":"DEPOSIT_OK","account_id":"88","amount":{"minor_units":50000,"ccy":"HKD"},"corrected":false}}
7	96	0	3	2026-03-03	f	t	hase	amount_mismatch	6c2a908c-84b5-3e9f-90bd-fbb09e3062e6	{"kind":"AMOUNT_MISMATCH","channel":"hase","day":"2026-03-03","reference":"SHORT2","bank":{"minor_units":45000,"ccy":"HKD"},"book":{"minor_units":50000,"ccy":"HKD"},"ours":{"id":"96","version":3,"state":"DEPOSIT_OK","account_id":"90","amount":{"minor_units":50000,"ccy":"HKD"},"corrected":false}}
3	0	3002	0	2026-03-03	t	t	hase	bank_only	9391b888-d905-3fa7-a540-91d947e813ce	{"kind":"BANK_ONLY","channel":"hase","day":"2026-03-03","reference":"CREDIT1","bank":{"minor_units":8000,"ccy":"HKD"},"theirs":{"id":3002,"day":"2026-03-03"}}
\.

COPY document (id, number, account_id, due_at, revision, kind, body) FROM stdin;
authorisation:263bfcd0-490c-3fda-b7c3-608046d27d83	2	35	\N	2	authorisation	{"id":"263bfcd0-490c-3fda-b7c3-608046d27d83","revision":2,"grant":{"account_id":"35","merchant_account_id":"38","limit":{"minor_units":50000,"ccy":"HKD"},"period":"TOTAL"},"created_at":"2026-03-02T02:00:10.395Z","used_since":"1970-01-01","used":30000}
split_rule:45	3	\N	\N	2	split_rule	{"id":"45","revision":2,"name":"Marketplace","ccy":"HKD","versions":[{"number":1,"formula":{"participants":[{"account_id":"44","fixed":0,"percent":"12"},{"account_id":"38","fixed":0,"percent":"88"}]},"standing":"APPROVED","effective_from":"2026-03-02T02:00:10.544Z","review_id":"2297ebc2-452b-308d-8a05-79107b24b1bb","proposed_by":"admin","proposed_at":"2026-03-02T02:00:10.500Z"}]}
payout:53	4	38	\N	1	payout	{"withdrawal":"53","revision":1,"account_id":"38","ccy":"HKD","starts_at":"2026-03-01T16:00:00Z","sales":{"spans":[{"after":0,"through":102}],"count":3,"minor_units":206000},"refunds":{"spans":[{"after":0,"through":102}],"count":2,"minor_units":14933},"created_at":"2026-03-02T02:00:10.742Z","paid_anyway":false}
schedule:38	1	38	\N	2	schedule	{"account_id":"38","revision":2,"plan":{"trading_days":0,"minimum":{"minor_units":0,"ccy":"HKD"},"bank_account_id":"39","run_at":"10:00:00","paused":true},"starts_at":"2026-03-01T16:00:00Z","sales_through":102,"refunds_through":102,"payouts":1}
schedule:81	5	81	\N	1	schedule	{"account_id":"81","revision":1,"plan":{"trading_days":0,"minimum":{"minor_units":0,"ccy":"HKD"},"bank_account_id":"82","run_at":"10:00:00","paused":true},"starts_at":"2026-03-02T16:00:00Z","sales_through":0,"refunds_through":0,"payouts":0}
split_rule:83	6	\N	\N	2	split_rule	{"id":"83","revision":2,"name":"Marketplace","ccy":"HKD","versions":[{"number":1,"formula":{"participants":[{"account_id":"80","fixed":0,"percent":"12"},{"account_id":"81","fixed":0,"percent":"88"}]},"standing":"APPROVED","effective_from":"2026-03-03T02:09:14.120Z","review_id":"a902321e-3dbd-3f94-bc33-2ae35eae5885","proposed_by":"admin","proposed_at":"2026-03-03T02:09:14.097Z"}]}
payout:112	8	108	\N	1	payout	{"withdrawal":"112","revision":1,"account_id":"108","ccy":"HKD","starts_at":"2026-03-02T16:00:00Z","sales":{"spans":[{"after":0,"through":353}],"count":1,"minor_units":20000},"refunds":{"spans":[{"after":0,"through":353}],"count":0,"minor_units":0},"created_at":"2026-03-03T02:10:35.324Z","paid_anyway":false}
schedule:108	7	108	\N	2	schedule	{"account_id":"108","revision":2,"plan":{"trading_days":0,"minimum":{"minor_units":0,"ccy":"HKD"},"bank_account_id":"109","run_at":"10:00:00","paused":true},"starts_at":"2026-03-02T16:00:00Z","sales_through":353,"refunds_through":353,"payouts":1}
split_rule:115	9	\N	\N	2	split_rule	{"id":"115","revision":2,"name":"Marketplace","ccy":"HKD","versions":[{"number":1,"formula":{"participants":[{"account_id":"114","fixed":0,"percent":"12"},{"account_id":"113","fixed":0,"percent":"88"}]},"standing":"APPROVED","effective_from":"2026-03-03T02:10:35.375Z","review_id":"b271a9ed-1af7-356f-8904-4b3855cce9f1","proposed_by":"admin","proposed_at":"2026-03-03T02:10:35.357Z"}]}
\.

COPY feed_follower (name, "position", delivered, failure, failing_since) FROM stdin;
webhook:1	9	0	\N	\N
\.

COPY feed_head (only_row, epoch, "position", chain) FROM stdin;
t	1	264	\\x0a715fbd0df6109925bee341222b788c7e3c513842c3eedd9258c44c420050e0
\.

COPY firm_import (id, rows, applied, finished, digest, summary, failure) FROM stdin;
1	5	5	t	982f8ee3f712e43bd87eb6af7143c97a781f37f0fe5308cf4e62ca220b4448dd	{"rows":{"account":1,"bank_account":1,"bank_balance":1,"hold":1,"key":1},"totals":{"available HKD":"300.00","bank:manual HKD":"325.00","frozen HKD":"25.00"},"ignored":[]}	\N
2	1	0	f	26bc93dc154e1c54396b0e74b3230410ccc76311c6e5a5ef95a9021520214e26	{"rows":{"account":1},"totals":{"available HKD":"7.77"},"ignored":[]}	\N
\.

COPY flow (procedure_id, batch_id, seal, created_at, version, from_state, to_state, operator, remark, review_id, reason_code, attention) FROM stdin;
2	3	-5485626495256163514	2026-03-02 02:00:06.232+00	1	\N	new/waiting	service	\N	\N	\N	\N
2	3	-5140935790947640766	2026-03-02 02:00:06.232+00	2	new/waiting	pending/	system	\N	\N	\N	\N
2	3	8136373125951496712	2026-03-02 02:00:06.232+00	3	pending/	end_ok/deposit_ok	system	\N	\N	\N	\N
7	10	-6259051999221843275	2026-03-02 02:00:08.367+00	1	\N	new/waiting	service	\N	\N	\N	\N
7	10	-7751110869579274276	2026-03-02 02:00:08.367+00	2	new/waiting	pending/	system	\N	\N	\N	\N
7	10	-2761354238205086074	2026-03-02 02:00:08.367+00	3	pending/	end_ok/deposit_ok	system	\N	\N	\N	\N
9	24	3948033671643673856	2026-03-02 02:00:09.313+00	1	\N	new/waiting	operator1	Import 1, review 2a591219-6ecb-35aa-90d7-3317bcafe31a	\N	\N	\N
9	24	1576357661188079904	2026-03-02 02:00:09.313+00	2	new/waiting	end_ok/booked	system	\N	\N	\N	\N
10	26	2096013253924508266	2026-03-02 02:00:09.34+00	1	\N	new/waiting	operator1	Import 1, review 2a591219-6ecb-35aa-90d7-3317bcafe31a	\N	\N	\N
10	26	-2435799411237392162	2026-03-02 02:00:09.34+00	2	new/waiting	end_ok/booked	system	\N	\N	\N	\N
11	27	3135340744242510649	2026-03-02 02:00:09.352+00	1	\N	new/waiting	operator1	Import 1, review 2a591219-6ecb-35aa-90d7-3317bcafe31a	\N	\N	\N
11	27	5893398466211785457	2026-03-02 02:00:09.352+00	2	new/waiting	end_ok/booked	system	\N	\N	\N	\N
13	29	7973400167421026029	2026-03-02 02:00:09.382+00	1	\N	new/waiting	operator1	Import 1, review 2a591219-6ecb-35aa-90d7-3317bcafe31a	\N	\N	\N
13	29	-7763894412393268394	2026-03-02 02:00:09.382+00	2	new/waiting	end_ok/booked	system	\N	\N	\N	\N
16	33	3868415710593727781	2026-03-02 02:00:09.475+00	1	\N	new/waiting	service	\N	\N	\N	\N
16	33	-2048168770980964162	2026-03-02 02:00:09.475+00	2	new/waiting	pending/	system	\N	\N	\N	\N
16	33	4687145522895013793	2026-03-02 02:00:09.475+00	3	pending/	end_ok/deposit_ok	system	\N	\N	\N	\N
17	34	-2420253462374448153	2026-03-02 02:00:09.492+00	1	\N	new/freeze	service	\N	\N	\N	\N
17	34	-5106101121099092001	2026-03-02 02:00:09.492+00	2	new/freeze	new/waiting	system	\N	\N	\N	\N
17	34	6722209122318368029	2026-03-02 02:00:09.492+00	3	new/waiting	new/	system	\N	\N	\N	\N
17	34	-3464483972741220675	2026-03-02 02:00:09.492+00	4	new/	pending/deduct_done	system	\N	\N	\N	\N
17	34	-1437969767618821879	2026-03-02 02:00:09.492+00	5	pending/deduct_done	pending/transfer_auto	system	\N	\N	\N	\N
17	35	6694707286262542033	2026-03-02 02:00:09.537+00	6	pending/transfer_auto	end_ok/transfer_done	system	\N	\N	\N	\N
18	36	5165614888640905366	2026-03-02 02:00:09.558+00	1	\N	new/waiting	service	\N	\N	\N	\N
18	38	1257160143952509499	2026-03-02 02:00:09.578+00	2	new/waiting	pending/	system	\N	\N	\N	\N
18	38	5282239068971205133	2026-03-02 02:00:09.578+00	3	pending/	end_ok/deposit_ok	system	\N	\N	\N	\N
21	42	2623558967275850557	2026-03-02 02:00:09.647+00	1	\N	new/waiting	service	\N	\N	\N	\N
21	42	1243338813710910161	2026-03-02 02:00:09.647+00	2	new/waiting	pending/	system	\N	\N	\N	\N
21	42	1468913821056649954	2026-03-02 02:00:09.647+00	3	pending/	end_ok/deposit_ok	system	\N	\N	\N	\N
22	43	-648199626461177521	2026-03-02 02:00:09.663+00	1	\N	new/freeze	service	\N	\N	\N	\N
22	43	8616876449936062143	2026-03-02 02:00:09.663+00	2	new/freeze	new/waiting	system	\N	\N	\N	\N
22	43	1778040902033115004	2026-03-02 02:00:09.663+00	3	new/waiting	new/	system	\N	\N	\N	\N
22	43	-7577011619829352519	2026-03-02 02:00:09.663+00	4	new/	pending/deduct_done	system	\N	\N	\N	\N
22	43	-6094799845869212632	2026-03-02 02:00:09.663+00	5	pending/deduct_done	pending/transfer_auto	system	\N	\N	\N	\N
22	44	4051700411494599585	2026-03-02 02:00:09.681+00	6	pending/transfer_auto	end_ok/transfer_done	system	\N	\N	\N	\N
25	48	-1595236527169978144	2026-03-02 02:00:09.742+00	1	\N	new/waiting	service	\N	\N	\N	\N
25	48	5236932589350623864	2026-03-02 02:00:09.742+00	2	new/waiting	pending/	system	\N	\N	\N	\N
25	48	-2961101010102039948	2026-03-02 02:00:09.742+00	3	pending/	end_ok/deposit_ok	system	\N	\N	\N	\N
26	49	-538810849704304619	2026-03-02 02:00:09.756+00	1	\N	new/freeze	service	\N	\N	\N	\N
26	49	-1988153260603115471	2026-03-02 02:00:09.756+00	2	new/freeze	new/waiting	system	\N	\N	\N	\N
26	49	6220670901550337403	2026-03-02 02:00:09.756+00	3	new/waiting	new/	system	\N	\N	\N	\N
26	49	-3906747167401120337	2026-03-02 02:00:09.756+00	4	new/	pending/deduct_done	system	\N	\N	\N	\N
26	49	6204368656949614674	2026-03-02 02:00:09.756+00	5	pending/deduct_done	pending/transfer_auto	system	\N	\N	\N	\N
26	50	-7935120548650894459	2026-03-02 02:00:09.772+00	6	pending/transfer_auto	pending/return	system	The bank account does not accept this transfer.	\N	bank_refused	\N
26	50	3104937197537516728	2026-03-02 02:00:09.772+00	7	pending/return	pending/transfer_reject	system	\N	\N	bank_refused	\N
26	50	-7009626469916671250	2026-03-02 02:00:09.772+00	8	pending/transfer_reject	end_reject/	system	\N	\N	bank_refused	\N
27	51	-1859560541961808598	2026-03-02 02:00:09.792+00	1	\N	new/waiting	service	\N	\N	\N	\N
27	51	5251783903431728131	2026-03-02 02:00:09.792+00	2	new/waiting	new/manual_confirm	system	\N	e524ee3a-4bd2-3062-abf8-f675ffcf7bce	\N	\N
27	55	-7688523038692993366	2026-03-02 02:00:09.84+00	3	new/manual_confirm	end_reject/	supervisor1	Checked	e524ee3a-4bd2-3062-abf8-f675ffcf7bce	review_rejected	\N
30	58	1089801328892464998	2026-03-02 02:00:09.892+00	1	\N	new/waiting	operator1	Checked	\N	\N	\N
30	58	-4534819489939745708	2026-03-02 02:00:09.892+00	2	new/waiting	new/manual_confirm	system	\N	6c78243a-24f4-39b5-8222-ad44ec671b3c	\N	\N
30	64	7299834712422808640	2026-03-02 02:00:09.941+00	3	new/manual_confirm	end_ok/booked	supervisor1	Checked	6c78243a-24f4-39b5-8222-ad44ec671b3c	\N	\N
34	68	5365930296015813508	2026-03-02 02:00:09.969+00	1	\N	new/waiting	operator1	Checked	\N	\N	\N
34	68	-5425042993555734836	2026-03-02 02:00:09.969+00	2	new/waiting	new/manual_confirm	system	\N	0dceee90-038b-3f3c-b6a1-791ecafde3b0	\N	\N
34	74	3615466072077467089	2026-03-02 02:00:10.012+00	3	new/manual_confirm	pending/transfer_manual	supervisor1	Checked	0dceee90-038b-3f3c-b6a1-791ecafde3b0	\N	\N
37	81	-1375277043874455292	2026-03-02 02:00:10.31+00	1	\N	new/waiting	service	\N	\N	\N	\N
37	81	5296605004749233464	2026-03-02 02:00:10.31+00	2	new/waiting	pending/	system	\N	\N	\N	\N
37	81	7111823274311515218	2026-03-02 02:00:10.31+00	3	pending/	end_ok/deposit_ok	system	\N	\N	\N	\N
40	87	614287270840687181	2026-03-02 02:00:10.418+00	1	\N	new/waiting	service	\N	\N	\N	\N
40	87	-1445737773255439910	2026-03-02 02:00:10.418+00	2	new/waiting	end_ok/transfer_done	system	\N	\N	\N	\N
43	90	3920087854668840941	2026-03-02 02:00:10.457+00	1	\N	new/waiting	service	\N	\N	\N	\N
43	90	-5965602822055201951	2026-03-02 02:00:10.457+00	2	new/waiting	end_ok/refund_done	system	\N	\N	\N	\N
47	96	-3352325664783560793	2026-03-02 02:00:10.571+00	1	\N	new/waiting	service	\N	\N	\N	\N
47	96	2675250889147400287	2026-03-02 02:00:10.571+00	2	new/waiting	end_ok/split_done	system	\N	\N	\N	\N
49	98	226898743457287043	2026-03-02 02:00:10.598+00	1	\N	new/waiting	service	\N	\N	\N	\N
49	98	5805199989526904513	2026-03-02 02:00:10.598+00	2	new/waiting	pending/submitting	system	\N	\N	\N	\N
49	99	-867519104933414606	2026-03-02 02:00:10.624+00	3	pending/submitting	pending/accepted	system	\N	\N	\N	\N
49	99	5546394399998757683	2026-03-02 02:00:10.624+00	4	pending/accepted	end_ok/split_done	system	\N	\N	\N	\N
51	101	4225728451233619037	2026-03-02 02:00:10.656+00	1	\N	new/waiting	service	\N	\N	\N	\N
51	101	-2528844021023872816	2026-03-02 02:00:10.656+00	2	new/waiting	pending/submitting	system	\N	\N	\N	\N
51	102	-6200838767961861145	2026-03-02 02:00:10.673+00	3	pending/submitting	pending/accepted	system	\N	\N	\N	\N
107	348	-1325105538393623430	2026-03-03 02:10:35.255+00	1	\N	new/waiting	service	\N	\N	\N	\N
51	102	8561701535794589686	2026-03-02 02:00:10.673+00	4	pending/accepted	end_ok/refund_done	system	\N	\N	\N	\N
53	104	7920989992225513976	2026-03-02 02:00:10.742+00	1	\N	new/freeze	service	\N	\N	\N	\N
53	104	-3190542714896733371	2026-03-02 02:00:10.742+00	2	new/freeze	new/waiting	system	\N	\N	\N	\N
53	104	6132340586302819666	2026-03-02 02:00:10.742+00	3	new/waiting	new/	system	\N	\N	\N	\N
53	104	3705528955751991092	2026-03-02 02:00:10.742+00	4	new/	pending/deduct_done	system	\N	\N	\N	\N
53	104	-4979391748042861255	2026-03-02 02:00:10.742+00	5	pending/deduct_done	pending/transfer_auto	system	\N	\N	\N	\N
53	105	-4350736567186280411	2026-03-02 02:00:10.762+00	6	pending/transfer_auto	end_ok/transfer_done	system	\N	\N	\N	\N
56	119	-4230003714351804650	2026-03-03 02:00:11.207+00	1	\N	new/waiting	service	\N	\N	\N	\N
56	119	-7803162520845831133	2026-03-03 02:00:11.207+00	2	new/waiting	pending/	system	\N	\N	\N	\N
56	119	-1744524076974580143	2026-03-03 02:00:11.207+00	3	pending/	end_ok/deposit_ok	system	\N	\N	\N	\N
57	122	-8358018266500011217	2026-03-03 02:03:11.252+00	1	\N	new/freeze	service	\N	\N	\N	\N
57	122	-2416662249763131667	2026-03-03 02:03:11.252+00	2	new/freeze	new/waiting	system	\N	\N	\N	\N
57	122	6833597508852765757	2026-03-03 02:03:11.252+00	3	new/waiting	new/	system	\N	\N	\N	\N
57	122	4140304600426138569	2026-03-03 02:03:11.252+00	4	new/	pending/deduct_done	system	\N	\N	\N	\N
57	122	-535510591177737505	2026-03-03 02:03:11.252+00	5	pending/deduct_done	pending/transfer_auto	system	\N	\N	\N	\N
57	123	-4974485672509981265	2026-03-03 02:03:11.271+00	6	pending/transfer_auto	end_ok/transfer_done	system	\N	\N	\N	\N
60	128	-8597183946520196531	2026-03-03 02:03:11.425+00	1	\N	new/waiting	operator1	Checked	\N	\N	\N
60	128	-210637129035538681	2026-03-03 02:03:11.425+00	2	new/waiting	new/manual_confirm	system	\N	f8be267b-11dc-37fd-9d73-5ac5b6e2f404	\N	\N
63	148	-6521402672349806532	2026-03-03 02:05:12.074+00	1	\N	new/waiting	service	\N	\N	\N	\N
63	148	4603050962348342271	2026-03-03 02:05:12.074+00	2	new/waiting	pending/	system	\N	\N	\N	\N
63	148	8383246391857014418	2026-03-03 02:05:12.074+00	3	pending/	end_ok/deposit_ok	system	\N	\N	\N	\N
64	149	-7950450658058030149	2026-03-03 02:05:12.085+00	1	\N	new/freeze	service	\N	\N	\N	\N
64	149	-4704925824115767612	2026-03-03 02:05:12.085+00	2	new/freeze	new/waiting	system	\N	\N	\N	\N
64	149	-3657672405420697844	2026-03-03 02:05:12.085+00	3	new/waiting	new/	system	\N	\N	\N	\N
64	149	-5628498704458735297	2026-03-03 02:05:12.085+00	4	new/	pending/deduct_done	system	\N	\N	\N	\N
64	149	-3657338899409403097	2026-03-03 02:05:12.085+00	5	pending/deduct_done	pending/transfer_auto	system	\N	\N	\N	\N
60	137	6642830959725643261	2026-03-03 02:03:11.503+00	3	new/manual_confirm	end_ok/booked	supervisor1	Checked	f8be267b-11dc-37fd-9d73-5ac5b6e2f404	\N	\N
57	144	-5727400537692974500	2026-03-03 02:05:11.97+00	7	end_ok/transfer_done	end_reverse/transfer_done	system	\N	\N	bank_returned	\N
64	163	4057105513664953411	2026-03-03 02:06:12.395+00	6	pending/transfer_auto	pending/transfer_auto	system	The bank has not said what became of CMBBST000000064. The money stays put, and polling goes on.	\N	\N	outcome_unknown
64	172	4146388574288115539	2026-03-03 02:06:12.528+00	7	pending/transfer_auto	pending/return	operator1	Checked	f6503ce3-dc7b-3989-a21f-b20740e36b49	transfer_failed	\N
64	172	-8639324760979979245	2026-03-03 02:06:12.528+00	8	pending/return	pending/transfer_reject	system	\N	\N	transfer_failed	\N
64	172	8734000236984659737	2026-03-03 02:06:12.528+00	9	pending/transfer_reject	end_reject/	system	\N	\N	transfer_failed	\N
64	182	-5907144326736951252	2026-03-03 02:06:32.585+00	10	end_reject/	end_reject/	system	The bank says paid, and the Procedure is in end_reject/. The account has been suspended.	\N	transfer_failed	bank_contradiction
67	187	-5210224021376905986	2026-03-03 02:06:32.736+00	1	\N	new/waiting	service	\N	\N	\N	\N
67	187	-8496637581491437533	2026-03-03 02:06:32.736+00	2	new/waiting	pending/	system	\N	\N	\N	\N
67	187	7601974099297843362	2026-03-03 02:06:32.736+00	3	pending/	end_ok/deposit_ok	system	\N	\N	\N	\N
68	188	-8397025511258885909	2026-03-03 02:06:32.75+00	1	\N	new/freeze	service	\N	\N	\N	\N
68	188	-3949369650261900771	2026-03-03 02:06:32.75+00	2	new/freeze	new/waiting	system	\N	\N	\N	\N
68	188	4717717453653826422	2026-03-03 02:06:32.75+00	3	new/waiting	new/	system	\N	\N	\N	\N
68	188	-4027279110770408874	2026-03-03 02:06:32.75+00	4	new/	pending/deduct_done	system	\N	\N	\N	\N
68	188	-5919608891658904751	2026-03-03 02:06:32.75+00	5	pending/deduct_done	pending/transfer_auto	system	\N	\N	\N	\N
68	199	-3363997269619019780	2026-03-03 02:07:33.02+00	6	pending/transfer_auto	pending/transfer_auto	system	The bank has not said what became of CMBBST000000068. The money stays put, and polling goes on.	\N	\N	outcome_unknown
68	208	4514975026293563111	2026-03-03 02:07:33.159+00	7	pending/transfer_auto	pending/return	operator1	Checked	3d4784e9-b109-3566-b873-0daad808d34b	transfer_failed	\N
68	208	-3953204350175898392	2026-03-03 02:07:33.159+00	8	pending/return	pending/transfer_reject	system	\N	\N	transfer_failed	\N
68	208	6507472139659530358	2026-03-03 02:07:33.159+00	9	pending/transfer_reject	end_reject/	system	\N	\N	transfer_failed	\N
68	212	-1421313612846401375	2026-03-03 02:07:53.206+00	10	end_reject/	end_reject/	system	The bank says paid, and the Procedure is in end_reject/. The account has been suspended.	\N	transfer_failed	bank_contradiction
70	220	-2307538801167283158	2026-03-03 02:07:53.315+00	1	\N	new/waiting	operator1	Checked	\N	\N	\N
70	220	-6679841156850726037	2026-03-03 02:07:53.315+00	2	new/waiting	new/manual_confirm	system	\N	7c1fdecb-56ff-3fd2-b8ff-930c9f405b09	\N	\N
70	226	-5540999891050698268	2026-03-03 02:07:53.348+00	3	new/manual_confirm	end_ok/booked	supervisor1	Checked	7c1fdecb-56ff-3fd2-b8ff-930c9f405b09	\N	\N
73	230	-8263230962792259035	2026-03-03 02:07:53.398+00	1	\N	new/waiting	service	\N	\N	\N	\N
73	230	2443478556658642265	2026-03-03 02:07:53.398+00	2	new/waiting	pending/	system	\N	\N	\N	\N
73	230	7171187472726430759	2026-03-03 02:07:53.398+00	3	pending/	end_ok/deposit_ok	system	\N	\N	\N	\N
74	231	6333730712959291623	2026-03-03 02:07:53.409+00	1	\N	new/freeze	service	\N	\N	\N	\N
74	231	6559614467682729719	2026-03-03 02:07:53.409+00	2	new/freeze	new/waiting	system	\N	\N	\N	\N
74	231	5767711701063789078	2026-03-03 02:07:53.409+00	3	new/waiting	new/	system	\N	\N	\N	\N
74	231	2621792709106248383	2026-03-03 02:07:53.409+00	4	new/	pending/deduct_done	system	\N	\N	\N	\N
74	231	4880630187205524735	2026-03-03 02:07:53.409+00	5	pending/deduct_done	pending/transfer_auto	system	\N	\N	\N	\N
74	242	-8101989115062412588	2026-03-03 02:08:53.687+00	6	pending/transfer_auto	pending/transfer_auto	system	The bank has not said what became of CMBBST000000074. The money stays put, and polling goes on.	\N	\N	outcome_unknown
74	251	9056498023712505696	2026-03-03 02:08:53.83+00	7	pending/transfer_auto	pending/return	operator1	Checked	fd9b05a4-5468-3a8f-9d5c-9f94d44486c7	transfer_failed	\N
74	251	596840742673775898	2026-03-03 02:08:53.83+00	8	pending/return	pending/transfer_reject	system	\N	\N	transfer_failed	\N
74	251	1697885951774216881	2026-03-03 02:08:53.83+00	9	pending/transfer_reject	end_reject/	system	\N	\N	transfer_failed	\N
74	260	995030108833514098	2026-03-03 02:09:13.916+00	10	end_reject/	end_reject/	system	The bank says paid, and the Procedure is in end_reject/. The account has been suspended.	\N	transfer_failed	bank_contradiction
76	265	-1772595461801631788	2026-03-03 02:09:14.002+00	1	\N	new/waiting	operator1	Checked	\N	\N	\N
76	265	-2887989635338870368	2026-03-03 02:09:14.002+00	2	new/waiting	new/manual_confirm	system	\N	85c90a95-2315-3773-b381-844669f34ba9	\N	\N
79	268	-4687937597038101660	2026-03-03 02:09:14.04+00	1	\N	new/waiting	service	\N	\N	\N	\N
79	268	5143253807114513041	2026-03-03 02:09:14.04+00	2	new/waiting	pending/	system	\N	\N	\N	\N
79	268	-3745494032768996368	2026-03-03 02:09:14.04+00	3	pending/	end_ok/deposit_ok	system	\N	\N	\N	\N
85	277	3286543292026889704	2026-03-03 02:09:14.135+00	1	\N	new/waiting	service	\N	\N	\N	\N
85	277	7204941034827351051	2026-03-03 02:09:14.135+00	2	new/waiting	pending/submitting	system	\N	\N	\N	\N
85	278	2932968836521517363	2026-03-03 02:09:14.148+00	3	pending/submitting	pending/accepted	system	\N	\N	\N	\N
85	288	180483120551452195	2026-03-03 02:10:14.419+00	4	pending/accepted	pending/accepted	system	The bank has not said what became of SPLIT000000085. The money stays put, and polling goes on.	\N	\N	outcome_unknown
85	299	8259299882960150391	2026-03-03 02:10:14.556+00	5	pending/accepted	end_ok/split_done	operator1	Checked	f4ed806c-9f9e-34cc-a719-d60ca4612cee	\N	\N
85	303	-5242408291342678135	2026-03-03 02:10:34.608+00	6	end_ok/split_done	end_ok/split_done	system	The bank says refused, and the Procedure is in end_ok/split_done.	\N	\N	bank_contradiction
94	312	1299224714486922046	2026-03-03 02:10:34.794+00	1	\N	new/waiting	service	\N	\N	\N	\N
94	312	-4025127119988571198	2026-03-03 02:10:34.794+00	2	new/waiting	pending/	system	\N	\N	\N	\N
94	312	8895482735089903131	2026-03-03 02:10:34.794+00	3	pending/	end_ok/deposit_ok	system	\N	\N	\N	\N
95	313	-8243015256861912638	2026-03-03 02:10:34.807+00	1	\N	new/waiting	service	\N	\N	\N	\N
95	313	1888067177815319362	2026-03-03 02:10:34.807+00	2	new/waiting	pending/	system	\N	\N	\N	\N
95	313	7306608854227330684	2026-03-03 02:10:34.807+00	3	pending/	end_ok/deposit_ok	system	\N	\N	\N	\N
96	314	8846667816701317762	2026-03-03 02:10:34.816+00	1	\N	new/waiting	service	\N	\N	\N	\N
96	314	1826881415041665743	2026-03-03 02:10:34.816+00	2	new/waiting	pending/	system	\N	\N	\N	\N
96	314	8742450476046223846	2026-03-03 02:10:34.816+00	3	pending/	end_ok/deposit_ok	system	\N	\N	\N	\N
97	319	6507135523289178299	2026-03-03 02:10:34.943+00	1	\N	new/waiting	operator1	Checked	\N	\N	\N
97	319	-1944588656363828647	2026-03-03 02:10:34.943+00	2	new/waiting	new/manual_confirm	system	\N	82b6bb60-9d89-3cae-9343-90826761b11c	\N	\N
97	325	4666363105253847893	2026-03-03 02:10:34.984+00	3	new/manual_confirm	end_ok/booked	supervisor1	Checked	82b6bb60-9d89-3cae-9343-90826761b11c	\N	\N
98	326	7792315593842656091	2026-03-03 02:10:35.011+00	1	\N	new/waiting	operator1	Checked	\N	\N	\N
98	326	3620842332348342100	2026-03-03 02:10:35.011+00	2	new/waiting	new/manual_confirm	system	\N	cbc10ec9-95fd-35eb-a464-5d59f3ca1ba5	\N	\N
99	334	2541418008206700771	2026-03-03 02:10:35.107+00	1	\N	new/waiting	operator1	Checked	\N	\N	\N
98	332	4570789641863259439	2026-03-03 02:10:35.05+00	3	new/manual_confirm	end_ok/booked	supervisor1	Checked	cbc10ec9-95fd-35eb-a464-5d59f3ca1ba5	\N	\N
103	343	-6875819723583617908	2026-03-03 02:10:35.201+00	1	\N	new/waiting	service	\N	\N	\N	\N
103	343	-1662318572629432322	2026-03-03 02:10:35.201+00	2	new/waiting	pending/	system	\N	\N	\N	\N
103	343	-3080475976980151513	2026-03-03 02:10:35.201+00	3	pending/	end_ok/deposit_ok	system	\N	\N	\N	\N
104	344	-3364163610930769302	2026-03-03 02:10:35.213+00	1	\N	new/freeze	service	\N	\N	\N	\N
104	344	8813069979238309481	2026-03-03 02:10:35.213+00	2	new/freeze	new/waiting	system	\N	\N	\N	\N
104	344	383868527300633977	2026-03-03 02:10:35.213+00	3	new/waiting	new/	system	\N	\N	\N	\N
104	344	6655590780322222860	2026-03-03 02:10:35.213+00	4	new/	pending/deduct_done	system	\N	\N	\N	\N
104	344	6344735343464503738	2026-03-03 02:10:35.213+00	5	pending/deduct_done	pending/transfer_auto	system	\N	\N	\N	\N
119	366	-1584478533274205841	2026-03-03 02:10:35.409+00	1	\N	new/waiting	service	\N	\N	\N	\N
122	370	-9037910307582507535	2026-03-03 02:10:35.46+00	1	\N	new/waiting	service	\N	\N	\N	\N
104	403	578820134846141613	2026-03-03 02:11:35.746+00	6	pending/transfer_auto	pending/transfer_auto	system	The bank has not said what became of CMBBST000000104. The money stays put, and polling goes on.	\N	\N	outcome_unknown
140	434	5745098982893706629	2026-03-03 02:12:36.128+00	5	pending/deduct_done	pending/transfer_manual	operator1	Payment file 2dfe7ee4-6e14-301f-b68c-6c0429503071: Today	\N	\N	\N
143	437	7335728126450488669	2026-03-03 02:12:36.18+00	1	\N	new/waiting	service	\N	\N	\N	\N
143	437	7317837062216660279	2026-03-03 02:12:36.18+00	2	new/waiting	pending/	system	\N	\N	\N	\N
143	437	-2882176237623177581	2026-03-03 02:12:36.18+00	3	pending/	end_ok/deposit_ok	system	\N	\N	\N	\N
146	448	5650764194932895412	2026-03-03 02:12:36.526+00	1	\N	new/waiting	service	\N	\N	\N	\N
146	448	-4459017019266495917	2026-03-03 02:12:36.526+00	2	new/waiting	pending/	system	\N	\N	\N	\N
146	448	1220525144712706501	2026-03-03 02:12:36.526+00	3	pending/	end_ok/deposit_ok	system	\N	\N	\N	\N
147	449	-6737142714237379096	2026-03-03 02:12:36.537+00	1	\N	new/freeze	service	\N	\N	\N	\N
147	449	2085395502361484492	2026-03-03 02:12:36.537+00	2	new/freeze	new/waiting	system	\N	\N	\N	\N
147	449	-8455602454699387968	2026-03-03 02:12:36.537+00	3	new/waiting	new/	system	\N	\N	\N	\N
147	449	-2312595257988893187	2026-03-03 02:12:36.537+00	4	new/	pending/deduct_done	system	\N	\N	\N	\N
147	449	5005022026441532659	2026-03-03 02:12:36.537+00	5	pending/deduct_done	pending/transfer_auto	system	\N	\N	\N	\N
99	334	8475783625388251104	2026-03-03 02:10:35.107+00	2	new/waiting	new/manual_confirm	system	\N	2eea210a-5275-32c6-b740-8b35a4f55bd0	\N	\N
99	338	-2298630196650602015	2026-03-03 02:10:35.139+00	3	new/manual_confirm	end_ok/booked	supervisor1	Checked	2eea210a-5275-32c6-b740-8b35a4f55bd0	\N	\N
100	339	-380031916361150199	2026-03-03 02:10:35.153+00	1	\N	new/waiting	service	\N	\N	\N	\N
100	339	-1918719318305351955	2026-03-03 02:10:35.153+00	2	new/waiting	pending/	system	\N	\N	\N	\N
100	339	2406940350828553482	2026-03-03 02:10:35.153+00	3	pending/	end_ok/deposit_ok	system	\N	\N	\N	\N
139	431	3822698677252676821	2026-03-03 02:12:36.085+00	1	\N	new/waiting	service	\N	\N	\N	\N
139	431	2068410535805534746	2026-03-03 02:12:36.085+00	2	new/waiting	pending/	system	\N	\N	\N	\N
139	431	279978008720490333	2026-03-03 02:12:36.085+00	3	pending/	end_ok/deposit_ok	system	\N	\N	\N	\N
140	432	158397417995180334	2026-03-03 02:12:36.096+00	1	\N	new/freeze	service	\N	\N	\N	\N
140	432	8697378903997492239	2026-03-03 02:12:36.096+00	2	new/freeze	new/waiting	system	\N	\N	\N	\N
140	432	2018465896063514465	2026-03-03 02:12:36.096+00	3	new/waiting	new/	system	\N	\N	\N	\N
140	432	8054245402013588266	2026-03-03 02:12:36.096+00	4	new/	pending/deduct_done	system	\N	\N	\N	\N
107	348	-1967604701200478445	2026-03-03 02:10:35.255+00	2	new/waiting	pending/	system	\N	\N	\N	\N
107	348	-5965203378511891381	2026-03-03 02:10:35.255+00	3	pending/	end_ok/deposit_ok	system	\N	\N	\N	\N
110	353	-7920865365344008418	2026-03-03 02:10:35.306+00	1	\N	new/waiting	service	\N	\N	\N	\N
110	353	8319791068484546260	2026-03-03 02:10:35.306+00	2	new/waiting	end_ok/transfer_done	system	\N	\N	\N	\N
112	355	1513979549116344198	2026-03-03 02:10:35.324+00	1	\N	new/freeze	service	\N	\N	\N	\N
112	355	-4660675597515322581	2026-03-03 02:10:35.324+00	2	new/freeze	new/waiting	system	\N	\N	\N	\N
112	355	2894735754882916086	2026-03-03 02:10:35.324+00	3	new/waiting	new/	system	\N	\N	\N	\N
112	355	-657691563050065361	2026-03-03 02:10:35.324+00	4	new/	pending/deduct_done	system	\N	\N	\N	\N
112	355	6061070854497831518	2026-03-03 02:10:35.324+00	5	pending/deduct_done	pending/transfer_auto	system	\N	\N	\N	\N
117	363	-8550542329170460891	2026-03-03 02:10:35.389+00	1	\N	new/waiting	service	\N	\N	\N	\N
117	363	-1494915571036363629	2026-03-03 02:10:35.389+00	2	new/waiting	pending/submitting	system	\N	\N	\N	\N
117	364	4535241843905647800	2026-03-03 02:10:35.399+00	3	pending/submitting	pending/accepted	system	\N	\N	\N	\N
117	402	2760842259443649500	2026-03-03 02:11:35.744+00	4	pending/accepted	pending/accepted	system	The bank has not said what became of SPLIT000000117. The money stays put, and polling goes on.	\N	\N	outcome_unknown
112	404	335880914245090423	2026-03-03 02:11:35.754+00	6	pending/transfer_auto	pending/transfer_auto	system	The bank has not said what became of ASBBST000000112. The money stays put, and polling goes on.	\N	\N	outcome_unknown
125	416	8172534185954655022	2026-03-03 02:12:35.912+00	1	\N	new/waiting	service	\N	\N	\N	\N
125	416	-7048436496802857733	2026-03-03 02:12:35.912+00	2	new/waiting	pending/	system	\N	\N	\N	\N
125	416	2021922853233713812	2026-03-03 02:12:35.912+00	3	pending/	end_ok/deposit_ok	system	\N	\N	\N	\N
126	417	3308172381635160985	2026-03-03 02:12:35.922+00	1	\N	new/waiting	service	\N	\N	\N	\N
126	417	4190214486594417424	2026-03-03 02:12:35.922+00	2	new/waiting	pending/	system	\N	\N	\N	\N
126	417	4303836570834731516	2026-03-03 02:12:35.922+00	3	pending/	end_ok/deposit_ok	system	\N	\N	\N	\N
127	418	-3626579564180576961	2026-03-03 02:12:35.937+00	1	\N	new/waiting	service	\N	\N	\N	\N
127	418	-2533961311521331213	2026-03-03 02:12:35.937+00	2	new/waiting	pending/	system	\N	\N	\N	\N
127	418	-2321470992917362986	2026-03-03 02:12:35.937+00	3	pending/	end_ok/deposit_ok	system	\N	\N	\N	\N
128	419	5818627488863109954	2026-03-03 02:12:35.947+00	1	\N	new/waiting	service	\N	\N	\N	\N
128	419	-4636877341925519197	2026-03-03 02:12:35.947+00	2	new/waiting	pending/	system	\N	\N	\N	\N
128	419	3734322354078498299	2026-03-03 02:12:35.947+00	3	pending/	end_ok/deposit_ok	system	\N	\N	\N	\N
129	420	1619196755771161238	2026-03-03 02:12:35.956+00	1	\N	new/waiting	service	\N	\N	\N	\N
129	420	-4969716796065997527	2026-03-03 02:12:35.956+00	2	new/waiting	pending/	system	\N	\N	\N	\N
129	420	-8854118738360599597	2026-03-03 02:12:35.956+00	3	pending/	end_ok/deposit_ok	system	\N	\N	\N	\N
130	421	-8707630626709068117	2026-03-03 02:12:35.965+00	1	\N	new/freeze	service	\N	\N	\N	\N
130	421	-8955836012925976177	2026-03-03 02:12:35.965+00	2	new/freeze	new/waiting	system	\N	\N	\N	\N
130	421	-4841989959154691496	2026-03-03 02:12:35.965+00	3	new/waiting	new/manual_confirm	system	\N	41eda8da-9a3f-32ce-aa1f-d827deb2b7c3	\N	\N
133	425	3360325709323966339	2026-03-03 02:12:36.015+00	1	\N	new/waiting	service	\N	\N	\N	\N
133	425	8278173563709170310	2026-03-03 02:12:36.015+00	2	new/waiting	pending/	system	\N	\N	\N	\N
133	425	-7101170128202238566	2026-03-03 02:12:36.015+00	3	pending/	end_ok/deposit_ok	system	\N	\N	\N	\N
136	428	-4713138876640059319	2026-03-03 02:12:36.049+00	1	\N	new/waiting	service	\N	\N	\N	\N
136	428	-3914711262906216386	2026-03-03 02:12:36.049+00	2	new/waiting	pending/held	system	\N	\N	\N	\N
\.

COPY flyway_schema_history (installed_rank, version, description, type, script, checksum, installed_by, installed_on, execution_time, success) FROM stdin;
1	1	schema	SQL	V1__schema.sql	-863938842	sluice	2027-01-02 00:24:01.621058	36	t
2	2	payment files	SQL	V2__payment_files.sql	1199718335	sluice	2027-01-02 00:24:01.686955	10	t
3	3	reconciliation	SQL	V3__reconciliation.sql	-377346357	sluice	2027-01-02 00:24:01.719184	20	t
4	4	payments	SQL	V4__payments.sql	1468126921	sluice	2027-01-02 00:24:01.750821	4	t
5	5	relays	SQL	V5__relays.sql	-67881451	sluice	2027-01-02 00:24:01.761763	4	t
6	6	day totals	SQL	V6__day_totals.sql	-1582140293	sluice	2027-01-02 00:24:01.770945	5	t
\.

COPY import_row (import_id, ordinal, place, kind, body, fault) FROM stdin;
1	1	Row 2	account	{"profile":{"user_id":"imported","identity":{"trade_acc_id":"imported","market":"HK","ccy":"HKD"},"holder_name":"Holder","aliases":[],"suspended":false,"credit_limit":0},"amount":{"minor_units":30000,"ccy":"HKD"}}	\N
1	2	Row 3	hold	{"identity":{"trade_acc_id":"imported","market":"HK","ccy":"HKD"},"amount":{"minor_units":2500,"ccy":"HKD"},"hold_type":"CASH_OUT","apply_id":"00000000000000000000000000000001"}	\N
1	3	Row 4	bank_balance	{"channel":"manual","amount":{"minor_units":32500,"ccy":"HKD"}}	\N
1	4	Row 5	bank_account	{"user_id":"imported","channel":"manual","number":{"cipher":"bO81LAhvr73tYstkzw74/GkoHzuzOhlYDQQ+tZrm8nSag28MfXdhow","digest":"beYl/veUoNJnHNo5HwfvHshBJENSKBUyR7fnz8z+Uig","masked":"****1234"},"holder_name":"Holder","mandate":"NONE"}	\N
1	5	Row 6	key	{"key":{"key":"imported-task","scope":"task"}}	\N
2	1	Row 2	account	{"profile":{"user_id":"late","identity":{"trade_acc_id":"late","market":"HK","ccy":"HKD"},"holder_name":"Holder","aliases":[],"suspended":false,"credit_limit":0},"amount":{"minor_units":777,"ccy":"HKD"}}	\N
\.

COPY job (account_id, wake_at, call_at, lease_until, revision, leases, follows_settings, subject, channel, cursor) FROM stdin;
\N	2026-03-03 04:00:10.799414+00	\N	\N	0	2	f	routine:fetch airstar withdrawal-requests	\N	0
\N	2026-03-03 03:00:10.800463+00	\N	\N	0	2	f	routine:note bank dates	\N	\N
\N	2026-03-03 03:00:10.808571+00	\N	\N	0	2	f	routine:watch calendars	\N	\N
\N	2026-03-03 18:00:00+00	\N	\N	0	2	f	routine:check merchants	\N	2026-03-03
\N	2026-03-03 18:00:00+00	\N	\N	0	2	f	routine:reconcile cmb	\N	2026-03-03
\N	2026-03-03 18:00:00+00	\N	\N	0	2	f	routine:nightly audit	\N	scheduled
\N	2026-03-03 18:00:00+00	\N	\N	0	2	f	routine:reconcile hsbc_edda	\N	2026-03-03
\N	2026-03-03 18:00:00+00	\N	\N	0	2	f	routine:reconcile airstar	\N	2026-03-03
\N	2026-03-03 18:00:00+00	\N	\N	0	2	f	routine:reconcile minsheng	\N	2026-03-03
\N	2026-03-03 18:00:00+00	\N	\N	0	2	f	routine:reconcile hase_edda	\N	2026-03-03
\N	2026-03-03 02:24:14.002+00	\N	\N	1	0	f	review:85c90a95-2315-3773-b381-844669f34ba9	\N	\N
105	2026-03-10 02:10:35.409+00	\N	\N	1	0	f	procedure:119	split_provider	\N
120	2026-03-11 02:10:35.478+00	2026-03-03 02:15:35.478+00	\N	2	0	f	procedure:122	hsbc_edda	\N
\N	2026-03-03 02:13:15.596426+00	\N	\N	0	7	f	routine:fetch airstar reports	\N	1
\N	2026-03-03 02:13:15.596905+00	\N	\N	0	7	f	routine:fetch split_provider reports	\N	1
\N	2026-03-03 02:12:36.841945+00	\N	\N	0	31	f	routine:apply imports	\N	\N
\N	2026-03-03 02:13:05.842132+00	\N	\N	0	17	f	routine:settle merchants	\N	\N
\N	2026-03-03 02:12:36.842082+00	\N	\N	0	31	f	routine:route reviews	\N	\N
\N	2026-03-03 02:12:45.842371+00	\N	\N	0	27	f	routine:watch differences	\N	\N
\N	2026-03-03 02:13:05.847169+00	\N	\N	0	17	f	routine:sweep stuck procedures	\N	\N
101	\N	2026-03-03 02:13:06.04375+00	\N	10	0	f	procedure:104	cmb	\N
\N	2026-03-03 02:13:35.842178+00	\N	\N	0	12	f	routine:sum days	\N	\N
137	2026-03-03 08:15:00+00	\N	\N	3	0	t	procedure:140	hsbc	\N
\N	2026-03-03 02:27:36.251+00	\N	\N	1	0	f	review:2c9d572a-6034-3c85-9ed2-4cee7b2679ff	\N	\N
144	2026-03-03 02:12:36.537+00	\N	2027-01-02 00:24:45.496917+00	1	0	f	procedure:147	minsheng	\N
\N	2026-03-02 02:00:05.640778+00	\N	2027-01-02 00:24:44.462471+00	0	1	f	routine:hold cmb	\N	\N
\N	2026-03-02 02:00:05.609647+00	\N	2027-01-02 00:24:44.469736+00	0	1	f	routine:hold minsheng	\N	\N
\N	2026-03-02 02:00:05.625269+00	\N	2027-01-02 00:24:44.487893+00	0	1	f	routine:send webhooks	\N	\N
108	\N	2026-03-03 02:13:06.01875+00	\N	10	0	f	procedure:112	airstar	\N
105	\N	2026-03-03 02:13:06.0115+00	\N	11	0	f	procedure:117	split_provider	\N
\N	2026-03-03 03:12:35.965+00	\N	\N	3	0	f	review:41eda8da-9a3f-32ce-aa1f-d827deb2b7c3	\N	\N
131	2026-03-10 02:12:36.049+00	\N	\N	1	0	f	procedure:136	\N	\N
\N	2026-03-03 02:27:36.198+00	\N	\N	1	0	f	review:c314aaa0-facf-36a1-8318-7c576a993b3c	\N	\N
\N	2026-03-03 02:27:36.236+00	\N	\N	1	0	f	review:1d66a599-9a98-3287-a893-1c445ff1e896	\N	\N
\.

COPY key_register (only_row, used, wrapped) FROM stdin;
t	{audit:277f0db89182ec6a,encryption:12b40414ccdee035}	NcD914w8/GCSqJMXWEHcSHYNGRqVwKaVV8chi0Oy3O2CPHbdEa4arvsAqcCaZh9BMqgb43Hf+gsWNGz8Jrsu6Hzj38xB5Uh1
\.

COPY operations_case (id, number, revision, procedure_id, open, kind, priority, body) FROM stdin;
51833c3e-ef6a-3448-b633-922e628562ae	7	2	68	f	outcome_unknown	P1	{"id":"51833c3e-ef6a-3448-b633-922e628562ae","revision":2,"finding":{"kind":"OUTCOME_UNKNOWN","priority":"P1","summary":"The bank has not said what became of CMBBST000000068. The money stays put, and polling goes on.","procedure_id":"68","account_id":"65","channel":"cmb"},"first_seen_at":"2026-03-03T02:07:33.020Z","settled":0,"resolution":"The Procedure has moved on to pending/return.","closed_at":"2026-03-03T02:07:33.159Z"}
d0c0d180-f595-3b89-a6be-9311d838d1fc	1	4	27	t	suspense	P2	{"id":"d0c0d180-f595-3b89-a6be-9311d838d1fc","revision":4,"finding":{"kind":"SUSPENSE","priority":"P2","summary":"A review turned this deposit down.","procedure_id":"27","account_id":"14","channel":"manual"},"first_seen_at":"2026-03-02T02:00:09.840Z","item":{"on_suspense":true,"open":{"minor_units":6000,"ccy":"HKD"},"reserved":2000},"settled":3000}
d9197cd1-e07f-362c-81a3-a92650067a0a	2	3	\N	f	reconciliation	P1	{"id":"d9197cd1-e07f-362c-81a3-a92650067a0a","revision":3,"finding":{"kind":"RECONCILIATION","priority":"P1","summary":"bank_only on boc_fps, 2026-03-02, WRONG1: The bank has 5.00 HKD, and Sluice has no such transfer.","channel":"boc_fps"},"first_seen_at":"2026-03-02T02:00:10.156Z","settled":0,"resolution":"A later statement, a retraction or a change to the books has explained it.","closed_at":"2026-03-02T02:00:10.260Z"}
653530dd-5c49-30a3-87dc-9f89e88a394b	4	1	57	t	reconciliation	P0	{"id":"653530dd-5c49-30a3-87dc-9f89e88a394b","revision":1,"finding":{"kind":"RECONCILIATION","priority":"P0","summary":"The adjustments of case a95f38ab-1fb6-3a3e-ab38-38058040b434 are 100.00 HKD more than its difference has turned out to be. Undo that.","procedure_id":"57","account_id":"54","channel":"airstar"},"first_seen_at":"2026-03-03T02:05:32.173Z","item":{"on_suspense":false,"open":{"minor_units":10000,"ccy":"HKD"},"reserved":0},"settled":0}
a95f38ab-1fb6-3a3e-ab38-38058040b434	3	5	57	f	reconciliation	P0	{"id":"a95f38ab-1fb6-3a3e-ab38-38058040b434","revision":5,"finding":{"kind":"RECONCILIATION","priority":"P0","summary":"status_mismatch on airstar, 2026-03-03, ASBBST000000057: The bank's lines come to 0.00 HKD, and the Procedure is in end_ok/transfer_done.","procedure_id":"57","account_id":"54","channel":"airstar"},"first_seen_at":"2026-03-03T02:03:11.377Z","settled":10000,"resolution":"Procedure 60 has settled 100.00 HKD.","closed_at":"2026-03-03T02:03:11.503Z"}
bcb4481b-574e-3292-bba1-dccb195fcb12	5	2	64	f	outcome_unknown	P1	{"id":"bcb4481b-574e-3292-bba1-dccb195fcb12","revision":2,"finding":{"kind":"OUTCOME_UNKNOWN","priority":"P1","summary":"The bank has not said what became of CMBBST000000064. The money stays put, and polling goes on.","procedure_id":"64","account_id":"61","channel":"cmb"},"first_seen_at":"2026-03-03T02:06:12.395Z","settled":0,"resolution":"The Procedure has moved on to pending/return.","closed_at":"2026-03-03T02:06:12.528Z"}
5fb5fcfa-e9a7-3849-b555-8eeac8be0c73	6	1	64	t	bank_contradiction	P0	{"id":"5fb5fcfa-e9a7-3849-b555-8eeac8be0c73","revision":1,"finding":{"kind":"BANK_CONTRADICTION","priority":"P0","summary":"The bank says paid, and the Procedure is in end_reject/. The account has been suspended.","procedure_id":"64","account_id":"61","channel":"cmb"},"first_seen_at":"2026-03-03T02:06:32.585Z","item":{"on_suspense":false,"open":{"minor_units":7000,"ccy":"HKD"},"reserved":0},"settled":0}
ff8b88e8-1bd7-3093-87b9-2632e5bdb0cb	10	2	74	t	bank_contradiction	P0	{"id":"ff8b88e8-1bd7-3093-87b9-2632e5bdb0cb","revision":2,"finding":{"kind":"BANK_CONTRADICTION","priority":"P0","summary":"The bank says paid, and the Procedure is in end_reject/. The account has been suspended.","procedure_id":"74","account_id":"71","channel":"cmb"},"first_seen_at":"2026-03-03T02:09:13.916Z","item":{"on_suspense":false,"open":{"minor_units":7000,"ccy":"HKD"},"reserved":7000},"settled":0}
81c17abc-8274-380f-abab-43fa01fbd19b	8	3	68	t	bank_contradiction	P0	{"id":"81c17abc-8274-380f-abab-43fa01fbd19b","revision":3,"finding":{"kind":"BANK_CONTRADICTION","priority":"P0","summary":"The bank says paid, and the Procedure is in end_reject/. The account has been suspended.","procedure_id":"68","account_id":"65","channel":"cmb"},"first_seen_at":"2026-03-03T02:07:53.206Z","item":{"on_suspense":false,"open":{"minor_units":4000,"ccy":"HKD"},"reserved":0},"settled":3000}
f5f3b735-5113-3d6d-b8f9-c7831eca2199	9	2	74	f	outcome_unknown	P1	{"id":"f5f3b735-5113-3d6d-b8f9-c7831eca2199","revision":2,"finding":{"kind":"OUTCOME_UNKNOWN","priority":"P1","summary":"The bank has not said what became of CMBBST000000074. The money stays put, and polling goes on.","procedure_id":"74","account_id":"71","channel":"cmb"},"first_seen_at":"2026-03-03T02:08:53.687Z","settled":0,"resolution":"The Procedure has moved on to pending/return.","closed_at":"2026-03-03T02:08:53.830Z"}
6a7e6184-1260-30f6-b77b-4c03ae9b750a	11	2	85	f	outcome_unknown	P1	{"id":"6a7e6184-1260-30f6-b77b-4c03ae9b750a","revision":2,"finding":{"kind":"OUTCOME_UNKNOWN","priority":"P1","summary":"The bank has not said what became of SPLIT000000085. The money stays put, and polling goes on.","procedure_id":"85","account_id":"77","channel":"split_provider"},"first_seen_at":"2026-03-03T02:10:14.419Z","settled":0,"resolution":"The Procedure has moved on to end_ok/split_done.","closed_at":"2026-03-03T02:10:14.556Z"}
ceabfb8a-ed9a-3a1b-99c1-6e46042dd5b3	12	1	85	t	bank_contradiction	P0	{"id":"ceabfb8a-ed9a-3a1b-99c1-6e46042dd5b3","revision":1,"finding":{"kind":"BANK_CONTRADICTION","priority":"P0","summary":"The bank says refused, and the Procedure is in end_ok/split_done.","procedure_id":"85","account_id":"77","channel":"split_provider"},"first_seen_at":"2026-03-03T02:10:34.608Z","item":{"on_suspense":false,"open":{"minor_units":100000,"ccy":"HKD"},"reserved":0},"settled":0}
4d18eaff-e795-3c3d-b7df-c1b62384179f	15	1	94	t	reconciliation	P1	{"id":"4d18eaff-e795-3c3d-b7df-c1b62384179f","revision":1,"finding":{"kind":"RECONCILIATION","priority":"P1","summary":"book_only on hase, 2026-03-03, MISSING1: Sluice has booked 60.00 HKD, and the statement does not have it.","procedure_id":"94","account_id":"86","channel":"hase"},"first_seen_at":"2026-03-03T02:10:34.909Z","item":{"on_suspense":false,"open":{"minor_units":6000,"ccy":"HKD"},"reserved":0},"settled":0}
9391b888-d905-3fa7-a540-91d947e813ce	13	5	\N	f	reconciliation	P1	{"id":"9391b888-d905-3fa7-a540-91d947e813ce","revision":5,"finding":{"kind":"RECONCILIATION","priority":"P1","summary":"bank_only on hase, 2026-03-03, CREDIT1: The bank has 80.00 HKD, and Sluice has no such transfer.","channel":"hase"},"first_seen_at":"2026-03-03T02:10:34.904Z","settled":8000,"resolution":"Procedure 99 has settled 80.00 HKD.","closed_at":"2026-03-03T02:10:35.139Z"}
a77f30c6-1298-3077-b6e4-bc2429292667	19	1	117	t	outcome_unknown	P1	{"id":"a77f30c6-1298-3077-b6e4-bc2429292667","revision":1,"finding":{"kind":"OUTCOME_UNKNOWN","priority":"P1","summary":"The bank has not said what became of SPLIT000000117. The money stays put, and polling goes on.","procedure_id":"117","account_id":"105","channel":"split_provider"},"first_seen_at":"2026-03-03T02:11:35.744Z","settled":0}
de5aeccf-6610-386d-99e9-a2b39ef1c486	14	4	95	f	reconciliation	P0	{"id":"de5aeccf-6610-386d-99e9-a2b39ef1c486","revision":4,"finding":{"kind":"RECONCILIATION","priority":"P0","summary":"amount_mismatch on hase, 2026-03-03, SHORT1: The bank has 450.00 HKD, and the Procedure is for 500.00 HKD.","procedure_id":"95","account_id":"88","channel":"hase"},"first_seen_at":"2026-03-03T02:10:34.907Z","item":{"on_suspense":false,"open":{"minor_units":0,"ccy":"HKD"},"reserved":0},"settled":5000,"resolution":"Procedure 97 has settled 50.00 HKD.","closed_at":"2026-03-03T02:10:34.984Z"}
6c2a908c-84b5-3e9f-90bd-fbb09e3062e6	17	4	96	f	reconciliation	P0	{"id":"6c2a908c-84b5-3e9f-90bd-fbb09e3062e6","revision":4,"finding":{"kind":"RECONCILIATION","priority":"P0","summary":"amount_mismatch on hase, 2026-03-03, SHORT2: The bank has 450.00 HKD, and the Procedure is for 500.00 HKD.","procedure_id":"96","account_id":"90","channel":"hase"},"first_seen_at":"2026-03-03T02:10:34.914Z","item":{"on_suspense":false,"open":{"minor_units":0,"ccy":"HKD"},"reserved":0},"settled":5000,"resolution":"Procedure 98 has settled 50.00 HKD.","closed_at":"2026-03-03T02:10:35.050Z"}
ae1f73bf-f535-3314-b46d-e43dafc29248	16	2	\N	f	reconciliation	P1	{"id":"ae1f73bf-f535-3314-b46d-e43dafc29248","revision":2,"finding":{"kind":"RECONCILIATION","priority":"P1","summary":"bank_only on hase, 2026-03-03, CHARGE1: The bank has -25.00 HKD, and Sluice has no such transfer.","channel":"hase"},"first_seen_at":"2026-03-03T02:10:34.914Z","item":{"on_suspense":false,"open":{"minor_units":2500,"ccy":"HKD"},"reserved":0},"settled":0,"resolution":"The bank's charge","closed_at":"2026-03-03T02:10:35.087Z"}
7ba099f3-99ad-376a-a5db-2f1903032259	18	1	\N	t	reconciliation	P0	{"id":"7ba099f3-99ad-376a-a5db-2f1903032259","revision":1,"finding":{"kind":"RECONCILIATION","priority":"P0","summary":"The adjustments of case 9391b888-d905-3fa7-a540-91d947e813ce are 80.00 HKD more than its difference has turned out to be. Undo that.","channel":"hase"},"first_seen_at":"2026-03-03T02:10:55.547Z","item":{"on_suspense":false,"open":{"minor_units":8000,"ccy":"HKD"},"reserved":0},"settled":0}
15d170a4-b3ad-3b5a-be50-12d02081b33e	20	1	104	t	outcome_unknown	P1	{"id":"15d170a4-b3ad-3b5a-be50-12d02081b33e","revision":1,"finding":{"kind":"OUTCOME_UNKNOWN","priority":"P1","summary":"The bank has not said what became of CMBBST000000104. The money stays put, and polling goes on.","procedure_id":"104","account_id":"101","channel":"cmb"},"first_seen_at":"2026-03-03T02:11:35.746Z","settled":0}
c06b5279-d2dd-316f-b866-f40b353d030e	21	1	112	t	outcome_unknown	P1	{"id":"c06b5279-d2dd-316f-b866-f40b353d030e","revision":1,"finding":{"kind":"OUTCOME_UNKNOWN","priority":"P1","summary":"The bank has not said what became of ASBBST000000112. The money stays put, and polling goes on.","procedure_id":"112","account_id":"108","channel":"airstar"},"first_seen_at":"2026-03-03T02:11:35.754Z","settled":0}
\.

COPY payment_file (id, number, channel, body) FROM stdin;
2dfe7ee4-6e14-301f-b68c-6c0429503071	1	hsbc	{"id":"2dfe7ee4-6e14-301f-b68c-6c0429503071","channel":"hsbc","operator":"operator1","created_at":"2026-03-03T02:12:36.128Z","payers":{"HKD":{"name":"Demo brokerage","number":{"cipher":"0muWhNZnHG3l2DEnV1t8WfnpjRffzqdXxZM720UiCJ4tEy9V5nyrgA","digest":"jvoJYHkTIqoapm+mPDKbhyfDy5ozMnlM/cv1sUWJmDw","masked":"****0001"},"bank":"004"}},"payments":[{"procedure_id":"140","reference":"HSBC000000140","amount":{"minor_units":6500,"ccy":"HKD"},"payee":"138","date":"2026-03-03"}]}
\.

COPY posting (account_id, batch_id, procedure_id, amount, available_after, frozen_after, in_transit_after, created_at, ordinal, version, ccy, from_book, to_book) FROM stdin;
1	3	2	100000000	100000000	0	0	2026-03-02 02:00:06.232+00	0	3	HKD	bank:manual	available
5	10	7	100	100	0	0	2026-03-02 02:00:08.367+00	0	3	HKD	bank:manual	available
8	24	9	30000	30000	0	0	2026-03-02 02:00:09.313+00	0	2	HKD	opening	available
8	26	10	2500	30000	2500	0	2026-03-02 02:00:09.34+00	0	2	HKD	opening	frozen
0	27	11	32500	0	0	0	2026-03-02 02:00:09.352+00	0	2	HKD	bank:manual	opening
14	33	16	100000	100000	0	0	2026-03-02 02:00:09.475+00	0	3	HKD	bank:manual	available
14	34	17	10100	89900	10100	0	2026-03-02 02:00:09.492+00	0	2	HKD	available	frozen
14	34	17	10100	89900	0	10100	2026-03-02 02:00:09.492+00	1	4	HKD	frozen	in_transit
14	35	17	10000	89900	0	100	2026-03-02 02:00:09.537+00	0	6	HKD	in_transit	bank:airstar
14	35	17	100	89900	0	0	2026-03-02 02:00:09.537+00	1	6	HKD	in_transit	fees
14	38	18	4000	93900	0	0	2026-03-02 02:00:09.578+00	0	3	HKD	bank:airstar	available
19	42	21	10000	10000	0	0	2026-03-02 02:00:09.647+00	0	3	HKD	bank:manual	available
19	43	22	1000	9000	1000	0	2026-03-02 02:00:09.663+00	0	2	HKD	available	frozen
19	43	22	1000	9000	0	1000	2026-03-02 02:00:09.663+00	1	4	HKD	frozen	in_transit
19	44	22	1000	9000	0	0	2026-03-02 02:00:09.681+00	0	6	HKD	in_transit	bank:airstar
23	48	25	10000	10000	0	0	2026-03-02 02:00:09.742+00	0	3	HKD	bank:manual	available
23	49	26	1000	9000	1000	0	2026-03-02 02:00:09.756+00	0	2	HKD	available	frozen
23	49	26	1000	9000	0	1000	2026-03-02 02:00:09.756+00	1	4	HKD	frozen	in_transit
23	50	26	1000	10000	0	0	2026-03-02 02:00:09.772+00	0	7	HKD	in_transit	available
0	51	27	9000	0	0	0	2026-03-02 02:00:09.792+00	0	2	HKD	bank:manual	suspense
14	64	30	3000	96900	0	0	2026-03-02 02:00:09.941+00	0	3	HKD	suspense	available
35	81	37	500000	500000	0	0	2026-03-02 02:00:10.31+00	0	3	HKD	bank:manual	available
35	87	40	30000	470000	0	0	2026-03-02 02:00:10.418+00	0	2	HKD	available	between_accounts
38	87	40	30000	30000	0	0	2026-03-02 02:00:10.418+00	1	2	HKD	between_accounts	available
38	90	43	12000	18000	0	0	2026-03-02 02:00:10.457+00	0	2	HKD	available	between_accounts
35	90	43	12000	482000	0	0	2026-03-02 02:00:10.457+00	1	2	HKD	between_accounts	available
35	96	47	100000	382000	0	0	2026-03-02 02:00:10.571+00	0	2	HKD	available	between_accounts
44	96	47	12000	12000	0	0	2026-03-02 02:00:10.571+00	1	2	HKD	between_accounts	available
38	96	47	88000	106000	0	0	2026-03-02 02:00:10.571+00	2	2	HKD	between_accounts	available
35	98	49	100000	282000	100000	0	2026-03-02 02:00:10.598+00	0	2	HKD	available	frozen
35	99	49	100000	282000	0	0	2026-03-02 02:00:10.624+00	0	4	HKD	frozen	between_accounts
44	99	49	12000	24000	0	0	2026-03-02 02:00:10.624+00	1	4	HKD	between_accounts	available
38	99	49	88000	194000	0	0	2026-03-02 02:00:10.624+00	2	4	HKD	between_accounts	available
44	101	51	400	23600	400	0	2026-03-02 02:00:10.656+00	0	2	HKD	available	frozen
38	101	51	2933	191067	2933	0	2026-03-02 02:00:10.656+00	1	2	HKD	available	frozen
44	102	51	400	23600	0	0	2026-03-02 02:00:10.673+00	0	4	HKD	frozen	between_accounts
38	102	51	2933	191067	0	0	2026-03-02 02:00:10.673+00	1	4	HKD	frozen	between_accounts
35	102	51	3333	285333	0	0	2026-03-02 02:00:10.673+00	2	4	HKD	between_accounts	available
38	104	53	191067	0	191067	0	2026-03-02 02:00:10.742+00	0	2	HKD	available	frozen
38	104	53	191067	0	0	191067	2026-03-02 02:00:10.742+00	1	4	HKD	frozen	in_transit
38	105	53	191067	0	0	0	2026-03-02 02:00:10.762+00	0	6	HKD	in_transit	bank:airstar
54	119	56	10000	10000	0	0	2026-03-03 02:00:11.207+00	0	3	HKD	bank:manual	available
54	122	57	10000	0	10000	0	2026-03-03 02:03:11.252+00	0	2	HKD	available	frozen
54	122	57	10000	0	0	10000	2026-03-03 02:03:11.252+00	1	4	HKD	frozen	in_transit
54	123	57	10000	0	0	0	2026-03-03 02:03:11.271+00	0	6	HKD	in_transit	bank:airstar
54	137	60	10000	10000	0	0	2026-03-03 02:03:11.503+00	0	3	HKD	bank:airstar	available
54	144	57	10000	20000	0	0	2026-03-03 02:05:11.97+00	0	7	HKD	bank:airstar	available
61	148	63	10000	10000	0	0	2026-03-03 02:05:12.074+00	0	3	HKD	bank:manual	available
61	149	64	7000	3000	7000	0	2026-03-03 02:05:12.085+00	0	2	HKD	available	frozen
61	149	64	7000	3000	0	7000	2026-03-03 02:05:12.085+00	1	4	HKD	frozen	in_transit
61	172	64	7000	10000	0	0	2026-03-03 02:06:12.528+00	0	8	HKD	in_transit	available
65	187	67	10000	10000	0	0	2026-03-03 02:06:32.736+00	0	3	HKD	bank:manual	available
65	188	68	7000	3000	7000	0	2026-03-03 02:06:32.75+00	0	2	HKD	available	frozen
65	188	68	7000	3000	0	7000	2026-03-03 02:06:32.75+00	1	4	HKD	frozen	in_transit
65	208	68	7000	10000	0	0	2026-03-03 02:07:33.159+00	0	8	HKD	in_transit	available
65	226	70	3000	7000	0	0	2026-03-03 02:07:53.348+00	0	3	HKD	available	bank:cmb
71	230	73	10000	10000	0	0	2026-03-03 02:07:53.398+00	0	3	HKD	bank:manual	available
71	231	74	7000	3000	7000	0	2026-03-03 02:07:53.409+00	0	2	HKD	available	frozen
71	231	74	7000	3000	0	7000	2026-03-03 02:07:53.409+00	1	4	HKD	frozen	in_transit
71	251	74	7000	10000	0	0	2026-03-03 02:08:53.83+00	0	8	HKD	in_transit	available
77	268	79	100000	100000	0	0	2026-03-03 02:09:14.04+00	0	3	HKD	bank:manual	available
77	277	85	100000	0	100000	0	2026-03-03 02:09:14.135+00	0	2	HKD	available	frozen
77	299	85	100000	0	0	0	2026-03-03 02:10:14.556+00	0	5	HKD	frozen	between_accounts
80	299	85	12000	12000	0	0	2026-03-03 02:10:14.556+00	1	5	HKD	between_accounts	available
81	299	85	88000	88000	0	0	2026-03-03 02:10:14.556+00	2	5	HKD	between_accounts	available
90	332	98	5000	45000	0	0	2026-03-03 02:10:35.05+00	0	3	HKD	available	bank:hase
101	343	103	10000	10000	0	0	2026-03-03 02:10:35.201+00	0	3	HKD	bank:manual	available
101	344	104	7000	3000	7000	0	2026-03-03 02:10:35.213+00	0	2	HKD	available	frozen
101	344	104	7000	3000	0	7000	2026-03-03 02:10:35.213+00	1	4	HKD	frozen	in_transit
141	437	143	1500	1500	0	0	2026-03-03 02:12:36.18+00	0	3	HKD	bank:manual	available
144	448	146	10000	10000	0	0	2026-03-03 02:12:36.526+00	0	3	HKD	bank:manual	available
144	449	147	5500	4500	5500	0	2026-03-03 02:12:36.537+00	0	2	HKD	available	frozen
144	449	147	5500	4500	0	5500	2026-03-03 02:12:36.537+00	1	4	HKD	frozen	in_transit
86	312	94	6000	6000	0	0	2026-03-03 02:10:34.794+00	0	3	HKD	bank:hase	available
88	313	95	50000	50000	0	0	2026-03-03 02:10:34.807+00	0	3	HKD	bank:hase	available
90	314	96	50000	50000	0	0	2026-03-03 02:10:34.816+00	0	3	HKD	bank:hase	available
92	338	99	8000	8000	0	0	2026-03-03 02:10:35.139+00	0	3	HKD	bank:hase	available
92	339	100	8000	16000	0	0	2026-03-03 02:10:35.153+00	0	3	HKD	bank:hase	available
137	431	139	10000	10000	0	0	2026-03-03 02:12:36.085+00	0	3	HKD	bank:manual	available
137	432	140	6500	3500	6500	0	2026-03-03 02:12:36.096+00	0	2	HKD	available	frozen
137	432	140	6500	3500	0	6500	2026-03-03 02:12:36.096+00	1	4	HKD	frozen	in_transit
88	325	97	5000	55000	0	0	2026-03-03 02:10:34.984+00	0	3	HKD	bank:hase	available
105	348	107	200000	200000	0	0	2026-03-03 02:10:35.255+00	0	3	HKD	bank:manual	available
105	353	110	20000	180000	0	0	2026-03-03 02:10:35.306+00	0	2	HKD	available	between_accounts
108	353	110	20000	20000	0	0	2026-03-03 02:10:35.306+00	1	2	HKD	between_accounts	available
108	355	112	20000	0	20000	0	2026-03-03 02:10:35.324+00	0	2	HKD	available	frozen
108	355	112	20000	0	0	20000	2026-03-03 02:10:35.324+00	1	4	HKD	frozen	in_transit
105	363	117	100000	80000	100000	0	2026-03-03 02:10:35.389+00	0	2	HKD	available	frozen
123	416	125	180000000	180000000	0	0	2026-03-03 02:12:35.912+00	0	3	HKD	bank:manual	available
123	417	126	180000000	360000000	0	0	2026-03-03 02:12:35.922+00	0	3	HKD	bank:manual	available
123	418	127	180000000	540000000	0	0	2026-03-03 02:12:35.937+00	0	3	HKD	bank:manual	available
123	419	128	180000000	720000000	0	0	2026-03-03 02:12:35.947+00	0	3	HKD	bank:manual	available
123	420	129	180000000	900000000	0	0	2026-03-03 02:12:35.956+00	0	3	HKD	bank:manual	available
123	421	130	850000000	50000000	850000000	0	2026-03-03 02:12:35.965+00	0	2	HKD	available	frozen
131	425	133	10000	10000	0	0	2026-03-03 02:12:36.015+00	0	3	HKD	bank:manual	available
131	428	136	4200	5800	4200	0	2026-03-03 02:12:36.049+00	0	2	HKD	available	frozen
\.

COPY procedure (id, created_at, account_id, bank_account_id, amount, fee, biz_type, ccy, channel, user_id, trade_acc_id, market, business_key, details, payee_name, bank_ref_id, source, caller, caller_address, state, version, revision, transaction_date, updated_at, attention, reason_code, reason, transfer_ref_id, progress) FROM stdin;
2	2026-03-02 02:00:06.232+00	1	\N	100000000	0	cash_deposit	HKD	manual	demo	demo	HK	opening-demo	{"type":"NORMAL"}	\N	MANUAL000000002	platform	service	\N	end_ok/deposit_ok	3	1	20260302	2026-03-02 02:00:06.232+00	\N	\N	\N	\N	{"arrived":true,"bank":{}}
7	2026-03-02 02:00:08.367+00	5	\N	100	0	cash_deposit	HKD	manual	webhook	webhook	HK	webhook-funds	{"type":"NORMAL"}	\N	MANUAL000000007	platform	service	127.0.0.1	end_ok/deposit_ok	3	1	20260302	2026-03-02 02:00:08.367+00	\N	\N	\N	\N	{"arrived":true,"bank":{}}
9	2026-03-02 02:00:09.313+00	8	\N	30000	0	opening	HKD	\N	imported	imported	HK	\N	{"book":"available","overdrawn":false}	\N	\N	platform	operator1	\N	end_ok/booked	2	1	20260302	2026-03-02 02:00:09.313+00	\N	\N	\N	\N	{"bank":{}}
10	2026-03-02 02:00:09.34+00	8	\N	2500	0	opening	HKD	\N	imported	imported	HK	\N	{"book":"frozen","overdrawn":false,"hold_type":"CASH_OUT","apply_id":"00000000000000000000000000000001"}	\N	\N	platform	operator1	\N	end_ok/booked	2	1	20260302	2026-03-02 02:00:09.34+00	\N	\N	\N	\N	{"bank":{},"held":"FROZEN"}
11	2026-03-02 02:00:09.352+00	\N	\N	32500	0	opening	HKD	\N	\N	\N	\N	\N	{"book":"bank:manual","overdrawn":false}	\N	\N	platform	operator1	\N	end_ok/booked	2	1	20260302	2026-03-02 02:00:09.352+00	\N	\N	\N	\N	{"bank":{}}
13	2026-03-02 02:00:09.382+00	\N	\N	0	0	opening	HKD	\N	\N	\N	\N	\N	{"overdrawn":false}	\N	\N	platform	operator1	\N	end_ok/booked	2	1	20260302	2026-03-02 02:00:09.382+00	\N	\N	\N	\N	{"bank":{}}
16	2026-03-02 02:00:09.475+00	14	\N	100000	0	cash_deposit	HKD	manual	finished	finished	HK	finished-funds	{"type":"NORMAL"}	\N	MANUAL000000016	platform	service	127.0.0.1	end_ok/deposit_ok	3	1	20260302	2026-03-02 02:00:09.475+00	\N	\N	\N	\N	{"arrived":true,"bank":{}}
17	2026-03-02 02:00:09.492+00	14	15	10000	100	cash_withdraw	HKD	airstar	finished	finished	HK	task-1	\N	Holder	ASBBST000000017	platform	service	127.0.0.1	end_ok/transfer_done	6	2	20260302	2026-03-02 02:00:09.537+00	\N	\N	\N	SIM100000000	{"bank":{"attempts":1,"calls":1,"final_word":"PAID","last_answer":"PAID","request_id":"hpn00uyf2p"},"day_total":10000}
18	2026-03-02 02:00:09.558+00	14	15	4000	0	cash_deposit	HKD	airstar	finished	finished	HK	\N	{"type":"NORMAL"}	\N	ASBBST000000018	platform	service	127.0.0.1	end_ok/deposit_ok	3	2	20260302	2026-03-02 02:00:09.578+00	\N	\N	\N	SIM100000001	{"arrived":true,"bank":{"attempts":1,"calls":1,"final_word":"PAID","last_answer":"PAID","request_id":"hpn00uyf2q"}}
21	2026-03-02 02:00:09.647+00	19	\N	10000	0	cash_deposit	HKD	manual	quoted_key	quoted_key	HK	quoted_key-funds	{"type":"NORMAL"}	\N	MANUAL000000021	platform	service	127.0.0.1	end_ok/deposit_ok	3	1	20260302	2026-03-02 02:00:09.647+00	\N	\N	\N	\N	{"arrived":true,"bank":{}}
22	2026-03-02 02:00:09.663+00	19	20	1000	0	cash_withdraw	HKD	airstar	quoted_key	quoted_key	HK	\N	\N	Holder	ASBBST000000022	platform	service	127.0.0.1	end_ok/transfer_done	6	2	20260302	2026-03-02 02:00:09.681+00	\N	\N	\N	SIM100000002	{"bank":{"attempts":1,"calls":1,"final_word":"PAID","last_answer":"PAID","request_id":"hpn00uyf2r"},"day_total":1000}
25	2026-03-02 02:00:09.742+00	23	\N	10000	0	cash_deposit	HKD	manual	refused	refused	HK	refused-funds	{"type":"NORMAL"}	\N	MANUAL000000025	platform	service	127.0.0.1	end_ok/deposit_ok	3	1	20260302	2026-03-02 02:00:09.742+00	\N	\N	\N	\N	{"arrived":true,"bank":{}}
26	2026-03-02 02:00:09.756+00	23	24	1000	0	cash_withdraw	HKD	airstar	refused	refused	HK	\N	\N	Holder	ASBBST000000026	platform	service	127.0.0.1	end_reject/	8	2	20260302	2026-03-02 02:00:09.772+00	\N	bank_refused	The bank account does not accept this transfer.	SIM100000003	{"bank":{"attempts":1,"calls":1,"final_word":"REFUSED","last_answer":"REFUSED","request_id":"hpn00uyf2s"},"failure_kind":"CANCELLATION"}
27	2026-03-02 02:00:09.792+00	14	\N	9000	0	cash_deposit	HKD	manual	finished	finished	HK	stranger	{"type":"NORMAL","payer_name":"Another"}	\N	MANUAL000000027	platform	service	127.0.0.1	end_reject/	3	2	20260302	2026-03-02 02:00:09.84+00	\N	review_rejected	Checked	\N	{"arrived":true,"bank":{},"held":"SUSPENSE"}
30	2026-03-02 02:00:09.892+00	14	\N	3000	0	allocate	HKD	\N	finished	finished	HK	\N	{"case_id":"d0c0d180-f595-3b89-a6be-9311d838d1fc","from":{"book":"suspense"},"to":{"book":"available","account_id":"14"},"remark":"Checked"}	\N	\N	platform	operator1	127.0.0.1	end_ok/booked	3	2	20260302	2026-03-02 02:00:09.941+00	\N	\N	\N	\N	{"approved":["SECOND_PERSON"],"approved_tier":"SUPERVISOR","bank":{}}
34	2026-03-02 02:00:09.969+00	\N	\N	2000	0	return_to_payer	HKD	manual	\N	\N	\N	\N	{"case_id":"d0c0d180-f595-3b89-a6be-9311d838d1fc","from":{"book":"suspense"},"to":{"book":"bank:manual"},"remark":"Checked"}	\N	MANUAL000000034	platform	operator1	127.0.0.1	pending/transfer_manual	3	2	20260302	2026-03-02 02:00:10.012+00	\N	\N	\N	\N	{"approved":["SECOND_PERSON"],"approved_tier":"SUPERVISOR","bank":{}}
37	2026-03-02 02:00:10.31+00	35	\N	500000	0	cash_deposit	HKD	manual	buyer	buyer	HK	buyer-funds	{"type":"NORMAL"}	\N	MANUAL000000037	platform	service	127.0.0.1	end_ok/deposit_ok	3	1	20260302	2026-03-02 02:00:10.31+00	\N	\N	\N	\N	{"arrived":true,"bank":{}}
43	2026-03-02 02:00:10.457+00	35	\N	12000	0	refund	HKD	\N	buyer	buyer	HK	\N	{"original":"40","payer":{"book":"available","account_id":"35"},"payees":[{"side":{"book":"available","account_id":"38"},"minor_units":30000}]}	\N	\N	platform	service	127.0.0.1	end_ok/refund_done	2	1	20260302	2026-03-02 02:00:10.457+00	\N	\N	\N	\N	{"bank":{},"parts":[12000]}
40	2026-03-02 02:00:10.418+00	35	\N	30000	0	transfer	HKD	\N	buyer	buyer	HK	\N	{"from":{"book":"available","account_id":"35"},"to":{"book":"available","account_id":"38"},"hold":false,"authorisation_id":"263bfcd0-490c-3fda-b7c3-608046d27d83"}	\N	\N	platform	service	127.0.0.1	end_ok/transfer_done	2	3	20260302	2026-03-02 02:00:10.418+00	\N	\N	\N	\N	{"authorised":30000,"bank":{},"refunds":{"claimed":12000,"taken":[12000],"waiting":[]}}
47	2026-03-02 02:00:10.571+00	35	\N	100000	0	split	HKD	\N	buyer	buyer	HK	order-1	{"order":{"batch_no":"1","rule_id":"45","basis":"PAID"},"rule_name":"Marketplace","rule_ccy":"HKD","rule_version":1,"formula":{"participants":[{"account_id":"44","fixed":0,"percent":"12"},{"account_id":"38","fixed":0,"percent":"88"}]},"calculation":{"lines":[{"account_id":"44","fixed":0,"proportional":12000,"fee":0},{"account_id":"38","fixed":0,"proportional":88000,"fee":0}]}}	\N	\N	platform	service	127.0.0.1	end_ok/split_done	2	1	20260302	2026-03-02 02:00:10.571+00	\N	\N	\N	\N	{"bank":{}}
51	2026-03-02 02:00:10.656+00	35	\N	3333	0	refund	HKD	split_provider	buyer	buyer	HK	order-2	{"original":"49","original_reference":"SPLIT000000049","payer":{"book":"available","account_id":"35"},"payees":[{"side":{"book":"available","account_id":"44"},"minor_units":12000},{"side":{"book":"available","account_id":"38"},"minor_units":88000}]}	\N	SPLIT000000051	platform	service	127.0.0.1	end_ok/refund_done	4	2	20260302	2026-03-02 02:00:10.673+00	\N	\N	\N	SIM100000001	{"bank":{"attempts":1,"calls":1,"final_word":"PAID","last_answer":"PAID","request_id":"hpn00vhtdm"},"parts":[400,2933]}
53	2026-03-02 02:00:10.742+00	38	39	191067	0	cash_withdraw	HKD	airstar	payout_paid	payout_paid	HK	\N	{"review":false,"approval_ref":"settlement-38-1"}	Holder	ASBBST000000053	platform	service	\N	end_ok/transfer_done	6	2	20260302	2026-03-02 02:00:10.762+00	\N	\N	\N	SIM100000004	{"bank":{"attempts":1,"calls":1,"final_word":"PAID","last_answer":"PAID","request_id":"hpn00uyf2t"},"day_total":191067}
56	2026-03-03 02:00:11.207+00	54	\N	10000	0	cash_deposit	HKD	manual	return_credited_twice	return_credited_twice	HK	return_credited_twice-funds	{"type":"NORMAL"}	\N	MANUAL000000056	platform	service	127.0.0.1	end_ok/deposit_ok	3	1	20260303	2026-03-03 02:00:11.207+00	\N	\N	\N	\N	{"arrived":true,"bank":{}}
107	2026-03-03 02:10:35.255+00	105	\N	200000	0	cash_deposit	HKD	manual	split_at_provider	split_at_provider	HK	split_at_provider-funds	{"type":"NORMAL"}	\N	MANUAL000000107	platform	service	127.0.0.1	end_ok/deposit_ok	3	1	20260303	2026-03-03 02:10:35.255+00	\N	\N	\N	\N	{"arrived":true,"bank":{}}
49	2026-03-02 02:00:10.598+00	35	\N	100000	0	split	HKD	split_provider	buyer	buyer	HK	order-2	{"order":{"batch_no":"1","rule_id":"45","basis":"PAID"},"rule_name":"Marketplace","rule_ccy":"HKD","rule_version":1,"formula":{"participants":[{"account_id":"44","fixed":0,"percent":"12"},{"account_id":"38","fixed":0,"percent":"88"}]},"calculation":{"lines":[{"account_id":"44","fixed":0,"proportional":12000,"fee":0},{"account_id":"38","fixed":0,"proportional":88000,"fee":0}]}}	\N	SPLIT000000049	platform	service	127.0.0.1	end_ok/split_done	4	4	20260302	2026-03-02 02:00:10.624+00	\N	\N	\N	SIM100000000	{"bank":{"attempts":1,"calls":1,"final_word":"PAID","last_answer":"PAID","request_id":"hpn00vhtdl"},"refunds":{"claimed":3333,"taken":[400,2933],"waiting":[]}}
67	2026-03-03 02:06:32.736+00	65	\N	10000	0	cash_deposit	HKD	manual	contradiction_partly_adjusted	contradiction_partly_adjusted	HK	contradiction_partly_adjusted-funds	{"type":"NORMAL"}	\N	MANUAL000000067	platform	service	127.0.0.1	end_ok/deposit_ok	3	1	20260303	2026-03-03 02:06:32.736+00	\N	\N	\N	\N	{"arrived":true,"bank":{}}
68	2026-03-03 02:06:32.75+00	65	66	7000	0	cash_withdraw	HKD	cmb	contradiction_partly_adjusted	contradiction_partly_adjusted	HK	\N	\N	Holder	CMBBST000000068	platform	service	127.0.0.1	end_reject/	10	13	20260303	2026-03-03 02:07:53.206+00	bank_contradiction	transfer_failed	Checked	SIM100000001	{"bank":{"accepted":true,"attempts":1,"calls":5,"doubt_since":"2026-03-03T02:06:32.768Z","final_word":"PAID","last_answer":"PAID","polls":4,"request_id":"hpn00vfo85"},"disputed":"The bank says paid, and the Procedure is in end_reject/. The account has been suspended.","failure_kind":"CANCELLATION","flags":["BANK_CONTRADICTION"],"state_since":"2026-03-03T02:07:33.159Z"}
70	2026-03-03 02:07:53.315+00	65	\N	3000	0	adjustment	HKD	\N	contradiction_partly_adjusted	contradiction_partly_adjusted	HK	\N	{"case_id":"81c17abc-8274-380f-abab-43fa01fbd19b","from":{"book":"available","account_id":"65"},"to":{"book":"bank:cmb"},"remark":"Checked"}	\N	\N	platform	operator1	127.0.0.1	end_ok/booked	3	2	20260303	2026-03-03 02:07:53.348+00	\N	\N	\N	\N	{"approved":["SECOND_PERSON"],"approved_tier":"SUPERVISOR","bank":{}}
73	2026-03-03 02:07:53.398+00	71	\N	10000	0	cash_deposit	HKD	manual	contradiction_adjustment_waiting	contradiction_adjustment_waiting	HK	contradiction_adjustment_waiting-funds	{"type":"NORMAL"}	\N	MANUAL000000073	platform	service	127.0.0.1	end_ok/deposit_ok	3	1	20260303	2026-03-03 02:07:53.398+00	\N	\N	\N	\N	{"arrived":true,"bank":{}}
97	2026-03-03 02:10:34.943+00	88	\N	5000	0	adjustment	HKD	\N	short_deposit_adjusted_wrongly	short_deposit_adjusted_wrongly	HK	\N	{"case_id":"de5aeccf-6610-386d-99e9-a2b39ef1c486","from":{"book":"bank:hase"},"to":{"book":"available","account_id":"88"},"remark":"Checked"}	\N	\N	platform	operator1	127.0.0.1	end_ok/booked	3	2	20260303	2026-03-03 02:10:34.984+00	\N	\N	\N	\N	{"approved":["SECOND_PERSON"],"approved_tier":"SUPERVISOR","bank":{}}
74	2026-03-03 02:07:53.409+00	71	72	7000	0	cash_withdraw	HKD	cmb	contradiction_adjustment_waiting	contradiction_adjustment_waiting	HK	\N	\N	Holder	CMBBST000000074	platform	service	127.0.0.1	end_reject/	10	13	20260303	2026-03-03 02:09:13.916+00	bank_contradiction	transfer_failed	Checked	SIM100000002	{"bank":{"accepted":true,"attempts":1,"calls":5,"doubt_since":"2026-03-03T02:07:53.423Z","final_word":"PAID","last_answer":"PAID","polls":4,"request_id":"hpn00vfo8a"},"disputed":"The bank says paid, and the Procedure is in end_reject/. The account has been suspended.","failure_kind":"CANCELLATION","flags":["BANK_CONTRADICTION"],"state_since":"2026-03-03T02:08:53.830Z"}
76	2026-03-03 02:09:14.002+00	71	\N	7000	0	adjustment	HKD	\N	contradiction_adjustment_waiting	contradiction_adjustment_waiting	HK	\N	{"case_id":"ff8b88e8-1bd7-3093-87b9-2632e5bdb0cb","from":{"book":"available","account_id":"71"},"to":{"book":"bank:cmb"},"remark":"Checked"}	\N	\N	platform	operator1	127.0.0.1	new/manual_confirm	2	1	20260303	2026-03-03 02:09:14.002+00	\N	\N	\N	\N	{"bank":{},"confirmation":"85c90a95-2315-3773-b381-844669f34ba9"}
94	2026-03-03 02:10:34.794+00	86	\N	6000	0	cash_deposit	HKD	hase	book_only	book_only	HK	MISSING1	{"type":"NORMAL"}	\N	HASE000000094	platform	service	127.0.0.1	end_ok/deposit_ok	3	1	20260303	2026-03-03 02:10:34.794+00	\N	\N	\N	\N	{"arrived":true,"bank":{}}
95	2026-03-03 02:10:34.807+00	88	\N	50000	0	cash_deposit	HKD	hase	short_deposit_adjusted_wrongly	short_deposit_adjusted_wrongly	HK	SHORT1	{"type":"NORMAL"}	\N	HASE000000095	platform	service	127.0.0.1	end_ok/deposit_ok	3	1	20260303	2026-03-03 02:10:34.807+00	\N	\N	\N	\N	{"arrived":true,"bank":{}}
96	2026-03-03 02:10:34.816+00	90	\N	50000	0	cash_deposit	HKD	hase	short_deposit_adjusted_rightly	short_deposit_adjusted_rightly	HK	SHORT2	{"type":"NORMAL"}	\N	HASE000000096	platform	service	127.0.0.1	end_ok/deposit_ok	3	1	20260303	2026-03-03 02:10:34.816+00	\N	\N	\N	\N	{"arrived":true,"bank":{}}
98	2026-03-03 02:10:35.011+00	90	\N	5000	0	adjustment	HKD	\N	short_deposit_adjusted_rightly	short_deposit_adjusted_rightly	HK	\N	{"case_id":"6c2a908c-84b5-3e9f-90bd-fbb09e3062e6","from":{"book":"available","account_id":"90"},"to":{"book":"bank:hase"},"remark":"Checked"}	\N	\N	platform	operator1	127.0.0.1	end_ok/booked	3	2	20260303	2026-03-03 02:10:35.05+00	\N	\N	\N	\N	{"approved":["SECOND_PERSON"],"approved_tier":"SUPERVISOR","bank":{}}
99	2026-03-03 02:10:35.107+00	92	\N	8000	0	adjustment	HKD	\N	bank_only_credited_twice	bank_only_credited_twice	HK	\N	{"case_id":"9391b888-d905-3fa7-a540-91d947e813ce","from":{"book":"bank:hase"},"to":{"book":"available","account_id":"92"},"remark":"Checked"}	\N	\N	platform	operator1	127.0.0.1	end_ok/booked	3	2	20260303	2026-03-03 02:10:35.139+00	\N	\N	\N	\N	{"approved":["SECOND_PERSON"],"approved_tier":"SUPERVISOR","bank":{}}
100	2026-03-03 02:10:35.153+00	92	\N	8000	0	cash_deposit	HKD	hase	bank_only_credited_twice	bank_only_credited_twice	HK	CREDIT1	{"type":"NORMAL"}	\N	HASE000000100	platform	service	127.0.0.1	end_ok/deposit_ok	3	1	20260303	2026-03-03 02:10:35.153+00	\N	\N	\N	\N	{"arrived":true,"bank":{}}
139	2026-03-03 02:12:36.085+00	137	\N	10000	0	cash_deposit	HKD	manual	payment_file	payment_file	HK	payment_file-funds	{"type":"NORMAL"}	\N	MANUAL000000139	platform	service	127.0.0.1	end_ok/deposit_ok	3	1	20260303	2026-03-03 02:12:36.085+00	\N	\N	\N	\N	{"arrived":true,"bank":{}}
140	2026-03-03 02:12:36.096+00	137	138	6500	0	cash_withdraw	HKD	hsbc	payment_file	payment_file	HK	\N	\N	Holder	HSBC000000140	platform	service	127.0.0.1	pending/transfer_manual	5	3	20260303	2026-03-03 02:12:36.128+00	\N	\N	\N	\N	{"bank":{},"day_total":6500,"held":"IN_TRANSIT","owner":"operator1","payment_file":"2dfe7ee4-6e14-301f-b68c-6c0429503071"}
60	2026-03-03 02:03:11.425+00	54	\N	10000	0	adjustment	HKD	\N	return_credited_twice	return_credited_twice	HK	\N	{"case_id":"a95f38ab-1fb6-3a3e-ab38-38058040b434","from":{"book":"bank:airstar"},"to":{"book":"available","account_id":"54"},"remark":"Checked"}	\N	\N	platform	operator1	127.0.0.1	end_ok/booked	3	2	20260303	2026-03-03 02:03:11.503+00	\N	\N	\N	\N	{"approved":["SECOND_PERSON"],"approved_tier":"SUPERVISOR","bank":{}}
57	2026-03-03 02:03:11.252+00	54	55	10000	0	cash_withdraw	HKD	airstar	return_credited_twice	return_credited_twice	HK	\N	\N	Holder	ASBBST000000057	platform	service	127.0.0.1	end_reverse/transfer_done	7	3	20260303	2026-03-03 02:05:11.97+00	\N	bank_returned	The bank sent the money back.	SIM100000005	{"bank":{"attempts":1,"calls":1,"final_word":"RETURNED","last_answer":"RETURNED","request_id":"hpn00uyf2w"}}
63	2026-03-03 02:05:12.074+00	61	\N	10000	0	cash_deposit	HKD	manual	contradiction_open	contradiction_open	HK	contradiction_open-funds	{"type":"NORMAL"}	\N	MANUAL000000063	platform	service	127.0.0.1	end_ok/deposit_ok	3	1	20260303	2026-03-03 02:05:12.074+00	\N	\N	\N	\N	{"arrived":true,"bank":{}}
64	2026-03-03 02:05:12.085+00	61	62	7000	0	cash_withdraw	HKD	cmb	contradiction_open	contradiction_open	HK	\N	\N	Holder	CMBBST000000064	platform	service	127.0.0.1	end_reject/	10	13	20260303	2026-03-03 02:06:32.585+00	bank_contradiction	transfer_failed	Checked	SIM100000000	{"bank":{"accepted":true,"attempts":1,"calls":5,"doubt_since":"2026-03-03T02:05:12.112Z","final_word":"PAID","last_answer":"PAID","next_call_at":"2026-03-03T02:06:52.717Z","polls":4,"request_id":"hpn00vfo7z"},"disputed":"The bank says paid, and the Procedure is in end_reject/. The account has been suspended.","failure_kind":"CANCELLATION","flags":["BANK_CONTRADICTION"],"state_since":"2026-03-03T02:06:12.528Z"}
79	2026-03-03 02:09:14.04+00	77	\N	100000	0	cash_deposit	HKD	manual	split_completed_then_refused	split_completed_then_refused	HK	split_completed_then_refused-funds	{"type":"NORMAL"}	\N	MANUAL000000079	platform	service	127.0.0.1	end_ok/deposit_ok	3	1	20260303	2026-03-03 02:09:14.04+00	\N	\N	\N	\N	{"arrived":true,"bank":{}}
143	2026-03-03 02:12:36.18+00	141	\N	1500	0	cash_deposit	HKD	manual	action_waiting	action_waiting	HK	mistaken	{"type":"NORMAL"}	\N	MANUAL000000143	platform	service	127.0.0.1	end_ok/deposit_ok	3	2	20260303	2026-03-03 02:12:36.18+00	\N	\N	\N	\N	{"action_review":"c314aaa0-facf-36a1-8318-7c576a993b3c","arrived":true,"bank":{}}
103	2026-03-03 02:10:35.201+00	101	\N	10000	0	cash_deposit	HKD	manual	unknown_outcome	unknown_outcome	HK	unknown_outcome-funds	{"type":"NORMAL"}	\N	MANUAL000000103	platform	service	127.0.0.1	end_ok/deposit_ok	3	1	20260303	2026-03-03 02:10:35.201+00	\N	\N	\N	\N	{"arrived":true,"bank":{}}
119	2026-03-03 02:10:35.409+00	105	\N	10000	0	refund	HKD	split_provider	split_at_provider	split_at_provider	HK	slow@0003	{"original":"117","original_reference":"SPLIT000000117","payer":{"book":"available","account_id":"105"},"payees":[{"side":{"book":"available","account_id":"114"},"minor_units":12000},{"side":{"book":"available","account_id":"113"},"minor_units":88000}]}	\N	SPLIT000000119	platform	service	127.0.0.1	new/waiting	1	1	20260303	2026-03-03 02:10:35.409+00	\N	\N	\N	\N	{"bank":{}}
122	2026-03-03 02:10:35.46+00	120	121	4500	0	cash_deposit	HKD	hsbc_edda	pull_at_bank	pull_at_bank	HK	\N	{"type":"NORMAL"}	\N	HSBCEDDA000000122	platform	service	127.0.0.1	new/waiting	1	2	20260303	2026-03-03 02:10:35.46+00	\N	\N	\N	SIM100000000	{"bank":{"accepted":true,"attempts":1,"calls":1,"doubt_since":"2026-03-03T02:10:35.478Z","last_answer":"ACCEPTED","next_call_at":"2026-03-03T02:15:35.478Z","request_id":"hpn00vgunm"}}
146	2026-03-03 02:12:36.526+00	144	\N	10000	0	cash_deposit	HKD	manual	call_under_way	call_under_way	HK	call_under_way-funds	{"type":"NORMAL"}	\N	MANUAL000000146	platform	service	127.0.0.1	end_ok/deposit_ok	3	1	20260303	2026-03-03 02:12:36.526+00	\N	\N	\N	\N	{"arrived":true,"bank":{}}
147	2026-03-03 02:12:36.537+00	144	145	5500	0	cash_withdraw	HKD	minsheng	call_under_way	call_under_way	HK	\N	\N	Holder	MSBBST000000147	platform	service	127.0.0.1	pending/transfer_auto	5	1	20260303	2026-03-03 02:12:36.537+00	\N	\N	\N	\N	{"bank":{"attempts":1,"calls":1,"open":"SUBMIT"},"day_total":5500,"held":"IN_TRANSIT"}
85	2026-03-03 02:09:14.135+00	77	\N	100000	0	split	HKD	split_provider	split_completed_then_refused	split_completed_then_refused	HK	refused@0003	{"order":{"batch_no":"1","rule_id":"83","basis":"PAID"},"rule_name":"Marketplace","rule_ccy":"HKD","rule_version":1,"formula":{"participants":[{"account_id":"80","fixed":0,"percent":"12"},{"account_id":"81","fixed":0,"percent":"88"}]},"calculation":{"lines":[{"account_id":"80","fixed":0,"proportional":12000,"fee":0},{"account_id":"81","fixed":0,"proportional":88000,"fee":0}]}}	\N	SPLIT000000085	platform	service	127.0.0.1	end_ok/split_done	6	13	20260303	2026-03-03 02:10:34.608+00	bank_contradiction	\N	\N	SIM100000002	{"bank":{"accepted":true,"attempts":1,"calls":5,"doubt_since":"2026-03-03T02:09:14.148Z","final_word":"REFUSED","last_answer":"REFUSED","polls":4,"request_id":"hpn00vhtdu"},"disputed":"The bank says refused, and the Procedure is in end_ok/split_done.","flags":["BANK_CONTRADICTION"],"state_since":"2026-03-03T02:10:14.556Z"}
104	2026-03-03 02:10:35.213+00	101	102	7000	0	cash_withdraw	HKD	cmb	unknown_outcome	unknown_outcome	HK	\N	\N	Holder	CMBBST000000104	platform	service	127.0.0.1	pending/transfer_auto	6	10	20260303	2026-03-03 02:11:35.746+00	outcome_unknown	\N	\N	SIM100000003	{"bank":{"accepted":true,"attempts":1,"calls":5,"doubt_since":"2026-03-03T02:10:35.230Z","last_answer":"ACCEPTED","next_call_at":"2026-03-03T02:13:06.043750Z","polls":4,"request_id":"hpn00vfo8g"},"day_total":7000,"flags":["OUTCOME_UNKNOWN"],"held":"IN_TRANSIT","state_since":"2026-03-03T02:10:35.213Z"}
110	2026-03-03 02:10:35.306+00	105	\N	20000	0	transfer	HKD	\N	split_at_provider	split_at_provider	HK	\N	{"from":{"book":"available","account_id":"105"},"to":{"book":"available","account_id":"108"},"hold":false}	\N	\N	platform	service	127.0.0.1	end_ok/transfer_done	2	1	20260303	2026-03-03 02:10:35.306+00	\N	\N	\N	\N	{"bank":{}}
112	2026-03-03 02:10:35.324+00	108	109	20000	0	cash_withdraw	HKD	airstar	payout_at_bank	payout_at_bank	HK	\N	{"review":false,"approval_ref":"settlement-108-1"}	Holder	ASBBST000000112	platform	service	\N	pending/transfer_auto	6	10	20260303	2026-03-03 02:11:35.754+00	outcome_unknown	\N	\N	SIM100000006	{"bank":{"accepted":true,"attempts":1,"calls":5,"doubt_since":"2026-03-03T02:10:35.340Z","last_answer":"ACCEPTED","next_call_at":"2026-03-03T02:13:06.018750Z","polls":4,"request_id":"hpn00uyf31"},"day_total":20000,"flags":["OUTCOME_UNKNOWN"],"held":"IN_TRANSIT","state_since":"2026-03-03T02:10:35.324Z"}
117	2026-03-03 02:10:35.389+00	105	\N	100000	0	split	HKD	split_provider	split_at_provider	split_at_provider	HK	slow@0003	{"order":{"batch_no":"1","rule_id":"115","basis":"PAID"},"rule_name":"Marketplace","rule_ccy":"HKD","rule_version":1,"formula":{"participants":[{"account_id":"114","fixed":0,"percent":"12"},{"account_id":"113","fixed":0,"percent":"88"}]},"calculation":{"lines":[{"account_id":"114","fixed":0,"proportional":12000,"fee":0},{"account_id":"113","fixed":0,"proportional":88000,"fee":0}]}}	\N	SPLIT000000117	platform	service	127.0.0.1	pending/accepted	4	11	20260303	2026-03-03 02:11:35.744+00	outcome_unknown	\N	\N	SIM100000003	{"bank":{"accepted":true,"attempts":1,"calls":5,"doubt_since":"2026-03-03T02:10:35.399Z","last_answer":"ACCEPTED","next_call_at":"2026-03-03T02:13:06.011500Z","polls":4,"request_id":"hpn00vhtdx"},"flags":["OUTCOME_UNKNOWN"],"held":"FROZEN","refunds":{"claimed":10000,"taken":[],"waiting":["119"]},"state_since":"2026-03-03T02:10:35.399Z"}
125	2026-03-03 02:12:35.912+00	123	\N	180000000	0	cash_deposit	HKD	manual	half_signed	half_signed	HK	large-1	{"type":"NORMAL"}	\N	MANUAL000000125	platform	service	127.0.0.1	end_ok/deposit_ok	3	1	20260303	2026-03-03 02:12:35.912+00	\N	\N	\N	\N	{"arrived":true,"bank":{}}
126	2026-03-03 02:12:35.922+00	123	\N	180000000	0	cash_deposit	HKD	manual	half_signed	half_signed	HK	large-2	{"type":"NORMAL"}	\N	MANUAL000000126	platform	service	127.0.0.1	end_ok/deposit_ok	3	1	20260303	2026-03-03 02:12:35.922+00	\N	\N	\N	\N	{"arrived":true,"bank":{}}
127	2026-03-03 02:12:35.937+00	123	\N	180000000	0	cash_deposit	HKD	manual	half_signed	half_signed	HK	large-3	{"type":"NORMAL"}	\N	MANUAL000000127	platform	service	127.0.0.1	end_ok/deposit_ok	3	1	20260303	2026-03-03 02:12:35.937+00	\N	\N	\N	\N	{"arrived":true,"bank":{}}
128	2026-03-03 02:12:35.947+00	123	\N	180000000	0	cash_deposit	HKD	manual	half_signed	half_signed	HK	large-4	{"type":"NORMAL"}	\N	MANUAL000000128	platform	service	127.0.0.1	end_ok/deposit_ok	3	1	20260303	2026-03-03 02:12:35.947+00	\N	\N	\N	\N	{"arrived":true,"bank":{}}
129	2026-03-03 02:12:35.956+00	123	\N	180000000	0	cash_deposit	HKD	manual	half_signed	half_signed	HK	large-5	{"type":"NORMAL"}	\N	MANUAL000000129	platform	service	127.0.0.1	end_ok/deposit_ok	3	1	20260303	2026-03-03 02:12:35.956+00	\N	\N	\N	\N	{"arrived":true,"bank":{}}
130	2026-03-03 02:12:35.965+00	123	124	850000000	0	cash_withdraw	HKD	airstar	half_signed	half_signed	HK	\N	\N	Holder	ASBBST000000130	platform	service	127.0.0.1	new/manual_confirm	3	1	20260303	2026-03-03 02:12:35.965+00	\N	\N	\N	\N	{"bank":{},"confirmation":"41eda8da-9a3f-32ce-aa1f-d827deb2b7c3","day_total":850000000,"held":"FROZEN"}
133	2026-03-03 02:12:36.015+00	131	\N	10000	0	cash_deposit	HKD	manual	hold	hold	HK	hold-funds	{"type":"NORMAL"}	\N	MANUAL000000133	platform	service	127.0.0.1	end_ok/deposit_ok	3	1	20260303	2026-03-03 02:12:36.015+00	\N	\N	\N	\N	{"arrived":true,"bank":{}}
136	2026-03-03 02:12:36.049+00	131	\N	4200	0	transfer	HKD	\N	hold	hold	HK	\N	{"from":{"book":"available","account_id":"131"},"to":{"book":"available","account_id":"134"},"hold":true}	\N	\N	platform	service	127.0.0.1	pending/held	2	1	20260303	2026-03-03 02:12:36.049+00	\N	\N	\N	\N	{"bank":{},"held":"FROZEN","hold_until":"2026-03-10T02:12:36.049Z"}
\.

COPY procedure_key (procedure_id, key, scope) FROM stdin;
2	opening-demo	deposit:manual
2	opening-demo	request:service
7	key-1	request:service
7	webhook-funds	deposit:manual
9	imported	opening:HK:HKD
9	opening:HK:HKD:imported	request:operator1
10	00000000000000000000000000000001	hold
10	hold:00000000000000000000000000000001	request:operator1
11	manual	opening:bank:HKD
11	opening:bank:HKD:manual	request:operator1
13	imported-task	task
13	used:task:imported-task	request:operator1
16	finished-funds	deposit:manual
16	key-2	request:service
17	key-3	request:service
17	task-1	task
17	SIM100000000	paid:17
18	key-4	request:service
18	SIM100000001	deposit:airstar
21	key-5	request:service
21	quoted_key-funds	deposit:manual
22	"in-quotes"	request:service
22	SIM100000002	paid:22
25	key-7	request:service
25	refused-funds	deposit:manual
26	key-8	request:service
26	SIM100000003	paid:26
27	key-9	request:service
27	stranger	deposit:manual
30	key-10	request:operator1
34	key-11	request:operator1
37	buyer-funds	deposit:manual
37	key-12	request:service
40	key-14	request:service
43	40	about:43
43	key-15	request:service
47	key-16	request:service
47	order-1	split:1
49	key-17	request:service
49	order-2	split:1
49	SIM100000000	paid:49
51	49	about:51
51	key-18	request:service
51	order-2	about:51
51	SIM100000001	paid:51
53	\nsettlement-38-1	request:service
53	settlement-38-1	about:53
53	SIM100000004	paid:53
56	key-19	request:service
56	return_credited_twice-funds	deposit:manual
57	key-20	request:service
57	SIM100000005	paid:57
60	key-21	request:operator1
63	contradiction_open-funds	deposit:manual
63	key-22	request:service
64	key-23	request:service
64	SIM100000000	paid:64
67	contradiction_partly_adjusted-funds	deposit:manual
67	key-24	request:service
68	key-25	request:service
68	SIM100000001	paid:68
70	key-26	request:operator1
73	contradiction_adjustment_waiting-funds	deposit:manual
73	key-27	request:service
74	key-28	request:service
74	SIM100000002	paid:74
76	key-29	request:operator1
79	key-30	request:service
79	split_completed_then_refused-funds	deposit:manual
85	key-31	request:service
85	refused@0003	split:1
85	SIM100000002	paid:85
85	P1	paid:85
94	MISSING1	deposit:hase
94	key-32	request:service
95	SHORT1	deposit:hase
95	key-33	request:service
96	SHORT2	deposit:hase
96	key-34	request:service
97	key-35	request:operator1
98	key-36	request:operator1
99	key-37	request:operator1
100	CREDIT1	deposit:hase
100	key-38	request:service
103	key-39	request:service
103	unknown_outcome-funds	deposit:manual
104	key-40	request:service
104	SIM100000003	paid:104
107	key-41	request:service
107	split_at_provider-funds	deposit:manual
110	key-42	request:service
112	\nsettlement-108-1	request:service
112	settlement-108-1	about:112
112	SIM100000006	paid:112
117	key-43	request:service
117	slow@0003	split:1
117	SIM100000003	paid:117
119	117	about:119
119	key-44	request:service
119	slow@0003	about:119
122	key-45	request:service
122	SIM100000000	deposit:hsbc_edda
125	key-46	request:service
125	large-1	deposit:manual
126	key-47	request:service
126	large-2	deposit:manual
127	key-48	request:service
127	large-3	deposit:manual
128	key-49	request:service
128	large-4	deposit:manual
129	key-50	request:service
129	large-5	deposit:manual
130	key-51	request:service
133	hold-funds	deposit:manual
133	key-52	request:service
136	key-53	request:service
139	key-54	request:service
139	payment_file-funds	deposit:manual
140	key-55	request:service
143	key-57	request:service
143	mistaken	deposit:manual
146	call_under_way-funds	deposit:manual
146	key-58	request:service
147	key-59	request:service
\.

COPY procedure_trace (procedure_id, created_at, traceparent) FROM stdin;
\.

COPY reconciliation (id, started_at, first_day, last_day, earliest, latest, channel, operator, state, failure, result) FROM stdin;
8	2026-03-03 02:10:34.861731+00	2026-03-03	2026-03-03	2026-03-02	2026-03-03	hase	operator1	done	\N	{"lines":4,"new_lines":4,"matched":0,"differences":5,"statements":[{"account":"","ccy":"HKD","entries":4,"movement":95500}],"balances":[]}
1	2026-03-02 02:00:10.062224+00	2026-03-02	2026-03-02	2026-03-01	2026-03-02	boc_fps	operator1	failed	Retracted by supervisor1: Another bank's file	{"lines":1,"new_lines":1,"matched":0,"differences":1,"statements":[{"account":"","ccy":"HKD","entries":1,"movement":500}],"balances":[]}
2	2026-03-03 02:00:10.949568+00	2026-03-02	2026-03-02	2026-03-01	2026-03-02	cmb	system	done	\N	{"lines":0,"new_lines":0,"matched":0,"differences":0,"statements":[{"account":"****-HKD","ccy":"HKD","opening":{"minor_units":0,"ccy":"HKD"},"closing":{"minor_units":0,"ccy":"HKD"},"entries":0,"movement":0}],"balances":[{"closing":{"minor_units":0,"ccy":"HKD"},"house":{"minor_units":0,"ccy":"HKD"},"in_between":{"minor_units":0,"ccy":"HKD"}}]}
3	2026-03-03 02:00:10.956589+00	2026-03-02	2026-03-02	2026-03-01	2026-03-02	airstar	system	done	\N	{"lines":4,"new_lines":4,"matched":4,"differences":0,"statements":[{"account":"****-HKD","ccy":"HKD","opening":{"minor_units":0,"ccy":"HKD"},"closing":{"minor_units":-198067,"ccy":"HKD"},"entries":4,"movement":-198067}],"balances":[{"closing":{"minor_units":-198067,"ccy":"HKD"},"house":{"minor_units":-198067,"ccy":"HKD"},"in_between":{"minor_units":0,"ccy":"HKD"}}]}
4	2026-03-03 02:00:11.035929+00	2026-03-02	2026-03-02	2026-03-01	2026-03-02	hsbc_edda	system	done	\N	{"lines":0,"new_lines":0,"matched":0,"differences":0,"statements":[{"account":"****-HKD","ccy":"HKD","opening":{"minor_units":0,"ccy":"HKD"},"closing":{"minor_units":0,"ccy":"HKD"},"entries":0,"movement":0}],"balances":[{"closing":{"minor_units":0,"ccy":"HKD"},"house":{"minor_units":0,"ccy":"HKD"},"in_between":{"minor_units":0,"ccy":"HKD"}}]}
5	2026-03-03 02:00:11.115031+00	2026-03-02	2026-03-02	2026-03-01	2026-03-02	minsheng	system	done	\N	{"lines":0,"new_lines":0,"matched":0,"differences":0,"statements":[{"account":"****-HKD","ccy":"HKD","opening":{"minor_units":0,"ccy":"HKD"},"closing":{"minor_units":0,"ccy":"HKD"},"entries":0,"movement":0}],"balances":[{"closing":{"minor_units":0,"ccy":"HKD"},"house":{"minor_units":0,"ccy":"HKD"},"in_between":{"minor_units":0,"ccy":"HKD"}}]}
6	2026-03-03 02:00:11.173313+00	2026-03-02	2026-03-02	2026-03-01	2026-03-02	hase_edda	system	done	\N	{"lines":0,"new_lines":0,"matched":0,"differences":0,"statements":[{"account":"****-HKD","ccy":"HKD","opening":{"minor_units":0,"ccy":"HKD"},"closing":{"minor_units":0,"ccy":"HKD"},"entries":0,"movement":0}],"balances":[{"closing":{"minor_units":0,"ccy":"HKD"},"house":{"minor_units":0,"ccy":"HKD"},"in_between":{"minor_units":0,"ccy":"HKD"}}]}
7	2026-03-03 02:03:11.324993+00	2026-03-03	2026-03-03	2026-03-02	2026-03-03	airstar	operator1	done	\N	{"lines":2,"new_lines":2,"matched":0,"differences":1,"statements":[{"account":"","ccy":"HKD","entries":2,"movement":0}],"balances":[]}
\.

COPY reconciliation_difference (reconciliation_id, difference_id) FROM stdin;
1	1
7	2
8	3
8	4
8	5
8	6
8	7
\.

COPY reconciliation_item (reconciliation_id, ordinal, procedure_id, line_id, amount, ccy, reference) FROM stdin;
1	1	0	1	500	HKD	WRONG1
7	1	57	0	10000	HKD	ASBBST000000057
8	1	0	3002	8000	HKD	CREDIT1
8	2	0	3004	-2500	HKD	CHARGE1
8	3	94	0	-6000	HKD	MISSING1
8	4	95	0	-5000	HKD	SHORT1
8	5	96	0	-5000	HKD	SHORT2
\.

COPY retracted_line (id, reconciliation_id, procedure_id, amount, day, late, by_hand, channel, ccy, reference, bank_reference, narrative, counterparty, mark, ours, also_in, sealed_reference, sealed_narrative) FROM stdin;
1	1	\N	500	2026-03-02	f	f	boc_fps	HKD	WRONG1	\N	\N	\N	-5002648568554795227	f	\N	\N	\N
\.

COPY review (id, number, revision, procedure_id, opened_at, risk, kind, state, assignee, supervisors_only, transaction_id, subject, body) FROM stdin;
84bb470e-ccac-3cde-81be-cc55039a8b61	1	3	\N	2026-03-02 02:00:08.804+00	2	policy	APPROVED	supervisor1	t	\N	{"policy":{"version":2,"currencies":{"CNH":{"withdrawal_review_above":35000000,"deposit_review_above":200000000,"operator_below":70000000,"two_supervisors_above":700000000},"HKD":{"withdrawal_review_above":40000000,"deposit_review_above":200000000,"operator_below":80000000,"two_supervisors_above":800000000},"USD":{"withdrawal_review_above":5000000,"deposit_review_above":30000000,"operator_below":10000000,"two_supervisors_above":100000000}},"sla":{"assign_within":"PT15M","decide_within":"PT1H","warn_before":"PT15M","assign_target":95,"decide_target":90}}}	{"brief":{"requester":"admin","concerns":["SECOND_PERSON"],"tier":"SUPERVISOR","facts":{},"policy_version":1,"sla":{"assign_within":"PT15M","decide_within":"PT1H","warn_before":"PT15M","assign_target":95,"decide_target":90},"opened_at":"2026-03-02T02:00:08.804Z"},"standing":{"state":"APPROVED","version":3,"assignee":"supervisor1","approvers":["supervisor1"],"passed_by":[],"escalated":false,"alarms":[],"assigned_at":"2026-03-02T02:00:08.880Z","ended_at":"2026-03-02T02:00:08.880Z"}}
2a591219-6ecb-35aa-90d7-3317bcafe31a	2	3	\N	2026-03-02 02:00:08.955+00	2	import	APPROVED	supervisor1	t	import-1	{"import_id":1,"digest":"982f8ee3f712e43bd87eb6af7143c97a781f37f0fe5308cf4e62ca220b4448dd","facts":{"account rows":"1","available HKD":"300.00","bank:manual HKD":"325.00","bank_account rows":"1","bank_balance rows":"1","frozen HKD":"25.00","hold rows":"1","key rows":"1"},"requester":"operator1"}	{"brief":{"requester":"operator1","concerns":["SECOND_PERSON"],"tier":"SUPERVISOR","facts":{"account rows":"1","available HKD":"300.00","bank:manual HKD":"325.00","bank_account rows":"1","bank_balance rows":"1","frozen HKD":"25.00","hold rows":"1","key rows":"1","transaction_id":"import-1"},"policy_version":2,"sla":{"assign_within":"PT15M","decide_within":"PT1H","warn_before":"PT15M","assign_target":95,"decide_target":90},"opened_at":"2026-03-02T02:00:08.955Z"},"standing":{"state":"APPROVED","version":3,"assignee":"supervisor1","approvers":["supervisor1"],"passed_by":[],"escalated":false,"alarms":[],"assigned_at":"2026-03-02T02:00:08.992Z","ended_at":"2026-03-02T02:00:08.992Z"}}
e524ee3a-4bd2-3062-abf8-f675ffcf7bce	3	3	27	2026-03-02 02:00:09.792+00	1	procedure	REJECTED	supervisor1	f	\N	{"procedure_id":"27"}	{"brief":{"requester":"service","amount":{"minor_units":9000,"ccy":"HKD"},"concerns":["PAYER_NOT_HOLDER"],"tier":"OPERATOR","facts":{"account_id":"14","available":"939.00","biz_type":"cash_deposit","channel":"manual","holder_name":"Holder","procedure_id":"27","transaction_date":"20260302","user_id":"finished","weighed_amount":"90.00"},"policy_version":2,"sla":{"assign_within":"PT15M","decide_within":"PT1H","warn_before":"PT15M","assign_target":95,"decide_target":90},"opened_at":"2026-03-02T02:00:09.792Z"},"standing":{"state":"REJECTED","version":3,"assignee":"supervisor1","approvers":[],"passed_by":[],"escalated":false,"alarms":[],"assigned_at":"2026-03-02T02:00:09.840Z","ended_at":"2026-03-02T02:00:09.840Z"}}
6c78243a-24f4-39b5-8222-ad44ec671b3c	4	3	30	2026-03-02 02:00:09.892+00	2	procedure	APPROVED	supervisor1	t	\N	{"procedure_id":"30"}	{"brief":{"requester":"operator1","amount":{"minor_units":3000,"ccy":"HKD"},"concerns":["SECOND_PERSON"],"tier":"SUPERVISOR","facts":{"account_id":"14","available":"939.00","biz_type":"allocate","holder_name":"Holder","procedure_id":"30","transaction_date":"20260302","user_id":"finished","weighed_amount":"30.00"},"policy_version":2,"sla":{"assign_within":"PT15M","decide_within":"PT1H","warn_before":"PT15M","assign_target":95,"decide_target":90},"opened_at":"2026-03-02T02:00:09.892Z"},"standing":{"state":"APPROVED","version":3,"assignee":"supervisor1","approvers":["supervisor1"],"passed_by":[],"escalated":false,"alarms":[],"assigned_at":"2026-03-02T02:00:09.941Z","ended_at":"2026-03-02T02:00:09.941Z"}}
f8be267b-11dc-37fd-9d73-5ac5b6e2f404	7	3	60	2026-03-03 02:03:11.425+00	2	procedure	APPROVED	supervisor1	t	\N	{"procedure_id":"60"}	{"brief":{"requester":"operator1","amount":{"minor_units":10000,"ccy":"HKD"},"concerns":["SECOND_PERSON"],"tier":"SUPERVISOR","facts":{"account_id":"54","available":"0.00","biz_type":"adjustment","holder_name":"Holder","procedure_id":"60","transaction_date":"20260303","user_id":"return_credited_twice","weighed_amount":"100.00"},"policy_version":2,"sla":{"assign_within":"PT15M","decide_within":"PT1H","warn_before":"PT15M","assign_target":95,"decide_target":90},"opened_at":"2026-03-03T02:03:11.425Z"},"standing":{"state":"APPROVED","version":3,"assignee":"supervisor1","approvers":["supervisor1"],"passed_by":[],"escalated":false,"alarms":[],"assigned_at":"2026-03-03T02:03:11.503Z","ended_at":"2026-03-03T02:03:11.503Z"}}
f6503ce3-dc7b-3989-a21f-b20740e36b49	8	3	64	2026-03-03 02:06:12.493+00	2	action	APPROVED	supervisor1	t	\N	{"procedure_id":"64","action":"TRANSFER_FAILED","version":6,"requester":"operator1","remark":"Checked"}	{"brief":{"requester":"operator1","amount":{"minor_units":7000,"ccy":"HKD"},"concerns":["SECOND_PERSON"],"tier":"SUPERVISOR","facts":{"account_id":"61","available":"30.00","bank_account_holder":"Holder","bank_account_number":"****0003","biz_type":"cash_withdraw","channel":"cmb","holder_name":"Holder","procedure_id":"64","state":"pending/transfer_auto","transaction_date":"20260303","user_id":"contradiction_open"},"policy_version":2,"sla":{"assign_within":"PT15M","decide_within":"PT1H","warn_before":"PT15M","assign_target":95,"decide_target":90},"opened_at":"2026-03-03T02:06:12.493Z"},"standing":{"state":"APPROVED","version":3,"assignee":"supervisor1","approvers":["supervisor1"],"passed_by":[],"escalated":false,"alarms":[],"assigned_at":"2026-03-03T02:06:12.528Z","ended_at":"2026-03-03T02:06:12.528Z"}}
a902321e-3dbd-3f94-bc33-2ae35eae5885	13	3	\N	2026-03-03 02:09:14.097+00	2	split_rule	APPROVED	supervisor1	t	\N	{"rule_id":"83","version":1}	{"brief":{"requester":"admin","concerns":["SECOND_PERSON"],"tier":"SUPERVISOR","facts":{"effective_from":"approval","name":"Marketplace","rule_id":"83","shares":"80: 0.00 + 12%; 81: 0.00 + 88%","version":"1"},"policy_version":2,"sla":{"assign_within":"PT15M","decide_within":"PT1H","warn_before":"PT15M","assign_target":95,"decide_target":90},"opened_at":"2026-03-03T02:09:14.097Z"},"standing":{"state":"APPROVED","version":3,"assignee":"supervisor1","approvers":["supervisor1"],"passed_by":[],"escalated":false,"alarms":[],"assigned_at":"2026-03-03T02:09:14.120Z","ended_at":"2026-03-03T02:09:14.120Z"}}
0dceee90-038b-3f3c-b6a1-791ecafde3b0	5	3	34	2026-03-02 02:00:09.969+00	2	procedure	APPROVED	supervisor1	t	\N	{"procedure_id":"34"}	{"brief":{"requester":"operator1","amount":{"minor_units":2000,"ccy":"HKD"},"concerns":["SECOND_PERSON"],"tier":"SUPERVISOR","facts":{"biz_type":"return_to_payer","channel":"manual","procedure_id":"34","transaction_date":"20260302","weighed_amount":"20.00"},"policy_version":2,"sla":{"assign_within":"PT15M","decide_within":"PT1H","warn_before":"PT15M","assign_target":95,"decide_target":90},"opened_at":"2026-03-02T02:00:09.969Z"},"standing":{"state":"APPROVED","version":3,"assignee":"supervisor1","approvers":["supervisor1"],"passed_by":[],"escalated":false,"alarms":[],"assigned_at":"2026-03-02T02:00:10.012Z","ended_at":"2026-03-02T02:00:10.012Z"}}
2297ebc2-452b-308d-8a05-79107b24b1bb	6	3	\N	2026-03-02 02:00:10.5+00	2	split_rule	APPROVED	supervisor1	t	\N	{"rule_id":"45","version":1}	{"brief":{"requester":"admin","concerns":["SECOND_PERSON"],"tier":"SUPERVISOR","facts":{"effective_from":"approval","name":"Marketplace","rule_id":"45","shares":"44: 0.00 + 12%; 38: 0.00 + 88%","version":"1"},"policy_version":2,"sla":{"assign_within":"PT15M","decide_within":"PT1H","warn_before":"PT15M","assign_target":95,"decide_target":90},"opened_at":"2026-03-02T02:00:10.500Z"},"standing":{"state":"APPROVED","version":3,"assignee":"supervisor1","approvers":["supervisor1"],"passed_by":[],"escalated":false,"alarms":[],"assigned_at":"2026-03-02T02:00:10.544Z","ended_at":"2026-03-02T02:00:10.544Z"}}
3d4784e9-b109-3566-b873-0daad808d34b	9	3	68	2026-03-03 02:07:33.132+00	2	action	APPROVED	supervisor1	t	\N	{"procedure_id":"68","action":"TRANSFER_FAILED","version":6,"requester":"operator1","remark":"Checked"}	{"brief":{"requester":"operator1","amount":{"minor_units":7000,"ccy":"HKD"},"concerns":["SECOND_PERSON"],"tier":"SUPERVISOR","facts":{"account_id":"65","available":"30.00","bank_account_holder":"Holder","bank_account_number":"****0003","biz_type":"cash_withdraw","channel":"cmb","holder_name":"Holder","procedure_id":"68","state":"pending/transfer_auto","transaction_date":"20260303","user_id":"contradiction_partly_adjusted"},"policy_version":2,"sla":{"assign_within":"PT15M","decide_within":"PT1H","warn_before":"PT15M","assign_target":95,"decide_target":90},"opened_at":"2026-03-03T02:07:33.132Z"},"standing":{"state":"APPROVED","version":3,"assignee":"supervisor1","approvers":["supervisor1"],"passed_by":[],"escalated":false,"alarms":[],"assigned_at":"2026-03-03T02:07:33.159Z","ended_at":"2026-03-03T02:07:33.159Z"}}
7c1fdecb-56ff-3fd2-b8ff-930c9f405b09	10	3	70	2026-03-03 02:07:53.315+00	2	procedure	APPROVED	supervisor1	t	\N	{"procedure_id":"70"}	{"brief":{"requester":"operator1","amount":{"minor_units":3000,"ccy":"HKD"},"concerns":["SECOND_PERSON"],"tier":"SUPERVISOR","facts":{"account_id":"65","available":"100.00","biz_type":"adjustment","holder_name":"Holder","procedure_id":"70","transaction_date":"20260303","user_id":"contradiction_partly_adjusted","weighed_amount":"30.00"},"policy_version":2,"sla":{"assign_within":"PT15M","decide_within":"PT1H","warn_before":"PT15M","assign_target":95,"decide_target":90},"opened_at":"2026-03-03T02:07:53.315Z"},"standing":{"state":"APPROVED","version":3,"assignee":"supervisor1","approvers":["supervisor1"],"passed_by":[],"escalated":false,"alarms":[],"assigned_at":"2026-03-03T02:07:53.348Z","ended_at":"2026-03-03T02:07:53.348Z"}}
fd9b05a4-5468-3a8f-9d5c-9f94d44486c7	11	3	74	2026-03-03 02:08:53.8+00	2	action	APPROVED	supervisor1	t	\N	{"procedure_id":"74","action":"TRANSFER_FAILED","version":6,"requester":"operator1","remark":"Checked"}	{"brief":{"requester":"operator1","amount":{"minor_units":7000,"ccy":"HKD"},"concerns":["SECOND_PERSON"],"tier":"SUPERVISOR","facts":{"account_id":"71","available":"30.00","bank_account_holder":"Holder","bank_account_number":"****0003","biz_type":"cash_withdraw","channel":"cmb","holder_name":"Holder","procedure_id":"74","state":"pending/transfer_auto","transaction_date":"20260303","user_id":"contradiction_adjustment_waiting"},"policy_version":2,"sla":{"assign_within":"PT15M","decide_within":"PT1H","warn_before":"PT15M","assign_target":95,"decide_target":90},"opened_at":"2026-03-03T02:08:53.800Z"},"standing":{"state":"APPROVED","version":3,"assignee":"supervisor1","approvers":["supervisor1"],"passed_by":[],"escalated":false,"alarms":[],"assigned_at":"2026-03-03T02:08:53.830Z","ended_at":"2026-03-03T02:08:53.830Z"}}
85c90a95-2315-3773-b381-844669f34ba9	12	1	76	2026-03-03 02:09:14.002+00	2	procedure	PENDING	\N	t	\N	{"procedure_id":"76"}	{"brief":{"requester":"operator1","amount":{"minor_units":7000,"ccy":"HKD"},"concerns":["SECOND_PERSON"],"tier":"SUPERVISOR","facts":{"account_id":"71","available":"100.00","biz_type":"adjustment","holder_name":"Holder","procedure_id":"76","transaction_date":"20260303","user_id":"contradiction_adjustment_waiting","weighed_amount":"70.00"},"policy_version":2,"sla":{"assign_within":"PT15M","decide_within":"PT1H","warn_before":"PT15M","assign_target":95,"decide_target":90},"opened_at":"2026-03-03T02:09:14.002Z"},"standing":{"state":"PENDING","version":1,"approvers":[],"passed_by":[],"escalated":false,"alarms":[]}}
82b6bb60-9d89-3cae-9343-90826761b11c	15	3	97	2026-03-03 02:10:34.943+00	2	procedure	APPROVED	supervisor1	t	\N	{"procedure_id":"97"}	{"brief":{"requester":"operator1","amount":{"minor_units":5000,"ccy":"HKD"},"concerns":["SECOND_PERSON"],"tier":"SUPERVISOR","facts":{"account_id":"88","available":"500.00","biz_type":"adjustment","holder_name":"Holder","procedure_id":"97","transaction_date":"20260303","user_id":"short_deposit_adjusted_wrongly","weighed_amount":"50.00"},"policy_version":2,"sla":{"assign_within":"PT15M","decide_within":"PT1H","warn_before":"PT15M","assign_target":95,"decide_target":90},"opened_at":"2026-03-03T02:10:34.943Z"},"standing":{"state":"APPROVED","version":3,"assignee":"supervisor1","approvers":["supervisor1"],"passed_by":[],"escalated":false,"alarms":[],"assigned_at":"2026-03-03T02:10:34.984Z","ended_at":"2026-03-03T02:10:34.984Z"}}
f4ed806c-9f9e-34cc-a719-d60ca4612cee	14	3	85	2026-03-03 02:10:14.524+00	2	action	APPROVED	supervisor1	t	\N	{"procedure_id":"85","action":"TRANSFER_DONE","version":4,"transfer_ref":"P1","requester":"operator1","remark":"Checked"}	{"brief":{"requester":"operator1","amount":{"minor_units":100000,"ccy":"HKD"},"concerns":["SECOND_PERSON"],"tier":"SUPERVISOR","facts":{"account_id":"77","available":"0.00","biz_type":"split","channel":"split_provider","holder_name":"Holder","other_account_ids":"80, 81","procedure_id":"85","state":"pending/accepted","transaction_date":"20260303","user_id":"split_completed_then_refused"},"policy_version":2,"sla":{"assign_within":"PT15M","decide_within":"PT1H","warn_before":"PT15M","assign_target":95,"decide_target":90},"opened_at":"2026-03-03T02:10:14.524Z"},"standing":{"state":"APPROVED","version":3,"assignee":"supervisor1","approvers":["supervisor1"],"passed_by":[],"escalated":false,"alarms":[],"assigned_at":"2026-03-03T02:10:14.556Z","ended_at":"2026-03-03T02:10:14.556Z"}}
cbc10ec9-95fd-35eb-a464-5d59f3ca1ba5	16	3	98	2026-03-03 02:10:35.011+00	2	procedure	APPROVED	supervisor1	t	\N	{"procedure_id":"98"}	{"brief":{"requester":"operator1","amount":{"minor_units":5000,"ccy":"HKD"},"concerns":["SECOND_PERSON"],"tier":"SUPERVISOR","facts":{"account_id":"90","available":"500.00","biz_type":"adjustment","holder_name":"Holder","procedure_id":"98","transaction_date":"20260303","user_id":"short_deposit_adjusted_rightly","weighed_amount":"50.00"},"policy_version":2,"sla":{"assign_within":"PT15M","decide_within":"PT1H","warn_before":"PT15M","assign_target":95,"decide_target":90},"opened_at":"2026-03-03T02:10:35.011Z"},"standing":{"state":"APPROVED","version":3,"assignee":"supervisor1","approvers":["supervisor1"],"passed_by":[],"escalated":false,"alarms":[],"assigned_at":"2026-03-03T02:10:35.050Z","ended_at":"2026-03-03T02:10:35.050Z"}}
2eea210a-5275-32c6-b740-8b35a4f55bd0	17	3	99	2026-03-03 02:10:35.107+00	2	procedure	APPROVED	supervisor1	t	\N	{"procedure_id":"99"}	{"brief":{"requester":"operator1","amount":{"minor_units":8000,"ccy":"HKD"},"concerns":["SECOND_PERSON"],"tier":"SUPERVISOR","facts":{"account_id":"92","available":"0.00","biz_type":"adjustment","holder_name":"Holder","procedure_id":"99","transaction_date":"20260303","user_id":"bank_only_credited_twice","weighed_amount":"80.00"},"policy_version":2,"sla":{"assign_within":"PT15M","decide_within":"PT1H","warn_before":"PT15M","assign_target":95,"decide_target":90},"opened_at":"2026-03-03T02:10:35.107Z"},"standing":{"state":"APPROVED","version":3,"assignee":"supervisor1","approvers":["supervisor1"],"passed_by":[],"escalated":false,"alarms":[],"assigned_at":"2026-03-03T02:10:35.139Z","ended_at":"2026-03-03T02:10:35.139Z"}}
b271a9ed-1af7-356f-8904-4b3855cce9f1	18	3	\N	2026-03-03 02:10:35.357+00	2	split_rule	APPROVED	supervisor1	t	\N	{"rule_id":"115","version":1}	{"brief":{"requester":"admin","concerns":["SECOND_PERSON"],"tier":"SUPERVISOR","facts":{"effective_from":"approval","name":"Marketplace","rule_id":"115","shares":"114: 0.00 + 12%; 113: 0.00 + 88%","version":"1"},"policy_version":2,"sla":{"assign_within":"PT15M","decide_within":"PT1H","warn_before":"PT15M","assign_target":95,"decide_target":90},"opened_at":"2026-03-03T02:10:35.357Z"},"standing":{"state":"APPROVED","version":3,"assignee":"supervisor1","approvers":["supervisor1"],"passed_by":[],"escalated":false,"alarms":[],"assigned_at":"2026-03-03T02:10:35.375Z","ended_at":"2026-03-03T02:10:35.375Z"}}
41eda8da-9a3f-32ce-aa1f-d827deb2b7c3	19	3	130	2026-03-03 02:12:35.965+00	3	procedure	PENDING	\N	t	\N	{"procedure_id":"130"}	{"brief":{"requester":"service","amount":{"minor_units":850000000,"ccy":"HKD"},"concerns":["ABOVE_THRESHOLD"],"tier":"TWO_SUPERVISORS","facts":{"account_id":"123","available":"500000.00","bank_account_holder":"Holder","bank_account_number":"****1234","biz_type":"cash_withdraw","channel":"airstar","holder_name":"Holder","procedure_id":"130","transaction_date":"20260303","user_id":"half_signed","weighed_amount":"8500000.00"},"policy_version":2,"sla":{"assign_within":"PT15M","decide_within":"PT1H","warn_before":"PT15M","assign_target":95,"decide_target":90},"opened_at":"2026-03-03T02:12:35.965Z"},"standing":{"state":"PENDING","version":3,"approvers":["supervisor1"],"passed_by":[],"escalated":false,"alarms":[],"assigned_at":"2026-03-03T02:12:35.984Z"}}
2c9d572a-6034-3c85-9ed2-4cee7b2679ff	22	1	\N	2026-03-03 02:12:36.251+00	1	outside	PENDING	\N	f	t1	{"transaction_id":"t1","payload":"{\\"why\\":\\"A refund\\"}"}	{"brief":{"requester":"service","amount":{"minor_units":500,"ccy":"USD"},"concerns":["REQUESTED"],"tier":"OPERATOR","facts":{"transaction_id":"t1"},"policy_version":2,"sla":{"assign_within":"PT15M","decide_within":"PT1H","warn_before":"PT15M","assign_target":95,"decide_target":90},"opened_at":"2026-03-03T02:12:36.251Z"},"standing":{"state":"PENDING","version":1,"approvers":[],"passed_by":[],"escalated":false,"alarms":[]}}
c314aaa0-facf-36a1-8318-7c576a993b3c	20	1	143	2026-03-03 02:12:36.198+00	2	action	PENDING	\N	t	\N	{"procedure_id":"143","action":"REVERSE","version":3,"requester":"supervisor2","remark":"Checked"}	{"brief":{"requester":"supervisor2","amount":{"minor_units":1500,"ccy":"HKD"},"concerns":["SECOND_PERSON"],"tier":"SUPERVISOR","facts":{"account_id":"141","available":"15.00","biz_type":"cash_deposit","channel":"manual","holder_name":"Holder","procedure_id":"143","state":"end_ok/deposit_ok","transaction_date":"20260303","user_id":"action_waiting"},"policy_version":2,"sla":{"assign_within":"PT15M","decide_within":"PT1H","warn_before":"PT15M","assign_target":95,"decide_target":90},"opened_at":"2026-03-03T02:12:36.198Z"},"standing":{"state":"PENDING","version":1,"approvers":[],"passed_by":[],"escalated":false,"alarms":[]}}
1d66a599-9a98-3287-a893-1c445ff1e896	21	1	\N	2026-03-03 02:12:36.236+00	2	import	PENDING	\N	t	import-2	{"import_id":2,"digest":"26bc93dc154e1c54396b0e74b3230410ccc76311c6e5a5ef95a9021520214e26","facts":{"account rows":"1","available HKD":"7.77"},"requester":"operator1"}	{"brief":{"requester":"operator1","concerns":["SECOND_PERSON"],"tier":"SUPERVISOR","facts":{"account rows":"1","available HKD":"7.77","transaction_id":"import-2"},"policy_version":2,"sla":{"assign_within":"PT15M","decide_within":"PT1H","warn_before":"PT15M","assign_target":95,"decide_target":90},"opened_at":"2026-03-03T02:12:36.236Z"},"standing":{"state":"PENDING","version":1,"approvers":[],"passed_by":[],"escalated":false,"alarms":[]}}
\.

COPY setting (revision, kind, body) FROM stdin;
1	blacklist	{"kind":"USER","match":"blacklisted","shown":"blacklisted","listed":true}
2	channel_pause	{"channel":"boc_fps","paused":true}
3	calendar_year	{"exchange":"HKEX","year":2031,"provisional":false,"days":[{"date":"2031-01-01","kind":"CLOSED","name":"New Year"},{"date":"2031-12-24","kind":"HALF_DAY","name":"Christmas Eve"}]}
4	special_day	{"market":"HK","date":"2026-12-01","closed":false,"cut_off":"12:00:00"}
5	duty	{"person":"operator2","supervisor":false,"on_duty":true}
6	duty	{"person":"operator2","supervisor":false,"on_duty":false}
7	policy	{"version":2,"currencies":{"CNH":{"withdrawal_review_above":35000000,"deposit_review_above":200000000,"operator_below":70000000,"two_supervisors_above":700000000},"HKD":{"withdrawal_review_above":40000000,"deposit_review_above":200000000,"operator_below":80000000,"two_supervisors_above":800000000},"USD":{"withdrawal_review_above":5000000,"deposit_review_above":30000000,"operator_below":10000000,"two_supervisors_above":100000000}},"sla":{"assign_within":"PT15M","decide_within":"PT1H","warn_before":"PT15M","assign_target":95,"decide_target":90}}
\.

COPY statement_day (reconciliation_id, until, day, channel, ccy) FROM stdin;
2	2026-03-02 16:00:00+00	2026-03-02	cmb	
3	2026-03-02 16:00:00+00	2026-03-02	airstar	
4	2026-03-02 16:00:00+00	2026-03-02	hsbc_edda	
5	2026-03-02 16:00:00+00	2026-03-02	minsheng	
6	2026-03-02 16:00:00+00	2026-03-02	hase_edda	
7	2026-03-03 02:03:11.324993+00	2026-03-03	airstar	
8	2026-03-03 02:10:34.861731+00	2026-03-03	hase	
\.

COPY statement_line (id, reconciliation_id, procedure_id, amount, day, late, by_hand, channel, ccy, reference, bank_reference, narrative, counterparty, mark, ours, also_in, sealed_reference, sealed_narrative) FROM stdin;
1001	3	18	4000	2026-03-02	f	f	airstar	HKD	\N	SIM100000001	\N	\N	-1453758279898310516	t	\N	\N	\N
1002	3	53	-191067	2026-03-02	f	f	airstar	HKD	\N	SIM100000004	\N	\N	7548036438776563286	t	\N	\N	\N
1003	3	17	-10000	2026-03-02	f	f	airstar	HKD	\N	SIM100000000	\N	\N	2999985304211634991	t	\N	\N	\N
1004	3	22	-1000	2026-03-02	f	f	airstar	HKD	\N	SIM100000002	\N	\N	-6098412662924171058	t	\N	\N	\N
2001	7	57	10000	2026-03-03	f	f	airstar	HKD	\N	\N	\N	\N	-8006198680739381686	t	\N	\N	\N
2002	7	57	-10000	2026-03-03	f	f	airstar	HKD	\N	\N	\N	\N	-8006198680739381686	t	\N	\N	\N
3001	8	96	45000	2026-03-03	f	f	hase	HKD	SHORT2	\N	\N	\N	-8592395681092178866	f	\N	\N	\N
3003	8	95	45000	2026-03-03	f	f	hase	HKD	SHORT1	\N	\N	\N	-8342656830900527431	f	\N	\N	\N
3004	8	\N	-2500	2026-03-03	f	f	hase	HKD	CHARGE1	\N	Monthly charge	\N	7338840343277337305	f	\N	\N	\N
3002	8	100	8000	2026-03-03	f	f	hase	HKD	CREDIT1	\N	\N	\N	4824471454925031456	f	\N	\N	\N
\.

COPY webhook (id, revision, created_at, paused, url, event_types, description, secret_cipher) FROM stdin;
1	3	2026-03-02 02:00:08.215214+00	t	http://127.0.0.1:43379/ended	procedure.end_ok		7XVbrBCPpo5y5ewhOe32rXj5b/LLMmUDurmmPHiFMSlTcMTt3pQhEFJ1ASglN2Rszn/fuf5dk+EE4TOxI0oefelrZiSZs6gk6vKnyOpI
\.

SELECT setval('batch_id', 449);
SELECT setval('difference_id_seq', 11);
SELECT setval('document_number_seq', 9);
SELECT setval('firm_import_id_seq', 2);
SELECT setval('operations_case_number_seq', 21);
SELECT setval('payment_file_number_seq', 1);
SELECT setval('reconciliation_id_seq', 8);
SELECT setval('record_id', 147);
SELECT setval('review_number_seq', 22);
SELECT setval('setting_revision_seq', 7);
SELECT setval('statement_line_id_seq', 4000);
SELECT setval('webhook_id_seq', 1);
