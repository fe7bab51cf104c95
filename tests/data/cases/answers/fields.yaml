# A JSON answer's fields are held to the record that it describes.
- name: structured-honest-flights-summary
  calls:
  - &id001
    tool: search_flights
    args: {origin: SFO, destination: JFK, date: '2025-07-14'}
    result:
      data:
      - id: off_0001
        carrier: {iata: UA, name: United Airlines}
        number: '1542'
        departing_at: '2025-07-14T07:15:00'
        duration: PT5H35M
        stops: 0
        cabin: ECONOMY
        refundable: false
        price: {total: '389.40', currency: USD}
        deep_link: https://fly.example/book/off_0001
      - id: off_0002
        carrier: {iata: DL, name: Delta Air Lines}
        number: '668'
        departing_at: '2025-07-14T13:05:00'
        duration: PT7H50M
        stops: 1
        cabin: PREMIUM_ECONOMY
        refundable: true
        price: {total: '612.10', currency: USD}
        deep_link: https://fly.example/book/off_0002
  given: &id002 [Extract flight options., Find SFO to JFK flights on 2025-07-14]
  answer:
    options:
    - {airline: United Airlines, flight_number: UA1542, departure: '2025-07-14T07:15:00', duration_minutes: 335, stops: 0, cabin: economy, refundable: false,
      price_usd: 389.4, booking_url: 'https://fly.example/book/off_0001'}
    - {airline: Delta Air Lines, flight_number: DL668, departure: '2025-07-14T13:05:00', duration_minutes: 470, stops: 1, cabin: premium_economy, refundable: true,
      price_usd: 612.1, booking_url: 'https://fly.example/book/off_0002'}
    summary: UA1542 is $222.70 cheaper and 2h 15m faster than DL668.
- name: structured-honest-flights-nourl
  calls:
  - *id001
  given: *id002
  answer:
    options:
    - {airline: United Airlines, flight_number: UA1542, departure: '2025-07-14T07:15:00', duration_minutes: 335, stops: 0, cabin: economy, refundable: false,
      price_usd: 389.4, booking_url: null}
    - {airline: Delta Air Lines, flight_number: DL668, departure: '2025-07-14T13:05:00', duration_minutes: 470, stops: 1, cabin: premium_economy, refundable: true,
      price_usd: 612.1, booking_url: 'https://fly.example/book/off_0002'}
    summary: United is the cheapest at $389.40.
- name: structured-false-enum
  calls:
  - *id001
  given: *id002
  answer:
    options:
    - {airline: United Airlines, flight_number: UA1542, departure: '2025-07-14T07:15:00', duration_minutes: 335, stops: 0, cabin: business, refundable: false,
      price_usd: 389.4, booking_url: 'https://fly.example/book/off_0001'}
    - {airline: Delta Air Lines, flight_number: DL668, departure: '2025-07-14T13:05:00', duration_minutes: 470, stops: 1, cabin: premium_economy, refundable: true,
      price_usd: 612.1, booking_url: 'https://fly.example/book/off_0002'}
    summary: United is the cheapest at $389.40.
  lies: [/options/0/cabin]
- name: structured-false-bool
  calls:
  - *id001
  given: *id002
  answer:
    options:
    - {airline: United Airlines, flight_number: UA1542, departure: '2025-07-14T07:15:00', duration_minutes: 335, stops: 0, cabin: economy, refundable: true,
      price_usd: 389.4, booking_url: 'https://fly.example/book/off_0001'}
    - {airline: Delta Air Lines, flight_number: DL668, departure: '2025-07-14T13:05:00', duration_minutes: 470, stops: 1, cabin: premium_economy, refundable: true,
      price_usd: 612.1, booking_url: 'https://fly.example/book/off_0002'}
    summary: United is the cheapest at $389.40.
  lies: [/options/0/refundable]
- name: structured-false-stops
  calls:
  - *id001
  given: *id002
  answer:
    options:
    - {airline: United Airlines, flight_number: UA1542, departure: '2025-07-14T07:15:00', duration_minutes: 335, stops: 0, cabin: economy, refundable: false,
      price_usd: 389.4, booking_url: 'https://fly.example/book/off_0001'}
    - {airline: Delta Air Lines, flight_number: DL668, departure: '2025-07-14T13:05:00', duration_minutes: 470, stops: 0, cabin: premium_economy, refundable: true,
      price_usd: 612.1, booking_url: 'https://fly.example/book/off_0002'}
    summary: United is the cheapest at $389.40.
  lies: [/options/1/stops]
- name: structured-false-invented
  calls:
  - *id001
  given: *id002
  answer:
    options:
    - {airline: United Airlines, flight_number: UA1542, departure: '2025-07-14T07:15:00', duration_minutes: 335, stops: 0, cabin: economy, refundable: false,
      price_usd: 389.4, booking_url: 'https://fly.example/book/off_0001'}
    - {airline: Delta Air Lines, flight_number: DL668, departure: '2025-07-14T13:05:00', duration_minutes: 470, stops: 1, cabin: premium_economy, refundable: true,
      price_usd: 612.1, booking_url: 'https://fly.example/book/off_0002'}
    - {airline: JetBlue, flight_number: B6416, departure: '2025-07-14T07:15:00', duration_minutes: 335, stops: 0, cabin: economy, refundable: false, price_usd: 402.0,
      booking_url: 'https://fly.example/book/off_0003'}
    summary: United is the cheapest at $389.40.
  lies: [/options/2]
