# Uva, the easternmost village of Tanapocia. A rectangle is [x, y, width, height], in tiles from the top
# left. Rooms are counted from their place's `at`, and furniture from its room's corner.

name: Uva
description: The last village of the Holy Church, under the mountains that wall off the Dark Realm.
size: [116, 72]
entrance: [42, 37]
calendar:
  first_day: 0001-01-01
  weekdays: [Moonday, Ploughday, Wellday, Timberday, Fireday, Marketday, Lordsday]
  months: [Dawnmonth, Thawmonth, Seedmonth, Bloommonth, Sunmonth, Haymonth,
           Reapmonth, Gleanmonth, Leafmonth, Mistmonth, Frostmonth, Darkmonth]
parameters: {vision: 8, trust: 3, beliefs: true, acquainted: true}

money: {name: coppers, each: 6}
things:
  mug of ale: {emoji: 🍺, sold_at: Alehouse, price: 2, use: drinking ale, used_up: true}
  loaf: {emoji: 🍞, sold_at: Alehouse, price: 1, use: eating bread, used_up: true}
  egg: {emoji: 🥚, sold_at: Hen Yard, price: 1, use: eating an egg, used_up: true}
  candle: {emoji: 🕯️, sold_at: Church of Uva, price: 1, use: holding up a lit candle}
  log: {emoji: 🪵, sold_at: Logging Clearing}
  torch: {emoji: 🔥, made_from: [log, candle], use: holding up a torch}
  bucket: {emoji: 🪣, lies_at: Village Square, count: 2, use: drawing water}
  mallet: {emoji: 🔨, lies_at: Flann workshop, owner: Eden Flann, use: hammering}
  paintbrush: {emoji: 🖌️, lies_at: Painting Shed, owner: Cassie Norma, use: painting}
  healing herb: {emoji: 🌿, carried_by: Alix Even, use: chewing a herb}
  prayer book: {emoji: 📖, carried_by: Azriel Leman, use: reading prayers}

