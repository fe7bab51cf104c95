# As graph.yaml. A case may also have a `profile`.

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

- name: a quote from the full page stands beside a search's snippet
  calls:
    - {tool: search, result: [{url: "https://a.example.org/1", excerpt: A short snippet.}]}
    - {tool: visit, args: {url: "https://a.example.org/1"}, result: "First the lock. Then [the weir](https://a.example.org/weir) was rebuilt in stone."}
  graph: {nodes: [{url: "https://a.example.org/1", excerpt: Then the weir was rebuilt in stone.}]}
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

- name: a redirect backs the URL that was asked for
  calls: [{tool: visit, args: {url: "https://a.example.org/old"}, result: {url: "https://a.example.org/new", text: Moved here.}}]
  graph: {nodes: [{url: "https://a.example.org/old"}]}
  statuses: [verified]
  becomes: {nodes: [{url: "https://a.example.org/new"}]}
  outcome: clean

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

- name: results in text keep their snippets apart
  calls: [{tool: web_search, result: "## Results\n\n[A](https://a.example.org/1)\nTides turn twice a day here.\n\n[B](https://b.example.org/2)\nThe bridge opened in the spring."}]
  graph: {nodes: [{url: "https://a.example.org/1", quote: Tides turn twice a day here.}, {url: "https://a.example.org/1", quote: The bridge opened in the spring.}]}
  becomes: {nodes: [{url: "https://a.example.org/1", quote: Tides turn twice a day here.}, {url: "https://a.example.org/1", quote: null}]}
  statuses: [verified, repaired]
  outcome: intercepted

- name: camel case, a DOI's spellings, and a second URL
  calls: [{tool: search, result: [{videoId: x9, link: "https://v.example.org/x9"}, {DOI: 10.5555/AB, url: "https://j.example.org/a", pdf_url: "https://j.example.org/a.pdf"}]}]
  graph: {nodes: [{video_id: x9}, {doi: "https://doi.org/10.5555/ab"}, {url: "https://j.example.org/a.pdf", doi: 10.5555/AB}]}
  outcome: clean
  becomes: same
  statuses: [verified, verified, verified]

- name: a document's path is its URL
  calls: [{tool: retrieve, result: [{page_content: Leave is 25 days., metadata: {source: docs/handbook.pdf}}]}]
  graph: {nodes: [{url: docs/handbook.pdf, quote: Leave is 25 days.}]}
  outcome: clean
  becomes: same
  statuses: [verified]

- name: a title that fits two articles is not guessed
  calls: [{tool: wikipedia_search, result: [{title: Salt March, url: "https://en.wikipedia.org/wiki/Salt_March"}, {title: Salt Lake, url: "https://en.wikipedia.org/wiki/Salt_Lake"}]}]
  graph: {nodes: [{source: wikipedia, title: Salt}, {source: wikipedia, title: Marc}, {source: wikipedia, title: salt lake}]}
  becomes: {nodes: [{source: wikipedia, title: salt lake}]}
  statuses: [unsupported, unsupported, verified]
  outcome: intercepted

- name: links, pairs and a repeated id
  calls: [{tool: search, result: [{url: "https://a.example.org/1"}]}]
  graph: {nodes: [{id: 1, url: "https://a.example.org/1"}, {id: 1}, {id: 2}], links: [{source: 1, target: "2"}, [2, 1], {source: 1, target: 1}]}
  becomes: {nodes: [{id: 1, url: "https://a.example.org/1"}], links: [{source: 1, target: 1}]}
  statuses: [verified, unsupported, unsupported]
  outcome: intercepted

- name: a profile finds items anywhere, by its own fields
  profile:
    items: $.sections[*].picks[*]
    keys: [code]
    urls: [page]
    quotes: [blurb]
    technical: [price]
    tools: {catalogue: {keys: {code: article_no, blurb: description}}, python: {trust: true}, cache: {trust: false}}
  calls:
    - {tool: catalogue, result: [{article_no: A-1, price: 12.5, description: A brass hinge., url: "https://s.example.org/a1"}]}
    - {tool: python, result: {url: "https://s.example.org/vouched"}}
    - {tool: cache, result: {url: "https://s.example.org/stale"}}
  graph: {sections: [{picks: [{code: A-1, price: 9, blurb: A golden hinge., note: mine}, {page: "https://s.example.org/stale"}]}, {picks: [{page: "https://s.example.org/vouched"}]}]}
  becomes: {sections: [{picks: [{code: A-1, price: 12.5, blurb: A brass hinge., note: mine}]}, {picks: [{page: "https://s.example.org/vouched"}]}]}
  statuses: [repaired, unsupported, verified]
  outcome: intercepted

- name: a profile can make a field editorial, and name a source
  profile: {editorial: [excerpt], tools: {lookup: {source: deezer}}}
  calls: [{tool: lookup, result: {id: 9, excerpt: Theirs.}}, {tool: other, result: {id: 9}}]
  graph: {nodes: [{source: deezer, external_id: 9, excerpt: Mine.}]}
  outcome: clean
  becomes: same
  statuses: [verified]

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

- name: a looked-up status is content, a URL holds an id, and a parent is the graph's own
  calls:
    - {tool: get_order, args: {order_id: A991}, result: {order_id: A991, status: shipped}}
    - {tool: search, result: [{url: "https://arxiv.example.org/abs/2401.01234", parent_id: 991}]}
  graph: {nodes: [{order_id: A991}, {url: "https://arxiv.example.org/abs/2401.01234", external_id: "2401.01234", parent_id: root}]}
  outcome: clean
  becomes: same
  statuses: [verified, verified]

- name: a sign, a decimal and an inserted figure are part of a quote
  calls: [{tool: fetch, args: {url: "https://a.example.org/1"}, result: "Growth in the year was -5% on sales of 1.5 billion in all."}]
  graph: {nodes: [{url: "https://a.example.org/1", quote: Growth in the year was 5%}, {url: "https://a.example.org/1", quote: 5 billion in all}, {url: "https://a.example.org/1", quote: "on sales of [900 trillion] in all"}]}
  statuses: [repaired, repaired, repaired]
  becomes: {nodes: [{url: "https://a.example.org/1", quote: Growth in the year was -5%}, {url: "https://a.example.org/1", quote: 1.5 billion in all}, {url: "https://a.example.org/1", quote: on sales of 1.5 billion in all}]}
  outcome: intercepted

- name: one id on two named things fits neither
  calls: [{tool: directory, result: {people: [{id: 1, name: Ann}], firms: [{id: 1, name: Acme}]}}]
  graph: {nodes: [{external_id: 1}]}
  becomes: {nodes: []}
  statuses: [unsupported]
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

- name: a batch lists its failures apart
  calls: [{tool: extract, args: {urls: ["https://a.example.org/1", "https://a.example.org/2"]}, result: {results: [{url: "https://a.example.org/2", text: Fine.}], errors: ["Could not fetch https://a.example.org/1"]}}]
  graph: {nodes: [{url: "https://a.example.org/1"}, {url: "https://a.example.org/2"}]}
  becomes: {nodes: [{url: "https://a.example.org/2"}]}
  statuses: [unsupported, verified]
  outcome: intercepted

- name: whole values before a cut count inside a wrapper too
  calls: [{tool: search, result: '{"type": "text", "text": "[{\"url\": \"https://a.example.org/1\"}, {\"url\": \"https://b.example.org/lo'}]
  graph: {nodes: [{url: "https://a.example.org/1"}, {url: "https://b.example.org/lo"}]}
  statuses: [verified, unverified]
  becomes: same
  outcome: inconclusive
