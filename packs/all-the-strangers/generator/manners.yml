# Fascinations with how we treat each other in public. ../generator.yml names the columns.

- name: Queues
  img: icons/ticket.svg
  text: It saw forty people stand in the rain behind one another with nobody making them, and concluded that whatever is at the front must be wonderful. It has never been served. It has begun shortening the wait.
  Play it: with sighs and small shuffles. It is never angry with anyone behind it.
  Qualities: patient, orderly
  aliases: [The Next in Line | Ribbon, Position Closed | Crocodile]
  bodies:
    - Eleven people in wet raincoats, each joined by the chest to the back of the one in front. Only the last has a face, and it is craning. | icons/three-friends.svg | vast
    - A woman with a wheeled basket, worn flat in front from standing too close. Numbered tickets feed out of her mouth, and she tears them off with her eyelids. | icons/ticket.svg | lean
  laws:
    - When two people stand one behind the other, it must join on the end, and can do no harm until the line breaks up. | Two coats were left on a rail, one behind the other. The floor behind them is worn through to the joists. | switched, harmless
    - Whoever moves within 8 m of it has pushed in, and is an easy target for their next two turns. | All of the dead were walking somewhere. A man who stood reading his phone throughout was not touched. | moves 8, marked 2 Pushed In
    - When anyone goes Down within 30 m, it moves up a place and heals an Injury. | After each killing the camera shows it take one small, happy step forward. | falls 30, self, heal 1
    - Asked to keep somebody's place, it cannot leave the spot until they come back. | A survivor said that she would only be a second, and ran. It was still there on Tuesday. | switched, rooted
    - It stops for its next action whenever anyone speaks within 15 m, in case it was being called. | On the tape, somebody shouts a number, and the screaming stops for exactly as long as it takes to check a ticket. | talks 15, pauses 1 Was That Me
  abilities:
    - After You | One person within 30 m finds that it is not their turn, and cannot attack until it is. | one 30, opposed, stayed d4 Not Your Turn
    - Tut | It clicks its tongue once. Everyone within 15 m feels the whole of their upbringing, and checks Morale. | hears 15, check, cooldown 2
    - Close Up, Please | Everyone in a 3 m circle is pressed into single file, with no allowance for ribs, and may suffer a damage roll. | area 3, odds 3, damage 1, cooldown 2
  attacks:
    - Retractable Barrier | A black tape whips out across the room at the height of a throat. | gun 2
    - Take a Number | A paper ticket, edge first. Whoever it hits has to stand and wait. | gun 0, odds 3, held 1 Number Ninety-Four
    - Breathing Down Your Neck | It stands closer, and then closer than that. | melee 3
    - Doors Open | Everyone that it has ever stood behind arrives at once, running. | blast 2 5
  weaknesses:
    - It has stood for years, and its legs are all vein. Hits on an arm or a leg count double. Given a chair, it sits, and goes Down. | It leaves a trail of corn plasters, and leans on whatever it passes. | doubleIn limb
    - It has no defence against being jostled. Blows struck by hand count double. | A pensioner who used her elbows got past it, and had something like wet wool on her sleeve. | doubleBy melee
  missions:
    - name: Counter Service
      text: The post office in Marl Street shut in March. Sixty people are lined up outside it, and those at the front have been dead for some time. Nobody will leave, having waited this long.
      Insertion: On foot from the Marl Street bus stop, as staff sent to open another window.
      Truth: It is ninth. It takes one from the front each night, and has started to wonder about taking two.
      Witness: Mr Adeyemi; Tenth in line, with a parcel for his daughter. He has studied its back for a month and knows it well.
      Task: Get the shutter up and the counter lit
      Objective: Disperse the living without a riot.
      Deadline: 60; Nine o'clock. The line expects the doors to open, and surges.
    - name: Contraflow
      text: Traffic on the Harbury bypass has not moved for two days. There are no roadworks. The helicopter reports that the cars at the front are empty, and that the front is getting nearer the back.
      Insertion: A recovery truck, up the hard shoulder of the Harbury bypass.
      Truth: It joined the jam on foot and is working forward through it. It has noticed the truck using the hard shoulder.
      Witness: Denise Okoro; Drives a coach with a school choir in it. She has kept them in their seats with a quiz.
      Task: Cut a gap in the central barrier
      Objective: Get the coach off the bypass.
      Deadline: 45; The police wave the outside lane forward, past it.

