//! Problems that mean something: blocks, a robot with two grippers, and a truck with parcels.

use crate::instance::Instance;
use judge::Rng;
use statespace::strips::Strips;

/// The worked example of the lesson.
pub(super) fn sussman() -> Instance {
    Strips::blocks(&["AC", "B"], &["CBA"]).into()
}

/// Any towers of so many blocks, which have to become one tower.
pub(super) fn blocks(rng: &mut Rng, count: usize) -> Instance {
    let mut towers = vec![String::new(); count.div_ceil(2)];
    let letters = || ('A'..).take(count);
    for block in rng.shuffled(letters()) {
        let place = rng.below(towers.len());
        towers[place].push(block);
    }
    let start = Vec::from_iter(towers.iter().map(String::as_str));
    let goal = String::from_iter(rng.shuffled(letters()));
    Strips::blocks(&start, &[&goal]).into()
}

/// A robot carries balls from room A to room B. It may also move from a room to the same room, and that
/// action both deletes and adds a fact.
pub(super) fn gripper(balls: usize) -> Instance {
    let mut strips = Strips::default();
    let mut start = Vec::from(["robot(A)", "free(left)", "free(right)"].map(String::from));
    for room in ["A", "B"] {
        let here = format!("robot({room})");
        for to in ["A", "B"] {
            let there = format!("robot({to})");
            strips.add_action(&format!("move({room},{to})"), &[&here], &[&there], &[&here]);
        }
        for (ball, hand) in (0..balls).flat_map(|ball| [(ball, "left"), (ball, "right")]) {
            let [at, free, held] = [
                format!("at({ball},{room})"),
                format!("free({hand})"),
                format!("held({ball},{hand})"),
            ];
            let name = |verb: &str| format!("{verb}({ball},{room},{hand})");
            strips.add_action(&name("pick"), &[&here, &at, &free], &[&held], &[&at, &free]);
            strips.add_action(&name("drop"), &[&here, &held], &[&at, &free], &[&held]);
        }
    }
    let all_in = |room: char| (0..balls).map(move |ball| format!("at({ball},{room})"));
    start.extend(all_in('A'));
    finished(strips, &start, &Vec::from_iter(all_in('B')))
}

/// A truck of any size drives between any two towns, and each parcel has to go to another town.
///
/// Cheapest achievers never tie here. A state that is no goal has a child with a shorter relaxed plan, or
/// gets one after a drive that leaves the length as it is. So best-first search expands at most one state
/// in each town for each length, however it breaks ties.
pub(super) fn delivery(rng: &mut Rng, towns: usize, parcels: usize) -> Instance {
    let mut strips = Strips::default();
    let truck = |town: usize| format!("truck({town})");
    let at = |parcel: char, town: usize| format!("at({parcel},{town})");
    let parcels = ('P'..).take(parcels);
    for town in 0..towns {
        let here = truck(town);
        for to in (0..towns).filter(|&to| to != town) {
            strips.add_action(
                &format!("drive({town},{to})"),
                &[&here],
                &[&truck(to)],
                &[&here],
            );
        }
        for parcel in parcels.clone() {
            let (at, loaded) = (at(parcel, town), format!("loaded({parcel})"));
            let name = |verb: &str| format!("{verb}({parcel},{town})");
            strips.add_action(&name("load"), &[&here, &at], &[&loaded], &[&at]);
            strips.add_action(&name("unload"), &[&here, &loaded], &[&at], &[&loaded]);
        }
    }
    let (mut start, mut goal) = (vec![truck(0)], Vec::new());
    for parcel in parcels {
        let route = rng.shuffled(0..towns);
        start.push(at(parcel, route[0]));
        goal.push(at(parcel, route[1]));
    }
    finished(strips, &start, &goal)
}

fn finished(mut strips: Strips, start: &[String], goal: &[String]) -> Instance {
    strips.start = strips.facts_named(start).into_iter().collect();
    strips.goal = strips.facts_named(goal);
    strips.into()
}
