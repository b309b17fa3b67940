# Ballots that what the resident knows should decide. Model-labelled.
scenes:
  - name: seat-on-the-council
    kind: vote
    world: uva
    resident: Gus Damelle
    knows: [Hassan Reese let his hens ruin my seed corn and laughed about it., Bell Yule pulled my daughter out of the river.]
    vote: {question: "Who should be reeve?", options: [Hassan Reese, Bell Yule], role: reeve}
    expect: {votes_for: Bell Yule}
