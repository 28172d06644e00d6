//! A place to run your own code. It is never graded, so change it as you like.
//!
//! Run it with `cargo run -p csp --example try_csp`.

use csp::{ac3, fewest_values_first, forward_checking, revise};
use statespace::csp::{Csp, Domains, Queens, Value, Variable};

/// X < Y and Y < Z, where each variable has the values 0, 1 and 2.
struct Rising;

impl Csp for Rising {
    fn domains(&self) -> Domains {
        vec![vec![0, 1, 2]; 3]
    }

    fn constraints(&self) -> Vec<(Variable, Variable)> {
        vec![(0, 1), (1, 2)]
    }

    fn allows(&self, _constraint: usize, first: Value, second: Value) -> bool {
        first < second
    }
}

fn main() {
    let mut domains = Rising.domains();
    let has_removed = revise(&Rising, &mut domains, 0, 1);
    println!("Revising Y under X < Y returns {has_removed}, and leaves {domains:?}");

    let solution = forward_checking(&Queens::new(4), &mut |variable, value| {
        println!("x{variable} = {value}");
    });
    println!("Four queens: {solution:?}");

    let queens = Queens::new(20);
    let (mut in_order, mut fewest_first) = (0, 0);
    forward_checking(&queens, &mut |_, _| in_order += 1);
    println!("20 queens take {in_order} assignments in a fixed order");
    fewest_values_first(&queens, &mut |_, _| fewest_first += 1);
    println!("20 queens take {fewest_first} assignments with the fewest values first");

    let domains = ac3(&Rising, &mut |constraint, variable| {
        println!("revise x{variable} under constraint {constraint}");
    });
    println!("AC-3 leaves {domains:?}");
}
