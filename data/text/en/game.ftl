### The game's words, in Fluent (https://projectfluent.org). The files beside this have those of the
### levels, their problems, the maker, sharing and the web page.

game = Span & Spire

## Figures

number = { $number }
money = ${ $dollars }
refund = −${ $dollars }
percent = { $percent }%
metres = { $metres } m
kilograms = { $kilograms } kg
tonnes = { $tonnes } t
beam = { $material } ({ metres })
residents =
    { $count ->
        [one] { $count } resident
       *[other] { $count } residents
    }
floors =
    { $count ->
        [one] { $count } floor
       *[other] { $count } floors
    }

## Names

kind-tower = Tower
kind-bridge = Bridge
kind-skyspan = Skyspan
district-harbour = Harbour
district-old-town = Old Town
district-canyon = Canyon
district-highlands = Highlands
district-downtown = Downtown
district-docklands = Docklands
material-road = Road
material-reinforced-road = Heavy road
material-wood = Wood
material-steel = Steel
material-cable = Cable
material-ram = Ram
material-winch = Winch
material-latch = Latch
material-ballast = Ballast
material-spring = Spring
material-guy = Guy
floor-kind-plain = Plain
floor-kind-roof = Roof
floor-kind-wide = Wide
floor-kind-penthouse = Penthouse
floor-kind-damper = Damper
floor-kind-garden = Garden
ship-yacht = Yacht
ship-tug = Tug
ship-freighter = Freighter
ship-clipper = Clipper
ship-liner = Liner
ship-airship = Airship
tool-build = Draw
tool-erase = Erase
tool-move = Move
tool-split = Split
tool-select = Select
tool-arc = Arc
goal-cross = Crossed
goal-finish = Finished
goal-budget = In budget
goal-nothing-broken = Nothing broke
goal-residents = { residents }
townsperson-mayor = Mayor Quill
townsperson-captain = Captain Ada
townsperson-baker = Baker Pim
townsperson-driver = Driver Jun
townsperson-prospector = Old Flint
townsperson-landlady = Mrs Marigold

## Buttons on several screens

back = Back
close = Close
copy = Copy
delete = Delete
edit = Edit
keep = Keep it
map = Map
next = Next
paste-code = Paste code
settings = Settings
switched-on = { $what } on
switched-off = { $what } off
stars = { $stars } of 3 stars

## The title and the map

campaign = Campaign
endless = Endless
endless-choice = Pick & Stack
endless-skyspan = Skyline
map-second-page = { $district } II
free-play = Free play
previous = Previous
open-level = Open level
my-levels = My levels
no-levels = Levels that you share, or open from codes and files, are kept here.
all-won = You have won every one of those. Go for three stars!
numbered-level = { $number }. { $name }
map-page = { $page } OF { $pages }
map-page-with-stars = { $page } OF { $pages } · { $earned }/{ $all } STARS
delete-level-question = Delete this level?
delete-level-note = Your stars and designs come back if you open its code or file again.

## Daily levels

