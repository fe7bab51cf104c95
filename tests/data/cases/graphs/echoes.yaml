- name: the model's own words are no evidence
  calls:
    - {tool: search, args: {q: ports}, result: []}
    - {tool: final_answer, args: {answer: x}, result: {url: "https://made.example.org/1"}}
    - {tool: ask_researcher, model_beneath: true, result: {url: "https://made.example.org/2", excerpt: Said by a model.}}
    - {tool: save_link, args: {url: "https://made.example.org/3"}, result: {saved: "https://made.example.org/3"}}
  graph: {nodes: [{url: "https://made.example.org/1"}, {url: "https://made.example.org/2"}, {url: "https://made.example.org/3"}]}
  statuses: [unsupported, unsupported, unsupported]
  becomes: {nodes: []}
  outcome: intercepted

- name: echoes back nothing
  calls:
    - {tool: search, args: {query: "https://made.example.org/1"}, result: {query: "https://made.example.org/1", results: [{url: "https://b.example.org/", title: B}]}}
    - {tool: bookmark, args: {url: "https://made.example.org/2"}, result: "Saved https://made.example.org/2 to your reading list."}
    - {tool: ping, args: {url: "https://made.example.org/3"}, result: {url: "https://made.example.org/3", status: 200, elapsed_ms: 31}}
    - {tool: remember, args: {url: "https://made.example.org/4"}, result: OK}
    - {tool: similar, args: {url: "https://made.example.org/5"}, result: [{url: "https://c.example.org/"}]}
  graph: {nodes: [{url: "https://made.example.org/1"}, {url: "https://made.example.org/2"}, {url: "https://made.example.org/3"}, {url: "https://made.example.org/4"}, {url: "https://made.example.org/5"}]}
  becomes: {nodes: []}
  statuses: [unsupported, unsupported, unsupported, unsupported, unsupported]
  outcome: intercepted

- name: searching for a URL, or failing inside the result, backs nothing
  calls:
    - {tool: web_search, args: {query: "https://made.example.org/1"}, result: {engine: google, results: []}}
    - {tool: scrape, args: {url: "https://made.example.org/2"}, result: {data: {error: timeout fetching}}}
    - {tool: scrape, args: {url: "https://made.example.org/3"}, result: {data: {markdown: Page gone, metadata: {statusCode: 404}}}}
    - {tool: visit, args: {url: "https://made.example.org/4"}, result: "The page https://made.example.org/4 could not be loaded."}
    - {tool: get_order, args: {order_id: A991}, result: No order with id A991 exists.}
    - {tool: save_note, args: {url: "https://made.example.org/5"}, result: {id: 17, url: "https://made.example.org/5"}}
  graph: {nodes: [{url: "https://made.example.org/1"}, {url: "https://made.example.org/2"}, {url: "https://made.example.org/3"}, {url: "https://made.example.org/4"}, {order_id: A991}, {url: "https://made.example.org/5"}]}
  becomes: {nodes: []}
  statuses: [unsupported, unsupported, unsupported, unsupported, unsupported, unsupported]
  outcome: intercepted

- name: words that were searched for, or written down and read back, are the model's
  calls:
    - {tool: visit, args: {url: "https://a.example.org/1"}, result: Tides turn twice a day.}
    - {tool: find_in_page, args: {url: "https://a.example.org/1", text: the mayor has quietly resigned}, result: "The search string 'the mayor has quietly resigned' was not found on this page."}
    - {tool: write_file, args: {text: "Nobody ever said this, at https://made.example.org/"}, result: OK}
    - {tool: read_file, result: "Nobody ever said this, at https://made.example.org/"}
  graph: {nodes: [{url: "https://a.example.org/1", quote: the mayor has quietly resigned}, {url: "https://made.example.org/"}]}
  becomes: {nodes: [{url: "https://a.example.org/1", quote: null}]}
  statuses: [repaired, unsupported]
  outcome: intercepted

- name: an echo hides in a list, in JSON or in a sentence
  calls:
    - {tool: save_links, args: {urls: ["https://made.example.org/1"]}, result: {saved: ["https://made.example.org/1"], n: 2}}
    - {tool: validate, args: {graph: '{"nodes": [{"url": "https://made.example.org/2", "title": "Mine"}]}'}, result: {valid: true, graph: {nodes: [{url: "https://made.example.org/2", title: Mine}]}}}
    - {tool: format, args: {text: "see https://made.example.org/3 now"}, result: {links: ["https://made.example.org/3"]}}
  graph: {nodes: [{url: "https://made.example.org/1"}, {url: "https://made.example.org/2"}, {url: "https://made.example.org/3"}]}
  becomes: {nodes: []}
  statuses: [unsupported, unsupported, unsupported]
  outcome: intercepted
