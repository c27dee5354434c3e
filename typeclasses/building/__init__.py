"""Builders at work: their figures, their drafts, and the way from a draft to the street."""
