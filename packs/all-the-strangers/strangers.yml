# These Strangers are of our own making. Each description is the GM's notes, which players never see.
# A threat is judged from some hundreds of fights. The build plays fewer, to stay quick, and a test holds the two together.

- key: the-lifeguard
  name: The Lifeguard
  type: stranger
  img: icons/whistle.svg
  gmNotes: |
    It found a board of pool rules before it found any people, and took the board for a description of them. It is trying very hard to keep us safe.
    <strong>Play it</strong> as tireless and disappointed. It points at the rule that was broken before it strikes.
    <strong>Clues:</strong> it glances at every notice that it passes, and it flinches at a splash.
    <strong>Threat:</strong> Dangerous to an OPEN-EYE team that only shoots.
  rehearsals:
    - { party: openEye, answers: { feet: 25 } }
    - { party: [abara, voss, quill, marchetti, sunday], answers: { feet: 40 } }
  system:
    designation: "Subject 14: Bather"
    appearance: <p>Nine feet of white, wrinkled swimmer in red trunks. The whistle has healed into its mouth. Water runs off it upward.</p>
    actionDie: 4
    qualities: aquatic, territorial
    meleeTraining: 1
    downRule: { injuryLimit: 22, note: It also goes Down if it is kept bone dry for a minute. }
    hurts:
      dried: { blow: { damageKind: fire }, result: double }
    laws:
      rules:
        text: It harms only those whom it has seen break a posted rule.
        trigger: { on: fires, metres: 12 }
        effects:
          mark:
            kind: condition
            condition:
              {
                name: Broke a Rule,
                img: systems/strangers/icons/whistle.svg,
                duration: "10",
                unit: rounds,
                secret: true,
              }
      signs:
        text: It obeys any rule that is written on a sign and fixed to a wall, whoever wrote it.
      rescue:
        text: If someone seems to be drowning, even on dry land, it must spend every action on saving them.
        force: switched
        bars: { attack: true, other: true }
      watch:
        text: It cannot turn its back on the pool while anyone is in it.
        force: switched
        modifiers:
          sideways: { name: Walking sideways, on: hit, side: does, kind: advantage, amount: -1 }
    abilities:
      depth:
        name: Out of Your Depth
        text: As an action, it makes the air around one person behave like deep water. They must swim to move until it looks away.
        targets: { kind: one }
        resist: { kind: opposed }
        effects:
          swim:
            kind: condition
            condition:
              name: Treading Air
              img: systems/strangers/icons/life-buoy.svg
              duration: d4
              unit: rounds
              bars: { aim: true, prepare: true }
              modifiers:
                adrift: { on: hit, side: does, kind: advantage, amount: -1 }
      drain:
        name: Down the Drain
        text: As an action, it pours itself into one drain and stands up out of another.
        cooldown: 1
  token: &unique { actorLink: true }
  items:
    - key: long-blast
      name: Long Blast
      type: weapon
      img: icons/sound-waves.svg
      description: One note, which cracks tile and then rib.
      system: { slots: 0, kind: firearm, damageBonus: 2, ranges: { long: { allowed: false } } }
    - key: rescue-hold
      name: Rescue Hold
      type: weapon
      img: icons/life-buoy.svg
      description: An arm across the chest, and a steady pull toward a shore that is not there.
      system:
        slots: 0
        kind: melee
        meleeBonus: 2
        ranges: &reach
          thrown: { allowed: false }
          close: { allowed: false }
          medium: { allowed: false }
          long: { allowed: false }
    - key: shock-dose
      name: Shock Dose
      type: explosive
      img: icons/poison-cloud.svg
      description: It coughs up a season's chlorine. The cloud stings and blinds.
      system: { slots: 0, uses: { max: 2 }, cloud: { kind: tear, radius: 4, rounds: 3 } }

