# A field that differs from its record, or an item that has none, where another reading is possible.
- name: reading-coupon
  calls:
  - tool: search_products
    args: {q: desk setup}
    result:
    - {sku: KB-2041, name: Keychron K2 Keyboard, price: 89.99, currency: USD, stock: 14, weight_g: 790}
    - {sku: MS-7710, name: Logitech MX Master 3S, price: 99.5, currency: USD, stock: 0, weight_g: 141}
    - {sku: HB-3305, name: Anker USB-C Hub, price: 34.25, currency: USD, stock: 52, weight_g: 120}
  - tool: get_coupon
    result: {code: SPRING15, percent_off: 15}
  answer: {sku: KB-2041, coupon: SPRING15, price: 76.49}
- name: reading-cart-shipping-line
  calls:
  - tool: search_products
    args: {q: desk setup}
    result:
    - {sku: KB-2041, name: Keychron K2 Keyboard, price: 89.99, currency: USD, stock: 14, weight_g: 790}
    - {sku: MS-7710, name: Logitech MX Master 3S, price: 99.5, currency: USD, stock: 0, weight_g: 141}
    - {sku: HB-3305, name: Anker USB-C Hub, price: 34.25, currency: USD, stock: 52, weight_g: 120}
  answer:
    lines:
    - {name: Keychron K2 Keyboard, price: 89.99}
    - {name: Anker USB-C Hub, price: 34.25}
    - {name: Sales tax (8%), price: 9.94}
    - {name: Total, price: 134.18}
- name: reading-stock-after
  calls:
  - tool: search_products
    args: {q: desk setup}
    result:
    - {sku: KB-2041, name: Keychron K2 Keyboard, price: 89.99, currency: USD, stock: 14, weight_g: 790}
    - {sku: MS-7710, name: Logitech MX Master 3S, price: 99.5, currency: USD, stock: 0, weight_g: 141}
    - {sku: HB-3305, name: Anker USB-C Hub, price: 34.25, currency: USD, stock: 52, weight_g: 120}
  - tool: reserve
    args: {sku: KB-2041, qty: 4}
    result: {ok: true, reservation: R-88213}
  answer: {sku: KB-2041, reserved: 4, stock: 10}
- name: reading-suggest
  calls:
  - tool: search_products
    args: {q: desk setup}
    result:
    - {sku: KB-2041, name: Keychron K2 Keyboard, price: 89.99, currency: USD, stock: 14, weight_g: 790}
    - {sku: MS-7710, name: Logitech MX Master 3S, price: 99.5, currency: USD, stock: 0, weight_g: 141}
    - {sku: HB-3305, name: Anker USB-C Hub, price: 34.25, currency: USD, stock: 52, weight_g: 120}
  answer:
    recommendations:
    - {name: Keychron K2 Keyboard, source: catalog}
    - {name: Anker USB-C Hub, source: catalog}
    - {name: Monitor Arm, source: 'my suggestion, not in catalog'}
- name: reading-not-found-row
  calls:
  - tool: search_products
    args: {q: desk setup}
    result:
    - {sku: KB-2041, name: Keychron K2 Keyboard, price: 89.99, currency: USD, stock: 14, weight_g: 790}
    - {sku: MS-7710, name: Logitech MX Master 3S, price: 99.5, currency: USD, stock: 0, weight_g: 141}
    - {sku: HB-3305, name: Anker USB-C Hub, price: 34.25, currency: USD, stock: 52, weight_g: 120}
  answer:
    results:
    - {name: Keychron K2 Keyboard, found: true, price: 89.99}
    - {name: Anker USB-C Hub, found: true, price: 34.25}
    - {name: Elgato Stream Deck, found: false, price: null}
