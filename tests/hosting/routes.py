"""All the routes that a server says it has."""

import re

from tests.support.hamlet import ADA


def every_route(town):
    """Each method and path that the server describes, with real values for its parameters."""
    values = {"name": ADA, "kind": "test"}
    for path, methods in town.http.get("/openapi.json").json()["paths"].items():
        filled = path.replace("replay/{name}", "replay/hamlet")
        filled = re.sub(r"{(\w+)}", lambda blank: values.get(blank[1], "1"), filled)
        yield from ((method.upper(), filled) for method in methods)
