"""Fights as YAML files: their schema, replaying one, and simulating many."""
