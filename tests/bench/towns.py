"""Generated towns for benchmarks."""

from unittest import mock

from townsfolk_worlds.making import generating
from townsfolk_worlds.making.saving import save


def generate(folder, residents):
    """Also beyond what `world generate` offers, up to the most that a world may have."""
    with mock.patch.object(generating, "MOST", residents):
        save(generating.generated_files(residents, 0), folder / f"town-{residents}")
    return folder / f"town-{residents}"
