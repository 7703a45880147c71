# Fascinations with what we do for luck, love and the dead. ../generator.yml names the columns.

- name: Milk teeth
  img: icons/tooth.svg
  text: It discovered that a piece of a child, left under a pillow, is worth one pound. It is the only price that we have ever put on ourselves, and it has done the multiplication. It always pays.
  Play it: as an honest dealer who cannot see what the complaint is. It counts the coins out twice.
  Qualities: nocturnal, calculating
  aliases: [The Going Rate | Pillow, Fair Exchange | Sixpence]
  bodies:
    - A big man in a child's net wings, cobbled all over with tiny teeth. He is so full of coins that he has to drag himself, and he chinks. | icons/tooth.svg | vast
    - An arm, mostly, flat enough to go under a sleeping head. It runs back across the landing to a small pursed face with a clasp. | icons/two-coins.svg | slight
  laws:
    - It must pay for what it takes, and cannot attack while it is out of change. | It broke off halfway through Mr Ellis, went to the all-night garage, and bought one packet of mints with a note. | switched, noAttack
    - It must buy whatever is put under a pillow, and stays there until it has priced it. | One girl left a conker, a battery and a dead wasp. It was in her room until dawn, and she is up four pounds. | switched, rooted
    - Whoever strikes it by hand may leave a piece in it, taking an Injury and a pound. | The father who fought it has no knuckles on that hand, and found four coins in the fist. | hitBy melee 0, odds 3, injury
    - When anyone goes Down within 15 m, it loses its next two actions in counting out what they come to. | Each body is lying on two hundred and six pounds, in neat piles. | falls 15, pauses 2 Counting Out
    - Given its money back, it must return the goods, and cannot touch that person again. | A boy who wanted his tooth more than the pound pushed the coin back under the door. The tooth is in his head, and firm.
  abilities:
    - Wobbly | Something in one person within 20 m is hanging by a thread. Damage rolls against them have +3 for three turns. | one 20, opposed, frail 3 Loose
    - String and a Door | It ties one end to someone within 15 m, and slams the other. They take an Injury. | one 15, opposed, injury, cooldown 1
    - Paid in Advance | Someone within 30 m finds a great deal of money in their mouth, and gains 2 Panic. | one 30, byMorale, panic 2
  attacks:
    - Pound Coin | Flicked from the thumb. It is yours to keep. | gun 3
    - Small Change | It spits a mouthful of other people's incisors. | gun 0, burst
    - Just Let Me Look | It promises that it is not going to pull. | melee 3
    - Gas and Air | Count backward from ten. | cloud sleeping 4
  weaknesses:
    - It has an abscess that it will not have seen to. Hits on the head count double. It goes Down if the tooth is pulled, and leaves the Pawns a pound. | It went through a sweetshop once, and has held the side of its face ever since. | doubleIn head
    - It carries its whole float in its stomach, and the seam is going. Hits in the gut count double. | It can be tracked by the coins, about one to a yard, and more on stairs. | doubleIn gut
  missions:
    - name: Pocket Money
      text: The children of St Osyth's Primary have a great deal of cash. None has lost a tooth since spring. Their parents have been waking up short of toes, and a boy of eight has just put down a deposit on a pony.
      Insertion: St Osyth's at home time, as the school dentist and staff.
      Truth: The children have worked out that it does not ask whose things are. There is a sleepover tonight, with a very large pillow, and the headmaster is missing.
      Witness: Poppy Vance; Aged nine, and keeps the accounts. She will sell what she knows.
      Task: Get under the crash mat in the gym
      Objective: Recover the headmaster, complete.
      Deadline: 60; Lights out.
    - name: Bulk Purchase
      text: A mattress firm has hung an advertising pillow, ninety feet long, over the Eastgate shopping centre. This morning an armoured van's worth of pound coins was found stacked in the car park. It comes to exactly the weekend's footfall, times two hundred and six.
      Insertion: The roof of the Eastgate centre, as the balloon's riggers.
      Truth: It regards the sale as agreed, and is waiting in the service corridors for everyone to be inside.
      Witness: Raj Mistry; The centre manager. He has already banked some of it.
      Task: Cut the pillow's cables
      Objective: Give back every coin.
      Deadline: 50; The doors open for the sale.