daily = Daily
calendar = Calendar
puzzle-crossing = Crossing
puzzle-tower = Tower
daily-name = { $date } · { $puzzle }
daily-brief = { $errand } { $twist }
daily-date = { $day } { $month }
daily-dates = { $first } – { $last }
daily-streak = { $count }-day streak
daily-won = { $name } · { daily-streak }
daily-no-streak = Win either level to start a streak
daily-longest = { daily-streak } · longest { $longest }
daily-heading = { $weekday } { $date }
daily-key = Past days count too, and one day off is forgiven.
daily-result = { game } daily: { $name }
daily-result-cost = { $stars } ${ $dollars }, { $percent }% of the budget
daily-result-residents = { $stars } { $count } residents
month-1 = Jan
month-2 = Feb
month-3 = Mar
month-4 = Apr
month-5 = May
month-6 = Jun
month-7 = Jul
month-8 = Aug
month-9 = Sep
month-10 = Oct
month-11 = Nov
month-12 = Dec
weekday-1 = Mon
weekday-2 = Tue
weekday-3 = Wed
weekday-4 = Thu
weekday-5 = Fri
weekday-6 = Sat
weekday-7 = Sun
twist-channel = Keep the channel clear for boats.
twist-hint-channel = Carry the middle from above, and prop the ends from the cliffs if there are anchors.
twist-low-ceiling = Nothing may stand above the road.
twist-hint-low-ceiling = Build under the road: deepest in the middle, and leaning on any low anchor.
twist-ration = Supplies are short. Make each beam count.
twist-hint-ration = Let the lowest anchors do the work: a strut to the road saves a whole triangle.
twist-cables = Hang the road from the rock above.
twist-hint-cables = Give each joint of the road a cable of its own. The steeper it is, the less the road is squeezed.
twist-masts = Steel is short, but there is cable to spare.
twist-hint-masts = Stand a mast at each end, tie it back to the anchor behind, and fan cables down to the road.
twist-one-sided = The far bank has nothing to hold on to.
twist-hint-one-sided = Reach out like a crane: deep and strong at the root, thin and light at the tip.
twist-oncoming = Traffic comes from both sides at once.
twist-hint-oncoming = The two meet near the middle, so make the bridge deepest and strongest there.
twist-ruin = Part of the old bridge still stands.
twist-hint-ruin = Use the old joints, and close every gap until there is nothing but triangles.
twist-gusts = Allow for the gusts.
twist-hint-gusts = The wind carries a floor as it falls. Let go a little upwind, or wait for a lull.
twist-trolley = The trolley won't keep still.
twist-hint-trolley = Watch the floor, not the trolley, and drop when the two movements cancel.
twist-barge = The barge rocks under every landing.
twist-hint-barge = Perfect landings calm the barge. After a rough one, let it settle.
twist-narrow-floors = The floors are narrow, and the rope short.
twist-hint-narrow-floors = Find the beat of the swing, and tap on it just before the floor is over the middle.
twist-long-rope = A long rope swings wide.
twist-hint-long-rope = A long rope is fastest over the tower, so tap earlier than seems right.
twist-special-floors = There is a choice of floors.
twist-hint-special-floors = Take the richest floor while the tower is steady, and the safest when it sways.
errand-crossing-mayor-1 = I have a ribbon, scissors and a speech. All I lack is the bridge.
errand-crossing-mayor-2 = I promised a crossing by tonight. It sounded so easy at breakfast.
errand-tower-mayor-1 = The city needs a new landmark. I have thought of a name: mine.
errand-crossing-captain-1 = Gap reported. Traffic waiting. See to it, please.
errand-crossing-captain-2 = Wheels belong up there. I am tired of hauling them out from down here.
errand-tower-captain-1 = I need a higher window. Somebody has built in front of my sea.
errand-crossing-baker-1 = The bread is still warm, and the long way round takes all day!
errand-crossing-baker-2 = A birthday cake must get across today. In one piece, if possible!
errand-tower-baker-1 = More neighbours means more breakfasts. Stack them high!
errand-crossing-driver-1 = I found a lovely short cut. It is only missing the middle.
errand-crossing-driver-2 = New route today. No rush, but the engine is running.
errand-tower-driver-1 = I sit in traffic all day. Build me a home far above it.
errand-crossing-prospector-1 = The gold is always on the other side, partner. Get me over there.
errand-crossing-prospector-2 = My mule will not cross until she has seen someone else do it.
errand-tower-prospector-1 = Forty years I have been digging down. Today I fancy going up.
errand-crossing-landlady-1 = A tenant over there owes me rent, dear, and thinks I cannot reach him.
errand-crossing-landlady-2 = I am expected for tea on the other side, dear. I do not climb.
errand-tower-landlady-1 = My waiting list is longer than my knitting, dear. More rooms, please.

## Settings and credits

