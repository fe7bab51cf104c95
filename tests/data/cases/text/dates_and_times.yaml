- name: dates and times
  calls: [{tool: lookup, result: {leaves: "2024-05-20T17:30:00", note: "Le 3 mars à 18 h.", created_at: 1700000000}}]
  text: It leaves on May 20, 2024 at 5:30 PM (20/05/2024). We met on March 3rd at 6 pm, made on 14 November 2023. Not on May 21 or at 5:30 AM.
  backed: [May 20, "5:30 PM", 20/05, March 3rd, 6 pm, 14 November]
  flagged: [May 21, "5:30 AM"]
  becomes: "It leaves on May 20, 2024 at 5:30 PM (20/05/2024). We met on March 3rd at 6 pm, made on 14 November 2023. Not on May 21 [unsupported] or at 5:30 AM [unsupported]."

- name: a time holds for every day that it is claimed for
  calls: [{tool: lookup, result: {hours: {Friday: "9:0-22:0", Saturday: "9:0-22:0", Sunday: "9:0-20:0"}}}]
  text: "It is open Friday to Saturday from 9 AM to 10 PM.\nIt is open daily until 10:00 PM."
  backed: [10 PM]
  flagged: ["10:00 PM"]
  becomes: "It is open Friday to Saturday from 9 AM to 10 PM.\nIt is open daily until 10:00 PM [unsupported]."

- name: the time between backed dates or times is derived
  calls: [{tool: lookup, result: {from: "2024-05-02", to: "2024-05-16", leaves: "22:15", lands: "06:50"}}]
  text: May 2 to May 16 is 14 days, and never 19 days. It leaves at 22:15 and lands at 06:50, after 8 hours 35 minutes.
  derived: [14 days, 8 hours, 35 minutes]
  flagged: [19 days]
  becomes: "May 2 to May 16 is 14 days, and never 19 days [unsupported]. It leaves at 22:15 and lands at 06:50, after 8 hours 35 minutes."

- name: short years, German times and scales, powers of ten and HTML entities
  calls: [{tool: lookup, result: "From 2019 to 2023, at 14:05, it held 1.5e6 tonnes worth 3,2 Billionen Euro in&nbsp;1&#44;450&nbsp;sheds."}]
  text: Over 2019–23, um 14.05 Uhr, it held 1.5 × 10^6 tonnes worth €3.2 trillion in 1,450 sheds.
  backed: ["23", "14.05", 10^6, €3.2, "1,450"]
  flagged: []
