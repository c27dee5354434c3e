"""The Portal process: telnet, websockets, TLS and the limits on connections."""
