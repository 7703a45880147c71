# Fascinations with how we test, warn and certify each other. ../generator.yml names the columns.

- name: Being on hold
  img: icons/rotary-phone.svg
  text: It picked up a telephone and was told that it was important, over and over, for two hours, with music. Nobody has been so kind to it since. It wants to pass that on, and it has found that people can be put on hold in person.
  Play it: in a warm recorded voice that cuts in just as somebody starts to hope.
  Qualities: electrical, patient
  aliases: [Your Call Is Important | Vivaldi, The Next Available Adviser | Flex]
  bodies:
    - A receptionist wound out of curly beige flex. Her head is on one side for good, with the shoulder grown up to meet the ear. | icons/rotary-phone.svg | lean
    - A smile in a headset, on a swivel chair that has taken root in the spine. The skin is pricked all over with small holes, and panpipes come out. | icons/headphones.svg | heavy
  laws:
    - Whoever speaks within 15 m of it loses their place, and may be unable to move on their next turn. | The ones standing frozen in the corridor all have their mouths open on the word hello. | talks 15, odds 2, held 1 Please Hold
    - It must offer a list of options before it kills, and cannot attack anyone who has not yet chosen. | A deaf man stood in front of it for an hour while it repeated itself. His wife said two. | switched, noAttack
    - If someone says that they wish to cancel, it must stand still and try to keep them, and will offer almost anything. | One survivor told it that she was leaving and never coming back. She now has free weekend calls. | switched, rooted, noAttack
    - As each round starts, anyone within 8 m hears the tune go back to its beginning, and may gain 1 Panic. | Everybody who has been near it hums the same eleven bars, and flinches in the same place. | round, hears 8, odds 4, panic 1
    - It cannot let a telephone ring more than three times, and is easy to hit while it answers. | Every receiver in the building is off its hook and slightly wet. | switched, exposed
  abilities:
    - Bear With Me | One person within 30 m stops, with a small light blinking in one eye. They can do nothing on their next turn. | one 30, opposed, stopped 1 On Hold, cooldown 1
    - Transferring You | It goes into one socket and comes out of another, and is hard to hit for its next three actions. | self, veiled 3 In the Wires, cooldown 2
    - Recorded for Training | It plays someone within 20 m the noise that they are going to make. They check Morale. | one 20, check
  attacks:
    - Hash Key | One flat tone, which you feel in your fillings and then see on the wall behind you. | gun 3
    - High Volume of Calls | Nine hundred people say that they have been waiting since ten. | gun 0, burst
    - Cut Off | The flex goes round twice, and there is a click. | melee 3
    - Four Seasons | Only ever Spring, and through a very small speaker. | cloud sleeping 4
  weaknesses:
    - It has no way of dealing with anyone face to face. Blows struck by hand count double. | A man who came in to complain in person pulled off one of its ears, and it asked whether he had tried the website. | doubleBy melee
    - There is one real, tired person inside it, behind the ribs. Hits in the chest count double. It goes Down if that person is asked their name and told to go home. | Once, between tunes, somebody in there was heard to sigh and open a bag of crisps. | doubleIn chest
  missions:
    - name: Which Service
      text: Nobody in the county of Marden has got through to an ambulance since Sunday. The callers are found where they dialled, upright and unchanged. So are the people that they were calling about, some of them in mid-air.
      Insertion: The cable vault under Marden telephone exchange, as engineers.
      Truth: It has four hundred emergencies on hold, and none has got any worse. All of them will resume when it goes Down.
      Witness: Shona Birrell; The last operator. She has a list of who is falling off what, and could have a crew under each in an hour.
      Task: Patch one outside line past it
      Objective: Get help to the callers before they are reconnected.
      Deadline: 60; The switchboard fills, and it starts dropping the oldest calls.
    - name: Customer Retention
      text: The gas company closed its call centre at Pendle Park two years ago and forgot to tell the number. Satisfaction has never been higher. Eighty customers who rang to complain have since walked there, in slippers, holding their phones.
      Insertion: The smokers' door at Pendle Park, as bailiffs come for the desks.
      Truth: It seats them in the order that they rang. When someone reaches the front, it has no idea what comes next, and panics.
      Witness: Harold Imms; Is second in the queue, about a meter reading. He has seen what happened to the first, and will not lose his place.
      Task: Find the master socket under the floor
      Objective: Get the customers to hang up.
      Deadline: 45; Mr Imms is put through.