- name: Roadside flowers
  img: icons/flowers.svg
  text: Here and there we tie flowers to a lamp post, and it thinks that those lamp posts look lovely. It took a long time to find out how we choose them. It has a scheme for the whole of the ring road.
  Play it: as a keen gardener, standing back with its head on one side. It bears the Pawns no more malice than compost.
  Qualities: wandering, sentimental
  aliases: [Britain in Bloom | Cellophane, Taken Too Soon | Verge]
  bodies:
    - A bent lamp standard with a woman's legs. Brown bouquets are taped all the way up it, and a wet teddy bear looks out from the top and does the talking. | icons/street-light.svg | heavy
    - A young man in a football shirt, blown up from a photograph until he is mostly dots. He is laminated, and the rain has got in. | icons/flowers.svg | lean
  laws:
    - It cannot kill within sight of fresh flowers, since that spot has been done. | The crashes are evenly spaced along the road, apart from a gap outside the garden centre. | switched, noAttack
    - It must stop and read any card that is tied to something, and cannot move until it has. | A luggage label on a fence has been thumbed until it is soft. The hitchhiker who lost it was not caught. | switched, rooted
    - When anyone goes Down within 30 m, it loses its next two actions in arranging them. | The bodies are all at the foot of something upright, with the tall ones at the back. | falls 30, pauses 2 Arranging
    - Whoever moves within 10 m of it may skid, and suffers a damage roll. | There are forty feet of tyre marks on the footpath, left by a man in slippers. | moves 10, odds 5, damage 0
    - It will not take anyone of whom nobody would say that they lit up a room. | It picked up a wheel clamper, went through his phone, and put him down again.
  abilities:
    - Always in Our Hearts | It shows someone within 30 m the photograph that will be used. They gain 2 Panic. | one 30, byMorale, panic 2
    - Cable Ties | One person within 20 m is fastened to the nearest post, and cannot move. | one 20, opposed, held d4 Tied On
    - Black Spot | Everyone in a 4 m circle is standing where accidents happen, and is an easy target for two turns. | area 4, odds 2, marked 2 Black Spot, cooldown 2
  attacks:
    - Hubcap | It comes rolling out of nowhere, as they do afterwards. | gun 3
    - Windscreen | In little cubes, by the handful. | gun 0, burst
    - Deadheading | It encourages the others. | melee 3
    - Tea Lights | Two hundred, in jam jars, and a slick of petrol. | fire 3
  weaknesses:
    - It is dead stalks and cellophane. Fire counts double. | It crackles as it walks, and it lights its candles with a very long taper. | doubleWith fire
    - It has been hit once already, at bumper height, and never set. Hits on an arm or a leg count double. It goes Down if someone ties flowers to it, with its name on the card. | Its tracks show one foot facing the wrong way, and flakes of blue car paint. | doubleIn limb
  missions:
    - name: Best Kept Village
      text: Little Hadlow has had nineteen fatal accidents since May, in a street with a limit of twenty. It has never looked prettier. The judges of the county competition come today, and there is one bare post outside the school.
      Insertion: The lay-by at Little Hadlow, as a road safety survey.
      Truth: The parish council knows, and has been leaving it a plan with the gaps marked.
      Witness: Audrey Finch; The florist. She gets the orders the day before, with the names, and has started losing them.
      Task: Take down the post outside the school
      Objective: Get the parish council's plan.
      Deadline: 45; The crossing patrol steps out.
    - name: Central Reservation
      text: Overnight, somebody has tied an empty jam jar to each of the six hundred lamp posts on the Denholm flyover. Each has water in it. Fog is forecast for the morning rush.
      Insertion: The Denholm flyover before dawn, with a lorry full of cones.
      Truth: It has only done single posts so far, and wants to try a drift. It is in the gantry, changing the signs.
      Witness: Keith Barlow; Comes every week to his son's post, which was its first. It has been leaving him cuttings.
      Task: Close both carriageways
      Objective: Keep the flyover empty until the fog lifts.
      Deadline: 60; The rush hour.

