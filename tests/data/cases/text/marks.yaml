- name: a figure with no lineage never ships
  calls: [{tool: search, result: {metric: market size, value: 50000000000, currency: USD, year: 2025}}]
  text: The market was worth $50B in 2025. Our summary puts it at $120B.
  backed: [50B]
  figures: strip
  flagged: [120B]
  becomes: "The market was worth $50B in 2025. Our summary puts it at [unsupported]."

- name: by default a doubtful figure is marked, not removed
  calls: [{tool: search, result: The hall seats 310.}]
  text: The hall seats 310 and cost $75,000 to build.
  flagged: ["75,000"]
  becomes: "The hall seats 310 and cost $75,000 [unsupported] to build."

- name: bold may end between a number and its scale
  calls: [{tool: lookup, result: Revenue was $4.2 billion.}]
  text: It was **$4.2** billion, not **$4.7** billion.
  figures: strip
  flagged: [$4.7]
  becomes: It was **$4.2** billion, not **[unsupported]**.
