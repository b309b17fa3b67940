name: Abbey
calendar: {first_day: 2025-05-05}
size: [30, 20]
entrance: [13, 9]
parameters: {sociability: 1, reflection_threshold: 30, talk_rounds: 3, vision: 10, trust: 3, beliefs: true, acquainted: true}
ground:
  - {kind: road, area: [0, 8, 30, 2]}
places:
  Dormitory:
    at: [2, 2]
    rooms:
      main room: {area: [0, 0, 11, 4], furniture: [bed, bed, bed, bed, refrigerator, cooking area]}
  Abbey Green:
    at: [10, 11]
    rooms:
      green: {area: [0, 0, 9, 6], furniture: [{kind: park garden, at: [2, 1]}, bookshelf]}
lore:
  prison: the Cellar
  common_sense: [Whoever is taken to the Cellar stays there.]
  doctrines:
    the Rule: {text: The Rule keeps us safe., doubt: The Rule keeps us afraid., conviction: 60}
  domains:
    herbs:
      facts: [Mint settles the stomach., {text: The abbot brews a sleeping draught., level: 2, against: the Rule}]
    smuggling:
      forbidden: true
      facts: [A tunnel runs under the green.]
  founts:
    - {at: Abbey Green / bookshelf, way: read, domain: herbs, up_to: 4, needs: reading}
    - {at: Abbey Green, way: explore, domain: smuggling}
    - {at: Abbey Green / park garden, way: listen, says: [The bees have left the north hive.]}
  abilities:
    speaking: {level: basic}
    reading: {level: bodily, needs: speaking}
    chant:
      effect: trance
      doing: chanting over {target}
      suffering: asleep and murmuring
      minutes: 10
      rest: 2
      readiness: 1
      against: the Rule
    decree: {effect: command, doing: "pointing at {target}", suffering: obeying stiffly, minutes: 10, readiness: 1}
    arrest: {effect: seize, doing: "laying hands on {target}", power: 5, rest: 1}
    amulet: {effect: ward, resists: [trance, command], reach: 0, power: 10, doing: holding up an amulet}
  offences:
    theft: {confession: I stole the silver bell., signs: [stole the silver bell]}
