# What a generated town is made of.

she: >-
  Ada Aiko Alma Amara Anika Astrid Bea Bruna Carla Celia Dalia Dora Edith Elif Esme Farah Freya Gita Greta Hana
  Ida Imani Ines Irma Jada Joan Kira Lena Lucia Mabel Maya Mina Nadia Nell Noor Olga Opal Paloma Petra Priya Rosa
  Ruth Sana Selma Sofia Talia Thea Una Vera Willa Ximena Yara Yuna Zara Zola
he: >-
  Abel Amir Anton Arlo Basil Boris Bruno Caleb Cyrus Dario Dev Edgar Emil Enzo Felix Finn Goran Gus Hamid Hugo
  Idris Ivan Jonas Jorge Karim Kenji Kofi Lars Leon Luis Malik Mateo Milo Nico Nils Omar Oscar Otto Pablo Pavel
  Rafael Ravi Rufus Samir Silas Tariq Theo Umar Viktor Wes Xavier Yusuf Zeke
they: Alex Ari Blair Devon Ellis Jules Kai Morgan Quinn Remy Robin Sasha
surnames: >-
  Abara Acosta Adler Baptiste Barros Bauer Bello Berg Bianchi Castro Chandra Cho Costa Dang Darwish Demir Diallo
  Duarte Dubois Eriksen Eze Farouk Ferreira Fischer Flynn Fontaine Gallo Grant Gupta Haddad Hale Hansen Hayashi
  Horvat Ibarra Ito Iyer Jansen Jovanovic Kamara Kaplan Keller Kim Kowalski Larsen Laurent Levy Lund Maalouf
  Marino Mbeki Medina Mensah Molnar Nair Nakamura Navarro Nguyen Novak Nowak Okafor Olsen Osei Pappas Pereira
  Petrov Quinlan Rahman Ramos Reyes Ricci Romero Sato Sharma Silva Sokolov Sousa Tanaka Thorne Toure Tran Ueda
  Varga Vega Vogel Walsh Weber Wong Wu Yadav Yilmaz Young Zhang Zielinski

streets: >-
  Alder Ash Aspen Beech Birch Bramble Cedar Cherry Chestnut Clover Elder Elm Fern Gorse Hawthorn Hazel Heather
  Holly Juniper Larch Laurel Linden Maple Myrtle Pine Poplar Rowan Sorrel Spruce Sycamore Thistle Walnut Yew
town_endings: [ford, bury, wick, field, bridge, stead, dale, haven]
sign_adjectives: Amber Blue Brass Copper Crooked Golden Jolly Little Lucky Merry Quiet Silver Sleepy Velvet
sign_nouns: >-
  Acorn Anchor Badger Bell Candle Compass Cricket Falcon Feather Fiddle Fox Goose Hare Heron Lantern Lark Magpie
  Otter Owl Pear Plough Plum Sparrow Swan Thimble Trout Wheel Windmill

# Each is [trait, how they talk, readiness to talk].
tempers:
  - [outgoing, "are chatty and ask a lot of questions", 0.85]
  - [cheerful, "are sunny and quick to laugh", 0.75]
  - [nosy, "love gossip and lower your voice to share it", 0.8]
  - [blunt, "say what you think in few words", 0.45]
  - [shy, "speak softly and trail off", 0.25]
  - [dreamy, "wander off the subject", 0.4]
  - [anxious, "worry aloud and apologize often", 0.4]
  - [wry, "tease people with a straight face", 0.55]
  - [courteous, "are formal and never forget a thank-you", 0.55]
  - [grumpy, "grumble but mean no harm", 0.3]
traits: generous curious stubborn patient ambitious thrifty loyal restless tidy forgetful competitive practical honest

# Work done at home or about town. Each is [occupation, what occupies them, furniture it needs].
trades:
  - [painter, painting a series of views of the town, easel]
  - [novelist, writing the last chapters of a mystery, desk]
  - [poet, collecting a year of poems into a book, desk]
  - [journalist, looking into where the town's money goes, desk]
  - [software engineer, building an app for sharing tools, computer desk]
  - [photographer, taking a portrait of everyone on the street, computer desk]
  - [animator, finishing a short film about a lost dog, computer desk]
  - [accountant, untangling the books of a careless client, desk]
  - [lawyer, preparing a case about a boundary hedge, desk]
  - [composer, writing a piece for the town's anniversary, guitar]
  - [mathematician, chasing a proof that keeps slipping away, desk]
  - [actor, learning the lead part in a comedy, desk]
students:
  - [history student, writing an essay on the founding of the town, desk]
  - [biology student, counting the frogs in the park for a project, desk]
  - [engineering student, building a model bridge that keeps collapsing, desk]
retired:
  - [retired nurse, sorting forty years of letters, shelf]
  - [retired sailor, building a ship in a bottle, shelf]
  - [retired carpenter, making a rocking horse for a grandchild, shelf]

# Each is [activity, kind of place, part of the day].
hobbies:
  - [taking a walk, park, 7am-6pm]
  - [going for a run, park, morning]
  - [gardening, park, day]
  - [having coffee, cafe, day]
  - [reading, cafe, day]
  - [having a drink, pub, evening]
  - [shopping for groceries, shop, day]
news:
  - I saw a fox near {place} last night.
  - I'm looking for someone to play chess with.
  - I found a set of keys outside {place}.
  - I'm thinking of starting a choir.
  - I have more tomatoes than I can eat.
  - I think {place} is the best thing about this town.
  - I'm trying to find a home for three kittens.
  - I'm learning to bake bread, and it's going badly.
  - I want the town to plant more trees.
  - I heard that {place} may get a new owner.
secrets:
  - I'm deep in debt and have told nobody.
  - I'm planning to leave town next year.
  - I never finished the degree that I say I have.
  - I write the anonymous letters in the town paper.
  - I once broke the window at {place} and let someone else take the blame.
occasions: [a birthday party, a quiz night, a book swap, a poetry reading, a games evening, a singalong]

# Each is [how one sees the other, warmth]. Both sides say the same.
ties:
  - ["{other} is my oldest friend.", 3]
  - ["{other} is a good friend who always makes me laugh.", 2]
  - ["{other} and I were at school together.", 1]
  - ["{other} is a neighbor I often stop to chat with.", 1]
  - ["I know {other} by sight, and little more.", 0]
  - ["{other} and I fell out over a borrowed ladder.", -1]
  - ["{other} and I disagree about nearly everything.", -2]
