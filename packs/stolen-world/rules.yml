# Each journal's chapters are files in rulebook/stolen-world/.
- key: stolen-world
  name: "The Stolen World: Rulebook"
  chapters:
    - README
    - how-to-play
    - dice-and-actions
    - days
    - combat
    - wounds-and-death
    - the-hounds
    - notes
    - the-lead-spear
    - making-a-character
    - reference
  was:
    dice-and-actions: dice-and-actions
    combat: combat
    the-hounds: the-hounds
    days: days
    the-lead-spear: the-lead-spear
    curses-blessings-and-conditions: notes
    settings: how-to-play
    macros: reference

- key: stolen-world-gm
  name: "The Stolen World: For the GM"
  chapters: [running-the-game, writing-foes]
