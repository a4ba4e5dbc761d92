//! The curvature of the ratings' log posterior, negated: the Laplacian of who has met whom, and the prior's precision.

use nalgebra::{Cholesky, DMatrix, DVector};

/// Up to this size, a plain factorisation is as quick as any.
const SMALL: usize = 64;
/// Newton's next step mends whatever one solution leaves.
const TOLERANCE: f64 = 1e-6;

pub(super) struct Curvature<'a> {
    pub meetings: &'a [[u32; 2]],
    /// Of each meeting.
    pub information: Vec<f64>,
    /// Of each team: that of its meetings, and the prior's.
    pub diagonal: DVector<f64>,
}

impl Curvature<'_> {
    /// By conjugate gradients, scaled by the diagonal. A step costs as much as there are meetings, where a
    /// factorisation would cost the cube of the teams.
    pub fn solve(&self, right: &DVector<f64>) -> DVector<f64> {
        let (mut solution, mut residual) = (DVector::zeros(right.len()), right.clone());
        let mut direction = residual.component_div(&self.diagonal);
        let mut size = residual.dot(&direction);
        let enough = size * TOLERANCE * TOLERANCE;
        for _ in 0..4 * right.len() {
            if size <= enough {
                break;
            }
            let image = self.times(&direction);
            let length = size / direction.dot(&image);
            solution.axpy(length, &direction, 1.0);
            residual.axpy(-length, &image, 1.0);
            let scaled = residual.component_div(&self.diagonal);
            let before = std::mem::replace(&mut size, residual.dot(&scaled));
            direction.axpy(1.0, &scaled, size / before);
        }
        solution
    }

    pub fn inverse(&self) -> DMatrix<f64> {
        let mut matrix = DMatrix::from_diagonal(&self.diagonal);
        for (&[a, b], information) in self.meetings.iter().zip(&self.information) {
            (matrix[(a as usize, b as usize)], matrix[(b as usize, a as usize)]) = (-information, -information);
        }
        let root = inverse_root(matrix);
        root.transpose() * root
    }

    fn times(&self, vector: &DVector<f64>) -> DVector<f64> {
        let mut product = self.diagonal.component_mul(vector);
        let (sums, vector) = (product.as_mut_slice(), vector.as_slice());
        for (&[a, b], information) in self.meetings.iter().zip(&self.information) {
            sums[a as usize] -= information * vector[b as usize];
            sums[b as usize] -= information * vector[a as usize];
        }
        product
    }
}

/// The inverse of a matrix's Cholesky factor. It goes by halves, so that nearly all of the work is in products, which
/// nalgebra does many times as fast as it factorises.
fn inverse_root(matrix: DMatrix<f64>) -> DMatrix<f64> {
    let size = matrix.nrows();
    if size <= SMALL {
        let factor = Cholesky::new(matrix).expect("the prior makes the curvature positive definite").unpack();
        return factor.solve_lower_triangular_unchecked(&DMatrix::identity(size, size));
    }
    let (half, mut root) = (size / 2, DMatrix::zeros(size, size));
    let top = inverse_root(matrix.view_range(..half, ..half).into());
    let below = matrix.view_range(half.., ..half) * top.transpose();
    let bottom = inverse_root(matrix.view_range(half.., half..) - &below * below.transpose());
    root.view_range_mut(half.., ..half).copy_from(&-(&bottom * (below * &top)));
    root.view_range_mut(..half, ..half).copy_from(&top);
    root.view_range_mut(half.., half..).copy_from(&bottom);
    root
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_large_one_is_solved_and_inverted_as_a_plain_factorisation_would() {
        const TEAMS: u32 = 301;
        let meetings = Vec::from_iter((0..TEAMS).flat_map(|a| [1, 7, 40].map(|away| [a, (a + away) % TEAMS])));
        let information = Vec::from_iter((0..meetings.len()).map(|at| [0.001, 0.25, 2500.0, 3.0][at % 4]));
        let mut plain = DMatrix::from_diagonal_element(TEAMS as usize, TEAMS as usize, 0.03);
        for (&[a, b], information) in meetings.iter().zip(&information) {
            for (row, column, sign) in [(a, a, 1.0), (b, b, 1.0), (a, b, -1.0), (b, a, -1.0)] {
                plain[(row as usize, column as usize)] += sign * information;
            }
        }
        let curvature = Curvature { meetings: &meetings, information, diagonal: plain.diagonal() };
        let inverse = Cholesky::new(plain).unwrap().inverse();
        assert!((curvature.inverse() - &inverse).amax() < 1e-9);
        let right = DVector::from_fn(TEAMS as usize, |at, _| (at % 11) as f64 - 5.0);
        assert!((curvature.solve(&right) - inverse * right).amax() < 1e-3);
    }
}
