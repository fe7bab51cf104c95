- name: an identifier one character off is flagged, not repaired
  calls: [{tool: get_booking, result: {reservation_id: K7Q2ZD, flight: HAT204}}]
  given: [My user id is kim_lee_4821.]
  text: Booking K7Q2ZD for kim_lee_4821 is on flight HAT205.
  backed: [K7Q2ZD]
  flagged: [HAT205]
  becomes: "Booking K7Q2ZD for kim_lee_4821 is on flight HAT205 [unsupported]."

- name: identifiers of many shapes
  calls: [{tool: lookup, args: {order_id: ORD-55120}, result: "Commit 9fceb02d, doi:10.5555/ab.12, v2.14.1, ann@example.org, flight UA 1234."}]
  text: ORD-55120 has 9fceb02d, 10.5555/ab.12, 2.14.1, ann@example.org and UA1234 (SHA256, FY2024). Not 9fceb02e, 2.14.2 or bob@example.org.
  backed: [ORD-55120, 9fceb02d, 10.5555/ab.12, 2.14.1, ann@example.org, UA1234]
  flagged: [9fceb02e, 2.14.2, bob@example.org]
  becomes: "ORD-55120 has 9fceb02d, 10.5555/ab.12, 2.14.1, ann@example.org and UA1234 (SHA256, FY2024). Not 9fceb02e [unsupported], 2.14.2 [unsupported] or bob@example.org [unsupported]."

- name: the usual short forms of identifiers
  calls: [{tool: lookup, result: {sha: 9fceb02d0ae598e95dc970b74767f19372d61af8, phone: "+1 (415) 555-0132", paper: "http://arxiv.org/abs/2310.06825v1"}}]
  text: See 9fceb02, 415-555-0132 and arXiv:2310.06825. Not 9fceb03, 415-555-0133 or arXiv:2310.06835.
  backed: [9fceb02, 555-0132, "06825"]
  flagged: [9fceb03, 555-0133, "06835"]
  becomes: "See 9fceb02, 415-555-0132 and arXiv:2310.06825. Not 9fceb03 [unsupported], 415-555-0133 [unsupported] or arXiv:2310.06835 [unsupported]."

- name: a serial number is not a rounding
  calls: [{tool: lookup, result: {ticket: 48213}}]
  text: Ticket 48210 is open.
  flagged: ["48210"]
  becomes: "Ticket 48210 [unsupported] is open."
