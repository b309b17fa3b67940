"""The policy for a capable model: it understands and decides, and code keeps the books."""

from functools import partial

from townsfolk_workers.policies.model import (
    declaring,
    dreaming,
    interviews,
    planning,
    promising,
    rating,
    reacting,
    reading,
    reflecting,
    remembering,
    speaking,
    steps,
)
from townsfolk_workers.policies.model.deeds import errands, pursuing, refereeing, voting
from townsfolk_workers.policies.rules import RulesPolicy


class ModelPolicy(RulesPolicy):
    """The rules answer what is not worth a call, and whatever the model gives nothing usable for."""

    memories_for_a_plan = 5
    replans_after_a_whisper = True

    rate = staticmethod(rating.rate)
    read_words = staticmethod(reading.read_words)
    read_whisper = staticmethod(reading.read_whisper)
    read_announcement = staticmethod(reading.read_announcement)
    plan_day = staticmethod(planning.plan_day)
    break_into_steps = staticmethod(steps.break_into_steps)
    react = staticmethod(reacting.react)
    greet = staticmethod(speaking.greet)
    speak = staticmethod(speaking.speak)
    consider = staticmethod(promising.consider)
    take_stock = staticmethod(remembering.take_stock)
    answer_interview = staticmethod(interviews.answer_interview)
    answer_with_choice = staticmethod(interviews.answer_with_choice)
    raise_questions = staticmethod(reflecting.raise_questions)
    draw_insights = staticmethod(reflecting.draw_insights)
    dream = staticmethod(dreaming.dream)
    word_declaration = staticmethod(declaring.word_declaration)
    choose_ability = staticmethod(reacting.choose_ability)
    word_errand = staticmethod(errands.word_errand)
    referee = staticmethod(refereeing.referee)
    fill_in_ballot = staticmethod(voting.fill_in_ballot)
    pursue = staticmethod(pursuing.pursue)


class ThoroughModelPolicy(ModelPolicy):
    """For `without: estimates`: the model is asked about every chance to talk, and rates every memory."""

    rate = staticmethod(rating.rate_all)
    greet = staticmethod(speaking.ask_whether_to_greet)


class UnaidedModelPolicy(ModelPolicy):
    """For the exam: a line gets no second look.

    After each, a server with one slot would read the long prompt for speech afresh: minutes on a CPU.
    """

    speak = staticmethod(partial(speaking.speak, looks_again=False))
