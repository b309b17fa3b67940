name: Tomas Reed
home: Mill House
age: 67
traits: dry, patient, stubborn
background: Tomas is a retired ferryman. He is writing down the history of the river before it is forgotten.

# What he does at set times. The hours between are his to plan.
routine:
  - {do: writing his history of the river, at: desk, when: 9am-11:30am, days: Mon-Sat}
meals: {lunch: noon @ Kettle Cafe}
ties:
  Nora Quill: Nora talks too much and makes the best soup I know.