- name: Lost-cat posters
  img: icons/cat.svg
  text: Nobody puts up a picture of a cat that is at home. It has seen that we only say how much we love a thing, and what its markings are, once it is missing. It would like to be described like that, and meanwhile it is doing the favour for others.
  Play it: just out of sight, under things. When the Pawns search, it searches with them, calling.
  Qualities: stealthy, needy
  aliases: [Answers to Nothing | Staple, Much Loved | Shed]
  bodies:
    - A bad photocopy of a crouching man, nearly all black, with two white eyes. His lower edge is cut into strips, and some have been torn off. | icons/shadow-follower.svg | slight
    - A woman in a nightdress and wellingtons, long and low enough to go under a car. She rattles a box of biscuits that is part of her throat. | icons/cat.svg | lean
  laws:
    - It must come when it is called by any pet's name, and can do no harm on the way. | A man in Ash Grove shouted for Biscuit at his back door. He says that what came was very pleased. | switched, harmless
    - If someone describes it aloud, kindly, it must keep still to listen, and is easy to hit. | A witness told the police that it had rather nice eyes. It was found to have been under the table, not moving, for the whole interview. | switched, rooted, exposed
    - It cannot take anyone who is wearing their name and a telephone number. | Of the whole outing, only the child with the label on her coat came home.
    - Whenever someone fires within 15 m, it bolts under something, and is hard to hit for its next action. | Nobody saw it at all in the week of the fifth of November. | fires 15, self, veiled 1 Under Something
    - Whoever Panics within 20 m of it has strayed, and is an easy target for three turns. | It ignored the people who walked away. The one who bolted had a poster up before she reached the corner. | panics 20, marked 3 Strayed
    - It cannot pass a shed, a box or a garage without getting shut in, and stays there until it is let out. | Three householders have heard it crying in their outbuildings. All three let it out. | switched, rooted
  abilities:
    - Last Seen | One person within 20 m goes missing where they stand. Nobody can hear them, and they can do nothing on their next turn. | one 20, opposed, stopped 1 Missing, cooldown 1
    - Distinguishing Marks | It gives someone within 15 m a torn ear or a kink in the spine, to know them by. They take an Injury. | one 15, opposed, injury, cooldown 1
    - Timid, May Not Approach | Everyone who sees it finds their own face on the nearest post, and checks Morale. | sees 0, check, uses 1
  attacks:
    - Staple Gun | One in each corner. | gun 1, burst
    - Reward | It throws you something that it has caught. It is most of a postman. | gun 3
    - By the Scruff | You do not have one, until it has finished. | melee 3
    - Toner | A warm black cloud, two hundred copies thick. | cloud tear 4
  weaknesses:
    - It has been out in all weathers, and is coming apart. Blasts count double. | After the gale, bits of it were found in hedges as far off as the bypass. | doubleBy blast
    - It cannot help showing its belly to anyone who looks at it. Hits in the gut count double. Rubbed there and told that it is home, it goes Down. | It rolled over in front of a traffic warden, and the skin there was as thin as a wet poster. | doubleIn gut
  missions:
    - name: Please Check Your Sheds
      text: Posters have gone up round Linden Park for eleven adults, described as neutered and a bit of a character. The posters appear a day before the person goes. Their families have never spoken of them so warmly.
      Insertion: The allotments behind Linden Park, as an animal charity, with traps.
      Truth: They are all within two hundred yards of home, shut in things, and too frightened to answer. This morning's poster is of a Pawn.
      Witness: Trevor Nash; Was found on Tuesday in his own garage. His wife cried, and he is thinking of going again.
      Task: Search the lock-ups, calling softly
      Objective: Find all eleven.
      Deadline: 60; The council clears the old garages, with a digger.
    - name: Found
      text: Every cat that has gone missing in Wexley since 1970 came home on Sunday night. They are the right cats. Each had a note in its collar, asking the owner to put up one poster in return, and enclosing a picture.
      Insertion: The copy shop in Wexley, as people from the toner company.
      Truth: Nobody has put one up. It has been going round the lamp posts every hour to look, and it has begun taking something else from each house.
      Witness: Mrs Odell; Has Smoky back after thirty-one years. She would have done the poster, but could not think what to put.
      Task: Write and post a description of it
      Objective: Collect every copy of the picture.
      Deadline: 50; It gives up hope, and starts on the children.

