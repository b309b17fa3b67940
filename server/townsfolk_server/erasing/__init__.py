"""Taking a visitor, or one line, out of a run with all that came of it.

`tracing` follows the words through the run, and `wording` knows them again in other sentences. `scrubbing`
takes them out of a stored value, `run_file` out of a whole file, and `folder` out of all that lies beside it.
"""