- name: Apologies
  img: icons/kneeling.svg
  text: It trod on a woman's foot, and she said sorry. It has never felt anything like it. It has since found that the worse the thing it does, the more people say it.
  Play it: as a clumsy guest who watches your mouth after every accident.
  Qualities: clumsy, needy
  aliases: [No Harm Done | Doormat, The Injured Party | Olive]
  bodies:
    - A tall man bent double in a bow that has set. He has nine elbows, all bruised, and carries petrol-station carnations in a hole in his chest. | icons/kneeling.svg | heavy
    - A wince, about five feet high, in a cardigan. The rest of the face has been drawn in after it. Its feet are a yard long and always under yours. | icons/barefoot.svg | lean
  laws:
    - Told sorry by someone who means it, it can do no harm until it has finished savouring the word. | The only survivor had just backed into its shins with a trolley, and was mortified. | switched, harmless
    - Whoever shoots it from within 20 m feels dreadful about it, and may be unable to attack on their next turn. | A constable fired once, then put down his gun and went to see if it was all right. | hitBy gun 20, odds 4, stayed 1 Mortified
    - It must stand in the way. While anyone is making for a door, it is in that doorway, cannot leave it, and is easy to hit. | Every body was found just inside an exit, one shoulder turned as if to squeeze by. | switched, rooted, exposed
    - Each time that someone Panics within 20 m, it takes the noise for an apology and heals two Injuries. | It was limping when it went into the room with the hostages, and not when it came out. | panics 20, self, heal 2
    - It cannot harm anyone who has blamed it to its face, until they take it back. | A cyclist who called it a stupid bloody idiot rode away. His friend said that it was nobody's fault.
  abilities:
    - Look What You Made Me Do | It breaks one of its own fingers. Someone within 20 m has the Injury. | one 20, opposed, injury, cooldown 1
    - It's Fine | It says that it is fine. Everyone within 12 m knows that it is not, and gains 1 Panic. | hears 12, panic 1, cooldown 2
    - Pavement Dance | One person within 15 m steps left as it steps left, and right as it steps right, and gets nowhere. | one 15, opposed, held d4 After You
  attacks:
    - Butterfingers | It lets go of something heavy, sideways, at ninety miles an hour. | gun 3
    - Spilt Tea | A whole urn of it, scalding, from a sleeve. It gets in the eyes. | gun 0, odds 3, shaky 2 Scalded
    - Didn't See You There | It treads on your foot, and keeps going up the leg. | melee 3
    - Was That Important | It leans on whatever is holding the ceiling up. | blast 2 5
  weaknesses:
    - It cannot take anything that is plainly meant. Blows struck by hand count double. | Being hit by a bus did nothing to it. Being slapped by the driver left a mark that is still there. | doubleBy melee
    - Every sorry that it has been given is kept in its stomach. Hits in the gut count double. Made to say the word itself, it brings them all up and goes Down. | When it bends, a great many small voices murmur somewhere under its belt. | doubleIn gut
  missions:
    - name: Regret Any Inconvenience
      text: Dunnock Junction has had nineteen accidents in a week, each worse than the last. The station announcer has been at her microphone for five days, and has asked for someone to feed her cat.
      Insertion: The last stopping train to Dunnock Junction, as accident investigators.
      Truth: It sits under the loudspeaker on platform two, being apologised to. It has worked out what the points are for.
      Witness: Carol Venn; The announcer. Her voice is nearly gone, and she knows what happens in the pauses.
      Task: Lock the points by hand
      Objective: Relieve the announcer without a gap in the announcements.
      Deadline: 50; The sleeper comes through at ninety.
    - name: With Deepest Sympathy
      text: The Askew family has had four funerals since Easter, all from household mishaps. The same mourner stood in the receiving line at each, on the family's side. The fifth is today.
      Insertion: The second car of the cortege to St Bride's, as undertaker's men.
      Truth: Two hundred people tell it that they are sorry for its loss. It needs only to keep having losses, and there are three Askews left.
      Witness: Joan Askew; The widow. She assumed that it was from her husband's work, and has been giving it sandwiches.
      Task: Get the family out through the vestry
      Objective: Keep all three Askews alive.
      Deadline: 40; It offers to help carry the coffin down the steps.

