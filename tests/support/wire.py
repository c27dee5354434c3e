"""What clients send, byte by byte."""

IAC, DONT, DO, WONT, WILL, SB, GA, SE, EOR = (
    bytes([n]) for n in (255, 254, 253, 252, 251, 250, 249, 240, 239)
)
ECHO, TTYPE, END_OF_RECORD, NAWS, CHARSET, MSSP, MCCP, GMCP = (
    bytes([n]) for n in (1, 24, 25, 31, 42, 70, 86, 201)
)
EL, EC, AYT, IP, ABORT, SUSP, EOF, TIMING_MARK = (
    bytes([n]) for n in (248, 247, 246, 244, 238, 237, 236, 6)
)
HANDSHAKE = (
    b"GET / HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: " + b"A" * 22 + b"==\r\n\r\n"
)


def sub(option, data):
    return IAC + SB + option + data + IAC + SE
