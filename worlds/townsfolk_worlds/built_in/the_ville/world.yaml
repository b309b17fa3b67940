# The Ville: the places and people of "Generative Agents" (Park et al. 2023), on a map of our own.
# A rectangle is [x, y, width, height], in tiles from the top left. Rooms are counted from their
# place's `at`, and furniture from its room's corner. `townsfolk world picture` draws the result.

name: the Ville
description: A small riverside college town with one main street, where everyone is somebody's neighbor.
size: [140, 100]
entrance: [57, 47]
calendar: {first_day: 2023-02-13}
parameters: {vision: 8}

money: {name: dollars, each: 30}
things:
  coffee: {emoji: ☕, sold_at: Hobbs Cafe, price: 3, use: drinking a coffee, used_up: true}
  sandwich: {emoji: 🥪, sold_at: Hobbs Cafe, price: 6, use: eating a sandwich, used_up: true}
  beer: {emoji: 🍺, sold_at: The Rose and Crown Pub, price: 5, use: drinking a beer, used_up: true}
  apple: {emoji: 🍎, sold_at: The Willows Market and Pharmacy, price: 1, use: eating an apple, used_up: true}
  aspirin: {emoji: 💊, sold_at: The Willows Market and Pharmacy, price: 4, use: taking an aspirin, used_up: true}
  piece of chalk: {emoji: ✏️, sold_at: Harvey Oak Supply Store, price: 1, use: drawing with chalk}
  ribbon: {emoji: 🎀, sold_at: Harvey Oak Supply Store, price: 2}
  flower: {emoji: 🌷, sold_at: Johnson Park, use: smelling a flower}
  bouquet: {emoji: 💐, made_from: [flower, ribbon]}
  book: {emoji: 📖, lies_at: library, count: 3, use: reading a book}
  notebook: {emoji: 📓, lies_at: library, owner: Klaus Mueller, use: leafing through a notebook}
  umbrella: {emoji: ☂️, lies_at: Hobbs Cafe, owner: Isabella Rodriguez}
  compass: {emoji: 🧭, carried_by: Sam Moore, use: taking a bearing}
  camera: {emoji: 📷, carried_by: Latoya Williams, use: taking a photograph}
  pen: {emoji: 🖊️, carried_by: [Ayesha Khan, Carlos Gomez, Mei Lin, Yuriko Yamamoto], use: jotting something down}

votes:
  - question: Who should be mayor?
    role: mayor
    options: [Sam Moore, Tom Moreno]
    place: Johnson Park
    start: 2023-03-01 16:00
    minutes: 240
    notice: 56

ground:
  - {kind: woods, area: [0, 0, 140, 17]}
  - {kind: woods, area: [0, 86, 140, 14]}
  - {kind: woods, area: [0, 0, 9, 100]}
  - {kind: woods, area: [104, 0, 36, 29]}
  - {kind: woods, area: [104, 71, 36, 29]}
  - {kind: woods, area: [134, 0, 6, 100]}
  # The river, and a pool in the northern woods.
  - kind: water
    width: 4
    through: [[108, 0], [106, 8], [101, 16], [99, 26], [101, 36], [100, 44], [100, 52], [99, 60],
              [100, 66], [100, 72], [103, 80], [102, 88], [97, 94], [96, 99]]
  - {kind: water, area: [22, 5, 13, 7], round: true}
  - {kind: rock, at: [[21, 10], [35, 7], [36, 8], [105, 21], [108, 82], [97, 86]]}
  # Main Street, the two lanes and the streets that join them.
  - {kind: road, area: [0, 46, 140, 3]}
  - {kind: road, area: [10, 28, 87, 2]}
  - {kind: road, area: [10, 68, 114, 2]}
  - {kind: road, area: [10, 28, 2, 42]}
  - {kind: road, area: [56, 28, 2, 42]}
  - {kind: road, area: [95, 28, 2, 42]}
  - {kind: road, area: [106, 46, 2, 24]}
  # The square, and the pavement in front of the shops.
  - {kind: path, area: [51, 35, 13, 11]}
  - {kind: path, area: [14, 44, 81, 2]}
  - {kind: path, area: [118, 44, 7, 2]}
  - {kind: path, through: [[44, 27], [44, 14], [40, 10], [36, 10]]}
  # Johnson Park.
  - {kind: path, through: [[70, 49], [70, 54]]}
  - {kind: path, through: [[70, 63], [70, 67]]}
  - {kind: path, through: [[58, 58], [64, 58]]}
  - {kind: path, through: [[64, 54], [77, 54], [77, 63], [64, 63], [64, 54]]}
  - {kind: water, area: [66, 56, 10, 6], round: true}
  - kind: tree
    at: [[60, 52], [63, 51], [78, 51], [81, 53], [81, 62], [79, 66], [60, 65], [63, 66], [60, 61],
         [14, 32], [22, 31], [31, 32], [42, 31], [50, 32], [65, 32], [74, 31], [84, 32], [91, 33],
         [26, 24], [41, 25], [57, 25], [74, 25], [89, 25], [93, 20], [43, 52], [53, 52], [52, 54],
         [85, 51], [92, 52], [92, 56], [107, 34], [106, 40], [112, 67], [130, 68], [12, 83], [20, 82]]