- name: Waving goodbye
  img: icons/hand.svg
  text: People wave until the train is out of sight, and it has noticed that they are never fonder of each other than then. It wants everybody to be loved like that, so it sends them away. It has not thought about where to.
  Play it: brave and brimming. It keeps remembering one more thing that you should take with you.
  Qualities: distant, sentimental
  aliases: [Mind How You Go | Hankie, The Seeing-Off | Platform]
  bodies:
    - An aunt in a headscarf, who looks two hundred yards away however close you get. Her right arm is full size. | icons/hand.svg | lean
    - A hedge of forearms in coat sleeves, all going gently from side to side. In the middle somebody small is being held up to see. | icons/palm.svg | heavy
  laws:
    - It must wave back for as long as anyone is waving at it, and cannot attack meanwhile. | A toddler in a back seat waved at it for a mile and a half. Hers was the only car to arrive. | switched, noAttack
    - Whoever moves within 15 m of it is leaving, and may grow faint and far off, shooting badly for two turns. | One man's footprints get smaller as they cross the room, and stop at the size of a grain of rice. | moves 15, odds 3, shaky 2 Dwindling
    - It cannot move from its spot until whoever it last waved to is out of sight. | It stood nine hours on the salt flats road, where you can see a lorry for a very long way. | switched, rooted
    - If someone who has left comes back for something, it is too embarrassed to use its abilities, and is easy to hit. | A man returned for his umbrella. He says that it pretended to be reading a timetable. | switched, noAbilities, exposed
    - When anyone goes Down within 20 m, all who see it feel the parting, and gain 1 Panic. | The witnesses did not know the dead man. All have since been treated for grief. | falls 20, sees 0, panic 1
  abilities:
    - Off You Go | The floor pulls out of the station with one person within 30 m aboard. They can only stand and watch everyone recede. | one 30, opposed, stopped 1 Departing, cooldown 1
    - A Speck on the Platform | It becomes very distant without going anywhere, and is hard to hit for its next four actions. | self, veiled 4 Far Away, cooldown 3
    - Ring When You Get There | Someone within 30 m understands that they will never see these people again, and gains 2 Panic. | one 30, byMorale, panic 2
  attacks:
    - Blown Kiss | It takes a second or two to arrive, and goes through a car door. | far 2
    - Something for the Journey | Hard-boiled eggs, in foil, at the speed of sound. | gun 1, burst
    - One Last Hug | It does not want to be the first to let go. | melee 2, opposed, held 2 Hugged
    - Steam | The room fills with the smoke of an engine that was scrapped in 1962. | cloud fumes 5
  weaknesses:
    - It only knows people who are going away, and cannot bear one arriving. Blows struck by hand count double. It goes Down if someone runs the whole length of a platform into its arms. | A short-sighted man walked straight up to ask it the time, and it tore like a wet tissue. | doubleBy melee
    - All of its life is in its arms and legs. Hits on a limb count double. | It caught a wrist in a carriage door, and the sound broke windows in the next town. | doubleIn limb
  missions:
    - name: Kiss and Fly
      text: Thirty-one people have been dropped at Fenwick Airport this month and have not reached the terminal, which is forty feet from the kerb. Their phones still ring. The delay on the line is now eleven minutes.
      Insertion: A minicab to the drop-off lane at Fenwick Airport, with luggage.
      Truth: It stands among the relatives. The missing are still crossing the pavement, very small, and will come back to size when it goes Down.
      Witness: Tomasz Wren; A parking warden. He has started sweeping the pavement very carefully, and keeps what he finds in a matchbox.
      Task: Cone off the pavement without treading on anyone
      Objective: Recover the matchbox.
      Deadline: 55; The street-cleaning machine makes its round.
    - name: First Day of Term
      text: The infants of Holm Lane School went in on Monday, and their parents waved from the gate. The school has been getting further away ever since. It is now six miles from its own railings.
      Insertion: Bicycles, from the gate of Holm Lane School, as attendance officers.
      Truth: It is at the gate with the parents, who think that it is somebody's gran. The playground stretches for as long as it is there.
      Witness: Priya Nandra; A mother who has not left the gate. She has noticed that one of them never calls out a name.
      Task: Get a rope across the playground
      Objective: Bring back the reception class.
      Deadline: 70; The school goes over the horizon.

