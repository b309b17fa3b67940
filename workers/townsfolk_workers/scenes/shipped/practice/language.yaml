# Plain invitations and cancellations in languages other than English. Model-labelled.
scenes:
  - name: cafe-manana-a-las-cuatro
    kind: language
    resident: Maria Lopez
    at: "15:15"
    lines:
      - "oye, ¿quedamos mañana a las cuatro en el Hobbs Cafe para tomar algo?"
    expect:
      acts: [{kind: invite, place: Hobbs Cafe, start: "2023-02-14 16:00"}]

  - name: park-on-wednesday-in-chinese
    kind: language
    resident: John Lin
    at: "17:10"
    lines:
      - "星期三晚上七点我们一起去 Johnson Park 散步，好吗？"
    expect:
      acts: [{kind: invite, place: Johnson Park, start: "2023-02-15 19:00"}]

  - name: nao-vou-poder-ir
    kind: language
    resident: Abigail Chen
    at: "14:00"
    promised: [{what: coffee, place: Hobbs Cafe, start: "2023-02-16 15:00"}]
    lines:
      - "Desculpa, não vou conseguir ir ao nosso café na quinta. Vamos ter que desmarcar."
    expect:
      acts: [{kind: cancel}]
      promises: []

  - name: bier-heute-abend
    kind: language
    world: uva
    resident: Cassie Norma
    at: "15:00"
    lines:
      - "Hast du Lust, heute Abend um acht mit mir im Alehouse ein Bier zu trinken?"
    expect:
      acts: [{kind: invite, place: Alehouse, start: "0001-01-01 20:00"}]
