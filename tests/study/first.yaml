start: "09:00"
hours: 0.25
interventions:
  - {at: "09:05", resident: Tom, whisper: The bridge is closing.}
conditions:
  full: {without: [reflection, planning]}
