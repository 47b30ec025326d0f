### The names, briefs and hints of the game's own levels. The editor writes this file from their scenes.

level-first-span-name = First Span
level-first-span-brief = My buns are on this side and my customers are on that side. Help!
level-first-span-hint = Lay the road, raise a wooden triangle over it, and hang the middle joint from the peak.

level-first-floors-name = First Floors
level-first-floors-brief = Five floors by the sea, dear. I have already let all five.
level-first-floors-hint = Let go a little early: a floor keeps the speed of its swing as it falls.

level-level-banks-name = Level Banks
level-level-banks-brief = The map shows a road here. I stopped the car just in time.
level-level-banks-hint = Prop each joint of the road with wood from the low anchor on its side.

level-room-with-a-view-name = Room With a View
level-room-with-a-view-brief = No land left, dear? Then I shall have my house on the bridge.
level-room-with-a-view-hint = Put a row of wooden triangles under the road, and tie its ends to the low anchors.

level-houseboat-name = Houseboat
level-houseboat-brief = I cannot sleep on dry land. Ten floors on my barge, please.
level-houseboat-hint = The barge rocks with every landing. Aim for where the top will be: Perfect landings calm it.

level-open-sesame-name = Open Sesame
level-open-sesame-brief = Yacht due, car waiting. The mast will not duck. I have asked.
level-open-sesame-hint = Run a ram from the low anchor to the far end of the road, and set it to grow.

level-mind-the-masts-name = Mind the Masts
level-mind-the-masts-brief = Have your road, by all means. The channel belongs to my boats.
level-mind-the-masts-hint = Build a row of wooden triangles above the road, and join their peaks.

level-off-centre-pier-name = Off-Centre Pier
level-off-centre-pier-brief = We paid for a pier in the middle. It is nearly in the middle.
level-off-centre-pier-hint = Branch out from the pier like a tree, with a triangle under each joint of the road.

level-bell-ropes-name = Bell Ropes
level-bell-ropes-brief = I spent the timber money on bells. We do have plenty of cable.
level-bell-ropes-hint = Hang each joint of the road on a cable from the nearer tower.

level-the-old-arch-name = The Old Arch
level-the-old-arch-brief = This view is on all our postcards. Give me a bridge that does not spoil it.
level-the-old-arch-hint = Curve a wooden arch between the low anchors, and join it to the road with triangles.

level-low-gate-name = Low Gate
level-low-gate-brief = Ferry below, traffic above. I can spare you one metre. Do not waste it.
level-low-gate-hint = Use all of the metre: a shallow wooden truss under the road, with steel only where it pulls hardest.

level-the-ruin-name = The Ruin
level-the-ruin-brief = The flood took bits of the bridge, and my flour is at the mill!
level-the-ruin-hint = Fill the gap in the road, then replace the missing beams until every panel is made of triangles.

level-mind-the-ferry-name = Mind the Ferry
level-mind-the-ferry-brief = Ten floors and heavy haulers, over my ferry. None of it is to drop in.
level-mind-the-ferry-hint = Carry heavy road from a tall steel truss above it. Drop each floor between haulers.

level-market-day-name = Market Day
level-market-day-brief = Two buses of hungry people, one from each side! I have baked all night.
level-market-day-hint = Build a steel truss over the road, strongest where the buses meet. Wood will do for some braces.

level-goldsmiths-arch-name = Goldsmiths' Arch
level-goldsmiths-arch-brief = My gold needs goldsmiths, and they need rooms. They pay once they move in.
level-goldsmiths-arch-hint = Reach out from each bank with wood on a steel foot. At the rests, change to steel and heavy road.

level-the-thin-house-name = The Thin House
level-the-thin-house-brief = The last plot on the square. We do not say narrow, dear. We say cosy.
level-the-thin-house-hint = Narrow floors leave little room for error. If the tower leans, land the next floor back the other way.

level-castle-gate-name = Castle Gate
level-castle-gate-brief = My tug wants through the castle gate. She does not knock.
level-castle-gate-hint = Stiffen the road with a triangle, then lift its far end with a winch from the high anchor.

level-uphill-name = Uphill
level-uphill-brief = A cake for the cliff top, and only ten timbers in the yard. Oh, crumbs.
level-uphill-hint = Lay one straight slope. Brace its lower half with triangles, and prop the top from the far anchors.

level-lock-and-key-name = Lock and Key
level-lock-and-key-brief = A clipper goes first, then my bus. I would like a firm road, and dry socks.
level-lock-and-key-hint = Truss the road and lift it with a ram. Latch its far end to the anchor, to hold the bus.

