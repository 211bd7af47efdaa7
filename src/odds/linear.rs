//! Solves linear systems in whole numbers, without fractions.

use num_bigint::BigInt;
use num_traits::{One, Signed, Zero};

/// A matrix's inverse, as whole numbers over one positive denominator: up to sign, its adjugate
/// over its determinant.
#[derive(Clone, Debug)]
pub(super) struct Inverse {
    pub rows: Vec<Vec<BigInt>>,
    pub denominator: BigInt,
}

impl Inverse {
    /// Bareiss's elimination, carried through Gauss–Jordan in place: once a column is cleared it
    /// holds a column of the adjugate. Every division is exact.
    ///
    /// `progress` hears the share of the work that is done. The matrix must be invertible.
    pub fn of(mut rows: Vec<Vec<BigInt>>, progress: &mut dyn FnMut(f64)) -> Self {
        let size = rows.len();
        let mut previous = BigInt::one();
        let mut swaps = Vec::with_capacity(size);
        for k in 0..size {
            let usable = (k..size).find(|&row| !rows[row][k].is_zero());
            let usable = usable.expect("the matrix is invertible");
            rows.swap(k, usable);
            swaps.push(usable);

            let mut pivot_row = std::mem::take(&mut rows[k]);
            let pivot = std::mem::replace(&mut pivot_row[k], previous.clone());
            for row in rows.iter_mut().filter(|row| !row.is_empty()) {
                let factor = std::mem::take(&mut row[k]);
                for (entry, above) in row.iter_mut().zip(&pivot_row) {
                    *entry = (&*entry * &pivot - &factor * above) / &previous;
                }
            }
            rows[k] = pivot_row;
            previous = pivot;
            // The entries grow with each step, and a step costs about the square of their size.
            progress(((k + 1) as f64 / size as f64).powi(3));
        }
        // Swapping two rows of a matrix swaps two columns of its inverse.
        for (k, &other) in swaps.iter().enumerate().rev() {
            for row in &mut rows {
                row.swap(k, other);
            }
        }
        if previous.is_negative() {
            for entry in rows.iter_mut().flatten().chain([&mut previous]) {
                *entry = -std::mem::take(entry);
            }
        }
        Self {
            rows,
            denominator: previous,
        }
    }

    /// One unknown of the system with this right-hand side, times the denominator.
    pub fn unknown(&self, row: usize, right: &[BigInt]) -> BigInt {
        self.rows[row].iter().zip(right).map(|(a, b)| a * b).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn inverts_a_matrix_whose_rows_need_swapping() {
        let matrix = [[0, 0, 3], [2, 4, 1], [1, 5, -2]];
        let rows = matrix.map(|row| row.map(BigInt::from).to_vec());
        let inverse = Inverse::of(rows.to_vec(), &mut |_| ());
        assert_eq!(inverse.denominator, BigInt::from(18));
        for column in 0..3 {
            let right = matrix.map(|row| BigInt::from(row[column]));
            for row in 0..3 {
                let identity = BigInt::from(if row == column { 18 } else { 0 });
                assert_eq!(inverse.unknown(row, &right), identity);
            }
        }
    }
}
