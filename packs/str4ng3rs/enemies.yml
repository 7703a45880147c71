- key: static-husk
  name: Static Husk
  type: str4ng3r
  img: icons/shambling-zombie.svg
  gmNotes: |
    What is left when a gauge burns out with someone still inside it. Husks come in groups, and always Guard.
  system:
    side: enemy
    classification: stranger
    stigma: Static
    stats: { strength: 5, perception: 4, endurance: 2, charisma: 1, intelligence: 1, agility: 4, luck: 2 }
    toughness: { value: 3, bonus: -4 }
  token:
    actorLink: false
    disposition: -1
    displayBars: 40
    bar1: { attribute: health }
    bar2: { attribute: toughness }
  items:
    - key: crackling-grip
      name: Crackling Grip
      type: armament
      img: icons/grab.svg
      description: |
        Its fingers hum like a bad cable.
      system:
        formula: "1d4"

- key: needle-widow
  name: Needle Widow
  type: str4ng3r
  img: icons/hanging-spider.svg
  gmNotes: |
    She was a seamstress, and still thinks of it as the same trade. She keeps her distance and prefers to Dodge.
  system:
    side: enemy
    classification: hybrid
    stigma: Venom
    stats: { strength: 3, perception: 7, endurance: 3, charisma: 5, intelligence: 5, agility: 8, luck: 5 }
    toughness: { value: 8 }
  token:
    actorLink: false
    disposition: -1
    displayBars: 40
    bar1: { attribute: health }
    bar2: { attribute: toughness }
  items:
    - venom-fang
    - light-on-your-feet
    - key: hollow-needle
      name: Hollow Needle
      type: armament
      img: icons/sewing-needle.svg
      description: |
        Neurotoxin, a drop at a time.
      system:
        reach: ranged
        formula: "2"
        bypassesToughness: true
    - key: thread-the-room
      name: Thread the Room
      type: skill
      img: icons/spider-web.svg
      description: |
        She pulls, and every strand goes taut.
      system:
        reach: ranged
        formula: "1d6"
        cost: 2
        targets: 3
        gives:
          snared:
            condition:
              name: Snared
              duration: "2"
              modifiers:
                dodge: { "on": dodge, amount: -2 }
                attack: { "on": attack, amount: -1 }

- key: the-curator
  name: The Curator
  type: str4ng3r
  img: icons/duality-mask.svg
  gmNotes: |
    He collects Stigmas, and keeps their former owners behind glass. He Parries whenever he can, then spends it all at once.
  rehearsals:
    - { party: three, enemies: [the-curator, static-husk, static-husk] }
  system:
    side: enemy
    classification: supernatural
    stigma: Glass
    stats: { strength: 7, perception: 7, endurance: 8, charisma: 7, intelligence: 9, agility: 5, luck: 5 }
    toughness: { value: 13 }
    level: 3
  token:
    actorLink: false
    disposition: -1
    displayBars: 40
    bar1: { attribute: health }
    bar2: { attribute: toughness }
  items:
    - event-horizon
    - flashpoint
    - key: display-cane
      name: Display Cane
      type: armament
      img: icons/wizard-staff.svg
      description: |
        The handle is somebody's frozen scream.
      system:
        formula: "1d6 + 1"
    - key: pane-storm
      name: Pane Storm
      type: skill
      img: icons/shattered-glass.svg
      description: |
        Every case in the room opens outward.
      system:
        reach: ranged
        formula: "1d6"
        usesStigma: true
        cost: 2
        targets: 2
    - key: permanent-collection
      name: Permanent Collection
      type: breakerMove
      img: icons/mirror-mirror.svg
      description: |
        He has a space on the wall that is just your size.
      system:
        reach: ranged
        formula: "2d6"
        usesStigma: true
        breaker: { kind: drain, amount: 2, stat: intelligence }
