"""Reading YAML files into schemas, with errors that name the line, the cause and the fix."""

from game.documents.document import Document, DocumentError, Lines
from game.documents.reader import ENDINGS, MAX_BYTES, MAX_VALUES, SEPARATORS, parse, read
from game.documents.validation import as_problem, as_problems
from game.documents.writer import dumped, represent_text

__all__ = [
    "ENDINGS",
    "MAX_BYTES",
    "MAX_VALUES",
    "SEPARATORS",
    "Document",
    "DocumentError",
    "Lines",
    "as_problem",
    "as_problems",
    "dumped",
    "parse",
    "read",
    "represent_text",
]
