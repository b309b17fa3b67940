# Plain invitations and cancellations in languages other than English. Model-labelled.
scenes:
  - name: aperitivo-giovedi
    kind: language
    resident: Giorgio Rossi
    at: "13:00"
    lines:
      - "Ti va di bere qualcosa insieme al Rose and Crown giovedì alle sette e mezza di sera?"
    expect:
      acts: [{kind: invite, place: The Rose and Crown Pub, start: "2023-02-16 19:30"}]

  - name: je-dois-annuler
    kind: language
    resident: Ayesha Khan
    at: "09:00"
    promised: [{what: a walk, place: Johnson Park, start: "2023-02-14 09:00"}]
    lines:
      - "Désolée, je suis obligée d'annuler notre promenade de demain. Mon fils est malade."
    expect:
      acts: [{kind: cancel}]
      promises: []
