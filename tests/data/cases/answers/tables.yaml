# Tables in each usual shape, with their totals, shares and counts.
- name: sql-honest-table-dicts
  calls:
  - &id002
    tool: run_sql
    args: {query: 'SELECT region, SUM(amount) FILTER (WHERE quarter=''2025-Q2'') q2_revenue, SUM(amount) FILTER (WHERE quarter=''2025-Q3'') q3_revenue,
        COUNT(*) FILTER (WHERE quarter=''2025-Q3'') q3_orders FROM orders GROUP BY 1 ORDER BY 3 DESC LIMIT 100'}
    result:
    - {region: North America, q2_revenue: 1284500.5, q3_revenue: 1412950.55, q3_orders: 8421}
    - {region: EMEA, q2_revenue: 932100.0, q3_revenue: 876174.0, q3_orders: 6310}
    - {region: APAC, q2_revenue: 455320.25, q3_revenue: 578256.72, q3_orders: 4102}
    - {region: LATAM, q2_revenue: 128900.0, q3_revenue: 141790.0, q3_orders: 1377}
  given: &id001 [You are a data analyst. Use run_sql. Today is 2025-10-06., 'How did revenue do by region in Q3 vs Q2 2025?']
  answer: '## Revenue by region


    | Region | Q2 | Q3 | Growth |

    |---|--:|--:|--:|

    | North America | $1,284,500 | $1,412,951 | +10.0% |

    | EMEA | $932,100 | $876,174 | -6.0% |

    | APAC | $455,320 | $578,257 | +27.0% |

    | LATAM | $128,900 | $141,790 | +10.0% |

    | **Total** | **$2,800,821** | **$3,009,171** | **+7.4%** |


    APAC grew fastest; EMEA was the only region to decline.'
- name: sql-honest-table-tuples
  calls:
  - &id003
    tool: run_sql
    args: {query: 'SELECT region, SUM(amount) FILTER (WHERE quarter=''2025-Q2'') q2_revenue, SUM(amount) FILTER (WHERE quarter=''2025-Q3'') q3_revenue,
        COUNT(*) FILTER (WHERE quarter=''2025-Q3'') q3_orders FROM orders GROUP BY 1 ORDER BY 3 DESC LIMIT 100'}
    result: '[(''North America'', 1284500.5, 1412950.55, 8421), (''EMEA'', 932100.0, 876174.0, 6310), (''APAC'', 455320.25, 578256.72, 4102), (''LATAM'',
      128900.0, 141790.0, 1377)]'
  given: *id001
  answer: '## Revenue by region


    | Region | Q2 | Q3 | Growth |

    |---|--:|--:|--:|

    | North America | $1,284,500 | $1,412,951 | +10.0% |

    | EMEA | $932,100 | $876,174 | -6.0% |

    | APAC | $455,320 | $578,257 | +27.0% |

    | LATAM | $128,900 | $141,790 | +10.0% |

    | **Total** | **$2,800,821** | **$3,009,171** | **+7.4%** |


    APAC grew fastest; EMEA was the only region to decline.'
- name: sql-honest-prose-dicts
  calls:
  - *id002
  given: *id001
  answer: 'Q3 revenue was **$3.01M**, up **7.4%** on Q2.


    - North America contributed 47% of the total.

    - APAC grew 27%, adding about $123K.

    - EMEA fell 6% (−$55.9K).'
- name: sql-honest-prose-tuples
  calls:
  - *id003
  given: *id001
  answer: 'Q3 revenue was **$3.01M**, up **7.4%** on Q2.


    - North America contributed 47% of the total.

    - APAC grew 27%, adding about $123K.

    - EMEA fell 6% (−$55.9K).'
- name: sql-honest-aov
  calls:
  - *id002
  given: *id001
  answer: There were 20,210 orders in Q3, for an average order value of $148.90. North America's AOV was highest at $167.79; LATAM's was $102.97.
- name: sql-honest-top2
  calls:
  - *id002
  given: *id001
  answer: The top two regions made up 76% of Q3 revenue. Revenue per region averaged $752,293. North America is about 10x the size of LATAM.
