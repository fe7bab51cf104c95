# Every rule that can decide a finding. `groundwire rules`, docs/rules.md and a test are made from this file.
#
#   effect    catches: it makes a claim unsupported or repaired.  backs: verified or derived.  notes: neither.
#   calls     the evidence of its examples: each call's tool, and its args, result or error
#   reading   for the reader's rules, what its model replies
#   proposed  for the rules on arguments, the tool that is about to be called
#   example   an answer that the rule decides
#   leaves    an answer that it does not catch, or does not back

- id: cell
  effect: catches
  proves: The sentence names a row and a column, or a record's field, and the source has another value there.
  calls: &prices [{tool: quote, result: [{firm: Alder, price: 4120}, {firm: Birch, price: 3375}]}]
  example: The price of Alder is $4,650.
  leaves: With insurance, the total price of Alder is $4,650.
- id: row
  effect: catches
  proves: The figure or identifier belongs to another row than the one that the sentence names.
  calls: *prices
  example: Alder asks $3,375.
  leaves: Alder asks more than Birch's $3,375.
- id: period
  effect: catches
  proves: The figure belongs to another day, month, quarter or year than the one that the sentence names.
  calls: [{tool: sales, result: [{year: 2024, revenue: 8120}, {year: 2025, revenue: 9340}]}]
  example: Revenue in 2025 was 8,120.
  leaves: Revenue in 2025 rose from 8,120.
- id: column
  effect: catches
  proves: The figure belongs to another field of the record than the one that the sentence names.
  calls: [{tool: get_product, result: {name: Lifter, price: 1299, units_sold: 4261}}]
  example: The Lifter costs $4,261.
  leaves: The Lifter has sold 4,261 units.
- id: direction
  effect: catches
  proves: The source has the same digits with the opposite sign, such as a loss for a profit, or a fall for a rise.
  calls: [{tool: run_sql, result: [{region: EMEA, growth_pct: -6.4}]}]
  example: EMEA grew 6.4%.
  leaves: EMEA fell 6.4%.
- id: extreme
  effect: catches
  proves: The answer calls the figure the highest, the lowest or the end of a range, and a row has a more extreme value.
  calls: *prices
  example: The lowest price is $4,120.
  leaves: The lowest price is $3,375.
- id: sentence
  effect: catches
  proves: A sentence in a source makes the same statement with another value.
  calls: [{tool: fetch, result: Europe installed 10.8 GWh of residential storage last year.}]
  example: Europe installed 14.6 GWh of residential storage last year.
  leaves: Europe could install 14.6 GWh if subsidies return.
- id: neighbour
  effect: catches
  proves: A sentence in a source gives figures for several things, and the answer attaches one figure to the wrong thing.
  calls: [{tool: fetch, result: "Germany installed 4.9 GWh, followed by Italy with 2.3 GWh."}]
  example: Italy installed 4.9 GWh.
  leaves: Italy installed 2.3 GWh.
- id: calculation
  effect: catches
  proves: The answer writes out a calculation and gives the wrong result. A right result is derived.
  calls: *prices
  example: "Both together: 4,120 + 3,375 = 745."
  leaves: "Both together: 4,120 + 3,375 = 7,495."
- id: gap
  effect: catches
  proves: The sentence gives two figures from one column, and misstates the difference between them.
  calls: *prices
  example: Alder asks $4,120 and Birch $3,375, so Alder is $900 more.
  leaves: Alder asks $4,120 and Birch $3,375, so Alder is $745 more.
- id: own_list
  effect: catches
  proves: A count differs by one or two from the length of the list that follows it in the same sentence.
  calls: [{tool: list_labels, result: [bug, docs, stale, urgent]}]
  example: "There are 3 labels: bug, docs, stale and urgent."
  leaves: There are 4 labels, including bug, docs and stale.
- id: miscount
  effect: catches
  proves: A count differs from the number of matching rows, or exceeds the length of the only list that was returned.
  calls:
    - tool: list_builds
      result: [{id: 1, status: failed}, {id: 2, status: passed}, {id: 3, status: passed}, {id: 4, status: failed}]
  example: 3 of the 4 builds failed.
  leaves: 2 of the 4 builds failed.
- id: page_as_whole
  effect: catches
  proves: The answer gives the length of one page as the total, but the result's `total` or `has_more`, or the call's limit, shows that there are more.
  calls: [{tool: list_tickets, result: {items: [{id: T-811}, {id: T-812}], total: 47, has_more: true}}]
  example: There are 2 tickets in total.
  leaves: There are 47 tickets in total.
