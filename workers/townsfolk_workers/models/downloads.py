"""Fetching a model from the Hugging Face hub, with progress in words."""

from pathlib import Path
from typing import Any

from townsfolk_workers.models.engine import ModelError, NoSuchModelError, OnText

WANTED = ["*.json", "*.txt", "*.jinja", "*.model", "*.safetensors"]
UNWANTED = ["onnx/*", "openvino/*", "runs/*"]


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
    except OSError:
        return


def fetch(name: str, setting: str, progress: OnText) -> str:
    """The folder that holds model `name`, which may itself be a folder. Blocks while it downloads."""
    from huggingface_hub import snapshot_download
    from huggingface_hub.utils.tqdm import tqdm

    if Path(name).is_dir():
        return name

    class Progress(tqdm):
        done = 0.0

        def __init__(self, *args: Any, **options: Any) -> None:
            self.in_bytes = options.get("unit") == "B"
            super().__init__(*args, **{**options, "disable": True})  # type: ignore[no-untyped-call]

        def update(self, n: float | None = 1) -> None:
            self.done += n or 0
            if self.in_bytes and self.total:
                progress(f"Downloading {name}: {self.done / 1e6:.0f} of {self.total / 1e6:.0f} MB.")

    try:
        # Without a network this falls back on the cached copy by itself.
        return str(
            snapshot_download(name, allow_patterns=WANTED, ignore_patterns=UNWANTED, tqdm_class=Progress)
        )
    except Exception as error:
        raise ModelError(
            f"Could not download {name} from huggingface.co; check the name in {setting}, and the network."
        ) from error
