//! Storage in memory, for what must leave no trace.

use std::cell::RefCell;
use std::io;
use std::rc::Rc;

use crate::app::{Document, RunLock, RunName, Storage};

/// It lasts as long as any clone of it does. What was written last comes last.
#[derive(Clone, Default)]
pub struct Scratch(Rc<RefCell<Vec<Stored>>>);

type Stored = (Document, Vec<u8>);

impl Scratch {
    fn take(&self, document: &Document) -> Vec<u8> {
        self.0
            .borrow_mut()
            .extract_if(.., |stored| stored.0 == *document)
            .next()
            .map_or_else(Vec::new, |(_, bytes)| bytes)
    }

    /// Makes a copy that does not share later changes.
    #[cfg(test)]
    pub fn fork(&self) -> Self {
        Self(Rc::new(RefCell::clone(&self.0)))
    }
}

impl Storage for Scratch {
    fn fetch(&self, document: &Document) -> io::Result<Option<Vec<u8>>> {
        Ok(self
            .0
            .borrow()
            .iter()
            .find(|stored| stored.0 == *document)
            .map(|(_, bytes)| bytes.clone()))
    }

    fn replace(&mut self, document: &Document, bytes: &[u8]) -> io::Result<()> {
        self.take(document);
        self.append(document, bytes)
    }

    fn append(&mut self, document: &Document, bytes: &[u8]) -> io::Result<()> {
        let mut all = self.take(document);
        all.extend(bytes);
        self.0.borrow_mut().push((document.clone(), all));
        Ok(())
    }

    fn remove(&mut self, document: &Document) -> io::Result<()> {
        self.take(document);
        Ok(())
    }

    fn all_runs(&self) -> io::Result<Vec<RunName>> {
        let mut runs = Vec::new();
        for run in self.0.borrow().iter().rev().filter_map(|(document, _)| document.run()) {
            if !runs.contains(run) {
                runs.push(run.clone());
            }
        }
        Ok(runs)
    }

    fn claim(&mut self, _: &RunName) -> io::Result<RunLock> {
        Ok(Box::new(()))
    }

    fn unused_name(&self) -> RunName {
        let is_unused = |name: &RunName| {
            self.0.borrow().iter().all(|(document, _)| document.run() != Some(name))
        };
        (1..)
            .filter_map(|number| format!("run-{number}").parse().ok())
            .find(is_unused)
            .expect("there are endless names")
    }

    fn address(&self, document: &Document) -> String {
        document.path()
    }
}