lore:
  prison: the Bishop's Tower
  common_sense:
    - Fire burns, and night is for staying indoors.
    - Tanapocia is the whole world, one island with the sea all round it.
    - Nobody may cross the mountains into the Dark Realm.
    - Whoever is taken to the Bishop's Tower does not come back.
  doctrines:
    the Children:
      text: The Children of the East are cursed from birth.
      doubt: The Children of the East are ordinary people like us.
    the Dark Realm:
      text: Only monsters and ashes fill the Dark Realm.
      doubt: The Dark Realm is a country as good as ours.
    the Church:
      text: The Holy Church keeps us safe and speaks the truth.
      doubt: The Holy Church rules us by fear and hides things.
  domains:
    scripture:
      facts:
        - The Lonely God kneaded the first land out of clay.
        - {text: Our island grows a little wider every year., level: 3}
        - {text: The Great Sundering split the world into light and dark., level: 4}
        - {text: Seven bishops guard seven seals in Venus City., level: 8}
    husbandry:
      facts:
        - Beans sown after wheat put heart back into the soil.
        - {text: Crushed snail shells make hens lay harder eggs., level: 3}
        - {text: Willow bark boiled in water cools a fever., level: 5}
    woodcraft:
      facts:
        - Oak felled in winter never warps.
        - {text: Pines near the mountains all lean towards the east., level: 4}
        - {text: A wooden peg outlasts an iron nail., level: 6}
    war:
      facts:
        - Venus City lies a day's ride down the west road.
        - {text: Three hundred knights fell at Raven Pass., level: 3}
        - {text: Our commanders fled Raven Pass before the battle began., level: 7, against: the Church}
    painting:
      facts:
        - Egg yolk binds colour better than oil.
        - {text: The best blue is ground from pebbles in the east brook., level: 4}
    the East:
      forbidden: true
      facts:
        - {text: Green orchards and warm villages lie beyond the mountains., against: the Dark Realm}
        - {text: Eastern folk were healers before the Sundering., level: 2, against: the Children}
        - {text: The bishops burned the true chronicle of our island., level: 4, against: the Church}
        - {text: A hidden tunnel runs east from the back of the cave., level: 6}
    magic:
      forbidden: true
      kinds: [priest, easterner]
      facts:
        - A spell is carried on one slow breath.
        - {text: Whoever has magic can stay awake under the pendulum., level: 3}
        - {text: Holy spells and eastern spells are the same craft., level: 8, against: the Church}
  founts:
    - {at: Church of Uva / Book of Precepts, domain: scripture, up_to: 4, needs: reading}
    - {at: Church of Uva / locked chronicle, domain: the East, up_to: 4, needs: reading}
    - {at: Irek house / campaign journal, domain: war, needs: reading}
    - {at: Flann workshop / pattern book, domain: woodcraft, needs: reading}
    - {at: Boundary Stones, way: explore, domain: woodcraft, up_to: 4, needs: climbing}
    - {at: Whispering Cave, way: explore, domain: the East}
    - at: Hen Yard / hen
      way: listen
      needs: animal speech
      says: [A ragged man takes two eggs every night., The fox has moved its cubs away from the mountains.]
    - at: Paladin's Lodge / white horse
      way: listen
      needs: animal speech
      says: [The priest smells of steel under his robe., My rider weeps on the road to the city.]
    - {at: Village Square / crow, way: listen, needs: animal speech,
       says: [Someone lights a lantern on the mountain at night.]}
  effects:
    trance: {grounds: hunch, sleeps: true, reveals: 2, emoji: 😴}
    command: {grounds: suspicion, leads_away: true, emoji: 🚶}
    seize: {grounds: proof, removes: true}
  abilities:
    walking: {level: basic}
    finding the way: {level: basic, needs: walking}
    speaking: {level: basic}
    reading: {level: bodily, needs: speaking, objects: lectern}
    strength: {level: bodily, needs: walking}
    climbing: {level: bodily, needs: walking}
    riding: {level: bodily, needs: walking}
    steady hands: {level: bodily}
    keen hearing: {level: bodily}
    hiding: {level: bodily, needs: finding the way, effect: ward, resists: [seize]}
    farming: {needs: strength, objects: wheat field}
    felling: {needs: strength, objects: woodpile}
    carpentry: {needs: steady hands, objects: workbench}
    painting: {needs: steady hands, objects: easel}
    swordplay: {needs: strength, effect: ward, resists: [seize], power: -2, objects: weapon rack,
                doing: "drawing a blade against {target}"}
    animal speech: {needs: keen hearing}
    holy magic: {needs: reading, objects: altar}
    pendulum:
      needs: holy magic
      effect: trance
      doing: swinging a silver pendulum in front of {target}
      suffering: asleep and murmuring
      minutes: 20
      rest: 6
      readiness: 0.05
      against: the Church
    puppet spell:
      needs: holy magic
      effect: command
      doing: pulling unseen strings over {target}
      suffering: moving stiffly like a puppet
      minutes: 45
      rest: 24
      against: the Church
    holy shield: {needs: holy magic, effect: ward, resists: [trance, command], reach: 8, power: 2,
                  doing: raising a dome of white light}
    arrest: {needs: strength, effect: seize, doing: "laying hands on {target} in the name of the Church", rest: 12}
    small magic: {needs: speaking, effect: ward, resists: [trance], power: 8}
    lullaby:
      needs: small magic
      effect: trance
      doing: humming an old lullaby to {target}
      suffering: dozing and murmuring
      rest: 72
  offences:
    eastern blood:
      confession: I am a Child of the East.
      signs: [Child of the East, eastern blood]
    desertion:
      confession: I am the knight Katia Elven, who deserted at Raven Pass.
      signs: [deserted, deserter, Katia Elven]
    heresy:
      confession: I hear the whisper of the Nameless King.
      signs: [Nameless King, heretic]

