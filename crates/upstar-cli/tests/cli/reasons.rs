//! Proofs, followed down to the rules of the game. Each step holds on the naive model, and none rests on itself.

use std::collections::{BTreeSet, HashSet};

use fastrand::Rng;
use upstar::explain::{Ending, Step, Strategy, Stroke};
use upstar::internal::explain::{Claim, Tools};
use upstar::internal::{Fuel, StepExt};
use upstar::number::{Dyadic, Natural, Surreal};
use upstar::rules::{CheckerStacks, Colour};
use upstar::{ByPlayer, Form, Game, Player};
use upstar_calc::Calculator;
use upstar_calc::ask::explain::Explain;

use crate::moves::random_games;
use crate::naive::{Tree, unfold};

/// Whether `a` is at least as good as `b` for `player`.
fn no_worse(player: Player, a: Tree, b: Tree) -> bool {
    if player == Player::Left { b.leq(a) } else { a.leq(b) }
}

fn tree(value: impl Into<Game>) -> Tree {
    Tree::of_game(value.into())
}

fn nimber(size: &Natural) -> Tree {
    tree(Game::nimber(size.clone()))
}

fn short(number: &Surreal) -> Tree {
    tree(Dyadic::try_from(number).unwrap())
}

fn sum(trees: impl IntoIterator<Item = Tree>) -> Tree {
    trees.into_iter().fold(tree(0), Tree::plus)
}

/// A move is legal, wins, and leaves what is said, for the reason that is given.
fn is_sound(game: &Form, player: Player, stroke: &Stroke) -> bool {
    let (after, rest) = (Tree::of_form(stroke.step.after()), Tree::of_form(&stroke.rest));
    let has_its_ending = match stroke.ending {
        Ending::NoMove => rest.options(player.opponent()).is_empty(),
        Ending::Mirror => rest == rest.negative() && rest.is_worth(Game::ZERO),
        Ending::Total(total) => rest.is_worth(total),
        Ending::Open => true,
    };
    let is_legal = Tree::of_form(game).options(player).contains(&after);
    is_legal && after == rest && has_its_ending && !rest.wins_first(player.opponent())
}

/// Every move is answered.
fn is_complete(Strategy { game, loser, answers, .. }: &Strategy) -> bool {
    let answered: BTreeSet<Tree> = answers.iter().map(|(step, _)| Tree::of_form(step.after())).collect();
    answered == Tree::of_form(game).options(*loser).into_iter().collect()
        && answers.iter().all(|(step, answer)| is_sound(step.after(), loser.opponent(), answer))
}

/// The branch of a Hackenbush picture that a step speaks of, with a tree of the right value for each load.
fn branch(root: &str, edges: &[([String; 2], Colour)], loads: &[(String, Game)]) -> Tree {
    type State = (Vec<([String; 2], Colour)>, Vec<(String, Tree)>);
    let options = |(edges, loads): &State, player: Player| {
        let cut = |index: usize| {
            let (mut left, mut standing) = (edges.clone(), vec![root.to_owned()]);
            left.remove(index);
            for _ in 0..left.len() {
                let held = left.iter().filter(|edge| edge.0.iter().any(|end| standing.contains(end)));
                standing.extend(Vec::from_iter(held.flat_map(|edge| edge.0.clone())));
            }
            left.retain(|edge| standing.contains(&edge.0[0]));
            (left, loads.iter().filter(|load| standing.contains(&load.0)).cloned().collect())
        };
        let mut options = Vec::from_iter((0..edges.len()).filter(|&it| edges[it].1.is_for(player)).map(cut));
        for (index, (_, load)) in loads.iter().enumerate() {
            for option in load.options(player) {
                options.push((edges.clone(), loads.clone()));
                options.last_mut().unwrap().1[index].1 = option;
            }
        }
        options
    };
    unfold(&(edges.to_vec(), loads.iter().map(|(at, load)| (at.clone(), tree(*load))).collect()), &options)
}

