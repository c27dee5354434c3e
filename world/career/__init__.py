"""The long goals: titles, belts, the masters' own techniques, and a day job."""
