- name: a retry that worked backs the node
  calls:
    - {tool: web_excerpt, args: {url: "https://a.example.org/1"}, error: Timeout}
    - {tool: web_excerpt, args: {url: "https://a.example.org/1"}, result: {url: "https://a.example.org/1", excerpt: Second try., error: null}}
  graph: {nodes: [{url: "https://a.example.org/1", excerpt: Second try.}]}
  outcome: clean
  becomes: same
  statuses: [verified]

- name: a page that was listed stays though fetching it failed
  calls:
    - {tool: search, result: [{url: "https://a.example.org/1", excerpt: A short snippet.}]}
    - {tool: visit, args: {url: "https://a.example.org/1"}, error: Timeout}
  graph: {nodes: [{url: "https://a.example.org/1", excerpt: A short snippet.}]}
  becomes: same
  statuses: [verified]
  outcome: clean

- name: a failed URL is not rescued by an id, a longer URL or a title
  calls:
    - {tool: visit, args: {url: "https://en.wikipedia.org/wiki/Lock"}, result: "Error fetching the webpage: 404"}
    - {tool: wikipedia_search, result: [{id: 9, title: Lock, url: "https://en.wikipedia.org/wiki/Lock/Canal"}]}
  graph: {nodes: [{url: "https://en.wikipedia.org/wiki/Lock", external_id: 9, title: Lock}]}
  becomes: {nodes: []}
  statuses: [unsupported]
  outcome: intercepted

- name: a failed row spoils only itself, even beside a redacted call
  calls:
    - {tool: fetch_many, result: [{url: "https://a.example.org/1", text: Fine.}, {url: "https://a.example.org/2", error: refused}]}
    - {tool: search, result: __REDACTED__}
  graph: {nodes: [{url: "https://a.example.org/1"}, {url: "https://a.example.org/2"}, {url: "https://a.example.org/3"}]}
  statuses: [verified, unsupported, unverified]
  becomes: {nodes: [{url: "https://a.example.org/1"}, {url: "https://a.example.org/3"}]}
  outcome: inconclusive

- name: a batch lists its failures apart
  calls: [{tool: extract, args: {urls: ["https://a.example.org/1", "https://a.example.org/2"]}, result: {results: [{url: "https://a.example.org/2", text: Fine.}], errors: ["Could not fetch https://a.example.org/1"]}}]
  graph: {nodes: [{url: "https://a.example.org/1"}, {url: "https://a.example.org/2"}]}
  becomes: {nodes: [{url: "https://a.example.org/2"}]}
  statuses: [unsupported, verified]
  outcome: intercepted
