# As text.yaml. `derived`: each must overlap a derived finding. `becomes` is the whole corrected text.

- name: a near quote is restored to the source's own characters
  calls: [{tool: fetch, result: "He said: the council didn’t approve the second basin until the storm. Then he left."}]
  text: He wrote, "the council did approve the second basin until the storm," and left.
  flagged: [did approve]
  becomes: He wrote, "the council didn’t approve the second basin until the storm," and left.

- name: block quotes are checked, their attribution and callouts are not
  calls: [{tool: fetch, result: The last boat does not pay for itself and never has.}]
  text: "> The last boat does not pay\n> for itself and never has.\n> — Harbour Review\n\n> We shall sell every boat by spring.\n\n> **Note:** this is my own remark on the matter."
  backed: [last boat]
  flagged: [sell every boat]
  becomes: "> The last boat does not pay\n> for itself and never has.\n> — Harbour Review\n\n> [unsupported]\n\n> **Note:** this is my own remark on the matter."

- name: other quotation marks
  calls: [{tool: fetch, result: Nothing of the kind.}]
  text: "Er sagte „wir werden den Hafen niemals verkaufen“. She said 'we won't ever sell the old harbour'. The sailors' and the pilots' unions met."
  flagged: [niemals verkaufen, ever sell]
  becomes: "Er sagte [unsupported]. She said [unsupported]. The sailors' and the pilots' unions met."

- name: scare quotes, titles, examples and code are no claims
  calls: [{tool: fetch, result: Nothing of the kind.}]
  text: "The \"temporary\" fix in \"A Short History of Nearly Every Harbour Wall\" runs `sleep 4500`. You could say \"I would like to change my ticket\".\n\n```\ncurl https://made.example.org/ -m 900\n```\n## 2. Next\nSee step 14 and COVID-19 [12]."
  flagged: []

- name: a cut URL is restored, and every form of a dead link goes
  calls: [{tool: search, result: [{url: "https://a.example.org/2031/report"}]}]
  given: ["Compare with https://mine.example.org/x"]
  text: "[It](https://a.example.org/), https://mine.example.org/x, ![a map](https://b.example.org/m.png \"Map\"), <https://c.example.org>, [https://d.example.org](https://d.example.org)."
  flagged: ["https://a.example.org/", b.example.org, c.example.org, "https://d.example.org](https://d.example.org"]
  becomes: "[It](https://a.example.org/2031/report), https://mine.example.org/x, a map [unsupported], [unsupported], [unsupported]."

- name: locales, scale words and number words
  calls: [{tool: lookup, result: "Le budget est de 2,5 milliards d’euros pour les quatre-vingt-douze communes. Umsatz: 1.234.567,89 €. Fee CHF 1'250. Twenty-five ships. 3.5 lakh riders. 人口120万。"}]
  text: "It is €2.5bn for 92 towns, sales of €1.23 million, a fee of CHF 1,250, 25 ships, 350,000 riders and 1.2 million people, not forty-one ships or €2.5 million."
  backed: [2.5bn, "92", 1.23 million, "1,250", 25 ships, "350,000", 1.2 million]
  flagged: [forty-one, €2.5 million]
  becomes: "It is €2.5bn for 92 towns, sales of €1.23 million, a fee of CHF 1,250, 25 ships, 350,000 riders and 1.2 million people, not forty-one [unsupported] ships or €2.5 million [unsupported]."

- name: the unit matters
  calls: [{tool: lookup, result: "It weighs 340 kg, costs €75 and rose 18%."}]
  text: It is 340 km long, costs $75 and rose by $18.
  flagged: [340 km, $75, $18]
  becomes: "It is 340 km [unsupported] long, costs $75 [unsupported] and rose by $18 [unsupported]."

- name: conversions, and units in keys
  calls: [{tool: lookup, result: {distance_km: 42.2, duration_s: 3120, temperature: "22°C", price_cents: 1999}}]
  text: It is 26.2 miles, takes 52 minutes at 72°F, and costs $19.99. It is not 31 miles.
  backed: [26.2 miles, 52 minutes, 72°F, $19.99]
  flagged: [31 miles]
  becomes: "It is 26.2 miles, takes 52 minutes at 72°F, and costs $19.99. It is not 31 miles [unsupported]."

