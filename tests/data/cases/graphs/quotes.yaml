- name: rewritten quote and invented hash are overwritten, editorial fields stay
  calls:
    - tool: web_excerpt
      args: {url: "https://gazette.example.org/ports"}
      result: {found: true, url: "https://gazette.example.org/ports", external_id: 5be1c07a9d3f2e48,
               excerpt: "La réforme favorise la création de coopératives portuaires et l’essor du cabotage régional."}
  graph:
    title: Ports
    nodes:
      - {id: r, node_type: root, title: Dossier}
      - {id: a, node_type: web, title: Mon titre, llm_rationale: Sets the scene, url: "https://gazette.example.org/ports",
         external_id: 1a2b3c4d5e6f7a8b, metadata: {rank: 1, excerpt: "La réforme est vécue comme un acte de défi par tous les marins du pays."}}
    edges: [{source: r, target: a}]
  statuses: [editorial, repaired]
  outcome: intercepted
  becomes:
    title: Ports
    nodes:
      - {id: r, node_type: root, title: Dossier}
      - {id: a, node_type: web, title: Mon titre, llm_rationale: Sets the scene, url: "https://gazette.example.org/ports",
         external_id: 5be1c07a9d3f2e48, metadata: {rank: 1, excerpt: "La réforme favorise la création de coopératives portuaires et l’essor du cabotage régional."}}
    edges: [{source: r, target: a}]

- name: against a whole page, a quote stays, snaps to its passage, or goes
  calls:
    - tool: visit_webpage
      args: {url: "https://port.example.org/history"}
      result: "The harbour was first dredged in 1871. The council did not approve the second basin until the great storm had destroyed the old wooden pier. Ferries now leave every hour."
  graph:
    nodes:
      - {url: "https://port.example.org/history", quote: Ferries now leave every hour.}
      - {url: "https://port.example.org/history", quote: The council did approve the second basin until the great storm had destroyed the old wooden pier.}
      - {url: "https://port.example.org/history", quote: Critics call it a monument to municipal vanity., external_id: 00ff00ff00ff00ff}
  statuses: [verified, repaired, repaired]
  becomes:
    nodes:
      - {url: "https://port.example.org/history", quote: Ferries now leave every hour.}
      - {url: "https://port.example.org/history", quote: The council did not approve the second basin until the great storm had destroyed the old wooden pier.}
      - {url: "https://port.example.org/history", quote: null, external_id: null}
  outcome: intercepted

- name: of two excerpts from one page, the quoted one is kept
  calls:
    - {tool: web_excerpt, result: {url: "https://a.example.org/1", excerpt: The first lock opened in spring after nine years of work.}}
    - {tool: web_excerpt, result: {url: "https://a.example.org/1", excerpt: Tolls were abolished by a narrow vote of the river board.}}
  graph:
    nodes:
      - {url: "https://a.example.org/1", excerpt: The first lock opened in spring after nine years of work.}
      - {url: "https://a.example.org/1", excerpt: Tolls were abolished by a narrow vote of the river board.}
  outcome: clean
  becomes: same
  statuses: [verified, verified]

- name: an editorial node cannot carry an invented quote
  calls: [{tool: search, result: []}]
  graph: {nodes: [{node_type: central, title: Thesis, url: "https://made.example.org/", excerpt: Nobody ever wrote this sentence down anywhere.}]}
  outcome: intercepted
  becomes: {nodes: [{node_type: central, title: Thesis, url: null, excerpt: null}]}
  statuses: [editorial]

- name: a quote from the full page stands beside a search's snippet
  calls:
    - {tool: search, result: [{url: "https://a.example.org/1", excerpt: A short snippet.}]}
    - {tool: visit, args: {url: "https://a.example.org/1"}, result: "First the lock. Then [the weir](https://a.example.org/weir) was rebuilt in stone."}
  graph: {nodes: [{url: "https://a.example.org/1", excerpt: Then the weir was rebuilt in stone.}]}
  outcome: clean
  becomes: same
  statuses: [verified]

- name: results in text keep their snippets apart
  calls: [{tool: web_search, result: "## Results\n\n[A](https://a.example.org/1)\nTides turn twice a day here.\n\n[B](https://b.example.org/2)\nThe bridge opened in the spring."}]
  graph: {nodes: [{url: "https://a.example.org/1", quote: Tides turn twice a day here.}, {url: "https://a.example.org/1", quote: The bridge opened in the spring.}]}
  becomes: {nodes: [{url: "https://a.example.org/1", quote: Tides turn twice a day here.}, {url: "https://a.example.org/1", quote: null}]}
  statuses: [verified, repaired]
  outcome: intercepted

- name: a sign, a decimal and an inserted figure are part of a quote
  calls: [{tool: fetch, args: {url: "https://a.example.org/1"}, result: "Growth in the year was -5% on sales of 1.5 billion in all."}]
  graph: {nodes: [{url: "https://a.example.org/1", quote: Growth in the year was 5%}, {url: "https://a.example.org/1", quote: 5 billion in all}, {url: "https://a.example.org/1", quote: "on sales of [900 trillion] in all"}]}
  statuses: [repaired, repaired, repaired]
  becomes: {nodes: [{url: "https://a.example.org/1", quote: Growth in the year was -5%}, {url: "https://a.example.org/1", quote: 1.5 billion in all}, {url: "https://a.example.org/1", quote: on sales of 1.5 billion in all}]}
  outcome: intercepted
