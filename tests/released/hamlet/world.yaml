name: Hamlet
calendar: {first_day: 2025-05-05}
size: [30, 20]
entrance: [13, 9]
whispers: whispers.csv
parameters: {sociability: 1, reflection_threshold: 30, talk_rounds: 3, vision: 10}
ground:
  - {kind: road, area: [0, 8, 30, 2]}
places:
  Long House:
    at: [2, 2]
    rooms:
      main room: {area: [0, 0, 7, 4], furniture: [bed, bed, bed, refrigerator, cooking area]}
  Village Green:
    at: [10, 11]
    rooms:
      green: {area: [0, 0, 9, 6], furniture: [{kind: park garden, at: [2, 1]}]}
  Kettle Cafe:
    at: [21, 11]
    hours: 8am-8pm
    rooms:
      cafe: {area: [0, 0, 7, 6], furniture: [behind the cafe counter, cafe customer seating]}
