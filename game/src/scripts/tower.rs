//! The tower: its site and its floors, how landings look and sound, and its fall.

use super::{
    Part, Placed, Reading, RunMessage,
    collapse::Collapse,
    declare::prelude::*,
    nodes::{self, Follower, tidy},
};
use crate::sound::{Cue, Effect};
use paint::{Canvas, Effects, Layer, Stage, View};
use platform::Haptic;
use sim::{
    floor::FloorKind,
    geometry::{DVec2, Pose},
    level::{self, Level},
    run::Event,
    tower::{Grade, TowerEvent},
};

/// The semitones that a chain of perfects climbs.
const MAJOR_SCALE: [u8; 12] = [0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19];

script! {
    "5ba45a1e-0000-4000-8000-00000000000d"
    /// The tower's foundation or, in a level that has a Bridge too, its plinth on the deck.
    pub struct Tower {
        /// The width of the foundation or plinth.
        #[reflect(display_name = "Base (m)", min_value = 1.0, max_value = 12.0, step = 0.5)]
        pub base_width: InheritableVariable<f32>,
        /// How much the foundation gives: 0 is bedrock and 1 a barge.
        #[reflect(min_value = 0.0, max_value = 1.0, step = 0.1)]
        pub softness: InheritableVariable<f32>,
        /// Narrow floors are harder to stack.
        #[reflect(display_name = "Floor (m)", min_value = 1.0, max_value = 4.0, step = 0.1)]
        pub floor_width: InheritableVariable<f32>,
        /// What each floor adds to a Skyspan bridge's load.
        #[reflect(display_name = "Floor (kg)", min_value = 50.0, max_value = 20000.0, step = 50.0)]
        pub floor_mass: InheritableVariable<f32>,
        /// Floors to raise, the roof included; 0 makes the tower endless.
        #[reflect(max_value = 200.0)]
        pub floors: InheritableVariable<u32>,
        /// The number of misses that ends the run.
        #[reflect(min_value = 1.0, max_value = 5.0)]
        pub lives: InheritableVariable<u32>,
        /// The residents needed for two stars.
        #[reflect(display_name = "Two stars")]
        pub two_stars: InheritableVariable<u32>,
        /// The residents needed for three stars.
        #[reflect(display_name = "Three stars")]
        pub three_stars: InheritableVariable<u32>,
        /// How many floors the player may add before the roof, beyond the target.
        #[reflect(tag = "optional", display_name = "Extra floors", max_value = 100.0)]
        pub extra_floors: InheritableVariable<u32>,
        /// Offers floors that are an easy target, and house few.
        #[reflect(tag = "optional")]
        pub wide: InheritableVariable<bool>,
        /// Offers floors that house many, and are narrow.
        #[reflect(tag = "optional")]
        pub penthouse: InheritableVariable<bool>,
        /// Offers heavy floors that calm the sway, and house nobody.
        #[reflect(tag = "optional")]
        pub damper: InheritableVariable<bool>,
        /// Offers floors that hold the combo, and catch the wind.
        #[reflect(tag = "optional")]
        pub garden: InheritableVariable<bool>,
        /// In Skyspan, stands the tower on legs, so that the traffic passes under it.
        #[reflect(tag = "optional")]
        pub portal: InheritableVariable<bool>,
        /// In Skyspan, floors that miss or topple strike the deck, and landings strike harder.
        #[reflect(tag = "optional", display_name = "Floors strike")]
        pub floors_strike: InheritableVariable<bool>,
        /// In Skyspan, the crane has only the floors that the level's hauler brings.
        #[reflect(tag = "optional")]
        pub deliveries: InheritableVariable<bool>,
        /// In Skyspan, the crane rests after so many floors, and the bridge is rebuilt; 0 for never.
        #[reflect(tag = "optional", display_name = "Stage floors", max_value = 100.0)]
        pub stage_floors: InheritableVariable<u32>,
        /// What each resident pays toward the bridge. A perfect landing earns thirty times as much.
        #[reflect(tag = "optional", display_name = "Rent ($)", max_value = 10000.0)]
        pub rent: InheritableVariable<u32>,
        /// In Skyspan, gives the third star for the residents in "Three stars".
        #[reflect(tag = "optional", display_name = "Resident star")]
        pub residents_star: InheritableVariable<bool>,
        #[visit(skip)]
        #[reflect(hidden)]
        playing: Playing,
    }
}

#[derive(Clone, Debug, Default)]
struct Playing {
    effects: Effects,
    cues: Vec<Cue>,
    node: Follower,
    collapse: Option<Collapse>,
}

impl Tower {
    /// Once it has toppled, each loose floor's index and where it has got to.
    pub fn rubble(&self) -> &[(u32, Pose)] {
        self.playing.collapse.as_ref().map_or(&[], Collapse::rubble)
    }
}