- name: Saying grace
  img: icons/prayer.svg
  text: We shut our eyes before a meal and thank somebody who is not there, and the food does not run away. It takes this for a hunting technique. It has very good manners now, and it is truly thankful for what it is about to receive.
  Play it: as a host. It will not start until everybody has sat down, and it asks the Pawns where they were reared.
  Qualities: devout, devouring
  aliases: [What We Are About to Receive | Napkin, The Unseen Guest | Cruet]
  bodies:
    - A grandfather whose hands have grown together at the palms. They open sideways, and that is where the teeth are. A napkin is tucked into the skin of his neck. | icons/prayer.svg | heavy
    - A family of five, holding hands in a ring, heads bowed. They go about like that. What is in the middle is laid with a cloth, and swallows. | icons/meal.svg | vast
  laws:
    - It must shut its eyes before it eats. When anyone goes Down within 15 m, it loses its next two actions in giving thanks. | There is always a gap between the fall and the first bite. One man was dragged clear in it by his wife. | falls 15, pauses 2 Giving Thanks
    - It cannot start while anyone else is still praying, and cannot attack until they say amen. | A lay preacher, known for going on, kept it waiting for fifty minutes. He died of finishing. | switched, noAttack
    - It will not eat what has been on the floor for more than five seconds. | Those who fainted were sighed over and pushed to the side of the room.
    - Whoever fires within 10 m of it has started before everyone else, and may be too ashamed to attack on their next turn. | The officer fired once, and it looked at him. He says that he put his hands in his lap. | fires 10, odds 4, stayed 1 Manners
    - It must finish what is on its plate, and cannot move on while anyone that it has bitten is in reach. | It ignored a whole bus queue in order to go on with a man's boots. | switched, rooted
  abilities:
    - Hands Together | The fingers of someone within 20 m lace themselves, and will not come apart to aim or reload. | one 20, opposed, fumbling d4 Hands Together
    - Eyes Closed | Everyone within 10 m may find their eyelids too heavy with reverence, and shoots badly on their next turn. | hears 10, odds 3, shaky 1 No Peeping, cooldown 1
    - Truly Thankful | It thanks someone within 20 m, by name, cut by cut. They gain 2 Panic. | one 20, byMorale, panic 2
  attacks:
    - Pass the Salt | Rock salt, from the left. | gun 1, burst
    - The Good Cutlery | It works from the outside in. | gun 2
    - Carving | It asks whether anybody wants a leg. | melee 3
    - Gravy | It has been kept hot. | blast 1 4
  weaknesses:
    - It has never once left anything, and is full to the neck. Hits in the gut count double. It cannot refuse a pudding, and one would put it Down. | It has let its belt out with a length of tow rope, and groans on stairs. | doubleIn gut
    - It bows its head so often that the neck has worn through. Hits on the head count double. | After each amen, it has to lift its head back up with a fork. | doubleIn head
  missions:
    - name: Harvest Supper
      text: The Brethren of Zoar Chapel believe that their prayers have been answered in person. There were sixty of them at Whitsun and there are twenty-two now, all putting on weight. They have invited the neighbourhood to supper.
      Insertion: The schoolroom of Zoar Chapel, as newcomers, with a covered dish.
      Truth: It came to learn the words, and they sat it at the head of the table. They go in alphabetical order, and are up to M.
      Witness: Tabitha Young; Does the washing-up, and has had more time than most to think.
      Task: Unbar the doors behind the trestles
      Objective: Get the neighbours out before the first course.
      Deadline: 40; The minister taps his glass.
    - name: High Table
      text: The Latin grace at Cardinal College takes eleven seconds. On Founder's Night somebody at the end of the table joined in, and the Master, who saw what it was, has not dared to finish. He has been adding clauses for three days.
      Insertion: The buttery stairs of Cardinal College, as hired waiters.
      Truth: Two hundred scholars are standing behind their chairs. It is waiting with perfect courtesy, and its drool has reached the dais.
      Witness: Dr Anand; The classics fellow, who has been passing the Master nouns. She is down to the names of fish.
      Task: Lead the scholars out a bench at a time
      Objective: Bring out the Master, still talking.
      Deadline: 35; The Master's voice gives out.

