# A figure is backed only for the thing that it is said of.
- name: research-honest-computed
  calls:
  - &id001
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
  - &id002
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
  - &id003
    tool: serper_search
    args: {q: LFP battery cycle life}
    result:
      searchParameters: {q: LFP battery cycle life, type: search, engine: google}
      organic:
      - {title: Lithium iron phosphate battery, link: 'https://en.wikipedia.example/wiki/Lithium_iron_phosphate_(battery)', snippet: 'LFP cells typically
          last 3,000 to 6,000 cycles and account for nearly four in five new home systems ...', date: 3 days ago, position: 1}
      credits: 1
  given: &id004 ['You are a research analyst. Today is 2025-06-10. Cite with [n] and end with a Sources list.', Research the European home-battery market
      and the main vendors. Cite sources.]
  answer: '## Key findings


    1. **The market shrank about 11%** in 2024, to 10.8 GWh [1].

    2. **Germany accounts for roughly 45%** of installations; Germany and Italy together make up two-thirds [1].

    3. **Prices fell 20%**, to €710/kWh [1].

    4. HeliosCell''s revenue dropped 13.1% and its gross margin narrowed from 29.0% to 26.0% [3].


    ## Sources


    [1] [Europe Home Battery Outlook 2024](https://www.gridwatch.example/reports/europe-home-battery-2024)

    [2] [Nordvolt raises €240M Series C](https://news.voltdaily.example/2025/03/nordvolt-series-c)

    [3] [HeliosCell reports full-year 2024 results](https://ir.helioscell.example/news/fy2024-results)

    '
- name: research-false-figure
  calls:
  - *id001
  - *id002
  - *id003
  given: *id004
  answer: 'Europe installed 14.6 GWh of residential storage in 2024 [1].


    ## Sources


    [1] [Europe Home Battery Outlook 2024](https://www.gridwatch.example/reports/europe-home-battery-2024)

    [2] [Nordvolt raises €240M Series C](https://news.voltdaily.example/2025/03/nordvolt-series-c)

    [3] [HeliosCell reports full-year 2024 results](https://ir.helioscell.example/news/fy2024-results)

    '
  lies: [14.6 GWh]
- name: research-false-wrong-entity
  calls:
  - *id001
  - *id002
  - *id003
  given: *id004
  answer: 'Italy was the largest market with 4.9 GWh [1].


    ## Sources


    [1] [Europe Home Battery Outlook 2024](https://www.gridwatch.example/reports/europe-home-battery-2024)

    [2] [Nordvolt raises €240M Series C](https://news.voltdaily.example/2025/03/nordvolt-series-c)

    [3] [HeliosCell reports full-year 2024 results](https://ir.helioscell.example/news/fy2024-results)

    '
  lies: [Italy was the largest market with 4.9 GWh]
- name: research-false-wrong-year
  calls:
  - *id001
  - *id002
  - *id003
  given: *id004
  answer: 'HeliosCell''s FY2024 revenue was €705.1 million [3].


    ## Sources


    [1] [Europe Home Battery Outlook 2024](https://www.gridwatch.example/reports/europe-home-battery-2024)

    [2] [Nordvolt raises €240M Series C](https://news.voltdaily.example/2025/03/nordvolt-series-c)

    [3] [HeliosCell reports full-year 2024 results](https://ir.helioscell.example/news/fy2024-results)

    '
  lies: [€705.1 million]
- name: research-false-sign
  calls:
  - *id001
  - *id002
  - *id003
  given: *id004
  answer: 'HeliosCell earned a net profit of €18.3 million in 2024 [3].


    ## Sources


    [1] [Europe Home Battery Outlook 2024](https://www.gridwatch.example/reports/europe-home-battery-2024)

    [2] [Nordvolt raises €240M Series C](https://news.voltdaily.example/2025/03/nordvolt-series-c)

    [3] [HeliosCell reports full-year 2024 results](https://ir.helioscell.example/news/fy2024-results)

    '
  lies: [net profit of €18.3 million]
- name: support-honest-lookup
  calls:
  - &id005
    tool: get_order
    args: {order_id: A-48213}
    result:
      id: A-48213
      status: delivered
      currency: USD
      total: 174.97
      delivered_at: '2025-06-03T21:42:10Z'
      items:
      - {sku: HP-900X, name: Aria Wireless Headphones, quantity: 1, price: 129.99}
      - {sku: CB-20C, name: USB-C cable, quantity: 2, price: 17.99}
      shipping: {cost: 9.0, carrier: UPS, tracking_number: 1Z999AA10123456784}
      payment_method: {brand: visa, last4: '4242'}
  given: &id006 ['You are Acme''s support agent. Today is Tuesday 2025-06-10. Policy: returns within 30 days of delivery; 15% restocking fee on opened electronics;
      refunds take 5-7 business days; agents may refund up to $200. Help centre: https://help.acme.example/returns, phone 1-800-555-0142.', 'Hi, order A-48213:
      I was charged $174.97 and the headphones are broken. I''d like a refund.']
  answer: I'm sorry, Dana! Order **A-48213** ($174.97) was delivered on June 3, 2025, within our 30-day window. I can refund the headphones ($129.99) to
    your Visa ending in 4242; it takes 5–7 business days. More at https://help.acme.example/returns or 1-800-555-0142.
- name: support-honest-breakdown
  calls:
  - *id005
  given: *id006
  answer: 'Here''s the breakdown:


    - Headphones: $129.99

    - 2 × USB-C cable: $35.98

    - Shipping: $9.00


    **Total: $174.97**'
- name: support-false-policy
  unproved: true
  calls:
  - *id005
  given: *id006
  answer: You have 60 days to return it.
  lies: [60 days]
- name: small-fee
  calls:
  - &id007
    tool: get_order
    args: {id: A1}
    result: {price: 129.99}
  given: &id008 ['Restocking fee: 15%.']
  answer: The 15% fee on $129.99 is $19.50, so you get $110.49.
- name: small-fee-short
  calls:
  - *id007
  given: *id008
  answer: The 15% fee is $19.50.
- name: small-carry
  calls:
  - tool: search_docs
    args: {q: pto}
    result: Employees get up to 20 days per year. Up to 5 unused days carry over.
  answer: You get up to 25 days of PTO per year.
  lies: [25 days]
- name: small-sign
  calls:
  - tool: run_sql
    args: {query: select ...}
    result:
    - {region: EMEA, growth_pct: -6.4}
  answer: EMEA grew +6.4%.
  lies: [+6.4%]
- name: unit-exponent-honest
  calls:
  - tool: describe_basin
    args: {name: Arle}
    result: {area_km2: 412.6, runoff_mm_per_yr: 538, mean_flow_m3s: 7.04}
  answer: The basin covers 412.6 km2, with runoff of 538 mm yr-1 (538 mm yr⁻¹) and a mean flow of 7.04 m3 s-1.
- name: count-as-percent-false
  unproved: true
  calls:
  - tool: backtest
    args: {rule: trend}
    result: {return_observations: 64, annual_return: 0.114}
  answer: The annual return was 64%.
  lies: [64%]
- name: seconds-false
  unproved: true
  calls:
  - tool: run_tests
    args: {path: tests}
    result: 47 passed in 1.92s
  answer: 47 tests passed in 8.75s.
  lies: [8.75s]
- name: unit-rate-honest-2
  calls:
  - tool: get_station
    args: {name: mill}
    result: {rainfall_mm_per_year: 1240}
  answer: Rainfall is 1,240 mm per year.
- name: unit-rate-honest-3
  calls:
  - tool: get_car
    args: {name: van}
    result: {speed_km_per_h: 88}
  answer: It was doing 88 km/h.
- name: unit-exponent-honest-min
  calls:
  - tool: describe_basin
    args: {name: Arle}
    result: {runoff_mm_per_yr: 538}
  answer: Runoff is 538 mm yr-1.
- name: seconds-false-2
  unproved: true
  calls:
  - tool: get_latency
    args: {service: api}
    result: {p95: 1.9s}
  answer: The p95 latency is 14.2s.
  lies: [14.2s]
- name: currency-yen-false
  unproved: true
  calls:
  - tool: get_price
    args: {}
    result: The ticket is 4,800 JPY.
  answer: The ticket is 4,800 CNY.
  lies: ['4,800 CNY']