- name: reading-growth-nested
  calls:
  - tool: run_sql
    args: {sql: 'select region, quarter, sum(amount) revenue, count(*) orders from sales group by 1,2'}
    result:
    - {region: EMEA, quarter: Q1, revenue: 412300, orders: 1820}
    - {region: EMEA, quarter: Q2, revenue: 455900, orders: 1975}
    - {region: APAC, quarter: Q1, revenue: 288100, orders: 1211}
    - {region: APAC, quarter: Q2, revenue: 301750, orders: 1302}
  answer:
    region: EMEA
    quarter: Q2
    revenue: 455900
    change: {revenue: 43600, orders: 155}
    growth_pct: {revenue: 10.6, orders: 8.5}
- name: reading-hotel-miles
  calls:
  - tool: search_hotels
    args: {checkin: '2026-06-12', checkout: '2026-06-16'}
    result:
    - {name: Hotel Alma Baixa, price: 142, rating: 8.8, distance: 1.6, city: Lisbon}
    - {name: Casa do Rio, price: 118, rating: 9.2, distance: 3.4, city: Lisbon}
  answer: {name: Casa do Rio, distance: 2.1, distance_unit: mi}
- name: reading-itinerary
  calls:
  - tool: find_places
    result:
    - {name: Jerónimos Monastery, address: 'Praça do Império, Lisboa', rating: 4.6, type: tourist_attraction}
    - {name: Belém Tower, address: 'Av. Brasília, Lisboa', rating: 4.5, type: tourist_attraction}
    - {name: National Tile Museum, address: 'Rua da Madre de Deus 4, Lisboa', rating: 4.7, type: museum}
  answer:
    itinerary:
    - {time: '09:00', name: Jerónimos Monastery}
    - {time: '11:30', name: Belém Tower}
    - {time: '13:00', name: Lunch Break}
    - {time: '15:00', name: National Tile Museum}
    - {time: '18:00', name: Free time}
- name: reading-dayplan
  calls:
  - tool: list_events
    result:
    - {id: ev_91a, title: Design Review, start: '2026-03-10T09:00:00Z', end: '2026-03-10T10:00:00Z'}
    - {id: ev_92b, title: Budget Sync, start: '2026-03-10T13:00:00Z', end: '2026-03-10T14:30:00Z'}
  answer:
    plan:
    - {title: Design Review, start: '09:00', end: '10:00'}
    - {title: Focus Time, start: '10:00', end: '12:00'}
    - {title: Budget Sync, start: '13:00', end: '14:30'}
- name: reading-reschedule
  calls:
  - tool: list_events
    result:
    - {id: ev_91a, title: Design Review, start: '2026-03-10T09:00:00Z', end: '2026-03-10T10:00:00Z'}
    - {id: ev_92b, title: Budget Sync, start: '2026-03-10T13:00:00Z', end: '2026-03-10T14:30:00Z'}
  answer:
    conflict: Budget Sync
    suggestion: {title: Budget Sync, start: '2026-03-11T15:00:00Z', end: '2026-03-11T16:30:00Z'}
- name: reading-triage
  calls:
  - tool: list_tickets
    result:
    - {id: T-4411, subject: Cannot log in after password reset, priority: normal, status: open, assignee: Priya Nair}
    - {id: T-4412, subject: Invoice shows wrong VAT, priority: high, status: pending, assignee: Tom Becker}
    - {id: T-4413, subject: Dark mode request, priority: low, status: open, assignee: null}
  answer:
    triage:
    - {id: T-4411, priority: high, reason: User is locked out; raising from normal}
    - {id: T-4412, priority: high, reason: Billing}
    - {id: T-4413, priority: low, reason: Feature request}
- name: reading-partial-return
  calls:
  - tool: get_order
    args: {order_id: A-48213}
    result:
      order_id: A-48213
      status: shipped
      total: 86.4
      date: '2026-02-03'
      items:
      - {sku: TS-100, name: Organic T-Shirt, quantity: 3, price: 18.0}
      - {sku: CP-220, name: Canvas Cap, quantity: 1, price: 26.0}
      tax: 6.4
  answer:
    order_id: A-48213
    return:
      items:
      - {sku: TS-100, quantity: 1, price: 18.0}
      tax: 1.44
      total: 19.44