decor:
  - {kind: fountain, at: [56, 39]}
  - {kind: bench, at: [[52, 36], [61, 36], [52, 42], [61, 42], [113, 45], [128, 45]]}
  - kind: street lamp
    at: [[51, 35], [63, 35], [13, 45], [31, 44], [49, 44], [65, 44], [83, 44], [98, 45], [105, 45],
         [117, 45], [125, 45], [28, 30], [55, 30], [78, 30], [12, 67], [42, 67], [58, 67], [84, 67],
         [105, 67], [24, 49], [55, 49], [82, 49]]
  - {kind: sign, at: [[24, 44], [42, 44], [76, 44], [91, 44], [71, 50], [7, 45], [123, 44]]}
  - {kind: barrel, at: [[30, 41], [30, 42], [31, 42]]}
  - {kind: crate, at: [[83, 40], [83, 41], [65, 42]]}
  - {kind: well, at: [47, 51]}
  - kind: mailbox
    at: [[19, 27], [35, 27], [51, 27], [67, 27], [83, 27], [29, 67], [50, 67], [91, 67], [15, 70],
         [35, 70], [59, 70], [83, 70], [122, 67]]
  - kind: flowers
    at: [[15, 26], [16, 26], [31, 27], [32, 27], [37, 27], [63, 27], [55, 38], [59, 38], [55, 42], [59, 42],
         [69, 51], [72, 52], [62, 57], [62, 59], [65, 55], [76, 55], [65, 62], [76, 62], [25, 64],
         [26, 65], [30, 64], [45, 66], [46, 66], [11, 71], [12, 71], [18, 71], [30, 71], [31, 71],
         [54, 71], [78, 71], [79, 71], [111, 45], [131, 45], [119, 63], [119, 64], [37, 12], [38, 8]]
  - {kind: bush, at: [[21, 26], [47, 26], [53, 26], [69, 27], [79, 26], [24, 63], [31, 63], [87, 66], [38, 71], [62, 71], [86, 71]]}

