## The city

city = City
list-middle = { $first }, { $next }
list-end = { $first } and { $last }
tower-kind-homes = Homes
tower-kind-shops = Shops
tower-kind-offices = Offices
tower-kind-spire = Spire
city-rank-0 = Outpost
city-rank-1 = Hamlet
city-rank-2 = Village
city-rank-3 = Market town
city-rank-4 = River town
city-rank-5 = Borough
city-rank-6 = County town
city-rank-7 = City
city-rank-8 = Great city
city-rank-9 = Capital
city-rank-10 = Metropolis
city-heading = { $name } · { $rank }
city-population = { $count } residents
city-of-milestone = / { $count }
city-menu = Cities, styles and sharing
city-fit = See all of the city
city-deleted = That city has been deleted.

## Its one next goal

city-goal-first-tower = Stack your first Homes
city-goal-place = Choose a lot for your new tower
city-goal-build = Your bridge can be paid for. Build it!
city-goal-save = Earn ${ $dollars } more rent for your bridge
city-goal-mend = Rush hour broke a bridge. Mend it!
city-goal-cross = No lots left. Bridge the water!
city-goal-strengthen = A bridge is near its limit. Strengthen it
city-goal-try = New! Stack { $kind }, beside { $needs }
city-goal-try-skyspan = New! Raise a tower on your bridge
city-goal-reach = Reach { $count } residents to win ${ $dollars }
city-goal-open = Reach { $count } residents to open { $what }
city-goal-rebuild = Replace low towers with taller kinds to reach { $count }. Tap for a plan
city-goal-grow = A metropolis! Grow it, or tap to start another

## Towers and lots

city-kind-heading = { $kind } · { $floors } floors
city-anywhere = They can go on any lot.
city-must-adjoin = Must share a side with { $kinds }.
city-free-lots = { $count ->
    [one] 1 empty lot
   *[other] { $count } empty lots
}
city-must-beat = No empty lot: beat { $count } residents to replace a tower.
city-must-beat-or-prepare = No empty lot does. Beat { $count } residents to replace a tower.
city-nowhere = No lot does yet. Corners do not count.
city-how = Show how
city-opens-at = Opens at { $count } residents
city-stack = Stack
city-build-here = Build here
city-half-built = You left one half-built.
city-go-on = Go on
city-tower-heading = { $kind } · { $count } residents
city-free-lot = Empty lot
city-takes = It can take { $kinds }.
city-next-needs = { $kind } here would need { $kinds } on a side.
city-cut-off = A working bridge must reach it first.
city-lacks = Needs { $kinds } beside it.
city-on-bridge = A tower is raised on a bridge, not carried there.
city-tap-a-lot = Tap a marked lot.
city-no-lot = It has nowhere to go.
city-adds = Adds { $count } residents.
city-replaces = Replaces { $kind }: { $change } residents. Its neighbours stay.
city-will-break = Rush hour will break a bridge!
city-gain = +{ $count }
city-loss = −{ $count }
city-free = Empty
city-place = Place
city-discard = Discard
city-discarded = Discarded, and you keep its rent. Undo brings it back.
city-undone = Your last move is undone.
city-advice-now = Try { $kind } on the ringed lot.
city-advice-later = Put { $kind } on the ringed lot. That opens the way to { $target } nearby.
city-advice-none = The layout is good. Stack with more Perfect landings to beat your poorest towers.
city-advice-discard = It would add no one. Discard it and keep the rent.

## Bridges

