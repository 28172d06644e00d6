//! The tuned search, on small tables with ties, zeros and no triangle inequality.

use statespace::tour::Distances;
use tours_solution::{branch_and_bound, tour_length, tuned_tour};

#[test]
fn each_report_is_shorter_and_the_last_is_optimal() {
    for seed in 0..80_usize {
        let count = 1 + seed % 8;
        let cities = Distances::new(count, |from, to| {
            ((from * 37 + to * to * 11 + 5) * (seed + 3) % 13) as u32
        });
        let mut lengths = Vec::new();
        let mut tour = tuned_tour(&cities, |tour| lengths.push(tour_length(&cities, tour)));
        assert!(
            lengths.is_sorted_by(|earlier, later| earlier > later),
            "{seed}"
        );

        let unbounded = |prefix: &[usize]| {
            (0..count)
                .filter(|city| !prefix.contains(city))
                .map(|city| (city, 0))
                .collect()
        };
        let best = tour_length(&cities, &branch_and_bound(&cities, unbounded));
        assert_eq!(
            (tour_length(&cities, &tour), lengths.last()),
            (best, Some(&best)),
            "{seed}"
        );
        tour.sort_unstable();
        assert!(tour.into_iter().eq(0..count), "{seed}");
    }
}
