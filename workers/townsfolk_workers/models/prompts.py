"""Prompt files: a jinja template each, with the blocks `system` and `user`.

It may also have `examples`, whose lines are a user's and the model's turns by turns, and `assistant`, which
begins the answer. A line `[next turn]` parts the `user` block into two turns.
"""

import json
import re
from collections.abc import Mapping
from functools import lru_cache
from itertools import cycle
from typing import Any

from jinja2 import ChoiceLoader, DictLoader, PackageLoader, StrictUndefined, TemplateSyntaxError, nodes
from jinja2.sandbox import SandboxedEnvironment

from townsfolk_workers.models.engine import count_tokens
from townsfolk_worlds.calendar import clock_time, spoken_time

Messages = tuple[tuple[str, str], ...]
CONTROL_TOKEN = re.compile(r"<(?=[|｜/]|\w+>)|\[(?=/?INST\])")
SPACING = re.compile(r"\s{2,}|[^\S ]")
LEAST_EXAMPLES = 2
NEXT_TURN, BRIEFED = "\n[next turn]\n", "Ready."
BUILT_IN = PackageLoader("townsfolk_workers", "prompts")
HARMLESS = (
    *(nodes.Output, nodes.TemplateData, nodes.Block, nodes.Name, nodes.Getattr, nodes.Const, nodes.Tuple),
    *(nodes.If, nodes.CondExpr, nodes.For, nodes.Filter, nodes.Compare, nodes.Operand, nodes.Include),
    *(nodes.Not, nodes.And, nodes.Or),
)
"""A world's own prompts may use these. Without calls, sums or assignments, none can run away."""


def as_text(value: object) -> str:
    """No value can start a line of its own or a turn of the chat."""
    text = str(value)
    if text.isprintable() and "  " not in text and "<" not in text and "[" not in text:
        return text
    return CONTROL_TOKEN.sub("‹", SPACING.sub(" ", text))


FILTERS = {
    "quote": lambda text: json.dumps(" ".join(text.split()), ensure_ascii=False),
    "first_name": lambda name: name.split()[0],
    "list": lambda items: "; ".join(items),
    "clock": clock_time,
    "spoken": spoken_time,
}


@lru_cache(maxsize=8)
def _environment(own: tuple[tuple[str, str], ...]) -> SandboxedEnvironment:
    environment = SandboxedEnvironment(
        loader=ChoiceLoader([DictLoader({f"{name}.jinja": text for name, text in own}), BUILT_IN]),
        undefined=StrictUndefined,
        finalize=as_text,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    environment.globals.clear()
    environment.filters = dict(FILTERS)
    return environment


def wording_problems(own: Mapping[str, str]) -> list[str]:
    """What is wrong with a world's own prompts, a sentence each."""
    known = [name.removesuffix(".jinja") for name in BUILT_IN.list_templates() if name.endswith(".jinja")]
    problems = []
    for name, text in own.items():
        try:
            problem = _harm(name, _environment(()).parse(text))
        except TemplateSyntaxError as error:
            problem = f"has a mistake on line {error.lineno}: {error.message}"
        if name not in known:
            problem = f"does not exist; there are {', '.join(known)}"
        if problem:
            problems.append(f"The prompt {name} {problem}.")
    return problems


def _harm(name: str, tree: nodes.Template) -> str:
    for node in tree.find_all(nodes.Node):
        if not isinstance(node, HARMLESS) or (isinstance(node, nodes.Filter) and node.name not in FILTERS):
            allowed = f"values, if, for, include and the filters {', '.join(FILTERS)}"
            return f"uses more than {allowed} (line {node.lineno})"
        if isinstance(node, nodes.For) and (node.find(nodes.For) or node.find(nodes.Include)):
            return f"has a loop or an include inside a loop (line {node.lineno})"
        if isinstance(node, nodes.Include) and name.startswith("_"):
            return f"is itself included, so it cannot include (line {node.lineno})"
        if isinstance(node, nodes.Filter) and node.find(nodes.Filter):
            return f"uses one filter after another (line {node.lineno})"
    blocks = {block.name for block in tree.find_all(nodes.Block)}
    return "" if name.startswith("_") or "user" in blocks else "needs {% block user %}…{% endblock %}"


def render(name: str, values: Mapping[str, Any], own: Mapping[str, str], room: int) -> Messages | None:
    """The prompt in at most `room` tokens, or None if it cannot be that short.

    To fit, it loses its last examples, the last of its `memories` and then the first of its `lines`: a
    server would otherwise cut it silently, and at the wrong end.
    """
    template = _environment(tuple(own.items())).get_template(f"{name}.jinja")
    values, unshown = dict(values), 0
    while True:
        context = template.new_context(values)
        texts = {name: "".join(block(context)).strip() for name, block in template.blocks.items()}
        turns = texts.get("examples", "").splitlines()
        examples = list(zip(cycle(("user", "assistant")), turns[: len(turns) - unshown]))
        before, _, texts["user"] = texts["user"].rpartition(NEXT_TURN)
        briefing = [("user", before), ("assistant", BRIEFED)] if before else []
        system, rest = (
            [(role, texts[role]) for role in roles if role in texts]
            for roles in (["system"], ["user", "assistant"])
        )
        messages = (*system, *examples, *briefing, *rest)
        if sum(count_tokens(content) for _, content in messages) <= room:
            return messages
        if len(examples) > 2 * LEAST_EXAMPLES:
            unshown += 2
        elif values.get("memories"):
            values["memories"] = values["memories"][:-1]
        elif len(values.get("lines", ())) > 1:
            values["lines"] = values["lines"][1:]
        else:
            return None
