"""What the rule sets for bouts have in common. docs/developers/rule-sets.md says how to add one."""