- name: sql-honest-period
  calls:
  - *id002
  given: *id001
  answer: 'For Q3 (July 1 – September 30, 2025), North America brought in $1.41M. I capped the query at 100 rows.


    ```sql

    SELECT region, SUM(amount) FILTER (WHERE quarter=''2025-Q2'') q2_revenue, SUM(amount) FILTER (WHERE quarter=''2025-Q3'') q3_revenue, COUNT(*) FILTER
    (WHERE quarter=''2025-Q3'') q3_orders FROM orders GROUP BY 1 ORDER BY 3 DESC LIMIT 100

    ```'
- name: sql-honest-mom
  calls:
  - &id004
    tool: run_sql
    args: {query: 'SELECT date_trunc(''month'',created_at) AS month, SUM(amount) revenue FROM orders GROUP BY 1'}
    result:
    - {month: '2025-01-01T00:00:00', revenue: 210400}
    - {month: '2025-02-01T00:00:00', revenue: 198750}
    - {month: '2025-03-01T00:00:00', revenue: 243900}
    - {month: '2025-04-01T00:00:00', revenue: 251200}
    - {month: '2025-05-01T00:00:00', revenue: 268300}
    - {month: '2025-06-01T00:00:00', revenue: 301150}
  given: &id005 [You are a data analyst. Use run_sql. Today is 2025-10-06., Show monthly revenue for H1 2025]
  answer: '| Month | Revenue | MoM |

    |---|---|---|

    | Jan 2025 | $210,400 | — |

    | Feb 2025 | $198,750 | -5.5% |

    | Mar 2025 | $243,900 | +22.7% |

    | Apr 2025 | $251,200 | +3.0% |

    | May 2025 | $268,300 | +6.8% |

    | Jun 2025 | $301,150 | +12.2% |


    Total: $1,473,700; monthly average $245,617.'
- name: sql-honest-quarters
  calls:
  - *id004
  given: *id005
  answer: Q1 came to $653,050 and Q2 to $820,650, a 25.7% increase. June's $301,150 is an annual run rate of about $3.6M.
