//! A place to run your own code. It is never graded, so change it as you like.
//!
//! Run it with `cargo run -p strips --example try_strips`.

use statespace::Cost;
use statespace::strips::{State, Strips};
use std::cell::Cell;
use strips::{apply, fact_costs, greedy_plan, h_add, h_max, relaxed_plan, shortest_plan};

fn main() {
    let sussman = Strips::blocks(&["AC", "B"], &["CBA"]);
    let start = &sussman.start;

    for action in &sussman.actions {
        if let Some(next) = apply(action, start) {
            println!("{} leads to {:?}", action.name, fact_names(&sussman, &next));
        }
    }

    let by_maximum = fact_costs(&sussman, start, Cost::max);
    let by_sum = fact_costs(&sussman, start, |one, other| one + other);
    for (fact, name) in sussman.facts.iter().enumerate() {
        println!(
            "{name}: maximum {:?}, sum {:?}",
            by_maximum[fact], by_sum[fact]
        );
    }
    println!("h_max: {:?}", h_max(&sussman, start));
    println!("h_add: {:?}", h_add(&sussman, start));
    print_plan("A relaxed plan", &sussman, relaxed_plan(&sussman, start));

    let expansions = Cell::new(0);
    let count = |_: &State| expansions.set(expansions.get() + 1);
    print_plan("A shortest plan", &sussman, shortest_plan(&sussman, count));
    println!("That took {} expansions.", expansions.replace(0));
    print_plan("A greedy plan", &sussman, greedy_plan(&sussman, count));
    println!("That took {} expansions.", expansions.get());
}

fn fact_names<'a>(strips: &'a Strips, state: &State) -> Vec<&'a String> {
    state.iter().map(|&fact| &strips.facts[fact]).collect()
}

fn print_plan(title: &str, strips: &Strips, plan: Option<Vec<usize>>) {
    let name = |index: usize| strips.actions[index].name.as_str();
    match plan {
        Some(plan) => println!(
            "{title}: {}",
            Vec::from_iter(plan.into_iter().map(name)).join(" ")
        ),
        None => println!("{title}: there is none"),
    }
}
