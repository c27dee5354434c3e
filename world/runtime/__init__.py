"""What every system runs on: the clock, transactions, rate limits and subprocess jobs."""
