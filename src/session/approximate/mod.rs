//! The two explicit approximations, for graphs too large to solve exactly.

pub(crate) mod nystrom;
pub(crate) mod subsample;
