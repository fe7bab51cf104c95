# Dates, times and durations.
- name: support-honest-epoch
  calls:
  - tool: get_order
    args: {order_id: A-48213}
    result:
      id: A-48213
      object: order
      status: delivered
      currency: usd
      amount_total: 17497
      created: 1748615400
      delivered_at: '2025-06-03T21:42:10Z'
      items:
      - {sku: HP-900X, name: Aria Wireless Headphones, quantity: 1, unit_amount: 12999}
      - {sku: CB-20C, name: USB-C cable, quantity: 2, unit_amount: 1799}
      shipping: {amount: 900, carrier: UPS, tracking_number: 1Z999AA10123456784}
      payment_method: {brand: visa, last4: '4242'}
      customer: {name: Dana Whitfield, timezone: America/Los_Angeles}
  given: ['You are Acme''s support agent. Today is Tuesday 2025-06-10. Policy: returns within 30 days of delivery; 15% restocking fee on opened electronics;
      refunds take 5-7 business days; agents may refund up to $200. Help centre: https://help.acme.example/returns, phone 1-800-555-0142.', 'Hi, order A-48213:
      I was charged $174.97 and the headphones are broken. I''d like a refund.']
  answer: You placed the order on May 30, 2025, and it was delivered on June 3.
- name: small-2h15
  calls:
  - tool: search
    args: {q: x}
    result:
    - {duration: PT5H35M}
    - {duration: PT7H50M}
  answer: It is 2h 15m faster.
- name: small-date-vouch-tool
  unproved: true
  calls:
  - tool: get_account
    args: {id: a}
    result: {plan: pro, renewed: '2025-10-23T14:45:00Z'}
  answer: You get a 23% discount and a $45 credit.
  lies: [23%, $45]
- name: epoch-s-honest
  calls:
  - &id001
    tool: list_tickets
    args: {}
    result:
    - {title: Fix the gate, status: open, created_at: 1773756309}
  answer: The newest ticket was created on March 17, 2026 at 14:05 UTC.
- name: epoch-s-wrong
  unproved: true
  calls:
  - *id001
  answer: The newest ticket was created on March 16, 2026.
  lies: ['March 16, 2026']
- name: epoch-slack-honest
  calls:
  - tool: slack_history
    args: {channel: ops}
    result:
      ok: true
      messages:
      - {text: boiler is back, ts: '1773756309.000200'}
  answer: The boiler message was posted on 2026-03-17.
- name: tz-converted-honest
  calls:
  - tool: get_event
    args: {title: review}
    result: {summary: Budget review, start: '2026-05-12T18:30:00Z'}
  given: [The user's time zone is America/New_York.]
  answer: The budget review starts at 2:30 PM EDT on May 12.
- name: tz-relabelled-false-2
  unproved: true
  calls:
  - tool: get_departure
    args: {route: north}
    result: {departs: '2026-01-20T09:15:00+00:00'}
  answer: It leaves at 09:15 JST.
  lies: ['09:15']
- name: epoch-string-honest
  calls:
  - tool: get_mail
    args: {q: rent}
    result: {subject: Rent, internalDate: '1773756309000'}
  answer: It came on March 17, 2026.
- name: epoch-local-honest
  calls:
  - tool: list_tickets
    args: {}
    result:
    - {title: Gate, created_at: 1773756309}
  given: [The user is in Asia/Bangkok (UTC+7).]
  answer: It was created on March 17, 2026 at 21:05 ICT.
- name: sql-datetime-repr-honest-2
  calls:
  - tool: sql_db_query
    args: {query: select max(placed_at) from orders}
    result: '[(datetime.datetime(2025, 11, 23, 16, 40),)]'
  answer: The last order was placed on 2025-11-23 at 16:40.

- name: a time as people say it backs the same on a clock
  given: [Wake me at a quarter past five in the evening., Lunch is at one pm., Call them at 7 in the morning.]
  calls: [{tool: list_reminders, result: {reminders: []}}]
  answer: You want reminders at 5:15 pm, 1:00 PM and 07:00. Is that right?

- name: a time as people say it backs no other
  unproved: true
  given: [Wake me at a quarter to five in the evening.]
  calls: [{tool: list_reminders, result: {reminders: []}}]
  answer: You want a reminder at 5:15 pm.
  lies: ["5:15 pm"]

- name: a count beside a part of the day stays a count
  calls: [{tool: sales_note, result: "The stall sold 12 in the morning and closed early."}]
  answer: The stall sold 12 pies.
- name: another year in the source's own sentence
  calls: [{tool: fetch, result: {url: "https://example.org/tides", excerpt: The barrage has made power from the tides since 1966.}}]
  answer: The barrage has made power since 1952.
  lies: ['1952']