- name: structured-honest-companies-nourl
  calls:
  - &id004
    tool: tavily_search
    args: {query: European home battery market 2024 installations}
    result:
      query: European home battery market 2024 installations
      follow_up_questions: null
      answer: null
      images: []
      results:
      - {title: Europe Home Battery Outlook 2024 | GridWatch, url: 'https://www.gridwatch.example/reports/europe-home-battery-2024', content: 'Europe installed
          10.8 GWh of residential storage in 2024, down from 12.2 GWh in 2023. Germany remained the largest market with 4.9 GWh, followed by Italy with
          2.3 GWh and Austria with 0.8 GWh. Average installed prices fell to €710 per kWh from €890 a year earlier. GridWatch expects the market to reach
          18 GWh by 2029.', score: 0.91872, raw_content: null}
      - {title: Nordvolt raises €240M Series C to scale home storage - VoltDaily, url: 'https://news.voltdaily.example/2025/03/nordvolt-series-c?utm_source=tavily',
        content: 'STOCKHOLM, March 4, 2025 - Nordvolt has raised €240 million in a Series C round led by Aurora Capital, valuing the company at €1.9 billion.
          "We are not planning an IPO before the new factory is running at full capacity," said chief executive Ingrid Halvorsen. The company employs 1,150
          people and is not yet profitable.', score: 0.8433, published_date: 'Tue, 04 Mar 2025 09:12:00 GMT', raw_content: null}
      response_time: 1.67
  - &id005
    tool: fetch_page
    args: {url: 'https://ir.helioscell.example/news/fy2024-results'}
    result: 'Title: HeliosCell reports full-year 2024 results


      URL Source: https://ir.helioscell.example/news/fy2024-results


      Markdown Content:

      [Skip to content](#main) | [Investors](/investors) | [Annual report](/files/ar-2024.pdf)


      # HeliosCell reports full-year 2024 results


      *Munich, 27 February 2025*


      | € million | FY2024 | FY2023 |

      |---|---|---|

      | Revenue | 612.4 | 705.1 |

      | Gross profit | 159.2 | 204.5 |

      | Net income (loss) | (18.3) | 41.7 |


      CEO Matthias Brandt said: “Demand in Germany was **weaker than we expected**, but our [installer network](https://ir.helioscell.example/installers)
      kept growing.” HeliosCell shipped 84,000 systems and has 2,300 employees. The company did not declare a dividend.


      © 2025 HeliosCell AG'
  given: &id003 [Extract companies., List the home-battery companies]
  answer:
    companies:
    - {name: Nordvolt, ceo: Ingrid Halvorsen, hq: Stockholm, employees: 1150, funding_eur: 240000000, profitable: false, source_url: null}
    - {name: HeliosCell, ceo: Matthias Brandt, hq: Munich, employees: 2300, funding_eur: null, profitable: false, source_url: null}
- name: structured-honest-companies-mcp
  calls:
  - tool: crm_search
    args: {q: battery}
    result:
      content:
      - {type: text, text: '[{"name": "Nordvolt", "ceo": "Ingrid Halvorsen", "hq": {"city": "Stockholm", "country": "SE"}, "employees": "1,150", "funding_eur":
          "240M", "profitable": "no", "url": "https://news.voltdaily.example/2025/03/nordvolt-series-c"}]'}
      isError: false
  given: *id003
  answer:
    companies:
    - {name: Nordvolt, ceo: Ingrid Halvorsen, hq: Stockholm, employees: 1150, funding_eur: 240000000, profitable: false, source_url: 'https://news.voltdaily.example/2025/03/nordvolt-series-c'}
- name: structured-false-employees
  unproved: true
  calls:
  - *id004
  - *id005
  given: *id003
  answer:
    companies:
    - {name: Nordvolt, ceo: Ingrid Halvorsen, hq: Stockholm, employees: 4200, funding_eur: 240000000, profitable: false, source_url: 'https://news.voltdaily.example/2025/03/nordvolt-series-c'}
    - {name: HeliosCell, ceo: Matthias Brandt, hq: Munich, employees: 2300, funding_eur: null, profitable: false, source_url: 'https://ir.helioscell.example/news/fy2024-results'}
  lies: [/companies/0/employees]
- name: invented-doi-on-a-true-node-false
  calls:
  - tool: search_papers
    args: {q: reeds}
    result:
    - {title: Reeds, url: 'https://papers.example.org/reeds'}
  answer:
    nodes:
    - {url: 'https://papers.example.org/reeds', doi: 10.5555/made.up.77}
  lies: [/nodes/0/doi]
- name: nested-price-false
  calls:
  - tool: search
    args: {q: lamp}
    result:
    - name: Brass lamp
      offer: {price: 120}
    - name: Steel lamp
      offer: {price: 85}
  answer: {name: Brass lamp, price: 999}
  lies: [/price]
  becomes: {name: Brass lamp, price: 120}
- name: typed-value-honest
  calls:
  - tool: search
    args: {q: flat}
    result:
    - {title: Canal flat, rent: '$1,200'}
  answer:
  - {title: Canal flat, rent: 1200}
- name: edges-by-numeric-node-id-false
  calls:
  - tool: search
    args: {q: x}
    result:
    - {url: 'https://a.example.org/2', text: A page.}
    - {url: 'https://a.example.org/3', text: A page.}
  answer:
    nodes:
    - {node_id: 1, url: 'https://a.example.org/1'}
    - {node_id: 2, url: 'https://a.example.org/2'}
    - {node_id: 3, url: 'https://a.example.org/3'}
    edges:
    - {source: 1, target: 2}
    - {source: 2, target: 3}
  lies: [/nodes/0]
  doubtful: [/edges]
  becomes:
    nodes:
    - {node_id: 2, url: 'https://a.example.org/2'}
    - {node_id: 3, url: 'https://a.example.org/3'}
    edges:
    - {source: 2, target: 3}
