- name: an id belongs to its own source, and a node's own id is no key
  calls:
    - {tool: search_headlines, result: [{id: 42, title: Quay reopens}]}
    - {tool: search_deezer_artists, result: {deezer_id: 900, name: Marée}}
  graph: {nodes: [{id: 1, source: deezer, external_id: "42"}, {id: 42, title: Invented}, {id: 3, source: deezer, external_id: 900}]}
  statuses: [unsupported, unsupported, verified]
  becomes: {nodes: [{id: 3, source: deezer, external_id: 900}]}
  outcome: intercepted

- name: a neighbour's real DOI is put right
  calls:
    - {tool: search_papers, result: [{url: "https://j.example.org/a", doi: 10.5555/s1-735-9}, {url: "https://j.example.org/b", doi: 10.5555/s1-734-w}]}
  graph: {nodes: [{url: "https://j.example.org/b", doi: 10.5555/s1-735-9}]}
  statuses: [repaired]
  becomes: {nodes: [{url: "https://j.example.org/b", doi: 10.5555/s1-734-w}]}
  outcome: intercepted

- name: one id in two tools fits neither
  calls: [{tool: search_headlines, result: [{id: 42, title: Quay}]}, {tool: search_artists, result: [{id: 42, name: Marée}]}]
  graph: {nodes: [{external_id: 42}, {headline_id: "42"}]}
  becomes: {nodes: [{headline_id: "42"}]}
  statuses: [unsupported, verified]
  outcome: intercepted

- name: a search and a lookup of one id are one thing
  calls:
    - {tool: search_headlines, result: [{id: 7, url: "https://n.example.org/7"}]}
    - {tool: get_headline, args: {id: 7}, result: {id: 7, excerpt: The quay reopens on Monday.}}
  graph: {nodes: [{url: "https://n.example.org/7", excerpt: The quay stays shut.}, {headline_id: 7, url: "https://n.example.org/made-up"}]}
  becomes: {nodes: [{url: "https://n.example.org/7", excerpt: The quay reopens on Monday.}, {headline_id: 7, url: "https://n.example.org/7"}]}
  statuses: [repaired, repaired]
  outcome: intercepted

- name: records that refer to a thing do not make it ambiguous
  calls:
    - {tool: get_customer, result: {customer_id: 5, name: Ada}}
    - {tool: list_orders, result: [{id: 1, customer_id: 5}, {id: 2, customer_id: 5}]}
  graph: {nodes: [{customer_id: 5}]}
  outcome: clean
  becomes: same
  statuses: [verified]

- name: camel case, a DOI's spellings, and a second URL
  calls: [{tool: search, result: [{videoId: x9, link: "https://v.example.org/x9"}, {DOI: 10.5555/AB, url: "https://j.example.org/a", pdf_url: "https://j.example.org/a.pdf"}]}]
  graph: {nodes: [{video_id: x9}, {doi: "https://doi.org/10.5555/ab"}, {url: "https://j.example.org/a.pdf", doi: 10.5555/AB}]}
  outcome: clean
  becomes: same
  statuses: [verified, verified, verified]

- name: a looked-up status is content, a URL holds an id, and a parent is the graph's own
  calls:
    - {tool: get_order, args: {order_id: A991}, result: {order_id: A991, status: shipped}}
    - {tool: search, result: [{url: "https://arxiv.example.org/abs/2401.01234", parent_id: 991}]}
  graph: {nodes: [{order_id: A991}, {url: "https://arxiv.example.org/abs/2401.01234", external_id: "2401.01234", parent_id: root}]}
  outcome: clean
  becomes: same
  statuses: [verified, verified]

- name: one id on two named things fits neither
  calls: [{tool: directory, result: {people: [{id: 1, name: Ann}], firms: [{id: 1, name: Acme}]}}]
  graph: {nodes: [{external_id: 1}]}
  becomes: {nodes: []}
  statuses: [unsupported]
  outcome: intercepted
