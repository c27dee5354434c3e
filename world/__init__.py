"""What exists and what is kept, without Evennia: areas, the city, tuning, records and time."""