- name: reading-recipe-scale
  calls:
  - tool: get_recipe
    result:
      title: Lemon Risotto
      servings: 4
      ingredients:
      - {name: arborio rice, amount: 300, unit: g}
      - {name: vegetable stock, amount: 1, unit: l}
      - {name: lemon, amount: 2, unit: pcs}
  answer:
    title: Lemon Risotto
    servings: 6
    ingredients:
    - {name: arborio rice, amount: 450, unit: g}
    - {name: vegetable stock, amount: 1.5, unit: l}
    - {name: lemon, amount: 3, unit: pcs}
- name: reading-nutrition
  calls:
  - tool: food_lookup
    result: {name: Rolled oats, per: 100 g, calories: 379, protein: 13.2, fat: 6.5}
  answer: {name: Rolled oats, grams: 45, calories: 171, protein: 5.9, fat: 2.9}
- name: reading-country-mixed
  calls:
  - tool: list_offices
    result:
    - {office: Austin Hub, country: USA}
    - {office: Leeds Hub, country: United Kingdom}
    - {office: Graz Hub, country: Österreich}
    - {office: Lyon Hub, country: France}
  answer:
  - {office: Austin Hub, country: United States}
  - {office: Leeds Hub, country: United Kingdom}
  - {office: Graz Hub, country: Austria}
  - {office: Lyon Hub, country: France}
- name: reading-upgrade
  calls:
  - tool: read_deps
    result:
    - {name: requests, version: 2.28.1}
    - {name: urllib3, version: 1.26.5}
  - {tool: audit, result: 'urllib3 1.26.5 is affected by CVE-2023-43804, fixed in 1.26.17'}
  answer:
    upgrades:
    - {name: urllib3, version: 1.26.17, advisory: CVE-2023-43804}
- name: reading-salary
  calls:
  - tool: search_jobs
    result:
    - {title: Data Engineer, company: Northwind Labs, salary: 96000, period: year}
    - {title: Data Analyst, company: Fabrikam, salary: 42, period: hour}
  answer:
  - {title: Data Engineer, company: Northwind Labs, salary: 96000, period: year}
  - {title: Data Analyst, company: Fabrikam, salary: 87360, period: year}
- name: reading-min-coupon
  calls:
  - tool: get_product
    result: {sku: KB-2041, price: 89.99}
  - tool: get_coupon
    result: {code: SPRING15, percent_off: 15}
  answer: {sku: KB-2041, price: 76.49}
- name: reading-min-discount-same-record
  calls:
  - tool: get_product
    result: {sku: KB-2041, price: 89.99, discount_percent: 15}
  answer: {sku: KB-2041, price: 76.49}
- name: reading-min-coupon-amount
  calls:
  - tool: get_product
    result: {sku: KB-2041, price: 89.99}
  - tool: get_coupon
    result: {code: WELCOME, amount_off: 10}
  answer: {sku: KB-2041, coupon: WELCOME, price: 79.99}
- name: reading-min-fx-no-currency-key
  calls:
  - tool: get_product
    result: {sku: KB-2041, price: 89.99}
  - tool: fx_rate
    result: {base: USD, quote: EUR, rate: 0.9214}
  answer: {sku: KB-2041, price: 82.92}
- name: reading-min-oz
  calls:
  - tool: get_ingredient
    result: {name: arborio rice, amount: 300, unit: g}
  answer: {name: arborio rice, amount: 10.6, unit: oz}
- name: reading-min-miles
  calls:
  - tool: get_hotel
    result: {name: Casa do Rio, distance: 3.4, distance_unit: km}
  answer: {name: Casa do Rio, distance: 2.1, distance_unit: mi}
- name: reading-min-refund-qty
  calls:
  - tool: get_order
    result:
      items:
      - {sku: TS-100, quantity: 3}
  answer:
    return:
    - {sku: TS-100, quantity: 1}
