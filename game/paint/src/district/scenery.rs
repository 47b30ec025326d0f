//! Finds room for each level's own props, for the district's houses and trees, and for boats.

use super::{
    Page, bridge,
    ground::Taken,
    site::{CAPTION, Site},
    tower,
};
use crate::{
    Canvas, Rect,
    miniature::{motif::Motif, sketch, stamp::Stamp},
    noise::{dice, rolling},
    picture::{Picture, UNITS_PER_METRE},
};
use glam::{Affine2, UVec2, Vec2};

/// The spacing of the places where a motif may stand, in units.
const SPACING: Vec2 = Vec2::new(13.0, 10.0);
/// The most motifs on a page. They go to the busiest places, which leaves open ground between.
const MOST_MOTIFS: usize = 290;
/// How many fewer there are for each site, which has triangles of its own to pay for.
const MOTIFS_PER_SITE: usize = 22;
const AFLOAT: [&str; 4] = ["ferry", "sailboat", "tug", "buoy"];
const ALOFT: [&str; 3] = ["balloon", "gull_body", "gull_wing"];
/// Pieces of the props that move, and what the map shows for each.
const PIECES: [(&str, &str); 5] = [
    ("windmill_tower", "windmill"),
    ("windmill_sails", "windmill"),
    ("turbine_mast", "turbine"),
    ("turbine_blades", "turbine"),
    ("bell", "belfry"),
];

enum Thing {
    /// With its size in dp to the unit.
    Motif(Motif, f32),
    /// With its size in dp to the SVG unit.
    Prop(&'static Picture, f32),
}

pub fn draw(canvas: &mut Canvas, page: &Page, sites: &[Site], mut taken: Taken) {
    let mut things = Vec::new();
    for site in sites {
        tower::bounds(page, site).into_iter().flatten().for_each(|bounds| taken.take(bounds));
        bridge::bounds(page, site).for_each(|bounds| taken.take(bounds));
    }
    let mut shown = Vec::new();
    for site in sites {
        landmarks(page, site, &mut shown, &mut taken, &mut things);
    }
    for site in sites {
        site.gap.iter().for_each(|gap| taken.take(gap.bounds.inset(-4.0 * page.unit)));
        let name = Vec2::new(site.room.centre().x, site.room.max.y + CAPTION / 2.0);
        taken.take(Rect::centred(name, Vec2::new(120.0, 0.8 * CAPTION)));
    }
    let count = MOST_MOTIFS.saturating_sub(MOTIFS_PER_SITE * sites.len());
    motifs(page, count, &mut taken, &mut things);
    things.sort_by(|a, b| a.0.y.total_cmp(&b.0.y));
    for (foot, thing) in things {
        match thing {
            Thing::Motif(motif, scale) => {
                let dice = &mut dice(4, foot.x as i64, foot.y as i64);
                sketch::draw(
                    Stamp { canvas, foot, scale },
                    motif,
                    &page.theme,
                    page.clock,
                    false,
                    dice,
                );
            }
            Thing::Prop(picture, scale) => {
                let half = Vec2::X * 0.36 * picture.bounds().size().x * scale;
                canvas.line(foot - 0.8 * half, foot + half, 2.6 * page.unit, page.theme.shadow());
                stand(canvas, picture, foot, Vec2::splat(scale), 0.0);
            }
        }
    }
    sites.iter().for_each(|site| moored(canvas, page, site));
    shipping(canvas, page);
}

fn stand(canvas: &mut Canvas, picture: &Picture, foot: Vec2, scale: Vec2, angle: f32) {
    canvas.picture(picture, Affine2::from_scale_angle_translation(scale, angle, foot), |colour| {
        colour
    });
}

/// The dp to the SVG unit at which a prop suits the map: small things are enlarged the most.
fn scale(picture: &Picture, unit: f32) -> f32 {
    let metres = picture.bounds().size().max_element() / UNITS_PER_METRE;
    (10.5 * metres.powf(0.6)).min(38.0) * unit / (metres * UNITS_PER_METRE)
}

fn props<'a>(site: &Site<'a>) -> impl Iterator<Item = (&'a str, &'static Picture)> {
    let names = site.plot.level.scenery.iter().map(|prop| prop.picture.as_str());
    let names =
        names.map(|name| PIECES.iter().find(|piece| piece.0 == name).map_or(name, |piece| piece.1));
    names.filter_map(|name| Some((name, Picture::within("scenery/", name)?)))
}

/// Stands a prop on each side of a site: the grandest that the page has shown least.
fn landmarks<'a>(
    page: &Page,
    site: &Site<'a>,
    shown: &mut Vec<&'a str>,
    taken: &mut Taken,
    things: &mut Vec<(Vec2, Thing)>,
) {
    let unit = page.unit;
    for (side, end) in [-1.0, 1.0].into_iter().zip(site.ends) {
        let worth = |&(name, picture): &(&str, &Picture)| {
            let repeats = shown.iter().filter(|&&other| other == name).count();
            picture.bounds().size().element_sum() * 0.4_f32.powi(repeats as i32)
        };
        let ashore =
            props(site).filter(|(name, _)| !AFLOAT.contains(name) && !ALOFT.contains(name));
        let Some((name, picture)) = ashore.max_by(|a, b| worth(a).total_cmp(&worth(b))) else {
            return;
        };
        let scale = scale(picture, unit);
        let size = picture.bounds().size() * scale;
        // From the roadside outwards and back, until there is ground to stand on.
        let places = (0..40).map(|place| {
            let (out, back) =
                ([0.0, 5.0, -5.0, 10.0, 16.0][place % 5], 7.0 + 5.0 * (place / 5) as f32);
            end + Vec2::new(side * (0.4 * size.x + out * unit), -back * unit)
        });
        let plan = |foot: Vec2, up: f32| {
            Rect::around([foot - Vec2::new(0.42 * size.x, up), foot + Vec2::X * 0.42 * size.x])
        };
        let fits = |&foot: &Vec2| {
            taken.is_free(plan(foot, 0.4 * size.y))
                && foot.y - size.y > site.room.min.y - 10.0 * unit
                && page.screen.inset(0.4 * size.x).contains(foot)
        };
        if let Some(foot) = { places }.find(fits) {
            taken.take(plan(foot, size.y).inset(-3.0 * unit));
            things.push((foot, Thing::Prop(picture, scale)));
            shown.push(name);
        }
    }
}

