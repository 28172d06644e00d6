//! A tour that knows where each city is, and whose reversals can be undone.

use statespace::tour::City;

pub(super) struct Ring {
    order: Vec<City>,
    places: Vec<usize>,
    /// The first place and the length of each stretch that was reversed.
    journal: Vec<(usize, usize)>,
}

impl Ring {
    pub(super) fn new(order: Vec<City>) -> Ring {
        let mut places = vec![0; order.len()];
        for (place, &city) in order.iter().enumerate() {
            places[city] = place;
        }
        Ring {
            order,
            places,
            journal: Vec::new(),
        }
    }

    pub(super) fn order(&self) -> &[City] {
        &self.order
    }

    #[inline]
    pub(super) fn next(&self, city: City) -> City {
        self.order[self.wrapped(self.places[city] + 1)]
    }

    #[inline]
    pub(super) fn previous(&self, city: City) -> City {
        self.order[self.wrapped(self.places[city] + self.order.len() - 1)]
    }

    /// Reverses the stretch from `first` to `last` that does not hold `outside`, which is beside `first`.
    pub(super) fn reverse_beside(&mut self, outside: City, first: City, last: City) {
        let count = self.order.len();
        let ends = if self.next(outside) == first {
            [first, last]
        } else {
            [last, first]
        };
        let [from, to] = ends.map(|city| self.places[city]);
        let length = self.wrapped(to + count - from) + 1;
        // To reverse all the other cities gives the same tour, so the shorter part is taken.
        let stretch = if 2 * length <= count {
            (from, length)
        } else {
            (to + 1, count - length)
        };
        self.reverse(stretch);
        self.journal.push(stretch);
    }

    /// A moment that [`Ring::undo_to`] can return to.
    pub(super) fn mark(&self) -> usize {
        self.journal.len()
    }

    pub(super) fn undo_to(&mut self, mark: usize) {
        while self.journal.len() > mark
            && let Some(stretch) = self.journal.pop()
        {
            self.reverse(stretch);
        }
    }

    /// Makes this moment mark 0.
    pub(super) fn forget(&mut self) {
        self.journal.clear();
    }

    fn reverse(&mut self, (from, length): (usize, usize)) {
        for step in 0..length / 2 {
            let (left, right) = (
                self.wrapped(from + step),
                self.wrapped(from + length - 1 - step),
            );
            self.order.swap(left, right);
            self.places[self.order[left]] = left;
            self.places[self.order[right]] = right;
        }
    }

    /// `place` is less than one lap past the end, so this needs no division.
    #[inline]
    fn wrapped(&self, place: usize) -> usize {
        place.checked_sub(self.order.len()).unwrap_or(place)
    }
}
