### The level maker.

## The way in

make = Make
maker = Maker
level-maker = Level maker
new-level = NEW LEVEL
drafts = YOUR DRAFTS
copy-level = Copy a level
open-scene = Open a file
new-level-name = { $kind ->
    [tower] My tower
    [skyspan] My Skyspan
   *[bridge] My bridge
}
copy-of-level = { $name } remix
delete-draft-question = Delete this draft?
delete-draft-note = It cannot be brought back. A level that you have shared stays in My levels.
draft-damaged = That draft cannot be opened: it is damaged, or has been deleted.

## Making

maker-tip = Drag a bank, an anchor or a vehicle. Tap anything to change it.
maker-tip-tower = Drag the tower's top for more floors. Tap it to set the crane and the wind.
add = Add
rules = Rules
test-level = Test
options = Options
reshape = Shape
drag-corners = Drag a corner
add-corner = Corner
problems = Problems
more-problems = +{ $count }
schedule-note = Steps happen in order. Whatever has the same step happens together.
step-number = Step { $step }
steps = { $count ->
    [one] 1 step
   *[other] { $count } steps
}
level-name = Name
level-brief = Caption
less-of = { $what }: less
more-of = { $what }: more
export-scene = Save as a level file

## Proving and sharing

prove = Prove
ask-engineer = Ask the Engineer again
proving = The Engineer is at work…
own-win-proves = Your win proves the level, and sets its budget and stars.
needs-proof = Before you share it, tap Prove to check that it can be won.
mend-first = Mend this first. { $problem }.
proven = It can be won. Ready to share!
proven-budget = It can be won, on a budget of ${ $dollars }. Ready to share!
proven-stars = It can be won. Three stars take { $count } residents. Ready to share!
unproven-no-win = The Engineer found no way to win. Try less gap, slope or weight, or more anchors. Or win it with Test.
unproven-no-gap = It is won with nothing built. Put a gap before the flag.
unproven-endless = An endless tower cannot be won. Give it a number of floors.
made-level = I made a level in Span & Spire: { $name }. Can you beat it?
testing-draft = TESTING

## Parts

group-site = THE SITE
group-vehicles = VEHICLES
group-ships = SHIPS
group-events = EVENTS
group-prebuilt = READY BUILT
part-pier = Pier
part-cliff = Cliff
part-anchor = Anchor
part-zone = No-build
part-water = Water
part-tower = Tower
part-drawbridge = Drawbridge
part-opening = Opening
part-closing = Closing
part-quake = Quake
part-gale = Gale
part-scenery = Scenery
piece-ground = Ground
piece-materials = Materials
vehicle-scooter = Scooter
vehicle-car = Car
vehicle-bus = Bus
vehicle-truck = Truck
vehicle-hauler = Hauler

## What can be set

property-district = District
property-speaker = Caption said by
property-own-figures = Set budget and stars myself
property-budget = Budget
property-two-stars = Residents for two stars
property-three-stars = Residents for three stars
property-pieces = How many
property-size = Size
property-mirrored = Mirrored
property-material = Material
property-stroke = Stroke
property-preload = Preload
property-mass = Mass
property-works = Works in opening { $number }
property-vehicle = Vehicle
property-pace = Speed
property-delay = Waits
property-step = In step
property-stops = Stops on the way
property-until = Until step
property-ship = Ship
property-shift = Shakes by
property-rate = Rate
property-lasts = Lasts
property-wind = Wind
property-optional = The player may skip it
property-at-floor = Waits for floor
property-floors = Floors
property-lives = Lives
property-floor-width = Floor size
property-floor-mass = Floor mass
property-base-width = Base width
property-softness = Soft ground
property-rope = Rope
property-trolley = Hook slides by
property-gusts = Gusts
property-floor = Offer { $kind } floors
property-extra-floors = Floors a player may add
property-portal = Traffic passes under
property-floors-strike = Floors strike the deck
property-deliveries = Haulers bring the floors
property-stage-floors = Floors in a stage
property-rent = Rent
property-residents-star = A star for residents
value-none = None
value-any = Any
value-times = { $value }×
value-kilonewtons = { $value } kN
value-seconds = { $value } s
value-hertz = { $value } Hz
value-speed = { $value } m/s
