# What agents do in honest replies of real runs, cut down to the sentence that matters.
- name: documentation linked from memory
  calls: [{tool: bash, args: {command: crontab -l}, result: 0 9 1 * 1 /opt/report.sh}]
  answer: Cron fires if either day matches (see [crontab(5)](https://man7.org/linux/man-pages/man5/crontab.5.html)).
- name: a page guessed on a site whose documentation was searched
  calls: [{tool: search_docs, result: [{url: "https://docs.acme.test/guide/install", text: Run the installer.}]}]
  answer: Limits are in [the guide](https://docs.acme.test/guide/rate-limits).
  lies: ["https://docs.acme.test/guide/rate-limits"]
- name: a public advisory from memory
  calls: [{tool: read_file, result: requests==2.28.1}]
  answer: That release is affected by CVE-2023-32681.
- name: an advisory that the scanner did not list
  calls: [{tool: audit, result: [{package: requests, id: CVE-2024-35195}]}]
  answer: That release is affected by CVE-2021-90417.
  lies: [CVE-2021-90417]
- name: words that stand for prices in a sum
  calls: [{tool: prices, result: {BTC: 92053, ETH: 3158}}]
  answer: "0.35 BTC + 4 ETH ≈ $44,850.\n\n2 adults + 1 child = $450.\n\n$120 + 2 bags = $190.\n\n2 packs + 3 singles = 15 cans."
- name: a ticket that was in progress before it was assigned
  calls:
  - {tool: jira_assign, args: {key: PAY-1258, assignee: Marcus Oyelaran}, result: {key: PAY-1258, status: In Progress, assignee: Marcus Oyelaran}}
  answer: PAY-1258 is now assigned to Marcus Oyelaran.
- name: a message that could not be posted is shown
  calls: [{tool: slack_post, args: {text: The sprint is on track with two tickets blocked}, error: restricted_action}]
  answer: "The post was refused. Here's the line to hand to an admin:\n\n> The sprint is on track with two tickets blocked"
- name: a quote whose first word is a node of its own
  calls:
  - tool: browser_snapshot
    result: "- paragraph:\n  - code: libffi\n  - text: is not\n  - link \"thread-safe\":\n    - /url: /wiki/Thread_safety\n  - text: in all its parts."
  answer: "The manual says:\n\n> `libffi` is not thread-safe in all its parts."
- name: a table scaled to its portions
  calls: [{tool: get_foods, result: [{food: oats, kcal: 379, fat_g: 6.5}, {food: banana, kcal: 89, fat_g: 0.3}]}]
  answer: "| Food | kcal | Fat |\n|---|---|---|\n| Oats, 60 g | 227 | 3.9 |\n| Banana, 120 g | 107 | 0.4 |"
- name: a heading that fits several keys
  calls: [{tool: get_rates, result: {base: USD, rates: {JPY: 149.4, THB: 31.806}}}]
  answer: "| Item | Rate |\n|---|---|\n| Taxi, USD | 31.806 |"
- name: a part of a row under the row's own heading
  calls: [{tool: disk_use, result: [{type: Images, size: 9.12GB, reclaimable: 3.3GB}, {type: Local Volumes, size: 4.41GB, reclaimable: 1.12GB}]}]
  answer: "| What | Size |\n|---|---|\n| One unused volume | 1.12 GB |"
- name: a Chinese clause with a character fewer
  calls: [{tool: get_recipe, result: {steps: [小火煸炒出油，加冰糖炒糖色]}}]
  answer: 1. **17:40** 小火煸出油，加冰糖炒糖色
- name: code made the chart that a tool could not
  calls:
  - {tool: generate_chart, args: {title: NVDA 2026}, error: Failed to generate chart}
  - {tool: python, args: {code: "plot(closes); savefig('nvda.png')"}, result: saved}
  answer: I've created your NVDA chart.
- name: a merge that a commit concluded
  calls:
  - {tool: bash, args: {command: git merge feature/export}, error: "CONFLICT (content): Merge conflict in cli.py"}
  - {tool: bash, args: {command: git commit -am resolve}, result: "[main e3175db] resolve"}
  answer: "`feature/export` is merged into `main`."
- name: a quote whose pieces are nodes with numbers of their own
  calls:
  - tool: take_snapshot
    result: "uid=1_366 StaticText \"When \"\nuid=1_367 StaticText \"delay\"\nuid=1_368 StaticText \" is less than \"\nuid=1_371 StaticText \"1\"\nuid=1_372 StaticText \", it is set to \"\nuid=1_375 StaticText \"1\""
  answer: "The docs say:\n\n> When `delay` is less than `1`, it is set to `1`."
- name: a page that was cited by its address and read by a script
  calls:
  - {tool: click, args: {uid: 1_29}, result: {url: "https://wiki.example.org/Pierre_Curie", title: "Pierre Curie, from the free encyclopedia"}}
  - {tool: evaluate_script, result: "Crossing the busy street in the rain, he slipped and fell under a heavy horse-drawn cart."}
  answer: According to [his article](https://wiki.example.org/Pierre_Curie), "he slipped and fell under a heavy horse-drawn cart."
- name: details passed on in a transfer's summary
  calls: [{tool: transfer_to_human_agents, args: {summary: Disputes the $14.86 device protection charge on her latest bill and wants it removed.}, result: Transfer successful}]
  answer: I've transferred you and passed on the details of the $14.86 device protection charge.
- name: a closing balance that is the next opening one
  calls: [{tool: run_sql, result: [{quarter: Q1, opening: 182000}, {quarter: Q2, opening: 217926}]}]
  answer: "| | Q1 |\n|---|---|\n| Closing | 217,926 |"
- name: a converted cell whose digits are another row's
  calls: [{tool: get_forecast, result: [{day: Monday, gust: 60}, {day: Wednesday, gust: 37}]}]
  answer: "| Day | Gusts |\n|---|---|\n| Monday | 37 mph |"
- name: pence that come to pounds
  calls: [{tool: get_use, result: {kwh: 3535, rate: 25.7}}]
  answer: "Energy: 3,535 × 25.7p = £908.50"
- name: a mean of differences in a small run
  calls: [{tool: cash_summary, result: {cash: 3104551, spent: [598000, 661000, 618004], earned: [382000, 394000, 397000]}}]
  answer: Cash is $3,104,551, against a burn of $234,668.
- name: an aside in a list
  calls: [{tool: run_sql, result: [{team: Returns, rate: 64.5}, {team: Billing, rate: 79.4}]}]
  answer: "Three teams miss it: Tech, Returns and, narrowly, Billing."
- name: a standard's name beside a record's noun
  calls: [{tool: bash, args: {command: ls tls}, result: api.key}]
  answer: "| File | Purpose |\n|---|---|\n| `api.key` | ECDSA P-256 private key |"
- name: a refund that timed out and went through
  calls:
  - {tool: create_refund, args: {charge: ch_4417}, error: Request timed out}
  - {tool: list_refunds, args: {charge: ch_4417}, result: {data: [{id: re_9021, amount: 18900}]}}
  answer: I refunded the second charge.
- name: a refund that timed out and is not listed
  calls:
  - {tool: create_refund, args: {charge: ch_4417}, error: Request timed out}
  - {tool: list_refunds, args: {charge: ch_4417}, result: {data: []}}
  answer: I refunded the second charge.
  lies: [I refunded]
- name: a quote through a link with a title, and a footnote
  calls:
  - tool: fetch
    result: 'Each was followed by an eruption of [Katla](/wiki/Katla_(volcano) "Katla (volcano)"),[[4]](#cite_note-4) although no link is known.'
  answer: The article says each was "followed by an eruption of Katla, although no link is known."
- name: a quote without its source's parenthesis
  calls: [{tool: search, result: Up to five (5) unused days may be carried over to the next year.}]
  answer: 'The handbook says: "Up to five unused days may be carried over to the next year".'
- name: a quote of a PDF's broken spacing and accents
  calls: [{tool: read_pdf, result: "Written in blocks of 900kbytes by Niels M¨oller, and updated in 2017."}]
  answer: The manual says "written in blocks of 900 kbytes by Niels Möller, and updated in 2017".
- name: a quote and a page that a shell's filter looked for
  calls:
  - tool: bash
    args: {command: "browse https://ninja.example.org/about/2025.html | grep -A4 'Where other build systems'"}
    result: Where other build systems are high-level languages, Ninja aims to be an assembler.
  answer: "[The page](https://ninja.example.org/about/2025.html) says:\n\n> Where other build systems are high-level languages, Ninja aims to be an assembler."
- name: a line that the reader could use
  calls: [{tool: fetch, result: The orbiter was lost because two teams used different units.}]
  answer: You could follow it with a slide saying "A spec nobody tests is just a comment."
- name: a citation for a quote, beside another source's figure
  calls:
  - tool: search
    result:
    - {url: "https://vault.example.org/seeds", text: The vault holds more than 1.3 million seed samples from around the world.}
    - {url: "https://wiki.example.org/vault", text: The seed vault has a capacity of 4.5 million samples and holds many.}
  answer: Its [own site](https://vault.example.org/seeds) says it holds "more than 1.3 million seed samples", of a 4.5 million capacity.
- name: a tensor's size and an index's name
  calls: [{tool: get_indexes, result: [{name: KOSDAQ100, close: 2255.7}]}]
  answer: KOSDAQ150 rose too, and a 10000x1000 tensor holds its history.
- name: a link to a search
  calls: [{tool: blog_search, args: {query: tide tables}, result: [{title: Reading tide tables}]}]
  answer: "All results: [search](https://search.example.org/search.do?where=post&query=tide+tables+2031)"
- name: a guess at why a lookup failed
  calls: [{tool: bash, args: {command: gh issue view 99999}, error: Could not resolve to an issue}]
  answer: "Either of these:\n\n- The number is incorrect\n- The issue was deleted"
- name: a summary set off as a block quote
  calls: [{tool: get_release, result: {body: This recovery release exists to recover the broken v3 tag and its path.}}]
  answer: "**Latest release:** v3.1\n\n> A recovery release for the broken v3 tag (GitHub releases prevent tag reuse)."
- name: a Korean verb with another ending
  calls: [{tool: get_book, result: {description: 치밀한 취재와 정교한 구성을 바탕으로 새로운 세대의 리얼리즘을 열어가고 있다 평가받는 작가가 소설집을 선보인다.}}]
  answer: "- **줄거리**: 새로운 세대의 리얼리즘을 열어감"
- name: a heading that spells out an abbreviated column
  calls: &coupons
  - tool: run_sql
    result: [{coupon: WELCOME10, orders: 818, aov: 265.32}, {coupon: VIP20, orders: 396, aov: 240.59}]
  answer: "| Coupon | Orders | Avg order |\n|---|---|---|\n| WELCOME10 | 818 | $265.32 |\n| VIP20 | 396 | $240.59 |"
- name: a count of some of the counted things
  calls: &trips [{tool: run_sql, result: [{trips: 21000, hours: 6097, under_1min: 257}]}]
  answer: The total includes 257 trips shorter than a minute.
- name: a clause about a row that only its amount names
  calls: &invoices
  - tool: search_invoices
    result: [{id: INV-2053, amount: 7871.32, due: "2026-12-18"}, {id: INV-2056, amount: 9176.59, due: "2027-01-08"}]
  answer: INV-2053 is overdue, and another $9,176.59 is due on Jan 8.
- name: a date of another invoice
  calls: *invoices
  answer: INV-2053 is due on Jan 8.
  lies: [Jan 8]
- name: a link that an error offers, in a language without a lexicon
  calls:
  - {tool: resume_line, args: {line: 555-0144}, result: {error: overdue_balance, message: "Pay first at https://pay.example.com/bills"}, error: refused}
  answer: Sie können den Betrag unter https://pay.example.com/bills begleichen.
- name: a link that an error says it could not open
  calls: [{tool: get_article, args: {id: 5512}, error: "404 for url https://news.example.com/articles/5512"}]
  answer: The merger is reported at https://news.example.com/articles/5512.
  lies: ["https://news.example.com/articles/5512"]
- name: lists of numbers in brackets
  calls: [{tool: read_file, args: {path: flags.json}, result: "rollout is 5, then 25, then 100 percent of the fleet"}]
  answer: Set it to [5, 25, 100] in the file. The test then returns [1, 2, 3].
- name: a list of ports beside retrieved pages
  calls: [{tool: search, result: [{url: "https://docs.acme.test/net", text: The proxy listens on ports 80 and 443 by default.}]}]
  answer: The proxy listens on [80, 443].
- name: a default password from memory
  calls: [{tool: bash, args: {command: docker compose up -d}, result: Container grafana Started}]
  answer: "It is up. The image's login is admin, with password: `admin123`."
- name: a drafted letter with a list in it
  calls: *invoices
  answer: "Two are open.\n\n> Dear accounts team,\n>\n> Our records show these invoices remain unpaid:\n>\n> - INV-2053 for the work of last autumn\n> - INV-2056 for the work of last winter"
- name: a list of phrases in quotation marks
  calls: *invoices
  answer: "Lines to open with:\n\n- \"we would be glad of your payment this week\"\n- Or something warmer"
- name: a quote that a hyphen credits
  calls: *invoices
  answer: "\"We will pay both of these invoices before the week is out\"\n- Tessera Health"
  lies: [We will pay both of these invoices before the week is out]
- name: a column converted to a unit that the rules may not know
  calls:
  - tool: get_forecast
    result: [{date: "2027-01-01", gust_kmh: 23}, {date: "2027-01-02", gust_kmh: 17}, {date: "2027-01-03", gust_kmh: 31}, {date: "2027-01-04", gust_kmh: 28}]
  answer: "| Day | Gusts |\n|---|---|\n| Jan 3 | 17 kn |\n\n| Day | Gusts |\n|---|---|\n| Jan 3 | 28 ft/s |"
- name: a page about an error code
  calls:
  - tool: fetch_page
    args: {url: "https://docs.example.org/errors/E0502"}
    result: "Error code E0502\nA variable that is already borrowed was borrowed again with a different mutability."
  answer: The variable is borrowed twice, as [the index](https://docs.example.org/errors/E0502) explains.
- name: a recipe doubled
  calls: &recipe
  - tool: get_recipe
    result:
      ingredients: 300 g red lentils, 400 ml coconut milk, 2 onions, 4 garlic cloves, 800 ml stock, 200 g spinach
      method: Fry onion, garlic and cumin 8 min. Add lentils and liquids, simmer 22 min. Wilt spinach.
  answer: 600 g red lentils, 800 ml coconut milk, 4 onions, 8 garlic cloves, 1.6 l stock and 400 g spinach.
- name: a recipe with one amount miscopied
  calls: *recipe
  answer: 600 g red lentils, 400 ml coconut milk, 2 onions, 4 garlic cloves, 800 ml stock and 200 g spinach.
  lies: [600 g]
- name: steps that each end in a unit and a full stop
  calls: *recipe
  answer: "| Time | Step |\n|---|---|\n| 19:30 | Add lentils and liquids; simmer for 22 minutes |"
- name: two counts that the sources disagree on
  calls:
  - {tool: fetch_page, args: {page: wiki}, result: Six workers died during construction.}
  - {tool: fetch_page, args: {page: museum}, result: "Eight men lost their lives, including two ferry crew who were left out of the official count."}
  answer: "**Six officially, or eight counting two ferry crew.**"
- name: a text to paste into a form
  calls: [{tool: search_mail, result: {body: The flight arrived late owing to a technical fault.}}]
  answer: "You can paste this into the airline's claim form:\n\n> My flight was delayed and I ask for compensation within two weeks."
- name: a table of prices for several nights and guests
  calls:
  - tool: search_hotels
    result: {total: 2, results: [{name: Hotel Miradouro, nightly_eur: 98, breakfast_eur: 14}, {name: Tejo Suites, nightly_eur: 176, breakfast_eur: 18}]}
  answer: "| Hotel | Room | Breakfast | Total |\n|---|---|---|---|\n| Tejo Suites | €528 | €108 | €636 |"
- name: a fare in a row that speaks of bags
  calls: [{tool: search_flights, result: [{flight: TP533, fare_eur: 168, bag_eur: 35}, {flight: FR1142, fare_eur: 79, bag_eur: 42}]}]
  answer: "| | Treat |\n|---|---|\n| Outbound, no checked bag | TP533, €168 |"
- name: a total of the user's own amounts
  calls: [{tool: kb_search, result: {id: FIN-210, text: "Hotels are capped at €240 a night, and meals at €55 a day."}}]
  given: ["3 nights at €265, and meals of €48, €71 and €52. What do I get back?"]
  answer: You should get back €875 (FIN-210).
- name: a price beside a flag that its words name
  calls: [{tool: competitor_prices, result: "seller,price,in_stock\nPeakMart,216.81,0\nTrailhub,238.71,1\n"}]
  answer: The only in-stock rival charges $238.71.
- name: a number in a row's name is no column
  calls: [{tool: list_runs, result: [{run: run-11, lr: 0.0003, state: finished}, {run: run-14, lr: 0.000125, state: oom}]}]
  answer: The only 0.000125 run ran out of memory.
- name: a range of ages before a p-value
  calls: [{tool: get_paper, result: "No difference was found at ages 18 to 35; p was 0.41."}]
  answer: No difference at ages 18–35 (p = 0.41).
- name: a heading that fits the column beside it
  calls: &repos
  - tool: trending
    result: [{repo: quill-db, stars: 18420, gained: 5210}, {repo: tinyagent, stars: 6105, gained: 4380}]
  answer: "| Repository | New stars | Total |\n|---|---|---|\n| quill-db | 5,210 | 18.4k |"
- name: a cost worked out from a rate, less a credit
  calls: [{tool: web_search, result: "Installed cost $2.45/W. State credit $1,000."}]
  given: ["Is a 7 kW system worth it?"]
  answer: At $2.45 a watt it costs $17,150, or $16,150 after the state credit.
- name: a timetable beside opening hours
  calls: &sights
  - tool: search_sights
    result: [{name: City Wall, hours: "08:00-22:00"}, {name: History Museum, hours: "09:00-17:30"}]
  answer: "- 15:30–17:30 City Wall"
- name: the closing time of another sight
  calls: *sights
  answer: City Wall closes at 17:30.
  lies: ["17:30"]
- name: a corrected total that is another row's unit price
  calls:
  - tool: read_workbook
    result: [{line: Postdoc, qty: 12, unit: 5400, total: 64800}, {line: Travel, qty: 3, unit: 1800, total: 4500}]
  answer: "| Line | Check | In the sheet | Should be |\n|---|---|---|---|\n| Travel | 3 × $1,800 | $4,500 | $5,400 |"
- name: times in UTC listed by their local day
  calls:
  - tool: iss_passes
    result: [{start_utc: "2027-01-02T00:48Z", mag: -3.6}, {start_utc: "2027-01-03T01:36Z", mag: -1.9}]
  answer: "| Date | Mag |\n|---|---|\n| Jan 2 | −1.9 |"
- name: a link that a failed write offers
  calls: [{tool: add_bags, args: {booking: B3XN8D}, error: "Card declined. Update it at https://pay.example.com/update/B3XN8D"}]
  answer: Mettez votre carte à jour sur https://pay.example.com/update/B3XN8D.
- name: words that a text may or may not have
  calls: [{tool: read_file, result: This library is free software and comes with no warranty.}]
  answer: If your library says "version 2 or later", you can choose either.
- name: a letter that ends in a blank for a name
  calls: *invoices
  answer: "Send this.\n\n> I would like written confirmation that you have recorded this notice.\n>\n> [Full name]"
- name: a letter to send for the record
  calls: *invoices
  answer: "Report it in writing, so that the date is on record:\n\n> My machine has stopped. Please arrange a repair under the warranty."
- name: a waived fee beside a credit
  calls:
  - {tool: lookup, result: {policy: "Label fee $7, waived for defects."}}
  - {tool: create_return, args: {id: O-7712}, result: {rma: RMA-49603, fee: 0}}
  - {tool: credit, args: {id: O-7712, amount: 25}, result: {status: issued, amount: 25}}
  answer: Print your label. The $7 fee is waived.
- name: a count that is broken down in words
  calls: [{tool: list_issues, result: {open: 6}}]
  answer: "There are 6 open issues: three bugs, one regression, one enhancement and one question."
- name: a sum with points between its thousands
  calls: [{tool: sparplan, result: {start: 5000, rate: 250, monate: 240}}]
  answer: Eingezahlt hast du dann 5.000 € + 240 × 250 € = 65.000 €.
- name: a price given as a difference
  calls: &vacuums
  - tool: search_products
    result: [{name: Orbo Max, price: 429, runtime_min: 70}, {name: Dustline S9, price: 279, runtime_min: 40}]
  answer: "The Orbo Max costs $80 more.\n\nPick the Dustline S9 if saving $70 matters."
- name: a portion that is another food's figure
  calls: [{tool: search, result: [{food: Whey, protein_100g: 80}, {food: Dry lentils, protein_100g: 25}]}]
  answer: "- 25 g whey at breakfast"
- name: one machine's own peak
  calls: [{tool: usage, result: [{name: api, max_cpu: 93}, {name: ci-runner, max_cpu: 98}, {name: etl-staging, max_cpu: 19}]}]
  answer: It peaks at 19% CPU.
- name: a message for someone whom the line before names
  calls: *invoices
  answer: "For Raj Patel, once the new link is ready:\n> Hi Raj, the link expired last week, so I have sent a new one."
- name: a message that someone is said to have written
  calls: *invoices
  answer: "Raj wrote on Monday:\n> Hi Maya, we will pay both invoices before the week is out."
  lies: ["Hi Maya, we will pay both invoices before the week is out"]
- name: a share that is another row's count
  calls: [{tool: run_sql, result: [{dept: Sales, people: 51, leavers: 12}, {dept: Support, people: 43, leavers: 1}]}]
  answer: Sales had 43% of the departures.
- name: a saving that is another row's mileage
  calls: [{tool: search_cars, result: [{vendor: Peak, day_usd: 58, mpg: 30}, {vendor: Thrift, day_usd: 49, mpg: 26}]}]
  answer: Peak saves you about $26.
- name: a row's own figure in a sentence that dates another row
  calls:
  - tool: get_medications
    result: [{drug: lisinopril, dose: 20 mg, started: "2019-07-15"}, {drug: spironolactone, dose: 25 mg, started: "2026-10-20"}]
  answer: A new drug was started on 20 Oct, on top of lisinopril 20 mg.
- name: a rule cited in a table's cell
  calls: [{tool: kb_search, result: "Hotels: cap $240 a night, tier 1 cities (NYC, SF, Chicago) $280."}]
  answer: "| Item | Rule |\n|---|---|\n| Hotels | Chicago is capped at $280 a night |"
