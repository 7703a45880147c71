# These rows fill the gaps for a fascination of the GM's own. The complications suit every mission.

- name: Spare
  aliases:
    - The Enthusiast | Magpie
    - The Late Beginner | Primer
    - The Regular | Stool
    - The Understudy | Wings
  bodies:
    - A person as described over the telephone. Everything is there, in the order in which it was mentioned. | icons/person.svg | lean
    - Somebody's uncle from the front. It has not seen many people from behind, and has guessed. | icons/shadow-follower.svg | heavy
    - A good coat, done up to the neck, with a face at each buttonhole taking its turn to look out. | icons/cloak.svg | vast
    - A child's drawing of a woman, carried out in meat. The arms come from the head, and there are a great many fingers. | icons/paper.svg | slight
  laws:
    - While anyone is doing the thing that fascinates it, it must watch, and cannot attack. | The one survivor did not notice it, and simply carried on. | switched, noAttack
    - If someone does the thing that fascinates it wrongly, it must come and show them, and is easy to hit meanwhile. | One of the dead had his hands moved into a better position, several times. | switched, exposed
    - Whenever someone speaks within 10 m, it loses its next action in trying the words over. | The tape has each of the victim's sentences twice, and the second is more carefully pronounced. | talks 10, pauses 1 Practising
    - When anyone goes Down within 15 m, it learns something, and shoots better for its next three actions. | The first body took it forty tries. The fourth took one. | falls 15, self, sharp 3 Getting the Idea
    - It cannot leave a place where it has seen the thing done well. | It had an open door behind it for six hours, and only looked at it. | switched, rooted
  abilities:
    - Show Me Again | Someone within 20 m must repeat their last movement until it has got it, and can do nothing on their next turn. | one 20, opposed, stopped 1 Demonstrating, cooldown 1
    - How Does It Work | It opens someone within 10 m a little way, to see. They take an Injury. | one 10, opposed, injury, cooldown 1
    - Its Impression of You | It is very good. Everyone who sees it checks Morale. | sees 0, check, uses 1
  attacks:
    - Keepsake | It throws something from its collection, and will want it back. | gun 3
    - Spare Teeth | It made too many. | gun 0, burst
    - Handshake | It has the grip right, but not when to stop. | melee 3
  weaknesses:
    - It copied our heads without knowing that they need a skull. Hits there count double. | Its hat has left a dent that is not coming out. | doubleIn head
    - It has not yet found out about fire, which counts double. | It picked a coal out of a grate, and looked for some time at where its fingers had been. | doubleWith fire
  missions:
    - name: Local Interest
      text: Every book on one subject has gone from the library at Stoke Ferrers, and so have the three people who had borrowed any. A notice in the newsagent's asks for others to come and talk about it, and offers tea.
      Insertion: The reading room at Stoke Ferrers, in answer to the notice.
      Truth: It has the three in the stacks, and has nearly used them up. It wants somebody with practical experience.
      Witness: Miss Quennell; The librarian. She issued it with a ticket, and has its address.
      Task: Wind open the rolling stacks
      Objective: Bring out the three borrowers.
      Deadline: 60; The local history society arrives.
    - name: Dress Rehearsal
      text: Somebody has built a copy of part of Ansley inside a grain store, out of doors and carpet. People from the real Ansley wake up in it, are made to do one ordinary thing all night, and are mostly returned.
      Insertion: The weighbridge of the Ansley grain store, as pest control.
      Truth: It has been practising on them, and believes that it is ready to try the real town.
      Witness: Dev Kapoor; Has been taken six times, and thinks that it is improving. He has drawn a plan.
      Task: Find the one door that leads outside
      Objective: Leave nothing of the copy standing.
      Deadline: 50; It puts on its coat and goes out.

