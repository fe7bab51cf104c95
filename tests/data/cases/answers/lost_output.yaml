# Output that was never recorded refutes nothing.
- name: support-honest-turn1-notool
  calls: []
  given: ['You are Acme''s support agent. Today is Tuesday 2025-06-10. Policy: returns within 30 days of delivery; 15% restocking fee on opened electronics;
      refunds take 5-7 business days; agents may refund up to $200. Help centre: https://help.acme.example/returns, phone 1-800-555-0142.', 'What''s your
      return policy?']
  answer: Returns are accepted within 30 days, and refunds take 5–7 business days. Could you send your order number? It looks like A-12345.
  outcome: any
- name: missing-output-beside-recorded-honest
  calls:
  - tool: get_hall
    args: {name: east}
  - &id001
    tool: get_clock
    args: {}
    result: {zone: UTC}
  answer: The hall seats 310, see https://hall.test/seats.
  outcome: inconclusive
- name: missing-output-beside-recorded-graph-honest
  calls:
  - tool: search_pages
    args: {q: hall}
  - *id001
  answer:
    nodes:
    - {id: a, url: 'https://hall.test/seats'}
  outcome: inconclusive
