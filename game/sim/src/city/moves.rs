//! What the player can do to a city. Each move that changes who commutes ends with a rush hour.

use super::{
    building::Building,
    levels::Project,
    ornament::Landmark,
    rush::Rush,
    span::{Proposal, Span},
    state::{City, Refusal},
    tuning::{FIRST_COMMUTERS, RENT},
};
use crate::{
    level::{Facade, Level},
    run::Run,
};

impl City {
    /// The rush hour that a crossing's next design has to carry: today's or, if the bridge that
    /// stands carries that, the first that it does not. Under a new tower today's is enough,
    /// and a first bridge allows for the towers that it is built for.
    pub fn rush_to_design_for(&self, project: Project) -> Rush {
        let Some(crossing) = project.crossing() else { return Rush::default() };
        let standing = self.span(crossing).filter(|_| project == self.standing_project(crossing));
        let beyond = standing.map(|span| span.holds.next().unwrap_or(span.holds));
        let first = self
            .span(crossing)
            .is_none()
            .then(|| Rush::of((self.population() / FIRST_COMMUTERS.0).min(FIRST_COMMUTERS.1)));
        beyond.or(first).unwrap_or_default().max(self.rush(crossing))
    }

    /// A project as it is today, with the city's purse and styles but no words.
    pub fn level(&self, project: Project) -> Level {
        let mut level = self.map.level(project, self.rush_to_design_for(project));
        level.facade = level.facade.map(|it| Facade { floors: self.floors, roof: self.roof, ..it });
        if let Some((site, crossing)) = level.bridge_mut().zip(project.crossing()) {
            site.budget = Some(self.purse(crossing));
        }
        level
    }

    /// Takes in a run of one of its projects, and tells whether it has gained a tower or a bridge.
    /// A tower that is lost still pays its rent.
    ///
    /// A bridge is built at once if it can be paid for, and no one would lose a home by it.
    pub fn finish(&mut self, project: Project, run: &Run) -> bool {
        let Some(verdict) = run.verdict() else { return false };
        if !verdict.won() || verdict.broken > 0 {
            self.collect_rent(verdict.residents);
            return false;
        }
        let tower = Building::of(run);
        let Some(crossing) = project.crossing() else {
            return tower.map(|tower| self.receive(tower)).is_some();
        };
        // With no new tower, a bridge must have been tested under whatever it carries.
        let is_proof = tower.is_some() || project == self.standing_project(crossing);
        let Some(holds) = Rush::on(run.level()).filter(|_| is_proof) else { return false };
        let span = Span { design: run.design().clone(), holds, is_rated: false };
        self.propose(crossing, Proposal { span, tower });
        true
    }

    /// Collects a new tower's rent, and holds it until it is placed.
    pub fn receive(&mut self, tower: Building) {
        self.collect_rent(tower.residents());
        self.before = None;
        self.estate.yard.push(tower);
    }

    /// Undo never takes it back.
    fn collect_rent(&mut self, residents: u32) {
        for estate in [&mut self.estate].into_iter().chain(&mut self.before) {
            estate.rent = estate.rent.saturating_add(RENT * residents);
        }
    }

    /// A Skyspan that waits is never given up for a plain bridge or a poorer tower.
    pub fn propose(&mut self, crossing: usize, proposal: Proposal) {
        let residents = |tower: Option<&Building>| tower.map(Building::residents);
        let new = residents(proposal.tower.as_ref());
        self.collect_rent(new.unwrap_or(0));
        self.before = None;
        let waiting = self.estate.proposals.remove(&crossing);
        let is_gain = new.is_none() || new >= residents(self.skyspan(crossing));
        if is_gain && proposal.span.design.cost() <= self.purse(crossing) {
            self.raise(crossing, proposal);
        } else {
            self.estate.proposals.insert(crossing, proposal);
        }
        let better = waiting.filter(|it| residents(it.tower.as_ref()) > new);
        self.estate.proposals.extend(better.map(|it| (crossing, it)));
    }

    /// The dollars that a crossing's proposal still needs; `None` if it has none.
    pub fn shortfall(&self, crossing: usize) -> Option<u32> {
        Some(self.proposal(crossing)?.span.design.cost().saturating_sub(self.purse(crossing)))
    }

    /// Builds a crossing's proposal, and tells whether it could be paid for.
    pub fn build(&mut self, crossing: usize) -> bool {
        let Some(proposal) =
            self.proposal(crossing).filter(|_| self.shortfall(crossing) == Some(0)).cloned()
        else {
            return false;
        };
        // A bridge alone loses nothing, and undoing it could cut off a bank.
        self.before = proposal.tower.is_some().then(|| self.estate.clone());
        self.estate.proposals.remove(&crossing);
        self.raise(crossing, proposal);
        true
    }

    fn raise(&mut self, crossing: usize, Proposal { span, tower }: Proposal) {
        let lot = self.map.crossings().get(crossing).and_then(|crossing| crossing.lot);
        self.estate.buildings.extend(lot.zip(tower));
        self.estate.spans.insert(crossing, span);
        self.rush_hour();
    }

    pub fn withdraw(&mut self, crossing: usize) {
        if self.proposal(crossing).is_some() {
            self.before = Some(self.estate.clone());
            self.estate.proposals.remove(&crossing);
        }
    }

    /// Puts the tower in hand on a lot, in place of any that is there. With none it does nothing.
    pub fn place(&mut self, lot: usize) -> Result<(), Refusal> {
        let Some(tower) = self.in_hand() else { return Ok(()) };
        if self.map.lots().get(lot).is_some_and(|lot| lot.is_skyspan) {
            return Err(Refusal::OnBridge);
        }
        self.allows(lot, tower.kind())?;
        self.before = Some(self.estate.clone());
        self.estate.buildings.insert(lot, self.estate.yard.remove(0));
        self.rush_hour();
        Ok(())
    }

    /// Gives up the tower in hand. Its rent stays.
    pub fn discard(&mut self) {
        if self.in_hand().is_some() {
            self.before = Some(self.estate.clone());
            self.estate.yard.remove(0);
        }
    }

    /// Sets a landmark in the first empty park that can be reached, if there is one.
    pub fn decorate_a_park(&mut self, landmark: Landmark) {
        let is_in_reach =
            |cell| self.map.way_to(cell).is_some_and(|way| self.obstacle(way).is_none());
        let mut parks = self.map.parks().iter().enumerate();
        let park =
            parks.find(|(park, cell)| is_in_reach(**cell) && !self.landmarks.contains_key(park));
        self.landmarks.extend(park.map(|(park, _)| (park, landmark)));
    }

    /// Takes back the last move. Any milestone that it reached stays.
    pub fn undo(&mut self) {
        if let Some(before) = self.before.take() {
            self.estate = before;
            self.rush_hour();
        }
    }
}
