# The rules price Traits but list none, so all of these are house rules.

- key: dead-nerves
  name: Dead Nerves
  type: operativeTrait
  img: icons/stone-bust.svg
  description: |
    Has seen worse, and describes it over lunch.
    <em>House rule:</em> once a mission, a Morale check for meeting something terrible is free.
  system:
    grants:
      freeCheck: { kind: freeCheck, amount: 1, subject: horror }

- key: raised-under-shelling
  name: Raised Under Shelling
  type: operativeTrait
  img: icons/explosion-rays.svg
  description: |
    Finds it hard to sleep when things are quiet.
    <em>House rule:</em> once a mission, a Morale check for suppression or a nearby grenade is free.
  system:
    grants:
      freeCheck: { kind: freeCheck, amount: 1, subject: underFire }

- key: feels-no-pain
  name: Feels No Pain
  type: operativeTrait
  img: icons/stitched-wound.svg
  description: |
    Has to be told.
    <em>House rule:</em> once a mission, a Morale check for your own wound is free.
  system:
    grants:
      freeCheck: { kind: freeCheck, amount: 1, subject: wounded }

- key: never-sleeps
  name: Never Sleeps
  type: operativeTrait
  img: icons/coffee-cup.svg
  description: |
    Gave it up after the dreams began to take notes.
    <em>House rule:</em> you may Exhaust yourself 1 extra time between rests.
  system:
    grants:
      exhaust: { kind: exhaust, amount: 1 }

- key: no-pulse-to-speak-of
  name: No Pulse to Speak Of
  type: operativeTrait
  img: icons/dead-eye.svg
  description: |
    The medical officer has stopped asking.
    <em>House rule:</em> add 1 to your rolls to hit.
  system:
    modifiers:
      hitBonus: { on: hit, kind: bonus, amount: 1 }

- key: wrong-eyes
  name: Wrong Eyes
  type: operativeTrait
  img: icons/feline.svg
  description: |
    They shine in photographs.
    <em>House rule:</em> you see in the dark.
  system:
    senses: { sight: 999 }

- key: barely-breathes
  name: Barely Breathes
  type: operativeTrait
  img: icons/lungs.svg
  description: |
    Does it mostly to put others at ease.
    <em>House rule:</em> gas and smoke do nothing to you.
  system:
    grants:
      gasMask: { kind: gasMask, amount: 1 }

- key: former-auctioneer
  name: Former Auctioneer
  type: operativeTrait
  img: icons/shouting.svg
  description: |
    Can fit a whole eulogy into a reload.
    <em>House rule:</em> you get 2 more free words each turn.
  system:
    grants:
      words: { kind: words, amount: 2 }

- key: hostage-negotiator
  name: Hostage Negotiator
  type: operativeTrait
  img: icons/shaking-hands.svg
  description: |
    Has worked both ends of that telephone.
    <em>House rule:</em> NPCs take 2 more rounds to turn Hostile.
  system:
    grants:
      hostileDelay: { kind: hostileDelay, amount: 2 }

- key: taken-and-returned
  name: Taken and Returned
  type: operativeTrait
  img: icons/ufo.svg
  description: |
    Was gone for an hour, and came back four years older.
    <em>House rule:</em> your chance of knowing a Law of a new Stranger goes up by 2 in 6.
  system:
    grants:
      witness: { kind: witness, amount: 2 }

- key: struck-off
  name: Struck Off
  type: operativeTrait
  img: icons/scalpel.svg
  description: |
    The patients lived. That was the complaint.
    <em>House rule:</em> with a First-Aid Kit you can get someone who is Down fighting again.
  system:
    grants:
      revive: { kind: revive, amount: 1 }

- key: large-animal-vet
  name: Large-Animal Vet
  type: operativeTrait
  img: icons/bandage-roll.svg
  description: |
    Rounds the dose to the nearest horse.
    <em>House rule:</em> you get 1 more use from each First-Aid Kit.
  system:
    grants:
      kitUses: { kind: kitUses, amount: 1 }

- key: defrocked
  name: Defrocked
  type: operativeTrait
  img: icons/prayer-beads.svg
  description: |
    Still has the voice.
    <em>House rule:</em> you can remove 1 Panic a round, as a Shrink does.
  system:
    grants:
      curePanic: { kind: curePanic, amount: 1 }

- key: poacher
  name: Poacher
  type: operativeTrait
  img: icons/rabbit.svg
  description: |
    Thinks of everything as having a route to water.
    <em>House rule:</em> your traps roll damage with 1 more Advantage.
  system:
    modifiers:
      trapAdvantage: { on: damage, kind: advantage, amount: 1, only: { weapon: trap } }

- key: pest-control-licence
  name: Pest Control Licence
  type: operativeTrait
  img: icons/chemical-drop.svg
  description: |
    It does not say which pests.
    <em>House rule:</em> you are cleared for advanced grenades.
  system:
    grants:
      advancedGrenades: { kind: advancedGrenades, amount: 1 }

- key: appallingly-loud
  name: Appallingly Loud
  type: operativeTrait
  img: icons/megaphone.svg
  description: |
    Is often reported as several people.
    <em>House rule:</em> you suppress as 1 extra person.
  system:
    grants:
      suppressionWeight: { kind: suppressionWeight, amount: 1 }

- key: trawler-hand
  name: Trawler Hand
  type: operativeTrait
  img: icons/lightning-storm.svg
  description: |
    Has never been dry, and does not see the appeal.
    <em>House rule:</em> weather gives you no Disadvantage to hit.
  system:
    grants:
      ignoreDisadvantage: { kind: ignoreDisadvantage, amount: 1, subject: weather }

- key: biathlete
  name: Biathlete
  type: operativeTrait
  img: icons/run.svg
  description: |
    Was banned for what happened to the leader.
    <em>House rule:</em> movement gives you no Disadvantage to hit.
  system:
    grants:
      ignoreDisadvantage: { kind: ignoreDisadvantage, amount: 1, subject: movement }

- key: other-people-s-luck
  name: Other People's Luck
  type: operativeTrait
  img: icons/clover.svg
  description: |
    Has outlived three partners and a lift.
    <em>House rule:</em> once a mission, an Injury meant for you goes to somebody next to you.
  system:
    grants:
      redirectInjury: { kind: redirectInjury, amount: 1 }

- key: drowned-once
  name: Drowned Once
  type: operativeTrait
  img: icons/drowning.svg
  description: |
    Was introduced to everyone down there.
    <em>House rule:</em> you know half the Laws of any aquatic Stranger.
  system:
    grants:
      knowsQuality: { kind: knowsQuality, amount: 1, subject: aquatic }