- name: Driving tests
  img: icons/steering-wheel.svg
  text: One of us sits beside another for forty minutes in silence, making small marks, and afterwards they are allowed to go anywhere. It was shocked to learn that we walk, swallow and raise children with no test at all. The pass rate so far is nil.
  Play it: level and toneless. Make a small mark on a piece of paper whenever a player does anything.
  Qualities: watchful, exacting
  aliases: [In Your Own Time | Kerbstone, The Examiner | Tabard]
  bodies:
    - A man in a car coat, fixed in a sitting position, who travels at your left shoulder two feet off the ground. He has a second, smaller pair of eyes, stuck on with a sucker. | icons/steering-wheel.svg | lean
    - A woman with a clipboard for a lower jaw. Her legs end in pedals, and when she presses one, it is you that stops. | icons/checklist.svg | heavy
  laws:
    - Whoever moves within 12 m of it without looking over their shoulder earns a fault, and is an easy target for two turns. | The only one to get across the yard was a nervous man who kept thinking that he was being followed. | moves 12, marked 2 Minor Fault
    - It cannot attack a person who has said aloud what they are about to do, until they do something else. | An old lady who talks to herself went in, fed the cat and came out, commenting throughout.
    - It must halt at any red light, however small, and cannot move until that changes. | It spent all Tuesday night in a sitting room, facing a television that had been left on standby. | switched, rooted
    - Whoever Panics within 20 m of it has lost control of the vehicle, and can do nothing on their next turn. | Each victim had just begun to run. Their shoes have left two short black lines. | panics 20, stopped 1 Dual Controls
    - It may not fail anyone who is with a qualified adult and wearing a red letter L, and shoots badly while one is in sight. | A hen party went right through the middle of it, and only the bride was unmarked. | switched, wild
  abilities:
    - Emergency Stop | It slaps its board. Part of someone within 20 m stops, and the rest suffers a damage roll. | one 20, opposed, damage 2, cooldown 1
    - Reverse Around This Corner | One person within 20 m can only face the way that they are not going, and shoots badly. | one 20, opposed, shaky d4 In Reverse
    - That Is the End of the Test | It pauses for a long time before telling someone within 30 m how they did. They gain 2 Panic. | one 30, byMorale, panic 2
  attacks:
    - Small Mark | It ticks a box, and the tick appears in you. | far 2
    - Stopping Distance | It demonstrates ninety-six metres, using a traffic cone. | gun 3
    - Three-Point Turn | It takes your head through it, checking both ways. | melee 3
    - Full Beam | It had asked you to show it how you would. | flash 6
  weaknesses:
    - It has a blind spot at arm's length. Blows struck by hand count double. | A child stood just behind its right shoulder for ten minutes, eating a lolly, and was never marked. | doubleBy melee
    - It has had whiplash since its first day. Hits on the head count double. A real emergency stop, with it in the car, puts it Down. | It turns its whole body to look at things, and it took a foam collar from one of the dead. | doubleIn head
  missions:
    - name: Provisional
      text: Nobody in the Saltley postal district has been able to use stairs since Thursday. They have each had a form through the door, saying why. The forms for swallowing began to arrive this morning.
      Insertion: A driving school hatchback, to the old Saltley test centre.
      Truth: It calls them in by the street, and whatever they fail, they can no longer do. Breathing is next on its list.
      Witness: Doreen Platt; Failed her driving test thirty-one times, and has no fear of it at all. She knows all of its routes.
      Task: Steal a pad of pass certificates
      Objective: Get Saltley its licences back.
      Deadline: 55; The first breathing test is called.
    - name: Hazard Perception
      text: A learner's car has been circling the Wendle one-way system for six days without refuelling. Balls, prams and old men keep coming out from between parked vans in front of it. The old men are local, and do not know how they got there.
      Insertion: A parked van on the Wendle one-way system.
      Truth: She is the first who has not made a fault, and it cannot end the test until she does. It is using bigger hazards.
      Witness: Amina Yusuf; The candidate, aged seventeen. She has not blinked since Monday, and she badly wants to pass.
      Task: Close the side roads ahead of the car
      Objective: Stop the car without her failing.
      Deadline: 40; It brings out a school crocodile.