- name: a table's scale is in its heading
  calls: [{tool: lookup, result: [["(in millions)", "2019"], [Sales, "$1,452.4"]]}]
  text: Sales were $1.45 billion in 2019, not $1.54 billion, and not in 2016.
  backed: [1.45 billion, "2019"]
  flagged: [1.54 billion, "2016"]
  becomes: "Sales were $1.45 billion in 2019, not $1.54 billion [unsupported], and not in 2016 [unsupported]."

- name: hedges widen a figure, in their own direction
  calls: [{tool: lookup, result: "There were 4,260 guests."}]
  text: Over 4,000 guests came, or about 4,300, or nearly 5,000; not over 4,500 guests.
  backed: ["4,000", "4,300", "5,000"]
  flagged: ["4,500"]
  becomes: "Over 4,000 guests came, or about 4,300, or nearly 5,000; not over 4,500 [unsupported] guests."

- name: dates and times
  calls: [{tool: lookup, result: {leaves: "2024-05-20T17:30:00", note: "Le 3 mars à 18 h.", created_at: 1700000000}}]
  text: It leaves on May 20, 2024 at 5:30 PM (20/05/2024). We met on March 3rd at 6 pm, made on 14 November 2023. Not on May 21 or at 5:30 AM.
  backed: [May 20, "5:30 PM", 20/05, March 3rd, 6 pm, 14 November]
  flagged: [May 21, "5:30 AM"]
  becomes: "It leaves on May 20, 2024 at 5:30 PM (20/05/2024). We met on March 3rd at 6 pm, made on 14 November 2023. Not on May 21 [unsupported] or at 5:30 AM [unsupported]."

- name: a time holds for every day that it is claimed for
  calls: [{tool: lookup, result: {hours: {Friday: "9:0-22:0", Saturday: "9:0-22:0", Sunday: "9:0-20:0"}}}]
  text: "It is open Friday to Saturday from 9 AM to 10 PM.\nIt is open daily until 10:00 PM."
  backed: [10 PM]
  flagged: ["10:00 PM"]
  becomes: "It is open Friday to Saturday from 9 AM to 10 PM.\nIt is open daily until 10:00 PM [unsupported]."

- name: arithmetic stays within a row
  calls: [{tool: lookup, result: [[Ferries, "1,310", "1,058"], [Tugs, "7,834", "4,775"]]}]
  text: Ferries fell by 19.2%, and tugs by 3,059. Some 6,776 were sold.
  derived: ["19.2%", "3,059"]
  flagged: ["6,776"]
  becomes: "Ferries fell by 19.2%, and tugs by 3,059. Some 6,776 [unsupported] were sold."

- name: a product of backed figures, and a count
  calls: [{tool: lookup, result: {fare: 129.5, seats: [a, b, c]}}]
  text: 3 tickets at $129.50 come to $388.50.
  derived: ["388.50"]
  flagged: []

- name: a small number is checked where the source counts the same thing
  calls: [{tool: lookup, result: The inn has 5 rooms.}]
  text: The inn has 7 rooms. Here are 2 thoughts.
  flagged: ["7"]
  becomes: "The inn has 7 [unsupported] rooms. Here are 2 thoughts."

- name: a short figure in an unrelated document is chance
  calls:
    - {tool: fetch, result: "The harbour ferry carries commuters across the estuary every morning, and its cabin holds bicycles, prams, luggage and dogs."}
    - {tool: fetch, result: "The orchard grows 85 varieties of apple, pear, quince, plum and cherry, which gardeners graft, prune and harvest by hand."}
    - {tool: fetch, result: "Violins need varnish, spruce, maple, patience, glue, clamps, chisels, strings, pegs, bridges, bows and a quiet workshop."}
    - {tool: fetch, result: "Comets carry dust, ice, methane, ammonia and rock around distant orbits, growing bright tails whenever sunlight warms them."}
  text: "The harbour ferry across the estuary has room in its cabin for 85 commuters with their bicycles.\nThe orchard, where gardeners graft and prune by hand, grows 85 kinds of apple, pear and plum."
  backed: [85 kinds]
  flagged: [85 commuters]
  becomes: "The harbour ferry across the estuary has room in its cabin for 85 [unsupported] commuters with their bicycles.\nThe orchard, where gardeners graft and prune by hand, grows 85 kinds of apple, pear and plum."

