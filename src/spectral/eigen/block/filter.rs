//! Chebyshev's polynomials, which are small above a cutoff and grow as fast as possible below it.
//! The spectrum runs from 0 to 1 here.

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// `cos nθ`, which has the most growth. For vectors whose errors are near the cutoff.
    First,
    /// `sin((n + ½)θ) / sin(θ/2)`, which falls away from the cutoff. For vectors with errors all over
    /// the spectrum, of which the high ones spoil a Rayleigh quotient the most.
    Fourth,
}

#[derive(Clone, Copy)]
pub struct Filter {
    pub kind: Kind,
    pub cutoff: f64,
    pub degree: usize,
}

impl Filter {
    /// By how much it is larger at `value` than anywhere above the cutoff.
    pub fn growth(self, value: f64) -> f64 {
        let (rate, degree) = (self.rate(value).max(1e-9), self.degree as f64);
        match self.kind {
            Kind::First => (degree * rate).cosh(),
            Kind::Fourth => {
                ((degree + 0.5) * rate).sinh() / ((2.0 * degree + 1.0) * (0.5 * rate).sinh())
            }
        }
    }

    /// The logarithm of the growth with each further degree, in the end.
    pub fn rate(self, value: f64) -> f64 {
        (1.0 + 2.0 * (self.cutoff - value).max(0.0) / (1.0 - self.cutoff)).acosh()
    }

    /// This filter, with its degree lowered to the least that reaches `growth` at `value`.
    pub fn until(self, value: f64, growth: f64) -> Self {
        let mut lower = (1..self.degree).map(|degree| Self { degree, ..self });
        lower.find(|filter| filter.growth(value) >= growth).unwrap_or(self)
    }
}
