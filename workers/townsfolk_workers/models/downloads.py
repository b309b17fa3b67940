"""Fetching a model from the Hugging Face hub, with progress in words."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from townsfolk_workers.models.engine import ModelError, NoSuchModelError, OnText

WANTED = ["*.json", "*.txt", "*.jinja", "*.model", "*.safetensors"]
UNWANTED = ["onnx/*", "openvino/*", "runs/*", "original/*", "consolidated*"]


def look_up(name: str, setting: str) -> None:
    """Raise `NoSuchModelError` if `name` is no folder and the hub denies having it."""
    from huggingface_hub import errors, hf_hub_download

    try:
        if not Path(name).is_dir():
            hf_hub_download(name, "config.json", etag_timeout=3)
    except (
        errors.RepositoryNotFoundError,
        errors.RemoteEntryNotFoundError,
        errors.HFValidationError,
    ) as error:
        raise NoSuchModelError(
            f"{name} is neither a folder nor a model on huggingface.co; check {setting}."
        ) from error
    except (OSError, ValueError):
        # With no network or a bad proxy, fetching will say so.
        return


def fetch(name: str, setting: str, progress: OnText) -> str:
    """The folder that holds model `name`, which may itself be a folder. Blocks while it downloads."""
    from huggingface_hub import snapshot_download
    from huggingface_hub.utils.tqdm import tqdm

    if Path(name).is_dir():
        return name

    total = furthest = 0.0

    def tell() -> None:
        progress(f"Downloading {name}: {min(furthest, total) / 1e6:,.0f} of {total / 1e6:,.0f} MB.")

    class Progress(tqdm):
        """The hub keeps two of these in bytes, received and written, whose totals grow file by file."""

        done = 0.0

        def __init__(self, *args: Any, **options: Any) -> None:
            self.in_bytes = options.get("unit") == "B"
            super().__init__(*args, **{**options, "disable": True})  # type: ignore[no-untyped-call]

        def update(self, n: float | None = 1) -> None:
            nonlocal furthest
            self.done += n or 0
            if self.in_bytes and total >= 1e6:
                furthest = max(furthest, self.done)
                tell()

    options: Any = {"allow_patterns": WANTED, "ignore_patterns": UNWANTED, "tqdm_class": Progress}
    with suppress(Exception):
        files = snapshot_download(name, dry_run=True, **options)
        total = sum(file.file_size for file in files if file.will_download)
    if total >= 1e6:
        tell()
    try:
        # Without a network this falls back on the cached copy by itself.
        return str(snapshot_download(name, **options))
    except Exception as error:
        cause = getattr(error, "strerror", None)
        advice = f"check the name in {setting}, the network, any proxy and the disk"
        raise ModelError(
            f"Could not download {name} from huggingface.co{f' ({cause})' if cause else ''}; {advice}."
        ) from error