settings-sound = Sound
settings-game = Game
settings-more = More
volume = Volume
music = Music
effects = Effects
ui-size = UI size { percent }
mute = Mute
fullscreen = Fullscreen
reduced-motion = Reduced motion
haptics = Haptics
relaxed-swing = Relaxed swing
relaxed-swing-on = The crane swings slower. A tower already begun keeps its pace.
relaxed-swing-off = The crane swings at full pace. A tower already begun keeps its own.
export = Export progress
import-pasted = Import from clipboard
import-file = Import from file
replay-tutorials = Replay the tutorials
credits = Credits
credit-game = Game, art and music
credit-game-owner = The Span & Spire authors · MIT
credit-engine = Fyrox engine
credit-engine-owner = Dmitry Stepanov and contributors · MIT
credit-font = Nunito
credit-font-owner = The Nunito Project Authors · SIL OFL 1.1
credit-icons = Phosphor icons
credit-icons-owner = Phosphor Icons · MIT
credit-instruments = FluidR3Mono instruments
credit-instruments-owner = Frank Wen, Michael Cowgill · MIT
credit-decoder = Symphonia decoder
credit-decoder-owner = The Project Symphonia Developers · MPL 2.0
credit-notices = The full licences of these and of every other library come with the game, in its third-party notices.
eviction-title = Keep your city safe
eviction-note = This browser may delete your progress after a week away. Export a copy now. To keep it for good, add the game to your Home Screen and import the copy there.

## In any level

level-place = { $district } · { $number }
replay = Replay
pause = Pause
resume = Resume
restart = Restart
goals = Goals
best-run = Best run
my-turn = My turn
no-budget = NO BUDGET
of-budget = of { money }

## Designing

start-test = Start the test
build = Build
load-test = Test
hint = Hint
undo = Undo
redo = Redo
more-tools = More tools
grid = Grid
mirror = Mirror
truss = Truss
fit-view = Fit view
select-all = All
paste = Paste
flip = Flip
reset = Reset
reset-question = Clear this design?
reset-note = Undo will bring it back.
tip-erase = Tap or sweep over beams to erase them
tip-move = Drag a joint to move it
tip-split = Tap a beam to put a joint in it
tip-select = Drag a box around beams
tip-arc = Drag from end to end, then drag the curve
tip-paste = Drag the copy into place
tip-bend = Now drag the curve
tip-far-end = Now choose the other end
cancel = Cancel
overview = Overview of the site
zoom-in = Zoom in
peaks = Stress
tip-peaks = How near each beam came to breaking
no-peaks = Test the bridge first, to see its stress
pieces-left = { $count } left
fact-price = Price
fact-per-metre = { money } a metre
fact-reach = Longest beam
fact-strength = Strength
fact-force = { $kilonewtons } kN ({ $weight })
fact-buckles = Buckles
fact-never = never
fact-past = if over { metres }
fact-pushed = Pushed
fact-goes-slack = goes slack
fact-pieces = Beams left
fact-left-of = { $left } of { $all }
no-effect-no-joint-here = Start from an anchor or a joint
no-effect-no-beam-here = There is no beam of yours here
no-effect-fixed = That comes with the level, and stays as it is
no-effect-no-road = Lay a road first, or select beams to brace
no-effect-no-brace = Nothing on offer here is stiff enough for a truss
no-effect-already-braced = That is already braced
no-effect-nothing-built = Nothing is built yet
no-effect-nothing-selected = Select some beams first
no-effect-nothing-copied = Copy some beams first
no-effect-symmetrical = Those beams are the same either way round
no-effect-nothing-to-undo = There is nothing to undo
no-effect-nothing-to-redo = There is nothing to redo
loose-joints = Some joints are loose: the blueprint rings each one that needs a beam
finish-or-cancel = Drag that into place first, or cancel it
replaces-road = This replaces the road
beam-hinged = Over { metres }: it gets a hinge
beam-preview = { $metres } m · { $cost }
repair-question = This level has changed
repair-note = It no longer allows some of these beams. Go on with a copy that lacks them? This design stays in your list.
repair = Mend a copy
design-error-too-short = Too short: at least { $shortest } m
design-error-too-long = Too long for its material
design-error-duplicate = There is already a beam here
design-error-in-rock = That goes through rock
design-error-no-build-zone = No building in this zone
design-error-out-of-bounds = Too far from the site
design-error-not-supplied = { $material } is not on offer here
design-error-out-of-pieces = { $material }: no pieces left (a split takes one)
laid-in-pieces = { $material } reaches { metres }, so that has a hinge in it. Brace it there.
none-left = { $material }: none left
design-error-too-many-beams = A design holds at most { $beams } beams
design-error-no-deck = Lay road under the whole plinth first
design-error-one-piece = A moving part is one straight piece
design-error-bad-setting = A part is set beyond its range
design-error-no-floor = A guy runs up to a floor that is already built
design-error-no-foothold = A guy comes down to an anchor or a joint
design-error-over-purse = That is { money } more than you have

