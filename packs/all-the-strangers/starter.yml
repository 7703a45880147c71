# A mission of our own writing. docs/contributing.md describes the format.
- key: no-running
  name: No Running
  items:
    - key: file
      name: No Running
      type: mission
      system:
        class: openEye
        situation: &situation >-
          <p>Corporation Street Baths closed eleven years ago. Three weeks ago its water meter began to run backward. Two
          boys who broke in have been found on the roof, drowned.</p>
          <p>A salvage firm called Halcyon has since put armed men on the door. Upstairs did not send them.</p>
          <p>You are from the water board, and you have come about the meter. The guns are for rats.</p>
        insertion: &insertion A water board van, parked on Corporation Street at 4.40 in the morning.
        extraction: &extraction The same van, from the loading bay, before the first bus at six.
        objectives: &objectives
          stranger: { text: "Remove whatever is in the baths, living or dead.", kind: main, reward: 1 }
          caretaker: { text: Get the caretaker out unhurt., kind: bonus, reward: 1 }
          manifest: { text: Take Halcyon's shipping papers before anyone reads them., kind: secret, reward: 2 }
        deadlines: &deadlines
          van: { text: A second Halcyon van turns into the street., minutes: 70, isSecret: true }
          bus: { text: The first bus., minutes: 80, isSecret: false }
        clues:
          boys: { text: "The coroner found pool water in both boys' lungs, and their laces still tied for running." }
          boots: { text: "The doorman's boots stand side by side under the sign about outdoor shoes." }
          notice: { text: "Wet footprints stop at a handwritten notice on the ladies' side, and turn back." }
          marks: { text: "Its tracks round the pool all go sideways, with the toes towards the water." }
        links:
          stranger: { kind: stranger, uuid: Actor.$the-lifeguard, name: The Lifeguard }
          contractor: { kind: npc, uuid: Actor.$contractor, name: Halcyon contractor }
          caretaker: { kind: npc, uuid: Actor.$mrs-pargeter, name: Mrs Pargeter }
          baths: { kind: scene, uuid: Scene.$no-running, name: Corporation Street Baths }
          rooms: { kind: journal, uuid: JournalEntry.$no-running, name: No Running }
        gmNotes: >-
          <p>@UUID[Actor.$the-lifeguard]{The Lifeguard} came up through the main drain and read the rules on the wall.
          The boys were running. Halcyon Salvage has a buyer for it and has lost two men trying to crate it; the other
          three are waiting for a bigger gun. @UUID[Actor.$mrs-pargeter]{Mrs Pargeter} still comes in to mop.</p>
          <p>Halcyon's shipping papers give the buyer's address, which is also where the Pawns' wages come from.
          Upstairs wants them back unread. Whisper that order to one Pawn once the fireteam is inside.</p>
          <p>The baths are described room by room in @UUID[JournalEntry.$no-running]{the journal}.</p>
  cast:
    - { key: abara, players: own, tokens: [{ at: [3, 4] }] }
    - { key: voss, players: own, tokens: [{ at: [1, 3] }] }
    - { key: quill, players: own, tokens: [{ at: [2, 6] }] }
    - { key: marchetti, players: own, tokens: [{ at: [1, 8] }] }
    - { key: sunday, players: own, tokens: [{ at: [4, 6] }] }
    - key: contractor
      tokens:
        - { at: [8, 4], name: Doorman, face: portraits/contractor-4.svg }
        - { at: [13, 13], name: Foreman, hidden: true, face: portraits/contractor-2.svg }
        - { at: [19, 13], name: Loader, hidden: true, face: portraits/contractor-8.svg }
    - { key: mrs-pargeter, tokens: [{ at: [8, 11], hidden: true }] }
    - { key: the-lifeguard, tokens: [{ at: [21, 5], hidden: true }] }
    - key: operation-shallow-end
      players: observe
      # The file has been published, and the mission has begun.
      system:
        phase: mission
        missions: 1
        takesUnassigned: false
        team: [Actor.$abara, Actor.$voss, Actor.$quill, Actor.$marchetti, Actor.$sunday]
        briefing:
          title: No Running
          class: openEye
          file: Item.$file
          situation: *situation
          insertion: *insertion
          extraction: *extraction
        objectives: *objectives
        deadlines: *deadlines
  settings: { currentOperation: Actor.$operation-shallow-end }
  scene:
    name: Corporation Street Baths
    size: [24, 16]
    ground: "#23262a"
    darkness: 0.5
    areas:
      - { box: [0, 0, 24, 16], color: "#55565a", floor: flags }
      - { name: Street, box: [0, 0, 4.5, 16], color: "#383b41", floor: concrete }
      - { name: Lobby, box: [6, 1, 5, 7], color: "#94856a", floor: chequer }
      - { name: Changing rooms, box: [6, 8, 5, 7], color: "#6c8178", floor: tiles }
      - { name: Pool hall, box: [11, 1, 12, 10], color: "#8b9693", floor: tiles }
      - { box: [13, 3, 8, 6], color: "#8fbcc2", floor: tiles }
      - { name: Boiler room, box: [11, 11, 6, 4], color: "#6b5246", floor: flags }
      - { name: Loading bay, box: [17, 11, 6, 4], color: "#68686a", floor: concrete }
    props:
      stripes: [[1.5, 0, 1, 16]]
      puddle: [[0.3, 1, 1.6, 1], [2.6, 8.2, 1.8, 1], [0.4, 13.5, 1.4, 1], [7.4, 11.6, 1.6, 1]]
      pool: [[13, 3, 8, 6]]
      drain: [[19, 5.5, 1, 1], [3.6, 1.5, 1, 1]]
      van: [[2.6, 10, 1.7, 3.4]]
      lamp: [[4.5, 2.5, 1, 1]]
      desk: [[8, 2, 2.8, 1]]
      turnstile: [[9, 4, 1, 1]]
      bench: [[6.2, 7, 2.4, 1], [8.9, 10.5, 1, 2.4], [15.4, 10, 3, 1], [15, 1.1, 3, 1]]
      lockers: [[6.15, 9, 0.6, 4.5]]
      cubicles: [[7, 13.9, 4, 1]]
      chair: [[21.1, 5, 1, 1]]
      floats: [[11.2, 6, 1, 2], [19, 9.8, 2, 1]]
      boiler: [[11.2, 12, 1.5, 2.8]]
      barrels: [[14.8, 14, 1.8, 0.9]]
      container: [[20.6, 11.7, 2.2, 1.3]]
      crate: [[17.2, 14, 0.9, 0.9], [18.1, 14, 0.9, 0.9]]
    walls:
      - [6, 2, 6, 1, 23, 1, 23, 15, 22, 15]
      - [19, 15, 6, 15, 6, 6]
      - [6, 8, 9, 8]
      - [10, 8, 11, 8]
      - [11, 1, 11, 9]
      - [11, 10, 11, 15]
      - [11, 11, 14, 11]
      - [15, 11, 23, 11]
      - [17, 11, 17, 12]
      - [17, 14, 17, 15]
    windows: [[6, 2, 6, 4]]
    doors:
      - { line: [6, 4, 6, 6], state: open }
      - { line: [9, 8, 10, 8] }
      - { line: [11, 9, 11, 10] }
      - { line: [14, 11, 15, 11] }
      - { line: [17, 12, 17, 14] }
      - { line: [19, 15, 22, 15], state: locked }
    lights:
      - { at: [5, 3], bright: 3, dim: 6, tint: warm }
      - { at: [8.5, 4], bright: 2, dim: 4, tint: warm }
      - { at: [8.5, 11.5], bright: 1, dim: 3, tint: green }
      - { at: [17, 6], bright: 3, dim: 7, tint: blue }
      - { at: [12.8, 13.4], bright: 0, dim: 3, tint: flame }
      - { at: [20, 13.5], bright: 2, dim: 4 }
    regions:
      - { name: Behind the van, box: [2, 9, 3, 5], kind: cover }
      - { name: Ticket desk, box: [8, 1, 3, 2], kind: cover }
      - { name: Floats, box: [11, 6, 1, 2], kind: cover }
      - { name: More floats, box: [19, 10, 2, 1], kind: cover }
      - { name: Steel crate, box: [20, 11, 3, 2], kind: cover }
      - { name: Boiler room, box: [11, 11, 6, 4], kind: dark }
  pages:
    - name: Briefing
      text: |
        An Open-Eye mission for one evening and up to five players. This journal is for Mission Control alone. The
        players' orders are on @UUID[Actor.$operation-shallow-end]{Operation Shallow End}.

        ## Read aloud

        > Corporation Street Baths closed eleven years ago. Three weeks ago its water meter began to run backward. Two
        > boys who broke in have been found on the roof, drowned. A salvage firm has since put armed men on the door,
        > and we did not send them. You are from the water board. Remove what is in there, get the caretaker out, and
        > be gone before the first bus.

        ## What is going on

        The mission's file, @UUID[Item.$file]{No Running}, has the truth of it and the secret objective in its notes, with
        the clues and the deadlines. Read that first.

        ## Running it

        - Everyone but the Doorman starts hidden. Unhide a token when the Pawns could see it.
        - Players see only what their Pawns see. So do you while a Pawn is selected: click bare floor to see it all.
        - Click a door to open it, and right-click to unlock the shutter. The boiler room is dark. The van, the
          desk, the floats and the steel crate give cover to whoever stands by them.
        - The combat is ready. Press Begin Combat when the shooting starts, and Pass for anyone who is not in it yet.
        - Reveal clues, judge tasks and pass time on the Operation's Mission tab. Its clock starts at 4.40.
        - To shoot, target a token, open the shooter's sheet and click the weapon.
        - The buttons on these pages act for the token that you have selected.
        - If the game is paused, unpause it, or the players cannot move.
    - name: The way in
      text: |
        ## Street

        Rain, one streetlamp, and a smell of chlorine that gets stronger upwind. The loading bay's shutter is round
        the back, on the south side, and padlocked: @Action[task]{Force the shutter}.

        ## Lobby

        The **Doorman**, a @UUID[Actor.$contractor]{Halcyon contractor}, sits on the turnstile in his socks. He took
        his boots off because a sign told him to, and he will not say why. If the Pawns try their story, select him
        and @Action[react coverStory=true]{Judge his reaction}. When he turns Hostile he shoots, and backs away at a
        careful walk. The other two come in the third round.

        The rules hang over the ticket window, and again in the pool hall. Read them out:

        > No running. No shouting. No diving. No pushing. No outdoor shoes on the poolside.

        ## Changing rooms

        **Mrs Pargeter** is wringing out a mop. She asks them to wipe their feet. For a civil word she explains that
        the new boy is no trouble if you behave, and that he has kept out of the ladies' side ever since she put up a
        notice. Her cupboard holds card, marker pens and tape.

        If she sees the Pawns kill anyone, she will need covering up:
        @Action[logWitness actor=Actor.$operation-shallow-end]{Log a witness}.
    - name: The pool
      text: |
        ## Pool hall

        The pool is dry, but the light on the ceiling ripples. Two Halcyon men hang face down in the air above the
        deep end, turning slowly. One has his boots on.

        **The Lifeguard** is folded into the high chair at the far end. Unhide it, and every Pawn with a clear view
        checks Morale; Quill may know one of its Laws. It does nothing until somebody breaks a rule, and the Pawns are
        probably wearing shoes. Gunfire counts as shouting.

        The players know it only as Subject 14: Bather, which is also its name in your sidebar. Their Dossier fills in as
        they learn about it. When they have earned it, @Action[revealName actor=Actor.$the-lifeguard]{Reveal its name}.

        How its Laws show:

        - **It harms only rule-breakers.** At those who behave, it nods. Whoever fires near it is marked, for your eyes only.
        - **It obeys signs.** It reads a new one twice, sags, and complies.
        - **It must rescue.** If anyone chokes or gasps, it drops everything to give the kiss of life.
          @Action[switchLaw actor=Actor.$the-lifeguard entry=rescue]{Start or end a rescue}.
        - **It cannot turn its back on the pool.** While someone is in it, it walks sideways.
          @Action[switchLaw actor=Actor.$the-lifeguard entry=watch]{Someone gets in, or out}.

        Once they have worked one out, @Action[revealLaw actor=Actor.$the-lifeguard]{Reveal a Law}. It can
        @Action[useAbility actor=Actor.$the-lifeguard entry=depth]{flood the air} or @Action[useAbility actor=Actor.$the-lifeguard entry=drain]{take to the drains},
        and its first use of each in view reveals it. Fire hurts it double. At its tenth Injury it blows until the glass
        roof falls in: @Action[groupMorale trigger=structure]{Everyone checks Morale}.

        A Pawn who wants cover can look for a stack of floats: @Action[terrain odds=4]{Look for cover}.

        ## Boiler room

        The **Foreman** is on the phone, with the shipping papers in his jacket. He would trade them for a way out.
        The boiler still works, and its blowers would dry the pool hall in five minutes:
        @Action[task]{Fire up the boiler}.

        ## Loading bay

        The **Loader** guards a steel crate, ten feet long and empty. A sign inside it that said *Staff must remain
        in the crate* would do what five armed men could not.
    - name: Getting out
      text: |
        At ten to six a second Halcyon van turns into the street. If the job is not done by then,
        @Action[groupMorale trigger=hopeless]{Everyone checks Morale}, and drag in two more contractors.

        End the combat to roll for the Down. The Lifeguard's fate stays secret until somebody goes to look:
        @Action[investigate]{Check the body}.

        Then @Action[debrief actor=Actor.$operation-shallow-end]{Debrief}. A living Stranger is worth far more Budget than a dead one.

        ## Loose ends

        - Did anyone read the papers?
        - Mrs Pargeter would like to know the visiting hours.
        - Five more Strangers wait in the compendium, and Halcyon has a crate for each.