- name: Haircuts
  img: icons/scissors.svg
  text: We sit still while a stranger cuts part of us off, and then we are shown the back and say that it is lovely. It has tried this with other parts and cannot get the same response. It puts that down to its conversation.
  Play it: chatty, and always behind someone. Ask the players whether they are going anywhere nice this year.
  Qualities: sharp, talkative
  aliases: [Just a Trim | Talc, Something for the Weekend | Pole]
  bodies:
    - A short man in a nylon jacket, who is only ever seen in the position of someone behind you. Each finger is half of a pair of scissors, and they do not match. | icons/scissors.svg | lean
    - Sweepings, grey and ginger and black, packed into a cape and walking. It holds a mirror where its face should be, showing the back of your head. | icons/comb.svg | heavy
  laws:
    - It cannot cut while it is being told about a holiday, and cannot attack until the story ends. | The survivor had just come back from three weeks in Portugal. The others had no plans. | switched, noAttack
    - Whoever moves within 6 m of it was asked to keep still, and may take an Injury. | The fidgets have lost ears. A man who was too frightened to breathe has a very good short back and sides. | moves 6, odds 4, injury
    - Told that it is lovely, thanks, it must stop, brush that person down and let them go. | One customer said it from sheer habit, with no scalp. It helped him on with his coat.
    - It sees only by reflection. With no mirror, window or puddle in sight, it shoots badly. | It carried a wardrobe door with it across two fields. | switched, wild
    - When anyone goes Down within 15 m, it loses its next action in sweeping up and calling for the next. | The remains are always in one tidy heap, in a corner, with the broom leaning over them. | falls 15, pauses 1 Sweeping Up
  abilities:
    - The Cape | It settles over someone within 15 m and is done up tight. They cannot get at their hands to aim or reload. | one 15, opposed, fumbling d4 Caped
    - Showing You the Back | It holds up a mirror, and someone within 20 m sees what it has already done there. They check Morale, and gain 1 Panic. | one 20, check, panic 1
    - Evening It Up | One side of someone within 10 m is longer than the other. They suffer a damage roll. | one 10, opposed, damage 2, cooldown 1
  attacks:
    - Clippings | They go down your collar, and keep going. | gun 0, burst
    - Number Two | It takes everything in a line down to a quarter of an inch. | gun 3
    - A Bit More off the Top | It will grow back, it says. | melee 3
    - Lacquer | It tells you to shut your eyes, slightly too late. | cloud tear 4
  weaknesses:
    - It is soaked in spirit and hair oil. Fire counts double. | It can be smelled from across the street, and it once singed a man with the taper tied to a pole. | doubleWith fire
    - Nobody has ever done its own head, which is soft and overgrown. Hits there count double. Sat in its own chair and given a trim, it goes Down. | A low branch parted its hair, and what was underneath flinched like an oyster. | doubleIn head
  missions:
    - name: No Appointment Necessary
      text: The men of Cobden Street are getting shorter. It is about an inch a fortnight, from the top, and very neatly done. None has complained, and several have been seen to leave a tip.
      Insertion: The bench inside Sal's in Cobden Street, waiting their turn.
      Truth: Sal has been in the towel cupboard since June. It has got down to the eyebrows on its regulars, and today it is doing a wedding party.
      Witness: Sal; The barber. He has been listening through the door, and admits that it has good hands.
      Task: Clear the shop without anyone making a fuss
      Objective: Recover the sweepings, which could be put back.
      Deadline: 45; The groom takes the chair.
    - name: Intake
      text: Ninety recruits arrived at Catterby Barracks on Monday and were marched to the barber's hut. They came out identical. The army was pleased until it tried to find out which was which.
      Insertion: The guardroom at Catterby Barracks, as a kit inspection.
      Truth: It was told to make them all the same, and took off whatever stuck out. It has the differences in ninety paper bags.
      Witness: A recruit; He is fairly sure that he used to be funny. It missed a freckle, and he keeps it covered.
      Task: Match the bags to the recruits
      Objective: Bring out all ninety bags.
      Deadline: 55; The bags go to the incinerator.