places:
  Hobbs Cafe:
    at: [33, 34]
    description: The town's favorite spot for coffee, lunch and gossip, right by the square.
    hours: 8am-8pm
    rooms:
      cafe:
        area: [0, 0, 15, 9]
        doors: [bottom 7]
        furniture:
          - {kind: cafe customer seating, at: [[9, 4], [13, 4], [5, 5], [1, 5], [10, 7], [4, 7], [1, 7], [13, 7], [9, 1]]}
          - {kind: behind the cafe counter, at: [0, 2], size: [5, 1], facing: down}
          - {kind: refrigerator, at: [0, 0]}
          - {kind: cooking area, at: [1, 0]}
          - {kind: kitchen sink, at: [3, 0]}
          - {kind: piano, at: [12, 0]}
          - {kind: plant, at: [[6, 0], [14, 0]]}

  The Rose and Crown Pub:
    at: [15, 35]
    description: A snug pub with a fire, bar food and an open microphone.
    hours: 4pm-11pm
    rooms:
      pub:
        area: [0, 0, 14, 8]
        doors: [bottom 7]
        furniture:
          - {kind: bar customer seating, at: [[4, 5], [1, 5], [10, 4], [12, 6], [4, 7], [1, 7], [8, 2]]}
          - {kind: behind the bar counter, at: [0, 2], size: [5, 1], facing: down}
          - {kind: shelf, at: [[4, 0], [5, 0]], description: fetch or restock bottles and glasses}
          - {kind: refrigerator, at: [0, 0]}
          - {kind: cooking area, at: [1, 0]}
          - {kind: kitchen sink, at: [3, 0]}
          - {kind: fireplace, at: [8, 0]}
          - {kind: rug, at: [11, 0]}
          - {kind: microphone, at: [12, 1], facing: up}
          - {kind: barrel, at: [13, 3]}

  The Willows Market and Pharmacy:
    at: [67, 34]
    description: Groceries on one side and a pharmacy on the other.
    hours: 8am-6pm
    rooms:
      store:
        area: [0, 0, 15, 9]
        doors: [bottom 7]
        furniture:
          - {kind: grocery store shelf, at: [[0, 0], [3, 0], [1, 3], [5, 3]]}
          - {kind: behind the grocery counter, at: [0, 6], facing: right, size: [1, 3]}
          - grocery store counter
          - {kind: pharmacy store shelf, at: [[8, 0], [11, 6]]}
          - {kind: behind the pharmacy counter, at: [12, 1], facing: down}
          - pharmacy store counter
          - {kind: crate, at: [[4, 8], [5, 8]]}
          - {kind: plant, at: [14, 8]}

  Harvey Oak Supply Store:
    at: [85, 36]
    description: Tools, paint, paper and party decorations.
    hours: 8am-6pm
    rooms:
      supply store:
        area: [0, 0, 9, 7]
        doors: [bottom 4]
        furniture:
          - {kind: supply store product shelf, at: [[0, 0], [1, 3]]}
          - {kind: behind the supply store counter, at: [6, 0]}
          - supply store counter
          - {kind: crate, at: [[8, 5], [8, 6], [7, 6]]}
          - {kind: barrel, at: [0, 6]}

  Oak Hill College:
    at: [110, 31]
    description: A small college across the river.
    hours: 7am-10pm
    rooms:
      hallway:
        area: [0, 9, 22, 3]
        description: The hall between the classroom and the library, lined with notices.
        doors: [bottom 11]
        furniture:
          - {kind: plant, at: [[0, 0], [21, 0]]}
          - {kind: bench, at: [[3, 0], [17, 0]]}
          - {kind: rug, at: [10, 1]}
      classroom:
        area: [0, 0, 10, 8]
        description: The college's lecture room.
        doors: [bottom 8]
        furniture:
          - {kind: blackboard, at: [1, 0]}
          - {kind: classroom podium, at: [5, 1], facing: up}
          - {kind: classroom student seating, at: [[4, 3], [6, 3], [2, 3], [8, 3], [4, 6], [6, 6], [2, 6]], facing: down}
          - {kind: plant, at: [9, 0]}
      library:
        area: [11, 0, 11, 8]
        description: Long tables and tall shelves, open to the whole town.
        doors: [bottom 2]
        furniture:
          - {kind: bookshelf, at: [[0, 0], [4, 0], [8, 0]]}
          - {kind: library table, at: [[2, 3], [6, 3]]}
          - {kind: library sofa, at: [[10, 3], [6, 7]]}
          - {kind: lamp, at: [10, 7]}

  Johnson Park:
    at: [60, 51]
    description: Lawns and flower beds around a duck pond.
    rooms:
      park:
        area: [0, 0, 22, 16]
        furniture:
          - {kind: park garden, at: [[5, 1], [13, 1], [12, 13]]}
          - {kind: garden chair, at: [[3, 4], [3, 5]], facing: right}
          - {kind: garden chair, at: [[18, 6], [18, 7]], facing: left}
          - {kind: garden chair, at: [[6, 13], [7, 13]], facing: up}

  artist's co-living space:
    at: [15, 52]
    description: A rambling house shared by five artists.
    rooms:
      common room:
        area: [0, 5, 21, 4]
        description: The long room where the artists eat, rehearse and argue.
        doors: [bottom 12, left]
        furniture:
          - {kind: common room table, at: [15, 1], size: [3, 1]}
          - {kind: rug, at: [5, 1]}
          - {kind: common room sofa, at: [5, 0]}
          - {kind: lamp, at: [8, 0]}
          - {kind: plant, at: [[0, 0], [10, 3]]}
      kitchen: {area: [22, 5, 4, 4], furniture: [refrigerator, cooking area, kitchen sink, toaster]}
      Latoya Williams's room:
        area: [0, 0, 5, 4]
        description: Spotless, with prints hung in straight rows.
        doors: [bottom 2]
        furniture: [bed, desk, closet, shelf]
      Latoya Williams's bathroom: {area: [6, 0, 2, 4], doors: [left 2], furniture: [shower, toilet, bathroom sink]}
      Rajiv Patel's room:
        area: [9, 0, 5, 4]
        description: Canvases lean against every wall.
        doors: [bottom 2]
        furniture: [bed, easel, closet, guitar]
      Rajiv Patel's bathroom: {area: [15, 0, 2, 4], doors: [left 2], furniture: [shower, toilet, bathroom sink]}
      Abigail Chen's room:
        area: [18, 0, 5, 4]
        description: Cables, tablets and storyboards everywhere.
        doors: [bottom 2]
        furniture: [bed, desk, closet]
      Abigail Chen's bathroom: {area: [24, 0, 2, 4], doors: [left 2], furniture: [shower, toilet, bathroom sink]}
      Francisco Lopez's room:
        area: [0, 10, 5, 4]
        description: Half bedroom, half costume store.
        doors: [top 3]
        furniture: [bed, closet, easel, shelf]
      Francisco Lopez's bathroom: {area: [6, 10, 2, 4], doors: [left 2], furniture: [shower, toilet, bathroom sink]}
      Hailey Johnson's room:
        area: [18, 10, 5, 4]
        description: Index cards cover the walls.
        doors: [top 1]
        furniture: [{kind: bed, at: [4, 0]}, desk, closet, easel]
      Hailey Johnson's bathroom: {area: [24, 10, 2, 4], doors: [left 2], furniture: [shower, toilet, bathroom sink]}

  Dorm for Oak Hill College:
    at: [110, 52]
    description: The college's student residence.
    rooms:
      common room:
        area: [3, 5, 17, 4]
        description: A sofa, a table and a well-worn pool table.
        doors: [bottom 8]
        furniture:
          - {kind: pool table, at: [11, 1]}
          - {kind: common room table, at: [3, 1]}
          - {kind: common room sofa, at: [6, 0]}
      Klaus Mueller's room:
        area: [0, 0, 5, 4]
        description: Stacked with library books and protest posters.
        doors: [bottom 4]
        furniture: [bed, desk, closet, game console]
      Maria Lopez's room:
        area: [6, 0, 5, 4]
        description: A streaming rig beside a board full of physics.
        doors: [bottom 2]
        furniture: [bed, blackboard, computer, {kind: desk, at: [4, 2]}, {kind: closet, at: [0, 3]}]
      Ayesha Khan's room:
        area: [12, 0, 5, 4]
        description: Shakespeare in three editions.
        doors: [bottom 1]
        furniture: [bed, desk, closet, shelf]
      Wolfgang Schulz's room:
        area: [18, 0, 5, 4]
        description: Weights on the floor and a timetable on the wall.
        doors: [bottom 1]
        furniture: [bed, desk, closet, game console, lifting weight]
      man's bathroom: {area: [0, 5, 2, 4], doors: [right 3], furniture: [shower, toilet, bathroom sink]}
      woman's bathroom: {area: [21, 5, 2, 4], doors: [left 3], furniture: [shower, toilet, bathroom sink]}
      kitchen: {area: [2, 10, 6, 4], doors: [top 5], furniture: [refrigerator, cooking area, kitchen sink, toaster]}
      garden:
        area: [14, 10, 9, 4]
        description: The students' patch of green.
        doors: [top 3, left]
        furniture: [{kind: dorm garden, at: [5, 1]}, {kind: flowers, at: [[1, 0], [2, 3]]}, {kind: bush, at: [8, 3]}]

  Arthur Burton's apartment:
    at: [14, 19]
    description: A bachelor's flat, a short walk from the pub.
    rooms:
      main room:
        area: [0, 0, 8, 6]
        description: One room to sleep, work and eat in.
        doors: [bottom]
        furniture: [bed, closet, desk, shelf, refrigerator, guitar, rug]
      bathroom: {area: [9, 0, 3, 4], furniture: [shower, toilet, bathroom sink]}

  Isabella Rodriguez's apartment:
    at: [30, 20]
    description: A bright flat behind the cafe.
    rooms:
      main room:
        area: [0, 0, 8, 6]
        description: One room to sleep, work and eat in.
        doors: [bottom]
        furniture: [bed, closet, desk, shelf, refrigerator, plant, rug]
      bathroom: {area: [9, 2, 3, 4], furniture: [shower, toilet, bathroom sink]}

  Ryan Park's apartment:
    at: [46, 19]
    description: A tidy flat that is mostly screens.
    rooms:
      main room:
        area: [0, 0, 8, 6]
        description: One room to sleep, work and eat in.
        doors: [bottom]
        furniture: [bed, refrigerator, cooking area, kitchen sink, closet, computer desk, lamp]
      bathroom: {area: [9, 0, 3, 4], furniture: [shower, toilet, bathroom sink]}

  Giorgio Rossi's apartment:
    at: [62, 20]
    description: A flat dusted with chalk, next door to a poet.
    rooms:
      main room:
        area: [0, 0, 8, 6]
        description: One room to sleep, work and eat in.
        doors: [bottom]
        furniture: [bed, refrigerator, cooking area, kitchen sink, closet, blackboard, desk]
      bathroom: {area: [9, 2, 3, 4], furniture: [shower, toilet, bathroom sink]}

  Carlos Gomez's apartment:
    at: [78, 19]
    description: An untidy flat that the neighbors can hear.
    rooms:
      main room:
        area: [0, 0, 8, 6]
        description: One room to sleep, work and eat in.
        doors: [bottom]
        furniture: [bed, refrigerator, cooking area, kitchen sink, closet, desk, crate]
      bathroom: {area: [9, 0, 3, 4], furniture: [shower, toilet, bathroom sink]}

  Yuriko Yamamoto's house:
    at: [45, 55]
    description: A neat cottage that doubles as a law office.
    rooms:
      main room:
        area: [0, 4, 9, 6]
        description: One room to sleep, work and eat in.
        doors: [bottom]
        furniture: [bed, refrigerator, cooking area, kitchen sink, closet, desk, shelf, plant, rug]
      bathroom: {area: [0, 0, 5, 3], furniture: [shower, toilet, bathroom sink]}

  Adam Smith's house:
    at: [85, 55]
    description: A quiet cottage beside the park.
    rooms:
      main room:
        area: [0, 4, 9, 6]
        description: One room to sleep, work and eat in.
        doors: [bottom 5]
        furniture: [bed, refrigerator, cooking area, kitchen sink, closet, desk, lamp, rug]
      bathroom: {area: [0, 0, 5, 3], furniture: [shower, toilet, bathroom sink]}

  Moore family's house:
    at: [10, 73]
    description: The Moores' home of forty years.
    rooms:
      main room:
        area: [0, 0, 11, 7]
        description: One room to sleep, work and eat in.
        doors: [top 4]
        furniture: [{kind: bed, size: [2, 2]}, refrigerator, cooking area, kitchen sink, closet, common room sofa, desk, fireplace, rug]
      bathroom: {area: [12, 0, 3, 4], furniture: [shower, toilet, bathroom sink]}

  Tamara Taylor and Carmen Ortiz's house:
    at: [28, 73]
    description: A house shared by a shopkeeper and a writer.
    rooms:
      common room:
        area: [0, 0, 11, 5]
        description: Where the household eats and spends its evenings.
        doors: [top 6]
        furniture: [common room table, shelf, plant, lamp]
      kitchen: {area: [12, 0, 4, 5], furniture: [refrigerator, cooking area, kitchen sink]}
      Tamara Taylor's room:
        area: [0, 6, 5, 4]
        description: Still half full of moving boxes.
        doors: [top 4]
        furniture: [bed, desk, closet, crate]
      bathroom: {area: [6, 6, 2, 4], doors: [top 0], furniture: [shower, toilet, bathroom sink]}
      Carmen Ortiz's room:
        area: [9, 6, 7, 4]
        description: Homemade shelves and a guitar.
        doors: [top 1]
        furniture: [{kind: bed, at: [6, 0]}, closet, guitar, rug]
      garden:
        area: [17, 0, 4, 10]
        description: A fenced garden with vegetable beds.
        doors: [left 3, top 0]
        furniture: [{kind: house garden, at: [[0, 5], [2, 1]]}, flowers]

  Moreno family's house:
    at: [52, 73]
    description: A family house with one bedroom to spare.
    rooms:
      common room:
        area: [0, 0, 11, 5]
        description: Where the household eats and spends its evenings.
        doors: [top 6]
        furniture: [common room table, shelf, harp, fireplace]
      kitchen: {area: [12, 0, 4, 5], furniture: [refrigerator, cooking area, kitchen sink]}
      empty bedroom:
        area: [0, 6, 5, 4]
        description: A spare room that nobody sleeps in.
        doors: [top 4]
        furniture: [bed, closet, guitar]
      bathroom: {area: [6, 6, 2, 4], doors: [top 0], furniture: [shower, toilet, bathroom sink]}
      Tom and Jane Moreno's bedroom:
        area: [9, 6, 7, 4]
        description: The Morenos' bedroom.
        doors: [top 1]
        furniture: [{kind: bed, at: [5, 0], size: [2, 2]}, closet, desk]
      garden:
        area: [17, 0, 4, 10]
        description: A fenced garden with vegetable beds.
        doors: [left 3, top 0]
        furniture: [{kind: house garden, at: [2, 6]}, {kind: garden chair, at: [[2, 1], [3, 1]]}, {kind: flowers, at: [[0, 8], [3, 4]]}]

  Lin family's house:
    at: [76, 73]
    description: The home of a pharmacist, a professor and their son.
    rooms:
      common room:
        area: [0, 0, 11, 5]
        description: Where the household eats and spends its evenings.
        doors: [top 6]
        furniture: [common room table, shelf, fireplace, plant]
      kitchen: {area: [12, 0, 4, 5], furniture: [refrigerator, cooking area, kitchen sink]}
      Eddy Lin's bedroom:
        area: [0, 6, 5, 4]
        description: Sheet music and hip hop posters.
        doors: [top 4]
        furniture: [bed, desk, closet]
      bathroom: {area: [6, 6, 2, 4], doors: [top 0], furniture: [shower, toilet, bathroom sink]}
      Mei and John Lin's bedroom:
        area: [9, 6, 7, 4]
        description: The Lins' bedroom, with a desk for marking essays.
        doors: [top 1]
        furniture: [{kind: bed, at: [5, 0], size: [2, 2]}, closet, desk]
      garden:
        area: [17, 0, 4, 10]
        description: A fenced garden with vegetable beds.
        doors: [left 3, top 0]
        furniture: [{kind: house garden, at: [[2, 1], [2, 6]]}, {kind: bush, at: [0, 9]}]