## Hints

hint-general = Lay the road, then hold each of its joints with triangles, struts or cables.
hint-show = Show me
hint-follow = Do it
hint-thinking = The Engineer is looking at your bridge…
hint-holds = This bridge holds.
hint-holds-dearly = This bridge holds, though it is over the budget.
hint-stumped = The Engineer can find no way on from here.
hint-stumped-at-rest = The Engineer can do nothing with this purse. Go back a stage, from the pause menu, and earn more rent.
hint-left = { $count ->
    [one] With this change, it holds
   *[other] { $count } changes until it holds
}
hint-left-saving = { $count ->
    [one] It holds. This change saves money
   *[other] It holds. { $count } changes save money
}
change-add = Add { $material } here.
change-remove = Take out this { $material }.
change-replace = Change this { $old } to { $material }.
change-set = Set this { $material } differently.

## Between stages

stage-of = Stage { $stage } of { $all }
stage-number = Stage { $stage }
rest-begun = Rent is in: { money } to spend. Make the bridge ready for { floors } more.
first-rest = { $news } Draw over a beam to change it.
first-rest-with-guys = { $news } Guys can now steady the tower.
weight-in-the-end = { $first } at first, { $all } in the end
weight-rising = { $now }, then { $next }
retry-stage = Retry stage
previous-stage = Last stage
lost-stage = Stage { $stage } is lost
designs-at-rest = This bridge has a tower on it. Restart to open another design.
tip-guy = Drag from an anchor or a joint up to a floor. Drag its top to move it.
tip-forecast = The black mark on Bridge load is what your next landing will do
tip-haulers = A landing and a passing hauler add up. Waiting is safe, but drains your combo.

## Moving parts

beams = Beams
moving-parts = Parts
done = Done
schedule = Schedule
then = { $first }, then { $next }
step-traffic = Traffic
step-open = Open
step-close = Close
step-quake = Quake
step-gale = Gale
tip-ram = Draw a ram like a beam. It grows or shrinks to open the bridge.
tip-winch = Draw a winch like a cable. It winds in to open the bridge.
tip-latch = Tap the joint that should come apart
tip-ballast = Tap a joint to hang a weight on it
tip-spring = Draw a spring like a beam. It gives under a jolt.
tip-choose = Tap parts to work or rest them
opening-number = OPENING { $number }
setting = Setting
setting-push = Push { percent }
setting-pull = Pull { percent }
setting-let-out = Let out { percent }
setting-still = No stroke
setting-rests = Rests
setting-latch = Comes apart when open
setting-no-preload = No preload
setting-preload-push = Push { $kilonewtons } kN
setting-preload-pull = Pull { $kilonewtons } kN
preview = Preview
preview-open = { percent } open
preview-needs-ram = Add a ram to see the bridge open
preview-needs-winch = Add a winch to see the bridge open
effort-heading = EFFORT
effort = Effort { percent }
fact-each = { money } each
fact-per-tonne = { money } a tonne
fact-moves = Moves up to
fact-gives = Gives
fact-give = 1% for each { $kilonewtons } kN
fitting = { $material } · { $state }
fitting-force = Bears { $kilonewtons } kN
latch-locked = locked
latch-parted = { metres } apart
no-build-zone = No building
drive-stalled = Stalled
drive-holding = Holding still
no-effect-bare-joint = Tap a joint that has a beam
no-effect-ballast-on-anchor = Ballast does nothing on an anchor
no-effect-no-part-here = Tap one of your rams, winches or latches
no-effect-no-part-in-hand = Tap a ram, a winch, a spring or ballast first