- name: Eye tests
  img: icons/spectacles.svg
  text: A voice in the dark asks whether it is better like this, or like this, and we answer, and are believed. It had not known that the world came in versions. It makes two of things now, slightly different, and gets rid of whichever you do not choose.
  Play it: very close to the face, smelling of mints. Give the players two choices that seem exactly the same.
  Qualities: watchful, nocturnal
  aliases: [Better or Worse | Balloon, The Bottom Line | Chart]
  bodies:
    - A white tunic under a head made of lenses, which drop in and out with a click. Far down at the back of them is one small, wet, ordinary eye. | icons/spectacles.svg | slight
    - A man whose top is enormous and clear, and who gets smaller line by line. Nobody has ever been able to make out his feet. | icons/eyeball.svg | heavy
  laws:
    - It cannot attack anyone who has one eye covered, since it has not finished with the other. | A boy in a pirate costume was asked some questions and given a sticker.
    - Whoever shoots it from within 30 m may find that they picked the blurred one, and shoots badly on their next turn. | The marksman's group is very tight, and eighteen inches to the left. | hitBy gun 30, odds 3, shaky 1 Out of Focus
    - Told that they are both about the same, it must stop and change a lens, and can do no harm meanwhile. | A ditherer kept it busy from nine until lunch. A decisive man lasted four seconds. | switched, harmless
    - It needs the room dark. In full light it is easy to hit, and shoots badly. | It draws the blinds before it does anything, even with someone running at it. | switched, exposed, wild
    - Whenever someone speaks within 10 m, it takes that for a reading, and shoots better for its next two actions. | Its first shots went wide. After the sergeant spelled his name over the radio, none did. | talks 10, self, sharp 2 Corrected
  abilities:
    - One, or Two | There are briefly two of someone within 20 m, and the wrong one is kept. They take an Injury. | one 20, opposed, injury, cooldown 1
    - These May Sting | Everyone in a 4 m circle has pupils like saucers, and shoots badly for two turns. | area 4, odds 3, shaky 2 Dilated, cooldown 2
    - Read Me the Next Line | Someone within 30 m makes out, for the first time, the very small writing that is on everything. They gain 2 Panic. | one 30, byMorale, panic 2
  attacks:
    - Little Puff of Air | You are told that it is coming, and it makes no difference. | gun 3
    - Look at the Light | It is a small, thin light, and it comes out at the back. | far 1
    - Chin on the Rest | It adjusts the height without asking you to stand up. | melee 3
    - Red and Green | You could not say which is brighter. | flash 6
  weaknesses:
    - It is ground from glass, and a shock stars it all through. Blasts count double. | After the quarry's noon shot, it was heard going about asking itself which was better. | doubleBy blast
    - It is hopelessly long-sighted. Blows struck by hand count double. Fitted with the right glasses, it sees what it has done, and goes Down. | It holds its victims at arm's length to see who they are. | doubleBy melee
  missions:
    - name: Second Pair Free
      text: Fourteen people in Orme have reported that their husband or wife is very slightly better. None wants anything done. Fourteen bodies have come out of the canal, and each of them is also at home.
      Insertion: Orme High Street on early closing day, as shopfitters at the optician's.
      Truth: It showed each customer two of their spouse, and they chose. It has now made a second Orme, and needs someone to ask.
      Witness: Graham Sayle; Was not chosen, and climbed out of the canal. He has been watching himself mow the lawn.
      Task: Get into the dark room without touching the switch
      Objective: Remove the appointment book.
      Deadline: 60; The mayor comes in for his check-up.
    - name: Twenty Feet
      text: Letters forty feet high have appeared on the chalk at Whitlow Down, with smaller ones under them each night. Ramblers who read them out have not come home. The newest line is too small to see from the path, and is made of ramblers.
      Insertion: The viewpoint car park at Whitlow Down, with a flask and maps.
      Truth: It is not testing us. It keeps looking up, and asking something in the sky whether it can manage the next line.
      Witness: Enid Marsh; Is the crossbar of an H, and can still talk. She has heard the answers.
      Task: Spoil the top letter with turf
      Objective: Recover the bottom line alive.
      Deadline: 70; The cloud clears.

