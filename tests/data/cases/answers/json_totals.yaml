# A JSON value is overwritten only where its record leaves no other reading.
- name: json-total-of-two-records
  calls:
  - tool: search_flights
    result:
    - flight: UA1542
      price: {total: '389.40'}
    - flight: DL220
      price: {total: '412.10'}
  answer: {outbound: UA1542, return: DL220, total: 801.5}
- name: json-total-of-a-quantity
  calls:
  - tool: get_item
    result:
      sku: SKU-1001
      price: {total: 20.25}
  answer: {sku: SKU-1001, quantity: 3, total: 60.75}
- name: json-discounted-price
  given: [Apply my 10% discount.]
  calls:
  - tool: get_item
    result: {sku: SKU-1001, price: 100}
  answer: {sku: SKU-1001, discount_percent: 10, price: 90}
- name: json-nodes-that-are-no-graph
  calls:
  - tool: list_hosts
    result: [web-01, web-02]
  answer:
    nodes: [web-01, web-02]
- name: json-id-with-swapped-digits
  calls:
  - tool: get_order
    args: {order_id: NW-48213}
    result: {order_id: NW-48213, status: delivered, price: 189.0, card_last4: '4417'}
  answer: {order_id: NW-48231, amount: 189.0}
  lies: [/order_id]
- name: json-long-number-rounded
  calls:
  - tool: get_post
    result: {post_id: 1849302847561029633, likes: 41}
  answer: {post_id: 1849302847561029700, likes: 41}
  lies: [/post_id]
- name: json-fee-from-a-duration
  unproved: true
  calls:
  - tool: search_flights
    result:
    - {flight: UA1542, duration: PT5H35M}
  answer: {flight: UA1542, bag_fee: 35}
  lies: [/bag_fee]
