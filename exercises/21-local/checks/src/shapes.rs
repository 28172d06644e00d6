//! The landscapes on which the tasks are judged. Their values are small and positive.

use crate::glue::Terrain;
use judge::Rng;
use statespace::landscape::Value;

/// The number of states of a [`slope`] in the large cases.
pub(crate) const LONGEST: usize = 1200;

/// Places in a row. The neighbours of each are the places beside it.
pub(crate) fn row(values: &[Value]) -> Terrain {
    let beside = |place: usize| {
        let right = (place + 1 < values.len()).then_some(place + 1);
        place.checked_sub(1).into_iter().chain(right).collect()
    };
    Terrain {
        values: values.to_vec(),
        links: (0..values.len()).map(beside).collect(),
        masked: false,
    }
}

/// The landscape of the lesson's worked example.
pub(crate) fn lesson() -> Terrain {
    row(&[2, 5, 3, 1, 4, 6, 6, 9, 7, 2, 8, 4])
}

/// The index of a state of a small landscape.
pub(crate) fn place(letter: char) -> usize {
    letter as usize - 'A' as usize
}

/// A row that rises all the way.
pub(crate) fn slope(size: usize) -> Terrain {
    row(&(1..=size as Value).collect::<Vec<_>>())
}

/// Each state leads only to the next, and the last to the first. No tie-break can turn a search back.
pub(crate) fn one_way(values: &[Value]) -> Terrain {
    let next = |place: usize| vec![(place + 1) % values.len()];
    Terrain {
        links: (0..values.len()).map(next).collect(),
        ..row(values)
    }
}

/// State 0 has `count` neighbours, and the one at `top` in its list is higher than the others.
pub(crate) fn fan(rng: &mut Rng, count: usize, top: usize) -> Terrain {
    let mut values: Vec<Value> = (0..=count).map(|_| rng.between(1, 8) as Value).collect();
    values[top + 1] = 9;
    let mut links = vec![vec![0]; count + 1];
    links[0] = (1..=count).collect();
    Terrain {
        values,
        links,
        masked: false,
    }
}

/// Two or more states, each with a neighbour. In one landscape of three, a move may have no way back.
pub(crate) fn random(rng: &mut Rng, size: usize) -> Terrain {
    let is_two_way = !rng.one_in(3);
    let reach = *rng.pick(&[2, 4, size]);
    let most_extra = rng.between(0, 3);
    let mut moves = vec![(size - 1, rng.below(size - 1))];
    for from in 0..size - 1 {
        moves.push((from, from + 1));
        for _ in 0..rng.between(0, most_extra) {
            let to = rng.between(from.saturating_sub(reach), (from + reach).min(size - 1));
            moves.push((from, to));
        }
    }
    if is_two_way {
        moves.extend(moves.clone().into_iter().map(|(from, to)| (to, from)));
    }
    let mut links = vec![Vec::new(); size];
    for (from, to) in rng.shuffled(moves) {
        if from != to && !links[from].contains(&to) {
            links[from].push(to);
        }
    }
    Terrain {
        values: values(rng, size),
        links,
        masked: false,
    }
}

/// Noise has many peaks. A rough slope and terraces give longer climbs, and terraces several plateaus.
fn values(rng: &mut Rng, size: usize) -> Vec<Value> {
    let (kind, highest) = (rng.below(3), *rng.pick(&[3, size, 3 * size]));
    let mut terrace = 1;
    let value = |state: usize| match kind {
        0 => rng.between(1, highest),
        1 => state + rng.between(1, 4),
        _ => {
            terrace += rng.below(2);
            terrace
        }
    };
    (0..size).map(value).map(|value| value as Value).collect()
}

/// Small landscapes in which a state has no neighbours.
pub(crate) fn without_neighbours() -> [Terrain; 2] {
    let mut rising = one_way(&[1, 2, 3]);
    rising.links[2].clear();
    [row(&[1]), rising]
}

/// Any state, but more often an early one, since those tend to be low.
pub(crate) fn start(rng: &mut Rng, terrain: &Terrain) -> usize {
    rng.below(terrain.len()).min(rng.below(terrain.len()))
}
