"""Asking and reading as the play page does, for a Player of the harness."""


def controls(player, panel):
    return [one for block in player.latest(panel)["blocks"] for one in block.get("controls", ())]


def ask(player, line, desk="lobby"):
    messages = player.request("Page.Ask", {"desk": desk, "line": line})
    assert ("Page.Done", {"desk": desk}) in messages
    return [block for name, data in messages if name == "Page.Answer" for block in data["blocks"]]


def refusals(blocks):
    return [block["text"] for block in blocks if block.get("tone") == "refusal"]
