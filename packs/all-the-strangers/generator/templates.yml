# What the words in a row's `rules` stand for. A row lists some, with commas between, and they are laid over each other.
# =1 is the first value after the word, as a number, and $1 the same as text. $2+ is the second and all that follow.

# Bodies
slight: { actionDie: 6, downRule: { injuryLimit: 20 } }
lean: { actionDie: 4, meleeTraining: 1, downRule: { injuryLimit: 26 } }
heavy: { actionDie: 3, meleeTraining: 1, downRule: { injuryLimit: 30 } }
vast: { actionDie: 2, meleeTraining: 2, downRule: { injuryLimit: 38 } }

# Weaknesses
doubleIn: { hurts: { $1: { blow: { location: $1 }, result: double } } }
doubleBy: { hurts: { $1: { blow: { by: $1 }, result: double } } }
doubleWith: { hurts: { $1: { blow: { damageKind: $1 }, result: double } } }

# What a Law does while it is in force
switched: { force: switched }
rooted: { bars: { move: true } }
noAttack: { bars: { attack: true } }
noAbilities: { bars: { other: true } }
harmless: { bars: { attack: true, other: true } }
exposed: { modifiers: { exposed: { name: Off its guard, on: hit, side: suffers, kind: advantage, amount: 1 } } }
wild: { modifiers: { wild: { name: Put off, on: hit, side: does, kind: advantage, amount: -1 } } }
mends: { regeneration: { injuries: =1 } }

# What sets a Law off, and within how many metres
round: { trigger: { on: round } }
fires: { trigger: { on: fires, metres: =1 } }
talks: { trigger: { on: talks, metres: =1 } }
moves: { trigger: { on: moves, metres: =1 } }
panics: { trigger: { on: panics, metres: =1 } }
falls: { trigger: { on: falls, metres: =1 } }
hitBy: { trigger: { on: hit, metres: =2, blow: { by: $1 } } }
hitIn: { trigger: { on: hit, blow: { location: $1 } } }

# Whom it reaches, how they resist, and how often it can be used
self: { targets: { kind: self } }
one: { targets: { kind: one, metres: =1 } }
area: { targets: { kind: area, metres: =1 } }
sees: { targets: { kind: sees, metres: =1 } }
hears: { targets: { kind: hears, metres: =1 } }
odds: { resist: { kind: odds, odds: =1 } }
opposed: { resist: { kind: opposed } }
byMorale: { resist: { kind: morale } }
uses: { uses: =1 }
cooldown: { cooldown: =1 }

# Effects
damage: { effects: { damage: { kind: damage, bonus: =1 } } }
burn: { effects: { burn: { kind: damage, damageKind: fire, bonus: =1 } } }
injury: { effects: { injury: { kind: injury } } }
panic: { effects: { panic: { kind: panic, amount: =1 } } }
check: { effects: { check: { kind: morale } } }
heal: { effects: { heal: { kind: heal, amount: =1 } } }

# Conditions, each given its turns and then its name
held:
  effects:
    held:
      kind: condition
      condition:
        <<: &lasting { name: $2+, duration: $1, unit: turns }
        img: systems/strangers/icons/manacles.svg
        bars: { move: true }
stayed:
  effects:
    stayed:
      kind: condition
      condition: { <<: *lasting, img: systems/strangers/icons/halt.svg, bars: { attack: true } }
stopped:
  effects:
    stopped:
      kind: condition
      condition:
        <<: *lasting
        img: systems/strangers/icons/pause-button.svg
        bars: { move: true, attack: true, aim: true, prepare: true, other: true }
pauses:
  targets: { kind: self }
  effects:
    pauses:
      kind: condition
      condition:
        <<: *lasting
        img: systems/strangers/icons/pause-button.svg
        bars: { move: true, attack: true, other: true }
        secret: true
fumbling:
  effects:
    fumbling:
      kind: condition
      condition: { <<: *lasting, img: systems/strangers/icons/hand-bandage.svg, bars: { aim: true, prepare: true } }
mute:
  effects:
    mute:
      kind: condition
      condition: { <<: *lasting, img: systems/strangers/icons/silenced.svg, bars: { other: true } }
shaky:
  effects:
    shaky:
      kind: condition
      condition:
        <<: *lasting
        img: systems/strangers/icons/sight-disabled.svg
        modifiers: { shaky: { on: hit, side: does, kind: advantage, amount: -1 } }
sharp:
  effects:
    sharp:
      kind: condition
      condition:
        <<: *lasting
        img: systems/strangers/icons/eye-target.svg
        modifiers: { sharp: { on: hit, side: does, kind: advantage, amount: 1 } }
        secret: true
marked:
  effects:
    marked:
      kind: condition
      condition:
        <<: *lasting
        img: systems/strangers/icons/targeted.svg
        modifiers: { marked: { on: hit, side: suffers, kind: advantage, amount: 1 } }
veiled:
  effects:
    veiled:
      kind: condition
      condition:
        <<: *lasting
        img: systems/strangers/icons/invisible.svg
        modifiers: { veiled: { on: hit, side: suffers, kind: advantage, amount: -1 } }
frail:
  effects:
    frail:
      kind: condition
      condition:
        <<: *lasting
        img: systems/strangers/icons/cracked-glass.svg
        modifiers: { frail: { on: damage, side: suffers, kind: bonus, amount: 3 } }
slow:
  effects:
    slow:
      kind: condition
      condition:
        <<: *lasting
        img: systems/strangers/icons/snail.svg
        modifiers: { slow: { on: initiative, kind: bonus, amount: -4 } }
bleeding:
  effects:
    bleeding:
      kind: condition
      condition: { <<: *lasting, img: systems/strangers/icons/bleeding-wound.svg, harm: { kind: damage } }
dread:
  effects:
    dread:
      kind: condition
      condition: { <<: *lasting, img: systems/strangers/icons/screaming.svg, harm: { kind: panic } }

# Attacks. Any effects that follow one are those of a hit.
gun:
  type: weapon
  img: systems/strangers/icons/striking-splinter.svg
  system: { kind: firearm, damageBonus: =1, ranges: { long: &never { allowed: false } } }
far:
  type: weapon
  img: systems/strangers/icons/eye-target.svg
  system: { kind: firearm, damageBonus: =1, ignoresRange: true }
burst: { img: systems/strangers/icons/striking-balls.svg, system: { burst: true } }
melee:
  type: weapon
  img: systems/strangers/icons/grab.svg
  system: { kind: melee, meleeBonus: =1, ranges: { thrown: *never, close: *never, medium: *never, long: *never } }
blast:
  type: explosive
  img: systems/strangers/icons/bright-explosion.svg
  system: { uses: { max: 1 }, zones: { kill: =1, shrapnel: =2 } }
fire:
  type: explosive
  img: systems/strangers/icons/fire-zone.svg
  system: { uses: { max: 2 }, fire: { radius: =1, rounds: 3 } }
cloud:
  type: explosive
  img: systems/strangers/icons/poison-cloud.svg
  system: { uses: { max: 2 }, cloud: { kind: $1, radius: =2, rounds: 3 } }
flash:
  type: explosive
  img: systems/strangers/icons/sunbeams.svg
  system: { uses: { max: 2 }, flash: { radius: =1, rounds: 2 } }

# Complications: the key of one of our humans
npc: { npc: $1 }
