"""What is wrong with a request, in words for a person and not for a programmer."""

import re
from collections.abc import Mapping
from typing import Any


def in_words(error: Mapping[str, Any], whole: str) -> str:
    """`error` is pydantic's. `whole` names the request, for a fault that is in no one field."""
    field, limits = ".".join(map(str, error["loc"][1:])), error.get("ctx", {})
    if error["type"] == "value_error" and not field:
        return f"{error['msg'].removeprefix('Value error, ')}."
    if error["type"] == "string_too_short" and limits["min_length"] == 1:
        fault = "It is empty"
    elif error["type"] == "string_too_long":
        fault = f"It is limited to {limits['max_length']:,} letters"
    else:
        fault = re.sub(r"^(?:Input|String|List|Tuple) should", "It should", error["msg"][:200])
    return f"{field or whole}: {fault.removeprefix('Value error, ')}."
