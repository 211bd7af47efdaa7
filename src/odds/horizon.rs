//! Where a game stands after a fixed number of flips.

use num_bigint::BigUint;
use num_traits::One;

use crate::game::{Automaton, Source};

/// For each state in which the game goes on, the total weight of the streams of so many flips
/// that lead there. With a fair source that is their number.
pub(crate) fn spread(
    source: &Source,
    automaton: &Automaton,
    flips: usize,
    progress: &mut dyn FnMut(f64),
) -> Vec<BigUint> {
    let mut weights = vec![BigUint::ZERO; automaton.states().len()];
    let mut next = weights.clone();
    weights[0] = BigUint::one();
    for flip in 0..flips {
        for state in automaton.states() {
            let weight = std::mem::take(&mut weights[state.index()]);
            for (symbol, to) in automaton
                .moves(state)
                .filter(|&(_, to)| automaton.outcome(to).is_none())
            {
                match source.weight(symbol) {
                    1 => next[to.index()] += &weight,
                    factor => next[to.index()] += &weight * factor,
                }
            }
        }
        std::mem::swap(&mut weights, &mut next);
        // The numbers grow with each flip.
        progress((flip as f64 / flips as f64).powi(2));
    }
    weights
}

/// The chance that the game has ended by each flip from 0 to `flips`, for drawing.
pub(crate) fn ended_by(source: &Source, automaton: &Automaton, flips: usize) -> Vec<f64> {
    let mut chances = vec![0.0; automaton.states().len()];
    chances[0] = 1.0;
    let (mut ended, total) = (vec![0.0], f64::from(source.total()));
    for flip in 0..flips {
        let (mut next, mut now) = (vec![0.0; chances.len()], ended[flip]);
        for state in automaton.states() {
            for (symbol, to) in automaton.moves(state) {
                let chance = chances[state.index()] * f64::from(source.weight(symbol)) / total;
                *automaton
                    .outcome(to)
                    .map_or(&mut next[to.index()], |_| &mut now) += chance;
            }
        }
        chances = next;
        ended.push(now);
    }
    ended
}