- name: Splitting the bill
  img: icons/receive-money.svg
  text: It watched six friends work out who had the rice, and saw that nothing among us is finished until it has been shared out fairly. It has looked into who has had what, in the way of years, blood and luck. Some people have had a starter.
  Play it: reasonable to the last. It does not mind, it just thinks that it should be fair.
  Qualities: calculating, fair
  aliases: [Who Had the Fish | Saucer, Service Not Included | Dutch]
  bodies:
    - A dinner guest cut into eight equal portions, which keep roughly together. A till roll runs through them like a spine. | icons/pie-chart.svg | heavy
    - A waiter from the waist up, hovering. His fingers divide whenever he counts on them, and he has been counting for some time. | icons/abacus.svg | slight
  laws:
    - Whoever strikes it by hand takes their half, as an Injury. | The chef hit it with a cleaver. He has a cut exactly half as deep, in the same place. | hitBy melee 0, injury
    - When anyone goes Down within 15 m, it is shared out, and all within 15 m may take an Injury. | One diner fell down the stairs. Seven people have a seventh of a broken neck. | falls 15, hears 15, odds 4, injury
    - If someone offers to pay for everything, it must protest, and can do no harm until they give way. | A drunk uncle waved his card and said that this was on him. His table had twenty minutes to get out. | switched, harmless
    - Whenever someone speaks within 15 m, it loses its place in the sum, and its next action with it. | The margins of the receipt show the same long division begun forty times, beside the bingo hall wall. | talks 15, pauses 1 Carrying the One
    - It cannot touch anyone who has had nothing to eat or drink since midnight. | The one it passed over was fasting for a blood test.
  abilities:
    - Call It Even | Someone within 20 m has had more than their share of good health. It corrects this by one Injury. | one 20, opposed, injury, cooldown 1
    - Itemised | It reads one person within 20 m everything that they have ever been given, with prices. They gain 2 Panic. | one 20, byMorale, panic 2
    - I Only Had a Salad | It disputes two of its Injuries, and they are taken off. | self, heal 2, uses 2
  attacks:
    - Loose Change | The exact amount, in coppers, through the breastbone. | gun 1, burst
    - Card Machine | It turns the screen towards you and looks away. Something is deducted. | gun 0, odds 3, frail 3 Overdrawn
    - Long Division | It goes into you twice, with a bit left over. | melee 3
    - Twelve and a Half Per Cent | It takes that much off everything nearby, from the top. | blast 1 5
  weaknesses:
    - It does all the working in its head. Hits there count double. It goes Down if it is made to share one thing among nobody. | Its temples are hot enough to scorch a menu, and they tick. | doubleIn head
    - It is printed on thermal paper. Fire counts double. | Where it leaned over a tea light, there is a black thumbprint with part of the thumb in it. | doubleWith fire
  missions:
    - name: Table for Fourteen
      text: An office party sat down at the Bella Sorrento on Friday and has not come out. They were aged from nineteen to sixty-four. Through the window, they all look about forty-one.
      Insertion: The kitchen door of the Bella Sorrento, as hygiene inspectors.
      Truth: It has evened out their ages and is going on to their organs, of which one guest has had a kidney fewer.
      Witness: Kayleigh Dunn; The trainee, who was nineteen. She wants her years back, and the managing director does not want to discuss it.
      Task: Find the original bill among the plates
      Objective: Get all fourteen out before they settle.
      Deadline: 45; It reaches the kidneys.
    - name: Equal Shares
      text: The will of Edmund Thrale left everything to be divided among his five children. The house has been, and so have the piano and the dog. His widow has locked herself in the one whole room.
      Insertion: Up the drive of Thrale House, as valuers for probate.
      Truth: It came with the solicitor and was taken for his clerk. It has read the word everything, and has checked whether that covers her.
      Witness: Mr Loame; The solicitor. He could draw up a codicil if someone found the other four fifths of his pen.
      Task: Cross the gaps between the fifths of the landing
      Objective: Bring out Mrs Thrale in one piece.
      Deadline: 50; It finishes the door.

