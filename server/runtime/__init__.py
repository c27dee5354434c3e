"""The Server process: its service, its link to the Portal, and its transactions."""