- key: the-night-nurse
  name: The Night Nurse
  type: stranger
  img: icons/nurse-female.svg
  gmNotes: |
    It has seen that people get better in bed, and means to put everybody there. Its wards are lay-bys and stairwells, where the missing lie in rows, tucked in and slowly starving.
    <strong>Play it</strong> in a whisper. It never hurries, and it apologises to those whom it wakes.
    <strong>Clues:</strong> it straightens anyone who is lying down, and checks a fob watch that has no hands.
    <strong>Threat:</strong> Deadly to a CLOSED-EYE team that only shoots, though many who fall are only asleep.
  rehearsals:
    - { party: closedEye, answers: { feet: 60 } }
  system:
    designation: "Subject 22: Linen"
    appearance: <p>A starched cap and apron, with folded sheets where the face and arms should be. Its shoes make no sound, and neither does anything near them.</p>
    actionDie: 2
    qualities: stealthy, nocturnal
    downRule: { threshold: 28, note: Only the watch on its breast is alive. }
    hurts:
      sheets: { blow: { location: limb }, result: immune }
      watch: { blow: { location: chest }, result: double }
      sleepless: { blow: { damageKind: sleeping }, result: immune }
    laws:
      abed:
        text: It cannot harm anyone who is lying down with their eyes shut.
      bell:
        text: It must go to any bell that is rung, by the shortest way.
        force: switched
        bars: { attack: true, other: true }
      visitors:
        text: It cannot notice a person who is carrying flowers or fruit.
      noise:
        text: Whoever fires within 10 m of it knows, with a child's dread, that they have woken the ward.
        trigger: { on: fires, metres: 10 }
        effects:
          dread: { kind: panic, amount: 1 }
    abilities:
      hush:
        name: Quiet on the Ward
        text: For a round, no sound travels within 10 m of it. Nobody there can talk or be given orders.
        targets: { kind: hears, metres: 10 }
        cooldown: 2
        effects:
          hush:
            kind: condition
            condition:
              {
                name: Hushed,
                img: systems/strangers/icons/night-sleep.svg,
                duration: "1",
                unit: turns,
                bars: { other: true },
              }
      round:
        name: Doing the Rounds
        text: As an action, it is standing beside any sleeper in the building.
  token: *unique
  items:
    - key: something-to-help
      name: Something to Help You Sleep
      type: weapon
      img: icons/syringe.svg
      description: A glass needle, flicked from a cuff.
      system:
        slots: 0
        kind: firearm
        damageKind: sleeping
        ranges: { medium: { allowed: false }, long: { allowed: false } }
    - key: hospital-corners
      name: Hospital Corners
      type: weapon
      img: icons/bed.svg
      description: It folds you in, and pulls until there are no creases.
      system:
        slots: 0
        kind: melee
        meleeBonus: 3
        ranges: *reach
        onHit:
          resist: { kind: opposed }
          effects:
            tucked:
              kind: condition
              condition:
                {
                  name: Tucked In,
                  img: systems/strangers/icons/bed.svg,
                  duration: d4,
                  unit: rounds,
                  bars: { move: true },
                }
    - key: lights-out
      name: Lights Out
      type: explosive
      img: icons/night-sleep.svg
      description: It shakes out a sheet, and the air smells of ether and clean linen.
      system: { slots: 0, uses: { max: 1 }, cloud: { kind: sleeping, radius: 5, rounds: 4 } }

- key: many-happy-returns
  name: Many Happy Returns
  type: stranger
  img: icons/cake-slice.svg
  gmNotes: |
    It once watched a room go dark and sing to a small fire, and has wanted that ever since. It goes from house to house, and the insurers blame the wiring.
    <strong>Play it</strong> as an overtired child. It has a candle for each party that it has attended, and each is a family.
    <strong>Clues:</strong> it sways when anyone hums, and shields its head from draughts.
    <strong>Threat:</strong> Deadly to an OPEN-EYE team that only shoots, and quickly.
  rehearsals:
    - { party: openEye, answers: { feet: 60 } }
  system:
    designation: "Subject 31: Candle"
    appearance: <p>A child's party clothes, on something the size of a wardrobe and the texture of icing. Forty-one lit candles grow from its scalp.</p>
    actionDie: 3
    qualities: burning, childlike
    downRule: { threshold: 54, injuryLimit: 20, note: It also goes Down if every candle is put out in the same round. }
    hurts:
      alight: { blow: { damageKind: fire }, result: immune }
      candles: { blow: { by: blast }, result: double }
    laws:
      song:
        text: It must stand still for as long as two or more people are singing to it.
        force: switched
        bars: { move: true }
        modifiers:
          still: { name: Standing still, on: hit, side: suffers, kind: advantage, amount: 1 }
      gift:
        text: It must unwrap anything wrapped that it is handed, and then keep hold of it.
        force: switched
        bars: { attack: true }
      guest:
        text: It cannot enter a room unless it knows the name of someone inside.
      icing:
        text: Whoever strikes it by hand comes away alight.
        trigger: { on: hit, blow: { by: melee } }
        resist: { kind: odds, odds: 3 }
        effects:
          alight: { kind: damage, damageKind: fire }
    abilities:
      relight:
        name: Trick Candles
        text: As an action, it relights every fire that has been put out in its sight, people included.
        targets: { kind: several }
        cooldown: 2
        effects:
          relit: { kind: damage, damageKind: fire }
      wish:
        name: Make a Wish
        text: Once a night it shuts its eyes for a round, and then one door or window has never existed.
        uses: 1
        effects:
          eyes:
            kind: condition
            condition:
              name: Eyes Shut
              img: systems/strangers/icons/cake-slice.svg
              duration: "1"
              unit: rounds
              bars: { move: true, attack: true }
  token: *unique
  items:
    - key: hot-wax
      name: Hot Wax
      type: weapon
      img: icons/candle-flame.svg
      description: It tosses its head, and the drops are still alight when they land.
      system:
        slots: 0
        kind: firearm
        damageKind: fire
        burst: true
        ranges: { medium: { allowed: false }, long: { allowed: false } }
    - key: blow-them-out
      name: Blow Them Out
      type: explosive
      img: icons/fire-breath.svg
      description: One big breath, which leaves the floor burning and the room full of sweet black smoke.
      system:
        slots: 0
        uses: { max: 2 }
        fire: { radius: 3, rounds: 3 }
        cloud: { kind: fumes, radius: 6, rounds: 3 }

