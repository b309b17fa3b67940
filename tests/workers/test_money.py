"""What calls cost, and the cap on it."""

import pytest
from genai_prices import Usage, calc_price

import townsfolk as library
from tests.support.dialects import DIALECTS, KEY
from tests.support.rehearsal import cast, rehearse
from townsfolk_server.headless import ModelDownError
from townsfolk_workers.address import Address
from townsfolk_workers.models.remote.prices import listed_tariff
from townsfolk_workers.settings import prices_in
from townsfolk_worlds.calendar import HOUR

OPENAI = "OpenAI, a reasoning model"


@pytest.fixture
def town_on(ville, model, tmp_path):
    def town_on(name, **options):
        model.behave(dialect=name, talk_share=1)
        env = model.env | DIALECTS[name].env(model.url)
        return rehearse(tmp_path, cast(ville, "John", "Mei"), env, start=7 * HOUR, **options)

    return town_on


@pytest.mark.parametrize(("name", "listed"), [(OPENAI, "gpt-5-mini"), ("Gemini", "gemini-2.5-pro")])
async def test_a_run_is_priced_from_the_list_with_its_cached_and_reasoning_tokens(
    town_on, model, name, listed
):
    async with town_on(name) as town:
        await town.wait(30)
        await town.records()
        recording = library.Recording(town.run.path)
        cost, page = recording.cost, town.run.path.with_suffix(".html")
    tally, calls = model.seen()["tally"], recording.table("calls")
    assert cost.tokens_reasoning >= DIALECTS[name].thinks * 3 and cost.unpriced == 0
    assert (cost.tokens_cached > cost.tokens_in / 3) == (name == OPENAI)
    # The checks at start-up are outside the run.
    assert 0.8 < cost.tokens_out / tally["completion_tokens"] < 1.2
    usage = Usage(
        input_tokens=cost.tokens_in, cache_read_tokens=cost.tokens_cached, output_tokens=cost.tokens_out
    )
    assert cost.dollars == pytest.approx(float(calc_price(usage, listed).total_price), abs=1e-6)
    assert cost.dollars == pytest.approx(sum(call["dollars"] for call in calls), abs=1e-6)
    assert cost.day_dollars == pytest.approx(cost.dollars * 48)
    assert recording.report(by_words=True, page=page)["cost"]["total"]["dollars"] == cost.dollars
    assert "The calls cost $0." in page.read_text(encoding="utf-8")


@pytest.mark.parametrize("prices", ["", "other=9/9, qwen/qwen3-14b:nitro = $2 / 10"])
async def test_own_prices_go_before_what_a_provider_says_it_has_charged(town_on, prices):
    async with town_on("OpenRouter, a variant", llm_prices=prices) as town:
        await town.wait(10)
        calls = [call for call in (await town.records()).calls() if call.answer]
    expected = [(call.tokens_in * 2 + call.tokens_out * 10) / 1e6 if prices else 0.001 for call in calls]
    assert calls and [call.dollars for call in calls] == pytest.approx(expected)


@pytest.mark.parametrize("slots", [1, 4])
async def test_a_cap_in_money_is_never_passed_and_holds_across_a_restart(town_on, slots):
    for cap in (0.05, 0.05, 0.08):
        async with town_on(OPENAI, dollars=cap, llm_slots=slots, llm_prices="2/4") as town:
            with pytest.raises(ModelDownError, match="raise LLM_COST_BUDGET"):
                await town.until(46 * HOUR)
            assert cap - 0.025 < town.run.ledger.dollars <= cap and town.run.ledger.fallback_share == 0


async def test_a_cap_on_a_model_with_no_price_spends_nothing(town_on):
    async with town_on("Azure OpenAI", dollars=5) as town:
        with pytest.raises(ModelDownError, match="needs the price of town; give it in LLM_PRICES"):
            await town.wait(30)
        assert town.run.ledger.calls == 0


@pytest.mark.parametrize(
    ("url", "key", "name", "kind"),
    [
        ("localhost:11434", "", "deepseek-r1:8b", "free"),
        ("localhost:11434", "", "gpt-oss:120b-cloud", "unknown"),
        ("localhost:4000", "", "gpt-4o-mini", "paid"),
        ("https://openrouter.ai/api/v1", KEY, "openai/gpt-5-mini:nitro", "paid"),
        ("https://generativelanguage.googleapis.com/v1beta/openai", KEY, "models/gemini-2.5-flash", "paid"),
        ("https://models.example", KEY, "house-blend", "unknown"),
    ],
)
def test_a_local_model_is_free_and_an_unlisted_one_is_not_taken_to_be(url, key, name, kind):
    tariff = listed_tariff(name, Address(url, key))
    assert kind == ("unknown" if tariff is None else "paid" if tariff(1000, 100, 0) else "free")


@pytest.mark.parametrize("text", ["3", "1/2/3/4", "-1/2", "nan/1", "a/b", "0,5/1"])
def test_unreadable_prices_are_refused(text):
    with pytest.raises(ValueError, match="million tokens"):
        prices_in(text)