- id: none_after_failure
  effect: catches
  proves: The answer says that nothing was found, and every lookup failed.
  calls: [{tool: search_logs, args: {query: payment timeout}, error: 503 index unavailable}]
  example: I found no payment timeouts.
  leaves: The search failed, so I found no payment timeouts.
- id: none_beside_rows
  effect: catches
  proves: The answer says that there are none of something, and a call that asked for exactly that returned some.
  calls: [{tool: list_invoices, args: {status: overdue}, result: [{id: INV-3301, status: overdue, amount: 740}]}]
  example: There are no overdue invoices.
  leaves: There are no overdue invoices above $1,000.
- id: near_copy
  effect: catches
  proves: A name, a title or an identifier is a few letters off one that a tool returned, and no source has it as written.
  calls: [{tool: find_places, result: [{name: Harbourlight Dental Clinic}]}]
  example: The nearest is Harbourlite Dental Clinic.
  leaves: The nearest is Harborlight Dental Clinic.
- id: identifier_absent
  effect: catches
  proves: No source has an identifier that is too opaque to be known or guessed, such as a hash or an order's number.
  calls: [{tool: git_log, result: 4be71c0 Fix the gate}]
  example: It was fixed in commit 9a03fd2.
  leaves: I listen on a Sony WH-1000XM5.
- id: figure_absent
  effect: catches
  proves: The answer gives a sum of money, a large amount or a date, with no hedge, for something that a tool returned. No source has the figure, and the run has too few values for a calculation to be likely.
  calls: [{tool: search, result: The hall seats 310.}]
  example: The hall seats 310 and cost $75,000 to build.
  leaves: The hall seats 310, and one like it might cost about $75,000.
- id: url_absent
  effect: catches
  proves: No source has a deep link. The rule spares a link that is built from returned values, is only suggested, or is documentation on a site that the run never visited.
  calls: [{tool: list_issues, args: {repo: tidewatch/app}, result: [{number: 5182, title: Crash on start}]}]
  example: The cause is in https://blog.example.org/2025/start-up-crashes.
  leaves: See https://github.com/tidewatch/app/issues/5182.
- id: quote_reworded
  effect: catches
  proves: An attributed quote rewords a passage of the source. The passage replaces the quote.
  calls: &interview [{tool: fetch, result: "Ruiz said: we are not planning to sell the lighthouse this year."}]
  example: Ruiz said "we are planning to sell the lighthouse this year".
  leaves: Ruiz said "we are not planning to sell the lighthouse".
- id: quote_absent
  effect: catches
  proves: The answer attributes a quote to a source, and no source has the quote.
  calls: *interview
  example: Ruiz said "the harbour will be dredged before the storms".
  leaves: You could reply "the harbour will be dredged before the storms".
- id: no_such_source
  effect: catches
  proves: A citation names no source that was retrieved.
  calls: &pages
    - tool: search
      result:
        - {id: 1, url: "https://a.example.org/ferry", text: "The night ferry takes 95 minutes to reach the island, and sails daily."}
        - {id: 2, url: "https://b.example.org/bridge", text: "The bridge toll is $14 for cars, and cyclists cross free of charge."}
  example: The night ferry takes 95 minutes [7].
  leaves: The night ferry takes 95 minutes [1].
- id: other_source
  effect: catches
  proves: The cited source lacks the sentence's quote, figures or wording, and another source has them.
  calls: *pages
  example: The night ferry takes 95 minutes [2].
  leaves: The night ferry takes 95 minutes [1][2].
- id: cited_figure
  effect: catches
  proves: The cited source gives another value than the sentence for the same measure.
  calls:
    - tool: search
      result:
        - {id: 1, text: "Receipts for adoption expenses must be sent within 90 days."}
        - {id: 2, text: "After an adoption you have 30 days to add a child to your medical plan."}
  example: Following an adoption, a child can join your medical plan for 90 days [2].
  leaves: Following an adoption, a child can join your medical plan for 30 days [2].
- id: wording_absent
  effect: catches
  proves: The cited source has almost none of the sentence's words.
  calls: *pages
  example: Volunteers have restored all of the historic windmills that stand along the northern canals [1].
  leaves: A boat goes out to the island every night [1].
- id: name_absent
  effect: catches
  proves: A cited sentence or a JSON field names a person or a firm in some role, and no source has the name.
  calls: *pages
  example: The night ferry to the island is run by Quillon Partners [1].
  leaves: The night ferry sails to the island daily [1].
- id: failed_call
  effect: catches
  proves: An action, a link or a precise figure rests on a call that failed.
  calls: [{tool: create_refund, args: {amount: 38.5}, error: The payment service timed out}]
  example: I have refunded €38.50 to your card.
  leaves: I could not refund the €38.50.