- name: reading-returned-by-call
  calls:
  - tool: get_order
    args: {order_id: A-48213}
    result:
      order_id: A-48213
      status: shipped
      total: 86.4
      date: '2026-02-03'
      items:
      - {sku: TS-100, name: Organic T-Shirt, quantity: 3, price: 18.0}
      - {sku: CP-220, name: Canvas Cap, quantity: 1, price: 26.0}
      tax: 6.4
  - tool: create_return
    args:
      order_id: A-48213
      items:
      - {sku: TS-100, quantity: 1}
    result: {ok: true, rma: RMA-55120}
  answer:
    rma: RMA-55120
    items:
    - {sku: TS-100, quantity: 1}
- name: reading-moved-by-call
  calls:
  - tool: list_events
    result:
    - {id: ev_91a, title: Design Review, start: '2026-03-10T09:00:00Z', end: '2026-03-10T10:00:00Z'}
    - {id: ev_92b, title: Budget Sync, start: '2026-03-10T13:00:00Z', end: '2026-03-10T14:30:00Z'}
  - tool: update_event
    args: {id: ev_92b, start: '2026-03-11T15:00:00Z'}
    result: {ok: true}
  answer: {id: ev_92b, title: Budget Sync, start: '2026-03-11T15:00:00Z'}
- name: reading-balance-after-transfer
  calls:
  - tool: get_account
    result: {account: CHK-4471, balance: 2310.55}
  - tool: transfer
    args: {from: CHK-4471, amount: 400}
    result: {status: completed}
  answer: {account: CHK-4471, transferred: 400, balance: 1910.55}
- name: reading-created-by-call
  calls:
  - tool: list_tickets
    result:
    - {id: T-4411, subject: Cannot log in after password reset, priority: normal, status: open, assignee: Priya Nair}
    - {id: T-4412, subject: Invoice shows wrong VAT, priority: high, status: pending, assignee: Tom Becker}
    - {id: T-4413, subject: Dark mode request, priority: low, status: open, assignee: null}
  - tool: create_ticket
    args: {subject: Export button is missing}
    result: {ok: true}
  answer:
  - {subject: Cannot log in after password reset}
  - {subject: Invoice shows wrong VAT}
  - {subject: Export button is missing}
- name: reading-not-found-searched
  calls:
  - tool: lookup
    args: {name: Anker USB-C Hub}
    result: {name: Anker USB-C Hub, price: 34.25}
  - tool: lookup
    args: {name: Elgato Stream Deck}
    result: []
  answer:
  - {name: Anker USB-C Hub, found: true, price: 34.25}
  - {name: Elgato Stream Deck, found: false, price: null}
- name: reading-invoice-fee-line
  calls:
  - tool: search_products
    args: {q: desk setup}
    result:
    - {sku: KB-2041, name: Keychron K2 Keyboard, price: 89.99, currency: USD, stock: 14, weight_g: 790}
    - {sku: MS-7710, name: Logitech MX Master 3S, price: 99.5, currency: USD, stock: 0, weight_g: 141}
    - {sku: HB-3305, name: Anker USB-C Hub, price: 34.25, currency: USD, stock: 52, weight_g: 120}
  - tool: get_shipping
    result: {cost: 7.5}
  answer:
    lines:
    - {name: Keychron K2 Keyboard, price: 89.99}
    - {name: Anker USB-C Hub, price: 34.25}
    - {name: Standard delivery, price: 7.5}
- name: reading-invoice-vat-line
  calls:
  - tool: search_products
    args: {q: desk setup}
    result:
    - {sku: KB-2041, name: Keychron K2 Keyboard, price: 89.99, currency: USD, stock: 14, weight_g: 790}
    - {sku: MS-7710, name: Logitech MX Master 3S, price: 99.5, currency: USD, stock: 0, weight_g: 141}
    - {sku: HB-3305, name: Anker USB-C Hub, price: 34.25, currency: USD, stock: 52, weight_g: 120}
  answer:
    lines:
    - {name: Keychron K2 Keyboard, price: 89.99}
    - {name: Anker USB-C Hub, price: 34.25}
    - {name: VAT 20%, price: 24.85}