level-meet-in-the-middle-name = Meet in the Middle
level-meet-in-the-middle-brief = After the yacht comes my truck. It is not heavy. Well, it is quite heavy.
level-meet-in-the-middle-hint = Build two leaves, each on its own ram, and latch them together where they meet.

level-dead-weight-name = Dead Weight
level-dead-weight-brief = Freighter due. The old bridge is too heavy for its ram, and I am not pushing.
level-dead-weight-hint = Build a steel tail behind the hinge, and put ballast on its end to balance the leaf.

level-storm-port-name = Storm Port
level-storm-port-brief = My tug is running for shelter with a gale behind her. Let her in. Now.
level-storm-port-hint = Winch up a braced leaf by its tip, and put a little ballast there so that the gale cannot flip it.

level-soft-landing-name = Soft Landing
level-soft-landing-brief = My car is coming off the high quay with six dozen eggs in the back!
level-soft-landing-hint = Stand a landing deck of heavy road on the pier, with a spring under it to take the blow.

level-tremor-name = Tremor
level-tremor-brief = My knee says a quake is coming, and two cars want this old deck.
level-tremor-hint = Stand the deck on wooden posts, with a triangle over the gap. Brace it sideways with springs only.

level-leap-of-faith-name = Leap of Faith
level-leap-of-faith-brief = No building over the middle, they say. Fine. This car has always wanted wings.
level-leap-of-faith-hint = Build a short ramp that curves upwards, braced from the low anchor, and let the car jump.

level-one-sided-name = One-Sided
level-one-sided-brief = The far cliff crumbles like biscuit. No anchors there, but my car must cross.
level-one-sided-hint = Build a deep truss out from the two near anchors, with steel along the bottom, tapering to the tip.

level-tent-pegs-name = Tent Pegs
level-tent-pegs-brief = The wind took my tent again. Build me sixteen floors that stay put.
level-tent-pegs-hint = Prop the road from the low anchors. At the rests, add steel, guy to the far pegs and move the guys up.

level-rich-and-poor-name = Rich and Poor
level-rich-and-poor-brief = Some of us struck gold and some struck mud. We all need a bed.
level-rich-and-poor-hint = Take penthouses while the tower is steady, and a wide floor when it sways and you need a safe landing.

level-runaway-trolley-name = Runaway Trolley
level-runaway-trolley-brief = Fifteen floors, partner. I sold the crane's brake, so the trolley wanders.
level-runaway-trolley-hint = The trolley adds its speed to the swing. Let go as it slows to turn, or allow for both.

level-tall-order-name = Tall Order
level-tall-order-brief = Heavy truck, deep canyon. I plan to keep my eyes on the road.
level-tall-order-hint = Stand steel posts on the canyon floor, and branch out from them in wood to hold up the road.

level-the-hammock-name = The Hammock
level-the-hammock-brief = I sleep best in a hammock. Can you do me one with fifteen floors?
level-the-hammock-hint = Hang the road on cables from both masts. At the rests, add heavy road and guys to the far anchors.

level-mule-train-name = Mule Train
level-mule-train-brief = My mule has retired, so haulers bring the floors. They never stop for carrots.
level-mule-train-hint = Build a tall steel truss above the road. Drop each floor between haulers.

level-one-more-floor-name = One More Floor
level-one-more-floor-brief = Four floors will do, dear. Five would be nice. I would not say no to ten.
level-one-more-floor-hint = Prop the plinth on a V from the rock. Take one more floor only while the load gauge has room.

level-the-needle-name = The Needle
level-the-needle-brief = My whole claim is one spike of rock. Room for seventeen floors, I reckon.
level-the-needle-hint = Take your time and centre the first floor on the spike. Correct any lean as soon as it starts.

level-lopsided-lodge-name = Lopsided Lodge
level-lopsided-lodge-brief = I want my lodge over on the sunny side, dear. Never mind where the ledge is.
level-lopsided-lodge-hint = Start with a wooden truss below, deepest under the lodge. At the rests, turn its bottom beams to steel.

level-dust-devil-name = Dust Devil
level-dust-devil-brief = No bolt holds in these banks, and the gusts stole my best hat. Build here!
level-dust-devil-hint = Branch out from a braced wooden pier. At the rests, give it steel legs and guy the tower to the deck.

level-hanging-rock-name = Hanging Rock
level-hanging-rock-brief = A whole bus is coming to see my rock! I can spare two cables. Mostly new.
level-hanging-rock-hint = Stiffen the road with triangles below, then hang it from the rock by a cable each side of the middle.