- name: Sneezes
  img: icons/nose-side.svg
  text: One of us makes a small explosion, and a total stranger blesses them. It has been everywhere else, and this is the only blessing that it has found going free. It cannot sneeze. It is collecting the parts.
  Play it: always on the very edge of one, head back and one finger raised.
  Qualities: airborne, devout
  aliases: [Gesundheit | Pepper, The Unblessed | Pollen]
  bodies:
    - A curate's body under a bunch of some thirty noses, none its own, each tied on with thread. They run in turn. | icons/nose-side.svg | lean
    - A man who has been breathing in since February. He fills the corridor, and you can read through him. | icons/lungs.svg | vast
  laws:
    - Blessed by anyone, it must kneel, and cannot move or attack until they look away. | A nun with a cold walked through the middle of it all. There are two dents in the floor where she passed. | switched, rooted, noAttack
    - As each round starts, anyone within 6 m may get a tickle, and shoot badly on their next turn. | The bullet holes go up the wall and across the ceiling in threes. | round, hears 6, odds 3, shaky 1 About to Sneeze
    - It must stare into any bright light, in hope, and is easy to hit while it does. | Every lampshade has been taken off, and there is a greasy print on each bulb. | switched, exposed
    - A hit on its head nearly does the trick, and it loses its next action waiting. | A boy caught it with a tennis ball. It said ah, and ah, and he had time to climb the fence. | hitIn head, pauses 1 Nearly
    - It cannot find anyone who is holding their nose. | It went through the swimming class and left only those who were about to jump in.
  abilities:
    - Ah | It breathes in. Everyone within 10 m must hang on to something, and cannot move on their next turn. | hears 10, odds 3, held 1 Hanging On, cooldown 1
    - Eyes Open | It makes someone within 20 m sneeze, and holds their eyelids up to see whether it is true. They take an Injury. | one 20, opposed, injury, cooldown 1
    - Going Round | Everyone in a 4 m circle comes down with something, and is slow off the mark for three turns. | area 4, odds 2, slow 3 Streaming Cold, cooldown 2
  attacks:
    - Peppercorns | It has read that these help, and it has a great many. | gun 1, burst
    - Feather | A goose quill, up the nostril, from across the street. | far 1
    - Got Your Nose | It does not do the trick with the thumb. | melee 3
    - High Pollen Count | It shakes out a handkerchief with all of June in it. | cloud tear 5
  weaknesses:
    - It is mostly held breath. Hits in the chest count double. If it ever does sneeze, it goes Down. | It goes a long way round rose bushes, and has put corks on the railings. | doubleIn chest
    - It inhales everything, deeply, on purpose. Fire and fumes count double. | It tried a bonfire once. The allotment holders found scorched lining all the way to the road. | doubleWith fire, doubleWith fumes
  missions:
    - name: Catch It, Bin It
      text: Nine volunteers at the Common Cold Unit on Harnham Down have been found without their noses. There is no wound. The remaining twenty are in quarantine, and trying very hard to keep quiet.
      Insertion: The supply gate of the Common Cold Unit, as the new intake of volunteers.
      Truth: It is in the air ducts, listening for the best one. It thinks that it needs only a diaphragm now.
      Witness: Dr Imre Sandor; Runs the trial. He infected everyone on Tuesday, and knows to the hour when it will peak.
      Task: Shut the dampers in the air ducts
      Objective: Get the volunteers out in silence.
      Deadline: 40; The antihistamines wear off.
    - name: Dust to Dust
      text: Somebody has been grinding the hassocks, the hymn books and two vergers of Ely St Mary into a fine powder, and heaping it in the organ. The bishop comes today to bless the congregation.
      Insertion: The west door of Ely St Mary, as organ tuners.
      Truth: It means to make six hundred people sneeze at once in front of a bishop, and stand among them with its head bowed.
      Witness: Miss Tull; The organist. She has played a funeral with it lying along the pedals, and thought it rude to mention.
      Task: Disconnect the organ's blower
      Objective: Keep the bishop from seeing anything.
      Deadline: 60; The first hymn, with all the stops out.

