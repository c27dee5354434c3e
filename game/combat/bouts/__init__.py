"""What the rule sets for bouts have in common. docs/rule-sets.md says how to add one."""