- name: Fire drills
  img: icons/ringing-alarm.svg
  text: A bell rings, and we all stroll out to a car park and pretend to have survived. It loves the part where the names are read and everyone is there. It has been told that the real thing is quite different, and it thinks that we should be ready.
  Play it: with a stopwatch, more in sorrow. That was four minutes, and you would all be dead.
  Qualities: burning, orderly
  aliases: [The Assembly Point | Bucket, This Is Not a Test | Muster]
  bodies:
    - The green running man from the sign, seven feet tall and lit from inside. He is always in that position. The ball of his head does not touch his neck. | icons/run.svg | slight
    - A charred office manager in a spotless yellow tabard. A red bell is set in her face, with the little hammer trembling beside it. | icons/ringing-alarm.svg | heavy
  laws:
    - Whoever moves within 10 m of it while carrying their belongings may suffer a damage roll of fire. Guns are belongings. | Those who left their bags are fine. Of the woman who went back for her coat, there is the coat. | moves 10, odds 5, burn 0
    - It cannot harm anyone who is standing in a car park. | The scorch marks chase a man for two hundred yards, and stop at a white line beside a Vauxhall.
    - If a name is called and nobody answers, it must search for that person, and can do no harm until they are found. | A temp who had been signed in twice by mistake kept it in the stationery cupboard all afternoon. | switched, harmless
    - It cannot pass a door that has been wedged open, and stays there until it has got it shut. | It has collected sixty wooden wedges, and written a name on each. | switched, rooted
    - Whoever Panics within 20 m of it has been told not to, and suffers a damage roll of fire. | The calm ones have lost their eyebrows. The rest were identified by their lanyards. | panics 20, burn 0
  abilities:
    - Continuous Bell | Nobody within 15 m can hear a word, or do anything but move and fight, for two turns. | hears 15, odds 2, mute 2 Deafened, cooldown 3
    - You Are a Casualty | It hangs a card on someone within 15 m, saying what is wrong with them. They take that Injury. | one 15, opposed, injury, cooldown 1
    - This Exit Is Blocked | For the purposes of the exercise, someone within 30 m is trapped, and cannot move. | one 30, opposed, held d4 Notionally Trapped
  attacks:
    - Break Glass | It has a little hammer, and an endless supply of little panes. | gun 1, burst
    - Wrong Extinguisher | It throws the whole cylinder. | gun 3
    - Fireman's Lift | It gets you as far as the window. | melee 3
    - Added Realism | A waste-paper basket, and then the carpet. | fire 3
  weaknesses:
    - It has only ever practised. Real fire from anyone else counts double. | A chip pan that it had not arranged caught light. It ran in a circle and tried to use the lift. | doubleWith fire
    - It runs on a square battery in its chest. Hits there count double. It goes Down if anyone gets the cover off and takes that out. | About once a minute, from somewhere under its collarbone, it chirps. | doubleIn chest
  missions:
    - name: All Present
      text: The staff of Meridian House have been evacuated two hundred and six times since Monday. Their best time is ninety seconds, from nineteen floors. Several have stopped using the stairs.
      Insertion: The loading dock of Meridian House, as the alarm company.
      Truth: It wants sixty seconds. It has been stacking paper in the stairwells, because people try harder when it matters.
      Witness: Colin Rudge; The fire warden, who used to long for people to take it seriously. He has the only full list.
      Task: Recharge the sprinklers
      Objective: Get every name on the list answered.
      Deadline: 45; Drill two hundred and seven, which is not one.
    - name: Night Exercise
      text: Each night at three, the residents of Fairhaven nursing home are found on the lawn in their beds, in rows, with a tick on their foreheads. The night nurse does not move them. Each morning one more room is burnt out.
      Insertion: The lawn of Fairhaven at two in the morning, as agency carers.
      Truth: It burns the room of whoever was out last. Only the day room is left, and all thirty of them are sleeping in it.
      Witness: Mr Szymanski; Ninety-four, and once a fireman. He has been coming last on purpose, to spare the others.
      Task: Get thirty beds through one French window
      Objective: Lose none of the residents.
      Deadline: 60; Three o'clock.

