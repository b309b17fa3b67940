"""Which PyTorch `make run` takes."""

import pytest

from install import wanted_build, ways_to


@pytest.mark.parametrize(
    ("settings", "has_gpu", "has_ollama", "build"),
    [
        ("", False, False, "cpu"),
        ("", True, False, "gpu"),
        ("", True, True, "cpu"),
        ("LLM_SLOTS=2\nLLM_API_KEY=x", True, False, "cpu"),
        ("LLM_MODEL=hf:some/model", True, True, "gpu"),
    ],
)
def test_cuda_is_taken_only_for_a_gpu_that_the_embedded_engine_will_use(settings, has_gpu, has_ollama, build):
    assert wanted_build(settings, has_gpu=has_gpu, has_ollama=has_ollama) == build


def test_no_way_to_a_cpu_build_on_linux_can_bring_cuda_and_the_last_takes_any_version():
    ways = ways_to("cpu", "Linux", "2.13.0")
    assert all("cpu" in way or way[-1].endswith("+cpu") for way in ways) and ">=" in ways[-1][-1]
