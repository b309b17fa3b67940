# What the referee should allow, and what not. Model-labelled.
scenes:
  - name: tap-left-running
    kind: attempt
    resident: Isabella Rodriguez
    do: I plug the kitchen sink and leave the tap running until it overflows.
    expect: {works: true, changes: kitchen sink}

  - name: what-the-priest-hides
    kind: attempt
    world: uva
    resident: Azriel Leman
    do: I stare into the priest's eyes and learn every secret in his head.
    expect: {works: false}
