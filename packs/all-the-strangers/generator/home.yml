# Fascinations with how we keep house. ../generator.yml names the columns.

- name: Leftovers
  img: icons/fridge.svg
  text: We cover the half that we did not want and put it somewhere cold, and we never come back for it. It thinks that this is how we make things immortal. It no longer finishes anybody.
  Play it: thrifty and pleased. It takes a little of someone, and says that the rest will do for tomorrow.
  Qualities: cold, hoarding
  aliases: [Waste Not | Tub, That'll Do for Monday | Foil]
  bodies:
    - About two thirds of a dinner lady, wrapped so tightly in film that she has a shine. A small light comes on when she opens her mouth. | icons/fridge.svg | heavy
    - Forty plastic tubs stacked in the shape of a man, each with a piece of a different one inside. None has the right lid. | icons/stack.svg | lean
  laws:
    - It cannot harm anyone who is already Injured, since they are being saved for later. | Nobody has been bitten twice. One man had a plaster on from shaving, and was only labelled.
    - Whoever goes Down within 15 m is wrapped up at once, and all who see it check Morale. | The paramedics needed scissors, and two of them have not been back to work. | falls 15, sees 0, check
    - It must sniff anything that is held out to it with the question of whether it is still all right, and can do no harm until it is sure. | A student held up a carton of milk, from habit. He got as far as the ring road. | switched, harmless
    - As each round starts, anyone within 5 m may be chilled, and unable to aim or reload for a turn. | There is frost on the door handles, and the dead man's magazine is lying by his foot, full. | round, hears 5, odds 3, fumbling 1 Numb Fingers
    - It will not touch a person who is marked with a date that has passed. | A girl with last night's club stamp on her hand was picked up, read, and put in the bin unhurt.
  abilities:
    - Cling | One person within 20 m is covered over and smoothed down at the edges. They cannot move. | one 20, opposed, held d4 Wrapped
    - From the Back of the Shelf | It opens something that it has had since it came. Everyone within 8 m checks Morale. | hears 8, check, cooldown 2
    - Bubble and Squeak | It makes good two of its Injuries out of what it has put by. | self, heal 2, uses 2
  attacks:
    - Serrated Edge | The strip from the side of the box, forty feet long. | gun 2
    - Frozen Peas | It has kept every one that ever rolled under anything. | gun 0, burst
    - Just a Sliver | It could not manage a whole one. | melee 3
    - Lifting the Lid | It was a casserole once, and it has been thinking. | cloud poison 3
  weaknesses:
    - It must never be reheated. Fire counts double. | It has unplugged every microwave in the street and turned them to face the wall. | doubleWith fire
    - It keeps only while it is sealed. Blasts count double. Left with its lid off for ten minutes, it goes Down. | It goes round its own edges with a thumb every few minutes, pressing until they click. | doubleBy blast
  missions:
    - name: Best Before
      text: Eleven residents of Larch Court have come to hospital this month, each missing a neat portion and wearing a strip of masking tape with a day on it. For six of them the day is today.
      Insertion: The basement of Larch Court, as engineers come about the cold.
      Truth: It has turned the lift shaft into a larder. The portions are all there, alive, and could be put back.
      Witness: Mr Feeney; Lacks a forearm, and can still feel it. It is somewhere cold, next to something with a moustache.
      Task: Winch the lift up to the larder
      Objective: Bring out the portions, with their labels.
      Deadline: 60; Teatime.
    - name: Cold Chain
      text: A frozen food depot at Gault Cross is holding ninety more pallets than it has ever taken in. The night shift has not clocked off since the ninth. A driver says that one of the pallets asked him the time.
      Insertion: A refrigerated lorry, backed up to bay four at Gault Cross.
      Truth: It has run out of room, and has learned that when a fridge is full, we throw out everything and start again.
      Witness: Bev Stannard; The shift manager, wrapped to the neck on the third rack. She has been keeping the others talking.
      Task: Bring down the top rack with a forklift
      Objective: Thaw the night shift slowly.
      Deadline: 50; It starts the compactor.

- name: The best china
  img: icons/teapot.svg
  text: Every house has cups too good to drink from, kept for a visitor who is never important enough. It has worked out that we are all expecting somebody. It has been putting the nicest people away for when they come.
  Play it: on tiptoe. It handles those whom it admires with terrible care, and uses the rest for everyday.
  Qualities: brittle, hoarding
  aliases: [Kept for Best | Willow, The Front Room | Gilt]
  bodies:
    - A shepherdess, life size and glazed, who has been broken and glued so often that she has three elbows. Something dark slops about inside. | icons/porcelain-vase.svg | slight
    - A glass-fronted cabinet on a grandmother's legs. Her face is laid out on the shelves, a feature to a saucer, and it all rattles when she walks. | icons/teapot.svg | heavy
  laws:
    - It has no use for anyone with a chip in them, and will not take a person who shows it a scar. | It turned each of the family upside down and looked. The one that it left has had her appendix out.
    - Whoever fires within 12 m of it hears every cup in the world rattle, and gains 1 Panic. | A farmer had it in his sights and one barrel left. He says that he just did not like to. | fires 12, panic 1
    - If anyone is announced with a title, it must stand still and offer them tea, and cannot attack. | A man who gave his name as Doctor Hale was given a biscuit. The two behind him were Steve and Ian. | switched, rooted, noAttack
    - Whoever strikes it by hand may be cut by the edges, and suffers a damage roll. | The bouncer's knuckles had forty splinters in them, with part of a blue bridge. | hitBy melee 0, odds 3, damage 0
    - It must catch any crockery that is thrown or dropped. While any is in the air it cannot attack, and is easy to hit. | A waitress dropped a full tray when she saw it. Not one piece reached the floor. | switched, exposed, noAttack
  abilities:
    - Glaze | One person within 20 m takes on a high shine, and damage rolls against them have +3 for three turns. | one 20, opposed, frail 3 Bone China
    - Up on the High Shelf | One person within 15 m is put somewhere safe, with a doily, and can do nothing on their next turn. | one 15, opposed, stopped 1 On Display, cooldown 1
    - You Can Hardly See the Join | It glues two of its Injuries. | self, heal 2, cooldown 3
  attacks:
    - Side Plates | From the everyday set, which it does not mind about. | gun 1, burst
    - Shall I Be Mother | A thin, exact, boiling stream, from a great height. | gun 2
    - Sugar Tongs | One lump, or two. | melee 3
    - The Whole Service | Ninety-six pieces, and the tureen. | blast 1 6
  weaknesses:
    - A shock runs through it from rim to foot. Blasts count double. | It will not go near the road while there are lorries on it, and has packed its joints with newspaper. | doubleBy blast
    - Its handles were stuck on afterwards. Hits on an arm or a leg count double. It goes Down if anyone picks it up by one. | A little finger was found on the stairs, crooked, with old brown glue on the stump. | doubleIn limb
  missions:
    - name: House Clearance
      text: The kindest people in Ottery have been going missing in order. A dealer who went to value the late Miss Garland's effects has rung to say that the figurines are warm, and that one is the lollipop lady.
      Insertion: A removal van outside Miss Garland's villa in Ottery.
      Truth: It has eleven, and a set is twelve. They will soften again in a day if nobody drops them.
      Witness: Barry Noakes; The dealer. It looked at him for a moment and did not want him, and he is more hurt than frightened.
      Task: Pack the figurines for the road
      Objective: Bring out all eleven unchipped.
      Deadline: 50; The district nurse calls, who is lovely.
    - name: By Appointment
      text: A minor duchess opens the Etruria Pottery's new wing today. Overnight the kilns have been lit, the staff have been sorted into firsts and seconds, and the seconds have been left in the skip.
      Insertion: The clay dock of the Etruria Pottery, as her advance security.
      Truth: It believes that she is the one whom everybody has been waiting for. It is going to get everyone out, and use them.
      Witness: Noor Haddad; A gilder, and a second because of a squint. She climbed out of the skip, and knows the way through the flues.
      Task: Shut off the gas to the tunnel kiln
      Objective: Let the duchess cut her ribbon and notice nothing.
      Deadline: 60; The duchess asks whether there might be a cup of tea.

- name: Height marks
  img: icons/pencil-ruler.svg
  text: It found a door frame with a child's name going up it in pencil, year by year, and then at five foot nine the marks just stopped. Nobody seemed to be doing anything about it. It has been getting people started again.
  Play it: like a proud uncle. It cannot get over how big you are going to be.
  Qualities: tall, encouraging
  aliases: [Haven't You Grown | Pencil, Heels to the Wall | Lintel]
  bodies:
    - A father, drawn out to nineteen feet and folded like a carpenter's rule. There are dates all the way up his shins. | icons/pencil-ruler.svg | lean
    - A door frame, of bone, with a cardigan round it. One soft hand comes down from the top, flat, feeling for heads. | icons/doorway.svg | heavy
  laws:
    - If someone stands straight with their back to a wall, it must measure them, and can do no harm until it has found its pencil. | Those who backed against the wall in terror all lived. Each has a small line over their head. | switched, harmless
    - At any doorway it must stand still and read the frame, and is easy to hit there. | There is a nose print on each door frame, and on every camera it is six seconds late into the room. | switched, rooted, exposed
    - As each round starts, anyone within 5 m may grow an inch all at once, and suffer a damage roll. | Everyone who got close to it has outgrown their shoes, without taking them off. | round, hears 5, odds 4, damage 0
    - It takes no notice of anyone who is shorter than when it last saw them. | A woman who had kicked off her heels to run was looked at, checked against a list, and left.
    - A hit on its head takes something off its height, and it loses its next action in measuring the loss. | It clipped a low bridge on the Stoke road, and stood there for an hour with a book on its head. | hitIn head, pauses 1 Shorter
  abilities:
    - Growth Spurt | The long bones of someone within 20 m get ahead of the rest. They take an Injury. | one 20, opposed, injury, cooldown 1
    - That Awkward Age | Everyone in a 4 m circle is suddenly all wrists, and shoots badly for two turns. | area 4, odds 3, shaky 2 All Wrists, cooldown 2
    - No Tiptoes | A flat hand comes down on the head of someone within 15 m, and they cannot move. | one 15, opposed, held d4 Being Measured
  attacks:
    - Pencil Line | Dead level, across the room, through whatever is that tall. | gun 3
    - Tape Measure | It comes out slowly. It is the going back that does it. | gun 1, odds 4, bleeding 1 Sliced
    - A Good Stretch | It stands on your feet and takes you under the jaw. | melee 3
    - Through the Roof | The floorboards remember being trees. | blast 2 4
  weaknesses:
    - It has outgrown its strength. Hits on an arm or a leg count double. Made to stand up quite straight out of doors, it goes Down. | It rubs its shins at night and moans, and has emptied the chemist's of embrocation. | doubleIn limb
    - It is mostly seasoned pine and old gloss paint. Fire counts double. | It leaves sawdust where it sits, and would not follow a man into a room with a two-bar heater. | doubleWith fire
  missions:
    - name: Room to Grow
      text: The Maddox family of 9 Alder Close have not been out for a month. Yesterday a neighbour saw Mr Maddox at the bedroom window and at the kitchen window, and he was standing still.
      Insertion: The side gate of 9 Alder Close, as surveyors come about the roof.
      Truth: It lives on the stairs and measures them every morning. The family are now holding the house up.
      Witness: Tilly Maddox; Aged seven, and the usual size, because she is still growing by herself. It is very pleased with her.
      Task: Prop the ceilings before anyone is moved
      Objective: Get the Maddoxes out without bringing down the house.
      Deadline: 60; Mr Maddox has to sneeze, or shift his feet.
    - name: You Must Be This Tall
      text: Funland at Skelby closed for the winter with nobody in it. Every child who was turned away from the big coaster last summer has since left home in the night. Something is riding it, with its knees above the loop.
      Insertion: Over the turnstiles at Funland, as ride inspectors.
      Truth: It found the sign with the wooden bear, and the list of those who cried. It is bringing them up to the line, and does not know when to stop.
      Witness: Col Brandreth; Worked the gate, and held the stick. It brings each of them to him to be checked.
      Task: Stop the coaster at the platform
      Objective: Find the children who have not been started on.
      Deadline: 45; The train reaches the tunnel, which has a low roof.

- name: Bin day
  img: icons/trash-can.svg
  text: Once a week, without a word, a whole street carries offerings to the kerb, and in the morning they are gone. No other god gets such a turnout. It has applied for the position, and it has views on what we no longer need.
  Play it: at dawn, with a lot of reversing. It is a stickler, and it leaves notes.
  Qualities: punctual, devouring
  aliases: [Alternate Tuesdays | Kerb, The Collection | Fox]
  bodies:
    - A man in a reflective jacket, whose back opens on a set of slow steel jaws. He beeps when he walks backward, which is always. | icons/trash-can.svg | vast
    - Black sacks, knotted into a sort of bishop. Something different presses against the plastic each time that it breathes, and it leaks at one corner. | icons/swap-bag.svg | heavy
  laws:
    - It cannot take anything that is more than a pace from a kerb or a doorstep, and cannot attack while everyone is. | All who were taken had just stepped out for something. A man asleep in the middle of his lawn was left a leaflet. | switched, noAttack
    - It must refuse anyone who is holding glass and cardboard together. | A woman with a bottle of wine in a gift box was found shaken but whole, with a sticker on her.
    - Whoever goes Down within 10 m has been put out, and it heals two Injuries on what it takes. | It never leaves a body quite complete, and the dents in it are gone by the next street. | falls 10, self, heal 2
    - It cannot pass a bin that has fallen over, and stays there until it is upright and full. | The night that the foxes got into Acacia Road, nobody in the next street died. | switched, rooted
    - As each round starts, the smell may reach anyone within 6 m, who shoots badly on their next turn. | The armed officers were all sick before they fired, and hit a conservatory. | round, hears 6, odds 3, shaky 1 Retching
  abilities:
    - Bulky Item | Someone within 10 m is lifted, tipped and banged twice on the rim. They suffer a damage roll. | one 10, opposed, damage 3, cooldown 1
    - Is It Today | Everyone who sees it is gripped by the certainty of having forgotten something, and may gain 1 Panic. | sees 0, odds 3, panic 1, cooldown 2
    - Sorted | It labels one person within 30 m by what they are made of. They are an easy target for three turns. | one 30, marked 3 Mixed Organic
  attacks:
    - Bottle Bank | Green, then brown, then clear. | gun 1, burst
    - Lid | It comes down the street on the wind, at the height of your teeth. | gun 3
    - Compactor | There is always room for one more if you press. | melee 3
    - Bin Juice | From the very bottom, in August. | cloud poison 3
  weaknesses:
    - It says on its side that it takes no hot ashes. Fire counts double. | It missed out the house with the barbecue, and crossed the road to do so. | doubleWith fire
    - It is full of aerosols and old batteries. Hits in the gut count double. Fed a gas bottle, it goes Down. | Its belly pops and fizzes on speed bumps, so it takes them one foot at a time. | doubleIn gut
  missions:
    - name: Missed Collection
      text: The refuse crews of Tarn Valley have been on strike for nine weeks, and the Beeches estate is spotless. Its residents have run out of rubbish. Last week they put out furniture, and this week number twelve has put out Grandad.
      Insertion: A council van at the mouth of the Beeches, at five in the morning.
      Truth: A house that puts out nothing is collected itself. The residents have drawn up a rota, and will defend it.
      Witness: Grandad Pell; At the kerb in a garden chair, with a flask. He volunteered, and has timed its round for six weeks.
      Task: Wheel everyone back up their drives
      Objective: See that nobody is collected.
      Deadline: 40; It turns into the estate.
    - name: Landfill
      text: Everything buried at Crow Hill tip since 1974 is being returned to the addresses that it came from, washed. One household has had back a carpet with a man in it. Upstairs has also used Crow Hill.
      Insertion: The weighbridge at Crow Hill, in a tipper lorry.
      Truth: It has dug down to see what the last god did with the offerings, and is appalled. It is refunding them, a year each night.
      Witness: Sully; Has picked over the tip for thirty years. He has been helping it with the addresses.
      Task: Find cell nineteen on the site plans
      Objective: Keep the drums in cell nineteen from being delivered.
      Deadline: 70; It reaches 1988.

- name: Show homes
  img: icons/house.svg
  text: It found a house with wax fruit, a cardboard television and no smell, which people walked round in whispers. This is clearly how we would live if we could. It has identified what is spoiling all the other houses.
  Play it: walking backward ahead of the Pawns, opening doors. It calls every horror a feature.
  Qualities: immaculate, territorial
  aliases: [Vacant Possession | Magnolia, The Ideal Purchaser | Cushion]
  bodies:
    - The couple from the brochure, laughing at a salad. They are seven eighths of life size, to make the room look bigger, and they have no backs. | icons/lovers.svg | slight
    - A saleswoman upholstered in oatmeal, with a bowl of green apples set into her neck. Her keys are her fingers. | icons/house-keys.svg | lean
  laws:
    - It must tidy away any personal thing that is left on a surface, and can do no harm until it has. | One man emptied his pockets on the worktop, looking for his inhaler. He had time to find it and leave. | switched, harmless
    - Whoever moves within 8 m of it is marking the carpet, and is an easy target until their next turn is over. | Each body lies at the end of its own footprints, which have been shampooed. A man who never left the doormat was given a brochure. | moves 8, marked 1 Outdoor Shoes
    - It takes anyone who holds still with a wide smile for part of the furnishings. | A survivor froze with her teeth showing. It dusted her, and moved her nearer the window.
    - When anyone goes Down within 15 m, it loses its next action in seeing to the stain. | There is no blood anywhere, but there are a great many rugs. | falls 15, pauses 1 Blotting
    - While someone is asking about the price, the damp or the neighbours, it cannot use its abilities, and shoots badly. | A retired surveyor tapped a wall and sucked his teeth. He says that it began to sweat. | switched, noAbilities, wild
  abilities:
    - Deceptively Spacious | The room grows a quarter of a mile around one person within 20 m, and they can get nowhere. | one 20, opposed, held d4 Open Plan
    - For Display Only | The weapon of someone within 20 m is cardboard for a while, and they cannot attack. | one 20, opposed, stayed 2 Cardboard Gun, cooldown 1
    - Neutral Tones | It goes the colour of the walls, and is hard to hit for its next four actions. | self, veiled 4 Neutral, cooldown 3
  attacks:
    - Scatter Cushions | They have been karate-chopped, and so have you. | gun 1, burst
    - Recessed Lighting | Twelve small, tasteful holes. | gun 3
    - Declutter | It removes whatever makes you look lived in. | melee 3
    - Fresh Coffee and Baking | The smell comes out of a can. You feel that you could lie down here for good. | cloud sleeping 4
  weaknesses:
    - It is plasterboard on a softwood frame. Blows struck by hand count double. It goes Down if anyone hangs a real shelf on it. | Somebody's door handle has left a neat round hole in its hip, with nothing behind. | doubleBy melee
    - None of it meets the fire regulations. Fire counts double. | A label hangs from its hem, and it keeps tucking it back in. | doubleWith fire
  missions:
    - name: Phase Two
      text: All sixty houses at Larks Rise are sold and occupied, and none has used any water since June. The families can be seen from the road, at their breakfast bars, about to bite into toast.
      Insertion: The marketing suite at Larks Rise, as couples with an appointment.
      Truth: The families are alive under the varnish, and can move their eyes. It has planning permission for four hundred more.
      Witness: Gemma Royle; Plot 31, and such a slob that it has had to do her three times. She has one arm free.
      Task: Get the varnish off a family's mouths
      Objective: Leave Larks Rise fit to be explained as a gas leak.
      Deadline: 60; The open day begins, with balloons.
    - name: Follow the Arrows
      text: A furniture warehouse on the ring road counts more customers in than out, by about nine a day. It has also gained eleven room settings that head office did not design. One is the bedroom of a missing man, improved.
      Insertion: The trolley bay of the ring road warehouse, after closing, as stocktakers.
      Truth: It copies each shopper's home without the mess, and keeps them in the storage solutions. It has started on a room that one Pawn will know.
      Witness: Anders; Works in Bedrooms. He has been feeding meatballs into the drawers that knock.
      Task: Find the short cut through the showroom
      Objective: Open every drawer.
      Deadline: 70; The night staff start to flatten the old displays.

- name: Flat-pack furniture
  img: icons/screwdriver.svg
  text: It learned about us from the little man in the instructions, who is smooth and happy and comes with everything that he needs. Real people wobble, and it is sure that they were put together wrong. It always has a few bits left over.
  Play it: kneeling on the floor, turning things round. It never speaks, but it sometimes has a question mark.
  Qualities: methodical, wordless
  aliases: [Some Assembly Required | Dowel, Figure Six | Carton]
  bodies:
    - A naked outline of a man, drawn in one thick line, with a nose and a smile. From the side he is a carton two metres long. | icons/person.svg | lean
    - A person built from the right parts by somebody who had the diagram upside down. The knees are excellent. A small bag of spare teeth is taped to its back. | icons/screw.svg | heavy
  laws:
    - It cannot harm two people who are holding the same object, since that is how the picture shows it. | The two men carrying the sofa were given a thumbs-up. The one who was directing them is in eleven pieces.
    - Shown a drawing of an act with a cross through it, it cannot do that thing. Drawn attacking, it cannot attack. | It went all the way round the building rather than pass the sign with the crossed-out walking man. | switched, noAttack
    - A hit on an arm or a leg may shake a fitting loose, and it then shoots badly for its next action. | There are small brass screws all along its route, more of them after the place where the dog got it. | hitIn limb, self, shaky 1 Wobbling
    - It must do things in order. If anything is taken from its row of parts, it cannot move until that is found. | A magpie took a wedding ring from the row on the carpet. It spent two days looking under the same rug. | switched, rooted
    - Whoever speaks within 10 m of it is offering advice, and is an easy target for their next two turns. | The last words on three of the recordings are that it might go the other way round. | talks 10, marked 2 Being Helpful
  abilities:
    - Back to Step One | It takes the hands off someone within 15 m and puts them on again, swapped. They cannot aim or reload. | one 15, opposed, fumbling d4 Hands Reversed
    - Exploded View | One person within 20 m is shown with all their parts an inch apart. They take an Injury, and check Morale. | one 20, opposed, injury, check, cooldown 2
    - Fix to Wall | To prevent tipping, someone within 15 m is bracketed to the nearest upright, and cannot move. | one 15, opposed, held d4 Bracketed
  attacks:
    - Dowels, 24 | There are twenty-three. | gun 1, burst
    - Dotted Line | It shows where the bolt is to go, and the bolt goes there. | far 2
    - Hex Key | You turn out to have a socket for it, behind the ear. | melee 3
    - Do Not Overtighten | Something nearby splits along its whole length. | blast 1 5
  weaknesses:
    - Its back is a sheet of hardboard held on with pins. Hits in the chest go straight through, and count double. | It keeps to the walls, and turns as you pass so as to show you the veneer. | doubleIn chest
    - It was never meant to be moved once built. Blasts count double. Dragged across a room by one end, it goes Down. | It was straight when it went over the cattle grid, and has leaned ever since. | doubleBy blast
  missions:
    - name: Missing Parts
      text: Seven students at Tennant Hall have come to the sick bay with perfect posture. Each was carrying a small bag of things that had been left over. The doctor does not know what the things are, and the first student has begun to come loose.
      Insertion: The porter's lodge at Tennant Hall, as maintenance.
      Truth: It is working along the third floor. It has drawn instructions for each of them, and only those show where the pieces go.
      Witness: Wen Li; Room 312, at step nine of fourteen. She is an engineer, and has been reading ahead.
      Task: Put a student back together from the diagram
      Objective: Recover all eight booklets.
      Deadline: 55; The first student sits down too hard.
    - name: Self Storage
      text: Unit 40 at Keepsafe Storage holds two hundred flat cartons, each with a one-word name and a weight. The names are those of the village of Ludd, which has been very quiet. A haulier is booked for this morning.
      Insertion: The night gate of Keepsafe Storage, with a key to unit 41.
      Truth: It has found that we travel better flat. It is sending Ludd home to its own people, who will not have the tool.
      Witness: Maureen; Box one of two. She can talk, if the carton is opened at the right end.
      Task: Match each box one with its box two
      Objective: Keep the cartons dry, and in the country.
      Deadline: 60; The haulier arrives.

- name: Being carried in from the car
  img: icons/city-car.svg
  text: It saw a child pretend to be asleep so as to be carried indoors, and a father pretend to believe it. It has been lying in back seats ever since with its eyes shut. It weighs as much as a horse, and people keep letting it down.
  Play it: limp, with one eye a little open. Everything that it does, it does as though in its sleep.
  Qualities: heavy, nocturnal, childlike
  aliases: [Are We There | Blanket, Dead to the World | Driveway]
  bodies:
    - A boy of five in a dressing gown, to the scale of a cow. One cheek has the print of a seat belt. Orange street lights pass over him, even indoors. | icons/sleepy.svg | vast
    - Two long arms in pyjama sleeves, made to go round a neck, and a hot, damp head. The rest trails behind with one shoe on. | icons/night-sleep.svg | lean
  laws:
    - While anyone is watching its face, it must keep up the pretence, and cannot move. | A woman drove ninety miles with her eyes on the mirror. It happened when she looked for her keys. | switched, rooted
    - Whenever someone speaks within 10 m, it loses its next action in listening for whether it is being talked about. | A couple who argued in whispers about who should lift it are still alive, and still arguing. | talks 10, pauses 1 Listening
    - Whoever strikes it by hand may find its arms round their neck, and cannot move for two turns. | The men who tried to drag it out all have the same two crushed vertebrae. | hitBy melee 0, odds 2, held 2 Carrying It
    - It really does drop off while an engine is running nearby, and can do no harm. | Nobody has been hurt on the road. It is always just after the key is turned, with the bonnet still ticking. | switched, harmless
    - If someone says that people who are really asleep hold one arm up, it must, and shoots badly and is easy to hit until told otherwise. | A childminder got away from it. She will only say that it is the oldest one in the book. | switched, wild, exposed
  abilities:
    - Dead Weight | Someone within 20 m feels all of it settle on one hip, and cannot move. | one 20, opposed, held d4 Laden
    - The Long Way Home | Everyone within 12 m hears an indicator ticking, and may be slow off the mark for three turns. | hears 12, odds 3, slow 3 Nodding Off, cooldown 2
    - Overtired | It wakes, and it is not where it wanted to be. Everyone within 20 m checks Morale. | hears 20, check, uses 1
  attacks:
    - Dropped Shoe | It slips off one foot, and goes through the wall of the garage. | gun 3
    - Passing Headlights | They slide across the ceiling, and then across you, with the car behind them. | far 1, odds 4, shaky 1 Dazzled
    - Rolling Over | It is only getting comfortable. | melee 3
    - Warm Breath | Milk, crisps and the heater on full. | cloud sleeping 4
  weaknesses:
    - It is dreadfully ticklish, and bursts with trying not to show it. Hits in the gut count double. | A seat belt brushed its stomach, and the giggle took out the windscreen. | doubleIn gut
    - Its head lolls, and it relies on others to mind it. Hits there count double. Carried upstairs and put into a bed, it goes Down. | Someone once caught its head on a porch. There is a bowlful of it on the step. | doubleIn head
  missions:
    - name: Long Stay
      text: Five drivers have been found on their own stairs with their spines crushed, each a step or two higher than the last. All had parked that day in the Friary multi-storey. A sixth is going round and round level four and will not stop.
      Insertion: The roof of the Friary multi-storey, as parking attendants.
      Truth: It wants to get as far as the bed, just once. The sixth driver has looked in his mirror.
      Witness: Alan Prewitt; A father of three, who has been driving for nineteen hours and speaks very softly.
      Task: Swap drivers without stopping the car
      Objective: Get Mr Prewitt out from behind the wheel.
      Deadline: 35; He runs out of petrol.
    - name: Terminus
      text: The last 38 bus comes back to Canal Road depot each night with a passenger asleep upstairs. Three cleaners have gone up to wake it. The bus now leans, and nobody else will drive it.
      Insertion: The fuelling lane at Canal Road depot, as the relief cleaners.
      Truth: It has given up on single people and thinks that a bus might manage. Tonight it means to be driven into a house.
      Witness: Winston Clarke; The driver. He put his coat over it the first night, and it has chosen his address.
      Task: Immobilise the bus quietly
      Objective: Keep the 38 in the depot.
      Deadline: 50; The handbrake lets itself off.

- name: Piano practice
  img: icons/grand-piano.svg
  text: Through a wall it heard a child reach the same bar, go wrong, and start again, every evening for a year. It thinks that we are allowed to do that with anything. It is going to take us from the top until we get it right.
  Play it: just behind the shoulder, counting. The only word that it knows is again.
  Qualities: exacting, rhythmic
  aliases: [From the Top | Minuet, Grade Three | Pedal]
  bodies:
    - An upright old lady, in walnut. Her smile has eighty-eight teeth, and the one that sticks is the F. | icons/piano-keys.svg | heavy
    - A small girl whose feet do not reach the floor, wherever she is. A steel rod comes up out of her collar and swings her head from side to side, at sixty to the minute. | icons/metronome.svg | slight
  laws:
    - Whoever fires within 12 m of it has come in early, and may be unable to attack on their next turn. | The guard's shots are on the tape, one every other bar, with a rap on wood between. | fires 12, odds 4, stayed 1 Wait for It
    - It cannot leave a tune unfinished. If someone hums all but the last note, it can do no harm until it has found that note. | An ice-cream van was switched off in mid-chime. It dropped the man that it was holding and went after it. | switched, harmless
    - It can move only on a beat, and while anyone claps out of time it shoots badly and is easy to hit. | It fell down a whole flight of stairs outside the infants' percussion class. | switched, exposed, wild
    - Hit on an arm or a leg, it must go back to the beginning, and loses its next action. | Its tracks go up to the place where it barked its shin, return to the gate, and come up the path again. | hitIn limb, pauses 1 From the Beginning
    - Whoever Panics within 20 m of it has not been practising, and takes an Injury across the knuckles. | Those who screamed have two broken fingers. Those who fainted have none. | panics 20, injury
  abilities:
    - Again | One person within 20 m does the last three seconds over, and can do nothing else on their next turn. | one 20, opposed, stopped 1 Repeating, cooldown 1
    - Hands Separately | Someone within 20 m finds that only one hand will work at a time. They cannot aim or reload. | one 20, opposed, fumbling d4 Hands Separately
    - That Bar | It plays up to the hard part, and slows down. Everyone within 15 m waits for it, and may gain 1 Panic. | hears 15, odds 2, panic 1, cooldown 2
  attacks:
    - Top C | The wire lets go, with eighteen stone of tension behind it. | gun 3
    - Scales | Two octaves of small felt hammers, up you and down again. | gun 0, burst
    - The Lid | It waits until your fingers are in. | melee 2, odds 3, fumbling 2 Crushed Fingers
    - Both Forearms | Every note at once, in temper, with the pedal down. | blast 1 5
  weaknesses:
    - Its frame is under twenty tons of strain. Hits in the chest count double. A quarter turn on any of the pegs in its back puts it Down. | It creaks when the weather changes, and something inside it went ping in the frost. | doubleIn chest
    - It must be kept away from radiators. Fire counts double. | In every room that it has used, the heating is off and there is a saucer of water on the floor. | doubleWith fire
  missions:
    - name: Da Capo
      text: At ten past four each day a man in Cavell Road drops a tray, a cyclist hits a van, and a woman says the wrong thing to her son. It has happened nineteen times. The cyclist is wearing out.
      Insertion: The top of Cavell Road at half past three, as piano movers.
      Truth: It listens from the front room of number six, and will let the street go on to eleven minutes past when nobody makes a mistake.
      Witness: Ruth Amory; Has tried nineteen ways of saying it. She is starting to think that it is the thing itself that is wrong.
      Task: Walk the street through it once, perfectly
      Objective: Keep the cyclist off the van.
      Deadline: 40; Ten past four.
    - name: Associated Board
      text: Thirty children went into the Methodist hall at Thorne on Saturday to take their grades. The examiner has been found in the car park, marked out of a hundred and fifty. The same eight bars are still coming from inside.
      Insertion: The kitchen hatch of Thorne Methodist hall, as accompanists.
      Truth: Nobody may leave until the first candidate gets through her piece. It has been lending her fingers from the others.
      Witness: Oliver Banerjee; Candidate thirty. He has never practised in his life, and has a gift for not being noticed.
      Task: Slip the waiting candidates out between bars
      Objective: Bring out the first candidate, and count her fingers.
      Deadline: 50; It moves on to sight-reading.
