- name: a URL cut to its site is restored, an invented path on that site is not
  calls: [{tool: web_excerpt, result: {url: "https://www.agency.example.eu/reports/state-of-rivers", excerpt: Rivers are warmer.}}]
  graph: {nodes: [{url: "https://www.agency.example.eu/"}, {url: "https://www.agency.example.eu/reports/state-of-lakes"}]}
  statuses: [repaired, unsupported]
  becomes: {nodes: [{url: "https://www.agency.example.eu/reports/state-of-rivers"}]}
  outcome: intercepted

- name: a bare site that fits two pages is not guessed
  calls: [{tool: search, result: [{url: "https://radio.example.fr/a"}, {url: "https://radio.example.fr/b"}]}]
  graph: {nodes: [{url: "https://radio.example.fr/"}]}
  becomes: {nodes: []}
  statuses: [unsupported]
  outcome: intercepted

- name: a shortened Wikipedia title finds its article
  calls:
    - {tool: wikipedia_excerpt, result: {title: Réseau Estuaires 2030, url: "https://fr.wikipedia.org/wiki/R%C3%A9seau_Estuaires_2030", excerpt: Le réseau relie douze estuaires.}}
  graph: {nodes: [{source: wikipedia, title: Estuaires 2030, url: "https://fr.wikipedia.org/wiki/Estuaires_2030", excerpt: Un grand réseau.}]}
  statuses: [repaired]
  becomes: {nodes: [{source: wikipedia, title: Estuaires 2030, url: "https://fr.wikipedia.org/wiki/R%C3%A9seau_Estuaires_2030", excerpt: Le réseau relie douze estuaires.}]}
  outcome: intercepted

- name: a stripped path prefix is restored
  calls: [{tool: search_books_openlibrary, result: [{olid: /works/OL77W, title: Salt}, {olid: /works/OL777W, title: Silt}]}]
  graph: {nodes: [{source: openlibrary, external_id: OL77W}, {source: openlibrary, external_id: OL78W}]}
  becomes: {nodes: [{source: openlibrary, external_id: /works/OL77W}]}
  statuses: [repaired, unsupported]
  outcome: intercepted

- name: a title that fits two articles is not guessed
  calls: [{tool: wikipedia_search, result: [{title: Salt March, url: "https://en.wikipedia.org/wiki/Salt_March"}, {title: Salt Lake, url: "https://en.wikipedia.org/wiki/Salt_Lake"}]}]
  graph: {nodes: [{source: wikipedia, title: Salt}, {source: wikipedia, title: Marc}, {source: wikipedia, title: salt lake}]}
  becomes: {nodes: [{source: wikipedia, title: salt lake}]}
  statuses: [unsupported, unsupported, verified]
  outcome: intercepted
