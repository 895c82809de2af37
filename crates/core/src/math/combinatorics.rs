//! Binomials and draws without replacement.

/// C(n, k). Exact below 2^53, and finite for every n up to 1,000.
pub(crate) fn binomial(n: u32, k: u32) -> f64 {
    if k > n {
        return 0.0;
    }
    (0..k.min(n - k)).fold(1.0, |ways, taken| ways * f64::from(n - taken) / f64::from(taken + 1))
}

/// C(n, 0), C(n, 1), … up to C(n, min(n, most)).
pub(crate) fn binomial_row(n: u32, most: u32) -> Vec<f64> {
    let mut row = vec![1.0];
    for taken in 0..n.min(most) {
        row.push(row[taken as usize] * f64::from(n - taken) / f64::from(taken + 1));
    }
    row
}

/// The chance of exactly `hits` of the `marked` items among `drawn` ≤ `total`:
/// C(marked, hits) C(total − marked, drawn − hits) / C(total, drawn).
pub(crate) fn hypergeometric(total: u32, marked: u32, drawn: u32, hits: u32) -> f64 {
    let Some(misses) = drawn.checked_sub(hits) else { return 0.0 };
    binomial(marked, hits) * binomial(total - marked, misses) / binomial(total, drawn)
}

#[cfg(test)]
mod tests {
    use statrs::distribution::{Discrete, Hypergeometric};

    use super::*;

    #[test]
    fn binomials_are_whole_and_finite() {
        assert_eq!(binomial(52, 5), 2_598_960.0);
        assert_eq!(binomial(3, 4), 0.0);
        assert_eq!(binomial_row(4, 9), [1.0, 4.0, 6.0, 4.0, 1.0]);
        assert!(binomial(1000, 500).is_finite());
    }

    #[test]
    fn hypergeometric_agrees_with_statrs() {
        for (total, marked, drawn) in [(60, 24, 7), (30, 18, 14), (1000, 400, 100), (5, 5, 5)] {
            let oracle = Hypergeometric::new(total.into(), marked.into(), drawn.into()).unwrap();
            for hits in 0..=drawn {
                let gap = hypergeometric(total, marked, drawn, hits) - oracle.ln_pmf(hits.into()).exp();
                assert!(gap.abs() < 1e-11);
            }
        }
    }
}