- name: Signatures
  img: icons/fountain-pen.svg
  text: We make one quick scribble, never twice the same, and it counts as us when we are not there. It has concluded that the scribble is the person and the body is a sort of pen. It has a fine collection, and throws the pens away.
  Play it: obliging and brisk. It only needs you here, here, and once more over the page.
  Qualities: mimic, hoarding
  aliases: [The Undersigned | Blotter, Per Pro | Carbon]
  bodies:
    - One unbroken line of blue-black vein, looped into a bank manager and underlined twice. It is fastened to the nearest counter by a little chain. | icons/fountain-pen.svg | slight
    - A courier with forty right hands, all taken from different people. Where his face should be is a grey screen, with your name on it done badly with a finger. | icons/quill-ink.svg | heavy
  laws:
    - It cannot harm anyone whose handwriting it has never seen. | It went through the visitors' book in order. The man who could not be bothered to sign in was not touched.
    - It must initial every page that it is handed, and can do no harm until it has. | A solicitor threw a lease at it and got clean away. The lease has been returned, complete. | switched, harmless
    - Whoever strikes it by hand has made their mark, and is an easy target for three turns. | A porter punched it once. It blew on the place until it was dry, and then followed him home. | hitBy melee 0, marked 3 On File
    - Nothing that it does is valid without a witness. While only one person can see it, it cannot use its abilities. | It has never taken anyone who was alone. Twice it has gone next door to fetch a neighbour. | switched, noAbilities
    - When anyone goes Down within 15 m, it takes over their name, and heals two Injuries. | The dead have all gone on cashing cheques, and it looks better after each. | falls 15, self, heal 2
  abilities:
    - Power of Attorney | It signs for someone within 30 m, whose hands then have no authority to attack. | one 30, opposed, stayed 2 Signed Away, cooldown 1
    - Struck Through | It rules a line through one person within 20 m, and initials the change. They take an Injury. | one 20, opposed, injury, cooldown 1
    - Does Not Match | Someone within 20 m is compared with their specimen and found to be a forgery. They gain 2 Panic. | one 20, byMorale, panic 2
  attacks:
    - Flourish | The tail of the last letter goes on across the room. | gun 3
    - Perforations | It tears easily along there, and now so do you. | gun 0, burst
    - Press Firmly | You are making three copies. | melee 3
    - Blot | A black cloud, which tastes of school. | cloud tear 4
  weaknesses:
    - It is all on paper in the end. Fire counts double. | It sleeps in the deed safe, and has moved the ashtrays to another floor. | doubleWith fire
    - It has writer's cramp in every joint. Hits on an arm or a leg count double. Asked for two hundred autographs, it goes Down at about ninety. | Between victims it shakes out its wrists, and whimpers. | doubleIn limb
  missions:
    - name: Sorry We Missed You
      text: Twenty-two people in Garnet Street signed for a parcel last week. Their jobs, mortgages and marriages are carrying on by post. They themselves are in the recreation ground, and cannot say who they are.
      Insertion: Garnet Street, as a rival firm of couriers.
      Truth: It keeps the signatures in the empty house at the end, where they crawl about the walls. Each would go back into the right hand.
      Witness: A woman in a green coat; She thinks that it began with a J. She remembers everything about the van.
      Task: Net the loose signatures
      Objective: Give Garnet Street its names back.
      Deadline: 60; The sale of all twenty-two houses completes.
    - name: We the People
      text: A petition to save Aldwick library has nine thousand names, in a town of nine thousand. The town is very quiet. The petition is to be handed to a minister at noon, who will sign a receipt.
      Insertion: The returns slot of Aldwick library, as the minister's drivers.
      Truth: It has been carrying the clipboard. It has heard that the minister signs on behalf of everybody.
      Witness: Mr Oddie; Refused to sign, as he refuses everything. He is the only person left in Aldwick, and is enjoying it.
      Task: Swap the petition for a blank ream
      Objective: Keep the minister's pen in his pocket.
      Deadline: 50; Noon.