/// Motifs gather in villages and woods, with open ground between.
fn motifs(page: &Page, count: usize, taken: &mut Taken, things: &mut Vec<(Vec2, Thing)>) {
    let Page { screen, theme, unit, .. } = page;
    let origin = screen.min.with_y(page.horizon + 3.0 * unit);
    let cells = (screen.max.with_y(page.coast) - origin) / (SPACING * *unit);
    let cells = cells.ceil().as_uvec2();
    let mut places = Vec::new();
    for (x, y) in (0..cells.y).flat_map(|y| (0..cells.x).map(move |x| (x, y))) {
        let mut dice = dice(20 + theme.seed, x.into(), y.into());
        let cell = UVec2::new(x, y).as_vec2() + Vec2::new(dice.f32(), 0.6 * dice.f32());
        let wave =
            |pattern: u64, along: f32| rolling(pattern + 2 * theme.seed, along.into()) as f32;
        let busy = wave(30, 0.3 * cell.x + 0.15 * cell.y) * wave(31, 0.3 * cell.y - 0.15 * cell.x);
        let choice =
            if wave(50, 0.17 * cell.x + 0.1 * cell.y) > 0.5 { theme.town } else { theme.country };
        let motif = choice[dice.usize(..choice.len())];
        let (foot, scale) = (origin + cell * SPACING * *unit, unit * (0.85 + 0.25 * dice.f32()));
        places.push((busy + 0.7 * dice.f32().powi(6), motif, foot, scale));
    }
    places.sort_by(|a, b| b.0.total_cmp(&a.0));
    let standing = places.into_iter().filter_map(|(_, motif, foot, scale)| {
        let size = motif.size() * scale;
        let plan = |up: f32| {
            Rect::around([
                foot - size * Vec2::new(0.5, up),
                foot + Vec2::new(0.5 * size.x, 1.5 * unit),
            ])
        };
        taken.is_free(plan(0.75)).then(|| {
            taken.take(plan(0.3));
            (foot, Thing::Motif(motif, scale))
        })
    });
    things.extend(standing.take(count));
}

/// A level's own boat rides under its bridge, and its balloon hangs where no tower needs the air.
fn moored(canvas: &mut Canvas, page: &Page, site: &Site) {
    let (unit, phase) = (page.unit, site.phase());
    let named = |wanted: &str| props(site).find(|(name, _)| *name == wanted).map(|prop| prop.1);
    if let (Some(pool), Some(boat)) = (site.pool, AFLOAT.into_iter().find_map(named)) {
        let (aside, y) = match site.gap {
            Some(_) => (0.14 * phase.sin(), site.room.max.y - unit),
            None => (-0.3, pool.min.y - 4.0 * unit),
        };
        let room = Vec2::new(0.4 * pool.size().x, (y - pool.min.y - 4.0 * unit).max(11.0 * unit));
        let scale = (room / boat.bounds().size()).min_element().min(0.7 * scale(boat, unit));
        let x = pool.centre().x + pool.size().x * (aside + 0.03 * page.clock.sway(0.3, phase));
        stand(
            canvas,
            boat,
            Vec2::new(x, y),
            Vec2::splat(scale),
            0.05 * page.clock.sway(1.3, phase),
        );
    }
    if let Some(balloon) = named("balloon").filter(|_| site.base.is_none()) {
        let at = site.room.min + site.room.size() * Vec2::new(0.8, 0.3);
        let drift =
            Vec2::new(4.0 * page.clock.sway(0.2, phase), 2.0 * page.clock.sway(0.5, phase)) * unit;
        stand(canvas, balloon, at + drift, Vec2::splat(0.65 * scale(balloon, unit)), 0.0);
    }
}

/// Boats pass along the coast, where the screen shows enough of the sea.
fn shipping(canvas: &mut Canvas, page: &Page) {
    let Page { screen, unit, .. } = page;
    let sea = screen.max.y - page.coast;
    for (index, name) in page.theme.boats.iter().enumerate().filter(|_| sea > 26.0 * unit) {
        let (boat, index) = (Picture::required(&format!("scenery/{name}")), index as f32);
        let way = if index % 2.0 == 0.0 { 1.0 } else { -1.0 };
        let along =
            page.clock.lap(screen.size().x / ((3.0 + 0.6 * index) * unit), 0.2 + 0.23 * index);
        let x = screen.centre().x + way * (along - 0.5) * (screen.size().x + 60.0 * unit);
        let foot = Vec2::new(x, page.coast + sea * (0.72 + 0.05 * index));
        stand(
            canvas,
            boat,
            foot,
            Vec2::new(way, 1.0) * 0.6 * scale(boat, *unit),
            0.04 * page.clock.sway(1.2, index),
        );
    }
}
