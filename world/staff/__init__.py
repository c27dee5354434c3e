"""What admins do. Each action goes into the audit log. Only its command checks who may do it."""