- name: Prize vegetables
  img: icons/pumpkin.svg
  text: It saw a man sit up all night with a marrow, under a blanket, and then cut its throat and win a card. If that is not love, it does not know what is. It has an allotment of its own now, and hopes to show in the class for three matching adults.
  Play it: slow, proud and suspicious of rivals. It pinches the Pawns to see if they are ready.
  Qualities: burrowing, territorial
  aliases: [Best in Show | Twine, Highly Commended | Trestle]
  bodies:
    - An old man pulled up by the roots, eight feet long and scrubbed. He tapers. His cap is tied over his leaves with raffia. | icons/carrot.svg | lean
    - Nine hundred pounds of pale, ribbed woman, flat on the side where she has lain. She travels on a pallet, by tendril, and wears a rosette pinned to the rind. | icons/pumpkin.svg | vast
  laws:
    - It must stand back from anyone with a clipboard and a rosette, and cannot move or attack until it has been judged. | A man canvassing for the council went right up to it. It took off its cap and waited, trembling. | switched, rooted, noAttack
    - It will not bruise a matched set. It cannot harm three people who are dressed alike and standing together. | Three bridesmaids were turned over gently and laid on black velvet. The bride was thinned out.
    - Whoever fires within 10 m of it is standing still on good soil, and may take root for two turns. | The poacher's boots could not be lifted. They go down eleven feet, and he is still in them. | fires 10, odds 3, held 2 Rooted
    - While it stands on bare earth, it heals an Injury each round. | It crossed the car park in a great hurry, leaking, and then stood in a flower tub. | switched, mends 1
    - When anyone goes Down within 15 m, it loses its next action in digging them in. | There are no bodies, but the beans along that side are extraordinary. | falls 15, pauses 1 Mulching
  abilities:
    - A Good Feed | Someone within 15 m puts on four stone in as many seconds, and splits. They take an Injury. | one 15, opposed, injury, cooldown 1
    - Earthing Up | The ground rises to the chest of one person within 20 m, to blanch them. They cannot move. | one 20, opposed, held d4 Earthed Up
    - Under Glass | The air in a 4 m circle turns hot and wet. Everyone there may wilt, and is slow off the mark for three turns. | area 4, odds 2, slow 3 Wilting, cooldown 2
  attacks:
    - Bamboo Cane | You looked as though you needed support. | gun 3
    - Slug Pellets | Blue, and by the fistful. | gun 0, burst
    - Pinching Out | It removes your side shoots with a thumbnail. | melee 3
    - Something from the Shed | It was banned in 1976, and there is nothing like it. | cloud poison 3
  weaknesses:
    - It was grown for size, and is hollow at the heart. Hits in the chest count double. It goes Down if a judge taps it, listens, and gives it second. | A boy bounced a ball off it, and it boomed like an empty tank. | doubleIn chest
    - Its skin is stretched as far as it will go. Blows struck by hand count double. | A thumbnail went into it at the gate, and the split ran a yard with a noise like a zip. | doubleBy melee
  missions:
    - name: Any Other Variety
      text: An entry form for the Much Wenning show lists, under Any Other Variety, a Mr Dunphy. He went missing in March. Something under a tarpaulin on plot nineteen is eleven feet across and has asked for its glasses.
      Insertion: The gate of Much Wenning allotments, as the show's committee.
      Truth: It has six of them under cloches, on a drip of stout and sugar. They are cut on the morning of the show, to be fresh.
      Witness: Arthur Bly; Has won for thirty years, and holds plot twenty. He has known since April, and has been trying to find out what it feeds them.
      Task: Lift Mr Dunphy without breaking the tap root
      Objective: Keep the tarpaulin on until he is in the lorry.
      Deadline: 50; It fetches the knife.
    - name: Thinning Out
      text: The new tower at Garrick Fields had four hundred tenants, in flats all the same size. Every second one has gone. Those who remain say that they have more light, and have never felt so well, and their heads touch the ceiling.
      Insertion: The bin store at Garrick Fields, as housing officers.
      Truth: It took the block for a seed tray. It thins again every fortnight, and means to end with one.
      Witness: Lorna Tace; Flat 90, and the one with the ribbon tied round her ankle. It brings her things, and turns her to face the window.
      Task: Shut off whatever is going into the water tank
      Objective: Find where the thinnings were put.
      Deadline: 60; It starts on the even floors.

