"""A private Ollama, with a model imported from a folder of weights."""

import os
import shutil
import subprocess

import psutil

from tests.support.processes import Service, need

# The last turn stays open if it is the assistant's, so that the model carries on from an opening.
MODELFILE = '''FROM ./weights
TEMPLATE """{{- range $n, $turn := .Messages }}{{- $final := eq (len (slice $.Messages $n)) 1 -}}
<|im_start|>{{ $turn.Role }}
{{ $turn.Content }}{{ if not $final }}<|im_end|>
{{ else if ne $turn.Role "assistant" }}<|im_end|>
<|im_start|>assistant
{{ end }}{{ end }}"""
PARAMETER stop "<|im_end|>"
PARAMETER num_thread 1
'''


class Ollama(Service):
    def __init__(self, folder):
        super().__init__()
        self.url, self._folder, self._program = f"http://127.0.0.1:{self.port}", folder, need("ollama")
        own = {"OLLAMA_HOST": self.url, "OLLAMA_MODELS": str(folder / "models"), "HOME": str(folder)}
        # On a CPU, flash attention takes nearly all the time of a long prompt.
        own |= {"OLLAMA_NO_CLOUD": "1", "OLLAMA_FLASH_ATTENTION": "0"}
        self._options = {"env": os.environ | own, "cwd": folder}

    def start(self):
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        return self.launch([self._program, "serve"], **self._options, **quiet)

    def create(self, name, weights):
        shutil.copytree(weights, self._folder / "weights")
        (self._folder / "Modelfile").write_text(MODELFILE, encoding="utf-8")
        subprocess.run(
            [self._program, "create", name, "-q", "q8_0"], check=True, capture_output=True, **self._options
        )

    def kill(self):
        runners = psutil.Process(self.process.pid).children(recursive=True)
        super().kill()
        for runner in runners:
            runner.kill()
