# Each entry is a journal, and each chapter a file in rulebook/str4ng3rs/. Worlds may link to the pages under `was`.
- key: str4ng3rs
  name: "STR4NG3RS: Rulebook"
  chapters:
    - README
    - how-to-play
    - rolls-and-stats
    - frag
    - fights
    - attack-and-defense
    - harm
    - skills-and-breakers
    - paradigms
    - conditions
    - making-a-character
    - house-rules
    - reference
  was:
    an-exchange: attack-and-defense
    each-rule: reference
    modifiers-and-conditions: modifiers-and-conditions
    house-rules: house-rules
    writing-a-paradigm: paradigms
    macros: beyond-this-book
- key: str4ng3rs-gm
  name: "STR4NG3RS: For the GM"
  chapters: [running-the-game, writing-enemies, writing-paradigms, rehearsing, your-call]