- name: Battle re-enactments
  img: icons/crossed-swords.svg
  text: It watched four hundred people kill each other in a field, and then get up and go for a drink. It thinks that this is how war works, and that it is the nicest thing about us. It cannot understand why its own dead are being such bad sports.
  Play it: having a wonderful weekend. It compliments the Pawns on their kit, and nudges the corpses with its foot.
  Qualities: martial, childlike
  aliases: [The Other Side | Bunting, Up You Get | Pikestaff]
  bodies:
    - A stout Roundhead, in spectacles, who has been run through by weapons of eleven different centuries and has left them in. He carries a pewter mug on his belt, full of his own blood. | icons/pikeman.svg | heavy
    - The front half of a cavalry charge, four men and parts of a horse, knitted from grey wool and sprayed silver. A rope barrier goes along with it. | icons/mounted-knight.svg | lean
  laws:
    - If someone points at it and shouts that it is dead, it must lie down for a count of twenty. It cannot move or attack, and is easy to hit. | A boy with a stick got it three times. It did the legs and everything. | switched, rooted, noAttack, exposed
    - It cannot cross a rope or a tape that is strung at waist height, or harm the public behind one. | The slaughter stops in a dead straight line at the police cordon, where it stood and waved.
    - Whoever fires within 15 m of it is using something out of period, and is an easy target until their next turn is over. | It stepped round a man who was hitting it with a spade, to get at one with a digital watch. | fires 15, marked 1 Inauthentic
    - When anyone goes Down within 20 m, it loses its next action in applauding and offering them a hand up. | Each of the dead has had one arm pulled out of its socket, afterwards. | falls 20, pauses 1 Well Died
    - It must stop for lunch when anyone unwraps a sandwich. It cannot attack then, and heals an Injury each round. | The killing broke off from one until two. It sat on the tailgate with the survivors, and asked how far they had come. | switched, noAttack, mends 1
  abilities:
    - You're Dead, You Are | It tells someone within 30 m that it got them. They must lie there, and can do nothing on their next turn. | one 30, opposed, stopped 1 Playing Dead, cooldown 1
    - Second Performance | It gets up, brushes off three Injuries, and bows. | self, heal 3, uses 1
    - Commentary | A loudspeaker explains to everyone within 20 m what became of their unit, historically. They check Morale. | hears 20, check, uses 1
  attacks:
    - Only Powder | It has never been told to leave out the ball. | gun 4
    - Rubber Arrows | They darken the sky, and at that speed the rubber makes no difference. | gun 0, burst
    - Push of Pike | It goes under your arm, as agreed, by way of the lung. | melee 3
    - The Society's Cannon | Those with dogs or small children are advised. | blast 2 5
  weaknesses:
    - It honours any blow that is struck in period. Those struck by hand count double. Beaten in single combat before a crowd, it goes Down, at length. | Buckshot only puzzled it. A poke with an umbrella had it staggering about for a minute, and the wound was real. | doubleBy melee
    - It keeps its powder in its shirt, against all the rules. Fire counts double. | It leaves a thin black trail wherever it goes, and stands well back from the hog roast. | doubleWith fire
  missions:
    - name: Living History
      text: The Battle of Edgecote Heath was refought on Saturday before a crowd of two thousand, who thought it the best ever. The Royalists are still lying there. The second performance is at three, and the other side has been asked to make up the numbers.
      Insertion: The participants' car park at Edgecote Heath, in borrowed sashes.
      Truth: It has paid its subscription and is in the beer tent, telling people that the Royalists are overdoing it.
      Witness: Nigel Frayne; A dentist, and Prince Rupert. He has been lying among the dead since Saturday, very well.
      Task: Get the public back to their cars
      Objective: Have the second performance rained off.
      Deadline: 45; Three o'clock.
    - name: Anniversary
      text: Somebody has been putting Harbour Street back as it was on the night of the raid in 1941. The tape is on the windows and the right people are in the right houses, or people of the right ages. Forty-four died, and the anniversary is tonight.
      Insertion: The shelter at the end of Harbour Street, as wardens.
      Truth: It is being the Luftwaffe. It has done a great deal of research, and is on the gasworks roof with its arms out.
      Witness: Elsie Cobb; Was six at the time, and has been cast as her own grandmother. She can tell it what it has got wrong.
      Task: Move the residents to the houses that were not hit
      Objective: Keep the toll below the original.
      Deadline: 55; The siren.

