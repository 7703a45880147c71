# A fight of our own writing. docs/contributing.md describes the format.
- key: the-tenth-part
  name: The Tenth Part
  cast:
    - { key: oda, players: own, tokens: [{ at: [7, 7] }] }
    - { key: wick, players: own, tokens: [{ at: [6, 9] }] }
    - { key: marl, players: own, tokens: [{ at: [4, 6] }] }
    - { key: ysolde, players: own, tokens: [{ at: [2, 8] }] }
    - { key: tithe-reeve, tokens: [{ at: [14, 8] }] }
    - key: gleaner
      tokens:
        - { at: [9, 4], name: Gleaner 1 }
        - { at: [8, 12], name: Gleaner 2 }
  scene:
    name: The toll bridge
    size: [24, 16]
    ground: "#2b2618"
    darkness: 0.3
    areas:
      - { box: [0, 0, 24, 16], color: "#5a5a30", floor: grass }
      - { box: [10.5, 0, 6, 16], color: "#54452b", floor: earth }
      - { name: River, box: [11, 0, 5, 16], color: "#33565c", floor: water }
      - { name: Road, box: [0, 6, 24, 4], color: "#866f47", floor: earth }
      - { box: [19, 5, 2, 1], color: "#866f47", floor: earth }
      - { box: [10.5, 6, 6, 4], color: "#8d8470", floor: flags }
      - { name: Tithe barn, box: [17, 1, 6, 4], color: "#7a5632", floor: planks }
    props:
      ruts: [[0, 6, 10.4, 4], [16.6, 6, 7.4, 4]]
      reeds:
        [
          [8.6, 3.4, 2.6, 2],
          [9.8, 2.4, 1.4, 1],
          [7.6, 11.4, 3.6, 2],
          [9.2, 13.4, 2, 1],
          [15.8, 12, 1.6, 1.5],
          [15.8, 13.5, 1, 1],
        ]
      rocks: [[12, 12, 1.4, 1], [14, 2.4, 1, 1], [5, 11, 1, 1], [18, 14, 1.4, 1]]
      parapet: [[10.5, 5.8, 6, 0.36], [10.5, 9.84, 6, 0.36]]
      scales: [[15, 7, 1, 1]]
      lamp: [[15.9, 5.5, 1, 1], [10.1, 9.5, 1, 1]]
      cart: [[18, 10.1, 2.4, 1.2]]
      hay: [[21.1, 1.2, 1.7, 1.7], [21.5, 10.6, 1.5, 1.5]]
      sacks: [[17.2, 2, 1, 2.8], [16.8, 9, 1.6, 1]]
      barrels: [[21.1, 4, 1.8, 0.9]]
      tree: [[0.4, 1.4, 3, 3], [4, 0.3, 2.6, 2.6], [1, 12, 3.2, 3.2], [20.4, 12.8, 2.8, 2.8]]
    walls:
      - [19, 5, 17, 5, 17, 1, 23, 1, 23, 5, 21, 5]
    doors:
      - { line: [19, 5, 21, 5] }
    lights:
      - { at: [16.4, 6], bright: 2, dim: 4, tint: flame }
      - { at: [10.6, 10], bright: 2, dim: 4, tint: flame }
      - { at: [20, 3], bright: 0, dim: 2.5, tint: warm }
    regions:
      - { name: Tithe barn, box: [17, 1, 6, 4], kind: dark }
  pages:
    - name: The fight
      text: |
        > There is one bridge, and a man on it with a pair of scales. He has looked in your bags and found too little
        > to take a tenth of. Now he is looking at your hands.

        The @UUID[Actor.$tithe-reeve]{Tithe-Reeve} holds the bridge and tries to make someone kneel. Two
        @UUID[Actor.$gleaner]{Gleaners} wait in the reeds for whoever falls, and would change sides for a meal.

        - Press Begin Combat in the tracker.
        - To act, open a character's sheet, click the dice to spend, and press Act or Attack.
        - Saves are paid from the dice that a turn leaves, and the Reeve attacks three times.
        - A low die on the card can be clicked, to Strain it.
        - The first wound calls the Hounds. Watch the top of the tracker, and leave before they come.
        - Players see only what their characters see. So do you while one is selected: click bare ground to see it all.
        - If the game is paused, unpause it, or the players cannot move.

        The barn is shut, and dark but for one candle. It holds a week of food, all of it somebody's tenth.
