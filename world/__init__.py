"""What exists and what is kept: areas, ready-made Angels, help text, the clock and records."""
