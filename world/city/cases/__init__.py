"""Cases: generating one, progress through its steps, and the raid that ends it."""