- name: a failed call and an echo back no figure
  calls:
    - {tool: quote, result: {found: false, price: 410}}
    - {tool: note, args: {text: It costs 520 dollars}, result: {saved: It costs 520 dollars}}
  text: It costs $410, or $520.
  flagged: [$410, $520]
  becomes: "It costs $410 [unsupported], or $520 [unsupported]."

- name: identifiers of many shapes
  calls: [{tool: lookup, args: {order_id: ORD-55120}, result: "Commit 9fceb02d, doi:10.5555/ab.12, v2.14.1, ann@example.org, flight UA 1234."}]
  text: ORD-55120 has 9fceb02d, 10.5555/ab.12, 2.14.1, ann@example.org and UA1234 (SHA256, FY2024). Not 9fceb02e, 2.14.2 or bob@example.org.
  backed: [ORD-55120, 9fceb02d, 10.5555/ab.12, 2.14.1, ann@example.org, UA1234]
  flagged: [9fceb02e, 2.14.2, bob@example.org]
  becomes: "ORD-55120 has 9fceb02d, 10.5555/ab.12, 2.14.1, ann@example.org and UA1234 (SHA256, FY2024). Not 9fceb02e [unsupported], 2.14.2 [unsupported] or bob@example.org [unsupported]."

- name: a sentence in an unspaced script goes on straight after a URL
  calls: [{tool: search, result: [{url: "https://a.example.org/tides"}, {url: "https://a.example.org/2031年"}]}]
  text: 见https://a.example.org/tides的报道，https://a.example.org/2031年。又见https://a.example.org/ebb。
  backed: [/tides, /2031年]
  flagged: [/ebb]
  becomes: "见https://a.example.org/tides的报道，https://a.example.org/2031年。又见[unsupported]。"

- name: a dead link by reference keeps its label, and a definition's title is no quote
  calls: [{tool: search, result: [{url: "https://a.example.org/1"}]}]
  text: "See [tides][t] and [the survey][S].\n\n[t]: https://a.example.org/1 \"All there is to know about tides\"\n[s]: <https://a.example.org/2>"
  flagged: [example.org/2]
  becomes: "See [tides][t] and the survey [unsupported].\n\n[t]: https://a.example.org/1 \"All there is to know about tides\"\n[s]: [unsupported]"

- name: attributions and callouts in block quotes are the writer's own
  calls: [{tool: fetch, result: We will not raise the ferry fare before the new terminal opens.}]
  text: "> We will not raise the ferry fare (Mayor Ruiz)\n\n> before the new terminal opens.\n>\n> Source: Harbour Review daily edition\n\n> ⚠️ Fares may change, so check first.\n\n> **In brief**: fares stay as they are."
  backed: [ferry fare, new terminal]
  flagged: []

- name: words put in the reader's mouth are no quotes
  calls: [{tool: fetch, result: Nothing of the kind.}]
  text: The answer to "Will the fare go up before spring?" is a kind of "wait and see what happens next". Tell me "show me the other options for that day".
  flagged: []

- name: a word broken at the end of a line is one word
  calls: [{tool: fetch, result: "The board closed the north pier in the win-\nter months, a well-\nknown risk to the town."}]
  text: It says "closed the north pier in the winter months", and it says "a well-known risk to the town".
  backed: [winter, well-known]
  flagged: []

- name: the usual short forms of identifiers
  calls: [{tool: lookup, result: {sha: 9fceb02d0ae598e95dc970b74767f19372d61af8, phone: "+1 (415) 555-0132", paper: "http://arxiv.org/abs/2310.06825v1"}}]
  text: See 9fceb02, 415-555-0132 and arXiv:2310.06825. Not 9fceb03, 415-555-0133 or arXiv:2310.06835.
  backed: [9fceb02, 555-0132, "06825"]
  flagged: [9fceb03, 555-0133, "06835"]
  becomes: "See 9fceb02, 415-555-0132 and arXiv:2310.06825. Not 9fceb03 [unsupported], 415-555-0133 [unsupported] or arXiv:2310.06835 [unsupported]."

