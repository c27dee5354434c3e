"""Tuning the live rules: admins' drafts, compatibility checks, previews and real usage."""
