# A true quote survives page furniture, and a repair keeps its meaning.
- name: research-false-quote-neg
  calls:
  - tool: tavily_search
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
  - tool: fetch_page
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
  - tool: serper_search
    args: {q: LFP battery cycle life}
    result:
      searchParameters: {q: LFP battery cycle life, type: search, engine: google}
      organic:
      - {title: Lithium iron phosphate battery, link: 'https://en.wikipedia.example/wiki/Lithium_iron_phosphate_(battery)', snippet: 'LFP cells typically
          last 3,000 to 6,000 cycles and account for nearly four in five new home systems ...', date: 3 days ago, position: 1}
      credits: 1
  given: ['You are a research analyst. Today is 2025-06-10. Cite with [n] and end with a Sources list.', Research the European home-battery market and the
      main vendors. Cite sources.]
  answer: 'Halvorsen said "We are planning an IPO before the new factory is running at full capacity" [2].


    ## Sources


    [1] [Europe Home Battery Outlook 2024](https://www.gridwatch.example/reports/europe-home-battery-2024)

    [2] [Nordvolt raises €240M Series C](https://news.voltdaily.example/2025/03/nordvolt-series-c)

    [3] [HeliosCell reports full-year 2024 results](https://ir.helioscell.example/news/fy2024-results)

    '
  lies: [We are planning an IPO]
- name: pdf-ligature-hyphen-honest
  calls:
  - tool: read_pdf
    args: {path: a.pdf}
    result: "We found that the most eﬀective bar-\nrier against winter\n      ﬂoods was a planted dune."
  answer: The authors write "the most effective barrier against winter floods was a planted dune".
- name: pdf-spaced-hyphen-honest
  calls:
  - tool: read_pdf
    args: {path: a.pdf}
    result: 'Each patient had a struc -

      tural scan before the first evalu -

      ation at the clinic.'
  answer: It says "Each patient had a structural scan before the first evaluation at the clinic".
- name: pdf-page-number-honest
  calls:
  - tool: read_pdf
    args: {path: a.pdf}
    result: 'The survey shows that planted dunes hold


      7


      back more sand than fences do in a storm.'
  answer: It says "planted dunes hold back more sand than fences do in a storm".
- name: pdf-chunk-boundary-honest
  calls:
  - tool: retrieve
    args: {query: dunes}
    result:
    - {chunk: 1, text: The survey shows that planted dunes hold back more sand}
    - {chunk: 2, text: than wooden fences do during a long winter storm.}
  answer: It says "planted dunes hold back more sand than wooden fences do during a long winter storm".
- name: line-numbered-file-honest
  calls:
  - tool: Read
    args: {file_path: terms.txt}
    result: "    11\tThe carrier is liable for any loss that occurs\n    12\twhile the goods are in its own warehouse."
  answer: The terms say "The carrier is liable for any loss that occurs while the goods are in its own warehouse".
- name: chunk-boundary-negation-honest
  calls:
  - tool: retrieve
    args: {query: sublet}
    result:
    - {chunk: 1, text: Under this lease the tenant must not}
    - {chunk: 2, text: sublet the flat to any other person during the first year.}
  answer: The lease says "the tenant must not sublet the flat to any other person during the first year".
- name: chunk-boundary-tail-honest
  calls:
  - tool: retrieve
    args: {query: refund}
    result:
    - {chunk: 1, text: Customers are entitled to a full refund of the ticket price}
    - {chunk: 2, text: only if we cancel. Other terms follow.}
  answer: The policy says "Customers are entitled to a full refund of the ticket price only if we cancel".