level-desert-bloom-name = Desert Bloom
level-desert-bloom-brief = Strawberries, in the desert! I just need some gardens, if the wind allows.
level-desert-bloom-hint = Take a garden to keep a combo alive, and a damper when the gardens start to fill the sway meter.

level-boom-town-name = Boom Town
level-boom-town-brief = I whispered 'gold' just once. Now everyone wants a room over my mine.
level-boom-town-hint = Prop the plinth in wood from both sides. At the rests, turn the props to steel and lay heavy road.

level-take-your-pick-name = Take Your Pick
level-take-your-pick-brief = I promised four special kinds of floor. I promised nothing about the trolley.
level-take-your-pick-hint = Take penthouses while the tower is steady, gardens to save a combo, and a damper when the sway grows.

level-the-long-sag-name = The Long Sag
level-the-long-sag-brief = Two cars to cross a wide lake. Keep out of my ferry's way. She has a timetable.
level-the-long-sag-hint = Raise a steel tower on each bank and tie it back. Fan cables from its top down to the road.

level-under-the-wire-name = Under the Wire
level-under-the-wire-brief = My bus has to cross, and the yard has five timbers and a heap of cable.
level-under-the-wire-hint = Sling a cable below the road and stand the five posts on it. Brace them with more cable.

level-toboggan-run-name = Toboggan Run
level-toboggan-run-brief = Downhill, under a balloon, with a wedding cake in the car. I cannot look.
level-toboggan-run-hint = Dip the road just under the balloon, and brace it from below with a light wooden truss.

level-upstairs-downstairs-name = Upstairs, Downstairs
level-upstairs-downstairs-brief = My bus goes on top. My sister's car goes below, the other way. We argued.
level-upstairs-downstairs-hint = Join the two roads with a zigzag of beams to make one deep truss. Use steel where it is squeezed.

level-the-long-rope-name = The Long Rope
level-the-long-rope-brief = Nineteen floors for my skiers, dear. The crane only came with a long rope.
level-the-long-rope-hint = A long rope looks slow but sweeps fast through the middle. Let go earlier than you expect.

level-the-diving-board-name = The Diving Board
level-the-diving-board-brief = Out past the last rock, dear. I charge extra for a view straight down.
level-the-diving-board-hint = Bridge the gap, then reach out with a wooden bracket. At the rests, make it steel and heavy road.

level-the-ski-bus-name = The Ski Bus
level-the-ski-bus-brief = Each time your crane starts up, two full buses cross. Skiers will not wait.
level-the-ski-bus-hint = Stand steel posts on a V of cable, and prop the ends. At the rests, add heavy road and more cables.

level-gale-warning-name = Gale Warning
level-gale-warning-brief = I want a lookout, twenty-two floors high. You call this a gale? Good sailing.
level-gale-warning-hint = The crane allows for steady wind, but not for gusts. Wait for a lull, or aim upwind.

level-aftershock-name = Aftershock
level-aftershock-brief = Yacht coming, and my knee says the quake will hit while the bridge is open.
level-aftershock-hint = Truss the leaf and pull it up from the high anchor, with a spring in line with the ram to take the shaking.

level-straight-up-name = Straight Up
level-straight-up-brief = This freighter needs the whole channel, and there is nowhere for a hinge.
level-straight-up-hint = Build the road as one stiff, low truss, and hoist it level with two winches.

level-going-up-name = Going Up
level-going-up-brief = Right address, wrong floor. And we have just one piece of road.
level-going-up-hint = Stand the road on two rams that grow equally, and steady it with steel to the high anchor.

level-tall-and-wide-name = Tall and Wide
level-tall-and-wide-brief = Two boats, one at a time, and an airship tagging along with each. What a day.
level-tall-and-wide-hint = Give each channel its own leaf and ram. At each opening, work only the leaf that the boat needs.

level-low-ceiling-name = Low Ceiling
level-low-ceiling-brief = One freighter below, two airships above. Not a scratch on any of them, please.
level-low-ceiling-hint = Make a leaf that folds: lift it with one ram, and bend its outer half down with a second on top.

level-see-saw-name = See-Saw
level-see-saw-brief = The council bought one pivot and went to lunch. A yacht is on its way.
level-see-saw-hint = Truss the road over the pivot. Hang ballast below the pivot, and pull the tail towards it with a ram.

level-duck-name = Duck!
level-duck-brief = Airship coming in low. Very low. I believe the pilot is fishing.
level-duck-hint = Latch two braced leaves in the middle, and set their rams to shrink so that they swing down.

level-grand-opening-name = Grand Opening
level-grand-opening-brief = The liner is in, the band is ready, and I have brought my largest scissors.
level-grand-opening-hint = Build two steel leaves on rams, with ballast on their tails. Latch them in the middle, top and bottom.