- name: The weather forecast
  img: icons/raining.svg
  text: Each evening someone stands in front of the country and strokes it, and says what will happen, and next day it does. All that power, and they wish us a good night. It has got hold of a map, and does not distinguish between weather and other things that happen to people.
  Play it: side on, with sweeping hands. Say what it will do a round before it does it, with a percentage.
  Qualities: airborne, prophetic
  aliases: [The Further Outlook | Isobar, Scattered Later | Dogger]
  bodies:
    - A pleasant man in a tie. Wherever his suit is green you can see next Thursday through him, and you are not in it. | icons/sun-cloud.svg | slight
    - A woman's head and smart jacket, on top of a column of drizzle. Black lines go round her, and they get closer together when she is annoyed. | icons/raining.svg | lean
  laws:
    - It must announce each attack before it makes it, and name the place. It cannot strike anywhere else. | Everyone heard it say that the kitchen would be unsettled. Those who took it seriously went into the hall.
    - It cannot harm anyone who has brought an umbrella, since nothing ever happens when you do. | Eleven people were struck at the bus stop. The twelfth had been carrying the thing about all week for nothing.
    - It cannot face what it is pointing at. While anyone stands due north of it, it shoots badly. | It does everything over its shoulder, looking at a spot off to one side, and it keeps missing Scotland. | switched, wild
    - Whoever fires within 15 m of it raises the pressure, and may be struck by lightning, as a damage roll. | The gamekeeper got off one barrel under a clear sky. His boots are still there. | fires 15, odds 5, damage 2
    - When anyone goes Down within 20 m, it loses its next action in saying how that compares with the average for the month. | A survivor got away while it was telling her that her husband was the wettest since records began. | falls 20, pauses 1 The Figures
    - Told that it said something different yesterday, it must stand and explain, and cannot move or attack. | A farmer shouted that it had promised him a dry week. It talked about the jet stream until he was out of range. | switched, rooted, noAttack
  abilities:
    - Visibility Poor | Fog forms around it, and it is hard to hit for its next four actions. | self, veiled 4 Fog Patches, cooldown 3
    - Ground Frost | Everyone in a 4 m circle may be frozen to the floor for two turns. | area 4, odds 3, held 2 Frozen Down, cooldown 2
    - A Deep Depression | It moves in from the west over someone within 30 m, who gains 1 Panic a round for two turns. | one 30, byMorale, dread 2 Low Pressure, cooldown 1
  attacks:
    - Wintry Showers | Hail, locally heavy, indoors. | gun 1, burst
    - Magnetic Symbol | It slaps a little black cloud on the map, on the spot where you are standing. | far 2
    - Cold Front | Its arm sweeps across from the left, with the blue triangles on it. | melee 3
    - Some Structural Damage | Gusts of up to two hundred, in sheltered areas. | blast 2 5
  weaknesses:
    - It burns off, like any mist. Fire counts double. Kept in full sun until noon, it goes Down. | It is never about after eleven on a fine morning, and it left a wide dry ring round the brazier. | doubleWith fire
    - A sudden change of pressure breaks it up. Blasts count double. | When a tyre burst nearby, it was scattered over three gardens, and took an hour to build again. | doubleBy blast
  missions:
    - name: And Now the Regions
      text: A station that closed in 1991 is broadcasting a forecast for the village of Amble Cross, house by house. On Monday it gave outbreaks of bleeding at the Old Forge, dying out by evening. It has not been wrong yet.
      Insertion: The track to the Amble Cross transmitter, as riggers.
      Truth: It has a map of the village in the old studio, and what it sticks on the map happens. It has just unrolled a bigger one.
      Witness: Peg Harbottle; Has taken down every bulletin for the parish magazine. Tonight's mentions visitors, becoming fewer.
      Task: Take the symbols off the map without sliding them
      Objective: Bring back the map, flat.
      Deadline: 55; The national bulletin.
    - name: St Swithin
      text: It has rained on one man for thirty-nine days. It follows him indoors, and he has been moved to the drained reservoir at Cold Ash for the sake of his neighbours. The reservoir is now two thirds full.
      Insertion: The dam at Cold Ash, with a dinghy, as water engineers.
      Truth: He wrote in to complain about a forecast. It is in the valve tower, making certain of this one, and has promised him forty days.
      Witness: Dennis Quaife; On a raft, very wrinkled. He still has a copy of his letter, and stands by it.
      Task: Open the sluices
      Objective: Get Mr Quaife somewhere dry.
      Deadline: 65; The water tops the dam.

