# Each journal's chapters are files in rulebook/all-the-strangers/.
- key: all-the-strangers
  name: "All the Strangers 1: Field Manual"
  chapters:
    - README
    - how-to-play
    - the-sheet
    - rolls
    - turns
    - shooting
    - harm
    - morale-and-panic
    - suppression
    - melee
    - explosives
    - gear
    - the-catalogue
    - time-outside-a-fight
    - npcs-and-strangers
    - the-dossier
    - aftermath
    - making-a-pawn
    - reference
  was:
    the-sheet: the-sheet
    gear: gear
    turns: turns
    harm: harm
    morale-and-panic: morale-and-panic
    time-outside-a-fight: tasks-and-time
    npcs-and-strangers: npcs-and-strangers
    the-dossier: the-dossier
    aftermath: aftermath
    the-gms-screen: the-gms-screen
    house-rules-and-automation: house-rules-and-automation

- key: campaign
  name: "All the Strangers 2: The Campaign"
  chapters:
    - the-campaign
    - the-operation
    - rosters
    - recruiting
    - briefing
    - refit
    - debrief
    - budget
    - reports
    - names-and-aesthetics
  was:
    the-operation: the-operation
    rosters: rosters
    recruiting: recruiting
    briefing: briefing
    refit: refit
    debrief: debrief
    reports: reports
    budget: budget

- key: missions
  name: "All the Strangers 3: Running a Mission (GM)"
  chapters: [mission-control, mission-files, clues, tasks, the-missions-clock, running-a-fight, your-call]
  was:
    mission-files: mission-files
    clues: clues
    tasks: tasks
    the-missions-clock: the-missions-clock

- key: home-made
  name: "All the Strangers 4: Writing a Stranger (GM)"
  chapters:
    - writing-a-stranger
    - laws
    - abilities
    - what-hurts-it
    - conditions-of-your-own
    - modifiers
    - secret-modifiers
    - active-effects
  was:
    modifiers: modifiers
    secret-modifiers: secret-modifiers
    abilities: abilities
    what-hurts-it: what-hurts-it
    laws: laws
    conditions-of-your-own: conditions-of-your-own
    active-effects: active-effects
    str4ng3rs-and-the-stolen-world: modifiers