impl ScriptTrait for Tower {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        RunMessage::subscribe(ctx);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        ctx: &mut ScriptMessageContext,
    ) -> GameResult {
        let (graph, playing) = (&mut ctx.scene.graph, &mut self.playing);
        match message.downcast_ref() {
            Some(RunMessage::Reset) => {
                playing.effects = Effects::default();
                playing.node.go_back(graph, ctx.handle);
                playing.collapse.take().into_iter().for_each(|collapse| collapse.clear(graph));
            }
            Some(RunMessage::Happened(event @ Event::Tower(heard), level)) => {
                playing.effects.react(event, level);
                playing.hear(*heard);
            }
            Some(RunMessage::Won(run)) => {
                run.tower().into_iter().for_each(|tower| {
                    playing.effects.confetti(DVec2::new(tower.site().base.x, tower.top()))
                });
            }
            Some(RunMessage::Advanced { run, alpha, seconds, speed }) => {
                playing.effects.update(seconds * speed);
                if let Some(pose) =
                    run.plinth(*alpha).or(run.tower().map(|tower| tower.foundation(*alpha)))
                {
                    playing.node.follow(graph, ctx.handle, |_| pose);
                }
                match &mut playing.collapse {
                    Some(collapse) => collapse.watch(graph, run),
                    none => *none = Collapse::start(graph, run),
                }
            }
            _ => {}
        }
        Ok(())
    }
}

impl Playing {
    fn hear(&mut self, event: TowerEvent) {
        let (effect, haptic) = match event {
            TowerEvent::Hooked | TowerEvent::Swapped | TowerEvent::Released => return,
            TowerEvent::Rested => (Effect::Combo, None),
            TowerEvent::Thumped { .. } => (Effect::Land, None),
            TowerEvent::Landed { grade, chain, residents, .. } => {
                if grade == Grade::Perfect {
                    let semitones = MAJOR_SCALE[(chain as usize).clamp(1, MAJOR_SCALE.len()) - 1];
                    let pitch = (f64::from(semitones) / 12.0).exp2();
                    self.cues.push(Cue::Play { effect: Effect::Perfect, gain: 1.0, pitch });
                } else if residents > 0 {
                    self.cues.push(Effect::Resident.into());
                }
                (Effect::Land, Some(Haptic::Thud))
            }
            TowerEvent::Glanced { .. } => (Effect::Glance, Some(Haptic::Tick)),
            TowerEvent::Missed { .. } => (Effect::Miss, Some(Haptic::Thud)),
            TowerEvent::Smashed { splash: true, .. } => (Effect::Splash, None),
            TowerEvent::Smashed { .. } => (Effect::Bump, None),
            TowerEvent::ComboEnded { .. } => (Effect::Combo, None),
            TowerEvent::Roofed => (Effect::Roof, None),
            TowerEvent::Toppled => (Effect::Collapse, Some(Haptic::Crash)),
        };
        self.cues.push(effect.into());
        self.cues.extend(haptic.map(Cue::Haptic));
    }
}

impl Part for Tower {
    fn read(&self, node: Placed, reading: &mut Reading) {
        if !reading.claim(level::Piece::Tower, node) {
            return;
        }
        let site = &mut reading.tower;
        [site.base_width, site.softness, site.floor_width, site.floor_mass] =
            [*self.base_width, *self.softness, *self.floor_width, *self.floor_mass].map(tidy);
        site.base = node.at();
        site.floors = Some(*self.floors).filter(|&floors| floors > 0);
        site.lives = *self.lives;
        site.star_residents = [*self.two_stars, *self.three_stars];
        let offered = [*self.wide, *self.penthouse, *self.damper, *self.garden];
        let offers = FloorKind::SPECIAL.into_iter().zip(offered);
        site.offers = offers.filter_map(|(kind, offered)| offered.then_some(kind)).collect();
        [site.extra_floors, site.stage_floors, site.rent] =
            [*self.extra_floors, *self.stage_floors, *self.rent];
        [site.portal, site.floors_strike, site.deliveries, site.residents_star] =
            [*self.portal, *self.floors_strike, *self.deliveries, *self.residents_star];
        reading.expect_plain(node);
    }

    fn build(level: &Level, graph: &mut Graph) {
        let Some(site) = level.tower() else { return };
        let [base_width, softness, floor_width, floor_mass] =
            [site.base_width, site.softness, site.floor_width, site.floor_mass]
                .map(|value| (value as f32).into());
        let [two_stars, three_stars] = site.star_residents.map(Into::into);
        let (floors, lives, playing) =
            (site.floors.unwrap_or(0).into(), site.lives.into(), Playing::default());
        let [wide, penthouse, damper, garden] =
            FloorKind::SPECIAL.map(|kind| site.offers.contains(&kind).into());
        nodes::add(
            graph,
            site.base,
            Self {
                base_width,
                softness,
                floor_width,
                floor_mass,
                floors,
                lives,
                two_stars,
                three_stars,
                extra_floors: site.extra_floors.into(),
                wide,
                penthouse,
                damper,
                garden,
                portal: site.portal.into(),
                floors_strike: site.floors_strike.into(),
                deliveries: site.deliveries.into(),
                stage_floors: site.stage_floors.into(),
                rent: site.rent.into(),
                residents_star: site.residents_star.into(),
                playing,
            },
        );
    }

    fn layers(&self, _: Placed, _: &Stage) -> &'static [Layer] {
        &[Layer::Building, Layer::Effects]
    }

    fn paint(&self, _: Placed, layer: Layer, view: &View, canvas: &mut Canvas) {
        view.tower(canvas, layer, &self.playing.effects);
    }

    fn effects(&self) -> Option<&Effects> {
        Some(&self.playing.effects)
    }

    fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.playing.cues)
    }
}
