"""The words by which a rumour's trail tells a claim from its denial and from a question about it.

They are English, with the commonest Chinese. Each list holds words as written, in lower case.
"""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


AUXILIARIES = _words(
    "am is are was were be been has have had do does did will would can could shall may might"
)
ARTICLES = _words("a an the this that these those")
PREPOSITIONS = _words("to at about for from in on of with near after before during")
QUESTION_WORDS = _words("who what which why when where how")

LIGHT = _words(
    """throw throws throwing threw host hosts hosting hosted hold holds holding held organise organises
    organising organised organize organizes organizing organized take takes taking took taken make makes
    making made doing done plan plans planning planned start starts starting started begin begins began begun
    decide decides decided go goes gone gonna gets getting happen happens happening happened
    today tomorrow tonight yesterday
    next last week month year soon now still already again anymore longer yet ever
    rumour rumours rumor rumors news story word apparently actually honestly maybe perhaps probably
    may might shall something anything everyone everybody anyone anybody true real ahead case sorry please
    要 会 将 有 的 了 是 在 吧 呢 啊"""
)
"""Words that a retelling may add, drop or swap, and still tell the same thing."""

NEGATORS = _words("not no never nobody none nothing neither nor without hardly unlikely doubt doubts 不 没")
ASKING = _words(
    "if whether wonder wonders wondered wondering curious ask asks asked asking unsure should hope hopes 是否"
)
"""After one of these, a claim is raised but not made."""
PRESUPPOSING = _words(
    """know knows knew realise realised realize realized hear hears heard tell tells told mention mentioned
    like likes liked love loves loved hate hates mind care forget forgot miss missed missing glad happy
    surprised wait enjoy enjoys enjoyed enjoying attend attends attended attending join joined joining
    see saw seen remember wish wishes only just why when where how 听说 知道 参加"""
)
"""What follows one of these is taken to be so, even in a question or after a negation."""
REPORTING = _words(
    "say says said think thinks thought believe believes claim claims claimed announce announces announced"
)
CONFIRMING = _words("true real happening happen ahead case on so place correct right")
"""A negation that comes after a claim denies it if one of these follows: "The party is not happening"."""
CHANGING = _words("moved moving postponed rescheduled changed instead now actually")
RELATIVES = _words(
    """wife husband partner sister brother mother father mum mom dad son daughter cousin aunt uncle niece
    nephew grandmother grandfather parent friend neighbour neighbor colleague housemate roommate boss"""
)

REVERSING = {
    **dict.fromkeys(("cancel", "cancels", "cancelled", "canceled", "cancelling", "canceling"), "cancel"),
    **dict.fromkeys(("called off", "calling off", "is off", "scrapped", "取消"), "cancel"),
    **dict.fromkeys(("withdrew", "withdrawn", "withdraws", "withdrawing", "退出"), "withdraw"),
    **dict.fromkeys(("dropped out", "dropping out", "pulled out", "pulling out"), "withdraw"),
    **dict.fromkeys(("quit", "quits", "quitting", "gave up", "given up", "giving up"), "quit"),
    **dict.fromkeys(("abandoned", "stopped", "decided against", "ruled out", "refuses", "refused"), "quit"),
    **dict.fromkeys(
        ("false", "untrue", "is wrong", "a lie", "hoax", "nonsense", "myth", "unfounded", "假的"), "false"
    ),
    **dict.fromkeys(("denies", "denied", "deny"), "deny"),
}
"""Words that deny a claim without a negation, each with the term that it shares with its synonyms."""

PHRASES = {
    **{f"{verb} up": "rise" for verb in ("go", "goes", "going", "gone", "went")},
    **{f"{verb} down": "fall" for verb in ("go", "goes", "going", "gone", "went")},
}
"""Phrases of slight words, each with the one word that means the same."""

OPPOSITES = _words(
    """open/close open/shut buy/sell win/lose hire/fire love/hate like/dislike like/hate rise/fall raise/lower
    raise/cut increase/decrease increase/reduce arrive/leave join/leave enter/leave lend/borrow teach/learn
    teach/study marry/divorce accept/reject accept/decline support/oppose pass/fail find/lose give/receive
    send/receive import/export build/demolish live/die good/bad best/worst old/new old/young big/small
    large/small early/late rich/poor cheap/expensive hot/cold high/low first/second online/offline
    husband/wife brother/sister mother/father son/daughter boy/girl man/woman morning/evening
    morning/afternoon lunch/dinner breakfast/lunch breakfast/dinner"""
)
"""An embedder puts these as close together as synonyms."""

IRREGULAR = dict(
    pair.split("=")
    for pair in _words(
        """ran=run laid=lay won=win wrote=write written=write sold=sell bought=buy stole=steal stolen=steal
        left=leave built=build found=find lost=lose broke=break broken=break met=meet paid=pay gave=give
        given=give fell=fall fallen=fall taught=teach caught=catch burnt=burn sang=sing died=die dying=die
        dead=die hid=hide hidden=hide kept=keep sent=send grew=grow children=child women=woman men=man"""
    )
)
DERIVED = ("al", "ial", "ic", "er", "or", "ist", "ion", "ur", "ment", "ly")
"""Endings that make one stem of another: "mayoral", "closure"."""

PERSONS = {
    **dict.fromkeys(("i", "me", "my", "myself", "we", "us", "our", "我", "我们"), "speaker"),
    **dict.fromkeys(("you", "your", "你"), "hearer"),
    **dict.fromkeys(("he", "him", "his", "他"), "he"),
    **dict.fromkeys(("she", "her", "她"), "she"),
    **dict.fromkeys(("they", "their"), "they"),
}
POSSESSIVES = _words("my our your his her their")
CHINESE = ("我们", "我", "你", "他", "她", "是否", "不过", "不错", "不", "没", "吗", "听说", "知道", "参加")
CHINESE_PARTICLES = ("取消", "退出", "假的", "的", "了", "是", "在", "要", "将", "有")
"""These two lists are cut out of a run of characters before the rest is split into pairs."""