## The list of designs

designs = Designs
new-design = New
numbered-design = Design { $number }
cleared-design = Cleared from { $number }
best-win = Best win
rename = Rename
design-name = Name this design
text-limit = Up to { $letters } letters
save = Save
delete-design-question = Delete this design?
delete-design-note = Your stars and your best win are kept.

## Testing

play = Play
step = Step
speed = Speed
speed-times = { $times }×
auto-pause = Auto-pause
pause-on-break = Pause on first break
inspect = Inspect
inspector = Inspector
timeline = Timeline
stop = Stop
results = Results
bridge-load = BRIDGE LOAD { percent }
beams-broken = { $count } BROKEN
from-start = Play from the start
beam-gone = { $beam } is gone
beam-slack = { $material } · { $metres } m · slack
beam-pushed = { $material } · { $metres } m · pushed
beam-pulled = { $material } · { $metres } m · pulled
beam-force = { $kilonewtons } kN · { percent } of limit
beam-stretch = Stretch { $millimetres } mm · peak { percent }
load-test-held = { $holds }. Perfect landings load it to { percent }.
load-test-guyed = { $held } Guys cut the sway by { percent }.
load-test-forgives = Holds { $grade } landings; breaks on { $next }
load-test-forgives-all = Holds any landing
load-test-not-with-hauler = { $holds }. Drop between haulers
load-test-not-with-damper = { $holds }. A damper may be too heavy
load-test-not-with-either = { $holds }. Drop between haulers; a damper may be too heavy
load-test-held-broken = It holds the tower, but not whole. { $why }

## Why a bridge failed

failure-pulled-apart = { $beam } pulled apart at { $kilonewtons } kN: use a stronger beam, or share the load
failure-unsupported = { $beam } pulled apart: nothing holds up this joint
failure-buckled = { $beam } buckled: too long for that push of { $kilonewtons } kN
failure-crushed = { $beam } was crushed at { $kilonewtons } kN: use a stronger beam, or share the load
failure-folded = It folded: this square needs a diagonal
folded-and-broke = { failure-folded }. { $beam } broke first.
failure-hinged = It folded at this hinge: brace it, or span it with one longer beam
hinged-and-broke = { failure-hinged }. { $beam } broke first.
failure-bent = It folded at this corner, which needs a beam across it. { $beam } broke first.
failure-swung = { $beam } swung down: a joint is a hinge until a triangle holds it
failure-sagged = The deck sank too far. { $beam } gave the most: hold it up.
failure-fell-short = The jump fell { metres } short
failure-jumped-low = The jump was too low to reach this edge
failure-gap = The road stops here, { metres } short. Wheels roll only on road.
failure-too-steep = The road is too steep to climb here
failure-stuck = A vehicle got stuck here: smooth the road
failure-overturned = A vehicle turned over here: smooth the road
failure-fell = A vehicle left the road here
failure-binds = { $beam } binds: the bridge is held fast. Free its far end, or latch the joint where it should part.
failure-overreaches = { $beam } goes further than the bridge can turn: shorten its stroke
failure-too-heavy = { $beam } stalls at { $kilonewtons } kN: lighten or balance the load, or give it a longer lever
failure-overbalanced = { $beam } stalls at { $kilonewtons } kN on its way back: too much weight holds the bridge open
failure-blocked = { $beam } is in the ship's way: open further, or keep it clear
failure-unlatched = This latch could not lock: its halves stayed { metres } apart
failure-shaken = The quake broke { $beam }: what cannot give takes the whole shake
failure-blown = The gale threw the bridge about, and broke { $beam }
failure-struck = A falling floor broke { $beam }
failure-crowded = A floor landed as a hauler passed, and broke { $beam }: drop between haulers
failure-left-open = { $beam } did not come back as the bridge closed: brace it, so that it moves with the rest

## Stacking

