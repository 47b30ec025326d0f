### The names and briefs of the game's own levels. The editor writes this file from their scenes.

level-first-span-name = First Span
level-first-span-brief = Lay a road, then hold it up with a triangle.

level-first-floors-name = First Floors
level-first-floors-brief = Drop each floor squarely on the one below.

level-level-banks-name = Level Banks
level-level-banks-brief = Prop the road from the anchors below.

level-room-with-a-view-name = Room With a View
level-room-with-a-view-brief = Build a bridge, then stack a house on top of it.

level-off-centre-pier-name = Off-Centre Pier
level-off-centre-pier-brief = Branch out from the old pier like a tree.

level-open-sesame-name = Open Sesame
level-open-sesame-brief = A yacht is due, and its mast will not duck.

level-houseboat-name = Houseboat
level-houseboat-brief = A barge bobs and rocks under every landing.

level-mind-the-masts-name = Mind the Masts
level-mind-the-masts-brief = Boats need the channel, so build above the road.

level-bell-ropes-name = Bell Ropes
level-bell-ropes-brief = Nothing but cable: hang the road from the towers.

level-the-ruin-name = The Ruin
level-the-ruin-brief = The flood left gaps. Mend every triangle.

level-the-thin-house-name = The Thin House
level-the-thin-house-brief = The last plot on the square takes narrow floors.

level-goldsmiths-arch-name = Goldsmiths' Arch
level-goldsmiths-arch-brief = Start cheaply. The tenants will pay for the rest.

level-the-old-arch-name = The Old Arch
level-the-old-arch-brief = Keep the view clear: carry the road on an arch.

level-low-gate-name = Low Gate
level-low-gate-brief = Barely a metre to work in. Time to try steel.

level-market-day-name = Market Day
level-market-day-brief = Two buses meet in the middle. Build it deep there.

level-mind-the-ferry-name = Mind the Ferry
level-mind-the-ferry-brief = Haulers bring the floors, and haulers are heavy.

level-castle-gate-name = Castle Gate
level-castle-gate-brief = The tug wants through, and a rope cannot push.

level-lock-and-key-name = Lock and Key
level-lock-and-key-brief = Hold fast for the bus, but let go for the ship.

level-uphill-name = Uphill
level-uphill-brief = Climb to the cliff top with only ten timbers.

level-meet-in-the-middle-name = Meet in the Middle
level-meet-in-the-middle-brief = Neither bank can carry the truck alone.

level-soft-landing-name = Soft Landing
level-soft-landing-brief = The car is coming off the high quay, ready or not.

level-going-up-name = Going Up
level-going-up-brief = One piece of road, and a car on the wrong floor.

level-dead-weight-name = Dead Weight
level-dead-weight-brief = The old leaf is too much for one small ram.

level-tremor-name = Tremor
level-tremor-brief = The ground will shake. This old deck must not.

level-leap-of-faith-name = Leap of Faith
level-leap-of-faith-brief = Nothing may cross the middle. Build a ramp and jump.

level-runaway-trolley-name = Runaway Trolley
level-runaway-trolley-brief = The brake has gone: the trolley never stops.

level-hanging-rock-name = Hanging Rock
level-hanging-rock-brief = Two cables and one overhang. Make them count.

level-lopsided-lodge-name = Lopsided Lodge
level-lopsided-lodge-brief = The lodge is on one side, and the ledge on the other.

level-one-sided-name = One-Sided
level-one-sided-brief = The far cliff takes no anchor. Reach out to it.

level-rich-and-poor-name = Rich and Poor
level-rich-and-poor-brief = Penthouses pay double, but leave little to land on.

level-one-more-floor-name = One More Floor
level-one-more-floor-brief = Four floors will do. How many more do you dare?

level-tent-pegs-name = Tent Pegs
level-tent-pegs-brief = The wind is up, and tall towers sway.

level-the-needle-name = The Needle
level-the-needle-brief = One spike of rock, and no room for the first floor.

level-mule-train-name = Mule Train
level-mule-train-brief = The haulers never stop, and the wash is shallow.

level-desert-bloom-name = Desert Bloom
level-desert-bloom-brief = Gardens keep a combo alive, but catch the wind.

level-tall-order-name = Tall Order
level-tall-order-brief = A heavy truck. Stand trestles on the canyon floor.

level-dust-devil-name = Dust Devil
level-dust-devil-brief = The wind is rising, and no bolt holds in these banks.

