# Ballots that what the resident knows should decide. Model-labelled.
scenes:
  - name: for-her-husband
    kind: vote
    resident: Jane Moreno
    vote: {question: "Who should be mayor?", options: [Tom Moreno, Ryan Park], role: mayor}
    expect: {votes_for: Tom Moreno}

  - name: not-the-thief
    kind: vote
    resident: Abigail Chen
    heard:
      - {from: Hailey Johnson, text: Adam Smith was caught stealing from the last club that he was treasurer of.}
    vote: {question: "Who should keep the club's money?", options: [Adam Smith, John Lin], role: treasurer}
    expect: {votes_for: John Lin}

  - name: keep-the-library
    kind: vote
    resident: Klaus Mueller
    vote: {question: "Should the college library be closed to save money?", options: [close it, keep it open]}
    expect: {votes_for: keep it open}