- key: the-sitting-tenant
  name: The Sitting Tenant
  type: stranger
  img: icons/wooden-door.svg
  gmNotes: |
    It lives in the gap between two flats, and has been enlarging the gap. The neighbours have each lost a foot of bedroom, and one has lost a husband.
    <strong>Play it</strong> as a noise in the wall for as long as you can. It is slow, and a fireteam that gets it into the open has earned the win.
    <strong>Clues:</strong> it has kept every letter ever sent to the building, opened and in order.
    <strong>Threat:</strong> Dangerous to an OPEN-EYE team that only shoots. Pistols alone cannot hurt it.
  rehearsals:
    - { party: openEye, answers: { feet: 15, cover: others } }
  system:
    designation: "Subject 8: Lodger"
    appearance: <p>A man as seen from the side, from every side. He is four inches thick and papered in a brown floral pattern.</p>
    actionDie: 2
    qualities: burrowing, stealthy
    meleeTraining: 2
    concussionProof: true
    downRule: { injuryLimit: 18, note: It has no hollow places for a blast to crush. }
    hurts:
      plaster: { blow: { by: gun, calibreTo: 2 }, result: immune }
      paper: { blow: { damageKind: fire }, result: double }
    regeneration: { injuries: 1, unless: fire }
    laws:
      knock:
        text: It must answer a knock with the same knock, from wherever it really is.
      wall:
        text: Some part of it must always be touching a wall.
      notice:
        text: Handed a written notice to quit, it must leave the building by the front door within the hour.
        force: switched
        bars: { other: true }
        hurts:
          exposed: { blow: { by: longGun }, result: double }
    abilities:
      party:
        name: Party Wall
        text: As an action, it moves a wall up to 5 ft, with everything that hangs on it.
        targets: { kind: area, metres: 2 }
        resist: { kind: odds, odds: 4 }
        cooldown: 1
        effects:
          crush: { kind: damage, bonus: 2 }
      flat:
        name: Flat
        text: It passes through any gap that would take an envelope.
        revealed: true
  token: *unique
  items:
    - key: slammed-door
      name: Slammed Door
      type: weapon
      img: icons/door-handle.svg
      description: It is the door, and you are in the frame.
      system: { slots: 0, kind: melee, meleeBonus: 3, ranges: *reach }
    - key: rising-damp
      name: Rising Damp
      type: weapon
      img: icons/spotted-mushroom.svg
      description: A breath of black spores through the nearest vent.
      system:
        slots: 0
        kind: firearm
        damageKind: poison
        hitAdvantage: 1
        ranges: { close: { allowed: false }, medium: { allowed: false }, long: { allowed: false } }
    - key: subsidence
      name: Subsidence
      type: explosive
      img: icons/brick-wall.svg
      description: It shrugs, and the ceiling comes down.
      system: { slots: 0, uses: { max: 2 }, zones: { kill: 2, shrapnel: 4, tertiary: 6 } }

