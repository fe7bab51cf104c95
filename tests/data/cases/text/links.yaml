- name: invented and dead links go, their labels stay
  calls:
    - {tool: search, result: "1. [Tides](https://sea.example.org/tides_(north))\nTwice a day."}
    - {tool: fetch, args: {url: "https://dead.example.net/a"}, error: Name not resolved}
  text: "See [tides](https://sea.example.org/tides_(north)), [the survey](https://sea.example.org/survey) and https://dead.example.net/a."
  flagged: ["https://sea.example.org/survey", "https://dead.example.net/a"]
  becomes: "See [tides](https://sea.example.org/tides_(north)), the survey [unsupported] and [unsupported]."

- name: every form of a dead link goes
  calls: [{tool: search, result: [{url: "https://a.example.org/2031/report"}]}]
  given: ["Compare with https://mine.example.org/x"]
  text: "[It](https://a.example.org/), https://mine.example.org/x, ![a map](https://b.example.org/m.png \"Map\"), <https://c.example.org>, [https://d.example.org](https://d.example.org)."
  flagged: ["https://a.example.org/", b.example.org, c.example.org, "https://d.example.org](https://d.example.org"]
  becomes: "It [unsupported], https://mine.example.org/x, a map [unsupported], [unsupported], [unsupported]."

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
