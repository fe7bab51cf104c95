# A cited sentence must be in the source that it cites.
- name: research-honest-apa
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
  answer: 'Installations were 10.8 GWh [1]. LFP cells last 3,000–6,000 cycles and make up nearly 80% of new systems [2].


    ### References

    1. GridWatch (2024). "Europe Home Battery Outlook 2024." https://www.gridwatch.example/reports/europe-home-battery-2024 (accessed June 10, 2025)

    2. Wikipedia. "Lithium iron phosphate battery." <https://en.wikipedia.example/wiki/Lithium_iron_phosphate_(battery)>'
- name: research-honest-footnotes
  calls:
  - *id001
  - *id002
  - *id003
  given: *id004
  answer: 'Europe added 10.8 GWh in 2024[^1], and Nordvolt raised €240 million[^2]【2†L1-L4】.


    [^1]: https://www.gridwatch.example/reports/europe-home-battery-2024

    [^2]: https://news.voltdaily.example/2025/03/nordvolt-series-c'
- name: research-false-name
  calls:
  - *id001
  - *id002
  - *id003
  given: *id004
  answer: 'Nordvolt''s round was led by Sequoia Capital, said CEO Lars Eriksson [2].


    ## Sources


    [1] [Europe Home Battery Outlook 2024](https://www.gridwatch.example/reports/europe-home-battery-2024)

    [2] [Nordvolt raises €240M Series C](https://news.voltdaily.example/2025/03/nordvolt-series-c)

    [3] [HeliosCell reports full-year 2024 results](https://ir.helioscell.example/news/fy2024-results)

    '
  lies: [Sequoia Capital, Lars Eriksson]
- name: real-link-invented-figures
  unproved: true
  calls:
  - &id005
    tool: web_search
    args: {query: mini pc search node}
    result:
    - {url: 'https://blog.one.test/mini', content: The small box idles quietly and has 16 GB of memory.}
    - {url: 'https://lab.two.test/bench', content: Our rack server answered queries in 140 ms.}
  answer: The small box held 35 million documents at 90 ms per query [1](https://blog.one.test/mini).
  lies: [35 million, 90 ms]
- name: real-link-wrong-source
  calls:
  - *id005
  answer: Queries were answered in 140 ms [1](https://blog.one.test/mini).
  lies: ['https://blog.one.test/mini']
- name: citation-mark-invented
  calls:
  - tool: retrieval
    args: {query: slings}
    result:
    - {id: 1, content: Check slings twice a year.}
  answer: Check slings twice a year [1]. Replace them after any fall [7].
  lies: ['[7]']
- name: id-citation-marks-honest-2
  calls:
  - tool: file_search
    args: {query: slings}
    result:
    - {content: Check slings twice a year.}
  answer: Check slings twice a year【4:13†manual.pdf】.
- name: citation-mark-invented-2
  calls:
  - tool: web_search
    args: {query: helmets}
    result:
    - {url: 'https://a.test/s', content: Wear a helmet.}
  answer: Wear a helmet [^1]. Gloves halve injuries [^4].
  lies: ['[^4]']
- name: id-citation-marks-honest-3
  calls:
  - tool: retrieval
    args: {query: gates}
    result:
    - {content: Grease the hinges in spring.}
  answer: Grease the hinges in spring [ID:23].