sway = SWAY
floor = FLOOR
best = BEST
lives = { $lives } of { $all } lives
floors-of = { $floors } / { $all }
combo = COMBO
combo-bonus = ×{ $chain }  +{ $bonus }
landing-perfect =
    { $chain ->
        [0] Perfect
        [1] Perfect
       *[other] Perfect ×{ $chain }
    }
landing-good = Good
landing-fair = Fair
landing-poor = Wobbly!
landing-poor-grade = Wobbly
landing-rent = { $landing }  +{ money }
in-yard = { $count } in yard
wait-for-hauler = Hauler! Wait
bridge-at-limit = Bridge at its limit: land it Perfect
roof-or-floor = The roof, or one more floor?
one-more = One more
hook-terms = { $name }: { $gives }, { $costs }
wide-gives = easy target
wide-costs = half the homes
penthouse-gives = double homes
penthouse-costs = narrow
damper-gives = calms sway
damper-costs = heavy, empty
garden-gives = holds combo
garden-costs = adds sway
five-bests = YOUR FIVE BESTS
no-bests = Your five best towers will be listed here
give-up-question = Give up this tower?
give-up-note = Its floors will be lost.
give-up-endless-note = Its residents count for your bests.
give-up = Give up

## The tutorials

skip = Skip
lesson-pick-road = Pick Road
lesson-road = Drag to lay the road
lesson-pick-wood = Now pick Wood
lesson-truss = Triangles hold the road up
lesson-start-over = Off the plan: start again, or go your own way
start-over = Start again
lesson-test = Send the traffic across
lesson-drop = Tap anywhere to drop
lesson-early = Tap as the arrow meets the middle
lesson-perfect = Dead centre starts a combo
lesson-sway = Rough drops add sway
lesson-unaided = Now the roof, with no arrow

## Results

won-bridge = Safely across!
won-tower = Topped out!
won-skyspan = Span and spire!
lost = Not this time
floors-high = { floors } high
cause-missed = A floor missed the tower
cause-swayed = Rough landings shook it down
cause-leaned = It leaned too far to one side
cause-deck-gave-way = The deck gave way
cause-sank = A vehicle fell
cause-stalled = A vehicle could not reach its flag
cause-overturned = A vehicle turned over
cause-ship-struck = A ship struck the bridge
cause-shaken = The quake shook it down: let the deck ride on springs
cause-unfinished = The tower was left unfinished
figure-residents = RESIDENTS
figure-floors = FLOORS
figure-cost = COST
figure-peak = PEAK STRESS
new-best = New best!
best-figure = Best { $figure }
score = { $rank }.  { residents }
score-unranked = Now:  { residents }
score-empty = { $rank }.  …
rebuild = Rebuild
review = Review
share = Share
beat-it = Beat it
master-price = Master ${ $dollars }
master-score = Master { $count }
master-cheaper = ${ $dollars } less earns the trophy
master-more = { $count } more earn the trophy
master-matched = You have matched the master!
scale-budget = Budget ${ $dollars }
scale-stars = Three stars { $count }
challenge-terms = Medal: { $limit }, budget ${ $dollars }
limit-without = no { $material }
limit-anchors = only { $count } anchors
limit-parts = { $count ->
    [one] a single part
   *[other] at most { $count } parts
}
limit-nothing-above = nothing above the road
limit-nothing-below = nothing below the road
limit-load = no beam past { $percent }% load

## Shared runs

