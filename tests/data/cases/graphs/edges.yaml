- name: a node made from a failed call is dropped with its edges
  calls:
    - {tool: web_excerpt, args: {url: "https://dead.example.net/a"}, result: {found: false, url: "https://dead.example.net/a", error: Connection failed}}
    - {tool: web_excerpt, args: {url: "https://down.example.net/b"}, error: "Timeout for https://down.example.net/b"}
    - {tool: web_excerpt, args: {url: "https://ok.example.org/c"}, result: {url: "https://ok.example.org/c", excerpt: Tides turn twice a day.}}
  graph:
    nodes:
      - {id: r, node_type: central}
      - {id: a, url: "https://dead.example.net/a", excerpt: Made up.}
      - {id: b, url: "https://down.example.net/b"}
      - {id: c, url: "https://ok.example.org/c"}
    edges: [{from: r, to: a}, {from: b, to: c}, {from: r, to: c}]
  statuses: [editorial, unsupported, unsupported, verified]
  becomes:
    nodes: [{id: r, node_type: central}, {id: c, url: "https://ok.example.org/c"}]
    edges: [{from: r, to: c}]
  outcome: intercepted

- name: edges by position are renumbered
  calls: [{tool: search, result: [{url: "https://ok.example.org/c"}]}]
  graph:
    nodes: [{type: root}, {url: "https://no.example.org/x"}, {url: "https://ok.example.org/c"}]
    edges: [{source: 0, target: 1}, {source: 0, target: 2}]
  becomes:
    nodes: [{type: root}, {url: "https://ok.example.org/c"}]
    edges: [{source: 0, target: 1}]
  statuses: [editorial, unsupported, verified]
  outcome: intercepted

- name: links, pairs and a repeated id
  calls: [{tool: search, result: [{url: "https://a.example.org/1"}]}]
  graph: {nodes: [{id: 1, url: "https://a.example.org/1"}, {id: 1}, {id: 2}], links: [{source: 1, target: "2"}, [2, 1], {source: 1, target: 1}]}
  becomes: {nodes: [{id: 1, url: "https://a.example.org/1"}], links: [{source: 1, target: 1}]}
  statuses: [verified, unsupported, unsupported]
  outcome: intercepted
