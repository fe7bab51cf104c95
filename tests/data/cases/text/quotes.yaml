- name: typography does not make an honest quote false
  calls: [{tool: fetch, result: "She said: it\u2019s a well\u2011known risk\u00a0that we chose to carry for years."}]
  text: She called it "it's a well-known risk that we chose to carry".
  backed: [well-known risk]
  flagged: []

- name: invented quotes are caught in any quotation marks
  calls: [{tool: fetch, result: The board met on Tuesday and adjourned.}]
  text: "He said “we will never sell the old lighthouse to anyone”, puis « nous ne vendrons jamais le vieux phare à personne »."
  flagged: [never sell, ne vendrons]
  becomes: "He said [unsupported], puis « nous ne vendrons jamais le vieux phare à personne » [unsupported]."

- name: an ellipsis cannot hide a negation
  calls: [{tool: fetch, result: The tenant is not allowed to sublet the flat during the first year.}]
  text: The lease says "The tenant is ... allowed to sublet the flat during the first year".
  flagged: [allowed to sublet]
  becomes: "The lease says \"The tenant is not allowed to sublet the flat during the first year\"."

- name: unspaced scripts are matched by character
  calls: [{tool: fetch, result: 渡轮每天早上从北港出发前往南岛，风大时停航。}]
  text: 公告写道：「渡轮每天早上从北港出发」，又称「所有乘客都可以免费携带三辆汽车」。
  backed: [渡轮每天早上]
  flagged: [所有乘客]
  becomes: "公告写道：「渡轮每天早上从北港出发」，又称[unsupported]。"

- name: a near quote is restored to the source's own characters
  calls: [{tool: fetch, result: "He said: the council didn’t approve the second basin until the storm. Then he left."}]
  text: He wrote, "the council did approve the second basin until the storm," and left.
  flagged: [did approve]
  becomes: He wrote, "the council didn’t approve the second basin until the storm," and left.

- name: block quotes are checked, their attribution and callouts are not
  calls: [{tool: fetch, result: The last boat does not pay for itself and never has.}]
  text: "> The last boat does not pay\n> for itself and never has.\n> — Harbour Review\n\nThe owner wrote:\n\n> We shall sell every boat by spring.\n\n> **Note:** this is my own remark on the matter."
  backed: [last boat]
  flagged: [sell every boat]
  becomes: "> The last boat does not pay\n> for itself and never has.\n> — Harbour Review\n\nThe owner wrote:\n\n> [unsupported]\n\n> **Note:** this is my own remark on the matter."

- name: other quotation marks
  calls: [{tool: fetch, result: Nothing of the kind.}]
  text: "Er sagte „wir werden den Hafen niemals verkaufen“. She said 'we won't ever sell the old harbour'. The sailors' and the pilots' unions met."
  flagged: [niemals verkaufen, ever sell]
  becomes: "Er sagte [unsupported]. She said [unsupported]. The sailors' and the pilots' unions met."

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

- name: a repair takes no more of the source than was quoted
  calls: [{tool: fetch, result: The council said the quay reopens in May after repairs.}]
  text: The notice says "the quay reopens in June after repairs".
  flagged: [in June]
  becomes: The notice says "the quay reopens in May after repairs".

- name: a carriage return alone ends a line
  calls: [{tool: fetch, result: Nothing of the kind.}]
  text: "# Night\r\rShe wrote:\r\r> We shall never surrender the night\r"
  flagged: [never surrender]
  becomes: "# Night\r\rShe wrote:\r\r> [unsupported]\r"
