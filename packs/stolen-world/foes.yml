# These foes are of our own making.
- key: gleaner
  name: Gleaner
  type: foe
  img: portraits/gleaner.svg
  gmNotes: |
    Once a neighbour. It follows travellers for what they drop, and then for what they might.
    <em>A house foe:</em> its numbers are ours.
  system:
    hitDice: 1
    kin: human
    killing: { name: A stone to the temple, condition: the target is on the ground }
    reasons: |-
      Nothing left to lose

- key: gibbet-crow
  name: Gibbet Crow
  type: foe
  img: icons/raven.svg
  gmNotes: |
    The size of a child, and used to being fed by the law.
    <em>A house foe:</em> its numbers are ours.
  system:
    hitDice: 1
    kin: crow
    killing: { name: In through the eye, condition: the target is blinded }
    reasons: |-
      It knows your name

- key: tithe-reeve
  name: Tithe-Reeve
  type: foe
  img: icons/visored-helm.svg
  gmNotes: |
    He weighs what you carry and what you have eaten, and takes a tenth of both. His armour is worth two more wounds.
    <em>A house foe:</em> its numbers are ours.
  rehearsals:
    - { party: four, enemies: [tithe-reeve, gleaner, gleaner] }
  system:
    hitDice: 6
    woundLimit: 5
    kin: human
    killing: { name: The tithe of the neck, condition: the target is pinned or kneeling }
    reasons: |-
      Real armour
      Speaks for the law

- key: orchard-sow
  name: Orchard Sow
  type: foe
  img: icons/boar.svg
  gmNotes: |
    She ate the windfalls, then the trees, then the family who came out to look.
    <em>A house foe:</em> its numbers are ours.
  system:
    hitDice: 6
    kin: pig
    killing: { name: Roots in the belly, condition: the target is already wounded }
    reasons: |-
      Big as a hay cart
      Tusks hung with rags

- key: weir-wife
  name: Weir-Wife
  type: foe
  img: icons/heron.svg
  gmNotes: |
    A heron as tall as a mill. From far off, and only from there, it looks like a woman washing.
    <em>A house foe:</em> its numbers are ours.
  system:
    hitDice: 5
    kin: heron
    killing: { name: Swallowed whole, condition: the target is in the water }
    reasons: |-
      Strikes from out of reach

- key: gilded-penitent
  name: Gilded Penitent
  type: foe
  img: icons/black-knight-helm.svg
  gmNotes: |
    A saint's statue with the saint still in it. The gold is all that holds him up.
    <em>A house foe:</em> its numbers are ours.
  system:
    hitDice: 10
    kin: human
    killing: { name: The embrace, condition: the target is held }
    reasons: |-
      Twice a man's height
      Blades skid off the gold
      It is singing