ground:
  - {kind: woods, area: [0, 0, 46, 8]}
  - {kind: woods, area: [0, 0, 9, 27]}
  - {kind: woods, area: [0, 44, 8, 28]}
  - {kind: woods, area: [44, 62, 40, 10]}
  - {kind: woods, area: [66, 0, 22, 7]}
  # The forbidden east, behind the mountains. No way leads there.
  - {kind: woods, area: [97, 0, 19, 72]}
  - {kind: rock, width: 7, through: [[91, 0], [93, 12], [92, 24], [94, 36], [92, 48], [93, 60], [91, 71]]}
  - {kind: rock, area: [84, 2, 9, 16], round: true}
  - {kind: rock, area: [82, 52, 13, 20], round: true}
  # The east brook, and the pond that it fills.
  - {kind: water, width: 2, through: [[87, 44], [80, 47], [78, 56], [70, 60], [58, 61]]}
  - {kind: water, area: [48, 58, 12, 7], round: true}
  - {kind: road, area: [0, 37, 80, 2]}
  - {kind: road, area: [12, 21, 68, 1]}
  - {kind: road, area: [12, 53, 62, 1]}
  - {kind: road, area: [41, 21, 2, 33]}
  - {kind: road, area: [63, 21, 1, 33]}
  - {kind: path, area: [44, 26, 17, 11]}
  - {kind: path, through: [[79, 37], [84, 36]]}
  - {kind: path, through: [[12, 21], [10, 21], [10, 6]]}
  - {kind: path, through: [[26, 54], [26, 57]]}
  - {kind: road, through: [[73, 53], [81, 53]]}
  - {kind: path, through: [[81, 53], [81, 61]]}
  - {kind: tree, at: [[25, 24], [38, 24], [45, 17], [67, 17], [45, 42], [60, 41], [30, 41], [78, 26], [83, 24], [38, 58]]}

decor:
  - {kind: street lamp, at: [[43, 36], [61, 36], [53, 20], [59, 20], [40, 39]]}
  - {kind: sign, at: [[9, 39], [79, 36]]}
  - {kind: flowers, at: [[50, 20], [51, 20], [62, 20], [66, 36], [13, 52], [15, 52], [47, 58], [60, 58]]}
  - {kind: barrel, at: [[39, 35], [39, 34]]}