watching = Watching a shared run. Your own design is safe.
watching-best = Watching your best run.
watching-remade = This level has been remade since. The run plays on the level as it was.
earlier-rules = This run was made under earlier rules. Then, it had { stars } and { $figure }.
shared-level = A SPAN & SPIRE LEVEL FOR YOU
shared-goal = { $kind ->
    [tower] Drop floors from the crane, and stack them to the roof.
    [skyspan] Build a bridge, then stack a tower on it.
   *[bridge] Build a bridge that gets the traffic to its flag.
}
beat-price = Can you do it for less than ${ $dollars }?
beat-residents = Can you house more than { $count }?
first-bridge = Drag from a yellow anchor to lay road across. Brace it with triangles of wood, then tap the green button.
first-tower = Tap to let the floor go. It keeps the speed of its swing, so tap a little early.
level-shelved = It is kept in My levels.
watch-solution = Watch theirs
shared-run = Their run
to-beat = TO BEAT
to-beat-relaxed = TO BEAT, RELAXED
with-relaxed-swing = { $words } (relaxed swing)
shared-beaten = You beat the shared run's { $figure }!
shared-tied = You matched the shared run's { $figure }
shared-ahead = To beat: { $figure }
shared-lost = You won where the shared run fell!
shared-lost-too = The shared run fell too
copied = Copied. Paste it to a friend.
ready-offline = Saved on this device. The game now plays offline too.
no-clipboard = The clipboard could not be used.
illegal-code = That code's bridge is not allowed. { $why }.
code-error-not-found = No code found. Copy one first: it runs from SPIRE to FIN.
code-error-cut = That code is cut short. Copy all of it, from SPIRE to FIN.
code-error-mistyped = That code is mistyped: a character is wrong or missing.
code-error-newer-version = That code needs a newer version of the game.
code-error-too-large = That is too large to be a code: the limits are 1 MiB, { $beams } beams, { $drops } drops and those of a level.
code-error-broken-level = The level in that code cannot be played.
code-error-unknown-level = That code is for a level that you do not have: “{ $id }”. Open that level's file first.
code-error-changed-level = The level “{ $id }” has changed since that code was made.

## Files and saves

unknown-file = { $name } is not a level, an export or a code.
cannot-open = Could not open { $name }: { $why }.
file-too-large = the file is too large
file-unreadable = the file could not be read
same-id = { $shown } and { $hidden } in your levels folder have the same id, so only the first is listed.
exported-both = Progress copied, and saved as { $file }
exported-file = Progress saved as { $file }
downloads-folder = Downloads
exported-copy = Progress copied. Paste it on your other device.
export-too-large = That is too much to export. Delete some custom levels or designs first.
imported = Progress imported.
imported-partly = Progress imported, but for a part that could not be read.
import-error-not-found = Nothing was imported: there is no export in that text.
import-error-cut = Nothing was imported: the export is cut short.
import-error-damaged = Nothing was imported: the export is damaged.
import-error-newer-version = Nothing was imported: it needs a newer version of the game.
import-error-too-large = Nothing was imported: it is too large to be an export.
save-recovered = A save was damaged, so its last good copy is in use. The damaged one is kept as { $file }.
save-partly-recovered = Part of a save was damaged, and the rest is in use. The whole of it is kept as { $file }.
save-lost = A save was damaged and had no good copy. It is kept as { $file }.
saves-newer = Some saves come from a newer version. They are left untouched, and changes to them are not saved.
cannot-save = Progress cannot be saved ({ $why }). Export it from Settings to keep it.
storage-full = the storage is full
storage-blocked = the device is blocking storage for the game
settings-reset = The game did not start last time, so its settings are back to their defaults. Your progress is whole.
kept-both-designs = This design was also changed elsewhere. Both are kept: yours is now Design { $number }.
finishing-remade = This level has been remade. Your tower goes on in the old one.
tower-outdated = This level has changed, so your unfinished tower cannot go on.
crashed = Sorry: the game hit a fault and restarted. Your progress is saved. The log is in { $log }
stopped = Span & Spire stopped: { $why }
driver-refused = the graphics driver refused the game's shaders ({ $why })
no-opengl = the game needs OpenGL 3.3 or OpenGL ES 3.0, and this display has neither ({ $why })

## Why a scene cannot be opened

scene-too-large = the file is larger than a level may be ({ $megabytes } MB)
scene-not-a-scene = the file is not a level saved by the Fyrox editor
scene-cut-short = the file is cut short
scene-damaged = the file is damaged: { $why }
scene-too-deep = it is nested too deeply
scene-not-a-tree = its nodes do not form a tree
scene-lost-scripts = { $count } of its scripts could not be read; it is damaged, or made for a newer version
scene-long-name = its file's name is too long
