- key: eight-pointed-star
  name: Eight-Pointed Star
  type: medal
  img: icons/star-medal.svg
  description: |
    For Conspicuous Bravery in the Line of Fire, or for failing to notice it.
    Once a mission, a Morale check caused by suppression or a nearby grenade is free.
    <em>Our ruling:</em> it turns a failed check into a pass, and each copy of the medal does so once.
  system:
    grants:
      freeCheck: { kind: freeCheck, amount: 1, subject: underFire }

- key: gold-triskelion
  name: Gold Triskelion
  type: medal
  img: icons/heavy-thorny-triskelion.svg
  description: |
    For Enviable Success snatched from the Jaws of Failure. Nobody had budgeted for it.
    You may Exhaust yourself 1 extra time.
    <em>Our ruling:</em> that is between rests, and copies of the medal add up.
  system:
    grants:
      exhaust: { kind: exhaust, amount: 1 }

- key: platinum-infinity
  name: Platinum Infinity
  type: medal
  img: icons/infinity.svg
  description: |
    For Notable Composure while looking upon the Face of Horror, and keeping your lunch.
    Once a mission, a Morale check caused by meeting something terrible is free.
    <em>Our ruling:</em> it turns a failed check into a pass, and each copy of the medal does so once.
  system:
    grants:
      freeCheck: { kind: freeCheck, amount: 1, subject: horror }

- key: jacaranda-vein
  name: Jacaranda Vein
  type: medal
  img: icons/heart-organ.svg
  description: |
    For Surprising Resilience in the case of Horrible Bodily Mutilation. Pinned to whatever is left.
    Once a mission, a Morale check caused by your own wound is free.
    <em>Our ruling:</em> it turns a failed check into a pass, and each copy of the medal does so once.
  system:
    grants:
      freeCheck: { kind: freeCheck, amount: 1, subject: wounded }

- key: viridian-eye
  name: Viridian Eye
  type: medal
  img: icons/eye-target.svg
  description: |
    For Remarkable Ability in landing Confirmed Kills, which stayed killed.
    Add 1 to your rolls to hit.
    <em>Our ruling:</em> copies of the medal add up.
  system:
    modifiers:
      hitBonus: { on: hit, kind: bonus, amount: 1 }

- key: ivory-hamsa
  name: Ivory Hamsa
  type: medal
  img: icons/magic-palm.svg
  description: |
    For Admirable Restraint in collecting Undamaged Anomalies, each in a single container.
    On meeting a new Stranger, you have 1 chance in 6 of knowing one of its Laws. If you had a chance already, it goes up by 1.
  system:
    grants:
      witness: { kind: witness, amount: 1 }

- key: cerulean-heart
  name: Cerulean Heart
  type: medal
  img: icons/shining-heart.svg
  description: |
    For Exemplary Gladhanding while evacuating Neutral Parties and Civilians, with something like a smile.
    You have 1 extra round before NPCs turn Hostile.
    <em>Our ruling:</em> copies add up on one Pawn, but not across several.
  system:
    grants:
      hostileDelay: { kind: hostileDelay, amount: 1 }

- key: black-mark
  name: Black Mark
  type: medal
  img: icons/medal-skull.svg
  description: |
    For Unanticipated Survival even when Everyone Else Died. It was a short debriefing.
    Once a mission, an Injury meant for you goes to somebody standing next to you.
    <em>Our ruling:</em> you choose who, and the dice stay as they fell.
  system:
    grants:
      redirectInjury: { kind: redirectInjury, amount: 1 }
