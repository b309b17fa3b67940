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

  - name: jeudi-au-parc
    kind: language
    resident: Adam Smith
    at: "13:30"
    lines:
      - "On se retrouve jeudi à quinze heures au Johnson Park ?"
    expect:
      acts: [{kind: invite, place: Johnson Park, start: "2023-02-16 15:00"}]

  - name: domani-alle-sei
    kind: language
    resident: Giorgio Rossi
    at: "13:30"
    lines:
      - "Ti va una birra domani sera alle sei al Rose and Crown?"
    expect:
      acts: [{kind: invite, place: The Rose and Crown Pub, start: "2023-02-14 18:00"}]

  - name: ashita-wa-muri
    kind: language
    resident: Yuriko Yamamoto
    at: "13:30"
    promised: [{what: tea, place: Hobbs Cafe, start: "2023-02-14 15:00"}]
    lines:
      - "ごめんなさい、明日の約束はキャンセルさせてください。"
    expect:
      acts: [{kind: cancel}]
      promises: []

  - name: mingtian-kafeiguan
    kind: language
    resident: Eddy Lin
    at: "13:30"
    lines:
      - "明天下午四点在咖啡馆见面怎么样？"
    expect:
      acts: [{kind: invite, place: Hobbs Cafe, start: "2023-02-14 16:00"}]
