# Everyday activities, which fill in what a resident's file leaves out.
#   words    a pattern of whole words that finds it in a habit or an occupation; the first entry that matches wins
#   at       the objects that suit it, best first
#   steps    its small parts; one that names an object is left out where there is none
#   job      the kind of place whose staff do it
#   offered  the kinds of place or object that offer it to anyone as a pastime
#   trade    whether it can be someone's daily work

- do: serving at the pharmacy counter
  words: pharmac(y|ies|ists?)
  at: [behind the pharmacy counter]
  steps: [checking the prescription list, filling a prescription, counting out pills, labeling medicine bottles, restocking medicine @ pharmacy store shelf, ordering from the supplier]
- do: serving at the cafe counter
  job: cafe
  at: [behind the cafe counter]
  steps: [setting out the cups, brewing coffee, taking orders at the counter, steaming milk for a latte, baking pastries @ cooking area, making sandwiches, washing the dishes @ kitchen sink, wiping down the counter]
- do: tending the bar
  words: bartend(ers?|ing|s)?|tending the bar
  job: pub
  at: [behind the bar counter]
  steps: [setting out the glasses, pouring pints, mixing a cocktail, polishing glasses, cooking bar food @ cooking area, restocking the bottles @ shelf, wiping down the bar]
- do: minding the shop
  job: shop
  at: [behind the grocery counter, behind the supply store counter, behind the pharmacy counter]
  steps: [counting the cash in the till, serving at the counter, restocking the shelves @ grocery store shelf, restocking the shelves @ supply store product shelf, checking a delivery, updating the price tags, going over the accounts]
