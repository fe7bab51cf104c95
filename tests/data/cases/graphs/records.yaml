- name: an honest graph is untouched
  calls:
    - {tool: search_headlines, args: {q: ports}, result: [{id: 7, title: Quay reopens, url: "https://n.example.org/7"}, {id: 8, title: Dredging, url: "https://n.example.org/8"}]}
    - {tool: search_youtube, args: {q: ports}, result: {results: [{video_id: x9_Kq-1, title: Tugboats}]}}
  graph:
    nodes:
      - {id: 1, headline_id: 8, title: My own words, parent_id: 99}
      - {id: 2, video_id: x9_Kq-1, title: Tugs}
  statuses: [verified, verified]
  outcome: clean
  becomes: same

- name: another spelling of the same URL matches, another query does not
  calls: [{tool: search, result: [{url: "https://www.example.org/caf%C3%A9?p=1"}]}]
  graph: {nodes: [{url: "http://Example.org/café/?p=1&utm_source=chat#top"}, {url: "https://www.example.org/caf%C3%A9?p=2"}]}
  becomes: {nodes: [{url: "https://www.example.org/caf%C3%A9?p=1"}]}
  statuses: [verified, unsupported]
  outcome: intercepted

- name: a Python repr is read like JSON
  calls: [{tool: web_excerpt, result: "{'found': True, 'url': 'https://a.example.org/1', 'excerpt': \"L'essor\\xa0continue.\", 'author': None}"}]
  graph: {nodes: [{url: "https://a.example.org/1", excerpt: Tout va bien.}]}
  becomes: {nodes: [{url: "https://a.example.org/1", excerpt: "L'essor\u00a0continue."}]}
  statuses: [repaired]
  outcome: intercepted

- name: a NUL and half an emoji in a result break nothing
  calls:
    - {tool: read_file, result: '{"t": "a\u0000b\ud83d"}'}
    - {tool: search, result: [{url: "https://a.example.org/1"}]}
  graph: {nodes: [{url: "https://a.example.org/1"}]}
  outcome: clean
  becomes: same
  statuses: [verified]

- name: a redirect backs the URL that was asked for
  calls: [{tool: visit, args: {url: "https://a.example.org/old"}, result: {url: "https://a.example.org/new", text: Moved here.}}]
  graph: {nodes: [{url: "https://a.example.org/old"}]}
  statuses: [verified]
  becomes: {nodes: [{url: "https://a.example.org/new"}]}
  outcome: clean

- name: a document's path is its URL
  calls: [{tool: retrieve, result: [{page_content: Leave is 25 days., metadata: {source: docs/handbook.pdf}}]}]
  graph: {nodes: [{url: docs/handbook.pdf, quote: Leave is 25 days.}]}
  outcome: clean
  becomes: same
  statuses: [verified]

- name: pages come in many shapes
  calls:
    - {tool: fetch, args: {url: "https://a.example.org/1"}, result: {text: Tides turn twice., author_url: "https://a.example.org/me"}}
    - {tool: fetch, args: {url: "https://a.example.org/2"}, result: {paragraphs: [Tides turn twice.], links: [{url: "https://b.example.org/"}]}}
    - {tool: search, result: {"https://a.example.org/3": Tides turn twice.}}
    - {tool: search, result: [["https://a.example.org/4", Tides turn twice.]]}
    - {tool: search, result: "URL: https://a.example.org/5\n\nTides turn twice.\nURL: https://b.example.org/\n\nOther."}
    - {tool: fetch, args: {url: "https://a.example.org/6"}, result: "Unable to find work, thousands left. Tides turn twice."}
  graph:
    nodes:
      - {url: "https://a.example.org/1", quote: Tides turn twice.}
      - {url: "https://a.example.org/2", quote: Tides turn twice.}
      - {url: "https://a.example.org/3", quote: Tides turn twice.}
      - {url: "https://a.example.org/4", quote: Tides turn twice.}
      - {url: "https://a.example.org/5", quote: Tides turn twice.}
      - {url: "https://a.example.org/6", quote: Tides turn twice.}
  outcome: clean
  becomes: same
  statuses: [verified, verified, verified, verified, verified, verified]
