"""What admins do. Each deed checks who may do it to whom, and goes into the audit log."""
