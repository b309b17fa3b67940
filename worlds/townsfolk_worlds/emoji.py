"""The emoji shown over a resident's head. The client bundles exactly these glyphs."""

import re
from functools import lru_cache

from townsfolk_worlds.negation import without_negated

# Glyph, the activities it stands for, and the words that pick it. A * stands for one of `_ENDINGS`.
_TABLE = (
    (
        "💬",
        "talking, chatting with someone",
        "talk* chat* conversing conversation* gossip* greet* discuss* advis*",
    ),
    ("😴", "sleeping, taking a nap", "sleep* asleep nap napping dozing bed"),
    ("⏳", "waiting for a turn", "wait waits waiting queu*"),
    ("🎉", "a party, celebrating", "party celebrat* festiv*"),
    ("❗", "an emergency, reacting in alarm", "emergency alarm* urgent*"),
    ("🚶", "walking, taking a stroll", "walk* stroll* wander* heading pacing"),
    ("🙂", "relaxing, passing the time", "relax* resting unwind*"),
    ("🥱", "waking up, getting out of bed", "waking yawn* winding"),
    ("🚿", "taking a shower, washing", "shower* bath bathing"),
    ("🪥", "brushing teeth", "teeth"),
    ("🚽", "using the toilet", "toilet bathroom"),
    ("👕", "getting dressed, changing clothes", "dress* cloth* pajamas outfit"),
    ("🧺", "doing the laundry", "laundry ironing"),
    ("🧹", "cleaning, sweeping, tidying up", "clean* sweep* tidy* dusting chores housework"),
    ("🧽", "washing dishes, wiping surfaces", "dishes wiping scrub* rinsing polish* clearing"),
    ("🍳", "cooking a meal", "cook cooks cooking frying kitchen"),
    ("🥣", "eating breakfast", "breakfast cereal"),
    ("🥪", "eating lunch, a sandwich", "lunch sandwich*"),
    ("🍝", "eating dinner, supper", "dinner supper pasta"),
    ("🍴", "eating a meal", "eat eating meal food"),
    ("🍎", "having a snack, fruit", "snack* fruit apple* produce"),
    ("🥕", "vegetables, chopping ingredients", "vegetable* chop* ingredient*"),
    ("🥐", "baking bread and pastries", "bake baking pastr* bread croissant* muffin*"),
    ("🍰", "cake, dessert", "cake* dessert*"),
    ("☕", "drinking or making coffee", "coffee* espresso* cafe café latte brewing"),
    ("🍵", "drinking tea", "tea"),
    ("🍺", "having a beer at the pub", "beer* pint* pub bar drink drinks ale kegs"),
    ("🍸", "mixing cocktails", "cocktail* mixology"),
    ("💧", "drinking water, watering plants", "water watering"),
    ("🛒", "shopping for groceries", "shopping grocer* buying errand* aisles"),
    ("💰", "paying, working the till", "pay paying till cash register ringing price* pricing"),
    (
        "📦",
        "stocking shelves, handling deliveries",
        "stock stocking restock* deliver* unpack* suppl* inventory",
    ),
    ("💊", "medicine, filling prescriptions", "pharmac* prescription* medic* pills"),
    ("🔔", "serving customers, taking orders", "serving customer* order* counter"),
    ("🔧", "repairing, working with tools", "repair* fixing tool* mending"),
    ("🔨", "building, woodwork, smithing", "building hammer* carv* forg* carpent*"),
    ("🧶", "knitting, sewing, crafts", "knit* sewing weav* craft*"),
    ("📖", "reading a book", "read reading reread* book novel"),
    ("📚", "studying, research in the library", "study* research* library books revis* homework exam exams"),
    ("📰", "reading the news", "news newspaper* headlines"),
    ("📝", "writing, taking notes", "writ* rewrit* notes draft* editing journal* outlin* jotting list"),
    ("📜", "poetry, history, old texts", "poem* poet* verse* scroll* shakespeare"),
    ("📋", "planning, organizing, paperwork", "plan planning organiz* organis* paperwork forms grading"),
    ("🧾", "accounts, taxes, bills", "tax taxes account* receipt* bills invoice* bookkeeping"),
    ("💼", "working, business with a client", "work working client* business contract*"),
    ("📧", "answering emails and letters", "email* letter* mail messages"),
    ("📞", "making a phone call", "calling call"),
    ("📱", "using a phone", "phone app texting"),
    ("💻", "programming, working on a computer", "computer laptop code coding program* debug* online"),
    ("🎓", "attending a class or lecture", "class classes lecture* seminar* course workshop"),
    ("🏫", "teaching students", "teach* lecturing tutor* mentor* students"),
    ("📐", "mathematics, solving problems", "math* mathemat* proof* equation* geometry calculat*"),
    ("🧪", "chemistry, a science experiment", "chemi* chemist* experiment* lab"),
    ("🔭", "physics, watching the stars", "physics stars stargaz* astronom*"),
    ("🤔", "thinking, pondering", "think* ponder* reflect* philosoph* mulling daydream*"),
    ("💡", "brainstorming ideas", "idea* brainstorm* invent inventing"),
    (
        "🎨",
        "painting, drawing, making art",
        "paint* draw drawing* sketch* art watercolo* canvas* illustrat* colors",
    ),
    ("📷", "taking photographs", "photo* photograph* camera"),
    ("🎬", "filming, animating, editing video", "film* animat* video* scene scenes storyboard*"),
    ("🎭", "acting, rehearsing, comedy", "acting rehears* improv comedy joke* theat* theatr*"),
    ("🎤", "singing, performing, recording a podcast", "sing singing podcast* microphone mic karaoke"),
    ("🎵", "composing or playing music", "music* compos* composition* melod* song* harp tune"),
    ("🎸", "playing the guitar", "guitar* chords strumming"),
    ("🎹", "playing the piano", "piano"),
    ("🎧", "listening to music or the radio", "listening headphones radio beats"),
    ("💃", "dancing", "danc*"),
    ("🎮", "playing or streaming video games", "game games gaming stream*"),
    ("🎱", "playing pool", "pool billiards"),
    ("🎲", "playing cards, chess or a board game", "chess cards dice puzzle* crossword"),
    ("📺", "watching television or a film", "tv television movie*"),
    ("🏃", "running, jogging", "jog* run sprint* laps"),
    ("💪", "exercising, lifting weights", "exercis* weights lifting workout training push-ups"),
    ("🧘", "stretching, yoga, meditating", "stretch* yoga meditat*"),
    ("🌱", "gardening, planting, weeding", "garden* plant* weed* seed* pruning raking"),
    ("🌷", "looking at or picking flowers", "flower* roses"),
    ("🌳", "enjoying the park, being outdoors", "park tree* outdoors nature air bench"),
    ("🌾", "farming, harvesting", "farm* harvest* crops"),
    ("🐦", "watching or feeding birds", "bird* ducks"),
    ("🎣", "fishing", "fish fishing"),
    ("👀", "looking around, watching people", "watching looking browsing observ*"),
    ("🔍", "searching, inspecting, checking", "search* inspect* checking investigat* reviewing"),
    ("📣", "campaigning, politics, an announcement", "campaign* election* politic* speech announc*"),
    ("🤝", "meeting or helping someone", "meeting helping visiting volunteer*"),
    ("🎈", "decorating, preparing for an event", "decorat* balloon* invitation*"),
    ("🎁", "giving or wrapping a gift", "gift* presents"),
    ("💕", "romance, going on a date", "date romantic flirt*"),
    ("😠", "arguing, complaining", "argu* complain* grumbl* quarrel*"),
    ("🙏", "praying, worship", "pray* worship* sermon"),
    ("🔥", "a fire, something burning", "fire burning fireplace"),
    ("🏠", "being at home with the family", "home family"),
)

EMOJI: dict[str, str] = {glyph: phrase for glyph, phrase, _ in _TABLE}

_WORDS = {word: glyph for glyph, _, words in _TABLE for word in words.split()}
_ENDINGS = re.compile(
    r"(?:[begmnpt]?(?:ed|er|ing)|e|u?r|or|e?ry|y|ie|(?:at)?ion|al|ic|ical|ist|ian|ine|ment|it(?:y|ie))?s?"
)
# These say little when anything else in the phrase matches: "working on a poem" is about the poem.
_VAGUE = {"work", "working", "eat", "eating", "watching", "looking", "checking", "reviewing", "home"}


def _glyph_for(word: str) -> str | None:
    stems = (word[:n] + "*" for n in range(len(word), 2, -1) if _ENDINGS.fullmatch(word, n))
    return next((_WORDS[key] for key in (word, *stems) if key in _WORDS), None)


@lru_cache(maxsize=4096)
def emoji_for(activity: str) -> str:
    """The emoji of the first telling word in an activity that is not denied, or a plain smile."""
    words = sorted(re.findall(r"[\w-]+", without_negated(activity).lower()), key=_VAGUE.__contains__)
    return next(filter(None, map(_glyph_for, words)), "🙂")
