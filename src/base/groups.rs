//! Disjoint sets, for joining things up without making loops.

pub struct Groups {
    parents: Vec<usize>,
    count: usize,
}

impl Groups {
    /// Each member starts alone.
    pub fn new(members: usize) -> Self {
        Self { parents: (0..members).collect(), count: members }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// Returns false if the two were in one group already.
    pub fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        if a == b {
            return false;
        }
        self.parents[a] = b;
        self.count -= 1;
        true
    }

    fn root(&mut self, mut member: usize) -> usize {
        while self.parents[member] != member {
            self.parents[member] = self.parents[self.parents[member]];
            member = self.parents[member];
        }
        member
    }
}
