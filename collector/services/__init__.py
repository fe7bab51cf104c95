"""What the routes do, apart from HTTP: each service joins the store to the logic in `processors`."""