- name: Lost gloves
  img: icons/gloves.svg
  text: When we find a glove, we put it on a railing, where it waves at nobody until it rots. It is the only thing that we do for strangers with no hope of thanks. It has taken on the work of reuniting them, and has more gloves than there are hands to spare.
  Play it: hopeful. It comes up with something held out, and wants to try it on you.
  Qualities: swarming, wandering
  aliases: [The Other One | Railing, Handed In | Mitten]
  bodies:
    - Several thousand odd gloves, holding on to each other in the shape of a park keeper. Some of them are not empty. | icons/gloves.svg | heavy
    - The left half of a woman in a good winter coat, spiked on a length of iron fence that she walks with. A string runs up her sleeve and out into the air, and something tugs on it. | icons/winter-gloves.svg | lean
  laws:
    - It cannot harm anyone whose hands are both in their pockets. | A sulking teenager walked through the thick of it, and saw nothing, and was not seen.
    - It must pick up anything that is dropped and put it somewhere at eye level, and can do no harm until it has. | A woman's shopping bag burst as she ran. There is an orange on each spike for forty yards, and she is alive. | switched, harmless
    - It cannot part a pair. It cannot use its abilities while two people in its sight are holding hands. | The courting couples were left alone. It followed one of them to the gate, making a low noise. | switched, noAbilities
    - Whoever strikes it by hand may leave the hand behind, and cannot aim or reload for three turns. | A jogger pushed it away. His hand is on the railings by the bandstand, and he can feel the rain on it. | hitBy melee 0, odds 3, fumbling 3 One Short
    - Whoever Panics within 20 m of it looks lost, and is put on something high, where they cannot move for two turns. | The child who cried was found on top of the bus shelter, where her mother would be sure to see her. | panics 20, held 2 Put on the Railings
  abilities:
    - Is This Yours | It fits a toddler's mitten on someone within 15 m, all the way. They take an Injury. | one 15, opposed, injury, cooldown 1
    - On a String | It threads someone within 20 m up one arm and down the other. They shoot badly until it works loose. | one 20, opposed, shaky d4 Strung
    - All Waving | Every glove in sight turns to the Pawns and beckons. All who see it may gain 1 Panic. | sees 0, odds 3, panic 1, cooldown 2
  attacks:
    - Railing | It pulls one up and throws it, glove and all. | gun 3
    - Gauntlets | Wet wool, ski and washing-up, in a flock. | gun 0, burst
    - Finger by Finger | It eases you off, as one does. | melee 3
    - Lost Property | Everything that was ever left on the number nine bus, from above. | blast 1 5
  weaknesses:
    - It is only holding itself together. Blasts count double. It goes Down if it can be got to let go with every hand at once, as to clap. | A gust from a passing train took off its whole shoulder, which had to walk back on its fingers. | doubleBy blast
    - It is largely acrylic. Fire counts double. | It will not collect from the railings by the chestnut seller, and one of its thumbs has melted. | doubleWith fire
  missions:
    - name: Park Closes at Dusk
      text: There is a glove on every spike round Victoria Gardens, eleven hundred in all. Since the frost, thirty of them have had hands in. The hands are warm, and one has been identified by a man who came to look for it.
      Insertion: The north gate of Victoria Gardens at dusk, as tree surgeons.
      Truth: It gave up waiting for owners and has been finding any hand that fits. It has a great many children's sizes left.
      Witness: Owen Pryor; A piano tuner. His left hand is by the boating lake, and has been tapping out what it overhears.
      Task: Collect the hands, and label them
      Objective: Get all thirty to the hospital on ice.
      Deadline: 55; The ice rink opens for the schools.
    - name: Unclaimed
      text: The railway's lost property office at Crewe Lane has started to receive people. Each is one of a couple, with a ticket on their wrist saying where they were found. All are widowed. After three months, unclaimed items are destroyed.
      Insertion: The counter at Crewe Lane, with a description of an umbrella.
      Truth: It has been bringing in anyone who looks like half of a pair. It has lately learned where the other halves are, and has borrowed a spade.
      Witness: Mr Lisle; Shelf fourteen, found on a bench at Rhyl. He says that it is the first time that anyone has noticed.
      Task: Fill in a claim form for each of them
      Objective: Claim everyone before they are reunited.
      Deadline: 60; It comes back from the cemetery with the first of the others.