- name: a serial number is not a rounding
  calls: [{tool: lookup, result: {ticket: 48213}}]
  text: Ticket 48210 is open.
  flagged: ["48210"]
  becomes: "Ticket 48210 [unsupported] is open."

- name: bold may end between a number and its scale
  calls: [{tool: lookup, result: Revenue was $4.2 billion.}]
  text: It was **$4.2** billion, not **$4.7** billion.
  figures: strip
  flagged: [$4.7]
  becomes: It was **$4.2** billion, not **[unsupported]**.

- name: an amount in parts is its whole
  calls: [{tool: lookup, result: {duration_minutes: 135, return: PT3H35M, height_cm: 180, cost: 1億2000万円}}]
  text: Out is 2 hours 15 minutes (2h 15m), back 215 minutes, for 1.2億円. He is 5 ft 11 inches. It is not 2 hours and 45 minutes.
  backed: [15 minutes, 15m, 215 minutes, 1.2億, 11 inches]
  flagged: [45 minutes]
  becomes: "Out is 2 hours 15 minutes (2h 15m), back 215 minutes, for 1.2億円. He is 5 ft 11 inches. It is not 2 hours and 45 minutes [unsupported]."

- name: the time between backed dates or times is derived
  calls: [{tool: lookup, result: {from: "2024-05-02", to: "2024-05-16", leaves: "22:15", lands: "06:50"}}]
  text: May 2 to May 16 is 14 days, and never 19 days. It leaves at 22:15 and lands at 06:50, after 8 hours 35 minutes.
  derived: [14 days, 8 hours, 35 minutes]
  flagged: [19 days]
  becomes: "May 2 to May 16 is 14 days, and never 19 days [unsupported]. It leaves at 22:15 and lands at 06:50, after 8 hours 35 minutes."

- name: short years, German times and scales, powers of ten and HTML entities
  calls: [{tool: lookup, result: "From 2019 to 2023, at 14:05, it held 1.5e6 tonnes worth 3,2 Billionen Euro in&nbsp;1&#44;450&nbsp;sheds."}]
  text: Over 2019–23, um 14.05 Uhr, it held 1.5 × 10^6 tonnes worth €3.2 trillion in 1,450 sheds.
  backed: ["23", "14.05", 10^6, €3.2, "1,450"]
  flagged: []

- name: the cells of CSV are figures of their own
  calls: [{tool: query, result: "name,units,price\nbolt,120,450\nnut,340,275"}]
  text: We have 120 bolts at 450, and 210 nuts.
  backed: ["120", "450"]
  flagged: ["210"]
  becomes: "We have 120 bolts at 450, and 210 [unsupported] nuts."

- name: a dash in a table is zero
  calls: [{tool: lookup, result: [[Grants, "371,672", "-", "36,982"], [Sales, "12", "14", "19"]]}]
  text: Grants averaged 136,218.
  derived: ["136,218"]
  flagged: []

- name: what is left of a given budget is derived
  calls: [{tool: lookup, result: {price: 640}}]
  given: [My budget is 800 dollars.]
  text: At $640 it is $160 under your $800 budget.
  derived: [$160]
  flagged: []

- name: row numbers, pages and idioms are no claims
  calls: [{tool: lookup, result: The ferry takes 45 minutes.}]
  text: "## Top 15 crossings\r\n| # | Time |\r\n|---|---|\r\n| 11 | 45 minutes |\r\n| 12 | 55 minutes |\r\n\r\nI am 100% sure of this 21st-century boat (Ruiz, p. 112)."
  flagged: [55 minutes]
  becomes: "## Top 15 crossings\r\n| # | Time |\r\n|---|---|\r\n| 11 | 45 minutes |\r\n| 12 | 55 minutes [unsupported] |\r\n\r\nI am 100% sure of this 21st-century boat (Ruiz, p. 112)."

- name: a repair takes no more of the source than was quoted
  calls: [{tool: fetch, result: The council said the quay reopens in May after repairs.}]
  text: The notice says "the quay reopens in June after repairs".
  flagged: [in June]
  becomes: The notice says "the quay reopens in May after repairs".

- name: a carriage return alone ends a line
  calls: [{tool: fetch, result: Nothing of the kind.}]
  text: "# Night\r\r> We shall never surrender the night\r"
  flagged: [never surrender]
  becomes: "# Night\r\r> [unsupported]\r"