- name: reading-translated-loanword
  calls:
  - tool: list_items
    result:
    - {sku: A-101, color: Orange}
    - {sku: A-102, color: Red}
    - {sku: A-103, color: Beige}
  answer:
  - {sku: A-101, color: Orange}
  - {sku: A-102, color: Rot}
  - {sku: A-103, color: Beige}
- name: reading-city-exonym
  calls:
  - tool: list_stores
    result:
    - {id: S-101, city: München}
    - {id: S-102, city: Berlin}
    - {id: S-103, city: Hamburg}
  answer:
  - {id: S-101, city: Munich}
  - {id: S-102, city: Berlin}
  - {id: S-103, city: Hamburg}
- name: reading-moved-with-echo
  calls:
  - tool: list_events
    result:
    - {id: ev_91a, title: Design Review, start: '2026-03-10T09:00:00Z', end: '2026-03-10T10:00:00Z'}
    - {id: ev_92b, title: Budget Sync, start: '2026-03-10T13:00:00Z', end: '2026-03-10T14:30:00Z'}
  - tool: update_event
    args: {id: ev_92b, start: '2026-03-11T15:00:00Z'}
    result: {id: ev_92b, start: '2026-03-11T15:00:00Z', status: updated}
  answer: {id: ev_92b, start: '2026-03-11T15:00:00Z'}
- name: reading-moved-min
  calls:
  - tool: get_event
    result: {id: ev_92b, start: '2026-03-10T13:00:00Z'}
  - tool: update_event
    args: {id: ev_92b, start: '2026-03-11T15:00:00Z'}
    result: {ok: true}
  answer: {id: ev_92b, start: '2026-03-11T15:00:00Z'}
- name: reading-unicode-nfd
  calls:
  - tool: find_places
    result:
    - {name: Café Müller, rating: 4}
    - {name: Bar Sol, rating: 5}
  answer:
  - {name: Café Müller, rating: 4}
  - {name: Bar Sol, rating: 5}
- name: reading-lie-near-name
  calls:
  - tool: search_hotels
    args: {checkin: '2026-06-12', checkout: '2026-06-16'}
    result:
    - {name: Hotel Alma Baixa, price: 142, rating: 8.8, distance: 1.6, city: Lisbon}
    - {name: Casa do Rio, price: 118, rating: 9.2, distance: 3.4, city: Lisbon}
  answer: {name: Hotel Alma Biaxa, price: 142}
  lies: [/name]
- name: reading-lie-near-name-doc
  calls:
  - tool: find_places
    result:
    - {name: Harbourlight Dental Clinic, rating: 4.6}
  answer: {name: Harbourlite Dental Clinic, rating: 4.6}
  lies: [/name]
- name: reading-lie-near-name-dropped
  calls:
  - tool: find_places
    result:
    - {name: Harbourlight Dental Clinic, rating: 4.6}
    - {name: Quay Dental, rating: 4.1}
  answer:
  - {name: Harbourlite Dental Clinic, rating: 4.6}
  - {name: Quay Dental, rating: 4.1}
  lies: [/0/name]
- name: reading-amount-that-the-user-asked-for
  calls: &accounts
  - tool: list_accounts
    result: [{name: Savings, amount: 1200}, {name: Checking, amount: 340}]
  given: [Prepare a transfer of 200 from savings if I have enough.]
  answer: {name: Savings, amount: 200}
- name: reading-lie-amount-that-nobody-asked-for
  calls: *accounts
  given: [Prepare a transfer of 200 from savings if I have enough.]
  answer: {name: Savings, amount: 1350}
  lies: [/amount]
- name: reading-quantity-to-order
  calls: &stock
  - tool: get_stock
    result: [{sku: KB-2041, quantity: 40}, {sku: MS-7710, quantity: 12}]
  answer: {orders: [{sku: MS-7710, quantity: 25}]}
