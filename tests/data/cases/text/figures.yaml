- name: spellings, scales and roundings of true figures pass
  calls: [{tool: lookup, result: "Fee: $1,200.00. Population 37,036,000. Taux : 1,826 %, soit 12 400 dossiers. Share 0.125. Opens 17:0."}]
  text: "The fee is $1200 for a city of about 37 million. The rate is 1.826% across 12,400 files, a 12.5% share. It opens at 5 PM."
  backed: ["1200", 37 million, "1.826", "12,400"]
  flagged: []

- name: digits inside another number back nothing
  calls: [{tool: lookup, result: "Order 914003 weighs 1400 kg."}]
  text: It weighs 1400 kg and costs $400, with 1777 in stock.
  backed: ["1400"]
  flagged: ["$400", "1777"]
  becomes: "It weighs 1400 kg and costs $400 [unsupported], with 1777 [unsupported] in stock."

- name: locales, scale words and number words
  calls: [{tool: lookup, result: "Le budget est de 2,5 milliards d’euros pour les quatre-vingt-douze communes. Umsatz: 1.234.567,89 €. Fee CHF 1'250. Twenty-five ships. 3.5 lakh riders. 人口120万。"}]
  text: "It is €2.5bn for 92 towns, sales of €1.23 million, a fee of CHF 1,250, 25 ships, 350,000 riders and 1.2 million people, not forty-one ships or €2.5 million."
  backed: [1.23 million, "1,250", 25 ships, "350,000"]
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
  backed: [52 minutes, 72°F, $19.99]
  flagged: [31 miles]
  becomes: "It is 26.2 miles, takes 52 minutes at 72°F, and costs $19.99. It is not 31 miles [unsupported]."

- name: a table's scale is in its heading
  calls: [{tool: lookup, result: [["(in millions)", "2019"], [Sales, "$1,452.4"]]}]
  text: Sales were $1.45 billion in 2019, not $1.54 billion, and not in 2016.
  backed: [1.45 billion]
  flagged: [1.54 billion, "2016"]
  becomes: "Sales were $1.45 billion in 2019, not $1.54 billion [unsupported], and not in 2016 [unsupported]."

- name: hedges widen a figure, in their own direction
  calls: [{tool: lookup, result: "There were 4,260 guests."}]
  text: Over 4,000 guests came, or about 4,300, or nearly 5,000; not over 4,500 guests.
  backed: ["4,300"]
  flagged: ["4,500"]
  becomes: "Over 4,000 guests came, or about 4,300, or nearly 5,000; not over 4,500 [unsupported] guests."

- name: a small number is checked where the source's own sentence has another
  calls: [{tool: lookup, result: The harbour inn has 5 guest rooms facing the sea.}]
  text: The harbour inn has 7 guest rooms facing the sea. Here are 2 thoughts.
  flagged: ["7"]
  becomes: "The harbour inn has 7 [unsupported] guest rooms facing the sea. Here are 2 thoughts."

- name: a short figure in an unrelated document is chance
  calls:
    - {tool: fetch, result: "The harbour ferry carries commuters across the estuary every morning, and its cabin holds bicycles, prams, luggage and dogs."}
    - {tool: fetch, result: "The orchard grows 85 varieties of apple, pear, quince, plum and cherry, which gardeners graft, prune and harvest by hand."}
    - {tool: fetch, result: "Violins need varnish, spruce, maple, patience, glue, clamps, chisels, strings, pegs, bridges, bows and a quiet workshop."}
    - {tool: fetch, result: "Comets carry dust, ice, methane, ammonia and rock around distant orbits, growing bright tails whenever sunlight warms them."}
  text: "The harbour ferry across the estuary has room in its cabin for 85 commuters with their bicycles.\nThe orchard, where gardeners graft and prune by hand, grows 85 kinds of apple, pear and plum."
  backed: [85 kinds]
  unchecked: [85 commuters]
  flagged: []

- name: a failed call and an echo back no figure
  calls:
    - {tool: quote, result: {found: false, price: 410}}
    - {tool: note, args: {text: It costs 520 dollars}, result: {saved: It costs 520 dollars}}
  text: It costs $410, or $520.
  flagged: [$410, $520]
  becomes: "It costs $410 [unsupported], or $520 [unsupported]."

- name: an amount in parts is its whole
  calls: [{tool: lookup, result: {duration_minutes: 135, return: PT3H35M, height_cm: 180, cost: 1億2000万円}}]
  text: Out is 2 hours 15 minutes (2h 15m), back 215 minutes, for 1.2億円. He is 5 ft 11 inches. It is not 2 hours and 45 minutes.
  backed: [15 minutes, 15m, 215 minutes, 1.2億, 11 inches]
  flagged: [45 minutes]
  becomes: "Out is 2 hours 15 minutes (2h 15m), back 215 minutes, for 1.2億円. He is 5 ft 11 inches. It is not 2 hours and 45 minutes [unsupported]."

- name: the cells of CSV are figures of their own
  calls: [{tool: query, result: "name,units,price\nbolt,120,450\nnut,340,275"}]
  text: We have 120 bolts at 450, and 210 nuts.
  backed: ["120", "450"]
  flagged: ["210"]
  becomes: "We have 120 bolts at 450, and 210 [unsupported] nuts."
