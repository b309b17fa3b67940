# A small town to make your own. After a change:
#   townsfolk world check FOLDER      lists what is wrong, with file and line
#   townsfolk world picture FOLDER    draws the map, with tile numbers along its edges
#   townsfolk --world FOLDER --new    runs it
# Each resident is one file in residents/.

name: My Town
description: A hamlet with one street, a cafe and a green.
calendar: {first_day: 2025-05-05}

# Width and height in tiles. [0, 0] is the top left, and a rectangle is [x, y, width, height].
size: [56, 36]

# Later strokes cover earlier ones. Kinds: grass, road, path, water, woods, tree, fence, soil, rock.
ground:
  - {kind: woods, area: [0, 0, 56, 4]}
  - {kind: woods, area: [0, 32, 56, 4]}
  - {kind: road, area: [0, 16, 56, 2]}
  - {kind: water, area: [30, 24, 6, 4], round: true}

decor:
  - {kind: street lamp, at: [[17, 15], [33, 15]]}

# What people can carry. Money is optional: without it, leave the prices out.
money: {name: pounds, each: 20}
things:
  coffee: {emoji: ☕, sold_at: Kettle Cafe, price: 2, use: drinking a coffee, used_up: true}
  flower: {emoji: 🌷, sold_at: Village Green}
  sketchbook: {emoji: 📓, lies_at: Village Green, use: sketching}

# The land east of x = 38 is free to build on, on both sides of the street.
places:
  # A name with cafe, pub, shop, school, library or park in it makes a public place. A house is private.
  Kettle Cafe:
    at: [19, 7]            # Its rooms are counted from this tile.
    description: Coffee, soup and all the news.
    hours: 8am-7pm
    rooms:
      cafe:
        area: [0, 0, 12, 7]   # The floor. Walls go around it, and a door faces the street.
        # Furniture finds its own place, unless you give it an `at`.
        furniture:
          - behind the cafe counter
          - refrigerator
          - cooking area
          - kitchen sink
          - {kind: cafe customer seating, count: 3}

  Ivy Cottage:
    at: [4, 7]
    rooms:
      main room:
        area: [0, 0, 8, 7]
        furniture: [bed, closet, desk, refrigerator, cooking area, common room table]
      # Leave one tile between rooms for the wall. A room's door leads to the first earlier room beside it.
      bathroom:
        area: [9, 0, 3, 4]
        furniture: [shower, toilet, bathroom sink]

  Mill House:
    at: [4, 20]
    rooms:
      common room:
        area: [0, 0, 13, 4]
        furniture: [refrigerator, cooking area, kitchen sink, common room sofa, common room table]
      Tomas's room:
        area: [0, 5, 4, 4]
        furniture: [bed, closet, desk]
      bathroom:
        area: [5, 5, 3, 4]
        furniture: [shower, toilet, bathroom sink]
      Wren's room:
        area: [9, 5, 4, 4]
        furniture: [bed, closet, easel]

  Village Green:
    at: [21, 20]
    rooms:
      green:
        area: [0, 0, 16, 10]
        furniture:
          - {kind: park garden, at: [2, 3]}
          - {kind: garden chair, at: [[10, 2], [12, 2]]}