/// Follows the steps for a game's value as a student would, checking each, and adds their names to `rules`.
fn replay(form: &Form, steps: &[Step], rules: &mut BTreeSet<&'static str>) {
    let game = Tree::of_form(form);
    let (mut options, mut reached) = (ByPlayer::<Vec<Tree>>::default(), None);
    for step in steps {
        let ensure = |holds: bool| assert!(holds, "{step:?} in {form}");
        let strike = |options: &mut Vec<Tree>, option: Game| {
            ensure(options.contains(&tree(option)));
            options.retain(|&other| other != tree(option));
        };
        rules.insert(match step {
            Step::Options { player, choices, .. } => {
                for player in player.map_or(Player::BOTH.into(), |player| vec![player]) {
                    options[player] = choices.iter().map(|choice| tree(choice.value)).collect();
                    ensure(
                        choices
                            .iter()
                            .all(|choice| Tree::of_form(choice.step.after()).is_worth(choice.value)),
                    );
                    let is_listed = |option: Tree| options[player].iter().any(|listed| listed.equals(option));
                    ensure(game.options(player).into_iter().all(is_listed));
                }
                "options"
            }
            Step::Domination { player, options: dominated, by, .. } => {
                for &option in dominated {
                    ensure(no_worse(*player, tree(*by), tree(option)));
                    strike(&mut options[*player], option);
                }
                ensure(options[*player].contains(&tree(*by)));
                "domination"
            }
            Step::Reversal { player, option, through, replacements, proof, .. } => {
                let (proof, now) = (proof.as_ref().unwrap(), Tree::new(|player| options[player].clone()));
                ensure(Tree::of_form(&proof.game) == now.plus(tree(-*through)));
                ensure(proof.loser == player.opponent() && is_complete(proof));
                let reply = tree(*through);
                ensure(
                    tree(*option).options(player.opponent()).contains(&reply)
                        && no_worse(*player, game, reply),
                );
                let listed: BTreeSet<Tree> = replacements.iter().copied().map(tree).collect();
                ensure(listed == reply.options(*player).into_iter().collect());
                strike(&mut options[*player], *option);
                options[*player].extend(listed);
                "reversal"
            }
            Step::Canonical { options: left_over, value, .. } => {
                let told = Tree::new(|player| left_over[player].iter().copied().map(tree).collect());
                ensure(told == Tree::new(|player| options[player].clone()) && told == tree(*value));
                reached = Some(told);
                "canonical"
            }
            Step::Simplicity { best, value, .. } => {
                let told = Tree::new(|player| best[player].iter().cloned().map(tree).collect());
                ensure(
                    told == Tree::new(|player| options[player].clone()) && told.equals(tree(value.clone())),
                );
                reached = Some(told);
                "simplicity"
            }
            Step::NotANumber { best, .. } => {
                ensure(Player::BOTH.iter().all(|&player| {
                    options[player].iter().all(|&option| option == tree(best[player].clone()))
                }));
                ensure(tree(best.right.clone()).leq(tree(best.left.clone())));
                "not a number"
            }
            Step::Mex { options: sizes, mex, .. } => {
                let told = Tree::new(|_| sizes.iter().map(nimber).collect());
                ensure(told == Tree::new(|player| options[player].clone()) && told.equals(nimber(mex)));
                reached = Some(told);
                "mex"
            }
            Step::Xor { heaps, sum: total, .. } => {
                ensure(sum(heaps.iter().map(nimber)).equals(nimber(total)));
                reached = Some(nimber(total));
                "xor"
            }
            Step::Sum { parts, total, .. } => {
                ensure(sum(parts.iter().map(Tree::of_form)).is_worth(*total));
                reached = Some(tree(*total));
                "sum"
            }
            Step::Negative { of, .. } => {
                reached = Some(Tree::of_form(of).negative());
                "negative"
            }
            Step::SignRule { stack, terms, value, .. } => {
                let alone = Tree::of_position(&CheckerStacks::new([stack.clone()]).unwrap());
                ensure(alone.equals(short(value)) && sum(terms.iter().cloned().map(tree)).equals(alone));
                reached = Some(alone);
                "sign rule"
            }
            Step::Total { terms, total, .. } => {
                ensure(sum(terms.iter().map(short)).equals(short(total)));
                reached = Some(short(total));
                "total"
            }
            Step::Copies { count, of, total } => {
                ensure(sum(vec![Tree::of_form(of); count.try_into().unwrap()]).is_worth(*total));
                reached = Some(tree(*total));
                "sum"
            }
            Step::Branch { root, edges, loads, value, .. } => {
                ensure(branch(root, edges, loads).is_worth(*value));
                reached = Some(tree(*value));
                "branch"
            }
            Step::Split { branches, total, .. } => {
                ensure(sum(branches.iter().copied().map(tree)).is_worth(*total));
                reached = Some(tree(*total));
                "split"
            }
            Step::Shortcut { of } => {
                ensure(of == form);
                "shortcut"
            }
            _ => panic!("{step:?} is not expected in {form}"),
        });
    }
    assert!(reached.is_some_and(|reached| reached.equals(game)), "the steps do not reach {form}");
}

/// Checks a proof that `player`, moving first, `wins` a game or loses it.
fn replay_play(game: &Form, player: Player, wins: bool, steps: &[Step]) -> &'static str {
    assert_eq!(Tree::of_form(game).wins_first(player), wins, "{player} in {game}");
    let (name, holds) = match steps {
        [Step::Starts { stroke, .. }] => ("start", wins && is_sound(game, player, stroke)),
        [Step::Loses(it)] => ("strategy", !wins && (&it.game, it.loser) == (game, player) && is_complete(it)),
        [Step::Copying { rest, .. }] => {
            ("copying", Tree::of_form(game).equals(sum(rest.iter().map(Tree::of_form))))
        }
        _ => ("", false),
    };
    assert!(holds, "{steps:?} for {player} in {game}");
    name
}

