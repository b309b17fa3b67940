import pytest

import townsfolk


@pytest.fixture
def town_of(tmp_path, model):
    """Opens the Ville with a few residents, on the rules unless told otherwise. Nobody speaks unprompted."""
    opened = []

    def town_of(*residents, start="13:00", judgement="estimate", run="deeds", changes=(), **options):
        quiet = {name: {"parameters": {"sociability": 0}} | dict(changes).get(name, {}) for name in residents}
        new = {"residents": residents, "changes": quiet, "start": start} if residents else {}
        model.behave(talk_share=0)
        settings = {"run": run, "home": tmp_path, "settings": model.env, "judgement": judgement}
        opened.append(townsfolk.Simulation(**new, **settings, **options))
        return opened[-1]

    yield town_of
    for town in opened:
        town.close()
