//! Jugs with a tap and a drain.
//!
//! Nothing here makes a move, since that is an exercise. Two states are compared, and the difference
//! is either a move or a reason why it is none.

/// The most litres in a jug.
const LARGEST: u32 = 999;

/// The most states that fit on a map.
const MOST_STATES: u32 = 100;

pub(super) type Amounts = Vec<u32>;

/// Something that can be tried. It is a move if it changes the state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Fill(usize),
    Empty(usize),
    Pour(usize, usize),
}

pub(super) struct Jugs {
    pub(super) capacities: Amounts,
    /// The greatest common divisor of the capacities.
    pub(super) unit: u32,
}

impl Jugs {
    pub(super) fn new(capacities: &[u32]) -> Result<Jugs, String> {
        if !(2..=3).contains(&capacities.len()) {
            return Err("give two or three jugs, as in 5,3".into());
        }
        if capacities.iter().any(|size| !(1..=LARGEST).contains(size)) {
            return Err(format!("a jug holds from 1 to {LARGEST} L"));
        }
        let divides_all = |unit: &u32| capacities.iter().all(|size| size % unit == 0);
        let unit = (1..=LARGEST).rfind(divides_all).unwrap_or(1);
        let all: u32 = capacities.iter().map(|size| size / unit + 1).product();
        let inner: u32 = capacities.iter().map(|size| size / unit - 1).product();
        match all - inner {
            ..=MOST_STATES => Ok(Jugs {
                capacities: capacities.to_vec(),
                unit,
            }),
            count => Err(format!(
                "these jugs have {count} states, and the map has room for {MOST_STATES}"
            )),
        }
    }

    /// The states that empty jugs can reach, with those first: each amount is a multiple of the
    /// unit, and some jug is empty or full.
    pub(super) fn states(&self) -> Vec<Amounts> {
        let mut states = vec![Vec::new()];
        for &size in &self.capacities {
            let levels = || (0..=size).step_by(self.unit as usize);
            let longer = |state: Amounts| levels().map(move |last| [&state[..], &[last]].concat());
            states = states.into_iter().flat_map(longer).collect();
        }
        states.retain(|state| (0..state.len()).any(|jug| self.is_at_an_end(state, jug)));
        states
    }

    fn is_at_an_end(&self, state: &[u32], jug: usize) -> bool {
        state[jug].is_multiple_of(self.capacities[jug])
    }

    pub(super) fn actions(&self) -> Vec<Action> {
        let jugs = || 0..self.capacities.len();
        let of = |jug| {
            let pours = jugs().filter(move |&to| to != jug);
            let own = [Action::Fill(jug), Action::Empty(jug)].into_iter();
            own.chain(pours.map(move |to| Action::Pour(jug, to)))
        };
        jugs().flat_map(of).collect()
    }

    /// The move that leads from one state to the other, or why none does.
    pub(super) fn between(&self, from: &[u32], to: &[u32]) -> Result<Action, String> {
        let jugs = || 0..from.len();
        if let Some(jug) = jugs().find(|&jug| to[jug] > self.capacities[jug]) {
            return Err(format!("The {} cannot hold {} L.", self.name(jug), to[jug]));
        }
        let mut changed: Vec<usize> = jugs().filter(|&jug| from[jug] != to[jug]).collect();
        changed.sort_by_key(|&jug| to[jug] > from[jug]);
        let [before, after] = [from, to].map(|state| state.iter().sum::<u32>());
        match changed[..] {
            [] => Err("Nothing has changed, and what changes nothing is not a move.".into()),
            [jug] if to[jug] == 0 => Ok(Action::Empty(jug)),
            [jug] if self.is_at_an_end(to, jug) => Ok(Action::Fill(jug)),
            [jug] => Err(format!(
                "The {} has no marks, so you cannot stop {} it at {} L.",
                self.name(jug),
                if after > before {
                    "filling"
                } else {
                    "emptying"
                },
                to[jug]
            )),
            [_, _] if before != after => Err(format!(
                "Only a pour changes two jugs, and a pour keeps all the water. \
                Here {before} L would become {after} L."
            )),
            [one, other] if self.is_at_an_end(to, one) || self.is_at_an_end(to, other) => {
                Ok(Action::Pour(one, other))
            }
            [one, other] => Err(format!(
                "That pour stops early. It goes on until the {} is empty or the {} is full.",
                self.name(one),
                self.name(other)
            )),
            _ => Err("No move changes three jugs at once.".into()),
        }
    }

    /// Why `action` changes nothing in `state`, given that it does not.
    pub(super) fn why_idle(&self, action: Action, state: &[u32]) -> String {
        let (jug, how) = match action {
            Action::Empty(jug) | Action::Pour(jug, _) if state[jug] == 0 => (jug, "empty"),
            Action::Empty(jug) | Action::Fill(jug) | Action::Pour(_, jug) => (jug, "full"),
        };
        let name = self.name(jug);
        format!("The {name} is already {how}. Nothing changes, so that is not a move.")
    }

    /// As in `5 L jug`. Where two are alike, they are told apart by their places.
    pub(super) fn name(&self, jug: usize) -> String {
        let size = self.capacities[jug];
        let is_alike = |other: &&u32| **other == size;
        let earlier = self.capacities[..jug].iter().filter(is_alike).count();
        match self.capacities.iter().filter(is_alike).count() {
            1 => format!("{size} L jug"),
            _ => format!("{} {size} L jug", ["first", "second", "third"][earlier]),
        }
    }

    pub(super) fn words(&self, action: Action) -> String {
        match action {
            Action::Fill(jug) => format!("Fill the {}", self.name(jug)),
            Action::Empty(jug) => format!("Empty the {}", self.name(jug)),
            Action::Pour(from, to) => {
                format!("Pour the {} into the {}", self.name(from), self.name(to))
            }
        }
    }
}

/// As in `(5,0)`.
pub(super) fn written(state: &[u32]) -> String {
    let amounts: Vec<String> = state.iter().map(u32::to_string).collect();
    format!("({})", amounts.join(","))
}
