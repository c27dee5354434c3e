"""The commands of builders."""
