# A fight of our own writing. docs/contributing.md describes the format.
- key: closing-time
  name: Closing Time
  cast:
    - { key: juno-ashgrove, players: own, system: { frag: { value: 2 } }, tokens: [{ at: [4, 6] }] }
    - { key: nine, players: own, system: { frag: { value: 1 } }, tokens: [{ at: [5, 8] }] }
    - { key: briar-kessel, players: own, system: { frag: { value: 1 } }, tokens: [{ at: [3, 9] }] }
    - key: static-husk
      tokens:
        - { at: [10, 5], name: Husk 1 }
        - { at: [11, 10], name: Husk 2 }
    - { key: the-curator, system: { frag: { value: 4 } }, tokens: [{ at: [19, 8] }] }
  scene:
    name: The private collection
    size: [24, 16]
    ground: "#14112a"
    darkness: 0.45
    areas:
      - { box: [0, 0, 24, 16], color: "#1f1b3a", floor: flags }
      - { name: Foyer, box: [1, 4, 6, 8], color: "#5d5590", floor: chequer }
      - { name: Long gallery, box: [7, 2, 10, 12], color: "#51447f", floor: planks }
      - { name: New acquisitions, box: [17, 4, 6, 8], color: "#64356f", floor: tiles }
      - { box: [1.4, 7, 19.2, 2], color: "#8c2352", floor: carpet }
    props:
      desk: [[1.4, 10.8, 2.6, 1]]
      bench: [[3.8, 4.2, 2.4, 1], [11, 4, 2, 1], [12, 11, 2, 1]]
      paintings: [[11, 2.15, 6, 0.26], [7.5, 13.59, 9, 0.26]]
      pillar: [[8, 5, 1, 1], [8, 10, 1, 1], [15, 5, 1, 1], [15, 10, 1, 1]]
      statue: [[9, 3, 1, 1], [14, 3, 1, 1], [9, 12, 1, 1], [15, 12, 1, 1]]
      showcase: [[21.3, 5.3, 1.3, 1.3], [21.3, 7.35, 1.3, 1.3], [21.3, 9.4, 1.3, 1.3]]
    walls:
      - [1, 7, 1, 4, 7, 4, 7, 2, 17, 2, 17, 4, 23, 4, 23, 12, 20, 12]
      - [19, 12, 17, 12, 17, 14, 7, 14, 7, 12, 1, 12, 1, 9]
      - [17, 4, 17, 6]
      - [17, 10, 17, 12]
    doors:
      - { line: [1, 7, 1, 9], state: locked }
      - { line: [17, 6, 17, 10], state: open }
      - { line: [19, 12, 20, 12] }
    lights:
      - { at: [4, 8], bright: 2, dim: 4, tint: warm }
      - { at: [12, 4], bright: 2, dim: 4, tint: blue }
      - { at: [12, 12], bright: 2, dim: 4, tint: blue }
      - { at: [21.5, 8], bright: 3, dim: 5 }
  pages:
    - name: The fight
      text: |
        > The invitation said to come after closing. At the far end of the gallery stand three glass cases, clean and
        > empty, and each has a label with one of your names on it.

        @UUID[Actor.$the-curator]{The Curator} would rather take them undamaged. He sends the two
        @UUID[Actor.$static-husk]{Husks} ahead. He starts with the FRAG for one great blow, and Parries to build another.

        - Press Begin Combat in the tracker, and choose the side that opens.
        - To attack, target a token, open the attacker's sheet and click a weapon or a Skill.
        - Remind the players to spend FRAG on Skills and Breakers. With weapons alone, they will probably lose.
        - The defender answers from the card in chat. You can answer for anyone.
        - Players see only what their characters see. So do you while one is selected: click bare floor to see it all.
        - The street door has locked behind them. The only other way out is past the Curator.
        - If the game is paused, unpause it, or the players cannot move.

        He gives up once somebody breaks a case that has an exhibit in it. What climbs out is your next session.