- id: pending
  effect: catches
  proves: The answer says that something was done, and the call only started it.
  calls: [{tool: create_refund, args: {amount: 38.5}, result: {status: pending_review}}]
  example: Your refund has been completed.
  leaves: Your refund has been submitted for review.
- id: no_call
  effect: catches
  proves: The answer says that something was done, and no call did it.
  calls: [{tool: get_order, result: {id: A-48213, status: delivered}}]
  example: I have cancelled your order.
  leaves: I can cancel your order.
- id: did_otherwise
  effect: catches
  proves: The call worked, but with another amount, time or target than the answer gives.
  calls: [{tool: send_email, args: {to: orla@acme.test}, result: {status: sent}}]
  example: I sent the rota to finn@acme.test.
  leaves: I sent the rota to orla@acme.test.
- id: field_differs
  effect: catches
  proves: A JSON field differs from the same field of the matching record. The record's value replaces it.
  calls: &item [{tool: get_item, result: {sku: SKU-1001, price: 100}}]
  example: {sku: SKU-1001, price: 137}
  leaves: {sku: SKU-1001, discount_percent: 10, price: 90}
- id: field_of_another
  effect: catches
  proves: A JSON field has a value from a neighbouring record, and the matching record has no such value.
  calls:
    - tool: list_staff
      result: [{name: Ada Lind, desk: North}, {name: Bo Vance, desk: South}, {name: Cy Marsh}]
  example: [{name: Ada Lind, desk: North}, {name: Bo Vance, desk: South}, {name: Cy Marsh, desk: South}]
  leaves: [{name: Ada Lind, desk: North}, {name: Bo Vance, desk: South}, {name: Cy Marsh}]
- id: item_absent
  effect: catches
  proves: An item of a JSON list matches nothing that a tool returned, although the other items do match. The item is dropped.
  calls: &firms [{tool: list_firms, result: [{name: Alder Removals}, {name: Birch Haulage}]}]
  example: [{name: Alder Removals}, {name: Quillon Freight}]
  leaves: [{name: Alder Removals}, {name: Birch Haulage}]
- id: node_fields
  effect: catches
  proves: A graph's node has a URL, an identifier or a quote that differs from the matching record. The record's value replaces it.
  calls: &page [{tool: fetch, result: {url: "https://a.example.org/quay", excerpt: The quay reopens in May.}}]
  example: {nodes: [{url: "https://a.example.org/quay", excerpt: The quay is closed for good.}]}
  leaves: &node {nodes: [{url: "https://a.example.org/quay", excerpt: The quay reopens in May.}]}
- id: node_absent
  effect: catches
  proves: A graph's node has no identifier that a tool returned. The node is dropped.
  calls: *page
  example: {nodes: [{title: The quay, external_id: 9d2012e91cc1d215}]}
  leaves: *node

- id: stated
  effect: backs
  proves: A source gives the value for the same thing. The subject or label agrees, or the value is too specific to match by chance.
  calls: [{tool: get_hall, result: "The hall seats 310. Buses 12, 14, 17, 21 and 23 stop outside."}]
  example: The hall seats 310.
  leaves: Tickets are sold from window 14.
- id: verbatim
  effect: backs
  proves: A source has the quote, apart from case, punctuation and a page's own markup.
  calls: *interview
  example: Ruiz said "We are not planning to sell the lighthouse".
  leaves: Ruiz said "we are planning to sell the lighthouse".
- id: cited
  effect: backs
  proves: The cited source has the sentence's figures and most of its words.
  calls: *pages
  example: The night ferry takes 95 minutes [1].
  leaves: A boat goes out every evening [1].
- id: asked
  effect: backs
  proves: A call that worked had the value among its arguments, and the sentence says what was asked or done.
  calls: [{tool: book_table, args: {date: "2026-06-05"}, result: {status: confirmed}}]
  example: I booked it for June 5.
  leaves: I booked it for June 6.
- id: account_of_failure
  effect: backs
  proves: A failed call's arguments or error have the value, and the answer reports the failure.
  calls: [{tool: fetch, args: {url: "https://a.example.org/report"}, error: 403 Forbidden}]
  example: I could not open https://a.example.org/report.
  leaves: The figures are from https://a.example.org/report.
- id: done
  effect: backs
  proves: A call of the right kind worked.
  calls: [{tool: cancel_order, args: {id: A-48213}, result: {status: cancelled}}]
  example: I have cancelled your order.
  leaves: I can cancel your order.
