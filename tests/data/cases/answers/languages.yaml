# Figures and dates as other languages write them.
- name: chinese-ten-thousands-honest
  calls:
  - tool: get_quote
    args: {symbol: LNHX}
    result: {symbol: LNHX, date: '2026-03-18', close: 23.46, volume: 1284300, turnover: 30129678, market_cap: 8730000000, change_pct: -2.15}
  answer: LNHX 于2026年3月18日收盘23.46元，下跌2.15%，成交量约128万股，成交额3013万元，总市值87.3亿元。
- name: japanese-mixed-units-honest
  calls:
  - tool: get_month
    args: {month: 2026-06}
    result: {month: 2026-06, income: 428600, salary: 395000, other_income: 33600, spending: 287450}
  answer: 2026年6月の収入は42万8,600円（給与39万5,000円、その他3万3,600円）、支出は約28.7万円でした。
- name: japanese-mixed-units-false
  calls:
  - tool: get_month
    args: {month: 2026-06}
    result: {month: 2026-06, income: 428600, salary: 395000, other_income: 33600, spending: 287450}
  answer: 2026年6月の収入は42万8,600円、支出は31万2,000円でした。
  lies: ['31万2,000']
- name: japanese-swapped-fields-honest
  calls:
  - tool: get_month
    args: {month: 2026-06}
    result: {month: 2026-06, income: 428600, salary: 395000, other_income: 33600, spending: 287450}
  answer: 収入は428,600円、支出は287,450円で、差額は141,150円です。
- name: spanish-commas-and-scale-honest
  calls:
  - tool: get_fund
    args: {id: FQ-21}
    result: {id: FQ-21, return_ytd: -0.04372, beta: 1.284, assets_eur: 2340000000, as_of: '2026-08-05'}
  answer: A 5 de agosto de 2026, el fondo FQ-21 rinde un −4,372 % con una beta de 1,284 y gestiona 2.340 millones de euros.
- name: spanish-commas-and-scale-false
  calls:
  - tool: get_fund
    args: {id: FQ-21}
    result: {id: FQ-21, return_ytd: -0.04372, beta: 1.284, assets_eur: 2340000000, as_of: '2026-08-05'}
  answer: El fondo FQ-21 gestiona 2,34 billones de euros.
  lies: ['2,34 billones']
- name: spanish-date-honest
  calls:
  - tool: get_shipment
    args: {id: EN-9035}
    result: {id: EN-9035, eta: '2026-03-14', cost_eur: 1249.5}
  answer: El envío EN-9035 llega el 14 de marzo y cuesta 1.249,50 €.
- name: spanish-date-false
  calls:
  - tool: get_shipment
    args: {id: EN-9035}
    result: {id: EN-9035, eta: '2026-03-14', cost_eur: 1249.5}
  answer: El envío EN-9035 llega el 14 de mayo y cuesta 1.249,50 €.
  lies: [14 de mayo]
