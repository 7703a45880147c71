# The tables of Generate a Stranger. Their rows are written in generator/, one fascination at a time, under each table's
# key. A row is a map, or one line with a bar between its `columns`. A column with a capital becomes a labelled
# paragraph, and `rules` is written in the words of generator/templates.yml.

- key: fascinations
  name: "Stranger 1: Fascinations"
  img: icons/all-seeing-eye.svg
  description: |
    What it is about us that a Stranger cannot leave alone. Roll here first.
    In each other table, choose among the rows that begin with its name. Those named Spare are for a fascination of your own.

- key: aliases
  name: "Stranger 2: Names"
  img: icons/id-card.svg
  columns: [name, Codeword]
  description: Its true name, which is a secret, and the word in its designation, which players know.

- key: bodies
  name: "Stranger 3: Bodies"
  img: icons/spectre.svg
  columns: [text, img, rules]
  description: What the Pawns see. The row's picture becomes the Stranger's.

- key: laws
  name: "Stranger 4: Laws"
  img: icons/scales.svg
  columns: [text, Clue, rules]
  description: A Stranger has three. Each comes with a clue from which players could work it out.

- key: abilities
  name: "Stranger 5: Abilities"
  img: icons/aura.svg
  columns: [name, text, rules]
  description: A Stranger has two. Players read the name and the text once they have seen one used.

- key: attacks
  name: "Stranger 6: Attacks"
  img: icons/striking-splinter.svg
  columns: [name, text, rules]
  description: A Stranger has two, and the first works at a distance. A row may also link to a weapon or an explosive.

- key: weaknesses
  name: "Stranger 7: Weaknesses"
  img: icons/cracked-glass.svg
  columns: [text, Clue, rules]
  description: A Stranger has one, with a clue that points to it.

- key: missions
  name: "Stranger 8: Missions"
  img: icons/full-folder.svg
  description: Players are briefed with the name, the first paragraph, the insertion and the objective. The rest is the GM's.

- key: complications
  name: "Stranger 9: Complications"
  img: icons/spy.svg
  description: Who else is there, and how the team gets out. Each suits any mission.
