//! How far a computation has got: its stage, and the fraction of that stage which is done.
//!
//! Long loops call [`report`], which reaches whoever began the stage that is running on this thread.
//! The mathematics in between need not carry an observer.

use std::cell::Cell;
use std::rc::Rc;

/// Smaller advances are not passed on.
const STEP: f64 = 0.01;

/// What a long computation has got to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    /// Finding each point's nearest neighbours.
    Neighbors,
    /// Weighing the links.
    Graph,
    /// Solving for the eigenpairs.
    Eigenvectors,
    /// k-means on the embedding.
    Labels,
}

/// Takes a stage, and the fraction of it that is done.
pub type Observer = Rc<dyn Fn(Stage, f64)>;

struct Watch {
    observer: Observer,
    stage: Stage,
    told: f64,
}

thread_local! {
    static WATCH: Cell<Option<Watch>> = const { Cell::new(None) };
}

/// A stage, which runs until this is dropped.
pub struct Running {
    outer: Option<Watch>,
}

impl Drop for Running {
    fn drop(&mut self) {
        WATCH.set(self.outer.take());
    }
}

/// Tells the observer that a stage begins.
pub fn begin(observer: &Observer, stage: Stage) -> Running {
    observer(stage, 0.0);
    Running {
        outer: WATCH.replace(Some(Watch { observer: Rc::clone(observer), stage, told: 0.0 })),
    }
}

/// Says what fraction of the running stage is done. An estimate may fall; the observer's never does.
pub fn report(fraction: f64) {
    let Some(mut watch) = WATCH.take() else { return };
    if fraction >= watch.told + STEP && watch.told < 1.0 {
        watch.told = fraction.min(1.0);
        (watch.observer)(watch.stage, watch.told);
    }
    WATCH.set(Some(watch));
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;

    #[test]
    fn fractions_rise_in_steps_and_go_to_the_stage_that_is_running() {
        let heard = Rc::new(RefCell::new(Vec::new()));
        let log = Rc::clone(&heard);
        let observer: Observer = Rc::new(move |stage, share| log.borrow_mut().push((stage, share)));
        let outer = begin(&observer, Stage::Graph);
        [0.5, 0.505, 0.2, f64::NAN].into_iter().for_each(report);
        let inner = begin(&observer, Stage::Labels);
        [3.0, 4.0].into_iter().for_each(report);
        drop(inner);
        report(0.6);
        drop(outer);
        report(0.9);
        let (graph, labels) = (Stage::Graph, Stage::Labels);
        assert_eq!(
            *heard.borrow(),
            [(graph, 0.0), (graph, 0.5), (labels, 0.0), (labels, 1.0), (graph, 0.6)]
        );
    }
}
