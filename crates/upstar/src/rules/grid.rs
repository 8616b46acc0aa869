//! The public position of a game on a grid or a strip.

/// Declares it from its [`GridRules`](crate::board::GridRules), their number of planes, its descriptor, and
/// the function that reads a board if that is not [`Grid::read`](crate::game::Grid::read).
macro_rules! grid_ruleset {
    ($(#[$doc:meta])* $name:ident, $rules:ty, $planes:literal, $ruleset:ident) => {
        grid_ruleset!($(#[$doc])* $name, $rules, $planes, $ruleset, $crate::game::Grid::read);
    };
    ($(#[$doc:meta])* $name:ident, $rules:ty, $planes:literal, $ruleset:ident, $read:expr) => {
        $(#[$doc])*
        #[derive(Clone, PartialEq, Eq, Hash)]
        pub struct $name($crate::game::Grid<$rules, $planes>);

        impl $crate::game::Rules for $name {
            type Move = $crate::board::GridMove;

            fn moves(&self, player: $crate::Player) -> impl Iterator<Item = (Self::Move, Self)> {
                self.0.moves(player).map(|(step, after)| (step, $name(after)))
            }

            fn split(self, mut part: impl FnMut($crate::Part<Self>)) {
                self.0.parts(|grid| part($crate::Part::Plus($name(grid))));
            }

            fn is_impartial(&self) -> bool {
                <$rules as $crate::board::GridRules<$planes>>::IMPARTIAL
            }

            fn size(&self) -> usize {
                self.0.cells
            }
        }

        impl $crate::game::Written for $name {
            fn ruleset(&self) -> Option<&'static $crate::game::Ruleset> {
                Some(&$ruleset)
            }

            fn parameters(&self) -> [Vec<String>; 2] {
                [Vec::new(), $crate::board::GridRules::parameters(self.0.region.rules)]
            }

            fn diagram(&self) -> Option<$crate::board::Diagram> {
                Some(self.0.diagram())
            }

            fn shorthand(&self, _: &Self::Move) -> $crate::game::Shorthand {
                match <$rules as $crate::board::GridRules<$planes>>::PLACES_DOMINO {
                    true => $crate::game::Shorthand::EitherEnd,
                    false => $crate::game::Shorthand::Words,
                }
            }

            fn spots(&self, step: &Self::Move) -> Vec<usize> {
                step.cells().to_vec()
            }
        }

        impl $crate::normal::Theory for $name {
            fn keys(&self, key: &mut dyn FnMut($crate::Part<$crate::game::Erased>)) {
                $crate::normal::grid::keys(&self.0.region, key);
            }
        }

        /// Reads a board: its rows from the top, parted by `|` or line breaks.
        impl std::str::FromStr for $name {
            type Err = $crate::Error;

            fn from_str(text: &str) -> $crate::Result<Self> {
                $read(text).map($name)
            }
        }

        /// Writes the position as an expression.
        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }

        $crate::normal::position::position!($name, $crate::board::GridMove);
        $crate::text::debug_as_display!($name);
    };
}
pub(super) use grid_ruleset;