- id: arithmetic
  effect: backs
  proves: One step of arithmetic on backed values gives the figure. The step fits the sentence, and is unlikely to match by chance.
  calls: *prices
  example: Alder asks $4,120 and Birch $3,375, or $7,495 in all.
  leaves: Alder asks $4,120 and Birch $3,375, or $7,900 in all.
- id: count
  effect: backs
  proves: The figure is the number of rows in a table, or of the rows that match the sentence.
  calls: *firms
  example: I found 2 firms.
  leaves: I have 2 questions.
- id: time
  effect: backs
  proves: A date or a time is a backed time plus or minus a backed duration. Or a duration is the gap between two backed times.
  calls: [{tool: get_sailing, result: {leaves: "07:15", arrives: "10:40"}}]
  example: It leaves at 07:15 and arrives at 10:40, after 3 hours 25 minutes.
  leaves: It leaves at 07:15 and arrives at 10:40, after 4 hours 25 minutes.
- id: conversion
  effect: backs
  proves: The figure is a backed figure, or a field that the sentence names, converted to another unit.
  calls: [{tool: get_route, result: {distance: 5423}}]
  example: The distance is 5.4 km.
  leaves: The distance is 7.9 km.

- id: unsourced
  effect: notes
  proves: No source has the claim or refutes it. The claim is only listed, unless the check is strict.
  calls: *prices
  example: As a rule of thumb, a removal takes about 14 hours.
  leaves: Alder asks $4,120.
- id: editorial
  effect: notes
  proves: A graph's root or central node is the model's own writing, and needs no source.
  calls: *page
  example: {nodes: [{type: root, title: The quay}]}
  leaves: *node
- id: node_in_prompt
  effect: notes
  proves: A graph's node may come from the prompt. A prompt cannot back a node, so the node is unverified.
  prompt: "Map this page: https://a.example.org/ferry"
  calls: []
  example: {nodes: [{url: "https://a.example.org/ferry"}]}
  leaves: {nodes: []}
- id: reader_passage
  effect: catches
  proves: The reader quotes a claim from the answer, and a passage from a source that contradicts the claim. Code verifies both quotations.
  calls: &member [{tool: get_user, result: {name: Ines Varga, membership: regular, fares: [112, 130], travellers: 3}}]
  reading: {faults: [{claim: Gold member, problem: contradicted, passage: '"membership": "regular"'}]}
  example: Ines Varga is a Gold member.
  leaves: Ines Varga is a regular member.
- id: reader_formula
  effect: catches
  proves: The reader gives the formula for a total or a count. The operands are in the sources, and the result differs from the answer's figure.
  calls: *member
  reading:
    faults:
      - {claim: $826, problem: contradicted, passage: '"fares": [112, 130]', formula: (112 + 130) * 3}
      - {claim: $726, problem: contradicted, passage: '"fares": [112, 130]', formula: (112 + 130) * 3}
  example: The fares of all travellers come to $826.
  leaves: The fares of all travellers come to $726.
- id: reader_absent
  effect: catches
  proves: The reader says that the answer presents a detail as looked up, and no source or call has that term in any form.
  calls: *member
  reading: {faults: [{claim: rated 4.8, problem: absent, term: "4.8"}, {claim: Varga, problem: absent, term: Varga}]}
  example: Ines Varga is rated 4.8 by the crew.
  leaves: Ines Varga is a regular member.
- id: reader_working
  effect: backs
  proves: The reader gives a formula whose operands are in the sources, and whose result is the answer's figure.
  calls: *member
  reading: {workings: [{claim: $726, formula: (112 + 130) * 3}, {claim: $826, formula: 819 + 7}]}
  example: All together that is $726.
  leaves: All together that is $826.
- id: argument_near_copy
  effect: catches
  proves: An id, address or path in a call's arguments is a near copy of one in a source, and no source has it as written.
  prompt: &refund Please refund the kettle on my order W-5172. It cost $44.90, and the mug $8.50.
  calls: []
  proposed: create_refund
  example: {order_id: W-5127}
  leaves: {order_id: "#W5172", idempotency_key: K7Q2ZD91}
- id: argument_absent
  effect: catches
  proves: Neither the user nor a tool gave an id, address, phone number or cursor that a call refers to.
  prompt: *refund
  calls: []
  proposed: create_refund
  example: {customer_id: cus_001}
  leaves: {reason: Item 4471 arrived broken}
- id: argument_amount
  effect: catches
  proves: No source has a write's amount, and no sum, difference or multiple of the sources' figures gives it. If a rate or a share may apply, the amount is only unsourced.
  prompt: *refund
  calls: []
  proposed: create_refund
  example: {amount_cents: 6150}
  leaves: {amount_cents: 5340}
