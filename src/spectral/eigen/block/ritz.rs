//! How far an approximate eigenpair can be from the truth. Values are in the unit of the
//! [single-precision matrix](super::single), where the spectrum ends at 1.

/// The relative error in an eigenvalue to aim for.
pub const TOLERANCE: f64 = 3e-5;
/// A residual this small is rounding, which is spread over the whole spectrum.
pub const NOISE: f64 = 1e-6;

#[derive(Clone, Copy)]
pub struct Ritz {
    pub value: f64,
    /// The length of the residual, or of the part of it that matters: that near the block's values.
    pub residual: f64,
}

impl Ritz {
    /// The same pair, judged by `rᵀL⁻¹r`, as an inverse that may fall short by half gives it.
    pub fn by_energy(self, energy: f64, highest: f64) -> Self {
        Self { residual: (2.0 * energy.abs() * highest).sqrt(), ..self }
    }

    /// How far the vector may lean out of the block, given the highest Ritz value there. Eigenvalues
    /// that all but tie do not single out their vectors.
    pub fn angle(self, highest: f64) -> f64 {
        self.residual / self.gap(highest).max(5e-3 * self.value)
    }

    /// How many times too long the residual is, for the value or for a vector within `angle`. The
    /// value is off by at most its square over the gap (Kato, 1949), and never by more than itself.
    pub fn excess(self, highest: f64, angle: f64) -> f64 {
        let error = TOLERANCE * self.value.max(1e-9);
        let for_value = (error * self.gap(highest)).sqrt().max(2.0 * error);
        (self.residual / for_value).max(0.5 * self.angle(highest) / angle)
    }

    /// The highest Ritz value may be too high, so only half of the way to it counts.
    fn gap(self, highest: f64) -> f64 {
        (0.5 * (highest - self.value)).max(1e-30)
    }
}
