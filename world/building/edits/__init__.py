"""The edits that builders make to an area's document. Nothing here is live or stored."""
