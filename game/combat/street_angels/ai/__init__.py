"""Choosing an order: the legal ones, their odds, and the tactics that pick among them."""
