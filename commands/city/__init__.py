"""An Angel's work in the city: incidents, arrests, cases and raids."""
