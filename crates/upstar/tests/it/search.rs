use upstar::rules::Domineering;

use crate::naive::{assert_agrees, random_grid};

#[test]
fn domineering_agrees_with_its_moves() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..300 {
        assert_agrees(&random_grid(&mut rng, 4, 5, "...#").parse::<Domineering>().unwrap());
    }
}