level-take-your-pick-name = Take Your Pick
level-take-your-pick-brief = Four special floors, and a trolley that never rests.

level-boom-town-name = Boom Town
level-boom-town-brief = Everyone wants a room over the old mine. Who gets one?

level-the-hammock-name = The Hammock
level-the-hammock-brief = A tower on a hanging deck will not keep still.

level-toboggan-run-name = Toboggan Run
level-toboggan-run-brief = Swoop under the balloon, and level out gently.

level-the-long-rope-name = The Long Rope
level-the-long-rope-brief = A long rope looks lazy, but it sweeps past fast.

level-under-the-wire-name = Under the Wire
level-under-the-wire-brief = Sling a cable below the road and stand posts on it.

level-the-ski-bus-name = The Ski Bus
level-the-ski-bus-brief = Two full buses cross every time the crane starts up.

level-upstairs-downstairs-name = Upstairs, Downstairs
level-upstairs-downstairs-brief = Two roads, one truss: let each deck brace the other.

level-gale-warning-name = Gale Warning
level-gale-warning-brief = Gusts carry every floor off course. Read the wind.

level-the-long-sag-name = The Long Sag
level-the-long-sag-brief = Raise two towers, drape a cable, hang the road.

level-the-diving-board-name = The Diving Board
level-the-diving-board-brief = Out past the last rock, how high do you dare to go?

level-straight-up-name = Straight Up
level-straight-up-brief = A broad freighter, and nowhere to put a hinge.

level-duck-name = Duck!
level-duck-brief = The airship is flying low. Very low.

level-tall-and-wide-name = Tall and Wide
level-tall-and-wide-brief = Two boats, and an airship tags along with each.

level-storm-port-name = Storm Port
level-storm-port-brief = A tug runs for shelter, with a gale behind her.

level-see-saw-name = See-Saw
level-see-saw-brief = One pivot, and nothing to push against.

level-low-ceiling-name = Low Ceiling
level-low-ceiling-brief = A freighter below, airships above, little between.

level-aftershock-name = Aftershock
level-aftershock-brief = The ground will shake while the bridge stands open.

level-grand-opening-name = Grand Opening
level-grand-opening-brief = The liner is in, and the whole port is watching.

level-lone-mast-name = Lone Mast
level-lone-mast-brief = One island, one mast. Balance the stays on each side.

level-one-good-leg-name = One Good Leg
level-one-good-leg-brief = A tall tower, a stiff wind and one place to stand.

level-dead-calm-name = Dead Calm
level-dead-calm-brief = No wind at all, and still this tower will not settle.

level-humpback-name = Humpback
level-humpback-brief = The yacht is taller than the quay. Go up and over.

level-just-in-time-name = Just in Time
level-just-in-time-brief = The haulers keep coming, and the rent comes late.

level-rush-hour-name = Rush Hour
level-rush-hour-brief = Nose to tail, all at once. A bow spreads the weight.

level-roof-garden-name = Roof Garden
level-roof-garden-brief = Everyone wants a garden, and the wind is rising.

level-the-vault-name = The Vault
level-the-vault-brief = The floors are heavy, and so is each delivery.

level-fault-line-name = Fault Line
level-fault-line-brief = A quake is due before the roof goes on.

level-the-last-word-name = The Last Word
level-the-last-word-brief = Put the roof on, or risk one more floor?

level-ground-rent-name = Ground Rent
level-ground-rent-brief = Start with next to nothing and let the tenants pay.

level-right-of-way-name = Right of Way
level-right-of-way-brief = Ships will not wait for you to finish the tower.

level-cloud-nine-name = Cloud Nine
level-cloud-nine-brief = Forty floors, all the way up to the stars.

level-high-society-name = High Society
level-high-society-brief = Penthouses pay double, but the wind is getting up.

level-grand-crossing-name = Grand Crossing
level-grand-crossing-brief = Two piers reach out, and a span rests between them.

level-span-and-spire-name = Span and Spire
level-span-and-spire-brief = Raise the spire, then let the fleet sail past it.

level-endless-name = Endless Tower
level-endless-brief = One life and no roof. How high can you go?

level-sandbox-name = Sandbox
level-sandbox-brief = Every part, no budget. Tap the ship, quake or gale to try it.

level-endless-choice-name = Pick and Stack
level-endless-choice-brief = One life, no roof, and a choice at every floor.

level-endless-skyspan-name = Skyline
level-endless-skyspan-brief = Build as high as the rent allows. One miss ends it.
