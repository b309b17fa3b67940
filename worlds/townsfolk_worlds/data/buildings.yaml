# The buildings of a generated town. Each fits a lot of 15 by 11 tiles, with the street below it.
# A public one is built for every `serves` residents, once the town has `from`.
# One without `serves` is built only in a town that a model describes.

public:
  cafe:
    sign: "{sign} Cafe"
    serves: 25
    staff: [[cafe owner, trying out a new menu], [barista, practicing patterns in milk foam]]
    rooms:
      cafe:
        area: [0, 2, 15, 9]
        furniture: [behind the cafe counter, refrigerator, cooking area, kitchen sink, piano,
                    {kind: cafe customer seating, count: 6}, {kind: plant, count: 2}]
  park:
    sign: "{sign} Park"
    serves: 50
    staff: [[gardener, planting a new rose bed]]
    rooms:
      park:
        area: [0, 0, 15, 11]
        furniture: [{kind: fountain, at: [6, 4]}, {kind: park garden, at: [[1, 1], [10, 8]]},
                    {kind: garden chair, at: [[4, 5], [10, 5], [6, 2], [8, 2]]},
                    {kind: bush, at: [[13, 1], [1, 9]]}, {kind: flowers, at: [[11, 2], [3, 8], [7, 9]]}]
  pub:
    sign: "The {sign} Pub"
    serves: 35
    staff: [[bartender, brewing a beer of the house]]
    rooms:
      pub:
        area: [0, 3, 14, 8]
        furniture: [behind the bar counter, shelf, refrigerator, cooking area, fireplace, microphone,
                    {kind: bar customer seating, count: 5}]
  shop:
    sign: "{sign} Market"
    serves: 45
    from: 8
    staff: [[shopkeeper, looking for a better supplier of fruit], [pharmacist, reading up on new medicines]]
    rooms:
      store:
        area: [0, 3, 14, 8]
        furniture: [behind the grocery counter, grocery store counter, behind the pharmacy counter,
                    pharmacy store counter, {kind: grocery store shelf, count: 3}, pharmacy store shelf]
  school:
    sign: "{sign} College"
    serves: 80
    from: 15
    staff: [[teacher, marking a pile of essays], [librarian, cataloging a gift of old maps]]
    rooms:
      classroom:
        area: [0, 1, 7, 10]
        furniture: [blackboard, classroom podium, {kind: classroom student seating, count: 6}]
      library:
        area: [8, 1, 7, 10]
        doors: [classroom, bottom]
        furniture: [{kind: bookshelf, count: 2}, library sofa, {kind: library table, count: 2}]
  workshop:
    rooms:
      workshop:
        area: [0, 2, 13, 9]
        furniture: [{kind: workbench, count: 3}, {kind: shelf, count: 2}, desk, stool,
                    {kind: barrel, count: 2}, {kind: crate, count: 3}]
  hall:
    rooms:
      hall:
        area: [0, 1, 14, 10]
        furniture: [lectern, fireplace, bookshelf, desk, {kind: common room table, count: 4}, {kind: plant, count: 2}]

# A home is a common room, with a bathroom and up to three bedrooms behind it.
common_room: [refrigerator, cooking area, kitchen sink, common room table]
comforts: [common room sofa, shelf, game console, guitar, lifting weight, plant, lamp]
bathroom: [shower, toilet, bathroom sink]
