"""The policy for a model too small to judge: embeddings and patterns decide, and the model only phrases.

Every pattern, language branch and threshold that was set for one embedder lives in this package.
"""

from townsfolk_workers.policies.rules import (
    deeds,
    dreaming,
    estimates,
    interviews,
    invitations,
    listening,
    lore,
    planning,
    reflecting,
)
from townsfolk_workers.policies.rules.language import hearsay
from townsfolk_workers.policies.rules.talk import declaring, news, remembering, speaking


class RulesPolicy:
    """Subclass it to answer some question of `policies.interface.Policy` in another way."""

    memories_for_a_plan = 3
    replans_after_a_whisper = False

    importance = staticmethod(estimates.importance)
    rate = staticmethod(estimates.rate)
    distinct = staticmethod(estimates.distinct)
    object_for = staticmethod(estimates.object_for)
    emoji_for = staticmethod(estimates.emoji_for)
    read_words = staticmethod(listening.read_words)
    read_whisper = staticmethod(listening.read_whisper)
    read_sheet_news = staticmethod(listening.read_sheet_news)
    read_announcement = staticmethod(listening.read_announcement)
    plan_day = staticmethod(planning.plan_day)
    break_into_steps = staticmethod(planning.break_into_steps)
    react = staticmethod(planning.react)
    greet = staticmethod(speaking.greet)
    speak = staticmethod(speaking.speak)
    consider = staticmethod(invitations.consider)
    take_stock = staticmethod(remembering.take_stock)
    answer_interview = staticmethod(interviews.answer_interview)
    answer_with_choice = staticmethod(interviews.answer_with_choice)
    word_errand = staticmethod(deeds.word_errand)
    referee = staticmethod(deeds.referee)
    fill_in_ballot = staticmethod(deeds.fill_in_ballot)
    pursue = staticmethod(deeds.pursue)
    raise_questions = staticmethod(reflecting.raise_questions)
    draw_insights = staticmethod(reflecting.draw_insights)
    dream = staticmethod(dreaming.dream)
    weigh_goal = staticmethod(dreaming.weigh_goal)
    word_declaration = staticmethod(declaring.word_declaration)
    is_about = staticmethod(news.is_about)
    retold = staticmethod(hearsay.reported)
    choose_ability = staticmethod(lore.choose_ability)
    main_statement = staticmethod(lore.main_statement)
    holds_the_floor = staticmethod(lore.holds_the_floor)
    is_in_confidence = staticmethod(lore.is_in_confidence)
    charge_in = staticmethod(lore.charge_in)
    pried_after = staticmethod(lore.pried_after)
    gives_away = staticmethod(lore.gives_away)
    fact_in = staticmethod(lore.fact_in)
    asks_beyond_knowledge = staticmethod(lore.asks_beyond_knowledge)
    oversteps = staticmethod(lore.oversteps)
    side_taken = staticmethod(lore.side_taken)
    creed_in = staticmethod(lore.creed_in)
    same_belief = staticmethod(lore.same_belief)