- do: teaching a class
  words: (school)?teach(es|ers?|ing)?|professors?|lecturing
  job: school
  at: [classroom podium, blackboard]
  steps: [laying out lecture notes, lecturing, writing on the blackboard @ blackboard, leading a discussion, answering the students' questions]
- do: looking after the library
  words: librarians?
  job: library
  at: [bookshelf, library table]
  steps: [sorting the returned books, shelving books, updating the catalog @ library table, mending a worn book @ library table]
- do: attending a class
  words: class(es)?|lecture(s|rs?)?|seminars?
  at: [classroom student seating]
  steps: [finding a seat for class, listening to the lecture, taking notes, joining the class discussion, working through an exercise]

- do: practicing the guitar
  words: guitar(s|ists?)?
  offered: [guitar]
  when: 10am-10pm
  minutes: 45
  at: [guitar]
  steps: [tuning the guitar, practicing chords, learning a new song, strumming a favorite tune]
- do: playing the harp
  words: harp(s|ists?)?
  offered: [harp]
  when: 10am-9pm
  minutes: 45
  weight: 0.5
  at: [harp]
  steps: [tuning the harp, practicing scales on the harp, playing a slow melody]
- do: composing music
  words: compos(es?|ers?|ing|itions?)|music(al|ians?)?|pian(os?|ists?)
  trade: true
  at: [piano, desk, guitar]
  steps: [humming through the melody, trying out a melody, writing down a few bars, reworking the harmony of a song]
- do: painting
  words: paint(s|ers?|ings?)?|watercolou?r(s|ists?)?
  trade: true
  at: [easel, desk]
  steps: [laying out paints and brushes, sketching an outline, mixing colors, painting the background, painting fine details, looking the picture over]
- do: editing photos
  words: photo(s|graph(s|y|ers?|ing)?)?
  trade: true
  at: [computer desk, computer, desk]
  steps: [loading photos from the camera, picking the best photos, retouching a photo, adjusting the light in a photo, ordering the photos into a series]
- do: working on an animation
  words: animat(es?|ors?|ing|ions?)
  trade: true
  at: [computer desk, computer, desk]
  steps: [opening the animation files, drawing key frames, animating a scene, storyboarding the next scene, reviewing the playback]
- do: rehearsing
  words: actors?|actress|comed(y|ies|ians?)|rehears(es?|ing|als?)
  trade: true
  at: [common room sofa, desk]
  steps: [warming up for rehearsal, rehearsing lines, writing new jokes, filming a trial scene]
- do: writing poems
  words: poems?|poet(s|ry)?
  trade: true
  at: [desk]
  steps: [rereading the last poem, drafting a verse, searching for the right word, reading a verse aloud, crossing out a weak verse]
- do: writing code
  words: software|programm(ers?|ing)|programs?|cod(es?|ers?|ing)|apps?|engineer(s|ing)?
  trade: true
  at: [computer desk, computer, desk]
  steps: [opening the laptop, writing code, debugging, testing the app, reading documentation]
- do: working on a proof
  words: mathematic(s|al|ians?)|proofs?
  trade: true
  at: [blackboard, desk]
  steps: [going over yesterday's equations, working through equations, checking a proof, pondering a stubborn problem, writing up a result @ desk]
- do: doing paperwork for clients
  words: lawyers?|tax(es)?|accountants?|paperwork|clerks?
  trade: true
  at: [desk, computer desk]
  steps: [sorting the day's paperwork, reviewing a client's file, filling in forms, calling a client, answering emails]
- do: streaming games
  words: (?<!the )stream(ing|ers?)?
  trade: true
  at: [computer, computer desk, game console]
  steps: [setting up the stream, playing a game on stream, answering viewers' messages, taking on a hard level of the game]
- do: studying
  words: stud(y|ying|ies|ents?)|research(es|ers?|ing)?|homework|thesis
  trade: true
  at: [library table, desk, cafe customer seating]
  steps: [laying out books and notes, reading a chapter, taking notes, looking up a reference @ bookshelf, going over the hard parts, writing a summary]
- do: writing
  words: (re|song|screen|copy)?writ(es?|ers?|ing)|authors?|novel(s|ists?)?|philosoph(y|ers?)|journalists?
  trade: true
  at: [desk, library table, cafe customer seating]
  steps: [rereading the last page, writing a new page, editing a paragraph, outlining what comes next, thinking over a passage]
- do: doing the housework
  words: house(wife|work)|homemakers?|chores
  trade: true
  at: [common room table, shelf, closet]
  steps: [making a list of chores, dusting the shelves @ shelf, sweeping the floor, folding the laundry @ closet, scrubbing the sink @ kitchen sink]
- do: going for a run
  words: a run|jog(s|gers?|ging)?
  minutes: 60
  at: [park garden]
  steps: [stretching, jogging, doing sprints, walking to cool down]
- do: working out
  words: exercis(es?|ing)|work(s|ing)? ?outs?|weights
  offered: [lifting weight]
  when: 6am-9pm
  minutes: 45
  at: [lifting weight]
  steps: [stretching, lifting weights, doing push-ups, resting between sets]
- do: gardening
  words: garden(ing|ers?)|tending the (park|garden)
  job: park
  offered: [house garden, dorm garden]
  when: 8am-5pm
  minutes: 60
  weight: 0.6
  at: [house garden, dorm garden, park garden]
  steps: [looking over the plants, watering the plants, pulling weeds, pruning, planting seedlings]

- do: having coffee
  words: coffees?
  offered: [cafe]
  when: 7am-5:30pm
  minutes: 60
  weight: 1.5
  at: [cafe customer seating]
  steps: [ordering a coffee, sipping coffee, reading the newspaper, nibbling a pastry, watching people come and go]
- do: having a drink
  words: drink(s|ing)?|pints?|beers?
  offered: [pub]
  when: 6pm-midnight
  weight: 2.5
  at: [bar customer seating]
  steps: [ordering a drink, sipping a drink, snacking on peanuts, listening to the talk at the bar, relaxing over a drink]
- do: shopping for groceries
  words: grocer(s|y|ies)?
  offered: [grocery store shelf]
  when: 8am-7pm
  minutes: 45
  weight: 0.8
  at: [grocery store shelf]
  steps: [checking the shopping list, picking out vegetables, looking for toothpaste @ pharmacy store shelf, paying for the groceries @ grocery store counter]
- do: shopping for supplies
  words: supplies
  offered: [supply store product shelf]
  when: 8am-7pm
  minutes: 45
  weight: 0.4
  at: [supply store product shelf]
  steps: [browsing the shelves, comparing prices, paying for supplies @ supply store counter]
- do: taking a walk
  words: (walk|stroll)(s|ing)?
  offered: [park]
  when: 6am-6:30pm
  minutes: 60
  at: [park garden]
  steps: [strolling along the path, looking at the flowers, resting in the fresh air @ garden chair, watching the birds]
- do: reading at the library
  offered: [library]
  when: 9am-8pm
  weight: 0.5
  at: [library sofa, library table]
  steps: [looking for a book @ bookshelf, reading, leafing through a magazine, reading another chapter]
- do: playing pool
  words: (?<!swimming )pool
  offered: [pool table]
  when: 3pm-11pm
  minutes: 60
  weight: 1.5
  at: [pool table]
  steps: [racking the pool balls, playing a game of pool, practicing pool shots]
- do: playing video games
  words: video games?|gaming
  offered: [game console]
  when: 4pm-2am
  minutes: 60
  weight: 0.6
  at: [game console, computer]
  steps: [picking a game, playing a video game, retrying a hard level of the game]
- do: reading
  words: read(s|ers?|ing)?
  offered: [home]
  minutes: 60
  weight: 0.5
  at: [common room sofa, library sofa, cafe customer seating, garden chair, desk, computer desk, bed]
  steps: [settling down with a book, reading, thinking over a passage, reading another chapter]
- do: relaxing at home
  words: relax(es|ing)?
  offered: [home]
  when: 4pm-4am
  minutes: 75
  weight: 0.8
  at: [common room sofa, common room table, desk, computer desk, bed]
  steps: [getting comfortable, listening to music, drinking a cup of tea, doing a crossword, answering messages]
- do: tidying up
  words: tid(y|ies|ying)|clean(s|ers?|ing)?
  offered: [home]
  when: 7am-7pm
  minutes: 40
  weight: 0.25
  at: [shelf, closet]
  steps: [picking up stray things, sweeping the floor, folding the laundry @ closet, dusting the shelves @ shelf]
