"""Writing YAML that reads back as it was."""

from io import StringIO

from ruamel.yaml import YAML
from ruamel.yaml.nodes import ScalarNode
from ruamel.yaml.representer import BaseRepresenter, SafeRepresenter

from game.documents.ambiguities import needs_quotes


def represent_text(representer: BaseRepresenter, text: str) -> ScalarNode:
    """Quote what `read` would ask about, as well as what YAML itself needs quoted."""
    # Between brackets ruamel.yaml leaves a leading : or ? bare, and cannot read it back.
    style = "'" if needs_quotes(text) or text.startswith((":", "?")) else None
    return representer.represent_scalar("tag:yaml.org,2002:str", text, style)


class _Representer(SafeRepresenter):
    pass


_Representer.add_representer(str, represent_text)


def dumped(data: object) -> str:
    """Return data as YAML, with keys in the order that they have."""
    yaml, text = YAML(typ="safe", pure=True), StringIO()
    yaml.Representer = _Representer
    yaml.width = 200
    yaml.representer.sort_base_mapping_type_on_output = False
    yaml.dump(data, text)
    return text.getvalue()