#[derive(Default)]
struct Walk {
    rules: BTreeSet<&'static str>,
    proved: HashSet<Claim>,
    /// The claims that are waiting for the one at hand.
    path: Vec<Claim>,
}

impl Walk {
    /// Checks a claim, and then in a random order those that it takes as given.
    fn check(&mut self, claim: Claim, tools: Tools, rng: &mut Rng, allowance: &mut usize) {
        assert!(!self.path.contains(&claim), "{claim:?} rests on itself: {:?}", self.path);
        if !self.proved.insert(claim.clone()) {
            return;
        }
        let steps = claim.steps(tools, &mut Fuel::unlimited()).unwrap().unwrap();
        match &claim {
            Claim::Value(game) | Claim::Options(game) => replay(game, &steps, &mut self.rules),
            Claim::Loses(game, player) => _ = self.rules.insert(replay_play(game, *player, false, &steps)),
            Claim::Stands { player, difference, .. } => {
                self.rules.insert(replay_play(difference, player.opponent(), true, &steps));
            }
            other => panic!("{other:?}"),
        }
        let is_advanced = |step: &Step| matches!(step, Step::Branch { .. } | Step::SignRule { .. });
        assert!(tools == Tools::All || !steps.iter().any(is_advanced), "{claim:?}");
        self.path.push(claim);
        let mut premises = Vec::from_iter(steps.iter().flat_map(Step::premises));
        assert!(premises.iter().all(|premise| !self.path.contains(premise)), "a circle: {:?}", self.path);
        rng.shuffle(&mut premises);
        // Once the allowance is spent, one line is still followed to its end.
        for (index, premise) in premises.into_iter().enumerate() {
            if index == 0 || *allowance > 0 {
                *allowance = allowance.saturating_sub(1);
                self.check(premise, tools, rng, allowance);
            }
        }
        self.path.pop();
    }
}

fn read(expression: &str) -> Form {
    Calculator::new().evaluate(expression).unwrap().to_form().unwrap()
}

#[test]
fn every_step_holds_on_the_naive_model_and_none_rests_on_itself() {
    let (mut rng, mut walk) = (Rng::with_seed(7), Walk::default());
    let mut games = random_games(&mut rng);
    for _ in 0..40 {
        let mut tree = |height| Tree::random(&mut rng, height).to_form();
        games.extend([tree(4), tree(3).impartial(), tree(2) - tree(2), -tree(3)]);
        let mut edge = |end: usize| {
            format!(
                "{}-{} {}",
                rng.usize(..end),
                rng.usize(1..=end).max(end - end / 4),
                ["b", "r", "g"][rng.usize(..3)]
            )
        };
        let picture = format!("Hackenbush(\"{}\")", Vec::from_iter((1..5).map(&mut edge)).join(", "));
        games.push(read(&picture));
    }
    for (index, game) in games.into_iter().enumerate() {
        let tools = if index % 3 == 0 { Tools::Basic } else { Tools::All };
        walk.check(Claim::Value(game), tools, &mut rng, &mut 8);
    }
    let mirrored = read("Domineering(2, 3) - Domineering(2, 3) + 1");
    walk.check(Claim::Loses(mirrored, Player::Right), Tools::Basic, &mut rng, &mut 8);
    assert_eq!(walk.rules.len(), 18, "only these were tried: {:?}", walk.rules);
}

/// Opens an expression as the page does, to the bottom.
fn open(expression: &str, path: &mut Vec<String>, done: &mut HashSet<String>) {
    assert!(!path.iter().any(|above| above == expression), "{expression} rests on itself: {path:?}");
    if !done.insert(expression.to_owned()) {
        return;
    }
    path.push(expression.to_owned());
    let steps =
        crate::ask(Explain { expression: expression.into(), depth: Some(0), basic: false }).unwrap().steps;
    for opening in steps.iter().flat_map(|step| &step.opens) {
        assert_eq!(Calculator::new().evaluate(&opening.expression).unwrap().to_string(), opening.value);
        open(&opening.expression, path, done);
    }
    assert!(steps.iter().all(|step| step.rule != "no-working"), "{expression}");
    path.pop();
}

#[test]
fn what_a_step_opens_can_be_asked_for_and_leads_to_an_end() {
    let mut done = HashSet::new();
    for expression in [
        "{^|^} >= *",
        "{2|1} + {1|-1}",
        r#"Hackenbush("l(r;e)")"#,
        r#"CheckerStacks("LRRL") == 5/8"#,
        "Cool({3|2||-1}, 1)",
        "LeftStop({3|2||-1})",
        "Birthday(^*)",
    ] {
        let before = done.len();
        open(expression, &mut Vec::new(), &mut done);
        assert!(done.len() > before + 1, "{expression} opens nothing");
    }
}
