"""Seeded changes to the rule book: anything that its schema allows, above all its extremes."""

from random import Random

from game.documents.schema import Problem
from game.rulebook import shipped
from game.tuning import editing, keys, playability

PHRASES = ["{a} {a:go} at {t} with {thing}", "{t's} {move}", "x", "", "{a:his}"]
TEXTS = ["", "x", "attack", "spin kick {other}", "next {leader}", "hold", "wield"]


class Meddler(Random):
    def __init__(self, seed):
        super().__init__(seed)
        self.book, self.made = shipped(), {}

    def meddle(self, tries):
        """Keep those of so many changes that an admin would have been allowed."""
        for _ in range(tries):
            change = self.entry() if self.random() < 0.1 else self.setting()
            try:
                self.book = playability.validate_edit(self.book, change)
            except Problem:
                continue
            self.made |= change
        return self.book

    def setting(self):
        sections = keys.whole(self.book).parts
        heavy = ["techniques"] * 12 + ["traits", "conditions", "weapons", "tactics", "holds"] * 3
        rule = self.choice(list(sections[self.choice([*sections, *heavy])].settings()))
        return {rule.key: self.value(rule)}

    def entry(self):
        kind = self.choice(list(editing.WRITABLE))
        section = keys.find(self.book, editing.WRITABLE[kind])
        name = "".join(self.choices("xyzq", k=8))
        like = self.choice(["", *section.parts])
        ((key, entry),) = editing.new(self.book, kind, name, like).items()
        model = self.choice(list(section.parts.values()))
        mine = self.sample([one for one in model.parts.values() if not one.is_group], 3)
        return {key: entry | {one.name: self.value(one) for one in mine}}

    def value(self, rule):
        schema = rule.json_schema
        if rule.may_be_none and self.random() < 0.3:
            return None
        if "oneOf" in schema:
            word = self.choice(keys.variants(schema))["required"][0]
            return self.value(
                keys.Rule("", [], {"items": schema}, "", setting="").part("1", {word: 0})
            )
        if "enum" in schema or "const" in schema:
            return self.choice(schema.get("enum") or [schema["const"]])
        match rule.kind:
            case "boolean":
                return not rule.value if rule.value is not None else self.random() < 0.5
            case "integer":
                low, high = schema["minimum"], schema["maximum"]
                return self.choice([low, high, self.randint(low, high), max(low, min(high, 1))])
            case "number":
                return self.choice([schema["minimum"], schema["maximum"], 1, 0.5])
            case "array":
                size = schema.get("maxItems") or self.randint(0, 3)
                return [self.value(rule.part(str(n + 1))) for n in range(size)]
            case "object" if "properties" in schema:
                names = [
                    n
                    for n in schema["properties"]
                    if n in schema.get("required", ()) or self.random() < 0.3
                ]
                return {name: self.value(rule.part(name)) for name in names}
            case "object":
                names = [n for n in rule.parts if self.random() < 0.7] or [self.word(rule)]
                return {name: self.value(rule.part(name)) for name in names}
        return self.choice(PHRASES) if schema.get("format") else self.word(rule)

    def word(self, rule):
        """Mostly one that the same key has somewhere else in the book, so that it may be known."""
        names = [step for step in rule.key.split(".") if not step.isdigit()][-2:]
        words = sorted(set(_words(self.book.plain, names[-1] if names else "")))
        return self.choice(words if words and self.random() < 0.9 else TEXTS)


def _words(node, name, under=False):
    if isinstance(node, dict):
        for key, inner in node.items():
            if under:
                yield key
            yield from _words(inner, name, key == name or (under and isinstance(inner, str)))
    elif isinstance(node, list):
        for inner in node:
            yield from _words(inner, name, under)
    elif under and isinstance(node, str):
        yield node