- name: The clocks going back
  img: icons/alarm-clock.svg
  text: One night each autumn we all agree to have an hour again, and nearly everybody sleeps through it. It cannot bear the waste. It has been gathering up the unused hours and living in them, and it has started taking ones that people were going to need.
  Play it: a little before or after its cue. Describe the wound, and then the blow.
  Qualities: nocturnal, untimely
  aliases: [The Extra Hour | October, Half Past One Again | Cooker]
  bodies:
    - A man in a dressing gown, and the same man an hour later, joined at the hip. The later one already has the bullet holes. | icons/backward-time.svg | heavy
    - A woman with one short arm and one long, which go round. It is always dusk for a yard on every side of her, sooner than you expected. | icons/alarm-clock.svg | lean
  laws:
    - It cannot pass a clock that is wrong, and stays there until it has found out how to change it. | It was in the Dysons' kitchen for three hours with the manual for the oven. The Dysons left by the front. | switched, rooted
    - It cannot touch anyone whose watch is exactly an hour out, as they are not there yet. | The one survivor had just flown in from Paris, and saw it swipe at the place where he later stood.
    - A hit on its head knocks it back to before, and it heals an Injury. | The constable swears that he shot it in the face, and that afterwards he still had six rounds and it had one wound fewer. | hitIn head, self, heal 1
    - Whoever moves within 10 m of it may arrive late, and is slow off the mark for two turns. | People who ran from it got to the door after those who stood still. | moves 10, odds 2, slow 2 An Hour Behind
    - Asked whether it is really earlier or later now that the clocks have changed, it must work it out, and can do no harm until it has. | A child asked if they got more sleep or less. It was found at dawn, still moving its fingers. | switched, harmless
  abilities:
    - Fall Back | It has the last few seconds again, and this time two of its Injuries miss. | self, heal 2, cooldown 3
    - Spring Forward | One person within 20 m loses the moment in which they were going to act, and can do nothing on their next turn. | one 20, opposed, stopped 1 Skipped, cooldown 1
    - Drawing In | It is suddenly four o'clock in November for everyone within 12 m. They may gain 1 Panic. | hears 12, odds 2, panic 1, cooldown 2
  attacks:
    - Second Hand | Thin, red and very punctual. | gun 2
    - Something You Will Have Been Hit By | It has not thrown it yet. | far 2
    - Winding | It finds the little knob at the back of your neck, and goes the long way round. | melee 3
    - Lie-In | Nine thousand unused hours of Sunday morning. | cloud sleeping 4
  weaknesses:
    - Its mainspring is in its belly, wound far too tight. Hits in the gut count double. One more turn of the key in its navel puts it Down. | It will not bend to pick things up, and something under its belt goes tink. | doubleIn gut
    - It is not shockproof. Blasts count double. | A door slammed near it, and it struck thirteen and was sick. | doubleBy blast
  missions:
    - name: Night Rate
      text: The night shift at Brandling Biscuits clocked on in October and has not yet reached two in the morning. From outside it is March. The firm has made eleven million custard creams, and has not reported a problem.
      Insertion: The flour intake at Brandling Biscuits, with watches left in the van.
      Truth: It found forty people awake for the extra hour, and cannot do enough for them. All five months will arrive at once when it goes Down.
      Witness: Marge Tolley; The shop steward. She has kept a tally on the wall, and knows what they are owed.
      Task: Get food and water into the shift before time catches up
      Objective: Walk the shift out one at a time.
      Deadline: 59; It goes back to one o'clock, with the Pawns inside.
    - name: Golden Hour
      text: Ambulances bound for St Luke's are arriving an hour after they get there. Nine patients have died in the gap. A porter says that there is a ward on the fourth floor that only exists between one and one.
      Insertion: The ambulance bay at St Luke's, at five to one in the morning.
      Truth: It takes the hours that are wanted most, because they keep better. It has them in the ward, in jars, and the nine are still alive inside theirs.
      Witness: Femi Cole; The porter. He takes his breaks up there, and is four years older than his twin.
      Task: Stop the lift between floors at the right moment
      Objective: Carry the nine jars down to Casualty.
      Deadline: 45; A coach crash is called in.

