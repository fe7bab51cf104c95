- name: a cut value is never written, and what it may have held is not dropped
  calls: [{tool: search, result: '[{"url": "https://a.example.org/1", "excerpt": "Whole."}, {"url": "https://b.example.org/long-pa'}]
  graph: {nodes: [{url: "https://a.example.org/1", excerpt: Wrong words.}, {url: "https://b.example.org/long-path"}]}
  statuses: [repaired, unverified]
  outcome: inconclusive
  becomes: {nodes: [{url: "https://a.example.org/1", excerpt: Whole.}, {url: "https://b.example.org/long-path"}]}

- name: a retry that cannot be read may have worked
  calls:
    - {tool: visit, args: {url: "https://a.example.org/1"}, error: Timeout}
    - {tool: visit, args: {url: "https://a.example.org/1"}, result: __REDACTED__}
  graph: {nodes: [{url: "https://a.example.org/1"}]}
  outcome: inconclusive
  becomes: same
  statuses: [unverified]

- name: a cut number is not a shorter id
  calls: [{tool: search_headlines, result: '[{"id": 7, "title": "A"}, {"title": "B", "id": 482'}]
  graph: {nodes: [{headline_id: 482}, {headline_id: 7}]}
  statuses: [unverified, verified]
  becomes: same
  outcome: inconclusive

- name: whole values before a cut count inside a wrapper too
  calls: [{tool: search, result: '{"type": "text", "text": "[{\"url\": \"https://a.example.org/1\"}, {\"url\": \"https://b.example.org/lo'}]
  graph: {nodes: [{url: "https://a.example.org/1"}, {url: "https://b.example.org/lo"}]}
  statuses: [verified, unverified]
  becomes: same
  outcome: inconclusive
