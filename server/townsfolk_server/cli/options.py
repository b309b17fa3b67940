"""Options that several commands share."""

from typing import Annotated

from typer import Option

WorldName = Annotated[
    str | None,
    Option(
        "--world",
        metavar="NAME|PATH",
        help="A built-in world, or a world's folder.",
        show_default="the_ville",
    ),
]
RunName = Annotated[
    str | None, Option("--run", metavar="NAME|FILE", help="The run to write. One that exists is resumed.")
]
Start = Annotated[
    str | None, Option("--start", metavar="TIME", help="When a new run begins: HH:MM, or a date and time.")
]
Seed = Annotated[int | None, Option("--seed", min=0, max=2**53, help="The seed of a new run.")]
Redis = Annotated[
    str | None,
    Option(
        "--redis",
        metavar="URL",
        help='The queue, or "none" for a pipe.',
        show_default="REDIS_URL, else a private Redis if one is installed",
    ),
]
AllowCode = Annotated[
    bool, Option("--allow-code", help="Import the retrievers, policies and faculties that the file names.")
]
Workers = Annotated[int, Option("--workers", min=0, max=64, help="How many workers to start here.")]