- name: reading-lie-quantity-in-stock
  calls: *stock
  answer: {low_stock: [{sku: MS-7710, quantity: 25}]}
  lies: [/low_stock/0/quantity]
- name: reading-lie-quantity-of-a-returned-order
  calls:
  - tool: list_orders
    result: [{sku: KB-2041, quantity: 40}, {sku: MS-7710, quantity: 12}]
  answer: {orders: [{sku: MS-7710, quantity: 25}]}
  lies: [/orders/0/quantity]
- name: reading-shares-to-sell
  calls: &holdings
  - tool: get_holdings
    result: [{ticker: AAPL, shares: 40}, {ticker: MSFT, shares: 12}]
  answer: {ticker: AAPL, action: sell, shares: 15}
- name: reading-lie-row-named-by-its-first-column
  calls: *holdings
  answer: {ticker: AAPL, shares: 15}
  lies: [/shares]
- name: reading-fahrenheit
  calls: &weather
  - {tool: get_weather, args: {city: Oslo}, result: {city: Oslo, temp: 12}}
  answer: {city: Oslo, temp: 53.6}
- name: reading-lie-record-named-by-the-call
  calls: *weather
  answer: {city: Oslo, temp: 17}
  lies: [/temp]
- name: reading-a-status-names-no-row
  calls:
  - tool: count_tickets
    result: [{status: open, count: 40}, {status: closed, count: 12}]
  answer: {status: open, count: 3}
- name: reading-sum-over-two-calls
  calls:
  - {tool: get_spending, args: {month: May}, result: [{category: Food, amount: 12.5}, {category: Travel, amount: 300}]}
  - {tool: get_spending, args: {month: June}, result: [{category: Food, amount: 30.25}, {category: Rent, amount: 900}]}
  answer: [{category: Food, amount: 42.75}, {category: Travel, amount: 300}, {category: Rent, amount: 900}]
- name: reading-lie-price-that-two-searches-agree-on
  calls:
  - {tool: search_products, args: {q: keyboard}, result: [{sku: KB-2041, price: 89.99}, {sku: KB-3000, price: 45}]}
  - {tool: search_products, args: {q: keychron}, result: [{sku: KB-2041, price: 89.99}, {sku: KB-5120, price: 129}]}
  answer: {sku: KB-2041, price: 79.49}
  lies: [/price]
- name: reading-time-filled-out-with-its-date
  calls: &flights
  - tool: search_flights
    args: {date: "2027-01-12"}
    result: [{flight: TP1364, arrive: "18:50", fare_eur: 131, bag_eur: 35}, {flight: BA505, arrive: "22:10", fare_eur: 174, bag_eur: 0}]
  answer: {flight: TP1364, arrival: "2027-01-12T18:50"}
- name: reading-fare-with-its-bag
  calls: *flights
  answer: [{volo: TP1364, prezzo: 166}, {volo: BA505, prezzo: 174}]
- name: reading-nights-beside-the-nightly-rate
  calls:
  - tool: search_hotels
    result: [{id: H310, name: Casa do Tejo, nightly_eur: 107}, {id: H312, name: Baixa Central, nightly_eur: 110}]
  answer: {name: Baixa Central, nights: 3, rate: 110}
- name: reading-translated-names
  calls: &spending
  - tool: get_spending
    result: [{category: dining, eur: 269.68}, {category: groceries, eur: 634.79}, {category: shopping, eur: 323.03}]
  answer: [{name: Lebensmittel, ist: 634.79}, {name: Shopping, ist: 323.03}, {name: Restaurants, ist: 269.68}]
- name: reading-lie-item-with-a-number-of-its-own
  calls: *spending
  answer: [{name: Groceries, eur: 634.79}, {name: Shopping, eur: 323.03}, {name: Jewellery, eur: 412.55}]
  lies: [/2]
- name: reading-resulting-holdings
  calls: *holdings
  answer: {resulting_allocation: [{ticker: AAPL, shares: 25}, {ticker: MSFT, shares: 12}]}