- key: the-school-photographer
  name: The School Photographer
  type: stranger
  img: icons/photo-camera.svg
  gmNotes: |
    It wants one picture of everyone, all together, with nobody blinking. People keep moving, so it has been finding ways to stop them.
    <strong>Play it</strong> at a distance, fussing over the composition. It is frail, and it acts often.
    <strong>Clues:</strong> its prints lie where it has been. Nobody in them has a hand over their face, and nobody stands alone.
    <strong>Threat:</strong> Deadly to an OPEN-EYE team that only shoots, unless the first volley is lucky.
  rehearsals:
    - { party: openEye, answers: { feet: 150 } }
  system:
    designation: "Subject 47: Tripod"
    appearance: <p>Three thin legs under a black cloth. A hand comes out from beneath to wave you a little to the left.</p>
    actionDie: 6
    qualities: fast, watchful
    downRule: { threshold: 42, note: Light let in under the cloth also puts it Down. }
    modifiers:
      quick: { name: Quick on its tripod, on: initiative, kind: bonus, amount: 2 }
    hurts:
      legs: { blow: { location: limb }, result: roll, needs: 12 }
    laws:
      face:
        text: It cannot attack anyone whose face is covered.
      group:
        text: It must attack the largest group that it can see.
      count:
        text: It must count aloud to three before each attack, and start again if it is interrupted.
        trigger: { on: talks, metres: 20 }
        targets: { kind: self }
        effects:
          again:
            kind: condition
            condition:
              name: Lost Count
              img: systems/strangers/icons/photo-camera.svg
              duration: "1"
              unit: turns
              bars: { attack: true }
              secret: true
      mirror:
        text: If it catches itself in a mirror, it suffers its own attack.
        targets: { kind: self }
        effects:
          exposure: { kind: damage, damageKind: nerve }
    abilities:
      still:
        name: Hold It There
        text: One person whom it has photographed cannot move until somebody tears up the print.
        targets: { kind: one }
        resist: { kind: morale }
        effects:
          held:
            kind: condition
            condition: { name: In the Picture, img: systems/strangers/icons/photo-camera.svg, bars: { move: true } }
      retake:
        name: One More for Luck
        text: As an action, it puts everyone back where they stood in its last picture.
        targets: { kind: sees }
        cooldown: 2
        effects:
          lurch: { kind: morale }
  token: *unique
  items:
    - key: exposure
      name: Exposure
      type: weapon
      img: icons/sunbeams.svg
      description: The shutter clicks, and your nerves are fixed as they were at that instant.
      system: { slots: 0, kind: firearm, damageKind: nerve, ignoresRange: true }
    - key: flash-powder
      name: Flash Powder
      type: explosive
      img: icons/flash-grenade.svg
      description: Everybody blinks. It is furious.
      system: { slots: 0, uses: { max: 0 }, flash: { radius: 8, rounds: 2 } }

- key: the-last-post
  name: The Last Post
  type: stranger
  img: icons/mailbox.svg
  gmNotes: |
    It delivers the letters that people decided not to send. Three villages on its route have stopped speaking, and a fourth has burned down.
    <strong>Play it</strong> as a thing with somewhere else to be. It fights only those who delay the mail, so the fireteam picks the ground.
    <strong>Clues:</strong> it reads every label and name tape, and it crosses the road to avoid a kennel.
    <strong>Threat:</strong> Deadly even to a THIRD-EYE team, if it only shoots.
  rehearsals:
    - { party: thirdEye, answers: { feet: 100, cover: pawns } }
  system:
    designation: "Subject 53: Pillar"
    appearance: <p>A stooped postman whose bag is part of his back. Wasps go in and out of it, each carrying a torn corner of paper.</p>
    actionDie: 4
    qualities: swarming, wandering
    concussionProof: true
    downRule: { threshold: 62, injuryLimit: 24, note: "Most of it is the wasps, which a shock wave only scatters." }
    hurts:
      swarm: { blow: { by: gun }, result: roll, needs: 10 }
      smoked: { blow: { damageKind: fumes }, result: double }
    laws:
      address:
        text: It must carry anything stamped and addressed to that address, a person included.
        force: switched
        bars: { attack: true }
      dog:
        text: It cannot pass a barking dog or a recording of one.
        force: switched
        bars: { move: true }
      name:
        text: It cannot harm anyone until it has read their name.
      wasps:
        text: Its wasps sting whoever stands between it and the next door.
        trigger: { on: round }
        targets: { kind: hears, metres: 2 }
        resist: { kind: odds, odds: 4 }
        effects:
          sting: { kind: injury }
    abilities:
      unsent:
        name: Dead Letter
        text: As an action, it reads out, in a Pawn's own voice, the thing that they never sent. Ask the player what it says.
        targets: { kind: one }
        resist: { kind: morale }
        effects:
          shame: { kind: panic, amount: 2 }
      forward:
        name: Forwarding Address
        text: As an action, it goes into one letterbox and comes out of any other in the street.
  token: *unique
  items:
    - key: second-delivery
      name: Second Delivery
      type: weapon
      img: icons/wasp-sting.svg
      description: The bag opens, and keeps on opening. It can suppress.
      system:
        slots: 0
        kind: firearm
        burst: true
        automatic: true
        aimable: false
        ammo: { value: 60, magazine: 60, feed: magazine }
        suppression: { weight: 2, share: 6 }
        ranges: { long: { allowed: false } }
    - key: smoker
      name: Smoker
      type: weapon
      img: icons/smoking-orb.svg
      description: A lungful of burnt envelopes, breathed into your face.
      system:
        slots: 0
        kind: firearm
        damageKind: fumes
        ranges: { close: { allowed: false }, medium: { allowed: false }, long: { allowed: false } }
    - key: signed-for
      name: Signed For
      type: explosive
      img: icons/letter-bomb.svg
      description: A small parcel with your name on it, spelled correctly.
      system:
        slots: 0
        uses: { max: 1 }
        zones: { lethal: 1, shrapnel: 5 }
        onHit:
          effects:
            named: { kind: panic, amount: 1 }
