"""Generated towns for benchmarks."""

from townsfolk_worlds.making.generating import generated_files
from townsfolk_worlds.making.saving import save


def generate(folder, residents):
    save(generated_files(residents, 0), folder / f"town-{residents}")
    return folder / f"town-{residents}"
