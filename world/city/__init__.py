"""The life of the city: incidents, arrests, the police and cases."""