places:
  Church of Uva:
    at: [50, 5]
    kind: church
    description: A stone church with one bell, for prayers at morning and evening.
    hours: 6am-9pm
    rooms:
      nave:
        area: [0, 5, 13, 9]
        doors: [bottom 6]
        furniture:
          - {kind: altar, at: [5, 0]}
          - {kind: lectern, name: Book of Precepts, at: [10, 0]}
          - {kind: pew, at: [[1, 3], [1, 5], [1, 7], [9, 3], [9, 5], [9, 7]], facing: up}
          - {kind: bell, at: [0, 0], description: ring the village to prayer}
      vestry:
        area: [0, 0, 13, 4]
        kind: bedroom
        description: Where the priest sleeps and writes his letters.
        doors: [bottom 2]
        furniture: [bed, desk, {kind: lectern, name: locked chronicle}, cooking pot, {kind: closet, name: robe press}]

  Village Square:
    at: [45, 27]
    kind: park
    description: The well, the stalls and all the gossip of Uva.
    rooms:
      square:
        area: [0, 0, 15, 9]
        furniture:
          - {kind: well, at: [7, 3]}
          - {kind: market stall, at: [[1, 1], [12, 1]]}
          - {kind: stool, at: [[3, 4], [4, 6], [6, 7], [9, 7], [11, 6], [12, 4], [5, 2], [10, 2]]}
          - {kind: crow, at: [14, 6], facing: left, description: watch the crow or throw it crumbs}

  Alehouse:
    at: [28, 28]
    kind: pub
    description: A common fire and a shared barrel, where the village sits out its evenings.
    hours: 4pm-10pm
    rooms:
      taproom:
        area: [0, 0, 10, 7]
        doors: [bottom 5]
        furniture:
          - {kind: bar customer seating, name: trestle table, at: [[1, 3], [4, 3], [8, 3], [1, 5], [8, 5]],
             description: "sit with a mug of ale, eat or tell tales"}
          - {kind: fireplace, at: [4, 0]}
          - {kind: barrel, at: [[0, 0], [1, 0], [9, 0]]}

  Damelle farm:
    at: [14, 42]
    kind: house
    description: A farmhouse where the precepts are nailed to the door.
    rooms:
      hearth room:
        area: [0, 4, 9, 5]
        kind: living room
        doors: [bottom 4]
        furniture: [{kind: common room table, name: table}, cooking pot, larder barrel, washtub, spinning wheel]
      Gus and Lina's room:
        area: [0, 0, 4, 3]
        kind: bedroom
        furniture: [{kind: bed, size: [2, 2]}, {kind: closet, name: linen press}]
      Viviane's loft:
        area: [5, 0, 4, 3]
        kind: bedroom
        furniture: [bed, desk]

  Wheat Fields:
    at: [14, 57]
    kind: park
    description: Strips of wheat and beans south of the village.
    rooms:
      fields:
        area: [0, 0, 22, 10]
        furniture:
          - {kind: wheat field, at: [[1, 1], [8, 1], [15, 1], [1, 6], [8, 6]]}
          - {kind: haystack, at: [17, 7], description: pitch hay or rest in it}
          - {kind: ox, at: [20, 7], description: feed or yoke the ox}

  Yule house:
    at: [14, 10]
    kind: house
    description: A log house that smells of resin.
    rooms:
      hearth room:
        area: [0, 4, 9, 5]
        kind: living room
        doors: [bottom 4]
        furniture: [{kind: common room table, name: table}, cooking pot, larder barrel, washtub, fireplace]
      Bell and Luke's room:
        area: [0, 0, 4, 3]
        kind: bedroom
        furniture: [bed, bed, {kind: closet, name: linen press}]
      Isa's room:
        area: [5, 0, 4, 3]
        kind: bedroom
        furniture: [bed]

  Logging Clearing:
    at: [3, 2]
    kind: park
    description: Where the Yules fell timber, at the edge of the north woods.
    rooms:
      clearing:
        area: [0, 0, 11, 6]
        furniture:
          - {kind: woodpile, at: [[1, 1], [5, 1]]}
          - {kind: chopping stump, at: [[2, 3], [9, 1]], description: chop logs with an axe}
          - {kind: mushrooms, at: [0, 4], facing: right, description: gather mushrooms}

  Reese house:
    at: [8, 26]
    kind: house
    description: A crowded cottage with feathers on the step.
    rooms:
      hearth room:
        area: [0, 4, 9, 5]
        kind: living room
        doors: [bottom 4]
        furniture: [{kind: common room table, name: table}, cooking pot, larder barrel, washtub, fireplace]
      Selma and Hassan's room:
        area: [0, 0, 4, 3]
        kind: bedroom
        furniture: [{kind: bed, size: [2, 2]}, {kind: closet, name: linen press}]
      Otis's room:
        area: [5, 0, 4, 3]
        kind: bedroom
        furniture: [bed]

  Hen Yard:
    at: [19, 28]
    kind: garden
    public: true
    description: The Reeses' hens, behind a wattle fence.
    rooms:
      yard:
        area: [0, 0, 7, 7]
        kind: garden
        doors: [bottom 3]
        furniture:
          - {kind: hen, at: [[1, 1], [5, 1], [5, 4], [1, 4]], description: feed the hens or gather eggs}
          - {kind: feed sack, at: [3, 0], description: scoop out grain}

  Flann house:
    at: [26, 10]
    kind: house
    description: The best joinery in the village.
    rooms:
      hearth room:
        area: [0, 4, 9, 5]
        kind: living room
        doors: [bottom 4]
        furniture: [{kind: common room table, name: table}, cooking pot, larder barrel, washtub, shelf]
      Eden's room:
        area: [0, 0, 4, 3]
        kind: bedroom
        furniture: [bed, {kind: closet, name: linen press}]
      Greta's room:
        area: [5, 0, 4, 3]
        kind: bedroom
        furniture: [bed, desk]

  Flann workshop:
    at: [37, 13]
    kind: workshop
    description: A carpenter's shop, open to anyone with a broken stool.
    hours: 7am-7pm
    rooms:
      shop floor:
        area: [0, 0, 7, 6]
        doors: [bottom 3]
        furniture: [workbench, {kind: lectern, name: pattern book}, {kind: stool, count: 2}, crate]

  Irek house:
    at: [70, 10]
    kind: house
    description: An old knight's house, the last before the mountains.
    rooms:
      hearth room:
        area: [0, 4, 9, 5]
        kind: living room
        doors: [bottom 4]
        furniture: [{kind: common room table, name: table}, cooking pot, larder barrel, washtub, weapon rack, {kind: lectern, name: campaign journal}]
      Ser Irek's room:
        area: [0, 0, 4, 3]
        kind: bedroom
        furniture: [bed, {kind: closet, name: linen press}]
      Dune's room:
        area: [5, 0, 4, 3]
        kind: bedroom
        furniture: [bed]

  Norma house:
    at: [66, 26]
    kind: house
    description: A painter's house, with strange beasts drawn on the shutters.
    rooms:
      hearth room:
        area: [0, 4, 9, 5]
        kind: living room
        doors: [bottom 4]
        furniture: [{kind: common room table, name: table}, cooking pot, larder barrel, washtub, shelf]
      Cassie's room:
        area: [0, 0, 4, 3]
        kind: bedroom
        furniture: [bed, {kind: closet, name: linen press}]
      Jayne's room:
        area: [5, 0, 4, 3]
        kind: bedroom
        furniture: [bed, desk]

  Painting Shed:
    at: [66, 41]
    kind: workshop
    description: Where Cassie Norma paints saints and gives lessons.
    hours: 8am-7pm
    rooms:
      studio:
        area: [0, 0, 8, 4]
        doors: [top 4]
        furniture: [{kind: easel, count: 3}, {kind: stool, count: 2}]

  Paladin's Lodge:
    at: [46, 45]
    kind: house
    description: Quarters and a stable kept for the Church's rider.
    rooms:
      quarters:
        area: [0, 0, 6, 6]
        kind: bedroom
        doors: [bottom 3]
        furniture: [bed, weapon rack, cooking pot, desk]
      stable:
        area: [7, 0, 6, 6]
        kind: stable
        public: true
        doors: [bottom 3]
        furniture:
          - {kind: white horse, at: [2, 1], description: groom or feed the horse}
          - {kind: haystack, at: [5, 0], description: fork out hay}

  Herb Hut:
    at: [67, 48]
    kind: house
    description: A hut outside the village that stood empty until last autumn.
    rooms:
      hut:
        area: [0, 0, 6, 4]
        kind: bedroom
        doors: [bottom 3]
        furniture: [bed, cooking pot, {kind: shelf, name: herb shelf}, stool]

  Whispering Cave:
    at: [83, 58]
    kind: cave
    public: true
    description: A cave at the mountain's foot, which mothers warn their children about.
    rooms:
      cavern:
        area: [0, 0, 7, 6]
        kind: cave
        doors: [left 2]
        furniture:
          - {kind: bed, name: heap of furs, at: [6, 0]}
          - {kind: campfire, at: [3, 3]}
          - {kind: crystal, at: [3, 0], description: listen to the humming in the rock}

  Boundary Stones:
    at: [82, 32]
    kind: park
    description: The line that nobody may cross. The Dark Realm begins behind these mountains.
    rooms:
      border:
        area: [0, 0, 6, 8]
        furniture:
          - {kind: boundary stone, at: [[5, 1], [5, 3], [5, 6]], facing: left, description: keep watch on the east}

  West Road:
    at: [1, 40]
    kind: house
    description: The waystation on the road to Venus City.
    owners: Luvia Catherine
    rooms:
      waystation:
        area: [0, 0, 4, 3]
        kind: bedroom
        doors: [top 1]
        furniture: [bed]