- name: The minute's silence
  img: icons/silence.svg
  text: It was in a railway station when a thousand people stopped at once and thought about the same thing. It was the first time that it could hear itself. It has learned what has to happen before we will hold another.
  Play it: without a word. Lower your own voice, and let the players notice that they have lowered theirs.
  Qualities: silent, solemn
  aliases: [The Eleventh Hour | Wreath, A Mark of Respect | Armband]
  bodies:
    - An old man in a blazer, with his head bowed so far that it has gone into his chest. His medals are ears. | icons/medal.svg | heavy
    - A referee in black, twelve feet tall, looking at a watch. Rain stops a foot above it and waits. | icons/stopwatch.svg | lean
  laws:
    - Whoever speaks within 20 m of it is looked at by everything in the room, and checks Morale. | The survivors will answer only in writing, and ask you to use a softer pencil. | talks 20, check
    - Whoever fires within 15 m of it has disgraced themselves, and is an easy target until their next turn is over. | It walked past six people to reach the one whose phone had gone off. | fires 15, marked 1 No Respect
    - When anyone goes Down within 30 m, it must bow its head, and loses its next two actions. | The deaths are spaced as evenly as fence posts. Everyone who got away did so just after one. | falls 30, pauses 2 Paying Respects
    - In any round in which nobody makes a sound, it heals two Injuries. | It was cornered and bleeding in the library. By morning there was not a mark on it. | switched, mends 2
    - A whistle or a bugle ends the silence, and it cannot use its abilities until it has begun another. | It has been through the school and flattened every recorder. | switched, noAbilities
  abilities:
    - Please Be Upstanding | Everyone who sees it may have to stand with their hands folded, and cannot attack on their next turn. | sees 0, odds 4, stayed 1 Upstanding, cooldown 3
    - Those We Have Lost | It unrolls a list for one person within 30 m. They are on it, with today's date, and gain 2 Panic. | one 30, byMorale, panic 2
    - Not a Murmur | One heart within 15 m is asked to keep quiet too. Its owner suffers a damage roll. | one 15, opposed, damage 2, cooldown 1
  attacks:
    - Pin | You hear it drop. It is six inches long, and it has dropped through you. | gun 3
    - Shush | A thin jet of perfect quiet, which takes the voice with it. | gun 0, odds 3, mute 2 Shushed
    - Laying the Wreath | It is made of lead, and you are the monument. | melee 3
    - Signal Gun | One flat thud to begin the minute. | blast 2 4
  weaknesses:
    - A bang goes through it like a crack through ice. Blasts count double. | A van backfired in Albion Street, and a piece of its shoulder is still lying there. | doubleBy blast
    - It has been holding in a cough since it arrived. Hits in the chest count double. If it can be made to cough, it goes Down from shame. | Its trail is littered with lozenge wrappers, each opened with enormous care. | doubleIn chest
  missions:
    - name: Before Kick-Off
      text: Brayford Town have held a silence before each of their last nine home games, each time for somebody who died that week. It began with a kit man of ninety. Last week it was the under-twelves' coach.
      Insertion: The players' tunnel at Brayford Town, in stewards' jackets.
      Truth: It lives under the centre circle. Nobody has died this week, and it has noticed that bigger losses get better kept silences.
      Witness: Len Garrity; Reads out the names. He has been getting them on Thursdays, before they happen.
      Task: Take over the public address system
      Objective: See that there is nobody to commemorate.
      Deadline: 50; The team coach arrives.
    - name: Lest We
      text: Nothing has been heard from the village of Nether Sallow since eleven o'clock on Sunday. The people are all there, round the war memorial, in good health apart from the thirst. There is fresh lettering on the stone.
      Insertion: On foot over the fields to Nether Sallow, with anything that rattles taped down.
      Truth: The bugler was taken first, so nobody can end it. Whoever coughs is added to the memorial, which makes the rest more respectful.
      Witness: Alfie Rudd; A Scout, aged ten, who has held the flag for two days. He can see where the bugle fell.
      Task: Get water to the villagers without a sound
      Objective: Lose no more of the village.
      Deadline: 45; The baby in the third row wakes up.

