//! Random games in braces, and sums of values. The larger the `size`, the more there is to work out.

use upstar::number::Dyadic;
use upstar::{Form, Game, Player};

use super::chance::Chance;
use super::within::Within;

/// A number near `centre`, in eighths at the finest.
fn near(chance: &mut Chance, centre: i64) -> Game {
    let (exponent, reach) = chance.pick(&[(0, 4), (1, 3), (2, 4), (2, 4), (3, 8), (3, 8)]);
    Game::from(centre) + Dyadic::new(chance.below(2 * reach + 1) as i64 - reach as i64, exponent).into()
}

/// Shares `size` out at random.
fn shares(chance: &mut Chance, size: usize, count: usize) -> Vec<usize> {
    let mut shares = vec![0; count];
    (0..size).for_each(|_| shares[chance.below(count)] += 1);
    shares
}

/// Braces whose options are numbers, with Left's all less than Right's.
pub(super) fn number(chance: &mut Chance, size: usize, _: Within) -> Form {
    let centre = chance.below(7) as i64 - 3;
    number_near(chance, centre, size)
}

fn number_near(chance: &mut Chance, centre: i64, size: usize) -> Form {
    let Some(inside) = size.checked_sub(1) else { return near(chance, centre).into() };
    let count = if chance.one_in(10) { 1 } else { chance.between(2, (2 + size).min(4)) };
    let mut options: Vec<Form> =
        shares(chance, inside, count).into_iter().map(|size| number_near(chance, centre, size)).collect();
    options.sort_by_cached_key(|option| option.value().to_number());
    options.dedup_by_key(|option| option.value());
    let split = if options.len() == 1 { chance.below(2) } else { chance.between(1, options.len() - 1) };
    let mut right = options.split_off(split);
    for side in [&mut options, &mut right].into_iter().filter(|side| !side.is_empty()) {
        let turn = chance.below(side.len());
        side.rotate_left(turn);
    }
    Form::new(options, right)
}

/// A number that is not an integer. The larger the `size`, the taller its stack.
pub(super) fn fraction(chance: &mut Chance, size: usize) -> Form {
    let exponent = chance.between(size.isqrt(), size.isqrt() + 1).min(6);
    let odd = 2 * chance.below((2 + size / 6).min(4) << (exponent - 1)) as i64 + 1;
    Game::from(chance.pick(&Player::BOTH).view(Dyadic::new(odd, exponent))).into()
}

/// One or more games in braces whose options are nimbers, sums of two nimbers, or such games again.
pub(super) fn mex(chance: &mut Chance, size: usize, _: Within) -> Form {
    let count = if size > 8 { chance.between(1, 2) } else { 1 };
    shares(chance, size - 1, count).into_iter().map(|size| impartial(chance, size)).sum()
}

fn impartial(chance: &mut Chance, size: usize) -> Form {
    // Options lie on both sides of the gap, so that the largest plus one is seldom right.
    let gap = chance.below(5);
    let mut heaps = Vec::from_iter(0..gap);
    heaps.extend((gap + 1..gap + 5).filter(|_| chance.one_in(2)).take(2));
    heaps.extend((heaps.len() < 2).then_some(gap + 6));
    let sizes = shares(chance, size, heaps.len());
    let option = |(heap, size): (usize, usize)| match (size, chance.between(1, 7)) {
        (1, part) if part != heap => Form::from(Game::nimber(part)) + Game::nimber(part ^ heap).into(),
        (0 | 1, _) => Game::nimber(heap).into(),
        _ => {
            let others =
                (0..heap).chain([heap + chance.between(1, 3)]).map(|other| Form::from(Game::nimber(other)));
            let others = Vec::from_iter(others);
            Form::new(others.clone(), others)
        }
    };
    let mut options = Vec::from_iter(heaps.into_iter().zip(sizes).map(option));
    (1..options.len()).for_each(|place| options.swap(place, chance.below(place + 1)));
    Form::new(options.clone(), options)
}

/// A value of the first few days.
fn small(chance: &mut Chance, is_hot: bool) -> Game {
    let (star, up, whole) = (Game::STAR, Game::UP, |n: i32| Game::from(n));
    let value = match is_hot {
        false => {
            chance.pick(&[whole(0), whole(0), star, star, up, up, up + star, Game::nimber(2u8), whole(1)])
        }
        true => {
            let (half, switch) =
                (Dyadic::new(1, 1).into(), |left, right| Game::new([whole(left)], [whole(right)]));
            let hot = [switch(1, -1), switch(1, 0), switch(2, 0), switch(2, 1), switch(3, 1)];
            chance.pick(
                &[&hot[..], &[whole(0), whole(1), whole(1), whole(2), half, star, whole(1) + star]].concat(),
            )
        }
    };
    chance.pick(&Player::BOTH).view(value)
}

/// Braces with small values, and other such braces, as options.
pub(super) fn form(chance: &mut Chance, size: usize, within: Within) -> Form {
    // Among numbers there is still domination to practise.
    if !within.switches {
        return number(chance, size, within);
    }
    let is_hot = !within.all || chance.one_in(2);
    form_of(chance, is_hot, size)
}

fn form_of(chance: &mut Chance, is_hot: bool, size: usize) -> Form {
    let counts = [(); 2].map(|()| chance.between(1, (1 + size).min(3)));
    let mut sizes = shares(chance, size.saturating_sub(2) / 2, counts[0] + counts[1]).into_iter();
    let [left, right] = counts.map(|count| {
        let mut options = Vec::<Form>::new();
        for size in sizes.by_ref().take(count) {
            let option = if size == 0 { small(chance, is_hot).into() } else { form_of(chance, is_hot, size) };
            if options.iter().all(|other| other.value() != option.value()) {
                options.push(option);
            }
        }
        options
    });
    Form::new(left, right)
}

/// A sum of numbers, nimbers, ups, switches and braces, as far as those are `within` the theory.
pub(super) fn sum(chance: &mut Chance, size: usize, within: Within) -> Form {
    let count = chance.between(2, 4);
    let sizes = shares(chance, size - 1, count);
    let term = |size: usize| match (size, chance.below(6)) {
        (0, 0 | 1) if within.numbers => near(chance, 0).into(),
        (0, kind @ (4 | 5)) if within.all || (within.switches && kind == 4) => {
            small(chance, kind == 4).into()
        }
        (0, _) if within.nimbers => Game::nimber(chance.between(1, 7)).into(),
        (1.., 4 | 5) if within.all => form(chance, size, within),
        (1.., kind) if within.nimbers && (kind > 3 || !within.numbers) => impartial(chance, size - 1),
        _ => number_near(chance, 0, size),
    };
    let terms = Vec::from_iter(sizes.into_iter().map(term).filter(|term| *term != Game::ZERO.into()));
    if terms.len() < 2 { sum(chance, size, within) } else { terms.into_iter().sum() }
}