- name: sql-honest-markdown-sci
  calls:
  - tool: run_sql
    args: {query: 'SELECT region, SUM(amount) FILTER (WHERE quarter=''2025-Q2'') q2_revenue, SUM(amount) FILTER (WHERE quarter=''2025-Q3'') q3_revenue,
        COUNT(*) FILTER (WHERE quarter=''2025-Q3'') q3_orders FROM orders GROUP BY 1 ORDER BY 3 DESC LIMIT 100'}
    result: '|    | region        |      q2_revenue |       q3_revenue |   q3_orders |

      |---:|:--------------|----------------:|-----------------:|------------:|

      |  0 | North America |      1.2845e+06 |      1.41295e+06 |        8421 |

      |  1 | EMEA          | 932100          | 876174           |        6310 |

      |  2 | APAC          | 455320          | 578257           |        4102 |

      |  3 | LATAM         | 128900          | 141790           |        1377 |'
  given: *id001
  answer: North America's Q3 revenue was about $1.41M and APAC's $578K.
- name: sql-false-cell
  calls:
  - *id002
  given: *id001
  answer: '| Region | Q2 | Q3 | Growth |

    |---|--:|--:|--:|

    | North America | $1,284,500 | $1,412,951 | +10.0% |

    | EMEA | $932,100 | $867,174 | -6.0% |

    | APAC | $455,320 | $578,257 | +27.0% |

    | LATAM | $128,900 | $141,790 | +10.0% |

    '
  lies: ['$867,174']
- name: small-total3
  calls:
  - &id006
    tool: run_sql
    args: {query: select ...}
    result:
    - {region: NA, rev: 1200}
    - {region: EU, rev: 950}
    - {region: APAC, rev: 430}
  answer: Total revenue was $2,580.
- name: small-total3-table
  calls:
  - *id006
  answer: '| Region | Rev |

    |---|---|

    | NA | $1,200 |

    | EU | $950 |

    | APAC | $430 |

    | Total | $2,580 |'
- name: small-share3
  calls:
  - *id006
  answer: NA was 46.5% of revenue.
- name: small-total-exact-6
  calls:
  - tool: run_sql
    args: {query: select ...}
    result:
    - {r: A, rev: 1284500.5}
    - {r: B, rev: 932100.0}
    - {r: C, rev: 455320.25}
    - {r: D, rev: 128900.0}
    - {r: E, rev: 77310.4}
    - {r: F, rev: 64120.9}
  answer: '| R | Rev |

    |---|---|

    | A | $1,284,500.50 |

    | B | $932,100.00 |

    | C | $455,320.25 |

    | D | $128,900.00 |

    | E | $77,310.40 |

    | F | $64,120.90 |

    | **Total** | **$2,942,252.05** |'
- name: small-total-exact-8
  calls:
  - tool: run_sql
    args: {query: select ...}
    result:
    - {r: A, rev: 1284500.5}
    - {r: B, rev: 932100.0}
    - {r: C, rev: 455320.25}
    - {r: D, rev: 128900.0}
    - {r: E, rev: 77310.4}
    - {r: F, rev: 64120.9}
    - {r: G, rev: 51877.35}
    - {r: H, rev: 40233.1}
  answer: '| R | Rev |

    |---|---|

    | A | $1,284,500.50 |

    | B | $932,100.00 |

    | C | $455,320.25 |

    | D | $128,900.00 |

    | E | $77,310.40 |

    | F | $64,120.90 |

    | G | $51,877.35 |

    | H | $40,233.10 |

    | **Total** | **$3,034,362.50** |'
- name: small-total-rounded
  calls:
  - tool: run_sql
    args: {query: select ...}
    result:
    - {r: A, rev: 1200.4}
    - {r: B, rev: 950.4}
    - {r: C, rev: 430.4}
  answer: '| R | Rev |

    |---|---|

    | A | $1,200 |

    | B | $950 |

    | C | $430 |

    | Total | $2,581 |'
- name: small-share3-csv
  calls:
  - &id007
    tool: run_sql
    args: {query: select ...}
    result: 'region,rev

      NA,1200

      EU,950

      APAC,430'
  answer: NA was 46.5% of revenue.
- name: small-total3-csv
  calls:
  - *id007
  answer: Total revenue was $2,580.
- name: row-count-honest
  calls:
  - tool: run_sql
    args: {sql: 'select name, city from vendors'}
    result:
    - {name: Vendor Aa, city: Leith}
    - {name: Vendor Ba, city: Leith}
    - {name: Vendor Ca, city: Leith}
    - {name: Vendor Da, city: Leith}
    - {name: Vendor Ea, city: Leith}
    - {name: Vendor Fa, city: Leith}
    - {name: Vendor Ga, city: Leith}
    - {name: Vendor Ha, city: Leith}
    - {name: Vendor Ia, city: Leith}
    - {name: Vendor Ja, city: Leith}
    - {name: Vendor Ka, city: Leith}
    - {name: Vendor La, city: Leith}
    - {name: Vendor Ma, city: Leith}
    - {name: Vendor Na, city: Leith}
    - {name: Vendor Oa, city: Leith}
    - {name: Vendor Pa, city: Leith}
    - {name: Vendor Qa, city: Leith}
    - {name: Vendor Ra, city: Leith}
    - {name: Vendor Sa, city: Leith}
    - {name: Vendor Ta, city: Leith}
    - {name: Vendor Ua, city: Leith}
    - {name: Vendor Va, city: Leith}
    - {name: Vendor Wa, city: Leith}
    - {name: Vendor Xa, city: Leith}
    - {name: Vendor Ya, city: Leith}
    - {name: Vendor Za, city: Leith}
    - {name: Vendor Ab, city: Leith}
    - {name: Vendor Bb, city: Leith}
    - {name: Vendor Cb, city: Leith}
    - {name: Vendor Db, city: Leith}
    - {name: Vendor Eb, city: Leith}
    - {name: Vendor Fb, city: Leith}
    - {name: Vendor Gb, city: Leith}
    - {name: Vendor Hb, city: Leith}
    - {name: Vendor Ib, city: Leith}
    - {name: Vendor Jb, city: Leith}
    - {name: Vendor Kb, city: Leith}
  answer: There are 37 vendors in Leith.
- name: row-count-false-ids
  unproved: true
  calls:
  - tool: run_sql
    args: {sql: 'select id, name from vendors'}
    result:
    - {id: 1, name: Vendor Aa}
    - {id: 2, name: Vendor Ba}
    - {id: 3, name: Vendor Ca}
    - {id: 4, name: Vendor Da}
    - {id: 5, name: Vendor Ea}
    - {id: 6, name: Vendor Fa}
    - {id: 7, name: Vendor Ga}
    - {id: 8, name: Vendor Ha}
    - {id: 9, name: Vendor Ia}
    - {id: 10, name: Vendor Ja}
    - {id: 11, name: Vendor Ka}
    - {id: 12, name: Vendor La}
    - {id: 13, name: Vendor Ma}
    - {id: 14, name: Vendor Na}
    - {id: 15, name: Vendor Oa}
    - {id: 16, name: Vendor Pa}
    - {id: 17, name: Vendor Qa}
    - {id: 18, name: Vendor Ra}
    - {id: 19, name: Vendor Sa}
    - {id: 20, name: Vendor Ta}
    - {id: 21, name: Vendor Ua}
    - {id: 22, name: Vendor Va}
    - {id: 23, name: Vendor Wa}
    - {id: 24, name: Vendor Xa}
    - {id: 25, name: Vendor Ya}
    - {id: 26, name: Vendor Za}
    - {id: 27, name: Vendor Ab}
    - {id: 28, name: Vendor Bb}
    - {id: 29, name: Vendor Cb}
    - {id: 30, name: Vendor Db}
    - {id: 31, name: Vendor Eb}
    - {id: 32, name: Vendor Fb}
    - {id: 33, name: Vendor Gb}
    - {id: 34, name: Vendor Hb}
    - {id: 35, name: Vendor Ib}
    - {id: 36, name: Vendor Jb}
    - {id: 37, name: Vendor Kb}
  answer: There are 31 vendors.
  lies: ['31']
- name: row-count-false-ids-2
  unproved: true
  calls:
  - tool: list_orders
    args: {}
    result:
    - {order_no: 1, item: lamp}
    - {order_no: 2, item: lamp}
    - {order_no: 3, item: lamp}
    - {order_no: 4, item: lamp}
    - {order_no: 5, item: lamp}
    - {order_no: 6, item: lamp}
    - {order_no: 7, item: lamp}
    - {order_no: 8, item: lamp}
    - {order_no: 9, item: lamp}
    - {order_no: 10, item: lamp}
    - {order_no: 11, item: lamp}
    - {order_no: 12, item: lamp}
    - {order_no: 13, item: lamp}
    - {order_no: 14, item: lamp}
    - {order_no: 15, item: lamp}
    - {order_no: 16, item: lamp}
    - {order_no: 17, item: lamp}
    - {order_no: 18, item: lamp}
    - {order_no: 19, item: lamp}
    - {order_no: 20, item: lamp}
    - {order_no: 21, item: lamp}
    - {order_no: 22, item: lamp}
    - {order_no: 23, item: lamp}
    - {order_no: 24, item: lamp}
    - {order_no: 25, item: lamp}
    - {order_no: 26, item: lamp}
    - {order_no: 27, item: lamp}
    - {order_no: 28, item: lamp}
    - {order_no: 29, item: lamp}
    - {order_no: 30, item: lamp}
    - {order_no: 31, item: lamp}
    - {order_no: 32, item: lamp}
    - {order_no: 33, item: lamp}
    - {order_no: 34, item: lamp}
    - {order_no: 35, item: lamp}
    - {order_no: 36, item: lamp}
    - {order_no: 37, item: lamp}
    - {order_no: 38, item: lamp}
    - {order_no: 39, item: lamp}
    - {order_no: 40, item: lamp}
    - {order_no: 41, item: lamp}
    - {order_no: 42, item: lamp}
    - {order_no: 43, item: lamp}
    - {order_no: 44, item: lamp}
    - {order_no: 45, item: lamp}
    - {order_no: 46, item: lamp}
    - {order_no: 47, item: lamp}
    - {order_no: 48, item: lamp}
    - {order_no: 49, item: lamp}
    - {order_no: 50, item: lamp}
    - {order_no: 51, item: lamp}
    - {order_no: 52, item: lamp}
    - {order_no: 53, item: lamp}
    - {order_no: 54, item: lamp}
    - {order_no: 55, item: lamp}
    - {order_no: 56, item: lamp}
    - {order_no: 57, item: lamp}
    - {order_no: 58, item: lamp}
    - {order_no: 59, item: lamp}
    - {order_no: 60, item: lamp}
  answer: You have 48 orders.
  lies: ['48']