- name: Picking teams
  img: icons/pointing.svg
  text: Two children pointed, and a crowd turned into an order of merit, with one left over by the fence. The whole inquiry took ninety seconds. It would like to know who, out of everybody, is last.
  Play it: by looking the Pawns over, one at a time, for slightly too long. Say aloud whom it passes over.
  Qualities: competitive, childlike
  aliases: [You Can Have Him | Bib, The Other Captain | Fence]
  bodies:
    - Two big twelve-year-olds who share one pair of shorts and do not get on. Each has one arm, and it is all forefinger. | icons/pointing.svg | lean
    - A heap of damp games kit from the lost box, standing up. There is a knee in every garment, and all of them are grazed. | icons/t-shirt.svg | heavy
  laws:
    - It must take turns. Once someone points at a person and says their name, it cannot attack until they have walked over. | A teacher calling the register, and pointing, got nineteen children out before she lost her place. | switched, noAttack
    - Whoever Panics within 30 m of it is left until last, and is an easy target for three turns. | It went for the one who was crying, though he was furthest away. | panics 30, marked 3 Last Pick
    - It cannot harm anyone who is wearing the same colour as it, since they are on its side. | Four road menders in orange were slapped on the back, hard, and otherwise left alone.
    - While the two sides have uneven numbers, it sulks and shoots badly. It counts the dead as its own. | After the third death it dragged a shop dummy over to stand with the survivors. | switched, wild
    - When anyone goes Down within 20 m, it has gained a player, and shoots better for its next three actions. | The bodies have been stood in a row behind it, and somebody has given them positions. | falls 20, self, sharp 3 A Man Up
  abilities:
    - I'll Have You | One person within 30 m has been chosen, and is so grateful that they cannot attack. | one 30, byMorale, stayed d4 Picked
    - Um | Its finger drifts along the line. All who see it may gain 1 Panic. | sees 0, odds 3, panic 1, cooldown 2
    - Shirts and Skins | One person within 15 m is told that they are skins. Damage rolls against them have +3 for three turns. | one 15, opposed, frail 3 Skins
  attacks:
    - Wet Football | On the thigh, in January, from sixty yards. | far 2
    - Not You | The finger passes over you, and takes a strip with it. | gun 2
    - Dead Arm | It stays dead. | melee 2, odds 3, fumbling 3 Dead Arm
    - Bundle | Its whole team piles on, in the state that they are in. | blast 2 4
  weaknesses:
    - It has never actually played. Blows struck by hand count double. It goes Down if it is picked first and passed the ball. | It carries a note from its mother, in its own writing, excusing it from contact sports. | doubleBy melee
    - It has a stitch. Hits in the gut count double. | After any chase, there is a place where it stopped and held on to a wall. | doubleIn gut
  missions:
    - name: Away Day
      text: Forty staff of an insurance firm went to Coldharbour Activity Centre to build a team. Thirty-eight are standing in two rows on the field and will not come in. Two are by the fence.
      Insertion: A minibus to Coldharbour Activity Centre, as the afternoon's facilitators.
      Truth: It has been deciding between the last two since yesterday. When it has, there will be a game, and the last one is the ball.
      Witness: Martin Speke; From Claims, by the fence. This has happened to him before, and he is the calmest person there.
      Task: Cut through the fence from behind
      Objective: Bring out both of the unpicked.
      Deadline: 45; It makes up its mind.
    - name: Jury Service
      text: Court Three at Wexcombe has been trying to swear a jury for eight days. Those who are called go in and are not seen again. Those who are not have stopped eating, and ask the ushers what is wrong with them.
      Insertion: The jurors' entrance at Wexcombe Crown Court, each with a summons.
      Truth: It has eleven and wants a goalkeeper. It has the electoral roll, and has begun sending its own summonses.
      Witness: Mrs Achebe; The usher. She reads out whichever card it hands her, and has been hiding the young ones' cards in her shoe.
      Task: Get into the jury room from the cells
      Objective: Recover the electoral roll.
      Deadline: 60; Two hundred more jurors report.

