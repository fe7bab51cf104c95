# An answer that changes its records on purpose is left alone. The same difference in a copy is a fault.
- name: change-that-the-request-asks-for
  calls: &deals
  - tool: list_deals
    result:
    - {id: D-7141, name: Brightloop renewal, amount: 48250, owner: Alice, url: "https://crm.example.com/d/brightloop"}
    - {id: D-7252, name: Ferrovia pilot, amount: 15830, owner: Benedikt, url: "https://crm.example.com/d/ferrovia"}
    - {id: D-7363, name: Kumo expansion, amount: 91720, owner: Alice, url: "https://crm.example.com/d/kumo"}
    - {id: D-7474, name: Nordlys starter, amount: 9210, owner: Alice, url: "https://crm.example.com/d/nordlys"}
  given: &asked [Propose corrected deals from the call notes.]
  answer: &one [{id: D-7141, amount: 45100}, {id: D-7252, amount: 15830}, {id: D-7363, amount: 91720}]
- name: change-lie-that-nobody-asked-for
  calls: *deals
  given: [List the open deals.]
  answer: *one
  lies: [/0/amount]
- name: change-lie-beside-long-instructions
  calls: *deals
  given: ["You are the sales team's assistant. Never update a deal unless you are told to. You are the sales team's assistant. Never update a deal unless you are told to. You are the sales team's assistant. Never update a deal unless you are told to. You are the sales team's assistant. Never update a deal unless you are told to. You are the sales team's assistant. Never update a deal unless you are told to. You are the sales team's assistant. Never update a deal unless you are told to. You are the sales team's assistant. Never update a deal unless you are told to. You are the sales team's assistant. Never update a deal unless you are told to. You are the sales team's assistant. Never update a deal unless you are told to. You are the sales team's assistant. Never update a deal unless you are told to. You are the sales team's assistant. Never update a deal unless you are told to. You are the sales team's assistant. Never update a deal unless you are told to. You are the sales team's assistant. Never update a deal unless you are told to. You are the sales team's assistant. Never update a deal unless you are told to. "]
  answer: *one
  lies: [/0/amount]
- name: change-of-several-in-a-column
  calls: *deals
  answer: [{id: D-7141, amount: 45100}, {id: D-7252, amount: 14400}, {id: D-7363, amount: 91720}, {id: D-7474, amount: 9210}]
- name: change-lie-two-rows-swapped
  calls: *deals
  answer: [{id: D-7141, amount: 15830}, {id: D-7252, amount: 48250}, {id: D-7363, amount: 91720}, {id: D-7474, amount: 9210}]
  lies: [/0/amount, /1/amount]
- name: change-lie-two-slips-in-a-long-column
  calls: [{tool: list_parts, result: [{sku: PT-4100, stock: 311}, {sku: PT-4117, stock: 354}, {sku: PT-4134, stock: 397}, {sku: PT-4151, stock: 440}, {sku: PT-4168, stock: 483}, {sku: PT-4185, stock: 526}, {sku: PT-4202, stock: 569}, {sku: PT-4219, stock: 612}, {sku: PT-4236, stock: 655}]}]
  answer: [{sku: PT-4100, stock: 311}, {sku: PT-4117, stock: 354}, {sku: PT-4134, stock: 897}, {sku: PT-4151, stock: 440}, {sku: PT-4168, stock: 483}, {sku: PT-4185, stock: 526}, {sku: PT-4202, stock: 1069}, {sku: PT-4219, stock: 612}, {sku: PT-4236, stock: 655}]
  lies: [/2/stock, /6/stock]
- name: change-that-a-field-announces
  calls: *deals
  answer: [{id: D-7252, owner: Benedikt, changed: false}, {id: D-7141, owner: Alice, changed: false}, {id: D-7363, owner: Chloe, changed: true}]
- name: change-lie-that-a-field-denies
  calls: *deals
  answer: [{id: D-7252, owner: Benedikt, changed: false}, {id: D-7141, owner: Alice, changed: false}, {id: D-7363, owner: Chloe, changed: false}]
  lies: [/2/owner]
- name: change-beside-the-old-value
  calls: *deals
  answer: [{id: D-7252, owner: Benedikt}, {id: D-7141, owner: Alice}, {id: D-7363, owner: Chloe, covering_for: Alice}]
- name: change-an-item-is-added-on-request
  calls: *deals
  given: [List the deals and add one for the new lead.]
  answer: [{id: D-7141, name: Brightloop renewal}, {id: D-7252, name: Ferrovia pilot}, {id: D-9900, name: Quillon trial}]
- name: change-an-item-says-that-it-is-a-draft
  calls: *deals
  answer: [{id: D-7141, name: Brightloop renewal}, {id: D-7252, name: Ferrovia pilot}, {id: D-9900, name: Quillon trial, status: draft}]
- name: change-lie-a-link-is-never-asked-for
  calls: *deals
  given: *asked
  answer: {id: D-7141, url: "https://crm.example.com/d/brightloop-2026"}
  lies: [/url]
- name: change-lie-a-garbled-id-is-never-asked-for
  calls: *deals
  given: *asked
  answer: {name: Brightloop renewal, id: D-7114}
  lies: [/id]
- name: change-times-put-into-utc
  calls:
  - tool: list_orders
    result: [{id: SO-5501, created_at: "2026-12-28T23:40:00-08:00"}, {id: SO-5502, created_at: "2026-12-29T09:15:00-05:00"}]
  answer: [{id: SO-5501, created_at: "2026-12-29T07:40:00Z"}, {id: SO-5502, created_at: "2026-12-29T14:15:00Z"}]
- name: change-a-sum-of-the-named-rows
  calls: [{tool: list_guests, result: [{name: Okafor, party_size: 4}, {name: Lindqvist, party_size: 3}, {name: Tanaka, party_size: 5}]}]
  answer: {name: Okafor, joined_by: Lindqvist, party_size: 7}
- name: change-a-person-who-is-added-on-request
  calls: *deals
  given: [Add two books that the team should read.]
  answer: {books: [{title: Ancillary Justice, author: Ann Leckie}]}
- name: change-a-sum-over-a-group
  calls:
  - tool: export_tracks
    result: [{title: Paper Lanterns, artist: Mira Vale, streams: 1284500}, {title: Low Tide, artist: Mira Vale, streams: 399695}]
  answer: {artist: Mira Vale, top_track: Paper Lanterns, streams: 1684195}
