"""Commands and command sets. A command reads its arguments, makes one call and reports."""