- complications:
    - name: Halcyon Salvage
      text: A man from Halcyon Salvage is already there, with a crate and a buyer. He will let the Pawns do the work, and then offer to take it from here.
      Extraction: A bread van, which will wait at the nearest corner with its engine running.
      Secret: Find out who the buyer is, and tell only Upstairs.
      Deadline: 35; Halcyon's lorry arrives, and blocks the way out.
      rules: npc contractor
    - name: The detective
      text: A detective has followed it from its last town in her own time, and has it nearly right. She has photographs of the last fireteam.
      Extraction: A private ambulance, to be called once and not kept waiting.
      Secret: Get the detective's notebook.
      Deadline: 30; The detective rings a friend on a newspaper.
      rules: npc detective
    - name: The relative
      text: Somebody whose sister met it first has come with a shotgun and no plan. He will fire at the first thing that seems to be in charge.
      Extraction: On foot to the railway station, separately, with return tickets.
      Secret: See that the man with the shotgun gets the credit, or the blame.
      Deadline: 25; The man with the shotgun goes in by himself.
      rules: npc armed-local
    - name: The last team
      text: Upstairs sent a fireteam last week and has not mentioned it. One of them is still there, has learned one Law the hard way, and no longer takes orders.
      Extraction: The last team's van, wherever they left it. The keys are on one of them.
      Secret: Bring back the last team's written orders, unread.
      Deadline: 40; The survivor sets off whatever the last team planted.
      rules: npc soldier
    - name: The admirer
      text: A night watchman has been covering up for it, because it is the only one who ever took an interest in him. He will warn it if he can.
      Extraction: A skip lorry. Get into the skip.
      Secret: Find out what it has told the watchman about the others.
      Deadline: 20; The watchman locks the way that the Pawns came in.
      rules: npc night-watchman
    - name: The broadcast
      text: Somebody is filming from cover, live, to an audience of eleven. The number is going up.
      Extraction: A coach marked Private Party, from the nearest lay-by.
      Secret: Let the film run until it shows one Pawn's face. Upstairs has its reasons.
      Deadline: 30; The audience reaches a thousand, and some of them live nearby.
      rules: npc bystander
    - name: The real ones
      text: The people whom the Pawns are pretending to be have also been sent for. A constable has noticed that there are two lots, and is checking both.
      Extraction: A police van, whose driver has been told that you are under arrest.
      Secret: Leave this envelope in the constable's car.
      Deadline: 25; The constable hears back about the Pawns' papers.
      rules: npc patrol-officer
    - name: The sample
      text: A paramedic has a piece of it in a cool box, and means to show it to somebody at the university. It can feel where the piece is.
      Extraction: A narrowboat, at the nearest water. It does four miles an hour.
      Secret: Bring back the cool box, and do not look inside.
      Deadline: 35; The paramedic goes off shift, with the box.
      rules: npc paramedic
    - name: The other department
      text: A marksman from some other Upstairs is watching through a scope. His orders are to see how it kills, and to discourage anything that cuts the demonstration short.
      Extraction: A horsebox, in the nearest field gate. There is a horse in it.
      Secret: Bring back the marksman's radio, still tuned.
      Deadline: 30; The marksman is told that he has seen enough, and to tidy up.
      rules: npc army-sniper
    - name: The keyholder
      text: A clerk with keys to everything has been told to give the Pawns every assistance, and to get a receipt for it. He follows them everywhere, and writes down the times.
      Extraction: The clerk's own hatchback, in two trips.
      Secret: See that the clerk's account is signed, and wrong.
      Deadline: 45; The clerk rings his supervisor to ask about overtime.
      rules: npc night-clerk
    - name: The understudy
      text: A security guard has watched it for so long that he has begun to keep its Laws himself. He is harmless so far, and shows the Pawns what to look for without meaning to.
      Extraction: A laundry van. The driver will count the hampers, and must not be spoken to.
      Secret: Bring the guard in alive. Upstairs wants to see how far it goes.
      Deadline: 40; The guard tries one of its attacks, and it works.
      rules: npc security-guard
    - name: The cordon
      text: The police think that it is a siege, and one armed officer has got inside ahead of the rest. He has been told that the suspects will claim to be officials.
      Extraction: Out through the cordon under blankets, as hostages.
      Secret: Leave the police somebody to arrest.
      Deadline: 50; The negotiator gives up, and the rest come in.
      rules: npc tactical-officer
    - name: The old comrade
      text: A Pawn who was written off two years ago is living nearby under another name, with a family and a shotgun. She knows what the van means, and thinks that it has come for her.
      Extraction: A milk float, which is the only thing that Upstairs could get.
      Secret: Confirm the old Pawn's address.
      Deadline: 20; She decides not to wait for the knock.
      rules: npc armed-local
    - name: The audit
      text: Upstairs has sent someone along to see whether fireteams are good value. He stands where he can get a clear view, and asks after each burst whether all of those were necessary.
      Extraction: The bus. Keep the tickets.
      Secret: See that the auditor has a very bad fright, and lives.
      Deadline: 30; The auditor goes to ask it for its side of things.
      rules: npc bystander
