//! Constraint satisfaction problems in which each constraint is about two variables.

/// A variable's number, from 0.
pub type Variable = usize;

/// What a variable may be given.
pub type Value = i32;

/// The values of each variable. No value is listed twice, and a variable may have none.
pub type Domains = Vec<Vec<Value>>;

/// Variables, their values, and the constraints between them.
pub trait Csp {
    /// The values that each variable may take.
    fn domains(&self) -> Domains;

    /// The two variables of each constraint. They are different variables, in either order. Several
    /// constraints may be about the same pair.
    fn constraints(&self) -> Vec<(Variable, Variable)>;

    /// Whether the constraint at index `constraint` of [`constraints`](Self::constraints) holds when
    /// its first variable has the value `first` and its second has the value `second`.
    fn allows(&self, constraint: usize, first: Value, second: Value) -> bool;
}

/// Give each vertex of a graph a colour, so that no edge joins two vertices of one colour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Colouring {
    /// How many vertices there are. Each is a variable.
    pub vertices: usize,
    /// Each is a constraint.
    pub edges: Vec<(Variable, Variable)>,
    /// How many colours there are. They are numbered from 0.
    pub colours: Value,
}

impl Colouring {
    /// The names of the variables of [`Colouring::australia`].
    pub const AUSTRALIA: [&str; 7] = ["WA", "NT", "SA", "Q", "NSW", "V", "T"];

    /// The map of Australia. Two regions that share a border need different colours.
    pub fn australia(colours: Value) -> Colouring {
        let mut edges = vec![(0, 1), (1, 3), (3, 4), (4, 5)];
        edges.extend([0, 1, 3, 4, 5].map(|region| (2, region)));
        Colouring {
            vertices: Colouring::AUSTRALIA.len(),
            edges,
            colours,
        }
    }
}

impl Csp for Colouring {
    fn domains(&self) -> Domains {
        vec![(0..self.colours).collect(); self.vertices]
    }

    fn constraints(&self) -> Vec<(Variable, Variable)> {
        self.edges.clone()
    }

    fn allows(&self, _constraint: usize, first: Value, second: Value) -> bool {
        first != second
    }
}

/// Place queens so that none attacks another. A variable is a column, and its value is a row.
///
/// ```
/// use statespace::csp::{Csp, Queens};
///
/// let queens = Queens::new(4);
/// assert_eq!(queens.constraints()[1], (0, 2));
/// assert!(queens.allows(1, 0, 1) && !queens.allows(1, 0, 2));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Queens {
    size: usize,
    pairs: Vec<(Variable, Variable)>,
}

impl Queens {
    /// The puzzle on a board with `size` rows and columns.
    pub fn new(size: usize) -> Queens {
        let pairs = (0..size).flat_map(|left| (left + 1..size).map(move |right| (left, right)));
        Queens {
            size,
            pairs: pairs.collect(),
        }
    }
}

impl Csp for Queens {
    fn domains(&self) -> Domains {
        vec![(0..).take(self.size).collect(); self.size]
    }

    fn constraints(&self) -> Vec<(Variable, Variable)> {
        self.pairs.clone()
    }

    fn allows(&self, constraint: usize, first: Value, second: Value) -> bool {
        let (left, right) = self.pairs[constraint];
        let rows_apart = first.abs_diff(second) as usize;
        rows_apart != 0 && rows_apart != right - left
    }
}
