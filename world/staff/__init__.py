"""What admins do. Each deed goes into the audit log. Only its command checks who may do it."""
