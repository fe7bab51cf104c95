- name: list numbers and citation marks are no claims
  calls: [{tool: lookup, result: The ferry takes 45 minutes.}]
  text: "1. Board the ferry [2].\n2. Wait 45 minutes.\n3. Step off."
  flagged: []

- name: scare quotes, titles, examples and code are no claims
  calls: [{tool: fetch, result: Nothing of the kind.}]
  text: "The \"temporary\" fix in \"A Short History of Nearly Every Harbour Wall\" runs `sleep 4500`. You could say \"I would like to change my ticket\".\n\n```\ncurl https://made.example.org/ -m 900\n```\n## 2. Next\nSee step 14 and COVID-19 [12]."
  flagged: []

- name: row numbers, pages and idioms are no claims
  calls: [{tool: lookup, result: The ferry takes 45 minutes.}]
  text: "## Top 15 crossings\r\n| # | Time |\r\n|---|---|\r\n| 11 | 45 minutes |\r\n| 12 | 55 minutes |\r\n\r\nI am 100% sure of this 21st-century boat (Ruiz, p. 112)."
  flagged: [55 minutes]
  becomes: "## Top 15 crossings\r\n| # | Time |\r\n|---|---|\r\n| 11 | 45 minutes |\r\n| 12 | 55 minutes [unsupported] |\r\n\r\nI am 100% sure of this 21st-century boat (Ruiz, p. 112)."
