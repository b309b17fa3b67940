"""`python -m townsfolk_server` is the `townsfolk` command."""

from townsfolk_server.cli import main

main()