level-lone-mast-name = Lone Mast
level-lone-mast-brief = My new bus route has one tiny island and a great deal of water.
level-lone-mast-hint = Raise a steel mast on the island, and fan cables from its top to the road, evenly on both sides.

level-humpback-name = Humpback
level-humpback-brief = The yacht is taller than the quay, and my bus cannot swim. We checked.
level-humpback-hint = Slope the road up over the yacht on steel props from the low anchors, with a triangle above the crest.

level-fault-line-name = Fault Line
level-fault-line-brief = A quake is due before the roof goes on. I tried to have it postponed.
level-fault-line-hint = Stand a stiff truss on two steel posts, and brace it sideways only with springs, so the ground moves alone.

level-grand-crossing-name = Grand Crossing
level-grand-crossing-brief = Our longest bridge! A truck and a bus will cross, then I shall speak for hours.
level-grand-crossing-hint = Build a steel truss out both ways from each pier, and join them. Cable will do for whatever is only pulled.

level-rush-hour-name = Rush Hour
level-rush-hour-brief = A scooter, two cars and my bus, nose to tail. And all of us are late.
level-rush-hour-hint = Raise a steel bow over the road. Hang the road from it, and cross-brace the panels with cable.

level-the-vault-name = The Vault
level-the-vault-brief = I need somewhere for my gold. Nine floors, very heavy. Tell nobody.
level-the-vault-hint = Run steel props from the low anchors to the plinth's feet, and truss between. Drop between haulers.

level-just-in-time-name = Just in Time
level-just-in-time-brief = My haulers bring floors all day. The rent comes later. I am only the driver.
level-just-in-time-hint = Sling a truss of wood and cable below, and make it steel at the rests. Drop between haulers.

level-right-of-way-name = Right of Way
level-right-of-way-brief = My sugar comes by clipper, and she will not wait for you to finish the tower!
level-right-of-way-hint = Truss under the tower and leave a leaf over the channel. At the first rest, add its ram and steel props.

level-ground-rent-name = Ground Rent
level-ground-rent-brief = Twenty-five floors, dear. My purse is nearly empty, but my tenants pay on time.
level-ground-rent-hint = Sling a truss of wood and cable below. At the rests, add steel and hang it from the high anchors.

level-high-society-name = High Society
level-high-society-brief = My grandest tenants want penthouses, dear, and no wind in their soup.
level-high-society-hint = Prop the plinth from the ledge. At the rests, make the props steel, then add guys and move them up.

level-roof-garden-name = Roof Garden
level-roof-garden-brief = All my tenants want a garden, dear, and the wind wants their flowerpots.
level-roof-garden-hint = Take a garden only to save a long combo, as each one catches the wind. Use wide floors to recover.

level-one-good-leg-name = One Good Leg
level-one-good-leg-brief = Twenty-five floors, in this wind, on one rock! I have already announced it.
level-one-good-leg-hint = Stand the plinth on a steel V, with wooden side spans. At the rests, add legs and guy to the banks.

level-dead-calm-name = Dead Calm
level-dead-calm-brief = No wind at all, and still my new tower wobbles like jelly. It is the ground!
level-dead-calm-hint = Take a damper before the sway gets large. It houses nobody, but calms every floor after it.

level-the-last-word-name = The Last Word
level-the-last-word-brief = The next town's mayor boasts of twenty-seven floors. I want the last word.
level-the-last-word-hint = Take dampers to stay calm and penthouses to score. Add extra floors only while the sway meter is low.

level-cloud-nine-name = Cloud Nine
level-cloud-nine-brief = Forty floors, one for each layer of my dream cake. Do not wake me.
level-cloud-nine-hint = Keep a rhythm, as Perfect landings calm the sway. High up, aim for where the top will be.

level-span-and-spire-name = Span and Spire
level-span-and-spire-brief = A spire for our city, and the fleet sailing past! I may be lost for words.
level-span-and-spire-hint = Brace the piers and lay a leaf each side. Add steel and guys at the rests, then rams and latches at the last.

level-endless-name = Endless Tower
level-endless-brief = One life and no roof. How high can you go?

level-sandbox-name = Sandbox
level-sandbox-brief = Every part, no budget. Tap the ship, quake or gale to try it.

level-endless-choice-name = Pick and Stack
level-endless-choice-brief = One life, no roof, and a choice at every floor.

level-endless-skyspan-name = Skyline
level-endless-skyspan-brief = Build as high as the rent allows. One miss ends it.

level-map-millbrook-name = Millbrook

level-map-three-ferries-name = Three Ferries

level-map-long-sound-name = Long Sound
