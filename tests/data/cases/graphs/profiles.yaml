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
