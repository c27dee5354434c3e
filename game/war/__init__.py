"""The gang war: who holds each block, what work does to that, and how a season goes."""
