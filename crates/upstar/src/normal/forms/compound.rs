//! The values of conjunctive and selective sums and of ordinal products, by their definitions.

use std::rc::Rc;

use dashu_base::BitTest;
use foldhash::HashMap;

use crate::game::{Compound, Shape};
use crate::normal::Fuel;
use crate::value::ordinal_sum;
use crate::{ByPlayer, Form, Game, Player, budget};

/// One evaluation, and what it has found.
struct Walk<'a> {
    fuel: &'a mut Fuel,
    options: HashMap<Form, Rc<ByPlayer<Vec<Form>>>>,
    sums: HashMap<[Form; 2], Game>,
    /// The values of the options of the product with each second factor.
    products: HashMap<Form, Rc<ByPlayer<Vec<Game>>>>,
}

impl Fuel {
    pub(in crate::normal) fn compound(&mut self, how: Compound, forms: &[Form; 2]) -> Option<Game> {
        let heap =
            |form: &Form| if let Shape::Value(value) = form.shape() { value.to_nimber() } else { None };
        // Of two Nim heaps, each compound has a move to every smaller one.
        if let Some((a, b)) = heap(&forms[0]).zip(heap(&forms[1])) {
            return Some(Game::nimber(match how {
                Compound::ConjunctiveSum => a.min(b),
                Compound::SelectiveSum => a + b,
                Compound::OrdinalProduct => {
                    budget::check_bits(a.bit_len() + b.bit_len());
                    a * b
                }
            }));
        }
        let (options, sums, products) = Default::default();
        let mut walk = Walk { fuel: self, options, sums, products };
        if how != Compound::OrdinalProduct {
            return walk.sum(how, forms.clone());
        }
        let options = walk.options(&forms[0])?;
        let unit =
            ByPlayer { left: walk.fuel.values(&options.left)?, right: walk.fuel.values(&options.right)? };
        let options = walk.product(&unit, &forms[1])?;
        Some(Game::from_options(|player| options[player].clone()))
    }
}

impl Walk<'_> {
    fn options(&mut self, form: &Form) -> Option<Rc<ByPlayer<Vec<Form>>>> {
        if let Some(known) = self.options.get(form) {
            return Some(known.clone());
        }
        let (mut options, toll) = (ByPlayer::<Vec<Form>>::default(), self.fuel.toll(form)?);
        for player in Player::BOTH {
            for step in form.moves(player) {
                self.fuel.spend(toll)?;
                options[player].push(step.after);
            }
        }
        Some(self.options.entry(form.clone()).or_insert(options.into()).clone())
    }

    fn sum(&mut self, how: Compound, pair: [Form; 2]) -> Option<Game> {
        self.fuel.spend(1)?;
        if let Some(&known) = self.sums.get(&pair) {
            return Some(known);
        }
        let ([g, h], mut values) = (&pair, ByPlayer::<Vec<Game>>::default());
        let (of_g, of_h) = (self.options(g)?, self.options(h)?);
        for player in Player::BOTH {
            let both = of_g[player].iter().flat_map(|a| of_h[player].iter().map(move |b| [a, b]));
            let one = of_g[player].iter().map(|a| [a, h]).chain(of_h[player].iter().map(|b| [g, b]));
            for option in both.chain(one.take_while(|_| how == Compound::SelectiveSum)) {
                values[player].push(budget::descend(|| self.sum(how, option.map(Form::clone)))?);
            }
        }
        let value = Game::new(values.left, values.right);
        self.fuel.weight(value)?;
        self.sums.insert(pair, value);
        Some(value)
    }

    /// The options of G times H are (G times H^L) : G' and (G times H^R) : -G', for the options G' in `unit`.
    fn product(&mut self, unit: &ByPlayer<Vec<Game>>, h: &Form) -> Option<Rc<ByPlayer<Vec<Game>>>> {
        if let Some(known) = self.products.get(h) {
            return Some(known.clone());
        }
        let (edges, mut values) = (self.options(h)?, ByPlayer::<Vec<Game>>::default());
        for owner in Player::BOTH {
            for below in &edges[owner] {
                let base = budget::descend(|| self.product(unit, below))?;
                for player in Player::BOTH {
                    for &inside in &unit[owner.signed(player)] {
                        self.fuel.stack(base.left.len() + base.right.len(), inside)?;
                        values[player].push(ordinal_sum(&base, owner.view(inside)));
                    }
                }
            }
        }
        Some(self.products.entry(h.clone()).or_insert(values.into()).clone())
    }
}
