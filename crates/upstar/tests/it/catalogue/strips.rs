use fastrand::Rng;
use upstar::rules::*;
use upstar::{Player, Position};

use super::{assert_reads_as, random_word};
use crate::naive::{Tree, unfold};

/// The shortest and longest slides, the longest jump, and whether friends may be jumped.
type Gait = (usize, usize, usize, bool);

fn toads(text: &str, (shortest, longest, jump, over_friends): Gait) -> Tree {
    unfold(&text.as_bytes().to_vec(), &|strip: &Vec<u8>, player| {
        let facing = |mut strip: Vec<u8>| {
            if player == Player::Right {
                strip.reverse();
            }
            strip
        };
        let (strip, own) = (facing(strip.clone()), b"tf"[player as usize]);
        let mut options = Vec::new();
        for from in (0..strip.len()).filter(|&from| strip[from] == own) {
            let ahead = &strip[from + 1..];
            let gap = ahead.iter().take_while(|&&cell| cell == b'.').count();
            let run = ahead.iter().take_while(|cell| b"tf".contains(cell)).count();
            let may_jump = (1..=jump).contains(&run) && (over_friends || !ahead[..run].contains(&own));
            let landing = (may_jump && ahead.get(run) == Some(&b'.')).then_some(run + 1);
            for distance in (shortest..=longest.min(gap)).chain(landing) {
                let mut after = strip.clone();
                after.swap(from, from + distance);
                options.push(facing(after));
            }
        }
        options
    })
}

#[test]
fn toads_and_frogs_follows_its_rules() {
    let mut rng = Rng::with_seed(1);
    for letters in ["tf.", "ttff.", "ttff...#"].repeat(150) {
        let text = random_word(&mut rng, 11, letters);
        assert_reads_as::<ToadsAndFrogs>(&text, toads(&text, (1, 1, 1, false)));
    }
}

#[test]
fn toads_and_frogs_follows_its_parameters() {
    let mut rng = Rng::with_seed(2);
    for letters in ["tf.", "ttff.", "tf.."].repeat(200) {
        let (text, shortest) = (random_word(&mut rng, 10, letters), [1, 1, 1, 2, 3][rng.usize(..5)]);
        let gait @ (_, longest, jump, over_friends) =
            (shortest, shortest + rng.usize(..3), rng.usize(..4), rng.bool());
        let written = format!("{shortest},{longest},{jump},{}:{text}", u8::from(over_friends));
        assert_reads_as::<ToadsAndFrogs>(&written, toads(&text, gait));
    }
    for wrong in ["0,1,1,0:t.", "3,2,1,0:t.", "1,1,1:t.", "1,1,-1,0:t.", "t.|.f"] {
        assert!(wrong.parse::<ToadsAndFrogs>().is_err(), "{wrong}");
    }
}

#[test]
fn elephants_and_rhinos_follows_its_rules() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..300 {
        let text = random_word(&mut rng, 6, "t..") + &random_word(&mut rng, 7, "fft....");
        assert_reads_as::<ElephantsAndRhinos>(&text, toads(&text, (1, 1, 0, false)));
    }
}

fn toppling(text: &str) -> Tree {
    unfold(&text.as_bytes().to_vec(), &|row: &Vec<u8>, player| {
        let mut options = Vec::new();
        for first in (0..row.len()).filter(|&first| [b"lr"[player as usize], b'e'].contains(&row[first])) {
            let [mut leftwards, mut rightwards] = [row.clone(), row.clone()];
            leftwards[..=first]
                .iter_mut()
                .rev()
                .take_while(|cell| **cell != b'.')
                .for_each(|cell| *cell = b'.');
            rightwards[first..].iter_mut().take_while(|cell| **cell != b'.').for_each(|cell| *cell = b'.');
            options.extend([leftwards, rightwards]);
        }
        options
    })
}

#[test]
fn toppling_dominoes_follows_its_rules() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..200 {
        let text = random_word(&mut rng, 9, "lllrrre.");
        assert_reads_as::<TopplingDominoes>(&text, toppling(&text));
    }
}

fn pushing(text: &str, shove: bool) -> Tree {
    unfold(&text.as_bytes().to_vec(), &|strip: &Vec<u8>, player| {
        let push = |piece: usize| {
            let mut after = strip.clone();
            after.insert(piece + 1, b'.');
            after.remove(strip[..piece].iter().rposition(|&cell| cell == b'.' && !shove).unwrap_or(0));
            after
        };
        (0..strip.len()).filter(|&piece| strip[piece] == b"lr"[player as usize]).map(push).collect()
    })
}

#[test]
fn push_and_shove_follow_their_rules() {
    let mut rng = Rng::with_seed(5);
    for letters in ["lr.", "lr..", "l."].repeat(70) {
        let text = random_word(&mut rng, 7, letters);
        assert_reads_as::<Push>(&text, pushing(&text, false));
        assert_reads_as::<Shove>(&text, pushing(&text, true));
    }
}

/// Strips that just fill a word, just overflow it, and overflow two.
#[test]
fn long_strips() {
    for length in [63, 64, 65, 128, 129] {
        let text = format!("t.f{}fft..f", "t".repeat(length - 9));
        assert!(
            toads(&text, (1, 1, 1, false)).is_worth(text.parse::<ToadsAndFrogs>().unwrap().value()),
            "{text}"
        );
        let text = format!("t{}f", ".".repeat(length - 2));
        assert!(
            toads(&text, (9, 9, 1, false))
                .is_worth(format!("9,9,1,0:{text}").parse::<ToadsAndFrogs>().unwrap().value())
        );
        let text = format!("l{}r", ".".repeat(length - 2));
        assert_eq!(text.parse::<Push>().unwrap().value(), (1 - length as i32).into());
        let text = format!("{}r", "l".repeat(length - 1));
        assert_eq!(
            text.parse::<TopplingDominoes>().unwrap().value().to_string(),
            format!("{{{}|0}}", length - 2)
        );
    }
}
