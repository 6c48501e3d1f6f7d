//! Work is counted, never timed, so that every machine gives the same answer.

/// How many more pegs or disks may be looked at.
#[derive(Clone, Copy)]
pub struct Budget(pub usize);

impl Budget {
    pub fn spend(&mut self, work: usize) {
        self.0 = self.0.saturating_sub(work);
    }

    pub fn remains(self) -> bool {
        self.0 > 0
    }
}
