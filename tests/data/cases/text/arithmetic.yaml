- name: a sum of stated figures is derived, not stripped
  calls: [{tool: prices, result: {outbound: 412.5, inbound: 388.25}}]
  text: Outbound is $412.50 and inbound $388.25, so $800.75 in all.
  flagged: []

- name: arithmetic stays within a row
  calls: [{tool: lookup, result: [[Ferries, "1,310", "1,058"], [Tugs, "7,834", "4,775"]]}]
  text: Ferries fell by 19.2%, and tugs by 3,059.
  derived: ["19.2%", "3,059"]
  flagged: []

- name: cells that share no row or column are no operands
  calls: [{tool: lookup, result: [[Ferries, "1,310", "1,058"], [Tugs, "7,834", "4,775"]]}]
  text: The difference is 6,776.
  flagged: ["6,776"]
  becomes: "The difference is 6,776 [unsupported]."

- name: a product of backed figures, and a count
  calls: [{tool: lookup, result: {fare: 129.5, seats: [a, b, c]}}]
  text: 3 tickets at $129.50 come to $388.50.
  derived: ["388.50"]
  flagged: []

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