city-bridge-name = Bridge { $number }
city-bridge-heading = { $name } · { $metres } m
city-vehicles = { $vehicle ->
    [scooter] { $count ->
        [one] a scooter
       *[other] { $count } scooters
    }
    [car] { $count ->
        [one] a car
       *[other] { $count } cars
    }
    [bus] { $count ->
        [one] a bus
       *[other] { $count } buses
    }
   *[truck] { $count ->
        [one] a truck
       *[other] { $count } trucks
    }
}
city-leads-to = About ${ $dollars }. Opens { $count } lots, whose residents will commute over it.
city-commuters = { $count } commuters
city-commuters-any = { $count } commuters. It carries any number.
city-commuters-of = { $count } of { $most } commuters
city-too-many = { $count } commuters: it holds { $most }
city-now = Now
city-breaks-under = Breaks under
city-design = Design
city-strengthen = Strengthen
city-mend = Mend
city-redesign = Redesign
city-proposal = Your new design is ready: ${ $dollars }.
city-proposal-tower = Your { $kind } with { $count } residents: ${ $dollars }.
city-short = ${ $dollars } more rent is needed.
city-broke = Rush hour broke { $name }. Those beyond it count again once it is mended.
city-skyspans = Skyspans
city-skyspan-name = Skyspan · { $kind }
city-skyspan-note = A Skyspan adjoins both banks, and counts double. Choose its tower:
city-skyspan-beat = It must beat { $count } residents. Choose its tower:

## Its levels

city-brief-free = Every resident pays rent. Perfect landings house the most!
city-brief-beat = No lot is empty for this one. House more than { $count } to grow the city!
city-brief-bridge = Rush hour brings { $rush }, and every beam must hold.
city-brief-stronger = Rush hour brings { $rush }. Add beams, or drag steel over wood. What you paid before counts.
city-brief-skyspan = A tower is heavy! Drag heavy road over the deck, add steel, and Test. Then Build.
city-brief-loaded = Rush hour brings { $rush }. Pass the load test, and the tower stays as it is.
city-hint-bridge = Triangles hold. Prop the road from the anchors below, and use steel where wood glows.
city-hint-tower = Tap just before the floor swings over the tower. A run of Perfect landings moves in extra residents.
city-rent = ${ $dollars } rent collected
city-needs-roof = Only a tower with its roof on can be placed.
city-must-be-whole = The city takes only a bridge on which nothing breaks.
city-bridge-open = It is built, and carries at least { $count } commuters.
city-any-rush = It is built, and carries any rush hour.
city-skyspan-open = It stands on the bridge, and counts double: { $count }.
city-bridge-waits = It waits in the city for ${ $dollars } more rent.
city-tower-waits = The tower that stands there has more residents. Choose in the city.
city-place-it = Place it
city-strengthened = The city's bridge is now this one.

## Milestones, styles and landmarks

city-milestone = { $name } is now a { $rank }!
city-grant = A grant of ${ $dollars }
city-opened-tower = { $kind }: { $floors } floors, beside { $kinds }
city-opened-skyspans = Skyspans: towers on your bridges
city-opened-map = A new map: { $name }
city-hooray = Hooray!
city-park = Park
city-park-note = It takes a landmark.
city-styles = Styles
city-styles-floors = Floors of new towers
city-styles-roofs = Roofs of new towers
city-landmarks = Landmarks
city-floors-style = { $district } floors
city-roof-style = { $district } roofs
city-needs = It opens at { $need }.
city-need-milestones = { $count } milestones
city-need-stars = { $count } stars
city-styles-note = You have { $milestones } milestones in cities, and { $stars } stars in the campaign.
landmark-fountain = Fountain
landmark-windmill = Windmill
landmark-clock-tower = Clock tower
landmark-lighthouse = Lighthouse
landmark-church = Church
landmark-gatehouse = Gatehouse
landmark-water-tower = Water tower
landmark-turbine = Turbine
landmark-balloon = Balloon

## The list of cities, and visits

city-list = Cities
city-progress = { $rank } · { $count } of { $goal } residents
city-yours = Your cities
city-new = New city
city-map-size = { $lots } lots · { $bridges } bridges
city-map-locked = Opens at { $count } residents in { $name }
city-open-map = Open a map
city-delete-question = Delete this city?
city-delete-note = Its towers and bridges go for good. The maps and styles that it opened stay.
city-visiting = You are visiting a friend's city
city-mine = My city
city-shared = { game }: come and see { $name }, a { $rank } of { $count } residents
city-card-note = Whoever opens its code can visit your city.
city-card-scan = Scan to visit
city-figure-towers = TOWERS