- name: Canned laughter
  img: icons/drama-masks.svg
  text: It learned that the people laughing on television were recorded long ago, and are nearly all dead, and still find everything funny. This is the only afterlife for which it has seen evidence. It is getting as many of us into it as it can.
  Play it: by entering through a door and waiting for the applause to die down. Leave a pause after each death.
  Qualities: noisy, mimic
  aliases: [The Studio Audience | Sofa, The Wacky Neighbour | Tin]
  bodies:
    - Six rows of raked seating, upholstered in people. They share one long mouth, and one woman near the back has a laugh that you will start to listen for. | icons/theater.svg | vast
    - A man in a loud jumper who has only ever been lit from the front. He has three walls. Brown tape spools out of his grin and back in at his ear. | icons/drama-masks.svg | lean
  laws:
    - Whenever someone speaks within 15 m, it must laugh, and loses its next action. | On the emergency call, the man says that it has his legs, and there is a roar, and he gets as far as the stairs. | talks 15, pauses 1 In Stitches
    - When anyone goes Down within 30 m, it brings the house down, and all who hear check Morale. | The neighbours did not ring anyone. They thought that it was something good on the other side. | falls 30, hears 0, check
    - It must applaud anyone who comes in through a door, and cannot attack until they have said something. | A shy meter reader went in and out of the house four times, and was never in danger. | switched, noAttack
    - It cannot see behind a sofa, or anyone who is there. | All the bodies are on one side of the furniture, facing the same way, with nobody masking anyone else.
    - If someone says something sincere, it must go aah. Until the moment is spoiled it is easy to hit, and cannot use its abilities. | A father told his son that he had always been proud of him. The son says that it went soft, like a peach. | switched, exposed, noAbilities
  abilities:
    - Infectious | Someone within 20 m starts laughing and cannot get their breath. They can do nothing on their next turn. | one 20, byMorale, stopped 1 Helpless, cooldown 1
    - Ooooh | It knows what is behind someone within 30 m before they do. They are an easy target for three turns. | one 30, marked 3 Set Up
    - Back to Normal by Next Week | Nothing that happens to it has lasting consequences. It heals three Injuries. | self, heal 3, uses 1
  attacks:
    - Belly Laugh | It arrives in yours. | gun 3
    - Ripple of Applause | Two hundred dead hands, at head height. | gun 0, burst
    - Pratfall | It does your back, on the stairs, three times. The third is the funny one. | melee 3
    - Warm-Up | A sweetish gas. You had not noticed how amusing the floor is. | cloud sleeping 4
  weaknesses:
    - It is old acetate tape all through. Fire counts double. | It smells of vinegar, and it did not laugh at all when somebody lit a cigarette. | doubleWith fire
    - Its sides really are splitting. Hits in the gut count double. A joke that is actually funny puts it Down. | It holds itself when it laughs, and has been using a stapler there. | doubleIn gut
  missions:
    - name: Before a Live Audience
      text: The Bartletts of 4 Coronation Drive have had a misunderstanding every evening for six weeks. They are very thin. The front of their house is missing, and nobody in the street can bring themselves to look that way.
      Insertion: The back door of 4 Coronation Drive, as a surprise visit from the boss.
      Truth: It sits in the front garden. Whoever goes an evening without a laugh is written out, and the daughter has been played by two people already.
      Witness: Sheila Bartlett; Has a catchphrase, and says it with tears running down. She has hidden notes in the prop fruit.
      Task: Get the family upstairs, where there is no set
      Objective: Bring out the original daughter.
      Deadline: 30; The end of the series, in which somebody dies.
    - name: Dying on Stage
      text: A comedian of seventy-four, who has never been any good, has had nine sold-out nights at the Pier Pavilion in Sandle. Nobody has been seen to leave. The laughter is louder each night, and the seats are empty.
      Insertion: The stage door of the Pier Pavilion, as the support act.
      Truth: It takes each house at the top of its biggest laugh. He knows, and he has never been so happy.
      Witness: Lennie Sparks; The comedian. He would help, if it could be after tonight.
      Task: Bring down the safety curtain
      Objective: Turn away tonight's coach parties.
      Deadline: 50; He gets to the one about the budgie.