- name: Seating plans
  img: icons/round-table.svg
  text: It found a bride's mother at three in the morning, moving little flags about, and understood that there is one arrangement of all people in which nobody is upset. It is close. Some of us will have to be in two places, or in less of one.
  Play it: frayed and bright. It has a pin in its mouth, and you were not supposed to be bringing anyone.
  Qualities: fussy, territorial
  aliases: [The Mother of the Bride | Doily, Plus One | Marquee]
  bodies:
    - A lilac two-piece and a hat five feet across, laid for eight. The guests at it are the size of thumbs, and are asking for help. | icons/round-table.svg | heavy
    - A stack of gilt chairs with a woman threaded through it. She unstacks to cross a room, and stacks again behind you. | icons/wooden-chair.svg | lean
  laws:
    - It cannot harm anyone who is sitting behind a card with their own name on it. | A man at a conference desk slept through the whole thing, behind his nameplate.
    - Whoever moves within 10 m of it is out of their place, and may be pinned where they stand for a turn. | The victims each have a pin through one foot, with a little flag on it. | moves 10, odds 3, held 1 Pinned
    - Told that two people are not speaking, it must stop and redo the plan, and can do no harm until it has. | A divorced couple walked out alive, by different doors. Behind them the floor was covered in crossings-out. | switched, harmless
    - When anyone goes Down within 30 m, the numbers are out, and it loses its next action. | After each death it was heard to count the room twice and say a word that it had learned from a caterer. | falls 30, pauses 1 Recounting
    - A tapped glass obliges it to turn and listen. It cannot move, and is easy to hit, until somebody has made a speech. | It has gone through the kitchens and wrapped each teaspoon in a napkin. | switched, rooted, exposed
  abilities:
    - You're Over Here | A chair takes one person within 30 m behind the knees, and tucks itself in. They cannot move. | one 30, opposed, held d4 Seated
    - You Two Will Get On | Everyone in a 3 m circle is put in the same place, exactly, and suffers a damage roll. | area 3, odds 3, damage 2, cooldown 2
    - The Children's Table | One person within 20 m finds everything too big for their hands, and cannot aim or reload. | one 20, opposed, fumbling d4 Aged Six
  attacks:
    - Place Card | Heavy cream stock with a deckled edge. It has spelled you wrong. | gun 2
    - Sugared Almonds | Five each, in a net, at a thousand feet a second. | gun 1, burst
    - Squeeze One More In | It folds you to fit the corner by the pillar. | melee 3
    - Centrepiece | Lilies, floating candles and a gallon of paraffin. | fire 3
  weaknesses:
    - It is nine tenths tulle and hairspray. Fire counts double. | All the candles have been put out with a wet finger, from a long way off. | doubleWith fire
    - The whole plan is in its head, and there is no copy. Hits there count double. Asked where it is sitting itself, it finds that it forgot, and goes Down. | It ducks for doorways that clear it by a yard, with both hands up. | doubleIn head
  missions:
    - name: Carriages at Midnight
      text: The Pryce wedding sat down to eat at Ashlar Court nine days ago. The band can still be heard. A guest who crawled out under the marquee had somebody else's left arm, and said that it was to balance the table.
      Insertion: The service lane at Ashlar Court, as the evening caterers.
      Truth: It has solved every table but one. Nobody can be put next to Uncle Roy, so it is building somebody.
      Witness: Uncle Roy; Has had a lovely time and noticed nothing. He will tell the Pawns what is wrong with the country.
      Task: Unlace the back of the marquee
      Objective: Get the bride and groom out with their own limbs.
      Deadline: 55; The person that it has built for Roy wakes up.
    - name: Family Plot
      text: The graves at Highfield Cemetery are being rearranged at night, boy, girl, boy, girl. There are now eleven gaps, each with a card. The names on the cards belong to people in the town who are quite well.
      Insertion: The lodge gate of Highfield Cemetery at dusk, as council gravediggers.
      Truth: The dead stay where they are put, and it has never been so near to finishing. It has sent invitations to the eleven.
      Witness: Ida Crewe; Has come early, to see who she is next to. She is not having it.
      Task: Collect the cards without being seen
      Objective: Turn back all eleven guests.
      Deadline: 50; The guests arrive, in their good clothes.
